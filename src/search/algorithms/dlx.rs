//! Dancing Links: Knuth's Algorithm X, which solves Sudoku as an *exact cover* problem.
//!
//! A solution meets 324 *constraints*, each exactly once: every cell has a digit (81), and every
//! row, column and box has each digit (3 × 81). An *option* is one digit in one cell, and meets
//! four of them. The [`Matrix`] keeps track of which options remain for which constraints.
//!
//! ```text
//! solve():
//!     if every constraint is met: return true
//!     constraint = the unmet constraint with the fewest options, the first on a tie
//!     for each of its options:
//!         choose the option: remove its four constraints,
//!             and every option that meets one of them              (a step: Placed)
//!         if solve(): return true
//!         put all of that back, in the opposite order              (a step: TookBack)
//!     return false
//! ```
//!
//! Naked and hidden singles need no code here: each is a constraint with one option.
//!
//! # From recursion to steps
//!
//! All that a call of `solve` has to remember is the option that its loop has come to, as an
//! option's links lead to the next one. So the call stack becomes a list of the chosen options,
//! and the loop of the innermost call becomes a cursor. A step chooses the option under the cursor
//! or, if the cursor has run off the end, takes the last choice back and moves on from there.

use super::{Algorithm, Order};
use crate::board::{CellSet, Grid};
use crate::search::engine::{Engine, Searcher, track};
use crate::search::history::StackLevel;
use crate::search::matrix::{Matrix, Node};
use crate::search::trail::MAX_DEPTH;
use crate::search::{DeadEndKind, Orientation, Snapshot, Step, Subject};
use crate::text::{capitalised, counted};

pub const ALGORITHM: Algorithm = Algorithm {
    name: "dlx",
    title: "Dancing Links",
    description: "Sees 324 constraints, and always meets the one with the fewest options next.",
    pseudocode: &[
        "solve():",
        "  if every constraint is met: return true",
        "  c = the constraint with fewest options",
        "  if it has none: return false",
        "  for each option of c:",
        "    choose it, and cover its constraints",
        "    if solve(): return true",
        "    uncover them, in the opposite order",
        "  return false, as all were tried",
    ],
    take_back_line: Some(7),
    order: Order::Dynamic,
    steps_per_millisecond: 512,
    start: Dlx::start,
};

#[derive(Clone)]
struct Dlx {
    matrix: Matrix,
    grid: Grid,
    /// The call stack: the options that have been chosen, oldest first.
    choices: Vec<Choice>,
    /// The option to try next, or its constraint's header when there is none left.
    cursor: Node,
    /// The constraint that the last step worked on.
    constraint: Option<Subject>,
    /// Whether the last step found that constraint with no option left.
    is_dead_end: bool,
}

#[derive(Clone, Copy)]
struct Choice {
    option: Node,
    /// How many options its constraint had. With more than one, the choice is a guess.
    out_of: u8,
}

impl Dlx {
    fn start(clues: &Grid, _: Orientation) -> Box<dyn Engine> {
        let mut matrix = Matrix::new();
        // Clashing clues would remove a constraint twice. The engine never steps such a search.
        if clues.clashes().is_empty() {
            for clue in clues.digits() {
                matrix.choose(Node::of(clue));
            }
        }
        let mut searcher = Self {
            matrix,
            grid: *clues,
            choices: Vec::new(),
            cursor: Node::default(),
            constraint: None,
            is_dead_end: false,
        };
        searcher.enter_next_constraint();
        track(clues, searcher)
    }

    /// The recursive call: goes on to the first option of the constraint that has the fewest.
    fn enter_next_constraint(&mut self) {
        if let Some(header) = self.matrix.tightest_constraint() {
            self.cursor = self.matrix.next_option(header);
        }
    }

    fn choose(&mut self, option: Node) -> Step {
        let out_of = self.matrix.option_count(option);
        self.choices.push(Choice { option, out_of });
        self.matrix.choose(option);
        let placement = option.candidate();
        self.grid.set(placement.cell, Some(placement.digit));
        self.enter_next_constraint();
        Step::Placed(placement)
    }

    fn take_back(&mut self, option: Node) -> Step {
        self.matrix.unchoose(option);
        let placement = option.candidate();
        self.grid.set(placement.cell, None);
        self.cursor = self.matrix.next_option(option);
        Step::TookBack(placement)
    }
}

impl Searcher for Dlx {
    fn step(&mut self) -> Step {
        self.constraint = Some(self.cursor.constraint());
        self.is_dead_end = self.cursor.is_header();
        if !self.is_dead_end {
            self.choose(self.cursor)
        } else if let Some(choice) = self.choices.pop() {
            self.take_back(choice.option)
        } else {
            Step::Exhausted
        }
    }

    fn dead_ends(&self) -> CellSet {
        if self.is_dead_end
            && let Some(constraint) = self.constraint
        {
            let cells = constraint.cells().iter();
            cells
                .filter(|&cell| self.grid.get(cell).is_none())
                .collect()
        } else {
            CellSet::EMPTY
        }
    }

    fn ran_out(&self, _: Step) -> Option<Subject> {
        if self.is_dead_end {
            self.constraint
        } else {
            None
        }
    }

    fn levels(&self) -> Vec<StackLevel> {
        let chosen = self.choices.iter().map(|choice| choice.option);
        let nodes = chosen.chain([self.cursor]);
        nodes.map(|node| self.matrix.level(node)).collect()
    }

    fn picture(&self) -> Snapshot {
        let guesses = self.choices.iter().filter(|choice| choice.out_of > 1);
        Snapshot {
            guesses: guesses.map(|guess| guess.option.candidate().cell).collect(),
            area: self.constraint.map_or(CellSet::EMPTY, Subject::cells),
            ..Snapshot::with_candidates(self.grid)
        }
    }

    fn caption(&self, _: Step) -> String {
        let choice = self.choices.last().expect("the last step chose an option");
        let constraint = match choice.option.constraint() {
            Subject::Cell(cell) => format!("{} has a digit", capitalised(cell)),
            Subject::House(house, digit) => format!("{} has its {digit}", capitalised(house)),
        };
        let options = counted(choice.out_of.into(), "option");
        let placement = choice.option.candidate();
        format!("“{constraint}” is the tightest constraint, with {options}: {placement}.")
    }

    fn code_line(&self, _: Step, dead_end: Option<DeadEndKind>) -> usize {
        match dead_end {
            Some(DeadEndKind::NothingFits) => 3,
            None => 5,
            Some(DeadEndKind::AllTried) => 8,
        }
    }

    fn heap_bytes(&self) -> usize {
        MAX_DEPTH * size_of::<Choice>()
    }
}
