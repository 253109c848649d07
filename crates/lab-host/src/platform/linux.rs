//! Linux: the warden adopts orphans, so even a process that leaves its group is found and ended.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, process};

use super::unix::{kill, reap};
use super::{Process, State, Thread, Usage};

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
    let mut family = descendants();
    // A kernel may be built without the lists of children.
    if family.is_empty() {
        family.push(leader);
    }
    let mut usage = Usage::default();
    // Parents come first, so a child that is reaped meanwhile is not counted twice.
    for pid in family {
        let Some(whole) = Stat::read(format!("/proc/{pid}").as_ref()) else { continue };
        usage.resident_bytes += resident_bytes(pid).unwrap_or(0);
        usage.time += whole.own.time + whole.reaped_time;
        let Thread { id, name, time, .. } = whole.own;
        let threads = threads(pid).filter_map(|it| Some(Stat::read(&it)?.own)).collect();
        usage.processes.push(Process { id, name, time, threads });
    }
    usage
}

/// The leader's totals alone. The threads of a JVM take longer to read than a small case to run.
pub fn totals(leader: libc::pid_t) -> Usage {
    let whole = Stat::read(format!("/proc/{leader}").as_ref());
    let time = whole.map_or(Duration::ZERO, |it| it.own.time + it.reaped_time);
    Usage { time, resident_bytes: resident_bytes(leader).unwrap_or(0), processes: Vec::new() }
}

fn resident_bytes(pid: libc::pid_t) -> Option<u64> {
    let sizes = fs::read_to_string(format!("/proc/{pid}/statm")).ok()?;
    Some(sizes.split(' ').nth(1)?.parse::<u64>().ok()? * setting(libc::_SC_PAGESIZE))
}

/// The `stat` file of a process or a thread, as proc(5) lays it out.
struct Stat {
    own: Thread,
    reaped_time: Duration,
}

impl Stat {
    fn read(folder: &Path) -> Option<Stat> {
        let line = fs::read(folder.join("stat")).ok()?;
        let line = String::from_utf8_lossy(&line);
        let (id, rest) = line.split_once(" (")?;
        let (name, rest) = rest.rsplit_once(") ")?;
        let fields = Vec::from_iter(rest.split(' '));
        let ticks = |at: usize| fields.get(at)?.parse::<u64>().ok();
        let time = |user: usize| {
            let ticks = ticks(user)? + ticks(user + 1)?;
            Some(Duration::from_millis(ticks * 1000 / setting(libc::_SC_CLK_TCK)))
        };
        let state = match fields[0] {
            "S" | "T" | "t" => State::Waiting,
            "Z" | "X" => State::Ended,
            _ => State::Ready,
        };
        let own = Thread { id: id.parse().ok()?, name: name.into(), time: time(11)?, state };
        Some(Stat { own, reaped_time: time(13)? })
    }
}

fn setting(name: libc::c_int) -> u64 {
    // SAFETY: takes no pointers.
    unsafe { libc::sysconf(name) as u64 }
}

/// Returns their processor time.
pub fn end_orphans() -> Duration {
    let (mut time, mut flags) = (Duration::ZERO, libc::WNOHANG);
    while let Ok(reaped) = reap(-1, flags) {
        flags = libc::WNOHANG;
        if let Some(orphan) = reaped {
            time += orphan.time;
            continue;
        }
        let left = descendants();
        if left.is_empty() {
            break;
        }
        left.into_iter().for_each(kill);
        flags = 0;
    }
    time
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
    let lists: String =
        threads(parent).filter_map(|it| fs::read_to_string(it.join("children")).ok()).collect();
    lists.split_whitespace().filter_map(|pid| pid.parse().ok()).collect()
}

fn threads(pid: libc::pid_t) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten().flatten().map(|it| it.path())
}
