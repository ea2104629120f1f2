//! Builds nested refutations.
//!
//! ```text
//! refute(choice):
//!     place the choice
//!     loop:
//!         take singles, locks and prunings until there are none
//!         at a dead end: keep only the lines that it rests on, and return them
//!         refute(the next lead that still stands, or else the best split), and remove that choice
//! ```
//!
//! With no leads this grows a proof from nothing. With a proof's own suppositions as leads it replays
//! that proof, and with those leads edited it mends whatever the edit broke.

use std::collections::HashMap;
use std::rc::Rc;

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::board::Board;
use super::cover::{Choice, Cover};
use super::draft::{Draft, LineSet, Refutation};
use super::edit::Lead;
use super::pruning::Demands;
use super::split::{LINE, Probe, Prober, Split};
use super::trail::{DeadEnd, LINE_PRICE, Pricing, Trail};
use crate::board::Filling;
use crate::logic::Position;
use crate::logic::proof::{Cancelled, Watch};

/// A line on the trail takes about as long as so many in a probe.
const TRAIL_WORK: u64 = 2;

/// A single is easier to read than a lock, so it wins a close call.
const LOCK_SURCHARGE: u32 = LINE_PRICE / 2;

/// In the outermost list, singles are free. This surcharge puts every lock after them.
const LOCKS_LAST: u32 = 1 << 16;

/// Why a proof was not finished.
pub enum Stop {
    /// It would take too many lines, or too much work.
    TooLong,
    Cancelled,
}

/// The proof, if it was short enough.
pub fn within_limit<T>(attempt: Result<T, Stop>) -> Result<Option<T>, Cancelled> {
    match attempt {
        Ok(proof) => Ok(Some(proof)),
        Err(Stop::TooLong) => Ok(None),
        Err(Stop::Cancelled) => Err(Cancelled),
    }
}

/// The lines that solve a puzzle, less the singles between them.
#[derive(Clone)]
pub struct Outline {
    pub lines: Vec<Draft>,
    pub length: usize,
}

pub struct Prover<'a> {
    start: Board<'a>,
    solution: &'a Filling,
    trail: Trail<'a>,
    prober: Prober,
    /// The splits of each board that has been probed, by its fingerprint.
    splits: HashMap<u64, Vec<Split>>,
    pub random: ChaCha8Rng,
    /// By how many percent, at most, chance raises the cost of a split.
    pub noise: u64,
    /// How many more lines the proof in hand may take.
    allowance: usize,
    /// How many suppositions it has ever begun, so that even a try that fails at once is work.
    suppositions: u64,
    /// What the watch is told.
    pub progress: f32,
    watch: Watch<'a>,
}

impl<'a> Prover<'a> {
    /// A prover for a position that has just this one solution. It weighs `breadth` splits wherever it
    /// must choose one.
    pub fn new(
        cover: &'a Cover,
        position: &Position,
        solution: &'a Filling,
        breadth: usize,
        watch: Watch<'a>,
    ) -> Self {
        let start = Board::new(cover, position);
        let demands = Rc::new(Demands::of(position));
        Self {
            trail: Trail::new(&start, &demands),
            prober: Prober::new(&start, &demands, breadth),
            start,
            solution,
            splits: HashMap::new(),
            random: ChaCha8Rng::seed_from_u64(0),
            noise: 0,
            allowance: 0,
            suppositions: 0,
            progress: 0.0,
            watch,
        }
    }

    /// A count of the work so far, which stands in for the clock.
    pub fn work(&self) -> u64 {
        self.suppositions + self.prober.work + TRAIL_WORK * self.trail.work
    }

    /// Whether it has done all the work that it may, so that every further try fails at once.
    pub fn is_spent(&self) -> bool {
        self.work() > self.prober.budget
    }

    /// Whether it has done so much work that it should make do with what it has found.
    pub fn is_half_spent(&self) -> bool {
        self.work() > self.prober.budget / 2
    }

    /// The false candidates of the position.
    pub fn false_choices(&self) -> Vec<Choice> {
        let cover = self.start.cover;
        let of_cell = |cell| self.start.choices(cover.cell(cell));
        let choices = cover.variant().cells().iter().flat_map(of_cell);
        let is_false =
            |&choice: &Choice| self.start.stands(choice) && !is_true(self.solution, choice);
        choices.filter(is_false).collect()
    }

    /// What it would cost to refute a candidate of the position.
    pub fn probe_at_start(&mut self, choice: Choice) -> Probe {
        self.trail.truncate(0);
        match self.prober.probe(&self.start, choice) {
            Probe::Refuted(_) => {
                self.prober
                    .measure(&mut self.trail, &self.start, choice, pricing(0, 0))
            }
            open => open,
        }
    }

    /// Refutes a false candidate of the position, in at most about `limit` lines.
    pub fn refute_at_start(&mut self, lead: &Lead, limit: usize) -> Result<Rc<Refutation>, Stop> {
        self.trail.truncate(0);
        self.allowance = limit;
        self.follow(&self.start.clone(), lead, pricing(0, 0))
    }

    /// The same in a position that may still have singles, locks and prunings.
    pub fn refute_unsettled(&mut self, lead: &Lead, limit: usize) -> Result<Rc<Refutation>, Stop> {
        let start = self.trail.restart();
        self.allowance = limit;
        self.follow(&start, lead, pricing(0, 0))
    }

    /// Solves the position, in at most about `limit` lines.
    pub fn solve(&mut self, leads: &[Lead], limit: usize) -> Result<Outline, Stop> {
        let mut board = self.trail.restart();
        self.allowance = limit;
        let mut leads = leads.iter();
        let mut pricing = pricing(0, 0);
        pricing.lock_surcharge = LOCKS_LAST;
        loop {
            self.trail.settle(&mut board, pricing);
            let mut needed = self.trail.singles();
            if board.is_solved() {
                let mut lines = self.trail.trimmed(0, &mut needed);
                lines.retain(|line| !matches!(line, Draft::Single(..)));
                let length = lines.iter().map(Draft::length).sum();
                return Ok(Outline { lines, length });
            }
            pricing.paid |= needed;
            let is_false = |choice| board.stands(choice) && !is_true(self.solution, choice);
            let lead = leads.find(|lead| lead.choice().is_none_or(is_false));
            pricing.paid |= self.rule_out(&mut board, lead, pricing)?;
        }
    }

    /// Refutes a lead's choice, or with no lead the best split's, and removes it from the board.
    /// Returns that line with its premises.
    fn rule_out(
        &mut self,
        board: &mut Board,
        lead: Option<&Lead>,
        pricing: Pricing,
    ) -> Result<LineSet, Stop> {
        let refutation = self.follow(board, lead.unwrap_or(&Lead::ANY), pricing)?;
        let premises = refutation.premises;
        Ok(self.trail.push(board, Draft::Suppose(refutation), premises))
    }

    fn follow(
        &mut self,
        board: &Board,
        lead: &Lead,
        outer: Pricing,
    ) -> Result<Rc<Refutation>, Stop> {
        if (self.watch)(self.progress).is_break() {
            return Err(Stop::Cancelled);
        }
        if self.is_spent() {
            return Err(Stop::TooLong);
        }
        self.suppositions += 1;
        match lead {
            Lead::Keep(old) if old.context == self.trail.context() => {
                self.spend(old.length)?;
                Ok(Rc::clone(old))
            }
            Lead::Keep(old) => {
                let leads = Lead::all_in(&old.lines);
                self.refute(board, old.choice, &leads, pricing(outer.paid, old.seed))
            }
            Lead::Redo {
                choice,
                seed,
                leads,
            } => {
                let pricing = pricing(outer.paid, *seed);
                let choice = match *choice {
                    Some(choice) => choice,
                    None => self.choose(board, pricing)?,
                };
                self.refute(board, choice, leads, pricing)
            }
        }
    }

    fn refute(
        &mut self,
        board: &Board,
        choice: Choice,
        leads: &[Lead],
        mut pricing: Pricing,
    ) -> Result<Rc<Refutation>, Stop> {
        let first = self.trail.length();
        let earlier = self.trail.lines();
        let context = self.trail.context();
        let mut board = board.clone();
        pricing.paid |= self.trail.suppose(&mut board, choice);

        let mut leads = leads.iter();
        let DeadEnd {
            line: dead_end,
            mut premises,
        } = loop {
            if let Some(dead_end) = self.trail.settle(&mut board, pricing) {
                break dead_end;
            }
            let lead = leads.find(|lead| lead.choice().is_none_or(|choice| board.stands(choice)));
            pricing.paid |= self.rule_out(&mut board, lead, pricing)?;
        };
        let mut lines = self.trail.trimmed(first + 1, &mut premises);
        lines.push(dead_end);
        self.trail.truncate(first);

        let inner = || lines.iter().filter_map(Draft::refutation);
        self.spend(1 + lines.len() - inner().count())?;
        Ok(Rc::new(Refutation {
            choice,
            length: 1 + lines.iter().map(Draft::length).sum::<usize>(),
            suppositions: 1 + inner().map(|inner| inner.suppositions).sum::<usize>(),
            seed: pricing.seed,
            context,
            premises: premises & earlier,
            lines,
        }))
    }

    fn spend(&mut self, lines: usize) -> Result<(), Stop> {
        self.allowance = self.allowance.checked_sub(lines).ok_or(Stop::TooLong)?;
        Ok(())
    }

    /// The choice to refute next: that of the best split, give or take the noise. It gives up if
    /// that looks like taking more lines than are allowed.
    fn choose(&mut self, board: &Board, pricing: Pricing) -> Result<Choice, Stop> {
        let splits = self.splits.entry(board.fingerprint()).or_insert_with(|| {
            let is_possible = self.solution.digits().all(|it| board.allows(it.into()));
            let is_true = |choice| is_possible && is_true(self.solution, choice);
            self.prober.splits(&mut self.trail, board, pricing, is_true)
        });
        let noisy = |split: &&Split| split.cost * (100 + self.random.random_range(0..=self.noise));
        let best = splits.iter().min_by_key(noisy);
        let best = best.expect("an open constraint has a false choice");
        if best.cost / LINE > self.allowance as u64 {
            return Err(Stop::TooLong);
        }
        Ok(best.choice)
    }
}

fn pricing(paid: LineSet, seed: u64) -> Pricing {
    Pricing {
        paid,
        seed,
        lock_surcharge: LOCK_SURCHARGE,
    }
}

fn is_true(solution: &Filling, choice: Choice) -> bool {
    let candidate = choice.candidate();
    solution.get(candidate.cell) == Some(candidate.digit)
}
