//! The kinds of maze that solvers are given. All but the last have a path.

use dante::generator::Random;
use dante::{Cell, Direction, Mode, Size};

use super::sketch::{size_of, Sketch};

pub type Maker = fn(Size, &mut Random) -> Sketch;

const SOLVABLE: [Maker; 7] = [perfect, with_loops, winding, braided, scattered, open, corridor];

fn ours(size: Size, mode: Mode, random: &mut Random) -> Sketch {
    let mut text = Vec::new();
    dante::generate_to(size, mode, random.bits(), &mut text).expect("memory takes every write");
    Sketch::from_text(size, &text)
}

pub fn perfect(size: Size, random: &mut Random) -> Sketch {
    ours(size, Mode::Perfect, random)
}

pub fn with_loops(size: Size, random: &mut Random) -> Sketch {
    ours(size, Mode::Imperfect, random)
}

/// Dug depth first, a cell at a time: the path is long, and rooms are not on even rows and columns.
pub fn winding(size: Size, random: &mut Random) -> Sketch {
    let [start, _] = size.corners();
    let mut maze = Sketch::from_fn(size, |cell| cell == start);
    let mut cell = start;
    let mut trail = Vec::new();
    let mut choices = Vec::new();
    loop {
        let can_dig = |&direction: &Direction| {
            let next = cell.step(direction);
            let free_neighbours = Direction::ALL.iter().filter(|&&side| maze.is_free(next.step(side)));
            size.contains(next) && !maze.is_free(next) && free_neighbours.count() == 1
        };
        // The choice must be even: any lean to one hand makes the path hug the edge, and so be short.
        choices.clear();
        choices.extend(Direction::ALL.into_iter().filter(can_dig));
        if !choices.is_empty() {
            let direction = choices[random.below(choices.len())];
            cell = cell.step(direction);
            maze.set(cell, true);
            trail.push(direction);
        } else if let Some(direction) = trail.pop() {
            cell = cell.step(direction.opposite());
        } else {
            return maze.made_solvable();
        }
    }
}

/// A winding maze with some walls knocked out.
fn braided(size: Size, random: &mut Random) -> Sketch {
    let maze = winding(size, random);
    Sketch::from_fn(size, |cell| maze.is_free(cell) || random.below(100) < 8)
}

/// Open space, with a wall on about a third of the cells.
pub fn scattered(size: Size, random: &mut Random) -> Sketch {
    Sketch::from_fn(size, |_| random.below(100) >= 33).made_solvable()
}

/// Open space, with a wall here and there.
fn open(size: Size, random: &mut Random) -> Sketch {
    Sketch::from_fn(size, |_| random.below(100) >= 3).made_solvable()
}

/// One corridor that sweeps from side to side, or up and down.
pub fn corridor(size: Size, random: &mut Random) -> Sketch {
    if random.below(2) == 0 {
        snake(size, random)
    } else {
        snake(size_of(size.height(), size.width()), random).transposed()
    }
}

/// One corridor that sweeps from side to side. Each turn is a few cells short of the edge, by chance.
pub fn snake(size: Size, random: &mut Random) -> Sketch {
    let width = size.width();
    let mut gap = |row: usize| {
        let margin = random.below(width.div_ceil(4).min(4));
        if row % 4 == 1 {
            width - 1 - margin
        } else {
            margin
        }
    };
    let gaps: Vec<usize> = (0..size.height()).map(&mut gap).collect();
    Sketch::from_fn(size, |Cell { row, column }| row % 2 == 0 || column == gaps[row]).made_solvable()
}

/// Any of the kinds above.
pub fn any(size: Size, random: &mut Random) -> Sketch {
    SOLVABLE[random.below(SOLVABLE.len())](size, random)
}

/// Any of the kinds above, cut. The ends stay free where there is room, since named cases have walls on them.
pub fn with_no_path(size: Size, random: &mut Random) -> Sketch {
    any(size, random).made_unsolvable(|cells| if cells > 2 { 1 + random.below(cells - 2) } else { 0 })
}
