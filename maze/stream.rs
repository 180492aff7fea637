//! Unbuffered input and output that behave the same on files, pipes and terminals.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::os::fd::AsFd;
use std::thread;
use std::time::Duration;

/// An open file, pipe or terminal. It waits even where another program has made the descriptor non-blocking.
pub struct Stream(pub(super) File);

impl Stream {
    /// Opens a file to read; `-` is standard input.
    pub fn open(name: &OsStr) -> io::Result<Self> {
        if name == "-" {
            Self::duplicate(io::stdin())
        } else {
            File::open(name).map(Self)
        }
    }

    /// Standard output. `io::stdout` would split each write at a newline, and hide a bad descriptor.
    pub fn stdout() -> io::Result<Self> {
        Self::duplicate(io::stdout())
    }

    fn duplicate(standard: impl AsFd) -> io::Result<Self> {
        let file = File::from(standard.as_fd().try_clone_to_owned()?);
        super::os::enlarge_pipe(&file);
        Ok(Self(file))
    }
}

fn patiently(mut transfer: impl FnMut() -> io::Result<usize>) -> io::Result<usize> {
    loop {
        match transfer() {
            Err(error) if error.kind() == ErrorKind::WouldBlock => thread::sleep(Duration::from_micros(500)),
            result => return result,
        }
    }
}

impl Read for &Stream {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        patiently(|| (&self.0).read(buffer))
    }
}

impl Write for Stream {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        patiently(|| self.0.write(bytes))
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
