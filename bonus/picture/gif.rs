//! A GIF, which can play a search.
//!
//! A pixel's shade says when the search reaches it, so all the frames come from one drawing. Each holds only the
//! pixels that change, and is clear elsewhere.

use std::convert::identity;
use std::io::{self, Write};
use std::ops::Range;

use super::ink::{runs, Ink, SHADES};
use super::layout::Picture;
use super::lzw::Compressor;
use super::scene::Stage;
use super::{raster, Bounds, Kind};

pub const GIF: Kind = Kind {
    extension: "gif",
    summary: "with --animate, the search as a loop of eight seconds",
    still: write_still,
    animated: Some(write_animated),
    bounds: Bounds { cells: 4_000_000, pixels: 25_000_000, side: u16::MAX as usize, overview: 1000 },
};

/// It leaves the frame before showing.
const CLEAR: Ink = Ink(255);
// In hundredths of a second.
const TIME_BEFORE: usize = 20;
const TIME_PER_SHADE: usize = 4;
const TIME_ON_ANSWER: usize = 200;

/// A rectangle of pixels.
#[derive(Clone)]
struct Area {
    xs: Range<usize>,
    ys: Range<usize>,
}

impl Area {
    fn with(self, other: Option<&Self>) -> Self {
        let Some(other) = other else { return self };
        let both = |a: &Range<usize>, b: &Range<usize>| a.start.min(b.start)..a.end.max(b.end);
        Self { xs: both(&self.xs, &other.xs), ys: both(&self.ys, &other.ys) }
    }
}

fn write_still(picture: &Picture, out: &mut dyn Write) -> io::Result<()> {
    let mut gif = Gif::start(picture, out)?;
    let answer = pixels(picture, Stage::Path)?;
    gif.frame(&gif.whole.clone(), 0, &answer, identity)?;
    gif.finish()
}

fn write_animated(picture: &Picture, out: &mut dyn Write) -> io::Result<()> {
    let mut gif = Gif::start(picture, out)?;
    gif.out.write_all(b"\x21\xff\x0bNETSCAPE2.0\x03\x01\0\0\0")?; // Loop for ever.
    let whole = gif.whole.clone();
    let maze = pixels(picture, Stage::Maze)?;
    let searched = pixels(picture, Stage::Search)?;
    let areas = shade_areas(&searched, whole.xs.end);
    // In a short search, some shades have no cell. Their time goes to the frame before.
    let steps: Vec<usize> = (0..SHADES).filter(|&step| areas[step].is_some()).collect();
    let step_at = |index: usize| steps.get(index).copied().unwrap_or(SHADES);

    gif.frame(&whole, TIME_BEFORE + TIME_PER_SHADE * step_at(0), &maze, identity)?;
    let mut before: Option<(Ink, &Area)> = None;
    for (index, area) in areas.iter().flatten().enumerate() {
        let newest = Ink::shade(steps[index]);
        let settled = before.map_or(newest, |(shade, _)| shade);
        let time = TIME_PER_SHADE * (step_at(index + 1) - steps[index]);
        let changed = area.clone().with(before.map(|(_, area)| area));
        gif.frame(&changed, time, &searched, |ink| match ink {
            _ if ink == newest => Ink::NEWEST,
            _ if ink == settled => ink,
            _ => CLEAR,
        })?;
        before = Some((newest, area));
    }
    let mut answer = pixels(picture, Stage::Path)?;
    let newest = before.map(|(shade, _)| shade);
    for (pixel, ink) in answer.iter_mut().enumerate() {
        let showing = match searched[pixel] {
            shade if Some(shade) == newest => Ink::NEWEST,
            shade if shade.shade_step().is_some() => shade,
            _ => maze[pixel],
        };
        if *ink == showing {
            *ink = CLEAR;
        }
    }
    gif.frame(&whole, TIME_ON_ANSWER, &answer, identity)?;
    gif.finish()
}

fn pixels(picture: &Picture, stage: Stage) -> io::Result<Vec<Ink>> {
    let mut all = Vec::new();
    raster::rows(picture, stage, |pixels, times| {
        (0..times).for_each(|_| all.extend_from_slice(pixels));
        Ok(())
    })?;
    Ok(all)
}

/// For each shade, the least rectangle that holds its pixels.
fn shade_areas(pixels: &[Ink], width: usize) -> Vec<Option<Area>> {
    let mut areas = vec![None; SHADES];
    for (y, row) in pixels.chunks(width).enumerate() {
        for (step, xs) in runs(row).filter_map(|(ink, xs)| Some((ink.shade_step()?, xs))) {
            areas[step] = Some(Area { xs, ys: y..y + 1 }.with(areas[step].as_ref()));
        }
    }
    areas
}

struct Gif<'a> {
    whole: Area,
    compressor: Compressor,
    out: &'a mut dyn Write,
}

impl<'a> Gif<'a> {
    fn start(picture: &Picture, out: &'a mut dyn Write) -> io::Result<Self> {
        const PALETTE_OF_256: u8 = 0xf7;
        let size = picture.layout.pixels();
        let mut palette = picture.palette();
        palette.resize(256, palette[Ink::FREE.index()]);
        out.write_all(b"GIF89a")?;
        out.write_all(&numbers(&[size.width, size.height]))?;
        out.write_all(&[PALETTE_OF_256, Ink::FREE.0, 0])?;
        out.write_all(&palette.concat())?;
        Ok(Self { whole: Area { xs: 0..size.width, ys: 0..size.height }, compressor: Compressor::new(), out })
    }

    /// Adds a frame that shows for `time`. `pixels` are those of the whole picture.
    fn frame(
        &mut self,
        Area { xs, ys }: &Area,
        time: usize,
        pixels: &[Ink],
        show: impl Fn(Ink) -> Ink,
    ) -> io::Result<()> {
        const STAYS_AND_HAS_CLEAR_PIXELS: u8 = 0b101;
        const BITS_PER_PIXEL: u8 = 8;
        self.out.write_all(&[0x21, 0xf9, 4, STAYS_AND_HAS_CLEAR_PIXELS])?;
        self.out.write_all(&numbers(&[time]))?;
        self.out.write_all(&[CLEAR.0, 0, b','])?;
        self.out.write_all(&numbers(&[xs.start, ys.start, xs.len(), ys.len()]))?;
        self.out.write_all(&[0, BITS_PER_PIXEL])?;
        let mut indices = Vec::with_capacity(xs.len() * ys.len());
        for first in ys.clone().map(|y| y * self.whole.xs.end) {
            indices.extend(pixels[first..][xs.clone()].iter().map(|&ink| show(ink).0));
        }
        for block in self.compressor.compress(&indices).chunks(255) {
            self.out.write_all(&[block.len() as u8])?;
            self.out.write_all(block)?;
        }
        self.out.write_all(&[0])
    }

    fn finish(self) -> io::Result<()> {
        self.out.write_all(b";")
    }
}

fn numbers(numbers: &[usize]) -> Vec<u8> {
    numbers.iter().flat_map(|&number| (number as u16).to_le_bytes()).collect()
}
