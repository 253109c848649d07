//! `stress` on real programs. The problem is to print the largest of some numbers.

use std::fs;

use rstest::rstest;
use serde_json::json;

use crate::programs::edit;
use crate::workbench::{Workbench, assert_says};

/// Counts down from `3 - seed`, and the later the seed the fewer the numbers.
const GENERATOR: &str = r#"fn main() {
    let seed: i32 = std::env::args().nth(1).unwrap().parse().unwrap();
    (0..(9 - seed).max(1)).for_each(|step| println!("{}", 3 - seed - step));
}"#;

const RIGHT: &str = r#"fn main() {
    let numbers = std::io::stdin().lines().map(|line| line.unwrap().parse().unwrap());
    println!("{}", numbers.fold(i32::MIN, i32::max));
}"#;

fn bench(program: &str, reference: &str, generator: &str) -> Workbench {
    let bench = Workbench::new();
    bench.write("a.rs", program).write("slow one.rs", reference).write("gen.rs", generator);
    bench
}

fn stress<'a>(more: &[&'a str]) -> Vec<&'a str> {
    let files = ["stress", "a.rs", "--reference", "slow one.rs", "--generator", "gen.rs"];
    [&files, &["--count", "20"][..], more].concat()
}

#[test]
fn the_shortest_failure_is_saved_beside_older_ones_and_can_be_run_again() {
    let bench = bench(&edit(RIGHT, "i32::MIN", "0"), RIGHT, GENERATOR);
    bench.write("cases/case-1.in", "mine");
    let text = bench.run(&stress(&["--save", "cases"])).expect(1).stdout;
    assert_says(&text, "It first failed on seed 4.");
    let saved = ["1.in", "2.in", "2.out"].map(|name| bench.read(&format!("cases/case-{name}")));
    assert_eq!(saved, ["mine", "-5\n", "-5\n"]);

    fs::remove_file(bench.folder().join("gen.rs")).unwrap();
    let command = text.split_once("Run it again  gridlab ").unwrap().1.replace('\\', "/");
    let words = shlex::split(&(command + " --json")).unwrap();
    let report = bench.run(&Vec::from_iter(words.iter().map(String::as_str))).expect(1).json();
    assert_eq!((&report["problem"], &report["verdict"]), (&json!(null), &json!("WA")));
    let shown = json!({"input": "-5\n", "expected": "-5\n", "actual": "0\n", "stderr": "",
        "rounds": null, "repeats": true, "seed": null});
    assert_eq!(report["counterexample"], shown);
    assert_eq!(fs::read_dir(bench.temporary()).unwrap().count(), 0);
}

#[test]
fn a_generator_that_never_varies_is_pointed_out() {
    let bench = bench(RIGHT, RIGHT, "fn main() { println!(\"7\") }");
    let report = bench.run(&stress(&["--json"])).expect(0).json();
    assert_eq!((&report["cases"], &report["distinct"]), (&json!(20), &json!(1)));
    assert_says(&report["notes"], "the same input for every seed");
}

#[test]
fn a_program_that_does_not_compile_has_a_verdict() {
    let report =
        bench("fn main() { a }", RIGHT, GENERATOR).run(&stress(&["--json"])).expect(1).json();
    assert_eq!(report["verdict"], "CE");
}

#[rstest]
#[case("fn main() { a }", GENERATOR, ["cannot build the reference slow one.rs", "cannot find value"])]
#[case(RIGHT, "fn main() { a }", ["cannot build the generator gen.rs", "cannot find value"])]
#[case(&edit(RIGHT, "parse()", "parse::<u8>().map(i32::from)"), GENERATOR,
    ["the reference slow one.rs failed on the input of seed 1.", "InvalidDigit"])]
#[case(RIGHT, &edit(GENERATOR, "(9 - seed)", "(9 / (6 - seed))"),
    ["the generator gen.rs failed on seed 6.", "divide by zero"])]
fn a_helper_that_fails_is_named_and_is_no_verdict(
    #[case] reference: &str,
    #[case] generator: &str,
    #[case] said: [&str; 2],
) {
    let reply = bench(RIGHT, reference, generator).run(&stress(&["--json"])).expect(2);
    said.iter().for_each(|words| assert_says(&reply.stderr, words));
    assert_eq!(reply.stdout, "");
}

#[test]
fn what_the_helpers_print_stays_text() {
    let generator = r#"fn main() { println!("\x1b[2J") }"#;
    let reference = r#"fn main() { println!("\x1b[1J") }"#;
    let bench = bench("fn main() {}", reference, generator);
    let text = bench.run(&stress(&[])).expect(1).stdout;
    assert_says(text, "Input\n\\x1b[2J\n\nExpected\n\\x1b[1J\n");
}

#[test]
#[ignore = "needs Python, Node and a JDK"]
fn each_program_may_be_in_another_language() {
    let java = "public class Main { public static void main(String[] args) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        int best = 0; while (in.hasNext()) best = Math.max(best, in.nextInt());
        System.out.println(best); } }";
    let bench = Workbench::new();
    bench.write("Main.java", java).write("slow.py", "print(max(map(int, open(0))))\n");
    bench.write("gen.js", "console.log(12 - process.argv[2]);");
    let files = ["Main.java", "--reference", "slow.py", "--generator", "gen.js"];
    let report =
        bench.run(&[&["stress"], &files[..], &["--count", "25", "--json"]].concat()).json();
    assert_eq!(
        (&report["cases"], &report["counterexample"]["input"]),
        (&json!(13), &json!("-1\n"))
    );
}

#[test]
fn a_problem_without_a_lab_points_here() {
    let unlabbed = lab_catalog::SOLVERS.iter().filter(|solver| solver.lab().is_none());
    for problem in unlabbed.map(|solver| solver.name).take(1).chain(["2178", "zzz"]) {
        let said = Workbench::new().run(&["judge", problem, "a.py"]).expect(2).stderr;
        assert_says(said, "`gridlab stress FILE --reference FILE --generator FILE`");
    }
}
