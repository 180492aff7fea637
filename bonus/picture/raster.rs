//! A picture as rows of pixels, made one at a time. Most rows repeat the one above, and are made only once.

use std::io;
use std::ops::Range;

use super::blocks::Blocks;
use super::ink::Ink;
use super::layer::{layers, Layer, Shape, Tool};
use super::layout::{Picture, Style};
use super::scene::Stage;
use super::sign::signs;

/// Gives `show` each row of pixels from the top, with the number of times that it comes.
pub fn rows(
    picture: &Picture,
    stage: Stage,
    mut show: impl FnMut(&[Ink], usize) -> io::Result<()>,
) -> io::Result<()> {
    let signs = signs(picture);
    let show_signed = |pixels: &[Ink], ys: Range<usize>| {
        if signs.iter().all(|sign| sign.rows().end <= ys.start || ys.end <= sign.top) {
            return show(pixels, ys.len());
        }
        for y in ys {
            let mut pixels = pixels.to_vec();
            for sign in &signs {
                sign.paint(y, &mut pixels);
            }
            show(&pixels, 1)?;
        }
        Ok(())
    };
    match picture.layout.style {
        Style::Blocks => block_rows(picture, stage, show_signed),
        Style::Lines => layer_rows(picture, stage, show_signed),
    }
}

/// Quicker than going by layers, which counts in the largest pictures.
fn block_rows(
    picture: &Picture,
    stage: Stage,
    mut show: impl FnMut(&[Ink], Range<usize>) -> io::Result<()>,
) -> io::Result<()> {
    let blocks = Blocks::new(picture, stage);
    let scale = picture.layout.scale;
    let mut pixels = vec![Ink::FREE; picture.layout.pixels().width];
    for row in 0..picture.layout.squares().height {
        if scale == 1 {
            pixels = blocks.row(row);
        } else {
            pixels.chunks_exact_mut(scale).zip(blocks.row(row)).for_each(|(square, ink)| square.fill(ink));
        }
        show(&pixels, row * scale..(row + 1) * scale)?;
    }
    Ok(())
}

fn layer_rows(
    picture: &Picture,
    stage: Stage,
    mut show: impl FnMut(&[Ink], Range<usize>) -> io::Result<()>,
) -> io::Result<()> {
    let scale = picture.layout.scale;
    let height = picture.layout.squares().height;
    let layers = layers(picture).into_iter().filter(|layer| layer.stage <= stage);
    let mut layers: Vec<(Layer, Vec<Stamp>)> = layers.map(|layer| (layer, Vec::new())).collect();
    let mut pixels = vec![Ink::FREE; picture.layout.pixels().width];
    let mut shapes = Vec::new();
    for row in 0..height {
        let top = row * scale;
        // A row's shapes may reach into the row above, so they are fetched a row early.
        let coming = if row == 0 { 0 } else { row + 1 }..height.min(row + 2);
        for (layer, stamps) in &mut layers {
            stamps.retain(|stamp| stamp.ys.end > top as isize);
            for row in coming.clone() {
                (layer.shapes)(row, &mut shapes);
                stamps.extend(shapes.drain(..).map(|shape| Stamp::new(shape, layer.tool, scale)));
            }
        }
        let stamps = || layers.iter().flat_map(|(_, stamps)| stamps);
        let mut y = top;
        while y < top + scale {
            let changes = stamps().filter_map(|stamp| stamp.next_change(y as isize));
            let next = changes.fold(top + scale, |next, change| next.min(change as usize));
            pixels.fill(Ink::FREE);
            stamps().for_each(|stamp| stamp.paint(y as isize, &mut pixels));
            show(&pixels, y..next)?;
            y = next;
        }
    }
    Ok(())
}

/// A shape in pixels. It may stick out of the picture.
struct Stamp {
    ink: Ink,
    form: Form,
    xs: Range<isize>,
    ys: Range<isize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Rectangle,
    Disc,
    /// Half of a square, named by the corner that it fills.
    Triangle {
        is_left: bool,
        is_lower: bool,
    },
    /// A line from one corner to the other, of that many pixels across each row.
    Diagonal {
        pen: isize,
        falls_to_the_right: bool,
    },
}

impl Stamp {
    fn new(Shape { ink, from, to }: Shape, tool: Tool, scale: usize) -> Self {
        let width = if let Tool::Pen(width) = tool { width as isize } else { 0 };
        let pixels = |ends: [usize; 2]| {
            let [from, to] = ends.map(|halves| (halves * scale / 2) as isize - width / 2);
            from.min(to)..from.max(to) + width
        };
        let form = match tool {
            Tool::Triangle => Form::Triangle { is_left: from.x < to.x, is_lower: from.y < to.y },
            Tool::Pen(_) if from == to => Form::Disc,
            Tool::Pen(_) if from.x != to.x && from.y != to.y => {
                // About √2 times as wide.
                let pen = width + (width + 2) / 5 * 2;
                Form::Diagonal { pen, falls_to_the_right: (from.x < to.x) == (from.y < to.y) }
            }
            Tool::Pen(_) | Tool::Rectangle => Form::Rectangle,
        };
        Self { ink, form, xs: pixels([from.x, to.x]), ys: pixels([from.y, to.y]) }
    }

    /// The first row after `y` in which it may look different.
    fn next_change(&self, y: isize) -> Option<isize> {
        match self.form {
            _ if y < self.ys.start => Some(self.ys.start),
            _ if y >= self.ys.end => None,
            Form::Rectangle => Some(self.ys.end),
            _ => Some(y + 1),
        }
    }

    fn paint(&self, y: isize, pixels: &mut [Ink]) {
        if !self.ys.contains(&y) {
            return;
        }
        let down = y - self.ys.start;
        let xs = match self.form {
            Form::Rectangle => self.xs.clone(),
            Form::Disc => {
                let radius = self.xs.len() as f64 / 2.0;
                let height = down as f64 + 0.5 - radius;
                let inset = (radius - (radius * radius - height * height).sqrt()).round() as isize;
                self.xs.start + inset..self.xs.end - inset
            }
            Form::Triangle { is_left, is_lower } => {
                let width = if is_lower { down + 1 } else { self.ys.end - y };
                if is_left {
                    self.xs.start..self.xs.start + width
                } else {
                    self.xs.end - width..self.xs.end
                }
            }
            Form::Diagonal { pen, falls_to_the_right } => {
                let middle = if falls_to_the_right { self.xs.start + down } else { self.xs.end - 1 - down };
                (middle - pen / 2).max(self.xs.start)..(middle + pen / 2 + 1).min(self.xs.end)
            }
        };
        let [start, end] = [xs.start, xs.end].map(|x| x.clamp(0, pixels.len() as isize) as usize);
        pixels[start..end].fill(self.ink);
    }
}
