//! Puzzles that come with the program.

use crate::board::{Cell, Grid, Regions, Size};
use crate::rules::{Cage, FallingDiagonal, Lines, RisingDiagonal, Rule, Thermometer};
use crate::variant::{Board, Variant};

/// A puzzle that comes with the program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Example {
    /// Its name.
    pub title: &'static str,
    /// Who made it, and what it shows.
    pub about: &'static str,
    clues: &'static str,
    rules: Rules,
}

/// An example's further rules. A *map* has a letter for each cell, which names its region or cage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Rules {
    None,
    Jigsaw(&'static str),
    Diagonals,
    /// The map, and the cages' sums in the order of their first cells.
    Killer(&'static str, &'static [i32]),
    /// Each line's cells, from the bulb.
    Thermo(&'static [&'static str]),
}

impl Rules {
    fn variant(self, size: Size) -> Option<Variant> {
        let mapped = |map: &str| Regions::labelled(size, |cell| map.chars().nth(size.index(cell)));
        let rules: Vec<Rule> = match self {
            Self::None => return Some(Variant::plain(size).clone()),
            Self::Jigsaw(map) => return Variant::new(mapped(map), Vec::new()).ok(),
            Self::Diagonals => vec![RisingDiagonal.into(), FallingDiagonal.into()],
            Self::Killer(map, totals) => {
                let cage = |(&cells, &total): (_, &i32)| {
                    Cage {
                        cells,
                        value: total.into(),
                    }
                    .into()
                };
                mapped(map).all().iter().zip(totals).map(cage).collect()
            }
            Self::Thermo(lines) => {
                let thermometer = |line: &&str| {
                    let lines = Lines(vec![line.split(' ').filter_map(Cell::named).collect()]);
                    Thermometer { lines }.into()
                };
                lines.iter().map(thermometer).collect()
            }
        };
        Variant::new(Regions::boxes(size), rules).ok()
    }
}

impl Example {
    /// Its clues, with its size and rules.
    pub fn board(&self) -> Board {
        let size = Size::with_cell_count(self.clues.len());
        let variant = size.and_then(|size| self.rules.variant(size));
        let board = variant.and_then(|variant| Board::parse(&variant, self.clues).ok());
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
pub const FIRST: Example = Example {
    title: "A first search",
    about: "From Ninefold's generator. Backtracking solves it in half a minute, with many dead ends.",
    clues: ".1..74.8...25....33...6...4...9...5.84.....69.3...6...1...3...26....95...8.72..3.",
    rules: Rules::None,
};

/// The easy puzzle from Wikipedia's article on Sudoku.
pub const CLASSIC: Example = Example {
    title: "An easy classic",
    about: "The puzzle from Wikipedia's article on Sudoku. Singles are all it takes.",
    clues: "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
    rules: Rules::None,
};

/// Arto Inkala's "hardest in the world".
pub const INKALA_2012: Example = Example {
    title: "Inkala 2012",
    about: "Arto Inkala's “hardest in the world”.",
    clues: "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..",
    rules: Rules::None,
};

/// The puzzle that takes plain backtracking 69 million placements.
pub const ANTI_BRUTE_FORCE: Example = Example {
    title: "Against brute force",
    about: "From Wikipedia's article on Sudoku algorithms. Its top row is 987654321, which backtracking tries last.",
    clues: "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9",
    rules: Rules::None,
};

/// Every classic example. A new one goes last, so that each keeps its index.
pub const ALL: &[Example] = &[
    CLASSIC,
    Example {
        title: "The classic, with a typo",
        about: "One clue is wrong. The typo finder says which.",
        clues: "23..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79",
        rules: Rules::None,
    },
    Example {
        title: "AI Escargot",
        about: "By Arto Inkala, 2006.",
        clues: "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..",
        rules: Rules::None,
    },
    Example {
        title: "Inkala 2010",
        about: "By Arto Inkala.",
        clues: "..53.....8......2..7..1.5..4....53...1..7...6..32...8..6.5....9..4....3......97..",
        rules: Rules::None,
    },
    INKALA_2012,
    ANTI_BRUTE_FORCE,
    FIRST,
];

/// A 4x4 on which Backtracking takes 22 steps, and each of the textbook's switches fewer placements.
pub const ONE_SLIDE: Example = Example {
    title: "A 4x4",
    about: "Its whole search tree fits on a slide, and each switch of Backtracking makes it smaller.",
    clues: ".2..3......1.4..",
    rules: Rules::None,
};

/// The examples of other sizes and rules, all made for Ninefold.
pub const VARIANTS: &[Example] = &[
    ONE_SLIDE,
    Example {
        title: "A 6x6",
        about: "A gentle puzzle with boxes of two rows. Backtracking takes about a hundred steps.",
        clues: "....5.....41..21644612..61.....5....",
        rules: Rules::None,
    },
    Example {
        title: "A 16x16",
        about: "The largest board, with enough clues that even Backtracking gets through.",
        clues: "..B87..3.A5F4.D.GEF...5.4.2..C..A679.D.2BC.35G.E.3...E6CDG..F7A.\
                DF.......3.A.5CG7..2D..9..CGAB313AC.G.E761.4.8.F1G....A59B.2D.E7\
                69.G4.CD17....F85.D.E.71F4.9.A6CC14F6G..A..D2..587A.5.9.......B4\
                .83A..DG296...4.9.178.3BG.A.C65D..G..7.6.D...31A.D.4AF1.3..C82..",
        rules: Rules::None,
    },
    Example {
        title: "A jigsaw",
        about: "Outlined regions take the place of the boxes.",
        clues: "......56..4.96..8.9..5.834....84.....1..7..9.....56....286.3..7.7..82.1..36......",
        rules: Rules::Jigsaw(
            "aaaabccccabbbbbbccaaddbbcceaadfffceedddgfeeehiddgffeehiidgffhehiiiggfhhhiiigggghh",
        ),
    },
    Example {
        title: "Sudoku X",
        about: "Both diagonals hold each digit once, too.",
        clues: "..2.....35..47.......91..72.9....1..7.4.2.9.6..5....8.35..84.......57..14.....8..",
        rules: Rules::Diagonals,
    },
    Example {
        title: "A killer",
        about: "Four clues, and cages whose digits add to their sums.",
        clues: ".........7..5.......................................................3..8.........",
        rules: Rules::Killer(
            "AABBCCDDEAFFGGCHDEIJJKLMHNOIJPKLMHNOQQPPRRRSOTUVVVWWSSTUXXXYWZZTaaaYYbcZddeeffbcc",
            &[
                14, 15, 11, 18, 10, 7, 14, 8, 17, 14, 5, 12, 11, 11, 13, 10, 14, 17, 13, 10, 9, 12,
                21, 24, 9, 13, 13, 13, 15, 12, 12, 8,
            ],
        ),
    },
    Example {
        title: "Thermometers",
        about: "Digits rise along each line, from its bulb.",
        clues: "........94.......5.9.2..1.4...........................3.8..5.1.5.......21........",
        rules: Rules::Thermo(&[
            "r1c4 r1c3 r2c2 r3c3 r4c2 r5c2 r5c1",
            "r2c3 r3c4 r4c4 r5c3 r6c4 r5c5 r4c5",
            "r3c7 r3c8 r3c9 r2c9 r1c8 r1c7 r2c6",
            "r4c9 r5c9 r5c8 r4c7 r3c6 r2c5",
            "r7c2 r7c1 r8c1 r9c2 r8c3 r7c3 r7c4",
            "r8c5 r9c5 r9c6 r9c7 r9c8 r9c9",
        ]),
    },
];
