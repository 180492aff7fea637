//! Keeps the input and output of each failure, with the command that repeats it.

use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::path::Path;

use dante::program::Error;

use super::grades::{Exhibit, Grades};
use crate::class::scratch::{cannot_write, write, Scratch};
use crate::class::submission::Submission;
use crate::class::task::INPUT;
use crate::class::verdict::Cause;
use crate::runner::Ending;

pub fn keep(grades: &mut Grades, submission: &Submission) -> Result<(), Error> {
    if grades.cases.iter().all(|graded| graded.exhibit.is_none()) {
        return Ok(());
    }
    let scratch = Scratch::new("dante-grade")?;
    for (index, graded) in grades.cases.iter_mut().enumerate() {
        let (Some(failure), Some(exhibit)) = (&graded.failure, &mut graded.exhibit) else { continue };
        let Ok(program) = submission.program(graded.case.program) else { continue };
        let folder = scratch.path().join(format!("{:02}-{}", index + 1, graded.case.name.replace(' ', "-")));
        write_files(exhibit, &folder)?;
        let run = format!("{} {}", quoted(program), exhibit.task.arguments());
        let command = |tool: &str| format!("(cd {} && {tool}{})", quoted(&folder), run.trim_end());
        let has_crashed = matches!(failure.cause, Cause::Ended(Ending::Died(_)));
        exhibit.repeat = Some(command(""));
        exhibit.debug = has_crashed.then(|| command("valgrind "));
    }
    grades.folder = Some(scratch.keep());
    Ok(())
}

fn write_files(exhibit: &Exhibit, folder: &Path) -> Result<(), Error> {
    fs::create_dir(folder).map_err(|error| cannot_write(folder, &error))?;
    if let Some(input) = exhibit.task.input()? {
        write(&folder.join(INPUT), &input)?;
    }
    write(&folder.join("stdout.txt"), &exhibit.stdout)?;
    write(&folder.join("stderr.txt"), &exhibit.stderr)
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
