//! Undo within a game, and from one game to another.

use super::*;

#[test]
fn undo_stays_inside_a_game_so_a_change_to_the_one_before_loses_nothing() {
    let home = Home::new();
    let mut window = home.launch();
    let first = window.enter_one();
    window.paste(SECOND);
    let second = window.enter_one();
    (0..3).for_each(|_| window.undo());
    assert_eq!(window.board(), SECOND);
    window.redo();
    assert_eq!(window.board(), second);
    (0..2).for_each(|_| window.undo());
    window.click("Go back to the game before");
    assert_eq!(window.board(), first);

    window.select(1, 4);
    window.chord(CTRL, Key::Num2);
    window.paste(SECOND);
    window.undo();
    window.undo();
    window.paste(SECOND);
    window.select(1, 1);
    window.redo();
    assert_eq!(window.board(), second);
    assert_eq!(home.boards(), sorted([first, second]));
}

#[test]
fn undo_in_play_never_removes_a_clue() {
    let mut window = Window::new();
    window.click("Clear");
    window.type_keys(SECOND);
    window.enter_one();
    (0..3).for_each(|_| window.undo());
    assert!(window.board() == SECOND && window.is_disabled("Undo"));
    assert!(window.shows("Clues are changed in Solve"));
    window.press(Key::F2);
    window.undo();
    assert_eq!(window.board().matches('.').count(), 50);
}

#[test]
fn undo_after_paging_leaves_the_board_and_the_list_in_step() {
    let home = Home::new();
    let (path, puzzles) = home.ten();
    let mut window = home.launch();
    window.open(&path);
    window.click_part("No. 4,");
    window.enter_one();
    window.press(Key::PageDown);
    let fifth = window.enter_one();
    window.press(Key::PageUp);
    window.undo();
    let index = |window: &Window| window.model().collection.as_ref().map(|it| it.index());
    assert_eq!(
        (window.board(), index(&window)),
        (puzzles[3].clone(), Some(3))
    );

    window.press(Key::PageDown);
    window.chord(CTRL, Key::N);
    assert_eq!(index(&window), None);
    window.undo();
    assert_eq!((window.board(), index(&window)), (fifth, Some(4)));
}

#[test]
fn undoing_past_a_missed_refusal_withdraws_the_offer_to_go_back_to_it() {
    let mut window = Window::new();
    window.click("Clear");
    window.type_keys(TYPO);
    while window.shows("Go back to it") {
        window.undo();
    }
    // The refusal was of the 62nd cell, and the clue before that is the one that has just gone.
    assert_eq!(window.board()[..61], TYPO[..60].replace('0', ".") + ".");
    let board = window.board();
    window
        .harness
        .state_mut()
        .model
        .apply(ninefold::app::Action::ReturnToRefusal);
    assert_eq!(window.board(), board);
}

#[test]
fn undo_returns_to_the_game_before_also_after_a_restart_and_a_cleared_board_resumes_empty() {
    let home = Home::new();
    let mut window = home.launch();
    let board = window.enter_one();
    window.click_all(&["New…", "Start"]);
    let new = window.board();
    window.chord(CTRL, Key::N);
    drop(window);

    let mut window = home.launch();
    assert_eq!(window.board(), ".".repeat(81));
    window.undo();
    assert_eq!(window.board(), new);
    window.undo();
    assert_eq!(window.board(), board);
    window.undo();
    assert_eq!(window.board(), CLASSIC);
    (0..2).for_each(|_| window.redo());
    assert_eq!(window.board(), new);
}
