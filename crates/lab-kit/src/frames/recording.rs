use std::ops::Range;

use crate::{Blanks, Board, Cell, Locale, Mark, Phase, Phrase, Scene, Snapshot, Text, words};

/// Every frame of a run. It stores what changed, never whole boards, and the frames share a few
/// long arrays, because one run can have a quarter of a million of them.
pub struct Recording {
    scene: Scene,
    heads: Vec<Head>,
    phases: Vec<Phase>,
    captions: String,
    korean_captions: String,
    sketch: Sketch,
}

/// A frame's label, and where its part of each shared array ends.
#[derive(Clone, Copy, Default)]
struct Head {
    round: i64,
    /// Its place among the recording's phases.
    phase: u32,
    is_board_step: bool,
    caption: u32,
    korean_caption: u32,
    changes: u32,
    marks: u32,
    totals: u32,
}

/// The frame being drawn. Its board starts as the previous frame's, blank before the first; marks
/// and totals start afresh.
pub struct Sketch {
    letters: &'static str,
    board: Snapshot,
    is_board_step: bool,
    changes: Vec<Delta>,
    marks: Vec<Mark>,
    totals: Vec<(&'static str, i64)>,
    total_names: Vec<Phrase>,
}

/// A [`Change`], packed.
#[derive(Clone, Copy)]
struct Delta {
    offset: u32,
    before: i32,
    after: i32,
}

/// Stands for a blank in a [`Delta`]. [`narrow`] never gives it.
const BLANK: i32 = i32::MIN;

/// Only a mistaken run has numbers that do not fit.
pub(super) fn narrow(number: i64) -> i32 {
    number.clamp(i64::from(BLANK) + 1, i32::MAX.into()) as i32
}

fn unpack(value: i32) -> Option<i32> {
    (value != BLANK).then_some(value)
}

impl Sketch {
    /// Sets one cell to a number, or to `None` for a blank. Set a cell at most once a frame.
    pub fn set(&mut self, cell: Cell, value: impl Into<Option<i64>>) {
        let (offset, after) = (self.board.offset(cell), value.into().map_or(BLANK, narrow));
        self.is_board_step = true;
        let slot = &mut self.board.values_mut()[offset];
        let before = std::mem::replace(slot, unpack(after)).unwrap_or(BLANK);
        if before != after {
            self.changes.push(Delta { offset: offset as u32, before, after });
        }
    }

    /// Sets every cell.
    pub fn board<T: Copy + Into<Option<i64>>>(&mut self, board: &Board<T>) {
        board.cells().for_each(|cell| self.set(cell, board[cell]));
    }

    /// Sets one cell to a letter. Panics unless it is among the scene's
    /// [`letters`](Scene::letters).
    pub fn letter(&mut self, cell: Cell, letter: char) {
        let place = self.letters.chars().position(|listed| listed == letter);
        self.set(cell, place.expect("the scene lists every letter that is drawn") as i64);
    }

    /// Shows a piece in this frame.
    pub fn mark(&mut self, mark: Mark) {
        self.marks.push(mark);
    }

    /// Shows a running figure, such as the score, beside this frame.
    pub fn total_named(&mut self, name: Phrase, value: i64) {
        if !self.total_names.contains(&name) {
            self.total_names.push(name);
        }
        self.total(name.english(), value);
    }

    /// Like [`total_named`](Sketch::total_named), in English alone.
    pub fn total(&mut self, name: &'static str, value: i64) {
        self.totals.push((name, value));
    }
}

/// The state after one phase of one round.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub struct Frame<'a> {
    /// From 1; the start is round 0.
    pub round: i64,
    /// The phase's name, such as "cool".
    pub phase: &'static str,
    /// The phase's label, Korean words and rule.
    pub phase_info: &'a Phase,
    /// Whether the phase set any cell, even to the same number. One that only tests or moves pieces
    /// does not.
    pub is_board_step: bool,
    /// What happened, in English.
    pub caption: &'a str,
    /// The pieces shown besides the scene's fixed ones.
    pub marks: &'a [Mark],
    /// The running figures.
    pub totals: &'a [(&'static str, i64)],
    korean_caption: &'a str,
    total_names: &'a [Phrase],
    deltas: &'a [Delta],
    shape: &'a Snapshot,
}

/// A cell that a frame changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    /// Which.
    pub cell: Cell,
    /// Its number in the previous frame.
    pub before: Option<i32>,
    /// Its number in this frame.
    pub after: Option<i32>,
}

impl<'a> Frame<'a> {
    /// The [`caption`](Frame::caption) in `locale`.
    pub fn caption_in(&self, locale: Locale) -> &'a str {
        match locale {
            Locale::English => self.caption,
            Locale::Korean => self.korean_caption,
        }
    }

    /// The [`totals`](Frame::totals), named in both languages.
    pub fn total_phrases(&self) -> impl ExactSizeIterator<Item = (Phrase, i64)> + Clone + use<'a> {
        let names = self.total_names;
        self.totals.iter().map(move |&(name, value)| (words::among(names, name), value))
    }

    /// The cells that differ from the previous frame's.
    pub fn changes(&self) -> impl ExactSizeIterator<Item = Change> + Clone + use<'a> {
        let shape = self.shape;
        self.deltas.iter().map(move |delta| Change {
            cell: shape.cell_at(delta.offset as usize),
            before: unpack(delta.before),
            after: unpack(delta.after),
        })
    }
}

impl Recording {
    #[doc(hidden)]
    pub fn new(scene: Scene) -> Recording {
        let board = Board::new(scene.rows, scene.cols, None);
        let sketch = Sketch {
            letters: scene.letters,
            board,
            is_board_step: false,
            changes: Vec::new(),
            marks: Vec::new(),
            totals: Vec::new(),
            total_names: Vec::new(),
        };
        Recording {
            scene,
            heads: Vec::new(),
            phases: Vec::new(),
            captions: String::new(),
            korean_captions: String::new(),
            sketch,
        }
    }

    /// Stands in for the run of a model that sets no scene.
    pub(crate) fn of_nothing() -> Recording {
        let mut scene = Scene::new(1, 1, "");
        (scene.blanks, scene.views) = (Blanks::Absent, Vec::new());
        let mut recording = Recording::new(scene);
        recording.add(0, Phase::START, &words::NOTHING_TO_DRAW.into());
        recording
    }

    /// The next frame, to be drawn and then [added](Recording::add).
    #[doc(hidden)]
    pub fn sketch(&mut self) -> &mut Sketch {
        &mut self.sketch
    }

    #[doc(hidden)]
    pub fn add(&mut self, round: i64, phase: &Phase, caption: &Text) {
        self.captions += caption.english();
        self.korean_captions += caption.get(Locale::Korean);
        let place = self.phases.iter().position(|known| known == phase).unwrap_or_else(|| {
            self.phases.push(*phase);
            self.phases.len() - 1
        });
        self.heads.push(Head {
            round,
            phase: place as u32,
            is_board_step: std::mem::take(&mut self.sketch.is_board_step),
            caption: self.captions.len() as u32,
            korean_caption: self.korean_captions.len() as u32,
            changes: self.sketch.changes.len() as u32,
            marks: self.sketch.marks.len() as u32,
            totals: self.sketch.totals.len() as u32,
        });
    }

    /// What stays the same through the run.
    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    /// The phases that occur, in the order that they first do.
    pub fn phases(&self) -> &[Phase] {
        &self.phases
    }

    /// The frames in order. The first is the start.
    pub fn frames(&self) -> impl ExactSizeIterator<Item = Frame<'_>> + DoubleEndedIterator + Clone {
        (0..self.heads.len()).map(|index| self.frame(index))
    }

    /// The frame at `index`. Panics if there is none.
    pub fn frame(&self, index: usize) -> Frame<'_> {
        let head = self.heads[index];
        let previous = index.checked_sub(1).map_or(Head::default(), |index| self.heads[index]);
        let part =
            |end: fn(Head) -> u32| -> Range<usize> { end(previous) as usize..end(head) as usize };
        let phase_info = &self.phases[head.phase as usize];
        Frame {
            round: head.round,
            phase: phase_info.name,
            phase_info,
            korean_caption: &self.korean_captions[part(|head| head.korean_caption)],
            total_names: &self.sketch.total_names,
            is_board_step: head.is_board_step,
            caption: &self.captions[part(|head| head.caption)],
            marks: &self.sketch.marks[part(|head| head.marks)],
            totals: &self.sketch.totals[part(|head| head.totals)],
            deltas: &self.sketch.changes[part(|head| head.changes)],
            shape: &self.sketch.board,
        }
    }

    /// A cursor on the first frame.
    pub fn cursor(&self) -> Cursor<'_> {
        let board = Board::new(self.scene.rows, self.scene.cols, None);
        let mut cursor = Cursor { recording: self, board, index: 0, applied: 0 };
        cursor.seek(0);
        cursor
    }
}

/// A place in a [`Recording`], with the whole board as it stands there.
#[derive(Clone)]
pub struct Cursor<'a> {
    recording: &'a Recording,
    board: Snapshot,
    index: usize,
    /// How many of the recording's changes `board` holds.
    applied: usize,
}

impl<'a> Cursor<'a> {
    /// Moves to the frame at `index`, or to the last one, at a cost of the changes in between.
    pub fn seek(&mut self, index: usize) {
        let Recording { heads, sketch, .. } = self.recording;
        self.index = index.min(heads.len() - 1);
        let target = heads[self.index].changes as usize;
        let values = self.board.values_mut();
        for delta in &sketch.changes[self.applied.min(target)..target] {
            values[delta.offset as usize] = unpack(delta.after);
        }
        for delta in sketch.changes[target..self.applied.max(target)].iter().rev() {
            values[delta.offset as usize] = unpack(delta.before);
        }
        self.applied = target;
    }

    /// The index of the frame that it is on.
    pub fn index(&self) -> usize {
        self.index
    }

    /// The frame that it is on.
    pub fn frame(&self) -> Frame<'a> {
        self.recording.frame(self.index)
    }

    /// The board in that frame.
    pub fn board(&self) -> &Snapshot {
        &self.board
    }
}
