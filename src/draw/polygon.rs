//! Convex pieces of shapes that a canvas cannot fill at once.

use std::f64::consts::PI;

use kurbo::Triangle;

use super::{Point, Vec2};

/// The half of a disc that lies towards `outward`, whose length is the radius.
pub fn half_disc(centre: Point, outward: Vec2) -> Vec<Point> {
    const SIDES: u8 = 8;
    let corner = |index| {
        let (sine, cosine) = (PI * f64::from(index) / f64::from(SIDES)).sin_cos();
        centre + outward * sine - outward.turn_90() * cosine
    };
    (0..=SIDES).map(corner).collect()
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
