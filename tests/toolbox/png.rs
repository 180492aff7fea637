//! Decodes the kind of PNG that `draw` writes, a bit at a time, and checks its checksums.

use crate::reference::Maze;

fn number(bytes: &[u8]) -> usize {
    u32::from_be_bytes(bytes[..4].try_into().unwrap()) as usize
}

fn crc(bytes: &[u8]) -> usize {
    let shift = |state: u32, _| (state >> 1) ^ if state & 1 == 1 { 0xedb8_8320 } else { 0 };
    !bytes.iter().fold(!0, |state, &byte| (0..8).fold(state ^ u32::from(byte), shift)) as usize
}

/// One block of fixed codes.
fn inflate(zlib: &[u8]) -> Vec<u8> {
    const LENGTHS: [usize; 29] = [
        3, 4, 5, 6, 7, 8, 9, 10, 11, 13, 15, 17, 19, 23, 27, 31, 35, 43, 51, 59, 67, 83, 99, 115, 131, 163,
        195, 227, 258,
    ];
    let mut bits = zlib[2..].iter().flat_map(|&byte| (0..8).map(move |bit| usize::from(byte >> bit & 1)));
    let mut take =
        |count: usize, high: usize| (0..count).fold(high, |code, _| code << 1 | bits.next().unwrap());
    assert_eq!(take(3, 0), 0b110);
    let mut bytes = Vec::new();
    loop {
        let symbol = match take(7, 0) {
            code @ 0..=23 => 256 + code,
            code => match take(1, code) {
                code @ 48..=191 => code - 48,
                code @ 192..=199 => 280 + code - 192,
                code => 144 + take(1, code) - 400,
            },
        };
        match symbol {
            0..=255 => bytes.push(symbol as u8),
            256 => break,
            _ => {
                let extra_bits = if (265..285).contains(&symbol) { (symbol - 261) / 4 } else { 0 };
                let length =
                    LENGTHS[symbol - 257] + (0..extra_bits).map(|bit| take(1, 0) << bit).sum::<usize>();
                assert_eq!(take(5, 0), 0);
                bytes.resize(bytes.len() + length, bytes[bytes.len() - 1]);
            }
        }
    }
    let (low, high) = bytes.iter().fold((1, 0), |(low, high), &byte| {
        ((low + usize::from(byte)) % 65521, (high + low + usize::from(byte)) % 65521)
    });
    assert_eq!(number(&zlib[zlib.len() - 4..]), high << 16 | low);
    bytes
}

/// The cells of the result are indices into the palette.
pub fn decode(file: &[u8]) -> Maze {
    let (mut rest, mut zlib) = (file.strip_prefix(b"\x89PNG\r\n\x1a\n").unwrap(), Vec::new());
    let (width, height) = (number(&rest[8..]), number(&rest[12..]));
    while !rest.is_empty() {
        let (chunk, after) = rest[4..].split_at(4 + number(rest));
        assert_eq!(crc(chunk), number(after));
        zlib.extend(chunk.strip_prefix(b"IDAT").unwrap_or_default());
        rest = &after[4..];
    }
    let (mut row, mut cells) = (vec![0_u8; width.div_ceil(4)], Vec::new());
    for line in inflate(&zlib).chunks(1 + row.len()) {
        row.iter_mut()
            .zip(&line[1..])
            .for_each(|(byte, new)| *byte = new.wrapping_add(if line[0] == 2 { *byte } else { 0 }));
        cells.extend((0..width).map(|column| row[column / 4] >> (6 - 2 * (column % 4)) & 3));
    }
    assert_eq!(cells.len(), width * height);
    Maze { width, height, cells }
}
