//! Standard output, written in whole blocks, with disk space reserved ahead where that pays.

use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::mem::ManuallyDrop;
use std::ops::Range;

use crate::machine::files::{self, enlarge_pipe, patiently, LARGE_TRANSFER};

/// Small writes are gathered into blocks of this size. A file system takes whole, aligned blocks fastest.
const BLOCK: usize = 1 << 16;
/// The most that is reserved ahead of the writes, and so the most that a killed program leaves behind.
const MOST_AHEAD: u64 = 32 << 20;

/// The part of a file that is sure to be written.
struct Promise {
    /// What is still to come.
    unwritten: Range<u64>,
    /// How far space has been reserved.
    reserved: u64,
}

/// Standard output. What is not a whole block waits for [`Write::flush`].
pub struct Output {
    file: ManuallyDrop<File>,
    waiting: Vec<u8>,
    bytes_written: usize,
    promise: Option<Promise>,
}

impl Output {
    pub(super) fn standard() -> Self {
        Self { file: files::standard_output(), waiting: Vec::new(), bytes_written: 0, promise: None }
    }

    /// Whether a person is watching.
    pub fn is_terminal(&self) -> bool {
        self.file.is_terminal()
    }

    /// Says that at least that many bytes will follow. Only those are reserved, so nothing has to be given back.
    pub fn promise(&mut self, bytes: usize) {
        if bytes >= LARGE_TRANSFER && files::gains_from_reserving(&self.file) {
            let bytes = (self.waiting.len() + bytes) as u64;
            let promise = |start: u64| Promise { unwritten: start..start + bytes, reserved: start };
            self.promise = files::write_offset(&self.file).ok().map(promise);
        }
    }

    /// One write to the system.
    fn send(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if (self.bytes_written + 1..=self.bytes_written + bytes.len()).contains(&LARGE_TRANSFER) {
            enlarge_pipe(&self.file);
        }
        if let Some(Promise { unwritten, reserved }) = &mut self.promise {
            if *reserved < unwritten.end.min(unwritten.start + bytes.len() as u64) {
                let end = unwritten.end.min(unwritten.start + MOST_AHEAD);
                files::reserve(&self.file, unwritten.start..end);
                *reserved = end;
            }
        }
        let count = patiently(|| self.file.write(bytes))?;
        self.bytes_written += count;
        if let Some(promise) = &mut self.promise {
            promise.unwritten.start += count as u64;
        }
        Ok(count)
    }

    /// Writes whole blocks as they stand, and keeps the rest for later.
    #[cold]
    fn write_across_blocks(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.waiting.len() == BLOCK {
            self.flush()?;
        }
        if self.waiting.is_empty() && bytes.len() >= BLOCK {
            return self.send(&bytes[..bytes.len() / BLOCK * BLOCK]);
        }
        let count = bytes.len().min(BLOCK - self.waiting.len());
        self.waiting.extend_from_slice(&bytes[..count]);
        Ok(count)
    }
}

impl Write for Output {
    #[inline]
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.waiting.len() + bytes.len() >= BLOCK {
            return self.write_across_blocks(bytes);
        }
        self.waiting.extend_from_slice(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        let mut waiting = std::mem::take(&mut self.waiting);
        Unbuffered(self).write_all(&waiting)?;
        waiting.clear();
        self.waiting = waiting;
        Ok(())
    }
}

/// Gives [`Output::send`] the retries of [`Write::write_all`].
struct Unbuffered<'a>(&'a mut Output);

impl Write for Unbuffered<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.send(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
