//! Runs one command, for its time and its peak memory.

use std::fs::{self, File};
use std::io;
use std::process::{Command, Stdio};
use std::sync::{Mutex, Once};
use std::time::{Duration, Instant};
use std::{env, thread};

/// Where a command's standard output goes.
pub const OUTPUT: &str = "output";
const TIMEOUT: Duration = Duration::from_secs(60);

/// The process that is being timed, and since when.
static RUNNING: Mutex<Option<(i32, Instant)>> = Mutex::new(None);

extern "C" {
    fn wait4(process: i32, status: &mut i32, options: i32, usage: &mut [i64; 18]) -> i32;
    fn kill(process: i32, signal: i32) -> i32;
}

/// A program and its arguments.
#[derive(Clone)]
pub struct Line(Vec<String>);

pub struct Run {
    pub seconds: f64,
    pub peak_bytes: usize,
    /// None if a signal ended it.
    pub code: Option<i32>,
}

impl Line {
    /// Only a line with a pipe or a redirection pays for a shell.
    pub fn new(line: &str) -> Self {
        if line.contains(['|', '<', '>']) {
            return Self(["sh", "-c", line].map(str::to_owned).to_vec());
        }
        let (name, arguments) = line.split_once(' ').unwrap_or((line, ""));
        let folders = env::var_os("PATH").unwrap_or_default();
        let found = env::split_paths(&folders).map(|folder| folder.join(name)).find(|path| path.is_file());
        Self::of(found.map_or(name.to_owned(), |path| path.display().to_string()), arguments)
    }

    pub fn of(program: String, arguments: &str) -> Self {
        Self(std::iter::once(program).chain(arguments.split_whitespace().map(str::to_owned)).collect())
    }

    pub fn program(&self) -> &str {
        &self.0[0]
    }

    /// Runs it, with its output sent to a new file.
    pub fn run_into(&self, file: &str) -> io::Result<Run> {
        static WATCHDOG: Once = Once::new();
        WATCHDOG.call_once(|| drop(thread::spawn(end_overdue_runs)));
        let _ = fs::remove_file(file);
        let mut command = Command::new(self.program());
        command.args(&self.0[1..]).stdin(Stdio::null()).stdout(File::create(file)?).stderr(Stdio::null());
        // Cargo sets this for its own libraries, and every start would search them.
        command.env_remove("LD_LIBRARY_PATH");
        let start = Instant::now();
        let process =
            command.spawn().map_err(|error| io::Error::other(format!("{}: {error}", self.program())))?.id()
                as i32;
        set_running(Some((process, start)));
        let (mut status, mut usage) = (0, [0; 18]);
        // SAFETY: `usage` is as large as a `struct rusage`.
        let waited = unsafe { wait4(process, &mut status, 0, &mut usage) };
        let seconds = start.elapsed().as_secs_f64();
        set_running(None);
        if waited != process {
            return Err(io::Error::last_os_error());
        }
        let peak_bytes = usage[4] as usize * if cfg!(target_os = "linux") { 1024 } else { 1 };
        Ok(Run { seconds, peak_bytes, code: (status.trailing_zeros() >= 7).then_some(status >> 8) })
    }
}

fn set_running(running: Option<(i32, Instant)>) {
    *RUNNING.lock().expect("nothing panics with the lock") = running;
}

fn end_overdue_runs() {
    const SIGKILL: i32 = 9;
    loop {
        thread::sleep(TIMEOUT / 10);
        let running = RUNNING.lock().expect("nothing panics with the lock");
        if let Some((process, _)) = running.filter(|(_, start)| start.elapsed() > TIMEOUT) {
            // SAFETY: the call takes only numbers.
            unsafe { kill(process, SIGKILL) };
        }
    }
}
