//! One submission's full report, as text or as JSON.

use std::io::{self, Write};

use dante::program::printable;

use super::case::Heading;
use super::excerpt;
use super::grades::{Exhibit, Graded, Grades, Status};
use crate::class::verdict::{Cause, Failure};
use crate::colour::{Colour, Hue};
use crate::json;

pub fn print_json(grades: &Grades, out: &mut impl Write) -> io::Result<()> {
    let count = |status: Status| (status.name(), grades.count(status).to_string());
    let marks = grades.marks().into_iter().map(|(name, mark)| (name, json::optional(mark)));
    let folder = grades.folder.as_ref().map(|folder| folder.to_string_lossy());
    let fields = [
        ("submission", json::string(&grades.submission)),
        ("seed", grades.seed.to_string()),
        count(Status::Passed),
        count(Status::Failed),
        count(Status::Unmet),
        ("marks", json::object(marks)),
        ("note", json::string(&grades.note)),
        ("folder", json::optional_string(folder.as_deref())),
        ("cases", json::list(grades.cases.iter().map(case_json))),
    ];
    writeln!(out, "{}", json::object(fields))
}

fn case_json(graded: &Graded) -> String {
    let mut message = Vec::new();
    if let Some(failure) = graded.fault() {
        message.push(format!("expected {}; came: {}", failure.expected, failure.came));
    }
    if let Some(exhibit) = &graded.exhibit {
        message.extend(exhibit.smallest().map(|smallest| format!("smallest: {smallest}")));
        message.extend(exhibit.repeat.iter().map(|repeat| format!("repeat with {repeat}")));
        message.extend(exhibit.debug.iter().map(|debug| format!("debug with {debug}")));
    }
    message.extend(graded.remarks().iter().map(|remark| format!("note: {remark}")));
    json::object([
        ("heading", json::string(graded.case.heading.name())),
        ("name", json::string(&graded.case.name)),
        ("status", json::string(graded.status().name())),
        ("seconds", json::optional(graded.seconds.map(|seconds| format!("{seconds:.4}")))),
        ("message", json::string(&message.join("; "))),
    ])
}

pub fn print_text(grades: &Grades, colour: Colour, out: &mut impl Write) -> io::Result<()> {
    if let Some(trouble) = &grades.trouble {
        writeln!(out, "{}\n", colour.paint(Hue::Red, trouble))?;
    }
    let failed = grades.cases.iter().filter(|graded| graded.fault().is_some());
    for group in grouped(failed, |one, other| one.fails_like(other)) {
        print_failures(&group, colour, out)?;
    }
    print_notes(grades, colour, out)?;
    writeln!(out, "seed {}", grades.seed)?;
    print_scores(grades, colour, out)?;
    writeln!(out, "\n{} passed, {} failed", grades.count(Status::Passed), grades.count(Status::Failed))?;
    if let Some(folder) = &grades.folder {
        writeln!(out, "The input and output of each failure are in {}", printable(folder.as_os_str()))?;
    }
    Ok(())
}

/// The first in full, and the others by name.
fn print_failures(group: &[&Graded], colour: Colour, out: &mut impl Write) -> io::Result<()> {
    let Some((first, others)) = group.split_first() else { return Ok(()) };
    let Some(failure) = first.fault() else { return Ok(()) };
    writeln!(out, "{} {}: {}", colour.paint(Hue::Red, "FAILED"), first.case.heading.name(), first.case.name)?;
    print_field("expected", [&failure.expected], out)?;
    print_field("came", [&failure.came], out)?;
    if let Some(exhibit) = &first.exhibit {
        print_exhibit(exhibit, failure, out)?;
    }
    if matches!(failure.cause, Cause::Missing | Cause::Hangs | Cause::Unproven) && others.len() > 1 {
        print_field("likewise", [format!("{} more cases", others.len())], out)?;
        return writeln!(out);
    }
    for other in others {
        let repeat = other.exhibit.as_ref().and_then(|exhibit| exhibit.repeat.as_ref());
        let repeat = repeat.map(|repeat| format!(": {repeat}")).unwrap_or_default();
        print_field("likewise", [format!("{}{repeat}", other.case.name)], out)?;
    }
    writeln!(out)
}

fn print_exhibit(exhibit: &Exhibit, failure: &Failure, out: &mut impl Write) -> io::Result<()> {
    let input = exhibit.task.input().ok().flatten().unwrap_or_default();
    print_field("smallest", exhibit.smallest(), out)?;
    print_field("input", excerpt::lines(&input, None), out)?;
    print_field("output", excerpt::lines(&exhibit.stdout, failure.place), out)?;
    print_field("errors", excerpt::lines(&exhibit.stderr, None), out)?;
    print_field("repeat", &exhibit.repeat, out)?;
    print_field("debug", &exhibit.debug, out)
}

/// Lines beside a label. With no lines, there is no label either.
fn print_field(
    label: &str,
    lines: impl IntoIterator<Item = impl AsRef<str>>,
    out: &mut impl Write,
) -> io::Result<()> {
    for (index, line) in lines.into_iter().enumerate() {
        writeln!(out, "  {:10}{}", if index == 0 { label } else { "" }, line.as_ref())?;
    }
    Ok(())
}

fn print_notes(grades: &Grades, colour: Colour, out: &mut impl Write) -> io::Result<()> {
    let mut notes = Vec::new();
    for graded in &grades.cases {
        notes.extend(graded.remarks().into_iter().map(|remark| (remark, &graded.case.name)));
    }
    let groups = grouped(notes.into_iter(), |(a, _), (b, _)| a == b);
    for group in &groups {
        let (note, name) = &group[0];
        let others = if group.len() > 1 { format!(" and {} more", group.len() - 1) } else { String::new() };
        writeln!(out, "{} {note} ({name}{others})", colour.paint(Hue::Yellow, "note:"))?;
    }
    if !groups.is_empty() {
        writeln!(out)?;
    }
    Ok(())
}

fn print_scores(grades: &Grades, colour: Colour, out: &mut impl Write) -> io::Result<()> {
    for heading in Heading::ALL {
        let Some((passed, counted)) = grades.score(heading) else { continue };
        let hue = if passed == counted { Hue::Green } else { Hue::Red };
        writeln!(out, "{:14}{}", heading.name(), colour.paint(hue, &format!("{passed:2} of {counted:2}")))?;
        if heading != Heading::Optimization {
            continue;
        }
        for graded in grades.cases.iter().filter(|graded| graded.case.heading == heading) {
            if let Some(seconds) = graded.seconds {
                writeln!(out, "  {:30}{seconds:7.3} s", graded.case.name)?;
            }
        }
    }
    Ok(())
}

/// Groups like items, in the order of their first items.
fn grouped<T>(items: impl Iterator<Item = T>, are_alike: impl Fn(&T, &T) -> bool) -> Vec<Vec<T>> {
    let mut groups: Vec<Vec<T>> = Vec::new();
    for item in items {
        match groups.iter_mut().find(|group| are_alike(&group[0], &item)) {
            Some(group) => group.push(item),
            None => groups.push(vec![item]),
        }
    }
    groups
}
