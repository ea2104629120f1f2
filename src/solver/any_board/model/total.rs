//! A weighted sum whose digits may repeat, cut into groups of cells that must differ.

use crate::board::{Cell, CellSet, Digit};
use crate::constraint::Sum;
use crate::variant::Variant;

/// A digit and its mirror image add to this.
pub const MIRROR: i32 = Digit::COUNT as i32 + 1;

#[derive(Clone, Copy)]
pub struct Term {
    pub cell: Cell,
    /// It is positive. A digit that is subtracted counts as its mirror image, added.
    pub weight: i32,
    pub is_mirrored: bool,
    /// Whether it begins a group of peers, whose terms are alike but for their cells.
    pub is_first: bool,
}

impl Term {
    /// Turns digits into what the term adds, or back. `is_flipped` turns the whole sum upside down.
    #[inline(always)]
    pub fn turned(self, digits: u16, is_flipped: bool) -> u16 {
        if self.is_mirrored != is_flipped {
            digits.reverse_bits()
        } else {
            digits
        }
    }
}

pub struct Total {
    pub terms: Vec<Term>,
    /// As it is, and upside down.
    pub totals: [i32; 2],
}

impl Total {
    /// The sum must have a term.
    pub fn new(sum: &Sum, variant: &Variant) -> Self {
        let mut terms = Vec::with_capacity(sum.terms().len());
        let mut left = sum.cells();
        while let Some(&(_, weight)) = sum.terms().iter().find(|it| left.contains(it.0)) {
            let alike = sum.terms().iter().filter(|it| it.1 == weight);
            let mut fitting = left & alike.map(|it| it.0).collect();
            let mut is_first = true;
            // The cell with the most peers keeps the most others in reach.
            let reach = |cell, among: CellSet| (variant.peers(cell) & among).len();
            while let Some(cell) = fitting.iter().max_by_key(|&cell| reach(cell, fitting)) {
                terms.push(Term {
                    cell,
                    weight: weight.abs(),
                    is_mirrored: weight < 0,
                    is_first,
                });
                is_first = false;
                left.remove(cell);
                fitting &= variant.peers(cell);
            }
        }
        let mirrored = |is_mirrored| -> i32 {
            let terms = terms.iter().filter(|it| it.is_mirrored == is_mirrored);
            terms.map(|it| it.weight * MIRROR).sum()
        };
        let totals = [mirrored(true) + sum.total(), mirrored(false) - sum.total()];
        Self { terms, totals }
    }

    pub fn sum(&self) -> Sum {
        let signed = |it: &Term| {
            (
                it.cell,
                if it.is_mirrored {
                    -it.weight
                } else {
                    it.weight
                },
            )
        };
        let mirrored = self.terms.iter().filter(|it| it.is_mirrored);
        let total = self.totals[0] - mirrored.map(|it| it.weight * MIRROR).sum::<i32>();
        Sum::new(self.terms.iter().map(signed), total)
    }

    #[inline(always)]
    pub fn groups(&self) -> impl Iterator<Item = &[Term]> {
        self.terms.chunk_by(|_, next| !next.is_first)
    }
}
