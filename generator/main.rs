//! `generator WIDTH HEIGHT [perfect] [--seed N]`

#![no_main]

use std::ffi::OsStr;
use std::io::Write;

use dante::program::{information, number, printable, side, Error, Output};
use dante::{fresh_seed, generate_to, Mode, Size};

const USAGE: &str = "usage: generator WIDTH HEIGHT [perfect] [--seed N]";
const HELP: &str = "\
Prints a maze of X (wall) and * (free), with no final newline.
The start is at the top left and the finish at the bottom right.

  perfect     exactly one path between any two free cells; without it the maze has loops
  --seed N    the same N gives the same maze
  -h, --help  print this help
  --version   print the version

Example: generator 79 23 perfect > maze.txt
";

dante::program!("generator", run);

fn run(arguments: &[&OsStr], out: &mut Output) -> Result<i32, Error> {
    if let Some(text) = information("generator", USAGE, HELP, arguments) {
        out.write_all(text.as_bytes())?;
        return Ok(0);
    }
    let mut words = arguments.to_vec();
    let seed = match words.iter().position(|&word| word == "--seed") {
        Some(at) if at + 1 == words.len() => return Err(misuse("--seed needs a number")),
        Some(at) => {
            words.remove(at);
            number("the seed", words.remove(at))?
        }
        None => fresh_seed(),
    };
    let mode = match words[..] {
        [] | [_] => return Err(misuse("a width and a height are needed")),
        [_, _] => Mode::Imperfect,
        [_, _, word] if word == "perfect" => Mode::Perfect,
        [_, _, word] => {
            return Err(misuse(&format!("the third word can only be 'perfect', not '{}'", printable(word))))
        }
        _ => return Err(misuse("too many arguments")),
    };
    let size = Size::new(side("the width", words[0])?, side("the height", words[1])?)?;
    out.promise(size.text_bytes());
    generate_to(size, mode, seed, out)?;
    Ok(0)
}

fn misuse(cause: &str) -> Error {
    Error::Refused(format!("{cause}\n{USAGE}"))
}
