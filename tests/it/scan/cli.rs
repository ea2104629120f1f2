//! `ninefold scan`.

use image::ImageFormat;
use ninefold::board::{Cell, Digit, Grid};
use serde_json::{Value, json};

use super::draw::{Style, encoded};
use crate::support::*;

fn png(digits: &Grid) -> Vec<u8> {
    encoded(&Style::default().draw(digits), ImageFormat::Png)
}

/// The classic puzzle with a second 7 in its first row.
fn clashing() -> Grid {
    grid(CLASSIC).with(Cell::new(0, 8).unwrap(), Digit::new(7))
}

#[test]
fn a_sure_reading_is_framed_and_exits_with_0() {
    let output = ninefold(&["scan", "-"], png(&grid(CLASSIC)));
    assert_eq!(
        output.out,
        format!("{}One solution.\n", grid(CLASSIC).framed())
    );
    assert_eq!((output.code, output.err.as_str()), (0, ""));
}

#[test]
fn a_doubtful_reading_names_its_cells_and_exits_with_1() {
    let output = ninefold(&["scan", "-", "--format", "line"], png(&clashing()));
    assert_eq!((output.code, output.out), (1, format!("{}\n", clashing())));
    assert!(output.err.contains("check r1c5 and r1c9"), "{}", output.err);
}

#[test]
fn each_grid_of_a_picture_gets_a_line_and_messages_number_them() {
    let small = super::of_size(2, 3, Style::default());
    let second = Style::default().draw(&clashing());
    let page = super::pages::page(&[
        (&super::classic(), 0, 0),
        (&second, 340, 0),
        (&small, 0, 340),
    ]);
    let output = ninefold(
        &["scan", "-", "--format", "line"],
        encoded(&page, ImageFormat::Png),
    );
    assert_eq!(output.out, format!("{CLASSIC}\n{}\ninvalid\n", clashing()));
    assert_eq!(output.code, 2);
    for message in ["input, grid 2: ", "input, grid 3: the grid is 6x6"] {
        assert!(output.err.contains(message), "{}", output.err);
    }
}

#[test]
fn each_picture_gets_a_line_in_order_and_a_failure_exits_with_2() {
    let folder = quick_folder();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    std::fs::write(path("page.pdf"), "%PDF-1.4\n").unwrap();
    std::fs::write(path("clash.png"), png(&clashing())).unwrap();
    let arguments = [
        "scan",
        "--format",
        "json",
        &path("page.pdf"),
        "-",
        &path("missing.png"),
        &path("clash.png"),
    ];
    let output = ninefold(&arguments, png(&grid(CLASSIC)));

    let parse = |line| serde_json::from_str(line).unwrap();
    let lines: Vec<Value> = output.out.lines().map(parse).collect();
    let invalid = json!({"puzzle": null, "board": null, "verdict": "invalid", "sure": false, "doubtful": [], "entries": []});
    let sure = json!({"puzzle": CLASSIC, "size": 9, "rules": [], "board": CLASSIC, "verdict": "unique", "sure": true, "doubtful": [], "entries": []});
    let clash = json!({
        "puzzle": clashing().to_string(),
        "size": 9,
        "rules": [],
        "board": clashing().to_string(),
        "verdict": "clash",
        "sure": false,
        "doubtful": [{"row": 1, "column": 5}, {"row": 1, "column": 9}],
        "entries": [],
    });
    assert_eq!(lines, [invalid.clone(), sure, invalid, clash]);
    assert_eq!(output.code, 2);
    assert!(
        output.err.contains("page.pdf: a PDF cannot be read"),
        "{}",
        output.err
    );
    assert!(output.err.contains("missing.png"), "{}", output.err);
}
