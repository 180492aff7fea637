//! The style of blocks, in which each square is one ink. An overview is in this style too.

use std::ops::Range;

use dante::Cell;

use super::ink::{runs, Ink, GREYS};
use super::layer::{Layer, Shape, Tool};
use super::layout::Picture;
use super::scene::Stage;
use crate::bitmap::{each_bit, Bitmap};

/// For a byte of eight cells, a 1 for each wall.
static WALLS_IN: [[u16; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut index = 0;
    while index < 256 * 8 {
        let cells = index / 8;
        let bit = index % 8;
        table[cells][bit] = (!cells >> bit & 1) as u16;
        index += 1;
    }
    table
};

pub struct Blocks<'a> {
    picture: &'a Picture<'a>,
    stage: Stage,
    /// The marked squares, where they are not simply the marked cells.
    marked: Option<Bitmap>,
}

impl<'a> Blocks<'a> {
    pub fn new(picture: &'a Picture<'a>, stage: Stage) -> Self {
        let mut blocks = Self { picture, stage, marked: None };
        let cells = picture.scene.marked_at(stage).filter(|_| picture.layout.is_crowded());
        let boldness = picture.scene.path().map_or(0, |_| picture.layout.boldness());
        blocks.marked = cells.map(|cells| thickened(blocks.squares_with(cells), boldness));
        blocks
    }

    /// The inks of a row of squares.
    pub fn row(&self, row: usize) -> Vec<Ink> {
        self.picture.layout.framed(row, |row| {
            let mut inks = if self.picture.layout.is_overview() { self.greys(row) } else { self.walls(row) };
            self.paint_answer(row, &mut inks);
            inks
        })
    }

    fn walls(&self, row: usize) -> Vec<Ink> {
        let mut inks = self.picture.scene.walls(row);
        if self.picture.has_faded_walls() {
            for ink in &mut inks {
                *ink = if *ink == Ink::WALL { Ink::grey(GREYS) } else { *ink };
            }
        }
        inks
    }

    /// A square of an overview gets the latest shade in it.
    fn paint_answer(&self, row: usize, inks: &mut [Ink]) {
        let Picture { scene, layout, .. } = self.picture;
        if layout.is_overview() {
            for shades in self.rows_in(row).map_while(|row| scene.shades(row, self.stage)) {
                for (ink, shades) in inks.iter_mut().zip(shades.chunks(layout.block.width)) {
                    *ink = shades.iter().copied().fold(*ink, Ink::max);
                }
            }
        } else {
            scene.paint_answer(row, self.stage, inks);
        }
        if let Some(marked) = &self.marked {
            each_bit(marked.row(row), |column| inks[column] = Ink::MARKED);
        }
    }

    /// The rows of the grid in a row of squares.
    fn rows_in(&self, row: usize) -> Range<usize> {
        let height = self.picture.layout.block.height;
        row * height..self.picture.scene.size().height().min((row + 1) * height)
    }

    /// A square of an overview is as grey as its share of walls.
    fn greys(&self, row: usize) -> Vec<Ink> {
        let Picture { scene, layout, .. } = self.picture;
        let rows = self.rows_in(row);
        let width = scene.size().width();
        let mut walls = vec![0_u16; width.next_multiple_of(64)];
        let mut words = Vec::new();
        for row in rows.clone() {
            scene.maze.grid.row(row, &mut words);
            for (walls, word) in walls.chunks_exact_mut(64).zip(&words) {
                for (eight, cells) in walls.chunks_exact_mut(8).zip(word.to_le_bytes()) {
                    eight.iter_mut().zip(WALLS_IN[usize::from(cells)]).for_each(|(sum, wall)| *sum += wall);
                }
            }
        }
        let grey = |walls: &[u16]| {
            let count: u32 = walls.iter().map(|&count| u32::from(count)).sum();
            Ink::grey((count * GREYS as u32).div_ceil((walls.len() * rows.len()) as u32) as usize)
        };
        walls[..width].chunks(layout.block.width).map(grey).collect()
    }

    /// The squares that hold any of these cells.
    fn squares_with(&self, cells: &Bitmap) -> Bitmap {
        let layout = &self.picture.layout;
        let mut squares = Bitmap::empty(layout.inside.width, layout.inside.height);
        for row in 0..layout.inside.height {
            let mut any = vec![0; cells.width().div_ceil(64)];
            for words in self.rows_in(row).map(|row| cells.row(row)) {
                any.iter_mut().zip(words).for_each(|(any, word)| *any |= word);
            }
            each_bit(any, |column| squares.insert(Cell { row, column: column / layout.block.width }));
        }
        squares
    }
}

fn thickened(mut squares: Bitmap, by: usize) -> Bitmap {
    let all = Bitmap::full(squares.width(), squares.height());
    for _ in 0..by {
        squares = all.filter(|at| {
            let [north, east, south, west] = squares.around(at);
            squares.block(at) | north | east | south | west
        });
    }
    squares
}

/// The maze, and over it the answer.
pub fn layers<'a>(picture: &'a Picture<'a>) -> Vec<Layer<'a>> {
    let layout = picture.layout;
    let maze = Blocks::new(picture, Stage::Maze);
    let answer = Blocks::new(picture, Stage::Path);
    vec![
        Layer::new(Stage::Maze, Tool::Rectangle, move |row, shapes| push_runs(row, &maze.row(row), shapes)),
        Layer::new(Stage::Path, Tool::Rectangle, move |row, shapes| {
            let Some(inside_row) = layout.inside_row(row) else { return };
            let mut inks = vec![Ink::FREE; layout.frame + layout.inside.width];
            answer.paint_answer(inside_row, &mut inks[layout.frame..]);
            push_runs(row, &inks, shapes);
        }),
    ]
}

fn push_runs(row: usize, inks: &[Ink], shapes: &mut Vec<Shape>) {
    for (ink, columns) in runs(inks).filter(|&(ink, _)| ink != Ink::FREE) {
        shapes.push(Shape::rectangle(ink, 2 * row..2 * row + 2, 2 * columns.start..2 * columns.end));
    }
}
