//! What beside a puzzle is a further rule, and what is not.

use ninefold::format::ErrorKind::Variant;

use super::refusals::assert_refused;
use super::*;

fn beside(member: &str) -> [String; 2] {
    [
        format!(r#"{{"puzzle": "{CLASSIC}", {member}}}"#),
        format!(r#"{{{member}, "grid": {}}}"#, nested(CLASSIC, "0")),
    ]
}

#[test]
fn cells_or_lines_beside_a_puzzle_are_a_rule_whatever_their_key() {
    for (member, name) in [
        (
            r#""entropicline": [{"lines": [["R1C3", "R1C4"]]}]"#,
            "a variant",
        ),
        (r#""maximum": [{"cell": "R1C3"}]"#, "a variant"),
        (r#""xsum": [{"cell": "R0C3", "value": "6"}]"#, "a variant"),
        (
            r#""skyscraper": [{"cell": "R3C10", "value": "4"}]"#,
            "a variant",
        ),
        (r#""rowindexer": [{"cells": ["R1C1"]}]"#, "a variant"),
        (r#""snakes": [[[0, 0], [0, 1], [1, 2]]]"#, "a variant"),
        (
            r#""odd": [{"cell": "R1C3"}], "ruleset": "Grey circles are odd.""#,
            "odd-even",
        ),
        (r#""negative": ["xv"]"#, "XV"),
        (r#""title": "Killer", "diagonal+": true"#, "diagonal"),
        (
            r#""kind": ["http://ipuz.org/sudoku/diagonalsudoku#1"]"#,
            "diagonal",
        ),
        (
            r#""kind": ["http://ipuz.org/sudoku#1", "http://ipuz.org/sudoku/hypersudoku#1"]"#,
            "hyper",
        ),
        (
            r#""kind": ["http://ipuz.org/sudoku/latinsquare#1"]"#,
            "Latin-square",
        ),
        (
            r#""kind": ["http://ipuz.org/sudoku/calcudoku#1"]"#,
            "a variant",
        ),
        (r#""zones": [{"cells": [[2, 2], [8, 8]]}]"#, "hyper"),
    ] {
        for text in beside(member) {
            assert_refused(text.as_bytes(), Variant, name);
        }
    }
}

#[test]
fn counts_cursors_and_moves_are_no_rule() {
    for member in [
        r#""ratio": 1"#,
        r#""ratio": {"filled": 30, "empty": 51}"#,
        r#""ratio": {"filled": {"count": 30}}, "odd": [1, 3, 5]"#,
        r#""odd": 17, "even": 13, "difference": "four more odd digits""#,
        r#""selected": "r1c3", "cursor": {"cell": "R1C3"}"#,
        r#""selected": ["R1C3", "R1C4"], "errors": [[0, 2], [0, 3], [1, 2]]"#,
        r#""log": [{"technique": "pair", "cells": ["r1c3", "r1c4"]}]"#,
        r#""moves": ["r1c3", "r1c4"]"#,
        r#""steps": [{"cell": "R1C3", "value": 4}, {"cell": "R1C4", "value": 6}]"#,
        r#""ruleset": "Normal rules apply.", "thermometer": [], "negative": []"#,
    ] {
        for text in beside(member) {
            assert_eq!(read(text.as_bytes()), [CLASSIC], "{text}");
        }
    }
}

#[test]
fn a_variant_s_name_over_a_sound_puzzle_is_no_rule() {
    let (a, b) = (CLASSIC, INKALA);
    for text in [
        format!(r#"{{"odd": "{a}", "even": "{b}"}}"#),
        format!(
            r#"{{"odd": {}, "even": {}}}"#,
            nested(a, "0"),
            nested(b, "0")
        ),
        format!("<list><odd>{a}</odd><even>{b}</even></list>"),
    ] {
        assert_eq!(read(text.as_bytes()), [a, b], "{text}");
    }
    let open = format!(r#"{{"diagonal": "{:.<81}"}}"#, &a[..60]);
    assert_refused(open.as_bytes(), Variant, "diagonal");
}

#[test]
fn a_cell_outside_its_box_makes_a_jigsaw() {
    let with_region = |region: &str| {
        let cell = |cell| match cell {
            '.' => "{}".into(),
            digit => format!(r#"{{"value": {digit}, "given": true}}"#),
        };
        let rows = drawn(CLASSIC, cell, |_, cells| format!("[{}],", cells.join(",")));
        let (before, after) = rows.rsplit_once("{}").unwrap();
        format!(r#"{{"grid": [{before}{{"region": {region}}}{after}]}}"#)
    };
    assert_eq!(read(with_region("8").as_bytes()), [CLASSIC]);
    assert_refused(with_region("7").as_bytes(), Variant, "jigsaw");
    assert_refused(with_region("null").as_bytes(), Variant, "jigsaw");
}
