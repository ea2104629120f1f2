//! Digits for a pattern of cells, with which a board has one solution.
//!
//! The cells get any digits that leave a solution. Then one digit at a time is changed, and the change stays if it
//! leaves fewer solutions or, by chance, not many more. While there are too many to count, fewer candidates stand in
//! for fewer solutions.

use std::str::FromStr;

use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};
use rand::{Rng, RngExt};

use super::{Aim, without_clues};
use crate::board::{Candidates, Cell, CellSet, Digit, FEWEST_CLUES, House, HouseKind, Size};
use crate::solver::{Budget, GaveUp, Solver};
use crate::variant::Board;

/// More solutions than this take too long to count after each change.
const MOST_COUNTED: usize = 3_000;
/// With fewer solutions than this, trying each shows whether a search can succeed. An empty 4x4 has 288.
const FEW_SOLUTIONS: usize = 300;
/// A change that doubles the solutions stays one time in this many.
const ODDS_OF_DOUBLING: f64 = 12.0;
/// After this many changes without a new low, the search starts again.
const PATIENCE: u32 = 20_000;
/// The work that a search may do, in solutions of a classic board. It is about half a minute's.
const MOST_WORK: u64 = 100_000_000;
/// What it costs to begin a count, and to grade a puzzle.
const WORK_OF_A_COUNT: u64 = 20;
const WORK_OF_A_GRADE: u64 = 3_000;
/// A change is not made if its count takes more nodes than this.
const NODES_A_COUNT: u64 = 50_000;

/// The cells of a board that are to have clues.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pattern {
    /// The board's size.
    pub size: Size,
    /// The cells of the clues.
    pub cells: CellSet,
}

/// Why some text is no pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum NoPattern {
    #[error("{0:?} is neither x, for a clue, nor ., for none")]
    Symbol(char),
    #[error("{0} cells make no board from 4x4 to 16x16")]
    Length(usize),
}

/// From `x` for a clue and `.` for none, in reading order. White space does not count.
impl FromStr for Pattern {
    type Err = NoPattern;

    fn from_str(text: &str) -> Result<Self, NoPattern> {
        let symbols = text.chars().filter(|it| !it.is_whitespace());
        let are_clues = symbols.map(|symbol| match symbol {
            'x' | 'X' => Ok(true),
            '.' => Ok(false),
            other => Err(NoPattern::Symbol(other)),
        });
        let are_clues: Vec<bool> = are_clues.collect::<Result<_, _>>()?;
        let size =
            Size::with_cell_count(are_clues.len()).ok_or(NoPattern::Length(are_clues.len()))?;
        let cells = size.cells().filter(|cell| are_clues[size.index(cell)]);
        Ok(Self { size, cells })
    }
}

/// Why a pattern was not filled. It displays as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[allow(missing_docs)]
pub enum Unfilled {
    #[error("such a puzzle needs at least {needed} clues, and the pattern has {clues}")]
    TooFew { clues: usize, needed: usize },
    #[error("{0} and {1} have no clue, so any solution would have a twin with the two swapped")]
    Swappable(House, House),
    #[error("the rules and the clues outside the pattern have no solution")]
    NoSolution,
    #[error("there are no digits for this pattern with which the puzzle {0}")]
    NoDigits(Aim),
    #[error(
        "gave up on digits for this pattern with which the puzzle {0}; try more cells, or spread them more evenly"
    )]
    GaveUp(Aim),
}

/// Writes clues in the `pattern`, and keeps the others of `board`, so that the puzzle has one solution and meets `aim`.
///
/// # Errors
/// If there plainly are no such clues, none are found with a fixed amount of work, or `go_on` returns false.
pub fn fill_pattern(
    board: &Board,
    pattern: CellSet,
    aim: Aim,
    random: &mut impl Rng,
    go_on: &dyn Fn() -> bool,
) -> Result<Board, Unfilled> {
    let pattern = pattern & board.cells();
    check_plain(board, board.filled() | pattern)?;
    let fixed = without_clues(board, pattern);
    let mut search = Search {
        solver: Solver::new(board.variant()),
        cells: pattern.iter().collect(),
        work_left: MOST_WORK,
        go_on,
    };
    search.check_each_solution(&fixed, pattern, aim)?;
    search
        .run(&fixed, aim, random)
        .map_err(|GaveUp| Unfilled::GaveUp(aim))
}

/// Refuses the patterns that no digits can help on a board with no further rule.
fn check_plain(board: &Board, cells: CellSet) -> Result<(), Unfilled> {
    let variant = board.variant();
    if !variant.is_plain() {
        return Ok(());
    }
    let needed = if variant.is_classic() {
        FEWEST_CLUES
    } else {
        board.size().get() - 1
    };
    if cells.len() < needed {
        return Err(Unfilled::TooFew {
            clues: cells.len(),
            needed,
        });
    }
    let regions_of = |line: House| -> CellSet {
        line.cells()
            .iter()
            .filter_map(|cell| variant.regions().of(cell))
            .collect()
    };
    for kind in [HouseKind::Row, HouseKind::Column] {
        let bare = variant
            .houses_that_are(kind)
            .filter(|it| !it.cells().meets(cells));
        for (one, next) in bare.clone().zip(bare.skip(1)) {
            if regions_of(one) == regions_of(next) {
                return Err(Unfilled::Swappable(one, next));
            }
        }
    }
    Ok(())
}

struct Search<'a> {
    solver: Solver,
    cells: Vec<Cell>,
    work_left: u64,
    go_on: &'a dyn Fn() -> bool,
}

impl Search<'_> {
    /// Refuses a pattern if the rest of the board has few solutions, as a killer's cages do, and none will serve.
    fn check_each_solution(
        &mut self,
        fixed: &Board,
        pattern: CellSet,
        aim: Aim,
    ) -> Result<(), Unfilled> {
        let budget = &mut Budget::of(NODES_A_COUNT).watched(self.go_on);
        let all = self
            .solver
            .solutions(fixed, &Candidates::EMPTY, FEW_SOLUTIONS, budget);
        let Some(all) = all.ok().filter(|it| it.len() < FEW_SOLUTIONS) else {
            return Ok(());
        };
        let may_serve = |solution: &Board| {
            let clues = without_clues(solution, fixed.open() - pattern);
            let is_unique = all.iter().filter(|it| clues.is_part_of(it)).count() == 1;
            is_unique && (!(self.go_on)() || aim.is_met_by(&clues))
        };
        match all[..] {
            [] => Err(Unfilled::NoSolution),
            _ if all.iter().any(may_serve) => Ok(()),
            _ => Err(Unfilled::NoDigits(aim)),
        }
    }

    fn run(&mut self, fixed: &Board, aim: Aim, random: &mut impl Rng) -> Result<Board, GaveUp> {
        loop {
            if let Some(clues) = self.start(fixed, random)?
                && let Some(clues) = self.tighten(clues, random)?
                && let Some(clues) = self.anneal(clues, aim, random)?
            {
                return Ok(clues);
            }
        }
    }

    /// Any digits that leave a solution.
    fn start(&mut self, fixed: &Board, random: &mut impl Rng) -> Result<Option<Board>, GaveUp> {
        let mut clues = fixed.clone();
        self.cells.shuffle(random);
        'cells: for cell in self.cells.clone() {
            let mut digits: Vec<Digit> = clues.candidates()[cell].iter().collect();
            digits.shuffle(random);
            for digit in digits {
                clues.set(cell, Some(digit));
                if self.count(&clues, 1)? == Some(1) {
                    continue 'cells;
                }
            }
            return Ok(None);
        }
        Ok(Some(clues))
    }

    /// Lowers the number of candidates, until the solutions can be counted.
    fn tighten(
        &mut self,
        mut clues: Board,
        random: &mut impl Rng,
    ) -> Result<Option<Board>, GaveUp> {
        let freedom = |clues: &Board| {
            let candidates = clues.candidates();
            clues
                .open()
                .iter()
                .map(|cell| candidates[cell].len())
                .sum::<usize>()
        };
        for _ in 0..PATIENCE as usize / (self.cells.len() + 1) {
            if self
                .count(&clues, MOST_COUNTED)?
                .is_some_and(|it| it < MOST_COUNTED)
            {
                return Ok(Some(clues));
            }
            for _ in 0..self.cells.len() {
                if let Some(changed) = self.changed(&clues, random)?
                    && freedom(&changed) <= freedom(&clues) + usize::from(random.random_ratio(1, 4))
                    && self.count(&changed, 1)? == Some(1)
                {
                    clues = changed;
                }
            }
        }
        Ok(None)
    }

    fn anneal(
        &mut self,
        mut clues: Board,
        aim: Aim,
        random: &mut impl Rng,
    ) -> Result<Option<Board>, GaveUp> {
        let (mut solutions, mut fewest, mut idle) = (MOST_COUNTED, MOST_COUNTED, 0);
        let mut next = Some(clues.clone());
        while idle < PATIENCE {
            idle += 1;
            // The luck is drawn first, so that a count can stop as soon as it is too high.
            let luck = (1.0 - random.random::<f64>()).powf(-1.0 / ODDS_OF_DOUBLING.log2());
            let most = ((solutions as f64 * luck) as usize).min(MOST_COUNTED);
            if let Some(changed) = next
                && let Some(count) = self.count(&changed, most + 1)?
                && (1..=most).contains(&count)
            {
                (clues, solutions) = (changed, count);
                if solutions < fewest {
                    (fewest, idle) = (solutions, 0);
                }
                if solutions == 1 {
                    self.spend(WORK_OF_A_GRADE)?;
                    if aim.is_met_by(&clues) {
                        return Ok(Some(clues));
                    }
                }
            }
            next = self.changed(&clues, random)?;
        }
        Ok(None)
    }

    /// The clues with another digit in one cell, if the cell that is drawn has room for one.
    fn changed(&mut self, clues: &Board, random: &mut impl Rng) -> Result<Option<Board>, GaveUp> {
        self.spend(1)?;
        let variant = clues.variant();
        let &cell = self.cells.choose(random).ok_or(GaveUp)?;
        let seen = variant
            .peers(cell)
            .with(cell)
            .iter()
            .filter_map(|it| clues.get(it));
        let digit = (variant.allowed(cell) - seen.collect())
            .iter()
            .choose(random);
        Ok(digit.map(|digit| clues.with(cell, Some(digit))))
    }

    /// `None` if it is too hard to tell.
    fn count(&mut self, clues: &Board, limit: usize) -> Result<Option<usize>, GaveUp> {
        let budget = &mut Budget::of(NODES_A_COUNT).watched(self.go_on);
        let count = self.solver.count(clues, limit, budget).ok();
        let nodes = NODES_A_COUNT - budget.left();
        self.spend(WORK_OF_A_COUNT + count.unwrap_or(0) as u64 + 3 * nodes)?;
        Ok(count)
    }

    fn spend(&mut self, work: u64) -> Result<(), GaveUp> {
        let left = self.work_left.checked_sub(work).filter(|_| (self.go_on)());
        self.work_left = left.ok_or(GaveUp)?;
        Ok(())
    }
}
