//! Builds a submission.

use std::ffi::OsStr;
use std::path::Path;
use std::process::Command;
use std::time::Duration;

use dante::program::{printable, Error};

use super::cannot;
use super::stage::Stage;
use super::verdict::abnormal_end;
use crate::runner::Ending;

const MOST_OUTPUT: u64 = 1 << 24;
const LONGEST_REASON: usize = 160;

/// Runs `make` with these targets, and says why it failed, if it did.
pub(super) fn make(
    stage: &Stage,
    folder: &Path,
    targets: &[&str],
    timeout: Duration,
) -> Result<Option<String>, Error> {
    let mut command = Command::new("make");
    // A `make` that runs us must not lend the submission its options. Compilers must say "error" in English.
    command.args(targets).current_dir(folder).env_remove("MAKEFLAGS").env_remove("MAKELEVEL");
    command.env("LANGUAGE", "en");
    let outcome = stage.capture(command, timeout, MOST_OUTPUT)?;
    let run = outcome.run.map_err(|error| cannot("run make", &error))?;
    Ok(match run.ending {
        Ending::Exited(0) | Ending::LeftRunning(0) => None,
        Ending::Exited(code) | Ending::LeftRunning(code) => {
            Some(first_error(&outcome.stderr).unwrap_or_else(|| format!("make exited with code {code}")))
        }
        ending => Some(abnormal_end(ending, timeout)),
    })
}

/// The first line that speaks of an error, or else the last.
fn first_error(log: &[u8]) -> Option<String> {
    const SIGNS: [&str; 3] = ["error:", "undefined reference", "multiple definition"];
    let log = String::from_utf8_lossy(log);
    let error = log.lines().find(|line| SIGNS.iter().any(|sign| line.contains(sign)));
    let line = error.or_else(|| log.trim().lines().last())?;
    Some(printable(OsStr::new(line.trim())).chars().take(LONGEST_REASON).collect())
}
