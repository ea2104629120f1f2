//! What the techniques need to know of a variant, worked out once for a puzzle.

use std::sync::{Arc, OnceLock};

use arrayvec::ArrayVec;

use super::parts::Parts;
use crate::board::{Cell, CellMap, CellSet, Digit, House};
use crate::variant::Variant;

/// How a variant's houses lie.
#[derive(Debug)]
pub struct Layout {
    /// Each house's cells, in reading order.
    members: Vec<ArrayVec<Cell, { Digit::COUNT }>>,
    seats: CellMap<Vec<Seat>>,
    /// For each cell, a bit for each of its houses.
    houses: CellMap<u128>,
    overlaps: Vec<Vec<Overlap>>,
    /// The cells that nothing but houses has a say in.
    pub unruled: CellSet,
    /// The houses that need not have a digit just because each row and column has it once.
    pub unimplied: Vec<CellSet>,
    parts: OnceLock<Parts>,
}

/// Where a cell is in one of its houses.
#[derive(Clone, Copy, Debug)]
pub struct Seat {
    /// The house's index.
    pub house: u8,
    /// The cell's bit among the house's members.
    pub bit: u16,
}

/// Two or more cells that a house shares with another.
#[derive(Clone, Copy, Debug)]
pub struct Overlap {
    /// The other house's index.
    pub other: usize,
    /// The house's members that are not shared.
    pub own_rest: u16,
    /// The other house's members that are not shared.
    pub other_rest: u16,
}

impl Layout {
    pub fn of(variant: &Variant) -> Arc<Self> {
        thread_local! {
            // Rating a classic puzzle takes less time than making its layout.
            static CLASSIC: Arc<Layout> = Arc::new(Layout::new(Variant::classic()));
        }
        if variant.is_classic() {
            CLASSIC.with(Arc::clone)
        } else {
            Arc::new(Self::new(variant))
        }
    }

    fn new(variant: &Variant) -> Self {
        let all = variant.houses();
        let seat = |house: House, cell| Seat {
            house: house.index() as u8,
            bit: bits(house, CellSet::only(cell)),
        };
        let overlaps = |&own: &House| {
            let overlaps =
                |other: &&House| **other != own && (own.cells() & other.cells()).len() > 1;
            let overlap = |&other: &House| Overlap {
                other: other.index(),
                own_rest: !bits(own, other.cells()),
                other_rest: !bits(other, own.cells()),
            };
            all.iter().filter(overlaps).map(overlap).collect()
        };
        // No region has a digit twice, so if they fill the board, each has it once.
        let regions = variant.regions();
        let is_tiled =
            regions.all().len() == variant.size().get() && regions.misfits().next().is_none();
        let is_unimplied = |house: &&House| {
            !(house.is_line() || is_tiled && regions.all().contains(&house.cells()))
        };
        let grouped: CellSet = variant.groups().iter().map(|&(_, cells)| cells).collect();
        Self {
            members: all.iter().map(|it| it.cells().iter().collect()).collect(),
            seats: CellMap::from_fn(variant.cells(), |cell| {
                variant.houses_of(cell).map(|it| seat(it, cell)).collect()
            }),
            houses: CellMap::from_fn(variant.cells(), |cell| {
                variant.houses_of(cell).map(|it| 1 << it.index()).sum()
            }),
            overlaps: all.iter().map(overlaps).collect(),
            unimplied: all
                .iter()
                .filter(is_unimplied)
                .map(|it| it.cells())
                .collect(),
            parts: OnceLock::new(),
            unruled: (variant.cells() - grouped).filter(|cell| {
                variant.constraints_on(cell).is_empty() && variant.allowed(cell) == variant.digits()
            }),
        }
    }

    /// The parts of the rules of the variant that it is of.
    pub fn parts(&self, variant: &Variant) -> &Parts {
        self.parts.get_or_init(|| Parts::of(variant))
    }

    /// A house's cells, in reading order.
    #[inline]
    pub fn members(&self, house: &House) -> &[Cell] {
        &self.members[house.index()]
    }

    #[inline]
    pub fn seats(&self, cell: Cell) -> &[Seat] {
        &self.seats[cell]
    }

    #[inline]
    pub fn overlaps(&self, house: &House) -> &[Overlap] {
        &self.overlaps[house.index()]
    }

    /// Whether two cells are opposite corners of a rectangle whose diagonals could swap their digits
    /// in any solution: no rule minds, and every house has a corner of both diagonals or of neither.
    #[inline]
    pub fn can_swap(&self, a: Cell, d: Cell) -> bool {
        let (b, c) = (Cell::at(a.row(), d.column()), Cell::at(d.row(), a.column()));
        let [in_a, in_b, in_c, in_d] = [a, b, c, d].map(|corner| self.houses[corner]);
        in_a & in_d == 0
            && in_b & in_c == 0
            && in_a | in_d == in_b | in_c
            && [a, b, c, d].iter().all(|&it| self.unruled.contains(it))
    }
}

/// A bit for each member of a house that is among `cells`.
fn bits(house: House, cells: CellSet) -> u16 {
    let members = house.cells().iter().enumerate();
    members
        .map(|(index, cell)| u16::from(cells.contains(cell)) << index)
        .sum()
}
