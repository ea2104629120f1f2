//! Patterns of clues.

use crate::board::{Cell, CellSet, Size};

/// The pattern that a puzzle's clues make.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Symmetry {
    /// No pattern. No clue can be spared.
    #[default]
    None,
    /// The same after a half turn, as in most newspapers.
    Rotational,
    /// The same after a quarter turn.
    Quarter,
    /// The same left and right.
    Mirror,
    /// The same on each side of the main diagonal.
    Diagonal,
}

impl Symmetry {
    /// Every symmetry.
    pub const ALL: &[Self] = &[
        Self::None,
        Self::Rotational,
        Self::Quarter,
        Self::Mirror,
        Self::Diagonal,
    ];

    /// Its name in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::Rotational => "rotational",
            Self::Quarter => "quarter",
            Self::Mirror => "mirror",
            Self::Diagonal => "diagonal",
        }
    }

    /// The cells of a classic board that are clues if this one is.
    pub fn orbit(self, cell: Cell) -> CellSet {
        self.orbit_on(Size::CLASSIC, cell)
    }

    /// The same on a board of any size.
    pub fn orbit_on(self, size: Size, cell: Cell) -> CellSet {
        let mut orbit = CellSet::EMPTY;
        let mut next = Some(cell).filter(|&cell| size.contains(cell));
        while let Some(cell) = next.filter(|&cell| !orbit.contains(cell)) {
            orbit.insert(cell);
            next = Some(self.image(size, cell));
        }
        orbit
    }

    /// Every orbit once, in the reading order of their first cells.
    pub(crate) fn orbits(self, size: Size) -> Vec<CellSet> {
        let starting_at = |cell| {
            let orbit = self.orbit_on(size, cell);
            (orbit.first() == Some(cell)).then_some(orbit)
        };
        size.cells().iter().filter_map(starting_at).collect()
    }

    /// Where one turn or reflection takes a cell.
    fn image(self, size: Size, cell: Cell) -> Cell {
        let last = size.get() - 1;
        match self {
            Self::None => cell,
            Self::Rotational => Cell::at(last - cell.row(), last - cell.column()),
            Self::Quarter => Cell::at(cell.column(), last - cell.row()),
            Self::Mirror => Cell::at(cell.row(), last - cell.column()),
            Self::Diagonal => Cell::at(cell.column(), cell.row()),
        }
    }
}
