//! What a replay shows: the scene, and each phase's marks and caption.

use std::ops::Range;

use itertools::{chain, Itertools};
use lab_kit::{
    phrase, text, Board, Excuse, Look, Palette, Piece, Scene, Sketch, Snapshot, Text, View,
};

use crate::state::{Case, Cast, Game, Track, EMPTY};

static SHARK: Piece = Piece::named(phrase!("shark", "상어"), 'S', Look::Token)
    .with_icon("M3 18C5 10 10 5 18 3c-2 5-2 10 1 15zM1 20h22v2H1z")
    .excusing(Excuse::WhileHere);
static ICE: Piece = Piece::named(phrase!("blizzard", "블리자드"), '!', Look::Arrow);
static BURST: Piece =
    Piece::named(phrase!("just exploded", "방금 폭발한 구슬"), 'x', Look::Outline);

/// How many runs an explosion's caption lists.
const TERMS_SHOWN: usize = 4;

/// Programs often keep the marbles as a list: with or without the shark's cell in front, and with
/// or without the empty cells behind.
const LISTS: [View; 4] = [
    |board| unwound(board, false, false),
    |board| unwound(board, false, true),
    |board| unwound(board, true, false),
    |board| unwound(board, true, true),
];

pub(crate) fn scene(case: &Case, track: &Track) -> Scene {
    let mut scene = Scene::named(case.side, case.side, phrase!("marble", "구슬 번호"));
    scene.set_rounds(phrase!("cast", "마법"), |n| text!("cast {n}", "{n}번째 마법"));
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

pub(crate) fn start(frame: &mut Sketch, game: &Game) -> Text {
    draw(frame, game);
    let (marbles, cells) = (game.marbles.len(), game.track.cells.len());
    text!(
        "marbles fill {marbles} of the {cells} cells",
        "{cells}칸 중 {marbles}칸에 구슬이 있습니다"
    )
}

pub(crate) fn strike(frame: &mut Sketch, game: &Game, cast: Cast, destroyed: usize) -> Text {
    draw(frame, game);
    for place in game.track.struck(cast) {
        frame.mark(ICE.at(game.track.cells[place]).toward(cast.heading()));
    }
    text!(cast.s =>
        "the blizzard goes 1 cell {heading} and destroys {destroyed} of the marbles",
        "the blizzard goes {s} cells {heading} and destroys {destroyed} of the marbles",
        "블리자드가 {heading} 방향으로 {s}칸 날아가 구슬 {destroyed}개를 파괴합니다",
        heading = cast.heading().phrase(),
        s = cast.s
    )
}

pub(crate) fn pack(frame: &mut Sketch, game: &Game, slid: usize) -> Text {
    draw(frame, game);
    text!(slid =>
        "1 marble slides toward the shark",
        "{slid} marbles slide toward the shark",
        "구슬 {slid}개가 상어 쪽으로 이동합니다"
    )
}

pub(crate) fn explode(
    frame: &mut Sketch,
    game: &Game,
    runs: &[Range<usize>],
    values: &[i64],
    gained: i64,
) -> Text {
    draw(frame, game);
    let places = runs.iter().cloned().flatten();
    for &cell in places.clone().filter_map(|place| game.track.cells.get(place)) {
        frame.mark(BURST.at(cell));
    }
    let mut terms = runs.iter().zip(values).map(|(run, value)| format!("{} × {value}", run.len()));
    let sum = terms.by_ref().take(TERMS_SHOWN).join(" + ");
    let more = if terms.next().is_some() { " + …" } else { "" };
    text!(
        "{marbles} marbles explode, and each run scores its length × its value: {sum}{more} = {gained}",
        "구슬 {marbles}개가 폭발해 그룹마다 개수 × 번호만큼, 모두 {sum}{more} = {gained}점을 얻습니다",
        marbles = places.count()
    )
}

pub(crate) fn rewrite(frame: &mut Sketch, game: &Game, runs: usize) -> Text {
    draw(frame, game);
    let marbles = 2 * runs;
    match marbles - game.marbles.len() {
        0 => text!(runs =>
            "1 run becomes 2 marbles",
            "{runs} runs become {marbles} marbles",
            "그룹 {runs}개가 구슬 {marbles}개로 바뀝니다"
        ),
        lost => text!(
            "{runs} runs become {marbles} marbles, of which {lost} do not fit",
            "그룹 {runs}개가 구슬 {marbles}개로 바뀌고, 그중 {lost}개는 칸이 모자라 사라집니다"
        ),
    }
}

fn draw(frame: &mut Sketch, game: &Game) {
    let board = game.track.board(&game.marbles);
    frame.board(&board.map(|&marble| (marble != EMPTY).then_some(marble)));
    frame.total_named(phrase!("score", "점수"), game.score);
}
