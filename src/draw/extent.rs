//! How much room figures take, in cells from the board's top left corner.

use kurbo::Affine;

use super::{Point, Rect};
use crate::board::{Cell, Size};
use crate::rules::{self, Figure};
use crate::variant::Variant;

/// A figure that reaches further from the board is left out, or the board would be a speck.
const REACH: f64 = 8.0;
/// What overhangs the board by less than this lies on its frame, and needs no margin.
const OVERHANG: f64 = 0.1;
/// The distance between the lines of a text, in ems.
pub const LEADING: f64 = 1.1;

impl From<rules::Point> for Point {
    fn from(point: rules::Point) -> Self {
        Self::new(point.x, point.y)
    }
}

/// The board with the figures around it.
pub fn of_variant(variant: &Variant) -> Rect {
    let size = variant.size();
    let framed = of_board(size).inflate(OVERHANG, OVERHANG);
    let figures = variant.figures().iter();
    let extents = figures.filter_map(|(_, figure)| of_figure(figure, size));
    let outside = extents.filter(|&extent| !framed.contains_rect(extent));
    outside.fold(of_board(size), |all, extent| all.union(extent))
}

pub fn of_cell(cell: Cell) -> Rect {
    Rect::from_center_size(rules::Point::of(cell), (1.0, 1.0))
}

fn of_board(size: Size) -> Rect {
    let side = size.get() as f64;
    Rect::new(0.0, 0.0, side, side)
}

/// A box around a figure, unless that is not drawn.
pub fn of_figure(figure: &Figure, size: Size) -> Option<Rect> {
    let turned = |centre: rules::Point, sides, degrees: f64| {
        let upright = Rect::from_center_size(centre, sides);
        Affine::rotate_about(degrees.to_radians(), centre).transform_rect_bbox(upright)
    };
    let extent = match figure {
        Figure::Line {
            points, pen, head, ..
        } => {
            let around = |point, reach: f64| Rect::from_center_size(point, (reach, reach));
            let tip = around(*points.last()?, pen.width + head.unwrap_or(0.0));
            let points = points.iter().map(|&point| around(point, pen.width));
            points.fold(tip, |all, one| all.union(one))
        }
        Figure::Shape(shape) => {
            let edge = shape.outline.map_or(0.0, |pen| pen.width);
            let sides = (shape.width + edge, shape.height + edge);
            turned(shape.centre, sides, shape.angle)
        }
        Figure::Cage { .. } => of_board(size),
        Figure::Text {
            centre,
            text,
            size,
            angle,
            ..
        } => {
            let width = text.lines().map(ems).reduce(f64::max)?;
            let height = text.lines().count() as f64 * LEADING;
            turned(*centre, (width * size, height * size), *angle)
        }
    };
    let is_near = of_board(size).inflate(REACH, REACH).contains_rect(extent);
    is_near.then_some(extent)
}

/// The width that a line of text is given, whatever the font.
pub fn ems(line: &str) -> f64 {
    let width = |letter: char| match letter {
        ' ' | '.' | ',' | 'i' | 'l' => 0.32,
        'm' | 'w' | 'M' | 'W' => 0.95,
        'A'..='Z' => 0.72,
        _ if letter.is_ascii() => 0.65,
        _ => 1.0,
    };
    line.chars().map(width).sum()
}
