//! The inks of a picture, and their colours.

/// An index into the palette. The plainest pictures need only the first four, which take two bits a pixel.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ink(pub u8);

/// The steps from an end's colour to white, for the soft edge of a sign.
pub const TINTS: usize = 4;
/// The steps from white to a full wall, where walls are faded or many cells share a pixel.
pub const GREYS: usize = 8;
/// The steps from the first cell of a search to the last. Each is a frame of an animation.
pub const SHADES: usize = 150;

impl Ink {
    pub const WALL: Self = Self(0);
    pub const FREE: Self = Self(1);
    /// The path, or the reachable cells.
    pub const MARKED: Self = Self(2);
    pub const END: Self = Self(3);
    const FIRST_GREY: Self = Self(Self::END.0 + TINTS as u8);
    /// What an animated search has only just taken up.
    pub const NEWEST: Self = Self(Self::FIRST_GREY.0 + GREYS as u8 + 1);
    const FIRST_SHADE: Self = Self(Self::NEWEST.0 + 1);

    /// From 0, an end's own colour, to [`TINTS`], which is white.
    pub fn tint(step: usize) -> Self {
        if step == TINTS {
            return Self::FREE;
        }
        Self(Self::END.0 + step as u8)
    }

    /// From 0, which is white, to [`GREYS`].
    #[inline]
    pub fn grey(step: usize) -> Self {
        Self(Self::FIRST_GREY.0 + step as u8)
    }

    /// From 0 to one less than [`SHADES`].
    pub fn shade(step: usize) -> Self {
        Self(Self::FIRST_SHADE.0 + step as u8)
    }

    /// The step of a shade.
    #[inline]
    pub fn shade_step(self) -> Option<usize> {
        self.0.checked_sub(Self::FIRST_SHADE.0).map(usize::from)
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// The runs of one ink in a row, each with its columns.
pub fn runs(inks: &[Ink]) -> impl Iterator<Item = (Ink, std::ops::Range<usize>)> + '_ {
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = end;
        let ink = *inks.get(start)?;
        end += inks[start..].iter().take_while(|&&other| other == ink).count();
        Some((ink, start..end))
    })
}

/// Red, green and blue.
pub type Rgb = [u8; 3];

const CHARCOAL: Rgb = [0x22, 0x26, 0x2e];
const SILVER: Rgb = [0xb4, 0xb9, 0xc2];
const WHITE: Rgb = [0xff, 0xff, 0xff];
const GREEN: Rgb = [0x1f, 0xb8, 0x4a];
const RED: Rgb = [0xe5, 0x39, 0x35];
const BLUE: Rgb = [0x1e, 0x6f, 0xff];
const ORANGE: Rgb = [0xff, 0x7a, 0x1a];
// Both ramps darken steadily, so that the order shows on a grey print too.
const YELLOW_TO_VIOLET: [Rgb; 4] =
    [[0xff, 0xf0, 0xa0], [0xff, 0xcd, 0x96], [0xf7, 0xae, 0xc4], [0xbe, 0xa5, 0xf0]];
const PINK_TO_RED: [Rgb; 2] = [[0xff, 0xdc, 0xd7], RED];

/// The colour of every ink. Red says that there is no path.
pub fn palette(is_red: bool, has_faded_walls: bool) -> Vec<Rgb> {
    let marked = if is_red { RED } else { GREEN };
    let darkest_grey = if has_faded_walls { SILVER } else { CHARCOAL };
    let shades: &[Rgb] = if is_red { &PINK_TO_RED } else { &YELLOW_TO_VIOLET };
    let mut colours = vec![CHARCOAL, WHITE, marked];
    colours.extend(ramp(&[BLUE, WHITE], TINTS).take(TINTS));
    colours.extend(ramp(&[WHITE, darkest_grey], GREYS));
    colours.push(ORANGE);
    colours.extend(ramp(shades, SHADES - 1));
    colours
}

/// The colours from the first stop to the last, both included, in that many even steps.
fn ramp(stops: &[Rgb], steps: usize) -> impl Iterator<Item = Rgb> + '_ {
    let stretches = stops.len() - 1;
    (0..=steps).map(move |step| {
        let stretch = (step * stretches / steps).min(stretches - 1);
        let along = step * stretches - stretch * steps;
        std::array::from_fn(|channel| {
            let from = usize::from(stops[stretch][channel]);
            let to = usize::from(stops[stretch + 1][channel]);
            ((from * (steps - along) + to * along) / steps) as u8
        })
    })
}
