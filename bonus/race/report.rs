//! The standings, as tables, as CSV or as JSON.

use std::io::{self, Write};

use super::standings::Row;
use super::{Race, Standings};
use crate::colour::{Colour, Hue};
use crate::{csv, json};

impl Row {
    fn seconds(&self) -> Option<String> {
        self.entry.timing().map(|timing| format!("{:.6}", timing.seconds))
    }

    fn peak_mb(&self) -> Option<String> {
        self.entry.timing().map(|timing| format!("{:.1}", timing.peak_bytes as f64 / 1e6))
    }
}

fn all_rows(standings: &[Standings]) -> impl Iterator<Item = (&str, &Row)> {
    standings.iter().flat_map(|standings| standings.rows.iter().map(|row| (standings.event, row)))
}

pub fn print_csv(standings: &[Standings], out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "event,rank,submission,seconds,peak_mb,note")?;
    for (event, row) in all_rows(standings) {
        let fields = [
            csv::text(event),
            csv::number(row.rank),
            csv::text(&row.submission),
            csv::number(row.seconds()),
            csv::number(row.peak_mb()),
            csv::text(&row.entry.note()),
        ];
        writeln!(out, "{}", fields.join(","))?;
    }
    Ok(())
}

pub fn print_json(race: &Race, standings: &[Standings], out: &mut impl Write) -> io::Result<()> {
    for (event, row) in all_rows(standings) {
        let cpu_seconds = row.entry.timing().map(|timing| format!("{:.6}", timing.cpu_seconds));
        let fields = [
            ("event", json::string(event)),
            ("rank", json::optional(row.rank)),
            ("submission", json::string(&row.submission)),
            ("seconds", json::optional(row.seconds())),
            ("cpu_seconds", json::optional(cpu_seconds)),
            ("peak_mb", json::optional(row.peak_mb())),
            ("note", json::string(&row.entry.note())),
            ("seed", race.seed().to_string()),
        ];
        writeln!(out, "{}", json::object(fields))?;
    }
    Ok(())
}

pub fn print_text(
    race: &Race,
    standings: &[Standings],
    colour: Colour,
    out: &mut impl Write,
) -> io::Result<()> {
    let plural = if race.runs == 1 { "" } else { "s" };
    writeln!(out, "size {}, median of {} run{plural}, seed {}", race.size, race.runs, race.seed())?;
    let names = all_rows(standings).map(|(_, row)| row.submission.chars().count());
    let width = names.fold("submission".len(), usize::max);
    let line = |[rank, submission, seconds, peak, note]: [&str; 5]| {
        format!("{rank:>4}  {submission:width$}  {seconds:>10}  {peak:>7}  {note}").trim_end().to_owned()
    };
    let or_dash = |text: Option<String>| text.unwrap_or_else(|| "-".to_owned());
    for Standings { event, rows } in standings {
        writeln!(out, "\n{event}\n{}", line(["rank", "submission", "seconds", "peak MB", "note"]))?;
        for row in rows {
            let rank = or_dash(row.rank.map(|rank| rank.to_string()));
            let text = line([
                &rank,
                &row.submission,
                &or_dash(row.seconds()),
                &or_dash(row.peak_mb()),
                &row.entry.note(),
            ]);
            let hue = match row.rank {
                Some(1) => Hue::Green,
                Some(_) => Hue::Plain,
                None => Hue::Red,
            };
            writeln!(out, "{}", colour.paint(hue, &text))?;
        }
    }
    Ok(())
}
