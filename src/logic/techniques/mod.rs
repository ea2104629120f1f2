//! The techniques, one family a file, and the order in which they are tried.

mod almost_locked;
mod chains;
mod fish;
mod forcing;
mod implications;
mod intersections;
mod singles;
mod subsets;
mod two_links;
mod uniqueness;
mod wings;

use std::ops::ControlFlow::{self, Break, Continue};

use super::deduction::Pattern;
use super::{Deduction, Position, Rating, Technique};
use crate::board::Candidate;

/// `Break` once the caller has what it came for.
type Flow = ControlFlow<()>;
type Finder = fn(&Position, &mut Finds) -> Flow;

/// Each finder with the lowest rating, in tenths, that it gives. A finder offers its easiest find first.
const LADDER: &[(u8, Finder)] = &[
    (10, singles::full_house),
    (12, singles::hidden_in_box),
    (15, singles::hidden_in_line),
    (17, intersections::direct_pointing),
    (19, intersections::direct_claiming),
    (20, subsets::direct_hidden::<2>),
    (23, singles::naked),
    (25, subsets::direct_hidden::<3>),
    (26, intersections::pointing),
    (28, intersections::claiming),
    (30, subsets::naked::<2>),
    (32, fish::plain::<2>),
    (34, subsets::hidden::<2>),
    (36, subsets::naked::<3>),
    (38, fish::plain::<3>),
    (40, subsets::hidden::<3>),
    (40, two_links::skyscraper),
    (41, two_links::kite),
    (42, two_links::turbot),
    (42, wings::xy),
    (43, two_links::empty_rectangle),
    (43, fish::finned::<2>),
    (44, wings::xyz),
    (45, uniqueness::rectangles),
    (50, subsets::naked::<4>),
    (52, fish::plain::<4>),
    (54, subsets::hidden::<4>),
    (54, chains::one_digit),
    (55, fish::finned::<3>),
    (55, almost_locked::large_wings),
    (56, uniqueness::grave),
    (60, fish::finned::<4>),
    (66, chains::two_candidate),
    (70, wings::w),
    (70, chains::mixed),
    (75, almost_locked::pairs),
    (75, forcing::nishio),
    (80, forcing::plain),
    (85, forcing::dynamic),
];

/// The step with the lowest rating, if that is at most `ceiling`.
pub fn easiest(position: &Position, ceiling: Rating) -> Option<Deduction> {
    let mut finds = Finds {
        position,
        wanted: None,
        ceiling,
        rating: ceiling,
        found: Vec::new(),
    };
    for &(floor, finder) in LADDER {
        finds.rating = Rating(floor);
        if finds.rating > finds.ceiling {
            break;
        }
        let _ = finder(position, &mut finds);
    }
    finds.found.pop()
}

pub fn instances(position: &Position, technique: Technique) -> Vec<Deduction> {
    let ceiling = Rating::TRIAL;
    let mut finds = Finds {
        position,
        wanted: Some(technique),
        ceiling,
        rating: ceiling,
        found: Vec::new(),
    };
    // The ladder has each family's easy forms first, so a find that comes again is rated too high.
    for &(floor, finder) in LADDER
        .iter()
        .filter(|&&(floor, _)| floor < 75 || forcing::is_costly(technique))
    {
        finds.rating = Rating(floor);
        let _ = finder(position, &mut finds);
    }
    let mut distinct: Vec<Deduction> = Vec::new();
    for find in finds.found {
        if !distinct.iter().any(|seen| seen.pattern == find.pattern) {
            distinct.push(find);
        }
    }
    distinct
}

/// Takes what the finders offer: either the easiest find, or every instance of one technique.
struct Finds<'a> {
    position: &'a Position,
    wanted: Option<Technique>,
    /// The highest rating that is still of interest.
    ceiling: Rating,
    /// The rating of the next offer. It starts at the finder's floor.
    rating: Rating,
    found: Vec<Deduction>,
}

impl Finds<'_> {
    fn wants_all(&self) -> bool {
        self.wanted.is_some()
    }

    fn rated(&mut self, rating: Rating) -> &mut Self {
        self.rating = rating;
        self
    }

    fn place(&mut self, technique: Technique, at: Candidate, pattern: Pattern) -> Flow {
        self.keep(technique, Some(at), Vec::new(), pattern)
    }

    /// A pattern that rules nothing out is no find, and is not even built.
    fn eliminate(
        &mut self,
        technique: Technique,
        mut eliminations: Vec<Candidate>,
        pattern: impl FnOnce() -> Pattern,
    ) -> Flow {
        if eliminations.is_empty() {
            return Continue(());
        }
        eliminations.sort_unstable();
        eliminations.dedup();
        self.keep(technique, None, eliminations, pattern())
    }

    fn keep(
        &mut self,
        technique: Technique,
        placement: Option<Candidate>,
        eliminations: Vec<Candidate>,
        pattern: Pattern,
    ) -> Flow {
        let (rating, grid) = (self.rating, self.position.grid);
        if rating <= self.ceiling && self.wanted.is_none_or(|wanted| wanted == technique) {
            self.found.push(Deduction {
                technique,
                rating,
                placement,
                eliminations,
                pattern,
                grid,
            });
        }
        if self.wants_all() {
            return Continue(());
        }
        self.ceiling = self.ceiling.min(Rating(rating.0 - 1));
        Break(())
    }
}

/// Calls `visit` with each choice of `size` of the `masks` whose union has at most `most` bits.
/// It is given the chosen indexes as bits, and the union. Empty masks are never chosen.
fn choose(
    masks: &[u16],
    size: usize,
    most: usize,
    visit: &mut impl FnMut(u16, u16) -> Flow,
) -> Flow {
    /// A plain build has no instruction to count bits with.
    static SIZES: [u8; 512] = {
        let (mut sizes, mut mask) = ([0; 512], 0_usize);
        while mask < 512 {
            sizes[mask] = mask.count_ones() as u8;
            mask += 1;
        }
        sizes
    };

    fn fits(mask: u16, most: usize) -> bool {
        usize::from(SIZES[usize::from(mask & 0x1ff)]) <= most
    }

    fn extend(
        masks: &[(u16, u16)],
        size: usize,
        most: usize,
        (chosen, union): (u16, u16),
        visit: &mut impl FnMut(u16, u16) -> Flow,
    ) -> Flow {
        for (index, &(bit, mask)) in masks.iter().enumerate().skip(size - 1) {
            match size {
                _ if !fits(union | mask, most) => {}
                1 => visit(chosen | bit, union | mask)?,
                _ => extend(
                    &masks[..index],
                    size - 1,
                    most,
                    (chosen | bit, union | mask),
                    visit,
                )?,
            }
        }
        Continue(())
    }

    // Masks that are empty or too large are dropped once, and not at every level.
    let (mut usable, mut count) = ([(0, 0); 9], 0);
    for (index, &mask) in masks.iter().enumerate() {
        usable[count] = (1 << index, mask);
        count += usize::from(mask != 0 && fits(mask, most));
    }
    extend(&usable[..count], size, most, (0, 0), visit)
}

/// The items whose index is a set bit of `chosen`.
fn picked<T>(items: impl IntoIterator<Item = T>, chosen: u16) -> impl Iterator<Item = T> {
    items
        .into_iter()
        .enumerate()
        .filter(move |(index, _)| chosen >> index & 1 == 1)
        .map(|(_, item)| item)
}
