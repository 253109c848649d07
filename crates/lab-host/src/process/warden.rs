//! The warden's side: a line of JSON in for each run, and a line out.

use std::fs::{self, File};
use std::io::{self, BufRead, Write};
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, mpsc};
use std::time::{Duration, Instant};
use std::{env, thread};

use lab_engine::{Ending, Excess};
use serde::{Deserialize, Serialize};

use super::{Launch, Limits, MOST_PROCESSES, STDERR_BYTES, STREAMS};
use crate::Result;
use crate::platform::{self, Family};

/// The first argument that makes gridlab a warden.
pub const ARGUMENT: &str = "--internal-warden";

const TICK: Duration = Duration::from_millis(10);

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
    ctrlc::set_handler(move || dismiss(&on_signal))?;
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
        let reply = run(&launch, limits).map_err(Failure::from);
        io::stdout().write_all((serde_json::to_string(&reply)? + "\n").as_bytes())?;
    }
    Ok(())
}

/// An [`io::Error`] on its way through the pipe. The system's number keeps its kind.
#[derive(Serialize, Deserialize)]
pub enum Failure {
    System(i32),
    Other(String),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        error.raw_os_error().map_or_else(|| Failure::Other(error.to_string()), Failure::System)
    }
}

impl From<Failure> for io::Error {
    fn from(failure: Failure) -> io::Error {
        match failure {
            Failure::System(code) => io::Error::from_raw_os_error(code),
            Failure::Other(words) => io::Error::other(words),
        }
    }
}

fn run(launch: &Launch, limits: Limits) -> io::Result<Ending> {
    let [stdin, stdout, stderr] = STREAMS;
    let mut command = Command::new(&launch.words[0]);
    command.args(&launch.words[1..]).envs(launch.environment.iter().cloned());
    command.stdin(File::open(stdin)?).stdout(File::create(stdout)?).stderr(File::create(stderr)?);
    if let Some(folder) = &launch.folder {
        command.current_dir(folder);
    }

    let started = Instant::now();
    let family = Arc::new(Family::start(&mut command)?);
    let watch = Watch { family: family.clone(), limits, started, peak_bytes: 0, stopped_for: None };
    *WATCHED.lock().expect("no holder panics") = Some(watch);
    let waited = family.wait();
    let elapsed = started.elapsed();
    let mut watch = WATCHED.lock().expect("no holder panics").take().expect("set above");
    let (exit, peak_bytes) = family.finish()?;
    waited?;

    // A run can pass a limit and end between two patrols.
    watch.peak_bytes = watch.peak_bytes.max(peak_bytes);
    let forked = watch.stopped_for.filter(|&excess| excess == Excess::Processes);
    let excess = forked.or_else(|| watch.excess(elapsed)).or(watch.stopped_for);
    Ok(Ending { exit, excess, elapsed, peak_bytes: watch.peak_bytes })
}

struct Watch {
    family: Arc<Family>,
    limits: Limits,
    started: Instant,
    peak_bytes: u64,
    stopped_for: Option<Excess>,
}

impl Watch {
    fn patrol(&mut self) {
        let usage = self.family.usage();
        self.peak_bytes = self.peak_bytes.max(usage.resident_bytes);
        let forked = (usage.processes > MOST_PROCESSES).then_some(Excess::Processes);
        self.stopped_for =
            self.stopped_for.or(forked).or_else(|| self.excess(self.started.elapsed()));
        if self.stopped_for.is_some() || DISMISSED.load(Ordering::Relaxed) {
            self.family.kill();
        }
    }

    /// In the judge's order: memory comes before time.
    fn excess(&self, elapsed: Duration) -> Option<Excess> {
        let size = |stream| fs::metadata(stream).map_or(0, |file| file.len());
        let [_, stdout, stderr] = STREAMS;
        if self.peak_bytes > self.limits.memory_bytes {
            Some(Excess::Memory)
        } else if size(stdout) > self.limits.output_bytes || size(stderr) > STDERR_BYTES {
            Some(Excess::Output)
        } else {
            (elapsed > self.limits.time).then_some(Excess::Time)
        }
    }
}
