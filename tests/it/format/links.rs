//! The JSON of f-puzzles, and the links that Ninefold writes.

use ninefold::format::ErrorKind::{Damaged, Limit, Link, OtherSize};
use ninefold::format::{Clues, line_of};
use ninefold::rules::{Figure, Rule, Stencil, Writing};
use ninefold::solver::{Budget, solve_within};
use ninefold::variant::Presentation;
use ninefold::{Variant, Verdict};
use serde_json::{Value, json};

use super::*;

/// The JSON of a grid with these clues, and further keys.
fn object(cells: &str, keys: Value) -> Value {
    let cell = |symbol: char| match symbol.to_digit(17) {
        Some(value) => json!({"value": value, "given": true}),
        None => json!({}),
    };
    let (cells, side) = (Vec::from_iter(cells.chars().map(cell)), cells.len().isqrt());
    let mut object = json!({"size": side, "grid": Vec::from_iter(cells.chunks(side))});
    for (key, value) in keys.as_object().unwrap() {
        object[key] = value.clone();
    }
    object
}

fn empty(keys: Value) -> Value {
    object(&".".repeat(36), keys)
}

fn board(object: &Value) -> Board {
    only_board(&object.to_string())
}

fn presentation(keys: Value) -> Presentation {
    board(&empty(keys)).variant().presentation().clone()
}

/// A puzzle with one rule of each kind, and all that a setter can add.
fn everything() -> Value {
    let mut object = empty(json!({
        "title": "<b>All</b> \"of\" it", "author": "Zoë", "ruleset": "One.\nTwo.",
        "solution": Vec::from_iter((0..36).map(|at| at % 6 + 1)),
        "negative": ["ratio", "xv"], "fogofwar": ["R1C1"], "clock": [{"lines": [["R1C1", "R2C2"]]}],
        "line": [{"lines": [["R1C1", "R0C2"]], "outlineC": "#FF000080", "width": 0.3}],
        "circle": [{"cells": ["R1C1", "R1C2"], "baseC": "#FFF", "width": 0.5, "height": 0.5, "value": "+"}],
        "rectangle": [{"cells": ["R2C2"], "baseC": "#00F", "width": 0.6, "height": 0.4, "angle": 45}],
        "text": [{"cells": ["R7C3"], "value": "A", "size": 0.7}],
        "cage": [{"cells": ["R6C5", "R6C6"], "value": "?"}],
    }));
    object["grid"][0][0] = json!({"givenPencilMarks": [1, 2], "c": "#D0D0FF", "region": 1});
    object["grid"][5][5] = json!({"value": 6, "given": true, "region": null});
    let fields = json!({
        "cells": ["R2C1", "R2C2"], "cloneCells": ["R4C4", "R4C5"], "values": [1, 2], "direction": "DR",
        "lines": [["R2C1", "R3C1", "R3C2"]], "value": "5",
    });
    for &key in Rule::KEYS
        .iter()
        .filter(|key| !key.starts_with("negative") && !key.starts_with("given"))
    {
        object[key] = Stencil::of(key).map_or(json!(true), |stencil| {
            let mut fields = fields.clone();
            fields["cell"] = json!(if stencil.placing.is_outside() {
                "R0C2"
            } else {
                "R3C3"
            });
            if stencil.writing == Writing::Letter {
                fields["value"] = json!("V");
            }
            json!([fields])
        });
    }
    object
}

pub fn samples() -> Vec<String> {
    vec![
        everything().to_string(),
        line_of(&board(&everything()), "All"),
    ]
}

#[test]
fn every_rule_and_drawing_survives_links_and_saves() {
    let first = format::parse_any(format!("{:#}", everything()))
        .unwrap()
        .remove(0)
        .into_game();
    let clues = first.sheet().clues();
    let keys = clues.variant().rules().iter().map(Rule::key);
    assert_eq!(Vec::from_iter(keys), Rule::KEYS);
    let presentation = clues.variant().presentation();
    assert_eq!(
        (&*presentation.setter, &*presentation.text),
        ("Zoë", "One.\nTwo.")
    );
    assert_eq!(
        (presentation.drawings.len(), presentation.fog.unwrap().len()),
        (7, 4)
    );
    assert_eq!(Vec::from_iter(presentation.unread.keys()), ["clock"]);
    assert_eq!(clues.variant().regions().misfits().count(), 3);

    let mut game = first.clone();
    for format in [
        Format::Fpuzzles,
        Format::Json,
        Format::SudokuPad,
        Format::Line,
    ] {
        game = format::parse_any(format.try_write(&game).unwrap())
            .unwrap()
            .remove(0)
            .into_game();
        assert_eq!(
            (game.title(), game.sheet()),
            (first.title(), first.sheet()),
            "{format:?}"
        );
    }
}

#[test]
fn no_rule_is_dropped_to_fit_a_format() {
    let game = Game::new("", board(&object(CLASSIC, json!({"antiking": true}))));
    for format in [Format::Grid, Format::Sdk, Format::Csv] {
        let error = format.try_write(&game).unwrap_err();
        assert!(error.kind() == ErrorKind::Variant && error.to_string().contains("use fpuzzles"));
        assert_eq!(format.write(&game), Format::Fpuzzles.write(&game));
    }
}

#[test]
fn a_classic_link_is_its_cells_only_if_its_words_add_no_rule() {
    let digits = |cells: &str| Vec::from_iter(cells.bytes().map(|it| it - b'0'));
    let open = format!("{:.<81}", &CLASSIC[..60]);
    for (cells, keys, is_classic) in [
        (
            CLASSIC,
            json!({"ruleset": "The usual.", "solution": digits(CLASSIC_SOLVED)}),
            true,
        ),
        (
            &open,
            json!({"author": "Zoë", "disabledlogic": ["wings"], "thermometer": [], "other": false}),
            true,
        ),
        (CLASSIC, json!({"solution": digits(INKALA_SOLVED)}), false),
        (&open, json!({"ruleset": "Primes never touch."}), false),
        (&open, json!({"primes": true}), false),
    ] {
        let clues = board(&object(cells, keys));
        let link = Format::Fpuzzles.write(&Game::new("", &clues));
        assert_eq!(read(link.as_bytes()) == [cells], is_classic);
        assert_eq!(
            line_of(&clues, ""),
            if is_classic { cells } else { link.trim() }
        );
        assert_eq!(
            solve_within(&clues, &mut Budget::quick()) == Verdict::Unknown,
            !is_classic
        );
    }
    let bare = format::parse_any(object(CLASSIC, json!({})).to_string()).unwrap();
    assert_eq!(bare[0].clues, Clues::Classic(grid(CLASSIC)));
}

#[test]
fn one_file_may_mix_objects_links_and_lines() {
    let killer = empty(json!({"killercage": [{"cells": ["R1C1", "R1C2"], "value": 3}]}));
    let link = line_of(&board(&killer), "");
    let save = serde_json::from_str::<Value>(&Format::Json.write(&played(INKALA, []))).unwrap();
    let text =
        format!("{killer}\n{CLASSIC}\n{link}\n{save}\n{killer:#}\n1..4........3..2\n{killer}");
    let puzzles = format::parse_any(text).unwrap();
    let names = puzzles.iter().map(|it| it.clues.board().size().get());
    assert_eq!(Vec::from_iter(names), [6, 9, 6, 9, 6, 4, 6]);
    assert_eq!(puzzles[2].clues, puzzles[6].clues);
}

#[test]
fn a_player_s_work_comes_along_but_a_full_grid_is_the_answer() {
    let mut begun = object("1..4........3..2", json!({}));
    begun["grid"][0][1] = json!({"value": 2});
    begun["grid"][1][0] = json!({"centerPencilMarks": [3, 4], "cornerPencilMarks": ["4"]});
    let game = format::parse_any(begun.to_string())
        .unwrap()
        .remove(0)
        .into_game();
    let (sheet, noted) = (game.sheet(), cell(2, 1));
    assert_eq!(sheet.entries().to_string(), ".2..............");
    assert_eq!(
        format!("{} {}", sheet[noted].notes(), sheet.marks(noted).corner),
        "34 4"
    );

    let mut full = object("1234341221434321", json!({}));
    full["grid"][0][1]["given"] = json!(false);
    let game = format::parse_any(full.to_string())
        .unwrap()
        .remove(0)
        .into_game();
    assert!(!game.sheet().is_begun() && game.sheet().variant().presentation().solution.is_some());
}

#[test]
fn a_full_grid_that_breaks_a_rule_is_a_player_s_attempt() {
    let mut full = object("1234341221434321", json!({}));
    full["grid"][3][1] = json!({"value": 2});
    let game = format::parse_any(full.to_string())
        .unwrap()
        .remove(0)
        .into_game();
    assert!(game.sheet().is_begun() && game.sheet().variant().presentation().is_empty());
}

#[test]
fn fog_is_never_reduced_to_cells() {
    let foggy = board(&object(CLASSIC, json!({"foglight": ["R1C1"]})));
    assert_eq!(only_board(&line_of(&foggy, "")), foggy);
}

#[test]
fn a_script_s_picture_of_a_rule_is_kept_only_if_the_rule_is_not_read() {
    let line = |tag: &str, value: Value| json!({"lines": [["R1C1", "R1C2"]], tag: value});
    let lines = json!([
        line("fromConstraint", json!("German Whispers")),
        line("isNewConstraint", json!(true))
    ]);
    assert!(presentation(json!({"line": lines, "whispers": lines})).is_empty());
    assert_eq!(presentation(json!({"line": lines})).drawings.len(), 2);
}

#[test]
fn what_is_no_rule_of_the_board_is_only_drawn() {
    for keys in [
        json!({"difference": [{"cells": ["R0C1", "R0C2"]}]}),
        json!({"thermometer": [{"lines": [["R6C6", "R7C6"]]}]}),
        json!({"arrow": [{"cells": ["R1C1"], "lines": []}]}),
        json!({"sandwichsum": [{"cell": "R0C1", "value": "?"}]}),
    ] {
        let clues = board(&empty(keys));
        assert!(clues.variant().is_plain() && !clues.variant().presentation().drawings.is_empty());
    }
    let dot = presentation(json!({"ratio": [{"cells": ["R0C1", "R0C2"]}]})).drawings;
    assert!(matches!(dot[0], Figure::Shape(it) if (it.centre.x, it.centre.y) == (1.0, -0.5)));
    assert!(presentation(json!({"sandwichsum": [{"cell": "R0C1"}]})).is_empty());

    let cage = board(&empty(
        json!({"killercage": [{"cells": ["R1C1", "R1C2"], "value": ">3"}]}),
    ));
    assert!(cage.variant().rules().len() == 1 && cage.variant().presentation().may_hold_a_rule());
    assert_eq!(only_board(&line_of(&cage, "")), cage);
}

#[test]
fn a_quadruple_that_no_digits_meet_has_no_solution() {
    let keys = json!({"quadruple": [{"cells": ["R1C1", "R1C2", "R2C1", "R2C2"], "values": [7]}]});
    assert_eq!(
        solve_within(&board(&empty(keys)), &mut Budget::quick()),
        Verdict::Unsolvable
    );
}

#[test]
fn cages_may_be_metadata_or_lamps() {
    let cage = |value: &str| json!({"cells": ["R3C3"], "value": value});
    let read = presentation(
        json!({"cage": [cage("msgcorrect: Well done"), cage("FOW"), cage("rules: None.")]}),
    );
    assert_eq!(
        (read.drawings.len(), read.fog.unwrap().len(), &*read.text),
        (0, 9, "None.")
    );
    let foggy = board(&object(
        CLASSIC,
        json!({"cage": [{"cells": [], "value": "FOGLIGHT"}]}),
    ));
    let solution = *Board::from(grid(CLASSIC_SOLVED)).filling();
    assert_eq!(foggy.variant().presentation().solution, Some(solution));
    assert_eq!(
        only_board(&Format::SudokuPad.write(&Game::new("", &foggy))),
        foggy
    );
}

#[test]
fn a_setter_s_words_cannot_work_a_terminal() {
    let read = presentation(json!({"author": "a\u{1b}[2J\nb", "ruleset": "c\u{202e}d\r\ne"}));
    assert_eq!((&*read.setter, &*read.text), ("a [2J b", "c d\ne"));
}

#[test]
fn a_value_of_the_wrong_type_is_named() {
    for (keys, cause) in [
        (json!({"killercage": 5}), "\"killercage\" must be a list"),
        (
            json!({"killercage": [{"cells": ["R1C99"]}]}),
            "in \"killercage\", \"R1C99\" is no cell",
        ),
        (
            json!({"thermometer": [{"lines": "R1C1"}]}),
            "in \"thermometer\", invalid type",
        ),
        (
            json!({"antiknight": "maybe"}),
            "\"antiknight\" must be true or false",
        ),
        (json!({"title": ["a"]}), "\"title\" must be text"),
        (json!({"size": 9}), "\"size\" must be the number of rows"),
        (
            json!({"line": [{"width": "thick"}]}),
            "in \"line\", \"width\" must be a number",
        ),
        (
            json!({"text": [{"cells": ["R1C1"], "value": "a", "size": 1e9}]}),
            "a drawing does not fit",
        ),
    ] {
        assert_no_board(&empty(keys).to_string(), Damaged, cause);
    }
}

#[test]
fn an_object_s_punctuation_is_named_and_its_numbers_may_have_a_point() {
    let text = object("1..4........3..2", json!({})).to_string();
    assert_no_board(&text.replace("]]", "],]"), Damaged, "punctuation is wrong");
    assert_eq!(only_board(&text.replace(":4", ":4.0")), only_board(&text));
}

#[test]
fn too_many_rules_drawings_or_words_are_refused() {
    let many = |key: &str, count| json!({key: vec![json!({"cells": ["R1C1"], "value": 1}); count]});
    board(&empty(many("killercage", Variant::MOST_RULES)));
    board(&empty(many("text", Presentation::MOST_DRAWINGS)));
    for (keys, cause) in [
        (many("killercage", Variant::MOST_RULES + 1), "2,000 rules"),
        (
            many("text", Presentation::MOST_DRAWINGS + 1),
            "5,000 drawings",
        ),
        (
            json!({"line": [{"lines": [vec!["R1C1"; 50_001]]}]}),
            "50,000 points",
        ),
        (json!({"ruleset": "a".repeat(100_001)}), "100,000 bytes"),
    ] {
        assert_no_board(&empty(keys).to_string(), Limit, cause);
    }
}

#[test]
fn what_cannot_be_read_is_refused_by_name() {
    let oblong = json!({"size": 4, "grid": vec![vec![json!({}); 5]; 4]});
    for (text, kind, cause) in [
        (
            object(".........", json!({})).to_string(),
            OtherSize,
            "3x3 puzzle; Ninefold reads 4x4 to 16x16",
        ),
        (
            object(&".".repeat(400), json!({})).to_string(),
            OtherSize,
            "20x20",
        ),
        (
            oblong.to_string(),
            OtherSize,
            "4 by 5 cells, which is not square",
        ),
        (
            "https://sudokupad.app/abcde12345".into(),
            Link,
            "short link",
        ),
        (
            "https://app.crackingthecryptic.com/sudoku/abcde12345".into(),
            Link,
            "short link",
        ),
        (
            "https://f-puzzles.com/?id=abcd1234".into(),
            Link,
            "short link",
        ),
        ("https://tinyurl.com/abcd1234".into(), Link, "short link"),
        (
            "https://sudokupad.app/scfAbCdEfGhIjKlMnOpQrStUvWx".into(),
            Link,
            "`scf`",
        ),
        (
            format!("https://sudokumaker.app/?puzzle=N4Ig{}", "Ab-$".repeat(20)),
            Link,
            "Sudoku Maker",
        ),
    ] {
        assert_no_board(&text, kind, cause);
    }
}
