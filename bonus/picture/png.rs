//! A PNG of four indexed colours, written as it is made.

use std::io::{self, Write};

use super::deflate::Deflater;
use super::scene::Scene;

const BITS_PER_PIXEL: u8 = 2;
const INDEXED_COLOUR: u8 = 3;
/// The filter that subtracts the row above, which makes a repeated row all zeros.
const FILTER_UP: u8 = 2;

pub fn write(scene: &Scene, scale: usize, out: &mut impl Write) -> io::Result<()> {
    let (width, height) = (scene.size().width() * scale, scene.size().height() * scale);
    out.write_all(b"\x89PNG\r\n\x1a\n")?;
    let sides = [width, height].map(|side| (side as u32).to_be_bytes()).concat();
    chunk(*b"IHDR", &[&sides[..], &[BITS_PER_PIXEL, INDEXED_COLOUR, 0, 0, 0]].concat(), out)?;
    chunk(*b"PLTE", &scene.palette().concat(), out)?;

    let (mut deflater, mut pixels) = (Deflater::new(), vec![0; width.next_multiple_of(4)]);
    let mut line = vec![0; 1 + pixels.len() / 4];
    let mut repeat = line.clone();
    repeat[0] = FILTER_UP;
    scene.rows(|inks| {
        if scale == 1 {
            pixels.iter_mut().zip(inks).for_each(|(pixel, &ink)| *pixel = ink as u8);
        } else {
            pixels.chunks_exact_mut(scale).zip(inks).for_each(|(pixels, &ink)| pixels.fill(ink as u8));
        }
        for (byte, four) in line[1..].iter_mut().zip(pixels.chunks_exact(4)) {
            *byte = four[0] << 6 | four[1] << 4 | four[2] << 2 | four[3];
        }
        deflater.write(&line);
        (1..scale).for_each(|_| deflater.write(&repeat));
        if deflater.output.len() >= 1 << 17 {
            chunk(*b"IDAT", &deflater.output, out)?;
            deflater.output.clear();
        }
        io::Result::Ok(())
    })?;
    chunk(*b"IDAT", &deflater.finish(), out)?;
    chunk(*b"IEND", &[], out)
}

fn chunk(name: [u8; 4], data: &[u8], out: &mut impl Write) -> io::Result<()> {
    let checksum = !crc(crc(!0, &name), data);
    [&(data.len() as u32).to_be_bytes(), &name, data, &checksum.to_be_bytes()]
        .iter()
        .try_for_each(|part| out.write_all(part))
}

/// `CRC[n][byte]` is the remainder of that byte with `n` zero bytes after it.
static CRC: [[u32; 256]; 8] = {
    let (mut tables, mut byte) = ([[0; 256]; 8], 0);
    while byte < 256 {
        let (mut remainder, mut bit) = (byte as u32, 0);
        while bit < 64 {
            remainder = remainder >> 1 ^ ((remainder & 1) * 0xedb8_8320);
            tables[bit / 8][byte] = remainder;
            bit += 1;
        }
        byte += 1;
    }
    tables
};

/// Takes eight bytes at a time, since their look-ups do not wait for each other.
fn crc(state: u32, bytes: &[u8]) -> u32 {
    let eights = bytes.chunks_exact(8);
    let tail = eights.remainder();
    let state = eights.fold(state, |state, eight| {
        let carried = u64::from(state).to_le_bytes();
        (0..8).fold(0, |sum, index| sum ^ CRC[7 - index][usize::from(eight[index] ^ carried[index])])
    });
    tail.iter().fold(state, |state, &byte| state >> 8 ^ CRC[0][usize::from(byte ^ state as u8)])
}
