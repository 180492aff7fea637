//! Files that people take for mazes, and that are refused by name.

use super::head::Head;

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

fn picture(head: &Head) -> Option<&'static str> {
    match head.bytes[..] {
        [b'B', b'M', _, _, _, _, 0, 0, ..] => Some("a BMP"),
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Some("a WebP"),
        [b'P', b'1'..=b'6', b'\r' | b'\n', ..] => Some("a Netpbm"),
        [b'<', b'?', ..] if head.lines.iter().any(|line| line.contains("<svg")) => Some("an SVG"),
        _ => PICTURES.iter().find(|(start, _)| head.bytes.starts_with(start)).map(|&(_, kind)| kind),
    }
}

fn is_utf16(bytes: &[u8]) -> bool {
    matches!(
        bytes,
        [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] | [1..=255, 0, 1..=255, 0, ..] | [0, 1..=255, 0, 1..=255, ..]
    )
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
