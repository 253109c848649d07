//! What a statement may change, so that the tracer looks no further than it must.
//!
//! A call of the program's own function changes nothing by itself, since that function's statements
//! answer for it. Whatever is not understood may change anything.

use tree_sitter::Node;

use super::rewrite::Rewriter;
use super::syntax::{children, last_name, without_parentheses};

/// The bits of `gridlab_sets_scalars`, `gridlab_sets_anything` and `gridlab_calls`.
pub type Effects = u8;
const SCALARS: Effects = 1;
const ANYTHING: Effects = 2;
const CALLS: Effects = 4;
pub const UNKNOWN: Effects = ANYTHING | CALLS;

/// The library's functions and methods that change no variable.
const READERS: &str = "abs at back begin const_cast count empty end fabs find front get labs length \
    llabs make_pair make_tuple max min pair pow printf putchar puts rbegin rend size sqrt \
    static_cast strlen top";

/// The library's functions that write. A program's own of the same name may only overload them.
const WRITERS: &str = "accumulate advance copy copy_if copy_n exchange fill fill_n for_each generate \
    getline iota memcpy memmove memset merge move next_permutation partition prev_permutation read \
    remove remove_if replace reverse reverse_copy rotate rotate_copy shift_left shift_right shuffle \
    sort stable_sort swap swap_ranges transform unique";

fn is_among(list: &str, name: &str) -> bool {
    list.split(' ').any(|word| word == name)
}

impl<'t> Rewriter<'t> {
    pub fn effects(&self, node: Node<'t>) -> Effects {
        if node.has_error() {
            return UNKNOWN;
        }
        let field = |name| node.child_by_field_name(name);
        let is_scalar =
            |name| field(name).is_some_and(|it| self.is_scalar(without_parentheses(it)));
        let own = match node.kind() {
            "lambda_expression" => return field("captures").map_or(0, |it| self.effects(it)),
            "struct_specifier" | "class_specifier" | "sizeof_expression" => return 0,
            // A declaration or a block within an expression, or `Grid a(f(n))` read as a prototype.
            "compound_statement" | "function_declarator" => return UNKNOWN,
            "assignment_expression" if is_scalar("left") => SCALARS,
            "update_expression" if is_scalar("argument") => SCALARS,
            "assignment_expression" | "update_expression" | "delete_expression" => ANYTHING,
            "new_expression" => UNKNOWN,
            // As in `cin >> x`.
            "binary_expression"
                if field("operator").is_some_and(|it| it.kind() == ">>") && !is_scalar("left") =>
            {
                ANYTHING
            }
            // Reading a map adds the key.
            "subscript_expression" if self.outline.has_maps => ANYTHING,
            "call_expression" => field("function").map_or(UNKNOWN, |it| self.effects_of_call(it)),
            "declaration" => field("type").map_or(0, |it| self.effects_of_making(it)),
            _ => 0,
        };
        children(node).into_iter().fold(own, |effects, child| effects | self.effects(child))
    }

    fn effects_of_making(&self, base: Node<'t>) -> Effects {
        let name = self.outline.text(last_name(self.outline.resolve(base, &mut Vec::new())));
        match self.outline.record(name, usize::MAX) {
            Some(_) => CALLS,
            // `cell(p) = 1` reads as a declaration.
            None if self.is_value(name) => UNKNOWN,
            None => 0,
        }
    }

    fn effects_of_call(&self, callee: Node<'t>) -> Effects {
        let outline = &self.outline;
        if let Some(method) = callee.child_by_field_name("field") {
            return match outline.text(last_name(method)) {
                name if outline.members.contains(name) => UNKNOWN,
                name if is_among(READERS, name) => 0,
                _ => ANYTHING,
            };
        }
        let name = last_name(callee);
        let text = outline.text(name);
        let is_function = outline.functions.contains(text) && !self.is_variable(text);
        match name.kind() {
            "primitive_type" => 0,
            "identifier"
                if is_function && !is_among(WRITERS, text) && !outline.unwatched.contains(text) =>
            {
                CALLS
            }
            "identifier" if self.is_value(text) || outline.members.contains(text) => UNKNOWN,
            "identifier" if outline.record(text, usize::MAX).is_some() => CALLS,
            "identifier" if is_among(READERS, text) => 0,
            "identifier" => ANYTHING,
            _ => UNKNOWN,
        }
    }
}
