//! Walks from the meeting cell back to one end, a level at a time.
//!
//! Flood eight steps from the current cell, and keep each step. A cell of that flood with the label of the level
//! before is eight steps nearer to the end, and the kept steps lead from it to the current cell.

use std::mem;

use super::label::Label;
use super::patch::{Patch, Spot, Stored, LANES, PAIRS, STEPS};
use super::trail::{Hop, Trail};
use super::wave::Wave;
use super::window::Around;
use crate::machine::lanes::Lanes;
use crate::maze::plane::{Plane, BAND};
use crate::maze::{Cell, Direction};

/// The floods between two looks for a hop that repeats.
const FLOODS_IN_A_ROW: usize = 16;

#[inline(always)]
pub(super) fn trace<V: Lanes>(free: &Plane, wave: &Wave, meeting: Cell) -> Trail {
    let mut walk = Walk { free, labels: &wave.labels, cell: meeting, level: wave.level };
    let mut trail = Trail { hops: Vec::with_capacity(wave.level), ..Trail::default() };
    let mut floods = [Flood::default(), Flood::default()];
    if walk.level > 0 {
        let goals = walk.flood::<V>(&mut floods[0], wave.last_pairs);
        walk.go_to_one_of(goals, &mut floods[0]);
        let steps = 2 * wave.last_pairs;
        let hop = floods[0].hop(steps);
        trail.first.extend((0..steps).map(|step| hop.direction(step)));
    }
    while walk.level > 0 {
        walk.flood_back::<V>(&mut floods, &mut trail.hops);
        match trail.hops[..] {
            [.., before, hop] if before == hop => walk.repeat::<V>(hop, &mut trail.hops),
            _ => {}
        }
    }
    trail.last = Direction::ALL.into_iter().find(|&direction| walk.cell.step(direction) == wave.end);
    trail
}

/// How far the trace has come.
struct Walk<'a> {
    free: &'a Plane,
    labels: &'a Plane,
    cell: Cell,
    /// That of the cell.
    level: usize,
}

impl Walk<'_> {
    /// Goes back by at least one level, and at most [`FLOODS_IN_A_ROW`].
    #[inline(always)]
    fn flood_back<V: Lanes>(&mut self, floods: &mut [Flood; 2], hops: &mut Vec<Hop>) {
        let [first, second] = floods;
        let (mut last, mut next) = (first, second);
        for count in 0..self.level.min(FLOODS_IN_A_ROW) {
            let goals = self.flood::<V>(next, PAIRS);
            // Each flood is one long chain of waits, and reading the moves of the one before fills them.
            if count > 0 {
                hops.push(last.hop(STEPS));
            }
            self.go_to_one_of(goals, next);
            mem::swap(&mut last, &mut next);
        }
        hops.push(last.hop(STEPS));
    }

    /// Floods that many pairs of steps from the cell, and returns the cells reached in the level before.
    #[inline(always)]
    fn flood<V: Lanes>(&self, flood: &mut Flood, pairs: usize) -> V {
        const MIDDLE_LANE: [u32; LANES] = {
            let mut lanes = [0; LANES];
            lanes[Around::LANE] = u32::MAX;
            lanes
        };
        let around = Around(self.cell);
        let window = around.window(self.free.layout);
        let free = window.load::<V>(&self.free.words);
        window.prefetch_around::<V>(&self.free.words);
        window.prefetch_around::<V>(&self.labels.words);
        let mut wet = V::load(&MIDDLE_LANE, 0) & V::splat(1 << around.bit());
        for pair in 0..pairs {
            let next = free.two_steps_alone(wet);
            flood.within[2 * pair] = Stored::of(wet);
            flood.within[2 * pair + 1] = Stored::of(next.odd);
            wet = next.even;
        }
        wet & Label::of(self.level - 1).bearers(window.load(&self.labels.words))
    }

    #[inline(always)]
    fn go_to_one_of<V: Lanes>(&mut self, goals: V, flood: &mut Flood) {
        flood.goal = Spot::first(goals).expect("a labelled cell has a way back");
        self.cell = Around(self.cell).cell(flood.goal);
        self.level -= 1;
    }

    /// Makes a hop for as long as its cells are free and it ends on the level before, as in a straight corridor.
    #[inline(always)]
    fn repeat<V: Lanes>(&mut self, hop: Hop, hops: &mut Vec<Hop>) {
        let (shape, end) = shape_of::<V>(hop);
        while self.level > 0 {
            let around = Around(self.cell);
            let free = around.window(self.free.layout).load::<V>(&self.free.words);
            let rows_down = (self.cell.row % BAND) as u32;
            let walls = (shape.even.shl(rows_down) & !free.even) | (shape.odd.shl(rows_down) & !free.odd);
            if walls.occupied_bytes() != 0 {
                return;
            }
            let next = around.cell(Spot { bit: end.bit + rows_down, ..end });
            if !Label::of(self.level - 1).is_borne_by(next, self.labels) {
                return;
            }
            self.cell = next;
            self.level -= 1;
            hops.push(hop);
        }
    }
}

/// The cells of a hop and its end, in the window around a start whose row is a multiple of [`BAND`].
#[inline(always)]
fn shape_of<V: Lanes>(hop: Hop) -> (Patch<V>, Spot) {
    let around = Around(Cell::new(BAND, BAND));
    let mut cell = around.0;
    let mut even = Stored::default();
    let mut odd = Stored::default();
    for step in 0..STEPS {
        cell = cell.step(hop.direction(step));
        let spot = around.spot(cell);
        let colour = if step % 2 == 0 { &mut odd } else { &mut even };
        colour.0[spot.lane] |= 1 << spot.bit;
    }
    (Patch { even: even.load(), odd: odd.load() }, around.spot(cell))
}

/// A flood from one cell, in the window around it.
#[derive(Default)]
struct Flood {
    /// The cells within each number of steps, of that number's colour.
    within: [Stored; STEPS],
    /// The cell that the walk went on to.
    goal: Spot,
}

impl Flood {
    /// The moves to a goal that is that many steps away, found by walking from it to the flood's start.
    #[inline(always)]
    fn hop(&self, steps: usize) -> Hop {
        let mut hop = Hop::default();
        let mut spot = self.goal;
        for step in (0..steps).rev() {
            let (nearer, direction) = self.neighbour_within(step, spot);
            hop.push_front(direction.opposite());
            spot = nearer;
        }
        hop
    }

    /// A neighbour of a cell that is within that many steps of the start, and the way to it.
    ///
    /// The four neighbours are in two lanes, which are read as one number:
    ///
    /// ```text
    ///   second lane              first lane
    ///   . . south east . . .     . . . west north . .
    ///             ^ bit                ^ bit
    /// ```
    #[inline(always)]
    fn neighbour_within(&self, steps: usize, spot: Spot) -> (Spot, Direction) {
        const NEIGHBOURS_OF_BIT_1: u64 = (0b110 << 32) | 0b011;
        const WAYS: [[Direction; 2]; 2] =
            [[Direction::West, Direction::North], [Direction::East, Direction::South]];
        let first_lane = spot.lane - steps % 2;
        let lanes = &self.within[steps].0;
        let cells = u64::from(lanes[first_lane]) | (u64::from(lanes[first_lane + 1]) << 32);
        let neighbours = cells & ((NEIGHBOURS_OF_BIT_1 << spot.bit) >> 1);
        debug_assert!(neighbours != 0, "the flood came from somewhere");
        let chosen = neighbours.trailing_zeros();
        let lanes_on = chosen as usize / 32;
        let is_vertical = (chosen ^ spot.bit) as usize % 2;
        (Spot { lane: first_lane + lanes_on, bit: chosen % 32 }, WAYS[lanes_on][is_vertical])
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::machine::lanes::portable::Portable;
    use crate::machine::vectors::Vectors;
    use crate::maze::Grid;

    /// The hops that are repeated from the far end of a row, if that column becomes a wall after the search.
    fn repeats(wall: Option<usize>) -> usize {
        let mut row = [b'*'; 10 * STEPS + 1];
        let searched = Grid::read(&row[..]).unwrap();
        let mut wave = Wave::new(&searched, Cell::new(0, 0));
        wave.advance(Vectors::best(), &searched.free, usize::MAX);
        if let Some(column) = wall {
            row[column] = b'X';
        }
        let free = &Grid::read(&row[..]).unwrap().free;
        let mut walk = Walk { free, labels: &wave.labels, cell: Cell::new(0, 10 * STEPS), level: 10 };
        let mut hops = Vec::new();
        walk.repeat::<Portable>(Hop::WEST, &mut hops);
        hops.len()
    }

    #[test]
    fn a_hop_is_repeated_to_the_end_of_a_corridor_but_through_no_wall() {
        assert_eq!(repeats(None), 10);
        for column in 0..10 * STEPS {
            assert_eq!(repeats(Some(column)), 9 - column / STEPS);
        }
    }
}
