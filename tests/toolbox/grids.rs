//! Grids of any symbols: they are read rightly, or refused with the options that would read them.

use assert_cmd::assert::Assert;
use dante::generator::Random;
use predicates::prelude::*;
use predicates::str::{contains, starts_with};

use super::formats::HEDGE;
use crate::reference::Maze;
use crate::support::{dante, maze_of_kind, shell, text, Folder};

pub const HASH: &str = "#######\n#S#   #\n# # # #\n#   #E#\n#######\n";
const HASH_PATH: &str = "Path: SSEENNEESS (with length 10)\n";

const PARTINGS: [&str; 6] = ["", " ", ",", ", ", ";", "\t"];
const NOTES: [&str; 12] = [
    "",
    "17\n",
    "25 31\n",
    "25,31\n",
    "25x31\n",
    "1 1\n23 29\n",
    "25 31 1 1 23 29\n",
    "Maze 1\n",
    "# a maze to solve\n\n",
    "rows=25\ncols=31\n",
    "Start: (1, 1)\n",
    "Labyrinthe n°2\n",
];

fn solve(grid: &str, options: &str) -> Assert {
    dante(&[("m", grid.as_bytes())], &format!("solve m {options}"))
}

fn parted(grid: &str, parting: &str) -> String {
    let row = |row: &str| row.chars().map(String::from).collect::<Vec<_>>().join(parting) + "\n";
    grid.lines().map(row).collect()
}

/// What `inspect` says of each cell, without its symbol.
fn exits(grid: &[u8], options: &str) -> Vec<String> {
    let listing = text(dante(&[("m", grid)], &format!("inspect m {options}")));
    let cell =
        |line: &str| format!("{} {}", line.split(' ').next().unwrap(), line.rsplit(' ').next().unwrap());
    listing.lines().map(cell).collect()
}

fn spelled(maze: &Maze, mut symbol: impl FnMut((usize, usize)) -> char) -> String {
    let row = |row: usize| (0..maze.width).map(|column| symbol((row, column))).collect::<String>() + "\n";
    (0..maze.height).map(row).collect()
}

#[test]
fn a_walled_maze_is_solved_in_any_symbols_however_it_is_saved() {
    let mut random = Random::new(1);
    let symbols =
        [['#', ' '], ['#', '.'], ['1', '0'], ['0', '1'], ['*', '_'], ['x', 'o'], ['█', ' '], ['🟫', '⬜']];
    for trial in 0..400 {
        let inside = maze_of_kind(trial % 2, 9 + random.below(20), 4 + random.below(20), &mut random);
        let is_inside =
            |row: usize, column: usize| row > 0 && column > 0 && inside.is_free((row - 1, column - 1));
        let maze = Maze::from_fn(inside.width + 2, inside.height + 2, is_inside);
        let from = (1, 1);
        let to = (inside.height, inside.width);
        let [wall, floor] = symbols[random.below(symbols.len())];
        let [start, goal] = [['S', 'E'], ['s', 'g'], ['A', 'B']][random.below(3)];
        let grid = spelled(&maze, |cell| match cell {
            _ if cell == from => start,
            _ if cell == to => goal,
            _ if maze.is_free(cell) => floor,
            _ => wall,
        });
        let rows = parted(&grid, PARTINGS[random.below(PARTINGS.len())]);
        let [above, below] = [(); 2].map(|()| NOTES[random.below(NOTES.len())]);
        let saved = format!("{above}{rows}{below}").replace('\n', ["\n", "\r\n", " \n"][random.below(3)]);

        let answer = text(solve(&saved, "--json"));
        let steps = maze.steps(from, to).unwrap();
        assert!(answer.starts_with(&format!("{{\"steps\": {steps}, ")), "{saved}{answer}");
        assert!(answer.ends_with(&format!("[1, 1], \"to\": [{}, {}]}}\n", to.0, to.1)), "{saved}{answer}");
    }
}

/// Rows lie end to end in planes of bits, so the widths here cross words and batches, and new symbols come late.
#[test]
fn each_cell_of_a_ragged_grid_keeps_its_symbol_and_its_exits() {
    let mut random = Random::new(2);
    let symbols: Vec<char> = "#.#.#.%~é╬🟫+-".chars().collect();
    for (width, height) in [(63, 9), (64, 9), (65, 200), (1000, 20), (8192, 3), (20_000, 4)] {
        let mut rows: Vec<Vec<char>> = Vec::new();
        for row in 0..height {
            let length = if row == 0 { width } else { width - random.below(5) };
            let known = 6 + (symbols.len() - 6) * row / (height - 1);
            rows.push((0..length).map(|_| symbols[random.below(known)]).collect());
        }
        let symbol = |(row, column): (usize, usize)| rows[row].get(column).copied().unwrap_or(' ');
        let maze = Maze::from_fn(width, height, |row, column| !"#%╬ ".contains(symbol((row, column))));
        let grid: Vec<String> = rows.iter().map(|row| row.iter().collect()).collect();
        let grid = grid.join("\n");
        assert!(exits(grid.as_bytes(), "--wall #%╬") == exits(&maze.text(), ""), "{width}x{height}");
        let shown = text(solve(&grid, "--wall #%╬.~é🟫+- --from 0,0 --to 0,0 --show"));
        assert!(shown == format!("No path\n{}", spelled(&maze, symbol)), "{width}x{height}");
    }
}

#[test]
fn lists_quotes_indents_and_rulers_are_not_cells() {
    let bits = HASH.replace('#', "1").replace(' ', "0");
    let each_row =
        |grid: &str, wrap: fn(&str) -> String| grid.lines().map(wrap).collect::<Vec<_>>().join("\n");
    for grid in [
        format!("maze = [\n{}\n]\n", each_row(&parted(&bits, ", "), |row| format!("    [{row}],"))),
        each_row(&parted(&bits, "\",\""), |row| format!("\"{row}\"")),
        each_row(&parted(&bits, ","), |row| format!("{row},")),
        each_row(&bits, |row| format!("  {row}")),
        parted(&bits, "   "),
        format!("A,B,C,D,E,F,G\n{}", parted(&bits, ",")),
        format!("0123456\n{HASH}"),
        format!("\u{feff}{}", HASH.replace(' ', "\u{a0}")),
    ] {
        solve(&grid, "--json").success().stdout(contains("\"steps\": 10").and(contains("\"from\": [1, 1]")));
    }
}

#[test]
fn a_hedge_maze_keeps_its_meaning_in_every_form() {
    for parting in PARTINGS {
        for note in ["", "3 5\n", "The hedge\n"] {
            let hedge = format!("{note}{}", parted(HEDGE, parting));
            solve(&hedge, "--from 2,4 -v")
                .success()
                .stdout("Path: WWNNWWSS (with length 8)\n")
                .stderr(starts_with("size 5x3"));
        }
    }
    solve("0\n0\nE", "--from 0,0").success().stdout("Path: SS (with length 2)\n");
}

#[test]
fn a_line_of_digit_walls_among_spaces_is_a_row_and_a_size_as_long_as_a_row_is_not() {
    solve(" 0\nS  0 0\n0 00 0\n  0\n00  E0\n0    0\n   0\n", "--wall 0 --json")
        .success()
        .stdout(contains("\"from\": [1, 0], \"to\": [4, 4]"));
    solve("3x710oS\n1111111\n1S000E1\n1111111\n", "--json").success().stdout(contains("\"from\": [1, 1]"));
}

#[test]
fn the_two_gaps_of_an_outer_wall_are_the_ends() {
    let wide = "#  #####\n#      #\n#####  #\n";
    solve(wide, "--json").success().stdout(contains("\"from\": [0, 1], \"to\": [2, 6]"));
    // An editor has trimmed the gap at the right.
    solve("#####\n  # #\n#\n#####\n", "").success().stdout("Path: ESEEE (with length 5)\n");
    solve("xoxxx\nxooox\nxxxox\n", "--wall x").success().stdout("Path: SEES (with length 4)\n");
    solve("# # ###\n#     #\n##### #\n", "").code(84).stderr(contains("needs --from and --to"));
    solve("..#..\n.....\n.#...\n", "").code(84).stderr(contains("needs --from and --to"));
}

#[test]
fn a_floor_of_o_is_not_taken_for_a_solved_dante_maze() {
    let grid = "xoxxxxxxx\nxooooooox\nxoxxxxxox\nxooooooox\nxxxxxxxox\n";
    solve(grid, "").success().stdout(contains("with length 10"));
    solve("*o*o\n*ooo\n**o*\n", "").code(84).stderr(contains("--wall '*'"));
    solve("ooX\nXoX\nXoo", "").success().stdout("Path: ESSE (with length 4)\n");
}

#[test]
fn a_row_of_spaces_is_a_row_if_it_is_written_in_full() {
    let corridor = "#####\n#  ##\n     \n#####\n";
    for parting in ["", " ", ",", ";"] {
        solve(&parted(corridor, parting), "").success().stdout("Path: EEEE (with length 4)\n");
    }
    solve("#####\n#  ##\n \n#####\n", "").code(84).stderr(contains("line 3: a blank line"));
}

#[test]
fn an_open_field_of_spaces_may_be_parted_by_spaces() {
    solve(&parted("S # \n  # \n#   \n # E", " "), "--json").success().stdout(contains("\"to\": [3, 3]"));
    solve("S   #\n  # E", "--wall # --json").success().stdout(contains("\"to\": [1, 4]"));
}

#[test]
fn a_size_that_lists_the_symbols_is_not_a_row() {
    let grid = "4x7* o1\n*****2*\n*     *\n* *** *\n*1*****\n";
    solve(grid, "--wall * --from 1 --to 2 --json").success().stdout(contains("[3, 1], \"to\": [0, 5]"));
}

#[test]
fn a_mark_outside_the_wall_is_a_cell() {
    let above = "  1\n## ####\n#     #\n#####2#\n";
    solve(above, "--wall # --from 1 --to 2").success().stdout("Path: SSEEES (with length 6)\n");
}

#[test]
fn columns_of_spaces_at_the_right_are_cells_unless_they_are_outside_a_wall() {
    solve("S#  \n #  \nE   \n", "--to 0,3").success().stdout(contains("with length 7"));
    solve("S#  \n #  \nE#  \n", "--to 0,3").code(84).stderr(contains("outside"));
}

#[test]
fn a_header_as_wide_as_the_grid_is_not_a_row() {
    let grid = format!("6 6 0 0 5 5\n{}", "0 0 1 0 0 0\n0 0 0 0 1 0\n".repeat(3));
    assert_eq!(exits(grid.as_bytes(), "--wall 1").len(), 36);
}

#[test]
fn options_name_walls_and_ends_by_their_symbols() {
    let grid = "2 1 1 0\n0 4 1 0\n3 1 1 4\n";
    solve(grid, "--wall 04 --from 2 --to 3").success().stdout("Path: EESSWW (with length 6)\n");
    solve(grid, "--wall 0 --from 2 --to 2,0").success().stdout("Path: ESSW (with length 4)\n");
    solve(grid, "--wall 0 --from 2 --to 4").code(84).stderr(contains("--to must be").and(contains("'4'")));
    solve(grid, "--wall # --from 2 --to 3").code(84).stderr(contains("none of the walls '#'"));
    solve(HASH, "--from E").success().stdout("Path: NNWWSSWWNN (with length 10)\n");
    solve("*X\nX*", "--wall * --from 0,1 --to 0,1").success().stdout("Path: - (with length 0)\n");
}

#[test]
fn a_doubt_is_a_question_whose_first_answer_reads_the_file() {
    let field = "00000\n0S000\n00011\n001E0\n00000\n";
    for (grid, cause, symbols) in [
        ("S101\n0001\n110E", "which symbols are walls", "'1' 5 times; '0' 5 times; 'S' once, at 0,0"),
        ("+-+-+\n  | |\n+ + +\n|    \n+-+-+", "which symbols are walls", "'+' 9 times"),
        (&HASH.replace('S', "2").replace('E', "3"), "needs --from and --to", "'2' once, at 1,1"),
        (&HASH.replace("# # #", "#T# #").replace('E', "G"), "which symbols are walls", "'T' once"),
        (field, "only if it is free", "'1' 3 times, first at 2,3"),
    ] {
        let refusal = solve(grid, "").code(84).stdout("").stderr(contains(cause).and(contains(symbols)));
        let message = String::from_utf8(refusal.get_output().stderr.clone()).unwrap();
        let answer = message.lines().find(|line| line.starts_with("  --")).unwrap();
        let folder = Folder::new();
        folder.file("m", grid);
        shell(&folder, &format!("dante solve m {}", answer.replace("ROW,COLUMN", "1,1"))).assert().success();
    }
}

#[test]
fn verbose_says_how_a_grid_was_read() {
    let reading = "read lines 2 to 6 as a grid, its cells parted by commas\n\
                   the wall is '#', since '.' is a floor; the file's ends are 'S' and 'E'\nsize 7x5";
    let grid = format!("5 7\n{}", parted(&HASH.replace(' ', "."), ","));
    solve(&grid, "-v").success().stdout(HASH_PATH).stderr(starts_with(reading));
}

#[test]
fn what_is_not_a_grid_is_refused_by_name() {
    let utf16: Vec<u8> = HASH.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let alphabet: String = ('\u{2200}'..'\u{2280}').collect();
    let padded = format!("{}{}#", "#".repeat(40_000), "\n".repeat(40_000));
    let files: [(&[u8], &str); 17] = [
        (b"\x89PNG\r\n\x1a\n\0\0", "a PNG picture"),
        (b"\xFF\xD8\xFF\xE0", "a JPEG picture"),
        (b"P1\n2 2\n0 1\n1 0\n", "a Netpbm picture"),
        (&utf16, "UTF-16"),
        (b"version 1\n0\tmaps/a.map\t9\t9\t1\t2\t3\t4\t2.8\n", "scenario file"),
        (b" _ _ _\n|  _  |\n|_|_ _|\n", "line art"),
        (b"1,1,1\r0,0,0\r1,1,1\r", "line 1, column 6: unexpected carriage return"),
        (b"1 -1 1\n1 0 1\n1 0 1\n", "line 1, column 3: a cell must be one printable character"),
        (b"1.0e+00,0.0e+00\n0.0e+00,1.0e+00\n", "line 1, column 1: a cell must be one"),
        (b"1e+0 0e+0 1e+0\n1e+0 0e+0 1e+0\n1e+0 0e+0 1e+0\n", "line 1, column 1: a cell must be one"),
        (b"m = [[1, 1, 1],\n [0, 0, 0],\n [1, 1, 1]]\n", "line 1, column 1: a cell must be one"),
        (b"#####\n#S\x1bE#\n#####\n", "line 2, column 3: unexpected 0x1B"),
        (b"#####\n#S\xDBE#\n#####\n", "line 2, column 3: unexpected 0xDB"),
        (b"#.#\n#.#\n\n#.#\n#.#\n", "line 3: a blank line between rows"),
        (b"*X*\n*?*\n***", "line 2, column 2: unexpected '?'"),
        (alphabet.as_bytes(), "limit of 127 different symbols"),
        (padded.as_bytes(), "limit of 10,000,000 cells of padding"),
    ];
    for (file, cause) in files {
        dante(&[("m", file)], "solve m").code(84).stdout("").stderr(contains(cause));
    }
}

#[test]
fn the_limit_on_padding_is_inclusive() {
    let padded_by = |cells: usize| format!("{}{}", "#".repeat(cells + 1), "\n#".repeat(1000));
    let solve = |file: String| dante(&[("m", file.as_bytes())], "solve m --wall # --from 0,0 --to 0,1");
    solve(padded_by(10_000)).success();
    solve(padded_by(10_001))
        .code(84)
        .stderr(contains("line 1001: over the limit of 10,000,000 cells of padding"));
}

#[test]
fn the_judges_take_only_dante_text() {
    dante(&[("m", HASH.as_bytes())], "check m").failure();
    let folder = Folder::new();
    folder.file("m", HASH);
    shell(&folder, "solver m").assert().code(84).stderr(contains("unexpected '#'"));
}
