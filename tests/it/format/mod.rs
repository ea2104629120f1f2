mod forms;
mod packed;
mod properties;
mod refusals;

use std::io::Read;
use std::ops::ControlFlow;

use ninefold::board::Grid;
use ninefold::format::{self, Format};
use ninefold::game::{Game, Move};
use proptest::prelude::*;

use crate::game::{any_game, played};
use crate::support::*;

/// A puzzle's rows, each cell and then each row put through a function.
fn drawn(
    puzzle: &str,
    cell: impl Fn(char) -> String,
    row: impl Fn(usize, Vec<String>) -> String,
) -> String {
    let cells: Vec<String> = puzzle.chars().map(cell).collect();
    cells
        .chunks(9)
        .enumerate()
        .map(|(index, cells)| row(index, cells.to_vec()) + "\n")
        .collect()
}

fn blank(symbol: &'static str) -> impl Fn(char) -> String {
    move |cell| {
        if cell == '.' {
            symbol.into()
        } else {
            cell.into()
        }
    }
}

fn rows(puzzle: &str, empty: &'static str, between: &str) -> String {
    drawn(puzzle, blank(empty), |_, cells| cells.join(between))
}

fn boxes(cells: &[String], within: &str, between: &str) -> String {
    cells
        .chunks(3)
        .map(|triad| triad.join(within))
        .collect::<Vec<_>>()
        .join(between)
}

fn nested(puzzle: &str, empty: &'static str) -> String {
    format!(
        "[\n{}]",
        drawn(puzzle, blank(empty), |_, cells| format!(
            "  [{}],",
            cells.join(", ")
        ))
    )
}

/// Each item's clues, or its error.
fn read(input: impl Read) -> Vec<String> {
    let mut items = Vec::new();
    let outcome = format::read(input, |item| {
        items.push(item.map_or_else(|error| error.to_string(), |puzzle| puzzle.clues.to_string()));
        ControlFlow::Continue(())
    });
    items.extend(outcome.err().map(|error| error.to_string()));
    items
}

fn game(text: &str) -> Game {
    format::parse(text)
        .unwrap_or_else(|error| panic!("{error}\n{text}"))
        .remove(0)
        .into_game()
}

/// The classic puzzle, as people have it.
fn samples() -> Vec<String> {
    let (p, zeros) = (CLASSIC, CLASSIC.replace('.', "0"));
    let every_third = |index: usize, rule: &str| {
        if index % 3 == 2 && index < 8 {
            format!("\n{rule}")
        } else {
            String::new()
        }
    };
    let flat = zeros.chars().map(String::from).collect::<Vec<_>>();
    let mut samples = vec![
        p.into(),
        format!("# From the 12 May 2024 paper\n{zeros}  # easy, 1.2"),
        format!("0a1b2c3d4e5f {zeros} 2.5"),
        format!("{p}:1:{CLASSIC_SOLVED}"),
        format!("{p}\n{CLASSIC_SOLVED}"),
        format!("id,solution,puzzle\n17,{CLASSIC_SOLVED},\"{zeros}\""),
        format!("Try https://example.org/play?d=3&s={zeros}#top today"),
        flat.join(" "),
        flat.join(","),
        rows(p, ".", "").replace('\n', " "),
        grid(p).framed(),
        format!("Grid 01\n{}", rows(p, "0", "")),
        format!("9\n{}\n2024-05-12", rows(p, "0", " ")),
        format!(
            "Hello,\n\nhere is no. 4711:\n\n{}\nGood luck!\n-- \nA",
            rows(p, ".", " ")
        ),
        format!("```\n{}```", rows(p, "·", "\u{a0}")),
        format!(
            "{}\n{}\nNumber of Givens: 30",
            grid(p).framed(),
            grid(CLASSIC_SOLVED).framed()
        ),
        drawn(p, blank("."), |index, cells| {
            boxes(&cells, "", "|") + &every_third(index, "-----------")
        }),
        drawn(p, blank("."), |index, cells| {
            boxes(&cells, "", " ") + &every_third(index, "")
        }),
        drawn(p, blank("-"), |index, cells| {
            boxes(&cells, " ", " | ") + &every_third(index, "------+-------+------")
        }),
        drawn(p, blank("."), |index, cells| {
            cells.join("") + &every_third(index, "---------")
        }),
        drawn(p, blank(" "), |_, cells| {
            format!("| {} |", boxes(&cells, " ", " | "))
        }),
        drawn(p, blank(" "), |_, cells| {
            format!("│ {} │\n├───┼───┼───┤", cells.join(" │ "))
        }),
        drawn(p, blank("."), |_, cells| {
            format!("> {}\n>", cells.join(" "))
        }),
        drawn(p, blank("."), |index, cells| {
            format!("Row {}: {}", index + 1, cells.join(""))
        }),
        "  1 2 3 4 5 6 7 8 9\n".to_owned()
            + &drawn(p, blank("."), |index, cells| {
                format!("{} {}", char::from(b'A' + index as u8), cells.join(" "))
            }),
        "   1 2 3 4 5 6 7 8 9\n".to_owned()
            + &drawn(p, blank("."), |index, cells| {
                format!("{}| {}", index + 1, cells.join(" "))
            }),
        format!(
            "Monday,,,,,,,,\n,,,,,,,,\nA,B,C,D,E,F,G,H,I\n{},,,,,,,,",
            rows(p, "", ",")
        ),
        ",0,1,2,3,4,5,6,7,8\n".to_owned()
            + &drawn(
                p,
                |cell| {
                    if cell == '.' {
                        String::new()
                    } else {
                        format!("{cell}.0")
                    }
                },
                |index, cells| format!("{index},{}", cells.join(",")),
            ),
        ";;;;;;;;;;;\n".to_owned()
            + &drawn(p, blank(""), |_, cells| format!(";{};;", cells.join(";"))),
        drawn(p, blank(""), |_, cells| {
            format!("\"{}\"", cells.join("\",\""))
        }),
        nested(p, "0"),
        nested(p, "-1"),
        format!("#1 {p}"),
        format!("Daily #412: **{p}**"),
        format!("[code]{}[/code]", rows(p, ".", "").trim_end()),
        format!(
            "---\ntags: [puzzles, games]\n---\n<!-- draft -->\n{}",
            rows(p, ".", " ")
        ),
        format!(
            "[Puzzle]\n{}[Solution]\n{}",
            rows(p, ".", ""),
            rows(CLASSIC_SOLVED, ".", "")
        ),
        format!("SIZES = [1, 2]\npuzzles = [ /* easy */ '{p}' ]"),
        format!(
            r#"{{"solution": {{"grid": "{CLASSIC_SOLVED}"}}, "a": "{p}", "b": "{zeros}", "given": "{}"}}"#,
            zeros.replace(|c| c != '0', "1")
        ),
        format!(
            "[{}]",
            drawn(p, blank("."), |_, cells| format!("'{}',", cells.join(" ")))
        ),
        drawn(p, blank("0"), |_, cells| {
            format!("  - [{}]", cells.join(", "))
        }),
        drawn(p, blank("."), |index, cells| {
            format!("{}. {}", index + 1, cells.join(""))
        }),
        format!("Mine:\n```json\n{}```", Format::Json.write(&played(p, []))),
        format!("puzzle,title\n{p},a;b;\tc"),
        drawn(
            p,
            |cell| format!("{}.0E+00", cell.to_digit(10).unwrap_or(0)),
            |_, cells| cells.join(","),
        ),
        drawn(
            p,
            |cell| format!("{}E+00", cell.to_digit(10).unwrap_or(0)),
            |_, cells| cells.join(","),
        ),
        format!("# My puzzle\nboard = {}\nprint(board)", nested(p, "None")),
        format!(
            "int[][] board = {};",
            nested(p, "0").replace('[', "{").replace(']', "}")
        ),
        nested(p, "0").replace(',', ""),
        drawn(p, blank("0"), |_, cells| format!("[{}]", cells.join(", "))),
        format!("[{}]", flat.join(",")),
        format!(
            "[{}]",
            drawn(p, blank("."), |_, cells| format!("'{}',", cells.join("")))
        ),
        format!(
            r#"{{"size": [9, 9], "data": {{"solution": "{CLASSIC_SOLVED}", "grid": {}}}}}"#,
            nested(p, "null")
        ),
        format!(r#"{{"puzzles": ["{p}"], "solutions": ["{INKALA_SOLVED}"]}}"#),
        format!(
            "<?xml version=\"1.0\"?>\n<opensudoku>\n<name>Mine</name>\n<game data=\"{zeros}\"/>\n</opensudoku>"
        ),
    ];
    samples.extend(["0", "_", "X", "?", "-", "*"].map(|empty| rows(p, empty, "")));
    samples.extend([",", ";", "\t"].map(|delimiter| rows(p, "", delimiter)));
    samples.extend(
        Format::ALL
            .iter()
            .map(|format| format.write(&played(p, []))),
    );
    samples.extend(forms::samples());
    samples
}

#[test]
fn every_sample_reads_as_its_one_puzzle_however_it_is_saved() {
    let mut wrong = Vec::new();
    for sample in samples() {
        let utf16 = |mark: &str, bytes: fn(u16) -> [u8; 2]| {
            format!("{mark}{sample}")
                .encode_utf16()
                .flat_map(bytes)
                .collect()
        };
        let savings: [Vec<u8>; 8] = [
            sample.clone().into(),
            format!("\u{feff}{sample}").into(),
            format!("\n\n{sample}\n\n").into(),
            sample.replace('\n', "\r\n").into(),
            sample.replace('\n', "\r").into(),
            utf16("\u{feff}", u16::to_le_bytes),
            utf16("\u{feff}", u16::to_be_bytes),
            utf16("", u16::to_le_bytes),
        ];
        for (index, bytes) in savings.iter().enumerate() {
            let items = read(&bytes[..]);
            if items != [CLASSIC] {
                wrong.push(format!("{items:?} for saving {index} of\n{sample}"));
                break;
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
}

#[test]
fn empty_rows_keep_their_place() {
    for puzzle in [
        format!("{:.>81}", &CLASSIC[18..]),
        format!("{:.<81}", &CLASSIC[..72]),
        IMPOSSIBLE.into(),
    ] {
        for text in [
            rows(&puzzle, "", ","),
            rows(&puzzle, "", "\t"),
            rows(&puzzle, "-", " "),
            rows(&puzzle, "_", ""),
        ] {
            assert_eq!(read(text.as_bytes()), [puzzle.as_str()], "{text}");
        }
    }
}

#[test]
fn a_title_may_be_in_a_legacy_encoding() {
    assert_eq!(
        &*format::parse([b"Caf\xe9\n", rows(CLASSIC, ".", "").as_bytes()].concat()).unwrap()[0]
            .title,
        "Café"
    );
}

#[test]
fn a_game_begun_elsewhere_goes_on() {
    let expected = *played(
        CLASSIC,
        [
            Move::Enter(at(1, 3, 4)),
            Move::ToggleNote(at(1, 4, 2)),
            Move::ToggleNote(at(1, 4, 6)),
        ],
    )
    .sheet();
    let cells = || {
        CLASSIC
            .replace('.', "0")
            .into_bytes()
            .into_iter()
            .map(|byte| byte - b'0')
            .enumerate()
    };
    let open_sudoku: String = (cells().map(|(index, value)| match index {
        2 => "4|0|1|".into(),
        3 => "0|34|1|".into(),
        _ => format!("{value}|0|{}|", u8::from(value == 0)),
    }))
    .collect();
    let gnome = cells().map(|(index, value)| {
        let (shown, marks) = (if index == 2 { 4 } else { value }, if index == 3 { vec![2, 6] } else { Vec::new() });
        serde_json::json!({"position": [index / 9, index % 9], "value": shown, "fixed": value != 0, "earmarks": marks})
    });
    let sdk = format!(
        "[Puzzle]\n{}#C a note\n[State]\n{}[PencilMarks]\n,,,26,,,,,\n{}[Colours]\n{}",
        rows(CLASSIC, ".", ""),
        rows(&CLASSIC.replacen('.', "4", 1), ".", ""),
        ",,,,,,,,\n".repeat(8),
        rows(INKALA, ".", "")
    );
    let saves = [
        format!(
            "<opensudoku version=\"2\"><folder><game data=\"version: 3&#10;{open_sudoku}\"/></folder></opensudoku>"
        ),
        serde_json::json!({"time_elapsed": 1.5, "cells": gnome.collect::<Vec<_>>()}).to_string(),
        sdk,
    ];
    for text in saves {
        assert_eq!(
            (read(text.as_bytes()).len(), *game(&text).sheet()),
            (1, expected),
            "{text}"
        );
    }
}

#[test]
fn candidates_are_kept_as_notes() {
    let noted = *played(INKALA, [Move::Enter(at(1, 2, 1)), Move::FillNotes]).sheet();
    let token = |cell| match noted[cell].digit() {
        Some(digit) => format!("{}{digit}", if noted[cell].is_clue() { "" } else { "u" }),
        None => noted[cell].notes().to_string(),
    };
    let tokens: Vec<_> = ninefold::board::Cell::all().map(token).collect();
    let sdx: String = tokens.chunks(9).map(|row| row.join(" ") + "\n").collect();
    let forum: String = tokens
        .chunks(9)
        .map(|row| format!("| {} |\n\n", boxes(row, "  ", " | ")))
        .collect();
    assert_eq!(*game(&sdx).sheet(), noted);
    assert_eq!(
        *game(&format!(".-----.-----.-----.\n{forum}'-----'-----'-----'")).sheet(),
        noted
    );

    let hodoku = game(&format!(":0000:x:{}:413::", INKALA.replacen('.', "+1", 1)));
    assert_eq!(hodoku.sheet().entries(), noted.entries());
    assert_eq!(hodoku.sheet()[cell(1, 3)].notes().to_string(), "2569");
}

#[test]
fn a_damaged_puzzle_keeps_its_place_in_a_collection() {
    let lines = [
        CLASSIC,
        &CLASSIC[..80],
        INKALA,
        "53..7",
        &CLASSIC.replacen('7', "a", 1),
        INKALA,
        "what?",
        INKALA,
    ]
    .join("\n");
    let expected = [
        CLASSIC,
        "line 2 has 80 cells; a puzzle has 81",
        INKALA,
        "line 4 has 5 cells; a puzzle has 81",
        "line 5 has \"a\" in a cell, which is neither a digit from 1 to 9 nor a blank",
        INKALA,
        "line 7 is not a puzzle; start it with # if it is a comment",
        INKALA,
    ];
    assert_eq!(read(lines.as_bytes()), expected);

    let grids = [&rows(CLASSIC, ".", "")[10..], &rows(INKALA, ".", "")].join("\n");
    assert_eq!(
        read(grids.as_bytes()),
        ["line 1 starts a grid of 8 rows; a puzzle has 9", INKALA]
    );
}

#[test]
fn no_puzzle_is_dropped_or_added_without_a_word() {
    let (a, b, cut) = (CLASSIC, INKALA, &INKALA[..30]);
    let cases: [(String, &[&str]); 9] = [
        (
            format!(
                "easy = {}\nhard = \"{b}\"\n{}",
                nested(a, "0"),
                rows(a, ".", "")
            ),
            &[a, b, a],
        ),
        (
            format!("id,source,puzzle\n#1,Daily #1,{a}\n2,Weekly,\n3,,{cut}"),
            &[a, "line 3", "line 4"],
        ),
        (
            format!("{a}\n{b}\n\nSolutions\n{CLASSIC_SOLVED}\n{INKALA_SOLVED}\n{a}"),
            &[a, b, a],
        ),
        (
            format!("{a},{CLASSIC_SOLVED}\n{cut},{INKALA_SOLVED}\n,{INKALA_SOLVED}"),
            &[a, "line 2", "line 3"],
        ),
        (format!("{a} {} {b}", &b[1..]), &["line 1 has 80 cells"]),
        (
            format!("[\"{a}\", \"{cut}\", \"{b}\"]"),
            &[a, "line 1 has 30 cells", b],
        ),
        (
            format!(
                r#"[{{"puzzle": null}}, {{"puzzle": "{cut}", "solution": "{INKALA_SOLVED}"}}]"#
            ),
            &["line 1", "line 1"],
        ),
        (
            format!("{{\"puzzle\": \"{a}\"}}\n{{\"puzzle\": \"{cut}\n{{\"puzzle\": \"{b}\"}}"),
            &[a, "line 2 is cut short", b],
        ),
        (
            format!(
                "[Puzzle]\n{}[Colours]\n{}\n{}",
                rows(a, ".", ""),
                rows(a, ".", ""),
                rows(b, ".", "")
            ),
            &[a, b],
        ),
    ];
    for (text, expected) in cases {
        let items = read(text.as_bytes());
        let matches = items.len() == expected.len()
            && items
                .iter()
                .zip(expected)
                .all(|(item, start)| item.starts_with(start));
        assert!(matches, "{items:#?} for\n{text}");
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
fn a_long_table_reads_the_same_on_every_line() {
    for (line, expected) in [
        (format!("{CLASSIC},{CLASSIC_SOLVED}"), vec![CLASSIC]),
        (format!("{CLASSIC_SOLVED};{CLASSIC}"), vec![CLASSIC]),
        (format!("{CLASSIC} {INKALA}"), vec![CLASSIC, INKALA]),
    ] {
        assert_eq!(
            read(format!("{line}\r\n").repeat(500).as_bytes()),
            expected.repeat(500)
        );
    }
}

#[test]
fn a_list_reads_the_same_wherever_the_buffer_ends() {
    let record = format!(
        "{{\"board\": {}}}\n",
        nested(CLASSIC, "0").replace('\n', "")
    );
    assert_eq!(read(record.repeat(3000).as_bytes()), [CLASSIC; 3000]);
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
            "16x16 puzzle; Ninefold reads 9x9",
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
            save.replace("\"version\": 1", "\"version\": 2"),
            "newer Ninefold, in format version 2",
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

#[test]
fn a_title_stays_text_in_every_format() {
    for title in [
        "=1+1",
        "123456789",
        INKALA,
        "a,b;\"c\"\td",
        "[Puzzle]",
        "x = [[1, 2]]",
        "#1",
        "Dürer 数独",
    ] {
        let game = Game::new(title, &grid(CLASSIC));
        for format in [Format::Json, Format::Grid, Format::Sdk, Format::Csv] {
            let puzzles = format::parse(format.write(&game)).unwrap();
            assert_eq!((puzzles.len(), puzzles[0].clues), (1, grid(CLASSIC)));
            assert_eq!(
                puzzles[0].title.replace('\t', " "),
                title.replace('\t', " "),
                "{format:?}"
            );
        }
        assert!(Format::Csv.write(&game).starts_with("\"# "));
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn what_is_written_reads_back_the_same(game in any_game()) {
        for &format in Format::ALL {
            let text = format.write(&game);
            let mut puzzles = format::parse(&text).unwrap();
            prop_assert_eq!(puzzles.len(), 1, "{}", text);
            let back = *puzzles.remove(0).into_game().sheet();
            prop_assert_eq!(back.clues(), game.sheet().clues(), "{}", text);
            let work = |sheet: &ninefold::game::Sheet| {
                let marks = ninefold::board::Cell::all().map(|cell| sheet.marks(cell));
                let colours = marks.clone().flat_map(|marks| ninefold::board::Digit::all().map(move |digit| marks.colour_of(digit)));
                let marks: Vec<_> = marks.map(|marks| (marks.corner, marks.colour)).collect();
                (sheet.entries(), sheet.notes(), marks, colours.collect::<Vec<_>>())
            };
            let kept = work(&back) == work(game.sheet());
            prop_assert_eq!(kept, format.drops(&game).is_none(), "{}", text);
        }
    }

    #[test]
    fn any_grid_reads_back_the_same(cells in prop::collection::vec("[.]{9}|[.1-9]{9}|123456789", 9)) {
        let clues: Grid = grid(&cells.concat());
        for format in Format::ALL {
            prop_assert_eq!(read(format.write(&Game::new("", &clues)).as_bytes()), [clues.to_string()], "{:?}", format);
        }
    }
}
