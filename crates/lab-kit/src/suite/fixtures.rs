//! Claims about the stored cases.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{env, fs};

use itertools::{Itertools, chain};

use super::{Reply, Suite};
use crate::{Input, Mistakes};

/// Names a further folder of cases, with a subfolder for each problem's number or crate name.
const EXTRA_CASES: &str = "GRID_EXTRA_CASES";

impl Suite {
    pub fn answers_the_case_in(&self, path: &Path) {
        let expected = read(&path.with_extension("out"));
        let expected = expected.trim_start_matches('\u{FEFF}').split_whitespace().join("\n") + "\n";
        let place = path.display();
        assert_eq!(self.load(path).answer(), expected, "the model on {place}");
        assert_eq!(self.solve(read(path)), Reply::answer(expected), "the solver on {place}");
    }

    /// rstest lists the files when the test is compiled, so it misses any added since.
    pub fn fixtures_added_since_the_build_pass_too(&self) {
        self.fixtures().iter().for_each(|path| self.answers_the_case_in(path));
    }

    pub fn cases_in_the_extra_folder_pass(&self) {
        let Some(root) = env::var_os(EXTRA_CASES) else { return };
        // Cargo starts a test in its crate's folder, but people name paths from the workspace's.
        let root = self.workspace().join(root);
        assert!(root.is_dir(), "{EXTRA_CASES} names {}, which is not a folder", root.display());
        let about = self.problem.about();
        for folder in [about.id(), about.name].map(|name| root.join(name)) {
            if folder.is_dir() {
                cases_in(&folder).iter().for_each(|path| self.answers_the_case_in(path));
            }
        }
    }

    pub fn fixtures_reach_every_limit(&self) {
        let mut reached: BTreeMap<&str, [bool; 2]> = BTreeMap::new();
        for path in self.fixtures() {
            for field in self.problem.parse(&read(&path)).expect("a fixture is legal").fields {
                let [low, high] = reached.entry(field.name).or_default();
                *low |= field.value == field.low;
                *high |= field.value == field.high;
            }
        }
        reached.retain(|_, ends| *ends != [true, true]);
        assert!(reached.is_empty(), "limits not reached, as [lowest, highest]: {reached:?}");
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

fn cases_in(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap_or_else(|why| panic!("{}: {why}", folder.display()));
    let paths = entries.map(|entry| entry.expect("a readable folder").path());
    let cases = paths.filter(|path| path.extension().is_some_and(|it| it == "in")).sorted();
    assert!(cases.len() > 0, "{} holds no NAME.in", folder.display());
    cases.collect()
}

fn read(path: &Path) -> String {
    fs::read_to_string(path).unwrap_or_else(|why| panic!("{}: {why}", path.display()))
}
