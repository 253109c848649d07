//! What a replay shows: the scene, and each phase's marks and caption.

use itertools::Itertools;
use lab_kit::{count, Board, Look, Palette, Piece, Scene, Sketch};

use crate::state::{total_mass, Collision, Fireball};

static FIREBALL: Piece = Piece::new("fireball, with its speed", 'o', Look::Arrow);
static COLLISION: Piece = Piece::new("collision", '!', Look::Outline);

pub(crate) fn scene(side: i64) -> Scene {
    let mut scene = Scene::new(side, side, "mass");
    scene.palette = Palette::Heat;
    scene.round_word = "turn";
    // Programs keep lists of fireballs, not a board of numbers.
    scene.views.clear();
    scene
}

pub(crate) fn start(frame: &mut Sketch, board: &Board<()>, fireballs: &[Fireball]) -> String {
    draw(frame, board, fireballs);
    format!("{} on a board whose edges wrap", count(fireballs.len(), "fireball", "fireballs"))
}

/// `fireballs` is sorted by cell.
pub(crate) fn fly(frame: &mut Sketch, board: &Board<()>, fireballs: &[Fireball]) -> String {
    draw(frame, board, fireballs);
    let cells = fireballs.iter().map(|fireball| fireball.cell).dedup_with_count();
    let shared = cells.filter(|&(here, _)| here >= 2).collect_vec();
    shared.iter().for_each(|&(_, cell)| frame.mark(COLLISION.at(cell)));
    let flight = count(fireballs.len(), "fireball flies", "fireballs fly");
    match shared.iter().map(|&(here, _)| here).sum() {
        0 if fireballs.is_empty() => "there is no fireball to fly".into(),
        0usize => format!("{flight}, and none meet"),
        met => format!("{flight}, and {met} meet in {}", count(shared.len(), "cell", "cells")),
    }
}

pub(crate) fn split(
    frame: &mut Sketch,
    board: &Board<()>,
    fireballs: &[Fireball],
    collisions: &[Collision],
) -> String {
    draw(frame, board, fireballs);
    collisions.iter().for_each(|collision| frame.mark(COLLISION.at(collision.met[0].cell)));
    if let [collision] = collisions {
        return describe(collision);
    }
    let pieces: usize = collisions.iter().map(|collision| collision.pieces.len()).sum();
    let lost: i64 = collisions.iter().map(|it| total_mass(&it.met) - total_mass(&it.pieces)).sum();
    format!("{} collisions leave {pieces} pieces, and mass {lost} is lost", collisions.len())
}

fn describe(Collision { met, pieces }: &Collision) -> String {
    let heap = format!("mass {} on {}", total_mass(met), met[0].cell);
    let Some(&Fireball { mass, speed, .. }) = pieces.first() else {
        return format!("{heap} would give pieces of mass 0, so it vanishes");
    };
    let directions = pieces.iter().map(|piece| piece.heading as i64).join(", ");
    format!("{heap} splits into 4 pieces of mass {mass} and speed {speed}, heading {directions}")
}

fn draw(frame: &mut Sketch, board: &Board<()>, fireballs: &[Fireball]) {
    let mut masses = board.map(|()| None);
    for fireball in fireballs {
        *masses[fireball.cell].get_or_insert(0) += fireball.mass;
        frame.mark(FIREBALL.at(fireball.cell).toward(fireball.heading).numbered(fireball.speed));
    }
    frame.board(&masses);
    frame.total("fireballs", fireballs.len() as i64);
    frame.total("mass", total_mass(fireballs));
}
