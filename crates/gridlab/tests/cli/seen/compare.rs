use rstest::rstest;

use super::{DISCS, Transcript};

const RIGHT: &str = "1 2 4\n5 2 9\n\n1 0 4\n5 0 9\n\n1 0 4\n0 9 5\n\n2 0 5\n0 8 4\n";

#[rstest]
#[case::matching("match", "17822", DISCS, &format!("{RIGHT}19\n"))]
#[case::wrong_answer("wrong-answer", "17822", DISCS, &format!("{RIGHT}20\n"))]
#[case::divergence("divergence", "17822", DISCS, &RIGHT.replace("2 0 5", "2 0 4"))]
#[case::unbacked("unbacked", "17822", DISCS, "1 2 4\n5 2 8\n")]
#[case::ambiguous("ambiguous", "23289", "2 2 3\n1 0\n0 5\n0\n", "1 5\n0 3\n")]
#[case::past_the_end("past-the-end", "23289", "2 2 1\n1 5\n0 0\n0\n", "0 2\n0 0\n\n0 4\n0 0\n")]
#[case::no_boards("no-boards", "17822", DISCS, "19\n")]
fn each_result_reads_as_pinned(
    #[case] name: &str,
    #[case] id: &str,
    #[case] input: &str,
    #[case] output: &str,
) {
    Transcript::new()
        .file("a.in", input)
        .file("boards", output)
        .run_both(&format!("compare {id} --run 'actor show boards' a.in --time-limit 60"))
        .pin(&format!("compare-{name}"));
}

#[test]
fn a_program_in_trouble_reads_as_pinned() {
    Transcript::new()
        .file("boards", RIGHT)
        .file("a.rs", "use itertools::Itertools; fn main() {}")
        .run_both("compare 17822 --run 'actor show boards warn oops exit 3' a.in --time-limit 60")
        .run("compare 17822 a.rs a.in")
        .run("compare 23288 a.rs a.in")
        .pin("compare-trouble");
}
