//! The signs on the ends: a disc for the start and a star for the goal, so that no colour is needed to tell them.

use std::ops::Range;

use super::ink::{Ink, TINTS};
use super::layout::{Layout, Picture, Style};
use super::lines::wall_pen;

/// In a crowded picture, a sign has at least this many pixels a side,
const LEAST_SIDE: usize = 15;
/// and at least this part of the longer side.
const SIGNS_PER_SIDE: usize = 40;
/// The least pixels across a badge that has room for a disc, and for a star.
const LEAST_BADGES: [usize; 2] = [3, 7];

/// The corners of a five-pointed star that fills the square from -1 to 1, clockwise from the top.
pub const STAR: [[f64; 2]; 10] = [
    [0.0, -0.95],
    [0.29, -0.3],
    [1.0, -0.22],
    [0.48, 0.25],
    [0.62, 0.95],
    [0.0, 0.6],
    [-0.62, 0.95],
    [-0.48, 0.25],
    [-1.0, -0.22],
    [-0.29, -0.3],
];
/// A disc of this radius looks as large as the star.
pub const DISC_RADIUS: f64 = 0.72;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Figure {
    Disc,
    Star,
}

impl Figure {
    /// For the start and the goal.
    pub const OF_ENDS: [Self; 2] = [Self::Disc, Self::Star];

    fn contains(self, x: f64, y: f64) -> bool {
        if self == Self::Disc {
            return x * x + y * y <= DISC_RADIUS * DISC_RADIUS;
        }
        // A ray from inside crosses an odd number of edges.
        let edges = STAR.iter().zip(STAR.iter().cycle().skip(1));
        let crossed = edges.filter(|([x0, y0], [x1, y1])| {
            (*y0 > y) != (*y1 > y) && x < x0 + (y - y0) / (y1 - y0) * (x1 - x0)
        });
        crossed.count() % 2 == 1
    }
}

/// A square of pixels. Among blocks it is a badge, filled with the ends' ink and with its figure cut out.
pub struct Sign {
    pub left: usize,
    pub top: usize,
    pub side: usize,
    pub figure: Option<Figure>,
    pub is_badge: bool,
}

/// Whether the signs are bare squares of one ink.
pub fn are_plain(layout: &Layout) -> bool {
    layout.style == Style::Blocks && side(layout) < LEAST_BADGES[0]
}

fn side(layout: &Layout) -> usize {
    let scale = layout.scale;
    let side = match layout.style {
        Style::Blocks if layout.is_crowded() => LEAST_SIDE.max(layout.pixels().longer() / SIGNS_PER_SIDE),
        Style::Blocks => scale,
        // Nearly the width of a corridor, and centred as its walls are.
        Style::Lines => 2 * scale - wall_pen(scale) - 2 * (scale / 12),
    };
    side.min(layout.pixels().shorter())
}

/// The signs of the known ends. One that would stick out of the picture is moved in.
pub fn signs(picture: &Picture) -> Vec<Sign> {
    let layout = &picture.layout;
    let side = side(layout);
    let is_badge = layout.style == Style::Blocks;
    let place = |square: usize, pixels: usize| {
        let middle = square * layout.scale + layout.scale / 2;
        middle.saturating_sub(side / 2).min(pixels - side)
    };
    let mut ends = picture.scene.ends;
    if ends[0] == ends[1] {
        // The disc would blur the star.
        ends[0] = None;
    }
    let sign = |end: usize| {
        let square = layout.square(ends[end]?);
        Some(Sign {
            left: place(square.column, layout.pixels().width),
            top: place(square.row, layout.pixels().height),
            side,
            figure: (!is_badge || side >= LEAST_BADGES[end]).then_some(Figure::OF_ENDS[end]),
            is_badge,
        })
    };
    (0..2).filter_map(sign).collect()
}

impl Sign {
    pub fn rows(&self) -> Range<usize> {
        self.top..self.top + self.side
    }

    /// The pixels from the middle to the edge of the figure's own square.
    pub fn radius(&self) -> f64 {
        self.side as f64 * if self.is_badge { 0.4 } else { 0.5 }
    }

    /// Paints the sign's part of a row of pixels.
    pub fn paint(&self, y: usize, pixels: &mut [Ink]) {
        if !self.rows().contains(&y) {
            return;
        }
        for (x, pixel) in pixels[self.left..][..self.side].iter_mut().enumerate() {
            let cover = self.cover(x, y - self.top);
            if self.is_badge {
                *pixel = Ink::tint(cover);
            } else if *pixel == Ink::FREE {
                *pixel = Ink::tint(TINTS - cover);
            } else if 2 * cover >= TINTS {
                // There are no tints between the ends' ink and any but white.
                *pixel = Ink::END;
            }
        }
    }

    /// How much of a pixel the figure covers, from 0 to [`TINTS`].
    fn cover(&self, x: usize, y: usize) -> usize {
        let Some(figure) = self.figure else { return 0 };
        let samples = |pixel: usize| {
            let offsets = (0..TINTS).map(|sample| (sample as f64 + 0.5) / TINTS as f64);
            offsets.map(move |offset| (pixel as f64 + offset - self.side as f64 / 2.0) / self.radius())
        };
        let inside = samples(y).flat_map(|y| samples(x).filter(move |&x| figure.contains(x, y)));
        (inside.count() + TINTS / 2) / TINTS
    }
}
