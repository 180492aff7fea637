//! What the files of `dante draw` show.

use std::fs;

use dante::generator::Random;

use super::formats::{BOXES, HEDGE};
use super::png::{Image, Rgb};
use super::{algorithms, gif, png};
use crate::reference::Maze;
use crate::support::{command, maze_of_kind, shell, stdout, Folder, DANTE, KINDS, SOLVER};

const WALL: Rgb = [0x22, 0x26, 0x2e];
const WHITE: Rgb = [0xff, 0xff, 0xff];
const GREEN: Rgb = [0x1f, 0xb8, 0x4a];
const RED: Rgb = [0xe5, 0x39, 0x35];
const BLUE: Rgb = [0x1e, 0x6f, 0xff];

fn picture(maze: impl AsRef<[u8]>, name: &str, options: &str) -> Vec<u8> {
    let folder = Folder::new();
    folder.file("m", maze);
    stdout(shell(&folder, &format!("dante draw m -o {name} {options} && cat {name}")).assert())
}

fn image(maze: impl AsRef<[u8]>, options: &str) -> Image {
    png::decode(&picture(maze, "m.png", options))
}

fn markup(maze: &str, name: &str, options: &str) -> String {
    String::from_utf8(picture(maze, name, options)).unwrap()
}

fn solved(maze: &Maze) -> Maze {
    let text = stdout(command(SOLVER).arg("-").write_stdin(maze.text()).assert());
    Maze::exact(&text)
}

/// The pixel in the middle of a cell, at an odd scale and inside a frame.
fn middle((row, column): (usize, usize), scale: usize) -> (usize, usize) {
    ((row + 1) * scale + scale / 2, (column + 1) * scale + scale / 2)
}

fn cell_colour(solved: &Maze, at: (usize, usize)) -> Rgb {
    match solved.cells[at.0 * solved.width + at.1] {
        _ if at == (0, 0) || at == solved.finish() => BLUE,
        b'X' => WALL,
        b'o' => GREEN,
        _ => WHITE,
    }
}

#[test]
fn blocks_hold_every_cell_at_every_scale() {
    let mut random = Random::new(1);
    for (kind, width, height, scale) in
        [(4, 1, 1, 1), (1, 37, 20, 3), (0, 1201, 900, 2), (1, 63, 50, 1), (2, 70, 9, 24), (4, 13, 2, 100)]
    {
        let maze = maze_of_kind(kind, width, height, &mut random);
        let image = image(maze.text(), &format!("--style blocks --no-frame --scale {scale}"));
        assert_eq!((image.width, image.height), (width * scale, height * scale));
        let solved = solved(&maze);
        for (index, &pixel) in image.pixels.iter().enumerate() {
            let colour = cell_colour(&solved, (index / image.width / scale, index % image.width / scale));
            // A larger end has a figure on it.
            assert!(pixel == colour || (colour == BLUE && scale > 2), "{width}x{height}: pixel {index}");
        }
    }
}

#[test]
fn lines_run_through_the_middles_of_the_cells() {
    let mut random = Random::new(2);
    for (kind, scale) in [(0, 5), (1, 9), (2, 25), (4, 7), (1, 13)] {
        let maze = maze_of_kind(kind, 24, 15, &mut random);
        let image = image(maze.text(), &format!("--scale {scale}"));
        let solved = solved(&maze);
        for at in maze.all() {
            assert_eq!(image.at(middle(at, scale)), cell_colour(&solved, at), "{kind}: {at:?}");
        }
        assert!(image.count(WALL) < image.pixels.len() / 5);
    }
}

#[test]
fn lines_let_nobody_through_where_the_maze_does_not() {
    const SCALE: usize = 7;
    let mut random = Random::new(3);
    for kind in 0..KINDS {
        let maze = maze_of_kind(kind, 30, 20, &mut random);
        // As a hedge maze with no exit, it has no ends to cover its walls.
        let digits = String::from_utf8(maze.text()).unwrap().replace('X', "1").replace('*', "0");
        let image = image(digits, &format!("--wall 1 --no-path --scale {SCALE}"));
        let paper = Maze::from_fn(image.width, image.height, |y, x| image.at((y, x)) != WALL);
        // One more region lies outside the frame.
        assert_eq!(paper.facts().regions, maze.facts().regions + 1, "{kind}");
    }
}

#[test]
fn a_lone_wall_is_a_dot_and_a_block_of_walls_is_filled() {
    let image = image("*******\n*X**XX*\n****XX*\n*******", "--no-path --scale 21");
    let (y, x) = middle((1, 1), 21);
    assert_eq!([image.at((y, x)), image.at((y + 9, x)), image.at((y, x + 9))], [WALL, WHITE, WHITE]);
    let (y, x) = middle((1, 4), 21);
    assert_eq!([image.at((y + 10, x + 10)), image.at((y - 9, x - 9))], [WALL, WHITE]);
}

#[test]
fn a_box_drawing_maze_is_drawn_as_pipes() {
    let image = image("█═╗\n  ║\n╔═█", "--to 2,2 --scale 17");
    let at = |cell| image.at(middle(cell, 17));
    assert_eq!([at((0, 2)), at((2, 4)), at((2, 0)), at((2, 2))], [GREEN, GREEN, WHITE, WHITE]);
    assert!(![WHITE, WALL, GREEN].contains(&at((4, 1))));
}

#[test]
fn only_a_maze_without_an_outer_wall_gets_a_frame() {
    let framed = image("***\n***", "--no-path --scale 1");
    assert_eq!((framed.width, framed.height, framed.count(WALL)), (5, 4, 14));
    assert_eq!(image("# ###\n#   #\n### #", "--scale 1").width, 5);
    assert_eq!(image("# # #\n#   #\n### #", "--scale 1").width, 7);
}

#[test]
fn the_ends_differ_in_shape_and_stay_without_the_path() {
    for style in ["lines", "blocks"] {
        let image = image("*****", &format!("--no-path --style {style} --scale 23"));
        // A disc looks the same upside down, and a star does not.
        let is_symmetric = |column: usize| {
            let (y, x) = middle((0, column), 23);
            assert!((0..10).any(|down| image.at((y + down, x)) == BLUE), "{style}");
            let mirrors = |x: usize, rise: usize| image.at((y - rise, x)) == image.at((y + rise, x));
            (x - 10..=x + 10).all(|x| (0..=10).all(|rise| mirrors(x, rise)))
        };
        assert_eq!([is_symmetric(0), is_symmetric(4)], [true, false], "{style}");
        assert_eq!(image.count(GREEN), 0);
    }
}

#[test]
fn a_search_is_shaded_in_its_order() {
    let row = "*".repeat(3000);
    for (name, _) in algorithms("draw") {
        let options = format!("--algorithm {name} --to 0,2900 --no-frame --scale 1");
        let shaded = image(&row, &format!("{options} --no-path"));
        let shades = &shaded.pixels[1..2900];
        let green_falls = shades.windows(2).all(|pair| pair[0][1] >= pair[1][1]);
        assert!(green_falls && shades[0][1] > shades[2898][1] + 50, "{name}");
        assert_eq!(shaded.count(WHITE), 99, "{name}");
        assert_eq!(image(&row, &options).count(GREEN), 2899, "{name}");
    }
}

#[test]
fn astar_shades_less_than_bfs() {
    let maze = maze_of_kind(4, 20, 20, &mut Random::new(1));
    let untouched = |name: &str| image(maze.text(), &format!("--algorithm {name} --scale 1")).count(WHITE);
    assert_eq!([untouched("bfs"), untouched("astar")], [0, 400 - 39]);
}

#[test]
fn a_large_maze_becomes_an_overview_in_which_the_path_stands_out() {
    let mut random = Random::new(4);
    for (width, height) in [(1000, 1000), (4001, 700), (3, 1_000_001), (1_000_001, 3)] {
        let image = image(maze_of_kind(1, width, height, &mut random).text(), "");
        let longer = image.width.max(image.height);
        assert!((1000..=4000).contains(&longer), "{width}x{height}");
        assert!(image.count(GREEN) > 2 * longer && image.count(BLUE) > 0, "{width}x{height}");
    }
    let cut = image(format!("{0}X{0}", "*".repeat(5000)), "--no-frame");
    assert_eq!((cut.at((0, cut.width / 4)), cut.at((0, 3 * cut.width / 4))), (RED, WHITE));
    assert!(picture("*".repeat(4_000_001), "m.SVG", "").len() < 100_000);
}

#[test]
fn a_still_gif_equals_the_png() {
    let noise = maze_of_kind(7, 400, 300, &mut Random::new(5)).text();
    for maze in [b"*", BOXES.as_bytes(), HEDGE.as_bytes(), &noise] {
        let frames = gif::decode(&picture(maze, "m.gif", ""));
        assert!(frames.len() == 1 && frames[0].image == image(maze, ""));
    }
}

#[test]
fn an_animated_gif_loops_from_the_puzzle_to_the_answer_in_eight_seconds() {
    let generated = maze_of_kind(1, 61, 41, &mut Random::new(6)).text();
    for (maze, options) in [
        (&generated[..], "--algorithm bfs"),
        (&generated[..], "--algorithm wall --style blocks --scale 3"),
        (BOXES.as_bytes(), "--algorithm dfs"),
        (b"**X**", "--algorithm astar"),
        (b"X*", "--algorithm bfs"),
    ] {
        let file = picture(maze, "m.gif", &format!("--animate {options}"));
        assert!(file.len() < 500_000 && file.windows(11).any(|bytes| bytes == b"NETSCAPE2.0"));
        let frames = gif::decode(&file);
        let last = &frames[frames.len() - 1];
        assert!(last.image == image(maze, options) && last.hundredths == 200, "{options}");
        assert_eq!(frames.iter().map(|frame| frame.hundredths).sum::<usize>(), 820);
        assert_eq!(frames[0].image.count(GREEN), 0);
        let searching = &frames[..frames.len() - 1];
        assert!(searching.windows(2).all(|pair| pair[0].image != pair[1].image), "{options}");
    }
}

#[test]
fn an_svg_merges_runs() {
    let maze = "*XXXXXXXXXXXX*X\n***************";
    let blocks = markup(maze, "m.svg", "--no-path --no-frame --scale 1");
    assert!(blocks.contains(r#"viewBox="0 0 15 2""#), "{blocks}");
    assert!(blocks.contains(r#"d="m2 0h24v2h-24zm26 0h2v2h-2z""#), "{blocks}");
    let lines = markup(maze, "m.svg", "--no-path --no-frame");
    assert!(lines.contains(r#"d="m3 1h22""#) && lines.contains(r#"d="m29 1h0""#), "{lines}");
}

#[test]
fn a_page_has_a_switch_for_all_that_gives_the_answer_away() {
    for options in ["", "--style blocks", "--algorithm dfs"] {
        let page = markup("***\nX**", "m.html", options);
        assert!(page.contains(r#"type="checkbox""#) && !page.contains("<script"));
        assert!(page.contains("3 × 2 cells") && page.contains("1 dead end<") && page.contains("3 steps"));
        let mut is_answer = false;
        for line in page.lines() {
            if line.starts_with("<g") || line.starts_with("<li") {
                is_answer = line.contains(r#"class="answer""#);
            }
            assert!(is_answer || !line.contains("#1fb84a"), "{line}");
        }
    }
    let puzzle = markup("***\nX**", "m.html", "--no-path");
    assert!(!puzzle.contains("checkbox") && !puzzle.contains("#1fb84a") && !puzzle.contains("steps"));
}

#[test]
fn a_file_name_stays_text() {
    let folder = Folder::new();
    let maze = folder.file("<script>&\"\x1b.txt", "**\nX*");
    for name in ["m.html", "m.svg"] {
        let output = folder.0.join(name);
        command(DANTE).arg("draw").arg(&maze).arg("-o").arg(&output).assert().success().stdout("");
        let page = fs::read_to_string(output).unwrap();
        assert!(page.contains("&lt;script&gt;&amp;&quot;"));
        assert!(!page.contains("<script") && !page.contains('\x1b'));
    }
}
