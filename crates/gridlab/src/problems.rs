//! Finding problems, and things in them, by name.

use anyhow::{Result, anyhow};
use bilingual::text;
use grid_bundle::checkout::number;
use itertools::Itertools;
use lab_catalog::{LABS, SOLVERS, Solver};
use lab_kit::{Mistakes, Problem};

/// The lab with this number or crate name.
pub fn find(name: &str) -> Result<&'static dyn Problem> {
    let spellings = |problem: &dyn Problem| [problem.about().id(), problem.about().name];
    lab_catalog::find(name).ok_or_else(|| {
        if let Some(Solver { name: solver, .. }) = solver(name) {
            return anyhow!(text!(
                "{name} has a solver, and no lab. The solver is crates/solvers/{solver} in the workspace.",
                "{name} 문제에는 풀이만 있고 랩은 없습니다. 풀이는 워크스페이스의 crates/solvers/{solver}에 있습니다."
            ));
        }
        let hint = suggestion(name, LABS.iter().flat_map(|&problem| spellings(problem)));
        anyhow!("there is no problem {name:?}.{hint} `gridlab list` shows them all.")
    })
}

/// The solver with this number or crate name, whether or not it has a lab.
pub fn solver(name: &str) -> Option<&'static Solver> {
    SOLVERS.iter().find(|solver| solver.name == name || number(solver.name) == Some(name))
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
