//! One cell, in four layers: its ground, its outline, what it holds, and the badges over that.

use super::keypad::Keypad;
use super::pencil::swatch_in;
use super::{Colour, Font, Ink, Paint, Painter, Palette, Point, Rect, Scene, Stroke, Vec2, Weight};
use crate::board::{Cell, Digit};

/// A full-size digit's height, as a share of a cell's side.
const DIGIT_SIZE: f64 = 0.56;
/// A glow below this is left out, so that cells which are seldom dead ends stay clean.
const FAINTEST_GLOW: f32 = 0.05;

/// A ground as it is laid on: over figures and fog it is a glaze, so that they show through.
fn laid(ground: Colour, scene: &Scene, colours: &Palette) -> Colour {
    if scene.is_bare() {
        ground
    } else {
        ground.glaze(colours.surface)
    }
}

impl Scene {
    /// Whether a search has put an outline round a cell.
    pub(super) fn is_outlined(&self, cell: Cell) -> bool {
        matches!(self.ink(cell), Some(Ink::Placed | Ink::Guess))
            || self.latest == Some(cell)
            || self.dead_ends.contains(cell)
            || self
                .glow
                .as_ref()
                .is_some_and(|glow| glow[cell] > FAINTEST_GLOW)
    }
}

impl Painter<'_> {
    pub(super) fn ground(&mut self, cell: Cell) {
        let Self { scene, colours, .. } = *self;
        let lay = |ground| laid(ground, scene, colours);
        let rect = self.geometry.cell(cell);
        let urgent = self.urgent_ground(cell);
        if let (None, Some(colour)) = (urgent, self.scene.marks[cell].colour) {
            return swatch_in(self.canvas, rect, colour, colours, lay);
        }
        let colour = urgent.unwrap_or_else(|| self.plain_ground(cell));
        if colour != colours.surface {
            self.canvas.rectangle(rect, 0.0, Paint::fill(lay(colour)));
        }
    }

    /// A ground that covers the player's own colour. The first that applies wins: heat, trouble,
    /// and a pattern.
    fn urgent_ground(&self, cell: Cell) -> Option<Colour> {
        let Self { scene, colours, .. } = *self;
        let sketch = &scene.sketch;
        let has_red_mark = scene.dead_ends.contains(cell) || scene.ghost_in(cell).is_some();
        if let Some(heat) = &scene.heat
            && scene.ink(cell) != Some(Ink::Clue)
            && !has_red_mark
        {
            Some(colours.surface.mix(colours.heat, heat.share(cell)))
        } else if (scene.clashes | scene.wrong).contains(cell) {
            Some(colours.bad_ground)
        } else if (sketch.helpers | scene.suspects).contains(cell) {
            Some(colours.warning_ground)
        } else if sketch.cells.contains(cell) {
            Some(colours.good_ground)
        } else if sketch.area.contains(cell) && sketch.cells.is_empty() {
            Some(colours.accent_ground)
        } else {
            None
        }
    }

    /// The ground of a clue, and of what is near the selection.
    fn plain_ground(&self, cell: Cell) -> Colour {
        let Self { scene, colours, .. } = *self;
        if scene.lit_digit.is_some() && scene.digit(cell) == scene.lit_digit {
            return colours.accent_ground;
        }
        let is_lit = (scene.lit_cells | scene.sketch.area).contains(cell);
        // Among figures, a clue's tint would be taken for a rule's shading.
        let is_tinted = scene.ink(cell) == Some(Ink::Clue) && scene.is_bare();
        match (is_lit, is_tinted) {
            (true, true) => colours.tint.mix(colours.accent_ground, 0.5),
            (true, false) if !scene.is_bare() => {
                colours.accent_wash.mix(colours.accent_ground, 0.3)
            }
            (true, false) => colours.accent_wash,
            (false, true) => colours.tint,
            (false, false) => colours.surface,
        }
    }

    /// Green round a placed digit, red round a dead end, and dashes round a guess.
    pub(super) fn outline(&mut self, cell: Cell, keypad: Keypad) {
        let Self { scene, colours, .. } = *self;
        if let Some(Ink::Supposed { line } | Ink::Follows { line }) = scene.ink(cell) {
            self.supposition(cell, line, keypad);
        } else if scene.latest == Some(cell) {
            self.thick_outline(cell, colours.good, colours.good_ground);
        } else if scene.dead_ends.contains(cell) {
            self.thick_outline(cell, colours.bad, colours.bad_ground);
        } else if scene.ink(cell) == Some(Ink::Placed) {
            self.rounded(
                cell,
                Paint::outline(self.stroke(0.016, colours.good.faded(0.5))),
            );
        } else if scene.ink(cell) == Some(Ink::Guess) {
            let Rect { x0, y0, x1, y1 } = self.inset(cell);
            let corners = [(x0, y0), (x1, y0), (x1, y1), (x0, y1), (x0, y0)];
            self.dashed_line(&corners.map(Point::from), colours.good);
        }
        if let Some(glow) = &scene.glow
            && glow[cell] > FAINTEST_GLOW
        {
            let strength = f64::from(glow[cell]) * 0.8;
            self.thick_outline(
                cell,
                colours.bad.faded(strength),
                colours.bad_ground.faded(strength),
            );
        }
    }

    /// A disc for a supposition or else a ring, thick for the latest, with
    /// the number of the line that wrote the digit.
    fn supposition(&mut self, cell: Cell, line: usize, keypad: Keypad) {
        let Self {
            scene,
            geometry,
            colours,
            ..
        } = *self;
        let width = if scene.latest == Some(cell) {
            0.05
        } else {
            0.016
        };
        let mut ring = Paint::outline(self.stroke(width, colours.accent));
        if matches!(scene.ink(cell), Some(Ink::Supposed { .. })) {
            ring.fill = Some(colours.accent);
        }
        self.canvas.circle(
            geometry.in_cell(cell, 0.0, 0.03),
            geometry.unit * 0.31,
            ring,
        );
        if geometry.has_detail() {
            let text = line.to_string();
            let x = -0.39 + 0.05 * text.len() as f64;
            let corner =
                geometry.in_cell(cell, if keypad.is_under_label() { -x } else { x }, -0.34);
            self.canvas
                .text(corner, &text, self.font(Weight::Bold, 0.18), colours.accent);
        }
    }

    fn thick_outline(&mut self, cell: Cell, colour: Colour, ground: Colour) {
        let mut paint = Paint::outline(self.stroke(0.045, colour));
        // A fill would hide the cell's heat.
        if self.scene.heat.is_none() {
            paint.fill = Some(laid(ground, self.scene, self.colours));
        }
        self.rounded(cell, paint);
    }

    fn rounded(&mut self, cell: Cell, paint: Paint) {
        self.canvas
            .rectangle(self.inset(cell), self.geometry.unit * 0.1, paint);
    }

    /// The cell without a margin that keeps its outline clear of the grid lines.
    fn inset(&self, cell: Cell) -> Rect {
        let margin = self.geometry.line_width(0.065);
        self.geometry.cell(cell).inflate(-margin, -margin)
    }

    /// A cross, a digit, or the candidates.
    pub(super) fn content(&mut self, cell: Cell, keypad: Keypad) {
        let Self {
            scene,
            geometry,
            colours,
            ..
        } = *self;
        let centre = geometry.cell(cell).center();
        if scene.dead_ends.contains(cell) {
            return self.cross(centre);
        }
        match (scene.written(cell), scene.ghost_in(cell)) {
            (Some((digit, ink)), ghost) => {
                self.full_size_digit(cell, digit, ink);
                if let Some(ghost) = ghost {
                    let corner = geometry.in_cell(cell, 0.3, -0.27);
                    self.digit(corner, ghost, self.font(Weight::Bold, 0.28), colours.bad);
                    self.slash(corner, geometry.unit * 0.12);
                }
            }
            (None, Some(ghost)) => {
                self.digit(
                    centre,
                    ghost,
                    self.font(Weight::Regular, DIGIT_SIZE),
                    colours.bad,
                );
                self.slash(centre, geometry.unit * 0.24);
            }
            (None, None) => self.pencil_marks(cell, keypad),
        }
    }

    fn full_size_digit(&mut self, cell: Cell, digit: Digit, ink: Ink) {
        let Self { scene, colours, .. } = *self;
        let colour = if scene.clashes.contains(cell) {
            colours.bad
        } else if scene.heat.is_some() {
            // No coloured ink can be read on every heat.
            colours.ink
        } else {
            match ink {
                Ink::Clue => colours.ink,
                Ink::Entry | Ink::Follows { .. } => colours.accent,
                Ink::Supposed { .. } => colours.on_accent,
                Ink::Revealed => colours.faint_ink,
                Ink::Tried { .. } => colours.warning,
                Ink::Placed | Ink::Guess | Ink::Forced => colours.good,
            }
        };
        let weight = if ink == Ink::Clue {
            Weight::Bold
        } else {
            Weight::Regular
        };
        let (drop, size) = match ink {
            Ink::Supposed { .. } | Ink::Follows { .. } => (0.03, 0.44),
            Ink::Forced => (0.0, 0.44),
            _ => (0.0, DIGIT_SIZE),
        };
        let size = if digit.get() < 10 { size } else { size * 0.9 };
        self.digit(
            self.geometry.in_cell(cell, 0.0, drop),
            digit,
            self.font(weight, size),
            colour,
        );
    }

    pub(super) fn badges(&mut self, cell: Cell, keypad: Keypad) {
        let Self {
            scene,
            geometry,
            colours,
            ..
        } = *self;
        let point = |(x, y)| geometry.in_cell(cell, x, y);
        let centre = point((0.0, 0.0));
        if scene.clashes.contains(cell) {
            // The top corner may have a cage's sum.
            let y = if scene.is_bare() { -1.0 } else { 1.0 };
            let corner = [(-0.5, 0.5 * y), (-0.18, 0.5 * y), (-0.5, 0.18 * y)];
            self.canvas.polygon(&corner.map(point), colours.bad);
        }
        if scene.differences.contains(cell) {
            let diamond = [(0.0, -0.1), (0.1, 0.0), (0.0, 0.1), (-0.1, 0.0)];
            self.canvas.polygon(&diamond.map(point), colours.warning);
        }
        if scene.suspects.contains(cell) {
            let ring = Paint::outline(self.stroke(0.04, colours.warning));
            self.canvas.circle(centre, geometry.unit * 0.39, ring);
        }
        if scene.spare.contains(cell) {
            for side in [-1.0, 1.0] {
                let bracket = [(0.22, -0.24), (0.3, -0.1), (0.3, 0.1), (0.22, 0.24)]
                    .map(|(x, y)| point((side * x, y)));
                self.canvas
                    .line(&bracket, self.stroke(0.03, colours.accent), None);
            }
        }
        if scene.sketch.helpers.contains(cell) {
            let corners = [(-1.0, -1.0), (1.0, -1.0), (-1.0, 1.0), (1.0, 1.0)];
            for &(x, y) in &corners[usize::from(keypad.is_under_label())..] {
                let bracket = [
                    (0.3 * x, 0.45 * y),
                    (0.45 * x, 0.45 * y),
                    (0.45 * x, 0.3 * y),
                ];
                self.canvas.line(
                    &bracket.map(point),
                    self.stroke(0.03, colours.warning),
                    None,
                );
            }
        }
        if scene.wrong.contains(cell) {
            self.slash(centre, geometry.unit * 0.3);
        }
        if scene.ink(cell) == Some(Ink::Revealed) {
            let underline = [(-0.22, 0.33), (0.22, 0.33)];
            self.dashed_line(&underline.map(point), colours.faint_ink);
        }
        match scene.ink(cell) {
            Some(Ink::Guess) => self.question_mark(cell, colours.good),
            Some(Ink::Tried { depth, is_guess }) => {
                for index in 0..depth {
                    let x = (index as f64 - (depth - 1) as f64 / 2.0) * 0.095;
                    let dot = Paint::fill(colours.warning);
                    self.canvas
                        .circle(point((x, 0.33)), geometry.unit * 0.036, dot);
                }
                if is_guess {
                    self.question_mark(cell, colours.warning);
                }
            }
            _ => {}
        }
    }

    fn question_mark(&mut self, cell: Cell, colour: Colour) {
        if self.geometry.has_detail() {
            let corner = self.geometry.in_cell(cell, 0.29, -0.24);
            self.canvas
                .text(corner, "?", self.font(Weight::Medium, 0.26), colour);
        }
    }

    pub(super) fn digit(&mut self, centre: Point, digit: Digit, font: Font, colour: Colour) {
        self.canvas.text(centre, &digit.to_string(), font, colour);
    }

    fn cross(&mut self, centre: Point) {
        let reach = self.geometry.unit * 0.18;
        let stroke = Stroke::new(self.geometry.unit * 0.065, self.colours.bad);
        for arm in [Vec2::new(reach, reach), Vec2::new(reach, -reach)] {
            self.canvas
                .line(&[centre - arm, centre + arm], stroke, None);
        }
    }

    pub(super) fn slash(&mut self, centre: Point, reach: f64) {
        let arm = Vec2::new(reach, -reach);
        let stroke = Stroke::new((reach * 0.14).max(1.3), self.colours.bad);
        self.canvas
            .line(&[centre - arm, centre + arm], stroke, None);
    }
}
