//! One self-contained page: the picture, a switch for its answer, and a few facts. It prints on one sheet.

use std::io::{self, Write};

use dante::machine::Cpu;

use super::ink::{Ink, Rgb, SHADES};
use super::layout::{with_commas, Picture};
use super::scene::{Meaning, Scene};
use super::sign::Figure;
use super::svg::{self, escaped, figure_element, hex, SVG};
use super::Kind;
use crate::judge::facts::Facts;

pub const HTML: Kind =
    Kind { extension: "html", summary: "a page to print, with a switch for the path", still: write, ..SVG };

const STYLE: &str = include_str!("page.css");

fn write(picture: &Picture, out: &mut dyn Write) -> io::Result<()> {
    let title = escaped(picture.title);
    let size = picture.layout.pixels();
    let orientation = if size.width > size.height { "landscape" } else { "portrait" };
    writeln!(out, "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">")?;
    writeln!(out, "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">")?;
    writeln!(out, "<title>{title}</title>")?;
    writeln!(out, "<style>\n{STYLE}@page {{ size: {orientation}; margin: 12mm }}\n</style>")?;
    writeln!(out, "<main>\n<h1>{title}</h1>")?;
    if let Some(answer) = answer_name(picture.scene) {
        writeln!(out, "<label><input type=\"checkbox\" role=\"switch\" checked> Show {answer}</label>")?;
    }
    writeln!(out, "<figure>")?;
    svg::write(picture, out)?;
    writeln!(out, "</figure>\n<ul>")?;
    let palette = picture.palette();
    for fact in ends(picture.scene, &palette).into_iter().chain(measures(picture)) {
        writeln!(out, "<li>{fact}</li>")?;
    }
    for fact in [path(picture.scene, &palette), search(picture.scene, &palette)].into_iter().flatten() {
        writeln!(out, "<li class=\"answer\">{fact}</li>")?;
    }
    writeln!(out, "</ul>\n</main>\n</html>")
}

/// What the switch shows and hides.
fn answer_name(scene: &Scene) -> Option<&'static str> {
    match scene.meaning() {
        Some(Meaning::Path(_) | Meaning::Marks) => Some("the path"),
        Some(Meaning::Reachable) => Some("what can be reached"),
        None => scene.searched.as_ref().map(|_| "the search"),
    }
}

/// A small picture in a line of text. A browser prints it, as it would not a background.
fn key(elements: &str) -> String {
    format!(r#"<svg viewBox="-1 -1 2 2" aria-hidden="true">{elements}</svg>"#)
}

fn swatch(colour: Rgb) -> String {
    key(&format!(r#"<rect x="-1" y="-.5" width="2" height="1" fill="{}"/>"#, hex(colour)))
}

fn counted(count: usize, thing: &str) -> String {
    match count {
        0 => format!("No {thing}s"),
        1 => format!("1 {thing}"),
        _ => format!("{} {thing}s", with_commas(count)),
    }
}

fn ends(scene: &Scene, palette: &[Rgb]) -> Vec<String> {
    let named = Figure::OF_ENDS.into_iter().zip(["Start", "Goal"]);
    let known = named.zip(scene.ends).filter(|(_, end)| end.is_some());
    let colour = hex(palette[Ink::END.index()]);
    known.map(|((figure, name), _)| key(&figure_element(figure, &colour)) + name).collect()
}

fn measures(picture: &Picture) -> Vec<String> {
    let maze = picture.scene.maze;
    let facts = Facts::of(&maze.grid, &mut Cpu::best());
    let mut measures = vec![
        format!("{} × {} cells", with_commas(maze.size.width()), with_commas(maze.size.height())),
        counted(facts.dead_ends, "dead end"),
        // A ring of four free cells goes round nothing, and no reader would call it a loop.
        counted(facts.loops - facts.open_blocks, "loop"),
    ];
    if facts.regions > 1 {
        measures.push(counted(facts.regions, "separate part"));
    }
    if picture.layout.is_overview() {
        measures.push("An overview: too large to show every cell".to_owned());
    }
    measures
}

fn path(scene: &Scene, palette: &[Rgb]) -> Option<String> {
    let (meaning, cells) = scene.marked.as_ref()?;
    let text = match (meaning, &scene.searched) {
        (Meaning::Path(steps), None) => format!("Shortest path: {}", counted(*steps, "step").to_lowercase()),
        (Meaning::Path(steps), Some(_)) => format!("Path found: {}", counted(*steps, "step").to_lowercase()),
        (Meaning::Marks, _) => format!("{} marked in the file", counted(cells.count(), "cell")),
        (Meaning::Reachable, _) => "Can be reached from the start; there is no path to the goal".to_owned(),
    };
    Some(swatch(palette[Ink::MARKED.index()]) + &text)
}

fn search(scene: &Scene, palette: &[Rgb]) -> Option<String> {
    let searched = scene.searched.as_ref()?;
    let [first, last] = [0, SHADES - 1].map(|step| swatch(palette[Ink::shade(step).index()]));
    let cells = counted(searched.count, "cell");
    Some(format!("{cells} searched by {}, from {first}first to {last}last", searched.algorithm.name))
}
