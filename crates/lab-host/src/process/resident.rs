//! A [warm worker](crate::worker), as the warden that it lives under sees it.

use std::fs::File;
use std::io::{self, BufRead, BufReader, PipeReader, PipeWriter, Read, Write};
use std::process::{Command, Stdio};
use std::sync::Arc;
use std::time::Duration;

use lab_engine::{Ending, Exit};

use super::folder::STREAMS;
use super::warden::Failure;
use super::watch::Watch;
use super::{Launch, Limits};
use crate::platform::Family;

/// Far more than any interpreter needs to start.
const STARTING_TIME: Duration = Duration::from_secs(10);
/// Longer than any exit status.
const REPLY_BYTES: u64 = 32;

/// A live worker. To drop it ends it.
pub struct Resident {
    /// The program that it runs.
    pub launch: Launch,
    family: Arc<Family>,
    orders: PipeWriter,
    replies: BufReader<PipeReader>,
    /// Its processor time so far.
    used: Duration,
}

impl Resident {
    /// Runs the case in the worker that `home` holds, or else in a new one. Leaves that in `home`,
    /// unless it cannot vouch for the run.
    pub fn screen(
        home: &mut Option<Resident>,
        launch: &Launch,
        limits: Limits,
    ) -> Result<Ending, Failure> {
        // A run that comes near a limit is left to a fresh process, which starts cold and may be
        // slower. So a program that hangs costs only a quarter more.
        let time = limits.time / 4;
        let limits = Limits { time, memory_bytes: limits.memory_bytes / 4 * 3, ..limits };
        let mut resident = home.take().map_or_else(|| Resident::start(launch, limits), Ok)?;
        let [_, stdout, stderr] = STREAMS;
        File::create(stdout).and(File::create(stderr))?;
        resident.orders.write_all(b"\n")?;
        let ending = resident.reply(limits)?;
        *home = Some(resident);
        Ok(ending)
    }

    fn start(launch: &Launch, limits: Limits) -> Result<Resident, Failure> {
        let words = launch.worker.as_ref().ok_or(Failure::Resigned)?;
        let ((stdin, orders), (replies, stdout)) = (io::pipe()?, io::pipe()?);
        // The command holds the worker's ends of the pipes, and must be gone for them to close.
        let family = Family::start(
            Command::new(&words[0])
                .args(&words[1..])
                .envs(launch.environment.iter().cloned())
                .stdin(stdin)
                .stdout(stdout)
                .stderr(Stdio::null()),
        )?;
        let mut resident = Resident {
            launch: launch.clone(),
            family: Arc::new(family),
            orders,
            replies: BufReader::new(replies),
            used: Duration::ZERO,
        };
        resident.reply(Limits { time: STARTING_TIME, ..limits })?;
        Ok(resident)
    }

    fn reply(&mut self, limits: Limits) -> Result<Ending, Failure> {
        let watch = Watch::new(self.family.clone(), &self.launch, limits).after(self.used);
        let mut line = String::new();
        let (read, watch) =
            watch.during(|| self.replies.by_ref().take(REPLY_BYTES).read_line(&mut line));
        read?;
        let status = line.trim().parse().map_err(|_| Failure::Resigned)?;
        let (ending, used) = watch.pause(Exit::Code(status)).ok_or(Failure::Resigned)?;
        self.used = used;
        Ok(ending)
    }
}

impl Drop for Resident {
    fn drop(&mut self) {
        let _ = self.family.finish();
    }
}
