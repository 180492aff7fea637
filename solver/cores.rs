//! A core is the middle quarter of a window. Cores tile the maze.
//!
//! ```text
//!   lane  0    4        12   16
//!   bit 0 +----+--------+----+      A step changes the row and the anti-diagonal by at most one.
//!       8 +----+--------+----+      So eight steps from the core stay in the window, and end in
//!         |    |  core  |    |      the core or in one of the eight cores around it.
//!      24 +----+--------+----+
//!      32 +----+--------+----+
//! ```

use super::patch::LANES;
use super::window::{upper_word, Window, TOGETHER, WORDS};
use crate::machine::lanes::Lanes;
use crate::maze::plane::{Layout, Plane};
use crate::maze::Cell;

/// The words of a plane from one core to the next.
const STRIDE: usize = WORDS / 2;

/// A core, numbered by where its window starts.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Core(u32);

impl Core {
    /// One more than the greatest number in a plane.
    pub(super) fn count(plane: &Plane) -> usize {
        plane.words.len() / STRIDE
    }

    pub(super) fn holding(layout: Layout, cell: Cell) -> Self {
        Self(((upper_word(layout, cell) - STRIDE / 2) / STRIDE) as u32)
    }

    #[inline(always)]
    pub(super) fn number(self) -> usize {
        self.0 as usize
    }

    #[inline(always)]
    pub(super) fn window(self, layout: Layout) -> Window {
        Window::at(layout, self.number() * STRIDE)
    }

    /// The even cells of a window that are in its core.
    #[inline(always)]
    pub(super) fn cells<V: Lanes>() -> V {
        const ROWS: u32 = 0x00ff_ff00;
        const CELLS: [u32; LANES] = [0, 0, 0, 0, ROWS, ROWS, ROWS, ROWS, ROWS, ROWS, ROWS, ROWS, 0, 0, 0, 0];
        V::load(&CELLS, 0)
    }

    /// Whether there are any of these even cells of a window, and none is outside its core.
    #[inline(always)]
    pub(super) fn contains<V: Lanes>(cells: V) -> bool {
        let bytes = cells.occupied_bytes();
        bytes != 0 && bytes & !Self::cells::<V>().occupied_bytes() == 0
    }
}

/// For a group of up to four windows, which of the nine cores in and around each one a flood has reached.
///
/// ```text
///   bits     63..48     47..32     31..16     15..0       Each column has four bits for each window:
///   column   right      unused     middle     left        lower core, unused, middle core, upper core.
/// ```
///
/// That is how the 64 bytes of a vector lie, four to a lane, so folding them together gives the first window's.
#[derive(Clone, Copy, Default)]
pub(super) struct Reached(u64);

impl Reached {
    const EACH_COLUMN: u64 = 0x0001_0001_0001_0001;
    /// The bits of the first window.
    const FIRST: u64 = 0x000b_0000_000b_000b;
    const MIDDLE_ROW: u64 = Self::EACH_COLUMN << 1;
    const MIDDLE_COLUMN: u64 = 0xffff << 16;

    /// Adds the cores that hold any of these cells of one of the windows.
    #[inline(always)]
    pub(super) fn add<V: Lanes>(&mut self, window: usize, cells: V) {
        debug_assert!(window < TOGETHER);
        let bytes = cells.occupied_bytes();
        let two_lanes = bytes | (bytes >> 8);
        let four_lanes = two_lanes | (two_lanes >> 4);
        // The middle cores are two bytes high and eight lanes wide, so each has a second half to fold in.
        let rows = four_lanes | ((four_lanes >> 1) & Self::MIDDLE_ROW);
        let cores = rows | ((rows >> 16) & Self::MIDDLE_COLUMN);
        self.0 |= (cores & Self::FIRST) << (4 * window);
    }

    /// Takes one core out.
    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<Neighbour> {
        if self.0 == 0 {
            return None;
        }
        let bit = self.0.trailing_zeros() as usize;
        self.0 &= self.0 - 1;
        Some(Neighbour(bit))
    }
}

/// One bit of [`Reached`].
#[derive(Clone, Copy)]
pub(super) struct Neighbour(usize);

impl Neighbour {
    /// Which of the group's windows it lies in.
    #[inline(always)]
    pub(super) fn window(self) -> usize {
        self.0 / 4 % TOGETHER
    }
}

/// What each [`Neighbour`] adds to the number of its window's own core.
pub(super) struct Offsets([i32; 64]);

impl Offsets {
    pub(super) fn new(layout: Layout) -> Self {
        let down = (layout.down() / STRIDE) as i32;
        let by_column = [-1, 0, 0, 1];
        let by_row = [-down, 0, 0, down];
        Self(std::array::from_fn(|bit| by_column[bit / 16] + by_row[bit % 4]))
    }

    #[inline(always)]
    pub(super) fn apply(&self, core: Core, neighbour: Neighbour) -> Core {
        Core(core.0.wrapping_add_signed(self.0[neighbour.0]))
    }
}
