//! What a replay shows: the scene, and each phase's marks and caption.

use itertools::Itertools;
use lab_kit::{phrase, text, Board, Look, Palette, Piece, Scene, Sketch, Text};

use crate::state::{total_mass, Collision, Fireball};

static FIREBALL: Piece =
    Piece::named(phrase!("fireball, with its speed", "파이어볼과 속력"), 'o', Look::Arrow);
static COLLISION: Piece =
    Piece::named(phrase!("collision", "파이어볼이 모인 칸"), '!', Look::Outline);

pub(crate) fn scene(side: i64) -> Scene {
    let mut scene = Scene::named(side, side, phrase!("mass", "질량"));
    scene.palette = Palette::Heat;
    scene.set_rounds(phrase!("turn", "명령"), |n| text!("turn {n}", "{n}번째 명령"));
    // Programs keep lists of fireballs, not a board of numbers.
    scene.views.clear();
    scene
}

pub(crate) fn start(frame: &mut Sketch, board: &Board<()>, fireballs: &[Fireball]) -> Text {
    draw(frame, board, fireballs);
    let count = fireballs.len();
    text!(count =>
        "1 fireball is on a board whose edges wrap",
        "{count} fireballs are on a board whose edges wrap",
        "가장자리가 이어진 격자에 파이어볼이 {count}개 있습니다"
    )
}

/// `fireballs` is sorted by cell.
pub(crate) fn fly(frame: &mut Sketch, board: &Board<()>, fireballs: &[Fireball]) -> Text {
    draw(frame, board, fireballs);
    let cells = fireballs.iter().map(|fireball| fireball.cell).dedup_with_count();
    let shared = cells.filter(|&(here, _)| here >= 2).collect_vec();
    shared.iter().for_each(|&(_, cell)| frame.mark(COLLISION.at(cell)));
    let (count, cells) = (fireballs.len(), shared.len());
    match shared.iter().map(|&(here, _)| here).sum() {
        0 if count == 0 => text!("there is no fireball to fly", "이동할 파이어볼이 없습니다"),
        0usize => text!(count =>
            "1 fireball flies, and meets no other",
            "{count} fireballs fly, and none meet",
            "파이어볼 {count}개가 이동하고, 한 칸에 모인 것은 없습니다"
        ),
        met => text!(cells =>
            "{count} fireballs fly, and {met} meet in 1 cell",
            "{count} fireballs fly, and {met} meet in {cells} cells",
            "파이어볼 {count}개가 이동하고, 그중 {met}개가 {cells}곳에 모입니다"
        ),
    }
}

pub(crate) fn split(
    frame: &mut Sketch,
    board: &Board<()>,
    fireballs: &[Fireball],
    collisions: &[Collision],
) -> Text {
    draw(frame, board, fireballs);
    collisions.iter().for_each(|collision| frame.mark(COLLISION.at(collision.met[0].cell)));
    if let [collision] = collisions {
        return describe(collision);
    }
    text!(
        "there are {count} collisions, and this is the first: {first}",
        "{count}곳에서 합쳐지며, 첫 번째는 이렇습니다: {first}",
        count = collisions.len(),
        first = describe(&collisions[0])
    )
}

fn describe(Collision { met, pieces }: &Collision) -> Text {
    let (cell, count, masses) = (met[0].cell, met.len(), total_mass(met));
    let Some(&Fireball { mass, speed, .. }) = pieces.first() else {
        return text!(
            "on {cell}, mass {masses} would give pieces of mass 0, so it vanishes",
            "{cell} 칸에서는 질량의 합이 {masses}뿐이어서, 나누면 0이 되므로 소멸합니다"
        );
    };
    let named = |piece: &Fireball| format!("{} ({})", piece.heading.phrase(), piece.heading as i64);
    text!(count =>
        "on {cell}, 1 fireball of mass {masses} and speed {speeds} gives 4 pieces of mass {mass} and speed {speed}, heading {headings}",
        "on {cell}, {count} fireballs (total mass {masses}, total speed {speeds}, {odd} with an odd d) give 4 pieces of mass {mass} and speed {speed}, heading {headings}",
        "{cell} 칸에서는 {count}개(질량 합 {masses}, 속력 합 {speeds}, 홀수 방향 {odd}개)가 질량 {mass}, 속력 {speed}인 4개로 나누어지고, 방향은 {headings}입니다",
        speeds = met.iter().map(|fireball| fireball.speed).sum::<i64>(),
        odd = met.iter().filter(|fireball| fireball.heading as i64 % 2 == 1).count(),
        headings = Text::build(&|_| pieces.iter().map(named).join(", "))
    )
}

fn draw(frame: &mut Sketch, board: &Board<()>, fireballs: &[Fireball]) {
    let mut masses = board.map(|()| None);
    for fireball in fireballs {
        *masses[fireball.cell].get_or_insert(0) += fireball.mass;
        frame.mark(FIREBALL.at(fireball.cell).toward(fireball.heading).numbered(fireball.speed));
    }
    frame.board(&masses);
    frame.total_named(phrase!("fireballs", "파이어볼 수"), fireballs.len() as i64);
    frame.total_named(phrase!("mass", "질량"), total_mass(fireballs));
}
