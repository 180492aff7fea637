//! Breadth-first search: cells are taken up in order of distance, so the path is a shortest one.

use std::collections::VecDeque;
use std::io;

use dante::{Cell, Direction};

use super::{Algorithm, Observer, Tree};
use crate::formats::Maze;

pub const BFS: Algorithm = Algorithm {
    name: "bfs",
    summary: "breadth first: the nearest cells first; finds a shortest path",
    search,
    is_complete: true,
};

fn search(maze: &Maze, tree: &mut Tree, goal: Cell, observer: Observer) -> io::Result<bool> {
    let mut queue = VecDeque::from([tree.root]);
    while let Some(cell) = queue.pop_front() {
        observer(cell, tree)?;
        if cell == goal {
            return Ok(true);
        }
        for direction in Direction::ALL {
            if let Some(next) = tree.new_neighbour(maze, cell, direction) {
                tree.reach(next, direction);
                queue.push_back(next);
            }
        }
    }
    Ok(false)
}
