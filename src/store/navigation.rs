//! The way back to the games that a window showed before, and forward again.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::library::{Fork, GameId};
use super::place::{Bookmark, Place};

/// Undo stays inside a game, except straight after arriving at it. Then it leads back, as a
/// browser's Back does, and Redo leads forward again.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct NavigationHistory {
    /// Both lists have their nearest stop last.
    back: Vec<Stop>,
    forward: Vec<Stop>,
    here: Progress,
}

#[derive(Clone, Serialize, Deserialize)]
struct Stop {
    place: Place,
    progress: Progress,
}

/// What has been done in a game since it was arrived at, or returned to.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Progress {
    /// Whether nothing has been done since a Clear, Open, paste or New.
    just_arrived: bool,
    /// How many moves Redo must make again before it leads forward.
    undone: usize,
}

/// Tells whether a history has changed, without the cost of comparing its games.
#[derive(PartialEq)]
pub struct Outline(Vec<GameId>, Progress, Vec<GameId>);

impl NavigationHistory {
    /// The most stops that are remembered. Games further back are still in the library.
    const LONGEST: usize = 20;

    /// Leaves a place by Clear, Open, paste or New.
    pub fn depart(&mut self, place: Place) {
        self.back.push(Stop {
            place,
            progress: self.here,
        });
        if self.back.len() > Self::LONGEST {
            self.back.remove(0);
        }
        self.forward.clear();
        self.here = Progress {
            just_arrived: true,
            undone: 0,
        };
    }

    /// Notes a move, or a turn to another puzzle of the collection.
    pub fn settle(&mut self) {
        self.forward.clear();
        self.here = Progress::default();
    }

    pub fn note_undo(&mut self) {
        self.here.undone += 1;
    }

    pub fn note_redo(&mut self) {
        self.here.just_arrived = false;
        self.here.undone = self.here.undone.saturating_sub(1);
    }

    pub fn outline(&self) -> Outline {
        let ids = |stops: &[Stop]| stops.iter().map(|stop| stop.place.id.clone()).collect();
        Outline(ids(&self.back), self.here, ids(&self.forward))
    }

    /// Whether Undo now means going back.
    pub fn undo_leads_back(&self) -> bool {
        self.here.just_arrived && !self.back.is_empty()
    }

    /// Whether Redo now means going forward.
    pub fn redo_leads_forward(&self) -> bool {
        self.here.undone == 0 && !self.forward.is_empty()
    }

    pub fn next(&self, way: Way) -> Option<&Place> {
        let stops = match way {
            Way::Back => &self.back,
            Way::Forward => &self.forward,
        };
        stops.last().map(|stop| &stop.place)
    }

    /// Goes one stop, and remembers the way to the place that is left.
    pub fn go(&mut self, way: Way, left: Place) {
        let left = Stop {
            place: left,
            progress: self.here,
        };
        let (ahead, behind) = self.ahead_and_behind(way);
        behind.push(left);
        if let Some(stop) = ahead.pop() {
            self.here = Progress {
                undone: 0,
                ..stop.progress
            };
        }
    }

    /// Drops the next stop, whose game is gone.
    pub fn skip(&mut self, way: Way) {
        self.ahead_and_behind(way).0.pop();
    }

    fn ahead_and_behind(&mut self, way: Way) -> (&mut Vec<Stop>, &mut Vec<Stop>) {
        match way {
            Way::Back => (&mut self.back, &mut self.forward),
            Way::Forward => (&mut self.forward, &mut self.back),
        }
    }

    /// Leads to this window's version of a game from now on.
    pub fn follow(&mut self, fork: &Fork) {
        for stop in self.back.iter_mut().chain(&mut self.forward) {
            if stop.place.id == fork.from {
                stop.place.id = fork.to.clone();
            }
        }
    }

    /// Where a collection was last left.
    pub fn bookmark_in(&self, path: &Path) -> Option<&Bookmark> {
        let stops = self.forward.iter().chain(self.back.iter().rev());
        let mut bookmarks = stops.filter_map(|stop| stop.place.bookmark.as_ref());
        bookmarks.find(|bookmark| bookmark.path == path)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Back,
    Forward,
}
