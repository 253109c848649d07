//! What the page's script needs besides the streams. `script/data.js` has the same types.

use bilingual::{Locale, Phrase, Text};
use itertools::Itertools;
use serde::Serialize;

use crate::replay::program::Writes;
use crate::replay::{Replay, json, words};

/// Stands for the number in a round's title.
const SLOT: &str = "{round}";
const LOCALES: [Locale; 2] = [Locale::English, Locale::Korean];

/// Its words are English, but for those in `korean`.
#[derive(Serialize)]
pub struct Header<'a> {
    #[serde(flatten)]
    summary: json::Summary<'a>,
    /// The language that the page opens in: `en` or `ko`.
    locale: &'static str,
    opening: usize,
    title: String,
    round_title: String,
    names: Vec<&'static str>,
    korean: Korean,
    program: Option<Program<'a>>,
}

/// Its sentences are in English and then in Korean.
#[derive(Serialize)]
struct Program<'a> {
    name: &'a str,
    verdict: [&'a str; 2],
    findings: [String; 2],
    quoted: Option<u32>,
    compares_cells: bool,
    writes: &'a Writes,
}

/// Its lists match the English ones place by place.
#[derive(Serialize)]
struct Korean {
    title: String,
    input: String,
    quantity: &'static str,
    round_word: &'static str,
    round_title: String,
    witness: Option<String>,
    names: Vec<&'static str>,
    pieces: Vec<&'static str>,
    terrain: Vec<&'static str>,
    mistakes: Vec<Mistake>,
}

#[derive(Serialize)]
struct Mistake {
    wrong: &'static str,
    right: &'static str,
}

impl<'a> Header<'a> {
    pub fn new(replay: &'a Replay, opening: usize, names: &[Phrase]) -> Header<'a> {
        Header {
            summary: json::summary(replay),
            locale: Locale::current().code(),
            opening,
            title: words::title(replay).english().into(),
            round_title: replay.lab_scene.round_title(SLOT).english().into(),
            names: names.iter().map(|name| name.english()).collect(),
            korean: Korean::new(replay, names),
            program: replay.program.as_ref().map(|it| Program {
                name: &it.name,
                verdict: LOCALES.map(|locale| it.verdict.get(locale)),
                findings: LOCALES
                    .map(|locale| it.findings.iter().map(|it| it.get(locale)).join(" ")),
                quoted: it.quoted,
                compares_cells: it.compares_cells,
                writes: &it.writes,
            }),
        }
    }
}

impl Korean {
    fn new(replay: &Replay, names: &[Phrase]) -> Korean {
        let scene = replay.scene();
        let phrase = |phrase: Phrase| phrase.get(Locale::Korean);
        let text = |text: &Text| text.get(Locale::Korean).to_owned();
        let mistakes = (replay.mistakes.iter()).map(|it| Mistake {
            wrong: phrase(it.wrong_phrase()),
            right: phrase(it.right_phrase()),
        });
        Korean {
            title: text(&words::title(replay)),
            input: text(&replay.input_name),
            quantity: phrase(scene.quantity_phrase()),
            round_word: phrase(replay.lab_scene.round_phrase()),
            round_title: text(&replay.lab_scene.round_title(SLOT)),
            witness: replay.witness.as_ref().map(|witness| text(&witness.sentence)),
            names: names.iter().copied().map(phrase).collect(),
            pieces: replay.pieces.iter().map(|piece| phrase(piece.name_phrase())).collect(),
            terrain: scene.terrain_phrases().into_iter().map(phrase).collect(),
            mistakes: mistakes.collect(),
        }
    }
}
