//! The folder in which cases run, and where the input and output of those that fail are kept.

use std::fs::{self, DirBuilder};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::DirBuilderExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, io};

use super::process::Run;
use super::suite::{Case, INPUT};

/// It is removed when dropped, unless it is kept.
pub(super) struct Folder {
    path: PathBuf,
    is_kept: bool,
}

impl Folder {
    pub(super) fn new() -> io::Result<Self> {
        let path =
            env::temp_dir().canonicalize()?.join(format!("dante-grade-{:08x}", dante::fresh_seed() as u32));
        DirBuilder::new().mode(0o700).create(&path)?;
        Ok(Self { path, is_kept: false })
    }

    pub(super) fn keep(mut self) -> PathBuf {
        self.is_kept = true;
        self.path.clone()
    }

    /// Makes a case's own folder, with its input.
    pub(super) fn exhibit<'a>(
        &self,
        number: usize,
        program: &'a Path,
        case: &'a Case,
    ) -> io::Result<Exhibit<'a>> {
        let path = self.path.join(format!("{number:02}-{}", case.name.replace(' ', "-")));
        let exhibit = Exhibit { path, program, case };
        exhibit.write_input()?;
        Ok(exhibit)
    }
}

impl Drop for Folder {
    fn drop(&mut self) {
        if !self.is_kept {
            let _ = fs::remove_dir_all(&self.path);
        }
    }
}

pub(super) struct Exhibit<'a> {
    path: PathBuf,
    program: &'a Path,
    case: &'a Case,
}

impl Exhibit<'_> {
    fn write_input(&self) -> io::Result<()> {
        fs::create_dir_all(&self.path)?;
        self.case.input.iter().try_for_each(|input| fs::write(self.path.join(INPUT), input))
    }

    pub(super) fn command(&self) -> Command {
        let mut command = Command::new(self.program);
        command.args(self.case.arguments.split_whitespace()).current_dir(&self.path);
        command
    }

    /// Keeps the input and output, and returns the shell command that repeats the run.
    pub(super) fn keep(self, run: &Run) -> io::Result<String> {
        // The program may have changed its input, or left files of its own.
        self.discard();
        self.write_input()?;
        fs::write(self.path.join("stdout.txt"), &run.stdout)?;
        fs::write(self.path.join("stderr.txt"), &run.stderr)?;
        let command = format!("{} {}", quoted(self.program), self.case.arguments);
        Ok(format!("(cd {} && {})", quoted(&self.path), command.trim_end()))
    }

    pub(super) fn discard(&self) {
        let _ = fs::remove_dir_all(&self.path);
    }
}

/// One shell word, with nothing in it that a terminal would obey.
fn quoted(path: &Path) -> String {
    let is_plain = |character: char| character.is_ascii_alphanumeric() || "/._-+".contains(character);
    match path.to_str() {
        Some(text) if text.chars().all(is_plain) => text.to_owned(),
        Some(text) if !text.contains(char::is_control) => format!("'{}'", text.replace('\'', r"'\''")),
        _ => format!("$'{}'", path.as_os_str().as_bytes().escape_ascii()),
    }
}
