//! One file a subcommand. They use the other folders, never each other.

mod check;
mod convert;
mod draw;
mod explore;
mod generate;
mod grade;
mod inspect;
mod race;
mod solve;

use crate::args::Command;

pub const COMMANDS: [Command; 9] = [
    check::COMMAND,
    grade::COMMAND,
    race::COMMAND,
    solve::COMMAND,
    inspect::COMMAND,
    explore::COMMAND,
    convert::COMMAND,
    generate::COMMAND,
    draw::COMMAND,
];
