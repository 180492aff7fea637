//! The readers, through `solve` and `inspect`.

use dante::generator::Random;
use predicates::str::contains;

use crate::reference::Maze;
use crate::support::{dante, shell, text, Folder};

pub const BOXES: &str = "█═╗ ╔\n║╔╝\n╝╚═╦█";
pub const HEDGE: &str = "00010\n01011\nE1000";
pub const MAP: &str = "type octile\nheight 3\nwidth 4\nmap\n.G@.\nTS..\n.OW.";

fn run(maze: &str, arguments: &str) -> assert_cmd::assert::Assert {
    dante(&[("m", maze.as_bytes())], arguments)
}

#[test]
fn every_format_is_solved_however_it_is_saved() {
    for (maze, ends, answer) in [
        (BOXES, "", "Path: EESWSEEE (with length 8)\n"),
        (HEDGE, "--from 2,4", "Path: WWNNWWSS (with length 8)\n"),
        (MAP, "--from 0,0 --to 2,3", "Path: ESEES (with length 5)\n"),
        ("**X\nX**", "", "Path: ESE (with length 3)\n"),
    ] {
        let forms = [
            maze.to_owned(),
            format!("\u{feff}{maze}\n"),
            format!("\n \n{maze}\n\n"),
            maze.replace('\n', "  \n") + " ",
            format!("\u{feff}\r\n{}\r\n", maze.replace('\n', "\r\n")),
        ];
        for form in forms {
            run(&form, &format!("solve m {ends}")).success().stdout(answer);
        }
    }
}

#[test]
fn a_box_move_needs_an_exit_on_both_sides() {
    const EXITS: [(char, &str); 13] = [
        ('╗', "SW"),
        ('═', "EW"),
        ('╝', "NW"),
        ('╔', "ES"),
        ('║', "NS"),
        ('╚', "NE"),
        ('╦', "ESW"),
        ('╠', "NES"),
        ('╣', "NSW"),
        ('╩', "NEW"),
        ('╬', "NESW"),
        ('█', "NESW"),
        (' ', ""),
    ];
    let mut random = Random::new(1);
    for (width, height) in [(1, 7), (7, 1), (32, 5), (33, 5), (105, 12)] {
        let mut cells: Vec<_> = (0..width * height).map(|_| EXITS[random.below(13)]).collect();
        (cells[0], cells[width * height - 1]) = (EXITS[11], EXITS[11]);
        let rows: Vec<String> =
            cells.chunks(width).map(|row| row.iter().map(|cell| cell.0).collect()).collect();
        let has = |(row, column): (usize, usize), exit| {
            row < height && column < width && cells[row * width + column].1.contains(exit)
        };
        let line = |(row, column): (usize, usize)| {
            let sides = [
                ('N', (row.wrapping_sub(1), column), 'S'),
                ('E', (row, column + 1), 'W'),
                ('S', (row + 1, column), 'N'),
                ('W', (row, column.wrapping_sub(1)), 'E'),
            ];
            let exits: String = sides
                .iter()
                .filter(|side| has((row, column), side.0) && has(side.1, side.2))
                .map(|side| side.0)
                .collect();
            format!(
                "{row},{column} {} {}\n",
                cells[row * width + column].0,
                if exits.is_empty() { "-" } else { &exits }
            )
        };
        let expected: String = Maze::from_fn(width, height, |_, _| true).all().map(line).collect();
        assert_eq!(text(run(&rows.join("\n"), "inspect m")), expected);
        let trimmed: Vec<&str> = rows.iter().map(|row| row.trim_end()).collect();
        assert_eq!(text(run(&trimmed.join("\n"), "inspect m")), expected);
    }
}

#[test]
fn inspect_shows_each_formats_own_symbols() {
    run("*X\n**", "inspect m").success().stdout("0,0 * S\n0,1 X -\n1,0 * NE\n1,1 * W\n");
    run("0E1", "inspect m").success().stdout("0,0 0 E\n0,1 E W\n0,2 1 -\n");
    run(MAP, "inspect m").success().stdout(contains("1,0 T -\n1,1 S NE\n"));
    run(BOXES, "inspect m --show").success().stdout("╔═╗  \n║╔╝  \n╵╚══╴\n");
}

#[test]
fn a_map_is_read_as_people_write_them() {
    for map in [
        MAP.to_lowercase(),
        MAP.replace("type octile\n", ""),
        MAP.replace("height 3\nwidth 4", "width 4\nheight 3"),
        MAP.replace('G', "E"),
    ] {
        run(&map, "solve m --from 0,0 --to 2,3").success().stdout("Path: ESEES (with length 5)\n");
    }
    run(MAP, "solve m --from G --to S").success().stdout("Path: S (with length 1)\n");
    run(MAP, "solve m --from 0,0 --to 2,0 --wall @").success().stdout("Path: SS (with length 2)\n");
    let sized = "2 3\n..@\nT..\n";
    run(sized, "solve m --from 0,0 --to 1,2").code(84).stderr(contains("--wall"));
    run(sized, "solve m --from 0,0 --to 1,2 --wall @T").success().stdout("Path: ESE (with length 3)\n");
}

#[test]
fn water_joins_water_and_not_land() {
    let lake = "type octile\nheight 2\nwidth 4\nmap\n.WW.\n..w.\n";
    for search in ["", "--algorithm bfs"] {
        let solve = |ends: &str| run(lake, &format!("solve m {ends} {search}")).success();
        solve("--from 0,1 --to 1,2").stdout("Path: ES (with length 2)\n");
        solve("--from 0,1 --to 0,0").stdout("No path\n");
        solve("--from 0,0 --to 0,3").stdout("No path\n");
    }
    run(lake, "inspect m").success().stdout(contains("0,0 . S\n0,1 W E\n0,2 W SW\n"));
}

#[test]
fn a_fault_is_named_by_line_and_column() {
    for (maze, cause) in [
        ("\n█═\n═x█", "m: line 3, column 2: unexpected 'x'"),
        ("█─█", "line 1, column 2: unexpected '─'"),
        ("█\t█", "line 1, column 2: unexpected 0x09"),
        (" ═█", "no █ at the top left"),
        ("█═█\n█", "no █ at the bottom right"),
        (HEDGE, "needs --from"),
        (MAP, "needs --from"),
        (&MAP.replace('W', "#"), "line 7, column 3: unexpected '#'"),
        (&MAP.replace("height 3", "height 4"), "ends after 3 of its 4 rows"),
        (&MAP.replace("height 3", "height 2"), "line 7: more rows"),
        (&MAP.replace("width 4", "width 5"), "line 5: row has 4 cells, expected 5"),
        (&MAP.replace("width 4", "width 0"), "line 3: a width"),
        (&MAP.replace("width 4", "width 10000001"), "limit"),
        (&MAP.replace("width 4\n", ""), "line 3, column 1: a map's header"),
        (&MAP.replace('\n', "\r"), "line 1, column 12: unexpected carriage return"),
        (&MAP.replace("octile", "hex"), "line 1: a map of type 'hex'"),
        ("type octile", "header ends"),
        ("", "the maze is empty"),
    ] {
        run(maze, "solve m").code(84).stdout("").stderr(contains(cause));
    }
    dante(&[("m", b"\xE2\x96\x88\xE2\x96")], "solve m")
        .code(84)
        .stderr(contains("column 2: unexpected 0xE2"));
}

#[test]
fn endless_input_is_refused_in_every_format() {
    for source in [
        "yes ''",
        "yes 0",
        "yes 1,0",
        "echo '#.#'; echo '#.#'; yes Some words below the maze",
        "yes 0 | tr -d '\\n'",
        "yes █",
        "yes █ | tr -d '\\n'",
        "echo █; yes ''",
        "yes type | tr -d '\\n'",
    ] {
        shell(&Folder::new(), &format!("dante solve <({source})"))
            .assert()
            .code(84)
            .stderr(contains("limit"));
    }
}
