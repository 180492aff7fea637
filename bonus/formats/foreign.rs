//! Files that people take for mazes, and that are refused by name.

use std::io::Read;

use dante::{Fault, Grid, ReadError};

use super::head::Head;
use super::request::Request;

/// How each kind of picture starts.
const PICTURES: [(&[u8], &str); 9] = [
    (b"\x89PNG", "a PNG"),
    (b"GIF87a", "a GIF"),
    (b"GIF89a", "a GIF"),
    (b"\xFF\xD8\xFF", "a JPEG"),
    (b"II*\0", "a TIFF"),
    (b"MM\0*", "a TIFF"),
    (b"%PDF-", "a PDF"),
    (b"<svg", "an SVG"),
    (b"<!DOCTYPE html", "an HTML"),
];

pub fn refuse(head: &Head) -> Result<(), String> {
    if let Some(kind) = picture(head) {
        return Err(format!("this is {kind} picture; only mazes in text can be read"));
    }
    if is_utf16(&head.bytes) {
        return Err("line 1, column 1: the text is UTF-16; save it as UTF-8".to_owned());
    }
    if head.lines.iter().take(2).any(|line| is_scenario(line)) {
        return Err("this is a Moving AI scenario file, whose lengths count diagonal moves; \
                    read the map that it names, with --from and --to"
            .to_owned());
    }
    Ok(())
}

/// There a `_` is a wall under its cell, which is free.
pub fn refuse_line_art(rows: &[&str], request: &Request) -> Result<(), String> {
    let has = |part: &str| rows.iter().any(|row| row.contains(part));
    let has_a_roof = rows.first().is_some_and(|row| row.contains('_') && !row.contains('|'));
    let is_named_a_floor = !has(" ") && request.walls.as_ref().is_some_and(|walls| !walls.contains('_'));
    if (has("|_") || has("_|")) && (has_a_roof || has(" ")) && !is_named_a_floor {
        let cause = "this is line art that draws floors with _; each wall needs a cell of its own";
        return Err(cause.to_owned());
    }
    Ok(())
}

fn picture(head: &Head) -> Option<&'static str> {
    match head.bytes[..] {
        [b'B', b'M', _, _, _, _, 0, 0, ..] => Some("a BMP"),
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Some("a WebP"),
        [b'P', b'1'..=b'6', b'\r' | b'\n', ..] => Some("a Netpbm"),
        [b'<', b'?', ..] if head.lines.iter().any(|line| line.contains("<svg")) => Some("an SVG"),
        _ => PICTURES.iter().find(|(start, _)| head.bytes.starts_with(start)).map(|&(_, kind)| kind),
    }
}

/// The solver's reader tells from the first four bytes.
fn is_utf16(bytes: &[u8]) -> bool {
    matches!(Grid::read(bytes.take(4)), Err(ReadError::Fault(Fault::Utf16)))
}

/// A bucket, a map's name, its size, two positions and a length.
fn is_scenario(line: &str) -> bool {
    let is_number = |field: &&str| field.parse::<f64>().is_ok();
    match &line.split_whitespace().collect::<Vec<_>>()[..] {
        [bucket, name, numbers @ ..] if numbers.len() == 7 => {
            is_number(bucket) && name.contains(".map") && numbers.iter().all(is_number)
        }
        _ => false,
    }
}
