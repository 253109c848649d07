//! Gives each C++ struct and class a method that names its fields, private ones too.

use tree_sitter::Node;

use super::outline::is_member;
use super::rewrite::{Depth, Rewriter};
use super::syntax::{Declarator, Step, children, is_marked, last_name, tokens};
use crate::watch::splice::line;

/// A field that is stored in each object.
pub struct Field<'t> {
    pub base: Node<'t>,
    pub declarator: Declarator<'t>,
    pub is_bits: bool,
}

/// The fields in the body of a struct. References are left out, for they may dangle.
pub fn fields_of(body: Node) -> Vec<Field> {
    let mut fields = Vec::new();
    for member in children(body) {
        let Some(base) = member.child_by_field_name("type") else { continue };
        if member.kind() != "field_declaration" || is_marked(member, "static") {
            continue;
        }
        let is_bits = !tokens(member, "bitfield_clause").is_empty();
        fields.extend(data_of(member).map(|declarator| Field { base, declarator, is_bits }));
    }
    fields
}

fn data_of(member: Node) -> impl Iterator<Item = Declarator> {
    Declarator::all(member).filter(|it| {
        let is_unsized = |array: Node| {
            array.kind() == "array_declarator" && array.child_by_field_name("size").is_none()
        };
        it.name.kind() == "field_identifier"
            && !it.name.parent().is_some_and(is_unsized)
            && !matches!(it.steps.first(), Some(Step::Function(_) | Step::Reference))
    })
}

impl<'t> Rewriter<'t> {
    pub fn record(&mut self, node: Node<'t>) -> Option<()> {
        let body = node.child_by_field_name("body")?;
        self.scoped(|this| {
            fields_of(body).iter().for_each(|field| this.hide(field.declarator.name));
            this.scan_within(body);
        });
        // A struct that only groups some fields of another may have no methods.
        let is_group = node.child_by_field_name("name").is_none()
            && node
                .parent()
                .is_some_and(|it| is_member(it) && Declarator::all(it).next().is_none());
        if self.is_c || self.depth == Depth::Plain || is_group {
            return None;
        }
        let bases = tokens(node, "base_class_clause").into_iter().flat_map(children);
        let mut calls: String = bases
            .filter(|it| {
                self.outline.record(self.outline.text(last_name(*it)), node.start_byte()).is_some()
            })
            .map(|it| {
                format!(
                    " gridlab::inherit((const {} *)this, 0);",
                    self.outline.text(it).replace('\n', " ")
                )
            })
            .collect();
        for Field { declarator, is_bits, .. } in fields_of(body) {
            let name = self.outline.text(declarator.name);
            let label = self.respelled(name);
            calls += &if is_bits {
                format!(" gridlab_number(\"{label}\", (long long)this->{name});")
            } else {
                format!(" gridlab::part(\"{label}\", &this->{name});")
            };
        }
        let mut code = self.static_members(node, body);
        if !calls.is_empty() {
            code += &format!(" public: void gridlab_fields() const {{{calls} }} ");
        }
        self.splice.insert(body.end_byte() - 1, code);
        Some(())
    }

    /// Gives each static field another, whose initialiser watches it.
    fn static_members(&mut self, record: Node<'t>, body: Node<'t>) -> String {
        let class =
            record.child_by_field_name("name").map_or("", |it| self.outline.text(last_name(it)));
        let mut code = String::new();
        for member in children(body).into_iter().filter(|it| is_marked(*it, "static")) {
            for Declarator { name: node, .. } in data_of(member) {
                let name = self.outline.text(node);
                code += &if is_marked(member, "inline") && !is_marked(member, "constexpr") {
                    let site = self.site(format!("{class}::{name}"), None, line(node));
                    let kind = format!("gridlab::type<decltype({name})>()");
                    format!(
                        " static inline const char gridlab_of_{name} = gridlab_static({site}, &{name}, {kind});"
                    )
                } else {
                    format!(" static const char gridlab_of_{name};")
                };
            }
        }
        code
    }
}
