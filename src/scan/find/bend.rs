//! Bends a mesh on to the lines of a curved page.

use std::array::from_fn;

use kurbo::Point;

use super::lines::{FAINT, Profile, REACH, STEPS, profiles};
use crate::scan::mesh::Mesh;
use crate::scan::raster::Pyramid;
use crate::scan::statistics::greatest;

/// The cost of an offset, by its square in steps, against a gain of one for the strongest line.
const OFFSET_COST: f32 = 0.003;
/// The cost of a change of offset from one cell to the next, by its square in steps.
const KINK_COST: f32 = 0.04;
/// How many steps a line may stray from what its neighbours suggest.
const MAX_STRAY: f64 = 2.5;

/// Moves the lines across, and then the lines down.
pub fn bent(grey: &Pyramid<1>, mesh: &Mesh) -> Mesh {
    let half_done = bent_across(grey, mesh);
    bent_across(grey, &half_done.transposed()).transposed()
}

fn bent_across(grey: &Pyramid<1>, mesh: &Mesh) -> Mesh {
    let offsets = profiles(grey, mesh).map(|line| at_crossings(trace(&line)));
    Mesh(from_fn(|line| {
        from_fn(|column| {
            let expected = expected(from_fn(|line| offsets[line][column]), line);
            let steps = offsets[line][column].clamp(expected - MAX_STRAY, expected + MAX_STRAY);
            mesh.at(Point::new(
                column as f64,
                line as f64 + steps / STEPS as f64,
            ))
        })
    }))
}

/// The median offset of the three nearest lines. A border is easily drawn to a frame beside it.
fn expected(offsets: [f64; 10], line: usize) -> f64 {
    let middle = line.clamp(1, 8);
    let [a, b, c] = [middle - 1, middle, middle + 1].map(|line| offsets[line]);
    b.clamp(a.min(c), a.max(c))
}

/// The offset of a line at each of its cells, in steps: the best smooth path, by Viterbi's method.
fn trace(line: &[Option<Profile>; 9]) -> [f64; 9] {
    let offset = |index: usize| index as f32 - REACH as f32;
    let best_before = |totals: &Profile, index: usize| {
        let kink = |before: usize| KINK_COST * (offset(index) - offset(before)).powi(2);
        best((0..totals.len()).map(|before| totals[before] - kink(before)))
    };

    let mut totals: [Profile; 10] = [[0.0; _]; _];
    for (cell, profile) in line.iter().enumerate() {
        let profile = profile.unwrap_or([0.0; _]);
        let strongest = greatest(profile) + FAINT;
        totals[cell + 1] = from_fn(|index| {
            let gain = profile[index] / strongest - OFFSET_COST * offset(index).powi(2);
            best_before(&totals[cell], index).1 + gain
        });
    }

    let mut index = best(totals[9].into_iter()).0;
    let mut offsets = [0.0; 9];
    for cell in (0..9).rev() {
        offsets[cell] = offset(index).into();
        index = best_before(&totals[cell], index).0;
    }
    offsets
}

/// The index and the value of the greatest.
fn best(values: impl Iterator<Item = f32>) -> (usize, f32) {
    let greatest = values.enumerate().max_by(|a, b| a.1.total_cmp(&b.1));
    greatest.expect("a profile has steps")
}

/// From offsets at the middles of cells to offsets at their ends.
fn at_crossings(offsets: [f64; 9]) -> [f64; 10] {
    from_fn(|crossing| match crossing {
        0 => offsets[0] + (offsets[0] - offsets[2]) / 4.0,
        9 => offsets[8] + (offsets[8] - offsets[6]) / 4.0,
        _ => offsets[crossing - 1].midpoint(offsets[crossing]),
    })
}
