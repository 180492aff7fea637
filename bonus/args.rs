//! The argument reader. A subcommand's table of options gives both its parsing and its help.

use std::ffi::OsStr;
use std::io;
use std::os::unix::ffi::OsStrExt;

use dante::program::{printable, Error, Output};
use dante::{Cell, Size};

use crate::colour::{obeys_escape_codes, Colour};

/// Standard output.
pub type Out = Output;

pub struct Command {
    pub name: &'static str,
    pub summary: &'static str,
    /// The last may be repeated if it ends in `...`.
    pub operands: &'static [&'static str],
    pub options: &'static [Opt],
    /// What the help says after the options.
    pub details: fn() -> String,
    pub example: &'static str,
    pub run: fn(&Args, &mut Out) -> Result<i32, Error>,
}

/// An option, spelled as the help shows it (`-o, --output FILE`), and what it does.
#[derive(Clone, Copy)]
pub struct Opt(pub &'static str, pub &'static str);

const COMMON: [Opt; 2] = [
    Opt("--color WHEN", "always, never or auto (the default: on a terminal, unless NO_COLOR is set)"),
    Opt("-h, --help", "print this help"),
];

impl Opt {
    fn names(self) -> impl Iterator<Item = &'static str> {
        self.0.split([' ', ',']).filter(|word| word.starts_with('-'))
    }

    fn long_name(self) -> &'static str {
        self.names().last().unwrap_or_default()
    }

    fn takes_value(self) -> bool {
        !self.0.ends_with(self.long_name())
    }
}

/// Indented lines of a term and its meaning, with the meanings lined up.
pub fn columns<'a>(rows: impl Iterator<Item = (String, &'a str)>) -> String {
    let rows: Vec<_> = rows.collect();
    let width = rows.iter().map(|(term, _)| term.len()).max().unwrap_or(0);
    let lines: Vec<_> = rows.iter().map(|(term, meaning)| format!("  {term:width$}  {meaning}\n")).collect();
    lines.concat()
}

impl Command {
    fn all_options(&self) -> impl Iterator<Item = Opt> + '_ {
        self.options.iter().copied().chain(COMMON)
    }

    fn usage(&self) -> String {
        format!("usage: dante {} {} [OPTIONS]", self.name, self.operands.join(" "))
    }

    pub fn help(&self) -> String {
        let options =
            columns(self.all_options().map(|Opt(spelling, meaning)| (spelling.to_owned(), meaning)));
        format!(
            "{}\n\n{}.\n\n{options}\n{}\n\nExample: {}\n",
            self.usage(),
            self.summary,
            (self.details)(),
            self.example
        )
    }

    fn check_count(&self, operands: usize) -> Result<(), Error> {
        let repeats = self.operands.last().is_some_and(|last| last.ends_with("..."));
        if operands == self.operands.len() || (repeats && operands > self.operands.len()) {
            return Ok(());
        }
        let how = if repeats { "at least one" } else { "exactly" };
        let needed = self.operands.join(" and ").replace("...", "");
        Err(Error::Refused(format!("{} takes {how} {needed}\n{}", self.name, self.usage())))
    }

    /// The switches that an argument such as `-sv` joins.
    fn joined_switches(&self, argument: &OsStr) -> Option<Vec<Opt>> {
        let switch = |letter: char| {
            let option = self.option(OsStr::new(&format!("-{letter}"))).ok();
            option.filter(|option| !option.takes_value())
        };
        argument.to_str()?.chars().skip(1).map(switch).collect()
    }

    fn option(&self, name: &OsStr) -> Result<Opt, Error> {
        self.all_options().find(|option| option.names().any(|known| name == known)).ok_or_else(|| {
            let known: Vec<&str> = self.all_options().flat_map(Opt::names).collect();
            Error::Refused(format!(
                "unknown option '{}'; {} takes {}",
                printable(name),
                self.name,
                known.join(", ")
            ))
        })
    }
}

/// A subcommand's arguments. Options are asked for by their long names; the last of a kind counts.
pub struct Args<'a> {
    pub operands: Vec<&'a OsStr>,
    options: Vec<(&'static str, &'a OsStr)>,
    /// Those that the subcommand has.
    known: &'static [Opt],
    pub colour: Colour,
}

impl<'a> Args<'a> {
    /// Returns nothing if the help is asked for.
    pub fn read(command: &Command, arguments: &[&'a OsStr]) -> Result<Option<Self>, Error> {
        let mut args =
            Self { operands: Vec::new(), options: Vec::new(), known: command.options, colour: Colour::OFF };
        let mut rest = arguments.iter().copied();
        while let Some(argument) = rest.next() {
            match argument.as_bytes() {
                b"--" => args.operands.extend(&mut rest),
                b"-h" | b"--help" => return Ok(None),
                [b'-', second, ..] if !second.is_ascii_digit() => {
                    args.read_option(command, argument, &mut rest)?;
                }
                _ => args.operands.push(argument),
            }
        }
        command.check_count(args.operands.len())?;
        let wanted =
            args.choice("--color", &[("always", Some(true)), ("never", Some(false)), ("auto", None)])?;
        args.colour = Colour::new(wanted.flatten(), obeys_escape_codes(&io::stdout()));
        Ok(Some(args))
    }

    fn read_option(
        &mut self,
        command: &Command,
        argument: &'a OsStr,
        rest: &mut impl Iterator<Item = &'a OsStr>,
    ) -> Result<(), Error> {
        if let Some(switches) = command.joined_switches(argument) {
            self.options.extend(switches.into_iter().map(|switch| (switch.long_name(), argument)));
            return Ok(());
        }
        let mut parts = argument.as_bytes().splitn(2, |&byte| byte == b'=').map(OsStr::from_bytes);
        let option = command.option(parts.next().unwrap_or_default())?;
        let name = option.long_name();
        let value = match (option.takes_value(), parts.next()) {
            (true, Some(value)) => value,
            (true, None) => {
                rest.next().ok_or_else(|| Error::Refused(format!("a value is needed: {}", option.0)))?
            }
            (false, Some(_)) => return Err(Error::Refused(format!("{name} takes no value"))),
            (false, None) => argument,
        };
        self.options.push((name, value));
        Ok(())
    }

    pub fn value(&self, name: &str) -> Option<&'a OsStr> {
        self.options.iter().rev().find(|(given, _)| *given == name).map(|&(_, value)| value)
    }

    pub fn has(&self, name: &str) -> bool {
        self.value(name).is_some()
    }

    /// Whether the subcommand has this option, given or not.
    pub fn takes(&self, name: &str) -> bool {
        self.known.iter().any(|option| option.long_name() == name)
    }

    /// An option's value, as `parse` reads it. `wanted` describes the values that it accepts.
    pub fn parsed<T>(
        &self,
        name: &str,
        wanted: &str,
        parse: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, Error> {
        let Some(value) = self.value(name) else { return Ok(None) };
        match value.to_str().and_then(parse) {
            None => Err(Error::Refused(format!("{name} must be {wanted}, not '{}'", printable(value)))),
            parsed => Ok(parsed),
        }
    }

    pub fn choice<T: Copy>(&self, name: &str, choices: &[(&str, T)]) -> Result<Option<T>, Error> {
        let names: Vec<&str> = choices.iter().map(|&(name, _)| name).collect();
        self.parsed(name, &format!("one of {}", names.join(", ")), |value| {
            choices.iter().find(|&&(name, _)| name == value).map(|&(_, choice)| choice)
        })
    }

    /// The value of `--size`.
    pub fn size(&self) -> Result<Option<Size>, Error> {
        let sides = self.parsed("--size", "WIDTHxHEIGHT", |text| {
            let side = |digits: &str| digits.parse::<usize>().ok().filter(|&side| side > 0);
            let (width, height) = text.split_once(['x', 'X', '×'])?;
            side(width).zip(side(height))
        })?;
        Ok(sides.map(|(width, height)| Size::new(width, height)).transpose()?)
    }

    pub fn refuse_both(&self, first: &str, second: &str) -> Result<(), Error> {
        if self.has(first) && self.has(second) {
            return Err(Error::Refused(format!("{first} and {second} cannot be used together")));
        }
        Ok(())
    }

    pub fn require(&self, option: &str, needed: &str) -> Result<(), Error> {
        if self.has(option) && !self.has(needed) {
            return Err(Error::Refused(format!("{option} needs {needed}")));
        }
        Ok(())
    }
}

pub const FROM: Opt = Opt("--from R,C", "the start: a row and a column from 0, or a symbol that occurs once");
pub const TO: Opt = Opt("--to R,C", "the goal: a row and a column from 0, or a symbol that occurs once");
pub const WALL: Opt = Opt("--wall CHARS", "the symbols that are walls; all others are then free");
pub const JSON: Opt = Opt("--json", "print one JSON object");

/// Reads `3,4`, `3 4` or `3, 4`.
pub fn position(text: &str) -> Option<Cell> {
    let (row, column) = text.split_once(',').or_else(|| text.trim().split_once(char::is_whitespace))?;
    Some(Cell { row: row.trim().parse().ok()?, column: column.trim().parse().ok()? })
}
