//! How well a mesh follows the lines in a picture.

use std::array::from_fn;

use kurbo::Point;

use crate::scan::mesh::Mesh;
use crate::scan::raster::{Layer, Pyramid};
use crate::scan::statistics::{greatest, mean};

/// A profile takes this many steps to cross a cell.
pub const STEPS: usize = 24;
/// How many steps a profile goes to either side: half a cell.
pub const REACH: usize = STEPS / 2;
/// A line is compared with the paper this many steps to either side.
const FLANK: usize = 3;
/// Where along a cell's side it is probed.
const PROBES: [f64; 5] = [0.1, 0.3, 0.5, 0.7, 0.9];
/// The fewest pixels to a cell at which lines are looked for.
const MIN_PITCH: f64 = 17.0;

/// A line within this many steps of the mesh is on it.
const NEAR: usize = 3;
/// A line this many steps away or more is in mid-cell, where a grid has none.
const FAR: usize = 9;
/// A line of this strength, in shades of grey, is only half believed.
pub const FAINT: f32 = 1.0;
/// The belief in a line that lies outside the picture.
const UNSEEN: f32 = 0.45;

/// The strength of a line parallel to one side of a cell, at each step to either side of it.
pub type Profile = [f32; 2 * REACH + 1];

/// The profiles of a mesh's ten lines across, for each of nine cells, where they are in the picture.
pub fn profiles(grey: &Pyramid<1>, mesh: &Mesh) -> [[Option<Profile>; 9]; 10] {
    let layer = grey.layer(mesh.pitch(), MIN_PITCH);
    from_fn(|line| {
        from_fn(|cell| {
            let start = Point::new(cell as f64, line as f64);
            let is_seen = grey.bounds().contains(mesh.at(start + (0.5, 0.0)));
            is_seen.then(|| profile(layer, mesh, start))
        })
    })
}

/// How heavy each of those lines is, by its width and its shade together. One unseen weighs nothing.
pub fn weights(grey: &Pyramid<1>, mesh: &Mesh) -> [[f32; 9]; 10] {
    let weight = |profile: Profile| profile[REACH - NEAR..=REACH + NEAR].iter().sum();
    profiles(grey, mesh).map(|line| line.map(|side| side.map_or(0.0, weight)))
}

fn profile(layer: &Layer<1>, mesh: &Mesh, start: Point) -> Profile {
    let crossings = PROBES.map(|along| {
        let probe = start + (along, 0.0);
        let step = (mesh.at(probe + (0.0, 0.5)) - mesh.at(probe - (0.0, 0.5))) / STEPS as f64;
        let first = mesh.at(probe) - step * (REACH + FLANK) as f64;
        let shades: [f32; 2 * (REACH + FLANK) + 1] =
            from_fn(|index| layer.sample(first + step * index as f64)[0]);
        shades
    });
    from_fn(|index| {
        // The two least and the two greatest depths.
        let (mut least, mut most) = ([f32::MAX; 2], [f32::MIN; 2]);
        for shades in &crossings {
            let depth = (shades[index] + shades[index + 2 * FLANK]) / 2.0 - shades[index + FLANK];
            least = [least[0].min(depth), least[1].min(least[0].max(depth))];
            most = [most[0].max(depth), most[1].max(most[0].min(depth))];
        }
        // A line is dark, or light, at all the probes but one. A digit's stroke is too short.
        least[1].max(-most[1]).max(0.0)
    })
}

/// The evidence for a grid's lines. Each part runs from 0 to 1.
#[derive(Clone, Copy, Debug)]
pub struct Fit {
    /// The lines within the boxes.
    pub cell_lines: f32,
    /// The lines between the boxes.
    box_lines: f32,
    border: f32,
    /// How much stronger the lines between boxes are than those within.
    emphasis: f32,
    /// The lines that cross the least ruled of the outer rows and columns, against those of all.
    pub rim: f32,
}

impl Fit {
    pub fn of(grey: &Pyramid<1>, mesh: &Mesh) -> Self {
        let both = [profiles(grey, mesh), profiles(grey, &mesh.transposed())];
        let sides = |lines: &'static [usize]| {
            let both = both.iter();
            both.flat_map(move |profiles| lines.iter().flat_map(|&line| &profiles[line]))
        };
        let belief = |lines| mean(sides(lines).map(|side| side.as_ref().map_or(UNSEEN, belief)));
        let strength = |lines| mean(sides(lines).flatten().map(peak));
        let (cell_lines, box_lines) = (&[1, 2, 4, 5, 7, 8], &[3, 6]);
        let (thin, thick) = (strength(cell_lines), strength(box_lines));
        let crossing = |profiles: &[[Option<Profile>; 9]; 10], cell: usize| {
            let sides = profiles[1..9].iter().flat_map(|line| &line[cell]);
            mean(sides.map(self::belief))
        };
        let rims = both.iter().map(|profiles| {
            let usual = mean((0..9).map(|cell| crossing(profiles, cell)));
            crossing(profiles, 0).min(crossing(profiles, 8)) / (usual + f32::EPSILON)
        });
        Self {
            rim: rims.fold(1.0, f32::min),
            cell_lines: belief(cell_lines),
            box_lines: belief(box_lines),
            border: belief(&[0, 9]),
            emphasis: ((thick - thin) / (thick + FAINT)).max(0.0),
        }
    }

    /// The parts, weighed together. Many grids have no border, and some no lines within boxes.
    pub fn score(&self) -> f32 {
        0.55 * self.cell_lines + self.box_lines * (0.3 + 0.1 * self.emphasis) + 0.05 * self.border
    }
}

fn peak(profile: &Profile) -> f32 {
    greatest(profile[REACH - NEAR..=REACH + NEAR].iter().copied())
}

/// How far the line on a cell's side stands out from whatever is in mid-cell.
fn belief(profile: &Profile) -> f32 {
    let far = profile[..=REACH - FAR]
        .iter()
        .chain(&profile[REACH + FAR..]);
    let (line, clutter) = (peak(profile), greatest(far.copied()));
    ((line - clutter) / (line + FAINT)).max(0.0)
}
