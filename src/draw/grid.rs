//! The lines between cells: thin ones, and the borders of regions.

use super::stages::Edges;
use super::tints::MASK;
use super::{Geometry, Paint, Painter, Point, Rect, Scene, Stroke};
use crate::board::{Cell, CellMap, CellSet, Size};
use crate::rules::{Figure, Layer};
use crate::variant::Variant;

/// The width of the borders that setters' white lines are made to mask, in cells.
const MASKED_BORDER: f64 = 0.047;

/// Edges that follow each other in a straight line.
#[derive(Clone, Copy)]
struct Run {
    is_upright: bool,
    /// How many columns or rows lie before it.
    across: usize,
    /// How many cells lie before its start, and before its end.
    along: [usize; 2],
}

/// The runs of the edges that are `wanted`, each of which is told by the cells on its two sides.
fn runs(size: Size, wanted: impl Fn([Cell; 2]) -> bool) -> Vec<Run> {
    let mut runs = Vec::new();
    for across in 1..size.get() {
        for is_upright in [true, false] {
            let cell = |along, across| match is_upright {
                true => Cell::at(along, across),
                false => Cell::at(across, along),
            };
            let mut start = None;
            for along in 0..=size.get() {
                if along < size.get() && wanted([cell(along, across - 1), cell(along, across)]) {
                    start.get_or_insert(along);
                } else if let Some(start) = start.take() {
                    runs.push(Run {
                        is_upright,
                        across,
                        along: [start, along],
                    });
                }
            }
        }
    }
    runs
}

/// Tells whether a border is seen between two cells. Fog hides a jigsaw's, but boxes are no secret.
fn is_border(variant: &Variant, fog: CellSet) -> impl Fn([Cell; 2]) -> bool {
    let regions = variant.regions();
    let region = CellMap::from_fn(variant.cells(), |cell| regions.index_of(cell));
    let hidden = match regions.box_shape() {
        Some(_) => CellSet::EMPTY,
        None => fog,
    };
    move |[one, other]| {
        region[one] != region[other] && !(hidden.contains(one) && hidden.contains(other))
    }
}

impl Run {
    /// Its strip of this width, of which `before` lies left of its line or above it. It fills the
    /// corners at its ends.
    fn strip(self, geometry: Geometry, width: f64, before: f64) -> Rect {
        let (board, side) = (geometry.board(), geometry.size.get());
        let across = self.across as f64 * geometry.unit - before;
        let [start, end] = self.along;
        let along = |length: f64| {
            let at = |cells: usize| length * (cells as f64 / side as f64);
            let from = at(start) - if start > 0 { before } else { 0.0 };
            let to = at(end) + if end < side { width - before } else { 0.0 };
            (from, to - from)
        };
        if self.is_upright {
            let (from, length) = along(board.height());
            Rect::from_origin_size((board.x0 + across, board.y0 + from), (width, length))
        } else {
            let (from, length) = along(board.width());
            Rect::from_origin_size((board.x0 + from, board.y0 + across), (length, width))
        }
    }
}

/// The ends of the lines that draw a variant's borders, when they have this width.
pub fn borders(variant: &Variant, fog: CellSet, geometry: Geometry, width: f64) -> Vec<[Point; 2]> {
    let ends = |run: Run| {
        let strip = run.strip(geometry, width, width / 2.0);
        let Point { x, y } = geometry.place((run.across as f64, run.across as f64));
        if run.is_upright {
            [Point::new(x, strip.y0), Point::new(x, strip.y1)]
        } else {
            [Point::new(strip.x0, y), Point::new(strip.x1, y)]
        }
    };
    let runs = runs(variant.size(), is_border(variant, fog));
    runs.into_iter().map(ends).collect()
}

fn is_mask(figure: &Figure) -> bool {
    matches!(figure, Figure::Line { pen, layer: Layer::Over, .. } if pen.tint == MASK)
}

impl Painter<'_> {
    pub(super) fn grid_lines(&mut self, edges: Edges) {
        let Self { scene, colours, .. } = *self;
        let Scene { variant, fog, .. } = scene;
        // A small board has large cells, and its lines are no heavier for that.
        let lightness = (variant.size().get() as f64 / 9.0).min(1.0);
        let mut thin = self.stroke(0.012 * lightness, colours.line);
        // The lines must hold their own among figures, round a jigsaw's pieces, and between the
        // many notes of a large board.
        let is_large = variant.size() > Size::CLASSIC;
        if is_large || !scene.is_bare() {
            thin.colour = thin.colour.mix(colours.frame, 0.25);
        }
        let is_masked = variant.presentation().drawings.iter().any(is_mask);
        let share = match (is_large, scene.is_bare() && variant.is_plain()) {
            (true, _) => 0.065,
            (false, false) => 0.048,
            (false, true) => 0.033,
        };
        let width = match self.geometry.line_width(share * lightness) {
            _ if is_masked => self.geometry.line_width(MASKED_BORDER),
            width => width.max(self.geometry.thinnest_border),
        };
        let mut thick = Stroke::new(width, colours.frame);
        if scene.won {
            thick.colour = colours.good;
        }

        let is_border = is_border(variant, *fog);
        for (stroke, wants_borders) in [(thin, false), (thick, true)] {
            let wanted = |cells: [Cell; 2]| {
                let is_fogged = cells.iter().any(|&cell| fog.contains(cell));
                is_fogged == (edges == Edges::Fogged) && is_border(cells) == wants_borders
            };
            for run in runs(variant.size(), wanted) {
                self.run(run, stroke);
            }
        }
        if scene.won {
            thick.width *= 2.0;
        }
        if edges == Edges::Clear {
            let is_centred = is_masked && fog.is_empty();
            let inside = if is_centred {
                self.half_in_pixels(thick.width)
            } else {
                0.0
            };
            self.frame(thick, inside);
        }
    }

    /// It is a rectangle, which can be put on whole pixels and so stays sharp.
    fn run(&mut self, run: Run, Stroke { width, colour }: Stroke) {
        let strip = run.strip(self.geometry, width, self.half_in_pixels(width));
        self.canvas.rectangle(strip, 0.0, Paint::fill(colour));
    }

    fn half_in_pixels(&self, width: f64) -> f64 {
        let pixel = self.geometry.pixel;
        ((width / pixel).round() / 2.0).floor() * pixel
    }

    /// The frame, of whose width so much lies `inside` the board.
    pub(super) fn frame(&mut self, stroke: Stroke, inside: f64) {
        let outside = stroke.width - inside;
        let rect = self.geometry.board().inflate(outside, outside);
        self.canvas.rectangle(rect, 0.0, Paint::outline(stroke));
    }
}
