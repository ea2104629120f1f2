//! What a board says of its digits and its rules.

use ninefold::board::{CellSet, Digit, Regions, Size};
use ninefold::{Board, Variant};
use serde_json::{Value, json};

use crate::support::{at, cell, grid};

fn board(side: usize, rules: Value, first_cells: &str) -> Board {
    let size = Size::new(side).unwrap();
    let rules = serde_json::from_value(rules).unwrap();
    let variant = Variant::new(Regions::boxes(size), rules).unwrap();
    Board::parse(&variant, &format!("{first_cells:.<0$}", size.cell_count())).unwrap()
}

/// The sets of digits that a rule on row 1, column 3 may hold.
fn sets(rule: Value, first_cells: &str) -> String {
    let board = board(9, json!([rule]), first_cells);
    let sets = board.digit_sets(board.variant().rules_on(cell(1, 3))[0], 99);
    let spelled = |set: &Vec<Digit>| String::from_iter(set.iter().map(|digit| digit.symbol()));
    Vec::from_iter(sets.iter().map(spelled)).join(" ")
}

#[test]
fn a_cage_has_no_repeats_and_keeps_what_it_holds() {
    let cage = json!({"killercage": {"cells": ["R1C1", "R1C2", "R1C3"], "value": 9}});
    assert_eq!(sets(cage.clone(), ""), "126 135 234");
    assert_eq!(sets(cage.clone(), ".3"), "135 234");
    assert_eq!(sets(cage, "8"), "");
}

#[test]
fn a_pill_lists_only_the_numbers_that_it_can_be() {
    let arrow = json!({"arrow": {"cells": ["R1C1", "R1C2"], "lines": [["R1C2", "R1C3", "R1C4"]]}});
    assert_eq!(sets(arrow, ".5"), "69 78");
}

#[test]
fn an_arrow_repeats_a_digit_only_where_it_bends_out_of_sight() {
    let arrow = |path| json!({"arrow": {"cells": ["R1C3"], "lines": [path]}});
    assert_eq!(sets(arrow(["R1C3", "R1C4", "R1C5"]), "..4"), "13");
    assert_eq!(sets(arrow(["R1C3", "R2C3", "R3C4"]), "..4"), "13 22");
    assert!(sets(arrow(["R1C3", "R1C4", "R1C5"]), "").starts_with("12 13 14 23 15 24"));
}

#[test]
fn a_clash_names_both_cells() {
    let grid = grid(&format!("5.......5{:.<72}", "12"));
    assert_eq!(format!("{:?}", grid.clashes()), "{r1c1, r1c9}");
}

#[test]
fn a_conflict_names_its_house_or_rule() {
    let cage = json!({"killercage": {"cells": ["R1C1", "R1C2"], "value": 7}});
    let board = board(6, json!([cage, {"antiknight": null}]), "4");
    let objection = |candidate| {
        let conflict = board.conflict(candidate)?;
        assert_eq!(conflict.rivals, CellSet::only(cell(1, 1)));
        Some(board.variant().objection(conflict))
    };
    assert_eq!(objection(at(1, 2, 3)), None);
    assert_eq!(
        [at(1, 2, 5), at(1, 2, 2), at(3, 2, 4), at(2, 3, 4)].map(|it| objection(it).unwrap()),
        [
            "the 7 cage would overshoot",
            "the 7 cage would fall short",
            "the anti-knight rule would be broken",
            "the top left box would hold a digit twice"
        ]
    );
}

#[test]
fn a_frame_shows_the_boxes_of_any_size() {
    let lines = [
        "+-----+-----+",
        "| 1 2 | . 4 |",
        "| . . | . . |",
        "+-----+-----+",
        "| . . | . 1 |",
        "| 2 . | . 3 |",
        "+-----+-----+\n",
    ];
    let board = board(4, json!([]), "12.40000...12..3");
    assert_eq!(board.framed(), lines.join("\n"));
}

#[test]
fn a_digit_above_the_size_is_refused() {
    let error = Board::parse(Variant::plain(Size::SMALLEST), "15..............");
    let expected = "row 1, column 2 holds '5', which is neither a digit of a 4x4 board nor a blank";
    assert_eq!(error.unwrap_err().to_string(), expected);
}
