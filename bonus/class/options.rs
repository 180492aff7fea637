//! The options that `grade` and `race` share.

use std::env;
use std::path::PathBuf;
use std::time::Duration;

use dante::program::{complain, number, printable, Error};

use super::task::Program;
use crate::args::{Args, Opt};

pub const BUILD: Opt = Opt("--build", "first run make fclean and make in each DIR");
pub const BUILD_TIMEOUT: Opt =
    Opt("--build-timeout SECONDS", "the time allowed for each make; 120 by default");
pub const GENERATOR: Opt =
    Opt("--generator PATH", "where it is in each DIR; of A:B, the first that is there");
pub const SOLVER: Opt = Opt("--solver PATH", "likewise");
pub const TIMEOUT: Opt = Opt("--timeout SECONDS", "the time allowed for each run; 10 by default");
pub const SEED: Opt = Opt("--seed N", "the same N gives the same inputs; a fresh one by default");

pub const DIR_HELP: &str =
    "Each DIR holds generator/generator and solver/solver. They run with your rights: this is no sandbox.";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Text,
    Csv,
    Json,
}

pub struct Options {
    /// The time allowed for a build, if one is wanted.
    pub build: Option<Duration>,
    /// For each program, where to look for it in a submission.
    places: [Vec<PathBuf>; 2],
    pub timeout: Duration,
    pub seed: u64,
    is_seed_fresh: bool,
    only: Option<String>,
    pub format: Format,
}

impl Options {
    pub fn read(args: &Args) -> Result<Self, Error> {
        args.refuse_both("--csv", "--json")?;
        args.require("--build-timeout", "--build")?;
        let build_timeout = seconds(args, "--build-timeout", 120)?;
        let seed = args.value("--seed").map(|seed| number("the seed", seed)).transpose()?;
        let format = match (args.has("--csv"), args.has("--json")) {
            (true, _) => Format::Csv,
            (_, true) => Format::Json,
            _ => Format::Text,
        };
        Ok(Self {
            build: args.has("--build").then_some(build_timeout),
            places: [places(args, Program::Generator)?, places(args, Program::Solver)?],
            timeout: seconds(args, "--timeout", 10)?,
            // Short enough to type, and for any reader of JSON to hold exactly.
            seed: seed.unwrap_or_else(|| dante::fresh_seed() % 1_000_000_000),
            is_seed_fresh: seed.is_none(),
            only: args.value("--only").map(|text| printable(text).to_lowercase()),
            format,
        })
    }

    pub fn places(&self, program: Program) -> &[PathBuf] {
        &self.places[program as usize]
    }

    /// Whether `--only` lets this name through.
    pub fn selects(&self, name: &str) -> bool {
        self.only.as_ref().map_or(true, |text| name.to_lowercase().contains(text))
    }

    /// The error for an `--only` that lets nothing through.
    pub fn nothing_selected(&self, what: &str, names: &[&str]) -> Error {
        let text = self.only.as_deref().unwrap_or_default();
        Error::Refused(format!("no {what} has '{text}' in its name; try {}", names.join(", ")))
    }

    /// CSV has no place for the seed, so a fresh one goes to standard error.
    pub fn announce_seed(&self) {
        if self.format == Format::Csv && self.is_seed_fresh {
            complain(&format!("seed {}\n", self.seed));
        }
    }
}

fn seconds(args: &Args, name: &str, default: u64) -> Result<Duration, Error> {
    let given = args.parsed(name, "a number of seconds above 0", |text| {
        Duration::try_from_secs_f64(text.parse().ok()?).ok().filter(|time| !time.is_zero())
    })?;
    Ok(given.unwrap_or(Duration::from_secs(default)))
}

fn places(args: &Args, program: Program) -> Result<Vec<PathBuf>, Error> {
    let Some(value) = args.value(&format!("--{program}")) else {
        return Ok(vec![format!("{program}/{program}").into()]);
    };
    let places: Vec<PathBuf> = env::split_paths(value).collect();
    if places.iter().any(|place| place.is_absolute() || place.as_os_str().is_empty()) {
        let value = printable(value);
        return Err(Error::Refused(format!(
            "--{program} must be a path relative to each DIR, not '{value}'"
        )));
    }
    Ok(places)
}
