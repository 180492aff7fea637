//! Times one row: the floor and each program in turn, with the answers checked.

use std::{fmt, fs, io, iter};

use crate::line::{Line, OUTPUT};
use crate::rows::{Check, Row};
use crate::runner::{Ending, Runner};
use crate::setting::Setting;

/// A program that has had this long stops at three pairs.
const ENOUGH_SECONDS: f64 = 3.0;

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Verdict {
    #[default]
    Right,
    /// A path was valid, but not the shortest.
    Longer,
    Wrong,
    Failed,
}

/// One program's runs.
#[derive(Default)]
pub struct Samples {
    /// Of its time to the floor's.
    ratios: Vec<f64>,
    seconds: f64,
    pub peak_bytes: u64,
    /// The worst.
    pub verdict: Verdict,
}

impl Samples {
    /// The median, unless an answer was wrong.
    pub fn ratio(&self) -> Option<f64> {
        (self.verdict <= Verdict::Longer).then(|| median(&self.ratios))
    }
}

impl fmt::Display for Samples {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ratio = median(&self.ratios);
        let decimals = if ratio < 10.0 { 2 } else { 0 };
        match self.verdict {
            Verdict::Right => write!(f, "{ratio:.decimals$}"),
            Verdict::Longer => write!(f, "{ratio:.decimals$} longer"),
            Verdict::Wrong => f.write_str("wrong"),
            Verdict::Failed => f.write_str("failed"),
        }
    }
}

pub struct Measured {
    pub floor_seconds: f64,
    pub ours: Samples,
    pub peers: Vec<Samples>,
}

pub fn measure(row: &Row, setting: Setting, runner: &Runner) -> io::Result<Measured> {
    if let Some(setup) = &row.setup {
        setup.make("input", runner)?;
    }
    let lines: Vec<&Line> = iter::once(&row.ours).chain(&row.peers).collect();
    let mut programs: Vec<Samples> = lines.iter().map(|_| Samples::default()).collect();
    let mut floors = Vec::new();
    for pair in 0..=row.pairs {
        for (index, (line, samples)) in lines.iter().zip(&mut programs).enumerate() {
            let is_ours = index == 0;
            if samples.verdict >= Verdict::Wrong || (pair > 3 && samples.seconds > ENOUGH_SECONDS) {
                continue;
            }
            let floor = setting.run_floor(row, runner)?;
            if floor.ending != Ending::Exited(0) {
                return Err(io::Error::other(format!("{}: the floor failed", row.name)));
            }
            let run = setting.run(row, line, runner)?;
            // Only our own programs are held to the exit code and the exact bytes.
            let verdict = match run.ending {
                Ending::Exited(code) if code == 0 || !is_ours => judge(&row.check, is_ours, runner)?,
                _ => Verdict::Failed,
            };
            samples.verdict = samples.verdict.max(verdict);
            samples.seconds += run.seconds;
            samples.peak_bytes = samples.peak_bytes.max(run.peak_bytes);
            if pair > 0 {
                samples.ratios.push(setting.seconds(&run) / setting.seconds(&floor));
                floors.push(setting.seconds(&floor));
            }
        }
    }
    Ok(Measured { floor_seconds: median(&floors), ours: programs.remove(0), peers: programs })
}

fn median(values: &[f64]) -> f64 {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    sorted.get(sorted.len() / 2).copied().unwrap_or(f64::NAN)
}

fn judge(check: &Check, is_strict: bool, runner: &Runner) -> io::Result<Verdict> {
    let holds = |line: &str| Line::new(line).succeeds("log", runner);
    let strict = if is_strict { "--strict" } else { "" };
    let is_right = match check {
        Check::Maze(options) => holds(&format!("dante check {OUTPUT} {options} {strict}"))?,
        Check::Solution => {
            let is_valid = format!("dante check maze --solution {OUTPUT} {strict}");
            let is_shortest = holds(&format!("{is_valid} --shortest"))?;
            if !is_shortest && holds(&is_valid)? {
                return Ok(Verdict::Longer);
            }
            is_shortest
        }
        Check::Script(script) => holds(script)?,
        Check::Printed(file) => fs::metadata(file).is_ok_and(|file| file.len() > 0),
    };
    Ok(if is_right { Verdict::Right } else { Verdict::Wrong })
}
