//! Tells the tracer of each block that the program allocates and frees.

use tree_sitter::Node;

use super::rewrite::{Depth, Rewriter};
use super::syntax::{children, last_name};

const ALLOCATORS: [&str; 4] = ["malloc", "calloc", "realloc", "free"];
/// These skip the handler that writes the end of the trace.
const SUDDEN_EXITS: [&str; 3] = ["_exit", "_Exit", "quick_exit"];
/// These free a block without a `delete` in the program.
const OWNERS: [&str; 2] = ["unique_ptr", "shared_ptr"];

impl<'t> Rewriter<'t> {
    /// Rewrites a `new`, a `delete` or a call.
    pub fn allocation(&mut self, node: Node<'t>) {
        let field = |name| node.child_by_field_name(name);
        let is_followed =
            self.depth == Depth::Full && !OWNERS.iter().any(|it| self.outline.words.contains(it));
        match node.kind() {
            "new_expression" if is_followed && field("placement").is_none() => {
                match field("declarator").and_then(|it| it.child_by_field_name("length")) {
                    Some(length) => {
                        self.splice.insert(node.start_byte(), " gridlab::many(");
                        self.wrap("gridlab::count", length, Self::scan);
                        self.splice.insert(node.end_byte(), ")");
                    }
                    None => self.wrap("gridlab::one", node, Self::scan_within),
                }
            }
            "delete_expression" if is_followed => {
                for pointer in children(node) {
                    self.wrap("gridlab::gone", pointer, Self::scan);
                }
            }
            "call_expression" => {
                self.callee(node, is_followed);
                self.scan_within(node);
            }
            _ => self.scan_within(node),
        }
    }

    fn wrap(&mut self, function: &str, node: Node<'t>, rewrite: fn(&mut Self, Node<'t>)) {
        self.splice.insert(node.start_byte(), format!(" {function}("));
        rewrite(self, node);
        self.splice.insert(node.end_byte(), ")");
    }

    fn callee(&mut self, call: Node<'t>, is_followed: bool) -> Option<()> {
        let callee = call.child_by_field_name("function")?;
        let name = self.outline.text(last_name(callee));
        if self.is_value(name) {
            return None;
        }
        if SUDDEN_EXITS.contains(&name) {
            let last = children(call.child_by_field_name("arguments")?).pop()?;
            self.splice.insert(last.start_byte(), "(gridlab_flush(), ");
            self.splice.insert(last.end_byte(), ")");
        } else if is_followed
            && ALLOCATORS.contains(&name)
            && !self.outline.functions.contains("free")
        {
            let size = call.child_by_field_name("arguments")?.named_child(0)?;
            let is_one = name == "malloc" && size.kind() == "sizeof_expression";
            let suffix = if is_one { "_one" } else { "" };
            self.splice.replace(callee.byte_range(), format!("gridlab_{name}{suffix}"));
        }
        None
    }
}
