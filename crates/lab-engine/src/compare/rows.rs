//! Finds the rows of numbers in whatever a program printed.

use std::mem;

/// Stands for `.`, `x`, `None` and the other ways to print an empty cell.
pub const BLANK: f64 = f64::NAN;

/// Rows of one width with nothing between them.
#[derive(Debug, Default)]
pub struct Block {
    /// The last lines of text since the block before.
    pub title: String,
    /// The line of output on which each row starts, from 1.
    pub lines: Vec<usize>,
    pub width: usize,
    pub cells: Vec<f64>,
    /// Whether its rows were printed as lists, in brackets.
    pub is_list: bool,
    /// Whether reading stopped within it, so that its last board may lack rows.
    pub is_cut: bool,
}

/// More than the longest run prints. It bounds the memory that a program stuck in a loop can cost.
const MOST_ROWS: usize = 500_000;
/// The characters kept of a line of text, and the bytes kept of the lines before it in a title.
const LONGEST_TITLE: usize = 200;

/// The rows of numbers that a program printed on one stream.
pub struct Stream {
    pub(super) blocks: Vec<Block>,
    /// The last line that was read, from 1, unless all of the stream was.
    pub stopped_at: Option<usize>,
}

impl Stream {
    /// Reads `output`, which is either the whole stream or its first lines.
    pub fn read(output: &str, is_whole: bool) -> Stream {
        let (mut reader, mut lines) = (Reader::default(), output.lines());
        while reader.rows < MOST_ROWS
            && let Some(line) = lines.next()
        {
            reader.read_line(line);
        }
        let is_cut = !is_whole || lines.next().is_some();
        if let Some(last) = reader.blocks.last_mut() {
            last.is_cut = is_cut && reader.label.is_some();
        }
        Stream { blocks: reader.blocks, stopped_at: is_cut.then_some(reader.line) }
    }
}

/// `board[2] = 4 5 6` has brackets, but only in its label.
fn is_list(line: &str) -> bool {
    let after_label =
        line.rsplit_once(']').and_then(|(_, rest)| cells(rest.trim_start_matches([' ', ':', '='])));
    line.contains('[') && after_label.is_none_or(|row| row.len() < 2)
}

#[derive(Default)]
struct Reader {
    blocks: Vec<Block>,
    line: usize,
    /// How many the blocks hold.
    rows: usize,
    /// What the last block's rows are labelled, less the digits; `None` once it has ended.
    label: Option<String>,
    title: String,
    depth: usize,
    /// The innermost open list's first line and its text so far, unless it holds other lists.
    list: Option<(usize, String)>,
    /// The text before the outermost open bracket.
    prefix: String,
}

impl Reader {
    fn read_line(&mut self, line: &str) {
        self.line += 1;
        if self.depth > 0
            && line.contains(|c: char| c.is_alphabetic())
            && !line.contains(['[', ']'])
            && cells(line).is_none()
        {
            // A bracket in some title was never closed.
            (self.depth, self.list) = (0, None);
        }
        if self.depth > 0 || is_list(line) {
            self.read_lists(line);
        } else {
            self.read_plain(line);
        }
    }

    fn read_plain(&mut self, line: &str) {
        let (label, rest) = line.rsplit_once([':', '=', ']']).unwrap_or(("", line));
        match cells(rest) {
            Some(row) if row.len() > 1 => self.add_row(row, label, self.line, false),
            // A lone number is an answer, or a round's number that serves as a title.
            _ => self.add_text(line),
        }
    }

    fn read_lists(&mut self, line: &str) {
        for piece in line.split_inclusive(['[', ']']) {
            let text = piece.trim_end_matches(['[', ']']);
            match (&mut self.list, self.depth) {
                (Some((_, list)), _) => *list += text,
                (None, 0) if piece.ends_with('[') => self.prefix += text,
                _ => {}
            }
            if piece.ends_with('[') {
                self.open_list();
            } else if piece.ends_with(']') && self.depth > 0 {
                self.close_list();
            }
        }
        self.list.iter_mut().for_each(|(_, list)| list.push(' '));
        if self.depth == 0 {
            self.prefix.clear();
        }
    }

    fn open_list(&mut self) {
        if self.list.is_some() {
            // A list of lists is a board of its own.
            let prefix = mem::take(&mut self.prefix);
            self.add_text(&prefix);
        }
        self.depth += 1;
        self.list = Some((self.line, String::new()));
    }

    fn close_list(&mut self) {
        self.depth -= 1;
        let Some((line, text)) = self.list.take() else { return self.label = None };
        match cells(&text) {
            Some(row) if row.len() > 1 => {
                let label = self.prefix.replace("deque(", "").replace([')', ','], "");
                self.add_row(row, &label, line, true);
                // `print(*rows)` puts several on a line, and only the first has the label before it.
                self.prefix.clear();
            }
            // Such as the unused row 0 of a board that counts from 1.
            _ if self.depth > 0 => {}
            _ => self.add_text(&text),
        }
    }

    fn add_text(&mut self, text: &str) {
        self.label = None;
        if text.contains(char::is_alphanumeric) {
            while let Some(end) = self.title.find('\n').filter(|_| self.title.len() > LONGEST_TITLE)
            {
                self.title.drain(..=end);
            }
            self.title.extend(text.trim().chars().take(LONGEST_TITLE).chain(['\n']));
        }
    }

    fn add_row(&mut self, row: Vec<f64>, label: &str, line: usize, is_list: bool) {
        let pattern: String = label.chars().filter(|c| c.is_alphabetic()).collect();
        let continues = self.blocks.last().is_some_and(|block| {
            let on_same_line = block.lines.last() == Some(&line) && self.label.is_some();
            block.width == row.len() && (on_same_line || self.label.as_ref() == Some(&pattern))
        });
        if !continues {
            self.add_text(label);
            let title = mem::take(&mut self.title).trim().into();
            self.blocks.push(Block { title, width: row.len(), is_list, ..Block::default() });
            self.label = Some(pattern);
        }
        let block = self.blocks.last_mut().expect("just pushed, or continued");
        block.lines.push(line);
        block.cells.extend(row);
        self.rows += 1;
    }
}

/// The cells in `text`, or `None` if it has any other word or is only a rule such as `- - -`.
fn cells(text: &str) -> Option<Vec<f64>> {
    let words = || {
        text.split(|c: char| c.is_whitespace() || ",;|{}".contains(c))
            .filter(|word| !word.is_empty())
    };
    let cell = |word: &str| match word.trim_matches(['\'', '"']) {
        "." | "x" | "X" | "-" | "_" | "*" | "#" | "None" | "null" | "undefined" => Some(BLANK),
        number => number.parse().ok().filter(|number: &f64| number.is_finite()),
    };
    let is_rule = words().all(|word| ["-", "_", "*", "#"].contains(&word));
    words().map(cell).collect::<Option<_>>().filter(|_| !is_rule)
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;
    use proptest::prelude::*;
    use rstest::rstest;

    use super::{MOST_ROWS, Stream};

    /// Each block as `title: cells/width`.
    fn summary(output: &str) -> String {
        let blocks = Stream::read(output, true).blocks.into_iter();
        blocks
            .map(|it| format!("{}: {}/{}", it.title, it.cells.iter().join(" "), it.width))
            .join("; ")
    }

    #[rstest]
    #[case::plain("1 2\n3 4\n")]
    #[case::aligned("   1\t  2 \r\n   3\t  4 \r\n")]
    #[case::ruled("+--+--+\n| 1| 2|\n| 3| 4|\n- - -\n7\n")]
    #[case::python_rows("[1, 2]\n[3, 4]\n")]
    #[case::python_star("[1, 2] [3, 4]\n")]
    #[case::deep_to_string("[[1, 2], [3, 4]]\n")]
    #[case::deques("deque([1, 2])\ndeque([3, 4], maxlen=2)\n")]
    #[case::list_of_deques("[[], deque([1, 2]), deque([3, 4])]\n")]
    #[case::numpy("[[1. 2.]\n [3. 4.]]\n")]
    #[case::node("[\n  [\n    1,\n    2\n  ],\n  [ 3, 4 ]\n]\n")]
    fn every_style_gives_the_same_board(#[case] output: &str) {
        assert_eq!(summary(output), ": 1 2 3 4/2");
    }

    #[rstest]
    #[case::titles("== 회전 1 ==\n1 2\n\n[erase]\n3 4\n", "== 회전 1 ==: 1 2/2; erase: 3 4/2")]
    #[case::labels("cmd: 2 0\ndisc 1: 1 2\ndisc 2: 3 4\n", "cmd: 2 0/2; disc 1: 1 2 3 4/2")]
    #[case::indexed_labels("a[0] = 1 2\na[1] = 3 4\n", "a[0]: 1 2 3 4/2")]
    #[case::inline_title("cool 2 [[1, 2]]\ncool 3 [[3, 4]]\n", "cool 2: 1 2/2; cool 3: 3 4/2")]
    #[case::blanks("['x', 2]\n[None, -1]\n", ": NaN 2 NaN -1/2")]
    #[case::unclosed_bracket("[oops\nround one\n1 2\n", "round one: 1 2/2")]
    fn titles_and_labels_are_kept_apart_from_cells(#[case] output: &str, #[case] blocks: &str) {
        assert_eq!(summary(output), blocks);
    }

    #[test]
    fn a_long_title_keeps_its_end() {
        let headings = (1..=90).map(|round| format!("round {round}\n")).join("");
        assert!(summary(&(headings + "1 2\n")).ends_with("round 89\nround 90: 1 2/2"));
    }

    #[rstest]
    #[case::words_cost_nothing("visit\n", MOST_ROWS, 1, None)]
    #[case::just_enough("3 4\n", MOST_ROWS - 1, MOST_ROWS, None)]
    #[case::too_many("3 4\n", MOST_ROWS, MOST_ROWS, Some(MOST_ROWS))]
    fn a_flood_is_read_only_so_far_and_never_in_silence(
        #[case] line: &str,
        #[case] times: usize,
        #[case] rows: usize,
        #[case] stopped_at: Option<usize>,
    ) {
        let stream = Stream::read(&(line.repeat(times) + "1 2\n"), true);
        assert_eq!((stream.blocks[0].lines.len(), stream.stopped_at), (rows, stopped_at));
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: proptest::test_runner::RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn any_output_gives_whole_rectangles(output in r"([0-9] |-1,|[\[\]\n:=|x. ]|deque\(|1e999|\PC){0,120}") {
            // A row comes first, so that there is always a block to check.
            let blocks = Stream::read(&format!("1 2\n{output}"), true).blocks;
            prop_assert!(!blocks.is_empty());
            for block in blocks {
                prop_assert!(block.width > 1 && block.cells.len() == block.width * block.lines.len());
                prop_assert!(block.lines.is_sorted() && block.lines[0] >= 1);
            }
        }
    }
}
