//! `dante check`

use std::ffi::OsStr;
use std::io::{self, Write};

use dante::program::{Error, Input};
use dante::Mode;

use crate::args::{Args, Command, Opt, Out, JSON};
use crate::colour::{Colour, Hue};
use crate::formats::dante::{Form, Text};
use crate::json;
use crate::judge::facts::{shortest_steps, Facts};
use crate::judge::kind_faults;
use crate::judge::solution::Answer;

pub const COMMAND: Command = Command {
    name: "check",
    summary: "Measure a Dante maze, and judge it or a solution of it",
    operands: &["FILE"],
    options: &[
        Opt("--perfect", "it must be solvable, with one region and no loops"),
        Opt("--imperfect", "it must be solvable, with a loop unless a side is one cell"),
        Opt("--size WxH", "it must have this width and height"),
        Opt("--strict", "the maze and the solution must have the subject's exact bytes"),
        Opt("--solution FILE", "this must be a right answer for the maze"),
        Opt("--shortest", "the solution's path must be a shortest one"),
        JSON,
    ],
    details: || {
        "Exits 0 if all that was asked holds, 1 if not, and 84 if the maze cannot be read.".to_owned()
    },
    example: "dante check maze.txt --perfect --size 50x30 --solution solved.txt",
    run,
};

#[derive(Default)]
struct Findings {
    faults: Vec<String>,
    notes: Vec<String>,
}

impl Findings {
    fn form(&mut self, form: &str, is_strict: bool) {
        if is_strict {
            self.faults.push(format!("{form}, which the subject does not allow"));
        } else {
            self.notes.push(format!("{form} was forgiven"));
        }
    }
}

fn run(args: &Args, out: &mut Out) -> Result<i32, Error> {
    args.refuse_both("--perfect", "--imperfect")?;
    args.require("--shortest", "--solution")?;
    let size = args.parsed("--size", "WIDTHxHEIGHT", |text| {
        let side = |digits: &str| digits.parse::<usize>().ok().filter(|&side| side > 0);
        text.split_once(['x', 'X', '×']).and_then(|(width, height)| side(width).zip(side(height)))
    })?;
    let (name, solution) = (args.operands[0], args.value("--solution"));
    if name == "-" && solution == Some(name) {
        return Err(Error::Refused("the maze and the solution cannot both be standard input".to_owned()));
    }
    let maze = Text::read(&open(name)?).map_err(|fault| Error::in_file(name, fault))?;
    let answer = solution
        .map(|name| Answer::read(&open(name)?).map_err(|error| Error::in_file(name, error)))
        .transpose()?;
    let (facts, steps) = (Facts::of(&maze.grid), shortest_steps(&maze.grid));

    let mut findings = Findings::default();
    for &(form, place) in &maze.forms {
        if form == Form::Mark && !args.has("--strict") {
            findings
                .notes
                .push(format!("{place}: the o marks were not judged; give a solved maze as --solution"));
        } else {
            findings.form(&form.at(place), args.has("--strict"));
        }
    }
    if let Some((width, height)) = size.filter(|&size| size != (facts.size.width(), facts.size.height())) {
        findings.faults.push(format!("the size is {}, not {width}x{height}", facts.size));
    }
    for (option, mode) in [("--perfect", Mode::Perfect), ("--imperfect", Mode::Imperfect)] {
        if args.has(option) {
            findings.faults.extend(kind_faults(&maze, &facts, steps.is_some(), mode, 2));
        }
    }
    if let Some(answer) = answer {
        judge_answer(&answer, &maze, steps, args, &mut findings);
    }

    if args.has("--json") {
        print_json(&facts, steps, &findings, out)?;
    } else {
        print_text(&facts, steps, &findings, args.colour, out)?;
    }
    Ok(i32::from(!findings.faults.is_empty()))
}

fn open(name: &OsStr) -> Result<Input, Error> {
    Input::open(name).map_err(|error| Error::in_file(name, error))
}

fn judge_answer(answer: &Answer, maze: &Text, least: Option<usize>, args: &Args, findings: &mut Findings) {
    for form in answer.forms() {
        findings.form(&format!("solution: {form}"), args.has("--strict"));
    }
    match answer.judge(maze, least.is_some()).map(|steps| steps.zip(least)) {
        Err(faults) => findings.faults.extend(faults.iter().map(|fault| format!("solution: {fault}"))),
        Ok(Some((steps, least))) if steps > least => {
            let list = if args.has("--shortest") { &mut findings.faults } else { &mut findings.notes };
            list.push(format!("solution: the path has {steps} steps, and the shortest has {least}"));
        }
        Ok(_) => {}
    }
}

fn print_json(facts: &Facts, steps: Option<usize>, findings: &Findings, out: &mut Out) -> io::Result<()> {
    let messages = |messages: &[String]| json::list(messages.iter().map(|message| json::string(message)));
    let numbers = facts.named().map(|(name, count)| (name, count.to_string()));
    let rest = [
        ("shortest_steps", json::optional(steps)),
        ("faults", messages(&findings.faults)),
        ("notes", messages(&findings.notes)),
    ];
    writeln!(out, "{}", json::object(numbers.into_iter().chain(rest)))
}

fn print_text(
    facts: &Facts,
    steps: Option<usize>,
    findings: &Findings,
    colour: Colour,
    out: &mut Out,
) -> io::Result<()> {
    for (name, count) in facts.named() {
        writeln!(out, "{:16}{count}", name.replace('_', " "))?;
    }
    writeln!(
        out,
        "{:16}{}",
        "shortest steps",
        steps.map_or("no path".to_owned(), |steps| steps.to_string())
    )?;
    for (label, hue, messages) in
        [("note:", Hue::Yellow, &findings.notes), ("fault:", Hue::Red, &findings.faults)]
    {
        for message in messages {
            writeln!(out, "{} {message}", colour.paint(hue, label))?;
        }
    }
    Ok(())
}
