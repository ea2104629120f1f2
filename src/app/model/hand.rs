//! The game in hand, and what of it has yet to be saved.

use std::time::Duration;

use chrono::Utc;

use crate::format::Save;
use crate::game::{Game, Move, Refusal, Rules};
use crate::store::library::{Checkout, Fork, GameId, Record, Standing, StoredGame, fingerprint};
use crate::store::{Library, OwnFile};

/// How often a running clock is made safe. A kill loses at most this much of it.
const CLOCK_INTERVAL: Duration = Duration::from_secs(20);

pub struct Hand {
    stored: StoredGame,
    /// A game goes into the library when it is first changed, so looking at puzzles adds none.
    standing: Standing,
    /// Whether anything but the clock is unsaved.
    has_changes: bool,
    /// The clock when it was last saved, with the game or by itself.
    safe_clock: Duration,
    /// Whether the user's own file has another title or board.
    is_ahead_of_file: bool,
}

/// What a move came to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Change {
    Nothing,
    Made,
}

/// Something for the library to do.
pub type Errand = Box<dyn FnOnce(&mut Library) + Send>;

impl From<Checkout> for Hand {
    fn from(Checkout { stored, standing }: Checkout) -> Self {
        let clock = stored.game.elapsed();
        let mut hand = Self {
            stored,
            standing,
            has_changes: false,
            safe_clock: clock,
            is_ahead_of_file: false,
        };
        hand.compare_with_file();
        hand
    }
}

impl Hand {
    /// A game that stays out of the library until it is changed.
    pub fn untouched(stored: StoredGame) -> Self {
        Self::from(Checkout {
            stored,
            standing: Standing::Untouched,
        })
    }

    /// A game that goes into the library at once if it was begun elsewhere.
    pub fn opened(stored: StoredGame) -> Self {
        let mut hand = Self::untouched(stored);
        if hand.game().sheet().is_begun() || hand.record().win.is_some() {
            hand.standing = Standing::InLibrary;
            hand.has_changes = true;
        }
        hand
    }

    pub fn id(&self) -> &GameId {
        &self.stored.id
    }

    pub fn stored(&self) -> &StoredGame {
        &self.stored
    }

    pub fn follow(&mut self, fork: &Fork) {
        if self.stored.id == fork.from {
            self.stored.id = fork.to.clone();
        }
    }

    pub fn game(&self) -> &Game {
        &self.stored.game
    }

    pub fn record(&self) -> &Record {
        &self.stored.record
    }

    /// The puzzle's name on screen.
    pub fn name(&self) -> &str {
        match self.game().title() {
            "" => "Untitled",
            title => title,
        }
    }

    pub fn is_in_library(&self) -> bool {
        self.standing == Standing::InLibrary
    }

    pub fn is_ahead_of_file(&self) -> bool {
        self.is_ahead_of_file
    }

    /// Every change to the board comes through here.
    pub fn apply(&mut self, next_move: Move, rules: Rules) -> Result<Change, Refusal> {
        let before = self.game().parts().0.clone();
        let is_reveal = matches!(next_move, Move::Reveal(_));
        let outcome = self.stored.game.apply(next_move, rules);
        // A refused digit is counted, and so changes the game too.
        if *self.game().parts().0 == before {
            return outcome.map(|()| Change::Nothing);
        }
        if is_reveal {
            let shown = self
                .game()
                .sheet()
                .board()
                .differences(&before.sheet.board());
            let help = &mut self.stored.record.help;
            help.reveals = help.reveals.saturating_add(shown.len() as u32);
        }
        self.touch();
        outcome.map(|()| Change::Made)
    }

    pub fn count_hint(&mut self) {
        let help = &mut self.stored.record.help;
        help.hints = help.hints.saturating_add(1);
        self.touch();
    }

    /// Notes that a solver's digits are on show. That alone adds no game to the library. Returns
    /// whether it is news.
    pub fn note_solver_seen(&mut self) -> bool {
        let record = &mut self.stored.record;
        let is_news = record.win.is_none() && !record.help.saw_solver;
        record.help.saw_solver |= is_news;
        self.has_changes |= is_news && self.is_in_library();
        is_news
    }

    fn touch(&mut self) {
        let now = Utc::now();
        if !self.is_in_library() {
            self.stored.record.started = now;
        }
        let StoredGame { game, record, .. } = &mut self.stored;
        record.played = now;
        record.note_win(now, game);
        self.standing = Standing::InLibrary;
        self.has_changes = true;
        self.compare_with_file();
    }

    pub fn add_time(&mut self, time: Duration) {
        self.stored.game.add_time(time);
    }

    /// Notes that the game has just been saved to this file. An untitled game takes its name.
    pub fn saved_to(&mut self, file: OwnFile) {
        let name = file.path.file_stem().unwrap_or_default().to_string_lossy();
        self.stored.game = std::mem::take(&mut self.stored.game).titled_if_not(&name);
        self.link(file, fingerprint(self.game()));
    }

    /// Notes a save that left some of the game out. If it went to the game's own file, that is still
    /// behind, but nobody else has changed it.
    pub fn note_partial_save(&mut self, file: &OwnFile) {
        if let Some(own) = &mut self.stored.record.file
            && own.path == file.path
        {
            *own = file.clone();
            self.has_changes = self.is_in_library();
        }
    }

    /// Makes this the game's own file, which holds what has this fingerprint.
    pub fn link(&mut self, file: OwnFile, on_disk: String) {
        self.stored.record.file = Some(file);
        self.stored.record.on_disk = Some(on_disk);
        self.has_changes = self.is_in_library();
        self.compare_with_file();
    }

    fn compare_with_file(&mut self) {
        let on_disk = self.record().on_disk.as_ref();
        self.is_ahead_of_file = on_disk.is_some_and(|on_disk| *on_disk != fingerprint(self.game()));
    }

    /// How a session finds this game again: by its id, and whole if the library does not have it.
    /// A copy that was never changed stands for its original, which may have gone on since.
    pub fn for_session(&self) -> (GameId, Option<Box<Save>>) {
        match &self.standing {
            Standing::InLibrary => (self.id().clone(), None),
            Standing::CopyOf(original) => (original.clone(), None),
            Standing::Untouched => (self.id().clone(), Some(self.stored.to_save().into())),
        }
    }

    /// What must be saved now: the game after a change, or else its clock from time to time.
    pub fn autosave(&mut self) -> Option<Errand> {
        let clock = self.game().elapsed();
        if std::mem::take(&mut self.has_changes) {
            self.safe_clock = clock;
            let stored = self.stored.clone();
            Some(Box::new(|library| library.save(stored)))
        } else if clock >= self.safe_clock + CLOCK_INTERVAL {
            self.safe_clock = clock;
            let id = self.id().clone();
            Some(Box::new(move |library| library.note_clock(&id, clock)))
        } else {
            None
        }
    }

    /// Notes that the game has been deleted, so that nothing saves it again.
    pub fn forget(&mut self) {
        self.standing = Standing::Untouched;
        self.has_changes = false;
    }

    /// Makes the next autosave store the whole game: its clock to the second, and all the rest if
    /// something else has replaced its file.
    pub fn save_clock_too(&mut self) {
        self.has_changes |= self.is_in_library();
    }
}
