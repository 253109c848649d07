//! What the whole program defines, which must be known before any part is rewritten.

use std::collections::HashSet;
use std::ops::Range;

use tree_sitter::Node;

use super::syntax::{Declarator, Step, ancestors, descendants, is_marked, is_record, last_name};

#[derive(Default)]
pub struct Outline<'t> {
    text: &'t str,
    /// Every name that is written.
    pub words: HashSet<&'t str>,
    /// Whether it names a type such as `map<K, V>`.
    pub has_maps: bool,
    /// Functions and methods.
    pub functions: HashSet<&'t str>,
    /// Those of them that are left as they are.
    pub unwatched: HashSet<&'t str>,
    /// Fields and methods.
    pub members: HashSet<&'t str>,
    pub static_members: HashSet<&'t str>,
    /// Named structs and classes with a body.
    records: Vec<(&'t str, Node<'t>)>,
    /// Each typedef's name, and the type and steps that it stands for.
    aliases: Vec<(&'t str, Node<'t>, Vec<Step<'t>>)>,
    /// From each `goto` to its label and each `switch` to its cases, in bytes.
    jumps: Vec<(usize, usize)>,
}

/// A function that may run in the compiler can call nothing of the tracer's.
pub fn watchable_body(function: Node) -> Option<Node> {
    let is_constant = is_marked(function, "constexpr") || is_marked(function, "consteval");
    let body = function.child_by_field_name("body")?;
    (body.kind() == "compound_statement" && !is_constant).then_some(body)
}

impl<'t> Outline<'t> {
    pub fn of(root: Node<'t>, text: &'t str) -> Self {
        let mut outline = Outline { text, ..Outline::default() };
        for node in descendants(root) {
            outline.add(node);
        }
        outline
    }

    pub fn text(&self, node: Node) -> &'t str {
        &self.text[node.byte_range()]
    }

    fn add(&mut self, node: Node<'t>) -> Option<()> {
        let field = |name| node.child_by_field_name(name);
        match node.kind() {
            "identifier" | "type_identifier" => _ = self.words.insert(self.text(node)),
            "template_type" => self.has_maps |= self.text(field("name")?).ends_with("map"),
            "function_definition" => {
                let name = self.text(last_name(Declarator::of(field("declarator")?)?.name));
                self.functions.insert(name);
                self.unwatched.extend(watchable_body(node).is_none().then_some(name));
            }
            "type_definition" => {
                for Declarator { name, steps } in Declarator::all(node) {
                    self.aliases.push((self.text(name), field("type")?, steps));
                }
            }
            "alias_declaration" => {
                let target =
                    field("type").filter(|it| it.child_by_field_name("declarator").is_none())?;
                let base = target.child_by_field_name("type")?;
                self.aliases.push((self.text(field("name")?), base, Vec::new()));
            }
            "goto_statement" => {
                let label = self.text(field("label")?);
                let function = ancestors(node).find(|it| it.kind() == "function_definition")?;
                let targets = descendants(function).filter(|it| {
                    it.kind() == "labeled_statement"
                        && it.child(0).is_some_and(|name| self.text(name) == label)
                });
                let jumps: Vec<_> =
                    targets.map(|to| (node.start_byte(), to.start_byte())).collect();
                self.jumps.extend(jumps);
            }
            "case_statement" => {
                let switch = ancestors(node).find(|it| it.kind() == "switch_statement")?;
                self.jumps.push((switch.start_byte(), node.start_byte()));
            }
            _ if is_record(node) && field("body").is_some() => {
                self.records.push((self.text(last_name(field("name")?)), node));
            }
            _ => {}
        }
        if matches!(node.kind(), "field_declaration" | "function_definition" | "declaration")
            && is_member(node)
        {
            for declarator in Declarator::all(node) {
                let name = self.text(declarator.name);
                self.members.insert(name);
                self.static_members.extend(is_marked(node, "static").then_some(name));
            }
        }
        None
    }

    /// The struct or class of this name that is defined last before the byte `at`.
    pub fn record(&self, name: &str, at: usize) -> Option<Node<'t>> {
        let found = self.records.iter().rfind(|it| it.0 == name && it.1.start_byte() < at);
        found.map(|it| it.1)
    }

    /// The type that `base` stands for, with the steps of any typedefs added to `steps`.
    pub fn resolve(&self, mut base: Node<'t>, steps: &mut Vec<Step<'t>>) -> Node<'t> {
        while let Some((_, target, more)) = (self.aliases.iter())
            .rfind(|it| it.0 == self.text(base) && it.1.end_byte() < base.start_byte())
        {
            steps.extend(more);
            base = *target;
        }
        base
    }

    /// Whether control can come into `scope` without passing its start.
    pub fn is_jumped_into(&self, scope: Range<usize>) -> bool {
        self.jumps.iter().any(|(from, to)| scope.contains(to) && !scope.contains(from))
    }
}

/// Whether a declaration or a definition is that of a member, within its class.
pub fn is_member(node: Node) -> bool {
    let owner = ancestors(node).find(|it| it.kind() != "template_declaration");
    owner.is_some_and(|it| it.kind() == "field_declaration_list")
}
