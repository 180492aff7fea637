//! Output for a command whose exit code is a verdict.

use std::io::{self, ErrorKind, Write};

/// Writes to a closed pipe as if it were open, so that the command goes on to its exit code.
pub struct Unheeded<W>(pub W);

fn forgive<T>(result: io::Result<T>, pretended: T) -> io::Result<T> {
    match result {
        Err(error) if error.kind() == ErrorKind::BrokenPipe => Ok(pretended),
        result => result,
    }
}

impl<W: Write> Write for Unheeded<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        forgive(self.0.write(bytes), bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        forgive(self.0.flush(), ())
    }
}
