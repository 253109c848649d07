//! A problem is found by any name that people have for it.

use rstest::rstest;

use crate::workbench::{Workbench, assert_says};

const DISCS: &str = "2 3 2\n1 2 4\n2 9 5\n2 0 1\n2 0 2\n";

#[rstest]
#[case(&["원판 돌리기"], "17822")]
#[case(&["원판돌리기"], "17822")]
#[case(&["원판", "돌리기"], "17822")]
#[case(&["원판"], "17822")]
#[case(&["rotating discs"], "17822")]
#[case(&["Rotating", "Discs"], "17822")]
#[case(&["17822번: 원판 돌리기"], "17822")]
#[case(&["https://www.acmicpc.net/problem/17822"], "17822")]
#[case(&["acmicpc.net/problem/17822/?from=1#top"], "17822")]
#[case(&["boj.kr/17822"], "17822")]
#[case(&["온풍기 안녕"], "23289")]
#[case(&["heater"], "23289")]
#[case(&["주사위", "굴리기", "2"], "23288")]
#[case(&["마법사", "상어와", "파이어볼"], "20056")]
fn each_name_finds_its_problem(#[case] name: &[&str], #[case] id: &str) {
    let shown = Workbench::new().run(&[&["show"], name].concat()).expect(0).stdout;
    assert_eq!(shown.split(' ').next(), Some(id));
}

#[test]
fn every_title_finds_its_own_solver() {
    let bench = Workbench::new();
    assert!(lab_catalog::SOLVERS.len() >= 45);
    // A starter problem has the same title in every crate that still holds it.
    for solver in lab_catalog::SOLVERS.iter().filter(|it| it.titles()[0] != "Drying Puddles") {
        let number = solver.name.rsplit('-').next().unwrap();
        for title in solver.titles() {
            let reply = bench.run(&["show", title]);
            let said = reply.stdout + reply.stderr.trim_start_matches("error: ");
            assert!(said.starts_with(&format!("{number} ")), "{title}: {said}");
        }
    }
}

#[rstest]
#[case(&["solve", "a.in", "17822"])]
#[case(&["solve", "a.in", "원판", "돌리기"])]
#[case(&["solve", "원판", "돌리기", "a.in"])]
#[case(&["solve", "plain", "https://www.acmicpc.net/problem/17822"])]
#[case(&["solve", "17822", "20057"])]
fn the_file_may_come_first(#[case] args: &[&str]) {
    let bench = Workbench::new();
    bench.write("a.in", DISCS).write("plain", DISCS).write("20057", DISCS);
    assert_eq!(bench.run(args).expect(0).stdout, "19\n");
}

#[rstest]
#[case(&["judge", "mine.rs", "17822", "--only", "a.in"], 0, "AC")]
#[case(&["compare", "mine.rs", "17822", "a.in"], 2, "no board")]
#[case(&["compare", "mine.rs", "a.in", "17822"], 2, "no board")]
fn so_may_the_source(#[case] args: &[&str], #[case] status: i32, #[case] saying: &str) {
    let bench = Workbench::new();
    bench.write("a.in", DISCS).write("mine.rs", "fn main() { println!(\"19\"); }");
    let reply = bench.run(args).expect(status);
    assert_says(reply.stdout + &reply.stderr, saying);
}

#[rstest]
#[case(&["show", "23292"], "no problem \"23292\". `gridlab list`")]
#[case(&["show", "17282"], "no problem \"17282\". `gridlab list`")]
#[case(&["show", "1782"], "no problem \"1782\". `gridlab list`")]
#[case(&["show", "2048"], "no problem \"2048\". `gridlab list`")]
#[case(&["show", "maze-23290"], "no problem \"maze-23290\". `gridlab list`")]
#[case(&["show", "https://example.com/problem/17822"], "no problem")]
#[case(&["judge", "mine.py", "2178"], "no problem \"2178\"")]
#[case(&["show", "haeter"], "Did you mean heater-23289?")]
#[case(&["show", "원반 돌리기"], "Did you mean 원판 돌리기?")]
#[case(&["show", "안녕"], "several problems. Give the number of one:\n  17144 Goodbye, Fine Dust!\n  23289 Goodbye, Heater!\n")]
fn a_name_that_is_not_one_problems_says_so(#[case] args: &[&str], #[case] message: &str) {
    assert_says(Workbench::new().run(args).expect(2).stderr, message);
}
