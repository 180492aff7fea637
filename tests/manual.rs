//! The manual and the man pages say what the programs do.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use crate::support::{shell, text, Folder};
use crate::toolbox::subcommands;

fn read(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join(name)).unwrap()
}

fn page(name: &str) -> String {
    String::from_utf8(read(name)).unwrap()
}

/// The files of a folder whose names end so, in order.
fn files(folder: &str, ending: &str) -> Vec<String> {
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(folder)).unwrap();
    let names = entries.map(|entry| format!("{folder}/{}", entry.unwrap().file_name().to_str().unwrap()));
    names.filter(|name| name.ends_with(ending)).collect::<BTreeSet<_>>().into_iter().collect()
}

fn trimmed(text: &str) -> Vec<&str> {
    text.lines().map(str::trim_end).collect()
}

#[test]
fn each_console_block_shows_what_its_commands_print() {
    let folder = Folder::new();
    fs::create_dir_all(folder.0.join("docs/images")).unwrap();
    for name in files("docs", ".md").into_iter().chain(["README.md".to_owned()]) {
        let page = page(&name).replace("\n> ", "; ").replace("do; ", "do ");
        let blocks: Vec<&str> =
            page.split("```console").skip(1).map(|rest| rest.split("\n```").next().unwrap()).collect();
        for example in blocks.iter().flat_map(|block| block.split("\n$ ").skip(1)) {
            let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
            let printed = shell(&folder, &format!("exec 2>&1; {command}")).output().unwrap().stdout;
            assert_eq!(trimmed(&String::from_utf8(printed).unwrap()), trimmed(shown), "{name}: {command}");
        }
    }
    for name in files("docs/images", "") {
        assert!(fs::read(folder.0.join(&name)).ok() == Some(read(&name)), "no command draws {name} as it is");
    }
}

fn options(text: &str) -> BTreeSet<String> {
    let text = text.replace("\\fP", " ").replace("\\-", "-");
    let words = text.split(|character: char| !character.is_ascii_alphabetic() && character != '-');
    words
        .filter(|word| word.starts_with('-') && !word.trim_matches('-').is_empty())
        .map(str::to_owned)
        .collect()
}

fn help(command: &str) -> BTreeSet<String> {
    options(&text(shell(&Folder::new(), &format!("{command} --help")).assert()))
}

#[test]
fn the_man_pages_have_the_options_of_the_help() {
    for program in ["generator", "solver"] {
        assert_eq!(options(&page(&format!("docs/man/{program}.1"))), help(program));
    }
    let common = page("docs/man/dante.1");
    for name in subcommands() {
        let mut documented = options(&format!("{common} {}", page(&format!("docs/man/dante-{name}.1"))));
        assert!(documented.remove("--version"));
        assert_eq!(documented, help(&format!("dante {name}")), "{name}");
    }
}
