//! Backtracking with the textbook's [`Switches`], in any combination.
//!
//! ```text
//! solve():
//!     if the board is full: return true
//!     cell = the first empty cell                      mrv: the one with the fewest candidates
//!     for each of its candidates, lowest first:        lcv: least constraining first
//!         write the digit                              (a step: Placed)
//!         forward: strike it from the cell's peers
//!         ac3: revise arcs until none is queued        (a step each: RuledOut or Examined)
//!         if every empty cell still has a candidate, and solve(): return true
//!         erase the digit                              (a step: TookBack)
//!         backjump: if the cell is not to blame for the failure, return false
//!     return false
//! ```
//!
//! | Switch | Why it helps | Where |
//! |---|---|---|
//! | `mrv` | A cell with no candidate is a dead end found early, and a cell with one costs no guess | [`Textbook::next_cell`] |
//! | `lcv` | The digit that takes least from its peers is the likeliest to be right | [`Textbook::rank`] |
//! | `forward` | A cell that has lost its last candidate is seen at once, and not thousands of steps later | [`domains`] |
//! | `ac3` | So is what follows from each cell that is down to one candidate | [`arcs`] |
//! | `backjump` | Changing a digit that had no part in a dead end only meets that dead end again | [`backjump`] |
//!
//! # From recursion to steps
//!
//! A [`Trail`] stands in for the call stack, as in [`backtrack`](super::backtrack). When inference
//! fails, the next cell is entered with nothing to try, which makes the next step take the digit back.

mod arcs;
mod backjump;
mod captions;
mod domains;
mod entry;
mod forward;
mod ties;

pub(super) use entry::entry;

use crate::board::{Candidate, Candidates, Cell, CellSet, Digit, DigitSet};
use crate::search::engine::{Engine, Searcher, track};
use crate::search::history::StackLevel;
use crate::search::orientation::CellOrder;
use crate::search::pruning::{Prunings, remaining};
use crate::search::trail::Trail;
use crate::search::{
    DeadEndKind, Inference, Orientation, QueuedArc, Snapshot, Step, Subject, Switches, Workings,
    fit,
};
use crate::variant::Board;
use arcs::ArcQueue;
use backjump::Backjump;
use domains::{Domains, Failure};
use entry::Line;

#[derive(Clone)]
struct Textbook {
    switches: Switches,
    /// Whether [`forward`] can take its steps.
    is_only_forward: bool,
    trail: Trail,
    /// The clues and the search's digits.
    board: Board,
    order: CellOrder,
    /// The candidates. Without inference they are not kept up.
    domains: Domains,
    /// It is there only for `ac3`.
    queue: Option<Box<ArcQueue>>,
    backjump: Option<Box<Backjump>>,
    /// For `lcv`, the ranking of each frame of the trail.
    rankings: Vec<Ranking>,
    /// How inference failed in the last step, if it did.
    failure: Option<Failure>,
    /// The cell that the last step found with no digit left to try.
    dead_end: Option<Cell>,
}

/// For each digit, how many of a cell's empty peers could hold it.
#[derive(Clone, Copy, Default)]
struct Ranking([u8; Digit::COUNT]);

impl Ranking {
    fn of(&self, digit: Digit) -> u8 {
        self.0[digit.index()]
    }
}

pub(super) fn start(switches: Switches, clues: &Board, from: Orientation) -> Box<dyn Engine> {
    let mut searcher = Textbook {
        switches,
        is_only_forward: switches == Switches::FORWARD
            && !fit::needs_more_than_houses(clues.variant()),
        trail: Trail::new(clues),
        board: clues.clone(),
        order: CellOrder::new(clues, from),
        domains: match switches.infers() {
            true => Domains::new(clues),
            false => Domains::default(),
        },
        queue: (switches.inference == Inference::Ac3).then(|| Box::new(ArcQueue::new(clues))),
        backjump: switches.backjump.then(|| Box::new(Backjump::new(clues))),
        rankings: Vec::new(),
        failure: None,
        dead_end: None,
    };
    if let Some(backjump) = &mut searcher.backjump {
        backjump.blame_breaches(clues, &searcher.domains.prunings);
    }
    match &mut searcher.queue {
        Some(queue) => match searcher.domains.wiped_out(0).first() {
            Some(cell) => searcher.enter(cell, DigitSet::EMPTY),
            None => {
                queue.add_every_arc(clues);
                searcher.go_on();
            }
        },
        None => searcher.go_on(),
    }
    track(clues, searcher)
}

impl Textbook {
    #[inline(never)]
    fn general_step(&mut self) -> Step {
        let failure = self.failure.take();
        self.dead_end = None;
        self.domains.prunings.begin_step();
        if let Some(queue) = &mut self.queue {
            queue.begin_step();
        }
        let depth = self.trail.depth();
        if self.backjump.as_mut().is_some_and(|it| it.jumps_on(depth)) {
            return self.take_back();
        }

        if failure.is_none() && self.is_revising() {
            self.revise()
        } else if self.trail.has_untried() {
            self.place()
        } else {
            match failure {
                // With no digit to take back, the failure is the search's last word.
                Some(_) if depth == 0 => self.failure = failure,
                // The current cell was given nothing to try, so it is not to blame.
                Some(_) => {}
                None => self.dead_end = Some(self.trail.current_cell()),
            }
            if let Some(backjump) = &mut self.backjump {
                backjump.leave(failure, &self.trail, &self.board, &self.domains.prunings);
            }
            self.take_back()
        }
    }

    /// The digits that an empty cell has left.
    #[inline]
    fn candidates(&self, cell: Cell) -> DigitSet {
        match self.switches.infers() {
            true => self.domains.left(&self.trail, cell),
            false => self.trail.candidates(cell),
        }
    }

    /// The variable order. On a full board it gives an arbitrary cell.
    #[inline]
    fn next_cell(&self) -> Cell {
        let in_order = self.order.cell_at_depth(self.trail.depth());
        match self.switches.mrv {
            true => self.with_fewest_candidates().unwrap_or(in_order),
            false => in_order,
        }
    }

    #[inline(never)]
    fn with_fewest_candidates(&self) -> Option<Cell> {
        let (mut best, mut fewest) = (None, usize::MAX);
        for cell in self.board.open() {
            let count = self.candidates(cell).len();
            if count < fewest {
                (best, fewest) = (Some(cell), count);
                // No cell can have fewer.
                if fewest == 0 {
                    break;
                }
            }
        }
        best
    }

    /// The value order: counts the peers that each option would take a candidate from.
    #[inline(never)]
    fn rank(&mut self, cell: Cell, options: DigitSet) {
        let mut ranking = Ranking::default();
        for peer in self.board.variant().peers(cell) & self.board.open() {
            for digit in self.candidates(peer) & options {
                ranking.0[digit.index()] += 1;
            }
        }
        self.rankings.truncate(self.trail.depth());
        self.rankings.push(ranking);
    }

    /// The recursive call, which waits while there are arcs to revise.
    #[inline]
    fn go_on(&mut self) {
        if self.failure.is_none() && self.is_revising() {
            return;
        }
        self.enter_empty(self.next_cell());
    }

    #[inline]
    fn enter_empty(&mut self, cell: Cell) {
        if self.switches.infers() && self.trail.board_for_rules().is_some() {
            self.remove_breaches(cell);
        }
        let options = match self.failure {
            Some(_) => DigitSet::EMPTY,
            None => self.candidates(cell),
        };
        self.enter(cell, options);
    }

    #[inline]
    fn enter(&mut self, cell: Cell, options: DigitSet) {
        self.trail.enter(cell, options);
        if self.switches.lcv {
            self.rank(cell, options);
        }
        if let Some(backjump) = &mut self.backjump {
            backjump.enter(self.trail.depth());
        }
    }

    /// Pruning may leave a digit that plainly breaks a rule, which must never be written.
    #[inline(never)]
    fn remove_breaches(&mut self, cell: Cell) {
        if self.failure.is_none() && self.board.get(cell).is_none() {
            self.failure = self.domains.remove_breaches(&self.board, cell).err();
            if let Some(backjump) = &mut self.backjump {
                backjump.blame_breaches(&self.board, &self.domains.prunings);
            }
        }
    }

    #[inline]
    fn is_revising(&self) -> bool {
        self.queue.as_ref().is_some_and(|queue| !queue.is_empty())
    }

    /// Writes the current cell's next digit, and infers what it can at once.
    #[inline]
    fn place(&mut self) -> Step {
        let placement = match self.rankings.get(self.trail.depth()) {
            Some(ranking) => self.trail.place_least(|digit| ranking.of(digit)),
            None => self.trail.place_lowest(),
        };
        self.board.set(placement.cell, Some(placement.digit));
        if self.switches.infers() {
            let struck = self
                .domains
                .strike(&self.board, self.trail.depth(), placement);
            match &mut self.queue {
                Some(queue) => queue.follow(&self.board, placement, struck),
                None => self.check_forward(placement.cell),
            }
        }
        self.go_on();
        Step::Placed(placement)
    }

    /// Looks for a cell with no candidate, and prunes each constraint on the filled cell once.
    #[inline]
    fn check_forward(&mut self, cell: Cell) {
        let wiped_out = self.domains.wiped_out(self.trail.depth());
        if !wiped_out.is_empty() {
            self.failure = Some(Failure::WipeOut(wiped_out));
        } else if self.trail.board_for_rules().is_some() {
            self.failure = self.prune_around(cell).err();
        }
    }

    #[inline(never)]
    fn prune_around(&mut self, cell: Cell) -> Result<(), Failure> {
        for &id in self.trail.variant().constraints_on(cell) {
            self.domains.prune(&self.board, id)?;
            if let Some(backjump) = &mut self.backjump {
                let cells = self.board.variant().constraint(id).1.cells();
                backjump.blame(cells, &self.trail, &self.board, &self.domains.prunings);
            }
        }
        Ok(())
    }

    /// Revises the first arc of the queue.
    #[inline(never)]
    fn revise(&mut self) -> Step {
        let queue = self.queue.as_mut().expect("only AC-3 revises");
        let (arc, revision) = queue.revise(&self.board, &self.trail, &mut self.domains);
        if let Some(backjump) = &mut self.backjump {
            let causes = match arc {
                QueuedArc::Peers(_, peer) => CellSet::only(peer),
                QueuedArc::Constraint(id) => self.board.variant().constraint(id).1.cells(),
            };
            backjump.blame(causes, &self.trail, &self.board, &self.domains.prunings);
        }
        self.failure = revision.err();
        self.go_on();
        let has_removed = matches!(revision, Ok(true) | Err(Failure::WipeOut(_)));
        match has_removed || !self.domains.prunings.added().is_empty() {
            true => Step::RuledOut,
            false => Step::Examined,
        }
    }

    /// Returns from the current call, and erases the digit before it.
    #[inline]
    fn take_back(&mut self) -> Step {
        let step = self.trail.retreat();
        if let Step::TookBack(placement) = step {
            self.board.set(placement.cell, None);
            if self.switches.infers() {
                self.domains
                    .restore(&self.board, self.trail.depth(), placement);
            }
            if let Some(queue) = &mut self.queue {
                queue.clear();
            }
            if let Some(backjump) = &mut self.backjump {
                backjump.follow_undo(&self.domains.prunings);
            }
        }
        step
    }

    /// Gives the candidates that AC-3 has yet to strike back to the peers in `unrevised`.
    fn with_unrevised(
        mut candidates: Candidates,
        unrevised: Option<(Digit, CellSet)>,
    ) -> Candidates {
        if let Some((digit, peers)) = unrevised {
            for peer in peers {
                candidates[peer] |= DigitSet::only(digit);
            }
        }
        candidates
    }

    fn line(&self, step: Step, dead_end: Option<DeadEndKind>) -> Line {
        match (step, dead_end) {
            (Step::TookBack(_) | Step::Exhausted, Some(DeadEndKind::NothingFits)) => {
                match self.failure {
                    Some(_) => Line::Check,
                    None => Line::NothingFits,
                }
            }
            (_, Some(DeadEndKind::NothingFits)) => Line::Check,
            (_, Some(DeadEndKind::AllTried)) => Line::AllTried,
            (Step::Placed(_), None) => Line::Place,
            (Step::Examined | Step::RuledOut, None) if self.trail.depth() == 0 => Line::Opening,
            (Step::Examined, None) => Line::Revise,
            (Step::RuledOut, None) => Line::Requeue,
            _ if self.backjump.as_ref().is_some_and(|it| it.has_jump()) => Line::Skip,
            _ => Line::TakeBack,
        }
    }
}

impl Searcher for Textbook {
    #[inline(always)]
    fn step(&mut self) -> Step {
        match self.is_only_forward {
            true => self.forward_step(),
            false => self.general_step(),
        }
    }

    fn prefer(&mut self, placement: Candidate) {
        self.break_ties_for(placement);
    }

    #[inline]
    fn met_dead_end(&self) -> bool {
        self.dead_end.is_some() || self.failure.is_some()
    }

    fn dead_ends(&self) -> CellSet {
        match self.failure {
            Some(failure) => failure.cells(self.board.variant()) & self.board.open(),
            None => self.dead_end.into_iter().collect(),
        }
    }

    fn ran_out(&self, _: Step) -> Option<Subject> {
        match self.failure {
            Some(Failure::Unmet(id)) => Some(Subject::Rule(self.board.variant().constraint(id).0)),
            _ => self.dead_ends().first().map(Subject::Cell),
        }
    }

    fn levels(&self) -> Vec<StackLevel> {
        let mut levels = self.trail.levels();
        for (level, ranking) in levels.iter_mut().zip(&self.rankings) {
            level.options.sort_by_key(|it| ranking.of(it.digit));
        }
        levels
    }

    fn picture(&self) -> Snapshot {
        let (board, variant) = (self.board.clone(), self.board.variant());
        let mut picture = match self.switches.infers() {
            true => Snapshot::with_candidates(board, &self.domains.prunings),
            false => Snapshot {
                candidates: self.candidates_before(&board),
                ..Snapshot::of(board)
            },
        };
        if self.switches.mrv || self.queue.is_some() {
            picture.guesses = self.trail.guesses();
        }
        let mut constraint = None;
        if let Some(queue) = &self.queue {
            let shown = |candidates| Self::with_unrevised(candidates, queue.unrevised());
            picture.candidates = picture.candidates.map(shown);
            picture.workings = Some(Workings::Arcs(queue.shown()));
            match queue.revised() {
                Some(QueuedArc::Peers(cell, peer)) => picture.area = CellSet::only(cell).with(peer),
                Some(QueuedArc::Constraint(id)) => constraint = Some(id),
                None => {}
            }
        }
        if let Some(Failure::Unmet(id)) = self.failure {
            constraint = Some(id);
        }
        if let Some((rule, constraint)) = constraint.map(|id| variant.constraint(id)) {
            (picture.rule, picture.area) = (Some(*rule), constraint.cells());
        }
        if let Some(backjump) = &self.backjump {
            let jump = backjump.shown(&self.trail);
            if let Some(jump) = &jump {
                picture.area = jump.conflict_set.iter().map(|it| it.cell).collect();
            }
            if jump.is_some() || self.queue.is_none() {
                picture.workings = Some(Workings::Jump(jump));
            }
        }
        picture
    }

    fn prunings(&self) -> Option<&Prunings> {
        self.switches.infers().then_some(&self.domains.prunings)
    }

    fn candidates_before(&self, board: &Board) -> Option<Candidates> {
        let Some(prunings) = self.prunings() else {
            return (self.switches.mrv || self.switches.lcv).then(|| fit::candidates(board));
        };
        let unrevised = self.queue.as_ref().and_then(|it| it.unrevised_before());
        let candidates = remaining(board, prunings.before_step());
        Some(Self::with_unrevised(candidates, unrevised))
    }

    fn caption(&self, step: Step) -> String {
        self.step_in_words(step)
    }

    fn after_dead_end(&self) -> String {
        self.jump_in_words()
    }

    fn code_line(&self, step: Step, dead_end: Option<DeadEndKind>) -> usize {
        self.line(step, dead_end).number(self.switches)
    }

    fn heap_bytes(&self) -> usize {
        self.domains.heap_bytes()
            + self.queue.as_ref().map_or(0, |it| it.bytes())
            + self.backjump.as_ref().map_or(0, |it| it.bytes())
            + size_of_val(&self.rankings[..])
    }
}
