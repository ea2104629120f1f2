//! Sets of cells.

use super::Cell;
use super::bit_set::bit_set;

const WORD_BITS: usize = u64::BITS as usize;
const WORDS: usize = Cell::SLOTS / WORD_BITS;

/// A set of cells, with `|`, `&` and `-`. The set of them all is [`Size::cells`](super::Size::cells).
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct CellSet([u64; WORDS]);

bit_set!(CellSet, Cell, Cells);

impl CellSet {
    /// The set with no member.
    pub const EMPTY: Self = Self([0; WORDS]);

    /// The set with just this member.
    #[inline]
    pub const fn only(cell: Cell) -> Self {
        let mut words = [0; WORDS];
        words[cell.slot() / WORD_BITS] = 1 << (cell.slot() % WORD_BITS);
        Self(words)
    }

    /// The cells of a rectangle, whose top left cell is `corner`.
    pub(crate) const fn rectangle(corner: Cell, height: usize, width: usize) -> Self {
        let mut words = [0; WORDS];
        let mut row = corner.row();
        while row < corner.row() + height {
            let first = Cell::at(row, corner.column()).slot();
            words[first / WORD_BITS] |= ((1 << width) - 1) << (first % WORD_BITS);
            row += 1;
        }
        Self(words)
    }

    /// The set with these rows, from the top. Each has a bit for a column.
    #[inline]
    pub(crate) fn from_rows(rows: impl Iterator<Item = u16>) -> Self {
        let mut words = [0; WORDS];
        for (row, columns) in rows.enumerate() {
            let first = Cell::at(row, 0).slot();
            words[first / WORD_BITS] |= u64::from(columns) << (first % WORD_BITS);
        }
        Self(words)
    }

    /// How many members there are.
    #[inline]
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether there is no member.
    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// Whether `cell` is a member.
    #[inline]
    pub const fn contains(&self, cell: Cell) -> bool {
        self.0[cell.slot() / WORD_BITS] >> (cell.slot() % WORD_BITS) & 1 == 1
    }

    /// Makes `cell` a member.
    #[inline]
    pub fn insert(&mut self, cell: Cell) {
        self.0[cell.slot() / WORD_BITS] |= 1 << (cell.slot() % WORD_BITS);
    }

    /// Takes `cell` out.
    #[inline]
    pub fn remove(&mut self, cell: Cell) {
        self.0[cell.slot() / WORD_BITS] &= !(1 << (cell.slot() % WORD_BITS));
    }

    /// The members, in reading order.
    #[inline]
    pub fn iter(self) -> Cells {
        let has_members = |word: usize| u32::from(self.0[word] != 0) << word;
        Cells {
            words: self.0,
            unfinished: (0..WORDS).map(has_members).sum(),
        }
    }

    /// The members in a row, with a bit for each column.
    #[inline]
    pub(crate) fn in_row(&self, row: usize) -> u16 {
        let first = Cell::at(row, 0).slot();
        (self.0[first / WORD_BITS] >> (first % WORD_BITS)) as u16
    }

    #[inline]
    fn combine(self, other: Self, operation: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|word| {
            operation(self.0[word], other.0[word])
        }))
    }
}

/// Sets compare as their lists of members do.
impl Ord for CellSet {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        self.iter().cmp(other.iter())
    }
}

impl PartialOrd for CellSet {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

/// The members of a [`CellSet`], in reading order.
#[derive(Clone, Debug)]
pub struct Cells {
    words: [u64; WORDS],
    /// A bit for each word that has members left, so that moving on to the next takes no branch.
    unfinished: u32,
}

impl Iterator for Cells {
    type Item = Cell;

    #[inline]
    fn next(&mut self) -> Option<Cell> {
        if self.unfinished == 0 {
            return None;
        }
        let word = self.unfinished.trailing_zeros() as usize % WORDS;
        let bits = self.words[word];
        self.words[word] = bits & bits.wrapping_sub(1);
        self.unfinished ^= u32::from(self.words[word] == 0) << word;
        Some(Cell::in_slot(
            word * WORD_BITS + bits.trailing_zeros() as usize % WORD_BITS,
        ))
    }
}
