//! The reasons, the search tree, the code, the stops and the lecture.

use ninefold::examples::{ANTI_BRUTE_FORCE, FIRST, ONE_SLIDE};
use ninefold::search::{Algorithm, Search};
use ninefold::worker::Length;

use super::*;
use crate::support::*;

impl Window {
    fn go_to_step(&mut self, step: u64) {
        self.press(Key::G);
        self.input(Event::Text(step.to_string()));
        self.press(Key::Enter);
    }

    fn resize(&mut self, width: f32, height: f32) {
        self.harness.set_size(egui::vec2(width, height));
        self.settle();
    }

    fn cell_side(&self) -> f32 {
        self.cell_node(1, 1).rect().width()
    }

    /// Plays at full speed until the run stops by itself.
    fn finish(&mut self) {
        self.press(Key::F);
        self.until_over();
    }
}

fn inkala_at(step: u64) -> Window {
    let mut window = Window::with(INKALA);
    window.go_to_step(step);
    assert_eq!(window.steps(), step);
    window
}

#[test]
fn space_pauses_and_resumes_a_run_and_never_erases_a_clue() {
    let mut window = Window::with(INKALA);
    window.press(Key::Space);
    assert_eq!(
        (window.board(), window.model().puzzle.cursor.cell),
        (INKALA.into(), cell(1, 2))
    );
    window.select(1, 1);

    for tab in [Key::F2, Key::F4] {
        window.press(tab);
        window.type_keys("s");
        for is_playing in [true, false] {
            assert!(window.harness.query_by_label("Resume").is_some() == is_playing);
            window.press(Key::Space);
            assert_eq!(
                window.model().playback().unwrap().run.is_playing(),
                is_playing
            );
        }
    }
    assert_eq!(window.model().game().sheet().clues(), grid(INKALA));
}

#[test]
fn a_long_run_says_how_long_and_a_short_one_does_not() {
    let mut window = inkala_at(1);
    window.until(|window| window.shows("About 83 minutes to go at this speed. Finish (F)"));
    window.type_keys("------");
    assert!(window.shows("1 step in 4 seconds") && window.shows("About 5 days"));

    let mut window = Window::with(&FIRST.clues().to_string());
    window.type_keys("s");
    window.until(|window| window.model().playback().unwrap().run.batch().length != Length::Unknown);
    assert!(!window.shows("to go at this speed"));
}

#[test]
fn the_place_in_a_run_comes_back_after_a_reset_and_after_an_edit_that_is_undone() {
    let mut window = inkala_at(500);
    window.press(Key::Escape);
    assert_eq!(window.board(), INKALA);
    window.click("Back to step 500");
    window.press(Key::Escape);
    window.chord(CTRL, Key::Z);
    assert_eq!(window.steps(), 500);

    window.press(Key::Delete);
    assert!(window.model().playback().is_none());
    window.chord(CTRL, Key::Z);
    assert_eq!(window.steps(), 500);
    window.click("Clear");
    window.chord(CTRL, Key::Z);
    assert_eq!(window.steps(), 500);
}

#[test]
fn the_clue_pad_folds_away_during_a_run() {
    let mut window = Window::new();
    assert!(window.harness.query_by_label("Erase").is_some());
    window.click("Step");
    assert!(window.harness.query_by_label("Erase").is_none());
}

#[test]
fn a_dead_end_says_whether_nothing_fits_or_all_was_tried_and_lights_what_blocks() {
    let mut window = inkala_at(17);
    assert!(
        window.shows("All that fits in r2c7 was tried") && window.cell(2, 7).contains("dead end")
    );
    assert!(
        window.status().contains("8 was tried and failed"),
        "{}",
        window.status()
    );
    assert!(window.cell(2, 3).contains("part of the reason"));

    window.go_to_step(3662);
    assert!(window.shows("Why nothing fits in r2c2") && window.shows("9 is in r9c2"));
    assert!(
        window.shows("Depth 7, row 1, column 8: 7 failed after") && window.shows("Current line: ")
    );
    assert!(window.shows("Depth 10, row 2, column 2: nothing fits"));
}

#[test]
fn any_cell_of_a_paused_run_gives_its_reasons_by_pointer_and_by_key() {
    let mut window = inkala_at(3);
    let centre = window.cell_node(9, 9).rect().center();
    window.input(Event::PointerMoved(centre));
    assert!(window.shows("What fits in r9c9") && window.shows("9 is in r9c2"));
    window.press(Key::ArrowDown);
    assert!(window.shows("What fits in r2c1") && window.cell(1, 1).contains("part of the reason"));
    window.type_keys("s");
    assert!(window.shows("What fits in r1c5"));
}

#[test]
fn a_take_back_lights_the_line_that_gave_up_and_the_line_that_undoes() {
    let window = inkala_at(17);
    assert!(window.shows("Current line: return false, as all were tried"));
    assert!(window.shows("Current line: take digit back"));
}

#[test]
fn a_lecture_keeps_its_clues_and_its_clicker() {
    let mut window = inkala_at(17);
    window.press(Key::F11);
    window.chord(Modifiers::COMMAND, Key::N);
    window.chord(Modifiers::COMMAND, Key::Z);
    window.press(Key::Tab);
    window.press(Key::ArrowRight);
    window.until(|window| window.snapshot().counters.steps == 18);
    assert_eq!(window.model().puzzle.analysis.clues, grid(INKALA));
}

#[test]
fn clicking_a_failed_branch_replays_it() {
    let mut window = inkala_at(3661);
    window.set_slider("Speed", 15.0);
    window.click_part("Replay the 7 in row 1, column 8");
    window.until_over();
    assert_eq!(
        window.snapshot().step,
        Some(ninefold::search::Step::TookBack(at(1, 8, 7)))
    );
    assert!(window.shows("Replay: "));
    window.click("Back to step 3,661");
    window.until(|window| window.snapshot().counters.steps == 3661);
    assert!(!window.shows("Replay: "));
}

#[test]
fn why_it_is_slow_marks_the_first_wrong_digit_and_jumps_to_where_it_goes() {
    let mut window = inkala_at(3661);
    window.click("Why is it slow?");
    assert!(window.shows(
        "The 3 in r1c4 is wrong: the solution has 7. All under it is wasted: 3,658 steps so far."
    ));
    assert!(window.cell(1, 4).contains("suspect"));
    window.click("Jump to where it is taken back");
    window.until_over();
    assert_eq!(
        window.snapshot().step,
        Some(ninefold::search::Step::TookBack(at(1, 4, 3)))
    );
    assert!(window.shows("No digit on the board is wrong"));
}

#[test]
fn a_run_stops_when_it_is_told_to() {
    let mut window = inkala_at(2);
    window.click_all(&["More", "A dead end is met"]);
    window.finish();
    assert!(window.snapshot().counters.backtracks == 1 && window.shows("Stopped at a dead end."));

    window.select(1, 8);
    window.click_all(&["A dead end is met", "The 7 in r1c8 is taken back"]);
    window.finish();
    assert!(window.shows("Stopped as the 7 left r1c8.") && window.cell(1, 8).starts_with("empty"));

    window.select(1, 4);
    window.click_all(&["The 7 in r1c8 is taken back", "Cell r1c4 changes"]);
    window.finish();
    assert!(window.shows("Stopped as r1c4 changed."));

    window.click_all(&["Cell r1c4 changes", "The depth reaches"]);
    window.finish();
    assert_eq!(window.snapshot().counters.depth(), 30);
}

#[test]
fn the_timeline_zooms_and_follows_the_run_and_compare_has_one() {
    let mut window = inkala_at(5000);
    let steps = |window: &Window| window.model().playback().unwrap().window();
    window.until(|window| steps(window) == (0..99_056));
    window.type_keys("zzz");
    assert!(steps(&window).contains(&5000) && steps(&window).count() == 1548);
    window.go_to_step(20_000);
    assert!(steps(&window).contains(&20_000) && steps(&window).count() == 1548);
    (0..4).for_each(|_| window.chord(Modifiers::SHIFT, Key::Z));
    assert_eq!(steps(&window), 0..99_056);

    window.press(Key::F4);
    window.finish();
    assert!(
        window.shows("Backtracking (top left, by rows)")
            && window.shows("solved, 34× the winner's work")
    );
    window.set_slider("Timeline", 40.0);
    assert_eq!(window.steps(), 40);
}

#[test]
fn a_step_too_far_off_can_be_given_up() {
    let mut window = Window::with(IMPOSSIBLE);
    window
        .harness
        .state_mut()
        .model
        .apply(ninefold::app::Action::Seek(u64::MAX));
    window.until(|window| window.shows("Going to step"));
    window.click("Pause");
    assert!(window.model().playback().unwrap().run.is_settled());
}

#[test]
fn forward_checking_has_its_candidates_before_the_first_step() {
    let mut window = Window::with(INKALA);
    window.pick("Algorithm", "Forward checking");
    assert_eq!(window.cell(1, 2), "candidates 1 2 4 6");
}

#[test]
fn the_inspector_comes_with_the_first_step_and_never_squeezes_the_board() {
    let mut window = Window::new();
    let is_open = |window: &Window| window.shows("Search tree");
    assert!(!is_open(&window));
    window.click_all(&["Step", "Reset"]);
    assert!(is_open(&window) && window.cell_side() >= 48.0);
    window.type_keys("i");
    assert!(!is_open(&window));
    window.type_keys("i");

    window.resize(900.0, 700.0);
    let side = window.cell_side();
    assert!(!is_open(&window) && window.shows("Speed"));
    window.type_keys("i");
    assert!(is_open(&window) && window.cell_side() == side);
    window.click("Close");
    assert!(window.shows("Speed"));

    window.resize(1280.0, 720.0);
    window.type_keys("i");
    assert!(is_open(&window));
    window.click("Clear");
    assert!(!is_open(&window));
}

#[test]
fn a_lecture_shows_little_takes_a_clicker_s_keys_and_locks_the_clues() {
    let mut window = Window::with(&[INKALA, CLASSIC].join("\n"));
    window.press(Key::F11);
    assert!(window.shows("Search tree") && !window.shows("Speed") && !window.shows("My games"));
    for key in [
        Key::PageDown,
        Key::ArrowRight,
        Key::PageDown,
        Key::PageUp,
        Key::Period,
        Key::Delete,
    ] {
        window.press(key);
    }
    assert_eq!(window.steps(), 2);
    window.press(Key::Escape);
    assert!(window.steps() == 2 && window.shows("Speed"));
}

#[test]
fn a_save_and_the_autosave_remember_the_algorithm_the_corner_and_the_step() {
    let folder = tempfile::tempdir().unwrap();
    let (data, path) = (
        folder.path().join("data"),
        folder.path().join("lecture.json"),
    );
    let mut window = Window::in_folder(&data);
    window.paste(&ANTI_BRUTE_FORCE.clues().to_string());
    window.pick("Algorithm", "Forward checking");
    window.click("More");
    window.pick("Start from", "Top right, by columns");
    window.go_to_step(1234);
    let shown = window.snapshot().clone();
    window.choose_file(&path);
    window.click("Save");

    let killed = copy_of(&data);
    assert_eq!(*Window::in_folder(killed.path()).snapshot(), shown);
    let elsewhere = tempfile::tempdir().unwrap();
    let opened = Window::launched(elsewhere.path(), Some(Origin::File(path.clone())));
    assert_eq!(*opened.snapshot(), shown);
    assert_eq!(read_game(&path).sheet().clues(), ANTI_BRUTE_FORCE.clues());
}

#[test]
fn help_has_a_legend() {
    let mut window = Window::new();
    window.menu("Help", "Legend");
    assert!(window.shows("Red outline and X") && window.shows("A dead end"));
}

fn trace(steps: &str) -> Window {
    Window::with(&format!("ninefold-trace {CLASSIC}\n{steps}"))
}

#[test]
fn a_trace_opens_at_its_start_and_shows_its_captions_and_where_it_departs() {
    let mut window = trace("1 3 1 # my first try\n1 4 6\n1 4 0\n");
    assert!(window.steps() == 0 && window.shows("3 steps in the pasted trace"));
    window.click("Go to step 2, where it departs from Backtracking");
    assert_eq!(window.cell(1, 4), "placed 6");
    window.click("Back");
    assert!(window.status().contains("my first try"));

    window.finish();
    assert!(window.steps() == 3 && window.is_disabled("Step"));
    assert!(window.status().contains("stops") && !window.status().contains("no solution"));
    window.pick("Algorithm", "Backtracking");
    assert!(window.model().playback().is_none());
    window.pick("Algorithm", "Your solver");
    window.click("Back to step 3");
}

#[test]
fn a_faulty_trace_pauses_at_its_bug_goes_on_and_can_race() {
    let mut window = trace("1 3 4\n1 4 5\n1 4 0\n1 1 9\n1 4 6\n");
    for (step, column) in [(2, 4), (4, 1)] {
        window.finish();
        assert!(
            window.steps() == step && window.shows("Resume goes on."),
            "{}",
            window.status()
        );
        assert!(window.cell(1, column).starts_with("placed"));
    }
    window.press(Key::F4);
    window.finish();
    assert!(window.steps() == 2 && window.status().starts_with("Your solver: "));
    assert_eq!(window.model().sources().len(), 4);
}

#[test]
fn a_malformed_trace_is_refused_with_its_line() {
    let window = trace("1 3 4\n1 x 5\n");
    assert!(
        window.shows("line 3") && window.model().trace().is_none(),
        "{}",
        window.status()
    );
}

#[test]
fn the_board_stays_where_it_is_when_the_inspector_comes() {
    let sizes = [[1280.0, 800.0], [1920.0, 1080.0]];
    let boards = ["An easy classic", "A 16x16"];
    for (size, board) in sizes
        .into_iter()
        .flat_map(|it| boards.map(|name| (it, name)))
    {
        let mut window = Window::new();
        window.menu("Examples", board);
        window.harness.set_size(size.into());
        window.settle();
        let before = window.cell_node(9, 9).rect();
        window.type_keys("s");
        assert!(window.model().widths().inspector.is_some());
        assert_eq!(window.cell_node(9, 9).rect(), before);
    }
}

/// A run at the first step whose caption has these words.
fn watching(name: &str, clues: ninefold::Board, words: &str) -> Window {
    let algorithm = Algorithm::named(name).unwrap();
    let mut search = Search::new(algorithm, &clues);
    while !search.snapshot().caption.contains(words) {
        search.step().unwrap();
    }
    let mut window = Window::with(&clues.to_string());
    let model = &mut window.harness.state_mut().model;
    model.apply(Action::ChooseAlgorithm(Some(algorithm)));
    window.go_to_step(search.counters().steps);
    window
}

#[test]
fn the_switches_are_folded_until_asked_for_and_change_the_code() {
    let mut window = inkala_at(1);
    assert!(!window.shows("Arc consistency (AC-3)"));
    window.click_all(&[
        "Switches",
        "Arc consistency (AC-3)",
        "Least constraining value (LCV)",
    ]);
    assert_eq!(window.model().settings.watched.algorithm.name(), "lcv+ac3");
    window.go_to_step(1);
    assert!(window.shows("least constraining first") && window.shows("Queue: "));
}

#[test]
fn a_step_of_ac3_takes_the_next_arc_of_the_queue() {
    let mut window = watching("ac3", ONE_SLIDE.board(), "Arc r1c3 → r1c1");
    assert!(window.shows("Next in the queue: r1c4 → r1c1, "));
    window.press(Key::S);
    assert!(window.status().starts_with("Arc r1c4 → r1c1: "));
    assert!(!window.shows("Next in the queue: r1c4 → r1c1, "));
}

#[test]
fn a_backjump_shows_its_conflict_set_and_what_it_skips() {
    let window = watching("backjump", ONE_SLIDE.board(), "so the search jumps");
    assert!(window.shows("Conflict set of r") && window.shows("To blame: r"));
    assert!(window.shows("Skipped: r") && window.shows(", to blame"));
}

#[test]
fn dancing_links_shows_what_it_covers_and_uncovers() {
    let window = watching("dlx", grid(INKALA).into(), "tightest");
    // Each of the 21 clues covers four, and so does the first choice.
    assert!(window.shows("88 of 324 constraints covered") && window.shows("Choosing "));
    assert!(watching("dlx", grid(INKALA).into(), "taken back").shows(" uncovers “"));
}

#[test]
fn a_learned_clause_leads_back_to_its_conflict_and_graph() {
    let mut window = watching("cdcl", grid(INKALA).into(), "Learned clause 1 ");
    window.click_part("Go to its conflict");
    assert!(window.status().contains("Conflict: "));
    assert!(window.shows("Learned clause 1: ") && window.shows("The jump is from level "));
    assert!(window.shows("the first unique implication point"));
    window.click("This path");
    assert!(window.shows("Depth 1, ") && !window.shows("The jump is from level "));
}

#[test]
fn a_local_search_shows_conflicts_in_place_of_a_tree() {
    let window = watching("min-conflicts", grid(INKALA).into(), "goes from");
    let conflicts = window.model().playback().unwrap().snapshot().conflicts;
    assert!(window.shows(&format!("Conflicts: {}", conflicts.unwrap())));
    assert!(window.shows("Conflicts by digit in r") && !window.shows("Search tree"));
}

#[test]
fn a_node_of_the_whole_tree_goes_to_its_step_and_a_long_search_has_none() {
    let mut window = watching("backtrack", ONE_SLIDE.board(), "takes");
    window.click("Whole tree");
    window.until(|window| window.shows("Step 22: "));
    window.click_part("Step 3: ");
    assert_eq!(window.steps(), 3);

    let mut window = inkala_at(1);
    window.click("Whole tree");
    window.until(|window| window.shows("at most 500 placements"));
}

#[test]
fn the_whole_tree_is_exported_as_one_slide() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = watching("backtrack", ONE_SLIDE.board(), "taken back");
    window.choose_file(folder.path().join("tree"));
    window.menu("File", "Export run");
    window.click_all(&["One slide, with the whole tree", "Export…"]);
    // More than one page would be counted.
    assert_eq!(window.status(), "Exported tree.pdf.");
}
