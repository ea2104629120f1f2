//! Constraint propagation: fill every digit that is forced, and guess only when none is.
//!
//! A digit is forced if it is a cell's only candidate (a *naked single*), or if it has only one
//! place in a house (a *hidden single*).
//!
//! ```text
//! solve():
//!     if the board is full: return true
//!     if a cell has no candidate, or a house has no place for a digit: return false
//!     while a sum or a line can rule out candidates:
//!         strike them                                  (a step: RuledOut)
//!         if a cell, a house or the rule is stuck: return false
//!     cell, options = the first of these that exists:
//!         a naked single, and its digit
//!         a hidden single, and its digit
//!         the cell with the fewest candidates, and all of them
//!     for each of the options, lowest first:
//!         write the digit                              (a step: Placed)
//!         if solve(): return true
//!         erase the digit                              (a step: TookBack)
//!     return false
//! ```
//!
//! # From recursion to steps
//!
//! A [`Trail`] stands in for the call stack, as in [`backtrack`](super::backtrack). Propagation is
//! often written as a loop of its own. Here a single is a frame with one option, so each forced
//! digit is a step to watch, and is taken back like any other. A contradiction is a frame with no
//! option, which makes the next step take a digit back. Only a constraint whose cells have changed
//! can prune anew, so those wait in a queue, as in AC-3.

use std::collections::BTreeSet;

use super::{Algorithm, Entry, Order};
use crate::board::{Candidate, Candidates, Cell, CellSet, DigitSet, House, HouseKind};
use crate::search::engine::{Engine, Searcher, track};
use crate::search::history::StackLevel;
use crate::search::pruning::{Pruning, Prunings, summary};
use crate::search::trail::{HouseDigits, Trail};
use crate::search::{DeadEndKind, Orientation, Snapshot, Step, Subject, fit};
use crate::text::{and, capitalised, counted, or};
use crate::variant::{Board, ConstraintId, Variant};

pub const ALGORITHM: Algorithm = Algorithm::new(ENTRY, Propagate::start);

const ENTRY: Entry = Entry {
    name: "propagate",
    title: "Propagation",
    description: "Fills every digit that is forced, and guesses only when none is left.",
    pseudocode: &[
        "solve():",
        "  if the board is full: return true",
        "  if a cell or digit is stuck: return false",
        "  if a digit is forced: place it",
        "    if solve(): return true",
        "    take it back, and return false",
        "  for each digit of the tightest cell:",
        "    guess it; solve(), or take it back",
        "  return false, as all were tried",
    ],
    lines_with_rules: &[
        (0, "solve(): return true if the board is full"),
        (1, "  while a rule prunes: strike candidates"),
        (2, "  if anything is stuck: return false"),
    ],
    take_back_line: None,
    order: Order::Dynamic,
    steps_per_millisecond: 512,
};

#[derive(Clone)]
struct Propagate {
    trail: Trail,
    empty_cells: CellSet,
    /// For each frame of the trail, what it must settle.
    subjects: Vec<Subject>,
    prunings: Prunings,
    /// The constraints whose cells have changed since they were last pruned.
    queue: BTreeSet<ConstraintId>,
    /// Whether the innermost call has yet to choose its cell.
    is_new_call: bool,
    /// What the last step acted on.
    finding: Option<Finding>,
}

/// A reason for a step that the trail does not show. A naked single or a guess needs none.
#[derive(Clone, Copy)]
enum Finding {
    /// This constraint rules candidates out.
    Pruning(ConstraintId),
    /// The current cell is the only place for its digit in this house.
    HiddenSingle(House),
    /// The board cannot be completed: `subject` says what cannot be settled, and `cells` where.
    Contradiction { subject: Subject, cells: CellSet },
}

impl Propagate {
    fn start(clues: &Board, _: Orientation) -> Box<dyn Engine> {
        let constraints = 0..clues.variant().constraints().len();
        let searcher = Self {
            trail: Trail::new(clues),
            empty_cells: clues.open(),
            subjects: Vec::new(),
            prunings: Prunings::default(),
            queue: constraints.map(ConstraintId::at).collect(),
            is_new_call: true,
            finding: None,
        };
        track(clues, searcher)
    }

    /// The top of a call: looks for a contradiction, a pruning and a single, and else guesses. After a
    /// pruning it has entered no cell, and must look again.
    fn look(&mut self) -> Option<Finding> {
        let mut census = Census::of_digits(&self.trail);
        let cell = census.count_candidates(&self.trail, &self.prunings, self.empty_cells)?;
        let options = census.candidates[cell];
        let variant = self.trail.variant();
        if options.is_empty() {
            return self.enter(Subject::Cell(cell), cell, DigitSet::EMPTY);
        }
        if let Some(subject) = census.digit_without_a_place(variant) {
            return self.enter(subject, cell, DigitSet::EMPTY);
        }
        if let Some(finding) = self.prune(cell) {
            return Some(finding);
        }
        if options.len() > 1
            && let Some((house, single)) = census.hidden_single(self.trail.variant())
        {
            let subject = Subject::House(house, single.digit);
            let contradiction = self.enter(subject, single.cell, DigitSet::only(single.digit));
            return contradiction.or(Some(Finding::HiddenSingle(house)));
        }
        self.enter(Subject::Cell(cell), cell, options)
    }

    /// Works through the queue until a constraint prunes or fails. A failure enters the empty `cell`.
    fn prune(&mut self, cell: Cell) -> Option<Finding> {
        let board = self.trail.board_for_rules()?;
        while let Some(id) = self.queue.pop_first() {
            match self.prunings.prune(board, id) {
                Ok(changed) if changed.is_empty() => {}
                Ok(changed) => {
                    self.enqueue(changed);
                    return Some(Finding::Pruning(id));
                }
                Err(_) => {
                    let (rule, constraint) = board.variant().constraint(id);
                    let (subject, cells) =
                        (Subject::Rule(*rule), constraint.cells() & board.open());
                    self.enter(subject, cell, DigitSet::EMPTY);
                    return Some(Finding::Contradiction { subject, cells });
                }
            }
        }
        None
    }

    fn enqueue(&mut self, changed: CellSet) {
        for cell in changed {
            self.queue.extend(self.trail.variant().constraints_on(cell));
        }
    }

    /// Makes `cell` the current cell, and returns the contradiction if there is nothing to try.
    fn enter(&mut self, subject: Subject, cell: Cell, mut options: DigitSet) -> Option<Finding> {
        if let Some(board) = self.trail.board_for_rules() {
            // Pruning may leave a digit that plainly breaks a rule, which must never be written.
            options = fit::unbroken(board, cell, options);
        }
        self.is_new_call = false;
        self.subjects.truncate(self.trail.depth());
        self.subjects.push(subject);
        self.trail.enter(cell, options);
        options.is_empty().then(|| Finding::Contradiction {
            subject,
            cells: subject.cells(self.trail.variant()) & self.empty_cells,
        })
    }

    /// What the last step's pruning did: to each cell, if there are few.
    fn pruning_caption(&self, id: ConstraintId) -> String {
        let (added, board) = (self.prunings.added(), self.trail.grid());
        let variant = board.variant();
        if added.len() > 2 {
            let clause = summary(added, ["rules out", "rule out"], "candidate", variant);
            let cells = counted(added.len() as u64, "cell");
            return format!("{} in {cells}.", capitalised(clause));
        }
        // Whichever is shorter: what the cells lose, or what they keep.
        let left = |it: &Pruning| self.prunings.left(&board, it.cell);
        let keeps_few = added.iter().all(|it| left(it).len() < it.digits.len());
        let effect = |it: &Pruning| {
            let digits = if keeps_few {
                or(left(it))
            } else {
                and(it.digits)
            };
            format!("{digits} in {}", it.cell.name())
        };
        let effects: Vec<String> = added.iter().map(effect).collect();
        let rule = capitalised(variant.full_name(variant.constraint(id).0));
        let verb = if keeps_few {
            "leaves only"
        } else {
            "rules out"
        };
        format!("{rule} {verb} {}.", effects.join(", and "))
    }
}

impl Searcher for Propagate {
    fn step(&mut self) -> Step {
        self.prunings.begin_step();
        self.finding = if self.is_new_call { self.look() } else { None };
        if self.is_new_call {
            return Step::RuledOut;
        }
        let step = self.trail.step();
        match step {
            Step::Placed(Candidate { cell, .. }) => {
                self.empty_cells.remove(cell);
                self.is_new_call = true;
                if let Some(board) = self.trail.board_for_rules() {
                    self.enqueue((board.variant().peers(cell) & self.empty_cells).with(cell));
                }
            }
            Step::TookBack(Candidate { cell, .. }) => {
                self.empty_cells.insert(cell);
                if let Some(board) = self.trail.board_for_rules() {
                    // The call that it returns to had pruned all that it could.
                    self.prunings.undo(board);
                    self.queue.clear();
                }
            }
            _ => {}
        }
        step
    }

    fn met_dead_end(&self) -> bool {
        matches!(self.finding, Some(Finding::Contradiction { .. }))
    }

    fn dead_ends(&self) -> CellSet {
        match self.finding {
            Some(Finding::Contradiction { cells, .. }) => cells,
            _ => CellSet::EMPTY,
        }
    }

    fn ran_out(&self, step: Step) -> Option<Subject> {
        match step {
            Step::Placed(_) | Step::RuledOut => None,
            _ => Some(self.subjects[self.trail.dropped_depth(step)]),
        }
    }

    fn levels(&self) -> Vec<StackLevel> {
        let mut levels = self.trail.levels();
        for (level, &subject) in levels.iter_mut().zip(&self.subjects) {
            level.subject = subject;
        }
        levels
    }

    fn picture(&self) -> Snapshot {
        let variant = self.trail.variant();
        let (area, rule) = match self.finding {
            Some(Finding::Pruning(id)) => {
                let (rule, constraint) = variant.constraint(id);
                (constraint.cells(), Some(*rule))
            }
            Some(Finding::HiddenSingle(house)) => (house.cells(), None),
            Some(Finding::Contradiction { subject, cells }) => match subject {
                Subject::Cell(_) => (CellSet::EMPTY, None),
                Subject::House(house, _) => (house.cells(), None),
                Subject::Rule(rule) => (cells, Some(rule)),
            },
            None => (CellSet::EMPTY, None),
        };
        Snapshot {
            guesses: self.trail.guesses(),
            area,
            rule,
            ..Snapshot::with_candidates(self.trail.grid(), &self.prunings)
        }
    }

    fn prunings(&self) -> Option<&Prunings> {
        Some(&self.prunings)
    }

    fn caption(&self, _: Step) -> String {
        if let Some(Finding::Pruning(id)) = self.finding {
            return self.pruning_caption(id);
        }
        let Candidate { cell, digit } = self.trail.latest_placement();
        let options = self.trail.latest_options();
        if let Some(Finding::HiddenSingle(house)) = self.finding {
            format!("Forced: in {house}, the {digit} fits only in {cell}.")
        } else if options.len() == 1 {
            format!("Forced: {cell} can only be {digit}.")
        } else {
            format!(
                "Nothing is forced. {} has the fewest candidates, {}: the guess is {digit}.",
                capitalised(cell),
                or(options.iter()),
            )
        }
    }

    fn code_line(&self, step: Step, dead_end: Option<DeadEndKind>) -> usize {
        match dead_end {
            None if step == Step::RuledOut => 1,
            Some(DeadEndKind::NothingFits) => 2,
            None if self.trail.latest_options().len() == 1 => 3,
            Some(DeadEndKind::AllTried) if self.trail.dropped_options(step).len() == 1 => 5,
            None => 7,
            Some(DeadEndKind::AllTried) => 8,
        }
    }

    fn heap_bytes(&self) -> usize {
        // A tree's nodes may be half empty.
        size_of_val(&self.subjects[..]) + 2 * self.queue.len() * size_of::<ConstraintId>()
    }
}

/// The candidates of the empty cells, counted by house.
struct Census {
    candidates: Candidates,
    /// For each house, the digits that it has, or that have at least one place in it.
    once: HouseDigits,
    /// For each house, the digits that it has, or that have at least two places in it.
    twice: HouseDigits,
}

impl Census {
    /// The digits that are written, before any candidate is counted.
    #[inline(always)]
    fn of_digits(trail: &Trail) -> Self {
        Self {
            candidates: Candidates::EMPTY,
            once: *trail.digits_in_houses(),
            twice: *trail.digits_in_houses(),
        }
    }

    /// Returns the first cell with the fewest candidates.
    #[inline]
    fn count_candidates(
        &mut self,
        trail: &Trail,
        prunings: &Prunings,
        empty_cells: CellSet,
    ) -> Option<Cell> {
        // The count is above the cell, so that one comparison finds the first of the fewest.
        let mut tightest = usize::MAX;
        for cell in empty_cells {
            let digits = match trail.board_for_rules() {
                Some(board) => prunings.left(board, cell),
                None => trail.missing_from_houses(cell),
            };
            self.candidates[cell] = digits;
            tightest = tightest.min(digits.len() * Cell::SLOTS + cell.slot());
            for house in trail.houses_of(cell) {
                self.count(house.into(), digits);
            }
        }
        if let Some(board) = trail.board_for_rules() {
            self.count_further_houses(board);
        }
        (!empty_cells.is_empty()).then(|| Cell::in_slot(tightest % Cell::SLOTS))
    }

    /// Counts the houses that are no row, column or region.
    fn count_further_houses(&mut self, board: &Board) {
        use HouseKind::{Diagonal, Extra, Group};
        let houses = board.variant().houses().iter();
        for house in houses.filter(|house| matches!(house.kind(), Diagonal | Extra | Group)) {
            for cell in house.cells() {
                let written: DigitSet = board.get(cell).into_iter().collect();
                self.count(house.index(), self.candidates[cell] | written);
                self.twice[house.index()] |= written;
            }
        }
    }

    #[inline]
    fn count(&mut self, house: usize, digits: DigitSet) {
        self.twice[house] |= self.once[house] & digits;
        self.once[house] |= digits;
    }

    /// The first digit that a house still needs, and has no place for.
    fn digit_without_a_place(&self, variant: &Variant) -> Option<Subject> {
        let digits = variant.digits();
        variant.houses().iter().find_map(|house| {
            let digit = (digits - self.once[house.index()]).first()?;
            Some(Subject::House(*house, digit))
        })
    }

    /// The first digit that has exactly one place in a house, with that house.
    fn hidden_single(&self, variant: &Variant) -> Option<(House, Candidate)> {
        variant.houses().iter().find_map(|house| {
            let digit = (self.once[house.index()] - self.twice[house.index()]).first()?;
            let has_digit = |&cell: &Cell| self.candidates[cell].contains(digit);
            let cell = house.cells().iter().find(has_digit)?;
            Some((*house, Candidate::new(cell, digit)))
        })
    }
}
