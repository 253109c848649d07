//! The rules word for word, with the known mistakes as switches.

use lab_kit::Halt;

use crate::picture;
use crate::state::{Action, Case, Game, Piece, RED};
use Mistake::*;

lab_kit::mistakes! {
    Cap999 "cap-999"
        wrong: "A game that ends on turn 1000 is reported as -1."
        right: "Turn 1000 counts, so 1000 is a possible answer."
    Cap1001 "cap-1001"
        wrong: "Turn 1001 is played too, and 1001 can be printed."
        right: "A game that has not ended when turn 1000 is over gives -1."
    CheckedAfterTurn "checked-after-turn"
        wrong: "Stacks are measured only when the whole turn is over."
        right: "The game ends as soon as four pieces meet, even if the next move would part them."
    StuckKeepsDirection "stuck-keeps-direction"
        wrong: "A piece that is blocked both ways keeps its direction."
        right: "It turns round and stays turned, which matters once it is carried elsewhere."
    StillMeansOver "still-means-over"
        wrong: "If nothing moves in turn 1, the answer is 1."
        right: "A game in which nothing moves never ends, so the answer is -1."
    OnlyBottomActs "only-bottom-acts"
        wrong: "Only the bottom piece of a stack acts, as in problem 17780."
        right: "Every piece acts, wherever it is in its stack."
    RedFlipsAll "red-flips-all"
        wrong: "A red cell reverses its whole stack, the pieces already there included."
        right: "Only the arriving group is reversed, and it goes on top."
    RedIgnoredAfterReversal "red-ignored-after-reversal"
        wrong: "After turning round, a piece treats a red cell as white."
        right: "A red cell reverses the group however the piece came to face it."
    ExactlyFour "exactly-four"
        wrong: "Only a stack of exactly 4 ends the game."
        right: "A stack can jump to 5 or 6, and that ends the game too."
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
        run.frame(0, "start", |frame| picture::start(frame, self));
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
                run.frame(turn, "move", |frame| picture::act(frame, self, &action, ends));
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
            return Action { piece, from, turned_round, group: 0, flipped: false };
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
        Action { piece, from, turned_round, group: group.len(), flipped }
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
