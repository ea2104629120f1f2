//! What differs between desktops: keyboards, file dialogs, screens and screen readers.

use std::fs;

use egui::accesskit::Live;

use super::*;
use crate::support::*;

impl Window {
    /// What a screen reader is told without being asked: live regions, and the focus's description.
    fn spoken(&self) -> (Vec<String>, Vec<String>) {
        let nodes = || self.harness.root().children_recursive();
        let live = nodes().filter(|node| node.accesskit_node().live() != Live::Off);
        (
            live.filter_map(|node| node.value()).collect(),
            nodes()
                .filter_map(|node| node.accesskit_node().description())
                .collect(),
        )
    }

    #[track_caller]
    fn assert_says(&self, words: &str) {
        let (live, described) = self.spoken();
        let says = |texts: &[String]| texts.iter().any(|text| text.contains(words));
        assert!(says(&live), "{live:?}");
        assert!(
            says(&described) || !cfg!(target_os = "linux"),
            "{described:?}"
        );
    }

    fn dialog_name(&self) -> Option<String> {
        let dialog = self.harness.query_by_role(Role::Dialog)?;
        dialog.accesskit_node().label()
    }
}

#[test]
fn on_azerty_a_key_is_a_digit_only_where_it_means_nothing_else() {
    let mut window = Window::new();
    window.press(Key::F3);
    window.select(1, 4);
    let zoom = window.model().settings.zoom;
    window.send(Key::Minus, Key::Num6, CTRL);
    window.settle();
    assert_eq!(
        (window.model().settings.zoom, &*window.cell(1, 4)),
        (zoom - 1, "empty")
    );

    window.send(Key::Minus, Key::Num6, Modifiers::NONE);
    window.settle();
    assert!(window.board().starts_with("53.67"));

    window.press(Key::F2);
    window.press(Key::S);
    let speed = window.model().settings.speed;
    window.send(Key::Minus, Key::Num6, Modifiers::NONE);
    window.settle();
    assert!(
        window.model().settings.speed != speed
            && window.model().game().sheet().clues() == grid(CLASSIC)
    );
}

#[test]
fn without_num_lock_the_numpad_moves() {
    let mut window = Window::new();
    window.chord(CTRL, Key::N);
    window.send(Key::ArrowDown, Key::Num2, Modifiers::NONE);
    window.send(Key::ArrowRight, Key::Num6, Modifiers::NONE);
    window.send(Key::Home, Key::Num7, Modifiers::NONE);
    window.type_keys("4");
    assert_eq!(window.board(), format!("{:.<81}", "..........4"));
}

#[test]
fn the_board_takes_no_keys_behind_a_file_dialog() {
    let (mut window, folder) = (Window::new(), tempfile::tempdir().unwrap());
    let path = folder.path().join("mine.json");
    window.choose_file(&path);
    let gate = window.gate.clone();
    let closed = gate.lock().unwrap();
    window.send(Key::S, Key::S, CTRL | Modifiers::SHIFT);
    window.until(|window| window.dialog_name().as_deref() == Some("A file dialog is open"));
    window.send(Key::N, Key::N, CTRL);
    window
        .harness
        .input_mut()
        .events
        .push(Event::Paste(SECOND.into()));
    window.harness.run_steps(3);
    drop(closed);
    window.settle();
    let saved = ninefold::format::parse(fs::read(path).unwrap()).unwrap();
    assert_eq!((saved[0].clues, &*window.board()), (grid(CLASSIC), CLASSIC));
}

#[test]
fn the_chosen_type_decides_the_format_unless_the_name_has_its_own() {
    let (mut window, folder) = (Window::new(), tempfile::tempdir().unwrap());
    for (typed, saved, start) in [
        ("mine", "mine.csv", "\"# "),
        ("No. 2", "No. 2.csv", "\"# "),
        ("handout.pdf", "handout.pdf", "%PDF"),
        ("game.json", "game.json", "{"),
    ] {
        window.choose_file(folder.path().join(typed));
        window.menu("File", "Save as type");
        window.click_part("(.csv)");
        assert!(
            fs::read(folder.path().join(saved))
                .unwrap()
                .starts_with(start.as_bytes()),
            "{typed}"
        );
    }
}

#[test]
fn the_board_is_a_table_of_named_cells_in_a_named_window() {
    let window = Window::new();
    let root = window.harness.root().accesskit_node().label();
    assert_eq!(root, Some(window.model().window_title()));

    let board = window.harness.get_by_role_and_label(Role::Grid, "Board");
    let rows: Vec<_> = board.children().collect();
    assert_eq!(rows.len(), 9);
    for (row, node) in rows.iter().enumerate() {
        assert_eq!(node.accesskit_node().role(), Role::Row);
        let place = |cell: egui_kittest::Node| {
            let cell = cell.accesskit_node();
            (
                cell.role(),
                cell.data().row_index(),
                cell.data().column_index(),
            )
        };
        let expected = (0..9).map(|column| (Role::GridCell, Some(row), Some(column)));
        assert!(node.children().map(place).eq(expected));
    }
}

#[test]
fn every_dialog_and_every_control_has_a_name() {
    let mut window = Window::new();
    let assert_named = |window: &Window| {
        for node in window.harness.root().children_recursive() {
            let node = node.accesskit_node();
            let is_control = matches!(
                node.role(),
                Role::Button
                    | Role::CheckBox
                    | Role::ComboBox
                    | Role::Slider
                    | Role::SpinButton
                    | Role::TextInput
            );
            assert!(
                !is_control || node.label().is_some_and(|name| !name.is_empty()),
                "{:?}",
                node.data()
            );
        }
    };
    for (modifiers, key, name) in [
        (Modifiers::NONE, Key::F1, "Keys"),
        (Modifiers::NONE, Key::G, "Go to step"),
        (Modifiers::NONE, Key::F6, "Lessons"),
        (CTRL, Key::G, "New game"),
        (CTRL, Key::L, "My games"),
        (CTRL, Key::P, "Print"),
    ] {
        window.chord(modifiers, key);
        assert_eq!(window.dialog_name().as_deref(), Some(name));
        assert_named(&window);
        window.press(Key::Escape);
    }
    for tab in [Key::F2, Key::F3, Key::F4] {
        window.press(tab);
        assert_named(&window);
    }
}

#[test]
fn refusals_entries_hints_and_steps_are_said() {
    let mut window = Window::new();
    window.press(Key::F3);
    window.select(1, 3);
    window.type_keys("5");
    window.assert_says(&window.status());
    // The same refusal is news again.
    let first = window.spoken();
    window.type_keys("5");
    assert!(window.spoken() != first || !cfg!(target_os = "linux"));

    window.type_keys("4");
    let described = window.spoken().1.concat();
    assert!(
        described.contains("row 1, column 3, entry 4") || !cfg!(target_os = "linux"),
        "{described}"
    );
    window.press(Key::H);
    window.assert_says("Look at");
    window.press(Key::F2);
    window.press(Key::S);
    window.until(|window| window.steps() == 1);
    window.assert_says(&window.status());
}

#[test]
fn the_first_size_and_a_remembered_one_are_cut_down_to_the_screen() {
    let folder = tempfile::tempdir().unwrap();
    let mut first = Window::in_folder(folder.path());
    assert_fits_a_laptop(&mut first);
    first.harness.set_size([3000.0, 1900.0].into());
    first.settle();
    drop(first);

    assert_fits_a_laptop(&mut Window::in_folder(folder.path()));
}

fn assert_fits_a_laptop(window: &mut Window) {
    let input = window.harness.input_mut();
    input
        .viewports
        .entry(input.viewport_id)
        .or_default()
        .monitor_size = Some([1366.0, 768.0].into());
    window.harness.step();
    let commands = &window.harness.output().viewport_output[&egui::ViewportId::ROOT].commands;
    let fits = |command: &egui::ViewportCommand| matches!(command, egui::ViewportCommand::InnerSize(size) if size.x < 1366.0 && size.y < 768.0);
    assert!(commands.iter().any(fits), "{commands:?}");
}

#[test]
fn at_the_smallest_size_the_longest_choices_of_board_are_shown_whole() {
    let mut window = Window::new();
    window.harness.set_size([640.0, 480.0].into());
    let is_whole = |window: &Window, words: &str| {
        let mut shapes = window.harness.output().shapes.iter();
        shapes.any(|clipped| {
            matches!(&clipped.shape, egui::Shape::Text(text) if text.galley.text() == words && !text.galley.elided)
        })
    };
    for key in [Key::G, Key::R] {
        window.press(Key::Escape);
        window.chord(CTRL, key);
        window.pick("Size", "16x16");
        assert!(is_whole(&window, "16x16"), "{key:?}");
    }
    window.pick("Regions", "No regions");
    assert!(is_whole(&window, "No regions"));
}

#[test]
fn at_the_smallest_size_a_list_takes_the_panels_place_and_not_the_boards() {
    let mut window = Window::with(&format!("{CLASSIC}\n{SECOND}"));
    window.harness.set_size([640.0, 480.0].into());
    window.settle();
    let shown = |window: &Window| {
        let widths = window.model().widths();
        (widths.list.is_some(), widths.panel.is_some())
    };
    assert_eq!(shown(&window), (false, true));
    assert!(
        window
            .harness
            .get_by_label_contains("one solution")
            .rect()
            .left()
            > 100.0
    );
    window.click("List");
    assert_eq!(shown(&window), (true, false));
    window.click("List");
    assert_eq!(shown(&window), (false, true));
}

#[test]
fn under_a_tiny_board_the_timeline_still_holds_its_words() {
    let mut window = Window::with(CLASSIC);
    window.harness.set_size([640.0, 330.0].into());
    window.press(Key::F);
    window.until_over();
    let timeline = window.harness.get_by_label("Timeline").rect();
    let foot = timeline.translate([0.0, 18.0].into());
    let shapes = window.harness.output().shapes.iter();
    let texts = shapes.filter_map(|clipped| match &clipped.shape {
        egui::Shape::Text(text) => Some(text.visual_bounding_rect()),
        _ => None,
    });
    let [step, plotted] = Vec::from_iter(texts.filter(|it| foot.intersects(*it)))[..] else {
        panic!("the foot has two texts");
    };
    let board = window.cell_node(1, 9).rect().right() - window.cell_node(1, 1).rect().left();
    assert!(board < plotted.width() + step.width(), "it is not tiny");
    assert!(plotted.right() < step.left());
}

#[test]
fn every_dialog_fits_the_smallest_window() {
    let screen = egui::Rect::from_min_size(egui::Pos2::ZERO, [640.0, 480.0].into());
    let mut window = Window::with(CLASSIC);
    window.harness.set_size(screen.size());
    window.press(Key::F4);
    let check = |window: &mut Window, name: &str| {
        window.harness.run_steps(3);
        let dialog = window.harness.ctx.memory(|memory| {
            let layer = memory.top_modal_layer().expect(name);
            memory.area_rect(layer.id).unwrap()
        });
        assert!(screen.contains_rect(dialog), "{name}: {dialog}");
        window.press(Key::Escape);
    };
    for key in [Key::F1, Key::F6, Key::G, Key::M, Key::R] {
        window.press(key);
        check(&mut window, key.name());
    }
    for key in [Key::D, Key::G, Key::L, Key::P, Key::R] {
        window.chord(Modifiers::COMMAND, key);
        check(&mut window, key.name());
    }
    for page in ["How to play", "Manual", "Legend", "About"] {
        window.menu("Help", page);
        check(&mut window, page);
    }
}

#[test]
fn the_clock_leaves_out_a_time_in_which_the_window_was_not_woken() {
    let mut window = Window::new();
    window.press(Key::F3);
    window.wait(2);
    window
        .clock
        .set(window.clock.get() + Duration::from_secs(20));
    window.settle();
    window.wait(1);
    assert!(window.shows("Time: 0:03"));
}

#[test]
fn about_shows_the_licences_of_the_crates_and_the_fonts() {
    let mut window = Window::new();
    window.menu("Help", "About");
    window.click("Licences");
    for words in ["Apache License", "SIL OPEN FONT LICENSE", "winit"] {
        assert!(window.shows(words), "{words}");
    }
}
