//! Text that is put together from a table of short pieces, one or more for each cell.
//!
//! Which piece comes next is a coin toss. So each is copied whole, padding and all, which takes no branch.

use std::io::{self, Write};

const LONGEST: usize = 16;
const BUFFER: usize = 1 << 16;

#[derive(Clone, Copy)]
pub struct Piece([u8; LONGEST], usize);

impl Piece {
    pub fn new(text: impl AsRef<[u8]>) -> Self {
        let (text, mut bytes) = (text.as_ref(), [0; LONGEST]);
        bytes[..text.len()].copy_from_slice(text);
        Self(bytes, text.len())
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
    pub fn write<'a, const N: usize>(
        &mut self,
        items: impl Iterator<Item = [&'a Piece; N]>,
        end: &str,
    ) -> io::Result<()> {
        let (buffer, mut filled) = (&mut self.buffer[..], 0);
        for pieces in items {
            for Piece(bytes, length) in pieces {
                buffer[filled..filled + LONGEST].copy_from_slice(bytes);
                filled += length;
            }
            if filled > BUFFER - N * LONGEST {
                self.out.write_all(&buffer[..filled])?;
                filled = 0;
            }
        }
        self.out.write_all(&buffer[..filled])?;
        self.out.write_all(end.as_bytes())
    }
}
