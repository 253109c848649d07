//! Whether a Python program that is too slow would pass if it were submitted as PyPy.

use bilingual::{Text, text};
use lab_engine::habits::{Aside, is_drowned};
use lab_engine::judge::{self, Case, Judgement, Plan, Session, Verdict};
use lab_host::{Error, Extras, Language, Limits, Program};

use super::trial::{Court, Trial};
use super::verdict::code;
use crate::output::time;

/// Enough to show that it runs there. The largest cases, which come after these, are the point.
const GENERATED: usize = 50;

pub enum Pypy {
    /// It is not installed, or there is no source to give it.
    Untried,
    Tried(Box<Judgement>),
}

impl Court<'_> {
    pub(super) fn try_pypy(&self, trial: &Trial) -> Result<Option<Pypy>, Error> {
        let (judged, program) = (&trial.judged, trial.judged.program());
        let Some(rejection) = &trial.judgement.rejection else { return Ok(None) };
        let (origin, attempt) = (rejection.origin.clone(), &rejection.attempt);
        // What does not finish a small case is stuck, and no interpreter helps with that.
        let may_be_slow = program.language == Some(Language::Python)
            && attempt.verdict == Verdict::Tle
            && !(attempt.drowns_in_prints() || is_drowned(&attempt.execution))
            && (rejection.needs.is_some()
                || !self.in_session(judged, |it| it.is_small(&attempt.input)));
        let Some(source) = program.source.as_ref().filter(|_| may_be_slow) else {
            return Ok(may_be_slow.then_some(Pypy::Untried));
        };
        let program = match Program::from_source(source.for_pypy(), self.pool, Extras::default()) {
            Err(Error::Interrupted) => return Err(Error::Interrupted),
            built => built.ok(),
        };
        let Some(program @ Program { build: Ok(build), .. }) = &program else {
            return Ok(Some(Pypy::Untried));
        };

        let memory_bytes = program.limits(self.problem.about()).memory_bytes;
        let (launch, limits) =
            (judged.adapt(build.launch.clone()), Limits { memory_bytes, ..judged.limits });
        let runner = Aside { runner: &self.subject(&launch, limits), habits: &judged.habits };
        let plan = Plan {
            given: vec![Case { origin, input: attempt.input.clone() }],
            fixtures: self.plan.fixtures.clone(),
            count: Some(GENERATED),
            ..*self.plan
        };
        let session = Session::new(self.problem, &runner, limits.time, self.listener);
        Ok(Some(Pypy::Tried(judge::search(&session, &plan)?.unexplained().into())))
    }
}

impl Pypy {
    pub fn note(&self) -> Text {
        let Pypy::Tried(judgement) = self else {
            return text!(
                "The online judge also offers PyPy, which is often faster. It could not be tried here.",
                "채점 서버에는 PyPy로도 제출할 수 있고, 그쪽이 더 빠를 때가 많습니다. 여기서는 실행해 \
                 보지 못했습니다."
            );
        };
        match &judgement.rejection {
            None => text!(
                "With PyPy, which the online judge also offers, it passes: this input and all else \
                 that was tried took at most {slowest}. Submit it as PyPy, after judging it in full \
                 with --lang pypy.",
                "채점 서버에서 고를 수 있는 PyPy로는 통과합니다. 이 입력을 포함해 실행해 본 케이스가 \
                 모두 {slowest} 안에 끝났습니다. --lang pypy 옵션으로 전체를 채점한 뒤 PyPy로 제출하세요.",
                slowest = time(judgement.tally.slowest)
            ),
            Some(rejection) => text!(
                "The online judge also offers PyPy, but here it fails with that too: {verdict}. To \
                 see how, add --lang pypy.",
                "채점 서버에는 PyPy로도 제출할 수 있지만, 여기서는 PyPy로도 통과하지 못했습니다({verdict}). \
                 --lang pypy 옵션으로 자세히 볼 수 있습니다.",
                verdict = code(rejection.attempt.verdict)
            ),
        }
    }
}
