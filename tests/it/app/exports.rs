//! Printing and exporting from the window.

use std::fs;

use super::*;
use crate::support::*;

fn pages(pdf: &Path) -> usize {
    let bytes = fs::read(pdf).unwrap();
    assert!(bytes.starts_with(b"%PDF"));
    let text = String::from_utf8_lossy(&bytes);
    let (_, rest) = text.split_once("/Count ").unwrap();
    rest.split(|symbol: char| !symbol.is_ascii_digit())
        .next()
        .unwrap()
        .parse()
        .unwrap()
}

#[test]
fn print_previews_new_puzzles_and_hands_the_pages_to_the_viewer() {
    let mut window = Window::new();
    window.chord(CTRL, Key::P);
    assert!(
        window.shows("Page 1 of 1")
            && matches!(&window.model().dialog, Some(Dialog::Print(print)) if print.shown.is_some())
    );
    window.click_all(&[
        "New puzzles",
        "Puzzles a page",
        "4 a page",
        "Solutions at the end",
        "Next",
    ]);
    assert!(window.shows("Page 2 of 3"));
    window.click("Open to print");
    assert_eq!(pages(&window.viewed.recv().unwrap()), 3);
    assert!(window.status().contains("PDF viewer") && window.board() == CLASSIC);
}

#[test]
fn a_range_of_the_collection_is_saved_as_pdf() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::with(&[CLASSIC, SECOND, CLASSIC, SECOND].join("\n"));
    window.press(Key::PageDown);
    window.chord(CTRL, Key::P);
    window.choose_file(folder.path().join("week"));
    window.click_all(&["From the collection", "Save as PDF…"]);
    assert_eq!(window.status(), "Exported week.pdf, with 3 pages.");
    assert_eq!(pages(&folder.path().join("week.pdf")), 3);
}

#[test]
fn save_as_with_an_exports_extension_exports_and_the_game_keeps_no_such_file() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::new();
    for (name, start) in [
        ("slide.png", &b"\x89PNG"[..]),
        ("slide.SVG", b"<"),
        ("page.pdf", b"%PDF"),
        ("run.gif", b"GIF89a"),
    ] {
        window.choose_file(folder.path().join(name));
        window.click("Save");
        assert!(
            fs::read(folder.path().join(name))
                .unwrap()
                .starts_with(start),
            "{name}"
        );
    }
    assert_eq!(folder.path().read_dir().unwrap().count(), 4);
}

#[test]
fn a_picture_has_the_step_on_show_and_refuses_a_wrong_name() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::new();
    window.type_keys("s");
    window.until_over();
    let caption = window.status();
    for name in ["step.txt", "step.gif"] {
        window.choose_file(folder.path().join(name));
        window.menu("File", "Export picture");
        assert!(
            window
                .status()
                .ends_with("the name must end in .png, .svg or .pdf.")
        );
    }
    window.choose_file(folder.path().join("step.svg"));
    window.menu("File", "Export picture");
    let svg = fs::read_to_string(folder.path().join("step.svg")).unwrap();
    assert!(svg.contains(&caption[..15]), "{caption}");
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn a_run_is_exported_up_to_the_step_on_show_and_asks_before_replacing_a_file() {
    let folder = tempfile::tempdir().unwrap();
    let slides = folder.path().join("slides.pdf");
    fs::write(&slides, "mine").unwrap();
    let mut window = Window::new();
    window.type_keys("sss");
    window.until_over();
    window.choose_file(folder.path().join("slides"));
    window.menu("File", "Export run");
    window.click_all(&[
        "A PDF, with a slide a step",
        "With the search tree",
        "Export…",
    ]);
    assert_eq!(fs::read(&slides).unwrap(), b"mine");
    window.click("Replace");
    assert_eq!(pages(&slides), 4);

    window.type_keys("s");
    window.until_over();
    window.menu("File", "Export run");
    let Some(Dialog::ExportRun(run)) = window.model().dialog else {
        panic!("no dialog");
    };
    let slides_with_tree = (ninefold::export::Kind::Pdf, true);
    assert_eq!((run.kind, run.tree.is_some()), slides_with_tree);
    assert_eq!((run.first, run.last), (0, 4));
}

#[test]
fn a_long_export_shows_progress_and_leaves_nothing_when_cancelled() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = Window::with(IMPOSSIBLE);
    window
        .harness
        .state_mut()
        .model
        .apply(Action::ChooseAlgorithm(ninefold::search::Algorithm::named(
            "backtrack",
        )));
    window.menu("File", "Export run");
    window
        .harness
        .get_by_role_and_label(Role::SpinButton, "to")
        .set_value_accesskit(4999.0);
    window.settle();
    window.choose_file(folder.path().join("long.gif"));
    window.harness.get_by_label("Export…").click();
    window.until(|window| window.status().starts_with("Exporting… "));
    window.click("Cancel");
    assert!(window.status().contains("cancelled"));
    drop(window);
    assert_eq!(folder.path().read_dir().unwrap().count(), 0);
}

#[test]
fn a_field_for_a_number_takes_a_pasted_number_but_no_long_text() {
    fn field(window: &Window) -> egui_kittest::Node<'_> {
        window.harness.get_by_role_and_label(Role::SpinButton, "to")
    }
    let mut window = Window::with(INKALA);
    window.menu("File", "Export run");
    field(&window).focus();
    window.settle();
    window.paste("42");
    assert_eq!(field(&window).value().unwrap(), "42");
    window.paste(&INKALA.repeat(100));
    assert_eq!(field(&window).value().unwrap(), "42");
}

#[test]
fn the_board_is_copied_as_a_picture() {
    let mut window = Window::new();
    window.menu("Edit", "Copy as");
    window.harness.get_by_label("Picture").click();
    let width = loop {
        window.harness.step();
        if let [egui::OutputCommand::CopyImage(image)] =
            &window.harness.output().platform_output.commands[..]
        {
            break image.width();
        }
        assert!(
            !window.status().starts_with("Copied"),
            "nothing reached the clipboard"
        );
    };
    assert_eq!(width, 1200);
}

#[test]
fn no_run_is_exported_while_its_short_proof_is_missing() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("run.gif");
    let mut window = Window::with(INKALA);
    window.pick("Algorithm", "Like a person");
    let model = &mut window.harness.state_mut().model;
    model.apply(ninefold::app::Command::ShortProof);
    model.apply(Action::CancelSteps);
    window.choose_file(&path);
    for tab in [Key::F2, Key::F3] {
        window.press(tab);
        window.chord(CTRL | Modifiers::SHIFT, Key::S);
        assert!(
            window
                .status()
                .starts_with("The short proof is not planned yet")
        );
        assert!(!path.exists());
    }
}

#[test]
fn a_printout_never_replaces_the_one_that_a_viewer_may_still_have_open() {
    let mut window = Window::new();
    let [first, second] = [(); 2].map(|()| {
        window.chord(CTRL, Key::P);
        window.click("Open to print");
        window.viewed.recv().unwrap()
    });
    assert!(first != second && first.is_file() && second.is_file());
}
