//! A place where a grid may be, and the evidence for it.

use super::bend;
use super::lines::Fit;
use crate::scan::mesh::Mesh;
use crate::scan::raster::Pyramid;

/// The evidence for lines within boxes, or for cells, that only a grid of nine by nine has.
const WELL_RULED: f32 = 0.62;
/// The score of a grid whose every cell is a hole, though no lines run between them.
const FULL_LATTICE: f32 = 0.6;
/// A grid is twice as prominent as one with a sixteenth of its area.
const SIZE_EXPONENT: f64 = 0.25;
/// An outer row or column with less than this share of the usual lines lies beyond the grid.
const MIN_RIM: f32 = 0.5;
/// With more cells than this outside the picture, the grid is cut off. Fewer are just doubtful.
pub const MAX_LOST_CELLS: usize = 2;
const BEND_ROUNDS: usize = 2;
/// Bending must add this to the score to be preferred. On a flat page it only follows pencil marks.
const MIN_BEND_GAIN: f32 = 0.04;

#[derive(Clone, Debug)]
pub struct Proposal {
    pub mesh: Mesh,
    /// The same grid, bent if `mesh` is not and unbent if it is.
    pub alternative: Option<Mesh>,
    fit: Fit,
    /// The share of its cells that were seen as holes.
    holes: f32,
    /// The area of its cells that are in the picture.
    visible_area: f64,
    lost_cells: usize,
}

impl Proposal {
    /// A mesh, of whose cells so many were seen as holes.
    pub fn new(grey: &Pyramid<1>, mesh: Mesh, holes: usize) -> Self {
        let lost_cells = mesh.lost_cells(grey.bounds()).len();
        Self {
            fit: Fit::of(grey, &mesh),
            visible_area: (81 - lost_cells) as f64 * mesh.pitch().powi(2),
            lost_cells,
            mesh,
            alternative: None,
            holes: holes as f32 / 81.0,
        }
    }

    /// Bent on to the lines, if that fits them clearly better.
    pub fn refined(mut self, grey: &Pyramid<1>) -> Self {
        let unbent = self.mesh.clone();
        for round in 0..BEND_ROUNDS {
            let bent = bend::bent(grey, &self.mesh);
            let fit = Fit::of(grey, &bent);
            if fit.score() < self.fit.score() + MIN_BEND_GAIN {
                self.alternative = Some(if round == 0 { bent } else { unbent });
                return self;
            }
            self.mesh = bent;
            self.fit = fit;
        }
        self.alternative = Some(unbent);
        self
    }

    pub fn score(&self) -> f32 {
        self.fit.score().max(FULL_LATTICE * self.holes)
    }

    /// Size counts, so that a puzzle comes before the small solution that is printed beside it.
    pub fn prominence(&self) -> f64 {
        f64::from(self.score()) * self.visible_area.powf(SIZE_EXPONENT)
    }

    /// Whether all nine rows and columns are there.
    pub fn is_whole(&self) -> bool {
        self.lost_cells <= MAX_LOST_CELLS && (self.fit.rim >= MIN_RIM || self.holes >= 1.0)
    }

    pub fn is_well_ruled(&self) -> bool {
        self.fit.cell_lines.max(self.holes) >= WELL_RULED
    }
}
