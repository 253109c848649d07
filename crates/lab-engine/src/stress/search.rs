//! Goes through the seeds, in rounds whose sizes depend on no machine.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::Range;

use itertools::Itertools;

use super::{Case, Fault, Halt, Outcome, Party, Seeds, Trial};
use crate::Runner;
use crate::judge::{Event, Stage};

/// The first round is this small, and fresh. Each of the next is as large as all before it...
const FIRST_ROUND: usize = 4;
/// ...up to this, which bounds what is held in memory.
const LARGEST_ROUND: usize = 64;

pub fn search<R: Runner, G: Runner<Error = R::Error>>(
    trial: &mut Trial<R>,
    generator: &mut Party<G>,
    seeds: Seeds,
) -> Result<Outcome, Halt<R::Error>> {
    let (mut found, mut seen) = (Outcome::default(), HashSet::new());
    let mut end = seeds.count.unwrap_or(Seeds::USUAL);
    let deadline = trial.spent() + generator.spent + Seeds::BUDGET;
    trial.tell(Event::Began(Stage::Generated, Some(end)));
    while found.generated < end {
        if seeds.count.is_none() && trial.spent() + generator.spent > deadline {
            found.stopped_short_of = Some(end);
            break;
        }
        let start = found.generated;
        let size = if found.failure.is_some() { LARGEST_ROUND } else { start };
        let size = size.clamp(FIRST_ROUND, LARGEST_ROUND).min(end - start);
        let mut cases = generate(generator, seeds, start..start + size)?;
        seen.extend(cases.iter().map(|case| fingerprint(&case.text)));
        found.generated += size;

        if found.failure.is_none() {
            found.cases = found.generated;
            let first = trial.first_failure(&cases, start > 0)?;
            cases.iter().for_each(|_| trial.tell(Event::Ran));
            let Some((at, failure)) = first else { continue };
            (found.cases, found.failure) = (start + at + 1, Some(failure));
            end = end.min(found.cases + Seeds::AFTER_FAILURE);
            trial.tell(Event::Began(Stage::Shrinking, Some(end - found.cases)));
            cases.drain(..=at);
        }
        cases.iter().for_each(|_| trial.tell(Event::Ran));
        if let Some(best) = &mut found.failure {
            cases.retain(|case| case.text.len() < best.case.text.len());
            cases.sort_by_key(|case| case.text.len());
            if let Some((_, shorter)) = trial.first_failure(&cases, true)? {
                *best = shorter;
            }
        }
    }
    found.distinct = seen.len();

    if found.failure.is_none() {
        let heaviest = trial.take_heaviest();
        found.failure = trial.first_failure(&heaviest, false)?.map(|(_, failure)| failure);
    }
    if let Some(failure) = &mut found.failure
        && let Some(first) = failure.case.seed
    {
        let again = generate(generator, Seeds { first, ..seeds }, 0..1)?;
        failure.seed_is_ignored = again[0].text != failure.case.text;
    }
    Ok(found)
}

fn generate<G: Runner>(
    generator: &mut Party<G>,
    seeds: Seeds,
    indices: Range<usize>,
) -> Result<Vec<Case>, Halt<G::Error>> {
    let seeds = indices.map(|index| seeds.nth(index)).collect_vec();
    let words = seeds.iter().map(u64::to_string).collect_vec();
    let words = words.iter().map(String::as_str).collect_vec();
    let runs = generator.run(&words, false, |_, run| run.succeeded())?;
    let cases = runs.into_iter().zip(seeds).map(|(run, seed)| {
        if !run.is_fine {
            return Err(Fault::GeneratorFailed(seed, run.execution).into());
        }
        let text = String::from_utf8(run.execution.stdout).map_err(|_| Fault::NotText(seed))?;
        Ok(Case::new(Some(seed), &text))
    });
    cases.collect()
}

fn fingerprint(text: &str) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(text)
}
