//! Pictures of where lines may be. No one filter shows the lines of every style of grid.

use crate::scan::raster::Grey;

/// Each step widens a window by this many pixels on either side, to nine in all. A line is a ridge
/// that is narrower than the window.
const RIDGE_STEPS: [usize; 2] = [1, 3];

/// How strongly each pixel looks like part of a dark line, of a light line, and of any edge.
pub fn line_strengths(grey: &Grey) -> [Vec<u8>; 3] {
    let shades = grey.pixels.as_flattened();
    let width = grey.width;
    let dilated =
        |shades: &[u8], steps: &[usize]| filter(shades, width, steps, |a, b, c| a.max(b).max(c));
    let eroded =
        |shades: &[u8], steps: &[usize]| filter(shades, width, steps, |a, b, c| a.min(b).min(c));
    let smooth = filter(shades, width, &[1], |a, b, c| {
        ((u16::from(a) + 2 * u16::from(b) + u16::from(c) + 2) / 4) as u8
    });

    let closing = eroded(&dilated(&smooth, &RIDGE_STEPS), &RIDGE_STEPS);
    let opening = dilated(&eroded(&smooth, &RIDGE_STEPS), &RIDGE_STEPS);
    [
        difference(&closing, &smooth),
        difference(&smooth, &opening),
        difference(&dilated(shades, &[1]), &eroded(shades, &[1])),
    ]
}

/// For each step, combines every pixel with those a step to either side, and then above and below.
fn filter(
    shades: &[u8],
    width: usize,
    steps: &[usize],
    combine: impl Fn(u8, u8, u8) -> u8 + Copy,
) -> Vec<u8> {
    let mut result = shades.to_vec();
    let mut across = shades.to_vec();
    for &step in steps {
        for (source, target) in result.chunks(width).zip(across.chunks_mut(width)) {
            pass(source, target, step, combine);
        }
        pass(&across, &mut result, step * width, combine);
    }
    result
}

/// Combines each value with those `step` before and after. The ends stay as they are.
fn pass(source: &[u8], target: &mut [u8], step: usize, combine: impl Fn(u8, u8, u8) -> u8) {
    target.copy_from_slice(source);
    let Some(after) = source.get(2 * step..) else {
        return;
    };
    for ((value, &before), &after) in target[step..].iter_mut().zip(source).zip(after) {
        *value = combine(before, *value, after);
    }
}

fn difference(from: &[u8], less: &[u8]) -> Vec<u8> {
    let pairs = from.iter().zip(less);
    pairs
        .map(|(from, less)| from.saturating_sub(*less))
        .collect()
}
