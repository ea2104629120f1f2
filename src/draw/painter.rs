//! The order in which a board is painted, and the parts that belong to no one cell.
//!
//! Every state has a shape of its own, so nothing is told by colour alone.

use super::{
    Canvas, Colour, Dashes, Font, Geometry, Paint, Palette, Point, Rect, Scene, Selection, Stroke,
    Vec2, Weight,
};
use crate::board::Cell;

/// Paints a scene on a canvas.
pub struct Painter<'a> {
    pub canvas: &'a mut dyn Canvas,
    pub geometry: Geometry,
    pub scene: &'a Scene,
    pub colours: &'a Palette,
}

impl Painter<'_> {
    /// Paints the board, from its ground upwards.
    pub fn board(&mut self) {
        let scene = self.scene;
        self.canvas.rectangle(
            self.geometry.board(),
            0.0,
            Paint::fill(self.colours.surface),
        );
        if scene.hidden {
            return self.pause_notice();
        }
        for cell in scene.variant.cells() {
            self.ground(cell);
        }
        self.grid_lines();
        for cell in scene.variant.cells() {
            self.outline(cell);
        }
        self.chain();
        for cell in scene.variant.cells() {
            self.content(cell);
            self.badges(cell);
        }
        if let Some(selection) = scene.selection {
            self.selection(selection);
        }
        if let Some(start) = scene.start {
            self.start_arrow(start);
        }
    }

    /// Paints the numbers of the rows and columns, which captions refer to, outside the frame.
    pub fn coordinates(&mut self) {
        const DISTANCE: f64 = 13.0;
        let geometry = self.geometry;
        let font = Font::new(Weight::Regular, (geometry.unit * 0.19).clamp(10.0, 14.0));
        for index in 0..geometry.size.get() {
            let above = geometry.in_cell(Cell::at(0, index), 0.0, -0.5) - Vec2::new(0.0, DISTANCE);
            let beside = geometry.in_cell(Cell::at(index, 0), -0.5, 0.0) - Vec2::new(DISTANCE, 0.0);
            for centre in [above, beside] {
                self.canvas.text(
                    centre,
                    &(index + 1).to_string(),
                    font,
                    self.colours.faint_ink,
                );
            }
        }
    }

    fn pause_notice(&mut self) {
        let font = self.font(Weight::Bold, 0.6);
        self.canvas.text(
            self.geometry.board().center(),
            "Paused",
            font,
            self.colours.faint_ink,
        );
        self.frame(self.stroke(0.035, self.colours.frame));
    }

    fn grid_lines(&mut self) {
        let thin = self.stroke(0.012, self.colours.line);
        let mut thick = self.stroke(0.033, self.colours.frame);
        thick.width = thick.width.max(2.0 * self.geometry.pixel);
        if self.scene.won {
            thick.colour = self.colours.good;
        }
        for index in [1, 2, 4, 5, 7, 8] {
            self.rules(index, thin);
        }
        for index in [3, 6] {
            self.rules(index, thick);
        }
        if self.scene.won {
            thick.width *= 2.0;
        }
        self.frame(thick);
    }

    /// The line after `index` columns and the line after as many rows. They are rectangles, which
    /// can be put on whole pixels and so stay sharp.
    fn rules(&mut self, index: u8, Stroke { width, colour }: Stroke) {
        let Geometry { unit, pixel, .. } = self.geometry;
        let board = self.geometry.board();
        let offset = f64::from(index) * unit - ((width / pixel).round() / 2.0).floor() * pixel;
        let upright =
            Rect::from_origin_size((board.x0 + offset, board.y0), (width, board.height()));
        let level = Rect::from_origin_size((board.x0, board.y0 + offset), (board.width(), width));
        for rule in [upright, level] {
            self.canvas.rectangle(rule, 0.0, Paint::fill(colour));
        }
    }

    fn frame(&mut self, stroke: Stroke) {
        let outside = self.geometry.board().inflate(stroke.width, stroke.width);
        self.canvas.rectangle(outside, 0.0, Paint::outline(stroke));
    }

    fn selection(&mut self, Selection { cell, focused }: Selection) {
        let stroke = if focused {
            self.stroke(0.05, self.colours.accent)
        } else {
            self.stroke(0.03, self.colours.faint_ink)
        };
        for other in self.scene.also_selected.without(cell).iter() {
            let thinner = Paint::outline(self.stroke(0.03, stroke.colour));
            self.canvas
                .rectangle(self.geometry.cell(other), 0.0, thinner);
        }
        self.canvas
            .rectangle(self.geometry.cell(cell), 0.0, Paint::outline(stroke));
    }

    /// A stroke whose width is a share of a cell's side.
    pub(super) fn stroke(&self, share: f64, colour: Colour) -> Stroke {
        Stroke::new(self.geometry.line_width(share), colour)
    }

    /// A font whose size is a share of a cell's side.
    pub(super) fn font(&self, weight: Weight, share: f64) -> Font {
        Font::new(weight, self.geometry.unit * share)
    }

    pub(super) fn dashed_line(&mut self, points: &[Point], colour: Colour) {
        let unit = self.geometry.unit;
        let dashes = Dashes {
            dash: unit * 0.1,
            gap: unit * 0.07,
        };
        self.canvas
            .line(points, self.stroke(0.03, colour), Some(dashes));
    }
}
