//! The puzzle on the board, and all that belongs to it.

mod analysis;
mod clock;
mod cursor;
mod editing;
mod open_game;
mod two_keys;

use std::time::Duration;

pub use open_game::OpenGame;

use super::design::DesignState;
use super::play::HintState;
use super::solve::{ProofCursor, Runs};
use crate::worker::Wake;
use analysis::Analysis;
use clock::Clock;
use cursor::Cursor;

/// It is replaced whole when another game is opened, so nothing of the last one can linger.
pub struct OpenPuzzle {
    pub game: OpenGame,
    pub cursor: Cursor,
    pub clock: Clock,
    /// Replaced when the clues change.
    pub analysis: Analysis,
    /// Replaced at every move.
    pub hints: HintState,
    pub design: DesignState,
    pub proof: ProofCursor,
    pub runs: Runs,
    /// Whether the user has asked to see what the fog hides.
    pub is_unveiled: bool,
    /// Whether it has just been opened, and should go to Play if it proves to have unreadable rules.
    pub may_go_to_play: bool,
}

impl OpenPuzzle {
    pub fn new(game: OpenGame, wake: &Wake) -> Self {
        Self {
            analysis: Analysis::of(game.game().sheet().clues(), wake),
            game,
            cursor: Cursor::new(),
            clock: Clock::default(),
            hints: HintState::default(),
            design: DesignState::default(),
            proof: ProofCursor::default(),
            runs: Runs::default(),
            is_unveiled: false,
            may_go_to_play: false,
        }
    }

    /// Gives the game the time that has passed. While the clock runs, returns the time until its next second.
    pub(super) fn tick(&mut self, now: Duration, is_played: bool) -> Option<Duration> {
        self.game.add_time(self.clock.stop(now));
        let game = self.game.game();
        if !is_played || self.clock.paused || game.is_won() {
            return None;
        }
        self.clock.start(now);
        let into_second = Duration::from_millis(game.elapsed().subsec_millis().into());
        Some(Duration::from_secs(1) - into_second)
    }

    pub(super) fn is_busy(&self) -> bool {
        self.analysis.is_busy()
            || self.hints.is_busy()
            || self.design.is_busy()
            || self.runs.is_busy()
    }
}
