//! Cuts blocks of rows into boards, in each way that padding could make sense of them.

use itertools::{Itertools, iproduct};

use super::rows::{BLANK, Block};

/// One board that a program printed, less any padding.
#[derive(Clone, Copy)]
pub struct Printed<'a> {
    block: &'a Block,
    top: usize,
    left: usize,
    /// Only the first board of a block has its title.
    pub title: &'a str,
}

impl Printed<'_> {
    /// Counted from 0. A list may end before the board does.
    pub fn cell(&self, row: usize, col: usize) -> f64 {
        let Block { width, cells, .. } = self.block;
        if self.left + col < *width {
            cells[(self.top + row) * width + self.left + col]
        } else {
            BLANK
        }
    }

    /// The line of output on which it starts.
    pub fn line(&self) -> usize {
        self.block.lines[self.top]
    }
}

/// The size of the boards to look for.
#[derive(Clone, Copy)]
pub struct Size {
    pub rows: usize,
    pub cols: usize,
    /// Whether the state is one list that grows and shrinks, so that a short list counts as full.
    pub may_be_short: bool,
}

impl Size {
    fn width_of(self, block: &Block) -> usize {
        if self.may_be_short && block.is_list { block.width.max(self.cols) } else { block.width }
    }
}

/// How a program pads its boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Padding {
    top: usize,
    left: usize,
    height: usize,
    width: usize,
}

/// The tornado's sand flies two cells, so a border may be that wide.
const WIDEST_BORDER: usize = 2;

impl Padding {
    /// Every padding that fits some block, the least first.
    pub fn candidates(blocks: &[Block], size: Size) -> Vec<Padding> {
        let Size { rows, cols, .. } = size;
        let shapes = blocks.iter().map(|block| (block.lines.len(), size.width_of(block)));
        let shapes =
            shapes.filter(|&(height, width)| height >= rows && width >= cols).unique().take(16);
        let sizes = shapes.flat_map(|(height, width)| {
            // Boards may follow each other with nothing between, or be a whole fixed-size array.
            let stacked = (rows..=rows + 2 * WIDEST_BORDER).filter(move |each| height >= *each);
            stacked
                .chain([height])
                .filter(move |&each| rows > 1 || each == 1)
                .map(move |each| (each, width))
        });
        let paddings = sizes.unique().flat_map(|(height, width)| {
            let borders = |spare: usize| 0..=spare.min(WIDEST_BORDER);
            iproduct!(borders(height - rows), borders(width - cols))
                .map(move |(top, left)| Padding { top, left, height, width })
        });
        paddings.sorted_by_key(Padding::area).collect()
    }

    pub fn area(&self) -> usize {
        self.height * self.width
    }

    pub fn boards<'a>(
        &self,
        blocks: &'a [Block],
        size: Size,
    ) -> impl Iterator<Item = Printed<'a>> + use<'a> {
        let Padding { top, left, height, width } = *self;
        blocks.iter().filter(move |block| size.width_of(block) == width).flat_map(move |block| {
            let rows = block.lines.len();
            let (over, end) = match rows % height {
                // Its length tells nothing. If short, it may be a title and part of a board.
                _ if block.is_cut && rows <= height + 1 => (0, 0),
                unfinished if block.is_cut => (0, rows - unfinished),
                // One row over is a line of numbers used as a title, such as a command's three.
                over @ (0 | 1) => (over, rows),
                _ => (0, 0),
            };
            let starts = (over..end).step_by(height);
            starts.map(move |start| Printed {
                block,
                top: start + top,
                left,
                title: if start == over { &block.title } else { "" },
            })
        })
    }
}
