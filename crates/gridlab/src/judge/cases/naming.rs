//! Which files of a folder are inputs, and which is the answer to each, by their names alone.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use itertools::Itertools;

/// What a file holds. Beside an answer, an output is only what some program printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Role {
    Input,
    Answer,
    Output,
}

const WORDS: [(Role, &[&str]); 3] = [
    (Role::Input, &["in", "inp", "input", "inputs", "stdin", "입력"]),
    (Role::Answer, &["ans", "exp", "answer", "answers", "expected", "정답"]),
    (Role::Output, &["out", "output", "outputs", "stdout", "출력"]),
];

/// A case's files.
#[derive(Debug, PartialEq, Eq)]
pub struct Pair<'a> {
    pub input: &'a Path,
    pub answer: Option<&'a Path>,
}

/// What systems and version control leave in a folder unasked.
pub fn is_litter(path: &Path) -> bool {
    let name = lowercase(path.file_name());
    let known = [".ds_store", "__macosx", "thumbs.db", "desktop.ini", ".directory"];
    name.starts_with("._") || name.starts_with(".git") || known.contains(&name.as_str())
}

/// Whether a folder's name says that it holds inputs, or answers.
pub fn has_a_role(folder: &Path) -> bool {
    Role::of_folder(folder).is_some()
}

/// The cases among `files`, in the same order.
pub fn pairs(files: &[PathBuf]) -> Vec<Pair<'_>> {
    let names = files.iter().filter_map(|path| Name::of(path)).collect_vec();
    let namesakes = names.iter().into_group_map_by(|name| &name.case);
    let pairs = namesakes.into_values().flat_map(|group| {
        let with = |roles: &[Option<Role>]| {
            group.iter().copied().filter(|name| roles.contains(&name.role)).collect_vec()
        };
        let answers = with(&[Some(Role::Answer), Some(Role::Output)]);
        let mut inputs = with(&[Some(Role::Input)]);
        if inputs.is_empty() && !answers.is_empty() {
            // As in `1.txt` with `1.ans`.
            inputs = with(&[None]);
        }
        let owner = |answer: &Name| {
            inputs.iter().min_by_key(|input| input.distance(answer)).map(|input| input.path)
        };
        let pair = |input: &&Name| {
            let own = answers.iter().filter(|answer| owner(answer) == Some(input.path));
            own.min_by_key(|answer| (answer.role, input.distance(answer))).map(|it| it.path)
        };
        inputs.iter().map(|input| Pair { input: input.path, answer: pair(input) }).collect_vec()
    });
    pairs.sorted_by_key(|pair| pair.input).collect()
}

/// What a path says.
struct Name<'a> {
    path: &'a Path,
    role: Option<Role>,
    /// The words that tell no role, which an input and its answer share.
    case: Vec<String>,
}

impl Name<'_> {
    /// `None` for another kind of file, such as `input.py`.
    fn of(path: &Path) -> Option<Name<'_>> {
        let name = lowercase(path.file_name());
        // Windows hides extensions, so Notepad adds a second one unseen.
        let plain = name.trim_end_matches(".txt").trim_end_matches(".dat");
        let (stem, stated) = match plain.rsplit_once('.') {
            // Polygon's `01.a` answers `01`.
            Some((stem, "a")) => (stem, Some(Role::Answer)),
            Some((stem, extension)) if Role::of(extension).is_some() => (stem, Role::of(extension)),
            Some((_, extension)) if plain == name && !is_marker(extension) => return None,
            _ => (plain, None),
        };
        let words = words(stem);
        let mut spoken = words.iter().filter(|word| !word.starts_with(char::is_numeric));
        // In the middle of a name, `in` and `out` are only English.
        let (last, first) = (spoken.next_back(), spoken.next());
        let telling = [last, first].into_iter().flatten().chain(spoken.filter(|it| it.len() > 3));
        let told = telling.filter_map(|word| Role::of(word)).max_by_key(|role| role.weight());
        let role = stated.or(told).or_else(|| Role::of_folder(path.parent()?));
        let case = words.iter().filter(|word| Role::of(word).is_none()).cloned().collect();
        Some(Name { path, role, case })
    }

    fn distance(&self, other: &Name) -> usize {
        strsim::levenshtein(&self.path.to_string_lossy(), &other.path.to_string_lossy())
    }
}

impl Role {
    fn of(word: &str) -> Option<Role> {
        WORDS.iter().find(|(_, words)| words.contains(&word)).map(|&(role, _)| role)
    }

    fn of_folder(folder: &Path) -> Option<Role> {
        Role::of(words(&lowercase(folder.file_name())).last()?)
    }

    /// Of two in one name the heavier counts: `input1_output` and `expected_output` are answers.
    fn weight(self) -> u8 {
        match self {
            Role::Input => 0,
            Role::Output => 1,
            Role::Answer => 2,
        }
    }
}

/// Whether an extension only numbers a case, as in `input.1` and `a.in2`.
fn is_marker(extension: &str) -> bool {
    let letters = extension.trim_end_matches(char::is_numeric);
    letters.is_empty() || Role::of(letters).is_some()
}

/// Runs of letters and runs of digits. A long role's word is split from the end of a run.
fn words(name: &str) -> Vec<String> {
    let runs = name.chars().chunk_by(|c| (c.is_alphanumeric(), c.is_numeric()));
    let runs = runs.into_iter().filter(|((is_word, _), _)| *is_word);
    let split = |mut run: String| {
        let mut long = WORDS.iter().flat_map(|(_, words)| *words).filter(|word| word.len() > 3);
        let at = long.find_map(|word| run.strip_suffix(word)).map_or(0, str::len);
        let end = run.split_off(at);
        [run, end]
    };
    runs.flat_map(|(_, run)| split(run.collect())).filter(|word| !word.is_empty()).collect()
}

fn lowercase(name: Option<&OsStr>) -> String {
    name.unwrap_or_default().to_string_lossy().to_lowercase()
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    /// The pairs among some names, each as `input+answer`.
    fn paired(names: &str) -> String {
        let files = names.split('|').map(PathBuf::from).collect_vec();
        let show =
            |pair: &Pair| [pair.input].iter().chain(&pair.answer).map(|it| it.display()).join("+");
        pairs(&files).iter().map(show).join("|")
    }

    #[rstest]
    #[case("sample-1.in", "sample-1.out")]
    #[case("B.IN", "b.Ans")]
    #[case("c.in.txt", "c.out.txt")]
    #[case("c.in.txt", "c.out")]
    #[case("input1.txt", "output1.txt")]
    #[case("input1.in", "output1.out")]
    #[case("Input.TXT.txt", "Output.txt")]
    #[case("in1", "out1")]
    #[case("a.in2", "a.out2")]
    #[case("input.1", "output.1")]
    #[case("1_in.txt", "1_ans.txt")]
    #[case("sample_input.txt", "sample_output.txt")]
    #[case("sampleInput2.txt", "sampleOutput2.txt")]
    #[case("my_input_small.txt", "my_expected_output_small.txt")]
    #[case("예제 입력 1.txt", "예제출력1.txt")]
    #[case("input/1.txt", "output/1.txt")]
    #[case("input/input00.txt", "output/output00.txt")]
    #[case("IN/a", "OUT/a")]
    #[case("01", "01.a")]
    #[case("1.txt", "1.ans")]
    #[case("out-of-range.in", "out-of-range.out")]
    fn every_usual_naming_is_a_pair(#[case] input: &str, #[case] answer: &str) {
        assert_eq!(paired(&format!("{answer}|{input}|other.out")), format!("{input}+{answer}"));
    }

    #[rstest]
    #[case::an_answer_beats_an_output("a.in|a.out|a.ans", "a.in+a.ans")]
    #[case::an_answer_has_one_input("A.in|a.in|a.out", "A.in|a.in+a.out")]
    #[case::each_has_its_own(
        "1.in|1.out|input1.txt|output1.txt",
        "1.in+1.out|input1.txt+output1.txt"
    )]
    #[case::numbers_are_whole("in1|in11|out11", "in1|in11+out11")]
    #[case::other_files("input.py|main.cpp|a.in.bak|notes.txt|put in bag.txt|main|1.out", "")]
    fn nothing_is_paired_by_chance(#[case] names: &str, #[case] pairs: &str) {
        assert_eq!(paired(names), pairs);
    }
}
