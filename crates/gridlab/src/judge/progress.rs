//! The engine's events, on the progress line.

use indicatif::ProgressBar;
use lab_engine::judge::{Event, Stage};

pub fn show(line: &ProgressBar, event: Event) {
    match event {
        Event::Began(stage, cases) => {
            line.set_message(name(stage));
            line.set_position(0);
            line.set_prefix(cases.map_or(String::new(), |cases| format!(" of {cases}")));
        }
        Event::Ran => line.inc(1),
    }
}

fn name(stage: Stage) -> &'static str {
    match stage {
        Stage::Given => "your cases",
        Stage::Fixtures => "fixtures",
        Stage::Generated => "generated cases",
        Stage::Largest => "largest cases",
        Stage::MoreTime => "giving it more time",
        Stage::Diagnosing => "probing for known mistakes",
        Stage::Shrinking => "shrinking",
        Stage::Auditing => "checking memory accesses",
    }
}
