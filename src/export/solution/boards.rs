//! The boards of a worked solution.

use kurbo::Size;

use crate::board::Candidate;
use crate::draw::{Ink, Palette, Point, Rect, Scene};
use crate::export::drawing::Drawing;
use crate::export::paper::{BLACK, DARK_GREY, LINES_PER_POINT, WHITE, fit, grey, heavy_lines};
use crate::export::run::MOST_ARROWS;
use crate::game::Sheet;
use crate::logic::proof::Row;
use crate::logic::{Deduction, Position};
use crate::variant::Board;

/// The window's marks, which each have a shape of their own, on a grid that prints well in grey.
pub const COLOURS: Palette = Palette {
    surface: WHITE,
    tint: WHITE,
    line: grey(0x98),
    frame: BLACK,
    ink: BLACK,
    faint_ink: DARK_GREY,
    ..Palette::LIGHT
};

/// The coordinates have one size, so a board is painted this much too large and then scaled down.
const ENLARGEMENT: f64 = 1.5;
/// Room for the coordinates, and for the frame on the other two sides, before the scaling.
const COORDINATES: f64 = 19.0;
const FRAME: f64 = 2.5;

/// Draws a board with its coordinates, in a square of this side.
pub fn draw(page: &mut Drawing, corner: Point, side: f64, scene: &Scene) {
    let large = side * ENLARGEMENT;
    let room = Rect::new(COORDINATES, COORDINATES, large - FRAME, large - FRAME);
    let geometry = fit(room, LINES_PER_POINT * ENLARGEMENT, &scene.variant);
    let mut board = Drawing::new(Size::new(large, large), WHITE);
    let mut painter = board.painter(geometry, scene, &COLOURS);
    painter.board();
    painter.coordinates();
    heavy_lines(&mut board, geometry, scene);
    page.place(board, corner, ENLARGEMENT.recip());
}

/// The clues, and the digits that have been found.
pub fn of_grid(clues: &Board, grid: &Board) -> Scene {
    let mut scene = Scene::unfogged(&Sheet::of(clues));
    for Candidate { cell, digit } in grid.digits() {
        scene.digits[cell].get_or_insert((digit, Ink::Entry));
    }
    scene
}

/// Whether a step can be seen from the digits alone, with no candidates.
pub fn is_plain(before: &Position, step: &Deduction) -> bool {
    let is_single = step.placement.is_some() && step.length() == 0;
    let places_the_same = |other: &Deduction| other.placement == step.placement;
    let unmarked = Position::new(before.grid());
    is_single
        && unmarked
            .instances(step.technique)
            .iter()
            .any(places_the_same)
}

/// A step, on the position before it. `rows` are those of its proof or its chain.
pub fn of_step(clues: &Board, before: &Position, step: &Deduction, rows: &[Row]) -> Scene {
    let mut scene = of_grid(clues, before.grid());
    if let Some(Candidate { cell, digit }) = step.placement
        && is_plain(before, step)
    {
        scene.sketch = step.sketch();
        scene.digits[cell] = Some((digit, Ink::Placed));
        scene.latest = Some(cell);
        return scene;
    }
    scene.preview(step, before.candidates());
    // A proof that branches has no one chain: its arrows would mix cases that exclude each other.
    if !rows.is_empty() && rows.iter().all(|row| row.depth <= 1) {
        scene.show_whole_chain(step, rows);
    }
    if scene.sketch.arrows.len() > MOST_ARROWS {
        scene.hide_chain();
    }
    scene
}
