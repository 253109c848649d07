//! Linux: the warden adopts orphans, so even a process that leaves its group is found and ended.

use std::{fs, process, ptr};

use super::Usage;

/// `ru_maxrss` counts KiB.
pub const MAXRSS_UNIT: u64 = 1024;
pub const STATIC_LINKING: bool = true;
/// Under the plain C locale, Java cannot name a class file in Hangul.
pub const JAVA_ENVIRONMENT: &[(&str, &str)] = &[("LC_ALL", "C.UTF-8")];

/// None is needed: the main thread's stack follows the resource limit.
pub fn stack_linker_flag(_for_rustc: bool) -> Option<String> {
    None
}

pub fn adopt_orphans() {
    // SAFETY: takes no pointers.
    unsafe { libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1 as libc::c_ulong) };
}

pub fn usage(leader: libc::pid_t) -> Usage {
    // SAFETY: takes no pointers.
    let page = unsafe { libc::sysconf(libc::_SC_PAGESIZE) } as u64;
    let pages = |pid: &libc::pid_t| -> Option<u64> {
        fs::read_to_string(format!("/proc/{pid}/statm")).ok()?.split(' ').nth(1)?.parse().ok()
    };
    let mut family = descendants();
    // A kernel may be built without the lists of children.
    if family.is_empty() {
        family.push(leader);
    }
    Usage {
        resident_bytes: family.iter().filter_map(pages).sum::<u64>() * page,
        processes: family.len(),
    }
}

pub fn end_orphans() {
    // SAFETY: the status pointer may be null.
    let reap = |flags| unsafe { libc::waitpid(-1, ptr::null_mut(), flags) };
    loop {
        match reap(libc::WNOHANG) {
            -1 => return,
            0 => {
                let left = descendants();
                left.iter().for_each(|&pid| super::unix::kill(pid));
                if left.is_empty() {
                    return;
                }
                reap(0);
            }
            _ => {}
        }
    }
}

/// The warden's descendants, or the first thousand or so of a family that is still growing.
fn descendants() -> Vec<libc::pid_t> {
    let mut found = children(process::id() as libc::pid_t);
    let mut searched = 0;
    while searched < found.len() && found.len() < 1000 {
        found.extend(children(found[searched]));
        searched += 1;
    }
    found
}

fn children(parent: libc::pid_t) -> Vec<libc::pid_t> {
    let threads = fs::read_dir(format!("/proc/{parent}/task")).into_iter().flatten().flatten();
    let lists: String =
        threads.filter_map(|it| fs::read_to_string(it.path().join("children")).ok()).collect();
    lists.split_whitespace().filter_map(|pid| pid.parse().ok()).collect()
}
