//! The order in which a board is painted, and the parts that belong to no one cell.
//!
//! Every state has a shape of its own, so nothing is told by colour alone.

use super::keypad::Keypad;
use super::stages::{Edges, Stage};
use super::{
    Canvas, Colour, Dashes, Font, Geometry, Paint, Palette, Point, Scene, Selection, Stroke, Weight,
};
use crate::board::{Cell, CellMap, CellSet};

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
        let cells = scene.variant.cells();
        let keypads = scene.keypads();
        if scene.is_bare() {
            self.grounds(cells);
            self.grid_lines(Edges::Clear);
            self.outlines(cells, &keypads);
        } else {
            // Grounds are glazes here. They and the outlines lie over the figures, but under their words.
            self.figures(Stage::Shading);
            self.figures(Stage::UnderGrid);
            self.grid_lines(Edges::Clear);
            self.figures(Stage::OverGrid);
            self.grounds(cells - scene.fog);
            self.outlines(cells - scene.fog, &keypads);
            self.figures(Stage::Words);
            self.fog();
            self.grounds(cells & scene.fog);
            self.grid_lines(Edges::Fogged);
            self.outlines(cells & scene.fog, &keypads);
        }
        self.chain(&keypads);
        for cell in cells {
            self.content(cell, keypads[cell]);
            self.badges(cell, keypads[cell]);
        }
        if let Some(selection) = scene.selection {
            self.selection(selection);
        }
        if let Some(start) = scene.start {
            self.start_arrow(start);
        }
    }

    /// Paints the numbers of the rows and columns, which captions refer to, outside the frame and
    /// any clues beside it.
    pub fn coordinates(&mut self) {
        const DISTANCE: f64 = 13.0;
        let geometry = self.geometry;
        let font = Font::new(Weight::Regular, (geometry.unit * 0.19).clamp(10.0, 14.0));
        let bounds = geometry.bounds();
        let side = geometry.size.get();
        // Beside a tiny board there is room for only some of them.
        let room = self
            .canvas
            .text_width(&side.to_string(), font)
            .max(font.size);
        for index in (0..side).step_by(1 + (room / geometry.unit) as usize) {
            let diagonal = geometry.cell(Cell::at(index, index)).center();
            let above = Point::new(diagonal.x, bounds.y0 - DISTANCE);
            let beside = Point::new(bounds.x0 - DISTANCE, diagonal.y);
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
        self.frame(self.stroke(0.035, self.colours.frame), 0.0);
    }

    fn outlines(&mut self, cells: CellSet, keypads: &CellMap<Keypad>) {
        for cell in cells {
            self.outline(cell, keypads[cell]);
        }
    }

    fn grounds(&mut self, cells: CellSet) {
        for cell in cells {
            self.ground(cell);
        }
        for cell in (cells & self.scene.misfits) - self.scene.fog {
            self.hatch(cell, self.stroke(0.025, self.colours.warning.faded(0.45)));
        }
    }

    /// Slanting lines, which run on into the next cell's.
    pub(super) fn hatch(&mut self, cell: Cell, stroke: Stroke) {
        const LINES: u8 = 3;
        for index in 1..2 * LINES {
            let sum = f64::from(index) / f64::from(LINES) - 1.0;
            let (low, high) = ((sum - 0.5).max(-0.5), (sum + 0.5).min(0.5));
            let ends = [(low, high), (high, low)].map(|(x, y)| self.geometry.in_cell(cell, x, y));
            self.canvas.line(&ends, stroke, None);
        }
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
