//! The wall follower: go north to a wall, then keep the left hand on it.
//!
//! Each step can be undone in only one way, so the first position and heading to come back is the first one.
//! The tree keeps how each cell was first reached, which leaves the dead ends out of the path.

use std::io;

use dante::{Cell, Direction};

use super::{Algorithm, Observer, Tree};
use crate::formats::Maze;

pub const WALL: Algorithm = Algorithm {
    name: "wall",
    summary: "keeps its left hand on the wall; may go round in a circle",
    search,
    is_complete: false,
};

/// Quarter turns, in order of preference: left, ahead, right and back.
const TURNS: [usize; 4] = [3, 0, 1, 2];

fn search(maze: &Maze, tree: &mut Tree, goal: Cell, observer: Observer) -> io::Result<bool> {
    let mut cell = tree.root;
    let mut heading = Direction::East;
    let mut first_move = None;
    observer(cell, tree)?;
    while cell != goal {
        let direction = if first_move.is_none() && maze.can_move(cell, Direction::North) {
            Direction::North
        } else {
            let mut choices = TURNS.into_iter().map(|quarters| heading.turned(quarters));
            let Some(direction) = choices.find(|&direction| maze.can_move(cell, direction)) else {
                return Ok(false);
            };
            if first_move == Some((cell, direction)) {
                return Ok(false);
            }
            first_move.get_or_insert((cell, direction));
            heading = direction;
            direction
        };
        cell = cell.step(direction);
        if !tree.has(cell) {
            tree.reach(cell, direction);
        }
        observer(cell, tree)?;
    }
    Ok(true)
}
