//! The sentences that the text replay and the terminal view share.

use bilingual::{Locale, Phrase, Text, phrase, text};
use itertools::{Itertools, chain};
use lab_kit::{Halt, Layout, Look, MistakeInfo, Outcome, Piece, Scene};

use super::area::Area;
use super::moment::Side;
use super::panel::{CHANGED, DIFFERS};
use super::{Replay, answers};

/// Short enough to head a column.
pub fn run_names(replay: &Replay) -> [Phrase; 2] {
    match replay.program {
        Some(_) => [phrase!("the rules", "규칙대로"), phrase!("yours", "내 프로그램")],
        None => [phrase!("right", "올바른 실행"), phrase!("mistaken", "실수한 실행")],
    }
}

pub const NOT_SEEN: Phrase =
    phrase!("(not seen at this step)", "(이 단계에서는 확인하지 못했습니다)");

pub const NOTHING_TO_DRAW: Phrase = phrase!(
    "This problem has nothing to draw, so there are no steps to replay.",
    "이 문제에는 그림으로 보여 줄 것이 없어서 재생할 단계가 없습니다."
);

pub fn title(replay: &Replay) -> Text {
    Text::of(format_args!("{} {}", replay.about.id(), replay.about.title_phrase()))
}

/// What the mistake does and what the rule says, each after its label.
pub fn mistake(mistake: &MistakeInfo) -> [(String, Phrase); 2] {
    [
        (format!("{}: ", mistake.name), mistake.wrong_phrase()),
        (format!("{}: ", phrase!("The rule", "올바른 규칙")), mistake.right_phrase()),
    ]
}

/// A search's best choice under its heading: the sentence, then any board.
pub fn witness(replay: &Replay) -> Option<Text> {
    let witness = replay.witness.as_ref()?;
    Some(match replay.is_paired() {
        true => text!(
            "The right run's best choice: {witness}",
            "올바른 실행이 찾은 최선의 선택: {witness}"
        ),
        false => text!("A best choice: {witness}", "최선의 선택: {witness}"),
    })
}

/// "round 3, cool"
pub fn place(replay: &Replay, step: usize) -> String {
    let frame = replay.lead(&replay.steps[step]);
    match frame.round {
        0 => frame.phase_info.label.to_string(),
        round => format!("{}, {}", replay.lab_scene.round_title(round), frame.phase_info.label),
    }
}

/// What each run does in the end.
pub fn endings(replay: &Replay) -> impl Iterator<Item = Text> {
    let subjects: &[Phrase] = match replay.is_paired() {
        true if replay.program.is_some() => {
            &[phrase!("A right program", "올바른 프로그램"), phrase!("Your program", "내 프로그램")]
        }
        true => {
            &[phrase!("The right run", "올바른 실행"), phrase!("The mistaken run", "실수한 실행")]
        }
        false => &[phrase!("A right program", "올바른 프로그램")],
    };
    subjects.iter().zip(&replay.runs).map(|(&subject, run)| ending(subject, &run.outcome))
}

fn ending(run: Phrase, outcome: &Outcome) -> Text {
    match outcome {
        Outcome::Answer(answer) => match answer.lines().collect_vec()[..] {
            [] => text!("{run} prints nothing.", "{run}에는 출력이 없습니다."),
            [line] => text!("{run} prints {line}.", "{run}의 출력은 {line}입니다."),
            ref lines => text!(
                "{run} prints {count} lines.",
                "{run}의 출력은 {count}줄입니다.",
                count = lines.len()
            ),
        },
        Outcome::Halted(Halt::Crash) => {
            text!("{run} crashes.", "{run}에서는 런타임 에러가 납니다.")
        }
        Outcome::Halted(Halt::Endless) => {
            text!("{run} never ends.", "{run}에서는 프로그램이 끝나지 않습니다.")
        }
        Outcome::Halted(Halt::Unknown) => {
            text!("{run} may end in any way.", "{run}의 결과는 예측할 수 없습니다.")
        }
    }
}

/// Where two runs part, or that they do not; and in long answers, the line to look at.
pub fn verdict(replay: &Replay) -> Vec<Text> {
    let line =
        answers::first_difference(replay).filter(|_| answers::are_long(replay)).map(|line| {
            text!(
                "Their output first differs on line {line}.",
                "출력은 {line}번째 줄에서 처음 달라집니다."
            )
        });
    match &replay.program {
        Some(program) => chain!([program.verdict.clone()], program.findings.clone()).collect(),
        None => {
            chain((replay.is_paired() && replay.draws).then(|| parting(replay)), line).collect()
        }
    }
}

/// The line of the program that its verdict leads up to.
pub fn quotation(replay: &Replay) -> Option<String> {
    let program = replay.program.as_ref()?;
    program.quoted.map(|number| format!("  {number} | {}", program.writes.lines[&number]))
}

fn parting(replay: &Replay) -> Text {
    match replay.first_difference().map(|step| replay.lead(&replay.steps[step])) {
        Some(frame) if frame.round == 0 => {
            text!("The runs differ from the start.", "두 실행은 처음부터 다릅니다.")
        }
        Some(frame) => text!(
            "The runs first differ at {round}, {phase}.",
            "두 실행이 처음 달라지는 곳은 {round}, {phase}입니다.",
            round = replay.lab_scene.round_title(frame.round),
            phase = frame.phase_info.label
        ),
        None if replay.outcomes_differ() => text!(
            "The runs agree at every step and differ only in how they end.",
            "두 실행은 모든 단계가 같고 결과만 다릅니다."
        ),
        None => text!(
            "The runs never differ on this input.",
            "이 입력에서는 두 실행이 끝까지 같습니다."
        ),
    }
}

/// What a run did in this step, and its totals after it.
pub fn story(replay: &Replay, side: &Side, names_phase: bool) -> String {
    let (phase, caption) = (side.frame.phase_info.label, side.frame.caption_in(Locale::current()));
    let deed = match side {
        Side { moves: true, .. } if names_phase => format!("{phase}: {caption}"),
        Side { moves: true, .. } => caption.into(),
        _ if replay.program.is_some() => NOT_SEEN.to_string(),
        Side { is_last: true, .. } => phrase!("(no more steps)", "(이미 끝났습니다)").to_string(),
        _ => phrase!("(skips this phase)", "(이 단계를 건너뜁니다)").to_string(),
    };
    let mut totals = side.frame.total_phrases().map(|(name, value)| format!("{name} {value}"));
    if totals.len() == 0 { deed } else { format!("{deed} [{}]", totals.join(", ")) }
}

/// Which part of the board is shown.
pub fn window(replay: &Replay, window: Area) -> Text {
    let (Area { first, last }, scene) = (window, replay.scene());
    let (rows, cols) = (scene.rows, scene.cols);
    let (top, bottom) = (first.row.clamp(1, rows), last.row.clamp(1, rows));
    let (left, right) = (first.col.clamp(1, cols), last.col.clamp(1, cols));
    text!(
        "rows {top}-{bottom} of {rows}, columns {left}-{right} of {cols}",
        "{rows}행 중 {top}~{bottom}행, {cols}열 중 {left}~{right}열"
    )
}

/// What each sign in a text board means.
pub fn legend(replay: &Replay) -> Vec<String> {
    let scene = replay.scene();
    let rings = phrase!(
        "row 1 is the innermost ring, and columns run clockwise",
        "1행이 가장 안쪽이고 열은 시계 방향입니다"
    );
    let piece = |piece: &&Piece| match piece.look {
        Look::Arrow => text!("arrow: {name}", "화살표: {name}", name = piece.name_phrase()),
        _ => Text::of(format_args!("{} {}", piece.glyph, piece.name_phrase())),
    };
    chain!(
        (!scene.quantity.is_empty()).then(|| text!(
            "cells: {contents}",
            "칸: {contents}",
            contents = contents(scene)
        )),
        (scene.layout == Layout::Rings).then(|| rings.into()),
        [text!("{CHANGED} just changed", "{CHANGED} 방금 바뀐 칸")],
        (replay.is_paired())
            .then(|| text!("{DIFFERS} the runs differ", "{DIFFERS} 두 실행이 다른 칸")),
        replay.pieces.iter().map(piece),
        (!scene.walls.is_empty()).then(|| text!("┃ ━ wall", "┃ ━ 벽")),
    )
    .map(|entry| entry.to_string())
    .collect()
}

/// What cells hold: a quantity, or each kind of terrain after its sign.
fn contents(scene: &Scene) -> Text {
    let kinds = scene.terrain_phrases();
    if kinds.is_empty() {
        return scene.quantity_phrase().into();
    }
    Text::build(&|_| {
        (0..).zip(&kinds).map(|(number, kind)| format!("{} {kind}", scene.label(number))).join(", ")
    })
}
