//! Replays a tracer's lines, and keeps the least changes that tell the same story.

use std::collections::HashMap;
use std::mem;

use lab_engine::Execution;
use lab_engine::follow::{Change, Datum, Reach, Variable, Watched};

use super::heap::{Heap, Place, part_mut};
use super::wire::{Line, Note, Value, Write};

/// A short line can change many large variables, so the replay has limits of its own: on the values
/// that it reads, for time, and on those that it keeps, for memory.
const MOST_READ: usize = 20_000_000;
const MOST_KEPT: usize = 3_000_000;

/// `lines` is `None` if the program died before its tracer started, with no variable to record.
pub fn replay(
    lines: Option<impl Iterator<Item = Line>>,
    reach: Reach,
    execution: Execution,
) -> Watched {
    let mut replay = Replay::new(reach);
    let mut is_whole = true;
    let mut crash_line = None;
    for line in lines.into_iter().flatten() {
        match line {
            Line::Note(Note { crash: Some(line), .. }) => crash_line = Some(line),
            _ if !is_whole => {}
            line => is_whole = replay.take(line).is_some(),
        }
    }
    if is_whole {
        replay.end_look();
    }
    is_whole &= execution.ending.excess.is_none();
    let Replay { variables, changes, .. } = replay;
    Watched { execution, variables, changes, crash_line, is_whole }
}

struct Replay {
    reach: Reach,
    heap: Heap,
    variables: Vec<Variable>,
    /// The tracer's number for each variable, turned into an index.
    declared: Vec<usize>,
    /// What each variable holds, while it is alive.
    roots: Vec<Option<Value>>,
    /// What the changes so far say that it holds.
    shown: Vec<Option<Datum>>,
    functions: HashMap<String, Function>,
    /// The tracer's number for the look in progress, its line, and the places that it touched.
    look: u32,
    line: u32,
    touched: Vec<Place>,
    changes: Vec<Change>,
    values_kept: usize,
}

#[derive(Default)]
struct Function {
    locals: Vec<usize>,
    /// For each call in progress, the locals of the call that it hides.
    hidden: Vec<Vec<(usize, Value)>>,
}

impl Replay {
    fn new(reach: Reach) -> Replay {
        Replay {
            reach,
            heap: Heap::default(),
            variables: Vec::new(),
            declared: Vec::new(),
            roots: Vec::new(),
            shown: Vec::new(),
            functions: HashMap::new(),
            look: 0,
            line: 0,
            touched: Vec::new(),
            changes: Vec::new(),
            values_kept: 0,
        }
    }

    /// `None` if the trace is good only as far as this line.
    fn take(&mut self, line: Line) -> Option<()> {
        match line {
            Line::Write(write) => self.write(write)?,
            Line::Note(Note { name: Some(name), function, .. }) => {
                self.declare(Variable { name, function });
            }
            Line::Note(Note { enter: Some(function), .. }) => self.enter(function),
            Line::Note(Note { leave: Some(function), .. }) => self.leave(&function)?,
            Line::Note(Note { cut, .. }) => {
                self.end_look();
                (!cut).then_some(())?;
            }
            Line::Torn => return None,
        }
        (self.heap.values_read < MOST_READ && self.values_kept < MOST_KEPT).then_some(())
    }

    fn declare(&mut self, variable: Variable) {
        let known = self.variables.iter().position(|it| *it == variable);
        let index = known.unwrap_or(self.variables.len());
        self.declared.push(index);
        if known.is_none() {
            if let Some(function) = &variable.function {
                self.functions.entry(function.clone()).or_default().locals.push(index);
            }
            self.variables.push(variable);
            self.roots.push(None);
            self.shown.push(None);
        }
    }

    fn write(&mut self, Write { look, line, target, path, value }: Write) -> Option<()> {
        if look != self.look {
            self.end_look();
        }
        (self.look, self.line) = (look, line);
        let whole = if let Ok(number) = usize::try_from(target) {
            let variable = *self.declared.get(number)?;
            self.touched.push((variable, path.clone()));
            self.roots[variable].get_or_insert_default()
        } else {
            let (object, places) = self.heap.change(target);
            self.touched.extend(places);
            object
        };
        *path.into_iter().try_fold(whole, part_mut)? = value;
        Some(())
    }

    fn enter(&mut self, function: String) {
        self.end_look();
        let Function { locals, hidden } = self.functions.entry(function).or_default();
        let hide = |&local: &usize| Some((local, self.roots[local].take()?));
        hidden.push(locals.iter().filter_map(hide).collect());
    }

    fn leave(&mut self, function: &str) -> Option<()> {
        self.end_look();
        let Function { locals, hidden } = self.functions.get_mut(function)?;
        locals.iter().for_each(|&local| self.roots[local] = None);
        for (local, value) in hidden.pop()? {
            self.roots[local] = Some(value);
            self.touched.push((local, Vec::new()));
        }
        self.end_look();
        Some(())
    }

    /// Reads each touched place again, wholes before their parts, and keeps what differs.
    fn end_look(&mut self) {
        let look = self.changes.last().map_or(0, |change| change.look + 1);
        let mut touched = mem::take(&mut self.touched);
        touched.sort_unstable();
        touched.dedup_by(|part, whole| part.0 == whole.0 && part.1.starts_with(&whole.1));
        for place in touched.drain(..) {
            let root = self.roots[place.0].as_ref();
            let Some(new) = root.and_then(|root| self.heap.read(root, &place, self.reach)) else {
                continue;
            };
            let (variable, mut path) = place;
            let mut keep = |path: &[usize], value: &Datum| {
                self.values_kept += size(value);
                let (line, path, value) = (self.line, path.to_vec(), value.clone());
                self.changes.push(Change { look, line, variable, path, value });
            };
            match &mut self.shown[variable] {
                Some(shown) => {
                    if let Some(old) = path.iter().copied().try_fold(shown, shown_part) {
                        narrow(old, new, &mut path, &mut keep);
                    }
                }
                // A variable appears once it holds something that can be read.
                None if new == Datum::Nothing => {}
                unseen => keep(&path, unseen.insert(new)),
            }
        }
        self.touched = touched;
    }
}

fn shown_part(datum: &mut Datum, index: usize) -> Option<&mut Datum> {
    match datum {
        Datum::List(items) => items.get_mut(index),
        Datum::Record { fields } => fields.get_mut(index).map(|(_, value)| value),
        _ => None,
    }
}

/// Turns `old` into `new`, and calls `keep` for each of the least parts that differ.
fn narrow(
    old: &mut Datum,
    new: Datum,
    path: &mut Vec<usize>,
    keep: &mut impl FnMut(&[usize], &Datum),
) {
    let mut part = |index, old: &mut Datum, new| {
        if *old != new {
            path.push(index);
            narrow(old, new, path, keep);
            path.pop();
        }
    };
    match (old, new) {
        (Datum::List(old), Datum::List(new)) if old.len() == new.len() => {
            old.iter_mut().zip(new).enumerate().for_each(|(at, (old, new))| part(at, old, new));
        }
        (Datum::Record { fields: old }, Datum::Record { fields: new })
            if old.iter().map(|(name, _)| name).eq(new.iter().map(|(name, _)| name)) =>
        {
            let pairs = old.iter_mut().zip(new).enumerate();
            pairs.for_each(|(at, ((_, old), (_, new)))| part(at, old, new));
        }
        (old, new) if *old != new => {
            keep(path, &new);
            *old = new;
        }
        _ => {}
    }
}

fn size(datum: &Datum) -> usize {
    1 + match datum {
        Datum::List(items) => items.iter().map(size).sum(),
        Datum::Record { fields } => fields.iter().map(|(_, value)| 1 + size(value)).sum(),
        Datum::Map { entries } => entries.iter().map(|(key, value)| size(key) + size(value)).sum(),
        _ => 0,
    }
}
