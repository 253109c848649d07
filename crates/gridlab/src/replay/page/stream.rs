//! The binary form in which a page holds its steps. `script/run.js` and `script/timeline.js` read it.
//!
//! Numbers are LEB128, zigzagged if signed. Most are differences, which are small and repeat, so
//! they deflate well.

use std::io::{self, Write};

use base64::engine::general_purpose::STANDARD;
use base64::write::EncoderWriter;
use flate2::Compression;
use flate2::write::DeflateEncoder;
use itertools::{Itertools, chain};
use lab_kit::{Cell, Locale, Phrase, Recording};

use crate::replay::Replay;

/// Stands for a blank. No recorded number is this low.
const BLANK: i32 = i32::MIN;

/// Writes an element that holds what `write` writes, deflated, in base64.
pub fn embed(
    id: &str,
    out: &mut dyn Write,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    write!(out, r#"<script type="application/octet-stream" id="{id}">"#)?;
    let mut packer = DeflateEncoder::new(EncoderWriter::new(out, &STANDARD), Compression::new(3));
    write(&mut packer)?;
    writeln!(packer.finish()?.finish()?, "</script>")
}

/// The names of all phases and totals. Frames refer to them by index.
pub fn names(replay: &Replay) -> Vec<Phrase> {
    let mut names = Vec::new();
    for frame in replay.runs.iter().flat_map(|run| run.recording.frames()) {
        for name in chain([frame.phase_info.label], frame.total_phrases().map(|it| it.0)) {
            if !names.contains(&name) {
                names.push(name);
            }
        }
    }
    names
}

/// A byte a step: whether the right run moves, whether the mistaken one does, whether they differ.
pub fn steps(replay: &Replay, out: &mut dyn Write) -> io::Result<()> {
    let flags = (replay.steps.iter())
        .map(|it| u8::from(it.moves[0]) | u8::from(it.moves[1]) << 1 | u8::from(it.differs) << 2);
    out.write_all(&flags.collect_vec())
}

/// The number of frames, then for each its round, its changes, and the rest with its length first.
pub fn frames(
    replay: &Replay,
    recording: &Recording,
    names: &[Phrase],
    out: &mut dyn Write,
) -> io::Result<()> {
    let name = |name| names.iter().position(|&it| it == name).expect("every name was collected");
    let (mut bytes, mut rest) = (Bytes::default(), Bytes::default());
    let mut round = 0;
    bytes.count(recording.frames().len());
    for frame in recording.frames() {
        bytes.signed(frame.round - std::mem::replace(&mut round, frame.round));
        bytes.count(frame.changes().len());
        let mut previous = 0;
        for change in frame.changes() {
            let offset = (change.cell.row - 1) * recording.scene().cols + change.cell.col - 1;
            bytes.signed(offset - std::mem::replace(&mut previous, offset));
            let [before, after] = [change.before, change.after].map(|it| it.unwrap_or(BLANK));
            bytes.signed(after.wrapping_sub(before).into());
        }

        rest.count(name(frame.phase_info.label));
        rest.text(frame.caption);
        // Where the Korean is empty, the page shows the English.
        let korean = frame.caption_in(Locale::Korean);
        rest.text(if korean == frame.caption { "" } else { korean });
        rest.count(frame.totals.len());
        for (total, value) in frame.total_phrases() {
            rest.count(name(total));
            // As text, because a JavaScript number has only 53 bits.
            rest.text(&value.to_string());
        }
        rest.count(frame.marks.len());
        let mut previous = Cell::new(0, 0);
        for mark in frame.marks {
            let facing = mark.facing.map_or(8, |facing| facing as usize);
            let kind = replay.piece_index(mark.piece) * 9 + facing;
            rest.count(kind * 2 + usize::from(mark.number.is_some()));
            rest.signed(mark.cell().row - previous.row);
            rest.signed(mark.cell().col - previous.col);
            if let Some(number) = mark.number {
                rest.signed(number.into());
            }
            previous = mark.cell();
        }

        bytes.count(rest.0.len());
        bytes.0.append(&mut rest.0);
        if bytes.0.len() >= 1 << 16 {
            out.write_all(&bytes.0)?;
            bytes.0.clear();
        }
    }
    out.write_all(&bytes.0)
}

#[derive(Default)]
struct Bytes(Vec<u8>);

impl Bytes {
    fn unsigned(&mut self, mut number: u64) {
        while number >= 0x80 {
            self.0.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.0.push(number as u8);
    }

    fn count(&mut self, count: usize) {
        self.unsigned(count as u64);
    }

    fn signed(&mut self, number: i64) {
        self.unsigned((number << 1 ^ number >> 63) as u64);
    }

    fn text(&mut self, text: &str) {
        self.count(text.len());
        self.0.extend(text.as_bytes());
    }
}
