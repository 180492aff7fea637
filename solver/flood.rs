//! One level of the search in a few windows: from the cells of the last level in each core, eight steps on.

use super::cores::{Core, Reached};
use super::label::{labelled, Label};
use super::patch::{Patch, Stored};
use crate::machine::lanes::Lanes;
use crate::maze::plane::Plane;

/// What the floods of one level share.
pub(super) struct Flood<'a> {
    pub(super) free: &'a Plane,
    pub(super) labels: &'a [u16],
    /// That of the cells to start from.
    pub(super) label: Label,
    pub(super) pairs: usize,
}

impl Flood<'_> {
    /// Floods `N` cores, and stores the cells with no label that each one finds.
    #[inline(always)]
    pub(super) fn run<V: Lanes, const N: usize>(&self, cores: &[Core], found: &mut [Stored]) -> Reached {
        let mut free = [Patch::<V>::empty(); N];
        let mut seen = [V::splat(0); N];
        let mut wet = [V::splat(0); N];
        for index in 0..N {
            let window = cores[index].window(self.free.layout);
            let labels = window.load(self.labels);
            free[index] = window.load(&self.free.words);
            seen[index] = labelled(labels);
            wet[index] = self.label.bearers(labels) & Core::cells();
        }
        let wet_before = spread(&mut wet, free, self.pairs);
        let mut reached = Reached::default();
        for index in 0..N {
            let new = wet[index] & !seen[index];
            found[index] = Stored::of(new);
            reached.add(index, new & !wet_before[index]);
        }
        reached
    }
}

/// Moves the wet cells of `N` patches that many pairs of steps on, and returns those before the last pair.
#[inline(always)]
pub(super) fn spread<V: Lanes, const N: usize>(
    wet: &mut [V; N],
    free: [Patch<V>; N],
    pairs: usize,
) -> [V; N] {
    let mut wet_before = *wet;
    for _ in 0..pairs {
        wet_before = *wet;
        for (wet, free) in wet.iter_mut().zip(free) {
            *wet = if N == 1 { free.two_steps_alone(*wet).even } else { free.two_steps(*wet).even };
        }
    }
    wet_before
}
