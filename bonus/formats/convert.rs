//! Fits a maze to a format, cell for cell, or says why it cannot.

use std::io::Write;

use dante::program::{Error, Output};
use dante::{Cell, Grid, Size};

use super::format::Format;
use super::grid::border;
use super::maze::Maze;
use super::printer::{spell_codes, spelling, Ends, OuterWall, Plan};
use crate::bitmap::cell_bytes;

/// With `with_doors`, each door between a box-drawing maze's cells is written as a cell too.
pub fn convert(maze: &Maze, format: Format, with_doors: bool, out: &mut Output) -> Result<(), Error> {
    if maze.unchanged_from == Some(format.name) && maze.has_own_symbols() && !with_doors {
        return copy(maze, format, out);
    }
    let part = Part::whole(maze, with_doors);
    if part.step > 1 && has_closed_door(&maze.grid) {
        return Err(format.refusal(
            "some cells touch but do not join; --doors writes a cell between each two, which doubles every path",
        ));
    }
    if maze.apart.is_some() && maze.known_ends()[0].is_none() {
        return Err(
            format.refusal("it has land and water, which do not join; --from keeps the one that it is on")
        );
    }
    let is_walled = part.is_walled();
    let part = if is_walled && format.writer.outer_wall == OuterWall::Dropped { part.inside() } else { part };
    let mut cells = maze.known_ends().map(|end| end.map(|end| part.cell_for(end)));
    if format.writer.ends_at_corners {
        // An end that is not known may as well be its corner, unless the maze suggests otherwise.
        let corners = part.size.corners();
        for (end, corner) in cells.iter_mut().zip(corners) {
            if end.is_none() && part.is_free(corner) && !maze.has_unread_marks {
                *end = Some(corner);
            }
        }
    }
    let are_walls = cells.map(|end| end.is_some_and(|end| !part.is_free(end)));
    let mut printer = format.plan(part.size, Ends { cells, are_walls }, is_walled)?.printer(out);
    Ok((0..part.size.height()).try_for_each(|row| printer.push_row(&part.row(row)))?)
}

/// A maze that is in the format already keeps its symbols, which can say more than wall and free.
fn copy(maze: &Maze, format: Format, out: &mut Output) -> Result<(), Error> {
    let spellings = maze.symbol_table(spelling);
    out.promise(maze.size.text_bytes());
    let mut text = (format.writer.header)(maze.size).into_bytes();
    for row in 0..maze.size.height() {
        spell_codes(&maze.symbol_codes(row), &spellings, &mut text);
        text.push(b'\n');
        out.write_all(&text)?;
        text.clear();
    }
    Ok(())
}

impl Format {
    /// How to write a maze whose ends are its corners, which are free.
    pub fn plan_for_corners(self, size: Size) -> Result<Plan, Error> {
        let ends = Ends { cells: size.corners().map(Some), are_walls: [false; 2] };
        self.plan(size, ends, false)
    }

    fn plan(self, size: Size, ends: Ends, is_walled: bool) -> Result<Plan, Error> {
        let writer = self.writer;
        if writer.ends_at_corners && ends.cells != size.corners().map(Some) {
            let these =
                if ends.cells.contains(&None) { "name them with --from and --to" } else { "these are not" };
            return Err(
                self.refusal(&format!("its ends must be the top left and bottom right cells; {these}"))
            );
        }
        (writer.check)(&ends).map_err(|cause| self.refusal(cause))?;
        let margin = usize::from(writer.outer_wall == OuterWall::Added && !is_walled);
        let size = Size::new(size.width() + 2 * margin, size.height() + 2 * margin)?;
        let moved = |end: Cell| Cell { row: end.row + margin, column: end.column + margin };
        Ok(Plan { writer, size, ends: ends.cells.map(|end| end.map(moved)), margin })
    }

    fn refusal(self, cause: &str) -> Error {
        Error::Refused(format!("cannot write this maze as {}: {cause}", self.name))
    }
}

/// Whether two rooms are free with a wall between them, which a grid of the rooms alone cannot show.
fn has_closed_door(grid: &Grid) -> bool {
    const ROOMS: u64 = 0x5555_5555_5555_5555;
    let mut rooms = Vec::new();
    let mut doors = Vec::new();
    let mut south = Vec::new();
    (0..grid.size().height()).step_by(2).any(|row| {
        grid.row(row, &mut rooms);
        grid.row(row + 1, &mut doors);
        grid.row(row + 2, &mut south);
        (0..rooms.len()).any(|word| {
            let east = rooms[word] >> 2 | rooms.get(word + 1).unwrap_or(&0) << 62;
            let shut_east = east & !(rooms[word] >> 1);
            let shut_south = south[word] & !doors[word];
            rooms[word] & ROOMS & (shut_east | shut_south) != 0
        })
    })
}

/// The cells of a maze's grid that are written.
#[derive(Clone, Copy)]
struct Part<'a> {
    maze: &'a Maze,
    size: Size,
    /// The grid's cells from one that is written to the next.
    step: usize,
    /// The cells that are left out at each edge.
    inset: usize,
}

impl<'a> Part<'a> {
    fn whole(maze: &'a Maze, with_doors: bool) -> Self {
        if with_doors {
            return Self { maze, size: maze.grid.size(), step: 1, inset: 0 };
        }
        Self { maze, size: maze.size, step: maze.spacing(), inset: 0 }
    }

    /// Without the border.
    fn inside(self) -> Self {
        let size = Size::new(self.size.width() - 2, self.size.height() - 2);
        size.map_or(self, |size| Self { size, inset: 1, ..self })
    }

    /// Whether the border is all wall, with something inside it and no end on it.
    fn is_walled(self) -> bool {
        let ends = self.maze.known_ends().map(|end| end.map(|end| self.cell_for(end)));
        let has_inside = self.size.width().min(self.size.height()) > 2;
        has_inside && border(self.size).all(|cell| !self.is_free(cell) && !ends.contains(&Some(cell)))
    }

    /// The written cell for one of the file's.
    fn cell_for(self, cell: Cell) -> Cell {
        let Cell { row, column } = self.maze.lowered(cell);
        Cell { row: row / self.step - self.inset, column: column / self.step - self.inset }
    }

    fn is_free(self, cell: Cell) -> bool {
        let [row, column] = [cell.row, cell.column].map(|index| (index + self.inset) * self.step);
        self.maze.grid.is_free(Cell { row, column })
    }

    /// A 1 for each free cell and a 0 for each wall.
    fn row(self, row: usize) -> Vec<u8> {
        let mut cells = cell_bytes(&self.maze.grid, (row + self.inset) * self.step);
        if self.step > 1 {
            cells = self.maze.in_own_cells(cells);
        }
        cells.drain(..self.inset);
        cells.truncate(self.size.width());
        cells
    }
}
