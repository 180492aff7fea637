//! A PNG of indexed colours, written as it is made.

use std::io::{self, Write};

use dante::machine::with_vectors;

use super::deflate::Deflater;
use super::ink::Ink;
use super::layout::Picture;
use super::scene::Stage;
use super::{raster, Bounds, Kind};

pub const PNG: Kind = Kind {
    extension: "png",
    summary: "pixels, for any size",
    still: write,
    animated: None,
    bounds: Bounds::STREAMED,
};

const INDEXED_COLOUR: u8 = 3;
/// The filter that subtracts the row above, which makes a repeated row all zeros.
const FILTER_UP: u8 = 2;
/// The compressed bytes that are worth a chunk.
const CHUNK: usize = 1 << 17;

type Pack = fn(&[Ink], &mut [u8]);

fn write(picture: &Picture, out: &mut dyn Write) -> io::Result<()> {
    let size = picture.layout.pixels();
    let palette = picture.palette();
    let (bits_per_pixel, pack): (u8, Pack) = match palette.len() {
        0..=4 => (2, pack::<4>),
        5..=16 => (4, pack::<2>),
        _ => (8, pack::<1>),
    };
    out.write_all(b"\x89PNG\r\n\x1a\n")?;
    let sides = [size.width, size.height].map(|side| (side as u32).to_be_bytes()).concat();
    chunk(*b"IHDR", &[&sides[..], &[bits_per_pixel, INDEXED_COLOUR, 0, 0, 0]].concat(), out)?;
    chunk(*b"PLTE", &palette.concat(), out)?;

    let mut deflater = Deflater::new();
    // Each line starts with its filter.
    let mut line = vec![0; 1 + (size.width * usize::from(bits_per_pixel)).div_ceil(8)];
    let mut repeat = line.clone();
    repeat[0] = FILTER_UP;
    raster::rows(picture, Stage::Path, |pixels, times| {
        pack(pixels, &mut line[1..]);
        deflater.write(&line);
        (1..times).for_each(|_| deflater.write(&repeat));
        let compressed = &mut deflater.output.bytes;
        if compressed.len() >= CHUNK {
            chunk(*b"IDAT", compressed, out)?;
            compressed.clear();
        }
        Ok(())
    })?;
    chunk(*b"IDAT", &deflater.finish(), out)?;
    chunk(*b"IEND", &[], out)
}

/// Puts `N` pixels in each byte, the first in the highest bits.
fn pack<const N: usize>(pixels: &[Ink], bytes: &mut [u8]) {
    with_vectors(
        #[inline(always)]
        || {
            let groups = pixels.chunks_exact(N);
            if !groups.remainder().is_empty() {
                bytes[groups.len()] = packed::<N>(groups.remainder());
            }
            for (byte, group) in bytes.iter_mut().zip(groups) {
                *byte = packed::<N>(group);
            }
        },
    );
}

#[inline(always)]
fn packed<const N: usize>(pixels: &[Ink]) -> u8 {
    let mut byte = 0;
    for (index, ink) in pixels.iter().enumerate() {
        byte |= ink.0 << (8 - 8 / N * (index + 1));
    }
    byte
}

fn chunk(name: [u8; 4], data: &[u8], out: &mut dyn Write) -> io::Result<()> {
    let checksum = !crc(crc(!0, &name), data);
    out.write_all(&(data.len() as u32).to_be_bytes())?;
    out.write_all(&name)?;
    out.write_all(data)?;
    out.write_all(&checksum.to_be_bytes())
}

/// `CRC[n][byte]` is the remainder of that byte with `n` zero bytes after it.
static CRC: [[u32; 256]; 8] = {
    let mut tables = [[0; 256]; 8];
    let mut byte = 0;
    while byte < 256 {
        let mut remainder = byte as u32;
        let mut bit = 0;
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
