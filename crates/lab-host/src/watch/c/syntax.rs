//! Reading tree-sitter's trees of C and C++.

use std::iter;

use regex_lite::{Captures, Regex};
use tree_sitter::{Node, Parser, Tree};

/// `None` unless every statement's bounds are sure. What is within one may be misread.
pub fn parse(text: &str, is_c: bool) -> Option<Tree> {
    let grammar = if is_c { tree_sitter_c::LANGUAGE } else { tree_sitter_cpp::LANGUAGE };
    let mut parser = Parser::new();
    parser.set_language(&grammar.into()).ok()?;
    let tree = parser.parse(if is_c { text.to_owned() } else { simplified(text) }, None)?;
    let is_harmless = |node: Node| {
        let is_bound = |it: Node| matches!(it.kind(), ";" | "{" | "}");
        let holds_it = |it: Node| {
            matches!(
                it.kind(),
                "expression_statement"
                    | "return_statement"
                    | "declaration"
                    | "field_declaration"
                    | "condition_clause"
                    | "parenthesized_expression"
                    | "parameter_list"
                    | "argument_list"
                    | "binary_expression"
            )
        };
        !descendants(node).any(is_bound) && ancestors(node).any(holds_it)
    };
    let is_sure = descendants(tree.root_node())
        .filter(|node| node.is_error() || node.is_missing())
        .all(is_harmless);
    (is_sure && !descendants(tree.root_node()).any(is_misread_function)).then_some(tree)
}

/// `text` with the same offsets, and without what the grammar of C++ misreads.
fn simplified(text: &str) -> String {
    let regex = |pattern| Regex::new(pattern).expect("a valid pattern");
    // It does not know `new int*[n]`.
    let text = regex(r"\bnew\s[\w\s:<>,]+\*[\s*]*\[")
        .replace_all(text, |found: &Captures| found[0].replace('*', " "));
    // It takes `int (*rows)[9]` for a cast.
    let pointer =
        regex(r"\b((?:bool|char|double|int|long|short) *)\((\* *\w+)\)(?: *\[[^\]\n]*\])+");
    let plain =
        |found: &Captures| format!("{:1$}", format!("{} {}", &found[1], &found[2]), found[0].len());
    pointer.replace_all(&text, plain).into_owned()
}

/// Old C's `solve(n) { … }`, with no types, reads as something else.
fn is_misread_function(node: Node) -> bool {
    match node.kind() {
        "function_definition" => !Declarator::all(node).any(|it| {
            it.parameters().is_some() || descendants(it.name).any(|it| it.kind() == "operator_cast")
        }),
        "compound_statement" => node.parent().is_some_and(|it| it.kind() == "translation_unit"),
        _ => false,
    }
}

/// The children that are more than punctuation or keywords.
pub fn children(node: Node) -> Vec<Node> {
    node.named_children(&mut node.walk()).collect()
}

pub fn fields<'t>(node: Node<'t>, name: &str) -> Vec<Node<'t>> {
    node.children_by_field_name(name, &mut node.walk()).collect()
}

pub fn tokens<'t>(node: Node<'t>, kind: &str) -> Vec<Node<'t>> {
    node.children(&mut node.walk()).filter(|child| child.kind() == kind).collect()
}

/// `node` and all within it, in the order of the text.
pub fn descendants(node: Node) -> impl Iterator<Item = Node> {
    let mut stack = vec![node];
    iter::from_fn(move || {
        let node = stack.pop()?;
        let first = stack.len();
        stack.extend(node.children(&mut node.walk()));
        stack[first..].reverse();
        Some(node)
    })
}

pub fn ancestors(node: Node) -> impl Iterator<Item = Node> {
    iter::successors(node.parent(), Node::parent)
}

/// Whether a declaration or a definition is marked `static`, `constexpr` or the like.
pub fn is_marked(node: Node, keyword: &str) -> bool {
    let has_it = |child: &Node| !tokens(*child, keyword).is_empty();
    let is_mark =
        |child: &Node| matches!(child.kind(), "storage_class_specifier" | "type_qualifier");
    children(node).iter().any(|child| is_mark(child) && has_it(child))
}

pub fn is_record(node: Node) -> bool {
    matches!(node.kind(), "struct_specifier" | "class_specifier")
}

/// One step from a declared name towards the type that its declaration starts with.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Step<'t> {
    Array,
    Pointer,
    Reference,
    /// With its parameters.
    Function(Node<'t>),
}

/// What a declarator says: `*rows[9]` is `rows`, an array of pointers.
pub struct Declarator<'t> {
    /// An identifier, an operator's name, a structured binding or the like.
    pub name: Node<'t>,
    pub steps: Vec<Step<'t>>,
}

impl<'t> Declarator<'t> {
    pub fn of(mut node: Node<'t>) -> Option<Self> {
        let mut steps = Vec::new();
        loop {
            match node.kind() {
                "array_declarator" => steps.push(Step::Array),
                "pointer_declarator" => steps.push(Step::Pointer),
                "reference_declarator" => steps.push(Step::Reference),
                "function_declarator" => {
                    steps.push(Step::Function(node.child_by_field_name("parameters")?));
                }
                "init_declarator" | "parenthesized_declarator" | "attributed_declarator" => {}
                _ => break,
            }
            node = node.child_by_field_name("declarator").or_else(|| node.named_child(0))?;
        }
        steps.reverse();
        Some(Declarator { name: node, steps })
    }

    /// Each of a declaration's, a field's, a parameter's or a typedef's.
    pub fn all(declaration: Node<'t>) -> impl Iterator<Item = Self> {
        fields(declaration, "declarator").into_iter().filter_map(Declarator::of)
    }

    /// A function's parameters.
    pub fn parameters(&self) -> Option<Node<'t>> {
        match self.steps.first()? {
            Step::Function(parameters) => Some(*parameters),
            _ => None,
        }
    }
}

/// `c` of `a::b::c<T>`.
pub fn last_name(mut node: Node) -> Node {
    while let Some(name) = node.child_by_field_name("name") {
        node = name;
    }
    node
}

pub fn without_parentheses(mut node: Node) -> Node {
    while let Some(inner) =
        node.named_child(0).filter(|_| node.kind() == "parenthesized_expression")
    {
        node = inner;
    }
    node
}
