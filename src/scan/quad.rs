//! Quadrilaterals.

use kurbo::{Point, Rect, Vec2};

/// Four corners, clockwise as seen in a picture.
#[derive(Clone, Copy, Debug)]
pub struct Quad(pub [Point; 4]);

impl Quad {
    pub fn of_rect(Rect { x0, y0, x1, y1 }: Rect) -> Self {
        Self([(x0, y0), (x1, y0), (x1, y1), (x0, y1)].map(Point::from))
    }

    /// From corners in any order.
    pub fn through(mut corners: [Point; 4]) -> Self {
        let centre = Self(corners).centre();
        corners.sort_by(|&a, &b| (a - centre).angle().total_cmp(&(b - centre).angle()));
        Self(corners).facing(Vec2::new(1.0, 0.0))
    }

    pub fn centre(&self) -> Point {
        let [a, b, c, d] = self.0;
        a.midpoint(c).midpoint(b.midpoint(d))
    }

    pub fn area(&self) -> f64 {
        let [a, b, c, d] = self.0;
        (c - a).cross(d - b) / 2.0
    }

    /// The side of a square of the same area.
    pub fn side(&self) -> f64 {
        self.area().abs().sqrt()
    }

    /// The mean of the top and bottom sides, from left to right.
    pub fn across(&self) -> Vec2 {
        let [a, b, c, d] = self.0;
        ((b - a) + (c - d)) / 2.0
    }

    /// The mean of the left and right sides, from top to bottom.
    pub fn down(&self) -> Vec2 {
        let [a, b, c, d] = self.0;
        ((d - a) + (c - b)) / 2.0
    }

    pub fn sides(&self) -> [Vec2; 4] {
        std::array::from_fn(|index| self.0[(index + 1) % 4] - self.0[index])
    }

    /// The same shape, with its sides about this much further out.
    pub fn grown(&self, margin: f64) -> Self {
        let (centre, factor) = (self.centre(), 1.0 + 2.0 * margin / self.side());
        Self(self.0.map(|corner| centre.lerp(corner, factor)))
    }

    pub fn is_convex(&self) -> bool {
        let sides = self.sides();
        (0..4).all(|index| sides[index].cross(sides[(index + 1) % 4]) > 0.0)
    }

    pub fn contains(&self, point: Point) -> bool {
        let mut sides = self.0.into_iter().zip(self.sides());
        sides.all(|(start, side)| side.cross(point - start) >= 0.0)
    }

    /// Whether the two share more than their rims.
    pub fn overlaps(&self, other: &Self) -> bool {
        const RIM: f64 = 0.04;

        let reaches = |from: &Self, to: &Self| {
            let [a, b, c, d] = from.grown(-RIM * from.side()).0;
            let edges = [(a, b), (b, c), (c, d), (d, a)].map(|(start, end)| start.midpoint(end));
            let mut probes = [a, b, c, d, from.centre()].into_iter().chain(edges);
            probes.any(|probe| to.contains(probe))
        };
        reaches(self, other) || reaches(other, self)
    }

    /// The same shape, starting at the corner that makes its top run most nearly in a direction.
    pub fn facing(mut self, direction: Vec2) -> Self {
        let along = self.across().normalize().dot(direction);
        let aside = self.down().normalize().dot(direction);
        let quarters = match (along.abs() >= aside.abs(), along > 0.0, aside > 0.0) {
            (true, true, _) => 0,
            (false, _, true) => 1,
            (true, false, _) => 2,
            (false, _, false) => 3,
        };
        self.0.rotate_left(quarters);
        self
    }

    /// Whether each corner is within a distance of the other's.
    pub fn is_near(&self, other: &Self, distance: f64) -> bool {
        let is_matched = |corner: &Point| {
            let mut others = other.0.iter();
            others.any(|other| other.distance_squared(*corner) <= distance * distance)
        };
        self.0.iter().all(is_matched)
    }
}
