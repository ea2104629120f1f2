//! Saved games, read by the library. `tests/fixtures/README.md` lists those that 1.0.0 autosaved.

mod version_2;

use ninefold::format::{self, Format};
use ninefold::game::{Game, Move, Rules};
use serde_json::Value;

const FIRST_SLOT: &str = include_str!("../fixtures/data-1.0/game-1.json");
const SECOND_SLOT: &str = include_str!("../fixtures/data-1.0/game-2.json");

fn open(slot: &str) -> Game {
    let mut puzzles = format::parse(slot).unwrap();
    assert_eq!(puzzles.len(), 1);
    puzzles.remove(0).into_game()
}

/// The title, and how many cells hold an entry, a revealed digit and notes.
fn summary(game: &Game) -> String {
    let sheet = game.sheet();
    let revealed = sheet.revealed().len();
    let entered = sheet.entries().filled().len() - revealed;
    let noted = sheet
        .cells()
        .filter(|cell| !sheet[cell].notes().is_empty())
        .len();
    format!("{}: {entered} {revealed} {noted}", game.title())
}

/// The game under each title that Undo goes back through, as it was left.
fn undo_all(game: &mut Game) -> Vec<String> {
    let mut games = vec![summary(game)];
    while game.can_undo() {
        let title = game.title().to_owned();
        game.apply(Move::Undo, Rules::default()).unwrap();
        if game.title() != title {
            games.push(summary(game));
        }
    }
    games
}

#[test]
fn a_slot_is_written_back_with_all_that_it_held() {
    for slot in [FIRST_SLOT, SECOND_SLOT] {
        let released: Value = serde_json::from_str(slot).unwrap();
        let written: Value = serde_json::from_str(&Format::Json.write(&open(slot))).unwrap();
        for (key, value) in released.as_object().unwrap() {
            if key != "window" {
                assert_eq!(&written[key], value, "{key}");
            }
        }
    }
}

#[test]
fn undo_and_redo_reach_every_game_of_the_first_slot() {
    let mut game = open(FIRST_SLOT);
    assert_eq!(
        undo_all(&mut game),
        [
            "No. 2 of weekend: 2 0 0",
            "No. 1 of weekend: 4 0 0",
            "No. 2 of weekend: 1 0 0",
            "No. 3 of weekend: 0 0 0",
            "No. 4 of weekend: 1 0 1",
            "No. 3 of weekend: 0 0 0",
            "No. 2 of weekend: 1 0 0",
            "No. 1 of weekend: 2 0 0",
            "Given up: 1 56 0",
            "Hard puzzle: 53 0 0",
            "Notes only: 0 0 2",
            "Pasted puzzle: 0 0 0",
            "Sunday paper: 3 0 0",
            ": 0 0 0",
            "An easy classic: 2 1 0",
        ]
    );
    while game.can_redo() {
        game.apply(Move::Redo, Rules::default()).unwrap();
    }
    assert_eq!(summary(&game), "Only in redo: 2 0 0");
}

#[test]
fn undo_reaches_every_game_of_the_second_slot() {
    assert_eq!(
        undo_all(&mut open(SECOND_SLOT)),
        ["On the train: 4 0 1", ": 0 0 0", "An easy classic: 0 0 0"]
    );
}
