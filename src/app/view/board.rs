//! Paints a [`Scene`]. Every state has a shape of its own, so nothing is told by colour alone.

use egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};

use super::geometry::Geometry;
use super::scene::{Ink, Scene};
use super::theme::{Palette, bold, medium, regular};
use crate::board::{Candidate, Cell};
use crate::logic::Role;
use crate::search::{Direction, Orientation};

pub struct Board<'a> {
    pub painter: &'a Painter,
    pub at: Geometry,
    pub scene: &'a Scene,
    pub colours: &'a Palette,
    /// Whether the keyboard is on the board.
    pub focused: bool,
}

/// A cell's heat, from 0 to 1 on a log scale.
fn heat(writes: u64, most: u64) -> f32 {
    (writes as f32).ln_1p() / (most.max(1) as f32).ln_1p()
}

impl Board<'_> {
    pub fn paint(&self) {
        let Self {
            painter,
            at,
            scene,
            colours,
            ..
        } = *self;
        painter.rect_filled(at.whole(), 0, colours.surface);
        if scene.hidden {
            painter.text(
                at.whole().center(),
                Align2::CENTER_CENTER,
                "Paused",
                bold(at.unit * 0.6),
                colours.faint_ink,
            );
            painter.rect_stroke(
                at.whole(),
                0,
                (at.width(0.035), colours.frame),
                StrokeKind::Outside,
            );
            return;
        }
        for cell in Cell::all() {
            painter.rect_filled(at.cell(cell), 0, self.ground(cell));
        }
        self.lines();
        Cell::all().for_each(|cell| self.outline(cell));
        self.arrows();
        for cell in Cell::all() {
            self.content(cell);
            self.badges(cell);
        }
        if let Some(cell) = scene.selected {
            let colour = if self.focused {
                colours.accent
            } else {
                colours.faint_ink
            };
            let width = at.width(if self.focused { 0.05 } else { 0.03 });
            painter.rect_stroke(at.cell(cell), 0, (width, colour), StrokeKind::Inside);
        }
        scene
            .start
            .into_iter()
            .for_each(|start| self.start_mark(start));
    }

    fn ground(&self, cell: Cell) -> Color32 {
        let (scene, colours) = (self.scene, self.colours);
        let digit = scene.digits[cell.index()];
        let is_clue = matches!(digit, Some((_, Ink::Clue)));
        let lit = scene.related.contains(cell) || scene.sketch.area.contains(cell);
        match scene.writes {
            Some(writes)
                if !is_clue
                    && !scene.dead_ends.contains(cell)
                    && scene.ghost.is_none_or(|ghost| ghost.cell != cell) =>
            {
                colours
                    .surface
                    .lerp_to_gamma(colours.heat, heat(writes[cell.index()], scene.hottest))
            }
            _ if scene.clashes.contains(cell) || scene.wrong.contains(cell) => colours.bad_ground,
            _ if scene.sketch.helpers.contains(cell) || scene.suspects.contains(cell) => {
                colours.warning_ground
            }
            _ if scene.sketch.cells.contains(cell) => colours.good_ground,
            _ if digit.is_some_and(|(digit, _)| scene.same_digit == Some(digit)) => {
                colours.accent_ground
            }
            _ if scene.sketch.area.contains(cell) && scene.sketch.cells.is_empty() => {
                colours.accent_ground
            }
            _ if lit && is_clue => colours.tint.lerp_to_gamma(colours.accent_ground, 0.5),
            _ if lit => colours.accent_wash,
            _ if is_clue => colours.tint,
            _ => colours.surface,
        }
    }

    fn lines(&self) {
        let (whole, at) = (self.at.whole(), self.at);
        let frame = if self.scene.won {
            self.colours.good
        } else {
            self.colours.frame
        };
        let (thin, thick) = (at.width(0.012), at.width(0.033).max(2.0 * at.pixel));
        for (index, width, colour) in [1, 2, 4, 5, 7, 8]
            .map(|n| (n, thin, self.colours.line))
            .into_iter()
            .chain([3, 6].map(|n| (n, thick, frame)))
        {
            let offset = index as f32 * at.unit - (width / at.pixel / 2.0).floor() * at.pixel;
            self.painter.rect_filled(
                Rect::from_min_size(whole.min + vec2(offset, 0.0), vec2(width, whole.height())),
                0,
                colour,
            );
            self.painter.rect_filled(
                Rect::from_min_size(whole.min + vec2(0.0, offset), vec2(whole.width(), width)),
                0,
                colour,
            );
        }
        self.painter.rect_stroke(
            whole,
            0,
            (if self.scene.won { thick * 2.0 } else { thick }, frame),
            StrokeKind::Outside,
        );
    }

    /// Green round a placed digit, red round a dead end, and dashes round a guess.
    fn outline(&self, cell: Cell) {
        let Self {
            painter,
            at,
            scene,
            colours,
            ..
        } = *self;
        let (rect, corner) = (at.cell(cell).shrink(at.width(0.065)), at.unit * 0.1);
        let strong = |colour: Color32, ground: Color32, strength: f32| {
            let fill = if scene.writes.is_some() {
                Color32::TRANSPARENT
            } else {
                ground.gamma_multiply(strength)
            };
            painter.rect(
                rect,
                corner,
                fill,
                (at.width(0.045), colour.gamma_multiply(strength)),
                StrokeKind::Inside,
            );
        };
        match scene.digits[cell.index()] {
            _ if scene.latest == Some(cell) => strong(colours.good, colours.good_ground, 1.0),
            _ if scene.dead_ends.contains(cell) => strong(colours.bad, colours.bad_ground, 1.0),
            Some((_, Ink::Placed)) => drop(painter.rect_stroke(
                rect,
                corner,
                (at.width(0.016), colours.good.gamma_multiply(0.5)),
                StrokeKind::Inside,
            )),
            Some((_, Ink::Guess)) => self.dashes(
                &[
                    rect.left_top(),
                    rect.right_top(),
                    rect.right_bottom(),
                    rect.left_bottom(),
                    rect.left_top(),
                ],
                colours.good,
            ),
            _ => {}
        }
        if let Some(glow) = scene
            .glow
            .map(|glow| glow[cell.index()])
            .filter(|&glow| glow > 0.05)
        {
            strong(colours.bad, colours.bad_ground, glow * 0.8);
        }
    }

    pub fn dashes(&self, path: &[Pos2], colour: Color32) {
        let stroke = Stroke::new(self.at.width(0.03), colour);
        self.painter.extend(Shape::dashed_line(
            path,
            stroke,
            self.at.unit * 0.1,
            self.at.unit * 0.07,
        ));
    }

    fn content(&self, cell: Cell) {
        let Self {
            painter,
            at,
            scene,
            colours,
            ..
        } = *self;
        let (centre, size) = (at.cell(cell).center(), at.unit * 0.56);
        let ghost = scene.ghost.filter(|ghost| ghost.cell == cell);
        let text = |place, digit: crate::board::Digit, font, colour| {
            painter.text(place, Align2::CENTER_CENTER, digit, font, colour)
        };
        match (scene.digits[cell.index()], ghost) {
            _ if scene.dead_ends.contains(cell) => self.cross(centre, at.unit * 0.18),
            (Some((digit, ink)), _) => {
                let (font, colour) = match ink {
                    _ if scene.writes.is_some() && ink != Ink::Clue => (regular(size), colours.ink),
                    Ink::Clue => (bold(size), colours.ink),
                    Ink::Entry => (regular(size), colours.accent),
                    Ink::Revealed => (regular(size), colours.faint_ink),
                    Ink::Placed | Ink::Guess => (regular(size), colours.good),
                };
                text(
                    centre,
                    digit,
                    font,
                    if scene.clashes.contains(cell) {
                        colours.bad
                    } else {
                        colour
                    },
                );
                if let Some(ghost) = ghost {
                    let corner = centre + vec2(0.3, -0.27) * at.unit;
                    text(corner, ghost.digit, bold(at.unit * 0.28), colours.bad);
                    self.slash(corner, at.unit * 0.12);
                }
            }
            (None, Some(ghost)) => {
                text(centre, ghost.digit, regular(size), colours.bad);
                self.slash(centre, at.unit * 0.24);
            }
            (None, None) if at.has_detail() => {
                Candidate::within(cell, scene.candidates[cell]).for_each(|at| self.candidate(at))
            }
            (None, None) => {
                for candidate in Candidate::within(cell, scene.candidates[cell]) {
                    painter.circle_filled(at.spot(candidate), at.unit * 0.045, colours.faint_ink);
                }
            }
        }
    }

    fn candidate(&self, candidate: Candidate) {
        let Self {
            painter,
            at,
            scene,
            colours,
            ..
        } = *self;
        let (spot, size, radius) = (
            at.spot(candidate),
            (at.unit * 0.21).max(9.0),
            at.unit * 0.135,
        );
        let struck = scene.struck.contains(&candidate);
        let (font, colour) = match scene
            .sketch
            .marks
            .iter()
            .find(|(marked, _)| *marked == candidate)
        {
            _ if struck => {
                painter.circle_filled(spot, radius, colours.bad_ground);
                (bold(size), colours.bad)
            }
            Some((_, Role::Key)) => {
                painter.circle_filled(spot, radius, colours.good);
                (bold(size), colours.surface)
            }
            Some((_, Role::Link)) => {
                painter.circle(
                    spot,
                    radius,
                    colours.surface,
                    (at.width(0.02), colours.accent),
                );
                (bold(size), colours.accent)
            }
            None if scene.same_digit == Some(candidate.digit) => (bold(size), colours.accent),
            None => (
                regular(size),
                if scene.writes.is_some() {
                    colours.ink
                } else {
                    colours.faint_ink
                },
            ),
        };
        painter.text(spot, Align2::CENTER_CENTER, candidate.digit, font, colour);
        if struck {
            self.slash(spot, radius * 0.85);
        }
    }

    fn badges(&self, cell: Cell) {
        let Self {
            painter,
            at,
            scene,
            colours,
            ..
        } = *self;
        let (rect, unit) = (at.cell(cell), at.unit);
        let polygon = |origin: Pos2, points: &[[f32; 2]], colour| {
            let points = points
                .iter()
                .map(|&point| origin + Vec2::from(point) * unit)
                .collect();
            painter.add(Shape::convex_polygon(points, colour, Stroke::NONE));
        };
        if scene.clashes.contains(cell) {
            polygon(
                rect.left_top(),
                &[[0.0, 0.0], [0.32, 0.0], [0.0, 0.32]],
                colours.bad,
            );
        }
        if scene.differences.contains(cell) {
            polygon(
                rect.center(),
                &[[0.0, -0.1], [0.1, 0.0], [0.0, 0.1], [-0.1, 0.0]],
                colours.warning,
            );
        }
        if scene.suspects.contains(cell) {
            painter.circle_stroke(
                rect.center(),
                unit * 0.39,
                (at.width(0.04), colours.warning),
            );
        }
        if scene.sketch.helpers.contains(cell) {
            for [x, y] in [[-1.0, -1.0], [1.0, -1.0], [-1.0, 1.0], [1.0, 1.0]] {
                let bracket = [[0.3, 0.45], [0.45, 0.45], [0.45, 0.3]]
                    .map(|[a, b]| rect.center() + vec2(a * x, b * y) * unit);
                painter.add(Shape::line(
                    bracket.to_vec(),
                    (at.width(0.03), colours.warning),
                ));
            }
        }
        if scene.wrong.contains(cell) {
            self.slash(rect.center(), unit * 0.3);
        }
        match scene.digits[cell.index()] {
            Some((_, Ink::Revealed)) => self.dashes(
                &[-0.22, 0.22].map(|x| rect.center() + vec2(x, 0.33) * unit),
                colours.faint_ink,
            ),
            Some((_, Ink::Guess)) if at.has_detail() => {
                painter.text(
                    rect.center() + vec2(0.29, -0.24) * unit,
                    Align2::CENTER_CENTER,
                    "?",
                    medium(unit * 0.26),
                    colours.good,
                );
            }
            _ => {}
        }
    }

    fn cross(&self, centre: Pos2, reach: f32) {
        for arm in [vec2(reach, reach), vec2(reach, -reach)] {
            self.painter.line_segment(
                [centre - arm, centre + arm],
                (self.at.unit * 0.065, self.colours.bad),
            );
        }
    }

    fn slash(&self, centre: Pos2, reach: f32) {
        let arm = vec2(reach, -reach);
        self.painter.line_segment(
            [centre - arm, centre + arm],
            ((reach * 0.14).max(1.3), self.colours.bad),
        );
    }

    /// A dot on the corner where the search starts, and an arrow along the frame.
    fn start_mark(&self, start: Orientation) {
        let (whole, unit) = (self.at.whole(), self.at.unit);
        let first = self
            .at
            .cell(start.cells().next().unwrap_or(Cell::at(0)))
            .center()
            - whole.center();
        let outward = vec2(first.x.signum(), first.y.signum());
        let corner = whole.center() + outward * (whole.width() / 2.0 + self.at.width(0.016));
        let heading = if start.direction == Direction::Rows {
            vec2(-outward.x, 0.0)
        } else {
            vec2(0.0, -outward.y)
        };
        let tip = corner + heading * unit * 1.1;
        self.painter
            .circle_filled(corner, unit * 0.1, self.colours.accent);
        self.painter.line_segment(
            [corner, tip - heading * unit * 0.1],
            (unit * 0.07, self.colours.accent),
        );
        self.arrowhead(tip, heading, unit * 0.26, self.colours.accent);
    }

    /// The numbers of the rows and columns, which the captions refer to.
    pub fn coordinates(&self) {
        let font = regular((self.at.unit * 0.19).clamp(10.0, 14.0));
        for index in 0..9 {
            let places = [
                self.at.cell(Cell::at(index)).center_top() - vec2(0.0, 13.0),
                self.at.cell(Cell::at(index * 9)).left_center() - vec2(13.0, 0.0),
            ];
            for place in places {
                self.painter.text(
                    place,
                    Align2::CENTER_CENTER,
                    index + 1,
                    font.clone(),
                    self.colours.faint_ink,
                );
            }
        }
    }
}
