//! The list of problems, and finding things in it by name.

use anyhow::{Result, anyhow};
use itertools::Itertools;
use lab_kit::{Mistakes, Problem};

/// `gridlab new` adds to the end of this list.
pub static ALL: &[&dyn Problem] = &[
    // One to a line, in the order that `gridlab list` shows.
    discs_17822::PROBLEM,
    tornado_20057::PROBLEM,
    heater_23289::PROBLEM,
    shark_16236::PROBLEM,
    dust_17144::PROBLEM,
    game_17837::PROBLEM,
    fireballs_20056::PROBLEM,
    firestorm_20058::PROBLEM,
    rain_21610::PROBLEM,
    blizzard_21611::PROBLEM,
    dice_23288::PROBLEM,
    duplication_23290::PROBLEM,
    fishbowls_23291::PROBLEM,
];

/// The problem with this number or crate name.
pub fn find(name: &str) -> Result<&'static dyn Problem> {
    let spellings = |problem: &dyn Problem| [problem.about().id(), problem.about().name];
    ALL.iter().copied().find(|&problem| spellings(problem).contains(&name)).ok_or_else(|| {
        let hint = suggestion(name, ALL.iter().flat_map(|&problem| spellings(problem)));
        anyhow!("there is no problem {name:?}.{hint} `gridlab list` shows them all.")
    })
}

/// The set of `problem`'s mistakes with these names.
pub fn mistakes(problem: &dyn Problem, names: &[String]) -> Result<Mistakes> {
    let known = || problem.mistakes().iter().map(|mistake| mistake.name);
    names.iter().try_fold(Mistakes::NONE, |set, name| match known().position(|it| it == name) {
        Some(index) => Ok(set.and(index)),
        None => Err(unknown("mistake", name, problem, known().collect())),
    })
}

/// The error for a `name` that is not among `problem`'s `known` names of some `kind`.
pub fn unknown(kind: &str, name: &str, problem: &dyn Problem, known: Vec<&str>) -> anyhow::Error {
    let (id, hint) = (problem.about().id(), suggestion(name, known.iter().copied()));
    anyhow!("{id} has no {kind} {name:?}.{hint} It has: {}", known.iter().join(", "))
}

/// " Did you mean …?", or nothing if no name is close.
fn suggestion<'a>(typed: &str, known: impl Iterator<Item = &'a str>) -> String {
    let typed = typed.to_lowercase();
    let likeness = |name: &str| {
        // People also type just the story, as in "heater".
        let story = name.rsplit_once('-').map_or(name, |(story, _)| story);
        let likeness = |name| strsim::normalized_damerau_levenshtein(&typed, name);
        likeness(name).max(likeness(story))
    };
    let best = known.map(|name| (likeness(name), name)).min_by(|a, b| b.0.total_cmp(&a.0));
    best.filter(|&(likeness, _)| likeness >= 0.6)
        .map_or(String::new(), |(_, name)| format!(" Did you mean {name}?"))
}
