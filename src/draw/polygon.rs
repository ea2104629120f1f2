//! Convex pieces of shapes that a canvas cannot fill at once.

use std::f64::consts::PI;

use kurbo::Triangle;

use super::{Point, Vec2};

/// A line with round ends and corners, as one piece for each segment. Unless they `may_overlap`, two
/// pieces are mitred where they meet.
pub fn capsules(points: &[Point], radius: f64, may_overlap: bool) -> Vec<Vec<Point>> {
    let heading = |index: usize| Some((*points.get(index + 1)? - points[index]).normalize());
    let capsule = |index: usize| {
        let (start, end, way) = (points[index], points[index + 1], heading(index)?);
        let mut corners = half_disc(end, way * radius);
        corners.extend(half_disc(start, -way * radius));
        if !may_overlap {
            if let Some(before) = index.checked_sub(1).and_then(heading) {
                corners = clipped(&corners, start, way + before);
            }
            if let Some(after) = heading(index + 1) {
                corners = clipped(&corners, end, -(way + after));
            }
        }
        // A surface that smooths edges needs each to have a direction.
        corners.dedup_by(|one, other| one.distance(*other) < 1e-3);
        while corners.len() > 1 && corners[0].distance(corners[corners.len() - 1]) < 1e-3 {
            corners.pop();
        }
        way.is_finite().then_some(corners)
    };
    (0..points.len().saturating_sub(1))
        .filter_map(capsule)
        .collect()
}

/// The half of a disc that lies towards `outward`, whose length is the radius.
fn half_disc(centre: Point, outward: Vec2) -> Vec<Point> {
    const SIDES: u8 = 8;
    let corner = |index| {
        let (sine, cosine) = (PI * f64::from(index) / f64::from(SIDES)).sin_cos();
        centre + outward * sine - outward.turn_90() * cosine
    };
    (0..=SIDES).map(corner).collect()
}

/// The part of a convex polygon that lies ahead of a point, for someone facing this way.
fn clipped(corners: &[Point], point: Point, facing: Vec2) -> Vec<Point> {
    let mut kept = Vec::new();
    for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        let [here, there] = [from, to].map(|corner| (corner - point).dot(facing));
        if here >= 0.0 {
            kept.push(from);
        }
        if here * there < 0.0 {
            kept.push(from.lerp(to, here / (here - there)));
        }
    }
    kept
}

/// A polygon as triangles, by clipping its ears. One that crosses itself is filled only in part.
pub fn triangles(points: &[Point]) -> Vec<[Point; 3]> {
    /// Clipping takes cubic time at worst, so a polygon with more corners loses some.
    const MOST_CORNERS: usize = 100;
    let every = points.len().div_ceil(MOST_CORNERS).max(1);
    let mut corners: Vec<Point> = points.iter().copied().step_by(every).collect();
    let area = |a, b, c| Triangle::new(a, b, c).area();
    let fan = corners
        .windows(2)
        .map(|two| area(corners[0], two[0], two[1]));
    if fan.sum::<f64>() < 0.0 {
        corners.reverse();
    }

    let mut triangles = Vec::new();
    while corners.len() >= 3 {
        let after = |index: usize| [0, 1, 2].map(|step| corners[(index + step) % corners.len()]);
        let is_ear = |&index: &usize| {
            let [a, b, c] = after(index);
            let is_within = |&point: &Point| {
                ![a, b, c].contains(&point)
                    && [(a, b), (b, c), (c, a)]
                        .into_iter()
                        .all(|(from, to)| area(from, to, point) >= 0.0)
            };
            area(a, b, c) == 0.0 || area(a, b, c) > 0.0 && !corners.iter().any(is_within)
        };
        let Some(index) = (0..corners.len()).find(is_ear) else {
            break;
        };
        triangles.push(after(index));
        corners.remove((index + 1) % corners.len());
    }
    triangles.retain(|&[a, b, c]| area(a, b, c) > 0.0);
    triangles
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mitred_capsules_cover_a_bent_line_once() {
        let area = |may_overlap| {
            let bend = [(0.0, 0.0), (10.0, 0.0), (10.0, 10.0)].map(Point::from);
            let pieces = capsules(&bend, 1.0, may_overlap).into_iter();
            let triangles = pieces.flat_map(|piece| triangles(&piece));
            triangles
                .map(|[a, b, c]| Triangle::new(a, b, c).area())
                .sum::<f64>()
        };
        // Two strips that share a square, two half discs, and a quarter at the bend.
        let whole = 40.0 - 1.0 + 1.25 * PI;
        assert!((area(false) - whole).abs() < 0.2);
        assert!(area(true) > whole + 3.0);
    }

    #[test]
    fn triangles_cover_a_concave_polygon_once_either_way_round() {
        let u = [
            (0, 0),
            (1, 0),
            (1, 2),
            (2, 2),
            (2, 0),
            (3, 0),
            (3, 3),
            (0, 3),
            (0, 0),
        ];
        let mut points = u.map(|(x, y)| Point::new(x.into(), y.into()));
        for _ in 0..2 {
            let area = |[a, b, c]: [Point; 3]| Triangle::new(a, b, c).area();
            assert_eq!(triangles(&points).into_iter().map(area).sum::<f64>(), 7.0);
            points.reverse();
        }
    }
}
