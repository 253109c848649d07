//! The choice of language, and the Korean of the command line itself.

use regex_lite::Regex;
use rstest::rstest;

use crate::workbench::{Reply, Workbench, assert_says};

fn has_hangul(text: &str) -> bool {
    text.contains(|c| ('가'..='힣').contains(&c))
}

#[rstest]
#[case::nothing(&[], &[], false)]
#[case::flag(&["--locale", "ko"], &[], true)]
#[case::attached(&["--locale=ko"], &[], true)]
#[case::variable(&[], &[("GRIDLAB_LOCALE", "ko_KR.UTF-8")], true)]
#[case::flag_over_variable(&["--locale", "en"], &[("GRIDLAB_LOCALE", "ko")], false)]
#[cfg_attr(target_os = "linux", case::system(&[], &[("LANG", "ko_KR.UTF-8")], true))]
#[case::another_system(&[], &[("LANG", "kok_IN.UTF-8")], false)]
#[case::variable_over_system(&[], &[("LANG", "ko_KR.UTF-8"), ("GRIDLAB_LOCALE", "en")], false)]
fn the_flag_decides_then_the_variable_then_the_system(
    #[case] flag: &[&str],
    #[case] variables: &[(&str, &str)],
    #[case] korean: bool,
) {
    for args in [[flag, &["show", "17822"]].concat(), [&["show", "17822"], flag].concat()] {
        let bench = Workbench::new();
        let mut gridlab = bench.command(&args);
        // Elsewhere the system's language is not in the environment, and stays overridden.
        for name in ["GRIDLAB_LOCALE", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"] {
            if cfg!(target_os = "linux") {
                gridlab.env_remove(name);
            }
        }
        let shown =
            Reply::from(gridlab.envs(variables.iter().copied()).output().unwrap()).expect(0).stdout;
        assert_says(shown, if korean { "\n규칙\n" } else { "\nRules\n" });
    }
}

#[test]
fn an_unknown_language_is_refused() {
    let bench = Workbench::new();
    assert_says(bench.run(&["list", "--locale", "fr"]).expect(2).stderr, "en, ko");
    let reply = Reply::from(bench.command(&["list"]).env("GRIDLAB_LOCALE", "fr").output().unwrap());
    assert_says(reply.expect(2).stderr, "GRIDLAB_LOCALE");
}

#[test]
fn no_help_has_english_prose_in_korean() {
    let bench = Workbench::new();
    let help = |args: &[&str]| bench.run(&[&["--locale", "ko"], args].concat()).expect(0).stdout;
    let top = help(&["--help"]);
    let commands = top
        .lines()
        .skip_while(|&line| line != "명령:")
        .skip(1)
        .map_while(|line| line.split_whitespace().next());
    let commands: Vec<_> = commands.filter(|&command| command != "help").collect();
    assert!(commands.contains(&"judge"), "{top}");
    // What is left is an example or its code, or a flag or argument whose help is on the next line.
    let bare = Regex::new(
        r"^\s*(gridlab .*|import .*|\w+[.(].*\)|((-\w, )?--[\w-]+)? ?([<\[][\w|.]+[>\]])?)$",
    )
    .unwrap();
    let english = Regex::new(r"Usage|Options|default|possible|Print").unwrap();
    for page in commands
        .iter()
        .map(|&command| help(&[command, "--help"]))
        .chain([top.clone(), help(&["help", "help"])])
    {
        assert!(!english.is_match(&page), "{page}");
        assert_eq!(page.lines().find(|line| !has_hangul(line) && !bare.is_match(line)), None);
    }
}

#[test]
fn korean_help_lists_the_arguments_in_their_order() {
    let help = Workbench::new().run(&["compare", "--help", "--locale", "ko"]).expect(0).stdout;
    let lines = help.lines().skip_while(|&line| line != "인자:").skip(1);
    let names: Vec<_> = lines.map_while(|line| line.split_whitespace().next()).collect();
    assert_eq!(names, ["<ID>", "[FILE]", "[INPUT]"]);
}

#[rstest]
#[case(&["jugde"], "알 수 없는 명령입니다: 'jugde'\n  비슷한 이름: bundle, judge")]
#[case(&["judge", "17822"], "필요한 인자가 빠졌습니다: <FILE>\n\n사용법: gridlab judge")]
#[case(&["list", "--\x1b[2J"], "알 수 없는 인자입니다: '--\\u{1b}[2J'")]
#[case(&["gen", "17822", "--seed"], "'--seed <SEED>'에 값을 적어야 합니다")]
#[case(&["gen", "17822", "--seed", "1", "--seed", "2"], "한 번만 쓸 수 있는 인자입니다")]
#[case(&["judge", "17822", "a.py", "--jobs", "0"], "'0'\n  1 이상 256 이하의 정수여야 합니다")]
#[case(&["judge", "17822", "a.py", "--lang", "go"], "'go'\n  가능한 값: c, cpp")]
#[case(&["replay", "17822", "--json", "--html", "a"], "함께 쓸 수 없는 인자입니다: --json, --html <OUT>")]
#[case(&["show", "9"], "\"9\" 문제는 없습니다")]
#[case(&["solve", "17822", "absent.in"], "absent.in 파일을 읽을 수 없습니다")]
#[case(&["solve", "17822"], "표준 입력, 1번째 줄")]
#[case(&["validate", "17822"], "오류: 1번째 줄")]
fn errors_are_korean_and_keep_their_exit_status(#[case] args: &[&str], #[case] message: &str) {
    let bench = Workbench::new();
    let (english, korean) = (bench.run(args), bench.run(&[&["--locale", "ko"], args].concat()));
    assert!(english.status != Some(0) && !has_hangul(&english.stderr), "{}", english.stderr);
    assert_eq!(korean.status, english.status);
    assert!(korean.stderr.starts_with("오류: "), "{}", korean.stderr);
    assert_says(korean.stderr, message);
}
