//! Times the built programs as whole processes, beside what `dd` needs to move the same bytes.
//! docs/performance.md has the method.

mod line;
mod mazes;
mod rows;
#[path = "../bonus/runner/mod.rs"]
#[allow(dead_code)] // Grading needs more of it.
mod runner;
mod setting;
mod targets;
mod timing;

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::process::{self, ExitCode};
use std::{env, fs};

use rows::{Peers, Row};
use runner::Runner;
use setting::Setting;
use timing::{Measured, Samples, Verdict};

const USAGE: &str = "usage: make bench [SETTING=disk|memory|busy|cpu|unaligned] [ONLY=TEXT] \
                     [GENERATORS='PATH...'] [SOLVERS='PATH...']";

struct Options {
    setting: Setting,
    /// Some text of the table and name of each row to time.
    only: String,
    peers: Peers,
}

impl Options {
    fn read() -> io::Result<Self> {
        let mut options = Self { setting: Setting::Disk, only: String::new(), peers: Peers::default() };
        let program =
            |path: &str| fs::canonicalize(path).map_err(|error| io::Error::other(format!("{path}: {error}")));
        for argument in env::args().skip(1).filter(|argument| argument != "--bench") {
            match argument.split_once('=') {
                Some(("--generator", path)) => options.peers.generators.push(program(path)?),
                Some(("--solver", path)) => options.peers.solvers.push(program(path)?),
                Some(("--only", text)) => text.clone_into(&mut options.only),
                Some(("--setting", text)) => {
                    let named = Setting::ALL.into_iter().find(|(name, _)| *name == text);
                    options.setting = named.ok_or_else(|| io::Error::other(USAGE))?.1;
                }
                _ => return Err(io::Error::other(USAGE)),
            }
        }
        Ok(options)
    }
}

/// The working folder.
struct Scratch(PathBuf);

impl Scratch {
    fn enter(parent: &Path) -> io::Result<Self> {
        let folder = parent.join(format!("dante-bench-{}", process::id()));
        fs::create_dir_all(&folder)?;
        env::set_current_dir(&folder)?;
        Ok(Self(folder))
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.0);
    }
}

fn main() -> ExitCode {
    match run() {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            eprintln!("bench: {error}");
            ExitCode::FAILURE
        }
    }
}

/// Returns whether all our answers were right.
fn run() -> io::Result<bool> {
    let Options { setting, only, peers } = Options::read()?;
    let programs = Path::new(env!("CARGO_MANIFEST_DIR")).join("bin");
    env::set_var("PATH", format!("{}:{}", programs.display(), env::var("PATH").unwrap_or_default()));
    // Cargo sets this for its own libraries, and every start would search them.
    env::remove_var("LD_LIBRARY_PATH");
    let runner = Runner::new()?;
    let _scratch = Scratch::enter(&setting.folder())?;
    setting.prepare(&runner)?;

    let mut is_right = true;
    let mut written = None;
    for (title, mut rows) in rows::tables(&peers) {
        rows.retain(|row| format!("{title} {}", row.name).contains(&only));
        if let Some(first) = rows.first() {
            print_heading(title, first);
        }
        for (index, row) in rows.iter().enumerate() {
            show_progress(&format!("{title} {}/{}: {}", index + 1, rows.len(), row.name));
            if let Some(maze) = row.maze.filter(|&maze| written != Some(maze)) {
                maze.write(&runner)?;
                written = Some(maze);
            }
            let measured = timing::measure(row, setting, &runner)?;
            show_progress("");
            print_row(row, &measured, targets::target(setting, title, row));
            is_right &= measured.ours.verdict == Verdict::Right;
        }
    }
    Ok(is_right)
}

fn show_progress(text: &str) {
    if io::stderr().is_terminal() {
        eprint!("\r{text:79}\r");
    }
}

fn print_heading(title: &str, row: &Row) {
    let mut columns = vec!["Floor, ms", "Ratio", "Target", "Peak, MB"];
    columns.extend(row.peers.iter().map(line::Line::program));
    columns.extend(row.peers.first().map(|_| "Lead"));
    println!("\n### {title}\n\n| Row | {} |", columns.join(" | "));
    println!("|---|{}", "--:|".repeat(columns.len()));
}

fn print_row(row: &Row, measured: &Measured, target: Option<f64>) {
    let Measured { floor_seconds, ours, peers } = measured;
    let target = match (target, ours.ratio()) {
        (Some(target), Some(ratio)) if ratio > target => format!("{target} **missed**"),
        (Some(target), _) => target.to_string(),
        (None, _) => String::new(),
    };
    let mut columns = vec![
        format!("{:.1}", 1e3 * floor_seconds),
        ours.to_string(),
        target,
        (ours.peak_bytes / 1_000_000).to_string(),
    ];
    columns.extend(peers.iter().map(Samples::to_string));
    let quickest = peers.iter().filter_map(Samples::ratio).min_by(f64::total_cmp);
    let lead = quickest.zip(ours.ratio()).map(|(theirs, ours)| format!("{:.1}×", theirs / ours));
    if !peers.is_empty() {
        columns.push(lead.unwrap_or_default());
    }
    println!("| {} | {} |", row.name, columns.join(" | "));
}
