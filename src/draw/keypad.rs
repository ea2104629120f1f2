//! Where the small digits of a cell stand. Lengths are in cells, from the cell's centre.
//!
//! Notes stand as on a telephone's keypad, and keep clear of a cage and of small print. In a cell
//! with corner marks they make way, and gather in the middle.

use super::{Point, Rect, Scene, Vec2, extent};
use crate::board::{Cell, CellMap, CellSet, Digit, DigitSet, Size};
use crate::rules::{self, Figure, Layer, Maximum, Minimum, Rule};

/// Between the keys of a 3x3 keypad that has its cell to itself.
const PITCH: f64 = 0.29;
/// The room of such a keypad.
const WHOLE: Rect = Rect::new(-0.435, -0.435, 0.435, 0.435);
const IN_CAGE: Rect = Rect::new(-0.39, -0.39, 0.39, 0.39);
/// Clear of a circle on a corner, a dot on an edge, or chevrons.
const AMONG_MARKS: Rect = Rect::new(-0.35, -0.37, 0.35, 0.37);
/// Where the room starts under a cage's label.
const UNDER_LABEL: f64 = -0.21;
/// The largest type that such a keypad has room for.
const LARGEST_TYPE: f64 = 0.32;
/// The width of a figure and the distance between rows, where digits stand close together.
const FIGURE: f64 = 0.17;
const ROW: f64 = 0.22;
/// The size of type that fills that width, and one that leaves a space.
const CLOSE_TYPE: f64 = 0.26;
const SPACED_TYPE: f64 = 0.225;
const CORNER_OFFSET: f64 = 0.33;

/// The place of one small digit.
#[derive(Clone, Copy)]
pub struct Spot {
    pub digit: Digit,
    pub offset: Vec2,
    /// The largest type that there is room for.
    pub largest: f64,
}

/// The part of a cell that is free for small digits.
#[derive(Clone, Copy)]
pub struct Keypad {
    size: Size,
    room: Rect,
}

/// How many keys each row has. Those from 10 are twice as wide as the others.
fn rows(size: Size) -> &'static [usize] {
    match size.get() {
        4 => &[2, 2],
        5 | 6 => &[3, 3],
        7..=9 => &[3, 3, 3],
        10 | 11 => &[4, 4, 3],
        12 => &[5, 4, 3],
        13 | 14 => &[4, 4, 3, 3],
        15 => &[5, 4, 3, 3],
        _ => &[5, 5, 3, 3],
    }
}

/// How large the candidates of a board are, beside those of a 9x9.
pub fn scale(size: Size) -> f64 {
    if size > Size::CLASSIC { 0.75 } else { 1.0 }
}

/// How many figures it takes to write a digit.
pub fn figures(digit: Digit) -> f64 {
    if digit.get() < 10 { 1.0 } else { 2.0 }
}

fn width(digits: &[Digit]) -> f64 {
    digits.iter().copied().map(figures).sum()
}

/// Each digit of a row, and how many figures its middle is from the row's.
fn along(row: &[Digit]) -> impl Iterator<Item = (Digit, f64)> {
    row.iter().scan(-width(row) / 2.0, |edge, &digit| {
        *edge += figures(digit);
        Some((digit, *edge - figures(digit) / 2.0))
    })
}

/// A place among `count`, counted from their middle.
fn from_middle(index: usize, count: usize) -> f64 {
    index as f64 - (count - 1) as f64 / 2.0
}

impl Keypad {
    /// Where these notes stand, in a cell with these corner marks.
    pub fn notes(self, notes: DigitSet, corner: DigitSet) -> Vec<Spot> {
        if notes.is_empty() {
            Vec::new()
        } else if corner.is_empty() && !self.is_cramped() {
            let mut keys = self.keys();
            keys.retain(|key| notes.contains(key.digit));
            keys
        } else {
            self.gathered(notes, corner)
        }
    }

    /// Whether a whole keypad would be too small to read.
    fn is_cramped(self) -> bool {
        self.size > Size::CLASSIC && self.room.height() < AMONG_MARKS.height()
    }

    /// The largest type for close digits that have a share of their usual room. Where some have two
    /// figures, there must be space between them.
    fn close_type(self, share: f64) -> f64 {
        if self.size > Size::CLASSIC {
            SPACED_TYPE * share.min(1.0)
        } else if share < 1.0 || self.room != WHOLE {
            CLOSE_TYPE * share.min(1.0)
        } else {
            LARGEST_TYPE
        }
    }

    fn keys(self) -> Vec<Spot> {
        let Self { size, room } = self;
        let rows = rows(size);
        let pitch = |length: f64, count: usize| {
            let of_three = PITCH * (length / WHOLE.width());
            of_three * (3.0 / count as f64).min(1.3)
        };
        // A large board's notes need every pixel, so they go nearer to the lines.
        let breadth = if room == WHOLE { 0.89 } else { room.width() };
        let mut largest = LARGEST_TYPE * (pitch(room.height(), rows.len()) / PITCH).min(1.0);
        if size > Size::CLASSIC {
            largest = largest.min(CLOSE_TYPE * breadth / (6.0 * FIGURE));
        }
        let mut digits = size.digits().iter();
        let mut keys = Vec::with_capacity(size.get());
        for (index, &length) in rows.iter().enumerate() {
            let row: Vec<Digit> = digits.by_ref().take(length).collect();
            let y = from_middle(index, rows.len()) * pitch(room.height(), rows.len());
            for (place, (digit, figures)) in along(&row).enumerate() {
                let x = if size > Size::CLASSIC {
                    figures * breadth / width(&row).max(4.0)
                } else {
                    from_middle(place, length) * pitch(room.width(), length)
                };
                let offset = room.center().to_vec2() + Vec2::new(x, y);
                keys.push(Spot {
                    digit,
                    offset,
                    largest,
                });
            }
        }
        keys
    }

    /// In as few rows as give them the largest type.
    fn gathered(self, notes: DigitSet, corner: DigitSet) -> Vec<Spot> {
        const CORNER_ROW: f64 = 0.21;
        const MOST_ROWS: usize = 4;
        let mut room = self.room;
        if !corner.is_empty() {
            let [upper, lower] = self.free_edges();
            room.y0 += if upper { CORNER_ROW } else { 0.0 };
            room.y1 -= if lower { CORNER_ROW } else { 0.0 };
        }
        let digits: Vec<Digit> = notes.iter().collect();
        let split = |count: usize| {
            let mut rows = vec![Vec::new(); count];
            for (index, &digit) in digits.iter().enumerate() {
                let row = width(&digits[..index]) * count as f64 / width(&digits);
                rows[row as usize].push(digit);
            }
            let widest = rows.iter().map(|row| width(row)).fold(0.0, f64::max);
            let across = room.width() / (widest * FIGURE);
            let down = room.height() / (count as f64 * ROW);
            (across.min(down).min(1.0), rows)
        };
        let splits = (1..=MOST_ROWS).rev().map(split);
        let best = splits.max_by(|one, other| one.0.total_cmp(&other.0));
        let (squeeze, rows) = best.unwrap_or_default();

        let mut spots = Vec::with_capacity(digits.len());
        for (index, row) in rows.iter().enumerate() {
            let y = from_middle(index, rows.len()) * ROW;
            spots.extend(along(row).map(|(digit, figures)| Spot {
                digit,
                offset: room.center().to_vec2() + Vec2::new(figures * FIGURE, y) * squeeze,
                largest: self.close_type(squeeze),
            }));
        }
        spots
    }

    /// Whether the top of its cell is taken, as it is by a cage's sum.
    pub fn is_under_label(self) -> bool {
        self.room.y0 > AMONG_MARKS.y0
    }

    /// Whether corner marks may stand along the top, and along the bottom.
    fn free_edges(self) -> [bool; 2] {
        let upper = !self.is_under_label();
        [upper, self.room.y1 >= AMONG_MARKS.y1 || !upper]
    }

    /// The top corners fill first, then the bottom ones, and then the edges between them.
    pub fn corner_marks(self, marks: DigitSet) -> Vec<Spot> {
        let room = self.room;
        let digits: Vec<Digit> = marks.iter().collect();
        let (upper, lower) = digits.split_at(match self.free_edges() {
            [false, _] => 0,
            [_, false] => digits.len(),
            _ => digits.len().div_ceil(2).max(2).min(digits.len()),
        });
        let top = -CORNER_OFFSET + (room.y0 - WHOLE.y0);
        let bottom = CORNER_OFFSET + (room.y1 - WHOLE.y1);
        let mut spots = Vec::with_capacity(digits.len());
        for (row, y) in [(upper, top), (lower, bottom)] {
            let Some(&last) = row.last() else { continue };
            // The marks are evenly spaced, so each takes the room of the widest.
            let squeeze = room.width() / (row.len() as f64 * figures(last) * FIGURE);
            let reach = if squeeze < 1.0 {
                room.x1 - room.width() / row.len() as f64 / 2.0
            } else {
                CORNER_OFFSET + (room.x1 - WHOLE.x1) - (figures(last) - 1.0) * FIGURE / 2.0
            };
            spots.extend(row.iter().enumerate().map(|(place, &digit)| {
                let along = place as f64 / (row.len() - 1).max(1) as f64;
                Spot {
                    digit,
                    offset: Vec2::new((along * 2.0 - 1.0) * reach, y),
                    largest: self.close_type(squeeze),
                }
            }));
        }
        spots
    }
}

impl Scene {
    /// Each cell's keypad. Under fog it makes way for nothing, as that would give the thing away.
    pub(super) fn keypads(&self) -> CellMap<Keypad> {
        let size = self.variant.size();
        let mut keypads = CellMap::all(Keypad { size, room: WHOLE });
        let mut narrow = |cell: Cell, to: Rect| {
            if !self.fog.contains(cell) {
                keypads[cell].room = keypads[cell].room.intersect(to);
            }
        };
        for (_, figure) in self.variant.figures() {
            match figure {
                Figure::Cage { cells, label, .. } => {
                    for cell in *cells {
                        narrow(cell, IN_CAGE);
                    }
                    if let Some(first) = cells.first().filter(|_| !label.is_empty()) {
                        let y0 = UNDER_LABEL;
                        narrow(first, Rect { y0, ..WHOLE });
                    }
                }
                Figure::Shape(shape) if shape.layer == Layer::Over && shape.width >= 0.2 => {
                    for cell in meeting_at(shape.centre, size) {
                        narrow(cell, AMONG_MARKS);
                    }
                }
                Figure::Text { .. } => {
                    let print = extent::of_figure(figure, size);
                    if let Some((cell, room)) = print.and_then(|print| beside(print, size)) {
                        narrow(cell, room);
                    }
                }
                Figure::Shape(_) | Figure::Line { .. } => {}
            }
        }
        for rule in self.variant.rules() {
            if let Rule::Minimum(Minimum { cell }) | Rule::Maximum(Maximum { cell }) = *rule {
                narrow(cell, AMONG_MARKS);
            }
        }
        keypads
    }

    /// The digit whose note stands, or would stand, nearest to a point of a cell. The offset is from
    /// the cell's centre, in cells.
    pub fn note_near(&self, cell: Cell, offset: Vec2) -> Digit {
        let keypad = self.keypads()[cell];
        let (notes, corner) = (self.candidates[cell], self.marks[cell].corner);
        let is_gathered = !corner.is_empty() || keypad.is_cramped() && !notes.is_empty();
        let spots = if is_gathered {
            [keypad.corner_marks(corner), keypad.notes(notes, corner)].concat()
        } else {
            keypad.keys()
        };
        let distance = |spot: &Spot| (spot.offset - offset).hypot2();
        let nearest = spots
            .iter()
            .min_by(|a, b| distance(a).total_cmp(&distance(b)));
        nearest
            .expect("there are keys, a note or a corner mark")
            .digit
    }
}

/// The cells that meet at a point, if it is on an edge or a corner.
fn meeting_at(point: rules::Point, size: Size) -> CellSet {
    let nudges = [(-0.01, -0.01), (-0.01, 0.01), (0.01, -0.01), (0.01, 0.01)];
    let cell = |(right, down)| cell_at(point.offset(right, down).into(), size);
    let cells: CellSet = nudges.into_iter().filter_map(cell).collect();
    cells.filter(|_| cells.len() > 1)
}

fn cell_at(Point { x, y }: Point, size: Size) -> Option<Cell> {
    size.step(Cell::at(0, 0), (y.floor() as isize, x.floor() as isize))
}

/// The cell that has small print along its top or its bottom, and the room that is left there.
fn beside(print: Rect, size: Size) -> Option<(Cell, Rect)> {
    let cell = cell_at(print.center(), size)?;
    let print = print - extent::of_cell(cell).center().to_vec2();
    // Letters fill only the middle of their line.
    let print = print.inflate(0.0, -0.1 * print.height());
    let (y0, y1) = (print.y1, print.y0);
    match print.center() {
        centre if !WHOLE.contains(centre) || print.height() > 0.3 => None,
        _ if y0 < -0.1 => Some((cell, Rect { y0, ..WHOLE })),
        _ if y1 > 0.1 => Some((cell, Rect { y1, ..WHOLE })),
        _ => None,
    }
}
