//! A replay on a terminal, stepped with the keyboard.

mod draw;
mod hangul;
mod screen;
mod sheet;
mod viewer;

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use bilingual::phrase;
use crossterm::event::{self, Event, KeyEventKind};

use super::Replay;
use screen::Screen;
use viewer::Viewer;

/// Shows the replay, from step `opening`, until the user quits.
pub fn watch(replay: &Replay, opening: usize) -> Result<()> {
    let screen = Screen::take().context(phrase!(
        "cannot use this terminal; add `| more` to read the replay as plain text",
        "이 터미널은 쓸 수 없습니다. 명령 끝에 `| more`를 붙이면 텍스트로 볼 수 있습니다"
    ))?;
    let mut viewer = Viewer::new(replay, opening);
    // A resize is noticed only from the first poll on, so that comes before the first drawing.
    event::poll(Duration::ZERO)?;
    loop {
        let started = Instant::now();
        screen.show(&draw::screen(&mut viewer, screen.size()))?;
        let wait = |pause: Duration| pause.saturating_sub(started.elapsed()).max(MOMENT);
        if let Some(pause) = viewer.pause()
            && !event::poll(wait(pause))?
        {
            viewer.play_on();
        } else if let Event::Key(key) = event::read()?
            && key.kind != KeyEventKind::Release
            && viewer.press(key) == ControlFlow::Break(())
        {
            return Ok(());
        }
    }
}

/// A wait of zero would not look at the keyboard at all.
const MOMENT: Duration = Duration::from_millis(2);
