//! What the terminal view shows, and what the keys do to it.

use std::ops::ControlFlow;
use std::time::Duration;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use lab_kit::{Cell, Heading};

use super::hangul;
use super::sheet::Sheet;
use crate::replay::area::Area;
use crate::replay::moment::Moment;
use crate::replay::panel::Widths;
use crate::replay::{Replay, answers};

/// In steps a second.
const SPEEDS: [u32; 7] = [1, 2, 5, 20, 100, 1000, 10_000];
const MOST_DRAWS_A_SECOND: u32 = 20;

pub struct Viewer<'a> {
    pub moment: Moment<'a>,
    /// The part of the board that was last shown.
    pub window: Area,
    /// They only grow, so that cells keep their places from step to step.
    pub widths: Widths,
    pub follows: bool,
    pub sheet: Option<Sheet>,
    /// How many lines of the sheet are scrolled away.
    pub scrolled: usize,
    /// The digits of a round to go to.
    pub typed: String,
    /// Why the last key did nothing.
    pub complaint: Option<String>,
    pub playing: bool,
    speed: usize,
}

impl<'a> Viewer<'a> {
    pub fn new(replay: &'a Replay, step: usize) -> Viewer<'a> {
        Viewer {
            moment: Moment::new(replay, step),
            window: Area::cell(Cell::new(1, 1)),
            widths: Widths::default(),
            follows: true,
            sheet: None,
            scrolled: 0,
            typed: String::new(),
            complaint: None,
            playing: false,
            speed: 1,
        }
    }

    pub fn speed(&self) -> u32 {
        SPEEDS[self.speed]
    }

    /// How long to wait before [`Viewer::play_on`], while playing.
    pub fn pause(&self) -> Option<Duration> {
        self.playing.then(|| Duration::from_secs(1) / self.speed().min(MOST_DRAWS_A_SECOND))
    }

    pub fn play_on(&mut self) {
        let stride = self.speed().div_ceil(MOST_DRAWS_A_SECOND);
        self.moment.seek(self.moment.step() + stride as usize);
        self.playing = self.moment.step() < self.moment.replay.last();
    }

    /// Breaks if the key quits. A Korean input method may send several keys as one syllable.
    pub fn press(&mut self, key: KeyEvent) -> ControlFlow<()> {
        let KeyCode::Char(typed) = key.code else { return self.obey(key) };
        let obey = |letter| self.obey(KeyEvent { code: KeyCode::Char(letter), ..key });
        hangul::keys(typed).chars().try_for_each(obey)
    }

    fn obey(&mut self, key: KeyEvent) -> ControlFlow<()> {
        use KeyCode::*;
        let (replay, step) = (self.moment.replay, self.moment.step());
        let shifted = key.modifiers.contains(KeyModifiers::SHIFT);
        let mut typed = std::mem::take(&mut self.typed);
        self.complaint = None;
        match key.code {
            Char('c' | 'd') if key.modifiers.contains(KeyModifiers::CONTROL) => {
                return ControlFlow::Break(());
            }
            _ if self.sheet.is_some() => self.turn_sheet(key.code),
            Esc if !typed.is_empty() => {}
            Char('q') | Esc => return ControlFlow::Break(()),
            Char('?') => (self.sheet, self.scrolled) = (Some(Sheet::Keys), 0),
            Char('a') => {
                // With two lines above it, for context.
                let above = answers::first_difference(replay).unwrap_or(0).saturating_sub(3);
                (self.sheet, self.scrolled) = (Some(Sheet::Answers), above);
            }
            Char(digit @ '0'..='9') => self.typed = format!("{:.9}", format!("{typed}{digit}")),
            Backspace => {
                typed.pop();
                self.typed = typed;
            }
            Enter if !typed.is_empty() => {
                match replay.start_of(typed.parse().expect("nine digits fit")) {
                    Ok(step) => self.go(step),
                    Err(error) => self.complaint = Some(error.to_string()),
                }
            }
            Left | Char('h') if shifted || key.code != Left => self.scroll(Heading::West),
            Down | Char('j') if shifted || key.code != Down => self.scroll(Heading::South),
            Up | Char('k') if shifted || key.code != Up => self.scroll(Heading::North),
            Right | Char('l') if shifted || key.code != Right => self.scroll(Heading::East),
            Char('f') => self.follows = true,
            Left => self.go(step.saturating_sub(1)),
            Right | Enter => self.go(step + 1),
            Up => self.go(self.end_of(replay.round(step) - 1)),
            Down => self.go(self.end_of(replay.round(replay.last().min(step + 1)))),
            Home => self.go(0),
            End => self.go(replay.last()),
            Char('d') => self.go(replay.first_difference().unwrap_or(step)),
            Char(' ') => {
                self.moment.seek(if step == replay.last() { 0 } else { step });
                self.playing = !self.playing;
            }
            Char('[') => self.speed = self.speed.saturating_sub(1),
            Char(']') => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            _ => {}
        }
        ControlFlow::Continue(())
    }

    /// Scrolls it, or on any other key puts it away. Drawing it stops the scroll at its end.
    fn turn_sheet(&mut self, key: KeyCode) {
        use KeyCode::*;
        let lines = match key {
            Up | Char('k') => -1,
            Down | Char('j') => 1,
            PageUp => -10,
            PageDown => 10,
            Home => isize::MIN,
            End => isize::MAX,
            _ => return self.sheet = None,
        };
        self.scrolled = self.scrolled.saturating_add_signed(lines);
    }

    fn go(&mut self, step: usize) {
        self.playing = false;
        self.moment.seek(step);
    }

    /// The last step of `round`, where programs print their boards.
    fn end_of(&self, round: i64) -> usize {
        let replay = self.moment.replay;
        replay.start_of(round + 1).map_or(replay.last(), |step| step.saturating_sub(1))
    }

    /// By a third of the window.
    fn scroll(&mut self, heading: Heading) {
        let Area { first, last } = self.window;
        let sideways = matches!(heading, Heading::West | Heading::East);
        let steps = 1 + if sideways { self.window.width() } else { self.window.height() } / 3;
        self.window = Area { first: first.go(heading, steps), last: last.go(heading, steps) };
        self.follows = false;
    }
}
