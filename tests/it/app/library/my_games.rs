//! The list of games, and the statistics.

use super::*;

#[test]
fn my_games_is_searched_sorted_and_opened_by_keyboard() {
    let home = Home::new();
    let mut window = three_games(&home);
    window.chord(CTRL, Key::L);
    assert_eq!(window.titles(), ["Gamma", "beta 9", "Beta 10"]);
    assert!(window.rows()[1].starts_with("beta 9, Extreme · 1% filled · 0:20, "));
    assert!(window.rows()[0].starts_with("Gamma, 3 clues · not begun, "));

    window.click_all(&["Order", "By title"]);
    assert_eq!(window.titles(), ["beta 9", "Beta 10", "Gamma"]);
    window.input(Event::Text("BETA easy".into()));
    assert_eq!(window.titles(), ["Beta 10"]);
    window.press(Key::Escape);

    window.click("My games");
    window.press(Key::ArrowDown);
    window.press(Key::F2);
    window.input(Event::Text("Alpha".into()));
    window.press(Key::Enter);
    assert_eq!(window.titles(), ["Alpha", "beta 9", "Gamma"]);
    window.press(Key::Enter);
    assert!(window.board().starts_with("534.7") && window.shows("Cells left: 50"));
    assert_eq!(window.model().window_title(), "Alpha - Ninefold");
}

#[test]
fn a_deletion_can_be_undone_even_after_a_restart() {
    let home = Home::new();
    let mut window = three_games(&home);
    let all = home.boards();
    window.click("My games");
    window.press(Key::Delete);
    window.click("Delete");
    assert!(window.titles() == ["Beta 10"] && window.shows("Deleted “beta 9”"));
    window.undo();
    assert_eq!(home.boards().len(), 2);
    drop(window);
    assert_eq!(
        home.boards().len(),
        2,
        "the deleted game in hand is not saved again"
    );

    let mut window = home.launch();
    window.click_all(&["My games", "Undo delete"]);
    assert!(home.boards() == all && window.is_disabled("Undo delete"));
}

#[test]
fn a_win_says_what_help_it_had_offers_the_next_puzzle_and_is_counted_apart() {
    let home = Home::new();
    // Boards with three cells to go.
    let nearly = |start: usize| {
        let mut cells = CLASSIC_SOLVED.to_owned();
        cells.replace_range(start..start + 3, "...");
        cells
    };
    let mut window = home.launch();
    window.paste(&[0, 9, 18, 27].map(nearly).join("\n"));
    window.press(Key::F3);
    for seconds in [10, 25, 13] {
        window.wait(seconds);
        window.win();
        assert!(window.shows("with no hints"));
        window.click("Next puzzle");
    }
    window.wait(5);
    window.type_keys("h");
    window.press(Key::Escape);
    window.type_keys("hhhh");
    window.type_keys("hhhh");
    window.win();
    assert!(window.shows("You solved it in 0:05, with 2 hints.") && !window.shows("Next puzzle"));
    assert!(window.rows().iter().all(|row| row.ends_with(", solved")));

    window.click_all(&["My games", "Statistics"]);
    assert!(
        window.shows(
            "Easy: unaided, 3 solved, best 0:10, median 0:13; with help, 1 solved, best 0:05"
        )
    );
    assert!(window.shows("Hard: unaided, 0 solved;") && window.shows("Plot of 4 games"));
}

#[test]
fn a_window_that_only_looked_at_a_copy_resumes_the_game_itself() {
    let home = Home::new();
    let (mut first, mut second) = (home.launch(), home.launch());
    first.paste(SECOND);
    first.enter_one();
    second.paste(SECOND);
    let board = first.enter_one();
    drop(first);
    drop(second);
    let mut window = home.launch();
    window.press(Key::F3);
    assert_eq!(window.board(), board);
    assert_eq!(vec![window.enter_one()], home.boards());
}

#[test]
fn renaming_keeps_redo_and_undoing_the_deletion_of_the_game_in_hand_brings_it_back() {
    let mut window = Window::new();
    window.enter_one();
    let board = window.enter_one();
    window.undo();
    window.paste(SECOND);
    window.click_all(&["My games", "Rename…"]);
    window.input(Event::Text("Mine".into()));
    window.press(Key::Enter);
    window.press(Key::Enter);
    window.redo();
    assert_eq!(window.board(), board);

    window.click_all(&["My games", "Delete", "Undo delete", "Close"]);
    assert_eq!(window.board(), board);
    window.press(Key::F2);
    window.undo();
    assert!(window.shows("Undid a move in Play."));
}

#[test]
fn a_win_stays_in_the_statistics_when_it_is_undone() {
    let mut window = Window::with(&CLASSIC_SOLVED.replacen('5', ".", 1));
    window.press(Key::F3);
    window.wait(3);
    window.win();
    window.undo();
    window.wait(9);
    window.click_all(&["My games", "Statistics"]);
    assert!(window.shows("Easy: unaided, 1 solved, best 0:03"));
}
