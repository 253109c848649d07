//! A runner with no process and a virtual clock.

use std::convert::Infallible;
use std::sync::Mutex;
use std::time::Duration;

use lab_engine::judge::{self, Event, Judgement, Plan, Rejection, Session, Stage};
use lab_engine::{Batch, Ending, Excess, Execution, Exit, Feed, Runner, Width};
use lab_kit::{Halt, Input, Mistakes, Outcome, Problem};

pub const LIMIT: Duration = Duration::from_secs(1);

pub fn ms(milliseconds: u64) -> Duration {
    Duration::from_millis(milliseconds)
}

/// What a program would do on an input if it were never stopped.
type Program<'a, E> = dyn Fn(&Input) -> Result<Execution, E> + Sync + 'a;

pub struct Fake<'a, E = Infallible> {
    program: Box<Program<'a, E>>,
    /// What it does in a warm worker, if it has one.
    warm: Option<Box<Program<'a, E>>>,
    jobs: usize,
    time_limit: Duration,
    log: Mutex<Log>,
}

#[derive(Default)]
struct Log {
    problem: Option<&'static dyn Problem>,
    now: Duration,
    has_stopped_screening: bool,
    events: Vec<Event>,
    runs: Vec<Run>,
}

/// A run that the engine asked for.
#[derive(Clone)]
pub struct Run {
    pub stage: Stage,
    pub input: Input,
    pub allowed: Duration,
    /// Whether it was the whole of its batch.
    pub is_alone: bool,
    pub is_warm: bool,
}

impl<'a> Fake<'a> {
    pub fn new(program: impl Fn(&Input) -> Execution + Sync + 'a) -> Fake<'a> {
        Fake::fallible(move |input| Ok(program(input)))
    }

    pub fn judge(&self, problem: &'static dyn Problem, plan: &Plan) -> Judgement {
        let Ok(judgement) = self.in_session(problem, |session| judge::judge(session, plan));
        judgement
    }

    #[track_caller]
    pub fn reject(&self, problem: &'static dyn Problem, plan: &Plan) -> Rejection {
        self.judge(problem, plan).rejection.expect("the program is rejected")
    }
}

impl<'a, E> Fake<'a, E> {
    /// A program on a machine that may fail.
    pub fn fallible(program: impl Fn(&Input) -> Result<Execution, E> + Sync + 'a) -> Fake<'a, E> {
        Fake {
            program: Box::new(program),
            warm: None,
            jobs: 1,
            time_limit: LIMIT,
            log: Mutex::default(),
        }
    }

    pub fn on_jobs(self, jobs: usize) -> Fake<'a, E> {
        Fake { jobs, ..self }
    }

    pub fn within(self, time_limit: Duration) -> Fake<'a, E> {
        Fake { time_limit, ..self }
    }

    pub fn with_worker(self, program: impl Fn(&Input) -> Execution + Sync + 'a) -> Fake<'a, E> {
        Fake { warm: Some(Box::new(move |input| Ok(program(input)))), ..self }
    }

    pub fn in_session<T>(
        &self,
        problem: &'static dyn Problem,
        work: impl FnOnce(&Session<Self>) -> T,
    ) -> T {
        self.log.lock().unwrap().problem = Some(problem);
        let listener = &|event| self.log.lock().unwrap().events.push(event);
        work(&Session::new(problem, self, self.time_limit, listener))
    }

    /// How long the runs have taken, with those of a wave side by side.
    pub fn now(&self) -> Duration {
        self.log.lock().unwrap().now
    }

    pub fn events(&self) -> Vec<Event> {
        self.log.lock().unwrap().events.clone()
    }

    pub fn runs(&self) -> Vec<Run> {
        self.log.lock().unwrap().runs.clone()
    }

    pub fn runs_in(&self, stage: Stage) -> Vec<Run> {
        self.runs().into_iter().filter(|run| run.stage == stage).collect()
    }

    /// The stage that the engine last announced.
    fn stage(&self) -> Stage {
        let began = |event: &Event| match *event {
            Event::Began(stage, _) => Some(stage),
            Event::Ran => None,
        };
        self.log.lock().unwrap().events.iter().rev().find_map(began).expect("a stage has begun")
    }
}

impl<E> Runner for Fake<'_, E> {
    type Error = E;

    /// In waves of one run for each job. A wave takes as long as its slowest run.
    fn run<I: Feed, T: Send>(&self, batch: &Batch<I, T>) -> Result<Vec<T>, E> {
        let (stage, allowed, is_alone) = (self.stage(), batch.time, batch.count == 1);
        let problem = self.log.lock().unwrap().problem.expect("a session has begun");
        let warm = self.warm.as_ref().filter(|_| batch.screens && self.is_screening());
        let (mut kept, mut wants_more) = (Vec::new(), true);
        while wants_more && kept.len() < batch.count {
            let began = self.now();
            for index in kept.len()..batch.count.min(kept.len() + self.jobs) {
                let fed = (batch.input)(index);
                let input = problem.validate(fed.text()).unwrap();
                let execution = stopped_at(allowed, warm.unwrap_or(&self.program)(&input)?);
                let mut log = self.log.lock().unwrap();
                log.now = log.now.max(began + execution.ending.elapsed);
                log.runs.push(Run { stage, input, allowed, is_alone, is_warm: warm.is_some() });
                drop(log);
                let digest = (batch.digest)(fed, execution);
                wants_more &= digest.wants_more;
                kept.push(digest.kept);
            }
        }
        Ok(kept)
    }

    fn is_screening(&self) -> bool {
        self.warm.is_some() && !self.log.lock().unwrap().has_stopped_screening
    }

    fn stop_screening(&self) {
        self.log.lock().unwrap().has_stopped_screening = true;
    }

    fn width(&self) -> Width {
        Width { jobs: self.jobs, cores: self.jobs }
    }
}

fn stopped_at(limit: Duration, mut execution: Execution) -> Execution {
    if execution.ending.elapsed > limit {
        (execution.ending.elapsed, execution.ending.excess) = (limit, Some(Excess::Time));
        execution.stdout.clear();
    }
    execution
}

/// A run of 10 ms that ends well.
pub fn printing(output: impl Into<Vec<u8>>) -> Execution {
    let ending = Ending { elapsed: ms(10), ..Ending::default() };
    Execution { ending, stdout: output.into(), stderr: Vec::new() }
}

pub fn taking(elapsed: Duration, execution: Execution) -> Execution {
    Execution { ending: Ending { elapsed, ..execution.ending }, ..execution }
}

pub fn crashing() -> Execution {
    let quiet = printing("");
    Execution { ending: Ending { exit: Exit::Code(1), ..quiet.ending }, ..quiet }
}

pub fn stuck() -> Execution {
    taking(Duration::MAX, printing(""))
}

pub fn right(input: &Input) -> Execution {
    printing(input.answer())
}

/// A program with a fault that is on no list.
pub fn wrong_if(condition: impl Fn(&Input) -> bool) -> impl Fn(&Input) -> Execution {
    move |input| if condition(input) { printing("-5\n") } else { right(input) }
}

/// A program that makes the named mistakes. Where the model cannot tell, a real program still does
/// something; here, the right thing.
pub fn making(mistakes: Mistakes) -> impl Fn(&Input) -> Execution {
    move |input| match input.outcome(mistakes) {
        Outcome::Answer(answer) => printing(answer),
        Outcome::Halted(Halt::Crash) => crashing(),
        Outcome::Halted(Halt::Endless) => stuck(),
        Outcome::Halted(Halt::Unknown) => right(input),
    }
}

pub fn named(problem: &dyn Problem, names: &[&str]) -> Mistakes {
    let place = |name: &&str| problem.mistakes().iter().position(|it| it.name == *name).unwrap();
    names.iter().map(place).fold(Mistakes::NONE, Mistakes::and)
}

/// The names of the mistakes found, in the problem's order.
pub fn diagnosis(problem: &dyn Problem, rejection: &Rejection) -> Vec<&'static str> {
    let indices = rejection.diagnosis.iter().flat_map(|it| it.mistakes.indices());
    indices.map(|index| problem.mistakes()[index].name).collect()
}
