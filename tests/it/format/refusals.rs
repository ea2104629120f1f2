//! What is refused, with its real cause and a kind that a program can match.

use ninefold::format::ErrorKind::*;

use super::forms::clues;
use super::*;

#[track_caller]
pub fn assert_refused(input: impl Read, kind: ErrorKind, cause: &str) {
    let mut items = Vec::new();
    let outcome = format::read(input, |item| {
        items.push(item);
        ControlFlow::Continue(())
    });
    let errors = items.iter().filter_map(|item| item.as_ref().err());
    let error = errors.chain(outcome.as_ref().err()).next();
    let is_right =
        error.is_some_and(|error| error.kind() == kind && error.to_string().contains(cause));
    assert!(is_right, "{error:?} is not {kind:?} with {cause:?}");
}

#[test]
fn a_variant_is_refused_by_name() {
    let sparse = format!("{:.<81}", &CLASSIC[..60]);
    let cages = drawn(CLASSIC, blank("."), |row, cells| {
        let cage = |column: u8| char::from(b'a' + row as u8 * 2 + column / 5);
        format!(
            "{} {}",
            cells.concat(),
            (0..9).map(cage).collect::<String>()
        )
    });
    let (p, list) = (CLASSIC, nested(CLASSIC, "0"));
    for (text, name) in [
        (cages, "killer"),
        (
            format!("Killer Sudoku\n{}", rows(&sparse, ".", "")),
            "killer",
        ),
        (
            format!(r#"{{"grid": {list}, "cages": [{{"sum": 3, "cells": [0, 1]}}]}}"#),
            "killer",
        ),
        (
            format!(r#"{{"grid": {list}, "thermo": [[[0, 0], [0, 1]]]}}"#),
            "thermo",
        ),
        (
            format!(r#"{{"antiknight": true, "data": {{"grid": "{p}"}}}}"#),
            "anti-knight",
        ),
        (
            format!(r#"<sudoku type="diagonal"><puzzle>{p}</puzzle></sudoku>"#),
            "diagonal",
        ),
        (
            format!("https://example.org/SudokuX.aspx?bd={p}"),
            "diagonal",
        ),
        (format!("diag_sudoku_grid = '{sparse}'"), "diagonal"),
    ] {
        assert_refused(text.as_bytes(), Variant, name);
        assert!(!read(text.as_bytes()).contains(&p.into()), "{text}");
    }
    assert_eq!(read(format!("Sudoku 9 x 9\n{sparse}").as_bytes()), [sparse]);
    // A mere word does not refuse clues that make a classic puzzle.
    assert_eq!(read(format!("Killer\n{p}").as_bytes()), [p]);
}

#[test]
fn the_cause_is_the_real_one_or_none() {
    let save = Format::Json.write(&played(CLASSIC, []));
    let inner = |row, column, digit| match (row, column) {
        (..8, 1..8) | (..8, 8) => format!("{row} {column} {digit}\n"),
        _ => String::new(),
    };
    for (text, kind, cause) in [
        (
            "https://example.org/sudoku/abcde12345".into(),
            Link,
            "site's own code",
        ),
        (
            format!("p cnf 999 9\n{}", "-231 -241 0\n".repeat(9)),
            NoPuzzle,
            "one layout that works",
        ),
        (
            drawn(CLASSIC, blank(""), |_, cells| {
                cells
                    .concat()
                    .chars()
                    .map(|digit| format!("{digit} "))
                    .collect()
            }),
            Damaged,
            "blanks were lost",
        ),
        (
            format!("puzzle\n{:0<81}", "530070000600195"),
            Damaged,
            "spreadsheet",
        ),
        (
            clues(1, inner).concat(),
            Ambiguous,
            "counted from 0, or from 1",
        ),
        (
            format!(
                r#"{{"solution": "{CLASSIC_SOLVED}", "mask": "{}"}}"#,
                "110".repeat(27)
            ),
            Ambiguous,
            "ones as the clues",
        ),
        ("1..4\n....\n.2..\n...3\n".into(), OtherSize, "4x4"),
        ("-A-3--F-0-------".repeat(16), OtherSize, "16x16"),
        (
            "% See https://example.org/sudoku\nmain :- go.".into(),
            NoPuzzle,
            "one layout",
        ),
        ("%PDF-1.7\n".into(), NotText, "PDF"),
        (
            save.replace("\"version\": 1", "\"version\": 3"),
            NewerVersion,
            "newer",
        ),
        (
            save.replace("\"refusals\": 0", "\"refusals\": \"two\""),
            Damaged,
            "\"refusals\" must be a whole number",
        ),
        (
            save.replace("\"title\":", "\"title\": 7, \"was\":"),
            Damaged,
            "\"title\" must be text",
        ),
        (
            save.replace("\"version\": 1,", "\"version\": 1"),
            Damaged,
            "punctuation is wrong at line 4",
        ),
    ] {
        assert_refused(text.as_bytes(), kind, cause);
    }
}

#[test]
fn fifteen_digits_and_then_zeros_are_a_puzzle_without_headings() {
    let line = format!("{:0<81}\n", "530070000600195");
    assert_eq!(
        read(line.repeat(5).as_bytes()),
        vec![line.trim().replace('0', "."); 5]
    );
}

/// The same bytes, for ever.
struct Endless(std::io::Cursor<Vec<u8>>);

impl Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        if self.0.position() == self.0.get_ref().len() as u64 {
            self.0.set_position(0);
        }
        self.0.read(buffer)
    }
}

#[test]
#[ignore = "reads up to each limit, which takes a quarter of a minute"]
fn endless_input_without_a_puzzle_is_refused() {
    let save = Format::Json.write(&played(CLASSIC, []));
    let one_line = save.replace('\n', "");
    let solution = format!("\"{CLASSIC_SOLVED}\",");
    let solutions = format!("{{\"puzzles\": [\"{CLASSIC}\"], \"solutions\": [");
    for (start, rest, cause) in [
        ("", "7", "longer than the limit"),
        ("", "\n", "without a puzzle"),
        ("[[", " ", "without a puzzle"),
        ("", "12345\n", "without a puzzle"),
        ("<p>", "<b>", "without a puzzle"),
        (&one_line, "\n", "without a puzzle"),
        (&save, "\n", "larger than the limit"),
        (&solutions, &solution, "without a puzzle"),
    ] {
        let endless = Endless(std::io::Cursor::new(rest.repeat(1000).into()));
        assert_refused(start.as_bytes().chain(endless), Limit, cause);
    }
}

#[test]
fn a_long_title_is_cut_and_that_is_said() {
    let title = "é".repeat(100_000);
    let game = Game::new(&title, grid(CLASSIC));
    for text in [Format::Json.write(&game), format!("{title}\n{CLASSIC}")] {
        let output = ninefold(&["convert", "--to", "grid"], text);
        assert_eq!(
            output.out.lines().next(),
            Some(&*format!("# {}", &title[..4096]))
        );
        assert!(
            output.code == 0 && output.err.contains("title was cut"),
            "{}",
            output.err
        );
    }
}

#[test]
fn a_lone_digit_is_held_to_the_nesting_limit() {
    let is_too_deep = |levels: usize, member: &str| {
        let text = format!("{}{member}{}", "[".repeat(levels), "]".repeat(levels));
        format::parse(text)
            .unwrap_err()
            .to_string()
            .contains("nested deeper")
    };
    for member in ["5", "null"] {
        assert!(
            !is_too_deep(64, member) && is_too_deep(65, member),
            "{member}"
        );
    }
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let save = Format::Json.write(&played(CLASSIC, []));
    let top_row_empty = rows(&format!("{:.>81}", &CLASSIC[9..]), "", ",");
    let cases = [
        (String::new(), "it is empty"),
        ("\0\u{1}\u{2}\0\0\0".repeat(50), "binary data"),
        ("Dear diary,\nnothing today.".into(), "no 9x9 puzzle"),
        (
            rows(CLASSIC, ".", "").replacen("8...6", "8....6", 1),
            "line 4 has 10 cells",
        ),
        (
            rows(CLASSIC, "0", " ").replacen('7', "12", 1),
            "line 1 has \"12\" in a cell",
        ),
        (
            rows(CLASSIC, "", ",").replacen('7', "10", 1),
            "line 1 has \"10\" in a cell",
        ),
        (
            rows(CLASSIC, "", ",").replacen(",9,8", ",#N/A,8", 1),
            "line 3 has \"#N/A\" in a cell",
        ),
        (
            format!("quizzes,solutions\n#N/A,{CLASSIC_SOLVED}"),
            "line 2 has \"#N/A\" where its puzzle should be",
        ),
        (
            format!("quizzes,solutions\n,{CLASSIC_SOLVED}"),
            "line 2 has \"\" where its puzzle should be",
        ),
        (
            rows(CLASSIC, "e", " ").replace('9', "g"),
            "line 2 has \"g\" in a cell",
        ),
        (
            nested(CLASSIC, "0").replacen('7', "-7", 1),
            "line 2 has \"-7\" in a cell",
        ),
        (
            nested(CLASSIC, "0").replacen("5, ", "", 1),
            "line 2 has 8 cells",
        ),
        (nested(CLASSIC, "0")[..100].into(), "cut short"),
        (
            format!("{},{CLASSIC_SOLVED}", &CLASSIC[1..]),
            "line 1 has 80 cells",
        ),
        (format!("{top_row_empty},,,,,,,,\n"), "as its top row, or"),
        (
            "0 0 0 12 0 0 3 0 0 0 0 0 0 2 15 0\n".repeat(16),
            "16x16 puzzle",
        ),
        ("1..4\n....\n.2..\n...3\n".into(), "4x4 puzzle"),
        (
            "puzzle,day\n1.54E+80,Monday\n".into(),
            "line 2 has a number: a spreadsheet turned this puzzle into 1.54E+80",
        ),
        ("[".repeat(100), "limit of 64 levels"),
        (
            format!("<?xml version=\"1.0\"?>{}", "<grid>".repeat(100_000)),
            "limit of 64 levels",
        ),
        ("<opensudoku><folder>".into(), "the XML is cut short"),
        (
            save.replace("\"version\": 1", "\"version\": 3"),
            "newer Ninefold, in format version 3",
        ),
        (
            save.replace("53..7....", "53..7..."),
            "\"clues\" is not 9 rows of 9 cells",
        ),
        (save[..150].into(), "damaged Ninefold game"),
    ];
    for (text, cause) in cases {
        let items = read(text.as_bytes());
        assert!(
            items.len() == 1 && items[0].contains(cause),
            "{items:?} for\n{}",
            &text[..text.len().min(400)]
        );
    }
}
