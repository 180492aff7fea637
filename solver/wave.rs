//! The search from one end.
//!
//! After level `n`, the labelled cells are exactly the even cells within `8n` steps of the seeds. Those that
//! are exactly `8n` steps away are all in the cores of the frontier, and flooding those finds the next level.

use std::ops::Range;
use std::{array, mem};

use super::cores::{Core, Offsets, Reached};
use super::flood::{spread, Flood};
use super::label::{labelled, Label};
use super::patch::{Spot, Stored, PAIRS};
use super::window::TOGETHER;
use crate::machine::lanes::Lanes;
use crate::machine::vectors::{vectorized, Vectors};
use crate::maze::plane::Plane;
use crate::maze::{Cell, Direction, Grid};

/// What a level costs beyond its floods, in floods. Counting it keeps the two threads' rounds equally long.
const LEVEL_COST: usize = 3;

/// The state that a wave can go back to.
#[derive(Clone, Copy, Default)]
struct Checkpoint {
    level: usize,
    /// The cores in the frontier, which the queue starts with.
    cores: usize,
}

/// Aligned so that the two threads share no cache line.
#[repr(align(128))]
pub(super) struct Wave {
    pub(super) end: Cell,
    pub(super) labels: Plane,
    pub(super) level: usize,
    /// The pairs of steps in the last level: fewer than usual only where the waves meet.
    pub(super) last_pairs: usize,
    /// The cores flooded since the checkpoint, then the frontier, then spare room.
    queue: Vec<Core>,
    frontier: Range<usize>,
    /// For each core of the maze, whether it is in the frontier.
    is_queued: Vec<bool>,
    /// For each flood in the queue, the cells that it found.
    found: Vec<Stored>,
    /// For each group of this level's floods, the cores where their last pair of steps found something.
    reached: Vec<Reached>,
    checkpoint: Checkpoint,
    offsets: Offsets,
}

impl Wave {
    /// Labels the seeds: `end` if it is even, and otherwise its neighbours.
    pub(super) fn new(grid: &Grid, end: Cell) -> Self {
        let mut labels = Plane::empty(grid.size());
        labels.touch();
        let is_even = (end.row + end.column) % 2 == 0;
        let seeds = if is_even { [end; 4] } else { Direction::ALL.map(|direction| end.step(direction)) };
        let mut queue = Vec::new();
        for seed in seeds.into_iter().filter(|&seed| grid.is_free(seed)) {
            // The label of level 0 is the cell's own bit.
            labels.insert(seed);
            queue.push(Core::holding(labels.layout, seed));
        }
        queue.sort_unstable();
        queue.dedup();
        Self {
            end,
            level: 0,
            last_pairs: PAIRS,
            frontier: 0..queue.len(),
            queue,
            is_queued: vec![false; Core::count(&labels)],
            found: Vec::new(),
            reached: Vec::new(),
            checkpoint: Checkpoint::default(),
            offsets: Offsets::new(labels.layout),
            labels,
        }
    }

    pub(super) fn frontier(&self) -> &[Core] {
        &self.queue[self.frontier.clone()]
    }

    /// Sets a checkpoint, then does whole levels until they have cost that many floods or no core is left.
    pub(super) fn advance(&mut self, vectors: Vectors, free: &Plane, work: usize) {
        self.set_checkpoint();
        vectorized!(vectors, V => while self.work_since_checkpoint() < work && !self.frontier.is_empty() {
            if self.frontier.len() == 1 {
                self.linger::<V>(free);
            } else {
                self.next_level::<V>(free, PAIRS);
            }
        });
    }

    /// Sets a checkpoint, then does one level of only that many pairs of steps.
    pub(super) fn advance_by(&mut self, vectors: Vectors, free: &Plane, pairs: usize) {
        self.set_checkpoint();
        self.last_pairs = pairs;
        vectorized!(vectors, V => self.next_level::<V>(free, pairs));
    }

    /// Goes back to the checkpoint.
    pub(super) fn rewind(&mut self, vectors: Vectors) {
        vectorized!(vectors, V => self.label_floods::<V>(0..self.frontier.start, Label::NONE));
        for core in &self.queue[self.frontier.clone()] {
            self.is_queued[core.number()] = false;
        }
        self.frontier = 0..self.checkpoint.cores;
        self.level = self.checkpoint.level;
        self.last_pairs = PAIRS;
    }

    fn set_checkpoint(&mut self) {
        debug_assert_eq!(self.last_pairs, PAIRS, "a short level must be the last");
        self.queue.copy_within(self.frontier.clone(), 0);
        self.frontier = 0..self.frontier.len();
        self.checkpoint = Checkpoint { level: self.level, cores: self.frontier.len() };
    }

    #[inline(always)]
    fn work_since_checkpoint(&self) -> usize {
        self.frontier.start + LEVEL_COST * (self.level - self.checkpoint.level)
    }

    #[inline(always)]
    fn next_level<V: Lanes>(&mut self, free: &Plane, pairs: usize) {
        self.make_room();
        self.flood_frontier::<V>(free, pairs);
        self.level += 1;
        self.label_floods::<V>(self.frontier.clone(), Label::of(self.level));
        self.queue_reached::<V>(free);
    }

    /// Does levels until a frontier of one core leaves that core. In a corridor each level must wait for the
    /// one before, and this keeps that wait in registers.
    #[inline(always)]
    fn linger<V: Lanes>(&mut self, free: &Plane) {
        let core = self.queue[self.frontier.start];
        let window = core.window(free.layout);
        let patch = window.load::<V>(&free.words);
        let labels = window.load::<V>(&self.labels.words);
        let mut seen = labelled(labels);
        let mut wet = Label::of(self.level).bearers(labels) & Core::cells();
        let furthest = loop {
            self.make_room();
            let [wet_before] = spread(array::from_mut(&mut wet), [patch], PAIRS);
            let new = wet & !seen;
            self.level += 1;
            self.found[self.frontier.start] = Stored::of(new);
            Label::of(self.level).give(new, window, &mut self.labels.words);
            let furthest = new & !wet_before;
            if !Core::contains(furthest) {
                break furthest;
            }
            self.queue[self.frontier.end] = core;
            self.frontier = self.frontier.end..self.frontier.end + 1;
            seen = seen | new;
            wet = wet & Core::cells();
        };
        self.is_queued[core.number()] = false;
        self.reached[0] = Reached::default();
        self.reached[0].add(0, furthest);
        self.queue_reached::<V>(free);
    }

    #[inline(always)]
    fn make_room(&mut self) {
        const SPARE: usize = 64;
        let floods = self.frontier.end;
        // Each flood can reach nine cores.
        let cores = floods + 9 * self.frontier.len();
        if self.found.len() < floods || self.queue.len() < cores {
            self.found.resize(self.found.len().max(floods + SPARE), Stored::default());
            self.queue.resize(self.queue.len().max(cores + SPARE), Core::default());
            self.reached.resize(self.found.len() / TOGETHER + 1, Reached::default());
        }
    }

    /// Floods the frontier, a group of cores at a time. It labels nothing, so the order does not matter.
    #[inline(always)]
    fn flood_frontier<V: Lanes>(&mut self, free: &Plane, pairs: usize) {
        let flood = Flood {
            free,
            labels: &self.labels.words[..free.words.len()],
            label: Label::of(self.level),
            pairs,
        };
        let groups = self.queue[self.frontier.clone()].chunks(TOGETHER);
        let found = self.found[self.frontier.start..].chunks_mut(TOGETHER);
        for ((cores, found), reached) in groups.zip(found).zip(&mut self.reached) {
            *reached = match cores.len() {
                1 => flood.run::<V, 1>(cores, found),
                2 => flood.run::<V, 2>(cores, found),
                3 => flood.run::<V, 3>(cores, found),
                _ => flood.run::<V, TOGETHER>(cores, found),
            };
        }
    }

    /// Gives a label to what some floods of the queue found, and takes their cores out of the frontier.
    #[inline(always)]
    fn label_floods<V: Lanes>(&mut self, floods: Range<usize>, label: Label) {
        let layout = self.labels.layout;
        let labels = &mut self.labels.words[..];
        let is_queued = &mut self.is_queued[..];
        for (core, found) in self.queue[floods.clone()].iter().zip(&self.found[floods]) {
            is_queued[core.number()] = false;
            label.give(found.load::<V>(), core.window(layout), labels);
        }
    }

    /// Makes the cores that were reached the frontier, each once.
    #[inline(always)]
    fn queue_reached<V: Lanes>(&mut self, free: &Plane) {
        let queue = &mut self.queue[..];
        let is_queued = &mut self.is_queued[..];
        let mut end = self.frontier.end;
        let layout = free.layout;
        let planes = [&free.words[..], &self.labels.words[..]];
        for (group, mut reached) in self.frontier.clone().step_by(TOGETHER).zip(self.reached.iter().copied())
        {
            while let Some(neighbour) = reached.pop() {
                let core = self.offsets.apply(queue[group + neighbour.window()], neighbour);
                // A branch here would be a coin toss, so a core already queued is written and then overwritten.
                queue[end] = core;
                let was_queued = mem::replace(&mut is_queued[core.number()], true);
                end += usize::from(!was_queued);
                for words in planes {
                    core.window(layout).prefetch::<V>(words);
                }
            }
        }
        self.frontier = self.frontier.end..end;
    }

    /// A cell that both waves have labelled, if there is any.
    ///
    /// If there is, then a shortest path either crosses this frontier at such a cell, or has ended before it.
    /// So it is enough to look at the frontier and at the other wave's seeds.
    #[inline(always)]
    pub(super) fn overlap<V: Lanes>(&self, other: &Self) -> Option<Cell> {
        let layout = self.labels.layout;
        for core in self.frontier().iter().chain(&[Core::holding(layout, other.end)]) {
            let window = core.window(layout);
            let ours = labelled::<V>(window.load(&self.labels.words));
            let theirs = labelled::<V>(window.load(&other.labels.words));
            if let Some(spot) = Spot::first(ours & theirs) {
                return Some(window.cell(layout, spot));
            }
        }
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Only lingering can take a round past its work.
    #[test]
    fn a_corridor_that_winds_in_one_core_is_followed_to_its_end_at_once() {
        let grid: Grid = "*******\nXXXXXX*\n*******\n*XXXXXX\n*******".parse().unwrap();
        let mut wave = Wave::new(&grid, Cell::new(0, 0));
        wave.advance(Vectors::best(), &grid.free, 1);
        assert_eq!((wave.level, wave.frontier().len()), (3, 0));
    }
}
