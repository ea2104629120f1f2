//! When to restart, and whether to learn.
//!
//! A learned clause pays for its upkeep where conflicts come from houses and pairs. One that comes from
//! a sum names nearly all its cells' digits, and seldom applies again. So the two modes take turns, and
//! the one that suits the conflicts gets most of the time. The other is there for the puzzles that
//! the first is blind to.

/// A run that learns has at least this many conflicts, and the first run, which backtracks, has too.
const SHORTEST_RUN: usize = 100;

/// Where conflicts come from sums, nothing is learned before this many.
const PATIENCE: usize = 20_000;

/// A run that learns rules out each solution by a clause, and a restart makes clauses too. So after this
/// many solutions one last run backtracks, and memory grows no further.
const MOST_SOLUTIONS: usize = 500;

/// What a conflict leads to, from one restart to the next.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Backtrack,
    Learn,
}

pub struct Schedule {
    mode: Mode,
    conflicts: usize,
    /// Those that a sum found.
    by_sums: usize,
    restart_at: usize,
    /// What each mode has done.
    work: [usize; 2],
    /// The conflicts that ended in backtracking.
    backtracks: usize,
    solutions: usize,
}

impl Schedule {
    pub fn new() -> Self {
        Self {
            mode: Mode::Backtrack,
            conflicts: 0,
            by_sums: 0,
            restart_at: SHORTEST_RUN,
            work: [0; 2],
            backtracks: 0,
            solutions: 0,
        }
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn count_work(&mut self, work: usize) {
        self.work[self.mode as usize] += work;
    }

    pub fn count_conflict(&mut self, is_by_sum: bool) {
        self.conflicts += 1;
        self.by_sums += usize::from(is_by_sum);
        self.backtracks += usize::from(self.mode == Mode::Backtrack);
    }

    pub fn count_solution(&mut self) {
        self.solutions += 1;
        if self.solutions == MOST_SOLUTIONS {
            self.restart_at = 0;
        }
    }

    pub fn is_restart_due(&self) -> bool {
        self.conflicts >= self.restart_at
    }

    /// Whether this run gains by the clauses that earlier ones learned.
    pub fn keeps_clauses(&self) -> bool {
        self.mode == Mode::Learn || !self.is_about_sums()
    }

    fn is_about_sums(&self) -> bool {
        10 * self.by_sums > self.conflicts
    }

    pub fn begin_run(&mut self) {
        if self.solutions >= MOST_SOLUTIONS {
            (self.mode, self.restart_at) = (Mode::Backtrack, usize::MAX);
            return;
        }
        let [backtracking, learning] = self.work;
        let learns = if self.is_about_sums() {
            self.conflicts > PATIENCE && 40 * learning < backtracking
        } else {
            learning < 4 * backtracking
        };
        let length;
        (self.mode, length) = match learns {
            true => (Mode::Learn, SHORTEST_RUN + self.conflicts / 100),
            false => (Mode::Backtrack, self.backtracks),
        };
        self.restart_at = self.conflicts + length;
    }
}
