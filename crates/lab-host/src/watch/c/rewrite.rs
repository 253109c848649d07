//! Walks the program, and makes each function say when it is entered and left.

use std::collections::HashMap;

use tree_sitter::Node;

use super::expand::Expanded;
use super::outline::{Outline, is_member, watchable_body};
use super::syntax::{self, Declarator, ancestors, children, is_marked, is_record, last_name};
use crate::watch::splice::{Splice, line};

/// The tracer keeps one stack, which these would leave out of step with the program's.
const UNFOLLOWABLE: [&str; 5] = ["async", "jthread", "longjmp", "pthread_create", "thread"];

/// How much is asked of the compiler.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    Full,
    /// The program's own structs and what it allocates are not read.
    Plain,
}

pub struct Rewriter<'t> {
    pub is_c: bool,
    pub depth: Depth,
    pub outline: Outline<'t>,
    pub spellings: &'t HashMap<String, String>,
    pub splice: Splice<'t>,
    /// The variables in scope, globals first, and whether each is a plain number.
    pub scopes: Vec<HashMap<&'t str, bool>>,
    /// The function that is being rewritten.
    pub function: Option<&'t str>,
    /// The id of each name and function.
    pub ids: HashMap<(String, Option<&'t str>), usize>,
    names: usize,
}

/// The text of the watched copy, or `None` if the program cannot be read.
pub fn rewrite(program: &Expanded, is_c: bool, depth: Depth) -> Option<String> {
    let tree = syntax::parse(&program.text, is_c)?;
    let outline = Outline::of(tree.root_node(), &program.text);
    if UNFOLLOWABLE.iter().any(|it| outline.words.contains(it))
        || !outline.functions.contains("main")
    {
        return None;
    }
    let mut rewriter = Rewriter {
        is_c,
        depth,
        outline,
        spellings: &program.spellings,
        splice: Splice::new(&program.text),
        scopes: vec![HashMap::new()],
        function: None,
        ids: HashMap::new(),
        names: 0,
    };
    rewriter.scan(tree.root_node());
    Some(rewriter.splice.finish())
}

impl<'t> Rewriter<'t> {
    /// Rewrites anything but a statement.
    pub fn scan(&mut self, node: Node<'t>) {
        match node.kind() {
            "function_definition" => _ = self.function(node),
            "lambda_expression" => _ = self.lambda(node),
            "declaration" if is_global(node) => {
                let watches = self.declare(node, None);
                self.scan_within(node);
                self.splice.insert(node.end_byte(), watches);
            }
            "enumerator" => self.hide(last_name(node)),
            // Its address is needed.
            "storage_class_specifier" if self.outline.text(node) == "register" => {
                self.splice.replace(node.byte_range(), "");
            }
            "new_expression" | "delete_expression" | "call_expression" => self.allocation(node),
            _ if is_record(node) => _ = self.record(node),
            _ => self.scan_within(node),
        }
    }

    pub fn scan_within(&mut self, node: Node<'t>) {
        for child in children(node) {
            self.scan(child);
        }
    }

    /// A name that nothing else has.
    pub fn new_name(&mut self) -> String {
        self.names += 1;
        format!("gridlab_{}", self.names)
    }

    /// A declaration that makes `call` now, and calls `undo` when its block is left.
    pub fn guard(&mut self, call: &str, undo: &str) -> String {
        let name = self.new_name();
        if self.is_c {
            format!(" char {name} __attribute__((cleanup({undo}))) = {call};")
        } else {
            format!(" gridlab::Guard<{undo}> {name}({call});")
        }
    }

    fn function(&mut self, node: Node<'t>) -> Option<()> {
        let body = watchable_body(node)?;
        let declarator = Declarator::of(node.child_by_field_name("declarator")?)?;
        let name = last_name(declarator.name);
        let (text, result) = (self.outline.text(name), node.child_by_field_name("type"));
        let is_void = result.is_some_and(|it| self.outline.text(it) == "void");
        let is_main = text == "main" && is_global(node);

        // These run while the library is moving a container's items.
        let is_own_type = |parameter: &Node| {
            let base = parameter.child_by_field_name("type");
            base.is_some_and(|it| self.outline.text(last_name(it)) == text)
        };
        let copies = children(declarator.parameters()?).first().is_some_and(is_own_type);
        let is_muted = copies
            || name.kind() == "destructor_name"
            || (name.kind() == "operator_name" && !text.ends_with(')'));
        let mut opening = self.enter(node, is_muted);
        if is_main {
            opening += " gridlab_stack_base(__builtin_frame_address(0));";
        }
        if let Some(class) = self.class_of(node, declarator.name) {
            opening += &self.watch_this(node, class);
        }
        if is_main && is_void {
            self.splice.replace(result?.byte_range(), "signed");
        }
        // Falling off the end often works in one build and not in the next.
        let gives_number = result.is_some_and(|it| self.is_number(it, &declarator.steps[1..]));
        let closing = if gives_number && !self.is_c { " return 0; " } else { "" };
        self.body(text, declarator.parameters(), body, opening, closing);
        Some(())
    }

    fn lambda(&mut self, node: Node<'t>) -> Option<()> {
        let holder =
            node.parent().filter(|it| it.kind() == "init_declarator").and_then(Declarator::of);
        let name =
            holder.map(|it| self.outline.text(it.name)).or(self.function).unwrap_or("lambda");
        let parameters = node
            .child_by_field_name("declarator")
            .and_then(|it| it.child_by_field_name("parameters"));
        let opening = self.enter(node, false);
        self.body(name, parameters, node.child_by_field_name("body")?, opening, "");
        Some(())
    }

    fn enter(&mut self, function: Node, is_muted: bool) -> String {
        let call = format!("gridlab_enter({}, {})", line(function), u8::from(is_muted));
        self.guard(&call, "gridlab_leave")
    }

    fn body(
        &mut self,
        name: &'t str,
        parameters: Option<Node<'t>>,
        body: Node<'t>,
        mut opening: String,
        closing: &str,
    ) {
        let outer = self.function.replace(name);
        self.scopes.push(HashMap::new());
        for parameter in parameters.map(children).unwrap_or_default() {
            self.scan_within(parameter);
            opening += &self.declare(parameter, Some(body));
        }
        self.splice.insert(body.start_byte() + 1, opening);
        self.statement(body);
        self.splice.insert(body.end_byte() - 1, closing);
        self.scopes.pop();
        self.function = outer;
    }

    /// The name of the class, if `function` has a `this`.
    fn class_of(&self, function: Node<'t>, name: Node<'t>) -> Option<&'t str> {
        let class = if is_member(function) {
            let class = ancestors(function).find(|it| is_record(*it))?;
            class.child_by_field_name("name").filter(|_| !is_marked(function, "static"))?
        } else {
            let name = last_name(name);
            let scope = name.parent()?.child_by_field_name("scope");
            scope.filter(|_| !self.outline.static_members.contains(self.outline.text(name)))?
        };
        let class = self.outline.text(last_name(class));
        self.outline.record(class, usize::MAX).filter(|_| self.depth == Depth::Full).map(|_| class)
    }
}

fn is_global(node: Node) -> bool {
    node.parent().is_some_and(|it| matches!(it.kind(), "translation_unit" | "declaration_list"))
}
