//! macOS: a family is its process group, as libproc lists it.

use std::mem;
use std::time::Duration;

use super::{Process, STACK_BYTES, State, Thread, Usage};

/// `ru_maxrss` counts bytes.
pub const MAXRSS_UNIT: u64 = 1;
pub const STATIC_LINKING: bool = false;
pub const JAVA_ENVIRONMENT: &[(&str, &str)] = &[];

/// The resource limit stops at 64 MiB here, so the size goes into the executable.
pub fn stack_linker_flag(_for_rustc: bool) -> Option<String> {
    Some(format!("-Wl,-stack_size,{STACK_BYTES:#x}"))
}

/// Orphans always go to launchd, so one that has also left its group is out of reach.
pub fn adopt_orphans() {}

/// Killing the group has ended all that can be.
pub fn end_orphans() -> Duration {
    Duration::ZERO
}

pub use self::usage as totals;

pub fn usage(leader: libc::pid_t) -> Usage {
    let mut members = [0 as libc::pid_t; 1024];
    // SAFETY: the buffer is live, and its size is given in bytes.
    unsafe {
        libc::proc_listpgrppids(
            leader,
            members.as_mut_ptr().cast(),
            size_of_val(&members) as libc::c_int,
        )
    };
    let mut usage = Usage::default();
    // Parents mostly come first, so a child that is reaped meanwhile is not counted twice.
    members.sort_unstable();
    for pid in members.into_iter().filter(|&pid| pid != 0) {
        let Some(used) = resources(pid) else { continue };
        let time = duration(used.ri_user_time + used.ri_system_time);
        usage.resident_bytes += used.ri_resident_size;
        usage.time += time + duration(used.ri_child_user_time + used.ri_child_system_time);
        let mut name = [0; 64];
        // SAFETY: the buffer is live, and its size is given in bytes.
        unsafe { libc::proc_name(pid, name.as_mut_ptr().cast(), name.len() as u32) };
        let process = Process { id: pid as u64, name: text(&name), time, threads: threads(pid) };
        usage.processes.push(process);
    }
    usage
}

fn resources(pid: libc::pid_t) -> Option<libc::rusage_info_v2> {
    // SAFETY: all zeros is a valid `rusage_info_v2`, which is what the flavour names.
    unsafe {
        let mut used: libc::rusage_info_v2 = mem::zeroed();
        (libc::proc_pid_rusage(pid, libc::RUSAGE_INFO_V2, (&raw mut used).cast()) == 0)
            .then_some(used)
    }
}

/// A process's times are in the machine's own ticks, which are nanoseconds only on Intel.
#[allow(deprecated, reason = "libc points to another crate for the same function")]
fn duration(ticks: u64) -> Duration {
    let mut tick = libc::mach_timebase_info { numer: 1, denom: 1 };
    // SAFETY: the pointer is to a live value.
    unsafe { libc::mach_timebase_info(&mut tick) };
    Duration::from_nanos(ticks) * tick.numer / tick.denom
}

fn threads(pid: libc::pid_t) -> Vec<Thread> {
    const PROC_PIDLISTTHREADS: libc::c_int = 6;
    // SAFETY: this flavour fills an array of handles.
    let handles: Option<[u64; 1024]> = unsafe { info(pid, PROC_PIDLISTTHREADS, 0) };
    let thread = |id| {
        // SAFETY: this flavour fills a `proc_threadinfo`.
        let it: libc::proc_threadinfo = unsafe { info(pid, libc::PROC_PIDTHREADINFO, id) }?;
        let state = match it.pth_run_state {
            libc::TH_STATE_WAITING | libc::TH_STATE_STOPPED => State::Waiting,
            libc::TH_STATE_HALTED => State::Ended,
            _ => State::Ready,
        };
        let time = Duration::from_nanos(it.pth_user_time + it.pth_system_time);
        Some(Thread { id, name: text(&it.pth_name), time, state })
    };
    handles.into_iter().flatten().filter(|&handle| handle != 0).filter_map(thread).collect()
}

/// # Safety
///
/// `T` must be what `flavour` fills, and all zeros must be a valid one.
unsafe fn info<T>(pid: libc::pid_t, flavour: libc::c_int, argument: u64) -> Option<T> {
    // SAFETY: the caller vouches for `T`, and its size is given in bytes.
    unsafe {
        let (mut info, size) = (mem::zeroed::<T>(), size_of::<T>() as libc::c_int);
        (libc::proc_pidinfo(pid, flavour, argument, (&raw mut info).cast(), size) > 0)
            .then_some(info)
    }
}

fn text(name: &[libc::c_char]) -> String {
    name.iter().take_while(|&&byte| byte != 0).map(|&byte| char::from(byte as u8)).collect()
}
