//! The perspective map from a flat grid to a picture of it.

use kurbo::{Point, Vec2};

const UNKNOWNS: usize = 8;

/// A linear equation: its coefficients, then its right-hand side.
type Equation = [f64; UNKNOWNS + 1];

#[derive(Clone, Copy, Debug)]
pub struct Homography {
    terms: [f64; UNKNOWNS],
    /// The terms map offsets from one pair of points, which keeps the fit well conditioned.
    origins: (Point, Point),
}

impl Homography {
    /// The least-squares map from the first point of each pair to the second.
    pub fn fit(pairs: &[(Point, Point)]) -> Option<Self> {
        let origins = *pairs.first()?;
        let mut normal = [[0.0; UNKNOWNS + 1]; UNKNOWNS];
        for &(from, to) in pairs {
            let (Vec2 { x: u, y: v }, Vec2 { x, y }) = (from - origins.0, to - origins.1);
            let equations: [Equation; 2] = [
                [u, v, 1.0, 0.0, 0.0, 0.0, -u * x, -v * x, x],
                [0.0, 0.0, 0.0, u, v, 1.0, -u * y, -v * y, y],
            ];
            for equation in equations {
                for (sums, factor) in normal.iter_mut().zip(equation) {
                    add_multiple(sums, factor, &equation);
                }
            }
        }
        let terms = solve(normal);
        let is_sound = terms.iter().all(|term| term.is_finite());
        is_sound.then_some(Self { terms, origins })
    }

    pub fn apply(&self, point: Point) -> Point {
        let [a, b, c, d, e, f, g, h] = self.terms;
        let Vec2 { x: u, y: v } = point - self.origins.0;
        self.origins.1 + Vec2::new(a * u + b * v + c, d * u + e * v + f) / (g * u + h * v + 1.0)
    }
}

/// Gauss-Jordan elimination. Normal equations are positive definite, so it needs no pivoting.
fn solve(mut equations: [Equation; UNKNOWNS]) -> [f64; UNKNOWNS] {
    for pivot in 0..UNKNOWNS {
        let unit = equations[pivot].map(|term| term / equations[pivot][pivot]);
        for equation in &mut equations {
            add_multiple(equation, -equation[pivot], &unit);
        }
        equations[pivot] = unit;
    }
    equations.map(|equation| equation[UNKNOWNS])
}

fn add_multiple(sums: &mut Equation, factor: f64, equation: &Equation) {
    for (sum, term) in sums.iter_mut().zip(equation) {
        *sum += factor * term;
    }
}
