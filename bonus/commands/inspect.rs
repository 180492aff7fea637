//! `dante inspect`

use std::io::Write;

use dante::maze::{Cell, Direction, Error};

use crate::args::{Args, Command, Opt, Out};
use crate::colour::{Colour, Hue};
use crate::formats::{with_exits, Maze};
use crate::picture::symbols::{print_cells, push};
use crate::search::letters;

pub const COMMAND: Command = Command {
    name: "inspect",
    summary: "List the exits that can really be used from each cell",
    operands: &["FILE"],
    options: &[Opt("-s, --show", "print the maze instead, each cell redrawn with only those exits")],
    details: "Each line is ROW,COLUMN SYMBOL EXITS, with the exits in the order NESW, or - for none.",
    example: "dante inspect pipes.txt --show",
    run,
};

fn run(args: &Args, out: &mut Out) -> Result<i32, Error> {
    let maze = Maze::load(args.operands[0])?;
    if args.has("--show") {
        print_cells(maze.size, Colour::OFF, out, |cell| (with_exits(maze.exits(cell)), Hue::Plain))?;
        return Ok(0);
    }
    let line_ends: [Vec<u8>; 16] = std::array::from_fn(|exits| {
        let moves: Vec<Direction> =
            (0..4).filter(|index| exits >> index & 1 == 1).map(|index| Direction::ALL[index]).collect();
        [b" ", &letters(&moves)[..], b"\n"].concat()
    });
    for row in 0..maze.size.height() {
        let mut position = format!("{row},0").into_bytes();
        for column in 0..maze.size.width() {
            let cell = Cell { row, column };
            out.write_all(&position)?;
            out.write_all(b" ")?;
            push(maze.symbol(cell), out)?;
            out.write_all(&line_ends[maze.exits(cell)])?;
            count_up(&mut position);
        }
    }
    Ok(0)
}

/// Adds one to the number at the end. Formatting each position afresh would take most of the time.
fn count_up(text: &mut Vec<u8>) {
    let nines = text.iter().rev().take_while(|&&digit| digit == b'9').count();
    let last = text.len() - nines - 1;
    text[last + 1..].fill(b'0');
    if text[last].is_ascii_digit() {
        text[last] += 1;
    } else {
        text.insert(last + 1, b'1');
    }
}
