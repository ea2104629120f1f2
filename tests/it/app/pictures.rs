//! Opening and pasting a picture of a puzzle. The pictures are Ninefold's own exports.

use egui::ColorImage;
use ninefold::draw::{Palette, Scene};
use ninefold::export::{Picture, Style};
use ninefold::game::{Game, Move};

use super::*;
use crate::game::played;
use crate::support::*;

fn picture_of(game: &Game) -> ColorImage {
    let picture = Picture {
        scene: &Scene::of_sheet(game.sheet()),
        title: "",
        label: "",
        caption: "",
    };
    let (pixels, _) = picture
        .pixels(&Style {
            width: 600,
            palette: Palette::LIGHT,
        })
        .unwrap();
    ColorImage::from_rgba_unmultiplied([pixels.width, pixels.height], &pixels.rgba)
}

fn pasted(image: ColorImage) -> Window {
    let mut window = Window::new();
    window.input(Event::PasteImage(image.into()));
    window
}

#[test]
fn the_game_is_untouched_until_the_reading_is_accepted() {
    let mut window = pasted(picture_of(&played(INKALA, [])));
    assert!(
        window.shows("21 clues, one solution.") && window.shows("Reading, row 1, column 1, clue 8")
    );
    window.type_keys("9");
    assert!(window.shows("Reading, row 1, column 1, clue 9") && window.board() == CLASSIC);
    window.press(Key::Escape);
    assert!(!window.shows("Is this the puzzle?") && window.board() == CLASSIC);

    window.input(Event::PasteImage(picture_of(&played(INKALA, [])).into()));
    window.press(Key::Enter);
    assert_eq!(window.board(), INKALA);
    window.chord(CTRL, Key::Z);
    assert_eq!(window.board(), CLASSIC);
}

#[test]
fn a_players_digits_are_offered_as_entries_and_any_cell_can_be_switched() {
    let entries = [
        at(1, 2, 1),
        at(1, 3, 2),
        at(1, 4, 7),
        at(2, 1, 9),
        at(9, 9, 2),
    ];
    let mut window = pasted(picture_of(&played(INKALA, entries.map(Move::Enter))));
    assert!(window.shows("5 digits taken as a player's."));
    window.press(Key::ArrowRight);
    window.press(Key::Space);
    window.click("Accept");
    assert_eq!(
        [window.cell(1, 2), window.cell(1, 3)],
        ["clue 1", "entry 2"]
    );
}

#[test]
fn with_no_grid_found_the_corners_can_be_placed_by_keyboard() {
    let mut window = pasted(ColorImage::filled([400, 300], egui::Color32::WHITE));
    assert!(window.shows("No Sudoku grid was found"));
    let corner = |window: &Window| match &window.model().dialog {
        Some(Dialog::ScanReview(review)) => review.grid().corners[0],
        _ => panic!("no picture is open"),
    };
    let before = corner(&window);
    window.harness.get_by_label_contains("First corner").focus();
    window.settle();
    window.press(Key::ArrowRight);
    assert!(corner(&window)[0] > before[0] && (corner(&window)[1] - before[1]).abs() < 0.01);
    window.click("Cancel");
    assert_eq!(window.board(), CLASSIC);
}

#[test]
fn a_grid_is_read_again_within_its_corners() {
    let mut window = pasted(picture_of(&played(INKALA, [])));
    window.click_all(&["Move the corners", "Read it", "Accept"]);
    assert_eq!(window.board(), INKALA);
}

#[test]
fn a_picture_file_is_read_by_the_window_and_by_every_command() {
    let folder = tempfile::tempdir().unwrap();
    let [sure, unsure, cut] = ["monday.png", "unsure.png", "cut.png"]
        .map(|name| folder.path().join(name).display().to_string());
    ninefold(&["export", INKALA, "-o", &sure, "--title", "Monday 25"], "");
    let bytes = std::fs::read(&sure).unwrap();
    assert_eq!(
        ninefold(&["solve", "--format", "line"], bytes.clone())
            .out
            .trim(),
        INKALA_SOLVED
    );
    ninefold(
        &["export", &CLASSIC.replacen('.', "5", 1), "-o", &unsure],
        "",
    );
    let refusal = ninefold(&["rate", &unsure], "");
    assert!(
        refusal.code == 2
            && refusal.err.contains("r1c3")
            && refusal.err.contains("`ninefold scan`"),
        "{}",
        refusal.err
    );

    let mut window = Window::new();
    std::fs::write(&cut, &bytes[..bytes.len() / 2]).unwrap();
    window.choose_file(cut);
    window.click("Open…");
    assert!(window.status().contains("truncated"), "{}", window.status());
    window.choose_file(sure);
    window.click_all(&["Open…", "Accept"]);
    assert_eq!(
        (window.board(), window.model().game().title()),
        (INKALA.into(), "monday")
    );
}

/// The classic and Inkala's puzzle side by side, as a PNG.
fn two_grids(folder: &Path) -> PathBuf {
    let mut page = image::RgbaImage::new(1200, 600);
    for (left, puzzle) in [(0, CLASSIC), (600, INKALA)] {
        let picture = picture_of(&played(puzzle, []));
        let [width, height] = picture.resolution().map(|side| side as u32);
        let grid = image::RgbaImage::from_raw(width, height, picture.as_raw().into()).unwrap();
        image::imageops::replace(&mut page, &grid, left, 0);
    }
    let path = folder.join("page.png");
    page.save(&path).unwrap();
    path
}

#[test]
fn a_picture_of_several_grids_offers_each_and_all() {
    let folder = tempfile::tempdir().unwrap();
    let page = two_grids(folder.path());
    let solved = ninefold(&["solve", "--format", "line", page.to_str().unwrap()], "");
    assert_eq!(solved.out, format!("{CLASSIC_SOLVED}\n{INKALA_SOLVED}\n"));

    let mut window = Window::new();
    window.choose_file(page);
    window.click("Open…");
    assert!(window.shows("Grid 1 of 2"));
    window.press(Key::PageDown);
    window.press(Key::Enter);
    assert_eq!(window.board(), INKALA);
    assert_eq!(window.model().game().title(), "page, grid 2");

    window.click_all(&["Open…", "Accept all 2"]);
    assert_eq!(window.board(), CLASSIC);
    window.press(Key::PageDown);
    assert_eq!(window.board(), INKALA);
}

#[test]
fn a_pasted_path_or_address_opens_its_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("my puzzle.txt");
    std::fs::write(&path, INKALA).unwrap();
    let plain = path.display().to_string();
    let address = format!("file://{}\r\n", plain.replace(' ', "%20"));
    for text in [format!("\"{plain}\""), plain, address] {
        assert_eq!(Window::with(&text).board(), INKALA, "{text}");
    }
}

#[test]
fn a_paste_with_no_puzzle_in_its_text_takes_the_clipboards_picture() {
    let data = tempfile::tempdir().unwrap();
    let image = picture_of(&played(INKALA, []));
    let picture = move || {
        let [width, height] = image.resolution();
        Some(ninefold::scan::Picture::from_rgba(
            width,
            height,
            image.as_raw(),
        ))
    };
    let platform = Platform {
        clipboard_picture: Arc::new(picture),
        ..Platform::headless(data.path())
    };
    let mut window = Window::on(platform, None);
    for text in ["", "https://example.org/sudoku.png"] {
        window.paste(text);
        assert!(window.shows("21 clues, one solution."), "{text}");
        window.press(Key::Escape);
    }
    window.paste(&CLASSIC[1..]);
    assert!(window.status().contains("80 cells"), "{}", window.status());
    assert!(Window::with("").status().contains("The clipboard has no"));
}
