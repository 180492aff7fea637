//! The grades, as a table or as JSON.

use std::io::{self, Write};

use dante::program::printable;

use super::suite::Heading;
use super::{Graded, Grades};
use crate::colour::{Colour, Hue};
use crate::json;

pub fn print_json(grades: &Grades, out: &mut impl Write) -> io::Result<()> {
    let case = |case: &Graded| {
        let failure = case.failure.iter().map(|failure| {
            let repeat = failure.repeat.iter().map(|repeat| format!("; repeat with {repeat}"));
            format!(
                "expected {}; came: {}{}",
                failure.expected,
                failure.came,
                repeat.collect::<Vec<_>>().concat()
            )
        });
        let message: Vec<String> =
            failure.chain(case.notes.iter().map(|note| format!("note: {note}"))).collect();
        json::object([
            ("heading", json::string(case.heading.name())),
            ("name", json::string(&case.name)),
            ("status", json::string(if case.failure.is_some() { "failed" } else { "passed" })),
            ("seconds", format!("{:.4}", case.seconds)),
            ("message", json::string(&message.join("; "))),
        ])
    };
    let fields = [
        ("passed", (grades.cases.len() - grades.failed()).to_string()),
        ("failed", grades.failed().to_string()),
        (
            "folder",
            json::optional(grades.folder.as_ref().map(|folder| json::string(&folder.to_string_lossy()))),
        ),
        ("cases", json::list(grades.cases.iter().map(case))),
    ];
    writeln!(out, "{}", json::object(fields))
}

pub fn print_table(grades: &Grades, colour: Colour, out: &mut impl Write) -> io::Result<()> {
    let failures = grades.cases.iter().filter_map(|case| Some((case, case.failure.as_ref()?)));
    for group in grouped(failures, |(_, failure)| (&failure.expected, likeness(&failure.came))) {
        let (case, failure) = group[0];
        writeln!(out, "{} {}: {}", colour.paint(Hue::Red, "FAILED"), case.heading.name(), case.name)?;
        writeln!(out, "  expected  {}\n  came      {}", failure.expected, failure.came)?;
        failure.repeat.iter().try_for_each(|repeat| writeln!(out, "  repeat    {repeat}"))?;
        for (case, failure) in &group[1..] {
            writeln!(
                out,
                "  likewise  {}{}",
                case.name,
                failure.repeat.as_ref().map_or(String::new(), |repeat| format!(": {repeat}"))
            )?;
        }
        writeln!(out)?;
    }
    let notes = grades.cases.iter().flat_map(|case| case.notes.iter().map(move |note| (case, note)));
    let notes = grouped(notes, |&(_, note)| note);
    for group in &notes {
        let (case, note) = group[0];
        let others = if group.len() > 1 { format!(" and {} more", group.len() - 1) } else { String::new() };
        writeln!(out, "{} {note} ({}{others})", colour.paint(Hue::Yellow, "note:"), case.name)?;
    }
    if !notes.is_empty() {
        writeln!(out)?;
    }
    for heading in Heading::ALL {
        let cases: Vec<&Graded> = grades.cases.iter().filter(|case| case.heading == heading).collect();
        let passed = cases.iter().filter(|case| case.failure.is_none()).count();
        let hue = if passed == cases.len() { Hue::Green } else { Hue::Red };
        writeln!(
            out,
            "{:14}{}",
            heading.name(),
            colour.paint(hue, &format!("{passed:2} of {:2}", cases.len()))
        )?;
        for case in cases.iter().filter(|case| heading == Heading::Optimization && case.seconds > 0.0) {
            writeln!(out, "  {:30}{:7.3} s", case.name, case.seconds)?;
        }
    }
    writeln!(out, "\n{} passed, {} failed", grades.cases.len() - grades.failed(), grades.failed())?;
    let kept = grades.folder.iter().map(|folder| printable(folder.as_os_str()));
    kept.into_iter()
        .try_for_each(|folder| writeln!(out, "The input and output of each failure are in {folder}"))
}

/// What is left of a message without its numbers, plurals and quotations, which differ between like failures.
fn likeness(came: &str) -> String {
    came.rsplit('"')
        .next()
        .unwrap_or_default()
        .replace(|character: char| character.is_ascii_digit() || character == 's', "")
}

/// Groups items with equal keys, in the order of their first items.
fn grouped<T, K: PartialEq>(items: impl Iterator<Item = T>, key: impl Fn(&T) -> K) -> Vec<Vec<T>> {
    let mut groups: Vec<Vec<T>> = Vec::new();
    for item in items {
        match groups.iter_mut().find(|group| key(&group[0]) == key(&item)) {
            Some(group) => group.push(item),
            None => groups.push(vec![item]),
        }
    }
    groups
}
