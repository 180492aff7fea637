//! Kruskal's algorithm: take the doors in random order, and open each that joins two regions.
//!
//! In a large maze each door would miss the cache. So the rooms are cut into tiles, each with a random order of its
//! own, and the whole order is that in which the tiles take turns. Nearly every door can be settled within its tile:
//! while a region has no room on the tile's rim, nothing outside can have joined it to anything. Only a door between
//! two regions that both reach the rim must wait for its turn in the whole order.

use std::ops::Range;

use dante::generator::{Random, Rooms};
use dante::Direction;

use super::field::{Field, FRONTIER, OUTSIDE};
use super::{Algorithm, Method};
use crate::progress::Progress;

pub const KRUSKAL: Algorithm = Algorithm {
    name: "kruskal",
    summary: "opens doors in random order; many short dead ends",
    method: Method::Whole { carve, bytes_per_room: 7 },
};

/// The rooms along a square tile.
const TILE_SIDE: usize = 256;
/// The flag of a room beside another tile.
const RIM: u8 = FRONTIER;

#[derive(Clone, Copy)]
struct Door {
    room: u32,
    /// Its place in its tile's order, from 0 to [`u16::MAX`].
    turn: u16,
    direction: Direction,
}

struct Tile {
    rows: Range<usize>,
    columns: Range<usize>,
}

fn carve(field: &mut Field, random: &mut Random, progress: &mut Progress) {
    let tiles = tiles(field.rooms);
    for tile in &tiles {
        tile.flag_seams(field);
    }
    let mut regions = Regions { parents: (0..Field::length(field.rooms) as u32).collect() };
    let mut waiting = Vec::new();
    for (done, tile) in tiles.iter().enumerate() {
        for door in tile.shuffled_doors(field, random) {
            let Some([one, other]) = regions.parted_by(door, field) else { continue };
            // A room on the rim stays the root of its region.
            match [one, other].map(|root| field.is(root, RIM)) {
                [true, true] => waiting.push(door),
                [true, false] => regions.join(door, [one, other], field),
                [false, _] => regions.join(door, [other, one], field),
            }
        }
        progress.percent("carving", done, tiles.len());
    }
    waiting.sort_by_key(|door| door.turn);
    for door in waiting {
        if let Some(roots) = regions.parted_by(door, field) {
            regions.join(door, roots, field);
        }
    }
}

/// A narrow maze gets longer tiles.
fn tiles(rooms: Rooms) -> Vec<Tile> {
    let stretches = |length: usize, across: usize| {
        let side = TILE_SIDE * TILE_SIDE / across.min(TILE_SIDE);
        (0..length).step_by(side).map(move |first| first..length.min(first + side))
    };
    let band = |rows: Range<usize>| {
        stretches(rooms.width(), rooms.height()).map(move |columns| Tile { rows: rows.clone(), columns })
    };
    stretches(rooms.height(), rooms.width()).flat_map(band).collect()
}

impl Tile {
    /// Flags the rooms on both sides of the tile's north and west edges, where another tile lies there.
    fn flag_seams(&self, field: &mut Field) {
        let mut flag = |row: usize, column: usize, direction: Direction| {
            let room = field.room(row, column);
            let beyond = field.neighbour(room, direction);
            if !field.is(beyond, OUTSIDE) {
                field.flag(room, RIM);
                field.flag(beyond, RIM);
            }
        };
        self.columns.clone().for_each(|column| flag(self.rows.start, column, Direction::North));
        self.rows.clone().for_each(|row| flag(row, self.columns.start, Direction::West));
    }

    /// The east and south doors of the tile's rooms.
    fn shuffled_doors(&self, field: &Field, random: &mut Random) -> Vec<Door> {
        let mut doors = Vec::with_capacity(2 * self.rows.len() * self.columns.len());
        for row in self.rows.clone() {
            for room in self.columns.clone().map(|column| field.room(row, column)) {
                for direction in [Direction::East, Direction::South] {
                    if !field.is(field.neighbour(room, direction), OUTSIDE) {
                        let last = doors.len();
                        doors.push(Door { room: room as u32, turn: 0, direction });
                        doors.swap(last, random.below(last + 1));
                    }
                }
            }
        }
        let count = doors.len();
        for (place, door) in doors.iter_mut().enumerate() {
            door.turn = ((place << u16::BITS) / count) as u16;
        }
        doors
    }
}

/// A union-find. Each region is a tree of rooms, and is known by its root.
struct Regions {
    parents: Vec<u32>,
}

impl Regions {
    /// Halves the way for the next time.
    #[inline]
    fn root(&mut self, mut room: usize) -> usize {
        loop {
            let parent = self.parents[room];
            let grandparent = self.parents[parent as usize];
            if parent == grandparent {
                return parent as usize;
            }
            self.parents[room] = grandparent;
            room = grandparent as usize;
        }
    }

    /// The roots on the two sides of a door, if they differ.
    #[inline]
    fn parted_by(&mut self, door: Door, field: &Field) -> Option<[usize; 2]> {
        let one = self.root(door.room as usize);
        let other = self.root(field.neighbour(door.room as usize, door.direction));
        (one != other).then_some([one, other])
    }

    #[inline]
    fn join(&mut self, door: Door, [root, child]: [usize; 2], field: &mut Field) {
        self.parents[child] = root as u32;
        field.open(door.room as usize, door.direction);
    }
}
