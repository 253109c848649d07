//! The terminal, borrowed, and given back on quitting, an error, a panic or a signal.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::{panic, process};

use anstream::{AutoStream, ColorChoice};
use anyhow::Result;
use crossterm::terminal::{self, Clear, ClearType};
use crossterm::{cursor, execute, queue};

use crate::replay::line::Line;

static TAKEN: AtomicBool = AtomicBool::new(false);

pub struct Screen {
    styled: bool,
}

impl Screen {
    pub fn take() -> Result<Screen> {
        ctrlc::set_handler(|| {
            // Held to the end, so that nothing is drawn after the terminal is given back.
            let _out = io::stdout().lock();
            give_back();
            process::exit(130);
        })?;
        // A hook, since a message printed before the screen is dropped would vanish with it.
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            give_back();
            report(info);
        }));

        let mut out = io::stdout().lock();
        terminal::enable_raw_mode()?;
        TAKEN.store(true, Ordering::SeqCst);
        let screen = Screen { styled: AutoStream::choice(&io::stdout()) != ColorChoice::Never };
        execute!(out, terminal::EnterAlternateScreen, terminal::DisableLineWrap, cursor::Hide)?;
        Ok(screen)
    }

    /// Columns and lines. Some terminals report none.
    pub fn size(&self) -> (usize, usize) {
        let size = terminal::size().ok().filter(|&(width, height)| width > 0 && height > 0);
        size.map_or((80, 24), |(width, height)| (width.into(), height.into()))
    }

    /// Replaces what is shown, in one write so that it does not flicker.
    pub fn show(&self, lines: &[Line]) -> io::Result<()> {
        let mut bytes = Vec::new();
        for (row, line) in (0..).zip(lines) {
            queue!(bytes, cursor::MoveTo(0, row), Clear(ClearType::UntilNewLine))?;
            if self.styled {
                write!(bytes, "{line}")?;
            } else {
                write!(bytes, "{}", line.text())?;
            }
        }
        let mut out = io::stdout().lock();
        out.write_all(&bytes).and_then(|()| out.flush())
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        give_back();
    }
}

/// Errors are ignored: they mean that the terminal is gone.
fn give_back() {
    let mut out = io::stdout().lock();
    if TAKEN.swap(false, Ordering::SeqCst) {
        let _ =
            execute!(out, cursor::Show, terminal::EnableLineWrap, terminal::LeaveAlternateScreen);
        let _ = terminal::disable_raw_mode();
    }
}
