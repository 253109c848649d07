//! Finds the first step at which the boards that a program prints leave the rules.
//!
//! `rows` reads the output, `boards` cuts it into boards, `titles` reads what they are called,
//! `expected` says what each frame should look like, and `align` lines the two up, in the rounds
//! that `rounds` picks.

mod align;
mod boards;
mod expected;
mod rounds;
mod rows;
mod titles;

use std::cmp::Reverse;

use itertools::{Itertools, iproduct};
use lab_kit::{Mistakes, Phase, Problem, Recording};

use align::Alignment;
use boards::{Padding, Printed};
pub use expected::TooLarge;
use expected::{Expected, Moment, Rigour, Timeline};
use rounds::Printout;
pub use rows::Stream;
use titles::Vocabulary;

/// Whether right programs for `problem` all keep the same changing board of numbers.
pub fn is_possible(problem: &'static dyn Problem) -> bool {
    problem.draws() && !problem.case(0, 0).record(Mistakes::NONE).0.scene().views.is_empty()
}

/// The phases to print after: those that can change the board, which one input may not all show.
pub fn phases_to_print(problem: &'static dyn Problem) -> Vec<Phase> {
    let of_case = |index| {
        let recording = problem.case(0, index).record(Mistakes::NONE).0;
        let (view, mut cursor) = (recording.scene().views[0], recording.cursor());
        let changing = (1..recording.frames().len()).filter_map(|index| {
            cursor.seek(index);
            let frame = cursor.frame();
            (frame.changes().len() > 0 && view(cursor.board()).is_some()).then_some(frame.phase)
        });
        let changing = changing.unique().collect_vec();
        recording.phases().iter().filter(|it| changing.contains(&it.name)).copied().collect_vec()
    };
    (0..32).map(of_case).max_by_key(Vec::len).unwrap_or_default()
}

/// The last `lines` lines of an output, if there are some and each is one number.
pub fn answer_in(stdout: &str, lines: usize) -> Option<String> {
    let last = stdout.trim_end().lines().map(str::trim).tail(lines).collect_vec();
    let is_number = |line: &&str| line.len() < 40 && line.parse::<f64>().is_ok();
    (lines > 0 && last.len() == lines && last.iter().all(is_number)).then(|| last.join("\n") + "\n")
}

/// What the boards showed. Frames are named by their places in the recording.
pub struct Comparison {
    /// 0 for standard output, 1 for standard error.
    pub stream: usize,
    /// How many boards that stream holds.
    pub boards: usize,
    /// How many follow the rules, before any stray one.
    pub matched: usize,
    /// How many of those before it were passed over as a repeat or another table.
    pub skipped: usize,
    /// The frame of the last one that matched.
    pub last_matched: Option<usize>,
    /// `None` if every board follows the rules.
    pub stray: Option<Stray>,
    /// What the reader should know about a round's number in a title.
    pub numbering: Option<Numbering>,
}

/// What became of a round's number in a title.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbering {
    /// The stray board is in the round that its title states, and no match confirms the count.
    Trusted {
        /// That round.
        number: i64,
    },
    /// A board looks more like a step of another round.
    Doubted {
        /// The line of output on which it starts, from 1.
        line: usize,
        /// The number in its title.
        number: i64,
    },
}

/// The first board that does not match.
pub struct Stray {
    /// The line of output on which it starts, from 1.
    pub line: usize,
    /// Where in the run it belongs.
    pub placing: Placing,
    /// Whether more than resemblance places it.
    pub is_backed: bool,
}

/// Where in the run a stray board belongs.
pub enum Placing {
    /// It belongs to one frame.
    At {
        /// That frame.
        frame: usize,
        /// Its cells, row by row.
        rows: Vec<Vec<Pair>>,
    },
    /// It could belong to any of these.
    Ambiguous(Vec<usize>),
    /// The rules had ended.
    PastTheEnd,
}

/// One cell of a stray board, beside the rules'.
#[derive(Clone, Copy)]
pub struct Pair {
    /// What the rules put there; `None` for an empty cell.
    pub expected: Option<i32>,
    /// What was printed; `None` for a blank such as `.`.
    pub actual: Option<f64>,
    /// Whether that is wrong.
    pub differs: bool,
}

/// A way to read the output is judged on this much of it.
const SAMPLE_LINES: usize = 300;
const SAMPLE_BOARDS: usize = 8;

/// `None` if neither stream holds a board of the right size.
pub fn compare(
    recording: &Recording,
    streams: &[Stream; 2],
    answer_is_right: Option<bool>,
) -> Result<Option<Comparison>, TooLarge> {
    let timelines: Vec<Timeline> =
        recording.scene().views.iter().map(|&view| Timeline::of(recording, view)).try_collect()?;
    let readings = iproduct!(&timelines, 0..streams.len()).flat_map(|(timeline, stream)| {
        let blocks = &streams[stream].blocks;
        let paddings = Padding::candidates(blocks, timeline.size);
        paddings.into_iter().map(move |padding| Reading { timeline, stream, blocks, padding })
    });
    let best = readings
        .filter_map(|reading| Some((reading.merit()?, reading)))
        .min_by_key(|&(merit, _)| Reverse(merit));
    Ok(best.map(|(_, reading)| reading.comparison(&Vocabulary::of(recording), answer_is_right)))
}

/// One way to take the output: a stream, a view of the state, and a padding.
struct Reading<'a> {
    timeline: &'a Timeline,
    stream: usize,
    blocks: &'a [rows::Block],
    padding: Padding,
}

impl<'a> Reading<'a> {
    fn boards(&self) -> impl Iterator<Item = Printed<'a>> {
        self.padding.boards(self.blocks, self.timeline.size)
    }

    /// How many rows at the start of the output are some moment's, then how much the first few
    /// resemble one, then how little padding it assumes. An empty board matches the start however it
    /// is cut, so only cells that hold something count. `None` for padding round nothing alike: that
    /// is some other table.
    fn merit(&self) -> Option<(usize, i64, Reverse<usize>)> {
        let moments = &self.timeline.moments;
        let early = |count| moments.iter().take(count).chain(moments.last());
        let resemblance = |board: Printed, moment: &Moment| {
            let cells = moment
                .beside(board)
                .filter(|(_, _, it, _)| !matches!(it, Expected::Covered(_)))
                .map(|(_, _, it, printed)| (it.accepts(printed, Rigour::Strict), printed > 0.0));
            cells.map(|(agrees, holds)| if agrees { 2 * i64::from(holds) } else { -1 }).sum::<i64>()
        };
        let is_exact = |&board: &Printed| {
            early(SAMPLE_LINES)
                .any(|it| it.matches(board, Rigour::Strict) && resemblance(board, it) > 0)
        };
        let end = self.boards().next()?.line() + SAMPLE_LINES;
        let exact = self
            .boards()
            .take_while(|board| board.line() < end)
            .take(SAMPLE_LINES)
            .filter(is_exact)
            .count();

        let best = |board| early(4 * SAMPLE_BOARDS).map(|moment| resemblance(board, moment)).max();
        let scores = self.boards().take(SAMPLE_BOARDS).filter_map(best).collect_vec();
        let is_padded = self.padding.area() > self.timeline.size.rows * self.timeline.size.cols;
        let total = scores.iter().map(|&score| score.max(0)).sum();
        (*scores.iter().max()? >= 0 || !is_padded).then_some((
            exact * self.timeline.size.rows,
            total,
            Reverse(self.padding.area()),
        ))
    }

    fn comparison(&self, words: &Vocabulary, answer_is_right: Option<bool>) -> Comparison {
        let (moments, boards) = (&self.timeline.moments, self.boards().collect_vec());
        let titles = boards.iter().map(|board| words.read(board.title)).collect_vec();
        let (Alignment { matched, stray, candidates, is_backed, skipped }, numbering) =
            Printout { moments, boards: &boards, titles: &titles, answer_is_right }.align();
        let placing = |board: Printed| match candidates[..] {
            [] => Placing::PastTheEnd,
            [only] => Placing::At {
                frame: moments[only].frame,
                rows: pairs(&moments[only], board, self.timeline.size.cols),
            },
            _ => Placing::Ambiguous(candidates.iter().map(|&it| moments[it].frame).collect()),
        };
        Comparison {
            stream: self.stream,
            boards: boards.len(),
            matched: matched.len(),
            skipped,
            last_matched: matched.last().map(|&(_, moment)| moments[moment].frame),
            stray: stray.map(|at| Stray {
                line: boards[at].line(),
                placing: placing(boards[at]),
                is_backed,
            }),
            numbering,
        }
    }
}

fn pairs(moment: &Moment, board: Printed, cols: usize) -> Vec<Vec<Pair>> {
    // Excused cells are marked only when nothing else differs.
    let rigour =
        if moment.matches(board, Rigour::Lenient) { Rigour::Strict } else { Rigour::Lenient };
    let pairs = moment.beside(board).map(|(_, _, expected, printed)| Pair {
        expected: expected.number(),
        actual: (!printed.is_nan()).then_some(printed),
        differs: !expected.accepts(printed, rigour),
    });
    pairs.collect_vec().chunks(cols).map(Vec::from).collect()
}
