//! The time that a run is charged: what it would have taken with a core to itself.
//!
//! That is the processor time of all its processes, and the time for which all of them were asleep
//! or blocked. Time spent in the queue for a core, or waiting for the disk, is the machine's.

use std::collections::HashMap;
use std::time::Duration;

use crate::platform::{Process, State, TICK, Usage};

/// Runtimes that compile and collect garbage beside the program, on as many threads as they like.
const RUNTIMES: [&str; 3] = ["java", "node", "nodejs"];
/// Parts of what the JVM and V8 call those threads. The serial collector is not among them, since
/// the program stands still while it runs.
const HELPERS: [&str; 7] = [
    "CompilerThre",
    "Sweeper thread",
    "GC Thread",
    "G1 ",
    "VM Periodic",
    "Service Thread",
    "V8Worker",
];
/// Helpers are free up to this many times the program's own work, so that every run ends.
const MOST_HELP: u32 = 16;

/// Adds up the looks that a warden takes at one run.
#[derive(Default)]
pub struct Meter {
    /// The latest of each process, kept after it has gone: a child that nobody waits for is in no
    /// total of the system's.
    processes: HashMap<u64, Account>,
    total: Duration,
    waited: Duration,
    last_look: Duration,
    was_waiting: bool,
}

#[derive(Default)]
struct Account {
    time: Duration,
    /// In a runtime, each thread's time, and whether it is named as a helper.
    threads: HashMap<u64, (Duration, bool)>,
}

impl Meter {
    /// Takes in what the family was doing at `age` by the clock.
    pub fn look(&mut self, usage: &Usage, age: Duration) {
        for process in &usage.processes {
            self.processes.entry(process.id).or_default().update(process);
        }
        self.total = self.total.max(usage.time);

        let threads = || usage.processes.iter().flat_map(|process| &process.threads);
        let any = |state| threads().any(|thread| thread.state == state);
        let is_waiting = any(State::Waiting) && !any(State::Ready);
        // A late look says little of the time before it, unless the one before saw the same.
        let span = age - self.last_look;
        if is_waiting {
            self.waited += if self.was_waiting { span } else { span.min(2 * TICK) };
        }
        (self.last_look, self.was_waiting) = (age, is_waiting);
    }

    /// Takes in the end of the run at `age`, with the system's last word on its processor time.
    pub fn stop(&mut self, total: Duration, age: Duration) {
        self.total = self.total.max(total);
        if self.was_waiting {
            self.waited += age.saturating_sub(self.last_look).min(2 * TICK);
        }
    }

    pub fn charged(&self) -> Duration {
        let all = self.total.max(self.processes.values().map(|account| account.time).sum());
        let help = self.processes.values().map(Account::help).sum();
        all.saturating_sub(help).max(all / (MOST_HELP + 1)) + self.waited
    }

    /// The part of the charge for which nothing of the program was ready to run.
    pub fn waited(&self) -> Duration {
        self.waited
    }
}

impl Account {
    fn update(&mut self, process: &Process) {
        self.time = self.time.max(process.time);
        if RUNTIMES.contains(&process.name.as_str()) {
            self.threads.extend(process.threads.iter().map(|thread| {
                let is_helper = HELPERS.iter().any(|part| thread.name.contains(part));
                (thread.id, (thread.time, is_helper))
            }));
        }
    }

    /// The time of the runtime's helpers. Where threads have no names to tell them by, the busiest
    /// is taken for the program's.
    fn help(&self) -> Duration {
        let threads = || self.threads.values().copied();
        let named = threads().filter_map(|(time, is_helper)| is_helper.then_some(time));
        named.reduce(|sum, time| sum + time).unwrap_or_else(|| {
            let times = || threads().map(|(time, _)| time);
            times().sum::<Duration>() - times().max().unwrap_or_default()
        })
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;
    use crate::platform::State::*;
    use crate::platform::Thread;

    const fn ms(count: u64) -> Duration {
        Duration::from_millis(count)
    }

    fn process(id: u64, name: &str, threads: &[(&str, u64, State)]) -> Process {
        let threads = Vec::from_iter(threads.iter().zip(0..).map(|(&(name, time, state), id)| {
            Thread { id, name: name.into(), time: ms(time), state }
        }));
        let time = threads.iter().map(|thread| thread.time).sum();
        Process { id, name: name.into(), time, threads }
    }

    /// The meter after a look at each of these processes alone, a second apart.
    fn after(looks: impl IntoIterator<Item = Process>) -> Meter {
        let mut meter = Meter::default();
        for (process, second) in looks.into_iter().zip(1..) {
            meter.look(&Usage { processes: vec![process], ..Usage::default() }, ms(1000 * second));
        }
        meter
    }

    #[rstest]
    #[case::native_threads("Main", &[("", 300), ("", 400)], 700)]
    #[case::named_helpers("java", &[("java", 300), ("C2 CompilerThre", 900), ("GC Thread#1", 50)], 300)]
    #[case::own_threads("java", &[("Thread-0", 300), ("Thread-1", 400), ("C1 CompilerThre", 90)], 700)]
    #[case::nameless_helpers("node", &[("node", 100), ("node", 400), ("node", 200)], 400)]
    #[case::endless_help("java", &[("java", 1), ("GC Thread#0", 16_999)], 1000)]
    #[case::a_name_is_no_excuse("python3", &[("GC Thread#0", 500)], 500)]
    fn every_thread_is_charged_but_a_runtimes_helpers(
        #[case] name: &str,
        #[case] threads: &[(&str, u64)],
        #[case] charged: u64,
    ) {
        let threads = Vec::from_iter(threads.iter().map(|&(name, time)| (name, time, Ready)));
        assert_eq!(after([process(1, name, &threads)]).charged(), ms(charged));
    }

    #[test]
    fn a_process_is_still_charged_when_it_has_gone() {
        let mut meter = after([1, 2, 3].map(|id| process(id, "Main", &[("", 200, Ready)])));
        meter.stop(ms(250), ms(4000));
        assert_eq!(meter.charged(), ms(600));
    }

    #[rstest]
    #[case::starved(&[Ready], Duration::ZERO)]
    #[case::waits_for_a_starved_thread(&[Waiting, Ready], Duration::ZERO)]
    #[case::not_yet_collected(&[Ended], Duration::ZERO)]
    #[case::asleep(&[Waiting], ms(2000) + 2 * TICK)]
    #[case::blocked_after_main_has_left(&[Ended, Waiting], ms(2000) + 2 * TICK)]
    fn the_clock_counts_only_while_nothing_is_ready_to_run(
        #[case] states: &[State],
        #[case] waited: Duration,
    ) {
        let threads = Vec::from_iter(states.iter().map(|&state| ("", 0, state)));
        let meter = after([1; 3].map(|id| process(id, "Main", &threads)));
        assert_eq!((meter.charged(), meter.waited()), (waited, waited));
    }
}
