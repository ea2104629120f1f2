//! A game played again from its history, to any move and back.

use std::cmp::Reverse;
use std::time::Duration;

use super::{Game, Sheet};
use crate::board::CellSet;

/// The moves since the game was last restarted or its clues were changed, and a place among them.
#[derive(Clone, Debug)]
pub struct Replay {
    game: Game,
    /// The start, and then one for each move.
    moments: Vec<Moment>,
    position: usize,
    /// Whether the first moment is the blank puzzle at 0:00.
    is_from_blank: bool,
}

/// How a game stood after a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    /// The clock. It is zero for a move from a release that did not record it.
    pub time: Duration,
    /// How many cells were still empty.
    pub open: usize,
    /// The cells that the move wrote a digit in.
    pub written: CellSet,
}

/// The time from one digit to the next, with any notes that were made meanwhile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pause {
    /// The moment at which it began.
    pub from: usize,
    /// The moment whose digit ended it.
    pub to: usize,
    /// How long it took.
    pub length: Duration,
}

impl Replay {
    /// The replay of a game, at its start.
    pub fn of(game: &Game) -> Self {
        let mut game = game.clone();
        let mut moments = Vec::new();
        while let Some(patch) = game.history.undo.last()
            && patch.score.is_none()
            && !game.undo_changes_clues()
        {
            let time = Duration::from_millis(patch.made_at);
            let after = game.sheet().board();
            game.history.undo(&mut game.state);
            moments.push(Moment {
                time,
                open: after.open().len(),
                written: after.differences(&game.sheet().board()) & after.filled(),
            });
        }
        moments.push(Moment {
            time: Duration::ZERO,
            open: game.sheet().open().len(),
            written: CellSet::EMPTY,
        });
        moments.reverse();
        // A file may say anything.
        for index in 1..moments.len() {
            moments[index].time = moments[index].time.max(moments[index - 1].time);
        }
        Self {
            is_from_blank: !game.sheet().is_begun(),
            game,
            moments,
            position: 0,
        }
    }

    /// The start, and then one moment for each move.
    pub fn moments(&self) -> &[Moment] {
        &self.moments
    }

    /// How many moves have been made.
    pub fn position(&self) -> usize {
        self.position
    }

    /// How many moves there are.
    pub fn length(&self) -> usize {
        self.moments.len() - 1
    }

    /// The board after those moves.
    pub fn sheet(&self) -> &Sheet {
        self.game.sheet()
    }

    /// Goes to the board after this many moves, or after the last.
    pub fn seek(&mut self, position: usize) {
        let position = position.min(self.length());
        let Game { state, history } = &mut self.game;
        (position..self.position).for_each(|_| history.undo(state));
        (self.position..position).for_each(|_| history.redo(state));
        self.position = position;
    }

    /// The pauses whose length is known, longest first.
    pub fn pauses(&self) -> Vec<Pause> {
        let moments = &self.moments;
        let marks = (0..moments.len()).filter(|&at| at == 0 || !moments[at].written.is_empty());
        let is_timed = |at: usize| !moments[at].time.is_zero() || at == 0 && self.is_from_blank;
        let pause = |(from, to): (usize, usize)| Pause {
            from,
            to,
            length: moments[to].time - moments[from].time,
        };
        let all = marks.clone().zip(marks.skip(1)).map(pause);
        let mut pauses = Vec::from_iter(all.filter(|it| is_timed(it.from) && !it.length.is_zero()));
        pauses.sort_by_key(|pause| Reverse(pause.length));
        pauses
    }
}
