//! What every algorithm shares: the counting, the ending and the fast loop.
//!
//! An algorithm is a [`Searcher`], which only takes steps and describes them. [`track`] wraps it in
//! an [`Engine`], which counts those steps and decides when the search has ended.

use super::history::{History, StackLevel};
use super::pruning::{Prunings, remaining};
use super::reason::{mark_pruned, mark_ruled_out, prefer_blockers};
use super::{
    Counters, DeadEnd, DeadEndKind, Outcome, Reason, Snapshot, StackRow, Status, Step, Subject,
    Workings,
};
use crate::board::{Candidate, Candidates, CellMap, CellSet};
use crate::variant::Board;

/// The least and the greatest depth over some steps. For a local search they count conflicts.
pub type DepthRange = [u16; 2];

/// An algorithm at work: a deterministic state machine, so that a copy replays exactly. It must
/// write only digits that [fit](super::fit) in empty cells, so that a full board is a solution, and
/// take back only its newest.
pub trait Searcher: Clone + Send + 'static {
    /// Takes one step. It is never called on a board that is full or has clashing clues, nor after
    /// [`Step::Exhausted`], nor after [`Step::Idle`], by which it gives up.
    fn step(&mut self) -> Step;

    /// Does the slow part of the next step beforehand, unless `go_on` says to stop. Returns whether
    /// the step is ready. It changes nothing that can be seen, and a step works without it.
    fn think(&mut self, _go_on: &dyn Fn() -> bool) -> bool {
        true
    }

    /// Makes this placement the next, if only a tie-break stands against it.
    fn prefer(&mut self, _placement: Candidate) {}

    /// The cells where the last step met a dead end.
    fn dead_ends(&self) -> CellSet;

    /// Whether the last step met a dead end. This is asked after every step, so an algorithm that
    /// can tell without building the set of cells should override it.
    #[inline]
    fn met_dead_end(&self) -> bool {
        !self.dead_ends().is_empty()
    }

    /// What the last step, which is `step`, found to have run out of options.
    fn ran_out(&self, step: Step) -> Option<Subject>;

    /// The number of the latest step that began a restart.
    fn last_restart(&self) -> Option<u64> {
        None
    }

    /// The call stack, outermost first. The level that the next step works on comes last, and is
    /// needed only after a take-back.
    fn levels(&self) -> Vec<StackLevel>;

    /// The board, and whatever else only this algorithm has to show. The engine adds the rest.
    fn picture(&self) -> Snapshot;

    /// The candidates that rules have removed, for an algorithm that keeps track of them.
    fn prunings(&self) -> Option<&Prunings> {
        None
    }

    /// The candidates before the last step, given the board then. They show what the step changed.
    fn candidates_before(&self, board: &Board) -> Option<Candidates> {
        Some(remaining(board, self.prunings()?.before_step()))
    }

    /// `step`, which is the one just taken, in words. It is not asked about a step that backs out
    /// of a dead end, as all algorithms have the same words for that.
    fn caption(&self, step: Step) -> String;

    /// Sentences to follow those words for a dead end, each of which starts with a space.
    fn after_dead_end(&self) -> String {
        String::new()
    }

    /// The line of the pseudocode that `step`, the one just taken, carried out.
    fn code_line(&self, step: Step, dead_end: Option<DeadEndKind>) -> usize;

    /// The memory that it holds through pointers, which counts against a timeline's budget.
    fn heap_bytes(&self) -> usize {
        0
    }
}

/// A [`Searcher`] with its type erased. The loop over steps is inside, so a step costs no dynamic
/// call.
pub trait Engine: Send {
    /// Takes this many steps, or fewer if the search ends, and returns the depths on the way.
    fn advance(&mut self, steps: u64) -> DepthRange;
    fn bookkeeping(&self) -> &Bookkeeping;
    fn dead_ends(&self) -> CellSet;
    /// The digit that the last step erased or overwrote.
    fn taken_back(&self) -> Option<Candidate>;
    fn caption(&self) -> String;
    fn snapshot(&self) -> Snapshot;
    fn boxed_clone(&self) -> Box<dyn Engine>;
    /// The memory that a clone takes.
    fn bytes(&self) -> usize;

    /// See [`Searcher::think`].
    fn think(&mut self, _go_on: &dyn Fn() -> bool) -> bool {
        true
    }

    /// See [`Searcher::prefer`].
    fn prefer(&mut self, _placement: Candidate) {}

    /// See [`Searcher::last_restart`].
    fn last_restart(&self) -> Option<u64> {
        None
    }

    /// Takes one step, unless the search has ended.
    fn step(&mut self) -> Option<Step> {
        if self.bookkeeping().is_over() {
            return None;
        }
        self.advance(1);
        self.bookkeeping().last_step
    }
}

/// What the engine records of any search.
#[derive(Clone, Copy, Default)]
pub struct Bookkeeping {
    pub counters: Counters,
    pub last_step: Option<Step>,
    pub outcome: Option<Outcome>,
    /// Whether it has run out of steps with no outcome, as a trace may, or a search that gives up.
    pub stopped: bool,
    /// The number of the latest step that met a dead end. Steps count from 1, so 0 is none.
    pub last_dead_end: u64,
}

impl Bookkeeping {
    pub fn is_over(&self) -> bool {
        self.outcome.is_some() || self.stopped
    }

    /// What is said before the first step.
    pub fn opening_caption(&self) -> String {
        match self.outcome {
            None => "The search has not made a step yet.".into(),
            Some(Outcome::Solved) => "The board is already full.".into(),
            Some(Outcome::NoSolution) => "The clues clash, so there is no solution.".into(),
        }
    }

    /// [`Counters::depth`] for the fast loop, without its check for underflow: a search takes back
    /// only digits that it placed.
    #[inline]
    fn depth(&self) -> u64 {
        self.counters.placements - self.counters.backtracks
    }
}

#[derive(Clone)]
struct Tracked<S> {
    searcher: S,
    clues: Board,
    bookkeeping: Bookkeeping,
    /// The depth at which the board is full: the number of cells without a clue.
    full_depth: u64,
    /// How many digits each cell has been given.
    writes: CellMap<u64>,
    history: History,
}

/// The engine for a searcher that is about to take its first step on `clues`.
pub fn track(clues: &Board, searcher: impl Searcher) -> Box<dyn Engine> {
    let outcome = if !clues.clashes().is_empty() {
        Some(Outcome::NoSolution)
    } else if clues.is_full() {
        Some(Outcome::Solved)
    } else {
        None
    };
    Box::new(Tracked {
        searcher,
        clues: clues.clone(),
        bookkeeping: Bookkeeping {
            outcome,
            ..Bookkeeping::default()
        },
        full_depth: clues.open().len() as u64,
        writes: CellMap::all(0),
        history: History::new(clues.size()),
    })
}

impl<S: Searcher> Tracked<S> {
    fn stack(&self, grid: &Board) -> Vec<StackRow> {
        let levels = self.searcher.levels();
        let (in_hand, rest) = levels.split_at(self.bookkeeping.depth() as usize);
        let row = |level| self.history.row_in_hand(level, grid);
        let mut stack: Vec<StackRow> = in_hand.iter().map(row).collect();
        if let Some(Step::TookBack(placement)) = self.bookkeeping.last_step
            && let Some(level) = rest.first()
            && let Some(index) = level.options.iter().position(|&option| option == placement)
        {
            let now = self.bookkeeping.counters.steps;
            stack.push(self.history.row_after_failures(level, index + 1, now));
        }
        stack
    }

    /// The board before the last step, given the board now.
    fn board_before(&self, board: &Board) -> Board {
        match self.bookkeeping.last_step {
            Some(Step::Placed(placement)) => board.with(placement.cell, None),
            Some(Step::TookBack(placement)) => board.with(placement.cell, Some(placement.digit)),
            _ => board.clone(),
        }
    }

    fn dead_end(&self, picture: &Snapshot) -> Option<DeadEnd> {
        let step = self.bookkeeping.last_step?;
        let subject = self.searcher.ran_out(step)?;
        let (board, prunings) = match (step, self.searcher.prunings()) {
            (Step::TookBack(_), prunings) => (
                &self.board_before(&picture.grid),
                prunings.map(Prunings::before_step),
            ),
            (_, prunings) => (&picture.grid, prunings.map(Prunings::in_force)),
        };
        let mut reasons = Reason::of_subject(board, subject);
        mark_pruned(&mut reasons, prunings.unwrap_or_default());
        if let Some(candidates) = &picture.candidates {
            mark_ruled_out(&mut reasons, candidates);
        }
        if let Some(Workings::Jump(Some(jump))) = &picture.workings {
            let blamed: CellSet = jump.conflict_set.iter().map(|it| it.cell).collect();
            prefer_blockers(&mut reasons, board, blamed | self.clues.filled());
        }
        // Whatever fits has been tried, and the last of it was taken back in the step before.
        let fitting = reasons
            .iter()
            .filter(|reason| reason.status == Status::Fits);
        let mut options: Vec<_> = fitting.map(|reason| reason.candidate).collect();
        self.history.sort_by_last_placed(&mut options);
        let level = StackLevel { subject, options };
        let step_before = self.bookkeeping.counters.steps - 1;
        let row = self
            .history
            .row_after_failures(&level, level.options.len(), step_before);
        Some(DeadEnd::new(row, reasons))
    }

    fn caption_with(&self, dead_end: Option<&DeadEnd>) -> String {
        match (self.bookkeeping.last_step, dead_end) {
            (Some(step @ (Step::TookBack(_) | Step::Exhausted)), Some(dead_end)) => {
                dead_end.caption(step, self.clues.variant()) + &self.searcher.after_dead_end()
            }
            (Some(step), _) => self.searcher.caption(step),
            (None, _) => self.bookkeeping.opening_caption(),
        }
    }
}

impl<S: Searcher> Engine for Tracked<S> {
    fn advance(&mut self, steps: u64) -> DepthRange {
        // A local copy can stay in registers.
        let mut books = self.bookkeeping;
        // A search that has ended takes no more steps.
        let end = if books.is_over() {
            0
        } else {
            books.counters.steps.saturating_add(steps)
        };
        let mut least = books.depth();
        let mut greatest = books.depth();
        while books.counters.steps < end {
            let step = self.searcher.step();
            books.last_step = Some(step);
            books.counters.steps += 1;
            if self.searcher.met_dead_end() {
                books.last_dead_end = books.counters.steps;
            }
            match step {
                Step::Placed(placement) => {
                    self.writes[placement.cell] += 1;
                    self.history.record(placement, books.counters.steps);
                    books.counters.placements += 1;
                    greatest = greatest.max(books.depth());
                    if greatest == self.full_depth {
                        books.outcome = Some(Outcome::Solved);
                        break;
                    }
                }
                Step::TookBack(_) => {
                    books.counters.backtracks += 1;
                    least = least.min(books.depth());
                }
                Step::RuledOut | Step::Examined => {}
                Step::Idle => {
                    books.stopped = true;
                    break;
                }
                Step::Exhausted => {
                    books.outcome = Some(Outcome::NoSolution);
                    break;
                }
            }
        }
        self.bookkeeping = books;
        [least as u16, greatest as u16]
    }

    fn think(&mut self, go_on: &dyn Fn() -> bool) -> bool {
        self.bookkeeping.is_over() || self.searcher.think(go_on)
    }

    fn prefer(&mut self, placement: Candidate) {
        if !self.bookkeeping.is_over() {
            self.searcher.prefer(placement);
        }
    }

    fn bookkeeping(&self) -> &Bookkeeping {
        &self.bookkeeping
    }

    fn dead_ends(&self) -> CellSet {
        self.searcher.dead_ends()
    }

    fn last_restart(&self) -> Option<u64> {
        self.searcher.last_restart()
    }

    fn taken_back(&self) -> Option<Candidate> {
        match self.bookkeeping.last_step {
            Some(Step::TookBack(placement)) => Some(placement),
            _ => None,
        }
    }

    fn caption(&self) -> String {
        self.caption_with(self.dead_end(&self.searcher.picture()).as_ref())
    }

    fn snapshot(&self) -> Snapshot {
        let picture = self.searcher.picture();
        let step = self.bookkeeping.last_step;
        let dead_end = self.dead_end(&picture);
        let kind = dead_end.as_ref().map(|dead_end| dead_end.kind);
        let mut snapshot = Snapshot {
            clues: self.clues.clone(),
            counters: self.bookkeeping.counters,
            step,
            outcome: self.bookkeeping.outcome,
            stopped: self.bookkeeping.stopped,
            caption: self.caption_with(dead_end.as_ref()),
            code_line: step.map(|step| self.searcher.code_line(step, kind)),
            stack: self.stack(&picture.grid),
            dead_end,
            dead_ends: self.dead_ends(),
            writes: self.writes,
            ..picture
        };
        let board_before = self.board_before(&snapshot.grid);
        if step.is_some()
            && let Some(before) = self.searcher.candidates_before(&board_before)
        {
            snapshot.mark_changed_candidates(&before);
        }
        snapshot
    }

    fn boxed_clone(&self) -> Box<dyn Engine> {
        Box::new(self.clone())
    }

    fn bytes(&self) -> usize {
        let prunings = self.searcher.prunings().map_or(0, Prunings::heap_bytes);
        size_of::<Self>() + self.history.heap_bytes() + self.searcher.heap_bytes() + prunings
    }
}
