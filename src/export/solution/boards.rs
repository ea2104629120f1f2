//! The boards of a worked solution.

use kurbo::Size;

use crate::board::{Candidate, Grid};
use crate::draw::{Geometry, Ink, Palette, Point, Rect, Scene};
use crate::export::drawing::Drawing;
use crate::export::paper::{BLACK, DARK_GREY, WHITE, grey};
use crate::export::run::MOST_ARROWS;
use crate::logic::proof::Row;
use crate::logic::{Deduction, Position};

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

/// A board is painted at a size that has all its detail, and then scaled down.
const GRID: Rect = Rect::new(20.0, 20.0, 290.0, 290.0);
const WITH_COORDINATES: Size = Size::new(292.0, 292.0);
const LINES_PER_POINT: f64 = 2.0;

/// Draws a board with its coordinates, in a square of this side.
pub fn draw(page: &mut Drawing, corner: Point, side: f64, scene: &Scene) {
    let mut board = Drawing::new(WITH_COORDINATES, WHITE);
    let mut painter = board.painter(Geometry::fit(GRID, LINES_PER_POINT), scene, &COLOURS);
    painter.board();
    painter.coordinates();
    page.place(board, corner, side / WITH_COORDINATES.width);
}

/// The clues, and the digits that have been found.
pub fn of_grid(clues: &Grid, grid: &Grid) -> Scene {
    let mut scene = Scene::of_clues(clues);
    for Candidate { cell, digit } in grid.digits() {
        scene.digits[cell.index()].get_or_insert((digit, Ink::Entry));
    }
    scene
}

/// Whether a step can be seen from the digits alone, with no candidates.
pub fn is_plain(step: &Deduction) -> bool {
    step.placement.is_some() && step.length() == 0
}

/// A step, on the position before it. `rows` are those of its proof or its chain.
pub fn of_step(clues: &Grid, before: &Position, step: &Deduction, rows: &[Row]) -> Scene {
    let mut scene = of_grid(clues, before.grid());
    if let Some(Candidate { cell, digit }) = step.placement.filter(|_| is_plain(step)) {
        scene.sketch = step.sketch();
        scene.digits[cell.index()] = Some((digit, Ink::Placed));
        scene.latest = Some(cell);
        return scene;
    }
    scene.preview(step, before.candidates());
    if !rows.is_empty() {
        scene.show_whole_chain(step, rows);
        if scene.sketch.arrows.len() > MOST_ARROWS {
            scene.hide_chain();
        }
    }
    scene
}
