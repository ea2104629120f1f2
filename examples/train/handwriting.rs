//! Digits as a pen writes them. Fonts that imitate a hand are too few and too tidy.

use kurbo::{Affine, CubicBez, Line, Point, Vec2};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::Random;
use crate::fonts::{centred, flattened};

/// Ways to write 1 to 9. A point is its x and y from 0 to 9, and a comma lifts the pen or turns it.
#[rustfmt::skip]
const SKELETONS: [&[&str]; 9] = [
    &["50 59", "50 54 59", "50 54 59", "60 45 49", "40 55 49", "32 50,50 59", "14 60,60 69",
      "32 50,50 59,29 89", "15 60,60 59"],
    &["12 30 70 83 56 09,09 99", "11 40 71 74 48 19 07 26 57 99", "10 50 81 54 18 39 98",
      "10 80,80 19,19 99", "21 50 72 66 39 08 16 47 88", "23 21 50 72 55 18,18 58 97",
      "20 60 73 47 08,08 37 68 98", "12 40 72 65 29,29 48 99", "30 60 73 57 29 07 35 66 98",
      "11 40 62 46 18 29 58 97"],
    &["11 40 71 63 34,34 75 87 59 18", "10 80,80 34,34 74 87 59 08", "20 60 72 44,44 75 77 49 09",
      "12 30 70 82 54 34,34 64 96 88 49 17", "10 50 71 43 24,24 64 86 68 29",
      "21 60 82 55,55 77 59 18", "30 70 82 54 24,24 65 77 49 07", "11 50 62 33,33 74 97 69 28"],
    &["20 05,05 95,70 79", "60 06,06 96,60 69", "10 14 35 74,80 74 79", "30 13 15 55 94,71 65 59",
      "40 06,06 96,63 69", "10 04,04 84,80 89", "20 14 25 64 80,80 65 59",
      "50 23 05,05 45 94,80 55 39", "11 05 26 95,60 65 69", "30 04 15 74,81 74 69"],
    &["80 20,20 14,14 53 85 78 49 08", "90 30,30 23 64 77 49 08", "90 41 23 55 67 39 07",
      "21 90,20 14,14 64 87 59 18", "91 31,31 24 55 68 29 07", "80 20,20 24,24 74 86 78 29",
      "31 90,31 34 65 67 39 18", "90 51 31,31 14,14 44 66 58 29 08", "40 90,30 24 54 76 59 19"],
    &["70 32 16 29 69 87 65 36 18", "50 23 17 49 87 75 46 48", "81 50 22 16 39 78 86 54 15",
      "40 14 17 38 77 95 65 47 49", "60 24 18 49 77 56 27", "30 13 07 39 88 85 56 39",
      "70 33 17 39 68 75 45 27", "50 23 16 28 68 96 74 55 37"],
    &["00 90,90 39", "00 90,90 55 49,25 85", "12 10,10 80,80 64 59", "01 41 80,80 65 49",
      "10 60 81 64 49", "03 11 50 80,80 74 69", "11 80,80 49,15 94", "13 20,20 51 80,80 39",
      "00 40 81,81 55 39", "02 10 70,70 65 59,35 95"],
    &["71 40 12 44 77 59 28 26 54 71", "50 21 23 54 83 81 50,54 16 18 59 88 86 54",
      "60 30 22 55 67 39 17 45 90", "70 31 33 56 58 29 17 44 82 70", "40 11 23 55 78 49 27 54 80",
      "81 50 21 34 66 69 39 36 63 91", "44 12 40 81 63 44 17 39 78 66 44",
      "50 21 23 55 67 49 28 35 73 92 71"],
    &["81 50 12 14 44 81,81 75 69", "81 40 12 34 73 81,81 86 69 18", "70 31 04 25 63 80,80 55 39",
      "72 50 21 13 45 73,71 75 89", "60 21 13 44 82 60,82 75 49", "80 40 12 24 64 82,82 85 58 29",
      "61 30 02 14 53 71,71 74 79", "82 60 21 04 35 74 82,82 76 69", "71 40 22 33 62 71,71 55 39"],
];

/// The strokes of a digit in a new hand, one unit high and centred on the origin.
pub fn digit(digit: usize, random: &mut Random) -> Vec<Line> {
    let skeleton = SKELETONS[digit - 1].choose(random).expect("each has some");
    // A point that two strokes share moves with both.
    let tremor = random.random_range(0.2..0.85);
    let shifts: [Vec2; 100] = std::array::from_fn(|_| within(tremor, random));
    let sway = Sway::new(random);
    let place = |name: &str| {
        let index: usize = name.parse().expect("a point is two digits");
        let point = Point::new((index / 10) as f64, (index % 10) as f64) + shifts[index];
        sway.apply(Point::new(point.x / 9.0 - 0.5, point.y / 9.0 - 0.5))
    };
    let mut lines = Vec::new();
    for stroke in skeleton.split(',') {
        let points: Vec<Point> = stroke.split(' ').map(place).collect();
        lines.extend(spline(&points));
    }
    let widest = if digit == 1 { 0.7 } else { 1.2 };
    let width = Affine::scale_non_uniform(random.random_range(0.42..widest), 1.0);
    let slant = Affine::skew(random.random_range(-0.45..0.2), 0.0);
    let tilt = Affine::rotate(random.random_range(-0.18..0.18));
    let lines: Vec<Line> = lines
        .iter()
        .map(|&line| tilt * slant * width * line)
        .collect();
    centred(&lines)
}

/// A smooth distortion of the unit square about the origin, which changes a digit's proportions.
pub struct Sway([Vec2; 3]);

impl Sway {
    pub fn new(random: &mut Random) -> Self {
        Self([0.25, 0.45, 0.45].map(|most| within(most, random)))
    }

    pub fn apply(&self, point: Point) -> Point {
        let Point { x, y } = point;
        point + self.0[0] * (x * x) + self.0[1] * (x * y) + self.0[2] * (y * y)
    }
}

/// A random step of at most `reach` along each axis.
pub fn within(reach: f64, random: &mut Random) -> Vec2 {
    let mut step = || random.random_range(-reach..=reach);
    Vec2::new(step(), step())
}

/// The Catmull-Rom spline through the points.
fn spline(points: &[Point]) -> impl Iterator<Item = Line> {
    let last = points.len() - 1;
    let tangent = move |at: usize| (points[last.min(at + 1)] - points[at.saturating_sub(1)]) / 6.0;
    (0..last).flat_map(move |at| {
        let (from, to) = (points[at], points[at + 1]);
        flattened(CubicBez::new(from, from + tangent(at), to - tangent(at + 1), to).into())
    })
}
