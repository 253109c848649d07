//! The rules word for word, with the known mistakes as switches.

use lab_kit::{Halt, Phase};

use crate::state::{Action, Case, Game, Piece, RED};
use crate::{phases, picture};
use Mistake::*;

lab_kit::mistakes! {
    Cap999 "cap-999"
        wrong: "A game that ends on turn 1000 is reported as -1."
               "1000번째 턴에 끝나는 게임에 -1을 출력합니다."
        right: "Turn 1000 counts, so 1000 is a possible answer."
               "1000번째 턴도 진행하므로 답이 1000일 수 있습니다."
    Cap1001 "cap-1001"
        wrong: "Turn 1001 is played too, and 1001 can be printed."
               "1001번째 턴까지 진행해서 1001을 출력할 수 있습니다."
        right: "A game that has not ended when turn 1000 is over gives -1."
               "1000번째 턴을 마쳐도 끝나지 않은 게임의 답은 -1입니다."
    CheckedAfterTurn "checked-after-turn"
        wrong: "Stacks are measured only when the whole turn is over."
               "턴이 다 끝난 뒤에만 쌓인 말의 수를 확인합니다."
        right: "The game ends as soon as four pieces meet, even if the next move would part them."
               "다음 이동으로 흩어지더라도, 말이 4개 쌓이는 순간 게임이 끝납니다."
    StuckKeepsDirection "stuck-keeps-direction"
        wrong: "A piece that is blocked both ways keeps its direction."
               "양쪽이 모두 막힌 말은 방향을 바꾸지 않습니다."
        right: "It turns round and stays turned, which matters once it is carried elsewhere."
               "방향을 반대로 바꾼 채로 있으며, 다른 말에 업혀 옮겨지면 그 방향이 영향을 줍니다."
    StillMeansOver "still-means-over"
        wrong: "If nothing moves in turn 1, the answer is 1."
               "1번째 턴에 아무 말도 움직이지 않으면 1을 출력합니다."
        right: "A game in which nothing moves never ends, so the answer is -1."
               "아무 말도 움직이지 않는 게임은 끝나지 않으므로 답은 -1입니다."
    OnlyBottomActs "only-bottom-acts"
        wrong: "Only the bottom piece of a stack acts, as in problem 17780."
               "17780번 문제처럼 맨 아래에 있는 말만 이동시킵니다."
        right: "Every piece acts, wherever it is in its stack."
               "몇 번째에 쌓여 있든 모든 말이 이동합니다."
    RedFlipsAll "red-flips-all"
        wrong: "A red cell reverses its whole stack, the pieces already there included."
               "빨간색 칸에서 원래 있던 말까지 전부 순서를 뒤집습니다."
        right: "Only the arriving group is reversed, and it goes on top."
               "이동해 온 말만 순서를 뒤집어 위에 올립니다."
    RedIgnoredAfterReversal "red-ignored-after-reversal"
        wrong: "After turning round, a piece treats a red cell as white."
               "방향을 반대로 바꾼 뒤에는 빨간색 칸을 흰색 칸처럼 처리합니다."
        right: "A red cell reverses the group however the piece came to face it."
               "방향을 바꿔서 들어가더라도 빨간색 칸에서는 순서를 뒤집습니다."
    ExactlyFour "exactly-four"
        wrong: "Only a stack of exactly 4 ends the game."
               "말이 정확히 4개 쌓였을 때만 게임을 끝냅니다."
        right: "A stack can jump to 5 or 6, and that ends the game too."
               "한 번에 5개나 6개가 될 수도 있고, 그때도 게임이 끝납니다."
}

type Run = lab_kit::Run<Mistake>;

pub(crate) fn play(case: &Case, run: &mut Run) -> Result<String, Halt> {
    let last_turn = if run.makes(Cap1001) { 1001 } else { 1000 };
    let answer = match Game::new(case).play(last_turn, run) {
        Some(1000) if run.makes(Cap999) => -1,
        Some(turn) => turn,
        None => -1,
    };
    Ok(answer.to_string())
}

impl Game<'_> {
    /// The turn on which the game ends, if that is no later than `last_turn`.
    pub fn play(&mut self, last_turn: i64, run: &mut Run) -> Option<i64> {
        run.scene(|| picture::scene(self.case));
        run.phase(0, Phase::START, |frame| picture::start(frame, self));
        run.state(|state| self.name(state));

        for turn in 1..=last_turn {
            let mut anything_moved = false;
            for piece in 0..self.pieces.len() {
                if run.makes(OnlyBottomActs) && self.level(piece) > 0 {
                    continue;
                }
                let action = self.act(piece, run);
                run.work(1 + action.group);
                let moved = action.group > 0;
                let ends =
                    moved && !run.makes(CheckedAfterTurn) && self.is_in_tall_stack(piece, run);
                run.phase(turn, phases::MOVE, |frame| picture::act(frame, self, &action, ends));
                run.state(|state| self.name(state));
                if ends {
                    return Some(turn);
                }
                anything_moved |= moved;
            }
            let mut pieces = 0..self.pieces.len();
            if run.makes(CheckedAfterTurn) && pieces.any(|piece| self.is_in_tall_stack(piece, run))
            {
                return Some(turn);
            }
            if run.makes(StillMeansOver) && turn == 1 && !anything_moved {
                return Some(turn);
            }
        }
        None
    }

    fn act(&mut self, piece: usize, run: &Run) -> Action {
        let Piece { cell: from, heading } = self.pieces[piece];
        let turned_round = self.case.blocks(from.step(heading));
        if turned_round {
            self.pieces[piece].heading = heading.back();
        }
        let target = from.step(self.pieces[piece].heading);
        if self.case.blocks(target) {
            self.stuck_riders += usize::from(self.level(piece) > 0);
            if run.makes(StuckKeepsDirection) {
                self.pieces[piece].heading = heading;
            }
            let turned_round = self.pieces[piece].heading != heading;
            return Action { piece, turned_round, group: 0, flipped: false };
        }

        let level = self.level(piece);
        let group = self.stacks[from].split_off(level);
        group.iter().for_each(|&carried| self.pieces[carried].cell = target);
        let stack = &mut self.stacks[target];
        let already_there = stack.len();
        stack.extend(&group);

        let overlooked = turned_round && run.makes(RedIgnoredAfterReversal);
        let flipped = self.case.colours[target] == RED && !overlooked;
        if flipped {
            stack[if run.makes(RedFlipsAll) { 0 } else { already_there }..].reverse();
        }
        Action { piece, turned_round, group: group.len(), flipped }
    }

    /// Whether the stack that holds `piece` ends the game.
    fn is_in_tall_stack(&self, piece: usize, run: &Run) -> bool {
        let height = self.stacks[self.pieces[piece].cell].len();
        if run.makes(ExactlyFour) {
            height == 4
        } else {
            height >= 4
        }
    }
}
