//! A launch on the data folder that release 1.1.0 left.

use std::fs;
use std::path::Path;

use egui::{Key, Modifiers};
use ninefold::app::{Action, Command};
use serde_json::Value;
use tempfile::TempDir;

use crate::app::{CTRL, Window};
use crate::support::*;

const RELEASED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/data-1.1");

/// A copy in which the first window's session is the newest, and names the copy's own pasted file.
fn data_folder() -> TempDir {
    let folder = copy_of(Path::new(RELEASED));
    let session = folder.path().join("windows/1.json");
    let here = Value::from(folder.path().to_str().unwrap()).to_string();
    let text = fs::read_to_string(&session).unwrap();
    let moved = text.replace("/home/player/.local/share/ninefold", here.trim_matches('"'));
    fs::write(&session, moved).unwrap();
    let later = std::time::SystemTime::now() + std::time::Duration::from_secs(60);
    let file = fs::File::options().write(true).open(session).unwrap();
    file.set_modified(later).unwrap();
    folder
}

fn open_game(window: &mut Window, title: &str) {
    window.chord(CTRL, Key::L);
    let games = window.model().listing.games();
    let game = games.iter().find(|game| game.title == title).unwrap();
    let open = Action::OpenGame(game.id.clone());
    window.harness.state_mut().model.apply(open);
    window.settle();
}

#[test]
fn both_windows_resume_where_they_were() {
    let data = data_folder();
    let mut first = Window::launched(data.path(), None);
    assert!(first.shows("No. 2 of Pasted puzzles") && first.shows("50 steps a second"));
    assert_eq!(first.steps(), 7);
    assert_eq!(first.model().collection.as_ref().unwrap().index(), 1);
    assert_eq!(first.model().settings.recent.len(), 2);
    first.harness.state_mut().model.apply(Action::GoBack);
    first.settle();
    assert!(first.board().starts_with("123.4."));

    // This one was killed, and only its lock file has the clock.
    let second = Window::launched(data.path(), None);
    assert!(second.shows("On the train") && second.shows("Time: 0:31"));
    assert!(second.model().puzzle.game.record().file.is_some());
}

#[test]
fn the_games_keep_their_marks_history_help_and_wins() {
    let data = data_folder();
    let mut window = Window::launched(data.path(), None);
    open_game(&mut window, "No. 1 of weekend");
    assert_eq!(window.cell(1, 2), "candidates 3 5");
    assert!(window.cell(1, 3).contains("corner 2 6") && window.cell(1, 3).contains("green"));
    assert_eq!(window.cell(2, 2), "entry 4");
    assert_eq!(window.model().puzzle.game.record().help.hints, 1);
    window.chord(CTRL | Modifiers::SHIFT, Key::Z);
    assert!(window.cell(2, 3).starts_with("candidates 7"));

    window.chord(CTRL, Key::L);
    window.click("Statistics");
    assert!(window.shows("Easy: unaided, 1 solved"));
    window.harness.state_mut().model.apply(Command::UndoDelete);
    window.settle();
    assert_eq!(window.model().listing.games().len(), 6);
}

/// Whether `new` has every key and value of `old`. The clock may have gone on.
fn includes(new: &Value, old: &Value) -> bool {
    match old.as_object() {
        Some(keys) => keys
            .iter()
            .all(|(key, value)| key == "milliseconds" || includes(&new[key], value)),
        None => new == old,
    }
}

#[test]
fn a_game_that_is_written_again_has_all_that_it_had() {
    let data = data_folder();
    let mut window = Window::launched(data.path(), None);
    for title in ["No. 1 of weekend", "Pasted puzzle", "", "On the train"] {
        open_game(&mut window, title);
    }
    assert_eq!(window.model().messages.alerts(), [""; 0]);
    drop(window);

    let games = |folder: &Path| fs::read_dir(folder.join("games")).unwrap().flatten();
    let json = |path: &Path| serde_json::from_slice::<Value>(&fs::read(path).unwrap()).unwrap();
    assert_eq!(games(data.path()).count(), 5);
    for old in games(Path::new(RELEASED)) {
        let new = data.path().join("games").join(old.file_name());
        assert!(includes(&json(&new), &json(&old.path())), "{new:?}");
    }
}
