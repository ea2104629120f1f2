//! One cell as the classifier sees it: paper at zero and ink positive, whatever their shades.

use super::statistics::quantile;

/// A patch's width and height in pixels.
pub const SIDE: usize = 32;
/// How many cells wide a patch is. The lines stay in, as a digit may touch them.
pub const SPAN: f32 = 1.2;

/// The pixels of a patch, row by row.
pub type Pixels = [f32; SIDE * SIDE];

/// The pixels on each side that may hold lines, and so say nothing of paper and ink.
const MARGIN: usize = 7;
/// The share of the middle that is paler than the heart of even a thin digit.
const INK_QUANTILE: f32 = 0.97;
/// A cell is never brightened beyond this share of a typical digit, so show-through stays faint.
const LEAST_CONTRAST: f32 = 0.5;
/// Lines may be far stronger than a pale digit, and must not drown it.
const MAX_INK: f32 = 1.5;

/// A cell, with its paper taken away.
#[derive(Clone, Debug)]
pub struct Patch {
    ink: Pixels,
    /// How far the ink stands from the paper.
    pub contrast: f32,
    /// The paper's shade.
    pub paper: f32,
}

impl Patch {
    /// From shades of grey, which may be dark on light or light on dark.
    pub fn new(shades: &Pixels) -> Self {
        let mut inner: Vec<f32> = middle().map(|index| shades[index]).collect();
        let paper = quantile(&mut inner, 0.5);
        // Ink is the long tail.
        let skew: f32 = inner.iter().map(|shade| (shade - paper).powi(3)).sum();
        let to_ink = |shade: f32| (shade - paper) * skew.signum();
        for shade in &mut inner {
            *shade = to_ink(*shade);
        }
        Self {
            ink: shades.map(to_ink),
            paper,
            contrast: quantile(&mut inner, INK_QUANTILE),
        }
    }

    /// The classifier's input, in a grid whose digits have this contrast.
    pub fn normalised(&self, typical_contrast: f32) -> Pixels {
        let scale = self.contrast.max(LEAST_CONTRAST * typical_contrast);
        self.ink.map(|ink| (ink / scale).clamp(-MAX_INK, MAX_INK))
    }
}

/// The indices of the pixels that are clear of the lines.
pub(super) fn middle() -> impl Iterator<Item = usize> {
    let inner = || MARGIN..SIDE - MARGIN;
    inner().flat_map(move |y| inner().map(move |x| y * SIDE + x))
}

/// The pixels after a quarter turn clockwise.
pub fn turned(pixels: &Pixels) -> Pixels {
    std::array::from_fn(|index| {
        let (x, y) = (index % SIDE, index / SIDE);
        pixels[(SIDE - 1 - x) * SIDE + y]
    })
}
