//! A warden's watch over one run: it measures the run, and ends it at a limit.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use std::{fs, thread};

use lab_engine::{Ending, Excess, Exit};

use super::folder::STREAMS;
use super::meter::Meter;
use super::warden::Failure;
use super::{Launch, Limits, MOST_PROCESSES, STDERR_BYTES};
use crate::platform::{self, Family, Remains, TICK, Usage};

static DISMISSED: AtomicBool = AtomicBool::new(false);
static WATCHED: Mutex<Option<Watch>> = Mutex::new(None);

pub fn patrol_forever() {
    loop {
        thread::sleep(TICK);
        WATCHED.lock().expect("no holder panics").iter_mut().for_each(Watch::patrol);
    }
}

/// Ends this run and any later one.
pub fn dismiss() {
    DISMISSED.store(true, Ordering::Relaxed);
}

pub struct Watch {
    family: Arc<Family>,
    limits: Limits,
    output_file: Option<PathBuf>,
    started: Instant,
    /// For a worker, the processor time that it had used before this run.
    earlier: Option<Duration>,
    meter: Meter,
    peak_bytes: u64,
    stopped_for: Option<Excess>,
    is_starved: bool,
}

impl Watch {
    pub fn new(family: Arc<Family>, launch: &Launch, limits: Limits) -> Watch {
        Watch {
            family,
            limits,
            output_file: launch.output_file.clone(),
            started: Instant::now(),
            earlier: None,
            meter: Meter::default(),
            peak_bytes: 0,
            stopped_for: None,
            is_starved: false,
        }
    }

    /// The same watch, over a family that has already used this much processor time.
    pub fn after(self, earlier: Duration) -> Watch {
        Watch { earlier: Some(earlier), ..self }
    }

    /// Patrols until `wait` returns.
    pub fn during<T>(self, wait: impl FnOnce() -> T) -> (T, Watch) {
        *WATCHED.lock().expect("no holder panics") = Some(self);
        let waited = wait();
        (waited, WATCHED.lock().expect("no holder panics").take().expect("set above"))
    }

    fn patrol(&mut self) {
        let age = self.started.elapsed();
        // Most runs are over by then, and a look would only hold them up.
        if age < TICK / 2 {
            return;
        }
        let mut usage = self.family.usage();
        if let Some(earlier) = self.earlier {
            // Only the whole can be told apart from the earlier runs, so helper threads count too.
            usage.time = usage.time.saturating_sub(earlier);
            for process in &mut usage.processes {
                (process.name, process.time) = Default::default();
            }
        }
        self.meter.look(&usage, age);
        self.peak_bytes = self.peak_bytes.max(usage.resident_bytes);
        let forked = (usage.processes.len() > MOST_PROCESSES).then_some(Excess::Processes);
        self.stopped_for = self.stopped_for.or(forked).or_else(|| self.excess());
        self.is_starved = age > patience(self.limits.time);
        if self.stopped_for.is_some() || self.is_starved || DISMISSED.load(Ordering::Relaxed) {
            self.family.kill();
        }
    }

    /// For a run that the family outlives. Gives its ending and the family's processor time so far,
    /// if it kept within the limits.
    pub fn pause(mut self, exit: Exit) -> Option<(Ending, Duration)> {
        let Usage { resident_bytes, time, .. } = self.family.totals();
        self.meter.stop(time.saturating_sub(self.earlier?), self.started.elapsed());
        self.peak_bytes = self.peak_bytes.max(resident_bytes);
        let (elapsed, waited) = (self.meter.charged(), self.meter.waited());
        let ending = Ending { exit, excess: None, elapsed, waited, peak_bytes: self.peak_bytes };
        self.stopped_for.or_else(|| self.excess()).is_none().then_some((ending, time))
    }

    /// For a run that has ended with the family's leader.
    pub fn finish(mut self) -> Result<Ending, Failure> {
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
