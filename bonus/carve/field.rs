//! A whole maze, at a byte for each room, for the algorithms that cannot stream.

use dante::generator::{Carver, Doors, Random, Rooms};
use dante::Direction;

// A room's byte: a direction in the low two bits, and these flags.
const EAST_DOOR: u8 = 1 << 2;
const SOUTH_DOOR: u8 = 1 << 3;
/// In the maze so far.
pub const JOINED: u8 = 1 << 4;
/// Waiting to be joined.
pub const FRONTIER: u8 = 1 << 5;
/// Not a room, but part of the border that spares the algorithms all checks of bounds.
pub const OUTSIDE: u8 = 1 << 6;

/// A room is known by its index, which fits a `u32` within the limits.
pub struct Field {
    pub rooms: Rooms,
    bytes: Vec<u8>,
    /// What each direction adds to an index.
    offsets: [isize; 4],
    printed_rows: usize,
}

impl Field {
    /// One more than the greatest index.
    pub fn length(rooms: Rooms) -> usize {
        (rooms.width() + 1) * (rooms.height() + 2)
    }

    pub fn new(rooms: Rooms) -> Self {
        let pitch = rooms.width() as isize + 1;
        let mut field = Self {
            rooms,
            bytes: vec![OUTSIDE; Self::length(rooms)],
            offsets: [-pitch, 1, pitch, -1],
            printed_rows: 0,
        };
        for row in 0..rooms.height() {
            let first = field.room(row, 0);
            field.bytes[first..first + rooms.width()].fill(0);
        }
        field
    }

    pub fn count(&self) -> usize {
        self.rooms.width() * self.rooms.height()
    }

    #[inline]
    pub fn room(&self, row: usize, column: usize) -> usize {
        (row + 1) * (self.rooms.width() + 1) + column
    }

    pub fn random_room(&self, random: &mut Random) -> usize {
        self.room(random.below(self.rooms.height()), random.below(self.rooms.width()))
    }

    /// In reading order.
    pub fn all_rooms(&self) -> impl Iterator<Item = usize> {
        let width = self.rooms.width();
        (1..=self.rooms.height()).flat_map(move |row| row * (width + 1)..row * (width + 1) + width)
    }

    #[inline]
    pub fn neighbour(&self, room: usize, direction: Direction) -> usize {
        room.wrapping_add_signed(self.offsets[direction as usize])
    }

    /// Whether a room has any of these flags.
    #[inline]
    pub fn is(&self, room: usize, flags: u8) -> bool {
        self.bytes[room] & flags != 0
    }

    #[inline]
    pub fn flag(&mut self, room: usize, flags: u8) {
        self.bytes[room] |= flags;
    }

    /// The direction that an algorithm has left in a room.
    #[inline]
    pub fn arrow(&self, room: usize) -> Direction {
        Direction::from_code(self.bytes[room].into())
    }

    #[inline]
    pub fn set_arrow(&mut self, room: usize, direction: Direction) {
        self.bytes[room] = self.bytes[room] & !3 | direction as u8;
    }

    /// Opens a door, and returns the room beyond it.
    #[inline]
    pub fn open(&mut self, room: usize, direction: Direction) -> usize {
        let beyond = self.neighbour(room, direction);
        let is_vertical = matches!(direction, Direction::North | Direction::South);
        self.flag(room.min(beyond), if is_vertical { SOUTH_DOOR } else { EAST_DOOR });
        beyond
    }

    /// Closes the door on the way from a post, the south-east corner of that room, to the next, and returns that.
    #[inline]
    pub fn build_wall(&mut self, post: usize, direction: Direction) -> usize {
        let next = self.neighbour(post, direction);
        let is_vertical = matches!(direction, Direction::North | Direction::South);
        self.bytes[post.max(next)] &= !if is_vertical { EAST_DOOR } else { SOUTH_DOOR };
        next
    }

    /// A random one of the directions in which `accept` likes the neighbour.
    #[inline]
    fn choose(&self, room: usize, random: &mut Random, accept: impl Fn(usize) -> bool) -> Option<Direction> {
        // Two bits for each direction that is accepted.
        let mut codes = 0;
        let mut count = 0;
        for quarters in 0..4 {
            let direction = Direction::West.turned(quarters);
            let is_accepted = usize::from(accept(self.neighbour(room, direction)));
            codes |= (direction as usize * is_accepted) << (2 * count);
            count += is_accepted;
        }
        (count > 0).then(|| Direction::from_code(codes >> (2 * random.below(count))))
    }

    /// A random direction to a room that is not joined.
    #[inline]
    pub fn towards_new(&self, room: usize, random: &mut Random) -> Option<Direction> {
        self.choose(room, random, |other| !self.is(other, JOINED | OUTSIDE))
    }

    /// Joins a room to a random neighbour that is joined, if it has one.
    #[inline]
    pub fn join(&mut self, room: usize, random: &mut Random) {
        if let Some(direction) = self.choose(room, random, |other| self.is(other, JOINED)) {
            self.open(room, direction);
        }
        self.flag(room, JOINED);
    }
}

impl Carver for Field {
    fn rooms(&self) -> Rooms {
        self.rooms
    }

    fn next_row(&mut self, doors: &mut Doors) {
        let first = self.room(self.printed_rows, 0);
        doors.fill(self.rooms.width(), |column| {
            (self.is(first + column, EAST_DOOR), self.is(first + column, SOUTH_DOOR))
        });
        self.printed_rows += 1;
    }
}
