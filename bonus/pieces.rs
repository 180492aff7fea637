//! Text that is put together from a table of short pieces, one or more for each cell.
//!
//! Which piece comes next is a coin toss. So each is copied whole, padding and all, which takes no branch.

use std::io::{self, Write};

const BUFFER: usize = 1 << 16;

/// A piece of at most `ROOM` bytes.
#[derive(Clone, Copy)]
pub struct Padded<const ROOM: usize> {
    bytes: [u8; ROOM],
    length: usize,
}

/// Long enough for a symbol and a change of colour.
pub type Piece = Padded<16>;

impl<const ROOM: usize> Padded<ROOM> {
    pub fn new(text: impl AsRef<[u8]>) -> Self {
        let text = text.as_ref();
        let mut bytes = [0; ROOM];
        bytes[..text.len()].copy_from_slice(text);
        Self { bytes, length: text.len() }
    }

    /// Copies it to a place that has `ROOM` bytes, and returns where it ends.
    #[inline]
    pub fn put(&self, buffer: &mut [u8], at: usize) -> usize {
        buffer[at..at + ROOM].copy_from_slice(&self.bytes);
        at + self.length
    }
}

pub struct Pieces<W> {
    buffer: Vec<u8>,
    out: W,
}

impl<W: Write> Pieces<W> {
    pub fn new(out: W) -> Self {
        Self { buffer: vec![0; BUFFER], out }
    }

    /// Writes `N` pieces for each item, and then `end`.
    #[inline]
    pub fn write<'a, const N: usize, const ROOM: usize>(
        &mut self,
        items: impl Iterator<Item = [&'a Padded<ROOM>; N]>,
        end: &str,
    ) -> io::Result<()> {
        let buffer = &mut self.buffer[..BUFFER];
        let mut filled = 0;
        for pieces in items {
            for piece in pieces {
                filled = piece.put(buffer, filled);
            }
            if filled > BUFFER - N * ROOM {
                self.out.write_all(&buffer[..filled])?;
                filled = 0;
            }
        }
        self.out.write_all(&buffer[..filled])?;
        self.out.write_all(end.as_bytes())
    }
}
