//! The warden's side: a line of JSON in for each run, and a line out.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, BufRead, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, mpsc};
use std::time::{Duration, Instant};
use std::{env, thread};

use lab_engine::{Ending, Excess, Exit};
use serde::{Deserialize, Serialize};

use super::folder::STREAMS;
use super::meter::Meter;
use super::{Launch, Limits, MOST_PROCESSES, STDERR_BYTES};
use crate::platform::{self, Family, Remains, TICK};
use crate::{Chore, Error, Result, interrupt};

/// The first argument that makes gridlab a warden.
pub const ARGUMENT: &str = "--internal-warden";

static DISMISSED: AtomicBool = AtomicBool::new(false);
static WATCHED: Mutex<Option<Watch>> = Mutex::new(None);

/// If a [`Pool`](super::Pool) started this process as a warden, does that job to its end. A program
/// that makes a pool must call this before anything else, and exit if it returns `Some`.
pub fn serve_if_warden() -> Option<Result<()>> {
    env::args_os().nth(1).is_some_and(|it| it == ARGUMENT).then(serve)
}

/// Serves until standard input closes.
fn serve() -> Result<()> {
    platform::prepare_warden();
    // A `kill` meant for gridlab may match its wardens too, and they must clean up first.
    let (orders, inbox) = mpsc::channel();
    let on_signal = orders.clone();
    let dismiss = |orders: &mpsc::Sender<Option<String>>| {
        DISMISSED.store(true, Ordering::Relaxed);
        let _ = orders.send(None);
    };
    interrupt::listen(move || dismiss(&on_signal))?;
    thread::spawn(move || {
        io::stdin()
            .lock()
            .lines()
            .map_while(Result::ok)
            .for_each(|line| drop(orders.send(Some(line))));
        dismiss(&orders);
    });
    thread::spawn(|| {
        loop {
            thread::sleep(TICK);
            WATCHED.lock().expect("no holder panics").iter_mut().for_each(Watch::patrol);
        }
    });
    while let Some(order) = inbox.recv()? {
        let (launch, limits) = serde_json::from_str(&order)?;
        let reply = run(&launch, limits);
        io::stdout().write_all((serde_json::to_string(&reply)? + "\n").as_bytes())?;
    }
    Ok(())
}

/// Why a run has no ending, on its way through the pipe.
#[derive(Serialize, Deserialize)]
pub enum Failure {
    /// An [`io::Error`] by the system's number, which keeps its kind.
    System(i32),
    Other(String),
    Killed(Exit),
    Starved(Duration),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        error.raw_os_error().map_or_else(|| Failure::Other(error.to_string()), Failure::System)
    }
}

impl Failure {
    pub fn of(self, program: &OsStr) -> Error {
        let refused = Chore::Run(program.into()).refused();
        match self {
            Failure::System(code) => refused(io::Error::from_raw_os_error(code)),
            Failure::Other(words) => refused(io::Error::other(words)),
            Failure::Killed(exit) => Error::Killed(program.into(), exit),
            Failure::Starved(age) => Error::Starved(age),
        }
    }
}

fn run(launch: &Launch, limits: Limits) -> Result<Ending, Failure> {
    let [stdin, stdout, stderr] = STREAMS;
    let mut command = Command::new(&launch.words[0]);
    command.args(&launch.words[1..]).envs(launch.environment.iter().cloned());
    command.stdin(File::open(stdin)?).stdout(File::create(stdout)?).stderr(File::create(stderr)?);
    if let Some(folder) = &launch.folder {
        command.current_dir(folder);
    }

    let family = Arc::new(Family::start(&mut command)?);
    let watch = Watch {
        family: family.clone(),
        limits,
        output_file: launch.output_file.clone(),
        started: Instant::now(),
        meter: Meter::default(),
        peak_bytes: 0,
        stopped_for: None,
        is_starved: false,
    };
    *WATCHED.lock().expect("no holder panics") = Some(watch);
    let waited = family.wait();
    let watch = WATCHED.lock().expect("no holder panics").take().expect("set above");
    let ending = watch.finish();
    waited?;
    ending
}

struct Watch {
    family: Arc<Family>,
    limits: Limits,
    output_file: Option<PathBuf>,
    started: Instant,
    meter: Meter,
    peak_bytes: u64,
    stopped_for: Option<Excess>,
    is_starved: bool,
}

impl Watch {
    fn patrol(&mut self) {
        let age = self.started.elapsed();
        // Most runs are over by then, and a look would only hold them up.
        if age < TICK / 2 {
            return;
        }
        let usage = self.family.usage();
        self.meter.look(&usage, age);
        self.peak_bytes = self.peak_bytes.max(usage.resident_bytes);
        let forked = (usage.processes.len() > MOST_PROCESSES).then_some(Excess::Processes);
        self.stopped_for = self.stopped_for.or(forked).or_else(|| self.excess());
        self.is_starved = age > patience(self.limits.time);
        if self.stopped_for.is_some() || self.is_starved || DISMISSED.load(Ordering::Relaxed) {
            self.family.kill();
        }
    }

    fn finish(mut self) -> Result<Ending, Failure> {
        let age = self.started.elapsed();
        let Remains { exit, peak_bytes, time } = self.family.finish()?;
        // A run can pass a limit and end between two patrols.
        self.meter.stop(time, age);
        self.peak_bytes = self.peak_bytes.max(peak_bytes);
        let forked = self.stopped_for.filter(|&excess| excess == Excess::Processes);
        let excess = forked.or_else(|| self.excess()).or(self.stopped_for);
        let (elapsed, waited) = (self.meter.charged(), self.meter.waited());
        match excess {
            None if self.is_starved => Err(Failure::Starved(age)),
            None if platform::is_from_outside(exit) => Err(Failure::Killed(exit)),
            _ => Ok(Ending { exit, excess, elapsed, waited, peak_bytes: self.peak_bytes }),
        }
    }

    /// In the judge's order: memory comes before time.
    fn excess(&self) -> Option<Excess> {
        let size = |file: &Path| fs::metadata(file).map_or(0, |file| file.len());
        let [_, stdout, stderr] = STREAMS.map(Path::new);
        let output_bytes = size(stdout) + self.output_file.as_deref().map_or(0, size);
        if self.peak_bytes > self.limits.memory_bytes {
            Some(Excess::Memory)
        } else if output_bytes > self.limits.output_bytes || size(stderr) > STDERR_BYTES {
            Some(Excess::Output)
        } else {
            (self.meter.charged() > self.limits.time).then_some(Excess::Time)
        }
    }
}

/// How long by the clock a run may go on without using up `limit`, before the machine is blamed.
fn patience(limit: Duration) -> Duration {
    Duration::from_secs(60) + 50 * limit
}
