//! Makes each statement, and each test and step of a loop, begin with a call of `gridlab_at`.

use std::collections::HashMap;

use tree_sitter::Node;

use super::rewrite::Rewriter;
use super::syntax::{ancestors, children, tokens};
use crate::watch::splice::line;

impl<'t> Rewriter<'t> {
    /// Rewrites a statement that stands in a block.
    pub fn statement(&mut self, node: Node<'t>) -> Option<()> {
        let field = |name| node.child_by_field_name(name);
        match node.kind() {
            "compound_statement" => self.scoped(|this| this.each(children(node))),
            "case_statement" => {
                self.each(children(node).into_iter().filter(|it| Some(*it) != field("value")))
            }
            "labeled_statement" | "attributed_statement" => self.statement(children(node).pop()?),
            "try_statement" | "catch_clause" => self.each(children(node)),
            "if_statement" | "switch_statement" => self.scoped(|this| this.choice(node)),
            "while_statement" | "do_statement" => self.scoped(|this| this.repetition(node)),
            "for_statement" => self.scoped(|this| this.counted_loop(node)),
            "for_range_loop" => self.scoped(|this| this.range_loop(node)),
            "declaration" => {
                self.announce(node, node, ";");
                let block = ancestors(node).find(|it| it.kind() == "compound_statement");
                // A lambda may call itself by the name that is being declared.
                let watches = self.declare(node, block);
                self.scan_within(node);
                self.splice.insert(node.end_byte(), watches);
                Some(())
            }
            "expression_statement" | "return_statement" | "throw_statement" => {
                if node.named_child_count() > 0 {
                    self.announce(node, node, ";");
                    self.scan_within(node);
                } else if node.kind() == "return_statement"
                    && self.is_c
                    && self.function == Some("main")
                {
                    // A `void main` is made to give 0, in place of whatever was left in a register.
                    self.splice.insert(node.end_byte() - 1, " 0");
                }
                Some(())
            }
            _ => {
                self.scan(node);
                Some(())
            }
        }
    }

    fn each(&mut self, statements: impl IntoIterator<Item = Node<'t>>) -> Option<()> {
        for statement in statements {
            self.statement(statement);
        }
        Some(())
    }

    pub fn scoped<T>(&mut self, rewrite: impl FnOnce(&mut Self) -> T) -> T {
        self.scopes.push(HashMap::new());
        let done = rewrite(self);
        self.scopes.pop();
        done
    }

    fn call(&self, code: Node<'t>) -> String {
        format!("gridlab_at({}, {})", line(code), self.effects(code))
    }

    /// Says, just before `place`, that `code` is about to run.
    fn announce(&mut self, place: Node, code: Node<'t>, separator: &str) {
        let call = self.call(code);
        self.splice.insert(place.start_byte(), format!(" {call}{separator} "));
    }

    /// Puts `body` in braces, within which the variables that its `header` declares are watched.
    fn branch(&mut self, body: Node<'t>, header: &[Node<'t>]) -> Option<()> {
        let watches: String = header.iter().map(|it| self.declare(*it, Some(body))).collect();
        self.splice.insert(body.start_byte(), format!("{{{watches} "));
        self.scoped(|this| this.statement(body));
        self.splice.insert(body.end_byte(), " }");
        Some(())
    }

    fn choice(&mut self, node: Node<'t>) -> Option<()> {
        let field = |name| node.child_by_field_name(name);
        let condition = field("condition")?;
        let header = self.declarations_in(condition);
        self.announce(node, condition, ";");
        self.scan(condition);
        if let Some(cases) = field("body") {
            return self.statement(cases);
        }
        self.branch(field("consequence")?, &header);
        self.branch(children(field("alternative")?).pop()?, &header)
    }

    /// A `while` or a `do`.
    fn repetition(&mut self, node: Node<'t>) -> Option<()> {
        let condition = node.child_by_field_name("condition")?;
        let header = self.declarations_in(condition);
        let value = match header.first() {
            Some(declaration) => declaration.child_by_field_name("value")?,
            None => condition,
        };
        let (start, end) = (value.start_byte(), value.end_byte());
        let call = self.call(value);
        self.splice.insert(start, format!("({call}, "));
        self.scan(value);
        self.splice.insert(end, ")");
        self.branch(node.child_by_field_name("body")?, &header)
    }

    /// `for (a; b; c) d` becomes `{ a; for (; b; c) d }`, so that `a` is a statement like any other.
    fn counted_loop(&mut self, node: Node<'t>) -> Option<()> {
        let field = |name| node.child_by_field_name(name);
        let declaration = field("initializer").filter(|it| it.kind() == "declaration");
        let first_part = declaration.or_else(|| tokens(node, ";").first().copied())?;
        self.splice.replace(tokens(node, "for").first()?.byte_range(), "{");
        self.splice.replace(tokens(node, "(").first()?.byte_range(), " ");
        if let Some(start) = field("initializer") {
            self.announce(start, start, ";");
            self.scan_within(start);
        }
        let watches = declaration.map(|it| self.declare(it, Some(node))).unwrap_or_default();
        self.splice.insert(first_part.end_byte(), format!("{watches} for (;"));
        if field("condition").is_none() {
            self.splice.insert(first_part.end_byte(), format!(" gridlab_at({}, 0), 1", line(node)));
        }
        for part in [field("condition"), field("update")].into_iter().flatten() {
            self.announce(part, part, ",");
            self.scan(part);
        }
        self.branch(field("body")?, &[]);
        self.splice.insert(node.end_byte(), " }");
        Some(())
    }

    fn range_loop(&mut self, node: Node<'t>) -> Option<()> {
        let range = node.child_by_field_name("right")?;
        let mut header = self.declarations_in(node);
        header.push(node);
        match node.child_by_field_name("initializer") {
            Some(_) => {
                let call = format!(" gridlab_at({}, {}); ", line(node), super::effects::UNKNOWN);
                self.splice.insert(node.start_byte(), call);
            }
            None => self.announce(node, range, ";"),
        }
        self.scan(range);
        self.branch(node.child_by_field_name("body")?, &header)
    }

    /// Those of `if (int a = f(); int b = g())`. Their names come into scope at once.
    fn declarations_in(&mut self, header: Node<'t>) -> Vec<Node<'t>> {
        let start = header.child_by_field_name("initializer").and_then(|it| it.named_child(0));
        let parts = [start, header.child_by_field_name("value")].into_iter().flatten();
        let declarations: Vec<_> = parts.filter(|it| it.kind() == "declaration").collect();
        for declaration in &declarations {
            self.declare(*declaration, Some(header));
        }
        declarations
    }
}
