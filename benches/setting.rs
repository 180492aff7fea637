//! The circumstances in which the rows are timed, and what each time is divided by.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::{hint, io, process, thread};

use crate::line::{Line, OUTPUT};
use crate::rows::Row;
use crate::runner::{Run, Runner};

const SHIM: (&str, &str) = ("LD_PRELOAD", "./unaligned.so");

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Setting {
    /// Against the row's floor.
    Disk,
    /// The same, in `/dev/shm`.
    Memory,
    /// Beside a thread that keeps a core busy, against our program alone on one core.
    Busy,
    /// User and system time, against that of our program on one core.
    Cpu,
    /// With memory placed as before Linux 6.7, against our program without that.
    Unaligned,
}

impl Setting {
    pub const ALL: [(&'static str, Self); 5] = [
        ("disk", Self::Disk),
        ("memory", Self::Memory),
        ("busy", Self::Busy),
        ("cpu", Self::Cpu),
        ("unaligned", Self::Unaligned),
    ];

    pub fn folder(self) -> PathBuf {
        PathBuf::from(if self == Self::Memory { "/dev/shm" } else { env!("CARGO_TARGET_TMPDIR") })
    }

    /// Readies the working folder.
    pub fn prepare(self, runner: &Runner) -> io::Result<()> {
        if self == Self::Unaligned {
            std::fs::write("unaligned.c", include_str!("unaligned.c"))?;
            Line::of(Path::new("cc"), "-O -shared -fPIC unaligned.c -o unaligned.so").make(OUTPUT, runner)?;
        }
        Ok(())
    }

    /// Runs what the row's times are divided by.
    pub fn run_floor(self, row: &Row, runner: &Runner) -> io::Result<Run> {
        // What ran before has emptied the caches, and that must not slow the floor.
        let twice = |line: &Line, variables| {
            line.run_with(variables, OUTPUT, runner)?;
            line.run_with(variables, OUTPUT, runner)
        };
        match self {
            Self::Disk | Self::Memory => twice(&row.floor, &[]),
            Self::Busy | Self::Cpu => on_one_core(runner, || twice(&row.ours, &[])),
            Self::Unaligned => twice(&row.ours, &[SHIM]),
        }
    }

    pub fn run(self, row: &Row, line: &Line, runner: &Runner) -> io::Result<Run> {
        match self {
            Self::Disk | Self::Memory | Self::Cpu => line.run_into(OUTPUT, runner),
            Self::Busy => beside_a_busy_thread(|| {
                // As in the other settings, the program does not start on a core that has just slept.
                row.floor.run_into(OUTPUT, runner)?;
                line.run_into(OUTPUT, runner)
            }),
            Self::Unaligned => line.run_with(&[SHIM, ("DANTE_UNALIGNED", "1")], OUTPUT, runner),
        }
    }

    /// The time that counts.
    pub fn seconds(self, run: &Run) -> f64 {
        if self == Self::Cpu {
            run.cpu_seconds
        } else {
            run.seconds
        }
    }
}

/// Confines this process, and so its children, which spares each of them the start of a `taskset`.
fn on_one_core(runner: &Runner, work: impl FnOnce() -> io::Result<Run>) -> io::Result<Run> {
    let status = std::fs::read_to_string("/proc/self/status")?;
    let cores = status.lines().find_map(|line| line.strip_prefix("Cpus_allowed_list:")).unwrap_or("0").trim();
    let first = cores.split([',', '-']).next().unwrap_or(cores);
    let confine =
        |cores: &str| Line::new(&format!("taskset -pc {cores} {}", process::id())).make("log", runner);
    confine(first)?;
    let run = work();
    confine(cores)?;
    run
}

fn beside_a_busy_thread<T>(work: impl FnOnce() -> T) -> T {
    /// For the scheduler to learn that the thread is busy.
    const WARM_UP: std::time::Duration = std::time::Duration::from_millis(30);
    let is_done = AtomicBool::new(false);
    thread::scope(|scope| {
        scope.spawn(|| {
            while !is_done.load(Ordering::Relaxed) {
                hint::black_box(());
            }
        });
        thread::sleep(WARM_UP);
        let result = work();
        is_done.store(true, Ordering::Relaxed);
        result
    })
}
