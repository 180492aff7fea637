//! `dante`, as users run it: one module a subcommand, and here what they all share.

mod check;
mod convert;
mod draw;
mod explore;
mod formats;
mod generate;
mod gif;
mod grade;
mod grids;
mod memory;
mod mocks;
mod pictures;
mod png;
mod race;
mod solve;

use predicates::prelude::*;
use predicates::str::{contains, starts_with};

use crate::support::{dante, shell, text, Folder};

/// The names that the help lists.
pub fn subcommands() -> Vec<String> {
    let help = text(dante(&[], "--help"));
    let rows = help.lines().filter(|line| line.starts_with("  "));
    let names: Vec<String> = rows.map(|row| row.split_whitespace().next().unwrap().to_owned()).collect();
    assert!(names.iter().any(|name| name == "solve"));
    names
}

/// The rows that a subcommand's help has under `Algorithms:`, each as a name and what is said of it.
pub fn algorithms(subcommand: &str) -> Vec<(String, String)> {
    listed(subcommand, "Algorithms")
}

/// Those under any heading.
pub fn listed(subcommand: &str, heading: &str) -> Vec<(String, String)> {
    let help = text(dante(&[], &format!("{subcommand} --help")));
    let (_, list) = help.split_once(&format!("\n{heading}:\n")).unwrap();
    let rows = list.lines().map_while(|line| line.strip_prefix("  ")?.split_once(' '));
    let rows: Vec<_> = rows.map(|(name, summary)| (name.to_owned(), summary.trim().to_owned())).collect();
    assert!(rows.len() > 1);
    rows
}

#[test]
fn each_subcommand_has_help_with_an_example() {
    for name in subcommands() {
        dante(&[], &format!("{name} --help")).success().stdout(contains(format!("Example: dante {name} ")));
    }
    dante(&[], "--version").success().stdout(format!("dante {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn a_mistake_says_what_is_valid() {
    for (arguments, cause) in [
        ("", "use one of check, grade"),
        ("solved m", "'solved'; use one of check, grade"),
        ("solve m --fro 1,1", "'--fro'; solve takes --from, --to"),
        ("solve", "exactly FILE"),
        ("solve m m", "exactly FILE"),
        ("solve m --from", "--from R,C"),
        ("solve m --from 1", "ROW,COLUMN"),
        ("solve m --from -1,0", "ROW,COLUMN"),
        ("solve m --show=yes", "takes no value"),
        ("solve m --algorithm=best", "bfs, dfs, astar, wall"),
        ("solve m --color blue", "always, never, auto"),
        ("solve -- --show", "--show: No such file"),
    ] {
        dante(&[("m", b"*")], arguments)
            .code(84)
            .stdout("")
            .stderr(starts_with("dante: ").and(contains(cause)));
    }
}

#[test]
fn short_options_can_be_joined() {
    let printed = |arguments| dante(&[("m", b"**")], arguments).success().get_output().clone();
    assert_eq!(printed("solve m -sv"), printed("solve m -s -v"));
    dante(&[], "solve m -sq").code(84).stderr(contains("unknown option '-sq'"));
}

#[test]
#[cfg(target_os = "linux")]
fn colour_is_for_terminals_unless_asked() {
    let folder = Folder::new();
    folder.file("m", "**");
    let shown = |command| crate::support::on_terminal(&folder, (80, 24), command).success();
    shown("dante solve m -s").stdout(contains("\x1b[32m**"));
    shown("NO_COLOR=1 dante solve m -s --color always").stdout(contains("\x1b[32m"));
    for plain in [
        "NO_COLOR=1 dante solve m -s",
        "TERM=dumb dante solve m -s",
        "dante solve m -s --color never",
        "dante solve m -s | cat",
    ] {
        shown(plain).stdout(contains("\x1b").not());
    }
}

#[test]
fn a_closed_pipe_is_quiet_and_a_full_disk_is_an_error() {
    let folder = Folder::new();
    shell(&folder, "dante generate 900 900 | tee m | dante inspect - | head -1")
        .assert()
        .success()
        .stderr("");
    if cfg!(target_os = "linux") {
        shell(&folder, "dante check m > /dev/full").assert().code(84).stderr(contains("No space left"));
    }
}
