//! What titles add to a comparison: phases in Korean, and rounds in either language.

use itertools::{Itertools, iproduct};
use lab_engine::compare::{Comparison, Numbering, Placing};
use lab_kit::{Frame, Input, Locale, Mistakes};
use rstest::rstest;

use crate::compare::{BARE, case, comparable, compare, step};
use crate::fake::named;
use crate::labs::lab;

/// Five seconds, in each of which both phases change the room.
fn dust() -> Input {
    let room =
        "0 0 0 0 0 900  0 500 0 0 0 0  -1 0 0 70 0 0  -1 0 0 0 0 0  0 0 800 0 0 0  0 0 0 0 0 300";
    case("17144", &format!("6 6 5  {room}"))
}

/// The boards of a run to which `title` gives one.
fn titled(input: &Input, mistakes: Mistakes, title: impl Fn(Frame) -> Option<String>) -> String {
    let recording = input.record(mistakes).0;
    let mut cursor = recording.cursor();
    let print = |index| {
        cursor.seek(index);
        Some(format!("{}\n{}\n", title(cursor.frame())?, BARE(cursor.board(), 0, "")))
    };
    (0..recording.frames().len()).filter_map(print).collect()
}

fn right(title: &str, step: (i64, &str)) -> String {
    let title = |frame: Frame| ((frame.round, frame.phase) == step).then(|| title.into());
    titled(&dust(), Mistakes::NONE, title)
}

/// With its last cell too large.
fn wrong(title: &str, step: (i64, &str)) -> String {
    right(title, step).trim_end().to_owned() + "1\n\n"
}

fn steps(input: &Input, frames: impl IntoIterator<Item = usize>) -> Vec<(i64, &'static str)> {
    let recording = input.record(Mistakes::NONE).0;
    frames.into_iter().map(|it| (recording.frame(it).round, recording.frame(it).phase)).collect()
}

/// Where the stray board is, or may be.
fn candidates(input: &Input, comparison: &Comparison) -> Vec<(i64, &'static str)> {
    match comparison.stray.as_ref().map(|stray| &stray.placing) {
        Some(Placing::At { frame, .. }) => steps(input, [*frame]),
        Some(Placing::Ambiguous(frames)) => steps(input, frames.clone()),
        Some(Placing::PastTheEnd) | None => Vec::new(),
    }
}

#[test]
fn korean_titles_give_what_english_ones_do() {
    let mut strays = 0;
    for (problem, index) in iproduct!(comparable(), [3, 12, 28]) {
        let input = problem.case(2, index);
        for mistakes in (0..problem.mistakes().len()).map(Mistakes::only) {
            let [english, korean] = [Locale::English, Locale::Korean].map(|locale| {
                let title = |frame: Frame| {
                    let label = frame.phase_info.label.get(locale);
                    let title = match locale {
                        Locale::English => format!("after {label}"),
                        Locale::Korean => format!("{label} 후"),
                    };
                    (frame.is_board_step && frame.round > 0).then_some(title)
                };
                let it = compare(&input, &titled(&input, mistakes, title))?;
                Some((it.matched, candidates(&input, &it)))
            });
            assert_eq!(english, korean, "{input:?}");
            strays += usize::from(korean.is_some_and(|(_, steps)| !steps.is_empty()));
        }
    }
    assert!(strays > 50, "{strays}");
}

#[rstest]
fn a_lone_board_is_placed_in_the_round_of_its_title(
    #[values("round 3", "spread 3", "3번째 확산", "3번째확산후", "3초 후", "t=3", "N=6 t=3")]
    title: &str,
) {
    let comparison = compare(&dust(), &wrong(title, (3, "spread"))).unwrap();
    assert_eq!(step(&dust(), &comparison), Some((3, "spread")));
    assert_eq!(comparison.numbering, Some(Numbering::Trusted { number: 3 }));

    let comparison = compare(&dust(), &right(title, (3, "spread"))).unwrap();
    assert_eq!(steps(&dust(), comparison.last_matched), [(3, "spread")]);
    assert!(comparison.stray.is_none() && comparison.numbering.is_none());
}

#[test]
fn the_title_chooses_among_rounds_that_leave_the_same_board() {
    let input = case("17822", "2 2 4  1 1  1 1  2 0 1  2 0 1  2 0 1  2 0 1");
    let comparison = compare(&input, "3번째 명령\n0 0\n0 0\n").unwrap();
    assert_eq!(steps(&input, comparison.last_matched)[0].0, 3);
    let comparison = compare(&input, "3번째 명령\n0 0\n0 -2\n").unwrap();
    assert_eq!(step(&input, &comparison).unwrap().0, 3);
}

#[rstest]
#[case::from_the_third(&[3, 4], 5)]
#[case::every_other(&[1, 3], 5)]
#[case::the_first_and_one_more(&[1], 4)]
fn a_program_may_print_only_some_rounds(
    #[case] good: &[i64],
    #[case] bad: i64,
    #[values(0, 1)] counts_from: i64,
) {
    let title = |round: i64| format!("{}번째 확산", round - 1 + counts_from);
    let output = good.iter().map(|&round| right(&title(round), (round, "spread"))).join("");
    let comparison = compare(&dust(), &(output + &wrong(&title(bad), (bad, "spread")))).unwrap();
    assert_eq!(
        (comparison.matched, step(&dust(), &comparison)),
        (good.len(), Some((bad, "spread")))
    );
}

#[rstest]
#[case::counted_from_0("2번째 확산", (3, "spread"), 2)]
#[case::counted_down("t=1", (4, "blow"), 1)]
#[case::at_the_top_of_the_loop("round 4", (3, "blow"), 4)]
fn a_board_that_contradicts_its_title_is_reported_with_both_readings(
    #[case] title: &str,
    #[case] truth: (i64, &str),
    #[case] number: i64,
) {
    let doubt = Some(Numbering::Doubted { line: 2, number });
    let comparison = compare(&dust(), &wrong(title, truth)).unwrap();
    let found = candidates(&dust(), &comparison);
    assert!(found.contains(&truth) && found.iter().any(|it| it.0 == number), "{found:?}");
    assert_eq!(comparison.numbering, doubt);

    let comparison = compare(&dust(), &right(title, truth)).unwrap();
    assert_eq!(steps(&dust(), comparison.last_matched), [truth]);
    assert_eq!((comparison.stray.is_none(), comparison.numbering), (true, doubt));
}

#[rstest]
#[case("t=0", (1, "blow"))]
#[case("3번째 확산 전", (2, "blow"))]
#[case("3초 시작", (2, "blow"))]
#[case("N=3", (1, "blow"))]
#[case("x=2 d=0 k=3", (1, "blow"))]
#[case("3번째 줄", (1, "blow"))]
fn a_number_is_not_always_the_round_of_its_board(#[case] title: &str, #[case] truth: (i64, &str)) {
    assert_eq!(step(&dust(), &compare(&dust(), &wrong(title, truth)).unwrap()), Some(truth));
}

#[test]
fn a_phases_word_may_stand_for_its_whole_round() {
    let input = case("17822", "2 3 1  1 2 4  6 9 5  2 0 1");
    let at_the_end = |mistakes| {
        let title = |frame: Frame| (frame.phase == "mean").then(|| "1번째 회전 후".into());
        compare(&input, &titled(&input, mistakes, title)).unwrap()
    };
    assert!(at_the_end(Mistakes::NONE).stray.is_none());
    let floored = at_the_end(named(lab("17822"), &["floored-mean"]));
    assert_eq!(candidates(&input, &floored), [(1, "rotate"), (1, "mean")]);
}

/// Every listed mistake, with only the end of one round printed.
#[rstest]
#[case::from_1(1)]
#[case::from_0(0)]
fn a_lone_board_is_never_put_in_another_round_without_a_word(#[case] counts_from: i64) {
    let (mut right, mut unsure, mut warned, mut wrong) = (0, 0, 0, 0);
    let labs = [("17822", "rotate"), ("17144", "blow"), ("23289", "cool"), ("21610", "evaporate")];
    for ((id, phase), index) in iproduct!(labs, (0..60).step_by(3)) {
        let input = lab(id).case(2, index);
        let title = |frame: Frame| {
            ((frame.round, frame.phase) == (3, phase)).then(|| format!("t={}", 2 + counts_from))
        };
        let truth = titled(&input, Mistakes::NONE, title);
        for mistakes in (0..lab(id).mistakes().len()).map(Mistakes::only) {
            let output = titled(&input, mistakes, title);
            if truth.is_empty() || output.is_empty() || output == truth {
                continue;
            }
            let it = compare(&input, &output).unwrap();
            let found = [candidates(&input, &it), steps(&input, it.last_matched)].concat();
            match found.iter().map(|&(round, _)| round).dedup().collect_vec()[..] {
                [3] => right += 1,
                // The mistake happens to give a right board of the round in the title.
                [2] if counts_from == 0 && it.stray.is_none() => {}
                ref rounds if rounds.contains(&3) => unsure += 1,
                _ if it.numbering.is_some() || it.stray.is_some_and(|it| !it.is_backed) => {
                    warned += 1
                }
                _ => wrong += 1,
            }
        }
    }
    let counts = format!("{right} right, {unsure} unsure, {warned} warned, {wrong} wrong");
    assert!(right + unsure > 100 && right + unsure > 2 * warned && wrong == 0, "{counts}");
}
