//! Where a grid lies in a picture: the ten by ten crossings of its lines.
//!
//! Grid coordinates run from (0, 0) at the top left to (9, 9), one unit to a cell.

use std::array::from_fn;

use kurbo::{Point, Rect, Vec2};

use super::homography::Homography;
use super::quad::Quad;
use crate::board::{Cell, CellSet, Grid};

/// The crossings, by row and then by column.
#[derive(Clone, Debug)]
pub struct Mesh(pub [[Point; 10]; 10]);

impl Mesh {
    /// The mesh whose crossing at each grid coordinate is given by a function.
    pub fn from_fn(place: impl Fn(Point) -> Point) -> Self {
        Self(from_fn(|row| {
            from_fn(|column| place(Point::new(column as f64, row as f64)))
        }))
    }

    /// A flat grid with this outline.
    pub fn flat(outline: &Quad) -> Option<Self> {
        let square = Quad::of_rect(Rect::new(0.0, 0.0, 9.0, 9.0));
        let pairs: Vec<_> = square.0.into_iter().zip(outline.0).collect();
        let homography = Homography::fit(&pairs)?;
        Some(Self::from_fn(|point| homography.apply(point)))
    }

    /// Where a point of the grid is in the picture. Beyond the border, the outer cells go on.
    #[inline]
    pub fn at(&self, point: Point) -> Point {
        let (column, row) = ((point.x as u32).min(8), (point.y as u32).min(8));
        let (across, down) = (point.x - f64::from(column), point.y - f64::from(row));
        let (column, row) = (column as usize, row as usize);
        let along = |line: &[Point; 10]| line[column].lerp(line[column + 1], across);
        along(&self.0[row]).lerp(along(&self.0[row + 1]), down)
    }

    pub fn outline(&self) -> Quad {
        Quad([self.0[0][0], self.0[0][9], self.0[9][9], self.0[9][0]])
    }

    /// The side of an average cell, in pixels.
    pub fn pitch(&self) -> f64 {
        self.outline().side() / 9.0
    }

    /// The same crossings, with rows for columns.
    pub fn transposed(&self) -> Self {
        Self(from_fn(|row| from_fn(|column| self.0[column][row])))
    }

    /// The mesh through which the grid is seen a quarter turn further clockwise.
    pub fn turned(&self) -> Self {
        Self(from_fn(|row| from_fn(|column| self.0[9 - column][row])))
    }

    /// The cells whose digit would not be wholly inside the picture.
    pub fn lost_cells(&self, picture: Rect) -> CellSet {
        const DIGIT_REACH: f64 = 0.25;

        let is_lost = |&cell: &Cell| {
            let digit =
                Rect::from_center_size(centre(cell), (2.0 * DIGIT_REACH, 2.0 * DIGIT_REACH));
            let corners = Quad::of_rect(digit).0;
            corners
                .iter()
                .any(|&corner| !picture.contains(self.at(corner)))
        };
        Grid::cells().filter(is_lost).collect()
    }
}

/// The middle of a cell, in grid coordinates.
pub fn centre(cell: Cell) -> Point {
    Point::new(cell.column() as f64, cell.row() as f64) + Vec2::splat(0.5)
}
