//! Letters, words and rows, from the reader to the frames; and answers of any number of lines.

use itertools::Itertools;
use lab_kit::{
    About, Board, Case, Halt, Invalid, Lab, Mistakes, Problem, Reader, Run, Scene, Trial, Writer,
    fewer, phrase, shrink,
};
use rstest::rstest;

const GROUND: &str = ".#O";

/// A map, a side and some turns. The answer is the turns that go clockwise, one on each line.
#[derive(Clone, Debug)]
struct Maze {
    map: Board<char>,
    side: char,
    turns: Vec<&'static str>,
}

impl Case for Maze {
    fn read(input: &mut Reader) -> Result<Maze, Invalid> {
        let map = input.rows(phrase!("map", "지도"), 2, 3, GROUND)?;
        input.require_earlier(5, map.values()[0] != 'O', "the hole is in the corner")?;
        let (count, side) = (input.int("N", 1..=9)?, input.letter(phrase!("side", "면"), "LD")?);
        let turns = input
            .list(count, |input| input.word(phrase!("turn", "회전"), &["U-", "U+", "F-", "F+"]))?;
        Ok(Maze { map, side, turns })
    }

    fn write(&self, out: &mut Writer) {
        out.rows(&self.map);
        out.words([self.turns.len().to_string(), self.side.to_string()]);
        out.words(&self.turns);
    }

    fn cuts(&self) -> Vec<Maze> {
        fewer(&self.turns).map(|turns| Maze { turns, ..self.clone() }).collect()
    }
}

lab_kit::mistakes! {
    Backward "backward" wrong: "It lists the other turns." right: "List the clockwise ones."
}

fn play(maze: &Maze, run: &mut Run<Mistake>) -> Result<String, Halt> {
    run.scene(|| {
        let mut scene = Scene::new(2, 3, "ground");
        scene.letters = GROUND;
        scene
    });
    run.frame(0, "start", |frame| {
        maze.map.cells().for_each(|cell| frame.letter(cell, maze.map[cell]));
        "the map".into()
    });
    let sign = if run.makes(Mistake::Backward) { '-' } else { '+' };
    Ok(maze.turns.iter().filter(|turn| turn.ends_with(sign)).join("\n"))
}

static MAZE: &dyn Problem = &Lab::new(About::new("maze-1", ["Maze", "미로"], "", ""), &[], play);

const TEXT: &str = "#.#\n#O#\n3 D\nF+ F- U+\n";

#[test]
fn symbols_are_written_as_they_were_read_and_each_counts_as_a_number() {
    let input = MAZE.validate("\u{FEFF}#.#\r\n#O# 3\tD F+\nF- U+").unwrap();
    assert_eq!((input.text(), input.numbers()), (TEXT, 11));
}

#[rstest]
#[case::in_a_row("...\n.가.", "가", r#"line 2: map: expected one of . # O, found "가""#)]
#[case::short(
    ". . .",
    ".",
    "line 1: map: expected a row of length 3 with no spaces, found length 1"
)]
#[case::long(
    "....",
    "....",
    "line 1: map: expected a row of length 3 with no spaces, found length 4"
)]
#[case::no_row("..#\n", "#", "line 1: map: expected a row of length 3, found the end of the input")]
#[case::a_guarantee("O..\n...", "O", "line 1: the hole is in the corner")]
#[case::a_letter("... ...\n1 LD", "LD", r#"line 2: side: expected one of L D, found "LD""#)]
#[case::a_word("... ... 1 L\nf+", "f+", r#"line 2: turn: expected one of U- U+ F- F+, found "f+""#)]
#[case::no_letter(
    "... ... 1",
    "1",
    "line 1: side: expected one of L D, found the end of the input"
)]
fn a_bad_symbol_has_its_line_and_span(#[case] text: &str, #[case] span: &str, #[case] said: &str) {
    let invalid = MAZE.validate(text).unwrap_err();
    assert_eq!((&text[invalid.span.clone()], invalid.to_string().as_str()), (span, said));
}

#[rstest]
#[case("...\n..", true)]
#[case("...\n..\n", false)]
#[case("...\n....", false)]
fn a_row_is_truncated_only_if_more_text_could_mend_it(#[case] text: &str, #[case] truncated: bool) {
    assert_eq!(MAZE.validate(text).unwrap_err().truncated, truncated);
}

#[test]
fn shrinking_moves_symbols_toward_the_first_of_their_list() {
    let shrunk = shrink(MAZE, MAZE.validate(TEXT).unwrap(), |input| {
        let fails = input.text().contains('O') && input.text().contains('F');
        if fails { Trial::Fails } else { Trial::Passes }
    });
    assert_eq!(shrunk.text(), "...\n.O.\n1 L\nF-\n");
}

#[rstest]
#[case::several(TEXT, "F+\nU+\n")]
#[case::none("... ... 1 L F-", "")]
fn each_line_of_an_answer_ends_in_a_line_feed(#[case] text: &str, #[case] answer: &str) {
    assert_eq!(MAZE.validate(text).unwrap().answer(), answer);
}

#[test]
fn a_frame_shows_letters() {
    let (recording, _) = MAZE.validate(TEXT).unwrap().record(Mistakes::NONE);
    let shown = recording.cursor().board().map(|cell| recording.scene().label(cell.unwrap()));
    assert_eq!(shown.values().concat(), "#.##O#");
    assert_eq!(Scene::new(1, 1, "sand").label(2), "2");
}

#[test]
fn a_case_is_read_from_a_text_that_holds_nothing_else() {
    assert_eq!(Maze::from_text(TEXT).unwrap().turns, ["F+", "F-", "U+"]);
    assert_eq!(Maze::from_text(&format!("{TEXT}U+")).unwrap_err().line, 5);
}
