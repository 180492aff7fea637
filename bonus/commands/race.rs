//! `dante race`

use dante::program::Error;

use crate::args::{Args, Command, Opt, Out};
use crate::class::options::{
    Format, Options, BUILD, BUILD_TIMEOUT, DIR_HELP, GENERATOR, SEED, SOLVER, TIMEOUT,
};
use crate::class::sketch::size_of;
use crate::class::stage::Stage;
use crate::class::submission::Submission;
use crate::race::{report, Race, Standings};
use crate::unheeded::Unheeded;

pub const COMMAND: Command = Command {
    name: "race",
    summary: "Time the submissions of a class on the same work, and rank them",
    operands: &["DIR..."],
    options: &[
        Opt("--size WxH", "of every maze; 1000x1000 by default"),
        Opt("--runs N", "the runs of which the median is taken; 5 by default"),
        BUILD,
        BUILD_TIMEOUT,
        GENERATOR,
        SOLVER,
        TIMEOUT,
        SEED,
        Opt("--only TEXT", "only the events whose name has this text"),
        Opt("--csv", "print the rows as CSV"),
        Opt("--json", "print one JSON object for each row, one a line"),
    ],
    details: || {
        format!(
            "{DIR_HELP}\n\
             Every answer is judged, and a wrong one costs the rank. Exits 0 if every submission has a rank\n\
             in every event, and 1 if not."
        )
    },
    example: "dante race submissions/* --size 2000x2000 --runs 9",
    run,
};

fn run(args: &Args, out: &mut Out) -> Result<i32, Error> {
    let options = Options::read(args)?;
    let size = args.size()?.unwrap_or_else(|| size_of(1000, 1000));
    let runs =
        args.parsed("--runs", "a whole number from 1 up", |text| text.parse().ok().filter(|&runs| runs > 0))?;
    let race = Race::new(&options, size, runs.unwrap_or(5))?;
    let stage = Stage::new()?;
    options.announce_seed();
    let submissions = args.operands.iter().map(|name| Submission::prepare(name, &options, &stage));
    let standings = race.run(&submissions.collect::<Result<Vec<_>, _>>()?, &stage)?;
    drop(stage);

    let out = &mut Unheeded(out);
    match options.format {
        Format::Text => report::print_text(&race, &standings, args.colour, out)?,
        Format::Csv => report::print_csv(&standings, out)?,
        Format::Json => report::print_json(&race, &standings, out)?,
    }
    Ok(i32::from(!standings.iter().all(Standings::ranks_all)))
}
