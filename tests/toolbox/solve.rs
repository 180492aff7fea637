use dante::generator::Random;
use predicates::str::contains;

use super::algorithms;
use super::formats::{BOXES, HEDGE};
use super::grids::HASH;
use crate::support::{dante, maze_of_kind, shell, Folder};

fn solve(maze: &str, options: &str) -> assert_cmd::assert::Assert {
    dante(&[("m", maze.as_bytes())], &format!("solve m {options}"))
}

#[test]
fn every_algorithm_gives_a_true_path_with_no_dead_end() {
    let mut random = Random::new(1);
    let mut searches = algorithms("solve");
    searches.push((String::new(), "the shortest path".to_owned()));
    for kind in 0..160 {
        let maze = maze_of_kind(kind, 1 + random.below(30), 1 + random.below(30), &mut random);
        let [from, to] = [(); 2].map(|()| (random.below(maze.height), random.below(maze.width)));
        let least = maze.steps(from, to);
        for (algorithm, summary) in &searches {
            let option = if algorithm.is_empty() { "" } else { "--algorithm" };
            let arguments =
                format!("solve m --from {},{} --to {},{} {option} {algorithm}", from.0, from.1, to.0, to.1);
            let run = dante(&[("m", &maze.text())], &arguments);
            let Some(least) = least else {
                run.success().stdout("No path\n");
                continue;
            };
            if summary.contains("circle") && maze.facts().loops > 0 && !run.get_output().status.success() {
                run.code(1).stdout("").stderr(contains("circle"));
                continue;
            }
            let line = crate::support::text(run);
            let letters = line.split(' ').nth(1).unwrap();
            let (mut at, mut unvisited, moves) = (from, maze.clone(), letters.trim_matches('-'));
            for letter in moves.chars() {
                unvisited.set(at, b'X');
                at = match letter {
                    'N' => (at.0 - 1, at.1),
                    'E' => (at.0, at.1 + 1),
                    'S' => (at.0 + 1, at.1),
                    _ => (at.0, at.1 - 1),
                };
                assert!(unvisited.is_free(at), "{arguments}");
            }
            assert_eq!((at, line.clone()), (to, format!("Path: {letters} (with length {})\n", moves.len())));
            assert!(moves.len() == least || !summary.contains("shortest"), "{arguments}");
        }
    }
}

#[test]
fn ends_may_coincide_be_walls_but_not_lie_outside() {
    solve(BOXES, "--to 0,0").success().stdout("Path: - (with length 0)\n");
    solve(BOXES, "--from 1,4 --to 1,4").success().stdout("No path\n");
    solve(HEDGE, "--from 0,3").success().stdout("No path\n");
    solve(BOXES, "--to 3,0").code(84).stdout("").stderr(contains("3,0 is outside"));
    solve(HEDGE, "--from 0,18446744073709551615").code(84).stderr(contains("outside"));
}

#[test]
fn the_wall_follower_goes_north_then_keeps_left() {
    solve("***\n***\n***", "--from 1,1 --to 1,0 --algorithm wall")
        .success()
        .stdout("Path: NESSWWN (with length 7)\n");
    let island = "*****\n*****\n**X**\n*****\n*****";
    solve(island, "--from 3,2 --algorithm wall").code(1).stdout("").stderr(contains("circle"));
    solve(&format!("{island}\nXXXXX\n*****"), "--from 3,2 --algorithm wall").success().stdout("No path\n");
}

#[test]
fn show_marks_the_path_or_else_what_is_reachable() {
    solve(BOXES, "-s").success().stdout(contains("\n█━┓ ╔\n║┏┛  \n╝┗━┳█\n"));
    solve("█╗\n║█", "-s --color always")
        .success()
        .stdout(contains("\n\x1b[32m█╗\x1b[0m\n║\x1b[32m█\x1b[0m\n"));
    solve("**X*", "--show").success().stdout("No path\n~~X*\n");
    solve("**X*", "--show --color always").success().stdout("No path\n\x1b[31m**\x1b[0mX*\n");
    solve("X*", "--show").success().stdout("No path\nX*\n");
    solve("100E", "--show --from 0,1").success().stdout("Path: EE (with length 2)\n1SoE\n");
}

#[test]
fn verbose_traces_each_cell_with_its_last_moves() {
    let trace = "size 2x2 (width x height), from 0,0 to 1,1\n0,0 -\n0,1 E\n1,0 S\n1,1 ES\n";
    solve("**\n**", "-v").success().stdout("Path: ES (with length 2)\n").stderr(trace);
    solve(&"*".repeat(50), "-v")
        .success()
        .stderr(contains(format!("\n0,12 {0}\n0,13 ...{0}\n", "E".repeat(12))));
}

#[test]
fn a_trace_that_nobody_reads_ends_alone() {
    let folder = Folder::new();
    shell(&folder, "generator 500 500 > m; dante solve m -sv 2> /dev/null > whole").assert().success();
    let full = if cfg!(target_os = "linux") { "2> /dev/full" } else { "2> /dev/null" };
    for trace in ["2> >(head -1 > /dev/null)", "2>&-", full] {
        shell(&folder, &format!("dante solve m -sv {trace} > out && test -s out && cmp out whole"))
            .assert()
            .success();
    }
}

#[test]
fn show_leaves_the_ends_of_a_grid_visible() {
    solve(HASH, "-s").success().stdout(contains("\n#S#ooo#\n#o#o#o#\n#ooo#E#\n"));
    solve(HASH, "-s --color always").success().stdout(contains("#\x1b[32mooo\x1b[0m#\x1b[32mE\x1b[0m#\n"));
    solve("## ##\n#   #\n### #\n", "-s").success().stdout(contains("\n##S##\n# oo#\n###E#\n"));
    solve("sooxo\nxxooe", "-s --wall x").success().stdout(contains("\ns++xo\nxx++e\n"));
    solve("S..#E\n###.#", "-s").success().stdout("No path\nS~~#E\n###.#\n");
}

#[test]
fn html_has_the_mazes_own_characters_as_text_in_spans() {
    let page = |marked: &str, row: &str| {
        let row = row.replace('[', &format!("<span style=\"{marked}\">")).replace(']', "</span>");
        let row = row.replace('(', "<span style=\"color:#03a;background:#acf\">");
        format!("<pre style=\"line-height:1.15\">\n{row}\n</pre>\n")
    };
    let path = page("color:#060;background:#9e9", "(S][&lt;&lt;](E]&amp;&amp;");
    solve("S<<E&&", "--wall & -s --html").success().stdout(format!("Path: EEE (with length 3)\n{path}"));
    let reachable = page("color:#900;background:#fbb", "[**]X*");
    solve("**X*", "-s --html --color always").success().stdout(format!("No path\n{reachable}"));
    solve("**", "--html").code(84).stderr(contains("--html needs --show"));
}

#[test]
fn json_has_null_for_no_path() {
    let object = |answer: &str, to: &str| format!("{{{answer}, \"from\": [0, 0], \"to\": [{to}]}}\n");
    solve("**\nX*", "--json").success().stdout(object(r#""steps": 2, "moves": "ES""#, "1, 1"));
    solve("*", "--json").success().stdout(object(r#""steps": 0, "moves": """#, "0, 0"));
    solve("*X", "--json").success().stdout(object(r#""steps": null, "moves": null"#, "0, 1"));
    solve("**", "--json --show").code(84).stdout("");
}
