//! The engine's events, on the progress line.

use bilingual::{Phrase, phrase};
use indicatif::ProgressBar;
use lab_engine::judge::{Event, Stage};

pub fn show(line: &ProgressBar, event: Event) {
    match event {
        Event::Began(stage, cases) => {
            line.set_message(name(stage).current());
            line.set_position(0);
            match cases {
                Some(cases) => line.set_length(cases as u64),
                None => line.unset_length(),
            }
        }
        Event::Ran => line.inc(1),
    }
}

fn name(stage: Stage) -> Phrase {
    match stage {
        Stage::Given => phrase!("running your cases", "지정한 케이스로 채점하는 중"),
        Stage::Fixtures => phrase!("running the built-in cases", "내장 케이스로 채점하는 중"),
        Stage::Generated => phrase!("running generated cases", "생성한 케이스로 채점하는 중"),
        Stage::Largest => phrase!("running the largest cases", "최대 크기 케이스로 채점하는 중"),
        Stage::Habits => phrase!("seeing how it reads and prints", "입출력 방식을 확인하는 중"),
        Stage::Together => {
            phrase!("running several cases at once", "여러 케이스를 한 입력으로 채점하는 중")
        }
        Stage::Repeating => phrase!("running it again", "같은 입력으로 다시 실행하는 중"),
        Stage::MoreTime => phrase!("giving it more time", "시간을 더 주고 다시 실행하는 중"),
        Stage::Diagnosing => phrase!("comparing with known mistakes", "알려진 실수와 비교하는 중"),
        Stage::Shrinking => phrase!("shrinking the counterexample", "반례를 줄이는 중"),
        Stage::Following => phrase!("following its variables", "변수를 따라가는 중"),
        Stage::Auditing => phrase!("checking memory accesses", "메모리 접근을 검사하는 중"),
    }
}
