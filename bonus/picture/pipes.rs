//! The style of lines for a box-drawing maze, where the lines are the ways and not the walls.
//!
//! A pipe is a thick dark line with a thinner grey one along it, as `═` is. An arm that meets no other ends short.

use dante::{Cell, Direction};

use super::ink::Ink;
use super::layer::{push_links, Layer, Point, Shape, Tool};
use super::layout::Picture;
use super::lines::{centred_pen, wall_pen};
use super::scene::Stage;
use crate::formats::with_exits;

pub fn layers<'a>(picture: &'a Picture<'a>) -> Vec<Layer<'a>> {
    let scale = picture.layout.scale;
    let rim = (scale / 8).max(1);
    let bore = centred_pen(scale, scale * 5 / 8);
    let arms = picture.scene.maze.symbol_table(|symbol| (0..16).find(|&exits| with_exits(exits) == symbol));
    let pipes = |stage: Stage, pen: usize, paint: fn(Ink) -> Option<Ink>| {
        let arms = arms.clone();
        Layer::new(stage, Tool::Pen(pen), move |row, shapes| {
            let inks = |row: usize| {
                let cells = picture.cells(row, stage).into_iter();
                cells.map(|ink| paint(ink).filter(|_| ink != Ink::WALL)).collect::<Vec<_>>()
            };
            let here = inks(row);
            push_pipes(row, &here, &inks(row + 1), shapes);
            push_loose_arms(picture, row, &here, &arms, shapes);
        })
    };
    let mut layers = vec![
        Layer::new(Stage::Maze, Tool::Pen(wall_pen(scale)), |row, shapes| push_frame(picture, row, shapes)),
        pipes(Stage::Maze, bore + 2 * rim, |_| Some(Ink::WALL)),
        pipes(Stage::Maze, bore, |_| Some(Ink::grey(1))),
        pipes(Stage::Search, bore, |ink| (ink != Ink::FREE).then_some(ink)),
    ];
    layers.extend(Layer::of_path(picture, bore));
    layers
}

fn push_pipes(row: usize, here: &[Option<Ink>], below: &[Option<Ink>], shapes: &mut Vec<Shape>) {
    for (column, &ink) in here.iter().enumerate() {
        let Some(ink) = ink else { continue };
        let neighbours = [here.get(column + 1).copied().flatten(), below[column]];
        if neighbours == [None; 2] {
            shapes.push(Shape::dot(ink, row, column));
        }
        push_links(Cell { row, column }, neighbours.map(|other| other.map(|other| other.max(ink))), shapes);
    }
}

/// `arms` has the exits of each symbol that is a pipe, as a bit for each of [`Direction::ALL`].
fn push_loose_arms(
    picture: &Picture,
    row: usize,
    inks: &[Option<Ink>],
    arms: &[Option<usize>],
    shapes: &mut Vec<Shape>,
) {
    let maze = picture.scene.maze;
    let grid_row = row.wrapping_sub(picture.layout.frame);
    if grid_row % maze.spacing() != 0 || grid_row >= maze.grid.size().height() {
        return;
    }
    let file_row = grid_row / maze.spacing();
    for (column, code) in maze.symbol_codes(file_row).into_iter().enumerate() {
        let cell = Cell { row: file_row, column };
        let square = picture.layout.square(maze.lowered(cell));
        let (Some(ink), Some(arms)) = (inks[square.column], arms[usize::from(code)]) else { continue };
        let middle = Point::middle(square.row, square.column);
        for (bit, direction) in Direction::ALL.into_iter().enumerate() {
            if arms >> bit & 1 == 1 && !maze.can_move(cell, direction) {
                let tip = Cell { row: middle.y, column: middle.x }.step(direction);
                let xs = middle.x.min(tip.column)..middle.x.max(tip.column);
                shapes.push(Shape::rectangle(ink, middle.y.min(tip.row)..middle.y.max(tip.row), xs));
            }
        }
    }
}

/// The frame runs along the very edge, clear of the arms that point at it.
fn push_frame(picture: &Picture, row: usize, shapes: &mut Vec<Shape>) {
    if picture.layout.frame == 0 {
        return;
    }
    let squares = picture.layout.squares();
    let right = 2 * squares.width;
    for x in [0, right] {
        shapes.push(Shape::rectangle(Ink::WALL, 2 * row..2 * row + 2, x..x));
    }
    for y in [2 * row, 2 * row + 2].into_iter().filter(|&y| y == 0 || y == 2 * squares.height) {
        shapes.push(Shape::rectangle(Ink::WALL, y..y, 0..right));
    }
}
