//! Picks the instruction set at run time, so that a plain build uses all that the CPU has.

use std::sync::LazyLock;

use fearless_simd::{Level, dispatch};

use super::visit::{Visit, first};
use super::{Budget, GaveUp, Verdict, any_board, many_boards, one_board};
use crate::board::{Candidates, Grid};
use crate::variant::Board;

/// With fewer boards than this most lanes would be idle, and one at a time is quicker.
const FEWEST_FOR_LANES: usize = 8;

/// An instruction set that this CPU can run. Every one gives the same verdicts.
#[derive(Clone, Copy, Debug)]
pub struct Backend {
    name: &'static str,
    level: Level,
}

impl Backend {
    /// The fastest instruction set that this CPU can run, unless the environment variable
    /// `NINEFOLD_BACKEND` names another that it can.
    pub fn best() -> Self {
        super::ban::check();
        static BEST: LazyLock<Backend> = LazyLock::new(|| {
            let available = Backend::available();
            let asked = std::env::var("NINEFOLD_BACKEND").unwrap_or_default();
            let named = available.iter().find(|backend| backend.name == asked);
            *named.unwrap_or(&available[0])
        });
        *BEST
    }

    /// All the instruction sets that this CPU can run, fastest first.
    pub fn available() -> Vec<Self> {
        let best = Level::new();
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        let levels = [
            ("avx512", best.as_avx512().map(Level::Avx512)),
            ("avx2", best.as_avx2().map(Level::Avx2)),
            ("sse4.2", best.as_sse4_2().map(Level::Sse4_2)),
            ("sse2", best.as_sse2().map(Level::Sse2)),
            ("portable", best.is_fallback().then_some(best)),
        ];
        #[cfg(target_arch = "aarch64")]
        let levels = [("neon", Some(best))];
        #[cfg(not(any(target_arch = "x86", target_arch = "x86_64", target_arch = "aarch64")))]
        let levels = [("portable", Some(best))];

        let mut available = Vec::new();
        for (name, level) in levels {
            if let Some(level) = level {
                available.push(Self { name, level });
            }
        }
        available
    }

    /// Its name, such as `avx2`.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// [`solve`](super::solve) with this instruction set.
    pub fn solve(self, grid: &Grid) -> Verdict {
        match self.solutions(one_board::Start::from(grid), 2)[..] {
            [] => Verdict::without_solution(grid),
            [solution] => Verdict::Unique(solution),
            _ => Verdict::Multiple,
        }
    }

    /// [`solve_many`](super::solve_many) with this instruction set.
    pub fn solve_many(self, grids: &[Grid]) -> Vec<Verdict> {
        if grids.len() < FEWEST_FOR_LANES {
            return grids.iter().map(|grid| self.solve(grid)).collect();
        }
        dispatch!(self.level, simd => many_boards::solve(simd, grids, &|grid| self.solve(grid)))
    }

    /// [`solutions_within`](super::solutions_within) with this instruction set, and with the solver for any
    /// board even if this one is classic.
    ///
    /// # Errors
    /// If the budget runs out first.
    pub fn solutions_within(
        self,
        board: &Board,
        limit: usize,
        budget: &mut Budget,
    ) -> Result<Vec<Board>, GaveUp> {
        let model = any_board::Model::new(board.variant());
        let each =
            |visit: &mut Visit| self.each_of(&model, board, &Candidates::EMPTY, budget, visit);
        first(
            limit,
            |filling| Board::from_filling(board.variant(), filling),
            each,
        )
    }

    /// Up to `limit` solutions, in the order that the search meets them.
    pub(super) fn solutions(self, start: one_board::Start, limit: usize) -> Vec<Grid> {
        let each = |visit: &mut Visit<Grid>| self.each(&start, &mut Budget::of(0), visit);
        first(limit, |&grid| grid, each).expect("a classic board spends no nodes")
    }

    /// Hands `visit` each solution of a classic board.
    pub(super) fn each(
        self,
        start: &one_board::Start,
        budget: &mut Budget,
        visit: &mut Visit<Grid>,
    ) -> Result<(), GaveUp> {
        dispatch!(self.level, simd => one_board::each_solution(simd, start, budget, visit))
    }

    /// The same for any board.
    pub(super) fn each_of(
        self,
        model: &any_board::Model,
        board: &Board,
        forbidden: &Candidates,
        budget: &mut Budget,
        visit: &mut Visit,
    ) -> Result<(), GaveUp> {
        dispatch!(self.level, simd => any_board::each_solution(simd, model, board, forbidden, budget, visit))
    }
}
