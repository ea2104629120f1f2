//! The four-cornered shapes in a mask: outlines that lines make, and holes that they enclose.

use std::ops::{Range, RangeInclusive};

use kurbo::{Point, Rect};

use crate::scan::quad::Quad;

/// The least width and height of a hole, in pixels.
const MIN_HOLE: u32 = 8;
/// The least width and height of an outline, in pixels.
const MIN_OUTLINE: u32 = 80;
/// A shape's area over that of its quadrilateral. Rounded corners add to it, and a disc has 1.57.
const FULLNESS: RangeInclusive<f64> = 0.8..=1.3;
/// A round shape's area over that of its bounds. A disc has 0.79.
const ROUNDNESS: RangeInclusive<f64> = 0.75..=0.97;
/// How many times its shortest side a shape's longest may be.
const MAX_ELONGATION: f64 = 2.1;

#[derive(Default)]
pub struct Shapes {
    pub outlines: Vec<Quad>,
    pub holes: Vec<Quad>,
}

/// A stretch of a row that is all line or all hole.
struct Run {
    row: u32,
    columns: Range<u32>,
    is_line: bool,
}

/// The shapes of the pixels whose strength is at least `threshold`, and of the gaps between them.
pub fn shapes(strengths: &[u8], width: usize, threshold: u8) -> Shapes {
    let runs = runs(strengths, width, threshold);
    let mut shapes = Shapes::default();
    for component in components(&runs) {
        let (found, least) = if component[0].is_line {
            (&mut shapes.outlines, MIN_OUTLINE)
        } else {
            (&mut shapes.holes, MIN_HOLE)
        };
        found.extend(quadrilateral(&component, least));
    }
    shapes
}

fn runs(strengths: &[u8], width: usize, threshold: u8) -> Vec<Run> {
    let mut runs = Vec::new();
    for (row, strengths) in (0..).zip(strengths.chunks(width)) {
        let mut start = 0;
        for stretch in strengths.chunk_by(|&a, &b| (a >= threshold) == (b >= threshold)) {
            let end = start + stretch.len() as u32;
            runs.push(Run {
                row,
                columns: start..end,
                is_line: stretch[0] >= threshold,
            });
            start = end;
        }
    }
    runs
}

/// The connected components that are tall enough to matter, each in reading order, by union-find.
fn components(runs: &[Run]) -> Vec<Vec<&Run>> {
    fn root(parents: &mut [usize], mut index: usize) -> usize {
        while parents[index] != index {
            parents[index] = parents[parents[index]];
            index = parents[index];
        }
        index
    }

    let mut parents: Vec<usize> = (0..runs.len()).collect();
    let mut first_above = 0;
    for (index, run) in runs.iter().enumerate().filter(|(_, run)| run.row > 0) {
        while (runs[first_above].row + 1, runs[first_above].columns.end)
            <= (run.row, run.columns.start)
        {
            first_above += 1;
        }
        let touches = |&above: &usize| {
            runs[above].row < run.row && runs[above].columns.start < run.columns.end
        };
        for above in (first_above..index).take_while(touches) {
            if runs[above].is_line == run.is_line {
                let (one, other) = (root(&mut parents, above), root(&mut parents, index));
                // The first run stays the root, so it gives the component's top row.
                parents[one.max(other)] = one.min(other);
            }
        }
    }

    let mut places = vec![None; runs.len()];
    let mut components: Vec<Vec<&Run>> = Vec::new();
    for (index, run) in runs.iter().enumerate().rev() {
        let first = root(&mut parents, index);
        if places[first].is_none() && run.row - runs[first].row + 1 >= MIN_HOLE {
            places[first] = Some(components.len());
            components.push(Vec::new());
        }
        if let Some(place) = places[first] {
            components[place].push(run);
        }
    }
    components.iter_mut().for_each(|runs| runs.reverse());
    components
}

/// The quadrilateral of a component, if it is near enough to one and large enough.
fn quadrilateral(component: &[&Run], least_side: u32) -> Option<Quad> {
    let mut rim = Vec::new();
    let mut area = 0.0;
    for row in component.chunk_by(|a, b| a.row == b.row) {
        let (left, right) = (row[0].columns.start, row[row.len() - 1].columns.end);
        area += f64::from(right - left);
        let y = f64::from(row[0].row) + 0.5;
        rim.extend([left, right].map(|x| Point::new(x.into(), y)));
    }
    if area < f64::from(least_side * least_side) {
        return None;
    }
    let inscribed = inscribed(&rim);
    let upright = bounds(&rim);
    let quad = if FULLNESS.contains(&(area / inscribed.area())) {
        inscribed
    } else if ROUNDNESS.contains(&(area / upright.area())) && area > inscribed.area() {
        // A round cell has no corners to go by, but only screens have them, and those are upright.
        Quad::of_rect(upright)
    } else {
        return None;
    };
    let lengths = quad.sides().map(|side| side.length());
    let shortest = lengths.into_iter().fold(f64::MAX, f64::min);
    let is_squarish = lengths
        .iter()
        .all(|&side| side <= MAX_ELONGATION * shortest);
    (is_squarish && quad.is_convex()).then_some(quad)
}

fn bounds(rim: &[Point]) -> Rect {
    let first = Rect::from_points(rim[0], rim[0]);
    rim.iter()
        .fold(first, |bounds, &point| bounds.union_pt(point))
        .inflate(0.0, 0.5)
}

/// About the largest quadrilateral on these points: each diagonal's ends are the points farthest
/// to either side of the other.
fn inscribed(points: &[Point]) -> Quad {
    let farthest = |measure: &dyn Fn(Point) -> f64| {
        let measured = points.iter().map(|&point| (measure(point), point));
        let best = measured.max_by(|a, b| a.0.total_cmp(&b.0));
        best.expect("a component has points").1
    };
    let leftmost = |from: Point, to: Point| farthest(&|point| (point - from).cross(to - from));

    let start = farthest(&|point| point.distance_squared(points[0]));
    let end = farthest(&|point| point.distance_squared(start));
    let (b, d) = (leftmost(start, end), leftmost(end, start));
    let (c, a) = (leftmost(b, d), leftmost(d, b));
    Quad([a, leftmost(a, c), c, leftmost(c, a)])
}
