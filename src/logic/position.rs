//! The board that the techniques look at.

use std::fmt;
use std::sync::Arc;

use super::layout::{Layout, Seat};
use super::parts::{Ground, Parts};
use super::source::{Source, remainder};
use crate::board::{Candidate, Candidates, Cell, CellSet, Digit, DigitSet, House, HouseKind};
use crate::variant::{Board, Variant};

/// Some candidates: each digit's cells.
pub(super) type Places = [CellSet; Digit::COUNT];

/// A board and its candidates, as a person with pencil marks sees it.
#[derive(Clone)]
pub struct Position {
    pub(super) grid: Board,
    pub(super) layout: Arc<Layout>,
    pub(super) candidates: Candidates,
    /// The same candidates, by digit.
    pub(super) places: Places,
    /// The same again, by house.
    in_houses: Vec<InHouse>,
    /// The empty cells.
    pub(super) open: CellSet,
    /// The filled cells that were given, and not found.
    pub(super) clues: CellSet,
    /// Whether techniques may rely on there being one solution.
    pub(super) unique: bool,
}

/// What is left of a house. Each mask has a bit for each of its [members](Layout::members).
#[derive(Clone, Copy, Default)]
pub(super) struct InHouse {
    /// Each digit's places.
    pub places: [u16; Digit::COUNT],
    /// The empty cells.
    pub open: u16,
}

impl InHouse {
    /// The digits whose places pass a test.
    #[inline]
    pub fn digits_where(&self, passes: impl Fn(u16) -> bool) -> DigitSet {
        digits_where(|index| passes(self.places[index]))
    }
}

/// The digits whose indexes pass a test. With no branch, this compiles to vector code.
#[inline]
pub(super) fn digits_where(passes: impl Fn(usize) -> bool) -> DigitSet {
    DigitSet((0..Digit::COUNT).fold(0, |bits, index| bits | u16::from(passes(index)) << index))
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut position = f.debug_tuple("Position");
        position.field(&self.grid).field(&self.candidates).finish()
    }
}

/// A plain sign that a board has no solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contradiction {
    /// This empty cell has no candidate.
    Cell(Cell),
    /// This house lacks this digit, and has no place for it.
    House(House, Digit),
}

impl fmt::Display for Contradiction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cell(cell) => write!(f, "{cell} has no digit left"),
            Self::House(house, digit) => write!(f, "{house} has no place left for its {digit}"),
        }
    }
}

impl Position {
    /// The board with all the candidates that its cells allow and their peers leave.
    pub fn new(board: impl Into<Board>) -> Self {
        Self::of(board.into())
    }

    fn of(grid: Board) -> Self {
        let (layout, candidates, open) =
            (Layout::of(grid.variant()), grid.candidates(), grid.open());
        let mut in_houses = vec![InHouse::default(); grid.variant().houses().len()];
        for cell in open {
            let has: [u16; Digit::COUNT] = std::array::from_fn(|index| {
                if candidates[cell].0 & 1 << index == 0 {
                    0
                } else {
                    !0
                }
            });
            for &Seat { house, bit } in layout.seats(cell) {
                let in_house = &mut in_houses[usize::from(house)];
                in_house.open |= bit;
                for (places, has) in in_house.places.iter_mut().zip(has) {
                    *places |= has & bit;
                }
            }
        }
        Self {
            layout,
            candidates,
            places: candidates.places(open),
            in_houses,
            open,
            clues: grid.filled(),
            unique: false,
            grid,
        }
    }

    /// Allows the techniques that are sound only on a board with exactly one solution.
    #[must_use]
    pub fn assuming_unique(self) -> Self {
        Self {
            unique: true,
            ..self
        }
    }

    /// Says which of the digits are clues. The others were found, so avoidable rectangles may use them
    /// if it is these clues that have one solution.
    #[must_use]
    pub fn with_clues(self, clues: impl Into<Board>) -> Self {
        Self {
            clues: clues.into().filled(),
            ..self
        }
    }

    /// The digits so far.
    pub fn grid(&self) -> &Board {
        &self.grid
    }

    /// The size, regions and rules.
    #[inline]
    pub fn variant(&self) -> &Variant {
        self.grid.variant()
    }

    /// The candidates that are left.
    pub fn candidates(&self) -> &Candidates {
        &self.candidates
    }

    /// Writes a digit, and rules out its rivals.
    pub(crate) fn place(&mut self, placement: Candidate) {
        let Candidate { cell, digit } = placement;
        self.grid.set(cell, Some(digit));
        self.open.remove(cell);
        for other in std::mem::take(&mut self.candidates[cell]) {
            self.places[other.index()].remove(cell);
        }
        for &Seat { house, bit } in self.layout.seats(cell) {
            let in_house = &mut self.in_houses[usize::from(house)];
            in_house.open &= !bit;
            in_house.places = in_house.places.map(|places| places & !bit);
        }
        for peer in self.places(digit) & self.peers(cell) {
            self.eliminate(Candidate::new(peer, digit));
        }
    }

    /// Rules out one candidate.
    #[inline]
    pub fn eliminate(&mut self, candidate: Candidate) {
        let Candidate { cell, digit } = candidate;
        self.candidates[cell] -= DigitSet::only(digit);
        self.places[digit.index()].remove(cell);
        for &Seat { house, bit } in self.layout.seats(cell) {
            self.in_houses[usize::from(house)].places[digit.index()] &= !bit;
        }
    }

    /// The first cell with no candidate or, failing that, a house with no place for a digit.
    pub(crate) fn contradiction(&self) -> Option<Contradiction> {
        if let Some(cell) = self.with_candidates(0).first() {
            return Some(Contradiction::Cell(cell));
        }
        self.digits().iter().find_map(|digit| {
            let possible = self.places(digit) | self.grid.places(digit);
            self.houses()
                .iter()
                .find(|house| !house.cells().meets(possible))
                .map(|&house| Contradiction::House(house, digit))
        })
    }

    /// The parts of the variant's rules.
    pub(super) fn parts(&self) -> &Parts {
        self.layout.parts(self.variant())
    }

    /// What a demand on some `cells` must know of them, and of any `others` that it has, to rule out the
    /// `targets` or, with none, to be broken. See [`Part::grounds`](super::parts::Part::grounds).
    pub(super) fn grounds(
        &self,
        source: &Source,
        cells: CellSet,
        others: CellSet,
        targets: &[Candidate],
    ) -> Vec<Ground> {
        let (variant, domains) = (self.variant(), self.domains());
        let grounds = match source {
            Source::Rule(rule) => {
                let parts = self.parts().of_rules.iter();
                let mut own = parts.filter(|(it, part)| it == rule && cells.is_subset(part.cells));
                own.find_map(|(_, part)| {
                    part.grounds(variant, &domains, cells | others & part.cells, targets)
                })
            }
            Source::Balance(balance) => {
                let sum = remainder(&balance.sum(self.digits()), cells, self.grid.filling());
                let part = self.parts().derived(variant, &sum);
                part.grounds(variant, &domains, cells, targets)
            }
        };
        grounds.unwrap_or_else(|| cells.iter().map(|cell| (cell, domains[cell])).collect())
    }

    /// The empty cells' candidates, and the filled cells' digits.
    pub(super) fn domains(&self) -> Candidates {
        self.grid.domains(&self.candidates)
    }

    /// The board's digits.
    #[inline]
    pub(super) fn digits(&self) -> DigitSet {
        self.variant().digits()
    }

    #[inline]
    pub(super) fn peers(&self, cell: Cell) -> CellSet {
        self.variant().peers(cell)
    }

    /// The [`lines`](Self::lines), and then the [`blocks`](Self::blocks).
    #[inline]
    pub(super) fn houses(&self) -> &[House] {
        self.variant().houses()
    }

    /// The rows, and then the columns.
    #[inline]
    pub(super) fn lines(&self) -> &[House] {
        &self.houses()[..2 * self.grid.size().get()]
    }

    /// Every run of neighbouring rows or columns but the whole board, the narrowest first.
    pub(super) fn bands(&self) -> impl Iterator<Item = &[House]> {
        let side = self.grid.size().get();
        let (rows, columns) = self.lines().split_at(side);
        (1..side).flat_map(move |width| rows.windows(width).chain(columns.windows(width)))
    }

    /// The other houses: boxes or jigsaw pieces, and those that rules add.
    #[inline]
    pub(super) fn blocks(&self) -> &[House] {
        &self.houses()[2 * self.grid.size().get()..]
    }

    /// The houses in the order in which people look at them.
    #[inline]
    pub(super) fn blocks_and_lines(&self) -> impl Iterator<Item = &House> {
        self.blocks().iter().chain(self.lines())
    }

    /// A cell's row or column.
    #[inline]
    pub(super) fn line_through(&self, cell: Cell, kind: HouseKind) -> House {
        match kind {
            HouseKind::Row => self.variant().row(cell.row()),
            _ => self.variant().column(cell.column()),
        }
    }

    /// What is left of the house with this index.
    #[inline]
    pub(super) fn in_house(&self, index: usize) -> &InHouse {
        &self.in_houses[index]
    }

    /// A digit's places in a house, if there are just two.
    #[inline]
    pub(super) fn pair_in(&self, house: &House, digit: Digit) -> Option<[Cell; 2]> {
        let places = self.in_house(house.index()).places[digit.index()];
        let later = places & places.wrapping_sub(1);
        let member = |bits: u16| self.layout.members(house)[bits.trailing_zeros() as usize];
        later.is_power_of_two().then(|| [places, later].map(member))
    }

    /// The cells that have `digit` as a candidate.
    #[inline]
    pub(super) fn places(&self, digit: Digit) -> CellSet {
        self.places[digit.index()]
    }

    /// The empty cells of a house.
    #[inline]
    pub(super) fn open_in(&self, house: House) -> CellSet {
        self.open & house.cells()
    }

    /// The cells of a house that have `digit` as a candidate.
    #[inline]
    pub(super) fn places_in(&self, house: House, digit: Digit) -> CellSet {
        self.places(digit) & house.cells()
    }

    /// The empty cells that have exactly `count` candidates, which is at most three.
    #[inline]
    pub(super) fn with_candidates(&self, count: usize) -> CellSet {
        // The cells with at least none, one, two and so on among the digits so far.
        let mut at_least = [CellSet::EMPTY; 5];
        at_least[0] = self.open;
        for &places in &self.places[..self.grid.size().get()] {
            for n in (0..=count).rev() {
                at_least[n + 1] |= at_least[n] & places;
            }
        }
        at_least[count] - at_least[count + 1]
    }

    /// The cells that have exactly two candidates.
    pub(super) fn bivalue_cells(&self) -> CellSet {
        self.with_candidates(2)
    }

    /// Every candidate, in reading order.
    pub(crate) fn all_candidates(&self) -> impl Iterator<Item = Candidate> {
        self.open
            .iter()
            .flat_map(|cell| Candidate::within(cell, self.candidates[cell]))
    }

    /// The candidates in `cells` that are among `digits`.
    pub(super) fn among(&self, cells: CellSet, digits: DigitSet) -> Vec<Candidate> {
        let mut found = Vec::new();
        for digit in digits {
            for cell in self.places(digit) & cells {
                found.push(Candidate::new(cell, digit));
            }
        }
        found
    }

    /// The candidates for `digit` that see all of `cells`.
    pub(super) fn seeing(&self, cells: CellSet, digit: Digit) -> Vec<Candidate> {
        self.among(self.variant().common_peers(cells), DigitSet::only(digit))
    }

    /// The candidates that are false if this one is true: the cell's other digits, and the same
    /// digit in its peers.
    pub(super) fn rivals(&self, candidate: Candidate) -> impl Iterator<Item = Candidate> + use<> {
        let Candidate { cell, digit } = candidate;
        let in_cell = Candidate::within(cell, self.candidates[cell].without(digit));
        let in_peers = Candidate::across(self.places(digit) & self.peers(cell), digit);
        in_cell.chain(in_peers)
    }
}
