//! One self-contained page: the picture, with the facts beside it.

use std::io::{self, Write};

use dante::machine::Cpu;

use super::scene::{Ink, Meaning, Scene};
use super::svg::{self, escaped, hex};
use crate::judge::facts::Facts;

const STYLE: &str = "\
body { margin: 2rem; font: 16px/1.5 system-ui, sans-serif; color: #22262e; background: #f3f4f6 }
h1 { font-size: 1.25rem; overflow-wrap: anywhere }
main { display: flex; gap: 2rem; align-items: flex-start }
figure { margin: 0; min-width: 0; max-height: 85vh; overflow: auto; border: 4px solid #22262e }
svg { display: block }
th { padding-right: 1.5rem; text-align: left; font-weight: normal; white-space: nowrap }
td { text-align: right; font-weight: 600; white-space: nowrap }
i { display: inline-block; width: .8em; height: .8em; margin-right: .5em }
@media (max-width: 40rem) { main { flex-wrap: wrap } }";

pub fn write(scene: &Scene, title: &str, scale: usize, out: &mut impl Write) -> io::Result<()> {
    let heading = escaped(title);
    writeln!(out, "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">")?;
    writeln!(out, "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">")?;
    writeln!(
        out,
        "<title>{heading}</title>\n<style>\n{STYLE}\n</style>\n<h1>{heading}</h1>\n<main>\n<figure>"
    )?;
    svg::write(scene, title, scale, out)?;
    writeln!(out, "</figure>\n<table>")?;
    for (name, value) in legend(scene).into_iter().chain(measures(scene)) {
        writeln!(out, "<tr><th>{name}</th><td>{value}</td></tr>")?;
    }
    writeln!(out, "</table>\n</main>\n</html>")
}

fn legend(scene: &Scene) -> Vec<(String, String)> {
    let Some((meaning, marked)) = &scene.marked else { return Vec::new() };
    let swatch = |ink: Ink, name: &str| {
        format!("<i style=\"background: {}\"></i>{name}", hex(scene.palette()[ink as usize]))
    };
    let spacing = scene.maze.spacing();
    let ends: Vec<String> =
        scene.ends.iter().map(|end| format!("{},{}", end.row / spacing, end.column / spacing)).collect();
    let (name, value) = match meaning {
        Meaning::Path(steps) => ("shortest path", format!("{steps} steps")),
        Meaning::Marks => ("marked in the file", format!("{} cells", marked.count())),
        Meaning::Reachable | Meaning::Searched => ("reachable cells", "no path".to_owned()),
    };
    vec![(swatch(Ink::End, "ends"), ends.join(" to ")), (swatch(Ink::Marked, name), value)]
}

fn measures(scene: &Scene) -> impl Iterator<Item = (String, String)> {
    let maze = scene.maze;
    // The others would count the grid's doors, which are no cells of a box-drawing maze.
    let is_boxes = maze.spacing() > 1;
    let holds =
        move |name: &str| !is_boxes || ["width", "height", "regions", "loops", "dead_ends"].contains(&name);
    let facts = Facts { size: maze.size, ..Facts::of(&maze.grid, &mut Cpu::best()) };
    facts
        .named()
        .into_iter()
        .filter(move |(name, _)| holds(name))
        .map(|(name, count)| (name.replace('_', " "), count.to_string()))
}
