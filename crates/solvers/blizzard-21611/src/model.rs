//! The rules word for word, with the known mistakes as switches.

use std::ops::Range;

use lab_kit::{Halt, Phase};

use crate::state::{Case, Cast, Game, Track, EMPTY};
use crate::{phases, picture};
use Mistake::*;

lab_kit::mistakes! {
    ThreeIsEnough "three-is-enough"
        wrong: "Runs of three explode too."
               "연속한 구슬이 3개여도 폭발시킵니다."
        right: "A run explodes when it has four marbles or more."
               "같은 구슬이 4개 이상 연속할 때 폭발합니다."
    LastRunNeverExplodes "last-run-never-explodes"
        wrong: "The outermost run never explodes."
               "가장 바깥쪽 그룹은 폭발시키지 않습니다."
        right: "The run that is still open when the scan ends can be long too."
               "탐색이 끝날 때까지 세고 있던 마지막 그룹도 4개 이상일 수 있습니다."
    LastRunNotRewritten "last-run-not-rewritten"
        wrong: "The rewrite drops the outermost run."
               "구슬이 변화할 때 가장 바깥쪽 그룹을 빠뜨립니다."
        right: "The run that is still open when the scan ends becomes a pair too."
               "탐색이 끝날 때까지 세고 있던 마지막 그룹도 구슬 두 개로 바뀝니다."
    OverflowKept "overflow-kept"
        wrong: "Marbles beyond cell N² - 1 stay in the sequence."
               "N² - 1번 칸을 넘어간 구슬을 버리지 않고 남겨 둡니다."
        right: "Marbles that do not fit on the board are gone for good."
               "격자에 들어가지 못한 구슬은 완전히 사라집니다."
    CapacityOnePairShort "capacity-one-pair-short"
        wrong: "The rewrite keeps only N² - 3 marbles."
               "구슬이 변화할 때 N² - 3개까지만 남깁니다."
        right: "The rewrite fills the board up to cell N² - 1."
               "변화한 구슬은 N² - 1번 칸까지 채웁니다."
    OneRunAtATime "one-run-at-a-time"
        wrong: "Only the innermost long run explodes before the marbles slide."
               "4개 이상인 그룹 중 가장 안쪽 것만 폭발시키고 구슬을 당깁니다."
        right: "All long runs explode together, and only then do the marbles slide."
               "4개 이상인 그룹이 모두 동시에 폭발한 다음에 구슬이 이동합니다."
    NoChainReaction "no-chain-reaction"
        wrong: "Marbles explode and slide only once in a cast."
               "마법 한 번에 폭발과 이동을 한 번씩만 합니다."
        right: "Sliding can make new long runs, so repeat until there is none."
               "이동하면 4개 이상인 그룹이 새로 생길 수 있으므로, 없어질 때까지 반복합니다."
    StruckMarblesScore "struck-marbles-score"
        wrong: "Marbles that the blizzard strikes add to the score."
               "블리자드로 파괴된 구슬도 점수에 더합니다."
        right: "Only marbles that explode score."
               "폭발한 구슬만 점수가 됩니다."
    PairReversed "pair-reversed"
        wrong: "A run is rewritten as its value and then its length."
               "그룹을 구슬 번호, 개수의 순서로 바꿉니다."
        right: "The length comes first, then the value."
               "개수가 먼저이고 구슬 번호가 다음입니다."
}

type Run = lab_kit::Run<Mistake>;

pub(crate) fn play(case: &Case, run: &mut Run) -> Result<String, Halt> {
    Ok(play_casts(case, &case.casts, run)?.score.to_string())
}

/// The game as the first `count` casts leave it.
pub(crate) fn after(case: &Case, count: usize) -> Game {
    play_casts(case, &case.casts[..count], &mut Run::faithful())
        .expect("only a mistake halts a run")
}

fn play_casts(case: &Case, casts: &[Cast], run: &mut Run) -> Result<Game, Halt> {
    let mut game = Game { track: Track::new(case.side), marbles: case.marbles.clone(), score: 0 };
    run.scene(|| picture::scene(case, &game.track));
    run.phase(0, Phase::START, |frame| picture::start(frame, &game));
    run.state(|state| game.name(state));

    for (round, &cast) in (1..).zip(casts) {
        game.strike(round, cast, run);
        game.pack(round, run);
        while game.explode(round, run)? {
            game.pack(round, run);
            if run.makes(NoChainReaction) {
                break;
            }
        }
        game.rewrite(round, run);
    }
    Ok(game)
}

impl Game {
    fn strike(&mut self, round: i64, cast: Cast, run: &mut Run) {
        let mut destroyed = 0;
        for place in self.track.struck(cast) {
            let Some(marble) = self.marbles.get_mut(place) else { continue };
            if run.makes(StruckMarblesScore) {
                self.score += *marble;
            }
            *marble = EMPTY;
            destroyed += 1;
        }
        run.phase(round, phases::STRIKE, |frame| picture::strike(frame, self, cast, destroyed));
        run.state(|state| self.name(state));
    }

    fn pack(&mut self, round: i64, run: &mut Run) {
        // Packing, and the search for runs that follows it.
        run.work(2 * self.marbles.len());
        let before_a_gap = self.marbles.iter().take_while(|&&marble| marble != EMPTY).count();
        self.marbles.retain(|&marble| marble != EMPTY);
        let slid = self.marbles.len() - before_a_gap;
        run.phase(round, phases::PACK, |frame| picture::pack(frame, self, slid));
        run.state(|state| self.name(state));
    }

    /// Returns whether anything exploded.
    fn explode(&mut self, round: i64, run: &mut Run) -> Result<bool, Halt> {
        // An overflow that is kept grows exponentially.
        run.spend(self.marbles.len().saturating_sub(self.track.cells.len()))?;

        let mut runs = self.runs();
        if run.makes(LastRunNeverExplodes) {
            runs.pop();
        }
        let long = if run.makes(ThreeIsEnough) { 3 } else { 4 };
        runs.retain(|places| places.len() >= long);
        if run.makes(OneRunAtATime) {
            runs.truncate(1);
        }
        if runs.is_empty() {
            return Ok(false);
        }

        let values: Vec<i64> = runs.iter().map(|places| self.marbles[places.start]).collect();
        let mut gained = 0;
        for place in runs.iter().cloned().flatten() {
            // The length of a run that failed to explode. Programs score it, skip it or crash.
            if self.marbles[place] > 3 {
                return Err(Halt::Unknown);
            }
            gained += self.marbles[place];
            self.marbles[place] = EMPTY;
        }
        self.score += gained;
        run.phase(round, phases::EXPLODE, |frame| {
            picture::explode(frame, self, &runs, &values, gained)
        });
        run.state(|state| self.name(state));
        Ok(true)
    }

    fn rewrite(&mut self, round: i64, run: &mut Run) {
        let mut runs = self.runs();
        if run.makes(LastRunNotRewritten) {
            runs.pop();
        }
        let pair = |places: &Range<usize>| {
            let (length, value) = (places.len() as i64, self.marbles[places.start]);
            if run.makes(PairReversed) {
                [value, length]
            } else {
                [length, value]
            }
        };
        self.marbles = runs.iter().flat_map(pair).collect();
        if !run.makes(OverflowKept) {
            let unused = if run.makes(CapacityOnePairShort) { 2 } else { 0 };
            self.marbles.truncate(self.track.cells.len() - unused);
        }
        run.phase(round, phases::REWRITE, |frame| picture::rewrite(frame, self, runs.len()));
        run.state(|state| self.name(state));
    }

    /// The places of each run, from the inside out.
    fn runs(&self) -> Vec<Range<usize>> {
        let mut end = 0;
        let places = |equal: &[i64]| {
            end += equal.len();
            end - equal.len()..end
        };
        self.marbles.chunk_by(i64::eq).map(places).collect()
    }
}
