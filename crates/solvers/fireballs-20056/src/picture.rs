//! What a replay shows: the scene, and each phase's marks and caption.

use lab_kit::{count, Board, Scene, Sketch};

pub(crate) fn scene(water: &Board<i64>) -> Scene {
    let mut scene = Scene::new(water.rows(), water.cols(), "water");
    scene.round_word = "day";
    scene
}

pub(crate) fn start(frame: &mut Sketch, water: &Board<i64>) -> String {
    frame.board(water);
    "the rain has just stopped".into()
}

pub(crate) fn dry(frame: &mut Sketch, water: &Board<i64>) -> String {
    frame.board(water);
    let wet = water.values().iter().filter(|&&depth| depth > 0).count();
    count(wet, "puddle is left", "puddles are left")
}
