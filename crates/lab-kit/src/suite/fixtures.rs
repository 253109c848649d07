//! Claims about the stored cases.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::{env, fs};

use itertools::{Itertools, chain};

use super::{Reply, Suite};
use crate::field::Domain;
use crate::{About, Input, Mistakes};

/// Names a further folder of cases, with a subfolder for each problem's number or crate name.
const EXTRA_CASES: &str = "GRID_EXTRA_CASES";

impl Suite {
    pub fn answers_the_case_in(&self, path: &Path) {
        let answer = Reply::answer(self.model_answers_the_case_in(path));
        assert_eq!(self.solve(read(path)), answer, "the solver on {}", path.display());
    }

    /// rstest lists the files when the test is compiled, so it misses any added since.
    pub fn fixtures_added_since_the_build_pass_too(&self) {
        self.fixtures().iter().for_each(|path| self.answers_the_case_in(path));
    }

    /// One test for both, so that it has cases to run when no extra folder is named.
    pub fn fixtures_and_cases_in_the_extra_folder_pass(&self) {
        for path in self.fixtures() {
            self.model_answers_the_case_in(&path);
        }
        if let Some(root) = env::var_os(EXTRA_CASES) {
            // Cargo starts a test in its crate's folder, but people name paths from the workspace's.
            let cases = extra_cases(&self.workspace().join(root), self.problem.about());
            cases.iter().for_each(|path| self.answers_the_case_in(path));
        }
    }

    /// The limits of a number are its two ends. Those of a symbol are its whole list.
    pub fn fixtures_reach_every_limit(&self) {
        let mut reached: BTreeMap<(&str, &str), bool> = BTreeMap::new();
        for path in self.fixtures() {
            let fields = self.problem.parse(&read(&path)).expect("a fixture is legal").fields;
            for field in fields {
                let mut note = |limit, value| {
                    *reached.entry((field.name.english(), limit)).or_default() |=
                        field.value == value;
                };
                if let Domain::Numbers { low, high } = field.domain {
                    note("lowest", low);
                    note("highest", high);
                }
                (0..).zip(field.domain.symbols()).for_each(|(value, symbol)| note(symbol, value));
            }
        }
        assert!(!reached.is_empty(), "the lab reads nothing from its fixtures");
        let missed: BTreeSet<_> = reached.iter().filter(|it| !it.1).map(|it| it.0).collect();
        assert!(missed.is_empty(), "no fixture reaches these limits: {missed:?}");
    }

    pub fn fixtures_tell_every_mistake_from_the_truth_and_each_other(&self) {
        let inputs = self.fixtures().iter().map(|path| self.load(path)).collect_vec();
        let inputs = inputs.iter().sorted_by_key(|input| input.numbers());
        let known = self.problem.mistakes().iter().enumerate();
        let known = known.map(|(index, mistake)| (mistake.name, Mistakes::only(index)));
        let rules = chain([("the truth", Mistakes::NONE)], known).collect_vec();
        let alike = rules.iter().array_combinations().filter(|[(_, one), (_, other)]| {
            !inputs.clone().any(|input| input.outcome(*one).differs_from(&input.outcome(*other)))
        });
        let alike = alike.map(|[one, other]| (one.0, other.0)).collect_vec();
        assert!(alike.is_empty(), "no fixture tells these apart: {alike:?}");
    }

    /// Returns the answer. The `.out` may have it line by line, or with all its lines on one.
    fn model_answers_the_case_in(&self, path: &Path) -> String {
        let (answer, saved) = (self.load(path).answer(), read(&path.with_extension("out")));
        let saved = saved.trim_start_matches('\u{FEFF}').trim();
        if !answer.lines().eq(saved.split_whitespace()) {
            let lines = saved.lines().map(|line| line.split_whitespace().join(" ") + "\n");
            assert_eq!(answer, lines.collect::<String>(), "the model on {}", path.display());
        }
        answer
    }

    fn workspace(&self) -> PathBuf {
        self.crate_folder.join("../../..")
    }

    fn fixtures(&self) -> Vec<PathBuf> {
        cases_in(&self.workspace().join("fixtures").join(self.problem.about().name))
    }

    fn load(&self, path: &Path) -> Input {
        self.problem.validate(&read(path)).unwrap_or_else(|why| panic!("{}: {why}", path.display()))
    }
}

/// The problem's cases under `root`, of which there must be some.
fn extra_cases(root: &Path, about: &About) -> Vec<PathBuf> {
    assert!(root.is_dir(), "{EXTRA_CASES} names {}, which is not a folder", root.display());
    let folders = [about.id(), about.name].map(|name| root.join(name));
    let present = folders.iter().dedup().filter(|folder| folder.is_dir());
    let cases = present.flat_map(|folder| cases_in(folder)).collect_vec();
    assert!(
        !cases.is_empty(),
        "{EXTRA_CASES} has no case for {}: put NAME.in and NAME.out in {}, or unset it",
        about.name,
        folders[0].display()
    );
    cases
}

fn cases_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap_or_else(|why| panic!("{}: {why}", folder.display()));
    let paths = entries.map(|entry| entry.expect("a readable folder").path());
    let cases = paths.filter(|path| path.extension().is_some_and(|it| it == "in")).sorted();
    assert!(cases.len() > 0, "{} holds no case: add NAME.in and NAME.out", folder.display());
    cases.collect()
}

fn read(path: &Path) -> String {
    fs::read_to_string(path).unwrap_or_else(|why| panic!("{}: {why}", path.display()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[should_panic(expected = "has no case for sum-1: put NAME.in and NAME.out in")]
    fn an_extra_folder_without_the_problem_is_refused() {
        extra_cases(env!("CARGO_MANIFEST_DIR").as_ref(), &About::new("sum-1", ["", ""], "", ""));
    }
}
