//! A board too small for digits.

use super::cages::sides;
use super::{Canvas, Geometry, Paint, Palette, Point, Stroke, borders, extent};
use crate::rules::Figure;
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
    let variant = clues.variant();
    let clear = variant.presentation().fog.unwrap_or(variant.cells());
    let fog = variant.cells() - clear;
    for cell in fog {
        canvas.rectangle(geometry.cell(cell), 0.0, Paint::fill(colours.fog));
    }
    // With few clues or none, a puzzle is known by its lines and cages.
    for (_, figure) in variant.figures().iter().filter(|_| fog.is_empty()) {
        match figure {
            Figure::Line { points, .. } if extent::of_figure(figure, variant.size()).is_some() => {
                let points: Vec<Point> = points.iter().map(|&it| geometry.place(it)).collect();
                canvas.line(&points, Stroke::new(unit * 0.3, colours.shade), None);
            }
            Figure::Cage { cells, .. } => {
                for side in sides(*cells, geometry, pixel / 2.0) {
                    canvas.line(&side, Stroke::new(pixel, colours.shade), None);
                }
            }
            _ => {}
        }
    }
    let border = if variant.is_plain() {
        colours.line
    } else {
        colours.faint_ink
    };
    for line in borders(variant, fog, geometry, pixel) {
        canvas.line(&line, Stroke::new(pixel, border), None);
    }
    let margin = pixel.min(unit / 4.0);
    for cell in board.cells() {
        let square = geometry.cell(cell);
        let is_clue = clues.get(cell).is_some();
        if is_clue && clear.contains(cell) {
            canvas.rectangle(
                square.inflate(-margin, -margin),
                0.0,
                Paint::fill(colours.frame),
            );
        } else if !is_clue && board.get(cell).is_some() {
            canvas.circle(square.center(), unit * 0.3, Paint::fill(colours.accent));
        }
    }
}
