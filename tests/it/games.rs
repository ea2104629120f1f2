//! `ninefold games`, and the import of a 1.0 data folder. `tests/fixtures/README.md` describes that.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::Command;

use ninefold::board::{Cell, Grid};
use ninefold::format::Format;
use ninefold::game::{Game, Move, Rules, Square};
use ninefold::logic::Level;
use ninefold::store::library::StoredGame;
use ninefold::store::open_library;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::game::played;
use crate::support::*;

const RELEASED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/data-1.0");

/// A home folder in which 1.0 has been used.
struct Home(TempDir);

impl Home {
    fn released() -> Self {
        let home = Self(tempfile::tempdir().unwrap());
        copy_into(Path::new(RELEASED), &home.data());
        home
    }

    fn data(&self) -> PathBuf {
        self.0.path().join("ninefold")
    }

    /// The standard output and the standard error.
    fn run(&self, format: &str) -> [String; 2] {
        let mut command = Command::new(PROGRAM);
        command
            .args(["games", "--format", format])
            .env("XDG_DATA_HOME", self.0.path());
        let output = command.output().unwrap();
        assert!(output.status.success());
        [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap())
    }

    fn games(&self) -> Vec<Value> {
        let [out, _] = self.run("json");
        out.lines()
            .map(|line| serde_json::from_str(line).unwrap())
            .collect()
    }
}

fn file_of(game: &Value) -> &Path {
    Path::new(game["file"].as_str().unwrap())
}

#[test]
fn every_game_of_1_0_is_imported_whole_and_the_old_files_stay() {
    let home = Home::released();
    let describe = |listed: &Value| {
        let mut game = read_game(file_of(listed));
        assert_eq!(listed["puzzle"], game.sheet().clues().to_string());
        assert_eq!(listed["board"], game.sheet().board().to_string());
        let entries = game.sheet().entries().filled().len();
        let mut changes = 0;
        while game.can_undo() {
            game.apply(Move::Undo, Rules::default()).unwrap();
            changes += 1;
        }
        let [title, clock, solved] = ["title", "milliseconds", "solved"].map(|key| &listed[key]);
        format!("{title}: {entries} entries, {changes} changes, {clock} ms, {solved}")
    };
    let mut games: Vec<_> = home.games().iter().map(describe).collect();
    games.sort();
    assert_eq!(
        games,
        [
            r#""": 0 entries, 8 changes, 0 ms, false"#,
            r#""An easy classic": 3 entries, 3 changes, 8080 ms, false"#,
            r#""Given up": 57 entries, 2 changes, 3079 ms, true"#,
            r#""Hard puzzle": 53 entries, 53 changes, 16586 ms, true"#,
            r#""No. 1 of weekend": 4 entries, 4 changes, 7677 ms, false"#,
            r#""No. 2 of weekend": 2 entries, 2 changes, 42679 ms, false"#,
            r#""No. 4 of weekend": 1 entries, 3 changes, 4124 ms, false"#,
            r#""Notes only": 0 entries, 5 changes, 14142 ms, false"#,
            r#""On the train": 4 entries, 6 changes, 19112 ms, false"#,
            r#""Only in redo": 2 entries, 2 changes, 4260 ms, false"#,
            r#""Sunday paper": 3 entries, 34 changes, 4327 ms, false"#,
        ]
    );
    for entry in fs::read_dir(RELEASED).unwrap().flatten() {
        let ours = home.data().join(entry.file_name());
        assert_eq!(fs::read(ours).unwrap(), fs::read(entry.path()).unwrap());
    }
}

#[test]
fn a_game_is_imported_once_even_if_it_is_removed_and_1_0_writes_its_slot_again() {
    let home = Home::released();
    let games = home.games();
    assert_eq!(home.games(), games);

    fs::remove_file(file_of(&games[0])).unwrap();
    let slot = home.data().join("game-1.json");
    fs::write(&slot, fs::read_to_string(&slot).unwrap() + "\n").unwrap();
    assert_eq!(home.games(), games[1..]);
}

#[test]
fn a_slot_that_1_0_has_open_is_left_for_later() {
    let home = Home::released();
    let lock = File::open(home.data().join("game-1.lock")).unwrap();
    lock.lock().unwrap();
    assert_eq!(home.games().len(), 2);
    lock.unlock().unwrap();
    assert_eq!(home.games().len(), 11);
}

#[test]
fn a_damaged_slot_is_reported_once_and_harms_no_other() {
    let home = Home::released();
    fs::write(home.data().join("game-1.json"), "{\"format\": \"nine").unwrap();
    let [out, err] = home.run("text");
    assert!(
        err.contains("game-1.json is a damaged Ninefold game"),
        "{err}"
    );
    assert!(
        out.lines().count() == 2 && out.contains("0:19  On the train"),
        "{out}"
    );
    assert_eq!(home.run("text"), [out, String::new()]);
}

#[test]
fn an_empty_library_prints_nothing_and_a_title_cannot_work_the_terminal() {
    let home = Home(tempfile::tempdir().unwrap());
    assert!(home.games().is_empty() && !home.data().exists());

    let save = include_str!("../fixtures/game-v1.json").replace("Sunday", r"\u001b[2J\nSunday");
    fs::create_dir_all(home.data().join("games")).unwrap();
    fs::write(home.data().join("games/mine.json"), save).unwrap();
    let [out, _] = home.run("text");
    assert!(
        out.starts_with("mine ") && out.contains("  [2J Sunday") && out.lines().count() == 1,
        "{out:?}"
    );
    assert!(
        home.games()[0]["title"]
            .as_str()
            .unwrap()
            .starts_with("\u{1b}[2J\n")
    );
}

#[test]
fn the_catalogue_s_cache_never_hides_a_change() {
    let home = Home(tempfile::tempdir().unwrap());
    let folder = home.data().join("games");
    fs::create_dir_all(&folder).unwrap();
    let write = |number: u64, title: &str| {
        let path = folder.join(format!("{number}.json"));
        let save = match number % 2 {
            0 => include_str!("../fixtures/game-v2.json"),
            _ => include_str!("../fixtures/game-v1.json"),
        };
        fs::write(&path, save.replace("Sunday", title)).unwrap();
        let long_ago =
            std::time::UNIX_EPOCH + std::time::Duration::from_secs(number + title.len() as u64);
        File::options()
            .write(true)
            .open(path)
            .unwrap()
            .set_modified(long_ago)
            .unwrap();
    };
    (0..60).for_each(|number| write(number, "Old"));
    let games = home.games();
    assert!(home.data().join("catalogue.json").exists() && home.games() == games);

    write(7, "Changed");
    fs::remove_file(folder.join("8.json")).unwrap();
    let [out, _] = home.run("text");
    assert_eq!(
        (out.lines().count(), out.matches("Changed").count()),
        (59, 1)
    );
    fs::write(home.data().join("catalogue.json"), "[").unwrap();
    assert_eq!(home.run("text"), [out, String::new()]);
}

/// What 1.0 made of opening a classic puzzle: a new game, whose undo leads back to the one before.
fn opened_in_1_0(before: &Game, title: &str, clues: &str) -> Game {
    let json = |game| serde_json::from_str::<Value>(&Format::Json.write(game)).unwrap();
    let spelled = |cell: Cell| {
        let square = match before.sheet()[cell] {
            Square::Clue(digit) => format!("clue {digit}"),
            Square::Entry(digit) => format!("entry {digit}"),
            _ => "empty".into(),
        };
        (format!("r{}c{}", cell.row() + 1, cell.column() + 1), square)
    };
    let cells: Value = Grid::cells().map(spelled).collect();
    let mut undo = json(before)["undo"].as_array().cloned().unwrap_or_default();
    undo.push(json!({"cells": cells, "title": before.title(), "other_puzzle": true}));
    let opened = Game::new(title, grid(clues));
    let mut save = json(&opened);
    save["undo"] = undo.into();
    let mut puzzles = ninefold::format::parse(save.to_string()).unwrap();
    puzzles.remove(0).into_game()
}

#[test]
fn a_second_attempt_is_a_game_of_its_own_and_play_in_1_0_replaces_its_import() {
    let home = Home(tempfile::tempdir().unwrap());
    fs::create_dir_all(home.data()).unwrap();
    let [four, six, nine] = [at(1, 3, 4), at(1, 4, 6), at(1, 7, 9)].map(Move::Enter);
    let mut second = opened_in_1_0(&played(CLASSIC, [four.clone(), six]), "Second", CLASSIC);
    second.apply(four, Rules::default()).unwrap();
    let mut slot = opened_in_1_0(&second, "Other", INKALA);
    let mut play = |moves: Vec<Move>| {
        for step in moves {
            slot.apply(step, Rules::default()).unwrap();
        }
        fs::write(home.data().join("game-1.json"), Format::Json.write(&slot)).unwrap();
        let mut boards: Vec<String> = home
            .games()
            .iter()
            .map(|game| game["board"].as_str().unwrap()[..7].into())
            .collect();
        boards.sort();
        boards
    };
    assert_eq!(play(vec![]), ["534.7..", "53467.."]);
    assert_eq!(play(vec![Move::Undo, nine]), ["534.7.9", "53467.."]);

    let sessions = || fs::read_dir(home.data().join("windows")).unwrap().count();
    let before = sessions();
    play(vec![erase(cell(1, 7)), Move::Undo]);
    assert_eq!(
        sessions(),
        before,
        "1.0 decides the next launch only if it was played"
    );
}

#[test]
fn an_autosave_of_1_0_that_is_copied_among_the_games_gives_all_its_games() {
    let home = Home(tempfile::tempdir().unwrap());
    let folder = home.data().join("games");
    fs::create_dir_all(&folder).unwrap();
    fs::copy(
        Path::new(RELEASED).join("game-1.json"),
        folder.join("old.json"),
    )
    .unwrap();
    assert_eq!(home.games().len(), 9);
    assert_eq!(home.games().len(), 9);
    assert_eq!(fs::read_dir(folder).unwrap().count(), 9);
}

#[test]
fn no_sign_in_a_title_reaches_the_terminal_raw() {
    let home = Home(tempfile::tempdir().unwrap());
    fs::create_dir_all(home.data().join("games")).unwrap();
    for sign in ['\u{7f}', '\u{9b}', '\u{202e}', '\u{2066}', '\u{2028}'] {
        let title = format!("a{sign}b");
        let save = json!({"format": "ninefold", "version": 1, "title": title, "clues": vec!["........."; 9]});
        fs::write(home.data().join("games/mine.json"), save.to_string()).unwrap();
        let converted = ["json", "grid", "sdk", "csv"]
            .map(|to| ninefold(&["convert", "--to", to], save.to_string()).out);
        let listed = ["text", "json"].map(|format| home.run(format).concat());
        assert!(
            !converted
                .iter()
                .chain(&listed)
                .any(|out| out.contains(sign))
        );
        assert_eq!(home.games()[0]["title"], title);
        assert_eq!(
            &*ninefold::format::parse(&converted[0]).unwrap()[0].title,
            title
        );
    }
}

const KILLER: &str = include_str!("../fixtures/golden/inputs/killer.json");
const OTHER_KILLER: &str = include_str!("../fixtures/golden/inputs/other-killer.json");

fn stored(puzzle: &str) -> StoredGame {
    StoredGame::new(
        ninefold::format::parse_any(puzzle)
            .unwrap()
            .remove(0)
            .into_game(),
    )
}

#[test]
fn puzzles_with_the_same_clues_and_other_rules_are_other_games() {
    let home = Home(tempfile::tempdir().unwrap());
    let (mut library, _) = open_library(home.data());
    let mut begun = stored(KILLER);
    begun
        .game
        .apply(Move::Enter(at(1, 1, 4)), Rules::default())
        .unwrap();
    library.add(vec![begun.clone(), stored("................")]);

    let mut found = |puzzle: &str| {
        let found = library.find(&stored(puzzle));
        (found.same.map(|same| same.stored.id), found.other)
    };
    assert_eq!(found(KILLER), (Some(begun.id), None));
    let drawn_on = KILLER.replace(
        r#""killercage""#,
        r#""text":[{"cells":["R1C1"],"value":"?"}],"killercage""#,
    );
    for other in [OTHER_KILLER, &drawn_on, "................"] {
        assert_eq!(found(other), (None, None), "{other}");
    }

    let [out, _] = home.run("text");
    assert!(
        out.contains("6% filled     0:00  Small killer (Killer · 4x4)\n"),
        "{out}"
    );
    assert!(out.contains("Untitled (4x4)\n"), "{out}");
}

#[test]
fn a_win_keeps_its_kind_and_its_level_when_the_rules_change() {
    let home = Home(tempfile::tempdir().unwrap());
    let mut won = stored(KILLER);
    let clues = won.game.sheet().clues();
    won.game
        .apply(Move::Reveal(clues.cells()), Rules::default())
        .unwrap();
    won.record.note_win(won.record.played, &won.game);
    assert!(won.record.note_level(&clues, Level::Expert));
    assert!(!won.record.note_level(&clues, Level::Expert));

    let six = ninefold::Variant::plain(ninefold::board::Size::new(6).unwrap());
    won.game
        .apply(Move::SetVariant(six.clone()), Rules::default())
        .unwrap();
    won.record
        .note_level(&won.game.sheet().clues(), Level::Easy);
    open_library(home.data()).0.add(vec![won]);

    let summary = open_library(home.data()).0.list().remove(0);
    assert_eq!(
        (&*summary.kind(), summary.level),
        ("6x6", Some(Level::Easy))
    );
    assert_eq!(summary.kind_won().unwrap(), "Killer · 4x4");
    assert_eq!(summary.level_won, Some(Level::Expert));
}
