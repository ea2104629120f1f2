//! The open game, and whether it has unsaved changes.

use std::time::Duration;

use chrono::Utc;

use crate::format::Save;
use crate::game::{Game, Move, Plan, Refusal};
use crate::generate::Daily;
use crate::logic::{Level, Technique};
use crate::store::library::{Checkout, Fork, GameId, Record, SaveState, StoredGame, fingerprint};
use crate::store::{OwnFile, StorageJob};
use crate::variant::Board;

/// How often a running clock is saved. A kill loses at most this much time.
const CLOCK_INTERVAL: Duration = Duration::from_secs(20);

pub struct OpenGame {
    stored: StoredGame,
    /// A game goes into the library when it is first changed, so looking at puzzles adds none.
    save_state: SaveState,
    /// Whether anything but the clock is unsaved.
    has_changes: bool,
    /// The clock when it was last saved, with the game or by itself.
    saved_clock: Duration,
    /// Whether the user's own file has another title or board.
    is_ahead_of_file: bool,
}

impl From<Checkout> for OpenGame {
    fn from(Checkout { stored, save_state }: Checkout) -> Self {
        let clock = stored.game.elapsed();
        let mut open = Self {
            stored,
            save_state,
            has_changes: false,
            saved_clock: clock,
            is_ahead_of_file: false,
        };
        open.compare_with_file();
        open
    }
}

impl OpenGame {
    /// A game that stays out of the library until it is changed.
    pub fn untouched(stored: StoredGame) -> Self {
        Self::from(Checkout {
            stored,
            save_state: SaveState::Untouched,
        })
    }

    /// A game that goes into the library at once if it was begun elsewhere.
    pub fn opened(stored: StoredGame) -> Self {
        let mut open = Self::untouched(stored);
        if open.game().sheet().is_begun() || open.record().win.is_some() {
            open.save_state = SaveState::InLibrary;
            open.has_changes = true;
        }
        open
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
        self.save_state == SaveState::InLibrary
    }

    pub fn is_ahead_of_file(&self) -> bool {
        self.is_ahead_of_file
    }

    /// Every change to the board comes through here. Returns whether there was one.
    pub(super) fn carry_out(&mut self, plan: Plan, made: &Move) -> Result<bool, Refusal> {
        let before = self.game().parts().0.clone();
        let outcome = self.stored.game.carry_out(plan);
        // A refused digit is counted, and so changes the game too.
        let has_changed = *self.game().parts().0 != before;
        let help = &mut self.stored.record.help;
        let given = match made {
            Move::Reveal(_) => Some(&mut help.reveals),
            Move::FillSingles => Some(&mut help.singles),
            _ => None,
        };
        if let Some(given) = given {
            let board = self.stored.game.sheet().board();
            *given = given.saturating_add(board.differences(&before.sheet.board()).len() as u32);
        }
        if has_changed {
            self.touch(before.sheet.is_begun());
        }
        outcome.map(|()| has_changed)
    }

    /// A hint that names a mistake has no technique.
    pub fn count_hint(&mut self, technique: Option<Technique>) {
        let Record { help, hinted, .. } = &mut self.stored.record;
        help.hints = help.hints.saturating_add(1);
        if let Some(technique) = technique {
            let count = hinted.entry(technique.id().into()).or_default();
            *count = count.saturating_add(1);
        }
        self.touch(self.game().sheet().is_begun());
    }

    /// Notes that a solver's digits are on show. That alone adds no game to the library.
    pub fn note_solver_seen(&mut self) {
        let record = &mut self.stored.record;
        let is_news = record.win.is_none() && !record.help.saw_solver;
        record.help.saw_solver |= is_news;
        self.has_changes |= is_news && self.is_in_library();
    }

    /// Notes a change that was made in Design.
    pub fn note_designed(&mut self) {
        self.stored.record.is_draft |= self.is_in_library();
    }

    /// The puzzle may have been begun before it was known as a daily one.
    pub fn note_daily(&mut self, daily: Daily) {
        let is_news = self.stored.record.daily.replace(daily) != Some(daily);
        self.has_changes |= is_news && self.is_in_library();
    }

    /// Keeps the level that the window has worked out, which may be too slow for the library to.
    pub fn note_level(&mut self, clues: &Board, level: Level) {
        self.has_changes |= self.stored.record.note_level(clues, level) && self.is_in_library();
    }

    fn touch(&mut self, was_begun: bool) {
        let now = Utc::now();
        let is_first_change = !self.is_in_library() && !was_begun;
        let StoredGame { game, record, .. } = &mut self.stored;
        // A game that was never played has the time of its opening as both dates.
        if is_first_change && record.started == record.played {
            record.started = now;
        }
        record.played = now;
        record.note_win(now, game);
        self.save_state = SaveState::InLibrary;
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

    /// Notes a save in a format that leaves some of the game out. If the file is the game's own, the
    /// next Save must not take its new stamp for another program's change.
    pub fn note_partial_save(&mut self, file: &OwnFile) {
        if let Some(own) = &mut self.stored.record.file
            && own.path == file.path
        {
            *own = file.clone();
            self.has_changes = self.is_in_library();
        }
    }

    /// Makes this the game's own file. `on_disk` is the fingerprint of the game in it.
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
        match &self.save_state {
            SaveState::InLibrary => (self.id().clone(), None),
            SaveState::CopyOf(original) => (original.clone(), None),
            SaveState::Untouched => (self.id().clone(), Some(self.stored.to_save().into())),
        }
    }

    /// What must be saved now: the game after a change, or else its clock from time to time.
    pub fn autosave(&mut self) -> Option<StorageJob> {
        let clock = self.game().elapsed();
        if std::mem::take(&mut self.has_changes) {
            self.saved_clock = clock;
            let stored = self.stored.clone();
            Some(Box::new(|library| library.save(stored)))
        } else if clock >= self.saved_clock + CLOCK_INTERVAL {
            self.saved_clock = clock;
            let id = self.id().clone();
            Some(Box::new(move |library| library.note_clock(&id, clock)))
        } else {
            None
        }
    }

    /// Notes that the game has been deleted, so that nothing saves it again.
    pub fn forget(&mut self) {
        self.save_state = SaveState::Untouched;
        self.has_changes = false;
    }

    /// Makes the next autosave store the whole game: its clock to the second, and all the rest if
    /// something else has replaced its file.
    pub fn save_in_full(&mut self) {
        self.has_changes |= self.is_in_library();
    }
}
