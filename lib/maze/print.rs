//! Turns rows of bits into text.
//!
//! Writes cannot overlap, and they take most of the time. So the caller does little else: while it spells out
//! and writes one strip of rows, the helper makes the bits of the next, and then sleeps.
//!
//! ```text
//!   caller   make 0 | write 0          | write 1          | write 2
//!   helper          | make 1 |         | make 2 |         | make 3 |
//! ```
//!
//! Only bits pass between the cores. The text, eight times as large, stays in the caller's cache.

use std::io::{self, Write};
use std::ops::Range;
use std::{fmt, mem, str};

use super::geometry::Size;
use super::marks::{row_bytes, Marks};
use super::plane::CHUNK;
use super::symbols::{FREE, PATH, WALL};
use crate::machine::lanes::{Lanes, BYTES};
use crate::machine::vectors::{vectorized, Vectors};
use crate::machine::Cpu;

/// From this many cells on, a maze repays a second thread and larger blocks.
const LARGE_MAZE: usize = 3_000_000;
/// The bytes in a write. A file system takes whole, aligned blocks fastest.
const LARGE_BLOCK: usize = 1 << 18;
/// A small maze does better to touch less memory.
const SMALL_BLOCK: usize = 1 << 16;
/// The bytes of bits in a strip that the helper makes: enough to repay waking it, and few pages to fault in.
const SHARED_STRIP: usize = 1 << 16;
/// Those in a strip that one thread makes and prints, which then stays in its nearest cache.
const OWN_STRIP: usize = 1 << 13;

/// A maze that is asked for each row once, from the top.
pub(crate) trait Rows: Send {
    /// Writes a bit for each cell, set if it is free. It may write anything to the [`BYTES`] after the row.
    fn next_row<V: Lanes>(&mut self, row: usize, bits: &mut [u8]);
}

/// Prints a maze with the cells of all the `marks` as its path, and no final newline.
pub(crate) fn print(
    size: Size,
    mut rows: impl Rows,
    marks: &[Marks],
    cpu: &mut Cpu,
    out: &mut dyn Write,
) -> io::Result<()> {
    let is_large = size.cells() >= LARGE_MAZE;
    cpu.hire_helper(is_large);
    let vectors = cpu.vectors;
    let strip_bytes = if cpu.has_helper() { SHARED_STRIP } else { OWN_STRIP };
    let block_bytes = if is_large { LARGE_BLOCK } else { SMALL_BLOCK };
    let mut printer = Printer::new(size, block_bytes, out);
    let mut make = |strip: &mut Strip, first_row: usize, bytes: usize| {
        let last_row = size.height().min(first_row + bytes.div_ceil(row_bytes(size)));
        strip.make(size, first_row..last_row, &mut rows, marks, vectors);
    };

    let mut strip = Strip::default();
    let mut next = Strip::default();
    // Nothing can be written until the first strip is made, so it is a small one.
    make(&mut strip, 0, strip_bytes / 4);
    while strip.rows.end < size.height() {
        cpu.meanwhile(|| printer.print(&strip, vectors), || make(&mut next, strip.rows.end, strip_bytes))?;
        mem::swap(&mut strip, &mut next);
    }
    printer.print(&strip, vectors)?;
    printer.finish()
}

/// Lets `Display` use a function that prints.
pub(crate) fn display(
    formatter: &mut fmt::Formatter<'_>,
    print: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> fmt::Result {
    struct Adapter<'a, 'b>(&'a mut fmt::Formatter<'b>);

    impl Write for Adapter<'_, '_> {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            let text = str::from_utf8(bytes).map_err(io::Error::other)?;
            self.0.write_str(text).map_err(io::Error::other)?;
            Ok(bytes.len())
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }

    print(&mut Adapter(formatter)).map_err(|_| fmt::Error)
}

/// Some rows, at a bit a cell.
#[derive(Default)]
struct Strip {
    rows: Range<usize>,
    free: Vec<u8>,
    /// Empty if the maze has no marks.
    marked: Vec<u8>,
}

impl Strip {
    fn make(
        &mut self,
        size: Size,
        range: Range<usize>,
        rows: &mut impl Rows,
        marks: &[Marks],
        vectors: Vectors,
    ) {
        let pitch = row_bytes(size);
        self.rows = range.clone();
        self.free.resize(range.len() * pitch + BYTES, 0);
        vectorized!(vectors, V => {
            for (index, row) in range.clone().enumerate() {
                rows.next_row::<V>(row, &mut self.free[index * pitch..]);
            }
            self.gather_marks(marks, range.start * pitch..range.end * pitch);
        });
    }

    #[inline(always)]
    fn gather_marks(&mut self, marks: &[Marks], bytes: Range<usize>) {
        self.marked.clear();
        for marks in marks {
            self.marked.resize(self.free.len(), 0);
            for (marked, more) in self.marked.iter_mut().zip(&marks.bytes[bytes.clone()]) {
                *marked |= more;
            }
        }
    }
}

/// Spells strips out, and writes the text in whole blocks.
struct Printer<'a> {
    size: Size,
    /// A block, and room for the chunk and the newline that overrun it.
    text: Vec<u8>,
    block_bytes: usize,
    filled: usize,
    out: &'a mut dyn Write,
}

impl<'a> Printer<'a> {
    fn new(size: Size, block_bytes: usize, out: &'a mut dyn Write) -> Self {
        let block_bytes = block_bytes.min(size.text_bytes() + 1);
        Self { size, text: vec![0; block_bytes + CHUNK + 1], block_bytes, filled: 0, out }
    }

    fn print(&mut self, strip: &Strip, vectors: Vectors) -> io::Result<()> {
        vectorized!(vectors, V => self.print_rows::<V>(strip))
    }

    #[inline(always)]
    fn print_rows<V: Lanes>(&mut self, strip: &Strip) -> io::Result<()> {
        let width = self.size.width();
        for (index, row) in strip.rows.clone().enumerate() {
            let mut column = 0;
            while column < width {
                let room = (self.block_bytes - self.filled).next_multiple_of(CHUNK);
                let cells = room.min(width - column);
                let text = &mut self.text[self.filled..][..cells.next_multiple_of(CHUNK)];
                spell::<V>(strip, index * row_bytes(self.size) + column / 8, text);
                self.filled += cells;
                column += cells;
                if column == width && row + 1 < self.size.height() {
                    self.text[self.filled] = b'\n';
                    self.filled += 1;
                }
                if self.filled >= self.block_bytes {
                    self.write_block()?;
                }
            }
        }
        Ok(())
    }

    /// Writes exactly one block, and starts the next with what overran it.
    fn write_block(&mut self) -> io::Result<()> {
        self.out.write_all(&self.text[..self.block_bytes])?;
        self.text.copy_within(self.block_bytes..self.filled, 0);
        self.filled -= self.block_bytes;
        Ok(())
    }

    fn finish(self) -> io::Result<()> {
        self.out.write_all(&self.text[..self.filled])
    }
}

/// Fills `text`, which is whole chunks, with the cells from a byte of the strip.
#[inline(always)]
fn spell<V: Lanes>(strip: &Strip, first_byte: usize, text: &mut [u8]) {
    let bytes = first_byte..first_byte + text.len() / 8;
    let chunks = text.chunks_exact_mut(CHUNK).zip(strip.free[bytes.clone()].chunks_exact(CHUNK / 8));
    if strip.marked.is_empty() {
        for (text, free) in chunks {
            unmarked::<V>(free).store(text, 0);
        }
    } else {
        for ((text, free), marked) in chunks.zip(strip.marked[bytes].chunks_exact(CHUNK / 8)) {
            flags::<V>(marked).select(V::splat_byte(PATH), unmarked(free)).store(text, 0);
        }
    }
}

#[inline(always)]
fn unmarked<V: Lanes>(free: &[u8]) -> V {
    flags::<V>(free).select(V::splat_byte(FREE), V::splat_byte(WALL))
}

/// A flag for each bit of the first eight bytes.
#[inline(always)]
pub(super) fn flags<V: Lanes>(bits: &[u8]) -> V {
    let mut eight = [0; 8];
    eight.copy_from_slice(&bits[..8]);
    V::flags_of_bits(u64::from_le_bytes(eight))
}
