//! `dante convert`

use dante::program::Error;

use crate::args::{Args, Command, Opt, Out, FROM, TO, WALL};
use crate::formats::{self, Maze, READING_HELP};

pub const COMMAND: Command = Command {
    name: "convert",
    summary: "Write a maze in another format, cell for cell",
    operands: &["FILE"],
    options: &[
        Opt("--format NAME", "one of those below; this is needed"),
        FROM,
        TO,
        WALL,
        Opt("--doors", "write a cell between each two of a box-drawing maze, which doubles every path"),
    ],
    details: || {
        format!(
            "{}\n{READING_HELP}\nIf the format cannot hold the maze's ends, nothing is written.",
            formats::help()
        )
    },
    example: "dante convert maze.txt --format hash",
    run,
};

fn run(args: &Args, out: &mut Out) -> Result<i32, Error> {
    let format = formats::chosen(args)?.ok_or_else(formats::none_chosen)?;
    let maze = Maze::load(args)?;
    formats::convert(&maze, format, args.has("--doors"), out)?;
    Ok(0)
}
