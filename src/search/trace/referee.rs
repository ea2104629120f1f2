//! A board that takes any move, sound or not, and says what was wrong with it.

use super::line::Move;
use super::method::Method;
use super::{Fault, Trace};
use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, Filling};
use crate::search::fit;
use crate::search::reason::lines_and_region;
use crate::variant::Board;

#[derive(Clone)]
pub struct Referee {
    clues: Filling,
    /// The solution, if the clues are known to have exactly one.
    solution: Option<Filling>,
    grid: Board,
    method: Method,
    /// Whether more than a cell's houses decides what fits.
    has_rules: bool,
    /// The clues that no move has changed.
    intact_clues: CellSet,
    /// For each digit, the cells that have it. Clashes are allowed, so a house may have several.
    places: [CellSet; Digit::COUNT],
    /// The digits that each house has at least once.
    in_house: Box<[DigitSet]>,
    /// The filled cells that disagree with `solution`.
    wrong_cells: CellSet,
    has_been_solved: bool,
    /// For a local search, how many pairs of peers have one digit.
    conflicts: Option<u16>,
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

impl Referee {
    pub fn new(trace: &Trace) -> Self {
        let (clues, solution) = (&trace.clues, trace.solution.as_ref());
        let variant = clues.variant();
        let mut referee = Self {
            clues: *clues.filling(),
            solution: solution.map(|solution| *solution.filling()),
            grid: Board::empty(variant),
            method: trace.method,
            has_rules: fit::needs_more_than_houses(variant),
            intact_clues: clues.filled(),
            places: [CellSet::EMPTY; _],
            in_house: vec![DigitSet::EMPTY; variant.houses().len()].into(),
            wrong_cells: CellSet::EMPTY,
            has_been_solved: false,
            conflicts: trace.is_local().then_some(0),
        };
        for clue in clues.digits() {
            referee.write(clue);
        }
        referee
    }

    pub fn grid(&self) -> &Board {
        &self.grid
    }

    /// Whether it is full, breaks no rule and keeps the clues.
    pub fn is_solved(&self) -> bool {
        let digits = self.grid.variant().digits();
        let is_kept = |clue: Candidate| self.grid.get(clue.cell) == Some(clue.digit);
        self.in_house.iter().all(|&in_house| in_house == digits)
            && self.clues.digits().all(is_kept)
            && self.grid.is_solved()
    }

    /// Whether any move so far has left it solved.
    pub fn has_been_solved(&self) -> bool {
        self.has_been_solved
    }

    pub fn conflicts(&self) -> Option<u16> {
        self.conflicts
    }

    /// The peers that have a placement's digit.
    fn rivals(&self, Candidate { cell, digit }: Candidate) -> CellSet {
        self.places[digit.index()] & self.grid.variant().peers(cell)
    }

    /// The digits that fit in a cell, other than its own.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        let variant = self.grid.variant();
        let houses = variant.houses_of(cell);
        let seen: DigitSet = houses.map(|house| self.in_house[house.index()]).collect();
        if self.has_rules {
            fit::digits(&self.grid, cell) - seen
        } else {
            variant.digits() - seen
        }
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
        if !self.has_been_solved && self.grid.is_full() && self.is_solved() {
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
        if let Some(clue) = removed.filter(|it| self.intact_clues.contains(it.cell)) {
            let to = written.map(|written| written.digit);
            return Some(Fault::ClueChanged { clue, to });
        }
        if self.method == Method::LocalSearch {
            return None;
        }
        if let Some(removed) = removed
            && self.solution.is_some()
            && self.wrong_cells.is_empty()
        {
            if self.grid.is_full() {
                return Some(Fault::SolutionTakenBack(removed));
            }
            if !self.has_been_solved && self.method == Method::Backtracking {
                return Some(Fault::RightDigitTakenBack(removed));
            }
        }
        self.misfit(written?)
    }

    /// What stands against a digit that is about to be written.
    fn misfit(&self, placement: Candidate) -> Option<Fault> {
        let (variant, cell) = (self.grid.variant(), placement.cell);
        let rivals = self.rivals(placement);
        if !rivals.is_empty()
            && let Some(with) = (rivals & lines_and_region(cell, variant)).first()
        {
            return Some(Fault::Clash { placement, with });
        }
        variant.rules_on(cell).first()?;
        let (rule, breach) = fit::clash(&self.grid, placement)?;
        Some(Fault::Breaks {
            placement,
            rule,
            with: breach.cells.without(cell),
            how: breach.how,
        })
    }

    fn write(&mut self, placement @ Candidate { cell, digit }: Candidate) {
        self.conflicts = self
            .conflicts
            .map(|count| count + self.rivals(placement).len() as u16);
        self.grid.set(cell, Some(digit));
        self.places[digit.index()].insert(cell);
        for house in self.grid.variant().houses_of(cell) {
            self.in_house[house.index()] |= DigitSet::only(digit);
        }
        if let Some(solution) = &self.solution
            && solution.get(cell) != Some(digit)
        {
            self.wrong_cells.insert(cell);
        }
    }

    fn erase(&mut self, placement @ Candidate { cell, digit }: Candidate) {
        self.conflicts = self
            .conflicts
            .map(|count| count - self.rivals(placement).len() as u16);
        self.grid.set(cell, None);
        self.intact_clues.remove(cell);
        self.wrong_cells.remove(cell);
        self.places[digit.index()].remove(cell);
        for house in self.grid.variant().houses_of(cell) {
            if !self.places[digit.index()].meets(house.cells()) {
                self.in_house[house.index()] -= DigitSet::only(digit);
            }
        }
    }
}
