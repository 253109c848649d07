//! The rules word for word, with the known mistakes as switches.

use std::ops::Range;

use lab_kit::Halt;

use crate::picture;
use crate::state::{Case, Cast, Game, Track, EMPTY};
use Mistake::*;

lab_kit::mistakes! {
    ThreeIsEnough "three-is-enough"
        wrong: "Runs of three explode too."
        right: "A run explodes when it has four marbles or more."
    LastRunNeverExplodes "last-run-never-explodes"
        wrong: "The outermost run never explodes."
        right: "The run that is still open when the scan ends can be long too."
    LastRunNotRewritten "last-run-not-rewritten"
        wrong: "The rewrite drops the outermost run."
        right: "The run that is still open when the scan ends becomes a pair too."
    OverflowKept "overflow-kept"
        wrong: "Marbles beyond cell N² - 1 stay in the sequence."
        right: "Marbles that do not fit on the board are gone for good."
    CapacityOnePairShort "capacity-one-pair-short"
        wrong: "The rewrite keeps only N² - 3 marbles."
        right: "The rewrite fills the board up to cell N² - 1."
    OneRunAtATime "one-run-at-a-time"
        wrong: "Only the innermost long run explodes before the marbles slide."
        right: "All long runs explode together, and only then do the marbles slide."
    NoChainReaction "no-chain-reaction"
        wrong: "Marbles explode and slide only once in a cast."
        right: "Sliding can make new long runs, so repeat until there is none."
    StruckMarblesScore "struck-marbles-score"
        wrong: "Marbles that the blizzard strikes add to the score."
        right: "Only marbles that explode score."
    PairReversed "pair-reversed"
        wrong: "A run is rewritten as its value and then its length."
        right: "The length comes first, then the value."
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
    run.frame(0, "start", |frame| picture::start(frame, &game));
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
        run.frame(round, "strike", |frame| picture::strike(frame, self, cast, destroyed));
        run.state(|state| self.name(state));
    }

    fn pack(&mut self, round: i64, run: &mut Run) {
        // Packing, and the search for runs that follows it.
        run.work(2 * self.marbles.len());
        let before_a_gap = self.marbles.iter().take_while(|&&marble| marble != EMPTY).count();
        self.marbles.retain(|&marble| marble != EMPTY);
        let slid = self.marbles.len() - before_a_gap;
        run.frame(round, "pack", |frame| picture::pack(frame, self, slid));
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
        run.frame(round, "explode", |frame| picture::explode(frame, self, &runs, gained));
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
        run.frame(round, "rewrite", |frame| picture::rewrite(frame, self, runs.len()));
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
