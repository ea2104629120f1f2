use egui::{Pos2, Rect, Vec2, vec2};

use crate::board::{Candidate, Cell};

/// Where the board lies. Every line falls on whole pixels.
#[derive(Clone, Copy)]
pub struct Geometry {
    origin: Pos2,
    /// The side of one cell.
    pub unit: f32,
    /// One physical pixel.
    pub pixel: f32,
}

impl Geometry {
    /// The largest board that fits, centred.
    pub fn fit(room: Rect, pixels_per_point: f32) -> Self {
        let unit = (room.size().min_elem() * pixels_per_point / 9.0)
            .floor()
            .max(1.0)
            / pixels_per_point;
        let origin = ((room.center() - Vec2::splat(unit * 4.5)) * pixels_per_point).round()
            / pixels_per_point;
        Self {
            origin,
            unit,
            pixel: pixels_per_point.recip(),
        }
    }

    pub fn whole(self) -> Rect {
        Rect::from_min_size(self.origin, Vec2::splat(self.unit * 9.0))
    }

    pub fn cell(self, cell: Cell) -> Rect {
        Rect::from_min_size(
            self.origin + vec2(cell.column() as f32, cell.row() as f32) * self.unit,
            Vec2::splat(self.unit),
        )
    }

    /// A candidate's fixed place in its cell.
    pub fn spot(self, at: Candidate) -> Pos2 {
        let place = vec2(
            (at.digit.index() % 3) as f32 - 1.0,
            (at.digit.index() / 3) as f32 - 1.0,
        );
        self.cell(at.cell).center() + place * self.unit * 0.29
    }

    /// Whether there is room for arrows, and for candidates as digits rather than dots.
    pub fn has_detail(self) -> bool {
        self.unit >= 29.0
    }

    /// A share of a cell's side, in whole pixels and at least one.
    pub fn width(self, share: f32) -> f32 {
        (self.unit * share / self.pixel).round().max(1.0) * self.pixel
    }
}
