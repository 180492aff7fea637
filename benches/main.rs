//! Times the built programs as whole processes, beside what `dd` needs to move the same bytes.
//! docs/performance.md has the method.

mod mazes;
mod process;
mod rows;
mod timing;

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use rows::Row;
use timing::{Figure, Outcome};

const USAGE: &str = "usage: make bench [ONLY=TEXT] [GENERATORS='PATH...'] [SOLVERS='PATH...']";

/// Other people's programs, to time in the same run.
#[derive(Default)]
struct Peers {
    generators: Vec<PathBuf>,
    solvers: Vec<PathBuf>,
}

/// The working folder, which is in memory where the system has such a place.
struct Scratch(PathBuf);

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
    let (mut peers, mut only) = (Peers::default(), String::new());
    for argument in env::args().skip(1).filter(|argument| argument != "--bench") {
        let program =
            |path: &str| fs::canonicalize(path).map_err(|error| io::Error::other(format!("{path}: {error}")));
        match argument.split_once('=') {
            Some(("--generator", path)) => peers.generators.push(program(path)?),
            Some(("--solver", path)) => peers.solvers.push(program(path)?),
            Some(("--only", text)) => text.clone_into(&mut only),
            _ => return Err(io::Error::other(USAGE)),
        }
    }
    let programs = Path::new(env!("CARGO_MANIFEST_DIR")).join("bin");
    env::set_var("PATH", format!("{}:{}", programs.display(), env::var("PATH").unwrap_or_default()));
    let memory = Some(PathBuf::from("/dev/shm")).filter(|path| path.is_dir()).unwrap_or_else(env::temp_dir);
    let scratch = Scratch(memory.join(format!("dante-bench-{}", std::process::id())));
    fs::create_dir(&scratch.0)?;
    env::set_current_dir(&scratch.0)?;

    let (mut is_right, mut written) = (true, None);
    for (title, rows) in rows::tables(&peers) {
        let rows: Vec<Row> =
            rows.into_iter().filter(|row| format!("{title} {}", row.name).contains(&only)).collect();
        if let Some(first) = rows.first() {
            print_heading(title, first);
        }
        for (index, row) in rows.iter().enumerate() {
            show_progress(&format!("{title} {}/{}: {}", index + 1, rows.len(), row.name));
            if let Some(maze) = row.maze.filter(|&maze| written.replace(maze) != Some(maze)) {
                maze.write()?;
            }
            let (floor, outcomes) = timing::measure(row)?;
            show_progress("");
            print_row(row, floor, &outcomes);
            is_right &= matches!(outcomes[0], Outcome::Timed(Figure { is_longer: false, .. }));
        }
    }
    Ok(is_right)
}

fn show_progress(text: &str) {
    if io::stderr().is_terminal() {
        eprint!("\r\x1b[K{text}");
    }
}

fn print_heading(title: &str, row: &Row) {
    let peers: Vec<String> = row.peers.iter().map(|peer| format!(" {} |", peer.program())).collect();
    println!("\n### {title}\n\n| Row | Floor, ms | Ratio | Target | Peak, MB |{}", peers.concat());
    println!("|---|{}", "--:|".repeat(4 + peers.len()));
}

fn print_row(row: &Row, floor_seconds: f64, outcomes: &[Outcome]) {
    let (target, peak) = match (&outcomes[0], row.target) {
        (Outcome::Timed(figure), Some(target)) if figure.ratio > target => {
            (format!("{target} **missed**"), figure.peak_bytes)
        }
        (Outcome::Timed(figure), target) => {
            (target.map_or(String::new(), |target| target.to_string()), figure.peak_bytes)
        }
        (Outcome::Failed(_), _) => (String::new(), 0),
    };
    let peers: Vec<String> = outcomes[1..].iter().map(|outcome| format!(" {outcome} |")).collect();
    let (floor, peak) = (1e3 * floor_seconds, peak as f64 / 1e6);
    println!("| {} | {floor:.1} | {} | {target} | {peak:.0} |{}", row.name, outcomes[0], peers.concat());
}
