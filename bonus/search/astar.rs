//! A*, guided by the distance to the goal if there were no walls.
//!
//! A move towards the goal keeps a path's estimate, and a move away adds two. So only two estimates are ever
//! waiting, and two stacks do the work of a heap.

use std::io;
use std::mem::swap;

use dante::{Cell, Direction};

use super::{Algorithm, Observer, Tree};
use crate::formats::Maze;

pub const ASTAR: Algorithm = Algorithm {
    name: "astar",
    summary: "A*: the most promising cells first; finds a shortest path",
    search,
    is_complete: true,
};

fn search(maze: &Maze, tree: &mut Tree, goal: Cell, observer: Observer) -> io::Result<bool> {
    let mut best = Vec::new();
    let mut detours = Vec::new();
    let mut cell = tree.root;
    loop {
        observer(cell, tree)?;
        if cell == goal {
            return Ok(true);
        }
        for direction in Direction::ALL {
            if let Some(next) = tree.new_neighbour(maze, cell, direction) {
                let stack = if next.distance(goal) < cell.distance(goal) { &mut best } else { &mut detours };
                stack.push((next, direction));
            }
        }
        cell = loop {
            if best.is_empty() {
                swap(&mut best, &mut detours);
            }
            let Some((next, direction)) = best.pop() else { return Ok(false) };
            if !tree.has(next) {
                tree.reach(next, direction);
                break next;
            }
        };
    }
}
