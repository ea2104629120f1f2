//! Min-conflicts: a local search, which fills the whole board and then mends it.
//!
//! ```text
//! give each empty cell a digit with the fewest conflicts        (a step a cell: Placed)
//! while there is a conflict:
//!     cell = any cell in a conflict, at random
//!     one time in five: give it any other digit                 (a step: Placed)
//!     else: give it a digit with the fewest conflicts           (a step: Placed, or Examined if it stays)
//! ```
//!
//! A *conflict* is two peers with one digit, or a constraint that is not met. A cell takes only digits
//! that fit the clues, and ties are broken at random. The random walk is the way off a plateau, where
//! no one change lowers the count. The seed is fixed, so every run is the same.
//!
//! It keeps no record of what it has tried, so it can never show that there is no solution. Nor is it
//! a [`Searcher`](crate::search::engine::Searcher), which may write only digits that fit.

use std::collections::BTreeSet;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{Algorithm, Entry, Order};
use crate::board::{Candidate, Candidates, Cell, CellMap, CellSet, Digit, DigitSet};
use crate::search::engine::{Bookkeeping, DepthRange, Engine};
use crate::search::{Orientation, Outcome, Repair, Snapshot, Step, Workings, fit};
use crate::text::{capitalised, counted, grouped};
use crate::variant::{Board, ConstraintId};

pub const ALGORITHM: Algorithm = Algorithm::new(ENTRY, MinConflicts::start);

const ENTRY: Entry = Entry {
    name: "min-conflicts",
    title: "Min-conflicts",
    description: "Local search: fills every cell, then changes digits that clash. It may never succeed.",
    pseudocode: &[
        "for each empty cell:",
        "  place a digit with fewest conflicts",
        "while there is a conflict:",
        "  after 5,000,000 steps: give up",
        "  cell = a random one in a conflict",
        "  one time in five:",
        "    place any other digit",
        "  otherwise:",
        "    place a digit with fewest conflicts",
    ],
    lines_with_rules: &[],
    take_back_line: None,
    order: Order::Dynamic,
    steps_per_millisecond: 1024,
};

const SEED: u64 = 1;
const MOST_STEPS: u64 = 5_000_000;
/// One repair in so many is a step of the random walk.
const WALK_ODDS: u32 = 5;

#[derive(Clone)]
struct MinConflicts {
    clues: Board,
    /// The digits that fit the clues.
    options: Candidates,
    board: Board,
    /// The board as constraints want it. An empty cell has its options.
    domains: Candidates,
    /// For each digit, the cells where the search has it.
    places: [CellSet; Digit::COUNT],
    /// How many pairs of peers have one digit, and their cells.
    clashes: usize,
    clashing: CellSet,
    unmet: BTreeSet<ConstraintId>,
    random: ChaCha8Rng,
    bookkeeping: Bookkeeping,
    writes: CellMap<u64>,
    last_change: Option<Change>,
}

#[derive(Clone, Copy)]
struct Change {
    cell: Cell,
    from: Option<Digit>,
    to: Digit,
    is_walk: bool,
}

impl MinConflicts {
    fn start(clues: &Board, _: Orientation) -> Box<dyn Engine> {
        let options = fit::candidates(clues);
        let is_stuck = |cell| options[cell].is_empty();
        Box::new(Self {
            clues: clues.clone(),
            options,
            board: clues.clone(),
            domains: clues.domains(&options),
            places: Default::default(),
            clashes: 0,
            clashing: CellSet::EMPTY,
            unmet: BTreeSet::new(),
            random: ChaCha8Rng::seed_from_u64(SEED),
            bookkeeping: Bookkeeping {
                outcome: clues.is_solved().then_some(Outcome::Solved),
                stopped: !clues.clashes().is_empty() || clues.open().iter().any(is_stuck),
                ..Bookkeeping::default()
            },
            writes: CellMap::all(0),
            last_change: None,
        })
    }

    fn conflicts(&self) -> u16 {
        (self.clashes + self.unmet.len()) as u16
    }

    /// The peers that have a digit.
    #[inline]
    fn rivals(&self, cell: Cell, digit: Digit) -> CellSet {
        self.board.variant().peers(cell) & self.places[digit.index()]
    }

    /// Whether a constraint cannot be met with a digit in one of its cells.
    fn breaks(&self, id: ConstraintId, cell: Cell, digit: Digit) -> bool {
        let mut domains = self.domains;
        domains[cell] = DigitSet::only(digit);
        let constraint = &self.board.variant().constraint(id).1;
        constraint.prune(&mut domains).is_err()
    }

    /// The conflicts that a cell would be in with a digit.
    #[inline]
    fn conflicts_of(&self, cell: Cell, digit: Digit) -> usize {
        let constraints = self.board.variant().constraints_on(cell).iter();
        let broken = constraints.filter(|&&id| self.breaks(id, cell, digit));
        self.rivals(cell, digit).len() + broken.count()
    }

    fn with_fewest_conflicts(&self, cell: Cell) -> DigitSet {
        let (mut best, mut fewest) = (DigitSet::EMPTY, usize::MAX);
        for digit in self.options[cell] {
            let count = self.conflicts_of(cell, digit);
            if count < fewest {
                (best, fewest) = (DigitSet::EMPTY, count);
            }
            if count == fewest {
                best = best.with(digit);
            }
        }
        best
    }

    /// One of the first `count` items, at random. A `u32` is drawn alike on every processor.
    fn any<T>(&mut self, items: impl IntoIterator<Item = T>, count: usize) -> T {
        let index = self.random.random_range(0..count as u32);
        let item = items.into_iter().nth(index as usize);
        item.expect("there are that many items")
    }

    fn choose(&mut self) -> Change {
        let cell = self.board.open().first().unwrap_or_else(|| {
            let variant = self.board.variant();
            let unmet = self
                .unmet
                .iter()
                .map(|&it| variant.constraint(it).1.cells());
            let cells = (self.clashing | unmet.collect::<CellSet>()) & self.clues.open();
            self.any(cells, cells.len())
        });
        let from = self.board.get(cell);
        let others = from.map_or(DigitSet::EMPTY, |digit| self.options[cell].without(digit));
        let is_walk = !others.is_empty() && self.random.random_ratio(1, WALK_ODDS);
        let digits = match is_walk {
            true => others,
            false => self.with_fewest_conflicts(cell),
        };
        Change {
            cell,
            from,
            to: self.any(digits, digits.len()),
            is_walk,
        }
    }

    fn write(&mut self, Change { cell, from, to, .. }: Change) {
        if let Some(old) = from {
            self.places[old.index()].remove(cell);
            self.clashing.remove(cell);
            for rival in self.rivals(cell, old) {
                self.clashes -= 1;
                if self.rivals(rival, old).is_empty() {
                    self.clashing.remove(rival);
                }
            }
        }
        let rivals = self.rivals(cell, to);
        if !rivals.is_empty() {
            self.clashes += rivals.len();
            self.clashing |= rivals.with(cell);
        }
        self.places[to.index()].insert(cell);
        self.board.set(cell, Some(to));
        self.domains[cell] = DigitSet::only(to);
        for &id in self.clues.variant().constraints_on(cell) {
            match self.breaks(id, cell, to) {
                true => self.unmet.insert(id),
                false => self.unmet.remove(&id),
            };
        }
    }

    /// As in a trace, writing over a digit counts as taking it back, too.
    fn take_step(&mut self) -> Step {
        self.last_change = None;
        if self.bookkeeping.counters.steps == MOST_STEPS || self.is_without_conflict() {
            self.bookkeeping.stopped = true;
            return Step::Idle;
        }
        let change = self.choose();
        self.last_change = Some(change);
        if change.from == Some(change.to) {
            return Step::Examined;
        }
        self.write(change);
        self.writes[change.cell] += 1;
        self.bookkeeping.counters.placements += 1;
        self.bookkeeping.counters.backtracks += u64::from(change.from.is_some());
        // Its own count leaves out the constraints that only clues are in.
        if self.is_without_conflict() && self.board.is_solved() {
            self.bookkeeping.outcome = Some(Outcome::Solved);
        }
        Step::Placed(Candidate::new(change.cell, change.to))
    }

    #[inline]
    fn is_without_conflict(&self) -> bool {
        self.conflicts() == 0 && self.board.is_full()
    }

    fn change_in_words(&self, change: Change) -> String {
        let Change { cell, from, to, .. } = change;
        let own = counted(self.conflicts_of(cell, to) as u64, "conflict");
        let name = capitalised(cell);
        let sentence = match from {
            None => format!("{name} starts with {to}, which has {own}. No digit has fewer."),
            Some(from) if change.is_walk => {
                format!("A random walk changes {cell} from {from} to {to}, which has {own}.")
            }
            Some(from) if from == to => {
                format!("{name} keeps its {to}, which has {own}. No digit has fewer.")
            }
            Some(from) => {
                format!("{name} goes from {from} to {to}, which has {own}. No digit has fewer.")
            }
        };
        let all = grouped(self.conflicts().into());
        format!("{sentence} The board has {all}.")
    }

    fn repair(&self, change: Change) -> Repair {
        let count = |digit| (digit, self.conflicts_of(change.cell, digit));
        Repair {
            chosen: Candidate::new(change.cell, change.to),
            previous: change.from,
            conflicts: self.options[change.cell].iter().map(count).collect(),
        }
    }
}

impl Engine for MinConflicts {
    fn advance(&mut self, steps: u64) -> DepthRange {
        let (mut least, mut greatest) = (self.conflicts(), self.conflicts());
        for _ in 0..steps {
            if self.bookkeeping.is_over() {
                break;
            }
            self.bookkeeping.last_step = Some(self.take_step());
            self.bookkeeping.counters.steps += 1;
            least = least.min(self.conflicts());
            greatest = greatest.max(self.conflicts());
        }
        [least, greatest]
    }

    fn bookkeeping(&self) -> &Bookkeeping {
        &self.bookkeeping
    }

    fn dead_ends(&self) -> CellSet {
        CellSet::EMPTY
    }

    fn taken_back(&self) -> Option<Candidate> {
        let Change { cell, from, to, .. } = self.last_change?;
        Some(Candidate::new(cell, from.filter(|&from| from != to)?))
    }

    fn caption(&self) -> String {
        let books = &self.bookkeeping;
        match (self.last_change, books.last_step) {
            (Some(change), _) => self.change_in_words(change),
            (_, Some(_)) => format!(
                "Min-conflicts gives up, with {} left. It cannot tell whether there is a solution.",
                counted(self.conflicts().into(), "conflict")
            ),
            _ if books.stopped => {
                "Min-conflicts cannot start: the clues clash, or leave a cell no digit.".into()
            }
            _ => books.opening_caption(),
        }
    }

    fn snapshot(&self) -> Snapshot {
        let books = self.bookkeeping;
        let line = |_| match self.last_change {
            Some(Change { from: None, .. }) => 1,
            None => 3,
            Some(Change { is_walk: true, .. }) => 6,
            Some(_) => 8,
        };
        Snapshot {
            clues: self.clues.clone(),
            counters: books.counters,
            step: books.last_step,
            outcome: books.outcome,
            stopped: books.stopped,
            caption: self.caption(),
            code_line: books.last_step.map(line),
            writes: self.writes,
            area: self.last_change.iter().map(|it| it.cell).collect(),
            conflicts: Some(self.conflicts()),
            workings: Some(Workings::Repair(self.last_change.map(|it| self.repair(it)))),
            ..Snapshot::of(self.board.clone())
        }
    }

    fn boxed_clone(&self) -> Box<dyn Engine> {
        Box::new(self.clone())
    }

    fn bytes(&self) -> usize {
        size_of::<Self>() + self.unmet.len() * size_of::<ConstraintId>()
    }
}
