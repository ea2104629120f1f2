use ninefold::app::Command;
use ninefold::search::{Algorithm, Search, Step};
use ninefold::worker::Speed;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;
use crate::support::*;

#[test]
fn the_first_launch_shows_a_puzzle_and_says_that_you_can_type_your_own() {
    let data = tempfile::tempdir().unwrap();
    let window = Window::launched(data.path(), None);
    assert_eq!(window.board(), examples::FIRST.clues().to_string());
    assert!(window.shows("type in your own") && window.shows(" · one solution · "));
    assert!(window.cell_node(1, 1).is_focused());
    assert_eq!(
        window.model().window_title(),
        format!("{} - Ninefold", examples::FIRST.title)
    );
}

#[test]
fn the_first_screen_has_these_controls_and_no_others() {
    let data = tempfile::tempdir().unwrap();
    let window = Window::launched(data.path(), None);
    let roles = [
        Role::Button,
        Role::CheckBox,
        Role::ComboBox,
        Role::DisclosureTriangle,
        Role::Slider,
        Role::Tab,
    ];
    let controls = window
        .harness
        .query_all_by(|node| roles.contains(&node.role()));
    let names: Vec<_> = controls
        .map(|it| it.accesskit_node().label().unwrap())
        .collect();
    assert_eq!(
        names.join(", "),
        "File, Edit, View, My games, Help, Solve tab, Play tab, Compare tab, Design tab, Algorithm, Switches, Solve, Back, \
         Step, Finish, Speed, Reset, Clear, 1, 2, 3, 4, 5, 6, 7, 8, 9, Erase, More, Open…, Save, \
         Examples, Play it, Lessons"
    );
}

#[test]
fn a_newspaper_puzzle_is_81_keys() {
    let mut window = Window::new();
    window.chord(CTRL, Key::N);
    assert!(window.shows("0 clues · several solutions"));
    window.type_keys(&INKALA.replacen('.', "0", 9).replacen('.', " ", 9));
    assert_eq!(window.board(), INKALA);
    assert!(window.shows("21 clues · one solution · extreme, about 10.1"));
}

#[test]
fn typing_replaces_and_erases_and_other_keys_do_no_harm() {
    let mut window = Window::with(&".".repeat(81));
    window.type_keys("12qwx;");
    window.select(1, 1);
    window.type_keys("7");
    assert!(window.board().starts_with("72."));
    window.press(Key::ArrowRight);
    window.press(Key::Backspace);
    assert!(window.board().starts_with("7.."));
    window.press(Key::ArrowLeft);
    window.press(Key::Delete);
    assert_eq!(window.board(), ".".repeat(81));
}

#[test]
fn azerty_the_numpad_and_the_mouse_all_enter_digits() {
    let mut window = Window::with(&".".repeat(81));
    window.send(Key::Quote, Key::Num4, Modifiers::NONE);
    window.send(Key::Minus, Key::Num6, Modifiers::NONE);
    window.press(Key::Num2);
    window.click_all(&["9", "8"]);
    window.select(1, 5);
    window.click("Erase");
    assert!(window.board().starts_with("4629."));
    assert_eq!(window.model().settings.speed, Speed::default());
}

#[test]
fn the_guard_points_at_a_clash_and_keeps_the_selection() {
    let mut window = Window::new();
    window.select(1, 3);
    window.type_keys("7");
    assert!(window.shows("Row 1 already has a 7, at row 1, column 5."));
    assert_eq!(
        (window.board(), window.model().puzzle.cursor.cell),
        (CLASSIC.into(), cell(1, 3))
    );
    assert_eq!(window.cell(1, 5), "clue 7, clash");
}

#[test]
fn a_refusal_without_a_clash_suspects_an_earlier_typo() {
    let mut window = Window::new();
    window.click("Clear");
    for key in TYPO.chars() {
        window.type_keys(&key.to_string());
        if window.status().contains("an earlier one") {
            assert_eq!(window.cell(1, 1), "clue 2, suspect");
            window.click("Enter it anyway");
        }
    }
    assert!(window.shows("30 clues · no solution"));
    window.click("Row 1, column 1 is 2: should it be 5?");
    assert_eq!(window.board(), CLASSIC);
}

#[test]
fn several_solutions_show_where_they_differ() {
    let window = Window::with(&INKALA.replacen('8', ".", 1));
    assert!(
        window.shows("20 clues · several solutions") && window.shows("differs between solutions")
    );
}

#[test]
fn step_makes_one_step_and_back_takes_it_back() {
    let mut window = Window::new();
    assert!(window.is_disabled("Back") && window.is_disabled("Reset"));
    window.click("Step");
    assert_eq!((window.steps(), window.cell(1, 3)), (1, "placed 1".into()));
    assert!(
        window.shows("Row 1, column 3 takes 1")
            && window.shows("Placements: 1")
            && window.shows("Depth: 1 / 51")
    );
    window.type_keys("sss");
    window.click("Back");
    window.chord(Modifiers::SHIFT, Key::S);
    assert_eq!(window.steps(), 2);
}

#[test]
fn solve_becomes_pause_and_pause_stops_on_the_step_on_screen() {
    let mut window = Window::with(IMPOSSIBLE);
    window.set_slider("Speed", 0.0);
    window.click("Solve");
    window.until(|window| window.steps() > 0);
    // At one step a second this would never get there.
    window.set_slider("Speed", 19.0);
    window.until(|window| window.steps() > 100_000);
    assert!(window.shows("Pause") && window.shows("may take hours") && window.shows("full speed"));
    let shown = window.snapshot().clone();
    window.harness.state_mut().model.apply(Command::PlayTab);
    window.click("Solve tab");
    assert_eq!(*window.snapshot(), shown);
    window.press(Key::Enter);
    window.click("Pause");
    assert!(!window.model().playback().unwrap().run.is_playing());
}

#[test]
fn finish_reset_and_clear() {
    let mut window = Window::with(INKALA);
    window.click("Finish");
    window.until_over();
    assert!(
        window.board() == INKALA_SOLVED
            && window.shows("Solved, with 49,558 placements")
            && window.is_disabled("Step")
    );
    window.click("Reset");
    assert_eq!(window.board(), INKALA);
    window.click_all(&["Solve", "Clear"]);
    assert!(window.board() == ".".repeat(81) && window.model().playback().is_none());
    window.menu("Edit", "Undo");
    assert_eq!(window.model().game().sheet().clues(), grid(INKALA));
}

#[test]
fn a_search_with_no_solution_ends_by_saying_so() {
    let mut window = Window::with(TYPO);
    window.press(Key::F);
    window.until_over();
    assert!(
        window.status().ends_with("no solution.")
            && window.snapshot().step == Some(Step::Exhausted)
    );
}

#[test]
fn the_algorithm_and_its_corner_can_be_chosen() {
    let mut window = Window::with(INKALA);
    window.pick("Algorithm", "Forward checking");
    window.click("More");
    for placements in [36_842, 22_067] {
        window.click("Finish");
        window.until_over();
        assert_eq!(window.snapshot().counters.placements, placements);
        window.pick("Start from", "Top left, by rows");
    }
    window.pick("Start from", "Bottom right, by columns");
    window.click_all(&["Step", "Step"]);
    assert_eq!(
        [window.cell(9, 9), window.cell(8, 9), window.cell(1, 2)],
        ["placed 2", "placed 3", "candidates 1 2 4 6"]
    );
}

#[test]
fn the_timeline_the_dead_end_jumps_and_the_heat_map() {
    let mut window = Window::with(INKALA);
    window.click_all(&["More", "Next dead end"]);
    let first = window.snapshot().clone();
    assert!(window.shows("dead end") && first.counters.backtracks == 1);
    window.click_all(&["Next dead end", "Previous dead end"]);
    assert_eq!(*window.snapshot(), first);

    window.click("Finish");
    window.until_over();
    window.set_slider("Timeline", 5000.0);
    assert_eq!(window.steps(), 5000);
    window.click_all(&["Timeline", "Heat map"]);
    assert!(
        window.steps().abs_diff(99_056 / 2) < 500 && window.cell(1, 2).ends_with("written 1 time")
    );
}

#[test]
fn a_step_in_the_list_can_be_clicked() {
    let mut window = Window::new();
    window.pick("Algorithm", "Like a person");
    let third = ninefold::logic::explain(&window.model().puzzle.analysis.clues)
        .nth(2)
        .unwrap();
    window.click_part(&format!("3. {}", third.summary()));
    assert!(window.steps() == 3 && window.status().starts_with("Hidden Single. In "));
}

#[test]
fn a_race_tells_stopped_from_solved_and_racers_can_be_changed() {
    let mut window = Window::with(INKALA);
    window.click_all(&["Compare tab", "Step"]);
    assert!(
        window.shows("Backtracking: 1 placements, 0 backtracks")
            && window.shows(", stopped")
            && window.is_disabled("Add a racer")
    );
    window.click("Finish");
    window.until_over();
    assert!(
        window.shows("Backtracking: 49,558 placements")
            && window.shows("MRV: 10,101")
            && !window.shows(", stopped")
    );
    assert!(window.status().starts_with("Propagation finished first"));

    window.click_all(&["Remove racer 4", "Remove racer 3"]);
    assert!(window.is_disabled("Remove racer 1"));
    window.pick("Racer 2", "Backtracking");
    window.click_all(&[
        "More",
        "Start of racer 2",
        "Top right, by rows",
        "Add a racer",
    ]);
    assert!(
        window.shows("Backtracking (top right, by rows)")
            && window.model().settings.racers.len() == 3
    );
}

#[test]
fn the_keyboard_alone_reaches_a_button_and_comes_back() {
    let mut window = Window::new();
    for _ in 0..40 {
        if !window.harness.get_by_label("Step").is_focused() {
            window.press(Key::Tab);
        }
    }
    window.press(Key::Enter);
    window.press(Key::Escape);
    assert!(window.steps() == 1 && window.cell_node(1, 1).is_focused());
    window.press(Key::Escape);
    assert!(window.model().playback().is_none());
}

#[test]
fn help_themes_and_zoom() {
    let mut window = Window::new();
    window.press(Key::F1);
    window.type_keys("1");
    assert!(window.shows("Go back one step") && window.board() == CLASSIC);
    window.press(Key::Escape);
    window.menu("Help", "About Ninefold");
    assert!(window.shows(env!("CARGO_PKG_VERSION")));
    window.click("Close");
    window.menu("View", "Light");
    assert_eq!(window.harness.ctx.theme(), egui::Theme::Light);
    window.chord(CTRL, Key::Plus);
    assert!(window.harness.ctx.zoom_factor() > 1.0);
}

/// Whatever is on screen must be some step of the chosen algorithm on the current clues.
#[test]
fn random_commands_never_leave_a_stale_frame() {
    check_frames_after_random_commands(200, 2);
}

#[test]
#[ignore = "takes a minute"]
fn thousands_of_random_commands_never_leave_a_stale_frame() {
    check_frames_after_random_commands(3000, 1);
}

fn check_frames_after_random_commands(count: usize, seed: u64) {
    let (mut window, mut random) = (Window::new(), random(seed));
    for _ in 0..count {
        let model = &mut window.harness.state_mut().model;
        let mut settings = model.settings.clone();
        let transports = [
            Command::Solve,
            Command::Step,
            Command::StepBack,
            Command::Finish,
            Command::Reset,
            Command::NextDeadEnd,
            Command::PreviousDeadEnd,
        ];
        let tabs = [
            Command::SolveTab,
            Command::SolveTab,
            Command::PlayTab,
            Command::CompareTab,
        ];
        let action = match random.random_range(0..20) {
            0..10 => Action::Command(*transports.choose(&mut random).unwrap()),
            10..13 => Action::Seek(random.random_range(0..3000)),
            13 => Action::Command(*tabs.choose(&mut random).unwrap()),
            14 => Command::Clear.into(),
            15 | 16 => Action::Load(ninefold::app::Origin::Text(
                [CLASSIC, TYPO, CLASSIC_SOLVED][random.random_range(0..3)].into(),
            )),
            choice => {
                settings.speed = Speed::from(random.random_range(-2..20_i8));
                if choice == 17 {
                    settings.watched =
                        Algorithm::ALL[random.random_range(0..Algorithm::ALL.len())].into();
                }
                Action::Settings(settings.into())
            }
        };
        model.apply(action);
        window.harness.step();

        let model = window.model();
        let clues = model.game().sheet().clues();
        let lanes = model
            .playback()
            .map_or(&[][..], |playback| &playback.run.batch().lanes);
        for (source, lane) in model.sources().iter().zip(lanes) {
            let mut replay: Search = source.search(&clues);
            replay.advance(lane.snapshot.counters.steps);
            assert_eq!(lane.snapshot, replay.snapshot());
        }
    }
    window.settle();
}

#[test]
fn typing_on_past_a_refusal_leaves_a_way_back_to_it() {
    let mut window = Window::new();
    window.click("Clear");
    window.type_keys(TYPO);
    assert!(window.shows("The 8 in row 7, column 8 was refused"));
    window.click_all(&["Go back to it", "Enter it anyway"]);
    window.type_keys(&TYPO[62..]);
    window.press(Key::T);
    assert_eq!(window.board(), CLASSIC);
}

#[test]
fn a_key_too_many_leaves_the_last_clue_alone() {
    let mut window = Window::new();
    window.click("Clear");
    window.type_keys(&format!("{CLASSIC}00"));
    assert!(window.status().starts_with("The board has no cell"));
    assert_eq!(window.board(), CLASSIC);
    window.wait(2);
    window.type_keys("0");
    assert_eq!(window.board(), format!("{}.", &CLASSIC[..80]));
}

#[test]
fn a_refused_clue_and_its_repair_are_undone_together() {
    let mut window = Window::new();
    window.select(1, 3);
    window.type_keys("2");
    window.click("Row 7, column 8 is 8: should it be 4?");
    window.chord(CTRL, Key::Z);
    assert_eq!(window.board(), CLASSIC);
}

#[test]
fn escape_closes_a_menu_and_nothing_else() {
    let mut window = Window::new();
    window.click_all(&["Step", "Examples"]);
    window.press(Key::Escape);
    assert!(window.steps() == 1 && !window.shows("AI Escargot"));
}

#[test]
fn input_that_arrives_within_one_frame_is_not_lost() {
    let mut window = Window::new();
    let pos = window
        .harness
        .get_by_role_and_label(Role::Slider, "Speed")
        .rect()
        .right_center()
        - egui::vec2(3.0, 0.0);
    window.input(Event::PointerMoved(pos));
    let tap = |pressed| Event::PointerButton {
        pos,
        button: egui::PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    };
    window.harness.input_mut().events.push(tap(true));
    window.input(tap(false));
    assert_eq!(window.model().settings.speed, Speed::FULL);

    window.send(Key::F3, Key::F3, Modifiers::NONE);
    window.type_keys("h");
    assert!(window.status().starts_with("Look at "));
}

#[test]
fn a_digit_typed_into_the_opening_example_points_to_play() {
    let data = quick_folder();
    let mut window = Window::launched(data.path(), None);
    let clues = examples::FIRST.clues();
    let right = ninefold::solve(&clues).solution().unwrap().to_rows()[0][0];
    window.select(1, 1);
    for digit in (1..=9).filter(|&digit| digit != right) {
        window.type_keys(&digit.to_string());
        assert!(
            window
                .status()
                .contains("To solve it yourself, go to Play.")
        );
    }
    window.type_keys(&right.to_string());
    assert!(window.status().starts_with("Undo takes that digit back."));
    window.chord(CTRL, Key::Z);
    window.select(1, 1);
    window.type_keys("5");
    window.click("Go to Play");
    window.type_keys(&right.to_string());
    assert_eq!(window.cell(1, 1), format!("entry {right}"));
}

#[test]
fn racers_start_alike_and_the_table_names_any_other_start() {
    let mut window = Window::with(INKALA);
    window.press(Key::F4);
    window.pick("Racer 3", "Forward checking");
    let starts = |window: &Window| -> Vec<_> {
        let sources = window.model().sources();
        let starts = sources
            .iter()
            .filter_map(|source| source.orientation(&grid(INKALA).into()));
        starts.map(|start| start.to_string()).collect()
    };
    assert_eq!(starts(&window), ["top left, by rows"; 3]);
    assert!(window.shows("Backtracking: 0 placements"));

    window.click("More");
    window.pick("Start of racer 2", "Bottom right, by rows");
    assert!(window.shows("Forward checking (bottom right, by rows): 0 placements"));
}
