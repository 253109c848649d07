//! What can be laid over the boards: the list of keys, or the output in full.

use bilingual::{Phrase, phrase};
use itertools::chain;

use crate::output::BOLD;
use crate::replay::line::{Line, PLAIN};
use crate::replay::{Replay, answers, words};

const KEYS: [(&str, Phrase); 11] = [
    ("← →", phrase!("previous or next phase", "이전 또는 다음 단계")),
    ("↑ ↓", phrase!("end of the previous or next round", "이전 또는 다음 라운드의 끝")),
    ("Home End", phrase!("start or end", "처음 또는 끝")),
    ("12 Enter", phrase!("go to round 12", "12번째 라운드로 이동")),
    ("d", phrase!("go to the first difference", "처음 달라지는 곳으로 이동")),
    ("a", phrase!("show the whole answer", "출력 전체 보기")),
    ("Space", phrase!("play or pause", "재생 또는 일시 정지")),
    ("[ ]", phrase!("slower or faster", "느리게 또는 빠르게")),
    ("h j k l", phrase!("scroll; so do Shift and the arrows", "스크롤 (Shift + 방향키도 됩니다)")),
    ("f", phrase!("follow the action again", "바뀌는 곳을 다시 따라가기")),
    ("q", phrase!("quit; so do Esc and Ctrl-C", "종료 (Esc, Ctrl-C도 됩니다)")),
];
/// The columns before what a key does.
const KEY_WIDTH: usize = 10;

#[derive(Clone, Copy)]
pub enum Sheet {
    Keys,
    Answers,
}

impl Sheet {
    /// A heading, which stays in place, and the lines that scroll under it.
    pub fn lines(self, replay: &Replay, width: usize) -> Vec<Line> {
        match self {
            Sheet::Keys => {
                let keys = KEYS.iter().flat_map(|(key, does)| {
                    let does =
                        Line::wrapped(PLAIN, does.current(), width.saturating_sub(KEY_WIDTH));
                    Line::beside(&[vec![Line::new(BOLD, key)], does], KEY_WIDTH)
                });
                chain([Line::default()], keys).collect()
            }
            Sheet::Answers => {
                let mut lines = answers::table(replay);
                if let Some(witness) = words::witness(replay).map(|it| it.to_string()) {
                    let (sentence, board) = witness.split_once('\n').unwrap_or((&witness, ""));
                    lines.push(Line::default());
                    lines.extend(Line::wrapped(PLAIN, sentence, width));
                    lines.extend(board.lines().map(|row| Line::new(PLAIN, row)));
                }
                lines
            }
        }
    }
}
