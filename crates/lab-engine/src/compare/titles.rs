//! Reads the text over a board for the phase and the round that it names.
//!
//! A problem's own words come from its lab. Only the grammar is here.

use std::ops::Range;

use itertools::Itertools;
use lab_kit::{Locale, Phase, Recording};

/// What a title says of its board.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Title {
    pub phases: Vec<&'static str>,
    /// Whether the board comes before those phases, or before that round.
    pub is_before: bool,
    pub number: Option<Number>,
}

/// A number that may be the round. The program may count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Number {
    pub value: i64,
    pub sense: Sense,
}

/// How plainly a number is a round, the least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Sense {
    /// It may count something else: `3`, `erase 3`.
    Bare,
    /// `3번째`, alone or before a phase that every round has once.
    Ordinal,
    /// `round 3`, `t=3`, `3턴`.
    Named,
}

impl Title {
    /// Whether it says that its board shows the end of `phase`.
    pub fn names(&self, phase: &str) -> bool {
        !self.is_before && self.phases.contains(&phase)
    }
}

/// What people call a round of any problem.
const ROUND_WORDS: [&str; 11] =
    ["round", "turn", "step", "time", "iter", "t", "턴", "라운드", "회차", "단계", "시간"];
/// Loop counters, which may as well count rows or be the number of rounds.
const COUNTERS: [&str; 2] = ["i", "T"];
const ORDINALS: [&str; 6] = ["번째", "번 째", "st", "nd", "rd", "th"];
/// "3번" is both "three times" and "number 3".
const TIMES: [&str; 3] = ["번", "회", "차"];
const PARTICLES: [char; 7] = ['이', '가', '을', '를', '은', '는', '의'];
/// Words in which 전 does not mean "before".
const NOT_BEFORE: [&str; 7] = ["회전", "시전", "반전", "역전", "완전", "안전", "충전"];
/// What may follow 전 with no space when it does: a particle, or a word for the board.
const AFTER_BEFORE: [&str; 11] =
    ["에", "의", "은", "과", "까지", "상태", "모습", "배열", "격자", "보드", "맵"];

/// The words of one run's problem.
pub struct Vocabulary<'a> {
    phases: &'a [Phase],
    /// The phases whose nth time is in round n.
    regular: Vec<&'static str>,
    round_words: Vec<&'static str>,
}

impl<'a> Vocabulary<'a> {
    pub fn of(recording: &'a Recording) -> Vocabulary<'a> {
        let is_regular = |phase: &&str| {
            let frames = recording.frames().filter(|frame| frame.phase == *phase);
            frames.zip(1..).all(|(frame, nth)| frame.round == nth)
        };
        let (phases, round) = (recording.phases(), recording.scene().round_phrase());
        let own = [Locale::English, Locale::Korean].map(|locale| round.get(locale));
        Vocabulary {
            phases,
            regular: phases.iter().map(|phase| phase.name).filter(is_regular).collect(),
            round_words: own.into_iter().chain(ROUND_WORDS).collect(),
        }
    }

    pub fn read(&self, title: &str) -> Title {
        let lower = title.to_lowercase();
        let phases = self.mentions(&lower).into_iter().map(|(phase, _)| phase);
        let phases = phases.unique().collect_vec();
        let number = self.number(title);
        // "확산 시작" and "round 3 start" are not the start of the run.
        let end = lower.trim_end_matches(|c: char| !c.is_alphanumeric());
        let labels = [Locale::English, Locale::Korean].map(|it| Phase::START.label.get(it));
        let begins_something = labels.iter().any(|label| end.ends_with(label))
            && (phases.len() > 1 || number.is_some_and(|it| it.value > 0));
        Title { phases, is_before: begins_something || says_before(&lower), number }
    }

    /// Each phase that `text` has a word for, and where. A word inside a longer one does not count,
    /// so that "상어 이동" is not also some other "이동".
    fn mentions(&self, text: &str) -> Vec<(&'static str, Range<usize>)> {
        let found = self.phases.iter().flat_map(|phase| {
            let words = phase.korean_words().chain([phase.name]);
            words.flat_map(|word| places(text, word)).map(|place| (phase.name, place))
        });
        let found = found.collect_vec();
        let is_inside = |it: &Range<usize>| {
            found
                .iter()
                .any(|(_, other)| other != it && other.start <= it.start && it.end <= other.end)
        };
        found.iter().filter(|(_, place)| !is_inside(place)).cloned().collect()
    }

    /// The plainest number, and of several the last: the rounds before it printed no board.
    fn number(&self, title: &str) -> Option<Number> {
        let numbers = title.lines().flat_map(|line| digits(line).map(move |place| (line, place)));
        let numbers = numbers.collect_vec();
        let read = |(line, place): &(&str, Range<usize>)| {
            let sense = self.sense(&line[..place.start], &line[place.end..].to_lowercase())?;
            let value = line[place.clone()].parse::<u32>().ok()?.into();
            (sense > Sense::Bare || numbers.len() == 1).then_some(Number { value, sense })
        };
        numbers.iter().filter_map(read).max_by_key(|number| number.sense)
    }

    /// Of the number between `before` and `after`; `None` if it is no round.
    fn sense(&self, before: &str, after: &str) -> Option<Sense> {
        let strip =
            |units: &[&str]| units.iter().find_map(|it| after.trim_start().strip_prefix(it));
        let ordinal = strip(&ORDINALS).filter(|rest| !starts_with_latin(rest));
        let counted = ordinal.or(strip(&TIMES));
        let noun = counted.unwrap_or(after).trim_start();
        let mentions = self.mentions(noun);
        let leading = mentions.iter().find(|(_, place)| place.start == 0);
        let is_unit = |word: &&str| match noun.strip_prefix(word) {
            // The 초 of 초기 is no second, and the 3 of "N=3 t=1" is not t's.
            _ if leading.is_some_and(|(_, place)| place.end > word.len()) => false,
            Some(rest) if word.is_ascii() => {
                let rest = rest.trim_start_matches('s');
                !starts_with_latin(rest) && !rest.contains(|c: char| c.is_ascii_digit())
            }
            rest => rest.is_some(),
        };
        let label = before.trim_end_matches([' ', '=', ':', '#', '[', '(']);
        let label = label.rsplit(|c: char| !c.is_alphabetic()).next().unwrap_or("");
        let is_assigned = before.trim_end().ends_with('=') && !label.is_empty();
        let lower = label.to_lowercase();
        let labels_a_phase = !self.mentions(&lower).is_empty();
        let labels_a_round =
            self.round_words.contains(&lower.as_str()) && !COUNTERS.contains(&label);

        if self.round_words.iter().any(is_unit) && (!is_assigned || labels_a_round) {
            return Some(Sense::Named);
        }
        if counted.is_some() {
            let is_alone = noun.chars().all(|c| !c.is_alphabetic() || "후뒤전".contains(c));
            let is_regular = leading.is_some_and(|(phase, _)| self.regular.contains(phase));
            return match ordinal {
                Some(_) if is_alone || is_regular => Some(Sense::Ordinal),
                _ => (is_alone || !mentions.is_empty()).then_some(Sense::Bare),
            };
        }
        // As in "3칸", "4.75" and "command 2 0 1".
        let goes_on = after.starts_with(char::is_alphabetic)
            || after.trim_start_matches([' ', ',', '.']).starts_with(|c: char| c.is_ascii_digit());
        if goes_on {
            return None;
        }
        if labels_a_round && !labels_a_phase {
            return Some(Sense::Named);
        }
        let is_unlabelled = !before.contains(char::is_alphabetic)
            && (leading.is_some() || !after.contains(char::is_alphabetic));
        (is_unlabelled || labels_a_phase || COUNTERS.contains(&label)).then_some(Sense::Bare)
    }
}

/// Where `word` is in `text`. Each space in it may be missing, or follow a particle.
fn places<'a>(text: &'a str, word: &'a str) -> impl Iterator<Item = Range<usize>> + 'a {
    let (first, others) = word.split_once(' ').unwrap_or((word, ""));
    text.match_indices(first).filter_map(move |(start, _)| {
        let rest =
            others.split_whitespace().try_fold(&text[start + first.len()..], |rest, part| {
                let mut ways = [Some(rest), rest.strip_prefix(PARTICLES)].into_iter().flatten();
                ways.find_map(|rest| rest.trim_start().strip_prefix(part))
            })?;
        Some(start..text.len() - rest.len())
    })
}

/// Where each run of digits is.
fn digits(line: &str) -> impl Iterator<Item = Range<usize>> {
    let each = line.bytes().positions(|byte| byte.is_ascii_digit()).map(|at| at..at + 1);
    each.coalesce(|a, b| if a.end == b.start { Ok(a.start..b.end) } else { Err((a, b)) })
}

fn starts_with_latin(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_alphabetic())
}

fn says_before(title: &str) -> bool {
    let means_before = |(at, syllable): (usize, &str)| {
        let (so_far, rest) = title.split_at(at + syllable.len());
        let ends_a_word = !rest.starts_with(|c| ('가'..='힣').contains(&c))
            || AFTER_BEFORE.iter().any(|it| rest.starts_with(it));
        ends_a_word && !NOT_BEFORE.iter().any(|it| so_far.ends_with(it))
    };
    title.contains("before") || title.match_indices('전').any(means_before)
}

#[cfg(test)]
mod tests {
    use lab_kit::Mistakes;
    use proptest::prelude::*;
    use rstest::rstest;

    use super::Sense::{Bare, Named, Ordinal};
    use super::*;

    /// In the words of a run that has every phase.
    fn read(id: &str, title: &str) -> Title {
        let lab = lab_catalog::LABS.iter().find(|lab| lab.about().id() == id).unwrap();
        let runs = (0..24).map(|index| lab.case(0, index).record(Mistakes::NONE).0);
        Vocabulary::of(&runs.max_by_key(|run| run.phases().len()).unwrap()).read(title)
    }

    #[rstest]
    #[case("17822", "After ROTATE", "rotate")]
    #[case("17822", "회전 후", "rotate")]
    #[case("17822", "==회전후==", "rotate")]
    #[case("17822", "원판을 돌린 뒤의 전체 배열", "rotate")]
    #[case("17822", "초기 상태", "start")]
    #[case("17822", "시작", "start")]
    #[case("17144", "3번째 확산", "spread")]
    #[case("17144", "시뮬레이션 시작\n공기청정기 작동", "start blow")]
    #[case("23290", "물고기가 이동한 후", "swim")]
    #[case("23290", "상어 이동", "hunt")]
    #[case("23290", "상어이동후", "hunt")]
    #[case("23290", "상어가 이동한 뒤", "hunt")]
    #[case("17144", "원판", "")]
    fn a_title_names_a_phase_in_its_labs_words(
        #[case] id: &str,
        #[case] title: &str,
        #[case] phases: &str,
    ) {
        let title = read(id, title);
        assert_eq!((title.phases.join(" ").as_str(), title.is_before), (phases, false));
    }

    #[test]
    fn a_title_that_says_before_names_no_phase() {
        let titles = ["before rotate", "rotate start", "회전 전", "회전전", "회전하기 전에"];
        for title in titles.into_iter().chain(["돌리기직전", "회전전상태", "[회전 시작]"])
        {
            let read = read("17822", title);
            assert!(read.phases.contains(&"rotate") && !read.names("rotate"), "{title}");
        }
    }

    #[rstest]
    #[case("17144", &["round 3", "Round #3", "t=3", "t = 3", "N=6 t=3", "round 3/5"], Some(Named))]
    #[case("17144", &["3초 후", "3초후", "3초째", "after 3 seconds", "3턴", "1초\n2초\n3초"], Some(Named))]
    #[case("17822", &["command 3", "3번째 명령", "명령 3: x=2 d=0 k=1", "3rd command"], Some(Named))]
    #[case("17144", &["3번째 확산", "3번째확산후", "3 번째", "3rd spread"], Some(Ordinal))]
    #[case("17822", &["3", "== 3 ==", "erase 3", "평균: 3", "T=3", "3번 원판 회전"], Some(Bare))]
    #[case("17822", &["N=3", "x=2 d=0 k=1", "command 2 0 1", "mean 4.75", "disc 3", "a[3]"], None)]
    #[case("17822", &["3번째 원판", "삭제 3개", "3칸 회전", "sum: 3", "round 99999999999"], None)]
    #[case::seconds_are_not_its_rounds("16236", &["3초 후"], None)]
    fn a_number_is_a_round_only_if_its_words_allow(
        #[case] id: &str,
        #[case] titles: &[&str],
        #[case] sense: Option<Sense>,
    ) {
        for title in titles {
            assert_eq!(
                read(id, title).number,
                sense.map(|sense| Number { value: 3, sense }),
                "{title}"
            );
        }
    }

    #[test]
    fn every_label_names_its_own_phase_and_no_other() {
        for lab in lab_catalog::LABS.iter().filter(|lab| crate::compare::is_possible(**lab)) {
            for index in 0..8 {
                let run = lab.case(0, index).record(Mistakes::NONE).0;
                for phase in run.phases() {
                    let label = phase.label.get(Locale::Korean);
                    let title = Vocabulary::of(&run).read(label);
                    assert!(title.names(phase.name) && title.phases.len() == 1, "{label}");
                }
            }
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: proptest::test_runner::RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn no_text_before_it_hides_a_round(text in r"([0-9 =İ]|전|번째|상어|이동|\PC){0,20}") {
            let run = lab_catalog::LABS[0].case(0, 0).record(Mistakes::NONE).0;
            let number = Vocabulary::of(&run).read(&format!("{text}\nround 3")).number;
            prop_assert_eq!(number, Some(Number { value: 3, sense: Named }));
        }
    }
}
