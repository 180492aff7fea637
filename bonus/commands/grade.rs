//! `dante grade`

use std::fs;
use std::time::Duration;

use dante::program::Error;

use crate::args::{Args, Command, Opt, Out, JSON};
use crate::grade::{grade, report, Program};

pub const COMMAND: Command = Command {
    name: "grade",
    summary: "Run someone's generator and solver through a fixed suite",
    operands: &["DIR"],
    options: &[Opt("--timeout SECONDS", "the time allowed for each run; 10 by default"), JSON],
    details: || {
        "DIR holds the built generator/generator and solver/solver. They run with your rights: this is no\n\
              sandbox. Exits 0 if every case passes, 1 if not, and 84 if both programs are missing."
            .to_owned()
    },
    example: "dante grade submissions/team-4 --timeout 5",
    run,
};

fn run(args: &Args, out: &mut Out) -> Result<i32, Error> {
    let timeout = args.parsed("--timeout", "a number of seconds above 0", |text| {
        Duration::try_from_secs_f64(text.parse().ok()?).ok().filter(|timeout| !timeout.is_zero())
    })?;
    let name = args.operands[0];
    let submission = fs::canonicalize(name).map_err(|error| Error::in_file(name, error))?;
    if !Program::BOTH.iter().any(|program| program.path(&submission).is_file()) {
        return Err(Error::in_file(
            name,
            "neither generator/generator nor solver/solver is there; build them first",
        ));
    }
    let grades = grade(&submission, timeout.unwrap_or(Duration::from_secs(10)))
        .map_err(|error| Error::Refused(format!("cannot run the cases in a temporary folder: {error}")))?;
    if args.has("--json") {
        report::print_json(&grades, out)?;
    } else {
        report::print_table(&grades, args.colour, out)?;
    }
    Ok(i32::from(grades.failed() > 0))
}
