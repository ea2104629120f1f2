//! The lines from the start of a proof to the point in hand, each with the lines that it rests on.
//!
//! Of all that can be said next, the trail takes what rests on the fewest lines that are not paid
//! for yet. So the first dead end that it meets has a short proof, as in Dijkstra's algorithm.

use std::rc::Rc;

use super::agenda::Agenda;
use super::board::{Board, Observer};
use super::cover::{Choice, Choices, Constraint, Lock};
use super::draft::{Draft, LineSet};
use super::pruning::{Demands, Pruning};
use crate::board::Candidate;

/// The price of a line, in the units of [`Pending::price`].
pub const LINE_PRICE: u32 = 16;

/// Chance adds less than this to a price, so that another seed can find another way.
const NOISE: u32 = 2 * LINE_PRICE;

#[inline(always)]
fn only(line: usize) -> LineSet {
    1 << line.min(LineSet::BITS as usize - 1)
}

/// Scrambles a number into a fingerprint, or into a seed to give noise.
#[inline(always)]
pub fn mix(state: u64, value: u64) -> u64 {
    const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;
    let product = (state ^ value).wrapping_add(1).wrapping_mul(GOLDEN_RATIO);
    product ^ (product >> 32)
}

struct Entry {
    line: Draft,
    /// The line itself, and all that it rests on.
    support: LineSet,
    /// A fingerprint of the trail up to and including this line.
    context: u64,
}

/// A line that could come next.
struct Pending {
    price: u32,
    premises: LineSet,
    fact: Fact,
}

enum Fact {
    Single(Constraint),
    Lock(Lock),
    Rule(Rc<Pruning>),
}

/// How the lines of one list are priced.
#[derive(Clone, Copy)]
pub struct Pricing {
    /// The lines that the proof has anyway.
    pub paid: LineSet,
    /// Breaks ties.
    pub seed: u64,
    /// What a lock or a pruning costs on top of its premises.
    pub lock_surcharge: u32,
}

/// The last line of a refutation, and the lines that it rests on.
pub struct DeadEnd {
    pub line: Draft,
    pub premises: LineSet,
}

/// What the lines did to the board. Its tables hold only for what the board in hand has lost or
/// met, so going back to an earlier board needs no undoing.
struct Record {
    agenda: Agenda,
    line: u16,
    removed_by: [u16; Choice::COUNT],
    met_by: Vec<u16>,
}

impl Observer for Record {
    #[inline(always)]
    fn removed(&mut self, choice: Choice) {
        self.removed_by[choice.index()] = self.line;
        self.agenda.removed(choice);
    }

    #[inline(always)]
    fn shrank(&mut self, constraint: Constraint, size: usize) {
        self.agenda.shrank(constraint, size);
    }
}

pub struct Trail<'a> {
    /// The board before the first line.
    start: Board<'a>,
    entries: Vec<Entry>,
    record: Record,
    pending: Vec<Pending>,
    locks: Vec<Lock>,
    /// How many lines it has ever taken.
    pub work: u64,
}

impl<'a> Trail<'a> {
    pub fn new(start: &Board<'a>, demands: &Rc<Demands>) -> Self {
        Self {
            start: start.clone(),
            entries: Vec::new(),
            record: Record {
                agenda: Agenda::new(start.cover, demands),
                line: 0,
                removed_by: [0; _],
                met_by: vec![0; start.cover.all().len()],
            },
            pending: Vec::new(),
            locks: Vec::new(),
            work: 0,
        }
    }

    pub fn length(&self) -> usize {
        self.entries.len()
    }

    pub fn context(&self) -> u64 {
        self.entries.last().map_or(0, |entry| entry.context)
    }

    /// Goes back to the first `length` lines, after which nothing more followed.
    pub fn truncate(&mut self, length: usize) {
        self.entries.truncate(length);
        self.pending.clear();
        self.record.agenda.clear();
    }

    /// Goes back to the start, and has the next [`settle`](Self::settle) look at the whole board.
    pub fn restart(&mut self) -> Board<'a> {
        self.truncate(0);
        self.record.agenda.changed = self.start.cover.variant().cells();
        for constraint in self.start.cover.all() {
            self.record.shrank(constraint, self.start.size(constraint));
        }
        self.start.clone()
    }

    /// Places a choice with no reason. Returns the line.
    pub fn suppose(&mut self, board: &mut Board, choice: Choice) -> LineSet {
        let cell = board.cover.cell(choice.candidate().cell);
        self.push(board, Draft::Single(cell, choice), 0)
    }

    /// Adds a line, and applies it to the board. Returns the line with its premises.
    pub fn push(&mut self, board: &mut Board, line: Draft, premises: LineSet) -> LineSet {
        let number = self.entries.len();
        self.record.line = number as u16;
        line.apply(board, &mut self.record);
        let identity = match line {
            Draft::Single(_, choice) => {
                for &(constraint, _) in board.cover.constraints(choice) {
                    self.record.met_by[constraint.index()] = self.record.line;
                }
                [0, choice.index(), 0, 0]
            }
            Draft::Lock(Lock { bases, covers }) => {
                [1, bases[0].index(), bases[1].index(), covers[0].index()]
            }
            Draft::DeadEnd(constraint) => [2, constraint.index(), 0, 0],
            Draft::Suppose(ref refutation) => [3, refutation.choice.index(), 0, 0],
            Draft::Rule(ref pruning) => [4, pruning.demand.index, pruning.gone.len(), 0],
            Draft::Broken(ref demand) => [5, demand.index, 0, 0],
        };
        let identity = identity
            .iter()
            .fold(0, |packed, &part| packed << 16 | part as u64);
        let support = premises | only(number);
        self.entries.push(Entry {
            line,
            support,
            context: mix(self.context(), identity),
        });
        self.work += 1;
        support
    }

    /// Takes singles, locks and prunings, cheapest first, until there are none or there is a dead end.
    pub fn settle(&mut self, board: &mut Board, pricing: Pricing) -> Option<DeadEnd> {
        loop {
            let dead_end = self.find_singles(board, pricing);
            if let Some(dead_end) = dead_end.or_else(|| self.find_prunings(board, pricing)) {
                return Some(dead_end);
            }
            self.find_locks(board, pricing);
            let (line, premises) = self.take_cheapest(board)?;
            self.push(board, line, premises);
        }
    }

    /// Prices the new singles, and returns the cheapest of the new dead ends.
    fn find_singles(&mut self, board: &Board, pricing: Pricing) -> Option<DeadEnd> {
        let unpaid = |premises: LineSet| (premises & !pricing.paid).count_ones();
        let mut cheapest: Option<DeadEnd> = None;
        while let Some(constraint) = self.record.agenda.forced.pop() {
            let size = board.size(constraint);
            if size > 1 {
                continue;
            }
            let premises = self.add_premises(board, self.lost(board, constraint), 0, pricing);
            if size == 1 {
                self.offer(Fact::Single(constraint), premises, pricing);
            } else if cheapest
                .as_ref()
                .is_none_or(|best| unpaid(premises) < unpaid(best.premises))
            {
                cheapest = Some(DeadEnd {
                    line: Draft::DeadEnd(constraint),
                    premises,
                });
            }
        }
        cheapest
    }

    /// Prices the new prunings, up to the first rule that cannot be met.
    fn find_prunings(&mut self, board: &Board, pricing: Pricing) -> Option<DeadEnd> {
        while let Some(demand) = self.record.agenda.next_demand() {
            self.work += demand.work();
            let standing = |gone: &Vec<Candidate>| {
                let choices = gone.iter().map(|&it| Choice::from(it));
                Vec::from_iter(choices.filter(|&choice| board.stands(choice)))
            };
            let verdict = demand
                .verdict(board)
                .map(|verdict| verdict.each_ref().map(standing));
            if verdict
                .as_ref()
                .is_some_and(|it| it.iter().all(Vec::is_empty))
            {
                continue;
            }
            // It may rest on less than all that its cells have lost. The finished draft is pruned of the rest.
            let mut premises = 0;
            for cell in demand.clause.cells {
                let lost = self.lost(board, board.cover.cell(cell));
                premises = self.add_premises(board, lost, premises, pricing);
            }
            let Some(verdict) = verdict else {
                let line = Draft::Broken(demand);
                return Some(DeadEnd { line, premises });
            };
            for gone in verdict.into_iter().filter(|gone| !gone.is_empty()) {
                let demand = Rc::clone(&demand);
                self.offer(
                    Fact::Rule(Rc::new(Pruning { demand, gone })),
                    premises,
                    pricing,
                );
            }
        }
        None
    }

    fn find_locks(&mut self, board: &Board, pricing: Pricing) {
        while let Some(base) = self.record.agenda.narrow.pop() {
            board.find_locks(base, &mut self.locks);
        }
        while let Some(lock) = self.locks.pop() {
            let mut premises = 0;
            for base in lock.bases {
                let is_uncovered =
                    |&choice: &Choice| !board.cover.meets_either(choice, lock.covers);
                let uncovered = self.start.choices(base).filter(is_uncovered);
                premises = self.add_premises(board, uncovered, premises, pricing);
            }
            self.offer(Fact::Lock(lock), premises, pricing);
        }
    }

    fn offer(&mut self, fact: Fact, premises: LineSet, pricing: Pricing) {
        let (index, surcharge) = match &fact {
            Fact::Single(constraint) => (constraint.index(), 0),
            Fact::Lock(lock) => (lock.bases[0].index(), pricing.lock_surcharge),
            Fact::Rule(pruning) => (pruning.demand.index, pricing.lock_surcharge),
        };
        let noise = mix(pricing.seed, index as u64) as u32 % NOISE;
        let price = (premises & !pricing.paid).count_ones() * LINE_PRICE + surcharge + noise;
        self.pending.push(Pending {
            price,
            premises,
            fact,
        });
    }

    /// The cheapest pending line that still says something new.
    fn take_cheapest(&mut self, board: &Board) -> Option<(Draft, LineSet)> {
        while !self.pending.is_empty() {
            let mut cheapest = 0;
            for index in 1..self.pending.len() {
                if self.pending[index].price < self.pending[cheapest].price {
                    cheapest = index;
                }
            }
            let Pending { premises, fact, .. } = self.pending.swap_remove(cheapest);
            match fact {
                Fact::Single(constraint) if board.size(constraint) == 1 => {
                    let choice = board.first(constraint);
                    return Some((Draft::Single(constraint, choice), premises));
                }
                Fact::Lock(lock) if board.gains_from(lock) && board.has(lock) => {
                    return Some((Draft::Lock(lock), premises));
                }
                Fact::Rule(pruning) if pruning.gone.iter().any(|&it| board.stands(it)) => {
                    return Some((Draft::Rule(pruning), premises));
                }
                _ => {}
            }
        }
        None
    }

    /// The choices that a constraint has lost since the start.
    #[inline]
    fn lost(&self, board: &Board, constraint: Constraint) -> Choices<'a> {
        let lost = self.start.mask(constraint) & !board.mask(constraint);
        self.start.cover.choices(constraint, lost)
    }

    /// Adds to `premises` enough lines to rule out some choices that are `gone`.
    #[inline]
    fn add_premises(
        &self,
        board: &Board,
        gone: impl Iterator<Item = Choice> + Clone,
        mut premises: LineSet,
        pricing: Pricing,
    ) -> LineSet {
        // The latest to go is taken first, as its premises may well rule out the others too.
        let removed_by = |choice: Choice| self.record.removed_by[choice.index()] as usize;
        let mut latest = None;
        for choice in gone.clone() {
            latest = latest.max(Some(removed_by(choice)));
        }
        if let Some(latest) = latest {
            premises |= self.entries[latest].support;
        }
        for choice in gone {
            let mut line = removed_by(choice);
            let at_hand = premises | pricing.paid;
            if at_hand & only(line) == 0 {
                for &(other, _) in board.cover.constraints(choice) {
                    let rival = self.record.met_by[other.index()] as usize;
                    if board.is_met(other) && at_hand & only(rival) != 0 {
                        line = rival;
                    }
                }
            }
            premises |= self.entries[line].support;
        }
        premises
    }

    /// Every single on the trail, with its premises.
    pub fn singles(&self) -> LineSet {
        let mut support = 0;
        for entry in &self.entries {
            if let Draft::Single(..) = entry.line {
                support |= entry.support;
            }
        }
        support
    }

    /// The lines from the `first` on that are `needed`, or that those rest on. Adds the latter to
    /// `needed`.
    pub fn trimmed(&self, first: usize, needed: &mut LineSet) -> Vec<Draft> {
        let mut lines = Vec::new();
        for (number, entry) in self.entries.iter().enumerate().skip(first).rev() {
            if *needed & only(number) != 0 {
                *needed |= entry.support;
                lines.push(entry.line.clone());
            }
        }
        lines.reverse();
        lines
    }

    /// The lines that the trail has now.
    pub fn lines(&self) -> LineSet {
        match self.entries.len() {
            0 => 0,
            length => only(length - 1) | (only(length - 1) - 1),
        }
    }
}
