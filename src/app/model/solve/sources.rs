//! What a lane runs: one of the algorithms, or the trace of the user's own solver.

use std::sync::Arc;

use crate::app::model::{SearchSetup, Settings};
use crate::logic::Deduction;
use crate::search::{Orientation, Search, Trace};
use crate::store::Tab;
use crate::variant::Board;

pub const OWN_SOLVER: &str = "Your solver";

#[derive(Clone)]
pub enum SearchSource {
    Algorithm(SearchSetup),
    /// The algorithm that reasons, on the steps of the short proof.
    ShortProof(SearchSetup, Arc<[Deduction]>),
    Trace(Arc<Trace>),
}

/// The trace that was opened last. It can be run whenever its clues are on the board.
pub struct OpenTrace {
    pub name: String,
    pub trace: Arc<Trace>,
    /// Whether Solve shows it, and whether it runs in Compare.
    pub is_watched: bool,
    pub is_racing: bool,
}

impl PartialEq for SearchSource {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Algorithm(own), Self::Algorithm(other)) => own == other,
            // The same clues always have the same short proof.
            (Self::ShortProof(..), Self::ShortProof(..)) => true,
            (Self::Trace(own), Self::Trace(other)) => Arc::ptr_eq(own, other),
            _ => false,
        }
    }
}

impl SearchSource {
    /// What a tab runs. In a full race, the user's solver takes the last racer's place.
    pub fn all_in(tab: Tab, settings: &Settings, trace: Option<&OpenTrace>) -> Vec<Self> {
        let own = |trace: &OpenTrace| Self::Trace(trace.trace.clone());
        if tab == Tab::Compare {
            let first = trace.filter(|trace| trace.is_racing).map(own);
            let racers = settings.racers.iter().copied().map(Self::Algorithm);
            first
                .into_iter()
                .chain(racers)
                .take(Settings::MOST_RACERS)
                .collect()
        } else {
            let watched = trace.filter(|trace| trace.is_watched).map(own);
            vec![watched.unwrap_or(Self::Algorithm(settings.watched))]
        }
    }

    pub fn search(&self, clues: &Board) -> Search {
        match self {
            Self::Algorithm(setup) => setup.search(clues),
            Self::ShortProof(_, steps) => Search::following(clues, steps.clone()),
            Self::Trace(trace) => Search::replay(trace.clone()),
        }
    }

    pub fn setup(&self) -> Option<SearchSetup> {
        match self {
            Self::Algorithm(setup) | Self::ShortProof(setup, _) => Some(*setup),
            Self::Trace(_) => None,
        }
    }

    pub fn orientation(&self, clues: &Board) -> Option<Orientation> {
        self.setup()?.orientation(clues)
    }

    pub fn title(&self) -> &'static str {
        self.setup()
            .map_or(OWN_SOLVER, |setup| setup.algorithm.title())
    }

    /// "Backtracking (top left, by rows)".
    pub fn full_name(&self, clues: &Board) -> String {
        match self.orientation(clues) {
            Some(orientation) => format!("{} ({orientation})", self.title()),
            None => self.title().into(),
        }
    }

    /// The title, with the start unless every racer has the usual one.
    pub fn name_among(&self, racers: &[Self], clues: &Board) -> String {
        let is_turned =
            |racer: &Self| racer.orientation(clues).unwrap_or_default() != Orientation::default();
        if racers.iter().any(is_turned) {
            self.full_name(clues)
        } else {
            self.title().into()
        }
    }
}
