//! What each verdict is called.

use bilingual::{Phrase, phrase};
use lab_engine::judge::Verdict;

/// Its name for scripts.
pub fn code(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Ac => "AC",
        Verdict::Wa => "WA",
        Verdict::Tle => "TLE",
        Verdict::Mle => "MLE",
        Verdict::Ole => "OLE",
        Verdict::Re => "RE",
        Verdict::Ce => "CE",
    }
}

/// Its name for people. The Korean is the judge's own, so the English has it too.
pub fn meaning(verdict: Verdict) -> Phrase {
    match verdict {
        Verdict::Ac => phrase!("accepted (맞았습니다!!)", "맞았습니다!!"),
        Verdict::Wa => phrase!("wrong answer (틀렸습니다)", "틀렸습니다"),
        Verdict::Tle => phrase!("time limit exceeded (시간 초과)", "시간 초과"),
        Verdict::Mle => phrase!("memory limit exceeded (메모리 초과)", "메모리 초과"),
        Verdict::Ole => phrase!("output limit exceeded (출력 초과)", "출력 초과"),
        Verdict::Re => phrase!("runtime error (런타임 에러)", "런타임 에러"),
        Verdict::Ce => phrase!("compile error (컴파일 에러)", "컴파일 에러"),
    }
}
