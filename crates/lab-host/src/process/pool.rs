//! gridlab's side of the wardens, and what Ctrl-C does to them.

use std::env;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use lab_engine::{Ending, Execution};
use tempfile::TempDir;

use super::warden::Failure;
use super::{Launch, Limits, STREAMS, warden};
use crate::{Chore, Error, Result, platform};

/// Each warden's pipe, by its number. Closing one dismisses that warden; `None` dismisses all.
type Pipes = Arc<Mutex<Option<Vec<ChildStdin>>>>;

/// Wardens, hired as needed, and a temporary folder. Make one for each gridlab process.
pub struct Pool {
    pipes: Pipes,
    idle: Mutex<Vec<Warden>>,
    scratch: TempDir,
    folders: AtomicUsize,
}

struct Warden {
    number: usize,
    process: Child,
    replies: BufReader<ChildStdout>,
    folder: PathBuf,
}

impl Pool {
    /// Takes over Ctrl-C, which from now on ends every run.
    pub fn new() -> Result<Pool> {
        let pipes = Pipes::new(Mutex::new(Some(Vec::new())));
        let on_signal = pipes.clone();
        ctrlc::set_handler(move || *on_signal.lock().expect("no holder panics") = None)?;
        let scratch = tempfile::Builder::new().prefix("gridlab-").tempdir();
        Ok(Pool {
            pipes,
            idle: Mutex::default(),
            scratch: scratch.map_err(Chore::MakeScratch.refused())?,
            folders: AtomicUsize::new(0),
        })
    }

    /// A folder that is removed with the pool.
    pub(crate) fn scratch(&self) -> &Path {
        self.scratch.path()
    }

    /// An empty folder that nothing else uses, and that is removed with the pool.
    pub(crate) fn new_folder(&self) -> Result<PathBuf> {
        let folder = self.scratch().join(self.folders.fetch_add(1, Relaxed).to_string());
        fs::create_dir(&folder).map_err(Chore::Create(folder.clone()).refused())?;
        Ok(folder)
    }

    /// Runs a command on `input`. Any number of threads may do so at once.
    pub fn run(&self, launch: &Launch, limits: Limits, input: &str) -> Result<Execution> {
        let idle = self.idle.lock().expect("no holder panics").pop();
        let mut warden = idle.map_or_else(|| self.hire(), Ok)?;
        let execution = self.run_with(&mut warden, launch, limits, input);
        self.idle.lock().expect("no holder panics").push(warden);
        // Whatever came back after an interruption is about a program that was killed.
        self.with_pipes(|_| Ok(())).and(execution)
    }

    fn run_with(
        &self,
        warden: &mut Warden,
        launch: &Launch,
        limits: Limits,
        input: &str,
    ) -> Result<Execution> {
        let streams = STREAMS.map(|name| warden.folder.join(name));
        let [stdin, stdout, stderr] = &streams;
        // Fresh files, because some file systems flush one that is truncated and rewritten.
        streams.iter().for_each(|path| drop(fs::remove_file(path)));
        fs::write(stdin, input).map_err(Chore::Write(stdin.clone()).refused())?;

        let order = serde_json::to_string(&(launch, limits))? + "\n";
        self.with_pipes(|pipes| Ok(pipes[warden.number].write_all(order.as_bytes())?))?;
        let mut reply = String::new();
        if warden.replies.read_line(&mut reply)? == 0 {
            return Err(Error::WardenKilled);
        }
        let ending = serde_json::from_str::<Result<Ending, Failure>>(&reply)?
            .map_err(|why| Error::Refused(Chore::Run((&launch.words[0]).into()), why.into()))?;
        let read = |path| read_ends(path, limits.output_bytes).map_err(Chore::ReadOutput.refused());
        Ok(Execution { ending, stdout: read(stdout)?, stderr: read(stderr)? })
    }

    fn hire(&self) -> Result<Warden> {
        self.with_pipes(|pipes| {
            let folder = self.new_folder()?;
            let mut command = Command::new(env::current_exe()?);
            command.arg(warden::ARGUMENT).current_dir(&folder);
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
            let mut process =
                platform::detach(&mut command).spawn().map_err(Chore::StartWarden.refused())?;
            let replies = BufReader::new(process.stdout.take().expect("piped"));
            pipes.push(process.stdin.take().expect("piped"));
            Ok(Warden { number: pipes.len() - 1, process, replies, folder })
        })
    }

    fn with_pipes<T>(&self, act: impl FnOnce(&mut Vec<ChildStdin>) -> Result<T>) -> Result<T> {
        act(self.pipes.lock().expect("no holder panics").as_mut().ok_or(Error::Interrupted)?)
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        if let (Ok(mut pipes), Ok(idle)) = (self.pipes.lock(), self.idle.get_mut()) {
            *pipes = None;
            idle.iter_mut().for_each(|warden| drop(warden.process.wait()));
        }
    }
}

/// A whole file, or its start and its end if it is longer than `most` bytes.
fn read_ends(path: &Path, most: u64) -> io::Result<Vec<u8>> {
    let (mut file, mut bytes) = (File::open(path)?, Vec::new());
    if file.metadata()?.len() > most {
        (&file).take(most / 2).read_to_end(&mut bytes)?;
        bytes.extend("\n…\n".as_bytes());
        file.seek(SeekFrom::End(-(most as i64 / 2)))?;
    }
    file.take(most).read_to_end(&mut bytes)?;
    Ok(bytes)
}
