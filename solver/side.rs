//! The search from one end.
//!
//! After level `n`, the marked cells are exactly the even cells within `8n` steps of the seeds. Those that
//! are exactly `8n` steps away are all in queued cores, and flooding from them finds the next level.
//!
//! A mark is the cell's level modulo 3, in two bits: the cell's own, and that of the odd word after it. That is
//! enough, because eight steps reach only the level before, the same level and the next.

use std::mem::replace;
use std::ops::Range;

use super::window::{core, core_offsets, cores_touched, first, two_steps};
use super::window::{Window, CORE_WORDS, PAIRS, TOGETHER};
use crate::maze::cpu::vectorized;
use crate::maze::lanes::Lanes;
use crate::maze::plane::Plane;
use crate::maze::{Cell, Cpu, Direction, Grid};

/// What a level costs beyond its floods, in floods. Counting it keeps the two threads' batches equally long.
const LEVEL_COST: usize = 3;

/// The words that are set for a level's mark, as [`Window::write`] takes them.
#[inline(always)]
pub(super) fn mark(level: usize) -> u32 {
    const MARKS: [u32; 3] = [0x0000_ffff, 0xffff_0000, 0xffff_ffff];
    MARKS[level % 3]
}

/// The cells that bear a mark, in a window of marks.
#[inline(always)]
pub(super) fn bearing<V: Lanes>([even, odd]: [V; 2], mark: u32) -> V {
    (even ^ V::splat((mark & 1).wrapping_sub(1))) & (odd ^ V::splat((mark >> 31).wrapping_sub(1)))
}

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Cells([u32; 16]);

/// Aligned so that the two threads share no cache line.
#[repr(align(128))]
pub(super) struct Side {
    pub(super) end: Cell,
    pub(super) marks: Plane,
    pub(super) level: usize,
    /// The pairs of steps in the last level: fewer than usual only where the sides meet.
    pub(super) last_pairs: usize,
    /// The cores flooded since the checkpoint, then from `head` to `tail` those queued, then spare room.
    queue: Vec<u32>,
    head: usize,
    tail: usize,
    is_queued: Vec<bool>,
    /// The cells that each flood since the checkpoint marked, to undo it.
    found: Vec<Cells>,
    /// The level and the length of the frontier at the checkpoint.
    checkpoint: (usize, usize),
    /// For each [`TOGETHER`] floods of this level, the cores where their last step found something.
    woken: Vec<u64>,
    core_offsets: [u32; 64],
}

impl Side {
    /// Marks the seeds: `end` if it is even, and otherwise its neighbours.
    pub(super) fn new(grid: &Grid, end: Cell) -> Self {
        let mut marks = Plane::empty(grid.size());
        // A page that is read before it is written faults twice, and the second time stops both threads.
        std::hint::black_box(&mut marks.words).fill(0);
        let is_even = (end.row + end.column) % 2 == 0;
        let seeds = if is_even { [end; 4] } else { Direction::ALL.map(|direction| end.step(direction)) };
        let mut queue = Vec::new();
        for seed in seeds.into_iter().filter(|&seed| grid.is_free(seed)) {
            marks.insert(seed);
            queue.push(Window::core_of(marks.layout, seed));
        }
        queue.sort_unstable();
        queue.dedup();
        Self {
            end,
            level: 0,
            last_pairs: PAIRS,
            head: 0,
            tail: queue.len(),
            queue,
            is_queued: vec![false; marks.words.len() / CORE_WORDS],
            found: Vec::new(),
            checkpoint: (0, 0),
            woken: Vec::new(),
            core_offsets: core_offsets(marks.layout),
            marks,
        }
    }

    /// The queued cores.
    pub(super) fn frontier(&self) -> &[u32] {
        &self.queue[self.head..self.tail]
    }

    /// Sets a checkpoint, then does whole levels until they have cost that many floods or no core is left.
    pub(super) fn advance(&mut self, cpu: Cpu, free: &Plane, work: usize, pairs: usize) {
        self.queue.copy_within(self.head..self.tail, 0);
        (self.head, self.tail, self.last_pairs) = (0, self.tail - self.head, pairs);
        self.checkpoint = (self.level, self.tail);
        // With a constant the usual case unrolls.
        if pairs == PAIRS {
            vectorized!(cpu, V => self.levels::<V>(free, work, PAIRS));
        } else {
            vectorized!(cpu, V => self.levels::<V>(free, work, pairs));
        }
    }

    #[inline(always)]
    fn levels<V: Lanes>(&mut self, free: &Plane, work: usize, pairs: usize) {
        while self.head + LEVEL_COST * (self.level - self.checkpoint.0) < work && self.head < self.tail {
            self.make_room();
            if self.tail - self.head == 1 {
                self.flood::<V, 1>(free, pairs);
            } else {
                self.flood::<V, TOGETHER>(free, pairs);
            }
            self.level += 1;
            self.write_marks::<V>(self.head..self.tail, mark(self.level));
            self.queue_woken::<V>(free);
        }
    }

    /// Goes back to the checkpoint.
    pub(super) fn rewind(&mut self, cpu: Cpu) {
        vectorized!(cpu, V => self.write_marks::<V>(0..self.head, 0));
        for &core in &self.queue[self.head..self.tail] {
            self.is_queued[core as usize] = false;
        }
        (self.head, (self.level, self.tail)) = (0, self.checkpoint);
        self.last_pairs = PAIRS;
    }

    #[inline(always)]
    fn make_room(&mut self) {
        let (floods, count) = (self.tail + TOGETHER, self.tail - self.head);
        if self.found.len() < floods || self.queue.len() <= floods + 9 * count {
            self.found.resize(self.found.len().max(floods + 64), Cells::default());
            self.queue.resize(self.queue.len().max(floods + 9 * count + 64), 0);
            self.woken.resize(self.found.len() / TOGETHER + 1, 0);
        }
    }

    /// Floods each queued core from its cells of this level. It marks nothing, so the order does not matter.
    #[inline(always)]
    fn flood<V: Lanes, const N: usize>(&mut self, free: &Plane, pairs: usize) {
        let (layout, mark) = (free.layout, mark(self.level));
        let (free_words, mark_words) = (&free.words[..], &self.marks.words[..free.words.len()]);
        let (cores, found) = (&self.queue[self.head..self.tail], &mut self.found[self.head..]);
        for ((cores, found), woken) in cores.chunks(N).zip(found.chunks_exact_mut(N)).zip(&mut self.woken) {
            let none = V::splat(0);
            let (mut free, mut seen, mut reached, mut before) =
                ([[none; 2]; N], [none; N], [none; N], [none; N]);
            for index in 0..N {
                let window = Window::of_core(layout, cores[index.min(cores.len() - 1)]);
                let marks = window.load::<V>(mark_words);
                free[index] = window.load(free_words);
                (seen[index], reached[index]) = (marks[0] | marks[1], bearing(marks, mark) & core());
            }
            for _ in 0..pairs {
                before = reached;
                for (reached, free) in reached.iter_mut().zip(free) {
                    *reached = two_steps::<V, N>(*reached, free)[1];
                }
            }
            let mut touched = 0;
            for index in 0..N {
                let new = reached[index] & !seen[index];
                new.store(&mut found[index].0, 0);
                touched |= cores_touched(new & !before[index]) << (4 * index);
            }
            // A short group repeated its last window, which must wake nothing twice.
            *woken = touched & (0x0001_0001_0001_0001 * ((1 << (4 * cores.len())) - 1));
        }
    }

    /// Gives a mark, or with 0 none, to what some floods found, and takes their cores off the queue.
    #[inline(always)]
    fn write_marks<V: Lanes>(&mut self, floods: Range<usize>, mark: u32) {
        let (layout, words, is_queued) =
            (self.marks.layout, &mut self.marks.words[..], &mut self.is_queued[..]);
        for (&core, found) in self.queue[floods.clone()].iter().zip(&self.found[floods]) {
            is_queued[core as usize] = false;
            Window::of_core(layout, core).write(words, V::load(&found.0, 0), mark);
        }
    }

    /// Makes the woken cores the frontier, each once.
    #[inline(always)]
    fn queue_woken<V: Lanes>(&mut self, free: &Plane) {
        let (queue, is_queued, mut tail) = (&mut self.queue[..], &mut self.is_queued[..], self.tail);
        // A narrow frontier floods a core too soon after waking it, so it fetches one move further ahead.
        let is_narrow = self.tail - self.head < 4 * TOGETHER;
        for (group, &woken) in self.woken[..(self.tail - self.head).div_ceil(TOGETHER)].iter().enumerate() {
            let mut woken = woken;
            while woken != 0 {
                let bit = woken.trailing_zeros() as usize;
                woken &= woken - 1;
                let core =
                    queue[self.head + group * TOGETHER + bit / 4 % 4].wrapping_add(self.core_offsets[bit]);
                // A branch here would be a coin toss, so a core already queued is written and then overwritten.
                queue[tail] = core;
                tail += usize::from(!replace(&mut is_queued[core as usize], true));
                let window = Window::of_core(free.layout, core);
                for words in [&free.words, &self.marks.words] {
                    if is_narrow {
                        window.prefetch_around::<V>(words);
                    } else {
                        window.prefetch::<V>(words);
                    }
                }
            }
        }
        (self.head, self.tail) = (self.tail, tail);
    }

    /// A cell that both sides have marked, if there is any.
    ///
    /// If there is, then a shortest path either crosses this frontier at such a cell, or has ended before it.
    /// So it is enough to look at the frontier and at the other side's seeds.
    #[inline(always)]
    pub(super) fn overlap<V: Lanes>(&self, other: &Self) -> Option<Cell> {
        let layout = self.marks.layout;
        for &core in self.frontier().iter().chain(&[Window::core_of(layout, other.end)]) {
            let window = Window::of_core(layout, core);
            let (ours, theirs) = (window.load::<V>(&self.marks.words), window.load::<V>(&other.marks.words));
            if let Some(place) = first((ours[0] | ours[1]) & (theirs[0] | theirs[1])) {
                return Some(window.cell(layout, place));
            }
        }
        None
    }
}
