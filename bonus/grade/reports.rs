//! The folder in which each submission's full report is kept.

use std::collections::HashSet;
use std::ffi::OsStr;
use std::fs;
use std::path::{Component, Path, PathBuf};

use dante::program::{printable, Error};

use super::{report, Grades};
use crate::class::scratch::{cannot_write, write};
use crate::colour::Colour;

/// File systems allow 255 bytes, and a character may take four.
const LONGEST_NAME: usize = 60;

/// The file for each submission.
pub struct Reports(Vec<PathBuf>);

impl Reports {
    /// A report is named after its folder, or after the whole path if two folders have one name.
    pub fn new(folder: &Path, submissions: &[&OsStr]) -> Result<Self, Error> {
        fs::create_dir_all(folder).map_err(|error| cannot_write(folder, &error))?;
        let parts: Vec<Vec<String>> = submissions.iter().map(|name| parts(Path::new(name))).collect();
        let last_parts: HashSet<Option<&String>> = parts.iter().map(|parts| parts.last()).collect();
        let are_distinct = last_parts.len() == parts.len();
        let mut taken = HashSet::new();
        let mut files = Vec::new();
        for parts in &parts {
            let first = if are_distinct { parts.len() - 1 } else { 0 };
            let whole: Vec<char> = parts[first..].join("-").chars().collect();
            let name = String::from_iter(&whole[whole.len().saturating_sub(LONGEST_NAME)..]);
            let mut file = format!("{name}.txt");
            let mut copies = 1;
            // Some file systems ignore case.
            while !taken.insert(file.to_lowercase()) {
                copies += 1;
                file = format!("{name}-{copies}.txt");
            }
            files.push(folder.join(file));
        }
        Ok(Self(files))
    }

    pub fn keep(&self, index: usize, grades: &Grades) -> Result<(), Error> {
        let mut text = Vec::new();
        report::print_text(grades, Colour::OFF, &mut text)?;
        write(&self.0[index], &text)
    }
}

/// The names along a path, of which there is at least one.
fn parts(path: &Path) -> Vec<String> {
    let resolved = if path.file_name().is_some() { None } else { path.canonicalize().ok() };
    let names = resolved.as_deref().unwrap_or(path).components();
    let names = names.filter(|part| matches!(part, Component::Normal(_)));
    let parts: Vec<String> = names.map(|part| printable(part.as_os_str())).collect();
    if parts.is_empty() {
        return vec!["submission".to_owned()];
    }
    parts
}
