//! An SVG with a rectangle for each run of cells, and a path for each ink of each row.

use std::io::{self, Write};

use super::scene::{runs, Ink, Scene};

/// The most cells of a row in one path. XML parsers refuse very long attributes.
const PART: usize = 100_000;

/// Text that is safe anywhere in XML or HTML, given that it has no control characters.
pub fn escaped(text: &str) -> String {
    let entities = [("&", "&amp;"), ("<", "&lt;"), (">", "&gt;"), ("\"", "&quot;"), ("'", "&#39;")];
    let text = text.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
    entities.into_iter().fold(text, |text, (special, entity)| text.replace(special, entity))
}

pub fn hex([red, green, blue]: [u8; 3]) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

pub fn write(scene: &Scene, title: &str, scale: usize, out: &mut impl Write) -> io::Result<()> {
    let (width, height, palette) = (scene.size().width(), scene.size().height(), scene.palette().map(hex));
    let sides =
        format!(r#"width="{}" height="{}" viewBox="0 0 {width} {height}""#, width * scale, height * scale);
    writeln!(
        out,
        r#"<svg xmlns="http://www.w3.org/2000/svg" {sides} shape-rendering="crispEdges" role="img">"#
    )?;
    writeln!(out, "<title>{}</title>", escaped(title))?;
    writeln!(out, r#"<rect width="{width}" height="{height}" fill="{}"/>"#, palette[Ink::Free as usize])?;
    let (mut row, mut shapes) = (0, Ink::ALL.map(|_| Vec::new()));
    scene.rows(|inks| {
        for (first, part) in (0..).step_by(PART).zip(inks.chunks(PART)) {
            let (mut column, mut pens) = (first, [0; 4]);
            for (ink, length) in runs(part) {
                if ink != Ink::Free {
                    let shape = &mut shapes[ink as usize];
                    for (command, number, rest) in [
                        (b'm', column - pens[ink as usize], " 0"),
                        (b'h', length, "v1h"),
                        (b'-', length, "z"),
                    ] {
                        shape.push(command);
                        push_number(number, shape)?;
                        shape.extend(rest.as_bytes());
                    }
                    pens[ink as usize] = column;
                }
                column += length;
            }
            for (shape, fill) in shapes.iter_mut().zip(&palette).filter(|(shape, _)| !shape.is_empty()) {
                write!(out, r#"<path fill="{fill}" d="M0 {row}"#)?;
                out.write_all(shape)?;
                writeln!(out, r#""/>"#)?;
                shape.clear();
            }
        }
        row += 1;
        io::Result::Ok(())
    })?;
    writeln!(out, "</svg>")
}

/// Nearly every number is one digit, and formatting them in full would take most of the time.
fn push_number(number: usize, text: &mut Vec<u8>) -> io::Result<()> {
    if number < 10 {
        return text.write_all(&[b'0' + number as u8]);
    }
    write!(text, "{number}")
}
