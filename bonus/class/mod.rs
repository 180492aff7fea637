//! What `grade` and `race` share: the submissions, the work that they are given, and how a run is judged.

mod make;
pub mod mazes;
pub mod options;
pub mod scratch;
pub mod sketch;
pub mod stage;
pub mod submission;
pub mod task;
pub mod verdict;

use std::io;

use dante::program::Error;

/// For a failure of our own, such as "cannot write FILE". A bare `io::Error` would be blamed on standard output.
pub fn cannot(what: &str, error: &io::Error) -> Error {
    Error::Refused(format!("cannot {what}: {error}"))
}
