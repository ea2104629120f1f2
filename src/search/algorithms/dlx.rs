//! Dancing Links: Knuth's Algorithm X, which solves Sudoku as an *exact cover* problem.
//!
//! A classic solution meets 324 *constraints*, each exactly once: every cell has a digit (81), and
//! every row, column and box has each digit (3 × 81). An *option* is one digit in one cell, and meets
//! four of them. Any further house adds its own. The [`Matrix`] keeps track of which options remain
//! for which constraints.
//!
//! ```text
//! solve():
//!     if every constraint is met: return true
//!     constraint = the unmet constraint with the fewest options, the first on a tie
//!     for each of its options:
//!         choose the option: remove its constraints,
//!             and every option that meets one of them              (a step: Placed)
//!         if solve(): return true
//!         put all of that back, in the opposite order              (a step: TookBack)
//!     return false
//! ```
//!
//! Naked and hidden singles need no code here: each is a constraint with one option.
//!
//! # Further rules
//!
//! Two equal digits in a cage or a knight's move apart, or two that a dot or a thermometer forbids
//! together, share a *secondary* constraint: one that is met at most once. The search never branches
//! on those, so they need no links, and covering one is hiding its other options.
//!
//! Sums and most lines have no such form. After each choice the options that would break one are
//! hidden too, which is outside exact cover.
//!
//! # From recursion to steps
//!
//! All that a call of `solve` has to remember is the option that its loop has come to, as an
//! option's links lead to the next one. So the call stack becomes a list of the chosen options,
//! and the loop of the innermost call becomes a cursor. A step chooses the option under the cursor
//! or, if the cursor has run off the end, takes the last choice back and moves on from there.

use super::{Algorithm, Entry, Order};
use crate::board::{Candidate, Cell, CellSet};
use crate::constraint::Constraint;
use crate::search::engine::{Engine, Searcher, track};
use crate::search::history::StackLevel;
use crate::search::matrix::{Matrix, Node};
use crate::search::pruning::{Cause, Prunings, remaining, summary};
use crate::search::{Cover, DeadEndKind, Orientation, Snapshot, Step, Subject, Workings, fit};
use crate::text::{capitalised, counted};
use crate::variant::Board;

pub const ALGORITHM: Algorithm = Algorithm::new(ENTRY, Dlx::start);

const ENTRY: Entry = Entry {
    name: "dlx",
    title: "Dancing Links",
    description: "Sees an exact cover, and always meets the constraint with the fewest options next.",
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
    lines_with_rules: &[
        (5, "    choose it, cover, and hide what breaks"),
        (7, "    undo all that, in the opposite order"),
    ],
    take_back_line: Some(7),
    order: Order::Dynamic,
    steps_per_millisecond: 512,
};

#[derive(Clone)]
struct Dlx {
    matrix: Matrix,
    grid: Board,
    /// Whether there is more to the variant than the matrix holds.
    has_rules: bool,
    /// The options that are hidden, and not covered.
    hidden: Prunings,
    /// How many entries of `hidden` the last choice added for reasons outside exact cover.
    hidden_outside: usize,
    /// The call stack: the options that have been chosen, oldest first.
    choices: Vec<Choice>,
    /// The option to try next, or its constraint's header when there is none left.
    cursor: Node,
    /// A node of the constraint that the last step worked on. It is the header if that had no option left.
    last_cursor: Option<Node>,
    /// The option that the last step chose or gave up.
    last_option: Option<Candidate>,
}

#[derive(Clone, Copy)]
struct Choice {
    option: Node,
    placement: Candidate,
    /// How many options its constraint had. With more than one, the choice is a guess.
    out_of: u8,
}

impl Dlx {
    fn start(clues: &Board, _: Orientation) -> Box<dyn Engine> {
        let mut searcher = Self {
            matrix: Matrix::new(clues.variant()),
            grid: clues.clone(),
            has_rules: fit::needs_more_than_houses(clues.variant()),
            hidden: Prunings::default(),
            hidden_outside: 0,
            choices: Vec::new(),
            cursor: Node::default(),
            last_cursor: None,
            last_option: None,
        };
        // Clashing clues would remove a constraint twice. The engine never steps such a search.
        if clues.clashes().is_empty() {
            for clue in clues.digits() {
                searcher.matrix.choose(searcher.matrix.option(clue));
            }
            searcher.hide_by_rules(clues.filled(), clues.open());
        }
        searcher.enter_next_constraint();
        track(clues, searcher)
    }

    /// The recursive call: goes on to the first option of the constraint that has the fewest.
    fn enter_next_constraint(&mut self) {
        if let Some(header) = self.matrix.tightest_constraint() {
            self.cursor = self.matrix.next_option(header);
        }
    }

    fn choose(&mut self, option: Node, placement: Candidate) -> Step {
        self.choices.push(Choice {
            option,
            placement,
            out_of: self.matrix.option_count(option),
        });
        self.matrix.choose(option);
        self.grid.set(placement.cell, Some(placement.digit));
        if self.has_rules {
            let cell = placement.cell;
            self.hide_by_rules(CellSet::only(cell), self.within_reach_of(cell));
        }
        self.enter_next_constraint();
        Step::Placed(placement)
    }

    fn take_back(&mut self, choice: Choice) -> Step {
        self.grid.set(choice.placement.cell, None);
        if self.has_rules {
            self.hidden.undo(&self.grid);
            // Links dance back only in the exact reverse order.
            for pruning in self.hidden.undone().iter().rev() {
                let mut digits = pruning.digits;
                while let Some(digit) = digits.last() {
                    self.matrix.unhide(Candidate::new(pruning.cell, digit));
                    digits = digits.without(digit);
                }
            }
        }
        self.matrix.unchoose(choice.option);
        self.cursor = self.matrix.next_option(choice.option);
        Step::TookBack(choice.placement)
    }

    /// The empty cells whose options a digit in `cell` can exclude, other than through a house.
    fn within_reach_of(&self, cell: Cell) -> CellSet {
        let (variant, open) = (self.grid.variant(), self.grid.open());
        // The last digit of a board answers for every rule.
        if open.len() == 1 {
            return open;
        }
        let rules = variant.rules_on(cell).iter();
        let marked = rules.map(|&id| variant.rule(id).cells(variant.size()));
        let constraints = variant.constraints_on(cell).iter();
        let constrained = constraints.map(|&id| variant.constraint(id).1.cells());
        marked.chain(constrained).collect::<CellSet>() & open
    }

    /// Hides the options that share a secondary constraint with the digits in `filled`, and then those
    /// of the cells `within_reach` that would break a rule.
    fn hide_by_rules(&mut self, filled: CellSet, within_reach: CellSet) {
        let (board, variant) = (&self.grid, self.grid.variant());
        let peers: CellSet = filled.iter().map(|cell| variant.peers(cell)).collect();
        for cell in (peers | within_reach) & board.open() {
            let seen = self.matrix.digits_left(cell) - fit::unseen(board, cell);
            if !seen.is_empty() {
                self.hidden.add(board, cell, seen, Cause::Seen);
            }
        }
        for placement in board.digits().filter(|it| filled.contains(it.cell)) {
            cover_pairs(placement, board, &mut self.hidden);
        }
        let secondary = self.hidden.added().len();
        self.hidden.remove_breaches(board, within_reach);
        self.hidden_outside = self.hidden.added().len() - secondary;
        for pruning in self.hidden.added() {
            for option in Candidate::within(pruning.cell, pruning.digits) {
                self.matrix.hide(option);
            }
        }
    }

    fn constraint(&self) -> Option<Subject> {
        self.last_cursor.map(|node| self.matrix.constraint(node))
    }

    fn cover(&self) -> Cover {
        let is_undone = self.met_dead_end();
        let changed = self.last_option.map(|option @ Candidate { cell, digit }| {
            let hidden = match is_undone {
                true => self.hidden.in_force(),
                false => self.hidden.before_step(),
            };
            let uncovered = remaining(&self.grid.with(cell, None), hidden);
            let variant = self.grid.variant();
            let with_others = |constraint: Subject| {
                let mut others = constraint.candidates(variant);
                others.retain(|it| *it != option && uncovered[it.cell].contains(it.digit));
                (constraint, others)
            };
            let houses = variant.houses_of(cell).map(|it| Subject::House(it, digit));
            let constraints = [Subject::Cell(cell)].into_iter().chain(houses);
            constraints.map(with_others).collect()
        });
        Cover {
            columns: self.matrix.option_counts(),
            option: self.last_option,
            is_undone,
            changed: changed.unwrap_or_default(),
        }
    }

    /// For captions: sentences on the options that the last choice hid.
    fn hiding_caption(&self) -> String {
        let added = self.hidden.added();
        let (secondary, outside) = added.split_at(added.len() - self.hidden_outside);
        let mut caption = String::new();
        if !secondary.is_empty() {
            let count = secondary.iter().map(|it| it.digits.len() as u64).sum();
            caption += &format!(
                " Secondary constraints remove {}.",
                counted(count, "option")
            );
        }
        if !outside.is_empty() {
            let clause = summary(outside, ["hides", "hide"], "option", self.grid.variant());
            caption += &format!(" Outside exact cover, {clause}.");
        }
        caption
    }
}

/// Hides the options that a pair of cells forbids together with `placement`.
fn cover_pairs(Candidate { cell, digit }: Candidate, board: &Board, hidden: &mut Prunings) {
    for &id in board.variant().constraints_on(cell) {
        let (rule, Constraint::Pair(pair)) = board.variant().constraint(id) else {
            continue;
        };
        let (other, partners) = match pair.cells {
            [first, second] if first == cell => (second, pair.partners(digit)),
            [first, _] => {
                let digits = board.variant().digits();
                (first, digits.filter(|it| pair.partners(it).contains(digit)))
            }
        };
        let forbidden = hidden.left(board, other) - partners;
        if board.get(other).is_none() && !forbidden.is_empty() {
            hidden.add(board, other, forbidden, Cause::Rule(*rule));
        }
    }
}

impl Searcher for Dlx {
    fn step(&mut self) -> Step {
        self.hidden.begin_step();
        self.last_cursor = Some(self.cursor);
        self.last_option = self.matrix.candidate(self.cursor);
        if let Some(placement) = self.last_option {
            self.choose(self.cursor, placement)
        } else if let Some(choice) = self.choices.pop() {
            self.last_option = Some(choice.placement);
            self.take_back(choice)
        } else {
            Step::Exhausted
        }
    }

    fn met_dead_end(&self) -> bool {
        let is_header = |node| self.matrix.candidate(node).is_none();
        self.last_cursor.is_some_and(is_header)
    }

    fn dead_ends(&self) -> CellSet {
        match self.constraint().filter(|_| self.met_dead_end()) {
            Some(constraint) => constraint.cells(self.grid.variant()) & self.grid.open(),
            None => CellSet::EMPTY,
        }
    }

    fn ran_out(&self, _: Step) -> Option<Subject> {
        self.constraint().filter(|_| self.met_dead_end())
    }

    fn levels(&self) -> Vec<StackLevel> {
        let chosen = self.choices.iter().map(|choice| choice.option);
        let nodes = chosen.chain([self.cursor]);
        nodes.map(|node| self.matrix.level(node)).collect()
    }

    fn picture(&self) -> Snapshot {
        let guesses = self.choices.iter().filter(|choice| choice.out_of > 1);
        let cells = |constraint: Subject| constraint.cells(self.grid.variant());
        Snapshot {
            guesses: guesses.map(|guess| guess.placement.cell).collect(),
            workings: Some(Workings::Cover(self.cover())),
            area: self.constraint().map_or(CellSet::EMPTY, cells),
            ..Snapshot::with_candidates(self.grid.clone(), &self.hidden)
        }
    }

    fn prunings(&self) -> Option<&Prunings> {
        Some(&self.hidden)
    }

    fn caption(&self, _: Step) -> String {
        let choice = self.choices.last().expect("the last step chose an option");
        let placement = choice.placement;
        let constraint = match self.matrix.constraint(choice.option) {
            Subject::House(house, digit) => format!("{} has its {digit}", capitalised(house)),
            _ => format!("{} has a digit", capitalised(placement.cell)),
        };
        let options = counted(choice.out_of.into(), "option");
        let hiding = self.hiding_caption();
        format!("“{constraint}” is the tightest constraint, with {options}: {placement}.{hiding}")
    }

    fn code_line(&self, _: Step, dead_end: Option<DeadEndKind>) -> usize {
        match dead_end {
            Some(DeadEndKind::NothingFits) => 3,
            None => 5,
            Some(DeadEndKind::AllTried) => 8,
        }
    }

    fn heap_bytes(&self) -> usize {
        self.matrix.heap_bytes() + size_of_val(&self.choices[..])
    }
}
