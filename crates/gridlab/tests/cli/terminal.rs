//! `gridlab replay` in a pseudo-terminal, read through a terminal emulator.

use std::io::{Read, Write};
use std::process::Command;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rstest::rstest;

use crate::workbench::{GRIDLAB, checkout};

const DISCS: &str = "exec \"$0\" replay 17822 discs-17822/floored-mean.in";
const KOREAN: &str =
    "exec \"$0\" --locale ko replay 17822 discs-17822/floored-mean.in --mistake floored-mean";
const RIGHT: &str = "\x1b[C";
/// Only a view that hangs waits this long.
const PATIENCE: Duration = Duration::from_secs(20);

struct Terminal {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    emulator: vt100::Parser,
    child: Box<dyn Child + Send + Sync>,
}

impl Terminal {
    /// Runs a shell command in the fixtures' folder, with gridlab as `$0`.
    fn open(script: &str) -> Terminal {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new("sh");
        command.args(["-c", script, GRIDLAB]);
        command.cwd(checkout().join("fixtures"));
        command.env_clear();
        command.env("PATH", "/usr/bin:/bin");
        command.env("TERM", "xterm-256color");
        let child = pair.slave.spawn_command(command).unwrap();
        let (mut reader, (sender, output)) =
            (pair.master.try_clone_reader().unwrap(), mpsc::channel());
        thread::spawn(move || {
            let mut bytes = [0; 8192];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                let _ = sender.send(bytes[..count].to_vec());
            }
        });
        let (keyboard, emulator) = (pair.master.take_writer().unwrap(), vt100::Parser::default());
        let mut terminal = Terminal { master: pair.master, keyboard, output, emulator, child };
        terminal.shows(if script.contains("--locale ko") { "q 종료" } else { "q quit" });
        terminal
    }

    fn press(&mut self, keys: &str) -> &mut Terminal {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    #[track_caller]
    fn shows(&mut self, text: &str) -> &mut Terminal {
        self.waits_for(text, true)
    }

    #[track_caller]
    fn lacks(&mut self, text: &str) -> &mut Terminal {
        self.waits_for(text, false)
    }

    #[track_caller]
    fn waits_for(&mut self, text: &str, is_shown: bool) -> &mut Terminal {
        while self.emulator.screen().contents().contains(text) != is_shown {
            match self.output.recv_timeout(PATIENCE) {
                Ok(bytes) => self.emulator.process(&bytes),
                Err(_) => panic!("waiting on {text:?} in\n{}", self.emulator.screen().contents()),
            }
        }
        self
    }

    fn resize(&mut self, rows: u16, cols: u16) -> &mut Terminal {
        self.emulator.screen_mut().set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        self
    }

    /// The column at which `text` starts, in each row that has it.
    fn columns_of(&self, text: &str) -> Vec<u16> {
        let screen = self.emulator.screen();
        let (rows, cols) = (screen.size().0.get(), screen.size().1.get());
        let starts = |&(row, col): &(u16, u16)| {
            screen.cell(row, col).is_some_and(vt100::Cell::has_contents)
                && screen.contents_between(row, col, row, cols).starts_with(text)
        };
        itertools::iproduct!(0..rows, 0..cols).filter(starts).map(|(_, col)| col).collect()
    }

    fn is_raw(&self) -> bool {
        self.master.get_termios().unwrap().local_flags.bits() & libc::ICANON == 0
    }

    /// Waits for the end, checks that the terminal is as it was, and gives the exit status.
    fn ends_restored(&mut self) -> u32 {
        while let Ok(bytes) = self.output.recv_timeout(PATIENCE) {
            self.emulator.process(&bytes);
        }
        let screen = self.emulator.screen();
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !self.is_raw());
        self.child.wait().unwrap().exit_code()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        if let Ok(None) = self.child.try_wait() {
            let _ = self.child.kill();
        }
    }
}

#[test]
fn keys_step_jump_and_play() {
    let mut terminal = Terminal::open("exec \"$0\" replay 23289 heater-23289/on-paper.in");
    terminal.shows("start (0/").press(RIGHT).shows("round 1, blow").shows("0 H→ 5*");
    terminal.press("\x1b[B").shows("round 1, check").press("\x1b[D").shows("round 1, cool");
    terminal.press("2\r").shows("round 2, blow").press("\x1b[A").shows("round 1, check");
    terminal.press("999\r").shows("there is no round 999").press("\x1b[H").shows("start (0/");
    terminal.press("?").shows("slower or faster").press("x]] ").shows("the test passes");
}

#[test]
fn keys_work_when_the_input_came_through_a_pipe() {
    let script = "cat discs-17822/floored-mean.in | \"$0\" replay 17822 --mistake floored-mean";
    let mut terminal = Terminal::open(script);
    terminal.shows("command 1, mean (2/2)").shows("2≠").shows("mistaken run prints 4");
    terminal.press("\x1b[H").shows("start (0/2)").press("d").shows("(2/2)");
    assert_eq!(terminal.press("q").ends_restored(), 0);
}

#[test]
fn a_large_board_follows_the_action_and_scrolls() {
    let mut terminal = Terminal::open("exec \"$0\" replay 20057 tornado-20057/largest-deep.in");
    terminal.shows("@←").press("\x1b[F").shows("into (1, 1)").shows("rows 1-").shows("@←");
    terminal.press("jjj").shows("f follows the action").press("f").shows("rows 1-");
    terminal.resize(40, 100).shows("rows 1-28 of 499");
    assert_eq!(terminal.resize(2, 3).press(RIGHT).press("q").ends_restored(), 0);
}

#[test]
fn a_long_answer_is_counted_and_can_be_read_in_full() {
    let mut terminal =
        Terminal::open("exec \"$0\" replay 5373 cube-5373/no-reset.in --mistake no-reset");
    terminal.shows("The mistaken run prints 6 lines.").shows("a answer");
    terminal.press("a").shows("line  right  mistaken").shows("≠");

    let mut terminal = Terminal::open("exec \"$0\" replay 5373 cube-5373/largest.in");
    terminal.press("a").shows("\n20 ").press("\x1b[F").shows("\n300 ").shows("line  output");
    terminal.press("k").shows("\n280 ").press("q").shows("prints 300 lines");
}

#[test]
fn a_search_shows_its_best_choice() {
    let mut terminal = Terminal::open("exec \"$0\" replay 14502 walls-14502/on-paper.in");
    terminal.shows("A best choice: With new walls on").press("a").shows("[1]");
}

#[test]
fn the_view_speaks_korean() {
    let mut terminal = Terminal::open(KOREAN);
    terminal
        .shows("17822 원판 돌리기")
        .shows("1번째 명령, 평균 (2/2)")
        .shows("≠ 두 실행이 다른 칸");
    terminal.press("9").shows("이동할 곳: 9_번째 명령");
    terminal.press("\r").shows("9번째 명령까지 가지 않고 1번째 명령에서 끝납니다");
    terminal.press("?").shows("느리게 또는 빠르게").press("x").shows("q 종료");
}

#[rstest]
fn korean_keeps_to_its_columns(#[values(79, 61, 40, 31)] width: u16) {
    let mut terminal = Terminal::open(KOREAN);
    terminal.resize(40, width).press("\x1b[H").shows("시작 (0/2)").press("d").shows("(2/2)");
    assert_eq!(terminal.columns_of("실수한 실행의"), [width / 2]);
    assert_eq!(terminal.columns_of("평균: "), [0, width / 2]);
    assert_eq!(terminal.columns_of("2≠")[0] + width / 2, terminal.columns_of("1≠")[0]);
    let screen = terminal.emulator.screen();
    assert!((0..40).all(|row| !screen.row_wrapped(row)), "{}", screen.contents());
}

#[test]
fn a_line_too_wide_is_cut_between_syllables() {
    let mut terminal = Terminal::open(KOREAN);
    terminal.resize(24, 15).shows("17822 원판 돌…\n");
    assert_eq!(terminal.resize(3, 1).press("?").press("xq").ends_restored(), 0);
}

#[test]
fn keys_work_while_a_korean_input_method_is_on() {
    let mut terminal = Terminal::open(KOREAN);
    terminal.press("\x1b[H").shows("(0/2)").press("ㅇ").shows("(2/2)");
    terminal.press("ㅁ").shows("1 ≠").press("ㅌ").shows("(2/2)");

    let mut terminal = Terminal::open("exec \"$0\" replay 20057 tornado-20057/largest-deep.in");
    terminal.press("\x1b[F").shows("rows 1-");
    for (away, back) in [("ㅓㅓ", "ㅏㅏ"), ("러", "ㄹ")] {
        terminal.press(away).shows("f follows the action").lacks("rows 1-");
        terminal.press(back).shows("rows 1-");
    }
    terminal.press("ㅣ").lacks("columns 1-").press("ㅗ").shows("columns 1-");
}

#[rstest]
#[case::coloured("", true)]
#[case::no_color("export NO_COLOR=1;", false)]
fn colour_is_optional(#[case] setting: &str, #[case] coloured: bool) {
    let terminal = Terminal::open(&format!("{setting}{DISCS}"));
    let screen = terminal.emulator.screen();
    let mut cells =
        itertools::iproduct!(0..24, 0..80).filter_map(|(row, col)| screen.cell(row, col));
    assert_eq!(cells.any(|cell| cell.bgcolor() != vt100::Color::Default), coloured);
}

#[rstest]
#[case::q("q")]
#[case::capital("Q")]
#[case::jamo("ㅂ")]
#[case::doubled_jamo("ㅃ")]
#[case::within_a_syllable("압")]
#[case::escape("\x1b")]
#[case::control_c("\x03")]
fn quitting_restores_the_terminal(#[case] key: &str) {
    let mut terminal = Terminal::open(DISCS);
    assert!(terminal.is_raw() && terminal.emulator.screen().alternate_screen());
    assert_eq!(terminal.press(key).ends_restored(), 0);
}

#[rstest]
fn a_signal_restores_the_terminal(#[values("TERM", "INT", "HUP")] signal: &str) {
    let mut terminal = Terminal::open(DISCS);
    let kill = format!("kill -{signal} {}", terminal.child.process_id().unwrap());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    assert_eq!(terminal.ends_restored(), 130);
}
