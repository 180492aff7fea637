//! The style of a puzzle book: thin walls, which join the middles of neighbouring wall cells.
//!
//! ```text
//!   XXXXX*XX      ┌───╴ ▗▖      A lone wall is a dot, and a 2×2 block of walls is filled.
//!   X*****XX  ->  │     ▝▘      Walls that touch only at a corner are joined too, since
//!   X*X*X***      ╵ • ╲         nobody can pass between them.
//!   *****X**           ╲
//! ```

use dante::Cell;

use super::ink::{runs, Ink};
use super::layer::{push_links, Layer, Point, Shape, Tool};
use super::layout::Picture;
use super::scene::Stage;

/// The pixels across a wall.
pub fn wall_pen(scale: usize) -> usize {
    ((scale + 2) / 5).max(1)
}

/// A pen of about `pixels`, which is centred on the same pixels as the walls' pen.
pub fn centred_pen(scale: usize, pixels: usize) -> usize {
    let wall = wall_pen(scale);
    wall + pixels.saturating_sub(wall) / 2 * 2
}

pub fn layers<'a>(picture: &'a Picture<'a>) -> Vec<Layer<'a>> {
    let scale = picture.layout.scale;
    let wall = Tool::Pen(wall_pen(scale));
    let dot = Tool::Pen(centred_pen(scale, scale * 2 / 5 + 1));
    let walls = move |row| Walls::around(picture, row);
    let mut layers = Vec::new();
    if picture.scene.searched.is_some() || picture.scene.marked_at(Stage::Search).is_some() {
        layers.extend([
            Layer::new(Stage::Search, Tool::Rectangle, |row, shapes| push_floor(picture, row, shapes)),
            Layer::new(Stage::Search, Tool::Triangle, move |row, shapes| walls(row).push_corners(shapes)),
        ]);
    }
    layers.extend([
        Layer::new(Stage::Maze, Tool::Rectangle, move |row, shapes| walls(row).push_blocks(shapes)),
        Layer::new(Stage::Maze, wall, move |row, shapes| walls(row).push_lines(shapes)),
        Layer::new(Stage::Maze, dot, move |row, shapes| walls(row).push_dots(shapes)),
    ]);
    layers.extend(Layer::of_path(picture, centred_pen(scale, scale / 2 + 2)));
    layers
}

/// The walls of a row of squares, and of the rows above and below it.
struct Walls {
    row: usize,
    rows: [Vec<Ink>; 3],
}

impl Walls {
    fn around(picture: &Picture, row: usize) -> Self {
        let inks = |row: usize| {
            let is_inside = row < picture.layout.squares().height;
            if is_inside {
                picture.cells(row, Stage::Search)
            } else {
                Vec::new()
            }
        };
        Self { row, rows: [row.wrapping_sub(1), row, row + 1].map(inks) }
    }

    /// Whether there is a wall so many rows down and columns to the right of a square of this row.
    fn has(&self, column: usize, down: isize, right: isize) -> bool {
        self.rows[(1 + down) as usize].get(column.wrapping_add_signed(right)) == Some(&Ink::WALL)
    }

    fn columns(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.rows[1].len()).filter(|&column| self.has(column, 0, 0))
    }

    /// Whether a wall is the top left one of a 2×2 block.
    fn starts_block(&self, column: usize) -> bool {
        self.has(column, 0, 1) && self.has(column, 1, 0) && self.has(column, 1, 1)
    }

    fn push_blocks(&self, shapes: &mut Vec<Shape>) {
        for column in self.columns().filter(|&column| self.starts_block(column)) {
            let from = Point::middle(self.row, column);
            let to = Point::middle(self.row + 1, column + 1);
            match shapes.last_mut().filter(|block| block.to == Point { x: from.x, y: to.y }) {
                Some(block) => block.to = to,
                None => shapes.push(Shape { ink: Ink::WALL, from, to }),
            }
        }
    }

    fn push_lines(&self, shapes: &mut Vec<Shape>) {
        for column in self.columns() {
            let links = [self.has(column, 0, 1), self.has(column, 1, 0)];
            push_links(Cell { row: self.row, column }, links.map(|link| link.then_some(Ink::WALL)), shapes);
            for other in self.diagonals(column) {
                let to = Point::middle(self.row + 1, other);
                shapes.push(Shape { ink: Ink::WALL, from: Point::middle(self.row, column), to });
            }
        }
    }

    /// The columns of the walls in the next row that touch a wall only at a corner.
    fn diagonals(&self, column: usize) -> impl Iterator<Item = usize> + '_ {
        let touches = move |&right: &isize| {
            self.has(column, 1, right) && !self.has(column, 0, right) && !self.has(column, 1, 0)
        };
        [-1, 1].into_iter().filter(touches).map(move |right| column.wrapping_add_signed(right))
    }

    /// Colours the floor on each side of a diagonal wall.
    fn push_corners(&self, shapes: &mut Vec<Shape>) {
        for column in self.columns() {
            for other in self.diagonals(column) {
                let upper = Point::middle(self.row, column);
                let lower = Point::middle(self.row + 1, other);
                let sides = [
                    Shape { ink: self.rows[2][column], from: upper, to: lower },
                    Shape { ink: self.rows[1][other], from: lower, to: upper },
                ];
                shapes.extend(sides.into_iter().filter(|side| side.ink != Ink::FREE));
            }
        }
    }

    fn push_dots(&self, shapes: &mut Vec<Shape>) {
        for column in self.columns() {
            let near = (-1..=1).flat_map(|down| (-1..=1).filter(move |&right| self.has(column, down, right)));
            if near.count() == 1 {
                shapes.push(Shape::dot(Ink::WALL, self.row, column));
            }
        }
    }
}

/// Colours the floor right up to the thin walls: each quarter of a wall's square takes the ink beside it.
fn push_floor(picture: &Picture, row: usize, shapes: &mut Vec<Shape>) {
    let here = picture.cells(row, Stage::Search);
    for (y, other_row) in [(2 * row, row.wrapping_sub(1)), (2 * row + 1, row + 1)] {
        let other = picture.cells(other_row, Stage::Search);
        let floor = |inks: &[Ink], column: usize| inks.get(column).copied().filter(|&ink| ink != Ink::WALL);
        let quarter = |x: usize| {
            let column = x / 2;
            let beside = if x % 2 == 0 { column.wrapping_sub(1) } else { column + 1 };
            let neighbours = floor(&here, beside).into_iter().chain(floor(&other, column));
            floor(&here, column).or(neighbours.min()).or(floor(&other, beside)).unwrap_or(Ink::FREE)
        };
        let quarters: Vec<Ink> = (0..2 * here.len()).map(quarter).collect();
        for (ink, xs) in runs(&quarters).filter(|&(ink, _)| ink != Ink::FREE) {
            shapes.push(Shape::rectangle(ink, y..y + 1, xs));
        }
    }
}
