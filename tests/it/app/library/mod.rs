//! Every game is kept, and comes back as it was left.

mod changed_files;
mod my_games;
mod records;
mod undo;

use std::fs;

use tempfile::TempDir;

use super::*;
use crate::support::*;

/// A data folder, and a folder of the user's own.
struct Home {
    data: TempDir,
    files: TempDir,
}

impl Home {
    fn new() -> Self {
        Self {
            data: tempfile::tempdir().unwrap(),
            files: tempfile::tempdir().unwrap(),
        }
    }

    fn launch(&self) -> Window {
        Window::in_folder(self.data.path())
    }

    fn file(&self, name: &str, text: &str) -> PathBuf {
        let path = self.files.path().join(name);
        fs::write(&path, text).unwrap();
        path
    }

    /// A collection of ten easy puzzles.
    fn ten(&self) -> (PathBuf, Vec<String>) {
        let generator = ninefold::generate::Generator::new(5).level(ninefold::logic::Level::Easy);
        let puzzles: Vec<_> = (0..10)
            .map(|number| generator.puzzle(number).to_string())
            .collect();
        (self.file("ten.sdm", &puzzles.join("\n")), puzzles)
    }

    fn boards(&self) -> Vec<String> {
        let games = library_games(self.data.path());
        let mut boards: Vec<_> = games
            .values()
            .map(|game| game.sheet().board().to_string())
            .collect();
        boards.sort();
        boards
    }
}

impl Window {
    fn open(&mut self, path: &Path) {
        self.choose_file(path);
        self.chord(CTRL, Key::O);
    }

    /// Enters the right digit in the first empty cell, and returns the board.
    fn enter_one(&mut self) -> String {
        self.press(Key::F3);
        let board = self.board();
        let index = board.find('.').unwrap();
        let solution = ninefold::solve(&grid(&board))
            .solution()
            .unwrap()
            .to_string();
        self.select(index / 9 + 1, index % 9 + 1);
        self.type_keys(&solution[index..=index]);
        assert_ne!(self.board(), board);
        self.board()
    }

    fn win(&mut self) {
        while self.board().contains('.') {
            self.enter_one();
        }
    }

    fn undo(&mut self) {
        self.chord(CTRL, Key::Z);
    }

    fn redo(&mut self) {
        self.chord(CTRL, Key::Y);
    }

    fn rename(&mut self, title: &str) {
        self.menu("File", "Rename");
        self.input(Event::Text(title.into()));
        self.press(Key::Enter);
    }

    /// The rows of My games, as a screen reader says them.
    fn rows(&self) -> Vec<String> {
        let rows = self.harness.query_all_by_role(Role::ListItem);
        rows.map(|row| row.accesskit_node().label().unwrap())
            .collect()
    }

    fn titles(&self) -> Vec<String> {
        self.rows()
            .iter()
            .map(|row| row.split(',').next().unwrap().into())
            .collect()
    }
}

/// Three games, of which "Gamma" was played last.
fn three_games(home: &Home) -> Window {
    let mut window = home.launch();
    window.enter_one();
    window.rename("Beta 10");
    window.paste(INKALA);
    window.enter_one();
    window.wait(20);
    window.rename("beta 9");
    window.chord(CTRL, Key::N);
    window.type_keys("123");
    window.rename("Gamma");
    window
}

fn sorted<const N: usize>(mut boards: [String; N]) -> [String; N] {
    boards.sort();
    boards
}

#[test]
fn a_collection_comes_back_with_its_games_after_a_restart_and_after_closing_it() {
    let home = Home::new();
    let (path, puzzles) = home.ten();
    let mut window = home.launch();
    window.open(&path);
    let mut played = Vec::new();
    for _ in 0..3 {
        played.push(window.enter_one());
        window.press(Key::PageDown);
    }
    (0..3).for_each(|_| window.press(Key::PageDown));
    drop(window);
    assert_eq!(home.boards().len(), 3, "paging adds no game");

    let mut window = home.launch();
    assert_eq!(window.board(), puzzles[6]);
    let marked: Vec<_> = window
        .rows()
        .iter()
        .map(|row| row.ends_with(", begun"))
        .collect();
    assert_eq!(marked[..5], [true, true, true, false, false]);
    window.click_part("No. 2,");
    assert_eq!(window.board(), played[1]);

    window.click("Close");
    window.open(&path);
    assert_eq!(window.board(), played[1]);
    window.press(Key::PageUp);
    for board in played {
        assert_eq!(window.board(), board);
        window.press(Key::PageDown);
    }
}

#[test]
fn a_collection_that_was_pasted_changed_or_removed_is_dealt_with() {
    let home = Home::new();
    let (path, puzzles) = home.ten();
    let mut window = home.launch();
    window.paste(&puzzles[..3].join("\n"));
    window.press(Key::PageDown);
    drop(window);
    let mut window = home.launch();
    window.press(Key::PageDown);
    assert_eq!(window.board(), puzzles[2]);

    window.open(&path);
    window.click_part("No. 5,");
    let board = window.enter_one();
    drop(window);
    fs::write(&path, puzzles[3..].join("\n")).unwrap();
    assert_eq!(
        home.launch().model().collection.as_ref().unwrap().index(),
        1
    );

    fs::remove_file(&path).unwrap();
    let window = home.launch();
    assert!(
        window.shows("Cannot open") && window.board() == board,
        "{}",
        window.status()
    );
}

#[test]
fn opening_a_puzzle_in_progress_resumes_it_says_so_and_offers_to_start_again() {
    let home = Home::new();
    let path = home.file("thatfile.txt", SECOND);
    let mut window = home.launch();
    window.open(&path);
    let board = window.enter_one();
    window.chord(CTRL, Key::N);
    drop(window);

    let mut window = Window::launched(home.data.path(), Some(Origin::File(path)));
    assert!(window.board() == board && window.shows("Resumed your game"));
    window.click("Start a second game");
    assert_eq!(window.board(), SECOND);
    window.paste(SECOND);
    assert_eq!(window.board(), board);
}

#[test]
fn a_save_and_the_later_moves_are_both_reachable() {
    let home = Home::new();
    let path = home.files.path().join("mine.json");
    let mut window = home.launch();
    let saved = window.enter_one();
    window.choose_file(&path);
    window.click("Save");
    let later = window.enter_one();
    window.paste(SECOND);

    window.open(&path);
    assert!(window.board() == later && window.shows("your later version"));
    assert!(window.model().window_title().contains('*'));
    window.click("Show the earlier one");
    assert_eq!(window.board(), saved);

    // Looking at the earlier one hides nothing. Playing on from it makes a second game.
    drop(window);
    let mut window = home.launch();
    window.open(&path);
    assert_eq!(home.boards(), [window.board()]);
    window.click_all(&["Show the earlier one", "Fill notes"]);
    window.paste(CLASSIC);
    window.click("Show my other game on it");
    assert_eq!(window.board(), later);
    assert_eq!(home.boards(), sorted([saved, later]));
}

#[test]
fn a_save_that_went_another_way_is_shown_and_the_library_s_game_is_offered() {
    let home = Home::new();
    let mut window = home.launch();
    window.click_all(&["Play tab", "Fill notes"]);
    let ours = window.model().game().sheet().clone();
    window.open(&home.file(
        "theirs.json",
        include_str!("../../../fixtures/game-v1.json"),
    ));
    assert!(window.shows("Sunday") && window.shows("the version that you opened"));
    window.click("Show that one");
    assert_eq!(*window.model().game().sheet(), ours);
    assert_eq!(home.boards().len(), 2);
}

#[test]
fn a_second_window_shows_no_stale_copy_and_never_writes_the_first_one_s_game() {
    let home = Home::new();
    let (mut first, mut second) = (home.launch(), home.launch());
    let classic = first.enter_one();
    second.paste(SECOND);
    second.enter_one();
    drop(first);
    drop(second);

    let mut first = home.launch();
    first.enter_one();
    let mut second = home.launch();
    assert_eq!(second.board(), classic);
    second.paste(SECOND);
    assert!(second.board() == first.board() && second.shows("open in another window"));
    second.undo();
    second.redo();
    second.enter_one();
    let boards = [classic, first.board(), second.enter_one()];
    first.click("Fill notes");
    assert_eq!(home.boards(), sorted(boards));

    second.click("My games");
    second.press(Key::Delete);
    assert!(second.shows("not deleted: that game is open in another window"));
}

#[test]
fn moves_made_beside_a_damaged_puzzle_are_kept() {
    let mut window = Window::with(&[CLASSIC, &SECOND[1..]].join("\n"));
    window.enter_one();
    window.click("Next");
    assert!(window.shows("The board is as it was"));
    let board = window.enter_one();
    window.click("Previous");
    assert_eq!(window.board(), board);
}

#[test]
fn keys_typed_while_a_game_is_being_fetched_go_into_that_game() {
    let mut window = Window::new();
    window.enter_one();
    window.paste(SECOND);
    window.send(Key::Z, Key::Z, CTRL);
    for key in [Key::ArrowRight; 3] {
        window.send(key, key, Modifiers::NONE);
    }
    window.type_keys("6");
    assert!(window.board().starts_with("53467."));
}

#[test]
fn a_damaged_game_is_set_aside_and_a_copied_in_save_is_taken_up() {
    let home = Home::new();
    drop(three_games(&home));
    let games = home.data.path().join("games");
    fs::write(games.join("broken.json"), "{\"format\": \"nine").unwrap();
    fs::write(
        games.join("backup.json"),
        include_str!("../../../fixtures/game-v1.json"),
    )
    .unwrap();

    let mut window = home.launch();
    window.click("My games");
    assert!(window.rows().len() == 4 && window.shows("Sunday"));
    assert!(window.shows("The file broken.json is a damaged Ninefold game"));
    assert_eq!(
        fs::read_to_string(games.join("set-aside/broken.json")).unwrap(),
        "{\"format\": \"nine"
    );
}

#[test]
fn save_never_writes_into_the_data_folder() {
    let home = Home::new();
    let mut window = home.launch();
    window.enter_one();
    let path = library_games(home.data.path()).into_keys().next().unwrap();
    window.paste(SECOND);
    window.choose_file(&path);
    window.click("Save");
    assert!(window.shows("it is in Ninefold's data folder"));

    window.open(&path);
    assert!(
        window.board().starts_with("534") && window.model().puzzle.game.record().file.is_none()
    );
}

#[test]
fn an_idle_game_is_not_rewritten_and_a_kill_costs_under_thirty_seconds() {
    let home = Home::new();
    let mut window = home.launch();
    window.enter_one();
    let before = library_games(home.data.path());
    (0..13).for_each(|_| window.wait(10));
    assert_eq!(library_games(home.data.path()), before);

    let killed = copy_of(home.data.path());
    assert!(Window::in_folder(killed.path()).shows("Time: 2:00"));
    window.click_all(&["More", "Restart"]);
    let killed = copy_of(home.data.path());
    assert!(Window::in_folder(killed.path()).shows("Time: 0:00"));
}

#[test]
fn while_nothing_can_be_written_games_are_still_kept_and_the_warning_stays() {
    let home = Home::new();
    let blocked = home.file("blocked", "");
    let mut window = Window::in_folder(&blocked.join("data"));
    let board = window.enter_one();
    window.type_keys("h");
    window.click("Close");
    window.press(Key::Escape);
    assert!(window.shows("Autosave is failing"));

    window.paste(SECOND);
    window.paste(CLASSIC);
    assert_eq!(window.board(), board);
    window.chord(CTRL, Key::Q);
    assert!(window.shows("Quit, and lose moves?"));
    window.click("Cancel");
    window.paste(SECOND);
    fs::remove_file(&blocked).unwrap();
    window.enter_one();
    assert!(!window.shows("Autosave is failing"));
    assert_eq!(library_games(&blocked.join("data")).len(), 2);
}

#[test]
fn a_puzzle_that_is_typed_in_again_offers_its_game() {
    let mut window = Window::with(SECOND);
    let board = window.enter_one();
    window.chord(CTRL, Key::N);
    window.type_keys(SECOND);
    window.click("Resume that game");
    assert_eq!(window.board(), board);
}

#[test]
fn keys_typed_straight_after_a_paste_go_into_the_new_game() {
    let mut window = Window::new();
    window.press(Key::F3);
    window
        .harness
        .input_mut()
        .events
        .push(Event::Paste(INKALA.into()));
    window.send(Key::ArrowRight, Key::ArrowRight, Modifiers::NONE);
    window.type_keys("1");
    assert!(window.board().starts_with("81."));
}
