//! Runs one program at a time, measures it, and outlasts whatever it does.
//!
//! `grade`, `race` and the benchmark share this folder, so it needs nothing but `std`.

mod signals;
mod strays;
mod system;

use std::fs::File;
use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::Command;
use std::time::{Duration, Instant};

use signals::Bell;
pub use signals::DeferredInterrupt;
use strays::Strays;
use system::{Process, Reaped};

/// How often the limits are looked at. The end of a run is noticed at once.
const POLL: Duration = Duration::from_millis(10);
/// How long a program's children may take to follow it.
const GRACE: Duration = Duration::from_millis(300);

/// When to stop a run.
#[derive(Clone, Copy)]
pub struct Limits<'a> {
    pub time: Duration,
    /// Files that the program writes to, and the most bytes that each may hold.
    pub files: &'a [(&'a File, u64)],
}

impl Limits<'_> {
    fn has_overflowed(&self) -> bool {
        self.files.iter().any(|(file, most)| file.metadata().is_ok_and(|file| file.len() > *most))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// With this exit code.
    Exited(i32),
    /// Of this signal.
    Died(i32),
    TimedOut,
    /// A file passed its limit.
    Overflowed,
    /// It exited with this code, but a process that it had started lived on.
    LeftRunning(i32),
}

#[derive(Clone, Copy, Debug)]
pub struct Run {
    pub ending: Ending,
    /// By the clock.
    pub seconds: f64,
    /// User and system time, with that of the children that it waited for.
    pub cpu_seconds: f64,
    /// The system starts this count at what the caller holds, so hold little.
    pub peak_bytes: u64,
    /// The caller was stopped and continued meanwhile, so `seconds` and a timeout mean nothing.
    pub was_paused: bool,
}

/// Only one may exist at a time. It puts off Ctrl-C and its like until it is dropped, so that the caller can
/// clean up first. Children that the caller starts between runs are left alone.
pub struct Runner {
    bell: Bell,
    _interrupt: DeferredInterrupt,
}

impl Runner {
    pub fn new() -> io::Result<Self> {
        strays::adopt_orphans();
        Ok(Self { bell: Bell::new(POLL)?, _interrupt: DeferredInterrupt::new() })
    }

    /// Runs the command in a process group of its own, and ends all that it started.
    ///
    /// Fails if it cannot be started, and with [`io::ErrorKind::Interrupted`] after Ctrl-C.
    pub fn run(&self, command: &mut Command, limits: Limits) -> io::Result<Run> {
        check_interrupt()?;
        let bystanders = strays::children();
        system::forget_peak_memory();
        command.process_group(0);
        Bell::take_pause();

        let start = Instant::now();
        let process = Process(command.spawn()?.id() as i32);
        // However this returns, dropping them ends them.
        let strays = Strays { leader: process, bystanders };
        let (reaped, stopped) = self.wait(process, start, limits)?;
        let seconds = start.elapsed().as_secs_f64();

        let ending = match (stopped, reaped.status.code()) {
            (Some(ending), _) => ending,
            _ if limits.has_overflowed() => Ending::Overflowed,
            (None, None) => Ending::Died(reaped.status.signal().unwrap_or_default()),
            (None, Some(code)) if self.outlive_grace(&strays) => Ending::LeftRunning(code),
            (None, Some(code)) => Ending::Exited(code),
        };
        check_interrupt()?;
        let Reaped { cpu_seconds, peak_bytes, .. } = reaped;
        Ok(Run { ending, seconds, cpu_seconds, peak_bytes, was_paused: Bell::take_pause() })
    }

    /// Waits for the process, and says why it had to be stopped, if it had.
    fn wait(&self, process: Process, start: Instant, limits: Limits) -> io::Result<(Reaped, Option<Ending>)> {
        loop {
            // The clock is read first, so a process that has ended is never late.
            let is_late = start.elapsed() > limits.time;
            if let Some(reaped) = process.try_reap()? {
                return Ok((reaped, None));
            }
            if is_late || limits.has_overflowed() {
                process.kill_group();
                let ending = if is_late { Ending::TimedOut } else { Ending::Overflowed };
                return Ok((process.end()?, Some(ending)));
            }
            check_interrupt()?;
            self.bell.sleep();
        }
    }

    fn outlive_grace(&self, strays: &Strays) -> bool {
        let start = Instant::now();
        loop {
            let is_late = start.elapsed() > GRACE;
            let are_alive = strays.are_alive();
            if is_late || !are_alive {
                return are_alive;
            }
            self.bell.sleep();
        }
    }
}

fn check_interrupt() -> io::Result<()> {
    if DeferredInterrupt::is_pending() {
        return Err(io::ErrorKind::Interrupted.into());
    }
    Ok(())
}
