//! The manual and the man pages say what the programs do.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use crate::support::{shell, text, Folder};
use crate::toolbox::SUBCOMMANDS;

fn read(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join(name)).unwrap()
}

fn page(name: &str) -> String {
    String::from_utf8(read(name)).unwrap()
}

fn trimmed(text: &str) -> Vec<&str> {
    text.lines().map(str::trim_end).collect()
}

#[test]
fn each_console_block_shows_what_its_commands_print() {
    let folder = Folder::new();
    fs::create_dir_all(folder.0.join("docs/images")).unwrap();
    for name in ["README.md", "docs/format.md", "docs/grading.md", "docs/toolbox.md"] {
        let page = page(name).replace("\n> ", "; ").replace("do; ", "do ");
        let blocks: Vec<&str> =
            page.split("```console").skip(1).map(|rest| rest.split("\n```").next().unwrap()).collect();
        assert!(!blocks.is_empty(), "{name}");
        for example in blocks.iter().flat_map(|block| block.split("\n$ ").skip(1)) {
            let (command, shown) = example.split_once('\n').unwrap_or((example, ""));
            let printed = shell(&folder, &format!("exec 2>&1; {command}")).output().unwrap().stdout;
            assert_eq!(trimmed(&String::from_utf8(printed).unwrap()), trimmed(shown), "{name}: {command}");
        }
    }
    let pictures: Vec<_> = fs::read_dir(folder.0.join("docs/images")).unwrap().map(Result::unwrap).collect();
    assert_eq!(pictures.len(), 11);
    for picture in pictures {
        let name = format!("docs/images/{}", picture.file_name().to_str().unwrap());
        assert!(fs::read(picture.path()).unwrap() == read(&name), "{name} is out of date");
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
        assert_eq!(options(&page(&format!("man/{program}.1"))), help(program));
    }
    let page = page("man/dante.1");
    let sections: Vec<&str> = page.split("\n.SS ").collect();
    assert_eq!(sections.len(), 1 + SUBCOMMANDS.len());
    for (name, section) in SUBCOMMANDS.into_iter().zip(&sections[1..]) {
        assert!(section.starts_with(name));
        let mut documented = options(&format!("{} {section}", sections[0]));
        assert!(documented.remove("--version"));
        assert_eq!(documented, help(&format!("dante {name}")), "{name}");
    }
}
