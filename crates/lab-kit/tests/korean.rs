//! One small lab written twice: in both languages, and in English alone.

use std::path::Path;

use lab_kit::suite::Suite;
use lab_kit::{
    About, Case, Cell, Halt, Heading, Invalid, Lab, Locale, Look, Mistakes, Palette, Phase, Piece,
    Problem, Reader, Run, Scene, Section, Witness, Writer, phrase, terrain, text,
};

/// An odd number of steps.
struct Walk<const IN_BOTH: bool>(i64);

impl<const IN_BOTH: bool> Case for Walk<IN_BOTH> {
    fn read(input: &mut Reader) -> Result<Self, Invalid> {
        if IN_BOTH {
            let steps = input.int_named(phrase!("steps", "걸음 수"), 1..=9)?;
            input
                .require_with(steps % 2 == 1, || text!("{steps} is even", "짝수입니다: {steps}"))?;
            Ok(Walk(steps))
        } else {
            let steps = input.int("steps", 1..=9)?;
            input.require(steps % 2 == 1, format_args!("{steps} is even"))?;
            Ok(Walk(steps))
        }
    }

    fn write(&self, out: &mut Writer) {
        out.line([self.0]);
    }

    fn cuts(&self) -> Vec<Self> {
        Vec::new()
    }
}

const fn about(readme: &'static str) -> About {
    About::new("walk", ["Walk", "산책"], readme, "")
}

mod both {
    use super::*;

    lab_kit::mistakes! {
        Lazy "lazy"
            wrong: "It stays." "가만히 있습니다."
            right: "It walks." "걷습니다."
    }

    lab_kit::phases! {
        WALK "walk" "걷기"
            titles: ["이동"]
            rule: "It walks east." "동쪽으로 걷습니다."
    }

    static WALKER: Piece = Piece::named(phrase!("walker", "걷는 사람"), 'w', Look::Token);

    const README: &str =
        "# Walk\r\n## Rules\r\nGo.\r\n## Input\r\nOdd.\r\n## 규칙\r\n갑니다.\r\n## 입력\r\n홀수";

    pub static LAB: &dyn Problem =
        &Lab::new(about(README), &[("three", |_| Walk(3))], play::<false>);

    /// Only its mistaken run has an English word in a Korean caption.
    pub static LEAKY: &dyn Problem =
        &Lab::new(about(README), &[("three", |_| Walk(3))], play::<true>);

    fn play<const LEAKS: bool>(walk: &Walk<true>, run: &mut Run<Mistake>) -> Result<String, Halt> {
        run.scene(|| {
            let mut scene = Scene::named(1, 1, phrase!("ground", "땅"));
            scene.set_rounds(phrase!("day", "날"), |day| text!("day {day}", "{day}일째"));
            scene.set_terrain(terrain![("grass", "풀밭", "#0f0")]);
            scene
        });
        run.phase(0, Phase::START, |_| text!("it waits", "기다립니다"));
        let leaks = LEAKS && run.makes(Mistake::Lazy);
        run.phase(1, WALK, |frame| {
            frame.mark(WALKER.at(Cell::new(1, 1)));
            frame.total_named(phrase!("steps", "걸음 수"), walk.0);
            if leaks {
                return text!("it goes {way}", "{way} 방향으로 갑니다", way = Heading::East);
            }
            text!("it goes {way}", "{way} 방향으로 갑니다", way = Heading::East.phrase())
        });
        run.leaves_unsettled(phrase!("Why?", "왜일까요?"));
        run.witness(|| Witness::new(text!("Walk.", "걷습니다.")));
        Ok(walk.0.to_string())
    }
}

mod english {
    use super::*;

    lab_kit::mistakes! {
        Lazy "lazy"
            wrong: "It stays."
            right: "It walks."
    }

    static WALKER: Piece = Piece::new("walker", 'w', Look::Token);

    pub static LAB: &dyn Problem =
        &Lab::new(about("# Walk\n## Rules\nGo.\n## Input\nOdd."), &[("three", |_| Walk(3))], play);

    fn play(walk: &Walk<false>, run: &mut Run<Mistake>) -> Result<String, Halt> {
        run.scene(|| {
            let mut scene = Scene::new(1, 1, "ground");
            scene.round_word = "day";
            scene.palette = Palette::Terrain(&[("grass", "#0f0")]);
            scene
        });
        run.frame(0, "start", |_| "it waits".into());
        run.frame(1, "walk", |frame| {
            frame.mark(WALKER.at(Cell::new(1, 1)));
            frame.total("steps", walk.0);
            format!("it goes {}", Heading::East)
        });
        run.leaves_open("Why?");
        run.witness(|| Witness::new(lab_kit::Text::of("Walk.")));
        Ok(if run.makes(Mistake::Lazy) { 0 } else { walk.0 }.to_string())
    }
}

/// One of each kind of words, as a reader in `locale` gets them.
fn shown(problem: &dyn Problem, locale: Locale) -> Vec<String> {
    locale.scope(|| {
        let input = problem.validate("3").unwrap();
        let (recording, _) = input.record(Mistakes::NONE);
        let (scene, frame) = (recording.scene(), recording.frame(1));
        vec![
            problem.about().section(Section::Rules, locale).into(),
            problem.mistakes()[0].wrong_phrase().to_string(),
            problem.mistakes()[0].right_phrase().to_string(),
            scene.quantity_phrase().to_string(),
            scene.round_phrase().to_string(),
            scene.round_title(3).to_string(),
            scene.terrain_phrases()[0].to_string(),
            frame.phase_info.label.to_string(),
            frame.caption_in(locale).into(),
            frame.marks[0].piece.name_phrase().to_string(),
            frame.total_phrases().next().unwrap().0.to_string(),
            input.open_question_phrase().unwrap().to_string(),
            input.witness().unwrap().to_string(),
            problem.validate("2").unwrap_err().message_in(locale).into(),
        ]
    })
}

fn gaps(problem: &'static dyn Problem) -> Vec<&'static str> {
    let suite = Suite { problem, solver: Path::new(""), crate_folder: Path::new("") };
    suite.english_only().into_keys().collect()
}

#[test]
fn a_lab_in_both_languages_shows_each_to_its_readers() {
    assert_eq!(
        shown(both::LAB, Locale::English).join("|"),
        "Go.|It stays.|It walks.|ground|day|day 3|grass|walk|it goes right|walker|steps|Why?|Walk.|2 is even"
    );
    assert_eq!(
        shown(both::LAB, Locale::Korean).join("|"),
        "갑니다.|가만히 있습니다.|걷습니다.|땅|날|3일째|풀밭|걷기|오른쪽 방향으로 갑니다|걷는 사람|걸음 수|왜일까요?|걷습니다.|짝수입니다: 2"
    );
}

#[test]
fn a_lab_in_english_alone_shows_its_english_in_both() {
    for locale in [Locale::English, Locale::Korean] {
        assert_eq!(shown(english::LAB, locale), shown(both::LAB, Locale::English));
    }
}

#[test]
fn plain_fields_stay_english_while_korean_is_current() {
    Locale::Korean.scope(|| {
        let invalid = both::LAB.validate("x").unwrap_err();
        assert_eq!(invalid.message, r#"steps: expected a number from 1 to 9, found "x""#);
        assert_eq!(
            invalid.to_string(),
            r#"1번째 줄: 걸음 수: 1 이상 9 이하의 정수가 와야 하는데, 입력된 값은 "x"입니다"#
        );
        let (recording, _) = both::LAB.validate("3").unwrap().record(Mistakes::NONE);
        let frame = recording.frame(1);
        assert_eq!(
            (frame.phase, frame.caption, frame.totals),
            ("walk", "it goes right", &[("steps", 3)][..])
        );
    });
}

#[test]
fn the_suite_finds_every_form_in_english_alone() {
    assert_eq!(
        gaps(english::LAB).join(", "),
        "README section, caption, field, mistake, open question, phase, piece, quantity, round word, terrain, total, validator's message, witness"
    );
    assert_eq!(gaps(both::LAB), [""; 0]);
}

#[test]
fn the_suite_finds_an_english_word_that_only_a_mistake_brings_out() {
    assert_eq!(gaps(both::LEAKY), ["caption"]);
}
