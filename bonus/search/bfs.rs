//! Breadth-first search: cells are taken up in order of distance, so the path is a shortest one.

use std::collections::VecDeque;
use std::io;

use dante::maze::{Cell, Direction};

use super::{Observer, Tree};
use crate::formats::Maze;

pub(super) fn search(maze: &Maze, tree: &mut Tree, goal: Cell, observer: Observer) -> io::Result<bool> {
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
