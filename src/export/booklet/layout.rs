//! How a page is divided, and which puzzles go on which page.

use std::ops::Range;

use kurbo::Size;

use super::Puzzle;
use crate::draw::{Geometry, Point, Rect};
use crate::export::paper::LINES_PER_POINT;
use crate::export::rules::{Passage, Rules};
use crate::variant::Variant;

// These are in ems of the heading.
/// Two lines of a heading that has shrunk.
pub const HEADING_HEIGHT: f64 = 1.8;
pub const UNDER_HEADING: f64 = 0.7;
const OVER_RULES: f64 = 0.6;
const COLUMN_GAP: f64 = 2.2;
const ROW_GAP: f64 = 0.8;

#[derive(Clone, Copy, PartialEq)]
pub struct PageLayout {
    columns: usize,
    rows: usize,
    pub heading_size: f64,
}

/// One page's puzzles, by their places in the booklet.
pub struct Page {
    pub layout: PageLayout,
    pub puzzles: Range<usize>,
}

/// Gives each puzzle the first of `layouts` that `has_room` for it, or else the last. Neighbours
/// with the same layout share a page.
pub fn paginate(
    puzzles: &[Puzzle],
    layouts: &[PageLayout],
    has_room: impl Fn(PageLayout, &Variant) -> bool,
) -> Vec<Page> {
    let mut pages: Vec<Page> = Vec::new();
    for (index, puzzle) in puzzles.iter().enumerate() {
        let finer = &layouts[..layouts.len() - 1];
        let too_fine = finer
            .iter()
            .take_while(|&&it| !has_room(it, puzzle.sheet.variant()));
        let layout = layouts[too_fine.count()];
        match pages.last_mut() {
            Some(page) if page.layout == layout && page.puzzles.len() < layout.count() => {
                page.puzzles.end += 1;
            }
            _ => pages.push(Page {
                layout,
                puzzles: index..index + 1,
            }),
        }
    }
    pages
}

impl PageLayout {
    pub const fn new(columns: usize, rows: usize, heading_size: f64) -> Self {
        Self {
            columns,
            rows,
            heading_size,
        }
    }

    fn count(self) -> usize {
        self.columns * self.rows
    }

    fn rules_size(self) -> f64 {
        (self.heading_size * 0.6).min(10.5)
    }

    /// The room under the heading at a place, in reading order.
    fn slot(self, body: Rect, place: usize) -> (Point, Size) {
        let em = self.heading_size;
        let heading = (HEADING_HEIGHT + UNDER_HEADING) * em;
        // The size of a slot with its gap. The last in each direction needs none.
        let pitch_x = (body.width() + COLUMN_GAP * em) / self.columns as f64;
        let pitch_y = (body.height() + ROW_GAP * em) / self.rows as f64;
        let x = body.x0 + (place % self.columns) as f64 * pitch_x;
        let y = body.y0 + (place / self.columns) as f64 * pitch_y + heading;
        let size = Size::new(pitch_x - COLUMN_GAP * em, pitch_y - ROW_GAP * em - heading);
        (Point::new(x, y), size)
    }

    /// About how wide a variant's cells would be, with or without its rules under it.
    pub fn cell_side(self, body: Rect, variant: &Variant, has_rules: bool) -> f64 {
        let (_, mut room) = self.slot(body, 0);
        if has_rules {
            room.height -= Rules::rough_height(variant, self.rules_size(), room.min_side());
        }
        room.height = room.height.max(0.0);
        Geometry::fit(room.to_rect(), LINES_PER_POINT, variant).unit
    }

    /// The square for the grid at a place, and the rules with their top left corner. Room to spare is
    /// shared out evenly.
    pub fn arrange(self, body: Rect, place: usize, rules: &Rules) -> (Rect, Passage, Point) {
        let (corner, room) = self.slot(body, place);
        let (side, width, passage) = self.share(room, rules);
        let height = side + self.under_grid(&passage);
        // A grid that is dead centre looks low. Neighbours with rules of unequal length start level.
        let above = if height > side && self.columns > 1 {
            0.0
        } else {
            0.35
        };
        let top = corner.y + (room.height - height).max(0.0) * above;
        let left = |width: f64| corner.x + (room.width - width) / 2.0;
        let square = Rect::from_origin_size((left(side), top), (side, side));
        let under = square.y1 + OVER_RULES * self.heading_size;
        (square, passage, Point::new(left(width), under))
    }

    /// The side of the grid, and the width of the rules. They are equal unless that would make the
    /// grid much smaller. However long the rules are, the grid keeps most of its size.
    fn share(self, room: Size, rules: &Rules) -> (f64, f64, Passage) {
        const SMALLEST_SHARE: f64 = 0.65;
        let (largest, size) = (room.min_side(), self.rules_size());
        for percent in (80..=100).rev().step_by(2) {
            let side = largest * (f64::from(percent) / 100.0);
            let passage = rules.wrap(size, side);
            if side + self.under_grid(&passage) <= room.height {
                return (side, side, passage);
            }
        }
        let most = room.height - largest * SMALLEST_SHARE - OVER_RULES * self.heading_size;
        let passage = rules.fit(size, Size::new(room.width, most));
        let side = largest.min(room.height - self.under_grid(&passage));
        (side, room.width, passage)
    }

    fn under_grid(self, rules: &Passage) -> f64 {
        match rules.height() {
            0.0 => 0.0,
            height => height + OVER_RULES * self.heading_size,
        }
    }
}
