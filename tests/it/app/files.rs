use std::fs;

use super::*;
use crate::support::*;

#[test]
fn a_long_paste_makes_a_title_that_is_saved_whole() {
    let (mut window, folder) = (Window::with(INKALA), quick_folder());
    window.menu("File", "Rename");
    window.paste(&"€".repeat(5000));
    window.press(Key::Enter);
    let title = "€".repeat(1000);
    assert_eq!(window.model().game().title(), title);

    window.choose_file(folder.path().join("long.json"));
    window.click("Save");
    let saved = fs::read_to_string(folder.path().join("long.json")).unwrap();
    assert_eq!(Window::with(&saved).model().game().title(), title);
}

#[test]
fn save_then_change_then_open_round_trips_and_the_title_shows_it() {
    let (mut window, folder) = (Window::with(INKALA), tempfile::tempdir().unwrap());
    window.menu("File", "Rename");
    window.input(Event::Text("Mine".into()));
    window.press(Key::Enter);
    window.choose_file(folder.path().join("mine"));
    window.click("Save");
    assert_eq!(window.model().window_title(), "Mine - Ninefold");

    window.press(Key::Delete);
    assert_eq!(window.model().window_title(), "Mine* - Ninefold");
    window.click_all(&["Examples", "An easy classic"]);
    window.choose_file(folder.path().join("mine.json"));
    window.click("Open…");
    assert_eq!(window.model().window_title(), "Mine* - Ninefold");
    window.click("Show the earlier one");
    assert_eq!(window.board(), INKALA);
    assert_eq!(window.model().window_title(), "Mine - Ninefold");
    window.chord(CTRL, Key::Z);
    window.chord(CTRL, Key::Z);
    assert_eq!(window.board(), CLASSIC);

    // The classic is not that file's puzzle, so Save must ask.
    *window.answer.borrow_mut() = Answer::Cancelled;
    window.chord(CTRL, Key::S);
    window.menu("File", "Recent files");
    window.click_all(&["mine.json", "Show the earlier one"]);
    assert_eq!(window.board(), INKALA);
}

#[test]
fn a_bad_file_a_failed_save_and_a_bad_paste_change_nothing() {
    let (mut window, folder) = (Window::new(), tempfile::tempdir().unwrap());
    fs::write(
        folder.path().join("new.json"),
        r#"{"format": "ninefold", "version": 99}"#,
    )
    .unwrap();
    for (name, key, cause) in [
        ("new.json", Key::O, "newer Ninefold"),
        ("gone.txt", Key::O, "Cannot open"),
        ("no/such.json", Key::S, "Cannot save"),
    ] {
        window.choose_file(folder.path().join(name));
        window.chord(CTRL, key);
        assert!(
            window.status().contains(name) && window.shows(cause),
            "{}",
            window.status()
        );
    }
    window.paste("hello");
    assert!(
        window.shows("not a puzzle")
            && window.board() == CLASSIC
            && !window.model().game().can_undo()
    );
}

#[test]
fn without_a_system_dialog_the_path_is_typed_and_overwriting_is_asked_about() {
    let (mut window, folder) = (Window::new(), tempfile::tempdir().unwrap());
    let path = folder.path().join("board.txt");
    fs::write(&path, INKALA).unwrap();
    *window.answer.borrow_mut() = Answer::Unavailable;
    window.chord(CTRL, Key::O);
    window.input(Event::Text(path.display().to_string()));
    window.press(Key::Enter);
    assert_eq!(window.board(), INKALA);

    window.click_all(&["Play tab", "Fill notes"]);
    window.menu("File", "Save as…");
    window.input(Event::Text(path.display().to_string()));
    window.click("Save here");
    assert_eq!(fs::read_to_string(&path).unwrap(), INKALA);
    window.click("Replace");
    assert!(
        window.shows("leaves out your notes")
            && fs::read_to_string(&path).unwrap().contains("| 8 . . |")
    );
}

#[test]
fn a_collection_can_be_walked_and_is_never_saved_over() {
    let (mut window, folder) = (Window::new(), tempfile::tempdir().unwrap());
    let (path, text) = (
        folder.path().join("set.sdm"),
        [CLASSIC, INKALA, &CLASSIC[1..], IMPOSSIBLE].join("\n"),
    );
    fs::write(&path, &text).unwrap();
    window.choose_file(&path);
    window.click("Open…");
    assert!(window.shows("1 of 4 puzzles cannot be read. The first: line 3 has 80 cells"));
    window.click("Next");
    assert_eq!(window.board(), INKALA);
    window.click("Go to puzzle");
    window.input(Event::Text("4".into()));
    window.press(Key::Enter);
    assert_eq!(window.board(), IMPOSSIBLE);
    window.click("Previous");
    assert!(window.shows("No. 3 of set cannot be read"));
    window.click_part("No. 1, 30 clues");
    assert_eq!(window.board(), CLASSIC);

    window.click_all(&["List", "Close", "Save"]);
    assert!(window.shows("holds several puzzles") && fs::read_to_string(&path).unwrap() == text);
}

#[test]
fn copy_takes_the_board_as_shown() {
    let mut window = Window::new();
    window.click("Step");
    window.harness.input_mut().events.push(Event::Copy);
    window.harness.step();
    let copied = egui::OutputCommand::CopyText(CLASSIC.replacen('.', "1", 1));
    assert!(
        window
            .harness
            .output()
            .platform_output
            .commands
            .contains(&copied)
    );
}

#[test]
fn a_dropped_file_opens() {
    #[derive(Debug)]
    struct Dropped(PathBuf);

    impl egui::DroppedFile for Dropped {
        fn path(&self) -> &Path {
            &self.0
        }

        fn bytes(&self) -> Result<Vec<u8>, String> {
            fs::read(&self.0).map_err(|error| error.to_string())
        }
    }
    let mut window = Window::new();
    window
        .harness
        .input_mut()
        .dropped_files
        .push(std::sync::Arc::new(Dropped(
            "examples/puzzles/inkala-2012.json".into(),
        )));
    window.settle();
    assert_eq!(window.board(), INKALA);
}

#[test]
fn save_never_replaces_what_it_did_not_write_without_asking() {
    let (mut window, folder) = (Window::new(), tempfile::tempdir().unwrap());
    let saved = include_str!("../../fixtures/game-v1.json");
    for (name, text) in [
        ("game.txt", saved.into()),
        ("diary.json", format!("Dear diary\n{saved}")),
    ] {
        let path = folder.path().join(name);
        fs::write(&path, &text).unwrap();
        window.choose_file(&path);
        window.click("Open…");
        *window.answer.borrow_mut() = Answer::Cancelled;
        window.click("Save");
        assert!(window.shows("Sunday") && fs::read_to_string(&path).unwrap() == text);
    }

    let path = folder.path().join("own.json");
    window.choose_file(&path);
    window.click("Save");
    fs::write(&path, "written by something else").unwrap();
    window.click("Save");
    assert!(
        window.shows("Replace the file?")
            && fs::read_to_string(&path).unwrap() == "written by something else"
    );
}

#[test]
fn undoing_a_clear_brings_back_the_file_too() {
    let (mut window, folder) = (Window::new(), tempfile::tempdir().unwrap());
    window.choose_file(folder.path().join("mine.json"));
    window.click("Save");
    window.press(Key::Delete);
    window.click("Clear");
    window.chord(CTRL, Key::Z);
    assert_eq!(window.model().window_title(), "An easy classic* - Ninefold");
}

#[test]
fn a_game_goes_on_when_its_puzzle_is_turned_back_to() {
    let mut window = Window::with(&[INKALA, CLASSIC].join("\n"));
    window.click_all(&["Play tab", "Fill notes", "Next", "Previous"]);
    assert_eq!(window.cell(1, 2), "candidates 1 2 4 6");
}

#[test]
fn a_save_that_leaves_out_the_entries_can_be_repeated_with_no_question() {
    let (mut window, folder) = (Window::new(), tempfile::tempdir().unwrap());
    window.choose_file(folder.path().join("clues.txt"));
    window.click_all(&["Save", "Play tab"]);
    window.select(1, 3);
    window.type_keys("4");
    for _ in 0..2 {
        window.chord(CTRL, Key::S);
        assert!(window.shows("leaves out your entries") && !window.shows("Replace the file?"));
    }
}
