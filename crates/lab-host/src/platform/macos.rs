//! macOS: a family is its process group, as libproc lists it.

use std::mem;

use super::{STACK_BYTES, Usage};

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
pub fn end_orphans() {}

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
    let members = members.iter().filter(|&&pid| pid != 0);
    Usage {
        processes: members.clone().count(),
        resident_bytes: members.map(|&pid| resident_bytes(pid)).sum(),
    }
}

fn resident_bytes(pid: libc::pid_t) -> u64 {
    // SAFETY: all zeros is a valid `proc_taskinfo`, which the call fills or leaves alone.
    unsafe {
        let mut info: libc::proc_taskinfo = mem::zeroed();
        libc::proc_pidinfo(
            pid,
            libc::PROC_PIDTASKINFO,
            0,
            (&raw mut info).cast(),
            size_of_val(&info) as libc::c_int,
        );
        info.pti_resident_size
    }
}
