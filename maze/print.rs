//! Turns rows of bits into text, and writes it a block at a time.
//!
//! Writes cannot overlap, and they take most of the time. So two threads take turns, and each fills its block
//! while the other writes:
//!
//! ```text
//!   first    fill 0 | write 0 | fill 2  ... | write 2 |
//!   second          | fill 1 ... | write 1  | fill 3 ... | write 3
//! ```

use std::io::{self, Write};
use std::sync::Mutex;

use super::cpu::vectorized;
use super::lanes::Lanes;
use super::plane::CHUNK;
use super::threads::{lock, Helper};
use super::{Cpu, Size, FREE, PATH, WALL};

/// The bytes in a read or a write: enough to make the system call cheap, and few enough to stay in the cache.
pub(super) const BLOCK: usize = 1 << 18;
/// Below this, a second thread for reading or writing costs more than it saves.
pub(super) const LARGE_TEXT: usize = 3_000_000;

/// The room after a block for its last vector and newline.
const SLACK: usize = 2 * CHUNK;

/// A maze to print. It is asked for each row once, from the top.
pub(crate) trait Rows: Send {
    /// Moves on to a row.
    fn start<V: Lanes>(&mut self, row: usize);
    /// Flags the free cells and the path's, among the [`CHUNK`] from `column`. Those past the end are ignored.
    fn chunk<V: Lanes>(&self, column: usize) -> (V, V);
}

/// The text of a maze, and how far it has been printed.
struct Text<R> {
    rows: R,
    size: Size,
    row: usize,
    column: usize,
}

impl<R: Rows> Text<R> {
    /// Fills a block, all but the [`SLACK`], and returns how many bytes that was, or 0 at the end.
    #[inline(always)]
    fn fill<V: Lanes>(&mut self, block: &mut [u8]) -> usize {
        let (width, height) = (self.size.width(), self.size.height());
        let (mut filled, room) = (0, block.len() - SLACK);
        while filled < room && self.row < height {
            if self.column == 0 {
                self.rows.start::<V>(self.row);
            }
            let cells = (width - self.column).min((room - filled).next_multiple_of(CHUNK));
            let text = block[filled..filled + cells.next_multiple_of(CHUNK)].chunks_exact_mut(CHUNK);
            for (index, text) in text.enumerate() {
                let (free, path) = self.rows.chunk::<V>(self.column + index * CHUNK);
                let plain = free.select(V::splat_byte(FREE), V::splat_byte(WALL));
                path.select(V::splat_byte(PATH), plain).store(text, 0);
            }
            filled += cells;
            self.column += cells;
            if self.column == width {
                (self.row, self.column) = (self.row + 1, 0);
                block[filled] = b'\n';
                filled += usize::from(self.row < height);
            }
        }
        filled
    }
}

/// Prints a maze, with no final newline.
pub(crate) fn print(size: Size, cpu: Cpu, rows: impl Rows, out: &mut (dyn Write + Send)) -> io::Result<()> {
    let is_large = size.cells() >= LARGE_TEXT;
    let text = Mutex::new(Text { rows, size, row: 0, column: 0 });
    let output = Mutex::new((out, Ok(())));
    let take_turns = || {
        let mut block = vec![0; if is_large { BLOCK } else { BLOCK / 4 } + SLACK];
        loop {
            let mut text = lock(&text);
            let filled = vectorized!(cpu, V => text.fill::<V>(&mut block));
            // Taking the output before letting go of the text keeps the blocks in order.
            let (out, result) = &mut *lock(&output);
            drop(text);
            if filled == 0 || result.is_err() {
                return;
            }
            *result = out.write_all(&block[..filled]);
        }
    };
    Helper::new(cpu.wants_helper(is_large)).both(take_turns, take_turns);
    let result = std::mem::replace(&mut lock(&output).1, Ok(()));
    result
}
