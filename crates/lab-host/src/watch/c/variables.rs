//! Tells the tracer of each variable, just after it is declared.

use tree_sitter::Node;

use super::rewrite::{Depth, Rewriter};
use super::syntax::{Declarator, Step, ancestors, children, is_marked, last_name};
use crate::watch::splice::line;

impl<'t> Rewriter<'t> {
    /// Brings what `declaration` declares into scope, and gives the code that watches it until the
    /// end of `scope`. A global has none.
    pub fn declare(&mut self, declaration: Node<'t>, scope: Option<Node>) -> String {
        let Some(base) = declaration.child_by_field_name("type") else { return String::new() };
        let is_constant = is_marked(declaration, "constexpr");
        // Neither language lets a jump pass the tracer's own declarations.
        let is_passed = scope.is_some_and(|scope| {
            let start = declaration.end_byte().max(scope.start_byte());
            declaration.kind() != "for_range_loop"
                && self.outline.is_jumped_into(start..scope.end_byte())
        });
        let is_unwatched = is_constant || is_passed || is_marked(declaration, "extern");

        let mut code = String::new();
        for mut declarator in Declarator::all(declaration) {
            if let Some(parameters) = declarator.parameters() {
                if !self.are_arguments(parameters, declarator.name, scope.is_some()) {
                    continue;
                }
                declarator.steps.remove(0);
            }
            let Declarator { name, steps } = declarator;
            let names = match name.kind() {
                "structured_binding_declarator" => children(name),
                "identifier" | "qualified_identifier" => vec![name],
                _ => continue,
            };
            let is_number = self.is_number(base, &steps);
            for name in names {
                let text = self.outline.text(last_name(name));
                let innermost = self.scopes.last_mut().expect("the globals");
                *innermost.entry(text).or_insert(true) &= is_number;
                let is_fixed = scope.is_none() && is_number && is_marked(declaration, "const");
                if !is_unwatched && !is_fixed {
                    code += &self.watch(declaration, name, base, &steps).unwrap_or_default();
                }
            }
        }
        code
    }

    /// Whether `Grid name(n, m)`, which the grammar takes for a prototype, declares a variable.
    fn are_arguments(&self, parameters: Node<'t>, name: Node, is_local: bool) -> bool {
        let first = parameters.named_child(0).and_then(|it| it.child_by_field_name("type"));
        !self.is_c
            && !self.outline.functions.contains(self.outline.text(last_name(name)))
            && first.is_some_and(|first| {
                self.is_value(self.outline.text(first)) || (is_local && !self.is_number(first, &[]))
            })
    }

    fn watch(
        &mut self,
        declaration: Node<'t>,
        name: Node<'t>,
        base: Node<'t>,
        steps: &[Step<'t>],
    ) -> Option<String> {
        let text = self.outline.text(last_name(name));
        let is_parameter = declaration.kind().ends_with("parameter_declaration");
        let is_reference = steps.first() == Some(&Step::Reference);
        let is_static = self.function.is_none() || is_marked(declaration, "static");
        if is_static && is_reference {
            return None;
        }
        // Under `using namespace std`, a global such as `size` is ambiguous without its `::`.
        let is_global = !self.is_c && self.function.is_none() && name.kind() == "identifier";
        let path =
            if is_global { format!("::{}", self.qualified(name, text)) } else { text.into() };
        let mut code = String::new();
        let kind = if self.is_c {
            self.c_type(name, base, steps, is_parameter)?
        } else {
            let is_sized_late = !is_static && !is_parameter;
            let axes = steps.iter().take_while(|it| is_sized_late && **it == Step::Array).count();
            self.cpp_type(&path, axes, &mut code)
        };
        let spelling = self.qualified(name, self.respelled(self.outline.text(name)));
        let site = self.site(spelling, self.function, line(name));
        let address = format!("(const volatile void *)&{path}");
        if !is_static {
            let hold = if is_reference { "gridlab_reference" } else { "gridlab_value" };
            let call = format!("gridlab_local({site}, {hold}, {address}, {kind})");
            return Some(code + &self.guard(&call, "gridlab_drop"));
        }
        let (call, own) = (format!("gridlab_static({site}, {address}, {kind})"), self.new_name());
        Some(match (self.is_c, self.function, name.child_by_field_name("scope")) {
            (true, Some(_), _) => format!(" {call};"),
            (true, None, _) => {
                format!(" __attribute__((constructor)) static void {own}(void) {{ {call}; }}")
            }
            (false, _, None) => format!(" static const char {own} = {call};"),
            // The initialiser of a static member may name a private one.
            (false, _, Some(_)) => {
                let is_member =
                    self.depth == Depth::Full && self.outline.static_members.contains(text);
                let class = self.outline.text(name).strip_suffix(text).filter(|_| is_member)?;
                format!(" const char {class}gridlab_of_{text} = {call};")
            }
        })
    }

    /// The type of a C++ variable. The first `axes` of an array are spelled out, in `code`.
    fn cpp_type(&mut self, name: &str, axes: usize, code: &mut String) -> String {
        let part = |depth| format!("{name}{}", "[0]".repeat(depth));
        let mut kind = format!("gridlab::type<decltype({})>()", part(axes));
        for depth in (0..axes).rev() {
            let own = self.new_name();
            *code += &format!(
                " const gridlab_type {own} = gridlab::array(sizeof {}, {kind});",
                part(depth)
            );
            kind = format!("&{own}");
        }
        kind
    }

    /// All methods of a class share one `this`.
    pub fn watch_this(&mut self, method: Node, class: &'t str) -> String {
        let site = self.site("this".into(), Some(class), line(method));
        let call =
            format!("gridlab_local({site}, gridlab_this, this, gridlab::type<decltype(*this)>())");
        self.guard(&call, "gridlab_drop")
    }

    /// A `gridlab_site`.
    pub fn site(&mut self, name: String, function: Option<&'t str>, line: usize) -> String {
        let next = self.ids.len();
        let id = *self.ids.entry((name.clone(), function)).or_insert(next);
        let function = function.map_or("0".into(), |it| format!("\"{}\"", self.respelled(it)));
        let cast = if self.is_c { "(struct gridlab_site)" } else { "" };
        format!("{cast}{{{id}, \"{name}\", {function}, {line}}}")
    }

    /// `own`, after the namespaces of `name` if that is a global.
    fn qualified(&self, name: Node, own: &str) -> String {
        let spaces = ancestors(name)
            .filter(|it| it.kind() == "namespace_definition" && self.function.is_none())
            .filter_map(|it| it.child_by_field_name("name"));
        spaces.fold(own.to_owned(), |name, space| format!("{}::{name}", self.outline.text(space)))
    }

    pub fn respelled(&self, name: &'t str) -> &'t str {
        self.spellings.get(name).map_or(name, String::as_str)
    }

    /// Brings into scope a name that is no plain number.
    pub fn hide(&mut self, name: Node) {
        self.scopes.last_mut().expect("the globals").insert(self.outline.text(name), false);
    }

    pub fn is_number(&self, base: Node<'t>, steps: &[Step<'t>]) -> bool {
        let mut steps = steps.to_vec();
        let base = self.outline.resolve(base, &mut steps);
        steps.is_empty()
            && matches!(base.kind(), "primitive_type" | "sized_type_specifier")
            && self.outline.text(base) != "void"
    }

    /// Whether `node` surely names a variable that is a plain number.
    pub fn is_scalar(&self, node: Node) -> bool {
        let name = self.outline.text(node);
        match self.scopes.iter().rposition(|scope| scope.contains_key(name)) {
            // In a method, a member hides a global.
            Some(0) if !self.is_c && self.outline.members.contains(name) => false,
            Some(scope) => self.scopes[scope][name],
            None => false,
        }
    }

    pub fn is_variable(&self, name: &str) -> bool {
        self.scopes.iter().any(|scope| scope.contains_key(name))
    }

    /// Whether `name` is a variable's or a function's.
    pub fn is_value(&self, name: &str) -> bool {
        let is_type = self.outline.record(name, usize::MAX).is_some();
        self.is_variable(name) || (self.outline.functions.contains(name) && !is_type)
    }
}
