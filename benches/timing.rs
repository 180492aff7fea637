//! Times one row: the floor and each program in turn, with every answer checked.

use std::{fmt, fs, io};

use crate::process::{Line, OUTPUT};
use crate::rows::{Check, Row};

pub struct Figure {
    /// The median of the program's time over the floor's.
    pub ratio: f64,
    pub peak_bytes: usize,
    /// A path was valid, but not the shortest.
    pub is_longer: bool,
}

pub enum Outcome {
    Timed(Figure),
    Failed(&'static str),
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Timed(Figure { ratio, is_longer, .. }) => {
                let decimals = if *ratio < 10.0 { 2 } else { 0 };
                write!(f, "{ratio:.decimals$}{}", if *is_longer { " longer" } else { "" })
            }
            Self::Failed(cause) => f.write_str(cause),
        }
    }
}

#[derive(Default)]
struct Samples {
    ratios: Vec<f64>,
    seconds: f64,
    peak_bytes: usize,
    is_longer: bool,
    failure: Option<&'static str>,
}

/// A program that has had this long stops at three pairs.
const ENOUGH_SECONDS: f64 = 8.0;

/// The floor's median time, and the outcomes of our program and then of each peer.
pub fn measure(row: &Row) -> io::Result<(f64, Vec<Outcome>)> {
    row.setup.iter().try_for_each(|setup| setup.run_into("input").map(drop))?;
    let (mut floors, mut outcomes) = (Vec::new(), Vec::new());
    let lines: Vec<&Line> = std::iter::once(&row.ours).chain(&row.peers).collect();
    let mut samples: Vec<Samples> = lines.iter().map(|_| Samples::default()).collect();
    for pair in 0..=row.pairs {
        for (index, (line, samples)) in lines.iter().zip(&mut samples).enumerate() {
            if samples.failure.is_some() || (pair > 3 && samples.seconds > ENOUGH_SECONDS) {
                continue;
            }
            // The check before this has emptied the caches, and that must not slow the floor.
            row.floor.run_into(OUTPUT)?;
            let floor = row.floor.run_into(OUTPUT)?;
            if floor.code != Some(0) {
                return Err(io::Error::other(format!("{}: the floor failed", row.name)));
            }
            let run = line.run_into(OUTPUT)?;
            match run.code {
                None => samples.failure = Some("crashed or hung"),
                Some(1..) if index == 0 => samples.failure = Some("failed"),
                Some(_) => check(&row.check, index == 0, samples)?,
            }
            samples.seconds += run.seconds;
            samples.peak_bytes = samples.peak_bytes.max(run.peak_bytes);
            if pair > 0 {
                samples.ratios.push(run.seconds / floor.seconds);
                floors.push(floor.seconds);
            }
        }
    }
    for Samples { ratios, peak_bytes, is_longer, failure, .. } in samples {
        outcomes.push(failure.map_or_else(
            || Outcome::Timed(Figure { ratio: median(ratios), peak_bytes, is_longer }),
            Outcome::Failed,
        ));
    }
    Ok((median(floors), outcomes))
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or(f64::NAN)
}

/// Only our own programs are held to the exact bytes.
fn check(check: &Check, is_ours: bool, samples: &mut Samples) -> io::Result<()> {
    let holds = |line: &str| Ok::<_, io::Error>(Line::new(line).run_into("verdict")?.code == Some(0));
    let strict = if is_ours { "--strict" } else { "" };
    let is_right = match check {
        Check::Maze(options) => holds(&format!("dante check {OUTPUT} {options} {strict}"))?,
        Check::Solution => {
            let judge = format!("dante check maze --solution {OUTPUT}");
            let is_shortest = holds(&format!("{judge} --shortest {strict}"))?;
            samples.is_longer |= !is_shortest;
            is_shortest || holds(&judge)?
        }
        Check::Script(script) => holds(script)?,
        Check::Printed(file) => fs::metadata(file).is_ok_and(|file| file.len() > 0),
    };
    samples.failure = (!is_right).then_some("wrong");
    Ok(())
}
