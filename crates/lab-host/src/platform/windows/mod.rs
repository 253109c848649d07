//! Windows: a family is a job object, and memory is the leader's working set.

mod threads;

use std::os::windows::ffi::OsStrExt;
use std::os::windows::io::{AsRawHandle, FromRawHandle, OwnedHandle};
use std::os::windows::process::CommandExt;
use std::path::Path;
use std::process::Command;
use std::time::Duration;
use std::{io, ptr};

use lab_engine::Exit;
use windows_sys::Win32::Storage::FileSystem::GetDiskFreeSpaceExW;
use windows_sys::Win32::System::Diagnostics::Debug::{
    SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SetErrorMode,
};
use windows_sys::Win32::System::JobObjects::*;
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{
    CREATE_NEW_PROCESS_GROUP, GetExitCodeProcess, INFINITE, WaitForSingleObject,
};

use super::{Crash, Remains, STACK_BYTES, Usage};

pub const HAS_DEV_STDIN: bool = false;
pub const STATIC_LINKING: bool = true;
pub const JAVA_ENVIRONMENT: &[(&str, &str)] = &[];
/// A look lists every thread on the machine, which takes some milliseconds.
pub const TICK: Duration = Duration::from_millis(50);

/// The stack's size is a field of the executable. rustc usually links with MSVC, and g++ never.
pub fn stack_linker_flag(for_rustc: bool) -> Option<String> {
    let msvc = for_rustc && cfg!(target_env = "msvc");
    Some(if msvc { format!("/STACK:{STACK_BYTES}") } else { format!("-Wl,--stack,{STACK_BYTES}") })
}

pub fn prepare_warden() {
    // SAFETY: takes no pointers. Without it, a crash waits behind a dialog box.
    unsafe { SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX) };
}

/// There is no such thing here.
pub fn honouring_nohup<T>(install: impl FnOnce() -> T) -> T {
    install()
}

/// The room on the disk that holds `folder`.
pub fn free_bytes(folder: &Path) -> Option<u64> {
    let (folder, mut free) = (Vec::from_iter(folder.as_os_str().encode_wide().chain([0])), 0);
    // SAFETY: the name ends with a zero, `free` is live, and the other pointers may be null.
    let told = unsafe {
        GetDiskFreeSpaceExW(folder.as_ptr(), &mut free, ptr::null_mut(), ptr::null_mut())
    };
    (told != 0).then_some(free)
}

pub fn detach(command: &mut Command) -> &mut Command {
    command.creation_flags(CREATE_NEW_PROCESS_GROUP)
}

pub struct Family {
    job: OwnedHandle,
    leader: OwnedHandle,
}

impl Family {
    pub fn start(command: &mut Command) -> io::Result<Family> {
        // SAFETY: null asks for default security and no name; a handle that is not null is ours.
        let job = unsafe {
            let job = CreateJobObjectW(ptr::null(), ptr::null());
            check(!job.is_null())?;
            OwnedHandle::from_raw_handle(job)
        };
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
        let (class, size) = (JobObjectExtendedLimitInformation, size_of_val(&limits) as u32);
        // SAFETY: `limits` is live, and is the structure that `class` names.
        check(
            unsafe {
                SetInformationJobObject(
                    job.as_raw_handle(),
                    class,
                    (&raw const limits).cast(),
                    size,
                )
            } != 0,
        )?;

        let mut leader = command.spawn()?;
        // SAFETY: both handles are open.
        let joined = check(
            unsafe { AssignProcessToJobObject(job.as_raw_handle(), leader.as_raw_handle()) } != 0,
        );
        // A program that has already ended cannot join, and need not.
        if joined.is_err() && leader.try_wait()?.is_none() {
            leader.kill()?;
            joined?;
        }
        Ok(Family { job, leader: leader.into() })
    }

    pub fn wait(&self) -> io::Result<()> {
        // SAFETY: the handle is open. The result is 0 once the process has ended.
        check(unsafe { WaitForSingleObject(self.leader.as_raw_handle(), INFINITE) } == 0)
    }

    pub fn usage(&self) -> Usage {
        /// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room.
        #[repr(C)]
        struct Members {
            assigned: u32,
            listed: u32,
            ids: [usize; 1024],
        }
        let mut members = Members { assigned: 0, listed: 0, ids: [0; _] };
        // SAFETY: see `Members`.
        unsafe { self.query(JobObjectBasicProcessIdList, &mut members) };
        let processes = threads::of(&members.ids[..members.listed as usize]);
        Usage { resident_bytes: self.peak_bytes(), time: self.time(), processes }
    }

    pub fn totals(&self) -> Usage {
        self.usage()
    }

    pub fn kill(&self) {
        // SAFETY: the handle is open.
        unsafe { TerminateJobObject(self.job.as_raw_handle(), 1) };
    }

    /// Ends whatever is left.
    pub fn finish(&self) -> io::Result<Remains> {
        self.kill();
        let mut code = 0;
        // SAFETY: the handle is open, and `code` is live.
        check(unsafe { GetExitCodeProcess(self.leader.as_raw_handle(), &mut code) } != 0)?;
        Ok(Remains {
            exit: Exit::Code(code as i32),
            peak_bytes: self.peak_bytes(),
            time: self.time(),
        })
    }

    /// A job keeps the processor time of every process that was ever in it.
    fn time(&self) -> Duration {
        let mut counts = JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
        // SAFETY: that is the structure which the class names.
        unsafe { self.query(JobObjectBasicAccountingInformation, &mut counts) };
        duration(counts.TotalUserTime + counts.TotalKernelTime)
    }

    /// # Safety
    ///
    /// `T` must be laid out as the structure that `class` names.
    unsafe fn query<T>(&self, class: JOBOBJECTINFOCLASS, answer: &mut T) {
        let (job, size) = (self.job.as_raw_handle(), size_of::<T>() as u32);
        // SAFETY: the handle is open, and `answer` is live and `size` bytes long.
        unsafe {
            QueryInformationJobObject(
                job,
                class,
                ptr::from_mut(answer).cast(),
                size,
                ptr::null_mut(),
            )
        };
    }

    /// Not the job's own figure, which counts memory that Java commits and never touches.
    fn peak_bytes(&self) -> u64 {
        let mut counters = PROCESS_MEMORY_COUNTERS::default();
        let size = size_of_val(&counters) as u32;
        // SAFETY: the handle is open, and `counters` is live and `size` bytes long.
        unsafe { K32GetProcessMemoryInfo(self.leader.as_raw_handle(), &mut counters, size) };
        counters.PeakWorkingSetSize as u64
    }
}

/// Windows counts time in hundreds of nanoseconds.
fn duration(ticks: i64) -> Duration {
    Duration::from_nanos(ticks as u64 * 100)
}

fn check(succeeded: bool) -> io::Result<()> {
    if succeeded { Ok(()) } else { Err(io::Error::last_os_error()) }
}

/// Whether `exit` is the system's doing: it had no memory or could not load the program, or the
/// console was closed. A process that another has ended cannot be told from one that chose to.
pub fn is_from_outside(exit: Exit) -> bool {
    use windows_sys::Win32::Foundation::*;
    matches!(
        exit,
        Exit::Code(
            STATUS_COMMITMENT_LIMIT
                | STATUS_DLL_NOT_FOUND
                | STATUS_DLL_INIT_FAILED
                | STATUS_ENTRYPOINT_NOT_FOUND
                | STATUS_INVALID_IMAGE_FORMAT
                | STATUS_CONTROL_C_EXIT
        )
    )
}

/// The crash that `exit` stands for, if it is one that this system names.
pub fn crash(exit: Exit) -> Option<Crash> {
    let (Exit::Code(code) | Exit::Signal(code)) = exit;
    match code as u32 {
        0xC000_0005 => Some(Crash::AccessViolation),
        0xC000_0094 => Some(Crash::DivisionByZero),
        0xC000_00FD => Some(Crash::StackOverflow),
        code @ 0xC000_0000.. => Some(Crash::Exception(code)),
        _ => None,
    }
}

/// A command line's words. A backslash is part of a path here, not an escape.
pub fn split_command(line: &str) -> Option<Vec<String>> {
    shlex::split(&line.replace('\\', "\\\\"))
}

/// `word`, fit to paste into PowerShell.
pub fn quote(word: &str) -> String {
    let is_plain = word.chars().all(|c| c.is_alphanumeric() || "-_.:/\\".contains(c));
    if is_plain { word.into() } else { format!("'{}'", word.replace('\'', "''")) }
}
