//! Edits a source text by the offsets of its syntax tree.

use std::ops::Range;

use tree_sitter::{Language, Node, Parser, Tree};

/// `None` if any of `text` is not understood.
pub fn parse(text: &str, grammar: impl Into<Language>) -> Option<Tree> {
    let mut parser = Parser::new();
    parser.set_language(&grammar.into()).expect("a grammar of this version");
    parser.parse(text, None).filter(|tree| !tree.root_node().has_error())
}

/// The line that `node` starts on, from 1.
pub fn line(node: Node) -> usize {
    node.start_position().row + 1
}

/// A text, and edits to it that do not overlap.
pub struct Splice<'a> {
    text: &'a str,
    edits: Vec<(Range<usize>, String)>,
}

impl<'a> Splice<'a> {
    pub fn new(text: &'a str) -> Self {
        Splice { text, edits: Vec::new() }
    }

    /// Insertions at one offset keep the order of the calls.
    pub fn insert(&mut self, at: usize, text: impl Into<String>) {
        self.replace(at..at, text);
    }

    pub fn replace(&mut self, range: Range<usize>, text: impl Into<String>) {
        self.edits.push((range, text.into()));
    }

    pub fn finish(mut self) -> String {
        self.edits.sort_by_key(|(range, _)| (range.start, range.end));
        let (mut edited, mut done) = (String::new(), 0);
        for (range, text) in &self.edits {
            edited.extend([&self.text[done..range.start], text]);
            done = range.end;
        }
        edited + &self.text[done..]
    }
}
