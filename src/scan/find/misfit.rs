//! A lattice of cells that is no whole grid of nine by nine: one of another size, or a piece of one.

use super::lattice::Lattice;
use super::lines::weights;
use crate::scan::error::Cause;
use crate::scan::mesh::Mesh;
use crate::scan::quad::Quad;
use crate::scan::raster::Pyramid;
use crate::scan::statistics::mean;

/// The share of its places that a lattice must fill, for its size to be believed.
const MIN_FULLNESS: f64 = 0.8;
const MIN_HOLES: usize = 14;
/// Lines between boxes are at least this many times as heavy as the rest.
const HEAVIER: f32 = 1.2;
/// The greatest ratios between the sides of one grid, and of its cells, in two measurements.
const LIKE_EXTENT: f64 = 1.2;
const LIKE_PITCH: f64 = 1.04;

pub struct Misfit {
    pub cause: Cause,
    pub outline: Quad,
    /// Nine rows and columns from its first cell, however many it has.
    pub mesh: Mesh,
    /// The side of a cell, in pixels.
    pub pitch: f64,
}

impl Misfit {
    /// What is wrong with the main lattice, if anything.
    pub fn among(lattices: &[Lattice], grey: &Pyramid<1>) -> Option<Self> {
        // The cells of a 16x16 cover no more than its boxes do, so the number of holes counts too.
        let weight = |lattice: &&Lattice| lattice.area() * lattice.len() as f64;
        let lattices = lattices.iter().filter(|lattice| lattice.len() >= MIN_HOLES);
        let main = lattices.max_by(|a, b| weight(a).total_cmp(&weight(b)))?;
        let [columns, rows] = main.size();
        if (main.len() as f64) < MIN_FULLNESS * (columns * rows) as f64 {
            return None;
        }
        let (outline, mesh) = (main.outline()?, main.first_mesh()?);
        let (narrow, wide) = (columns.min(rows), columns.max(rows));
        let may_be_cut = narrow < 9 && wide <= 9 && main.reaches_edge(grey.bounds());
        let is_in_threes = |mesh: &Mesh| is_ruled_in_threes(grey, mesh, narrow);
        let cause = match narrow {
            _ if may_be_cut && narrow != wide => Cause::CutOff,
            4.. if may_be_cut && is_in_threes(&mesh) && is_in_threes(&mesh.transposed()) => {
                Cause::CutOff
            }
            4..=8 | 10..=25 if narrow == wide => Cause::OtherSize(narrow),
            _ => return None,
        };
        Some(Self {
            cause,
            outline,
            mesh,
            pitch: (outline.area() / (columns * rows) as f64).sqrt(),
        })
    }

    /// Whether its cells are of another size than a mesh's.
    pub fn has_other_cells(&self, mesh: &Mesh) -> bool {
        ratio(self.pitch, mesh.pitch()) > LIKE_PITCH
    }

    /// Whether a mesh is this grid, or a piece of it, taken for nine by nine. A mesh can be bent far
    /// enough to put nine rows on a grid of eight or ten.
    pub fn refutes(&self, mesh: &Mesh, grey: &Pyramid<1>) -> bool {
        let outline = mesh.outline();
        let size = match self.cause {
            Cause::OtherSize(size) if self.outline.contains(outline.centre()) => size,
            _ => return false,
        };
        let has_own_boxes = || {
            [mesh, &mesh.transposed()]
                .into_iter()
                .all(|mesh| is_ruled_in_threes(grey, mesh, 9))
        };
        if self.has_other_cells(mesh) {
            ratio(self.outline.side(), outline.side()) < LIKE_EXTENT
        } else {
            // Four grids of nine that stand close together are no grid of eighteen.
            size > 9 && size != 18 && !has_own_boxes()
        }
    }
}

fn ratio(a: f64, b: f64) -> f64 {
    a.max(b) / a.min(b)
}

/// Whether every third line across is heavy, counting from either end of a mesh's first `size`
/// rows. That is so in a corner of a 9x9 grid, and in no smaller Sudoku both across and down.
fn is_ruled_in_threes(grey: &Pyramid<1>, mesh: &Mesh, size: usize) -> bool {
    let weights = weights(grey, mesh);
    let weight = |line: usize| mean(weights[line][..size].iter().copied());
    [0, size % 3].into_iter().any(|phase| {
        let (heavy, light): (Vec<_>, Vec<_>) = (1..size).partition(|line| line % 3 == phase);
        let is_heavier = |&line: &usize| {
            let mut others = light.iter();
            others.all(|&other| weight(line) > HEAVIER * weight(other))
        };
        heavy.iter().all(is_heavier)
    })
}
