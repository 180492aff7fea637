//! Layers of lines and rectangles, from which both pixels and vectors are drawn.

use std::ops::Range;

use dante::Cell;

use super::ink::Ink;
use super::layout::{Picture, Style};
use super::scene::Stage;
use super::{blocks, lines, pipes};
use crate::bitmap::each_bit;

/// A place, in half squares from the top left. So the middle of a square is at odd numbers.
#[derive(Clone, Copy, PartialEq, Eq, Default)]
pub struct Point {
    pub x: usize,
    pub y: usize,
}

impl Point {
    pub fn middle(row: usize, column: usize) -> Self {
        Self { x: 2 * column + 1, y: 2 * row + 1 }
    }
}

/// What a layer makes of two points.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tool {
    /// From its top left to its bottom right.
    Rectangle,
    /// Its right angle is straight above or below the first point, and level with the second.
    Triangle,
    /// A line of so many pixels across. One of no length is a dot.
    Pen(usize),
}

#[derive(Clone, Copy)]
pub struct Shape {
    pub ink: Ink,
    pub from: Point,
    pub to: Point,
}

impl Shape {
    pub fn rectangle(ink: Ink, ys: Range<usize>, xs: Range<usize>) -> Self {
        Self { ink, from: Point { x: xs.start, y: ys.start }, to: Point { x: xs.end, y: ys.end } }
    }

    pub fn dot(ink: Ink, row: usize, column: usize) -> Self {
        Self { ink, from: Point::middle(row, column), to: Point::middle(row, column) }
    }
}

/// Adds the shapes of a row of squares. They reach no further than the rows above and below.
type Shapes<'a> = Box<dyn Fn(usize, &mut Vec<Shape>) + 'a>;

pub struct Layer<'a> {
    /// The first stage at which it shows.
    pub stage: Stage,
    pub tool: Tool,
    pub shapes: Shapes<'a>,
}

impl<'a> Layer<'a> {
    pub fn new(stage: Stage, tool: Tool, shapes: impl Fn(usize, &mut Vec<Shape>) + 'a) -> Self {
        Self { stage, tool, shapes: Box::new(shapes) }
    }

    /// The path, if there is one, as a line through the middles of its cells.
    pub fn of_path(picture: &'a Picture<'a>, pen: usize) -> Option<Self> {
        let cells = picture.scene.path()?;
        let [east, south] = picture.scene.links()?;
        let layout = picture.layout;
        Some(Self::new(Stage::Path, Tool::Pen(pen), move |row, shapes| {
            let Some(row) = layout.inside_row(row) else { return };
            each_bit(cells.row(row), |column| {
                let cell = Cell { row, column };
                let square = layout.square(cell);
                let links = [east.contains(cell), south.contains(cell)];
                if links == [false; 2] {
                    shapes.push(Shape::dot(Ink::MARKED, square.row, square.column));
                }
                push_links(square, links.map(|link| link.then_some(Ink::MARKED)), shapes);
            });
        }))
    }
}

/// Adds the lines from a square's middle to its east and south neighbours', each if it has an ink.
pub fn push_links(Cell { row, column }: Cell, [east, south]: [Option<Ink>; 2], shapes: &mut Vec<Shape>) {
    let from = Point::middle(row, column);
    if let Some(ink) = east {
        let to = Point::middle(row, column + 1);
        // The line that ends here is one of the last two, since a line south may have followed it.
        let mut latest = shapes.iter_mut().rev().take(2);
        match latest.find(|line| line.ink == ink && line.to == from && line.from.y == from.y) {
            Some(line) => line.to = to,
            None => shapes.push(Shape { ink, from, to }),
        }
    }
    if let Some(ink) = south {
        shapes.push(Shape { ink, from, to: Point::middle(row + 1, column) });
    }
}

/// All of a picture but its ends, from the bottom up.
pub fn layers<'a>(picture: &'a Picture<'a>) -> Vec<Layer<'a>> {
    match picture.layout.style {
        Style::Blocks => blocks::layers(picture),
        Style::Lines if picture.has_pipes() => pipes::layers(picture),
        Style::Lines => lines::layers(picture),
    }
}
