//! Finds the cells that a thumb, a pen or glare hides. The classifier takes such a cell for a blank.
//!
//! A highlight colours a cell too, but fills it exactly, leaves its lines, and lies behind digits
//! elsewhere. A cover hides the lines, or takes up only a part of the cell.

use super::cut::{Rgb, Swatch, distance};
use super::find::weights;
use super::mesh::Mesh;
use super::raster::Pyramid;
use super::statistics::{mean, median};
use crate::board::{Cell, CellSet, Grid};

/// A side is hidden if it has less than this share of the weight of lines of its kind.
const HIDDEN: f32 = 0.12;
/// Lines of less weight than this are too faint to be missed.
const MIN_WEIGHT: f32 = 12.0;
/// Colours that differ by less than this in every channel are the same.
const SAME: f32 = 16.0;
/// A colour that so many cells have is paper.
const MOST_COVERED: usize = 18;
/// A cell with one colour on this share of its middle is even, as one with pencil marks is not.
const EVEN: f32 = 0.75;
/// A cover on this share of the middle of a cell may hide a part of a digit.
const INTRUDING: f32 = 0.35;

/// The covered cells of a grid, given each cell's swatch and the cells with a clear digit.
pub fn covered(grey: &Pyramid<1>, mesh: &Mesh, swatches: &[Swatch], digits: CellSet) -> CellSet {
    let cells = Swatches(swatches);
    let is_strange = |&cell: &Cell| cells.is_strange(cell, digits);
    let strange: CellSet = Grid::cells().filter(is_strange).collect();
    let sides = hidden_sides(grey, mesh);
    let is_covered = |&cell: &Cell| {
        let [across, down] = sides[Grid::index(cell)];
        // The edge of a shadow confuses a line or two, but leaves the cell uneven.
        match (strange.contains(cell), digits.contains(cell)) {
            (false, true) => false,
            _ if across + down >= 3.0 => true,
            _ if !cells.is_even(cell) => false,
            (true, true) => across + down >= 2.0,
            (true, false) => across + down >= 1.0 || cells.is_blot(cell),
            // Glare, or a slip of paper.
            (false, false) => across >= 1.0 && down >= 1.0,
        }
    };
    let mut covered: CellSet = Grid::cells().filter(is_covered).collect();

    // A cover goes on into each neighbour that shows much of its colour.
    let mut open = Vec::from_iter((covered & strange).iter());
    while let Some(cell) = open.pop() {
        for other in (neighbours(cell) - covered).iter() {
            let stands_out = strange.contains(other) || cells.differ(other, cell);
            if stands_out && cells.share_of(cells.paper(cell), other) > INTRUDING {
                covered = covered.with(other);
                open.extend(strange.contains(other).then_some(other));
            }
        }
    }
    covered
}

/// The swatch of each cell.
struct Swatches<'a>(&'a [Swatch]);

impl Swatches<'_> {
    fn paper(&self, cell: Cell) -> Rgb {
        self.0[Grid::index(cell)].paper
    }

    /// Whether two cells' papers are plainly of different colours.
    fn differ(&self, one: Cell, other: Cell) -> bool {
        distance(self.paper(one), self.paper(other)) > 2.0 * SAME
    }

    /// How much of a cell's middle has a colour.
    fn share_of(&self, colour: Rgb, cell: Cell) -> f32 {
        let pixels = self.0[Grid::index(cell)].middle();
        mean(pixels.map(|pixel| f32::from(distance(pixel, colour) < SAME)))
    }

    /// Whether a cell's colour is none of the grid's own: that of two digits elsewhere, or of very
    /// many cells.
    fn is_strange(&self, cell: Cell, digits: CellSet) -> bool {
        let is_alike = |&other: &Cell| distance(self.paper(other), self.paper(cell)) < SAME;
        let alike: CellSet = Grid::cells().filter(is_alike).collect();
        let elsewhere = digits.without(cell) - neighbours(cell);
        (alike & elsewhere).len() < 2 && alike.len() < MOST_COVERED
    }

    fn is_even(&self, cell: Cell) -> bool {
        self.share_of(self.paper(cell), cell) > EVEN
    }

    /// A coin or a blot lies within one cell, and leaves its corners bare.
    fn is_blot(&self, cell: Cell) -> bool {
        let around = || neighbours(cell).iter();
        let is_bare = |&pixel: &Rgb| {
            let from_blot = distance(pixel, self.paper(cell));
            around().any(|other| distance(pixel, self.paper(other)) < from_blot)
        };
        let corners = self.0[Grid::index(cell)].corners();
        let bare = corners.iter().filter(|corner| corner.iter().any(is_bare));
        around().all(|other| self.differ(other, cell)) && bare.count() >= 3
    }
}

/// The cells that touch a cell at a side or a corner.
fn neighbours(cell: Cell) -> CellSet {
    let touches = |other: &Cell| {
        other.row().abs_diff(cell.row()) <= 1 && other.column().abs_diff(cell.column()) <= 1
    };
    Grid::cells()
        .filter(touches)
        .collect::<CellSet>()
        .without(cell)
}

/// How many sides of each cell, across and down, lack the line that others of their kind have. A
/// side on the border counts half, as a mesh often strays from it.
fn hidden_sides(grey: &Pyramid<1>, mesh: &Mesh) -> [[f32; 2]; 81] {
    const KINDS: [(&[usize], f32); 3] =
        [(&[0, 9], 0.5), (&[3, 6], 1.0), (&[1, 2, 4, 5, 7, 8], 1.0)];

    let hidden = |mesh: &Mesh| {
        let weights = weights(grey, mesh);
        let mut hidden = [[0.0; 9]; 10];
        for (lines, count) in KINDS {
            let usual = median(lines.iter().flat_map(|&line| weights[line]));
            let is_hidden = |weight: f32| usual >= MIN_WEIGHT && weight < HIDDEN * usual;
            for &line in lines {
                hidden[line] = weights[line].map(|weight| count * f32::from(is_hidden(weight)));
            }
        }
        hidden
    };
    let (across, down) = (hidden(mesh), hidden(&mesh.transposed()));
    std::array::from_fn(|index| {
        let (row, column) = (index / 9, index % 9);
        [
            across[row][column] + across[row + 1][column],
            down[column][row] + down[column + 1][row],
        ]
    })
}
