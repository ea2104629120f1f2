//! Cuts a grid out of its picture: straightened for the eye, and as patches for the classifier.

use std::array::from_fn;

use kurbo::{Point, Vec2};

use super::mesh::{Mesh, centre};
use super::patch::{self, Patch, Pixels, SIDE, SPAN};
use super::raster::{Colour, Pyramid};
use super::statistics::{greatest, median, quantile};
use crate::board::{Cell, Grid};

/// The side of a cell in the straightened picture, in pixels.
const STRAIGHT_CELL: usize = 60;
/// The picture is sampled where it has at least this many pixels to a sample.
const MIN_DETAIL: f64 = 0.8;
/// A puzzle has at least 17 digits, so the cell of this rank in contrast holds one.
const TYPICAL_RANK: f32 = 12.0;
/// Less contrast than this, in shades of grey, is never ink.
const MIN_CONTRAST: f32 = 8.0;

/// The share of cells that are darker than one in full light, and the least light that is believed.
const WELL_LIT: f32 = 0.75;
const DEEPEST_SHADOW: f32 = 0.35;

/// Red, green and blue, from 0 to 255.
pub type Rgb = [f32; 3];

/// The greatest difference between two colours in any channel.
pub fn distance(a: Rgb, b: Rgb) -> f32 {
    greatest((0..3).map(|channel| (a[channel] - b[channel]).abs()))
}

/// A patch in colour.
pub struct Swatch {
    pub pixels: Vec<Rgb>,
    /// The median colour of its middle.
    pub paper: Rgb,
}

impl Swatch {
    pub fn cut(colour: &Pyramid<3>, mesh: &Mesh, cell: Cell, zoom: f64) -> Self {
        let step = f64::from(SPAN) / zoom / SIDE as f64;
        let layer = colour.layer(mesh.pitch() * step, MIN_DETAIL);
        let middle = (SIDE - 1) as f64 / 2.0;
        let sample = |index: usize| {
            let steps = Vec2::new(
                (index % SIDE) as f64 - middle,
                (index / SIDE) as f64 - middle,
            );
            layer.sample(mesh.at(centre(cell) + steps * step))
        };
        let pixels: Vec<Rgb> = (0..SIDE * SIDE).map(sample).collect();
        let paper = from_fn(|channel| median(patch::middle().map(|index| pixels[index][channel])));
        Self { pixels, paper }
    }

    /// The pixels of the middle.
    pub fn middle(&self) -> impl Iterator<Item = Rgb> {
        patch::middle().map(|index| self.pixels[index])
    }

    /// Two pixels in each of the cell's corners, just clear of the lines.
    pub fn corners(&self) -> [[Rgb; 2]; 4] {
        let place = |is_far: bool, inset: usize| if is_far { SIDE - 1 - inset } else { inset };
        [(false, false), (true, false), (true, true), (false, true)].map(|(right, bottom)| {
            [4, 5].map(|inset| self.pixels[place(bottom, inset) * SIDE + place(right, inset)])
        })
    }

    /// The grey that shows the ink best. Plain brightness would lose blue on black, or red on green.
    pub fn shades(&self) -> Pixels {
        let paper = self.paper;
        // Each channel counts as much as it varies.
        let mut spreads = [f32::EPSILON; 3];
        for index in patch::middle() {
            for (channel, spread) in spreads.iter_mut().enumerate() {
                *spread += (self.pixels[index][channel] - paper[channel]).powi(2);
            }
        }
        let total: f32 = spreads.iter().sum();
        let [red, green, blue] = spreads.map(|spread| spread / total);
        from_fn(|index| {
            let pixel = self.pixels[index];
            red * pixel[0] + green * pixel[1] + blue * pixel[2]
        })
    }
}

/// The classifier's input for each cell, in reading order.
pub fn patches(colour: &Pyramid<3>, mesh: &Mesh, zoom: f64) -> Vec<Pixels> {
    let cut = |cell| Patch::new(&Swatch::cut(colour, mesh, cell, zoom).shades());
    let patches: Vec<Patch> = Grid::cells().map(cut).collect();
    let mut contrasts: Vec<f32> = patches.iter().map(|patch| patch.contrast).collect();
    let typical = quantile(&mut contrasts, 1.0 - TYPICAL_RANK / 81.0);

    // Ink in shadow stands out less, in proportion to its paper.
    let mut papers: Vec<f32> = patches.iter().map(|patch| patch.paper).collect();
    let well_lit = quantile(&mut papers, WELL_LIT).max(1.0);
    let light = |patch: &Patch| (patch.paper / well_lit).clamp(DEEPEST_SHADOW, 1.0);
    let normalise = |patch: &Patch| patch.normalised((typical * light(patch)).max(MIN_CONTRAST));
    patches.iter().map(normalise).collect()
}

/// The grid as a square of equal cells.
pub fn straightened(colour: &Pyramid<3>, mesh: &Mesh) -> Colour {
    let side = 9 * STRAIGHT_CELL;
    let layer = colour.layer(mesh.pitch() / STRAIGHT_CELL as f64, MIN_DETAIL);
    let in_cells = |pixel: usize| (pixel as f64 + 0.5) / STRAIGHT_CELL as f64;
    let sample = |index: usize| {
        let point = Point::new(in_cells(index % side), in_cells(index / side));
        layer
            .sample(mesh.at(point))
            .map(|value| (value + 0.5) as u8)
    };
    Colour {
        width: side,
        height: side,
        pixels: (0..side * side).map(sample).collect(),
    }
}
