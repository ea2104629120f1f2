//! A board that takes any move, sound or not, and says what was wrong with it.

use super::{Fault, Move};
use crate::board::{Candidate, Cell, CellSet, DigitSet, Grid};

#[derive(Clone)]
pub struct Board {
    clues: Grid,
    /// The solution, if the clues have exactly one.
    solution: Option<Grid>,
    grid: Grid,
    /// The clues that no move has changed.
    intact_clues: CellSet,
    empty_cells: CellSet,
    /// For each digit, the cells that have it. Clashes are allowed, so a house may have several.
    places: [CellSet; 9],
    /// The digits that each house has at least once.
    in_house: [DigitSet; 27],
    /// The filled cells that disagree with `solution`.
    wrong_cells: CellSet,
    has_been_solved: bool,
}

/// What a move did. With neither digit, it left the board as it was.
#[derive(Clone, Copy, Default)]
pub struct Change {
    /// The digit that it erased or overwrote.
    pub removed: Option<Candidate>,
    pub written: Option<Candidate>,
    pub fault: Option<Fault>,
}

impl Change {
    /// The digit that it removed, if that was the solver's own and no clue.
    pub fn taken_back(&self) -> Option<Candidate> {
        match self.fault {
            Some(Fault::ClueChanged { .. }) => None,
            _ => self.removed,
        }
    }
}

impl Board {
    pub fn new(clues: &Grid, solution: Option<Grid>) -> Self {
        let mut board = Self {
            clues: *clues,
            solution,
            grid: Grid::EMPTY,
            intact_clues: clues.filled(),
            empty_cells: CellSet::ALL,
            places: [CellSet::EMPTY; 9],
            in_house: [DigitSet::EMPTY; 27],
            wrong_cells: CellSet::EMPTY,
            has_been_solved: false,
        };
        for clue in clues.digits() {
            board.write(clue);
        }
        board
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn empty_cells(&self) -> CellSet {
        self.empty_cells
    }

    /// Whether it is full, has no clash and keeps the clues.
    pub fn is_solved(&self) -> bool {
        let is_kept = |clue: Candidate| self.grid.get(clue.cell) == Some(clue.digit);
        self.in_house.iter().all(|&digits| digits == DigitSet::ALL)
            && self.clues.digits().all(is_kept)
    }

    /// Whether any move so far has left it solved.
    pub fn has_been_solved(&self) -> bool {
        self.has_been_solved
    }

    /// The digits that a cell's row, column and box lack.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        let [row, column, block] = cell.houses().map(|house| self.in_house[house.index()]);
        DigitSet::ALL - (row | column | block)
    }

    /// Whether a move would erase or overwrite one of the solver's own digits.
    pub fn would_take_back(&self, Move { cell, digit }: Move) -> bool {
        let held = self.grid.get(cell);
        held.is_some() && held != digit && !self.intact_clues.contains(cell)
    }

    pub fn apply(&mut self, the_move: Move) -> Change {
        let Move { cell, digit } = the_move;
        let held = self.grid.get(cell);
        if held == digit {
            return Change::default();
        }
        let removed = held.map(|digit| Candidate::new(cell, digit));
        let written = digit.map(|digit| Candidate::new(cell, digit));
        let fault = self.fault(removed, written);
        if let Some(removed) = removed {
            self.erase(removed);
        }
        if let Some(written) = written {
            self.write(written);
        }
        if self.empty_cells.is_empty() && self.is_solved() {
            self.has_been_solved = true;
        }
        Change {
            removed,
            written,
            fault,
        }
    }

    /// The gravest fault in a change that is about to be made.
    fn fault(&self, removed: Option<Candidate>, written: Option<Candidate>) -> Option<Fault> {
        if let Some(removed) = removed {
            if self.intact_clues.contains(removed.cell) {
                let to = written.map(|written| written.digit);
                return Some(Fault::ClueChanged { clue: removed, to });
            }
            if self.solution.is_some() && self.wrong_cells.is_empty() {
                if self.empty_cells.is_empty() {
                    return Some(Fault::SolutionTakenBack(removed));
                }
                if !self.has_been_solved {
                    return Some(Fault::RightDigitTakenBack(removed));
                }
            }
        }
        let placement = written?;
        let with = (self.places[placement.digit.index()] & placement.cell.peers()).first()?;
        Some(Fault::Clash { placement, with })
    }

    fn write(&mut self, Candidate { cell, digit }: Candidate) {
        self.grid.set(cell, Some(digit));
        self.empty_cells -= CellSet::only(cell);
        self.places[digit.index()] |= CellSet::only(cell);
        for house in cell.houses() {
            self.in_house[house.index()] |= DigitSet::only(digit);
        }
        if let Some(solution) = &self.solution
            && solution.get(cell) != Some(digit)
        {
            self.wrong_cells |= CellSet::only(cell);
        }
    }

    fn erase(&mut self, Candidate { cell, digit }: Candidate) {
        self.grid.set(cell, None);
        self.empty_cells |= CellSet::only(cell);
        self.intact_clues -= CellSet::only(cell);
        self.wrong_cells -= CellSet::only(cell);
        self.places[digit.index()] -= CellSet::only(cell);
        for house in cell.houses() {
            if !self.places[digit.index()].meets(house.cells()) {
                self.in_house[house.index()] -= DigitSet::only(digit);
            }
        }
    }
}
