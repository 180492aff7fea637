//! `solver FILE`

#![no_main]

use std::ffi::OsStr;
use std::io::Write;

use dante::machine::Cpu;
use dante::maze::NO_SOLUTION;
use dante::program::{information, Error, Input, Output};

const USAGE: &str = "usage: solver FILE";
const HELP: &str = "\
Prints the maze in FILE with a shortest path from the top left to the bottom right marked o,
or 'no solution found'. A maze is rows of X (wall) and * (free). FILE may be - for standard input.

  -h, --help  print this help
  --version   print the version

Example: generator 79 23 | solver -
";

dante::program!("solver", run);

fn run(arguments: &[&OsStr], out: &mut Output) -> Result<i32, Error> {
    if let Some(text) = information("solver", USAGE, HELP, arguments) {
        out.write_all(text.as_bytes())?;
        return Ok(0);
    }
    let [file] = arguments else {
        return Err(Error::Refused(format!("exactly one file is needed\n{USAGE}")));
    };
    let mut cpu = Cpu::best();
    let input = Input::open(file).map_err(|error| Error::in_file(file, error))?;
    let grid = input.read_grid(&[], &mut cpu).map_err(|error| Error::in_file(file, error))?;
    let [start, finish] = grid.size().corners();
    if let Some(path) = grid.shortest_path_on(start, finish, &mut cpu)? {
        out.promise(grid.size().text_bytes());
        path.write_on(&mut cpu, out)?;
    } else {
        out.write_all(NO_SOLUTION.as_bytes())?;
    }
    Ok(0)
}
