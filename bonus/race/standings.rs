//! From times to ranks.

use crate::runner::Run;

#[derive(Clone)]
pub(super) struct Timing {
    pub(super) seconds: f64,
    pub(super) cpu_seconds: f64,
    pub(super) peak_bytes: u64,
    /// What is wrong with its answers, short of putting it out.
    flags: Vec<&'static str>,
}

/// How a submission did in an event.
#[derive(Clone)]
pub(super) enum Entry {
    Timed(Timing),
    /// For this reason, it has no time and no rank.
    Out(String),
}

impl Entry {
    /// There must be a run.
    pub(super) fn timed(runs: &[Run], flags: Vec<&'static str>) -> Self {
        Self::Timed(Timing {
            seconds: median(runs.iter().map(|run| run.seconds).collect()),
            cpu_seconds: median(runs.iter().map(|run| run.cpu_seconds).collect()),
            peak_bytes: runs.iter().map(|run| run.peak_bytes).max().unwrap_or(0),
            flags,
        })
    }

    /// From a submission's entry in each event.
    fn overall(entries: &[(&str, &Self)]) -> Self {
        let out: Vec<&str> =
            entries.iter().filter(|(_, entry)| entry.timing().is_none()).map(|&(event, _)| event).collect();
        if out.len() == entries.len() {
            return Self::Out("no rank in any event".to_owned());
        } else if !out.is_empty() {
            return Self::Out(format!("no rank in {}", out.join(", ")));
        }
        let timings: Vec<&Timing> = entries.iter().filter_map(|(_, entry)| entry.timing()).collect();
        let mut flags: Vec<&str> = timings.iter().flat_map(|timing| &timing.flags).copied().collect();
        flags.sort_unstable();
        flags.dedup();
        Self::Timed(Timing {
            seconds: geometric_mean(timings.iter().map(|timing| timing.seconds)),
            cpu_seconds: geometric_mean(timings.iter().map(|timing| timing.cpu_seconds)),
            peak_bytes: timings.iter().map(|timing| timing.peak_bytes).max().unwrap_or(0),
            flags,
        })
    }

    pub(super) fn timing(&self) -> Option<&Timing> {
        match self {
            Self::Timed(timing) => Some(timing),
            Self::Out(_) => None,
        }
    }

    pub(super) fn note(&self) -> String {
        match self {
            Self::Timed(timing) => timing.flags.join("; "),
            Self::Out(reason) => reason.clone(),
        }
    }
}

pub(super) struct Row {
    pub(super) rank: Option<usize>,
    pub(super) submission: String,
    pub(super) entry: Entry,
}

/// An event's rows: the quickest first, and then those with no rank, in the order given.
pub struct Standings {
    pub(super) event: &'static str,
    pub(super) rows: Vec<Row>,
}

impl Standings {
    /// Each event has an entry for each name.
    pub(super) fn of_all(names: &[&str], events: &[(&'static str, Vec<Entry>)]) -> Vec<Self> {
        let overall_entry = |index: usize| {
            let entries: Vec<_> = events.iter().map(|(event, entries)| (*event, &entries[index])).collect();
            Entry::overall(&entries)
        };
        let overall = ("overall", (0..names.len()).map(overall_entry).collect());
        events.iter().chain([&overall]).map(|(event, entries)| Self::new(event, names, entries)).collect()
    }

    fn new(event: &'static str, names: &[&str], entries: &[Entry]) -> Self {
        let seconds = |entry: &Entry| entry.timing().map_or(f64::INFINITY, |timing| timing.seconds);
        let mut order: Vec<(&&str, &Entry)> = names.iter().zip(entries).collect();
        order.sort_by(|(_, a), (_, b)| seconds(a).total_cmp(&seconds(b)));
        let rows = order.into_iter().zip(1..).map(|((&name, entry), rank)| Row {
            rank: entry.timing().map(|_| rank),
            submission: name.to_owned(),
            entry: entry.clone(),
        });
        Self { event, rows: rows.collect() }
    }

    pub fn ranks_all(&self) -> bool {
        self.rows.iter().all(|row| row.rank.is_some())
    }
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    (values[(values.len() - 1) / 2] + values[values.len() / 2]) / 2.0
}

fn geometric_mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len() as f64;
    (values.map(f64::ln).sum::<f64>() / count).exp()
}
