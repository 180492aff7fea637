//! Depth-first search: go on while there is a new cell, and back up when there is none. The stack is the path.

use std::io;

use dante::{Cell, Direction};

use super::{Algorithm, Observer, Tree};
use crate::formats::Maze;

pub const DFS: Algorithm = Algorithm {
    name: "dfs",
    summary: "depth first: goes on until it is stuck, then backs up",
    search,
    is_complete: true,
};

fn search(maze: &Maze, tree: &mut Tree, goal: Cell, observer: Observer) -> io::Result<bool> {
    let mut cell = tree.root;
    let mut stack = Vec::new();
    observer(cell, tree)?;
    while cell != goal {
        let onward = |direction| Some((direction, tree.new_neighbour(maze, cell, direction)?));
        if let Some((direction, next)) = Direction::ALL.into_iter().find_map(onward) {
            cell = next;
            stack.push(direction);
            tree.reach(cell, direction);
            observer(cell, tree)?;
        } else if let Some(direction) = stack.pop() {
            cell = cell.step(direction.opposite());
        } else {
            return Ok(false);
        }
    }
    Ok(true)
}
