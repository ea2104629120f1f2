//! Tells a killer Sudoku by its cages, which no reading of the digits would show.

use kurbo::{Point, Vec2};

use super::mesh::{Mesh, centre};
use super::raster::{Layer, Pyramid};
use super::statistics::{mean, median, quantile};
use crate::board::{Cell, FEWEST_CLUES, Grid};

/// A cell is sampled at this many steps from side to side.
const STEPS: usize = 48;
/// The fewest pixels to a cell that are sampled. With many more, the steps would miss a hairline.
const MIN_PITCH: f64 = 36.0;
/// How many steps from a grid line a cage's outline is looked for.
const REACH: i32 = 11;
/// A line is compared with the paper this many steps to either side.
const FLANK: usize = 2;
/// A fainter outline than this, in shades of grey, is noise.
const MIN_OUTLINE: f32 = 5.0;
/// A line is there if it has this share of an outline's usual strength.
const PRESENT: f32 = 0.3;
/// The least shares of the cells' sides that part two cages and that lie within one, and the greatest
/// share with an outline in just one of the two cells, as pencil marks would leave.
const MIN_BETWEEN: f32 = 0.3;
const MIN_WITHIN: f32 = 0.12;
const MAX_ONE_SIDED: f32 = 0.24;

/// How many cages a killer has, and so how many sums.
const CAGES: std::ops::RangeInclusive<usize> = 16..=50;
/// A sum makes its corner this much less like the paper than the opposite one, in shades of grey.
const MIN_SUM: f32 = 7.0;
/// A cell with less than this share of the usual paper's brightness is a crossword's block.
const BLOCK: f32 = 0.4;

/// Whether a grid with so many digits has cages. Sums alone could be a player's corner notes, so
/// they count only where there are too few digits for a classic puzzle.
pub fn has_cages(grey: &Pyramid<1>, mesh: &Mesh, digits: usize) -> bool {
    let grid = Sampler {
        layer: grey.layer(mesh.pitch(), MIN_PITCH),
        mesh,
    };
    let papers: Vec<f32> = Grid::cells().map(|cell| grid.paper(cell)).collect();
    let paper = median(papers.iter().copied());
    let is_dark_theme = paper < 80.0;
    let has_blocks = !is_dark_theme && papers.iter().any(|&other| other < BLOCK * paper);
    let towards_ink = if is_dark_theme { 1.0 } else { -1.0 };
    let turned = Sampler {
        mesh: &mesh.transposed(),
        ..grid
    };
    grid.has_outlines(towards_ink) && turned.has_outlines(towards_ink)
        || digits < FEWEST_CLUES && !has_blocks && grid.has_sums(&papers)
}

struct Sampler<'a> {
    layer: &'a Layer<1>,
    mesh: &'a Mesh,
}

impl Sampler<'_> {
    fn shade(&self, at: Point) -> f32 {
        self.layer.sample(self.mesh.at(at))[0]
    }

    /// The shades of a square, given its centre and its side in cells.
    fn square(&self, centre: Point, side: f64) -> impl Iterator<Item = f32> {
        let offset = move |index: u8| (f64::from(index) / 7.0 - 0.5) * side;
        (0..64).map(move |index| self.shade(centre + (offset(index % 8), offset(index / 8))))
    }

    fn paper(&self, cell: Cell) -> f32 {
        median(self.square(centre(cell), 0.7))
    }

    /// Whether the side between a cell and the one below is three lines or one, and often each: a grid line, with
    /// or without the outlines of two cages. `towards_ink` is 1 for light ink, and -1 for dark.
    fn has_outlines(&self, towards_ink: f32) -> bool {
        let mut sides = Vec::new();
        // The heavy lines between boxes may run into the outlines.
        for line in [1.0, 2.0, 4.0, 5.0, 7.0, 8.0] {
            for along in (0..9).map(|cell| f64::from(cell) + 0.5) {
                sides.push(self.lines(Point::new(along, line), towards_ink));
            }
        }
        let usual = quantile(
            &mut Vec::from_iter(sides.iter().map(|lines| lines[2])),
            0.75,
        );
        let share_with = |rank: usize| {
            mean(
                sides
                    .iter()
                    .map(|lines| f32::from(lines[rank] > PRESENT * usual)),
            )
        };
        let (two_or_more, three) = (share_with(1), share_with(2));
        usual >= MIN_OUTLINE
            && three >= MIN_BETWEEN
            && 1.0 - two_or_more >= MIN_WITHIN
            && two_or_more - three <= MAX_ONE_SIDED
    }

    /// The strengths of the three strongest thin lines, whole or dashed, along the middle of a side.
    fn lines(&self, middle: Point, towards_ink: f32) -> [f32; 3] {
        let step = Vec2::new(0.0, 1.0 / STEPS as f64);
        let ink_at = |offset: i32| {
            let start = middle + step * f64::from(offset);
            let along = (-10..=10).map(|along| start + step.turn_90() * f64::from(along));
            towards_ink * mean(along.map(|at| self.shade(at)))
        };
        let inks: Vec<f32> = (-REACH..=REACH).map(ink_at).collect();
        let is_peak =
            |inks: &&[f32]| inks[FLANK] > inks[FLANK - 1] && inks[FLANK] >= inks[FLANK + 1];
        let peaks = inks.windows(2 * FLANK + 1).filter(is_peak);
        let strengths = peaks.map(|inks| inks[FLANK] - inks[0].max(inks[2 * FLANK]));
        let mut strengths: Vec<f32> = strengths.chain([0.0; 3]).collect();
        strengths.sort_by(|a, b| b.total_cmp(a));
        [strengths[0], strengths[1], strengths[2]]
    }

    /// Whether small print stands in one corner of many cells. With no digits to say which way is
    /// up, it may be any corner.
    fn has_sums(&self, papers: &[f32]) -> bool {
        let ink = |cell: Cell, corner: Vec2| {
            let shades = self.square(centre(cell) + corner * 0.3, 0.18);
            mean(shades.map(|shade| (shade - papers[Grid::index(cell)]).abs()))
        };
        let corners = [(1.0, 1.0), (1.0, -1.0), (-1.0, 1.0), (-1.0, -1.0)].map(Vec2::from);
        let sums = corners.map(|corner| {
            let has_sum = |&cell: &Cell| ink(cell, corner) > ink(cell, -corner) + MIN_SUM;
            Grid::cells().filter(has_sum).count()
        });
        (0..4).any(|corner| CAGES.contains(&sums[corner]) && sums[corner] > 2 * sums[3 - corner])
    }
}
