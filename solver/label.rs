//! The level at which a wave reached an even cell, modulo 3.
//!
//! That is enough to tell back from forth, because eight steps reach only the level before, the same level and
//! the next. A label takes two bits of a plane: the cell's own, and the same bit of the odd word after it.
//!
//! ```text
//!   level % 3      0   1   2   not reached
//!   even word      1   0   1   0
//!   odd word       0   1   1   0
//! ```

use super::patch::Patch;
use super::window::Window;
use crate::machine::lanes::Lanes;
use crate::maze::plane::{Place, Plane};
use crate::maze::Cell;

const EVEN_WORD: u32 = 0x0000_ffff;
const ODD_WORD: u32 = 0xffff_0000;

/// The two words in which every cell has this label.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Label(u32);

impl Label {
    pub(super) const NONE: Self = Self(0);

    #[inline(always)]
    pub(super) fn of(level: usize) -> Self {
        const LABELS: [u32; 3] = [EVEN_WORD, ODD_WORD, EVEN_WORD | ODD_WORD];
        Self(LABELS[level % 3])
    }

    /// The cells that have this label, in a patch of labels.
    #[inline(always)]
    pub(super) fn bearers<V: Lanes>(self, labels: Patch<V>) -> V {
        let even = V::splat(u32::from(self.0 & EVEN_WORD != 0).wrapping_neg());
        let odd = V::splat(u32::from(self.0 & ODD_WORD != 0).wrapping_neg());
        !((labels.even ^ even) | (labels.odd ^ odd))
    }

    #[inline(always)]
    pub(super) fn is_borne_by(self, cell: Cell, labels: &Plane) -> bool {
        let Place { word, bit } = labels.layout.place(cell);
        let pair = u32::from(labels.words[word]) | (u32::from(labels.words[word + 1]) << 16);
        (pair ^ self.0) & (0x0001_0001 << bit) == 0
    }

    /// Gives this label to some cells of a window.
    #[inline(always)]
    pub(super) fn give<V: Lanes>(self, cells: V, window: Window, labels: &mut [u16]) {
        window.overwrite(labels, cells, self.0);
    }
}

/// The cells that have any label, in a patch of labels.
#[inline(always)]
pub(super) fn labelled<V: Lanes>(labels: Patch<V>) -> V {
    labels.even | labels.odd
}
