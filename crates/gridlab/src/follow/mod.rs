//! Following a program by its own variables: the runs, and the words for what they show.

mod account;
mod unfollowed;
mod values;

pub use account::{Account, json as step_json};
use itertools::{Itertools, chain};
use lab_engine::follow::{
    self, Evidence, Followed, Reach, Target, Unfollowed, Unwatched, Watched, Watcher,
};
use lab_engine::habits::{Aside, Habits};
use lab_engine::judge::{Attempt, Event, Session, Stage};
use lab_host::{Advice, Error, Tracer};
use lab_kit::Input;
pub use unfollowed::why;

use crate::judge::judged::Judged;
use crate::judge::trial::{Court, Trial};

impl Court<'_> {
    /// Follows a rejected program, and moves to the counterexample that shows a difference soonest.
    pub fn follow_failure(&self, trial: &mut Trial) -> Result<(), Error> {
        let starts =
            !trial.judged.program().advice.iter().any(|it| matches!(it, Advice::NoMain(_)));
        let rejection = trial.judgement.rejection.as_mut().filter(|_| starts);
        let Some(rejection) = rejection.filter(|it| it.takes_a_wrong_step()) else { return Ok(()) };
        let attempts = chain([&rejection.attempt], rejection.others.iter().map(|it| &it.0));
        let followed = self.follow(&trial.judged, attempts, &rejection.passed)?;
        if let Ok(Followed { input, step: Some(_), .. }) = &followed {
            rejection.prefer(input);
        }
        trial.followed = Some(followed);
        Ok(())
    }

    /// Runs and follows a program on the plan's one input, with any habits set aside.
    pub fn follow_only(
        &self,
        as_saved: Judged,
    ) -> Result<(Attempt, Result<Followed, Unfollowed>), Error> {
        let Trial { judged, judgement, .. } = self.judge_logic(as_saved)?;
        let (attempt, passed) = match judgement.rejection {
            Some(rejection) if !rejection.repeats.always() => {
                return Ok((rejection.attempt, Err(Unfollowed::InDoubt)));
            }
            Some(rejection) => (rejection.attempt, rejection.passed),
            None => {
                let (launch, habits) = (judged.launch(), &judged.habits);
                let runner = Aside { runner: &self.subject(&launch, judged.limits), habits };
                let session =
                    Session::new(self.problem, &runner, judged.limits.time, self.listener);
                (session.try_once(&self.plan.given[0].input)?, Vec::new())
            }
        };
        let followed = self.follow(&judged, [&attempt], &passed)?;
        Ok((attempt, followed))
    }

    fn follow<'a>(
        &self,
        judged: &Judged,
        attempts: impl IntoIterator<Item = &'a Attempt>,
        passed: &[Input],
    ) -> Result<Result<Followed, Unfollowed>, Error> {
        (self.listener)(Event::Began(Stage::Following, None));
        let target =
            |it: &Attempt| Target { input: it.input.clone(), execution: it.execution.clone() };
        let targets = attempts.into_iter().map(target).collect();
        let mut tracer = Tracer::new(self.pool, judged.program(), judged.limits)
            .adapted(|launch| judged.adapt(launch));
        tracer.jobs = self.jobs;
        let watcher = Excused { tracer, habits: &judged.habits };
        follow::follow(self.problem, &watcher, &Evidence { targets, passed: passed.into() })
    }
}

/// A watched program with the same habits set aside as when it was judged.
struct Excused<'a, W> {
    tracer: W,
    habits: &'a Habits,
}

impl<W: Watcher> Watcher for Excused<'_, W> {
    type Error = W::Error;

    fn watch(&self, inputs: &[(&str, Reach)]) -> Result<Result<Vec<Watched>, Unwatched>, W::Error> {
        let fed = inputs.iter().map(|&(text, reach)| (self.habits.feed(text), reach)).collect_vec();
        let fed = fed.iter().map(|(text, reach)| (text.as_ref(), *reach)).collect_vec();
        let excuse =
            |run: Watched| Watched { execution: self.habits.set_aside(run.execution), ..run };
        Ok(self.tracer.watch(&fed)?.map(|runs| runs.into_iter().map(excuse).collect()))
    }
}
