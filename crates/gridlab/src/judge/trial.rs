//! All the runs of one `judge`: the engine's work, on this machine.

use std::time::Instant;

use lab_engine::judge::{self, Event, Judgement, Plan, Session};
use lab_host::sanitizer::{self, Finding};
use lab_host::{Error, Launch, Limits, Pool, Subject};
use lab_kit::{Input, Problem};

use super::judged::Judged;

/// What a program is tried on, and where.
pub struct Court<'a> {
    pub problem: &'static dyn Problem,
    pub plan: &'a Plan,
    pub pool: &'a Pool,
    pub jobs: Option<usize>,
    pub began: Instant,
    pub listener: &'a (dyn Fn(Event) + Sync),
}

/// What came of trying a program that compiled.
pub struct Trial<'a> {
    /// What the rest is about.
    pub judged: Judged<'a>,
    pub judgement: Judgement,
    /// Where the sanitizer build stopped, and on which input.
    pub finding: Option<(Input, Finding)>,
}

impl<'a> Trial<'a> {
    pub fn new(judged: Judged<'a>, judgement: Judgement) -> Trial<'a> {
        Trial { judged, judgement, finding: None }
    }
}

impl Court<'_> {
    pub fn hold<'a>(&self, judged: Judged<'a>) -> Result<Trial<'a>, Error> {
        let launch = judged.adapt(judged.build.launch.clone());
        let runner = self.subject(&launch, judged.limits);
        let session = Session::new(self.problem, &runner, judged.limits.time, self.listener);
        let judgement = judge::judge(&session, self.plan)?;
        let finding = self.audit(&judged, &judgement)?;
        Ok(Trial { finding, ..Trial::new(judged, judgement) })
    }

    fn audit(
        &self,
        judged: &Judged,
        judgement: &Judgement,
    ) -> Result<Option<(Input, Finding)>, Error> {
        let Some(launch) = judged.build.sanitized.clone() else { return Ok(None) };
        let launch = judged.adapt(launch);
        let runner = self.subject(&launch, sanitizer::LIMITS);
        let session = Session::new(self.problem, &runner, sanitizer::LIMITS.time, self.listener);
        judge::audit(&session, self.plan, judgement, sanitizer::finding)
    }

    fn subject<'a>(&'a self, launch: &'a Launch, limits: Limits) -> Subject<'a> {
        Subject { pool: self.pool, launch, limits, jobs: self.jobs, began: self.began }
    }
}
