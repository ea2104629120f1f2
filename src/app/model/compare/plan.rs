//! Who races in a tournament, on which puzzles and for how long.

use crate::app::model::new_puzzle::new_puzzle;
use crate::app::model::{Choice, Collection, SearchSetup, Settings, TournamentOrder};
use crate::generate::{Family, Generator, Symmetry, Unmade};
use crate::logic::Level;
use crate::solver::{self, Budget, Verdict};
use crate::text::{counted, grouped};
use crate::variant::Board;

impl TournamentOrder {
    pub const MOST_NEW_PUZZLES: u64 = 10_000;
    pub const STEP_LIMITS: [u64; 5] = [10_000, 100_000, 1_000_000, 10_000_000, 200_000_000];
}

impl Default for TournamentOrder {
    fn default() -> Self {
        Self {
            takes_collection: true,
            count: 100,
            family: Family::default(),
            level: Level::Medium,
            max_steps: 10_000_000,
        }
    }
}

#[derive(Clone, PartialEq)]
pub struct Plan {
    pub racers: Vec<SearchSetup>,
    pub puzzles: Puzzles,
    pub max_steps: u64,
}

#[derive(Clone)]
pub enum Puzzles {
    Of(Collection),
    New(NewPuzzles),
}

#[derive(Clone, Copy, PartialEq)]
pub struct NewPuzzles {
    count: u64,
    family: Family,
    level: Level,
    symmetry: Symmetry,
}

impl PartialEq for Puzzles {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Of(own), Self::Of(other)) => std::ptr::eq(own.items(), other.items()),
            (Self::New(own), Self::New(other)) => own == other,
            _ => false,
        }
    }
}

impl Plan {
    pub fn new(order: TournamentOrder, settings: &Settings, open: Option<&Collection>) -> Self {
        Self {
            racers: settings.racers.clone(),
            puzzles: match open.filter(|_| order.takes_collection) {
                Some(collection) => Puzzles::Of(collection.clone()),
                None => Puzzles::New(NewPuzzles {
                    count: order.count,
                    family: order.family,
                    level: order.level,
                    symmetry: settings.symmetry,
                }),
            },
            max_steps: order.max_steps,
        }
    }

    /// A racer's title, with its start unless that is the usual one.
    pub fn name(&self, lane: usize) -> String {
        let racer @ SearchSetup { algorithm, start } = self.racers[lane];
        if algorithm.is_orientable() && racer != SearchSetup::racer(algorithm) {
            format!("{} ({})", algorithm.title(), start.key())
        } else {
            algorithm.title().into()
        }
    }
}

impl Puzzles {
    pub fn count(&self) -> usize {
        match self {
            Self::Of(collection) => collection.items().len(),
            Self::New(new) => new.count as usize,
        }
    }

    /// "weekly", or "100 new medium puzzles".
    pub fn title(&self) -> String {
        match self {
            Self::Of(collection) => collection.name().into(),
            Self::New(new) => counted(new.count, &format!("new {}", new.noun())),
        }
    }

    /// "No. 4 of weekly".
    pub fn title_of(&self, index: usize) -> String {
        format!("No. {} of {}", grouped(index as u64 + 1), self.title())
    }

    /// There is none for a puzzle that is damaged, or whose rules cannot be read.
    pub fn clues(
        &self,
        index: usize,
        seed: u64,
        go_on: &dyn Fn() -> bool,
    ) -> Result<Option<Board>, Unmade> {
        let is_unknown = |clues: &Board| {
            clues.variant().presentation().may_hold_a_rule()
                && solver::solve_within(clues, &mut Budget::full().watched(go_on))
                    == Verdict::Unknown
        };
        match self {
            Self::Of(collection) => {
                let puzzle = collection.items()[index].as_ref().ok();
                Ok((puzzle.map(|it| it.clues.board())).filter(|clues| !is_unknown(clues)))
            }
            Self::New(new) => {
                let generator = Generator::new(seed).symmetry(new.symmetry);
                new_puzzle(generator, new.family, new.level, None, index as u64, go_on).map(Some)
            }
        }
    }
}

impl NewPuzzles {
    fn noun(self) -> String {
        match self.family.is_classic() {
            true => format!("{} puzzle", self.level),
            false => format!("{} {} puzzle", self.level, self.family),
        }
    }
}
