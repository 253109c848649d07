//! What Linux and macOS share: process groups, resource limits and `wait4`.

use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::{io, mem};

use lab_engine::Exit;

#[cfg(target_os = "linux")]
use super::linux as os;
#[cfg(target_os = "macos")]
use super::macos as os;
use super::{Crash, STACK_BYTES, Usage};
pub use os::{JAVA_ENVIRONMENT, STATIC_LINKING, stack_linker_flag};

pub const HAS_DEV_STDIN: bool = true;

pub fn prepare_warden() {
    for (resource, wanted) in [(libc::RLIMIT_STACK, STACK_BYTES), (libc::RLIMIT_CORE, 0)] {
        let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
        // SAFETY: both calls get a pointer to a live `rlimit`. On failure the old limit stays.
        unsafe {
            if libc::getrlimit(resource, &mut limit) == 0 {
                limit.rlim_cur = limit.rlim_max.min(wanted as libc::rlim_t);
                libc::setrlimit(resource, &limit);
            }
        }
    }
    os::adopt_orphans();
}

pub fn detach(command: &mut Command) -> &mut Command {
    command.process_group(0)
}

/// A process group, named by its leader.
pub struct Family(libc::pid_t);

impl Family {
    pub fn start(command: &mut Command) -> io::Result<Family> {
        Ok(Family(detach(command).spawn()?.id() as libc::pid_t))
    }

    /// Blocks until the leader ends. It is left unreaped, so its number cannot be reused yet.
    pub fn wait(&self) -> io::Result<()> {
        // SAFETY: all zeros is a valid `siginfo_t`, and it outlives the call.
        retry(|| unsafe {
            libc::waitid(
                libc::P_PID,
                self.0 as libc::id_t,
                &mut mem::zeroed(),
                libc::WEXITED | libc::WNOWAIT,
            )
        })
    }

    pub fn usage(&self) -> Usage {
        os::usage(self.0)
    }

    pub fn kill(&self) {
        // The leader by itself too, in case it has moved to another group.
        kill(-self.0);
        kill(self.0);
    }

    /// Ends whatever is left. Returns how the leader ended and its peak resident bytes.
    pub fn finish(&self) -> io::Result<(Exit, u64)> {
        self.kill();
        // SAFETY: all zeros is a valid `rusage`.
        let (mut status, mut usage) = (0, unsafe { mem::zeroed::<libc::rusage>() });
        // SAFETY: both pointers are to live values.
        retry(|| unsafe { libc::wait4(self.0, &mut status, 0, &mut usage) })?;
        os::end_orphans();
        let status = ExitStatus::from_raw(status);
        let exit = status.signal().map_or(Exit::Code(status.code().unwrap_or(0)), Exit::Signal);
        Ok((exit, usage.ru_maxrss as u64 * os::MAXRSS_UNIT))
    }
}

pub(super) fn kill(target: libc::pid_t) {
    // SAFETY: takes no pointers. It fails only if the target has already gone.
    unsafe { libc::kill(target, libc::SIGKILL) };
}

fn retry(mut call: impl FnMut() -> libc::c_int) -> io::Result<()> {
    while call() == -1 {
        let error = io::Error::last_os_error();
        if error.kind() != io::ErrorKind::Interrupted {
            return Err(error);
        }
    }
    Ok(())
}

/// The crash that `exit` stands for, if it is one that this system names.
pub fn crash(exit: Exit) -> Option<Crash> {
    match exit {
        Exit::Signal(libc::SIGSEGV | libc::SIGBUS) => Some(Crash::Segmentation),
        Exit::Signal(libc::SIGFPE) => Some(Crash::Arithmetic),
        Exit::Signal(libc::SIGABRT) => Some(Crash::Abort),
        Exit::Signal(libc::SIGILL | libc::SIGTRAP) => Some(Crash::Trap),
        _ => None,
    }
}

/// A command line's words, as the shell would split them. `None` if a quote is left open.
pub fn split_command(line: &str) -> Option<Vec<String>> {
    shlex::split(line)
}

/// `word`, fit to paste into the shell.
pub fn quote(word: &str) -> String {
    shlex::try_quote(word).map_or_else(|_| word.into(), String::from)
}
