//! Habits that the judge would not forgive: finding them, and what a report says of them.

mod find;
mod words;

use bilingual::{Phrase, phrase};
use lab_engine::habits::Debugging;
use lab_engine::judge::Attempt;

/// What was set aside to get at a program's logic.
pub struct SetAside {
    /// The first failure of the file as it was saved.
    pub failure: Attempt,
    habits: Vec<Habit>,
    /// Whether the search ended at a large case on which there was too much extra output.
    pub is_drowned: bool,
}

/// A habit that has been seen and tested.
pub enum Habit {
    /// With the numbers of the lines that print it, where those are certain.
    DebugOutput(Box<Debugging>, Vec<usize>),
    /// So much of that, that it needs more time.
    Flood,
    LocalFile,
    ExamForm,
}

impl SetAside {
    pub fn of(failure: &Attempt) -> SetAside {
        SetAside { failure: failure.clone(), habits: Vec::new(), is_drowned: false }
    }

    pub fn add(&mut self, habit: Habit) {
        self.habits.push(habit);
    }

    /// Each habit's name for scripts and for people, always in the same order.
    pub fn names(&self) -> Vec<(&'static str, Phrase)> {
        let has = |is_it: fn(&Habit) -> bool| self.habits.iter().any(is_it);
        let all = [
            (
                has(|it| matches!(it, Habit::DebugOutput(..))),
                "debug-output",
                phrase!("debugging output", "디버깅용 출력"),
            ),
            (
                has(|it| matches!(it, Habit::LocalFile)),
                "local-file",
                phrase!("a local file", "로컬 파일"),
            ),
            (
                has(|it| matches!(it, Habit::ExamForm)),
                "exam-form",
                phrase!("the exam's form", "시험 입출력 형식"),
            ),
        ];
        all.into_iter().filter_map(|(is_had, code, name)| is_had.then_some((code, name))).collect()
    }
}
