//! A board too small for digits.

use super::{Canvas, Geometry, Paint, Palette, Point, Stroke};
use crate::variant::Board;

/// Paints a square for each clue, and a dot for each other digit of `board`.
pub fn thumbnail(
    canvas: &mut dyn Canvas,
    geometry: Geometry,
    colours: &Palette,
    clues: &Board,
    board: &Board,
) {
    let Geometry { unit, pixel, .. } = geometry;
    let frame = geometry.board().inflate(2.0 * pixel, 2.0 * pixel);
    let edge = Stroke::new(pixel, colours.faint_ink);
    canvas.rectangle(
        frame,
        0.0,
        Paint {
            fill: Some(colours.surface),
            outline: Some(edge),
        },
    );
    for boxes in [3.0, 6.0] {
        let Point { x, y } = geometry.board().origin() + (boxes * unit, boxes * unit);
        let upright = [Point::new(x, frame.y0), Point::new(x, frame.y1)];
        let level = [Point::new(frame.x0, y), Point::new(frame.x1, y)];
        for line in [upright, level] {
            canvas.line(&line, Stroke::new(pixel, colours.line), None);
        }
    }
    for cell in board.cells() {
        let square = geometry.cell(cell);
        if clues.get(cell).is_some() {
            canvas.rectangle(
                square.inflate(-pixel, -pixel),
                0.0,
                Paint::fill(colours.frame),
            );
        } else if board.get(cell).is_some() {
            canvas.circle(square.center(), unit * 0.3, Paint::fill(colours.accent));
        }
    }
}
