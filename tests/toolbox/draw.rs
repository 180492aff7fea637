use std::fs;

use dante::generator::Random;
use predicates::prelude::*;
use predicates::str::contains;

use super::formats::{BOXES, HEDGE};
use super::png;
use crate::reference::Maze;
use crate::support::{command, dante, maze_of_kind, shell, stdout, text, Folder, DANTE, SOLVER};

fn draw(maze: &str, options: &str) -> assert_cmd::assert::Assert {
    dante(&[("m", maze.as_bytes())], &format!("draw m {options}"))
}

fn picture(maze: &[u8], name: &str, options: &str) -> Vec<u8> {
    let folder = Folder::new();
    folder.file("m", maze);
    stdout(shell(&folder, &format!("dante draw m -o {name} {options} && cat {name}")).assert())
}

/// Wall, free, path and end, as 0 to 3.
fn inks(maze: &Maze) -> Vec<u8> {
    let solved = Maze::exact(&stdout(command(SOLVER).arg("-").write_stdin(maze.text()).assert()));
    let mut inks: Vec<u8> = solved
        .cells
        .iter()
        .map(|cell| b"X*o".iter().position(|known| known == cell).unwrap() as u8)
        .collect();
    (inks[0], inks[maze.cells.len() - 1]) = (3, 3);
    inks
}

#[test]
fn the_terminal_gets_square_blocks_and_no_escape_codes() {
    draw("**X\nX**\n*X*", "").success().stdout("▓▓▒▒██\n██▒▒▒▒\n  ██▓▓\n");
    draw("**X**", "").success().stdout("▓▓░░██  ▓▓\n");
    draw("*X", "--no-path --scale 2").success().stdout("    ████\n    ████\n");
    draw("***", "--color always").success().stdout("\x1b[34m██\x1b[32m██\x1b[34m██\x1b[0m\n");
    draw("█═█", "").success().stdout("▓▓▒▒▒▒▒▒▓▓\n");
}

#[test]
fn unknown_ends_give_the_maze_alone() {
    for maze in [HEDGE, &BOXES.replacen('█', "╔", 1)] {
        assert_eq!(text(draw(maze, "")), text(draw(maze, "--no-path")));
        assert_ne!(text(draw(maze, "--from 0,0")), text(draw(maze, "--no-path")));
    }
}

#[test]
fn a_solvers_marks_are_drawn_as_they_stand() {
    draw("oo*\n*o*\no**", "").success().stdout("▓▓▒▒  \n  ▒▒  \n▒▒    \n");
    draw("oo*", "--from 0,2").success().stdout("    ▓▓\n");
}

#[test]
fn a_png_holds_every_cell_at_every_scale() {
    let mut random = Random::new(1);
    for (kind, width, height, scale) in
        [(4, 1, 1, 1), (1, 37, 20, 3), (0, 1201, 900, 1), (2, 70, 9, 24), (4, 13, 2, 100)]
    {
        let maze = maze_of_kind(kind, width, height, &mut random);
        let (inks, image) =
            (inks(&maze), png::decode(&picture(&maze.text(), "m.png", &format!("--scale {scale}"))));
        assert_eq!((image.width, image.height), (width * scale, height * scale));
        assert!(image.all().all(|(row, column)| image.cells[row * image.width + column]
            == inks[row / scale * width + column / scale]));
    }
    assert_eq!(png::decode(&picture(&[b'*'; 100], "m.PNG", "")).width, 1000);
}

#[test]
fn an_svg_merges_runs() {
    let svg = String::from_utf8(picture(b"*XXXXXXXXXXXX*X\n***************", "m.svg", "--no-path")).unwrap();
    assert!(
        svg.contains(r#"viewBox="0 0 15 2""#) && svg.contains(r#"d="M0 0m1 0h12v1h-12zm13 0h1v1h-1z""#),
        "{svg}"
    );
}

#[test]
fn a_page_has_the_facts_and_keeps_a_file_name_as_text() {
    let folder = Folder::new();
    let maze = folder.file("<script>&\"\x1b.txt", "**\nX*");
    for name in ["m.html", "m.svg"] {
        command(DANTE)
            .arg("draw")
            .arg(&maze)
            .arg("-o")
            .arg(folder.0.join(name))
            .assert()
            .success()
            .stdout("");
        let page = fs::read_to_string(folder.0.join(name)).unwrap();
        assert!(
            page.contains("&lt;script&gt;&amp;&quot;") && !page.contains("<script") && !page.contains('\x1b')
        );
        assert_eq!(page.contains("2 steps") && page.contains("<th>dead ends</th><td>2<"), name == "m.html");
    }
}

#[test]
fn what_cannot_be_drawn_is_refused() {
    for (options, cause) in [
        ("-o m.gif", ".png, .svg or .html"),
        ("--scale 0", "1 to 100"),
        ("--animate", "terminal"),
        ("--algorithm dfs", "needs --animate"),
        ("--animate -o m.png", "together"),
        ("--to 5,5", "outside"),
        ("-o no/m.png", "no/m.png: No such"),
    ] {
        draw("**", options).code(84).stdout("").stderr(contains(cause));
    }
    let large = "*".repeat(4_000_001);
    for options in ["-o m.svg", "-o m.html"] {
        draw(&large, options).code(84).stderr(contains("PNG"));
    }
    draw(&large, "-o m.png --scale 100").code(84).stderr(contains("limit"));
}

#[test]
fn a_failed_write_leaves_the_earlier_picture_and_nothing_else() {
    let script = "generator 900 900 > m; echo earlier > a.png; ulimit -f 8
                  dante draw m -o a.png || dante draw m -o b.svg || { cat a.png; ls -A; }";
    shell(&Folder::new(), script)
        .assert()
        .stdout("earlier\na.png\nm\n")
        .stderr(contains("File too large").count(2));
}

#[test]
fn a_picture_is_written_through_a_link() {
    let script = "echo '*' > m; : > real.svg; ln -s real.svg link.svg; dante draw m -o link.svg; test -L link.svg && head -c 4 real.svg";
    shell(&Folder::new(), script).assert().success().stdout("<svg");
}

#[test]
#[cfg(target_os = "linux")]
fn an_animation_changes_no_mode_and_must_fit() {
    let folder = Folder::new();
    folder.file("m", "**X\nX**");
    let play = |size| crate::support::on_terminal(&folder, size, "dante draw m --animate --algorithm dfs");
    play((6, 3))
        .success()
        .stdout(contains("\x1b[2A").and(contains("\x1b[32m")).and(contains("\x1b[?").not()));
    play((5, 3)).code(84).stdout(contains("too large"));
    play((6, 2)).code(84).stdout(contains("too large"));
}
