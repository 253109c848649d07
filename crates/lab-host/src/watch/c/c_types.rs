//! Spells out a `gridlab_type` for a C variable. The declaration gives its shape, and the compiler
//! its sizes and offsets.

use tree_sitter::Node;

use super::records::fields_of;
use super::rewrite::{Depth, Rewriter};
use super::syntax::{Step, is_record};

/// A part of the variable that is being described.
#[derive(Clone)]
struct Place<'t> {
    expression: String,
    /// Where the variable is declared, in bytes.
    at: usize,
    /// The bodies of the structs that it lies within.
    within: Vec<Node<'t>>,
}

impl Place<'_> {
    fn then(&self, suffix: &str) -> Self {
        Place { expression: format!("{}{suffix}", self.expression), ..self.clone() }
    }

    fn spell(&self, kind: &str, item: &str, fields: &str) -> Option<String> {
        let size = format!("sizeof({})", self.expression);
        Some(format!("&(const struct gridlab_type){{{kind}, {size}, {item}, {fields}, 0, 0}}"))
    }
}

impl<'t> Rewriter<'t> {
    /// `None` if it holds no numbers.
    pub fn c_type(
        &self,
        name: Node,
        base: Node<'t>,
        steps: &[Step<'t>],
        is_parameter: bool,
    ) -> Option<String> {
        let mut steps = steps.to_vec();
        let base = self.outline.resolve(base, &mut steps);
        if let Some(first @ Step::Array) = steps.first_mut().filter(|_| is_parameter) {
            *first = Step::Pointer;
        }
        let expression = self.outline.text(name).to_owned();
        self.describe(
            &Place { expression, at: name.start_byte(), within: Vec::new() },
            base,
            &steps,
        )
    }

    fn describe(&self, place: &Place<'t>, base: Node<'t>, steps: &[Step<'t>]) -> Option<String> {
        let kind = match steps.first() {
            Some(Step::Array) => "gridlab_array",
            // What a library's pointer leads to may have no size.
            Some(Step::Pointer) if base.kind() != "type_identifier" => "gridlab_pointer",
            Some(_) => return None,
            None if is_record(base) => return self.describe_struct(place, base),
            None if base.kind() == "union_specifier" || self.outline.text(base) == "void" => {
                return None;
            }
            None => {
                return place.spell(&format!("gridlab_kind_of({})", place.expression), "0", "0");
            }
        };
        place.spell(kind, &self.describe(&place.then("[0]"), base, &steps[1..])?, "0")
    }

    fn describe_struct(&self, place: &Place<'t>, base: Node<'t>) -> Option<String> {
        let body = base.child_by_field_name("body").or_else(|| {
            let name = self.outline.text(base.child_by_field_name("name")?);
            self.outline.record(name, place.at)?.child_by_field_name("body")
        })?;
        if self.depth == Depth::Plain || place.within.contains(&body) {
            return None;
        }
        let mut fields = String::new();
        for mut field in fields_of(body).into_iter().filter(|it| !it.is_bits) {
            let name = self.outline.text(field.declarator.name);
            let mut part = place.then(&format!(".{name}"));
            part.within.push(body);
            let base = self.outline.resolve(field.base, &mut field.declarator.steps);
            if let Some(kind) = self.describe(&part, base, &field.declarator.steps) {
                let offset =
                    format!("__builtin_offsetof(__typeof__({}), {name})", place.expression);
                fields += &format!("{{\"{}\", {offset}, {kind}}}, ", self.respelled(name));
            }
        }
        place.spell(
            "gridlab_record",
            "0",
            &format!("(const struct gridlab_field[]){{{fields}{{0, 0, 0}}}}"),
        )
    }
}
