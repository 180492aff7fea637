//! Unbuffered input that behaves the same from files, pipes and terminals.

use std::cell::Cell;
use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Read};

use crate::machine::files::{enlarge_pipe, patiently, standard_input, LARGE_TRANSFER};
use crate::machine::memory::expect_middling_blocks;
use crate::machine::Cpu;
use crate::maze::{Grid, ReadError, Witness};

/// From this many bytes of input on, a job touches enough memory to repay a huge page.
const MIDDLING_JOB: usize = 1 << 14;

/// An open file, pipe or terminal.
pub struct Input {
    file: File,
    bytes_read: Cell<usize>,
}

impl Input {
    /// Opens a file; `-` is standard input.
    pub fn open(name: &OsStr) -> io::Result<Self> {
        let file = if name == "-" { standard_input() } else { File::open(name) }?;
        Ok(Self { file, bytes_read: Cell::new(0) })
    }

    /// Reads a maze, of which the caller has already taken the first bytes, `head`.
    pub fn read_grid(&self, head: &[u8], cpu: &mut Cpu) -> Result<Grid, ReadError> {
        self.read_witnessed(head, cpu).map(|(grid, ())| grid)
    }

    /// [`Self::read_grid`], with a witness of the text.
    pub fn read_witnessed<W: Witness>(&self, head: &[u8], cpu: &mut Cpu) -> Result<(Grid, W), ReadError> {
        Grid::read_file(head, self, &self.file, cpu)
    }
}

impl Read for &Input {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = patiently(|| (&self.file).read(buffer))?;
        let before = self.bytes_read.replace(self.bytes_read.get() + count);
        let has_reached = |bytes: usize| before < bytes && bytes <= before + count;
        if has_reached(MIDDLING_JOB) {
            expect_middling_blocks();
        }
        if has_reached(LARGE_TRANSFER) {
            enlarge_pipe(&self.file);
        }
        Ok(count)
    }
}
