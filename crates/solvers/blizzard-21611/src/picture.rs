//! What a replay shows: the scene, and each phase's marks and caption.

use std::ops::Range;

use itertools::{chain, Itertools};
use lab_kit::{count, Board, Excuse, Look, Palette, Piece, Scene, Sketch, Snapshot, View};

use crate::state::{Case, Cast, Game, Track, EMPTY};

static SHARK: Piece = Piece::new("shark", 'S', Look::Token)
    .with_icon("M3 18C5 10 10 5 18 3c-2 5-2 10 1 15zM1 20h22v2H1z")
    .excusing(Excuse::WhileHere);
static ICE: Piece = Piece::new("blizzard", '!', Look::Arrow);
static BURST: Piece = Piece::new("just exploded", 'x', Look::Outline);

/// Programs often keep the marbles as a list: with or without the shark's cell in front, and with
/// or without the empty cells behind.
const LISTS: [View; 4] = [
    |board| unwound(board, false, false),
    |board| unwound(board, false, true),
    |board| unwound(board, true, false),
    |board| unwound(board, true, true),
];

pub(crate) fn scene(case: &Case, track: &Track) -> Scene {
    let mut scene = Scene::new(case.side, case.side, "marble");
    scene.round_word = "cast";
    scene.palette = Palette::Distinct;
    scene.fixed = vec![SHARK.at(track.centre)];
    scene.paths = vec![chain([track.centre], track.cells.iter().copied()).collect()];
    scene.views.extend(LISTS);
    scene
}

fn unwound(board: &Snapshot, with_shark: bool, with_empty_end: bool) -> Option<Snapshot> {
    let track = Track::new(board.rows());
    let cells = chain(with_shark.then_some(track.centre), track.cells);
    let list = cells.map(|cell| board[cell]).collect_vec();
    let length =
        if with_empty_end { list.len() } else { list.iter().rposition(Option::is_some)? + 1 };
    Some(Board::from_fn(1, length as i64, |cell| list[cell.col as usize - 1]))
}

pub(crate) fn start(frame: &mut Sketch, game: &Game) -> String {
    draw(frame, game);
    format!(
        "{} on {} cells",
        count(game.marbles.len(), "marble", "marbles"),
        game.track.cells.len()
    )
}

pub(crate) fn strike(frame: &mut Sketch, game: &Game, cast: Cast, destroyed: usize) -> String {
    draw(frame, game);
    for place in game.track.struck(cast) {
        frame.mark(ICE.at(game.track.cells[place]).toward(cast.heading()));
    }
    let (reach, destroyed) =
        (count(cast.s, "cell", "cells"), count(destroyed, "marble", "marbles"));
    format!("the blizzard goes {reach} {} and destroys {destroyed}", cast.heading())
}

pub(crate) fn pack(frame: &mut Sketch, game: &Game, slid: usize) -> String {
    draw(frame, game);
    format!("{} toward the shark", count(slid, "marble slides", "marbles slide"))
}

pub(crate) fn explode(
    frame: &mut Sketch,
    game: &Game,
    runs: &[Range<usize>],
    gained: i64,
) -> String {
    draw(frame, game);
    let places = runs.iter().cloned().flatten();
    for &cell in places.clone().filter_map(|place| game.track.cells.get(place)) {
        frame.mark(BURST.at(cell));
    }
    let runs = count(runs.len(), "run", "runs");
    format!("{} marbles in {runs} explode and score {gained}", places.count())
}

pub(crate) fn rewrite(frame: &mut Sketch, game: &Game, runs: usize) -> String {
    draw(frame, game);
    let caption = format!("{} {} marbles", count(runs, "run becomes", "runs become"), 2 * runs);
    match 2 * runs - game.marbles.len() {
        0 => caption,
        lost => format!("{caption}, of which {lost} do not fit"),
    }
}

fn draw(frame: &mut Sketch, game: &Game) {
    let board = game.track.board(&game.marbles);
    frame.board(&board.map(|&marble| (marble != EMPTY).then_some(marble)));
    frame.total("score", game.score);
}
