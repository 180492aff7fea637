//! Runs a submission's program in a fresh folder, and collects what it printed.

use std::fs::{self, File};
use std::io::{self, ErrorKind};
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use dante::program::{printable, Error};

use super::cannot;
use super::scratch::{cannot_write, write, Scratch};
use super::task::{Task, INPUT};
use crate::runner::{Ending, Limits, Run, Runner};

const MOST_ERRORS: u64 = 1 << 22;
/// How much is kept of what is not judged: standard error, and the output of a run that was stopped.
const SAMPLE: u64 = 1 << 16;
/// How often a run is made while we keep being stopped and continued, which spoils its time.
const MOST_TRIES: usize = 4;

pub struct Outcome {
    /// Or why the program could not be started.
    pub run: io::Result<Run>,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
}

pub struct Stage {
    // The folder goes first when this is dropped: the runner may then die of a Ctrl-C that it put off.
    scratch: Scratch,
    runner: Runner,
}

impl Stage {
    pub fn new() -> Result<Self, Error> {
        let runner = Runner::new().map_err(|error| cannot("watch over programs", &error))?;
        Ok(Self { scratch: Scratch::new("dante-runs")?, runner })
    }

    /// The path for a temporary file.
    pub fn file(&self, name: &str) -> PathBuf {
        self.scratch.path().join(name)
    }

    pub fn perform(&self, program: &Path, task: &Task, timeout: Duration) -> Result<Outcome, Error> {
        let mut tries = 1;
        loop {
            let folder = Scratch::inside(self.scratch.path(), "run")?;
            if let Some(input) = task.input()? {
                write(&folder.path().join(INPUT), &input)?;
            }
            let mut command = Command::new(program);
            command.args(task.arguments().split_whitespace()).current_dir(folder.path());
            let outcome = self.capture(command, timeout, task.most_output())?;
            if tries == MOST_TRIES || !outcome.run.as_ref().is_ok_and(|run| run.was_paused) {
                return Ok(outcome);
            }
            tries += 1;
        }
    }

    /// Output goes to files, as a grader's does. With pipes, our reading would be part of the time.
    pub fn capture(&self, mut command: Command, time: Duration, most_output: u64) -> Result<Outcome, Error> {
        let in_scratch = |error| cannot_write(self.scratch.path(), &error);
        let stdout = self.nameless_file().map_err(in_scratch)?;
        let stderr = self.nameless_file().map_err(in_scratch)?;
        command.stdin(Stdio::null());
        command.stdout(stdout.try_clone().map_err(in_scratch)?);
        command.stderr(stderr.try_clone().map_err(in_scratch)?);

        let limits = Limits { time, files: &[(&stdout, most_output), (&stderr, MOST_ERRORS)] };
        let run = match self.runner.run(&mut command, limits) {
            Err(error) if is_our_fault(&error) => {
                return Err(cannot(&format!("run {}", printable(command.get_program())), &error));
            }
            run => run,
        };
        let has_overflowed = run.as_ref().is_ok_and(|run| run.ending == Ending::Overflowed);
        let outcome = Outcome {
            run,
            stdout: head(&stdout, if has_overflowed { SAMPLE } else { most_output }).map_err(in_scratch)?,
            stderr: head(&stderr, SAMPLE).map_err(in_scratch)?,
        };
        if !has_overflowed {
            // If the file cannot grow, the answer may have been cut short through no fault of the program.
            stdout.write_all_at(&[0; 4096], outcome.stdout.len() as u64).map_err(in_scratch)?;
        }
        Ok(outcome)
    }

    fn nameless_file(&self) -> io::Result<File> {
        let path = self.file("output");
        let file = File::options().read(true).write(true).create_new(true).open(&path)?;
        fs::remove_file(path)?;
        Ok(file)
    }
}

/// Whether a failure to run a program says nothing about it.
fn is_our_fault(error: &io::Error) -> bool {
    const ENFILE: i32 = 23;
    const EMFILE: i32 = 24;
    matches!(error.kind(), ErrorKind::Interrupted | ErrorKind::WouldBlock | ErrorKind::OutOfMemory)
        || matches!(error.raw_os_error(), Some(ENFILE | EMFILE))
}

fn head(file: &File, most: u64) -> io::Result<Vec<u8>> {
    let mut bytes = vec![0; file.metadata()?.len().min(most) as usize];
    file.read_exact_at(&mut bytes, 0)?;
    Ok(bytes)
}
