//! Cages: a dashed outline just inside some cells, broken at its top left corner for a label.

use super::{Canvas, Colour, Dashes, Font, Geometry, Paint, Point, Rect, Stroke, Vec2, Weight};
use crate::board::{Cell, CellMap, CellSet};
use crate::text::{printable, shortened};

/// The lengths here are shares of a cell's side.
const INSET: f64 = 0.085;
/// The inset of a cage that overlaps an earlier one.
const INNER_INSET: f64 = 0.14;
const LABEL_SIZE: f64 = 0.23;
/// From the cell's top left corner to the middle of the label's left edge.
const LABEL_START: Vec2 = Vec2::new(0.055, 0.165);
const AROUND_LABEL: f64 = 0.035;
const DASH_AND_GAP: f64 = 0.125;
const DASH_SHARE: f64 = 0.58;
/// Finer dashes than this beat against the pixels, and whole stretches of a side go missing.
const LEAST_DASH_AND_GAP_PIXELS: f64 = 4.0;
const LONGEST_LABEL: usize = 40;

/// The cages so far, which the next one makes way for.
pub struct Cages {
    /// The cells whose labels stand on a plate, as an outline would run through them.
    plated: CellSet,
    plate: Colour,
    caged: CellSet,
    /// The width that labels have taken in each cell, in points.
    labelled: CellMap<f64>,
}

impl Cages {
    pub fn new(plated: CellSet, plate: Colour) -> Self {
        Self {
            plated,
            plate,
            caged: CellSet::EMPTY,
            labelled: CellMap::all(0.0),
        }
    }

    pub fn paint(
        &mut self,
        canvas: &mut dyn Canvas,
        geometry: Geometry,
        cells: CellSet,
        label: &str,
        stroke: Stroke,
    ) {
        let Some(first) = cells.first() else { return };
        let unit = geometry.unit;
        if !label.is_empty() {
            self.label(canvas, geometry, cells, label, stroke);
        }
        let share = if cells.meets(self.caged) {
            INNER_INSET
        } else {
            INSET
        };
        self.caged |= cells;
        // The line covers whole pixels.
        let inset = geometry.line_width(share - stroke.width / unit / 2.0) + stroke.width / 2.0;

        let corner = geometry.cell(first).origin();
        let label_end =
            corner + LABEL_START * unit + (self.labelled[first], LABEL_SIZE * 0.55 * unit);
        for [mut from, mut to] in sides(cells, geometry, inset) {
            let is_corner = |point: Point| point.distance(corner) < 2.0 * inset;
            if self.labelled[first] > 0.0 && is_corner(from) {
                from.x = label_end.x.min(to.x);
            } else if self.labelled[first] > 0.0 && is_corner(to) {
                to.y = label_end.y;
            }
            dashed(canvas, [from, to], stroke, geometry);
        }
    }

    /// It stands after any earlier label, and is no wider than the top of its cage.
    fn label(
        &mut self,
        canvas: &mut dyn Canvas,
        geometry: Geometry,
        cells: CellSet,
        label: &str,
        stroke: Stroke,
    ) {
        let Some(first) = cells.first() else { return };
        let unit = geometry.unit;
        let top = std::iter::successors(Some(first), |&cell| {
            let next = geometry.size.step(cell, (0, 1));
            next.filter(|&next| cells.contains(next))
        });
        let taken = &mut self.labelled[first];
        let room = (top.count() as f64 - 2.0 * LABEL_START.x) * unit - *taken;
        if room < LABEL_SIZE * unit / 2.0 {
            return;
        }
        let text = printable(&shortened(label, LONGEST_LABEL));
        let font = Font::new(Weight::Bold, LABEL_SIZE * unit).fitted(canvas, &text, room);
        let width = canvas.text_width(&text, font);
        let centre =
            geometry.cell(first).origin() + LABEL_START * unit + (*taken + width / 2.0, 0.0);
        if self.plated.contains(first) {
            let margin = AROUND_LABEL * unit;
            let plate =
                Rect::from_center_size(centre, (width + margin, LABEL_SIZE * unit + margin / 2.0));
            canvas.rectangle(plate, margin, Paint::fill(self.plate));
        }
        canvas.text(centre, &text, font, stroke.colour);
        *taken += width + AROUND_LABEL * unit;
    }
}

/// A side that starts and ends with a dash, so that corners are whole.
fn dashed(canvas: &mut dyn Canvas, [from, to]: [Point; 2], stroke: Stroke, geometry: Geometry) {
    if from == to {
        return;
    }
    let overhang = (to - from).normalize() * stroke.width / 2.0;
    let (from, to) = (from - overhang, to + overhang);
    let wanted = (DASH_AND_GAP * geometry.unit).max(LEAST_DASH_AND_GAP_PIXELS * geometry.pixel);
    let gaps = (from.distance(to) / wanted - DASH_SHARE).round().max(0.0);
    let period = from.distance(to) / (gaps + DASH_SHARE);
    let dashes = Dashes {
        dash: period * DASH_SHARE,
        gap: period * (1.0 - DASH_SHARE),
    };
    canvas.line(&[from, to], stroke, Some(dashes));
}

/// A step in rows and columns.
type Step = (isize, isize);

/// The straight sides of the outline of some cells, this far inside them. They run clockwise.
pub fn sides(cells: CellSet, geometry: Geometry, inset: f64) -> Vec<[Point; 2]> {
    const HEADINGS: [(Step, Step); 4] = [
        ((-1, 0), (0, 1)),
        ((0, 1), (1, 0)),
        ((1, 0), (0, -1)),
        ((0, -1), (-1, 0)),
    ];
    let size = geometry.size;
    let beside = |cell, step| size.step(cell, step).filter(|&next| cells.contains(next));
    let vector = |(down, right): Step| Vec2::new(right as f64, down as f64);
    let half = geometry.unit / 2.0;
    let mut sides = Vec::new();
    for (outward, onward) in HEADINGS {
        let backward = (-onward.0, -onward.1);
        let is_on_edge = |cell: &Cell| beside(*cell, outward).is_none();
        let next = |cell, way| beside(cell, way).filter(is_on_edge);
        // At an inner corner a side runs on into the next cell, and at an outer one it stops short.
        let end = |cell, way| {
            let overrun = if beside(cell, way).is_some() {
                inset
            } else {
                -inset
            };
            let middle = geometry.cell(cell).center();
            middle + vector(outward) * (half - inset) + vector(way) * (half + overrun)
        };
        for start in cells.iter().filter(is_on_edge) {
            if next(start, backward).is_none() {
                let along = std::iter::successors(Some(start), |&cell| next(cell, onward));
                sides.push([
                    end(start, backward),
                    end(along.last().unwrap_or(start), onward),
                ]);
            }
        }
    }
    sides
}
