//! The autosave.

use std::fs;

use super::*;
use crate::support::*;

#[test]
fn the_next_launch_resumes_the_game_its_history_and_the_settings() {
    let home = tempfile::tempdir().unwrap();
    let data = home.path().join("not/yet/there");
    let mut window = Window::in_folder(&data);
    window.click_all(&[
        "Play tab",
        "Fill notes",
        "More",
        "Guard: refuse wrong digits",
    ]);
    window.select(1, 3);
    window.type_keys("1");
    window.wait(9);
    let game = window.model().game().clone();
    drop(window);

    let mut window = Window::in_folder(&data);
    assert!(
        *window.model().game() == game
            && !window
                .model()
                .settings
                .rules(ninefold::app::Tab::Play)
                .guard
            && window.shows("Time: 0:09")
    );
    window.click("Undo");
    assert_eq!(window.cell(1, 3), "candidates 1 2 4");
}

#[test]
fn autosave_never_writes_the_user_s_file() {
    let (home, data) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let (mut window, path) = (
        Window::in_folder(data.path()),
        home.path().join("mine.json"),
    );
    window.choose_file(&path);
    window.click("Save");
    let saved = fs::read(&path).unwrap();
    window.press(Key::Delete);
    drop(window);
    assert_eq!(
        Window::in_folder(data.path()).model().window_title(),
        "An easy classic* - Ninefold"
    );
    assert_eq!(fs::read(&path).unwrap(), saved);
}

#[test]
fn a_damaged_or_newer_game_in_hand_is_set_aside_and_the_user_is_told() {
    for text in [
        "{\"format\": \"nine",
        r#"{"format": "ninefold", "version": 2}"#,
    ] {
        let data = tempfile::tempdir().unwrap();
        Window::in_folder(data.path()).press(Key::Delete);
        let path = library_games(data.path()).into_keys().next().unwrap();
        fs::write(&path, text).unwrap();

        let mut window = Window::in_folder(data.path());
        window.press(Key::Delete);
        assert!(window.shows("It was set aside as"));
        let aside = path
            .with_file_name("set-aside")
            .join(path.file_name().unwrap());
        assert_eq!(fs::read_to_string(aside).unwrap(), text);
    }
}

#[test]
fn a_failing_autosave_is_shown_once_and_play_goes_on() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut window = Window::in_folder(&file.path().join("under a file"));
    window.until(|window| window.shows("Autosave is failing"));
    window.click_all(&["Dismiss", "Clear"]);
    window.type_keys("123");
    assert!(window.board().starts_with("123.") && !window.shows("Autosave is failing"));
}

#[test]
fn two_windows_keep_a_game_each() {
    let data = tempfile::tempdir().unwrap();
    let open_two = || [(); 2].map(|()| Window::in_folder(data.path()));
    for (mut window, puzzle) in open_two().into_iter().zip([SECOND, IMPOSSIBLE]) {
        window.paste(puzzle);
    }
    let mut boards = open_two().map(|window| window.board());
    boards.sort();
    assert_eq!(boards, [IMPOSSIBLE, SECOND]);
}

#[test]
fn settings_that_an_editor_saved_with_a_byte_order_mark_outlast_a_change() {
    let data = tempfile::tempdir().unwrap();
    let settings = "\u{feff}{\"guard\": false}";
    std::fs::write(data.path().join("settings.json"), settings).unwrap();
    let mut first = Window::in_folder(data.path());
    first.type_keys("+");
    let second = Window::in_folder(data.path());
    assert!(!second.model().settings.guard);
    assert_eq!(second.model().settings.speed, first.model().settings.speed);
}

#[test]
fn two_windows_keep_each_other_s_settings() {
    let data = tempfile::tempdir().unwrap();
    let [mut first, mut second] = [(); 2].map(|()| Window::in_folder(data.path()));
    first.type_keys("+");
    second.menu("View", "Dark");
    let third = Window::in_folder(data.path());
    let [first, second, third] = [&first, &second, &third].map(|it| &it.model().settings);
    assert_ne!(first.speed, second.speed);
    assert_eq!((third.speed, third.theme), (first.speed, second.theme));
}
