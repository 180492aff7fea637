//! A class's marks, one row a submission, as a table or as CSV.

use std::io::{self, Write};

use super::case::Heading;
use super::Grades;
use crate::colour::{Colour, Hue};
use crate::csv;

fn mark_columns() -> impl Iterator<Item = &'static str> {
    Heading::ALL.into_iter().map(Heading::name).chain(["total"])
}

pub fn print_csv_header(out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "submission,{},note", mark_columns().collect::<Vec<_>>().join(","))
}

pub fn print_csv_row(grades: &Grades, out: &mut impl Write) -> io::Result<()> {
    let marks: Vec<String> = grades.marks().into_iter().map(|(_, mark)| csv::number(mark)).collect();
    writeln!(out, "{},{},{}", csv::text(&grades.submission), marks.join(","), csv::text(&grades.note))
}

/// Its rows are printed as they come, so it knows the longest name beforehand.
pub struct Table {
    name_width: usize,
    colour: Colour,
}

impl Table {
    const FIRST_COLUMN: &'static str = "submission";

    pub fn new(names: impl Iterator<Item = String>, colour: Colour) -> Self {
        let name_width = names.map(|name| name.chars().count()).fold(Self::FIRST_COLUMN.len(), usize::max);
        Self { name_width, colour }
    }

    pub fn print_header(&self, seed: u64, out: &mut impl Write) -> io::Result<()> {
        let columns = mark_columns().collect::<Vec<_>>().join("  ");
        writeln!(out, "seed {seed}\n{:1$}  {columns}  note", Self::FIRST_COLUMN, self.name_width)
    }

    pub fn print_row(&self, grades: &Grades, out: &mut impl Write) -> io::Result<()> {
        write!(out, "{:1$}", grades.submission, self.name_width)?;
        for (column, mark) in grades.marks() {
            let text = mark.map_or("-".to_owned(), |mark| format!("{mark:.1}"));
            let hue = if mark.is_some_and(|mark| mark >= 100.0) { Hue::Green } else { Hue::Plain };
            write!(out, "  {}", self.colour.paint(hue, &format!("{text:>0$}", column.len())))?;
        }
        writeln!(out, "{}", format!("  {}", grades.note).trim_end())
    }
}
