//! The rules word for word, with the known mistakes as switches.

use lab_kit::{Cell, Halt, Heading, Phase};

use crate::state::{name, Case, Game, Turn};
use crate::{phases, picture};
use Mistake::*;

lab_kit::mistakes! {
    StartUnmarked "start-unmarked"
        wrong: "Cell (1, 1) is not marked as part of the snake at the start."
               "처음에 (1, 1) 칸을 뱀의 몸으로 표시하지 않습니다."
        right: "The snake lies on (1, 1) until its tail first moves, and can run into itself there."
               "꼬리가 처음 움직이기 전까지는 (1, 1) 칸도 몸이므로, 그 칸에 들어가면 부딪힙니다."
    ApplesStay "apples-stay"
        wrong: "An apple stays after it is eaten, so the snake grows each time it passes."
               "먹은 사과를 지우지 않아, 그 칸을 지날 때마다 뱀이 길어집니다."
        right: "An apple is gone once it is eaten."
               "한 번 먹은 사과는 없어집니다."
    TailMovesFirst "tail-moves-first"
        wrong: "The tail moves away before the head is checked, so the head may enter its cell."
               "충돌을 확인하기 전에 꼬리를 먼저 옮겨, 머리가 꼬리가 있던 칸에 들어갈 수 있습니다."
        right: "The head moves first, so meeting the tail ends the game."
               "머리가 먼저 움직이므로, 꼬리에 닿아도 게임이 끝납니다."
    TurnBeforeMove "turn-before-move"
        wrong: "The snake turns before the move of second X."
               "X초의 이동을 하기 전에 방향을 바꿉니다."
        right: "It turns when second X is over, and first goes the new way in second X + 1."
               "방향은 X초가 끝난 뒤에 바꾸고, 새 방향으로는 X + 1초부터 움직입니다."
    RelativeTimes "relative-times"
        wrong: "X is taken as the time since the turn before."
               "X를 직전 방향 전환 뒤로 흐른 시간으로 봅니다."
        right: "Every X counts from the start of the game."
               "X는 모두 게임을 시작한 때부터 센 시간입니다."
    StopsAfterTurns "stops-after-turns"
        wrong: "The game ends with the last turn."
               "마지막 방향 전환과 함께 게임을 끝냅니다."
        right: "After the last turn the snake goes straight on until it crashes."
               "마지막 방향 전환 뒤에도 뱀은 부딪힐 때까지 곧게 나아갑니다."
    DIsDown "d-is-down"
        wrong: "D makes the snake head down."
               "D를 아래쪽을 보라는 뜻으로 읽습니다."
        right: "D is a quarter turn to the snake's own right."
               "D는 뱀이 보는 방향에서 오른쪽으로 90도 돌라는 뜻입니다."
    ApplesTransposed "apples-transposed"
        wrong: "An apple's first number is taken as its column."
               "사과 위치의 첫 번째 수를 열로 읽습니다."
        right: "The row comes first, and then the column."
               "첫 번째 수가 행이고 두 번째 수가 열입니다."
    CrashNotCounted "crash-not-counted"
        wrong: "The second in which the snake crashes is not counted."
               "뱀이 부딪히는 마지막 1초를 세지 않습니다."
        right: "The answer is the second of the crash itself."
               "부딪히는 바로 그 초가 답입니다."
}

type Run = lab_kit::Run<Mistake>;

/// Every run ends: after its last turn the snake goes straight to a wall.
pub(crate) fn play(case: &Case, run: &mut Run) -> Result<String, Halt> {
    let placed = |&Cell { row, col }: &Cell| match run.makes(ApplesTransposed) {
        true => Cell::new(col, row),
        false => Cell::new(row, col),
    };
    let mut game = Game::new(case.side, case.apples.iter().map(placed));
    let mut turns = timetable(&case.turns, run).into_iter().peekable();
    run.work((case.side * case.side) as usize);
    run.scene(|| picture::scene(case.side));
    run.phase(0, Phase::START, |frame| picture::start(frame, &game));
    run.state(|state| name(state, &game));

    loop {
        game.second += 1;
        run.work(game.snake.len());
        let mut due = turns.next_if(|turn| turn.second == game.second);
        if let Some(early) = due.filter(|_| run.makes(TurnBeforeMove)) {
            turn(&mut game, early.letter, run);
            due = None;
        }

        let target = game.head().step(game.heading);
        if is_fatal(&game, target, run) {
            run.phase(game.second, phases::CRASH, |frame| picture::crash(frame, &game, target));
            run.state(|state| name(state, &game));
            return Ok((game.second - i64::from(run.makes(CrashNotCounted))).to_string());
        }
        advance(&mut game, target, run);

        if let Some(due) = due {
            turn(&mut game, due.letter, run);
        }
        if turns.peek().is_none() && run.makes(StopsAfterTurns) {
            return Ok(game.second.to_string());
        }
    }
}

/// The turns, each with the second of the game in which it is made.
fn timetable(turns: &[Turn], run: &Run) -> Vec<Turn> {
    let timed = turns.iter().scan(0, |latest, &turn| {
        *latest = turn.second + if run.makes(RelativeTimes) { *latest } else { 0 };
        Some(Turn { second: *latest, ..turn })
    });
    timed.collect()
}

fn is_fatal(game: &Game, target: Cell, run: &Run) -> bool {
    // A snake that has grown in every second so far has never moved its tail.
    let tail_never_moved = game.snake.len() as i64 == game.second;
    let overlooks_tail = (run.makes(StartUnmarked) && tail_never_moved)
        || (run.makes(TailMovesFirst) && !game.apples.contains(&target));
    let is_overlooked = overlooks_tail && target == game.tail();
    game.is_wall(target) || (game.snake.contains(&target) && !is_overlooked)
}

fn advance(game: &mut Game, target: Cell, run: &mut Run) {
    game.snake.push_back(target);
    let left = if game.apples.contains(&target) { None } else { game.snake.pop_front() };
    if !run.makes(ApplesStay) {
        game.apples.remove(&target);
    }
    run.phase(game.second, phases::MOVE, |frame| picture::advance(frame, game, left));
    run.state(|state| name(state, game));
}

fn turn(game: &mut Game, letter: char, run: &mut Run) {
    let before = game.heading;
    game.heading = match letter {
        'L' => before.left(),
        _ if run.makes(DIsDown) => Heading::South,
        _ => before.right(),
    };
    run.phase(game.second, phases::TURN, |frame| picture::turn(frame, game, letter, before));
    run.state(|state| name(state, game));
}
