//! A flood fill that takes whole runs within a word at once.

use dante::Cell;

use super::block::load_word;
use super::Bitmap;

impl Bitmap {
    /// The region that holds `cell`.
    pub fn region(&self, cell: Cell) -> Self {
        let mut rest = self.clone();
        rest.remove_region(cell);
        self.filter(|at| !rest.block(at))
    }

    /// Removes the region that holds `cell`.
    pub fn remove_region(&mut self, cell: Cell) {
        let (byte, bit) = self.place(cell);
        // Each entry is where a word starts, and those of its cells that the flood has reached.
        let mut wave = vec![(byte, u64::from(bit))];
        let mut next = Vec::new();
        while !wave.is_empty() {
            for (start, seeds) in wave.drain(..) {
                let cells = load_word(&self.bytes[start..]);
                let runs = runs_through(cells, seeds);
                self.bytes[start..start + 8].copy_from_slice(&(cells ^ runs).to_le_bytes());
                let around = [
                    (start - self.pitch, runs),
                    (start + self.pitch, runs),
                    (start + 8, runs >> 63),
                    (start - 8, runs << 63),
                ];
                for (start, seeds) in around {
                    if self.bytes.get(start..start + 8).is_some_and(|bytes| load_word(bytes) & seeds != 0) {
                        next.push((start, seeds));
                    }
                }
            }
            std::mem::swap(&mut wave, &mut next);
        }
    }
}

/// The runs of `cells` that hold a seed. Adding a seed carries it to the end of its run.
#[inline]
fn runs_through(cells: u64, seeds: u64) -> u64 {
    let onward = |cells: u64, seeds: u64| (cells.wrapping_add(seeds) ^ cells | seeds) & cells;
    let seeds = seeds & cells;
    onward(cells, seeds) | onward(cells.reverse_bits(), seeds.reverse_bits()).reverse_bits()
}
