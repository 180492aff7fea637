//! `dante draw` in the terminal, its refusals, and its care for files.

use std::fs;
use std::os::unix::fs::{chown, MetadataExt};

use assert_cmd::assert::Assert;
use predicates::str::contains;

use super::formats::{BOXES, HEDGE};
use crate::support::{dante, shell, text, Folder};

fn draw(maze: &str, options: &str) -> Assert {
    dante(&[("m", maze.as_bytes())], &format!("draw m {options}"))
}

/// Runs a script beside a maze named `m`.
fn script(script: &str) -> Assert {
    let folder = Folder::new();
    folder.file("m", "**");
    shell(&folder, script).assert()
}

#[test]
fn the_terminal_gets_square_blocks_and_no_escape_codes() {
    draw("***", "").success().stdout("██████████\n██S ▒▒G ██\n██████████\n");
    for (maze, options, shown) in [
        ("**X\nX**\n*X*", "", "S ▒▒██\n██▒▒▒▒\n  ██G \n"),
        ("**X**", "", "S ░░██  G \n"),
        ("**X*", "--no-path --scale 2", "S S     ████G G \nS S     ████G G \n"),
        ("█═█", "", "S ▒▒▒▒▒▒G \n"),
        ("******", "--algorithm bfs --no-path", "S · ··:·:·G \n"),
        ("***", "--color always", "\x1b[97;44mS \x1b[0;32m██\x1b[0;97;44mG \x1b[0m\n"),
    ] {
        assert_eq!(text(draw(maze, &format!("--no-frame {options}"))), shown, "{maze} {options}");
    }
}

#[test]
fn with_an_end_unknown_only_the_other_is_shown() {
    for maze in [HEDGE, &BOXES.replacen('█', "╔", 1)] {
        let shown = text(draw(maze, ""));
        assert!(shown.contains('G') && !shown.contains(['S', '▒', '░']), "{shown}");
        assert!(text(draw(maze, "--from 0,0")).contains('▒'));
    }
}

#[test]
fn a_solvers_marks_are_drawn_as_they_stand() {
    draw("oo*\n*o*\no**", "--no-frame").success().stdout("S ▒▒  \n  ▒▒  \n▒▒  G \n");
    draw("oo*", "--no-frame --from 0,2").success().stdout("    G \n");
}

#[test]
fn a_wall_follower_that_circles_is_drawn_and_exits_1() {
    let room = "*****\n*****\n*****\n*****\n*****";
    draw(room, "--algorithm wall --to 2,2").code(1).stdout(contains("::")).stderr(contains("circle"));
}

#[test]
fn what_cannot_be_drawn_is_refused() {
    for (options, cause) in [
        ("-o m.jpg", ".png, .svg, .html or .gif"),
        ("--scale 0", "1 to 100"),
        ("--style dots", "lines, blocks"),
        ("--style lines", "needs --output"),
        ("--animate", "terminal"),
        ("--animate -o m.png", "must end in .gif"),
        ("--animate --no-path", "together"),
        ("--to 5,5", "outside"),
        ("-o no/m.png", "folder 'no': No such"),
        ("-o m/m.png", "folder 'm': Not a directory"),
    ] {
        draw("**", options).code(84).stdout("").stderr(contains(cause));
    }
    let large = "*".repeat(4_000_001);
    for name in ["m.svg", "m.html", "m.gif"] {
        draw(&large, &format!("--scale 1 -o {name}")).code(84).stderr(contains("PNG"));
    }
    draw(&large, "-o m.png --scale 100").code(84).stderr(contains("limit"));
    draw(&large[..65_534], "-o m.gif --scale 1").code(84).stderr(contains("65,535 pixels a side"));
}

#[test]
fn the_mazes_own_file_is_never_replaced() {
    for command in [
        "mv m m.svg; ln -s m.svg m; dante draw m.svg -o m.svg",
        "ln -s m m.svg; dante draw m -o m.svg",
        "ln m m.svg; dante draw m -o ./m.svg",
        "ln -s m m.svg; dante draw - -o m.svg < m",
    ] {
        script(&format!("{command} || cat m")).stdout("**").stderr(contains("the maze's own file"));
    }
}

#[test]
fn a_failed_write_leaves_the_earlier_picture_and_nothing_else() {
    script(
        "generator 900 900 > m; echo earlier > a.png; ulimit -f 8
         dante draw m -o a.png || dante draw m -o b.svg || { cat a.png; ls -A; }",
    )
    .stdout("earlier\na.png\nm\n")
    .stderr(contains("File too large").count(2));
}

#[test]
fn a_picture_is_written_through_a_link_even_if_it_dangles() {
    for setup in [": > in/real.svg", ":"] {
        script(&format!(
            "mkdir in; {setup}; ln -s real.svg in/link.svg
             dante draw m -o in/link.svg && test -L in/link.svg && head -c 4 in/real.svg"
        ))
        .success()
        .stdout("<svg");
    }
}

#[test]
fn an_existing_file_keeps_its_owner_and_mode() {
    let folder = Folder::new();
    folder.file("m", "**");
    let picture = folder.file("m.svg", "");
    // Only root can give a file away. For anyone else, this tests the mode.
    let _ = chown(&picture, Some(12), Some(34));
    let before = fs::metadata(&picture).unwrap();
    shell(&folder, "chmod 604 m.svg; dante draw m -o m.svg").assert().success();
    let after = fs::metadata(&picture).unwrap();
    assert_eq!((after.uid(), after.gid(), after.mode() & 0o777), (before.uid(), before.gid(), 0o604));
    assert!(after.len() > 0);
}

#[test]
fn a_file_needs_no_standard_output() {
    script("dante draw m -o a.svg >&- && dante draw m -o b.svg && cmp a.svg b.svg").success().stderr("");
}

#[cfg(target_os = "linux")]
mod on_a_terminal {
    use predicates::prelude::*;

    use super::{contains, Folder};
    use crate::support::on_terminal;

    #[test]
    fn an_animation_changes_no_mode_and_must_fit() {
        let folder = Folder::new();
        folder.file("m", "**X\nX**");
        let play = |size| on_terminal(&folder, size, "dante draw m --animate --algorithm dfs");
        play((10, 5))
            .success()
            .stdout(contains("\x1b[4A").and(contains("32m██")).and(contains("\x1b[?").not()));
        play((5, 3)).success().stdout(contains("\x1b[2A").and(contains("▀")));
        play((4, 3)).code(84).stdout(contains("needs 5 columns and 3 rows"));
        play((5, 2)).code(84).stdout(contains("too large"));
    }

    #[test]
    fn half_blocks_fit_75_by_39_in_80_by_24() {
        let folder = Folder::new();
        for options in ["", "--animate --to 0,1"] {
            let command = format!("generator 75 39 --seed 1 | dante draw - {options}");
            let output = on_terminal(&folder, (80, 24), &command).success().get_output().stdout.clone();
            let output = String::from_utf8(output).unwrap();
            let last_frame = output.rsplit("\x1b[21A").next().unwrap();
            let width = |line: &str| line.chars().filter(|&symbol| "█▀▄ SG".contains(symbol)).count();
            assert_eq!(last_frame.lines().map(width).collect::<Vec<_>>(), [77; 21]);
        }
    }

    #[test]
    fn a_dumb_terminal_gets_no_escape_codes() {
        let folder = Folder::new();
        folder.file("m", "****");
        for options in ["", "--animate", "--algorithm astar"] {
            on_terminal(&folder, (80, 24), &format!("TERM=dumb dante draw m {options}"))
                .success()
                .stdout(contains("S ▒▒▒▒G").count(1).and(contains("\x1b").not()));
        }
    }
}
