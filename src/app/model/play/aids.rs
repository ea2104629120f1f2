//! Trying a guess, filling the singles, looking back on a win, and what to play next.

use std::time::Duration;

use crate::app::model::{Dialog, Message, Model, Page, Review};
use crate::game::{Move, WhatIf};
use crate::generate::Daily;
use crate::logic::{Contradiction, Technique};
use crate::text::counted;

impl Model {
    /// While a bookmark is left, the status line tells of that.
    pub(crate) fn what_if(&mut self, step: WhatIf) {
        let guess = self.game().sheet().guess();
        self.make_then(Move::WhatIf(step), move |model, is_made| {
            let words = match (step, guess) {
                _ if !is_made => return,
                (WhatIf::Begin, _) => return,
                (WhatIf::Keep, _) => "Kept what you tried.".into(),
                (WhatIf::StrikeOut, Some(guess)) => {
                    model.puzzle.cursor.select(guess.cell);
                    format!("Back at the bookmark, with the {guess} struck out.")
                }
                _ => "Back at the bookmark.".into(),
            };
            model.say_before_status(Message::plain(words));
        });
    }

    pub(crate) fn fill_singles(&mut self) {
        let open = |model: &Self| model.game().sheet().in_play().board().open();
        let before = open(self);
        self.make_then(Move::FillSingles, move |model, is_made| {
            if !is_made && model.dead_end().is_some() {
                model.say(super::status::play(model));
            } else if is_made && !model.game().is_won() {
                let singles = counted((before - open(model)).len() as u64, "single");
                let mut words = format!("Filled {singles}.");
                if model.game().sheet().dead_end().is_none() {
                    words += " The next step needs thought.";
                }
                model.say_before_status(Message::plain(words));
            }
        });
    }

    /// Where the digits that are being tried have left a cell with no digit, or a house with no place for one.
    pub fn dead_end(&self) -> Option<Contradiction> {
        let sheet = self.game().sheet();
        let is_judged = sheet.guess().is_some() && !self.puzzle.analysis.is_unknown();
        is_judged.then(|| sheet.dead_end())?
    }

    fn say_before_status(&mut self, message: Message) {
        let status = super::status::play(self);
        let tone = status.tone;
        self.say(Message {
            tone,
            ..message.followed_by(status)
        });
    }

    pub(crate) fn show_review(&mut self) {
        let is_read = !self.puzzle.analysis.is_unknown();
        let review = Review::of(self.game(), is_read, &self.wake);
        self.dialog = Some(Dialog::Review(review.into()));
    }

    /// While a replay plays, returns the time until its next move.
    pub(crate) fn follow_replay(&mut self) -> Option<Duration> {
        match &mut self.dialog {
            Some(Dialog::Review(review)) => review.play_on((self.now)()),
            _ => None,
        }
    }

    pub(crate) fn generate_using(&mut self, technique: Technique) {
        self.loader.generate_using(technique, (self.now)());
        self.dialog = None;
    }

    pub(crate) fn show_daily_puzzles(&mut self) {
        self.show_my_games();
        if let Some(my_games) = self.dialog.as_mut().and_then(Dialog::my_games) {
            my_games.page = Page::Daily;
        }
    }

    pub(crate) fn open_daily(&mut self, daily: Daily) {
        self.loader.make_daily(daily, (self.now)());
        self.dialog = None;
    }
}
