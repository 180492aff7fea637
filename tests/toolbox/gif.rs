//! Decodes the kind of GIF that `draw` writes, with a plain table of strings.

use super::png::{colours, Bits, Image};

pub struct Frame {
    /// All that shows by then.
    pub image: Image,
    pub hundredths: usize,
}

fn number(bytes: &[u8]) -> usize {
    u16::from_le_bytes([bytes[0], bytes[1]]).into()
}

fn take<'a>(rest: &mut &'a [u8], count: usize) -> &'a [u8] {
    let (taken, after) = rest.split_at(count);
    *rest = after;
    taken
}

/// Joins blocks that each start with their length, up to an empty one.
fn take_blocks(rest: &mut &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    while let &[length @ 1..=255] = take(rest, 1) {
        bytes.extend(take(rest, length.into()));
    }
    bytes
}

fn expand(codes: &[u8]) -> Vec<u8> {
    const CLEAR: usize = 256;
    const END: usize = 257;
    let mut bits = Bits::new(codes);
    let mut strings: Vec<Vec<u8>> = (0..=END).map(|byte| vec![byte as u8]).collect();
    let mut previous = Vec::new();
    let mut bytes = Vec::new();
    loop {
        match bits.take(strings.len().min(4095).ilog2() as usize + 1) {
            END => return bytes,
            CLEAR => {
                strings.truncate(END + 1);
                previous.clear();
            }
            code => {
                if !previous.is_empty() {
                    previous.push(strings.get(code).unwrap_or(&previous)[0]);
                    strings.push(previous.clone());
                }
                previous.clone_from(&strings[code]);
                bytes.extend(&previous);
            }
        }
    }
}

pub fn decode(file: &[u8]) -> Vec<Frame> {
    let mut rest = file.strip_prefix(b"GIF89a").unwrap();
    let screen = take(&mut rest, 7);
    let width = number(screen);
    let height = number(&screen[2..]);
    let palette = colours(take(&mut rest, 3 * 256));
    let mut image = Image { width, height, pixels: vec![[0; 3]; width * height] };
    let mut control = Vec::new();
    let mut frames = Vec::new();
    while rest != b";" {
        if take(&mut rest, 1) == b"!" {
            take(&mut rest, 1);
            control = take_blocks(&mut rest);
            continue;
        }
        let header = take(&mut rest, 10);
        let [left, top, columns, rows] = [0, 2, 4, 6].map(|place| number(&header[place..]));
        let indices = expand(&take_blocks(&mut rest));
        assert_eq!(indices.len(), columns * rows);
        for (place, &index) in indices.iter().enumerate().filter(|&(_, &index)| index != control[3]) {
            let pixel = (top + place / columns) * width + left + place % columns;
            image.pixels[pixel] = palette[usize::from(index)];
        }
        frames.push(Frame { image: image.clone(), hundredths: number(&control[1..]) });
    }
    frames
}
