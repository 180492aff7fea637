//! What a picture shows, in the cells of the grid.

use dante::{Cell, Size};

use crate::bitmap::{cell_bytes, Bitmap};
use crate::colour::Hue;
use crate::formats::Maze;
use crate::search::Outcome;

/// What a cell looks like. There are four, so that a pixel takes two bits.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ink {
    Wall,
    Free,
    Marked,
    End,
}

impl Ink {
    pub const ALL: [Self; 4] = [Self::Wall, Self::Free, Self::Marked, Self::End];
}

/// What the marked cells are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
    /// A path of that many moves.
    Path(usize),
    /// The `o` marks of the file.
    Marks,
    /// All that the start reaches, for there is no path.
    Reachable,
    /// What a search has taken up so far.
    Searched,
}

impl Meaning {
    pub fn hue(self) -> Hue {
        match self {
            Self::Path(_) | Self::Marks => Hue::Green,
            Self::Reachable => Hue::Red,
            Self::Searched => Hue::Yellow,
        }
    }
}

pub struct Scene<'a> {
    pub maze: &'a Maze,
    pub marked: Option<(Meaning, Bitmap)>,
    pub ends: Vec<Cell>,
}

impl<'a> Scene<'a> {
    pub fn plain(maze: &'a Maze) -> Self {
        Self { maze, marked: None, ends: Vec::new() }
    }

    /// Nothing is marked yet.
    pub fn with_ends(maze: &'a Maze, ends: [Cell; 2], meaning: Meaning) -> Self {
        let marked = Bitmap::empty(maze.grid.size().width(), maze.grid.size().height());
        Self::new(maze, ends, meaning, marked)
    }

    fn new(maze: &'a Maze, ends: [Cell; 2], meaning: Meaning, marked: Bitmap) -> Self {
        Self { maze, marked: Some((meaning, marked)), ends: ends.map(|end| maze.lowered(end)).to_vec() }
    }

    /// An end that the file's marks leave out is left out here too.
    pub fn of_marks(maze: &'a Maze, marks: Bitmap) -> Self {
        let ends = maze.size.corners().into_iter().filter(|&end| marks.contains(end)).collect();
        Self { maze, marked: Some((Meaning::Marks, marks)), ends }
    }

    pub fn of_outcome(maze: &'a Maze, ends: [Cell; 2], outcome: &Outcome) -> Self {
        let mut cell = maze.lowered(ends[0]);
        let Outcome::Path(moves) = outcome else {
            return Self::new(maze, ends, Meaning::Reachable, Bitmap::of(&maze.grid).region(cell));
        };
        let mut scene = Self::with_ends(maze, ends, Meaning::Path(moves.len()));
        scene.mark(cell);
        for &direction in moves {
            for _ in 0..maze.spacing() {
                cell = cell.step(direction);
                scene.mark(cell);
            }
        }
        scene
    }

    #[inline]
    pub fn mark(&mut self, cell: Cell) {
        if let Some((_, marked)) = &mut self.marked {
            marked.insert(cell);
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
        self.meaning().map_or(Hue::Plain, Meaning::hue)
    }

    /// The red, green and blue of each of [`Ink::ALL`].
    pub fn palette(&self) -> [[u8; 3]; 4] {
        let marked = if self.hue() == Hue::Red { [0xe5, 0x39, 0x35] } else { [0x1f, 0xb8, 0x4a] };
        [[0x22, 0x26, 0x2e], [0xff, 0xff, 0xff], marked, [0x1e, 0x6f, 0xff]]
    }

    /// Gives `show` the inks of each row, from the top.
    pub fn rows<E>(&self, mut show: impl FnMut(&[Ink]) -> Result<(), E>) -> Result<(), E> {
        for row in 0..self.size().height() {
            let free = cell_bytes(&self.maze.grid, row).into_iter();
            let mut inks: Vec<Ink> = free.map(|free| if free == 0 { Ink::Wall } else { Ink::Free }).collect();
            for (index, mut word) in self.marked.iter().flat_map(|(_, marked)| marked.row(row)).enumerate() {
                while word != 0 {
                    inks[64 * index + word.trailing_zeros() as usize] = Ink::Marked;
                    word &= word - 1;
                }
            }
            self.ends.iter().filter(|end| end.row == row).for_each(|end| inks[end.column] = Ink::End);
            show(&inks)?;
        }
        Ok(())
    }
}

/// The runs of one ink in a row, each with its length.
pub fn runs(mut inks: &[Ink]) -> impl Iterator<Item = (Ink, usize)> + '_ {
    std::iter::from_fn(move || {
        let ink = *inks.first()?;
        let length = inks.iter().take_while(|&&other| other == ink).count();
        inks = &inks[length..];
        Some((ink, length))
    })
}
