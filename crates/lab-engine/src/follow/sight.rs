//! Which of the rules' states a facet's variables show, round by round.

use itertools::Itertools;

use super::bind::{Facet, Print};
use super::clock::Clock;
use super::game::Game;
use super::lens::Track;

/// A state says this much at least, if seeing it proves that the program is still right.
const CONVINCING_BITS: f32 = 8.0;

/// What one facet shows of one game.
pub struct Sight {
    /// For each reading and moment, the stay that shows it.
    pub stays: Vec<Vec<Option<usize>>>,
    /// In the order of the game.
    pub tests: Vec<Test>,
}

/// Something that a right program may or may not do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Check {
    pub kind: Kind,
    /// The phase that made the state.
    pub phase: &'static str,
    /// Programs often play the last round only in part.
    pub is_last_round: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// It shows a state that the same round goes on to change.
    Midway,
    /// It shows the state that the round leaves.
    Final,
    /// It still holds that when the next round begins.
    Held,
}

/// One check at one moment.
#[derive(Clone, Copy, Debug)]
pub struct Test {
    pub check: Check,
    pub moment: usize,
    pub round: usize,
    pub is_met: bool,
    /// Whether it is of a state that this round made.
    pub is_new: bool,
    /// Whether the program is seen to be right again soon after.
    pub is_made_good: bool,
}

/// Puts first the reading that keeps the state from round to round, and looks at every game.
pub fn sights(facet: &mut Facet, games: &[Game], clocks: &[Clock]) -> Vec<Sight> {
    let rounds = || {
        let games = games.iter().enumerate();
        games.flat_map(|(index, game)| (1..=game.last_round()).map(move |round| (index, round)))
    };
    let holds = |facet: &Facet, reading: usize, (index, round): (usize, usize)| {
        let (track, prints) = (&facet.readings[reading].tracks[index], &facet.prints[index]);
        let end = clocks[index].span(round).map_or(u32::MAX, |(_, end)| end);
        track.digest_before(end) == prints[games[index].end_of(round)].digest
    };
    let all = 0..facet.readings.len();
    let kept = all.clone().map(|reading| rounds().filter(|&it| holds(facet, reading, it)).count());
    let (keeper, most) = kept.enumerate().rev().max_by_key(|&(_, kept)| kept).expect("a reading");
    let by_any =
        rounds().filter(|&it| all.clone().any(|reading| holds(facet, reading, it))).count();
    facet.readings[..=keeper].rotate_right(1);
    if facet.subject.is_scalar() {
        // Some variable or other holds any small number.
        facet.readings.truncate(1);
    }
    // Two buffers may take turns.
    let keepers = if 4 * most >= 3 * by_any { 1 } else { facet.readings.len() };
    let sight = |(index, game)| {
        let is_held = |round| (0..keepers).any(|reading| holds(facet, reading, (index, round)));
        Sight::new(facet, index, game, &clocks[index], is_held)
    };
    games.iter().enumerate().map(sight).collect()
}

impl Sight {
    fn new(
        facet: &Facet,
        index: usize,
        game: &Game,
        clock: &Clock,
        is_held: impl Fn(usize) -> bool,
    ) -> Sight {
        let prints = &facet.prints[index];
        let stays = facet.readings.iter().map(|it| stays(&it.tracks[index], prints, game, clock));
        let mut sight = Sight { stays: stays.collect(), tests: Vec::new() };
        for round in 1..=game.last_round() {
            let news = game.rounds[round].clone().filter(|&at| prints[at].is_new).collect_vec();
            let test = |kind, moment: usize, is_met| {
                let is_last_round = round == game.last_round();
                let check = Check { kind, phase: game.moments[moment].phase, is_last_round };
                Test { check, moment, round, is_met, is_new: !news.is_empty(), is_made_good: false }
            };
            for &moment in &news {
                let kind = if news.last() == Some(&moment) { Kind::Final } else { Kind::Midway };
                sight.tests.push(test(kind, moment, sight.shows(moment)));
            }
            let last = news.last().copied().unwrap_or(game.end_of(round));
            sight.tests.push(test(Kind::Held, last, is_held(round)));
        }
        for at in (0..sight.tests.len()).rev() {
            let Test { round, moment, .. } = sight.tests[at];
            let soon = sight.tests[at + 1..].iter().take_while(|later| later.round <= round + 1);
            let mut soon =
                soon.filter(|later| later.is_met && later.is_new && later.moment > moment);
            sight.tests[at].is_made_good = soon.any(|later| {
                let ends_the_round = later.round == round && later.check.kind == Kind::Held;
                ends_the_round || prints[later.moment].bits >= CONVINCING_BITS
            });
        }
        sight
    }

    pub fn shows(&self, moment: usize) -> bool {
        self.stays.iter().any(|stays| stays[moment].is_some())
    }

    /// The round after which the program is not soon right again.
    pub fn lost_in(&self) -> Option<usize> {
        self.tests.iter().find(|test| !test.is_met && !test.is_made_good).map(|test| test.round)
    }
}

/// For each moment, the first stay of its round that shows it after those before it.
fn stays(track: &Track, prints: &[Print], game: &Game, clock: &Clock) -> Vec<Option<usize>> {
    let mut found = vec![None; prints.len()];
    for (round, moments) in game.rounds.iter().enumerate() {
        let Some(mut window) = clock.stays(round, track) else { break };
        for moment in moments.clone() {
            found[moment] = window.clone().find(|&at| track.0[at].digest == prints[moment].digest);
            window = found[moment].unwrap_or(*window.start())..=*window.end();
        }
    }
    found
}
