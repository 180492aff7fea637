//! `dante check`

use std::ffi::OsStr;
use std::io::{self, Write};

use dante::machine::Cpu;
use dante::maze::Form;
use dante::program::{Error, Input};
use dante::Mode;

use crate::args::{Args, Command, Opt, Out, JSON};
use crate::colour::{Colour, Hue};
use crate::formats::dante::Text;
use crate::json;
use crate::judge::facts::Facts;
use crate::judge::solution::{Answer, Review};
use crate::judge::steps::shortest_steps;
use crate::judge::{kind_flaws, size_flaw, Flaw};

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
        "Exits 0 if all that was asked holds, 1 if not, and 84 if the maze cannot be read or the\n\
         solution cannot be opened."
            .to_owned()
    },
    example: "dante check maze.txt --perfect --size 50x30 --solution solved.txt",
    run,
};

/// An imperfect maze needs a loop wherever one fits.
const LOOP_SIDE: usize = 2;

#[derive(Default)]
struct Findings {
    faults: Vec<String>,
    notes: Vec<String>,
}

impl Findings {
    fn form(&mut self, form: &str, args: &Args) {
        if args.has("--strict") {
            self.faults.push(format!("{form}, which the subject does not allow"));
        } else {
            self.notes.push(format!("{form} was forgiven"));
        }
    }

    fn add_forms(&mut self, maze: &Text, args: &Args) {
        for &(form, place) in &maze.forms {
            if form == Form::Mark && !args.has("--strict") {
                let advice = "the o marks were not judged; give a solved maze as --solution";
                self.notes.push(format!("{place}: {advice}"));
            } else {
                self.form(&form.at(place), args);
            }
        }
    }

    fn add_review(&mut self, review: &Review, args: &Args) {
        for form in &review.forms {
            self.form(&format!("solution: {form}"), args);
        }
        let flaws = review.misspelling.iter().chain(&review.flaws);
        self.faults.extend(flaws.map(|flaw| format!("solution: {flaw}")));
        if let Some(detour) = &review.detour {
            let list = if args.has("--shortest") { &mut self.faults } else { &mut self.notes };
            list.push(format!("solution: {detour}"));
        }
    }
}

fn run(args: &Args, out: &mut Out) -> Result<i32, Error> {
    args.refuse_both("--perfect", "--imperfect")?;
    args.require("--shortest", "--solution")?;
    let wanted_size = args.size()?;
    let name = args.operands[0];
    let solution = args.value("--solution");
    if name == "-" && solution == Some(name) {
        return Err(Error::Refused("the maze and the solution cannot both be standard input".to_owned()));
    }
    let mut cpu = Cpu::best();
    let maze = Text::load(&open(name)?, &[], &mut cpu).map_err(|fault| Error::in_file(name, fault))?;
    let facts = Facts::of(&maze.grid, &mut cpu);
    // Read only now, it takes the memory that the facts have given back.
    let answer = solution.map(|name| read_answer(name, &mut cpu)).transpose()?;
    let marks = answer.as_ref().and_then(|answer| answer.marks_on(&maze));
    let steps = shortest_steps(&maze.grid, &facts, marks, &mut cpu);

    let mut findings = Findings::default();
    findings.add_forms(&maze, args);
    let mut flaws = Vec::from_iter(wanted_size.and_then(|wanted| size_flaw(facts.size, wanted)));
    for (option, mode) in [("--perfect", Mode::Perfect), ("--imperfect", Mode::Imperfect)] {
        if args.has(option) {
            flaws.extend(kind_flaws(&maze, &facts, steps.is_some(), mode, LOOP_SIDE));
        }
    }
    findings.faults.extend(flaws.iter().map(Flaw::to_string));
    if let Some(answer) = answer {
        findings.add_review(&answer.review(&maze, steps), args);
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

fn read_answer(name: &OsStr, cpu: &mut Cpu) -> Result<Answer, Error> {
    Answer::load(&open(name)?, cpu).map_err(|error| Error::in_file(name, error))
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
    let steps = steps.map_or("no path".to_owned(), |steps| steps.to_string());
    writeln!(out, "{:16}{steps}", "shortest steps")?;
    for note in &findings.notes {
        writeln!(out, "{} {note}", colour.paint(Hue::Yellow, "note:"))?;
    }
    for fault in &findings.faults {
        writeln!(out, "{} {fault}", colour.paint(Hue::Red, "fault:"))?;
    }
    Ok(())
}
