//! What the window says: the message under the board, and the alerts above it.

use std::fmt::Display;

use super::action::Action;
use crate::board::{Candidate, CellSet};
use crate::logic::proof::{Row, RowKind};
use crate::text::{capitalised, counted};

/// Words, with the buttons and the marks on the board that go with them.
#[derive(Clone, Debug, Default)]
pub struct Message {
    pub text: String,
    pub tone: Tone,
    pub offers: Vec<Offer>,
    pub refused: Option<Candidate>,
    pub clashes: CellSet,
    pub suspects: CellSet,
    pub differences: CellSet,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Plain,
    Good,
    Bad,
}

/// A button under a message.
#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub label: String,
    pub action: Action,
}

impl Message {
    pub fn plain(text: impl Display) -> Self {
        Self {
            text: capitalised(text),
            ..Self::default()
        }
    }

    pub fn good(text: impl Display) -> Self {
        Self {
            tone: Tone::Good,
            ..Self::plain(text)
        }
    }

    pub fn bad(text: impl Display) -> Self {
        Self {
            tone: Tone::Bad,
            ..Self::plain(text)
        }
    }

    /// One line of a proof.
    pub fn of_line(row: &Row) -> Self {
        if row.kind == RowKind::DeadEnd {
            Self::bad(row.caption())
        } else {
            Self::plain(row.caption())
        }
    }

    pub fn offering(mut self, label: impl Display, action: impl Into<Action>) -> Self {
        self.offers.push(Offer {
            label: capitalised(label),
            action: action.into(),
        });
        self
    }

    /// This message and then another, with the offers of both.
    pub fn followed_by(mut self, other: Self) -> Self {
        self.text = format!("{} {}", self.text, other.text);
        self.offers.extend(other.offers);
        self
    }
}

#[derive(Default)]
pub struct Messages {
    /// A message lasts until the next action.
    latest: Option<Message>,
    /// How many messages there have been, so that one that comes twice is heard twice.
    pub said: u64,
    /// News for a screen reader alone, as the eye sees it on the board, and how many there have been.
    pub announcement: Option<String>,
    pub announced: u64,
    /// Trouble with the data folder. It stays until it is dismissed, as typing would wipe it unread.
    troubles: Vec<String>,
    /// Why the autosave is failing, while it is.
    failure: Option<String>,
    is_failure_dismissed: bool,
}

impl Messages {
    /// More alerts than this would push the board off the screen.
    const MOST_TROUBLES_SHOWN: usize = 2;

    pub fn latest(&self) -> Option<&Message> {
        self.latest.as_ref()
    }

    pub fn say(&mut self, message: Message) {
        self.latest = Some(message);
        self.said += 1;
    }

    pub fn announce(&mut self, news: String) {
        self.announcement = Some(news);
        self.announced += 1;
    }

    pub fn clear(&mut self) {
        self.latest = None;
        self.announcement = None;
    }

    pub fn alert(&mut self, trouble: String) {
        self.troubles.push(trouble);
    }

    pub fn set_autosave_failure(&mut self, cause: Option<String>) {
        self.is_failure_dismissed = false;
        self.failure = cause.map(|cause| {
            format!("Autosave is failing: {cause}. You can play on, but save the game yourself.")
        });
    }

    pub fn is_autosave_failing(&self) -> bool {
        self.failure.is_some()
    }

    pub fn alerts(&self) -> Vec<String> {
        let shown = self.troubles.iter().take(Self::MOST_TROUBLES_SHOWN);
        let mut alerts = Vec::new();
        if !self.is_failure_dismissed {
            alerts.extend(self.failure.clone());
        }
        alerts.extend(shown.cloned());
        let more = self
            .troubles
            .len()
            .saturating_sub(Self::MOST_TROUBLES_SHOWN);
        if more > 0 {
            alerts.push(format!(
                "There is trouble with {} too.",
                counted(more as u64, "more file")
            ));
        }
        alerts
    }

    pub fn dismiss_alerts(&mut self) {
        self.troubles.clear();
        self.is_failure_dismissed = true;
    }
}
