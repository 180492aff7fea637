//! The binary tree: each room opens north or west. The top row and the left column are corridors.

use dante::generator::{Carver, Doors, Random, Rooms};

use super::{coin, Algorithm, Method};

pub const BINARY_TREE: Algorithm = Algorithm {
    name: "binary-tree",
    summary: "every room opens north or west",
    method: Method::Streaming(start),
};

struct BinaryTree {
    rooms: Rooms,
    /// For each room of the coming row, whether it opens north, and one more that never opens west.
    opens_north: Vec<bool>,
    rows_left: usize,
    random: Random,
}

fn start(rooms: Rooms, random: &mut Random) -> Box<dyn Carver> {
    let opens_north = (0..=rooms.width()).map(|column| column == rooms.width()).collect();
    Box::new(BinaryTree { rooms, opens_north, rows_left: rooms.height(), random: random.fork() })
}

impl Carver for BinaryTree {
    fn rooms(&self) -> Rooms {
        self.rooms
    }

    fn next_row(&mut self, doors: &mut Doors) {
        self.rows_left -= 1;
        doors.fill(self.opens_north.len() - 1, |column| {
            self.opens_north[column] = coin(&mut self.random) | (column == 0);
            (!self.opens_north[column + 1], self.opens_north[column] & (self.rows_left > 0))
        });
    }
}
