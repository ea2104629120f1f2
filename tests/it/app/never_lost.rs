//! Random use of one or two windows, against a simple model: a map of games, each as it was left.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use ninefold::app::{Action, Command, Model, Origin, Platform, Tab};
use ninefold::board::{Candidate, CellSet, Digit, Grid};
use ninefold::game::{Game, Mark, Move, Rules, Sheet, WhatIf};
use ninefold::generate::{Daily, DailyKind, Generator};
use ninefold::logic::Level;
use ninefold::store::Overwrite;
use rand::RngExt;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use tempfile::TempDir;

use crate::support::*;

const STEPS: usize = 14;

struct Window {
    model: Model,
    /// What the game in hand should be.
    game: Game,
    /// The board that Undo must return to, straight after a Clear, Open, paste or New.
    before: Option<Sheet>,
}

struct World<'a> {
    puzzles: &'a [Grid],
    windows: Vec<Window>,
    /// Every game that has been changed, by its id.
    games: BTreeMap<String, Game>,
    has_had_two_windows: bool,
    data: TempDir,
    files: TempDir,
    random: ChaCha8Rng,
}

impl Window {
    fn launch(data: &Path) -> Self {
        // No answer of the solver's is waited for, so each comes in a later frame.
        let platform = Platform {
            patience: Duration::ZERO,
            ..Platform::headless(data)
        };
        let model = Model::new(platform, Arc::new(|| {}), None);
        let mut window = Self {
            game: model.game().clone(),
            model,
            before: None,
        };
        let mut settings = window.model.settings.clone();
        settings.guard = false;
        settings.level = Level::Easy;
        window.apply(Action::Settings(settings.into()));
        window
    }

    fn apply(&mut self, action: impl Into<Action>) {
        self.model.apply(action);
        self.model.poll();
        while self.model.is_busy() {
            std::thread::sleep(Duration::from_micros(50));
            self.model.poll();
        }
        self.model.poll();
        assert_eq!(self.model.messages.alerts(), [""; 0]);
    }

    fn id(&self) -> String {
        self.model.puzzle.game.id().to_string()
    }

    fn sheet(&self) -> Sheet {
        self.model.game().sheet().clone()
    }
}

impl World<'_> {
    fn step(&mut self) {
        let index = self.random.random_range(0..self.windows.len());
        let puzzle = *self.puzzles.choose(&mut self.random).unwrap();
        let save = self
            .files
            .path()
            .join(format!("{}.json", self.random.random_range(0..2)));
        match self.random.random_range(0..29) {
            0..7 => self.make_a_move(index),
            7..10 => self.undo(index),
            10 => self.undo_or_redo(index, Command::Redo, Move::Redo),
            11 => self.depart(index, Action::Generate),
            12 => self.depart(index, Command::Clear),
            13 | 14 => {
                self.depart(index, Action::Load(Origin::Text(puzzle.to_string().into())));
                self.check_resumed(index, puzzle);
            }
            15 => self.depart(index, Action::Load(Origin::File(self.collection()))),
            16 | 17 => self.page(index),
            18 => self.save(index, save),
            19 if save.exists() => self.open_save(index, save),
            19 | 20 => self.take_offer(index),
            21 => self.restart(index),
            22 => self.kill(),
            23..27 => self.use_an_aid(index),
            27 => self.open_daily(index),
            _ => self.open_or_close_a_second_window(index),
        }
        for window in &self.windows {
            assert_eq!(*window.model.game(), window.game);
        }
    }

    fn collection(&self) -> PathBuf {
        self.files.path().join("collection.sdm")
    }

    /// Makes a move in the simple model.
    fn expect(&mut self, index: usize, step: Move) {
        let window = &mut self.windows[index];
        let before = window.game.clone();
        let rules = Rules {
            guard: false,
            ..Rules::default()
        };
        let _ = window.game.apply(step, rules);
        if window.game != before {
            window.before = None;
            self.games.insert(window.id(), window.game.clone());
        }
    }

    fn make_a_move(&mut self, index: usize) {
        let cell = Grid::cells().nth(self.random.random_range(0..81)).unwrap();
        let digit = Digit::new(self.random.random_range(1..=9)).unwrap();
        let candidate = Candidate::new(cell, digit);
        let (tab, command, step) = match self.random.random_range(0..7) {
            6 => (
                Command::DesignTab,
                Command::Digit(digit),
                Move::Repair(vec![candidate]),
            ),
            5 => (
                Command::PlayTab,
                Command::Corner(digit),
                Move::Toggle(CellSet::only(cell), Mark::Corner(digit)),
            ),
            0 => (
                Command::SolveTab,
                Command::Digit(digit),
                Move::SetClue(candidate),
            ),
            1 => (
                Command::PlayTab,
                Command::Note(digit),
                toggle_note(candidate),
            ),
            _ => (
                Command::PlayTab,
                Command::Digit(digit),
                Move::Enter(candidate),
            ),
        };
        let window = &mut self.windows[index];
        window.model.apply(tab);
        window.model.apply(Action::Select(cell));
        window.apply(command);
        self.expect(index, step);
    }

    /// Sets or ends a bookmark, fills the singles, or asks why a digit is wrong, which changes nothing.
    fn use_an_aid(&mut self, index: usize) {
        let aids = [
            (Command::WhatIf, Some(Move::WhatIf(WhatIf::Begin))),
            (Command::KeepTried, Some(Move::WhatIf(WhatIf::Keep))),
            (Command::BackToBookmark, Some(Move::WhatIf(WhatIf::GoBack))),
            (
                Command::StrikeOutGuess,
                Some(Move::WhatIf(WhatIf::StrikeOut)),
            ),
            (Command::FillSingles, Some(Move::FillSingles)),
            (Command::WhyWrong, None),
        ];
        let window = &mut self.windows[index];
        let (command, step) = match window.sheet().is_trying() || self.random.random_bool(0.3) {
            true => aids.choose(&mut self.random).unwrap().clone(),
            false => aids[0].clone(),
        };
        window.apply(Command::PlayTab);
        let is_enabled = window.model.obstacle(command).is_none();
        window.apply(command);
        if let Some(step) = step.filter(|_| is_enabled) {
            self.expect(index, step);
        }
        if command == Command::WhatIf {
            self.make_a_move(index);
        }
    }

    fn open_daily(&mut self, index: usize) {
        let daily = Daily {
            date: "2027-01-04".parse().unwrap(),
            kind: DailyKind::Classic,
        };
        self.depart(index, Action::OpenDaily(daily));
        assert_eq!(
            self.windows[index].model.puzzle.game.record().daily,
            Some(daily)
        );
    }

    fn undo(&mut self, index: usize) {
        let Some(before) = self.windows[index].before.take() else {
            return self.undo_or_redo(index, Command::Undo, Move::Undo);
        };
        self.switch(index, Command::Undo);
        let window = &self.windows[index];
        // Another window may have taken that game up since, and played on.
        if !self.has_had_two_windows {
            assert_eq!(window.sheet(), before);
        }
    }

    fn undo_or_redo(&mut self, index: usize, command: Command, step: Move) {
        let window = &mut self.windows[index];
        let id = window.id();
        let mut stepped = window.game.clone();
        stepped.apply(step.clone(), Rules::default()).unwrap();
        let is_locked =
            window.model.tab == Tab::Play && stepped.sheet().clues() != window.sheet().clues();
        window.apply(command);
        if window.id() != id {
            self.arrive(index);
        } else if !is_locked {
            self.expect(index, step);
        }
    }

    fn switch(&mut self, index: usize, action: impl Into<Action>) {
        let id = self.windows[index].id();
        self.windows[index].apply(action);
        if self.windows[index].id() != id {
            self.arrive(index);
        }
    }

    /// A game that is known must come back as it was left. Any other is taken as it comes.
    fn arrive(&mut self, index: usize) {
        let window = &mut self.windows[index];
        window.before = None;
        window.game = self
            .games
            .get(&window.id())
            .unwrap_or(window.model.game())
            .clone();
        if window.model.puzzle.game.is_in_library() {
            self.games.insert(window.id(), window.game.clone());
        }
    }

    fn depart(&mut self, index: usize, action: impl Into<Action>) {
        let (id, sheet) = (self.windows[index].id(), self.windows[index].sheet());
        self.switch(index, action);
        if self.windows[index].id() != id {
            self.windows[index].before = Some(sheet);
        }
    }

    /// A puzzle that is in progress is never shown blank.
    fn check_resumed(&self, index: usize, puzzle: Grid) {
        let shown = self.windows[index].sheet();
        assert_eq!(shown.clues(), puzzle);
        let mut sheets = self.games.values().map(Game::sheet);
        let is_in_progress = sheets
            .clone()
            .any(|sheet| sheet.clues() == puzzle && sheet.is_begun());
        assert_eq!(shown.is_begun(), is_in_progress);
        assert!(!is_in_progress || sheets.any(|sheet| *sheet == shown));
    }

    fn page(&mut self, index: usize) {
        if self.windows[index].model.collection.is_some() {
            let page = self.random.random_range(0..self.puzzles.len());
            self.switch(index, Action::GoTo(page));
            self.windows[index].before = None;
            self.check_resumed(index, self.puzzles[page]);
        }
    }

    fn save(&mut self, index: usize, path: PathBuf) {
        let window = &mut self.windows[index];
        window.apply(Action::SaveTo(path.clone(), Overwrite::Allowed));
        let saved = read_game(&path);
        assert_eq!(saved.sheet(), window.game.sheet());
        // An untitled game has taken the file's name.
        window.game = saved;
        if let Some(game) = self.games.get_mut(&window.id()) {
            *game = window.game.clone();
        }
    }

    /// The file's version is either shown or offered.
    fn open_save(&mut self, index: usize, path: PathBuf) {
        let saved = read_game(&path).sheet().clone();
        self.depart(index, Action::Load(Origin::File(path)));
        let window = &self.windows[index];
        let offers = window.model.status().offers;
        let is_offered = offers.iter().any(
            |offer| matches!(&offer.action, Action::OpenAfresh(it) if *it.game.sheet() == saved),
        );
        assert!(window.sheet() == saved || is_offered);
    }

    fn take_offer(&mut self, index: usize) {
        let offers = self.windows[index].model.status().offers;
        let opens = |action: &Action| matches!(action, Action::OpenAfresh(_) | Action::OpenGame(_));
        if let Some(action) = offers.into_iter().map(|offer| offer.action).find(opens) {
            self.depart(index, action);
        }
    }

    fn launch(&mut self) -> &mut Window {
        self.windows.push(Window::launch(self.data.path()));
        self.arrive(self.windows.len() - 1);
        self.windows.last_mut().unwrap()
    }

    fn restart(&mut self, index: usize) {
        let Window {
            model,
            game,
            before,
        } = self.windows.remove(index);
        drop(model);
        self.relaunch(game, before);
    }

    /// What is on disk now is all that a kill would leave.
    fn kill(&mut self) {
        let left = copy_of(self.data.path());
        let Window {
            model,
            game,
            before,
        } = self.windows.remove(0);
        drop(model);
        self.windows.clear();
        self.data = left;
        self.relaunch(game, before);
    }

    fn relaunch(&mut self, game: Game, before: Option<Sheet>) {
        self.check_library();
        let is_only_window = !self.has_had_two_windows;
        let window = self.launch();
        if is_only_window {
            assert_eq!(window.game, game);
            window.before = before;
        }
    }

    fn open_or_close_a_second_window(&mut self, index: usize) {
        self.has_had_two_windows = true;
        if self.windows.len() == 2 {
            self.windows.remove(index);
        } else {
            self.launch();
            assert_ne!(self.windows[0].id(), self.windows[1].id());
        }
    }

    fn check_library(&self) {
        let by_id =
            |(path, game): (PathBuf, Game)| (path.file_stem().unwrap().display().to_string(), game);
        let on_disk: BTreeMap<_, _> = library_games(self.data.path())
            .into_iter()
            .map(by_id)
            .collect();
        assert_eq!(on_disk, self.games);
    }
}

/// Says which sequence failed.
struct Seed(u64);

impl Drop for Seed {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("in the sequence with seed {}", self.0);
        }
    }
}

#[test]
fn no_sequence_of_actions_loses_a_game() {
    play_sequences(0..100);
}

#[test]
#[ignore = "takes a minute"]
fn nor_does_any_of_two_thousand_more() {
    play_sequences(100..2200);
}

fn play_sequences(seeds: Range<u64>) {
    let generator = Generator::new(12).level(Level::Easy);
    let puzzles = [grid(CLASSIC), generator.puzzle(0), generator.puzzle(1)];
    for seed in seeds.map(Seed) {
        let mut world = World {
            puzzles: &puzzles,
            windows: Vec::new(),
            games: BTreeMap::new(),
            has_had_two_windows: false,
            data: quick_folder(),
            files: quick_folder(),
            random: random(seed.0),
        };
        std::fs::write(
            world.collection(),
            puzzles.map(|puzzle| puzzle.to_string()).join("\n"),
        )
        .unwrap();
        world.launch();
        for _ in 0..STEPS {
            world.step();
        }
        world.windows.clear();
        world.check_library();
    }
}
