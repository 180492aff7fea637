//! Decodes the kind of PNG that `draw` writes, a bit at a time, and checks its checksums.

use std::collections::HashMap;

pub type Rgb = [u8; 3];

#[derive(Clone, PartialEq)]
pub struct Image {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<Rgb>,
}

impl Image {
    pub fn at(&self, (y, x): (usize, usize)) -> Rgb {
        self.pixels[y * self.width..][..self.width][x]
    }

    pub fn count(&self, colour: Rgb) -> usize {
        self.pixels.iter().filter(|&&pixel| pixel == colour).count()
    }
}

/// Reads bits from the lowest of each byte up.
pub struct Bits<'a> {
    bytes: &'a [u8],
    taken: usize,
}

impl<'a> Bits<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, taken: 0 }
    }

    pub fn take(&mut self, count: usize) -> usize {
        let first = self.taken;
        self.taken += count;
        let bit = |index: usize| usize::from(self.bytes[index / 8] >> (index % 8) & 1);
        (0..count).map(|place| bit(first + place) << place).sum()
    }
}

/// The symbol of each code, which has a 1 before its bits.
struct Huffman(HashMap<usize, usize>);

impl Huffman {
    fn new(lengths: &[usize]) -> Self {
        let mut symbols = HashMap::new();
        let mut code = 1;
        for length in 1..=15 {
            code *= 2;
            for symbol in (0..lengths.len()).filter(|&symbol| lengths[symbol] == length) {
                symbols.insert(code, symbol);
                code += 1;
            }
        }
        assert_eq!(code, 1 << 16, "the code is not complete");
        Self(symbols)
    }

    fn read(&self, bits: &mut Bits) -> usize {
        let mut code = 1;
        while !self.0.contains_key(&code) {
            code = 2 * code + bits.take(1);
        }
        self.0[&code]
    }
}

fn number(bytes: &[u8]) -> usize {
    u32::from_be_bytes(bytes[..4].try_into().unwrap()) as usize
}

fn crc(bytes: &[u8]) -> usize {
    let shift = |state: u32, _| (state >> 1) ^ if state & 1 == 1 { 0xedb8_8320 } else { 0 };
    !bytes.iter().fold(!0, |state, &byte| (0..8).fold(state ^ u32::from(byte), shift)) as usize
}

fn adler(bytes: &[u8]) -> usize {
    let mut low = 1;
    let mut high = 0;
    for &byte in bytes {
        low = (low + usize::from(byte)) % 65521;
        high = (high + low) % 65521;
    }
    high << 16 | low
}

/// The codes of a block that has its own, with one distance and no repeated lengths.
fn block_codes(bits: &mut Bits) -> Huffman {
    const ORDER: [usize; 19] = [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15];
    assert_eq!(bits.take(2), 2);
    let symbols = 257 + bits.take(5);
    assert_eq!(bits.take(5), 0);
    let mut lengths = [0; 19];
    for &symbol in &ORDER[..4 + bits.take(4)] {
        lengths[symbol] = bits.take(3);
    }
    let of_lengths = Huffman::new(&lengths);
    let lengths: Vec<usize> = (0..symbols).map(|_| of_lengths.read(bits)).collect();
    assert_eq!(of_lengths.read(bits), 1);
    Huffman::new(&lengths)
}

fn inflate(zlib: &[u8]) -> Vec<u8> {
    const LENGTHS: [usize; 29] = [
        3, 4, 5, 6, 7, 8, 9, 10, 11, 13, 15, 17, 19, 23, 27, 31, 35, 43, 51, 59, 67, 83, 99, 115, 131, 163,
        195, 227, 258,
    ];
    let mut bits = Bits::new(&zlib[2..]);
    let mut bytes = Vec::new();
    let mut is_last = false;
    while !is_last {
        is_last = bits.take(1) == 1;
        let codes = block_codes(&mut bits);
        loop {
            match codes.read(&mut bits) {
                byte @ 0..=255 => bytes.push(byte as u8),
                256 => break,
                symbol => {
                    let extra_bits = if (265..285).contains(&symbol) { (symbol - 261) / 4 } else { 0 };
                    let length = LENGTHS[symbol - 257] + bits.take(extra_bits);
                    assert_eq!(bits.take(1), 0);
                    bytes.resize(bytes.len() + length, bytes[bytes.len() - 1]);
                }
            }
        }
    }
    assert_eq!(number(&zlib[2 + bits.taken.div_ceil(8)..]), adler(&bytes));
    bytes
}

pub fn colours(palette: &[u8]) -> Vec<Rgb> {
    palette.chunks(3).map(|colour| colour.try_into().unwrap()).collect()
}

pub fn decode(file: &[u8]) -> Image {
    const FILTER_UP: u8 = 2;
    let mut rest = file.strip_prefix(b"\x89PNG\r\n\x1a\n").unwrap();
    let width = number(&rest[8..]);
    let height = number(&rest[12..]);
    let depth = usize::from(rest[16]);
    let mut zlib = Vec::new();
    let mut palette = Vec::new();
    while !rest.is_empty() {
        let (chunk, after) = rest[4..].split_at(4 + number(rest));
        assert_eq!(crc(chunk), number(after));
        zlib.extend(chunk.strip_prefix(b"IDAT").unwrap_or_default());
        palette.extend(colours(chunk.strip_prefix(b"PLTE").unwrap_or_default()));
        rest = &after[4..];
    }
    let mut row = vec![0_u8; (width * depth).div_ceil(8)];
    let mut pixels = Vec::new();
    for line in inflate(&zlib).chunks(1 + row.len()) {
        for (byte, new) in row.iter_mut().zip(&line[1..]) {
            *byte = new.wrapping_add(if line[0] == FILTER_UP { *byte } else { 0 });
        }
        let index = |x: usize| row[x * depth / 8] << (x * depth % 8) >> (8 - depth);
        pixels.extend((0..width).map(|x| palette[usize::from(index(x))]));
    }
    assert_eq!(pixels.len(), width * height);
    Image { width, height, pixels }
}
