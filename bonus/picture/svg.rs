//! An SVG with a group for each layer, and in it a few long paths for each ink.

use std::io::{self, Write};

use super::ink::{Ink, Rgb};
use super::layer::{layers, Layer, Point, Shape, Tool};
use super::layout::Picture;
use super::scene::Stage;
use super::sign::{signs, Figure, Sign, DISC_RADIUS, STAR};
use super::{Bounds, Kind};

pub const SVG: Kind = Kind {
    extension: "svg",
    summary: "vectors, sharp at any size",
    still: write,
    animated: None,
    bounds: Bounds { cells: 4_000_000, pixels: usize::MAX, side: usize::MAX, overview: 1000 },
};

/// The bytes after which a path is ended. XML parsers refuse very long attributes.
const LONGEST_PATH: usize = 100_000;

/// Text that is safe anywhere in XML or HTML, given that it has no control characters.
pub fn escaped(text: &str) -> String {
    let entities = [("&", "&amp;"), ("<", "&lt;"), (">", "&gt;"), ("\"", "&quot;"), ("'", "&#39;")];
    let text = text.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
    entities.into_iter().fold(text, |text, (special, entity)| text.replace(special, entity))
}

pub fn hex([red, green, blue]: Rgb) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

/// What gives the answer away has the class `answer`.
pub fn write(picture: &Picture, out: &mut dyn Write) -> io::Result<()> {
    let width = picture.layout.pixels().width;
    let height = picture.layout.pixels().height;
    let palette: Vec<String> = picture.palette().into_iter().map(hex).collect();
    let size = format!(r#"width="{width}" height="{height}""#);
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {width} {height}" role="img">"#
    )?;
    writeln!(out, "<title>{}</title>", escaped(picture.title))?;
    writeln!(out, r#"<rect {size} fill="{}"/>"#, palette[Ink::FREE.index()])?;
    for layer in layers(picture) {
        write_layer(picture, &layer, &palette, out)?;
    }
    for sign in signs(picture) {
        writeln!(out, "{}", sign_element(&sign, &palette))?;
    }
    writeln!(out, "</svg>")
}

fn write_layer(picture: &Picture, layer: &Layer, palette: &[String], out: &mut dyn Write) -> io::Result<()> {
    let scale = picture.layout.scale;
    let unit = scale as f64 / 2.0;
    let class = if layer.stage == Stage::Maze { "" } else { r#" class="answer""# };
    let (paint, attributes) = match layer.tool {
        // Soft edges would show as seams between the rectangles.
        Tool::Rectangle | Tool::Triangle => {
            ("fill", format!(r#"transform="scale({unit})" shape-rendering="crispEdges""#))
        }
        Tool::Pen(pen) => {
            // The lines lie on whole pixels, as in a PNG.
            let shift = ((scale + pen) % 2) as f64 * if scale % 2 == 0 { 0.5 } else { -0.5 };
            let place = format!(r#"transform="translate({shift} {shift}) scale({unit})""#);
            let width = pen as f64 / unit;
            let cap = if picture.has_pipes() { "square" } else { "round" };
            ("stroke", format!(r#"{place} fill="none" stroke-width="{width:.3}" stroke-linecap="{cap}""#))
        }
    };
    writeln!(out, "<g{class} {attributes}>")?;
    let mut end = |path: &mut Path, colour: &str| {
        write!(out, r#"<path {paint}="{colour}" d=""#)?;
        out.write_all(&std::mem::take(path).text)?;
        writeln!(out, r#""/>"#)
    };
    let mut paths = vec![Path::default(); palette.len()];
    let mut shapes = Vec::new();
    for row in 0..picture.layout.squares().height {
        (layer.shapes)(row, &mut shapes);
        for shape in shapes.drain(..) {
            let path = &mut paths[shape.ink.index()];
            path.push(shape, layer.tool);
            if path.text.len() > LONGEST_PATH {
                end(path, &palette[shape.ink.index()])?;
            }
        }
    }
    for (path, colour) in paths.iter_mut().zip(palette).filter(|(path, _)| !path.text.is_empty()) {
        end(path, colour)?;
    }
    writeln!(out, "</g>")
}

/// The commands of a path, each relative to the one before.
#[derive(Clone, Default)]
struct Path {
    text: Vec<u8>,
    pen: Point,
}

impl Path {
    fn push(&mut self, Shape { from, to, .. }: Shape, tool: Tool) {
        let step = |from: usize, to: usize| to as isize - from as isize;
        self.push_number(b'm', step(self.pen.x, from.x));
        self.push_number(b' ', step(self.pen.y, from.y));
        let right = step(from.x, to.x);
        let down = step(from.y, to.y);
        match tool {
            Tool::Rectangle => {
                self.push_number(b'h', right);
                self.push_number(b'v', down);
                self.push_number(b'h', -right);
            }
            Tool::Triangle => {
                self.push_number(b'v', down);
                self.push_number(b'h', right);
            }
            Tool::Pen(_) if down == 0 => self.push_number(b'h', right),
            Tool::Pen(_) if right == 0 => self.push_number(b'v', down),
            Tool::Pen(_) => {
                self.push_number(b'l', right);
                self.push_number(b' ', down);
            }
        }
        if let Tool::Pen(_) = tool {
            self.pen = to;
        } else {
            self.text.push(b'z');
            self.pen = from;
        }
    }

    /// Nearly every number is a digit or two, and formatting them in full would take most of the time.
    #[inline]
    fn push_number(&mut self, lead: u8, number: isize) {
        self.text.push(lead);
        if number < 0 {
            self.text.push(b'-');
        }
        let digit = |value: usize| b'0' + value as u8;
        match number.unsigned_abs() {
            size @ 0..=9 => self.text.push(digit(size)),
            size @ 10..=99 => self.text.extend([digit(size / 10), digit(size % 10)]),
            size => self.text.extend(size.to_string().bytes()),
        }
    }
}

fn sign_element(sign: &Sign, palette: &[String]) -> String {
    let Sign { left, top, side, .. } = *sign;
    let mut colour = &palette[Ink::END.index()];
    let mut badge = String::new();
    if sign.is_badge {
        badge = format!(r#"<rect x="{left}" y="{top}" width="{side}" height="{side}" fill="{colour}"/>"#);
        colour = &palette[Ink::FREE.index()];
    }
    let Some(figure) = sign.figure else { return badge };
    let [x, y] = [left, top].map(|edge| edge as f64 + side as f64 / 2.0);
    let figure = figure_element(figure, colour);
    format!(r#"{badge}<g transform="translate({x} {y}) scale({:.2})">{figure}</g>"#, sign.radius())
}

/// A figure in the square from -1 to 1.
pub fn figure_element(figure: Figure, colour: &str) -> String {
    match figure {
        Figure::Disc => format!(r#"<circle r="{DISC_RADIUS}" fill="{colour}"/>"#),
        Figure::Star => {
            let points = STAR.map(|[x, y]| format!("{x},{y}")).join(" ");
            format!(r#"<polygon points="{points}" fill="{colour}"/>"#)
        }
    }
}
