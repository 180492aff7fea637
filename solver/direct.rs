//! A walk that never turns away from its goal is as short as a path can be. If one gets through, no search is needed.

use std::cmp::Ordering;

use crate::maze::{Cell, Direction, Grid};

/// The moves of such a walk, unless it runs into a corner. It never goes back to try another way.
pub(super) fn walk(grid: &Grid, from: Cell, to: Cell) -> Option<Vec<Direction>> {
    let mut moves = Vec::new();
    let mut cell = from;
    while cell != to {
        let across = towards(cell.column, to.column, [Direction::West, Direction::East]);
        let along = towards(cell.row, to.row, [Direction::North, Direction::South]);
        let is_open = |&direction: &Direction| grid.free.contains(cell.step(direction));
        let direction = across.filter(is_open).or_else(|| along.filter(is_open))?;
        moves.push(direction);
        cell = cell.step(direction);
    }
    Some(moves)
}

fn towards(own: usize, goal: usize, [back, on]: [Direction; 2]) -> Option<Direction> {
    match goal.cmp(&own) {
        Ordering::Less => Some(back),
        Ordering::Equal => None,
        Ordering::Greater => Some(on),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Direction::{East, North, South, West};

    #[test]
    fn a_walk_slides_along_walls_and_gives_up_in_a_corner() {
        let grid: Grid = "**X\nX**\n*X*".parse().unwrap();
        let [start, finish] = grid.size().corners();
        assert_eq!(walk(&grid, start, finish), Some(vec![East, South, East, South]));
        assert_eq!(walk(&grid, finish, start), Some(vec![North, West, North, West]));
        assert_eq!(walk(&grid, start, Cell::new(2, 0)), None);
    }
}
