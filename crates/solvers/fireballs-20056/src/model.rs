//! The rules word for word, with the known mistakes as switches.

use lab_kit::{Board, Cell, Halt, Heading, Phase};

use crate::state::{name, total_mass, Case, Collision, Fireball};
use crate::{phases, picture};
use Mistake::*;

lab_kit::mistakes! {
    ParityOfTheSum "parity-of-the-sum"
        wrong: "Pieces get directions 0, 2, 4, 6 when the sum of the directions is even."
               "방향의 합이 짝수이면 나누어진 파이어볼의 방향을 0, 2, 4, 6으로 정합니다."
        right: "They get 0, 2, 4, 6 when the directions are all even or all odd."
               "방향이 모두 짝수이거나 모두 홀수일 때 0, 2, 4, 6이 됩니다."
    PiecesScatterEarly "pieces-scatter-early"
        wrong: "Each piece is put one step along its direction."
               "나누어진 파이어볼을 각자의 방향으로 한 칸 옮겨 놓습니다."
        right: "All four pieces stay in the cell of the collision until the next turn."
               "나누어진 네 파이어볼은 다음 이동 전까지 합쳐진 칸에 그대로 있습니다."
    NoWrapping "no-wrapping"
        wrong: "A fireball that would leave the board stops at its edge."
               "격자를 벗어나려는 파이어볼이 가장자리에서 멈춥니다."
        right: "Row N touches row 1, and column N touches column 1."
               "N행은 1행과, N열은 1열과 이어져 있습니다."
    LoneFireballsSplit "lone-fireballs-split"
        wrong: "A fireball alone in its cell splits too."
               "칸에 혼자 있는 파이어볼도 나눕니다."
        right: "Only a cell with two or more fireballs has a collision."
               "파이어볼이 2개 이상인 칸에서만 합쳐지고 나누어집니다."
    SpeedStoredModuloN "speed-stored-modulo-n"
        wrong: "Speeds are reduced modulo N as they are read."
               "속력을 입력받을 때 N으로 나눈 나머지로 바꿔 저장합니다."
        right: "Reduce a speed only to move: a collision averages the true speeds."
               "나머지는 이동할 때만 쓰고, 합쳐질 때는 원래 속력으로 평균을 구합니다."
    MasslessPiecesSurvive "massless-pieces-survive"
        wrong: "Pieces of mass 0 fly on and collide."
               "질량이 0인 파이어볼도 계속 이동하고 합쳐집니다."
        right: "Pieces of mass 0 vanish at once."
               "질량이 0인 파이어볼은 바로 소멸합니다."
    OnlyAllEvenCounts "only-all-even-counts"
        wrong: "Directions that are all odd give pieces 1, 3, 5, 7."
               "방향이 모두 홀수이면 1, 3, 5, 7로 나눕니다."
        right: "All odd gives 0, 2, 4, 6, just as all even does."
               "모두 홀수일 때도 모두 짝수일 때처럼 0, 2, 4, 6이 됩니다."
    RoundingEachMass "rounding-each-mass"
        wrong: "Each mass is divided by 5 and rounded down before they are added."
               "질량을 하나씩 5로 나누어 내림한 뒤에 더합니다."
        right: "Add the masses first, then divide by 5."
               "질량을 먼저 모두 더한 뒤에 5로 나눕니다."
    SpeedHalved "speed-halved"
        wrong: "The total speed is divided by 2, however many fireballs met."
               "합쳐진 개수와 상관없이 속력의 합을 2로 나눕니다."
        right: "The total speed is divided by the number of fireballs that met."
               "속력의 합은 합쳐진 파이어볼의 개수로 나눕니다."
}

type Run = lab_kit::Run<Mistake>;

pub(crate) fn play(case: &Case, run: &mut Run) -> Result<String, Halt> {
    let board = Board::new(case.n, case.n, ());
    let mut fireballs = case.fireballs.clone();
    if run.makes(SpeedStoredModuloN) {
        fireballs.iter_mut().for_each(|fireball| fireball.speed %= case.n);
    }
    run.scene(|| picture::scene(case.n));
    run.phase(0, Phase::START, |frame| picture::start(frame, &board, &fireballs));
    run.state(|state| name(state, &fireballs));
    for turn in 1..=case.k {
        play_turn(&board, &mut fireballs, turn, run)?;
    }
    Ok(total_mass(&fireballs).to_string())
}

pub(crate) fn play_turn(
    board: &Board<()>,
    fireballs: &mut Vec<Fireball>,
    turn: i64,
    run: &mut Run,
) -> Result<(), Halt> {
    // Each fireball flies, is sorted, and may split.
    run.work(6 * fireballs.len());
    for fireball in fireballs.iter_mut() {
        fireball.cell = land(board, fireball.cell.go(fireball.heading, fireball.speed), run);
    }
    fireballs.sort_by_key(|fireball| fireball.cell);
    run.phase(turn, phases::FLY, |frame| picture::fly(frame, board, fireballs));
    run.state(|state| name(state, fireballs));

    let (mut after, mut collisions) = (Vec::with_capacity(fireballs.len()), Vec::new());
    for together in fireballs.chunk_by(|one, other| one.cell == other.cell) {
        if together.len() >= 2 || run.makes(LoneFireballsSplit) {
            let pieces = split(board, together, run)?;
            after.extend(&pieces);
            collisions.push(Collision { met: together.to_vec(), pieces });
        } else {
            after.push(together[0]);
        }
    }
    *fireballs = after;
    if !collisions.is_empty() {
        run.phase(turn, phases::SPLIT, |frame| {
            picture::split(frame, board, fireballs, &collisions)
        });
        run.state(|state| name(state, fireballs));
    }
    Ok(())
}

fn land(board: &Board<()>, cell: Cell, run: &Run) -> Cell {
    if run.makes(NoWrapping) {
        Cell::new(cell.row.clamp(1, board.rows()), cell.col.clamp(1, board.cols()))
    } else {
        board.wrap(cell)
    }
}

fn split(board: &Board<()>, met: &[Fireball], run: &mut Run) -> Result<Vec<Fireball>, Halt> {
    let mass = if run.makes(RoundingEachMass) {
        met.iter().map(|fireball| fireball.mass / 5).sum()
    } else {
        total_mass(met) / 5
    };
    if mass == 0 {
        if !run.makes(MasslessPiecesSurvive) {
            return Ok(Vec::new());
        }
        run.spend(4)?;
    }

    let total_speed: i64 = met.iter().map(|fireball| fireball.speed).sum();
    // Halving lets speeds grow until they overflow, in some programs and not in others.
    if total_speed > i32::MAX.into() {
        return Err(Halt::Unknown);
    }
    let speed = total_speed / if run.makes(SpeedHalved) { 2 } else { met.len() as i64 };

    let odd = met.iter().filter(|fireball| fireball.heading as i64 % 2 == 1).count();
    let alike = match () {
        () if run.makes(ParityOfTheSum) => odd % 2 == 0,
        () if run.makes(OnlyAllEvenCounts) => odd == 0,
        () => odd == 0 || odd == met.len(),
    };
    let piece = |d: usize| {
        let (cell, heading) = (met[0].cell, Heading::ALL[d]);
        let scatters = run.makes(PiecesScatterEarly);
        let cell = if scatters { land(board, cell.step(heading), run) } else { cell };
        Fireball { cell, mass, speed, heading }
    };
    Ok(if alike { [0, 2, 4, 6] } else { [1, 3, 5, 7] }.map(piece).to_vec())
}
