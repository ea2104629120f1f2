//! A game's dates, its win and the help that it had.

use ninefold::format::Format;
use ninefold::game::{Game, Sheet, Square};
use ninefold::logic::Level;
use serde_json::{Value, json};

use super::*;

/// The classic with every digit entered but the last `left`, and these further keys.
fn save(left: usize, keys: Value) -> String {
    let mut sheet = Sheet::of(grid(CLASSIC));
    let entries = grid(CLASSIC_SOLVED).digits().collect::<Vec<_>>();
    let entries = entries
        .iter()
        .rev()
        .filter(|at| grid(CLASSIC).get(at.cell).is_none());
    for at in entries.skip(left) {
        sheet[at.cell] = Square::Entry(at.digit);
    }
    let game = Game::resumed("Mine", sheet, Duration::from_secs(90));
    let mut save: Value = serde_json::from_str(&Format::Json.write(&game)).unwrap();
    save.as_object_mut()
        .unwrap()
        .extend(keys.as_object().unwrap().clone());
    save.to_string()
}

fn read(path: &Path) -> Value {
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
}

fn only_record(home: &Home) -> Value {
    let files: Vec<_> = library_games(home.data.path()).into_keys().collect();
    assert_eq!(files.len(), 1);
    read(&files[0])["library"].take()
}

#[test]
fn a_helped_win_keeps_its_record_in_the_library_and_in_its_file() {
    let date = "2026-01-02T03:14:05Z";
    let record = json!({
        "started": "2026-01-02T03:04:05Z", "played": date, "hints": 12, "reveals": 0,
        "win": {"date": date, "milliseconds": 90_000, "had_help": true, "clues": CLASSIC},
    });
    for has_own_win in [false, true] {
        let home = Home::new();
        let mut window = home.launch();
        if has_own_win {
            window.open(&home.file("own.json", &save(1, json!({}))));
            window.win();
        }
        let text = save(0, json!({"library": record, "comment": "mine"}));
        let path = home.file("won.json", &text);
        window.open(&path);
        assert_eq!(window.status(), "You solved it in 1:30, with 12 hints.");
        window.chord(CTRL, Key::S);
        assert_eq!(window.status(), "Saved won.json.");
        assert_eq!(read(&path)["library"], record);
        assert_eq!(read(&path)["comment"], "mine");
        assert_eq!(home.boards().len(), 1 + usize::from(has_own_win));
    }
}

#[test]
fn hints_come_along_however_a_save_is_opened_and_whatever_its_record_lacks() {
    let text = save(2, json!({"library": {"hints": 3}}));
    type Way<'a> = &'a dyn Fn(&Home, &mut Window);
    let ways: [Way; 4] = [
        &|home, window| window.open(&home.file("game.json", &text)),
        &|_, window| window.paste(&text),
        &|_, window| window.paste(&format!("{text}\n{text}\n")),
        &|home, window| {
            fs::create_dir_all(home.data.path().join("games")).unwrap();
            fs::write(home.data.path().join("games/mine.json"), &text).unwrap();
            window.chord(CTRL, Key::L);
            window.press(Key::Enter);
        },
    ];
    for open in ways {
        let home = Home::new();
        let mut window = home.launch();
        open(&home, &mut window);
        window.win();
        let record = only_record(&home);
        assert_eq!(
            (&record["hints"], &record["win"]["had_help"]),
            (&json!(3), &json!(true))
        );
    }
}

#[test]
fn a_damaged_record_is_named() {
    let mut window = Window::new();
    window.paste(&save(2, json!({"library": {"hints": "three"}})));
    assert!(
        window
            .status()
            .contains(r#"in "library", "hints" must be a whole number"#)
    );
}

#[test]
fn a_file_cannot_choose_where_save_writes() {
    let home = Home::new();
    let victim = home.files.path().join("elsewhere.json");
    let mut window = home.launch();
    window.paste(&save(2, json!({"library": {"file": {"path": victim}}})));
    assert!(only_record(&home).get("file").is_none());
}

#[test]
fn a_win_after_seeing_a_solver_is_a_win_with_help() {
    let looks: [(&[Key], bool); 4] = [
        (&[Key::F2, Key::F4], false),
        (&[Key::F2, Key::F], true),
        (&[Key::F2, Key::S, Key::Escape], true),
        (&[Key::F4, Key::F], true),
    ];
    for (keys, is_help) in looks {
        let home = Home::new();
        let mut window = home.launch();
        window.paste(&save(2, json!({})));
        for &key in keys {
            window.press(key);
            if matches!(key, Key::F | Key::S) {
                let has_stepped = |it: &Window| it.model().playback().unwrap().run.position() > 0;
                window.until(has_stepped);
            }
        }
        drop(window);
        let mut window = home.launch();
        window.press(Key::F3);
        window.win();
        assert_eq!(only_record(&home)["win"]["had_help"], is_help, "{keys:?}");
        assert_eq!(window.status().contains("Well done"), !is_help);
    }
}

#[test]
fn a_win_keeps_its_level_when_clues_are_added() {
    let puzzle = ninefold::generate::Generator::new(3)
        .level(Level::Hard)
        .puzzle(0);
    let solution = *ninefold::solve(&puzzle).solution().unwrap();
    let home = Home::new();
    let mut window = home.launch();
    window.paste(&puzzle.to_string());
    window.press(Key::F3);
    window.select(1, 1);
    window.click_all(&["More", "Reveal all"]);
    window.press(Key::F2);
    window.select(1, 1);
    window.type_keys(&solution.to_string()[..70]);
    let levels = |window: &mut Window| {
        window.chord(CTRL, Key::L);
        let game = &window.model().listing.games()[0];
        (game.level, game.level_won, game.listed_level())
    };
    let expected = (Some(Level::Easy), Some(Level::Hard), Some(Level::Hard));
    assert_eq!(levels(&mut window), expected);

    // Release 1.1 stored no clues with a win.
    drop(window);
    let path = library_games(home.data.path()).into_keys().next().unwrap();
    let mut file = read(&path);
    file["library"]["win"]
        .as_object_mut()
        .unwrap()
        .remove("clues");
    fs::write(path, file.to_string()).unwrap();
    assert_eq!(levels(&mut home.launch()), expected);
}

#[test]
fn two_windows_keep_each_other_s_recent_files_and_exercises() {
    let home = Home::new();
    let mut windows = [home.launch(), home.launch()];
    let files = [home.file("a.txt", SECOND), home.file("b.txt", TYPO)];
    for (window, file) in windows.iter_mut().zip(&files) {
        window.open(file);
        let mut settings = window.model().settings.clone();
        settings.exercises_solved.insert("x-wing".into(), 2);
        let model = &mut window.harness.state_mut().model;
        model.apply(Action::Settings(settings.into()));
        window.settle();
    }
    let third = home.launch();
    let settings = &third.model().settings;
    assert!(settings.recent.iter().eq(files.iter().rev()));
    assert_eq!(settings.exercises_solved["x-wing"], 4);
}

#[test]
fn save_never_gives_a_file_another_game_s_win_title_or_keys() {
    let win = |date, milliseconds| json!({"win": {"date": date, "milliseconds": milliseconds}});
    let first = json!({"library": win("2026-01-02T03:14:05Z", 90_000)});
    let edits = [
        json!({"library": win("2026-06-02T03:14:05Z", 40_000)}),
        json!({"library": first["library"], "title": "Second try"}),
        json!({"library": first["library"], "comment": "mine"}),
    ];
    for edit in edits {
        let home = Home::new();
        let mut window = home.launch();
        window.open(&home.file("game.json", &save(0, first.clone())));
        window.chord(CTRL, Key::N);
        let path = home.file("game.json", &save(0, edit));
        let before = read(&path);
        window.open(&path);
        window.chord(CTRL, Key::S);
        let after = read(&path);
        for pointer in ["/title", "/comment", "/library/win/milliseconds"] {
            assert_eq!(after.pointer(pointer), before.pointer(pointer));
        }
    }
}

#[test]
fn a_save_that_was_restarted_keeps_its_first_date() {
    let home = Home::new();
    let mut window = home.launch();
    let started = "2026-01-02T03:04:05Z";
    let record = json!({"started": started, "played": "2026-01-02T03:14:05Z"});
    window.paste(&save(81, json!({"library": record})));
    window.enter_one();
    assert_eq!(only_record(&home)["started"], started);
}

#[test]
fn a_solution_that_was_seen_in_another_game_or_in_print_is_help_too() {
    let looks: [fn(&mut Window); 2] = [
        |window| {
            window.paste(&save(81, json!({"title": "Watched"})));
            window.click("Start a second game");
            window.press(Key::F2);
            window.press(Key::F);
            window.undo();
        },
        |window| {
            window.chord(CTRL, Key::P);
            window.click_all(&["Solutions at the end", "Open to print"]);
        },
    ];
    for look in looks {
        let home = Home::new();
        let mut window = home.launch();
        window.paste(&save(2, json!({})));
        look(&mut window);
        window.win();
        assert_eq!(only_record(&home)["win"]["had_help"], true);
    }
}
