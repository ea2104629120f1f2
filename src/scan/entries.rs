//! Tells a player's digits from the printed ones.
//!
//! The digits must fall into two clear groups by hand, colour, shade or weight, and one group alone
//! must be a puzzle with one solution. That group is the print. Anything less gives no entries.

use std::array::from_fn;

use super::cut::{Rgb, Swatch};
use super::mesh::Mesh;
use super::opinion::Opinion;
use super::patch::{self, Patch, SIDE};
use super::raster::Pyramid;
use super::statistics::{mean, median};
use crate::board::{Cell, CellSet, Digit, FEWEST_CLUES, Grid};
use crate::solver;

/// The share of a digit's contrast at which a pixel is the heart of a stroke.
const HEART: f32 = 0.85;
/// Two groups are clear if their means are this many deviations apart.
const MIN_SEPARATION: f32 = 4.5;
/// A group of fewer than [`FEW`] may be a smudge or a shadow, so it must stand further off.
const MIN_SEPARATION_OF_FEW: f32 = 14.0;
const FEW: usize = 6;
/// Paper that differs from the usual by this much in a channel is highlighted.
const HIGHLIGHT: f32 = 14.0;

/// A way in which two kinds of digit may differ.
struct Cue {
    /// Greater for what is more like a player's digit.
    measure: fn(&Appearance) -> f32,
    /// The least difference between the groups' means.
    least_gap: f32,
}

/// The most telling first.
const CUES: [Cue; 5] = [
    Cue {
        measure: |look| look.hue[0].hypot(look.hue[1]),
        least_gap: 0.2,
    },
    Cue {
        measure: |look| look.hue[0],
        least_gap: 0.25,
    },
    Cue {
        measure: |look| look.handwritten,
        least_gap: 0.6,
    },
    Cue {
        measure: |look| -look.weight.ln(),
        least_gap: 0.27,
    },
    Cue {
        measure: |look| -look.depth.ln(),
        least_gap: 0.25,
    },
];

/// How one digit looks.
struct Appearance {
    cell: Cell,
    paper: Rgb,
    /// Whether the ink is darker than the paper.
    is_dark: bool,
    /// How far the ink is from grey: towards blue rather than red, and towards green.
    hue: [f32; 2],
    /// How much of the way from the paper to black, or to white, the ink goes.
    depth: f32,
    /// The width of a stroke, in cells.
    weight: f32,
    /// The chance that a hand wrote it.
    handwritten: f32,
}

impl Appearance {
    fn new(cell: Cell, swatch: &Swatch, opinion: &Opinion) -> Self {
        let patch = Patch::new(&swatch.shades());
        let ink = patch.normalised(f32::EPSILON);
        let heart = || patch::middle().filter(|&index| ink[index] >= HEART);
        let colour: Rgb = from_fn(|channel| mean(heart().map(|index| swatch.0[index][channel])));
        let paper = swatch.paper();

        // Measured against the paper, black is black on any highlight and in any light.
        let is_dark = colour.iter().sum::<f32>() < paper.iter().sum();
        let limit = if is_dark { -1.0 } else { 256.0 };
        let [red, green, blue] =
            from_fn(|channel| (colour[channel] - paper[channel]) / (limit - paper[channel]));
        let depth = red.max(green).max(blue).max(f32::EPSILON);
        let sign = if is_dark { -1.0 } else { 1.0 };

        // A stroke's area over its length, which is half the length of its edges.
        let inked = |index: usize| ink[index].clamp(0.0, 1.0);
        let edge = |index: usize| {
            (inked(index + 1) - inked(index)).hypot(inked(index + SIDE) - inked(index))
        };
        let area: f32 = patch::middle().map(inked).sum();
        let length = patch::middle().map(edge).sum::<f32>() / 2.0;
        Self {
            cell,
            paper,
            is_dark,
            hue: [blue - red, green - red.midpoint(blue)].map(|tint| sign * tint / depth),
            depth,
            weight: (area + f32::EPSILON) / (length + f32::EPSILON),
            handwritten: 1.0 / (1.0 + (-opinion.handwritten).exp()),
        }
    }
}

/// The cells of a reading whose digits a player added.
pub fn entries(colour: &Pyramid<3>, mesh: &Mesh, opinions: &[Opinion], grid: &Grid) -> CellSet {
    let swatches: Vec<Swatch> = Cell::all()
        .map(|cell| Swatch::cut(colour, mesh, cell, 1.0))
        .collect();
    let look = |cell: Cell| Appearance::new(cell, &swatches[cell.index()], &opinions[cell.index()]);
    let mut looks: Vec<Appearance> = grid.filled().iter().map(look).collect();
    // A digit that is reversed out of a highlight says nothing of its own colour.
    let is_dark = 2 * looks.iter().filter(|look| look.is_dark).count() > looks.len();
    looks.retain(|look| look.is_dark == is_dark);

    let papers: Vec<Rgb> = swatches.iter().map(Swatch::paper).collect();
    let usual_paper: Rgb = from_fn(|channel| median(papers.iter().map(|paper| paper[channel])));
    let is_plain = |look: &&Appearance| {
        (0..3).all(|channel| (look.paper[channel] - usual_paper[channel]).abs() < HIGHLIGHT)
    };
    let on_plain_paper: CellSet = looks
        .iter()
        .filter(is_plain)
        .map(|look| look.cell)
        .collect();

    let could_be_entries = |&group: &CellSet| {
        group.meets(on_plain_paper) && solver::solve(&without(grid, group)).solution().is_some()
    };
    let splits = CUES.iter().filter_map(|cue| split(&looks, cue));
    let groups = splits.flatten();
    groups
        .filter(|&group| (grid.filled() - group).len() >= FEWEST_CLUES)
        .map(|group| group - picked_out(grid, group))
        .find(could_be_entries)
        .unwrap_or(CellSet::EMPTY)
}

/// The digits that measure higher and the rest, if a cue parts them clearly (Otsu's method).
fn split(looks: &[Appearance], cue: &Cue) -> Option<[CellSet; 2]> {
    let mut values: Vec<f32> = looks.iter().map(cue.measure).collect();
    values.sort_by(f32::total_cmp);
    let centre = |group: &[f32]| mean(group.iter().copied());
    let scatter = |group: &[f32]| {
        let centre = centre(group);
        group
            .iter()
            .map(|value| (value - centre).powi(2))
            .sum::<f32>()
    };
    let within = |at: usize| scatter(&values[..at]) + scatter(&values[at..]);
    let at = (1..values.len()).min_by(|&a, &b| within(a).total_cmp(&within(b)))?;

    let gap = centre(&values[at..]) - centre(&values[..at]);
    let deviation = (within(at) / values.len() as f32).sqrt();
    let separation = if at.min(values.len() - at) < FEW {
        MIN_SEPARATION_OF_FEW
    } else {
        MIN_SEPARATION
    };
    let group = |is_higher: bool| {
        let members = looks
            .iter()
            .filter(|look| ((cue.measure)(look) >= values[at]) == is_higher);
        members.map(|look| look.cell).collect()
    };
    (gap >= cue.least_gap && gap >= separation * deviation).then(|| [group(true), group(false)])
}

/// The cells of each digit that is wholly in a group, as when a program highlights every 5.
fn picked_out(grid: &Grid, group: CellSet) -> CellSet {
    let places = |digit| -> CellSet {
        Cell::all()
            .filter(|&cell| grid.get(cell) == Some(digit))
            .collect()
    };
    let wholly_in = Digit::all()
        .map(places)
        .filter(|cells| cells.is_subset(group));
    wholly_in.fold(CellSet::EMPTY, |all, cells| all | cells)
}

pub fn without(grid: &Grid, cells: CellSet) -> Grid {
    cells.iter().fold(*grid, |grid, cell| grid.with(cell, None))
}
