//! Finds where a grid may be.
//!
//! 1. `masks` shows the lines, in several ways and at several thresholds.
//! 2. `shapes` takes the four-cornered outlines and holes from each mask.
//! 3. `lattice` sorts the holes into rows and columns.
//! 4. Each outline proposes a grid, and so does each lattice, as its cells and as its boxes.
//! 5. `lines` scores the proposals, and `bend` fits the best of them to the page.
//! 6. `misfit` says what is wrong with a lattice that is not nine by nine.

mod bend;
mod lattice;
mod lines;
mod masks;
mod misfit;
mod proposal;
mod shapes;

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use kurbo::{Affine, Rect};

use super::error::{Cancel, Cause};
use super::mesh::Mesh;
use super::quad::Quad;
use super::raster::{Grey, Layer, Pyramid};
use lattice::{Lattice, lattices};
pub use lines::weights;
pub use misfit::Misfit;
pub use proposal::{MAX_LOST_CELLS, Proposal};
use shapes::Shapes;

/// The search starts at the largest layer with no more pixels than this.
const FIRST_LAYER_PIXELS: usize = 850_000;
/// Where a grid's cells are wider than this, the next layer shows one of a quarter its size.
const MAX_USEFUL_PITCH: f64 = 80.0;
/// The strengths, in shades of grey, at which a mask is cut. Holes from the first are preferred.
const THRESHOLDS: [u8; 3] = [8, 3, 22];
/// Two shapes are the same if their corners are within this share of a side.
const SAME_HOLE: f64 = 0.15;
const SAME_GRID: f64 = 0.025;
/// The fewest pixels to a cell at which a grid could be read.
pub const MIN_PITCH: f64 = 8.0;
/// The fewest holes that are taken for a grid's cells, and the most that are taken for its boxes.
const MIN_CELLS: usize = 11;
const MAX_BOXES: usize = 20;
/// A proposal with more cells outside the picture is not worth reading.
const MAX_UNSEEN_CELLS: usize = 40;
/// How many pixels a mask takes from each side of a hole, up to the middle of the line.
const HOLE_INSET: f64 = 1.7;
/// A proposal with a lower score is no grid.
const MIN_SCORE: f32 = 0.2;

/// Bounds on the work, whatever the picture.
const MAX_HOLES: usize = 6000;
const MAX_OUTLINES: usize = 12;
const MAX_CELL_LATTICES: usize = 4;
const MAX_BOX_LATTICES: usize = 10;
const MAX_WINDOWS: usize = 100;
const MAX_CANDIDATES: usize = 6;

/// What one layer of a picture shows.
pub struct Survey {
    /// The most prominent first.
    pub proposals: Vec<Proposal>,
    pub misfit: Option<Misfit>,
}

/// A picture that is searched for one grid after another.
pub struct Finder {
    grey: Pyramid<1>,
    /// The shapes of each layer that has been searched.
    shapes: BTreeMap<usize, Shapes>,
    /// The outlines of the grids that have been found.
    taken: Vec<Quad>,
}

impl Finder {
    pub fn new(picture: Grey) -> Self {
        Self {
            grey: Pyramid::new(picture),
            shapes: BTreeMap::new(),
            taken: Vec::new(),
        }
    }

    pub fn grey(&self) -> &Pyramid<1> {
        &self.grey
    }

    /// The layers to search: a middling one, then finer ones for small grids, then one for thick
    /// lines. The finer ones are slow, and needless for grids with cells of about `pitch` pixels
    /// if those are large.
    pub fn layers(&self, pitch: f64) -> Vec<usize> {
        let layers = self.grey.layers();
        let first = layers.partition_point(|layer| layer.raster.pixels.len() > FIRST_LAYER_PIXELS);
        let is_needed = |&layer: &usize| pitch * layers[layer].scale <= MAX_USEFUL_PITCH;
        let finer = (0..first).rev().filter(is_needed);
        let order = [first].into_iter().chain(finer).chain([first + 1]);
        order.filter(|&layer| layer < layers.len()).collect()
    }

    /// Leaves a place out of later surveys.
    pub fn leave_out(&mut self, outline: Quad) {
        self.taken.push(outline);
    }

    pub fn survey(&mut self, layer: usize, cancel: Cancel) -> Result<Survey, Cause> {
        let grey = &self.grey;
        let shapes = match self.shapes.entry(layer) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => new.insert(all_shapes(&grey.layers()[layer], cancel)?),
        };
        let is_free = |shape: &Quad| !self.taken.iter().any(|grid| grid.overlaps(shape));
        shapes.holes.retain(is_free);
        shapes.outlines.retain(is_free);
        let outlines = distinct(shapes.outlines.clone(), SAME_GRID, MAX_OUTLINES, |&quad| {
            quad
        });
        let mut lattices = lattices(shapes.holes.clone());
        lattices.sort_by(|a, b| b.area().total_cmp(&a.area()));

        let mut scored = Vec::new();
        for (mesh, holes) in proposals(outlines, &lattices, grey.bounds()) {
            cancel.check()?;
            if is_free(&mesh.outline()) {
                scored.push(Proposal::new(grey, mesh, holes));
            }
        }
        if self.taken.is_empty() {
            scored.extend(whole_picture(grey, &scored));
        }
        let mut proposals = Vec::new();
        for proposal in most_prominent(scored, MIN_SCORE / 2.0) {
            cancel.check()?;
            proposals.push(proposal.refined(grey));
        }
        let misfit = Misfit::among(&lattices, grey);
        if let Some(misfit) = &misfit {
            proposals.retain(|proposal| !misfit.refutes(&proposal.mesh, grey));
        }
        Ok(Survey {
            proposals: most_prominent(proposals, MIN_SCORE),
            misfit,
        })
    }
}

/// The shapes of all the masks, in the picture's coordinates.
fn all_shapes(layer: &Layer<1>, cancel: Cancel) -> Result<Shapes, Cause> {
    let to_picture = |quad: Quad| Quad(quad.0.map(|at| Affine::scale(1.0 / layer.scale) * at));
    let strengths = masks::line_strengths(&layer.raster);
    let mut all = Shapes::default();
    for threshold in THRESHOLDS {
        for strengths in &strengths {
            cancel.check()?;
            let found = shapes::shapes(strengths, layer.raster.width, threshold);
            all.outlines
                .extend(found.outlines.into_iter().map(to_picture));
            let holes = found.holes.iter().map(|hole| hole.grown(HOLE_INSET));
            all.holes.extend(holes.map(to_picture));
        }
    }
    all.holes.truncate(MAX_HOLES);
    all.outlines.sort_by(|a, b| b.area().total_cmp(&a.area()));
    Ok(Shapes {
        outlines: all.outlines,
        holes: distinct(all.holes, SAME_HOLE, MAX_HOLES, |&quad| quad),
    })
}

/// Meshes, each with the number of its cells that were seen as holes.
fn proposals(outlines: Vec<Quad>, lattices: &[Lattice], picture: Rect) -> Vec<(Mesh, usize)> {
    let flat = |outline: &Quad| Some((Mesh::flat(&Quad::through(outline.0))?, 0));
    let mut meshes: Vec<_> = outlines.iter().filter_map(flat).collect();

    let of_cells = lattices.iter().filter(|cells| cells.len() >= MIN_CELLS);
    for cells in of_cells.take(MAX_CELL_LATTICES) {
        meshes.extend(cells.meshes(9, MAX_WINDOWS));
    }
    let is_within = |mesh: &Mesh| mesh.lost_cells(picture).len() < 9;
    let of_boxes = lattices.iter().filter(|boxes| boxes.len() <= MAX_BOXES);
    for boxes in of_boxes.take(MAX_BOX_LATTICES) {
        let grids = boxes.meshes(3, 9).into_iter().map(|(mesh, _)| mesh);
        meshes.extend(grids.filter(is_within).map(|mesh| (mesh, 0)));
    }
    meshes.retain(|(mesh, _)| {
        mesh.outline().is_convex()
            && mesh.pitch() >= MIN_PITCH
            && mesh.lost_cells(picture).len() <= MAX_UNSEEN_CELLS
    });
    meshes
}

/// A picture that is cropped to the grid may have lost its border, so the whole picture is a
/// proposal. It gives way to a rival as good, or it would win by the size of a narrow margin, and
/// put the border inside the outer cells.
fn whole_picture(grey: &Pyramid<1>, rivals: &[Proposal]) -> Option<Proposal> {
    /// A rival's corners are within this many cells of the picture's, and its score within this much.
    const NEAR: f64 = 1.5;
    const AS_GOOD: f32 = 0.02;

    let outline = Quad::of_rect(grey.bounds());
    let mesh = Mesh::flat(&outline).filter(|mesh| mesh.pitch() >= MIN_PITCH)?;
    let reach = NEAR * mesh.pitch();
    let whole = Proposal::new(grey, mesh, 0);
    let is_as_good = |rival: &Proposal| {
        rival.score() + AS_GOOD >= whole.score() && rival.mesh.outline().is_near(&outline, reach)
    };
    (!rivals.iter().any(is_as_good)).then_some(whole)
}

fn most_prominent(mut proposals: Vec<Proposal>, min_score: f32) -> Vec<Proposal> {
    proposals.retain(|proposal| proposal.score() >= min_score);
    proposals.sort_by(|a, b| b.prominence().total_cmp(&a.prominence()));
    distinct(proposals, SAME_GRID, MAX_CANDIDATES, |proposal| {
        proposal.mesh.outline()
    })
}

/// Up to `most` items, leaving out each whose shape is within a share of its side of an earlier one.
fn distinct<T>(items: Vec<T>, share: f64, most: usize, shape: impl Fn(&T) -> Quad) -> Vec<T> {
    let mut seen: Vec<Quad> = Vec::new();
    let is_new = |item: &T| {
        let quad = shape(item);
        let distance = share * quad.side();
        let is_new = !seen.iter().any(|other| other.is_near(&quad, distance));
        seen.extend(is_new.then_some(quad));
        is_new
    };
    items.into_iter().filter(is_new).take(most).collect()
}
