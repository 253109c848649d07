//! Each program's idle workers, and whether they are still worth using.

use std::mem;
use std::sync::{Mutex, MutexGuard};

use super::Launch;

/// Each run that a worker vouches for earns one, up to this.
const FULL_TRUST: u32 = 100;
/// So four misses in a row end the screening, while one in thirty runs never does.
const MISS: u32 = 25;
/// An idle JVM holds hundreds of megabytes, so only the latest programs keep their workers.
const WARM_PROGRAMS: usize = 2;

/// Workers of the kind `W`, by program, the one that ran last at the end.
pub struct Crews<W>(Mutex<Vec<Crew<W>>>);

struct Crew<W> {
    launch: Launch,
    idle: Vec<W>,
    /// Once it is none, it stays so.
    trust: u32,
}

impl<W> Default for Crews<W> {
    fn default() -> Self {
        Crews(Mutex::default())
    }
}

impl<W> Crews<W> {
    pub fn are_trusted_with(&self, launch: &Launch) -> bool {
        launch.worker.is_some() && self.with(launch, |crew| crew.trust > 0)
    }

    pub fn distrust(&self, launch: &Launch) {
        self.with(launch, |crew| crew.trust = 0);
    }

    pub fn take(&self, launch: &Launch) -> Option<W> {
        self.with(launch, |crew| crew.idle.pop())
    }

    /// Takes back a worker after a run. Returns all that are no longer wanted.
    pub fn report(&self, launch: &Launch, worker: W, is_fit: bool) -> Vec<W> {
        let mut spare = Vec::new();
        self.with(launch, |crew| {
            if is_fit && crew.trust > 0 {
                crew.trust = FULL_TRUST.min(crew.trust + 1);
                crew.idle.push(worker);
            } else {
                crew.trust = crew.trust.saturating_sub(MISS);
                spare.push(worker);
            }
        });
        for (age, crew) in self.all().iter_mut().rev().enumerate() {
            if age >= WARM_PROGRAMS || crew.trust == 0 {
                spare.append(&mut crew.idle);
            }
        }
        spare
    }

    pub fn disband(&self) -> impl Iterator<Item = W> {
        mem::take(&mut *self.all()).into_iter().flat_map(|crew| crew.idle)
    }

    fn with<T>(&self, launch: &Launch, act: impl FnOnce(&mut Crew<W>) -> T) -> T {
        let mut crews = self.all();
        let new = || Crew { launch: launch.clone(), idle: Vec::new(), trust: FULL_TRUST };
        let known = crews.iter().position(|crew| crew.launch == *launch);
        let mut crew = known.map_or_else(new, |at| crews.remove(at));
        let result = act(&mut crew);
        crews.push(crew);
        result
    }

    fn all(&self) -> MutexGuard<'_, Vec<Crew<W>>> {
        self.0.lock().expect("no holder panics")
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    fn program(name: &str) -> Launch {
        Launch { worker: Some(Vec::new()), ..Launch::new(name) }
    }

    #[rstest]
    #[case::every_run(1, Some(4))]
    #[case::one_in_ten(10, Some(60))]
    #[case::one_in_thirty(30, None)]
    fn workers_are_given_up_if_they_miss_often(#[case] every: u32, #[case] after: Option<u32>) {
        let (crews, launch) = (Crews::default(), program("a"));
        let given_up = (1..2000).find(|run| {
            crews.report(&launch, (), run % every != 0);
            !crews.are_trusted_with(&launch)
        });
        assert_eq!(given_up, after);
    }

    #[test]
    fn trust_never_comes_back_and_is_one_programs_alone() {
        let (crews, [a, b]) = (Crews::default(), ["a", "b"].map(program));
        crews.distrust(&a);
        assert_eq!(crews.report(&a, 1, true), [1]);
        assert!(!crews.are_trusted_with(&a) && crews.are_trusted_with(&b));
    }

    #[test]
    fn the_program_that_ran_longest_ago_loses_its_workers() {
        let (crews, [a, b, c]) = (Crews::default(), ["a", "b", "c"].map(program));
        let spare = [(&a, 1), (&b, 2), (&a, 3), (&c, 4)].map(|(of, it)| crews.report(of, it, true));
        assert_eq!(spare.concat(), [2]);
        assert_eq!([&a, &b, &c].map(|launch| crews.take(launch)), [Some(3), None, Some(4)]);
    }

    #[test]
    fn a_command_with_more_arguments_has_no_worker() {
        assert!(!Crews::<()>::default().are_trusted_with(&program("a").args(["7"])));
    }
}
