//! Picks the instruction set at run time, so that a plain build uses all that the CPU has.

use fearless_simd::{Level, dispatch};

use super::{Verdict, lanes, single};
use crate::board::Grid;

/// An instruction set that this CPU can run. Every one gives the same verdicts.
#[derive(Clone, Copy, Debug)]
pub struct Backend {
    name: &'static str,
    level: Level,
}

impl Backend {
    /// The fastest one.
    pub fn best() -> Self {
        static BEST: std::sync::LazyLock<Backend> =
            std::sync::LazyLock::new(|| Backend::available()[0]);
        *BEST
    }

    /// All that this CPU can run, fastest first.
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
        #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
        let levels = [(
            if cfg!(target_arch = "aarch64") {
                "neon"
            } else {
                "portable"
            },
            Some(best),
        )];
        levels
            .into_iter()
            .filter_map(|(name, level)| {
                Some(Self {
                    name,
                    level: level?,
                })
            })
            .collect()
    }

    /// Its name, such as `avx2`.
    pub fn name(self) -> &'static str {
        self.name
    }

    /// [`solve`](super::solve) with this instruction set.
    pub fn solve(self, grid: &Grid) -> Verdict {
        match self.solutions(single::Start::from(grid), 2)[..] {
            [] => Verdict::without_solution(grid),
            [solution] => Verdict::Unique(solution),
            _ => Verdict::Multiple,
        }
    }

    /// [`solve_many`](super::solve_many) with this instruction set.
    pub fn solve_many(self, grids: &[Grid]) -> Vec<Verdict> {
        // With most lanes idle, one at a time is quicker.
        if grids.len() < 8 {
            return grids.iter().map(|grid| self.solve(grid)).collect();
        }
        dispatch!(self.level, simd => lanes::solve(simd, grids, &|grid| self.solve(grid)))
    }

    pub(super) fn solutions(self, start: single::Start, limit: usize) -> Vec<Grid> {
        dispatch!(self.level, simd => single::solutions(simd, &start, limit))
    }
}
