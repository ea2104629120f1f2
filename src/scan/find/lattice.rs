//! Holes of like size that stand in rows and columns: a grid's cells, or its boxes.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use kurbo::{Point, Rect, Vec2};

use crate::scan::homography::Homography;
use crate::scan::mesh::Mesh;
use crate::scan::quad::Quad;

/// How much two neighbours' sides may differ, as a share of their length.
const MAX_MISMATCH: f64 = 0.27;
/// How far apart, in their own widths, holes are that are one place apart, and two. The lines
/// between them take room.
const ONE_STEP: RangeInclusive<f64> = 0.8..=1.45;
const TWO_STEPS: RangeInclusive<f64> = 1.75..=2.4;
/// How far to the side of a hole's row or column its neighbour may be, in widths.
const MAX_SWERVE: f64 = 0.22;
/// The distance, in cells, over which a hole's departure from a flat grid fades.
const BEND_REACH: f64 = 0.9;

/// A column and a row.
type Place = [i32; 2];

/// Holes by their places. Their corners all start at the same side.
pub struct Lattice(BTreeMap<Place, Quad>);

/// Sorts holes into lattices. A lone hole is a lattice of one.
pub fn lattices(mut holes: Vec<Quad>) -> Vec<Lattice> {
    let mut lattices = Vec::new();
    while let Some(seed) = holes.pop() {
        let seed = seed.facing(Vec2::new(1.0, 0.0));
        let mut members = BTreeMap::from([([0, 0], seed)]);
        let mut open = std::collections::VecDeque::from([([0, 0], seed)]);
        while let Some(([column, row], member)) = open.pop_front() {
            let (centre, reach) = (member.centre(), 2.0 * TWO_STEPS.end() * member.side());
            holes.retain(|hole| {
                if hole.0[0].distance_squared(centre) > reach * reach {
                    return true;
                }
                let hole = hole.facing(member.across());
                let Some([across, down]) = step(&member, &hole) else {
                    return true;
                };
                let place = [column + across, row + down];
                members.entry(place).or_insert_with(|| {
                    open.push_back((place, hole));
                    hole
                });
                false
            });
        }
        lattices.push(Lattice(members));
    }
    lattices
}

/// How many places one hole is from another, if they are neighbours in a row or a column.
fn step(from: &Quad, to: &Quad) -> Option<Place> {
    let is_like = |a: Vec2, b: Vec2| (a - b).length() <= MAX_MISMATCH * a.lerp(b, 0.5).length();
    if !is_like(from.across(), to.across()) || !is_like(from.down(), to.down()) {
        return None;
    }
    let across = from.across().lerp(to.across(), 0.5);
    let down = from.down().lerp(to.down(), 0.5);
    let offset = (to.centre() - from.centre()) / across.cross(down);
    let places = |widths: f64| match widths.abs() {
        ..=MAX_SWERVE => Some(0),
        distance if ONE_STEP.contains(&distance) => Some(widths.signum() as i32),
        distance if TWO_STEPS.contains(&distance) => Some(2 * widths.signum() as i32),
        _ => None,
    };
    let step = [places(offset.cross(down))?, places(across.cross(offset))?];
    step.contains(&0).then_some(step)
}

impl Lattice {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn area(&self) -> f64 {
        self.0.values().map(Quad::area).sum()
    }

    /// The side of an average hole.
    pub fn hole_side(&self) -> f64 {
        (self.area() / self.len() as f64).sqrt()
    }

    /// How many holes each column has, or each row.
    fn counts(&self, axis: usize) -> BTreeMap<i32, usize> {
        let mut counts = BTreeMap::new();
        for place in self.0.keys() {
            *counts.entry(place[axis]).or_insert(0) += 1;
        }
        counts
    }

    /// The numbers of its columns and of its rows, not counting those of a few stray holes.
    fn lines(&self) -> [Vec<i32>; 2] {
        [0, 1].map(|axis| {
            let mut counts = self.counts(axis);
            let fullest = counts.values().copied().max().unwrap_or(0);
            counts.retain(|_, count| 2 * *count > fullest);
            counts.into_keys().collect()
        })
    }

    /// How many columns and rows it has.
    pub fn size(&self) -> [usize; 2] {
        self.lines().map(|lines| lines.len())
    }

    pub fn outline(&self) -> Option<Quad> {
        let corner = |[column, row]: Place| Point::new(column.into(), row.into());
        let square = |first, last| Rect::from_points(corner(first), corner(last) + (1.0, 1.0));
        let pairs = self.0.iter().flat_map(|(&place, hole)| {
            Quad::of_rect(square(place, place))
                .0
                .into_iter()
                .zip(hole.0)
        });
        let flat = Homography::fit(&Vec::from_iter(pairs))?;
        let lines = self.lines();
        let first = lines.each_ref().map(|lines| lines[0]);
        let last = lines.each_ref().map(|lines| lines[lines.len() - 1]);
        let corners = Quad::of_rect(square(first, last)).0;
        Some(Quad(corners.map(|corner| flat.apply(corner))))
    }

    /// The grid that starts at its first column and row.
    pub fn first_mesh(&self) -> Option<Mesh> {
        self.mesh(self.lines().map(|lines| lines[0]), 9)
    }

    /// Whether there is no room for another hole between it and an edge of the picture.
    pub fn reaches_edge(&self, picture: Rect) -> bool {
        let inner = picture.inset(-self.hole_side());
        let mut corners = self.0.values().flat_map(|hole| hole.0);
        corners.any(|corner| !inner.contains(corner))
    }

    /// The grids that would hold the most holes, if there are `span` holes to a grid's side. With
    /// each comes how many it holds.
    pub fn meshes(&self, span: i32, most: usize) -> Vec<(Mesh, usize)> {
        /// A window must hold this share of what the fullest one does.
        const MIN_SHARE: f64 = 0.93;

        let starts = |axis: usize| -> Vec<i32> {
            let counts = self.counts(axis);
            let lines = counts
                .iter()
                .filter(|&(_, &count)| 2 * count > span as usize);
            let lines: Vec<i32> = lines.map(|(&line, _)| line).collect();
            // Grids that stand close together make one lattice.
            if span == 9 && lines.len() > 9 && lines.len().is_multiple_of(9) {
                return lines.into_iter().step_by(9).collect();
            }
            let first = counts.keys().next().map_or(0, |&line| line);
            let last_start = counts.keys().last().map_or(0, |&line| line) + 1 - span;
            (first.min(last_start)..=first.max(last_start)).collect()
        };
        let mut windows: Vec<(usize, Place)> = starts(0)
            .into_iter()
            .flat_map(|column| starts(1).into_iter().map(move |row| [column, row]))
            .map(|start| (self.window(start, span).count(), start))
            .collect();
        windows.sort_by_key(|&(count, _)| std::cmp::Reverse(count));
        let enough = MIN_SHARE * windows[0].0 as f64;
        let fullest = windows
            .iter()
            .take_while(|&&(count, _)| count as f64 >= enough);
        let meshes = fullest.filter_map(|&(count, start)| Some((self.mesh(start, span)?, count)));
        meshes.take(most).collect()
    }

    /// The holes in a square of places, by their places within it.
    fn window(&self, [left, top]: Place, span: i32) -> impl Iterator<Item = (Place, &Quad)> {
        (0..span).flat_map(move |column| {
            let holes = self
                .0
                .range([left + column, top]..[left + column, top + span]);
            holes.map(move |(&[_, row], hole)| ([column, row - top], hole))
        })
    }

    /// The flat grid that fits a window best, bent towards its holes.
    fn mesh(&self, start: Place, span: i32) -> Option<Mesh> {
        let cells = 9.0 / f64::from(span);
        let mut corners = Vec::new();
        let mut centres = Vec::new();
        for ([column, row], hole) in self.window(start, span) {
            let origin = Point::new(f64::from(column) * cells, f64::from(row) * cells);
            let square = Rect::from_origin_size(origin, (cells, cells));
            corners.extend(Quad::of_rect(square).0.into_iter().zip(hole.0));
            centres.push((square.center(), hole.centre()));
        }
        let flat = Homography::fit(&corners)?;
        let departures: Vec<(Point, Vec2)> = centres
            .into_iter()
            .map(|(in_grid, seen)| (in_grid, seen - flat.apply(in_grid)))
            .collect();
        Some(Mesh::from_fn(|crossing| {
            flat.apply(crossing) + smoothed(&departures, crossing)
        }))
    }
}

/// The weighted mean of the departures near a point. Far from them all, it is none.
fn smoothed(departures: &[(Point, Vec2)], at: Point) -> Vec2 {
    /// The weight of the belief that the page is flat.
    const FLATNESS: f64 = 0.003;

    let (mut sum, mut total) = (Vec2::ZERO, FLATNESS);
    for &(place, departure) in departures {
        let spread = 1.0 + place.distance_squared(at) / (2.0 * BEND_REACH).powi(2);
        let weight = 1.0 / (spread * spread * spread * spread);
        sum += departure * weight;
        total += weight;
    }
    sum / total
}
