use rstest::rstest;

use super::{DISCS, Transcript};

const RIGHT: &str = "1 2 4\n5 2 9\n\n1 0 4\n5 0 9\n\n1 0 4\n0 9 5\n\n2 0 5\n0 8 4\n";
const ROOM: &str = "2 2 3\n1 0\n0 5\n0\n";

/// Pins `line` in both languages, and its JSON, which must be the same in both.
fn pin_in_both(name: &str, files: &[(&str, &str)], line: &str) {
    let fresh = || files.iter().fold(Transcript::new(), |it, (name, text)| it.file(name, text));
    let in_korean = format!("{line} --locale ko");
    let [english, korean] = [line, &in_korean].map(|line| fresh().run(&format!("{line} --json")));
    let for_scripts = |it: &Transcript| {
        let lines = it.text.lines().skip(1).filter(|line| !line.starts_with("[stderr]"));
        lines.collect::<Vec<_>>().join("\n")
    };
    assert_eq!(for_scripts(&english), for_scripts(&korean));

    let [english, korean] = [fresh().run_both(line), fresh().run(&in_korean)];
    assert_eq!(english.text.trim_end().lines().last(), korean.text.trim_end().lines().last());
    english.pin(&format!("compare-{name}"));
    korean.pin(&format!("compare-{name}-ko"));
}

#[rstest]
#[case::matching("match", "17822", DISCS, &format!("{RIGHT}19\n"))]
#[case::wrong_answer("wrong-answer", "17822", DISCS, &format!("{RIGHT}20\n"))]
#[case::divergence("divergence", "17822", DISCS, &RIGHT.replace("2 0 5", "2 0 4"))]
#[case::unbacked("unbacked", "17822", DISCS, "1 2 4\n5 2 8\n")]
#[case::ambiguous("ambiguous", "23289", ROOM, "1 5\n0 3\n")]
#[case::past_the_end("past-the-end", "23289", "2 2 1\n1 5\n0 0\n0\n", "0 2\n0 0\n\n0 4\n0 0\n")]
#[case::no_boards("no-boards", "17822", DISCS, "19\n")]
#[case::numbered("numbered", "17822", DISCS, "2번째 평균 조정 후\n2 0 4\n0 8 4\n")]
#[case::misnumbered("misnumbered", "17822", DISCS, "t=1\n2 0 5\n0 8 4\n")]
fn each_result_reads_as_pinned(
    #[case] name: &str,
    #[case] id: &str,
    #[case] input: &str,
    #[case] output: &str,
) {
    let line = format!("compare {id} --run 'actor show boards' a.in --time-limit 60");
    pin_in_both(name, &[("a.in", input), ("boards", output)], &line);
}

#[test]
fn a_program_in_trouble_reads_as_pinned() {
    let line = "compare 17822 --run 'actor show boards warn oops exit 3' a.in --time-limit 60";
    pin_in_both("trouble", &[("boards", RIGHT)], line);
}

#[rstest]
#[case::english("refusals", "")]
#[case::korean("refusals-ko", " --locale ko")]
fn each_refusal_reads_as_pinned(#[case] name: &str, #[case] flag: &str) {
    let desert = format!("57\n{}", format!("{}\n", ["0"; 57].join(" ")).repeat(57));
    Transcript::new()
        .file("a.rs", "use itertools::Itertools; fn main() {}")
        .file("desert.in", &desert)
        .run(&format!("compare 17822 a.rs a.in{flag}"))
        .run(&format!("compare 23288 a.rs a.in{flag}"))
        .run(&format!("compare 20057 --run 'actor say 0' desert.in --time-limit 60{flag}"))
        .pin(&format!("compare-{name}"));
}
