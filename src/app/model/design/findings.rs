//! What the solver finds out about a draft. It comes in stages, and each is shown as soon as it is known.

use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use crate::app::model::BackgroundResult;
use crate::board::{Candidates, Filling};
use crate::design::{self, Count, End, Parts};
use crate::solver::{GaveUp, Verdict};
use crate::variant::Board;
use crate::worker::{Died, Patience, Wake};

/// This many solutions are kept, to be stepped through.
const MOST_KEPT: u64 = 1_000;

#[derive(Default)]
pub struct Findings {
    /// How many solutions have been met so far.
    met: Arc<AtomicU64>,
    first: BackgroundResult<(Count, Vec<Filling>)>,
    insight: BackgroundResult<Result<Insight, GaveUp>>,
    /// The count, if there are more than are kept.
    all: BackgroundResult<Count>,
}

/// What there is to say, for a draft with no solution, one, or several.
pub enum Insight {
    Conflict(Parts),
    Spare(Parts),
    Candidates(Box<Candidates>),
}

impl Findings {
    /// Starts from the verdict on the clues, unless it has been asked before.
    pub fn ask(&mut self, clues: &Board, verdict: &Verdict<Board>, wake: &Wake) {
        if !matches!(self.first, BackgroundResult::NotAsked) {
            return;
        }
        let (clues, verdict, met) = (clues.clone(), verdict.clone(), self.met.clone());
        self.first = BackgroundResult::solving(wake, move |budget| {
            let mut kept = Vec::from_iter(verdict.solution().map(|it| *it.filling()));
            let end = match verdict {
                Verdict::Unique(_) | Verdict::Unsolvable | Verdict::Clash => End::Complete,
                Verdict::GaveUp => End::GaveUp,
                Verdict::Multiple | Verdict::Unknown => {
                    let keep = |solution: &Filling| {
                        kept.push(*solution);
                        met.fetch_add(1, Relaxed);
                    };
                    design::count(&clues, MOST_KEPT, budget, keep).end
                }
            };
            let solutions = kept.len() as u64;
            (Count { solutions, end }, kept)
        });
    }

    pub fn poll(&mut self, clues: &Board, patience: Patience, wake: &Wake) -> Result<(), Died> {
        if self.first.poll_with(patience)? {
            self.go_deeper(clues, wake);
        }
        // The long count starts last, so that it takes no time from the candidates.
        if self.insight.poll_with(patience)?
            && self.first.found().is_some_and(|it| it.0.end == End::Limit)
        {
            let (clues, met) = (clues.clone(), self.met.clone());
            self.all = BackgroundResult::solving(wake, move |budget| {
                let mut so_far = 0;
                design::count(&clues, Count::USUAL_LIMIT, budget, |_| {
                    so_far += 1;
                    met.fetch_max(so_far, Relaxed);
                })
            });
        }
        self.all.poll().map(drop)
    }

    fn go_deeper(&mut self, clues: &Board, wake: &Wake) {
        let (clues, first) = (clues.clone(), self.solution(clues, 0));
        let (kept, end) = (self.kept().to_vec(), self.count().end);
        self.insight = BackgroundResult::solving(wake, move |budget| match (first, end) {
            (None, End::Complete) => design::conflict(&clues, budget).map(Insight::Conflict),
            (Some(only), End::Complete) if kept.len() == 1 => {
                design::spare(&clues, &only, budget).map(Insight::Spare)
            }
            _ => design::true_candidates_after(&clues, &kept, end, budget)
                .map(|it| Insight::Candidates(it.into())),
        });
    }

    /// As far as it has come.
    pub fn count(&self) -> Count {
        match (self.first.found(), self.all.found()) {
            (_, Some(&count)) => count,
            (Some(&(count, _)), None) if count.end != End::Limit => count,
            // A round number stands still for long enough to be read.
            _ => {
                let met = self.met.load(Relaxed);
                let solutions = met
                    .checked_ilog10()
                    .map_or(0, |figures| 10_u64.pow(figures));
                Count {
                    solutions,
                    end: End::Limit,
                }
            }
        }
    }

    pub fn is_unique(&self) -> bool {
        self.count()
            == Count {
                solutions: 1,
                end: End::Complete,
            }
    }

    /// The first solutions.
    pub fn kept(&self) -> &[Filling] {
        self.first.found().map_or(&[], |(_, kept)| kept)
    }

    pub fn solution(&self, clues: &Board, index: usize) -> Option<Board> {
        let filling = self.kept().get(index)?;
        Some(Board::from_filling(clues.variant(), filling))
    }

    pub fn insight(&self) -> Option<&Insight> {
        self.insight.found()?.as_ref().ok()
    }

    pub fn has_given_up(&self) -> bool {
        matches!(self.insight.found(), Some(Err(GaveUp)))
    }

    /// Whether anything but the long count is still to come.
    pub fn is_busy(&self) -> bool {
        self.first.is_busy() || self.insight.is_busy()
    }

    pub fn is_counting(&self) -> bool {
        self.all.is_busy()
    }
}
