//! Adds calls of `GridlabHooks` to a Java source. Every line keeps its number.
//!
//! ```java
//! heat++                 then(heat++, set(7, 3, heat))
//! room[r][c] = heat      then(hold(room[r])[c] = heat, release(8))
//! queue.clear();         {hold(queue).clear(); release(9);}
//! ```
//!
//! An expression stays an expression of the same type, and a statement is added only after one that
//! cannot jump. So what was reachable, or definitely assigned, still is.

use itertools::Itertools;
use serde_json::json;
use tree_sitter::Node;

use super::names::{
    Meaning, Names, children, declarators, descendants, has_modifier, is_class_body,
};
use crate::watch::splice::{Splice, line};

pub const HOOKS: &str = "gridlab.GridlabHooks";
/// The rewriter recurses as deep as the tree goes.
const DEEPEST: usize = 400;

/// The copy, and the lines that declare its variables.
pub fn rewrite(text: &str, root: Node) -> Option<(String, String)> {
    descendants(root).all(|(_, depth)| depth < DEEPEST).then_some(())?;
    let (names, splice) = (Names::new(text, root), Splice::new(text));
    let mut rewriter = Rewriter { names, splice, variables: Vec::new(), held: Vec::new() };
    rewriter.visit(root);
    Some((rewriter.splice.finish(), rewriter.variables.concat()))
}

pub struct Rewriter<'a> {
    pub names: Names<'a>,
    pub splice: Splice<'a>,
    /// The line that declares each.
    variables: Vec<String>,
    /// Nodes not yet visited, by id, that are to be passed through these hooks.
    pub held: Vec<(usize, &'static str)>,
}

impl<'a> Rewriter<'a> {
    fn visit(&mut self, node: Node) {
        let held = self.held.iter().position(|&(id, _)| id == node.id());
        if let Some((_, hook)) = held.map(|at| self.held.swap_remove(at)) {
            return self.wrap(node, format!("{HOOKS}.{hook}("), ")", Self::visit);
        }
        match node.kind() {
            _ if is_class_body(node) => {
                self.names.open_class(node);
                self.visit_children(node);
                self.names.close();
            }
            "method_declaration" | "constructor_declaration" => self.method(node),
            "field_declaration" => self.field(node),
            "local_variable_declaration" => {
                let sets = self.locals(node);
                self.splice.insert(node.end_byte(), sets);
            }
            "for_statement" | "enhanced_for_statement" => self.for_loop(node),
            "block" | "switch_block" | "catch_clause" | "lambda_expression" => self.block(node),
            "assignment_expression" | "update_expression" => self.assignment(node),
            "method_invocation" => self.call(node),
            "method_reference" => self.reference(node),
            _ => self.visit_children(node),
        }
    }

    pub fn visit_children(&mut self, node: Node) {
        children(node).into_iter().for_each(|child| self.visit(child));
    }

    pub fn wrap(&mut self, node: Node, before: String, after: &str, visit: fn(&mut Self, Node)) {
        self.splice.insert(node.start_byte(), before);
        visit(self, node);
        self.splice.insert(node.end_byte(), after);
    }

    /// Makes the expression call `hook` once it has its value.
    pub fn then(&mut self, node: Node, hook: &str) {
        self.wrap(node, format!("{HOOKS}.then("), &format!(",{hook})"), Self::visit_children);
    }

    /// The call that records `value` as the variable `name`.
    fn set(&mut self, at: Node, name: &str, function: Option<&str>, value: &str) -> String {
        let variable = format!("{}\n", json!({ "name": name, "function": function }));
        let number = self.variables.iter().position(|it| *it == variable).unwrap_or_else(|| {
            self.variables.push(variable);
            self.variables.len() - 1
        });
        format!("{HOOKS}.set({},{number},{value})", line(at))
    }

    /// The call that records what a simple name has just been given.
    fn assigned(&mut self, at: Node, name: &str) -> Option<String> {
        Some(match self.names.meaning(name)? {
            Meaning::Local(function) => self.set(at, name, Some(&function), name),
            Meaning::Static(owner) => {
                self.set(at, &self.names.static_name(owner, name), None, name)
            }
            Meaning::Field(Some(object)) => format!("{HOOKS}.changed({},{object})", line(at)),
            Meaning::Field(None) => format!("{HOOKS}.sweep({})", line(at)),
        })
    }

    /// Declares a local that has a value, and gives the statement that records it.
    fn local(&mut self, at: Node, name: &'a str) -> String {
        self.names.declare(name);
        self.assigned(at, name).filter(|_| name != "_").map_or_else(String::new, |set| set + ";")
    }

    fn locals(&mut self, declaration: Node) -> String {
        let mut sets = String::new();
        for declarator in declarators(declaration) {
            let name = self.names.part(declarator, "name").expect("a declarator has a name");
            match declarator.child_by_field_name("value") {
                Some(_) => sets += &self.local(declarator, name),
                None => self.names.declare(name),
            }
            self.visit(declarator);
        }
        sets
    }

    /// The names in a list of parameters, or that of a lone one.
    fn parameters(&self, list: Node) -> Vec<&'a str> {
        match list.kind() {
            "identifier" => vec![self.names.text(list)],
            "formal_parameters" | "inferred_parameters" | "spread_parameter" => {
                children(list).into_iter().flat_map(|it| self.parameters(it)).collect()
            }
            _ => self.names.part(list, "name").into_iter().collect(),
        }
    }

    fn block(&mut self, node: Node) {
        self.names.open_block(None);
        let caught = node.named_child(0).filter(|it| it.kind() == "catch_formal_parameter");
        let list = node.child_by_field_name("parameters").or(caught);
        for name in list.map_or_else(Vec::new, |list| self.parameters(list)) {
            self.names.declare(name);
        }
        self.visit_children(node);
        self.names.close();
    }

    fn method(&mut self, node: Node) {
        let part = |name| node.child_by_field_name(name);
        let (Some(name), Some(list), Some(body)) = (part("name"), part("parameters"), part("body"))
        else {
            return;
        };
        let is_static = has_modifier(node, "static");
        let function = match self.names.class_name() {
            Some(class) if !is_static && node.kind() == "method_declaration" => {
                format!("{class}.{}", self.names.text(name))
            }
            _ => self.names.text(name).into(),
        };
        self.names.open_block(Some(function.clone()));
        let mut sets = self.parameters(list).into_iter().map(|it| self.local(name, it)).join("");
        if !is_static {
            sets += &(self.set(name, "this", Some(&function), "this") + ";");
        }
        if !self.is_trivial(body) {
            let chained = children(body).into_iter().next();
            let chained = chained.filter(|it| it.kind() == "explicit_constructor_invocation");
            let start = chained.map_or(body.start_byte() + 1, |it| it.end_byte());
            let enter = format!("int gridlab$mark={HOOKS}.enter(\"{function}\");try{{{sets}");
            self.splice.insert(start, enter);
            self.visit_children(body);
            let leave = format!("}}finally{{{HOOKS}.leave(\"{function}\",gridlab$mark);}}");
            self.splice.insert(body.end_byte() - 1, leave);
        }
        self.names.close();
    }

    /// Whether a method only tests its arguments, or a constructor only stores them. They are the
    /// most often called, and have nothing to show.
    fn is_trivial(&self, body: Node) -> bool {
        let is_own_field = |target: Node| match self.names.part(target, "object") {
            Some(object) => object == "this" && self.static_target(target).is_none(),
            None => matches!(
                self.names.meaning(self.names.text(target)),
                Some(Meaning::Field(Some(object))) if object == "this"
            ),
        };
        descendants(body).all(|(node, _)| match node.kind() {
            "assignment_expression" => {
                body.kind() == "constructor_body"
                    && node.child_by_field_name("left").is_some_and(is_own_field)
            }
            "method_invocation" => self.names.part(node, "object") == Some("Math"),
            "explicit_constructor_invocation" => self.names.text(node) == "super();",
            "update_expression" | "local_variable_declaration" | "enhanced_for_statement" => false,
            _ => true,
        })
    }

    fn field(&mut self, node: Node) {
        self.visit_children(node);
        let class = node.parent().and_then(|body| body.parent());
        let is_inner = class.is_some_and(|class| {
            class.kind() != "enum_body"
                && !has_modifier(class, "static")
                && class.parent().is_some_and(|it| it.kind() != "program")
        });
        let is_final = has_modifier(node, "final");
        // Before Java 16 an inner class may have constants, and no static block.
        if !has_modifier(node, "static") || is_final && is_inner {
            return;
        }
        for declarator in declarators(node) {
            let has_value = !is_final || declarator.child_by_field_name("value").is_some();
            let name = self.names.part(declarator, "name").filter(|_| has_value);
            if let Some(set) = name.and_then(|name| self.assigned(declarator, name)) {
                self.splice.insert(node.end_byte(), format!("static{{{set};}}"));
            }
        }
    }

    /// The loop's own variables are recorded as each turn begins.
    fn for_loop(&mut self, node: Node) {
        self.names.open_block(None);
        let (mut sets, body) = (String::new(), node.child_by_field_name("body"));
        for child in children(node) {
            if child.kind() == "local_variable_declaration" {
                sets += &self.locals(child);
            } else if Some(child) == body {
                sets.extend(self.names.part(node, "name").map(|name| self.local(node, name)));
                self.wrap(child, format!("{{{sets}"), "}", Self::visit);
            } else if child.kind() != "update_expression"
                || !sets
                    .contains(&format!(",{});", self.names.text(child).trim_matches(['+', '-'])))
            {
                self.visit(child);
            }
        }
        self.names.close();
    }

    /// The class and the name of the static field that `object.name` is.
    fn static_target(&self, target: Node) -> Option<(&'a str, &'a str)> {
        let name = self.names.part(target, "field")?;
        Some((self.names.static_owner(target.child_by_field_name("object")?, name)?, name))
    }

    fn assignment(&mut self, node: Node) {
        let mut target = children(node)[0];
        while target.kind() == "parenthesized_expression" {
            target = children(target)[0];
        }
        let whole = target.child_by_field_name("array").or(target.child_by_field_name("object"));
        let hook = if let Some((owner, name)) = self.static_target(target) {
            let is_hidden = whole.is_some_and(|it| self.names.is_value(it));
            let value = match is_hidden {
                true => format!("{owner}.{name}"),
                false => self.names.text(target).split_whitespace().collect(),
            };
            Some(self.set(node, &self.names.static_name(owner, name), None, &value))
        } else if let Some(whole) = whole {
            if matches!(whole.kind(), "this" | "super") {
                Some(format!("{HOOKS}.changed({},this)", line(node)))
            } else {
                self.held.push((whole.id(), "hold"));
                Some(format!("{HOOKS}.release({})", line(node)))
            }
        } else {
            self.assigned(node, self.names.text(target))
        };
        match hook {
            Some(hook) => self.then(node, &hook),
            None => self.visit_children(node),
        }
    }
}
