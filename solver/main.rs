//! `solver FILE`

#![no_main]

use std::ffi::OsStr;
use std::io::Write;

use dante::maze::program::information;
use dante::maze::{Cpu, Error, Grid, Stream};
use dante::solver::{shortest_path, NO_SOLUTION};

const USAGE: &str = "usage: solver FILE";
const HELP: &str = "\
Prints the maze in FILE with a shortest path from the top left to the bottom right marked o,
or 'no solution found'. A maze is rows of X (wall) and * (free). FILE may be - for standard input.

  -h, --help  print this help
  --version   print the version

Example: generator 79 23 | solver -
";

dante::program!("solver", run);

fn run(arguments: &[&OsStr], out: &mut Stream) -> Result<i32, Error> {
    if let Some(text) = information("solver", [USAGE, HELP], arguments) {
        out.write_all(text.as_bytes())?;
        return Ok(0);
    }
    let [file] = arguments else {
        return Err(Error::Refused(format!("exactly one file is needed\n{USAGE}")));
    };
    let grid = Grid::load(file, Cpu::best())?;
    let [start, finish] = grid.size().corners();
    match shortest_path(&grid, start, finish) {
        Some(path) => path.print(out)?,
        None => out.write_all(NO_SOLUTION.as_bytes())?,
    }
    Ok(0)
}
