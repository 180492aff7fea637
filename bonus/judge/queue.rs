//! A queue that is quick to rotate by a few places. With `VecDeque`, each rotation mispredicts several branches.

/// The items that are moved at once.
const STRIDE: usize = 16;

/// Its items are `slots[front..back]`.
#[derive(Default)]
pub(super) struct Queue {
    slots: Vec<u32>,
    front: usize,
    back: usize,
}

impl Queue {
    #[inline(always)]
    pub(super) fn len(&self) -> usize {
        self.back - self.front
    }

    #[inline(always)]
    pub(super) fn push(&mut self, item: u32) {
        self.reserve(1);
        self.slots[self.back] = item;
        self.back += 1;
    }

    #[inline(always)]
    pub(super) fn pop(&mut self) -> u32 {
        debug_assert!(self.len() > 0);
        self.front += 1;
        self.slots[self.front - 1]
    }

    /// Moves the front item to the back, that many times.
    #[inline(always)]
    pub(super) fn rotate(&mut self, mut count: usize) {
        if count > self.len() {
            count %= self.len();
        }
        self.reserve(count + STRIDE);
        // The last stride copies too many, to beyond the new back.
        for stride in 0..=count / STRIDE {
            let from = self.front + stride * STRIDE;
            self.slots.copy_within(from..from + STRIDE, self.back + stride * STRIDE);
        }
        self.front += count;
        self.back += count;
    }

    #[inline(always)]
    fn reserve(&mut self, count: usize) {
        if self.back + count > self.slots.len() {
            self.make_room(count);
        }
    }

    /// Leaves so much room that moving the items costs little beside using it up.
    #[cold]
    fn make_room(&mut self, count: usize) {
        self.slots.copy_within(self.front..self.back, 0);
        self.back = self.len();
        self.front = 0;
        let wanted = 2 * (self.back + count) + 1024;
        self.slots.resize(self.slots.len().max(wanted), 0);
    }
}
