//! Calls of Java's library, and what they do to objects as far as their names tell. The program's
//! own methods report what they change.

use tree_sitter::Node;

use super::names::children;
use super::rewrite::{HOOKS, Rewriter};
use crate::watch::splice::line;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Effect {
    /// It may change the object, or run a lambda that changes others.
    Changes,
    /// It gives a view or an iterator, through which the object can be changed.
    Views,
}

/// A method whose name starts with one of these may change its object.
const CHANGERS: &str = "accept add append apply clear compute delete flip forEach ifPresent insert \
    merge move offer poll pop push put remove replace retain reverse run set sort take translate";
const VIEWERS: &str = "descending entrySet head iterator keySet listIterator sub tail values";
/// These are a string's, which never changes.
const READERS: [&str; 2] = ["substring", "subSequence"];

/// What a method of this name may do to the object that it is called on.
fn on_object(name: &str) -> Option<Effect> {
    let is_among = |starts: &str| starts.split(' ').any(|start| name.starts_with(start));
    if is_among(CHANGERS) {
        Some(Effect::Changes)
    } else {
        (is_among(VIEWERS) && !READERS.contains(&name)).then_some(Effect::Views)
    }
}

/// What a static method of `Arrays`, `Collections` or `System` does, and to which argument.
fn on_argument(name: &str, arguments: usize) -> Option<(Effect, usize)> {
    match name {
        "arraycopy" => Some((Effect::Changes, 2)),
        "addAll" | "copy" | "fill" | "parallelSort" | "replaceAll" | "reverse" | "rotate"
        | "setAll" | "shuffle" | "sort" | "swap" => Some((Effect::Changes, 0)),
        "asList" if arguments == 1 => Some((Effect::Views, 0)),
        _ => None,
    }
}

impl Rewriter<'_> {
    /// What a call may do, and to which of its parts.
    fn effect<'t>(&self, node: Node<'t>) -> Option<(Effect, Node<'t>)> {
        let name = self.names.part(node, "name")?;
        let object = node.child_by_field_name("object");
        if let Some(object) = object.filter(|&it| self.names.is_value(it)) {
            return Some((on_object(name)?, object));
        }
        let is_library = object.map_or_else(
            || self.names.is_imported(name),
            |it| {
                ["Arrays", "Collections", "System"]
                    .iter()
                    .any(|class| self.names.text(it).ends_with(class))
            },
        );
        let arguments = children(node.child_by_field_name("arguments")?);
        let (effect, at) = on_argument(name, arguments.len()).filter(|_| is_library)?;
        Some((effect, *arguments.get(at)?))
    }

    pub fn call(&mut self, node: Node) {
        let Some((effect, object)) = self.effect(node) else { return self.visit_children(node) };
        let parent = node.parent().expect("a call is inside something");
        let at = line(node.child_by_field_name("name").unwrap_or(node));
        let hook = if self.may_change_any(node) { "releaseAll" } else { "release" };
        let release = format!("{HOOKS}.{hook}({at})");
        // Only where its value is used is it certain to have one.
        let is_statement = parent.kind() == "expression_statement" && !is_switch_value(parent);
        let is_in_header = parent.kind() == "for_statement"
            && parent.child_by_field_name("condition") != Some(node);
        let is_lambda = parent.kind() == "lambda_expression";
        self.held.push((object.id(), if is_lambda { "later" } else { "hold" }));
        if is_lambda {
            self.visit_children(node);
        } else if is_statement {
            self.wrap(node, "{".into(), "", Self::visit_children);
            self.splice.insert(parent.end_byte(), format!("{release};}}"));
        } else if is_in_header {
            self.wrap(node, String::new(), &format!(",{release}"), Self::visit_children);
        } else if effect == Effect::Views {
            self.wrap(node, format!("{HOOKS}.view("), ")", Self::visit_children);
        } else {
            self.then(node, &release);
        }
    }

    /// What stands before the `::` of a reference to a method that changes its object.
    fn changed_by<'t>(&self, node: Node<'t>) -> Option<Node<'t>> {
        let [object, .., name] = children(node)[..] else { return None };
        let changes = on_object(self.names.text(name)) == Some(Effect::Changes);
        (node.kind() == "method_reference" && changes).then_some(object)
    }

    /// `entry.setValue(0)` does not say which map it changes, nor `forEach(List::clear)` which lists.
    fn may_change_any(&self, call: Node) -> bool {
        let arguments = call.child_by_field_name("arguments").map_or_else(Vec::new, children);
        let mut objects = arguments.into_iter().filter_map(|it| self.changed_by(it));
        self.names.part(call, "name") == Some("setValue")
            || objects.any(|it| !self.names.is_value(it))
    }

    pub fn reference(&mut self, node: Node) {
        let object = self.changed_by(node).filter(|&it| self.names.is_value(it));
        self.held.extend(object.map(|it| (it.id(), "later")));
        self.visit_children(node);
    }
}

/// Whether a statement is really the value of a `case ... ->`.
fn is_switch_value(statement: Node) -> bool {
    let rule = statement.parent().filter(|it| it.kind() == "switch_rule");
    let user = rule.and_then(|rule| rule.parent()?.parent()?.parent());
    user.is_some_and(|user| match user.kind() {
        "return_statement" | "yield_statement" | "throw_statement" => true,
        "expression_statement" => is_switch_value(user),
        "block" | "constructor_body" | "switch_block_statement_group" => false,
        kind => !kind.ends_with("_statement"),
    })
}
