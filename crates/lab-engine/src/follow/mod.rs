//! Follows a program by its own variables, to the step where it leaves the rules.
//!
//! The crate's README has the method.

mod bind;
mod blame;
mod clock;
mod game;
mod landmarks;
mod layouts;
mod lens;
mod lessons;
mod panel;
mod rests;
mod shown;
mod sight;
mod step;
mod subject;
mod table;
mod trust;
mod values;
mod view;
mod walk;
mod watched;

use itertools::{Itertools, chain};
use lab_kit::{Input, Mistakes, Problem};

pub use step::{Difference, Finding, Followed, Moment, Place, Shown, Step, Unfollowed};
pub use watched::{Change, Datum, Reach, Unwatched, Variable, Watched, Watcher};

use crate::Execution;
use crate::judge::same_answer;

/// What is known of a program before it is watched.
pub struct Evidence {
    /// The inputs to follow it on, the best first. There is at least one.
    pub targets: Vec<Target>,
    /// Any inputs that it is known to pass.
    pub passed: Vec<Input>,
}

/// An input to follow a program on.
pub struct Target {
    /// The input.
    pub input: Input,
    /// What the program does on it when it is not watched.
    pub execution: Execution,
}

/// All that the watched runs tell of a program.
struct Study<'a> {
    games: &'a [game::Game],
    signals: Vec<clock::Signal>,
    /// One for each game.
    clocks: Vec<clock::Clock>,
    /// The lead first.
    witnesses: Vec<trust::Witness<'a>>,
}

/// Follows a program on each target, and returns the one where it leaves the rules soonest.
pub fn follow<W: Watcher>(
    problem: &'static dyn Problem,
    watcher: &W,
    evidence: &Evidence,
) -> Result<Result<Followed, Unfollowed>, W::Error> {
    let has_rounds = |target: &&Target| {
        target.input.rounds().is_some() && !target.input.trace(Mistakes::NONE).0.states.is_empty()
    };
    let targets = evidence.targets.iter().filter(has_rounds).collect_vec();
    if targets.is_empty() {
        return Ok(Err(Unfollowed::NoRounds));
    }
    let mut lessons = lessons::lessons(problem, &evidence.passed);
    lessons.retain(|lesson| targets.iter().all(|target| target.input.text() != lesson.text()));
    let inputs = chain(&lessons, targets.iter().map(|target| &target.input)).collect_vec();
    let requests = inputs.iter().map(|input| (input.text(), lessons::reach(input))).collect_vec();
    let runs = match watcher.watch(&requests)? {
        Ok(runs) => runs,
        Err(why) => return Ok(Err(Unfollowed::Unwatched(why))),
    };

    let plain = chain(lessons.iter().map(|_| None), targets.iter().map(|it| Some(&it.execution)));
    let runs = inputs.into_iter().cloned().zip(runs).zip(plain);
    let runs = runs.filter(|((_, run), plain)| plain.is_none_or(|plain| behaves_as(run, plain)));
    Ok(study(runs.map(|(run, _)| run).collect(), lessons.len()))
}

fn behaves_as(watched: &Watched, plain: &Execution) -> bool {
    let execution = &watched.execution;
    // A run that is stopped at a limit has printed whatever it had time for.
    let are_both_stopped = plain.ending.excess.is_some() && !execution.succeeded();
    let ends_alike = execution.succeeded() == plain.succeeded();
    are_both_stopped || (ends_alike && same_answer(&execution.stdout, &plain.stdout))
}

/// The runs after the first `lessons` are of targets.
fn study(runs: Vec<(Input, Watched)>, lessons: usize) -> Result<Followed, Unfollowed> {
    if runs.len() == lessons {
        return Err(Unfollowed::BehavesDifferently);
    }
    let (subjects, games) = game::play(runs);
    let tables = table::tables(&games);
    let facets = bind::bind(&subjects, &tables, &games);
    let is_cut = games[lessons..].iter().all(|game| !game.watched.is_whole);
    let unbound = if is_cut { Unfollowed::TooLong } else { Unfollowed::NotBound };
    if facets.is_empty() {
        return Err(unbound);
    }
    let signals = clock::signals(&games);
    let clocks = clock::clocks(&signals, &facets, &games);
    let witnesses = panel::witnesses(facets, &games, &clocks, subjects[0].is_scalar());
    let study = Study { games: &games, signals, clocks, witnesses: witnesses.ok_or(unbound)? };

    let walks = (lessons..games.len()).map(|game| walk::walk(&study, game));
    let soonest = walks.min_by_key(|walk| match walk {
        Ok(Followed { step: Some(step), .. }) => (0, step.at.round),
        Ok(_) => (1, 0),
        Err(_) => (2, 0),
    });
    soonest.expect("there is a target")
}
