//! What a picture shows, in the cells of the grid.

use dante::program::Error;
use dante::{Cell, Direction, Size};

use super::ink::Ink;
use super::searched::Searched;
use crate::bitmap::{cell_bytes, each_bit, Bitmap};
use crate::colour::Hue;
use crate::formats::Maze;
use crate::search::{Algorithm, Outcome};

/// What the marked cells are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
    /// A path of that many moves.
    Path(usize),
    /// The `o` marks of the file.
    Marks,
    /// All that the start reaches, for there is no path.
    Reachable,
}

/// How much of a scene to show. Each stage adds to the one before.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    Maze,
    /// The cells that were searched, or are reachable.
    Search,
    Path,
}

pub struct Scene<'a> {
    pub maze: &'a Maze,
    /// The start and the goal, where they are known.
    pub ends: [Option<Cell>; 2],
    pub marked: Option<(Meaning, Bitmap)>,
    /// The moves of a marked path, in the file's own cells.
    moves: Vec<Direction>,
    pub searched: Option<Searched>,
}

impl<'a> Scene<'a> {
    pub fn plain(maze: &'a Maze) -> Self {
        Self::puzzle(maze, [None; 2])
    }

    /// The maze and its ends, with no answer.
    pub fn puzzle(maze: &'a Maze, ends: [Option<Cell>; 2]) -> Self {
        let ends = ends.map(|end| end.map(|end| maze.lowered(end)));
        Self { maze, ends, marked: None, moves: Vec::new(), searched: None }
    }

    /// Nothing is marked yet.
    pub fn with_ends(maze: &'a Maze, ends: [Cell; 2], meaning: Meaning) -> Self {
        Self::puzzle(maze, ends.map(Some)).with_marked(meaning, no_cells(maze.grid.size()))
    }

    pub fn with_marked(self, meaning: Meaning, cells: Bitmap) -> Self {
        Self { marked: Some((meaning, cells)), ..self }
    }

    pub fn of_outcome(maze: &'a Maze, ends: [Cell; 2], outcome: &Outcome) -> Self {
        let mut scene = Self::puzzle(maze, ends.map(Some));
        let start = maze.lowered(ends[0]);
        let Outcome::Path(moves) = outcome else {
            return scene.with_marked(Meaning::Reachable, Bitmap::of(&maze.grid).region(start));
        };
        scene.moves.clone_from(moves);
        let mut cells = no_cells(scene.size());
        cells.insert(start);
        scene.walk(start, |_, to| cells.insert(to));
        scene.with_marked(Meaning::Path(moves.len()), cells)
    }

    /// Runs a search, and shades what it takes up.
    pub fn of_search(
        maze: &'a Maze,
        ends: [Cell; 2],
        algorithm: Algorithm,
    ) -> Result<(Self, Outcome), Error> {
        let (searched, outcome) = Searched::run(algorithm, maze, ends)?;
        let scene = match outcome {
            Outcome::Path(_) => Self::of_outcome(maze, ends, &outcome),
            // The shades show what is reachable.
            Outcome::NoPath => Self::with_ends(maze, ends, Meaning::Reachable),
            Outcome::Circle => Self::puzzle(maze, ends.map(Some)),
        };
        Ok((Self { searched: Some(searched), ..scene }, outcome))
    }

    /// Shows `step` each two cells that follow each other on the path.
    #[inline]
    fn walk(&self, mut cell: Cell, mut step: impl FnMut(Cell, Cell)) {
        for &direction in &self.moves {
            for _ in 0..self.maze.spacing() {
                let next = cell.step(direction);
                step(cell, next);
                cell = next;
            }
        }
    }

    #[inline]
    pub fn is_marked(&self, cell: Cell) -> bool {
        self.marked.as_ref().is_some_and(|(_, marked)| marked.contains(cell))
    }

    pub fn size(&self) -> Size {
        self.maze.grid.size()
    }

    pub fn meaning(&self) -> Option<Meaning> {
        self.marked.as_ref().map(|&(meaning, _)| meaning)
    }

    pub fn hue(&self) -> Hue {
        match self.meaning() {
            None => Hue::Plain,
            Some(Meaning::Path(_) | Meaning::Marks) => Hue::Green,
            Some(Meaning::Reachable) => Hue::Red,
        }
    }

    /// The marked cells, if they show at that stage.
    pub fn marked_at(&self, stage: Stage) -> Option<&Bitmap> {
        let (meaning, cells) = self.marked.as_ref()?;
        let first = if *meaning == Meaning::Reachable { Stage::Search } else { Stage::Path };
        (stage >= first).then_some(cells)
    }

    /// The cells of the path, or the file's marks.
    pub fn path(&self) -> Option<&Bitmap> {
        self.marked_at(Stage::Path).filter(|_| self.meaning() != Some(Meaning::Reachable))
    }

    /// The cells that the path joins to their east neighbours, and those that it joins to their south ones.
    /// A path can run beside itself, so its cells alone do not tell.
    pub fn links(&self) -> Option<[Bitmap; 2]> {
        let cells = self.path()?;
        if self.meaning() == Some(Meaning::Marks) {
            return Some([
                cells.filter(|at| cells.shifted(at, 0, 1)),
                cells.filter(|at| cells.shifted(at, 1, 0)),
            ]);
        }
        let mut links = [no_cells(self.size()), no_cells(self.size())];
        self.walk(self.ends[0]?, |from, to| {
            let first = Cell { row: from.row.min(to.row), column: from.column.min(to.column) };
            links[usize::from(from.row != to.row)].insert(first);
        });
        Some(links)
    }

    /// The shades of a row, if they show at that stage. A cell with none has a wall's ink.
    pub fn shades(&self, row: usize, stage: Stage) -> Option<&[Ink]> {
        self.searched.as_ref().filter(|_| stage >= Stage::Search).map(|searched| searched.shades(row))
    }

    /// The inks of a row of the maze alone.
    pub fn walls(&self, row: usize) -> Vec<Ink> {
        cell_bytes(&self.maze.grid, row).into_iter().map(Ink).collect()
    }

    /// Paints over a row what shows of the answer at that stage. The ends are left to each kind of picture.
    pub fn paint_answer(&self, row: usize, stage: Stage, inks: &mut [Ink]) {
        for (ink, &shade) in inks.iter_mut().zip(self.shades(row, stage).unwrap_or_default()) {
            *ink = shade.max(*ink);
        }
        if let Some(marked) = self.marked_at(stage) {
            each_bit(marked.row(row), |column| inks[column] = Ink::MARKED);
        }
    }
}

fn no_cells(size: Size) -> Bitmap {
    Bitmap::empty(size.width(), size.height())
}
