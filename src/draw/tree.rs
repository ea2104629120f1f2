//! The search tree. It is the stack: one row a level, with its options failed, in hand and untried.

use super::diagram::{DiagramPainter, NOTE};
use super::{Canvas, Colour, Font, Paint, Palette, Point, Rect, Stroke, Vec2, Weight};
use crate::board::Candidate;
use crate::search::{
    Branch, BranchState, DeadEndKind, Jump, Snapshot, StackRow, Subject, Workings,
};
use crate::text::{compact, counted, grouped};

const ROW: f64 = 28.0;
/// What a row adds for the costs that stand under its failed options.
const COSTS: f64 = 10.0;
/// A row of this width has room for a house's name on one line.
const WIDE_ROW: f64 = 370.0;
const WIDE_LABEL: f64 = 78.0;
const NARROW_LABEL: f64 = 52.0;
const RADIUS: f64 = 9.0;
const WIDEST_PITCH: f64 = 50.0;
const WIDEST_NODE: f64 = 34.0;
/// The line that joins a row's nodes lies this far below its top.
const BUS: f64 = 4.0;
/// From the centre of a row's last node to the words after it.
const TO_REMARK: Vec2 = Vec2::new(WIDEST_NODE / 2.0 + 5.0, 0.0);
const NAME: Font = Font::new(Weight::Regular, 12.0);

/// One level of the search, with its options failed, in hand and untried.
#[derive(Clone, Copy)]
pub struct TreeRow<'a> {
    pub options: &'a StackRow,
    /// Set for the level that the last step found to be a dead end.
    pub dead_end: Option<DeadEndKind>,
    /// Its part in the backjump that is under way.
    pub jump: Option<JumpPart>,
}

/// What a level is to a backjump.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum JumpPart {
    /// It is in the conflict set.
    Blamed,
    /// It is the latest of the conflict set.
    Target,
    Skipped,
    Start,
}

impl JumpPart {
    fn of(subject: Subject, jump: &Jump) -> Option<Self> {
        let is_it = |placement: Candidate| subject == Subject::Cell(placement.cell);
        if subject == Subject::Cell(jump.from) {
            Some(Self::Start)
        } else if jump.target().is_some_and(is_it) {
            Some(Self::Target)
        } else if jump.conflict_set.iter().copied().any(is_it) {
            Some(Self::Blamed)
        } else {
            let is_skipped = jump.skipped.iter().any(|it| is_it(it.0));
            is_skipped.then_some(Self::Skipped)
        }
    }
}

impl<'a> TreeRow<'a> {
    /// The stack, outermost first, and then any dead end.
    pub fn all_of(snapshot: &'a Snapshot) -> impl Iterator<Item = Self> {
        let stack = snapshot.stack.iter().map(|row| (row, None));
        let dead_end = snapshot.dead_end.iter().map(|it| (&it.row, Some(it.kind)));
        let jump = match &snapshot.workings {
            Some(Workings::Jump(jump)) => jump.as_ref(),
            _ => None,
        };
        stack.chain(dead_end).map(move |(options, dead_end)| Self {
            options,
            dead_end,
            jump: jump.and_then(|jump| JumpPart::of(options.subject, jump)),
        })
    }

    /// How many nodes it has. A dead end has its X after its options.
    fn nodes(self) -> usize {
        self.options.branches.len() + usize::from(self.dead_end.is_some())
    }

    /// The node that the search is at, or has just given up.
    fn active(self) -> Option<usize> {
        if self.dead_end.is_some() {
            return Some(self.nodes() - 1);
        }
        let is_tried = |branch: &Branch| branch.state != BranchState::Untried;
        self.options.branches.iter().rposition(is_tried)
    }

    /// A failed option has its cost written under it, which makes the row higher.
    pub fn height(self) -> f64 {
        let has_failed = |branch: &Branch| matches!(branch.state, BranchState::Failed { .. });
        if self.options.branches.iter().any(has_failed) {
            ROW + COSTS
        } else {
            ROW
        }
    }

    /// The words after its last node.
    pub fn remark(self) -> Option<&'static str> {
        match (self.dead_end, self.jump) {
            (Some(DeadEndKind::NothingFits), _) => Some("nothing fits"),
            (Some(DeadEndKind::AllTried), _) => Some("all tried"),
            (_, Some(JumpPart::Blamed | JumpPart::Target)) => Some("to blame"),
            (_, Some(JumpPart::Skipped)) => Some("skipped"),
            _ => self.options.is_forced().then_some("forced"),
        }
    }
}

/// A row, and where it is drawn.
#[derive(Clone, Copy)]
pub struct PlacedRow<'a> {
    pub row: TreeRow<'a>,
    pub rect: Rect,
}

impl PlacedRow<'_> {
    /// Where an option is drawn.
    pub fn node(&self, index: usize) -> Rect {
        let width = match self.row.options.subject {
            Subject::Cell(_) => (2.0 * RADIUS).min(self.pitch() - 1.0),
            Subject::House(..) | Subject::Rule(_) => WIDEST_NODE.min(self.pitch() - 2.0),
        };
        Rect::from_center_size(self.centre(index), (width, 2.0 * RADIUS))
    }

    fn is_wide(&self) -> bool {
        self.rect.width() >= WIDE_ROW
    }

    fn label_width(&self) -> f64 {
        if self.is_wide() {
            WIDE_LABEL
        } else {
            NARROW_LABEL
        }
    }

    fn pitch(&self) -> f64 {
        let room = self.rect.width() - self.label_width() - 8.0;
        (room / self.row.nodes().max(1) as f64).min(WIDEST_PITCH)
    }

    fn centre(&self, index: usize) -> Point {
        let first = self.rect.x0 + self.label_width() + self.pitch().min(WIDEST_NODE) / 2.0;
        let x = first + self.pitch() * index as f64;
        Point::new(x, self.rect.y0 + ROW - RADIUS - 1.0)
    }

    /// Where the edges to the next row start: under the active node, and under its cost.
    fn exit(&self) -> Option<Point> {
        let drop = match self.row.options.in_hand() {
            Some(_) => RADIUS,
            None => RADIUS + COSTS + 1.0,
        };
        Some(self.centre(self.row.active()?) + Vec2::new(0.0, drop))
    }
}

/// Paints the rows of a search tree on a canvas.
pub struct TreePainter<'a> {
    pub canvas: &'a mut dyn Canvas,
    pub colours: &'a Palette,
}

impl TreePainter<'_> {
    /// Rules a bar beside a row whose work is wasted, and shades the row of the first wrong digit.
    pub fn waste(&mut self, row: &PlacedRow, is_first: bool) {
        let rect = row.rect + Vec2::new(0.0, BUS);
        if is_first {
            let ground = Paint::fill(self.colours.warning_ground);
            self.canvas.rectangle(rect, 4.0, ground);
        }
        let bar = [rect.y0, rect.y1].map(|y| Point::new(rect.x1 - 2.0, y));
        let stroke = Stroke::new(3.0, self.colours.warning);
        self.canvas.line(&bar, stroke, None);
    }

    /// The lines from the active option of one row to each option of the next.
    pub fn edges(&mut self, above: &PlacedRow, below: &PlacedRow) {
        let Some(from) = above.exit() else { return };
        let (colours, row) = (self.colours, below.row);
        let active = match row.options.in_hand() {
            Some(_) => Stroke::new(1.5, colours.good),
            None => Stroke::new(1.5, colours.bad),
        };
        let bus = below.rect.y0 + BUS;
        let plain = (0..row.nodes()).map(|index| (index, Stroke::new(1.0, colours.line)));
        for (index, stroke) in plain.chain(row.active().map(|index| (index, active))) {
            let to = below.centre(index) - Vec2::new(0.0, RADIUS);
            let mut points = vec![from, Point::new(from.x, bus), Point::new(to.x, bus), to];
            points.dedup();
            self.canvas.line(&points, stroke, None);
        }
    }

    /// A row's name, its nodes and its remark.
    pub fn row(&mut self, placed: &PlacedRow) {
        let row = placed.row;
        let ink = match row.dead_end {
            Some(_) => self.colours.bad,
            None => self.colours.faint_ink,
        };
        if let Some(part) = row.jump {
            self.jump(placed, part);
        }
        self.name(placed, ink);
        for (index, branch) in row.options.branches.iter().enumerate() {
            self.option(placed, branch, placed.node(index));
        }
        let last = placed.centre(row.nodes().saturating_sub(1));
        if row.dead_end.is_some() {
            self.cross(last);
        }
        let after = last + TO_REMARK;
        if let Some(remark) = row.remark()
            && after.x + self.canvas.text_width(remark, NOTE) <= placed.rect.x1
        {
            self.write(after, remark, NOTE, ink);
        }
    }

    /// Shades the name of a row that is to blame, and draws the row's piece of the jump's arrow.
    fn jump(&mut self, placed: &PlacedRow, part: JumpPart) {
        let (rect, y) = (placed.rect, placed.centre(0).y);
        if let JumpPart::Blamed | JumpPart::Target = part {
            let end = rect.x0 + NARROW_LABEL - 8.0;
            let name = Rect::new(rect.x0, y - RADIUS, end, y + RADIUS);
            let ground = Paint::fill(self.colours.warning_ground);
            self.canvas.rectangle(name, 4.0, ground);
        }
        let stroke = Stroke::new(1.5, self.colours.accent);
        let [top, middle, bottom] = [rect.y0, y, rect.y1].map(|y| Point::new(rect.x1 - 7.0, y));
        let inside = middle - Vec2::new(14.0, 0.0);
        match part {
            JumpPart::Blamed => {}
            JumpPart::Start => self.canvas.line(&[inside, middle, top], stroke, None),
            JumpPart::Skipped => self.canvas.line(&[bottom, top], stroke, None),
            JumpPart::Target => {
                self.canvas.line(&[bottom, middle], stroke, None);
                let (canvas, colours) = (&mut *self.canvas, self.colours);
                DiagramPainter { canvas, colours }.arrow([middle, inside], Vec2::ZERO, stroke);
            }
        }
    }

    /// Three dots on the path, in place of so many rows of forced digits.
    pub fn folded(&mut self, placed: &PlacedRow, count: usize) {
        let centre = placed.centre(0);
        for offset in [-5.0, 0.0, 5.0] {
            let dot = centre + Vec2::new(0.0, offset);
            self.canvas.circle(dot, 1.3, Paint::fill(self.colours.good));
        }
        self.note(centre + TO_REMARK, &counted(count as u64, "forced digit"));
    }

    /// Faint words, from the middle of their left edge.
    pub fn note(&mut self, left: Point, text: &str) {
        self.write(left, text, NOTE, self.colours.faint_ink);
    }

    fn write(&mut self, left: Point, text: &str, font: Font, ink: Colour) {
        let half = Vec2::new(self.canvas.text_width(text, font) / 2.0, 0.0);
        self.canvas.text(left + half, text, font, ink);
    }

    fn name(&mut self, placed: &PlacedRow, ink: Colour) {
        let left = Point::new(placed.rect.x0, placed.centre(0).y);
        let (digit, house) = match placed.row.options.subject {
            Subject::Cell(cell) => return self.write(left, &cell.name(), NAME, ink),
            Subject::Rule(_) => return self.write(left, "a rule", NOTE, ink),
            Subject::House(house, digit) => (digit, format!("{} {}", house.kind(), house.number())),
        };
        let line = format!("{digit} in {house}");
        let room = placed.label_width() - 2.0;
        if placed.is_wide() && self.canvas.text_width(&line, NOTE) <= room {
            self.write(left, &line, NOTE, ink);
        } else {
            let (font, half_line) = (Font::new(Weight::Regular, 10.0), Vec2::new(0.0, 6.0));
            self.write(left - half_line, &format!("{digit} in"), font, ink);
            let font = font.fitted(self.canvas, &house, room);
            self.write(left + half_line, &house, font, ink);
        }
    }

    /// A choice is a disc, and a forced digit is an outlined square, as it has no siblings.
    fn option(&mut self, placed: &PlacedRow, branch: &Branch, node: Rect) {
        let (colours, options) = (self.colours, placed.row.options);
        let (fill, edge, ink) = match branch.state {
            BranchState::InHand { .. } if options.is_forced() => {
                (colours.good_ground, Some(colours.good), colours.good)
            }
            BranchState::InHand { .. } => (colours.good, None, colours.surface),
            BranchState::Failed { .. } => (colours.bad_ground, None, colours.bad),
            BranchState::Untried => {
                let edge = colours.faint_ink.faded(0.6);
                (colours.surface, Some(edge), colours.faint_ink)
            }
        };
        let paint = Paint {
            fill: Some(fill),
            outline: edge.map(|edge| Stroke::new(1.0, edge)),
        };
        let radius = if options.is_forced() { 3.0 } else { RADIUS };
        self.canvas.rectangle(node, radius, paint);

        let name = options.option_name(branch);
        let weight = match branch.state {
            BranchState::Untried => Weight::Regular,
            _ => Weight::Bold,
        };
        let font = Font::new(weight, if name.len() > 1 { 11.0 } else { 12.0 });
        let padding = if name.len() > "r9c9".len() { 5.0 } else { 1.0 };
        let font = font.fitted(self.canvas, &name, node.width() - padding);
        self.canvas.text(node.center(), &name, font, ink);
        if let BranchState::Failed { steps, .. } = branch.state {
            self.failure(node, steps, placed.pitch());
        }
    }

    /// Strikes a node through, and writes its cost under it, as fully as there is room for.
    fn failure(&mut self, node: Rect, steps: u64, pitch: f64) {
        let (bad, centre) = (self.colours.bad, node.center());
        let arm = Vec2::new(node.width() / 2.0 - 2.0, 2.0 - RADIUS);
        let stroke = Stroke::new(1.0, bad.faded(0.6));
        self.canvas
            .line(&[centre - arm, centre + arm], stroke, None);

        let font = Font::new(Weight::Medium, 10.0);
        let fits = |cost: &String| self.canvas.text_width(cost, font) <= pitch - 4.0;
        let cost = [counted(steps, "step"), grouped(steps)]
            .into_iter()
            .find(fits);
        let cost = cost.unwrap_or_else(|| compact(steps));
        let font = font.fitted(self.canvas, &cost, pitch);
        let under = Point::new(centre.x, node.y1 + COSTS / 2.0 + 1.0);
        self.canvas.text(under, &cost, font, bad);
    }

    fn cross(&mut self, centre: Point) {
        let stroke = Stroke::new(1.5, self.colours.bad);
        let paint = Paint {
            fill: Some(self.colours.bad_ground),
            outline: Some(stroke),
        };
        let rect = Rect::from_center_size(centre, (2.0 * RADIUS, 2.0 * RADIUS));
        self.canvas.rectangle(rect, 4.0, paint);
        for arm in [Vec2::new(3.5, 3.5), Vec2::new(3.5, -3.5)] {
            self.canvas
                .line(&[centre - arm, centre + arm], stroke, None);
        }
    }
}
