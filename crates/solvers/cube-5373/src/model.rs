//! The rules word for word, with the known mistakes as switches.

use itertools::Itertools;
use lab_kit::{Halt, Phase};

use crate::state::Face::{self, *};
use crate::state::{name, Case, Cube, Sticker, Strip, Turn};
use crate::{phases, picture};
use Mistake::*;

lab_kit::mistakes! {
    BackReversed "back-reversed"
        wrong: "The back face turns the wrong way, as if it were seen from the front."
               "뒷면을 앞에서 본 기준으로 돌려, 방향이 반대가 됩니다."
        right: "B+ is clockwise for someone who stands behind the cube."
               "B+는 큐브 뒤에서 뒷면을 마주 보았을 때의 시계 방향입니다."
    DownReversed "down-reversed"
        wrong: "The bottom face turns the wrong way, as if it were seen from above."
               "아랫면을 위에서 본 기준으로 돌려, 방향이 반대가 됩니다."
        right: "D+ is clockwise for someone who looks up at the cube from below."
               "D+는 큐브 아래에서 아랫면을 올려다보았을 때의 시계 방향입니다."
    FaceStays "face-stays"
        wrong: "Only the twelve stickers round a face move, and not those on it."
               "둘레의 12칸만 옮기고, 돌리는 면 자체는 그대로 둡니다."
        right: "The nine stickers of the face turn with its rim."
               "돌리는 면의 9칸도 둘레와 함께 돕니다."
    DownFaceStays "down-face-stays"
        wrong: "D+ and D- leave the stickers on the bottom face where they are."
               "D+와 D-에서 아랫면 자체는 돌리지 않습니다."
        right: "The bottom face turns too, and later turns can bring its stickers to the top."
               "아랫면도 함께 돌고, 그 칸들은 나중에 윗면으로 올라올 수 있습니다."
    MinusFaceClockwise "minus-face-clockwise"
        wrong: "The stickers on a face turn clockwise even for -."
               "방향이 -일 때도 돌리는 면 자체는 시계 방향으로 돌립니다."
        right: "For -, the face turns anticlockwise, as its rim does."
               "방향이 -이면 면도 둘레처럼 반시계 방향으로 돕니다."
    NoReset "no-reset"
        wrong: "The cube is set up once, and carries over from one test case to the next."
               "큐브를 한 번만 초기화해, 앞 테스트 케이스에서 돌린 상태가 이어집니다."
        right: "Every test case starts from a solved cube."
               "테스트 케이스마다 다 맞춰진 큐브에서 시작합니다."
    FrontRowFirst "front-row-first"
        wrong: "The top face is printed from its front row to its back row."
               "윗면을 앞면에 닿은 줄부터 출력합니다."
        right: "The first line is the row that touches the back face."
               "첫 줄은 뒷면에 닿은 줄입니다."
    MirroredRows "mirrored-rows"
        wrong: "Each row of the top face is printed from right to left."
               "윗면의 각 줄을 오른쪽에서 왼쪽으로 출력합니다."
        right: "Each row starts beside the left face."
               "각 줄은 왼쪽 면에 닿은 칸부터 출력합니다."
}

type Run = lab_kit::Run<Mistake>;

/// A round is a turn, counted through all the test cases.
pub(crate) fn play(case: &Case, run: &mut Run) -> Result<String, Halt> {
    let (mut cube, mut round, mut answer) = (Cube::solved(), 0, Vec::new());
    run.scene(picture::scene);
    run.phase(0, Phase::START, |frame| picture::start(frame, &cube));
    run.state(|state| name(state, &cube));

    for (test, turns) in (1..).zip(&case.tests) {
        if test > 1 {
            let is_fresh = !run.makes(NoReset);
            if is_fresh {
                cube = Cube::solved();
            }
            run.work(54);
            run.phase(round + 1, phases::RESET, |frame| {
                picture::reset(frame, &cube, test, is_fresh)
            });
            run.state(|state| name(state, &cube));
        }
        for (count, &turn) in (1..).zip(turns) {
            round += 1;
            run.work(20);
            let rim = twist(&mut cube, turn, run);
            run.phase(round, phases::TURN, |frame| {
                picture::turn(frame, &cube, (test, count), turn, rim)
            });
            run.state(|state| name(state, &cube));
        }
        let lines = top_face(&cube, run);
        run.phase(round, phases::PRINT, |frame| picture::print(frame, &cube, test, &lines));
        run.state(|state| name(state, &cube));
        answer.extend(lines);
    }
    Ok(answer.join("\n"))
}

/// Makes a turn, and returns the rim in the order that it went round.
fn twist(cube: &mut Cube, Turn { face, clockwise }: Turn, run: &Run) -> [Strip; 4] {
    let is_reversed =
        (face == Back && run.makes(BackReversed)) || (face == Down && run.makes(DownReversed));
    let clockwise = clockwise != is_reversed;

    let mut rim = rim(face);
    if !clockwise {
        rim.reverse();
        rim.iter_mut().for_each(|(_, places)| places.reverse());
    }
    for along in 0..3 {
        cycle(cube, rim.map(|(beside, places)| (beside, places[along])));
    }

    let face_stays = run.makes(FaceStays) || (face == Down && run.makes(DownFaceStays));
    if !face_stays {
        let (mut corners, mut edges) = ([1, 3, 9, 7], [2, 6, 8, 4]);
        if !clockwise && !run.makes(MinusFaceClockwise) {
            corners.reverse();
            edges.reverse();
        }
        cycle(cube, corners.map(|place| (face, place)));
        cycle(cube, edges.map(|place| (face, place)));
    }
    rim
}

/// The twelve stickers round `face`, in clockwise order for someone who looks at it.
fn rim(face: Face) -> [Strip; 4] {
    match face {
        Up => [(Front, [3, 2, 1]), (Left, [3, 2, 1]), (Back, [3, 2, 1]), (Right, [3, 2, 1])],
        Down => [(Front, [7, 8, 9]), (Right, [7, 8, 9]), (Back, [7, 8, 9]), (Left, [7, 8, 9])],
        Front => [(Up, [7, 8, 9]), (Right, [1, 4, 7]), (Down, [3, 2, 1]), (Left, [9, 6, 3])],
        Back => [(Up, [3, 2, 1]), (Left, [1, 4, 7]), (Down, [7, 8, 9]), (Right, [9, 6, 3])],
        Left => [(Up, [1, 4, 7]), (Front, [1, 4, 7]), (Down, [1, 4, 7]), (Back, [9, 6, 3])],
        Right => [(Up, [9, 6, 3]), (Back, [1, 4, 7]), (Down, [9, 6, 3]), (Front, [9, 6, 3])],
    }
}

/// Moves each of `stickers` to the place of the next, and the last to that of the first.
fn cycle(cube: &mut Cube, stickers: [Sticker; 4]) {
    let colours = stickers.map(|sticker| cube[sticker]);
    (0..4).for_each(|from| cube[stickers[(from + 1) % 4]] = colours[from]);
}

fn top_face(cube: &Cube, run: &Run) -> Vec<String> {
    let line = |row: &[char]| match run.makes(MirroredRows) {
        true => row.iter().rev().collect(),
        false => row.iter().collect(),
    };
    let mut lines = cube.face(Up).lines().map(line).collect_vec();
    if run.makes(FrontRowFirst) {
        lines.reverse();
    }
    lines
}
