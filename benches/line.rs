//! A command line, and how to run it.

use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Duration;
use std::{env, iter};

use crate::runner::{Ending, Limits, Run, Runner};

/// Where a timed command's standard output goes.
pub const OUTPUT: &str = "output";
const TIMEOUT: Duration = Duration::from_secs(120);

/// A program and its arguments.
#[derive(Clone)]
pub struct Line(Vec<String>);

impl Line {
    /// Only a line with a pipe or a redirection pays for a shell.
    pub fn new(line: &str) -> Self {
        if line.contains(['|', '<', '>']) {
            return Self(["sh", "-c", line].map(str::to_owned).to_vec());
        }
        let (name, arguments) = line.split_once(' ').unwrap_or((line, ""));
        let folders = env::var_os("PATH").unwrap_or_default();
        let found = env::split_paths(&folders).map(|folder| folder.join(name)).find(|path| path.is_file());
        Self::of(found.as_deref().unwrap_or(Path::new(name)), arguments)
    }

    pub fn of(program: &Path, arguments: &str) -> Self {
        let arguments = arguments.split_whitespace().map(str::to_owned);
        Self(iter::once(program.display().to_string()).chain(arguments).collect())
    }

    pub fn program(&self) -> &str {
        &self.0[0]
    }

    /// Runs it, with its output sent to a new file.
    pub fn run_into(&self, file: &str, runner: &Runner) -> io::Result<Run> {
        self.run_with(&[], file, runner)
    }

    /// [`Self::run_into`], with these variables in its environment.
    pub fn run_with(&self, variables: &[(&str, &str)], file: &str, runner: &Runner) -> io::Result<Run> {
        let _ = fs::remove_file(file);
        let mut command = Command::new(self.program());
        command.args(&self.0[1..]).envs(variables.iter().copied());
        command.stdin(Stdio::null()).stdout(File::create(file)?).stderr(Stdio::null());
        let run = runner.run(&mut command, Limits { time: TIMEOUT, files: &[] });
        run.map_err(|error| io::Error::other(format!("{}: {error}", self.program())))
    }

    pub fn succeeds(&self, file: &str, runner: &Runner) -> io::Result<bool> {
        Ok(self.run_into(file, runner)?.ending == Ending::Exited(0))
    }

    /// Makes a file that is needed.
    pub fn make(&self, file: &str, runner: &Runner) -> io::Result<()> {
        if self.succeeds(file, runner)? {
            return Ok(());
        }
        Err(io::Error::other(format!("'{}' failed", self.0.join(" "))))
    }
}
