//! Puzzles that come with the program.

use crate::board::{Grid, Size};
use crate::variant::{Board, Variant};

/// A puzzle that comes with the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Example {
    /// Its name.
    pub title: &'static str,
    /// Who made it, and what it shows.
    pub about: &'static str,
    clues: &'static str,
}

impl Example {
    /// Its clues, with its size and rules.
    pub fn board(&self) -> Board {
        let size = Size::with_cell_count(self.clues.len());
        let board = size.and_then(|size| Board::parse(Variant::plain(size), self.clues).ok());
        board.expect("a test parses every example")
    }

    /// The clues of a classic example.
    ///
    /// # Panics
    /// If it is one of [`VARIANTS`].
    pub fn clues(&self) -> Grid {
        self.board().as_classic().expect("the example is classic")
    }
}

/// A puzzle that Backtracking finishes in 615 steps, with dead ends from the start.
#[doc(hidden)]
pub const FIRST: Example = Example {
    title: "A first search",
    about: "From Ninefold's generator. Backtracking solves it in half a minute, with many dead ends.",
    clues: ".1..74.8...25....33...6...4...9...5.84.....69.3...6...1...3...26....95...8.72..3.",
};

/// The easy puzzle from Wikipedia's article on Sudoku.
pub const CLASSIC: Example = Example {
    title: "An easy classic",
    about: "The puzzle from Wikipedia's article on Sudoku. Singles are all it takes.",
    clues: "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
};

/// Arto Inkala's "hardest in the world".
pub const INKALA_2012: Example = Example {
    title: "Inkala 2012",
    about: "Arto Inkala's “hardest in the world”.",
    clues: "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
};

/// The puzzle that takes plain backtracking 69 million placements.
pub const ANTI_BRUTE_FORCE: Example = Example {
    title: "Against brute force",
    about: "From Wikipedia's article on Sudoku algorithms. Its top row is 987654321, which backtracking tries last.",
    clues: "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9",
};

/// Every classic example. A new one goes last, so that each keeps its index.
pub const ALL: &[Example] = &[
    CLASSIC,
    Example {
        title: "The classic, with a typo",
        about: "One clue is wrong. The typo finder says which.",
        clues: "23..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
    },
    Example {
        title: "AI Escargot",
        about: "By Arto Inkala, 2006.",
        clues: "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..",
    },
    Example {
        title: "Inkala 2010",
        about: "By Arto Inkala.",
        clues: "..53.....8......2..7..1.5..4....53...1..7...6..32...8..6.5....9..4....3......97..",
    },
    INKALA_2012,
    ANTI_BRUTE_FORCE,
    FIRST,
];

/// The examples of other sizes and rules.
pub const VARIANTS: &[Example] = &[Example {
    title: "A 4x4",
    about: "Small enough to follow every step.",
    clues: "...1.2....3.4...",
}];
