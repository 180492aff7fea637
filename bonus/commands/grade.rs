//! `dante grade`

use std::io::{self, Write};
use std::path::Path;

use dante::program::{printable, Error};

use crate::args::{Args, Command, Opt, Out};
use crate::class::options::{
    Format, Options, BUILD, BUILD_TIMEOUT, DIR_HELP, GENERATOR, SEED, SOLVER, TIMEOUT,
};
use crate::class::stage::Stage;
use crate::class::submission::Submission;
use crate::colour::Colour;
use crate::grade::marks::{self, Table};
use crate::grade::reports::Reports;
use crate::grade::suite::Suite;
use crate::grade::{evidence, grade, report, shrink_failures, Grades};
use crate::unheeded::Unheeded;

pub const COMMAND: Command = Command {
    name: "grade",
    summary: "Mark the generator and solver of one submission, or of a class",
    operands: &["DIR..."],
    options: &[
        BUILD,
        BUILD_TIMEOUT,
        GENERATOR,
        SOLVER,
        TIMEOUT,
        SEED,
        Opt("--only TEXT", "only the cases whose heading or name has this text"),
        Opt("--reports FOLDER", "keep each submission's full report there"),
        Opt("--csv", "print the marks as CSV"),
        Opt("--json", "print one JSON object for each submission, one a line"),
    ],
    details: || {
        format!(
            "{DIR_HELP}\n\
             One DIR prints a full report, and several a row of marks each. Exits 0 if no case fails, 1 if\n\
             one does, and 84 if a single DIR has neither program, unless --build or --csv is given."
        )
    },
    example: "dante grade submissions/* --build --reports reports --csv",
    run,
};

enum View {
    Report(Colour),
    Table(Table),
    Csv,
    Json,
}

impl View {
    fn new(args: &Args, format: Format) -> Self {
        match format {
            Format::Csv => Self::Csv,
            Format::Json => Self::Json,
            Format::Text if args.operands.len() == 1 => Self::Report(args.colour),
            Format::Text => {
                Self::Table(Table::new(args.operands.iter().map(|name| printable(name)), args.colour))
            }
        }
    }

    fn print_header(&self, seed: u64, out: &mut impl Write) -> io::Result<()> {
        match self {
            Self::Table(table) => table.print_header(seed, out),
            Self::Csv => marks::print_csv_header(out),
            Self::Report(_) | Self::Json => Ok(()),
        }
    }

    fn print(&self, grades: &Grades, out: &mut impl Write) -> io::Result<()> {
        match self {
            Self::Report(colour) => report::print_text(grades, *colour, out),
            Self::Table(table) => table.print_row(grades, out),
            Self::Csv => marks::print_csv_row(grades, out),
            Self::Json => report::print_json(grades, out),
        }
    }
}

fn run(args: &Args, out: &mut Out) -> Result<i32, Error> {
    let out = &mut Unheeded(out);
    let options = Options::read(args)?;
    let suite = Suite::new(&options)?;
    let reports = args.value("--reports").map(|folder| Reports::new(Path::new(folder), &args.operands));
    let reports = reports.transpose()?;
    let view = View::new(args, options.format);
    let shows_failures = reports.is_some() || matches!(view, View::Report(_) | View::Json);
    let count = args.operands.len();
    let stage = Stage::new()?;
    options.announce_seed();

    let mut is_flawless = true;
    for (index, &name) in args.operands.iter().enumerate() {
        let submission = Submission::prepare(name, &options, &stage)?;
        // Alone, an unbuilt folder is more likely a slip of the user's than a mark of 0.
        let wants_a_mark = count > 1 || options.format == Format::Csv || submission.was_built;
        if submission.has_nothing() && !wants_a_mark {
            let troubles = submission.troubles().join("; ");
            return Err(Error::in_file(name, format!("neither program is there: {troubles}")));
        }
        let label = match count {
            1 => String::new(),
            _ => format!("{} ({} of {count}): ", submission.name, index + 1),
        };
        let mut grades = grade(&submission, &suite, &options, &stage, &label)?;
        if shows_failures {
            shrink_failures(&mut grades, &submission, &options, &stage)?;
            evidence::keep(&mut grades, &submission)?;
        }
        if let Some(reports) = &reports {
            reports.keep(index, &grades)?;
        }
        if index == 0 {
            view.print_header(options.seed, out)?;
        }
        view.print(&grades, out)?;
        out.flush()?;
        is_flawless &= grades.is_flawless();
    }
    Ok(i32::from(!is_flawless))
}
