//! Tells a player's digits from the printed ones.
//!
//! The digits must fall into two clear groups by hand, colour, shade, weight or paper, and one group
//! alone must be a puzzle with one solution. That group is the print. Digits that stand out but could
//! be either are in doubt.

use std::array::from_fn;

use super::cut::{Rgb, Swatch, distance};
use super::opinion::Opinion;
use super::patch::{self, Patch, SIDE};
use super::statistics::{greatest, mean, median, quantile};
use crate::board::{Cell, CellSet, FEWEST_CLUES, Grid};
use crate::solver;

/// The share of a digit's contrast at which a pixel is the heart of a stroke.
const HEART: f32 = 0.85;
/// Two groups are clear if their means are this many deviations apart.
const MIN_SEPARATION: f32 = 4.5;
/// A group of fewer than [`FEW`] may be a smudge or a shadow, so it must stand further off.
const MIN_SEPARATION_OF_FEW: f32 = 14.0;
const FEW: usize = 6;
/// A group of so many is no quirk of a typeface.
const MANY: usize = 12;
/// Paper that differs from the usual by this much in a channel is highlighted.
const HIGHLIGHT: f32 = 14.0;
/// Paper that differs from a blank cell's by this much in a channel is tinted.
const TINT: f32 = 9.0;
/// The least difference in [`THINNESS`] between the print and any other hand or type.
const OTHER_STROKE: f32 = 0.18;
/// Inks whose hues are this close are one.
const SAME_HUE: f32 = 0.15;

/// A way in which two kinds of digit may differ.
struct Cue {
    /// Greater for what is more like a player's digit.
    measure: fn(&Appearance) -> f32,
    /// The least difference between the groups' means.
    least_gap: f32,
}

/// The most telling first.
const COLOUR_CUES: [Cue; 2] = [
    Cue {
        measure: |look| look.hue[0].hypot(look.hue[1]),
        least_gap: 0.2,
    },
    Cue {
        measure: |look| look.hue[0],
        least_gap: 0.25,
    },
];
const STROKE_CUES: [Cue; 5] = [
    Cue {
        measure: |look| look.handwritten,
        least_gap: 0.6,
    },
    Cue {
        measure: |look| -look.weight.ln(),
        least_gap: 0.27,
    },
    Cue {
        measure: |look| -look.depth.ln(),
        least_gap: 0.25,
    },
    THINNESS,
    // A digit's shape sways its weight, which blurs the groups unless like is compared with like.
    Cue {
        measure: |look| (look.heaviest_twin / look.ink()).ln(),
        least_gap: 0.3,
    },
];
/// A thin stroke is measured as a paler one too, so the two together may show what neither does.
const THINNESS: Cue = Cue {
    measure: |look| -look.ink().ln(),
    least_gap: 0.35,
};

/// How one digit looks.
struct Appearance {
    cell: Cell,
    paper: Rgb,
    /// Whether the ink is darker than the paper.
    is_dark: bool,
    /// How far the ink is from grey: towards blue rather than red, and towards green.
    hue: [f32; 2],
    /// How much of the way from the paper to black, or to white, the ink goes.
    depth: f32,
    /// The width of a stroke, in cells.
    weight: f32,
    /// The most [`ink`](Self::ink) that the same digit has in the grid.
    heaviest_twin: f32,
    /// The chance that a hand wrote it.
    handwritten: f32,
}

impl Appearance {
    fn new(cell: Cell, swatch: &Swatch, opinion: &Opinion) -> Self {
        let patch = Patch::new(&swatch.shades());
        let ink = patch.normalised(f32::EPSILON);
        // The border is heavier than any digit, and may stray into the middle of an outer cell.
        let strongest = quantile(&mut Vec::from_iter(core().map(|index| ink[index])), 0.95);
        let heart = || core().filter(|&index| ink[index] >= HEART * strongest);
        let colour: Rgb =
            from_fn(|channel| mean(heart().map(|index| swatch.pixels[index][channel])));
        let paper = swatch.paper;

        // Measured against the paper, black is black on any highlight and in any light.
        let is_dark = colour.iter().sum::<f32>() < paper.iter().sum();
        let limit = if is_dark { -1.0 } else { 256.0 };
        let [red, green, blue] =
            from_fn(|channel| (colour[channel] - paper[channel]) / (limit - paper[channel]));
        let depth = red.max(green).max(blue).max(f32::EPSILON);
        let sign = if is_dark { -1.0 } else { 1.0 };

        // A stroke's area over its length, which is half the length of its edges.
        let inked = |index: usize| ink[index].clamp(0.0, 1.0);
        let edge = |index: usize| {
            (inked(index + 1) - inked(index)).hypot(inked(index + SIDE) - inked(index))
        };
        let area: f32 = patch::middle().map(inked).sum();
        let length = patch::middle().map(edge).sum::<f32>() / 2.0;
        let weight = (area + f32::EPSILON) / (length + f32::EPSILON);
        Self {
            cell,
            paper,
            is_dark,
            hue: [blue - red, green - red.midpoint(blue)].map(|tint| sign * tint / depth),
            depth,
            weight,
            heaviest_twin: weight * depth,
            handwritten: 1.0 / (1.0 + (-opinion.handwritten).exp()),
        }
    }

    /// How much ink a length of stroke has.
    fn ink(&self) -> f32 {
        self.weight * self.depth
    }
}

/// Who wrote the digits of a reading. Those in neither set are clues.
pub struct Authors {
    pub entries: CellSet,
    /// Digits that are taken for clues, but may as well be entries.
    pub doubtful: CellSet,
}

pub fn authors(swatches: &[Swatch], opinions: &[Opinion], grid: &Grid) -> Authors {
    let print = Print::new(swatches, opinions, grid);
    let mut entries = CellSet::EMPTY;
    // A player's digits may be of several kinds, such as right and wrong, or in pen and in pencil.
    while let Some(more) = print.further_entries(entries) {
        entries |= more;
    }
    let highlighted = print.highlighted_digits(entries);
    entries -= highlighted;
    Authors {
        entries,
        doubtful: highlighted | print.odd_colours(entries),
    }
}

/// The digits of a grid, and how they look.
struct Print<'a> {
    grid: &'a Grid,
    looks: Vec<Appearance>,
    /// The digits on paper that is not highlighted.
    plain: CellSet,
    /// The digits on the same paper as the blank cells, where some programs tint the clues' cells.
    untinted: CellSet,
}

impl<'a> Print<'a> {
    fn new(swatches: &[Swatch], opinions: &[Opinion], grid: &'a Grid) -> Self {
        let look = |cell: Cell| {
            Appearance::new(
                cell,
                &swatches[Grid::index(cell)],
                &opinions[Grid::index(cell)],
            )
        };
        let mut looks: Vec<Appearance> = grid.filled().iter().map(look).collect();
        // A digit that is reversed out of a highlight says nothing of its own colour.
        let is_dark = 2 * looks.iter().filter(|look| look.is_dark).count() > looks.len();
        looks.retain(|look| look.is_dark == is_dark);
        for index in 0..looks.len() {
            let is_twin = |look: &&Appearance| grid.get(look.cell) == grid.get(looks[index].cell);
            looks[index].heaviest_twin =
                greatest(looks.iter().filter(is_twin).map(Appearance::ink));
        }

        let paper = |cell: Cell| swatches[Grid::index(cell)].paper;
        let usual = |cells: CellSet| -> Rgb {
            from_fn(|channel| median(cells.iter().map(|cell| paper(cell)[channel])))
        };
        let blanks = Grid::CELLS - grid.filled();
        let (usual_paper, blank_paper) = (usual(Grid::CELLS), usual(blanks));
        // The light changes across a photo, so a cell is compared with the nearest blanks too.
        let is_untinted = |look: &Appearance| {
            let mut nearest = Vec::from_iter(blanks.iter());
            nearest.sort_by_key(|blank| {
                let rows = blank.row().abs_diff(look.cell.row());
                rows.pow(2) + blank.column().abs_diff(look.cell.column()).pow(2)
            });
            let papers = nearest.into_iter().take(4).map(paper);
            let mut papers = papers.chain((!blanks.is_empty()).then_some(blank_paper));
            papers.any(|blank| distance(look.paper, blank) < TINT)
        };
        let untinted = cells_of(&looks, is_untinted);
        let plain = cells_of(&looks, |look| distance(look.paper, usual_paper) < HIGHLIGHT);
        Self {
            grid,
            looks,
            plain: plain | untinted,
            untinted,
        }
    }

    fn looks_outside(&self, cells: CellSet) -> Vec<&Appearance> {
        let outside = |look: &&Appearance| !cells.contains(look.cell);
        self.looks.iter().filter(outside).collect()
    }

    /// A group that stands out from the digits that are not yet entries, and that the puzzle can spare.
    fn further_entries(&self, entries: CellSet) -> Option<CellSet> {
        let looks = self.looks_outside(entries);
        let groups_by =
            |cues: &'static [Cue]| cues.iter().flat_map(|cue| splits(&looks, cue)).flatten();
        // One digit alone may be thin or pale by its shape, as a 1 often is. And the classifier takes
        // a few printed digits for handwriting, which their strokes give away.
        let is_other_stroke = |&group: &CellSet| {
            let rest = self.grid.filled() - entries - group;
            let differs = (self.thinness(group) - self.thinness(rest)).abs() >= OTHER_STROKE;
            (differs || group.len().min(rest.len()) >= MANY)
                && self.whole_digits(group).all(|digit| digit != group)
        };
        let groups = groups_by(&COLOUR_CUES)
            .chain(groups_by(&STROKE_CUES).filter(is_other_stroke))
            .chain([self.untinted - entries])
            .chain(self.digits_as_thin_as(entries));
        let is_spare = |group: CellSet| {
            let clues = without(self.grid, entries | group);
            group.meets(self.plain)
                && clues.filled().len() >= FEWEST_CLUES
                && solver::solve(&clues).solution().is_some()
        };
        // A highlight may colour every 5 as if it were an entry, though the puzzle needs some of them.
        let variants = |group: CellSet| {
            let digits = self.whole_digits(group).map(move |digit| group - digit);
            [group].into_iter().chain(digits)
        };
        groups.flat_map(variants).find(|&group| is_spare(group))
    }

    /// The median thinness of some digits.
    fn thinness(&self, cells: CellSet) -> f32 {
        let looks = self.looks.iter().filter(|look| cells.contains(look.cell));
        median(looks.map(THINNESS.measure))
    }

    /// The digits that are as thin as entries which are thinner than the print. A digit that no
    /// clue has lacks a heavy twin to be compared with.
    fn digits_as_thin_as(&self, entries: CellSet) -> impl Iterator<Item = CellSet> {
        let clues = self.grid.filled() - entries;
        let (thin, heavy) = (self.thinness(entries), self.thinness(clues));
        let is_telling = !entries.is_empty() && thin - heavy >= OTHER_STROKE;
        let is_thin = move |&digit: &CellSet| self.thinness(digit) > thin - (thin - heavy) / 3.0;
        self.whole_digits(clues)
            .filter(move |digit| is_telling && is_thin(digit))
    }

    /// The cells of each digit that is wholly in a group.
    fn whole_digits(&self, group: CellSet) -> impl Iterator<Item = CellSet> {
        let places = |digit| -> CellSet {
            Grid::cells()
                .filter(|&cell| self.grid.get(cell) == Some(digit))
                .collect()
        };
        let digits = Grid::DIGITS.iter().map(places);
        digits.filter(move |cells| !cells.is_empty() && cells.is_subset(group))
    }

    /// A digit that is wholly among the entries is one that no clue has, or one that a program
    /// highlights. It is the first if it looks like the other entries, or is thinner than the clues
    /// or off their tint, as a highlight makes nothing so.
    fn highlighted_digits(&self, entries: CellSet) -> CellSet {
        let clues = self.grid.filled() - entries;
        let is_entered = |digit: CellSet| {
            let looks = |cells: CellSet| {
                self.looks
                    .iter()
                    .filter(move |look| cells.contains(look.cell))
            };
            let is_like_others = looks(digit).any(|look| {
                looks(entries - digit).any(|other| {
                    let [a, b] = [0, 1].map(|axis| look.hue[axis] - other.hue[axis]);
                    a.hypot(b) < SAME_HUE && self.plain.contains(look.cell)
                })
            });
            is_like_others
                || self.thinness(digit) > self.thinness(clues) + THINNESS.least_gap
                || digit.meets(self.untinted) && !clues.meets(self.untinted)
        };
        let highlighted = self.whole_digits(entries).filter(|&it| !is_entered(it));
        highlighted.fold(CellSet::EMPTY, |all, digit| all | digit)
    }

    /// The clues whose colour sets them apart, and may hide that they are entries. A digit's own
    /// colour hides nothing in a game that has no entries.
    fn odd_colours(&self, entries: CellSet) -> CellSet {
        let splits = splits(&self.looks_outside(entries), &COLOUR_CUES[0]);
        let smaller = splits.into_iter().flatten().min_by_key(|group| group.len());
        let odd = smaller.unwrap_or(CellSet::EMPTY);
        if entries.is_empty() {
            self.whole_digits(odd).fold(odd, |odd, digit| odd - digit)
        } else {
            odd
        }
    }
}

/// The indices of the pixels of a patch that are nearest its centre.
fn core() -> impl Iterator<Item = usize> {
    const RADIUS: f32 = 7.0;
    let offset = |along: usize| along as f32 - (SIDE - 1) as f32 / 2.0;
    patch::middle().filter(move |index| offset(index % SIDE).hypot(offset(index / SIDE)) <= RADIUS)
}

fn cells_of(looks: &[Appearance], is_wanted: impl Fn(&Appearance) -> bool) -> CellSet {
    let wanted = looks.iter().filter(|look| is_wanted(look));
    wanted.map(|look| look.cell).collect()
}

/// Each way in which a cue parts the digits clearly, as those that measure higher and the rest.
fn splits(looks: &[&Appearance], cue: &Cue) -> Vec<[CellSet; 2]> {
    let mut looks = looks.to_vec();
    looks.sort_by(|a, b| (cue.measure)(a).total_cmp(&(cue.measure)(b)));
    let values: Vec<f32> = looks.iter().map(|look| (cue.measure)(look)).collect();
    let centre = |group: &[f32]| mean(group.iter().copied());
    let scatter = |group: &[f32]| {
        let centre = centre(group);
        group
            .iter()
            .map(|value| (value - centre).powi(2))
            .sum::<f32>()
    };
    let within = |at: usize| scatter(&values[..at]) + scatter(&values[at..]);
    let otsu = (1..values.len()).min_by(|&a, &b| within(a).total_cmp(&within(b)));

    let is_clear = |&at: &usize| {
        let (low, high) = values.split_at(at);
        let separation = if low.len().min(high.len()) < FEW {
            MIN_SEPARATION_OF_FEW
        } else {
            MIN_SEPARATION
        };
        let parts =
            |gap: f32, variance: f32| gap >= cue.least_gap.max(separation * variance.sqrt());
        // Otsu's method finds two groups. Among three, an empty stretch beside an even print shows.
        let beside_print = |print: &[f32]| {
            print.len() >= FEWEST_CLUES
                && parts(high[0] - low[at - 1], scatter(print) / print.len() as f32)
        };
        Some(at) == otsu && parts(centre(high) - centre(low), within(at) / values.len() as f32)
            || beside_print(low)
            || beside_print(high)
    };
    let cells = |looks: &[&Appearance]| looks.iter().map(|look| look.cell).collect();
    let groups = |at: usize| [cells(&looks[at..]), cells(&looks[..at])];
    (1..values.len()).filter(is_clear).map(groups).collect()
}

pub fn without(grid: &Grid, cells: CellSet) -> Grid {
    cells.iter().fold(*grid, |grid, cell| grid.with(cell, None))
}
