//! The search tree, as the window shows it: one row a level, with its options failed, in hand and
//! untried.

mod levels;

use super::drawing::{Align, Drawing, baseline};
use super::paragraph::width;
use crate::draw::{Canvas, Colour, Font, Paint, Palette, Point, Rect, Stroke, Vec2, Weight};
use crate::search::{Branch, BranchState, Snapshot, Subject};
use crate::text::{counted, grouped};
use levels::{COSTS, Level, ROW, SUMMARY};

const LABEL: f64 = 78.0;
const RADIUS: f64 = 9.0;
const WIDEST_PITCH: f64 = 54.0;
const WIDEST_NODE: f64 = 34.0;
/// From the centre of a row's last node to the words after it.
const TO_REMARK: Vec2 = Vec2::new(WIDEST_NODE / 2.0 + 6.0, 0.0);
const NOTE: Font = Font {
    weight: Weight::Regular,
    size: 11.5,
};

pub fn draw(drawing: &mut Drawing, room: Rect, snapshot: &Snapshot, colours: &Palette) {
    let (hidden, levels) = levels::that_fit(snapshot, room.height());
    let mut tree = Tree {
        drawing,
        colours,
        room,
    };
    let mut top = room.y0;
    if hidden > 0 {
        let summary = format!("↑ {} above", counted(hidden as u64, "more level"));
        tree.note(
            Point::new(room.x0, top + SUMMARY / 2.0),
            &summary,
            colours.faint_ink,
        );
        top += SUMMARY;
    }
    let mut parent = None;
    for level in &levels {
        if let Some(parent) = parent {
            tree.edges(parent, level, top);
        }
        tree.level(level, top);
        parent = tree.exit(level, top);
        top += level.height();
    }
}

struct Tree<'a> {
    drawing: &'a mut Drawing,
    colours: &'a Palette,
    room: Rect,
}

impl Tree<'_> {
    fn pitch(&self, level: &Level) -> f64 {
        ((self.room.width() - LABEL) / level.row.nodes().max(1) as f64).min(WIDEST_PITCH)
    }

    fn centre(&self, level: &Level, top: f64, index: usize) -> Point {
        let first = self.room.x0 + LABEL + WIDEST_NODE / 2.0;
        Point::new(first + self.pitch(level) * index as f64, top + ROW - RADIUS)
    }

    /// Where the edges to the next level start: under the active node, and under its cost.
    fn exit(&self, level: &Level, top: f64) -> Option<Point> {
        let drop = match level.row.options.in_hand() {
            Some(_) => RADIUS,
            None => RADIUS + COSTS,
        };
        Some(self.centre(level, top, level.row.active()?) + Vec2::new(0.0, drop))
    }

    fn edges(&mut self, from: Point, level: &Level, top: f64) {
        let colours = self.colours;
        let bus = top + (ROW - 2.0 * RADIUS) / 2.0;
        let active = match level.row.options.in_hand() {
            Some(_) => Stroke::new(1.5, colours.good),
            None => Stroke::new(1.5, colours.bad),
        };
        let plain = (0..level.row.nodes()).map(|index| (index, Stroke::new(1.0, colours.line)));
        for (index, stroke) in plain.chain(level.row.active().map(|index| (index, active))) {
            let to = self.centre(level, top, index) - Vec2::new(0.0, RADIUS);
            let mut points = vec![from, Point::new(from.x, bus), Point::new(to.x, bus), to];
            points.dedup();
            self.drawing.line(&points, stroke, None);
        }
    }

    fn level(&mut self, level: &Level, top: f64) {
        if level.count > 1 {
            return self.folded(level, top);
        }
        let ink = match level.row.dead_end {
            Some(_) => self.colours.bad,
            None => self.colours.faint_ink,
        };
        let name = match level.row.options.subject {
            Subject::Cell(cell) => cell.name(),
            Subject::House(house, digit) => {
                format!("{digit} in {} {}", house.kind(), house.number())
            }
        };
        let last = self.centre(level, top, level.row.nodes().saturating_sub(1));
        self.note(Point::new(self.room.x0, last.y), &name, ink);

        for (index, branch) in level.row.options.branches.iter().enumerate() {
            self.option(level, branch, self.centre(level, top, index));
        }
        if level.row.dead_end.is_some() {
            self.cross(last);
        }
        let Some(remark) = level.row.remark() else {
            return;
        };
        let after = last + TO_REMARK;
        if after.x + width(remark, NOTE) <= self.room.x1 {
            self.note(after, remark, ink);
        }
    }

    /// Three dots on the path, for a run of forced digits.
    fn folded(&mut self, level: &Level, top: f64) {
        let centre = self.centre(level, top, 0);
        for offset in [-5.0, 0.0, 5.0] {
            let dot = centre + Vec2::new(0.0, offset);
            self.drawing
                .circle(dot, 1.3, Paint::fill(self.colours.good));
        }
        let remark = counted(level.count as u64, "forced digit");
        self.note(centre + TO_REMARK, &remark, self.colours.faint_ink);
    }

    fn note(&mut self, left: Point, text: &str, ink: Colour) {
        self.drawing
            .write(baseline(left, NOTE), Align::Left, text, NOTE, ink);
    }

    /// A choice is a disc, and a forced digit is an outlined square, as it has no siblings.
    fn option(&mut self, level: &Level, branch: &Branch, centre: Point) {
        let colours = self.colours;
        let is_forced = level.row.options.is_forced();
        let (fill, edge, ink, weight) = match branch.state {
            BranchState::InHand { .. } if is_forced => (
                colours.good_ground,
                Some(colours.good),
                colours.good,
                Weight::Bold,
            ),
            BranchState::InHand { .. } => (colours.good, None, colours.surface, Weight::Bold),
            BranchState::Failed { .. } => (colours.bad_ground, None, colours.bad, Weight::Bold),
            BranchState::Untried => {
                let edge = colours.faint_ink.faded(0.6);
                (
                    colours.surface,
                    Some(edge),
                    colours.faint_ink,
                    Weight::Regular,
                )
            }
        };
        let pitch = self.pitch(level);
        let (node_width, size) = match level.row.options.subject {
            Subject::Cell(_) => (2.0 * RADIUS, 12.0),
            Subject::House(..) => (WIDEST_NODE.min(pitch - 2.0), 10.5),
        };
        let rect = Rect::from_center_size(centre, (node_width, 2.0 * RADIUS));
        let paint = Paint {
            fill: Some(fill),
            outline: edge.map(|edge| Stroke::new(1.0, edge)),
        };
        self.drawing
            .rectangle(rect, if is_forced { 3.0 } else { RADIUS }, paint);
        let name = level.row.options.option_name(branch);
        self.drawing
            .text(centre, &name, Font::new(weight, size), ink);
        if let BranchState::Failed { steps, .. } = branch.state {
            self.failure(rect, steps, pitch);
        }
    }

    /// Strikes a node through, and writes what it cost under it, as fully as there is room for.
    fn failure(&mut self, node: Rect, steps: u64, pitch: f64) {
        let bad = self.colours.bad;
        let centre = node.center();
        let arm = Vec2::new(node.width() / 2.0 - 2.0, 2.0 - RADIUS);
        let stroke = Stroke::new(1.0, bad.faded(0.6));
        self.drawing
            .line(&[centre - arm, centre + arm], stroke, None);

        let mut font = Font::new(Weight::Medium, 9.0);
        let room = pitch - 4.0;
        let mut cost = counted(steps, "step");
        if width(&cost, font) > room {
            cost = grouped(steps);
            font.size *= (room / width(&cost, font)).min(1.0);
        }
        let under = Point::new(centre.x, node.y1 + COSTS / 2.0);
        self.drawing.text(under, &cost, font, bad);
    }

    fn cross(&mut self, centre: Point) {
        let stroke = Stroke::new(1.5, self.colours.bad);
        let paint = Paint {
            fill: Some(self.colours.bad_ground),
            outline: Some(stroke),
        };
        let rect = Rect::from_center_size(centre, (2.0 * RADIUS, 2.0 * RADIUS));
        self.drawing.rectangle(rect, 4.0, paint);
        for arm in [Vec2::new(3.5, 3.5), Vec2::new(3.5, -3.5)] {
            self.drawing
                .line(&[centre - arm, centre + arm], stroke, None);
        }
    }
}
