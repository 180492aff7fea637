//! `dante`: a toolbox to check, grade, race, solve, generate and draw mazes.

#![no_main]

mod args;
mod bitmap;
mod carve;
mod class;
mod colour;
mod commands;
mod csv;
mod formats;
mod grade;
mod json;
mod judge;
mod os;
mod picture;
mod pieces;
mod progress;
mod race;
mod runner;
mod search;
mod trace;
mod unheeded;

use std::ffi::OsStr;
use std::io::Write;

use dante::program::{printable, version, Error, Output};

use args::{columns, Args};
use commands::COMMANDS;

dante::program!("dante", run);

fn run(arguments: &[&OsStr], out: &mut Output) -> Result<i32, Error> {
    let misuse = |cause: &str| {
        let names: Vec<&str> = COMMANDS.iter().map(|command| command.name).collect();
        Error::Refused(format!("{cause}; use one of {}, or --help", names.join(", ")))
    };
    let (&name, rest) = arguments.split_first().ok_or_else(|| misuse("a subcommand is needed"))?;
    let text = match COMMANDS.iter().find(|command| name == command.name) {
        Some(command) => match Args::read(command, rest)? {
            Some(args) => return (command.run)(&args, out),
            None => command.help(),
        },
        None if name == "-h" || name == "--help" => help(),
        None if name == "--version" => version("dante"),
        None => return Err(misuse(&format!("unknown subcommand '{}'", printable(name)))),
    };
    out.write_all(text.as_bytes())?;
    Ok(0)
}

fn help() -> String {
    let commands = columns(COMMANDS.iter().map(|command| (command.name.to_owned(), command.summary)));
    format!(
        "usage: dante SUBCOMMAND [ARGUMENTS]\n\n{commands}\n\
         Each subcommand has a --help. A FILE of - is standard input. --version prints the version.\n\n\
         Example: dante generate 37 11 | dante draw -\n"
    )
}
