//! A submission's folder, and the programs in it.

use std::ffi::OsStr;
use std::fs;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::time::Duration;

use dante::program::{printable, Error};

use super::make::make;
use super::options::Options;
use super::stage::Stage;
use super::task::Program;
use crate::progress::Progress;

/// How many folders down, and how many programs at most, are looked for when one is missing.
const SEARCH_DEPTH: usize = 3;
const MOST_SUGGESTIONS: usize = 6;

pub struct Submission {
    /// The folder as it was given, made printable.
    pub name: String,
    /// For each program, its absolute path, or why there is none.
    programs: [Result<PathBuf, String>; 2],
    /// What went wrong with the whole: the folder cannot be read, or the build failed.
    pub trouble: Option<String>,
    /// `make` was run in it.
    pub was_built: bool,
}

impl Submission {
    /// Builds it, if that is asked for, and finds its programs.
    pub fn prepare(name: &OsStr, options: &Options, stage: &Stage) -> Result<Self, Error> {
        let found = fs::read_dir(name).and_then(|_| fs::canonicalize(name));
        let name = printable(name);
        let folder = match found {
            Ok(folder) => folder,
            Err(error) => {
                let trouble = format!("the folder cannot be read: {error}");
                let programs = Program::BOTH.map(|_| Err(trouble.clone()));
                return Ok(Self { name, programs, trouble: Some(trouble), was_built: false });
            }
        };
        let programs = find_both(&folder, options);
        let mut submission = Self { name, programs, trouble: None, was_built: options.build.is_some() };
        if let Some(timeout) = options.build {
            submission.build(&folder, timeout, options, stage)?;
        }
        Ok(submission)
    }

    fn build(
        &mut self,
        folder: &Path,
        timeout: Duration,
        options: &Options,
        stage: &Stage,
    ) -> Result<(), Error> {
        let mut progress = Progress::new(Duration::ZERO);
        progress.show(&format!("building {}", self.name));
        // Many Makefiles lack the rule, or fail when there is nothing to remove.
        make(stage, folder, &["fclean"], timeout)?;
        let old = find_both(folder, options).map(|program| version(&program));
        let failure = make(stage, folder, &[], timeout)?;
        self.programs = find_both(folder, options);
        let Some(failure) = failure else { return Ok(()) };

        // What a failed build did make is graded. What was there before it is not.
        let trouble = format!("the build failed: {failure}");
        for (program, old) in self.programs.iter_mut().zip(old) {
            if program.is_err() || version(program) == old {
                *program = Err(trouble.clone());
            }
        }
        self.trouble = Some(trouble);
        Ok(())
    }

    pub fn program(&self, program: Program) -> Result<&Path, &str> {
        self.programs[program as usize].as_deref().map_err(String::as_str)
    }

    pub fn has_nothing(&self) -> bool {
        self.programs.iter().all(Result::is_err)
    }

    /// Everything that kept a program from being run, each said once.
    pub fn troubles(&self) -> Vec<String> {
        let missing = self.programs.iter().filter_map(|program| program.as_ref().err());
        let others = missing.filter(|&reason| Some(reason) != self.trouble.as_ref());
        self.trouble.iter().chain(others).cloned().collect()
    }
}

/// Changes when the file is made again.
fn version(program: &Result<PathBuf, String>) -> Option<(u64, i64, i64)> {
    let file = fs::symlink_metadata(program.as_ref().ok()?).ok()?;
    Some((file.ino(), file.ctime(), file.ctime_nsec()))
}

fn find_both(folder: &Path, options: &Options) -> [Result<PathBuf, String>; 2] {
    Program::BOTH.map(|program| {
        let places = options.places(program);
        let found = places.iter().map(|place| folder.join(place)).find(|path| path.is_file());
        found.ok_or_else(|| missing(folder, program, places))
    })
}

fn missing(folder: &Path, program: Program, places: &[PathBuf]) -> String {
    let listed = |paths: &[PathBuf]| {
        let names: Vec<String> = paths.iter().map(|path| printable(path.as_os_str())).collect();
        names.join(" or ")
    };
    let mut likely = executables(folder, Path::new(""));
    likely.retain(|path| is_likely(path, program));
    likely.sort();
    likely.truncate(MOST_SUGGESTIONS);
    if likely.is_empty() {
        format!("{} is missing: it is not built", listed(places))
    } else {
        format!("{} is missing: try --{program} with {}", listed(places), listed(&likely))
    }
}

/// Its name, or failing that its folder's, says that it is this program.
fn is_likely(path: &Path, program: Program) -> bool {
    let named = |name: &OsStr| match name.to_string_lossy().to_lowercase() {
        name if name.contains("solv") => Some(Program::Solver),
        name if name.contains("gen") => Some(Program::Generator),
        _ => None,
    };
    let is_program = path.extension().map_or(true, |extension| extension == "out");
    is_program && !path.ends_with("Makefile") && path.iter().rev().find_map(named) == Some(program)
}

/// The executable files under `root/within`, as paths from `root`.
fn executables(root: &Path, within: &Path) -> Vec<PathBuf> {
    let mut found = Vec::new();
    for entry in fs::read_dir(root.join(within)).into_iter().flatten().flatten() {
        let path = within.join(entry.file_name());
        let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
        match fs::metadata(entry.path()) {
            Ok(file) if file.is_file() && file.mode() & 0o111 != 0 => found.push(path),
            Ok(file) if file.is_dir() && !is_hidden && path.iter().count() < SEARCH_DEPTH => {
                found.extend(executables(root, &path));
            }
            _ => {}
        }
    }
    found
}
