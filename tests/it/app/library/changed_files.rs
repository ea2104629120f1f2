//! A game's file is changed by something else while a window has the game open.

use ninefold::format::Format;
use ninefold::game::Game;

use super::*;

fn only_file(home: &Home) -> PathBuf {
    let mut files = library_games(home.data.path()).into_keys();
    files.next_back().filter(|_| files.len() == 0).unwrap()
}

#[test]
fn a_file_that_is_restored_under_an_open_game_survives_and_so_does_the_game() {
    let restored = Format::Json.write(&Game::new("Restored", grid(SECOND)));
    let ways_on: [fn(&mut Window); 5] = [
        |_| {},
        |window| window.wait(25),
        |window| window.chord(CTRL, Key::L),
        |window| window.chord(CTRL, Key::N),
        |window| _ = window.enter_one(),
    ];
    for go_on in ways_on {
        let home = Home::new();
        let mut window = home.launch();
        let mut board = window.enter_one();
        let path = only_file(&home);
        fs::write(&path, &restored).unwrap();
        go_on(&mut window);
        if window.model().game().sheet().is_begun() {
            board = window.board();
        }
        drop(window);
        assert_eq!(fs::read_to_string(&path).unwrap(), restored);
        assert_eq!(home.boards(), sorted([board, SECOND.into()]));
    }
}

#[test]
fn after_a_fork_the_window_plays_on_in_its_own_version_and_can_open_the_other() {
    let home = Home::new();
    let mut window = home.launch();
    window.enter_one();
    let restored = Format::Json.write(&Game::new("Restored", grid(SECOND)));
    fs::write(only_file(&home), restored).unwrap();
    window.enter_one();
    assert!(window.shows("My games now has both versions"));
    let own = window.enter_one();

    window.chord(CTRL, Key::L);
    window.input(Event::Text("Restored".into()));
    window.press(Key::Enter);
    assert_eq!(window.board(), SECOND);
    window.undo();
    assert_eq!(window.board(), own);
    window.redo();
    let other = window.enter_one();
    drop(window);
    assert_eq!(home.boards(), sorted([own, other]));
}

/// A file in the place of the locks' folder stops every write, as a read-only folder would for anyone but root.
#[test]
fn two_windows_that_took_one_game_while_nothing_could_be_written_both_keep_their_moves() {
    for first_to_quit in [0, 1] {
        let home = Home::new();
        home.launch().enter_one();
        let locks = home.data.path().join("open");
        fs::remove_dir_all(&locks).unwrap();
        fs::write(&locks, "").unwrap();

        let mut windows = vec![home.launch(), home.launch()];
        for window in &mut windows {
            window.chord(CTRL, Key::L);
            window.press(Key::Enter);
        }
        windows[0].select(9, 1);
        windows[0].type_keys("3");
        let boards = sorted([windows[0].board(), windows[1].enter_one()]);
        fs::remove_file(&locks).unwrap();
        windows.remove(first_to_quit);
        drop(windows);
        assert_eq!(home.boards(), boards);
    }
}

#[test]
fn the_games_in_an_autosave_of_1_0_are_kept_when_it_is_opened_as_a_file() {
    let home = Home::new();
    let slot = include_str!("../../../fixtures/data-1.0/game-1.json");
    let path = home.file("old.json", slot);
    let mut window = home.launch();
    window.open(&path);
    assert!(
        window.status().contains("8 more games"),
        "{}",
        window.status()
    );
    window.enter_one();
    *window.answer.borrow_mut() = Answer::Cancelled;
    window.chord(CTRL, Key::S);
    assert_eq!(home.boards().len(), 9);
    assert_eq!(fs::read_to_string(path).unwrap(), slot);
}

#[test]
#[cfg(unix)]
fn the_data_folder_is_private() {
    use std::os::unix::fs::PermissionsExt;
    let home = Home::new();
    let data = home.data.path().join("share/ninefold");
    Window::in_folder(&data).enter_one();
    for folder in [&data, data.parent().unwrap()] {
        assert_eq!(
            folder.metadata().unwrap().permissions().mode() & 0o777,
            0o700
        );
    }
}

#[test]
fn deleting_takes_the_game_that_was_chosen_and_destroys_no_other() {
    let home = Home::new();
    let mut window = home.launch();
    window.enter_one();
    let path = only_file(&home);
    let restored = Format::Json.write(&Game::new("Restored", grid(SECOND)));
    window.chord(CTRL, Key::L);
    fs::write(&path, &restored).unwrap();
    window.press(Key::Delete);
    assert_eq!(home.boards(), [SECOND]);

    for _ in 0..2 {
        fs::write(&path, &restored).unwrap();
        window.press(Key::Escape);
        window.chord(CTRL, Key::L);
        window.press(Key::Delete);
    }
    let deleted = fs::read_dir(home.data.path().join("deleted")).unwrap();
    assert_eq!((home.boards().len(), deleted.count()), (0, 3));
}

#[test]
fn a_window_whose_file_was_replaced_as_it_closed_resumes_its_own_version() {
    let home = Home::new();
    let mut window = home.launch();
    let board = window.enter_one();
    let restored = Format::Json.write(&Game::new("Restored", grid(SECOND)));
    fs::write(only_file(&home), restored).unwrap();
    drop(window);
    assert_eq!(home.launch().board(), board);
}
