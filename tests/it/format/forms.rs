//! The classic puzzle in programs, markup, lists of clues, links and other apps' saves.

use ninefold::board::{Cell, DigitSet};

use super::*;

/// Each clue, written from its row, column and digit. Rows and columns count from `first`.
pub fn clues(first: usize, write: impl Fn(usize, usize, u8) -> String) -> Vec<String> {
    let write = |at: ninefold::board::Candidate| {
        write(
            at.cell.row() + first,
            at.cell.column() + first,
            at.digit.get(),
        )
    };
    grid(CLASSIC).digits().map(write).collect()
}

/// Each row between two pieces of text.
fn wrapped(empty: &'static str, before: &str, between: &str, after: &str) -> String {
    drawn(CLASSIC, blank(empty), |_, cells| {
        format!("{before}{}{after}", cells.join(between))
    })
}

/// Digits as they are, and a letter for each run of empty cells, from `one` on.
fn run_lengths(one: u8) -> String {
    let runs = CLASSIC.as_bytes().chunk_by(|a, b| a == &b'.' && b == &b'.');
    let symbol = |run: &[u8]| {
        char::from(if run[0] == b'.' {
            one + run.len() as u8 - 1
        } else {
            run[0]
        })
    };
    runs.map(symbol).collect()
}

pub fn samples() -> Vec<String> {
    let (p, zeros) = (CLASSIC, CLASSIC.replace('.', "0"));
    let each = |write: &dyn Fn(char) -> String| p.chars().map(write).collect::<Vec<_>>();
    let or = |empty: &'static str, digit: fn(char) -> String| {
        move |cell| {
            if cell == '.' {
                empty.into()
            } else {
                digit(cell)
            }
        }
    };
    let in_threes = |cells: Vec<String>| -> Vec<String> {
        cells
            .chunks(3)
            .map(|three| format!("[{}]", three.join(", ")))
            .collect()
    };
    let by_boxes: Vec<String> = (0..81)
        .map(|at| zeros[at / 27 * 27 + at % 9 / 3 * 9 + at % 27 / 9 * 3 + at % 3..][..1].into())
        .collect();
    let by_columns: String = (0..81)
        .map(|at| zeros.as_bytes()[at % 9 * 9 + at / 9])
        .map(|digit| {
            if digit == b'0' {
                '_'
            } else {
                char::from(digit - b'0' + b'a')
            }
        })
        .collect();
    let beside = |other: &str, gap: &str| {
        let lines = rows(p, ".", " ");
        lines
            .lines()
            .zip(other.lines())
            .map(|(left, right)| format!("{left}{gap}{right}\n"))
            .collect::<String>()
    };
    vec![
        // Programs
        format!("package main\n\nvar start = [][]int{{\n{}}}", wrapped("0", "\t[]int{", ", ", "},")),
        format!("var start = [9][9]int{{\n{}}}", wrapped("0", "\t{", ", ", "}, // a row")),
        format!("val start = arrayOf(\n{})", wrapped("0", "  intArrayOf(", ", ", "),")),
        format!("fn main() {{\n    let start = vec![\n{}];\n}}", wrapped("0", "vec![", ", ", "],")),
        format!("int[][] start = new int[][] {{\n{}}};", wrapped("0", "new int[] {", ",", "},")),
        format!("start = np.array([\n{}], dtype=np.int8)", wrapped("0", "(", ", ", "),")),
        format!("(define start\n  '({}))", wrapped("_", "(", " ", ")")),
        format!("(def start [{}])", wrapped("0", "[", " ", "]")),
        format!("problem(1, [\n{}]).", wrapped("_", "[", ",", "],")),
        format!("start = [{}];", rows(p, "0", " ").trim().replace('\n', "; ")),
        format!("start = [\n{}]", wrapped("0", "  ", " ", "")),
        format!("start <- matrix(c(\n{}), nrow = 9, byrow = TRUE)", wrapped("NA", "", ",", ",").trim_end_matches([',', '\n'])),
        format!("let start = [|\n{}|]", wrapped("0", "[|", "; ", "|];")),
        format!("start = [|{}];", wrapped("0", "", ", ", " |")),
        format!("let start = [{}];", each(&or("None", |digit| format!("Some({digit})"))).join(", ")),
        format!("start = \"\"\"\n{}\"\"\"", rows(p, ".", " ")),
        format!("start = '{}'", p.replace('.', " ")),
        drawn(p, blank("0"), |index, cells| format!("start[{index}] = [{}];", cells.join(", "))),
        drawn(p, |cell| format!("'{cell}'"), |_, cells| format!("{{{}}},", cells.join(","))),
        format!("     {}\n{}", (1..=9).map(|at| format!(" [,{at}]")).collect::<String>(), drawn(p, blank("0"), |index, cells| format!(" [{},]    {}", index + 1, cells.join("    ")))),
        drawn(p, |cell| format!("{}.000000e+00", cell.to_digit(10).unwrap_or(0)), |_, cells| cells.join(" ")),
        format!("grid:\n{}", drawn(p, blank("0"), |_, cells| format!("- - {}", cells.join("\n  - ")))),
        // JSON
        format!("[{}]", in_threes(in_threes(each(&blank("0")))).join(", ")),
        format!("[{}]", in_threes(in_threes(by_boxes)).join(", ")),
        format!("{{\"grid\": [{}]}}", each(&or("{}", |digit| format!("{{\"value\": {digit}, \"given\": true}}"))).join(",")),
        format!("{{\"cells\": [{}]}}", clues(0, |y, x, value| format!("{{\"x\": {x}, \"y\": {y}, \"value\": {value}}}")).join(",")),
        format!("{{{}}}", clues(1, |row, column, digit| format!("\"r{row}c{column}\": {digit}")).join(", ")),
        serde_json::json!({"question": rows(p, "?", ","), "answer": rows(CLASSIC_SOLVED, "", ",")}).to_string(),
        serde_json::json!({"hints": (0..50).collect::<Vec<_>>(), "puzzle": p, "antiknight": false, "cages": []}).to_string(),
        serde_json::json!({"role": "user", "content": format!("Solve this:\n\n{}\nThanks!", grid(p).framed())}).to_string(),
        serde_json::json!({"data": serde_json::json!({"board": zeros}).to_string()}).to_string(),
        // Markup
        format!("<table>\n{}</table>", wrapped("&nbsp;", "<tr><td>", "</td><td>", "</td></tr>")),
        format!("<!DOCTYPE html>\n<html><body><h1>Today</h1><table><colgroup><col><col><col>\n{}</table>", wrapped("", "<tr><td>", "<td>", "")),
        format!("<div class=\"board\">{}</div>", each(&or("<input>", |digit| format!("<input value=\"{digit}\" readonly>"))).concat()),
        format!("<html><script>if (1 < 2) {{ start = {}; }}</script></html>", nested(p, "0")),
        format!("<p>{}</p>", rows(p, ".", " ").replace('\n', "<br>")),
        format!("<pre>\n{}</pre>", grid(p).framed().replace('5', "<b>5</b>")),
        format!("<input id=\"answer\" value=\"{CLASSIC_SOLVED}\">\n<input id=\"editmask\" value=\"{}\">", each(&or("1", |_| "0".into())).concat()),
        format!("<?xml version=\"1.0\"?>\n<board>\n{}</board>", wrapped("0", "<row>", "", "</row>")),
        format!("<sudoku>{}</sudoku>", clues(1, |row, column, digit| format!("<cell row=\"{row}\" col=\"{column}\">{digit}</cell>")).concat()),
        format!("<sudoku><puzzle><![CDATA[{p}]]></puzzle><solution>{CLASSIC_SOLVED}</solution></sudoku>"),
        format!("\\begin{{tabular}}{{|c|c|c|c|c|c|c|c|c|}}\n\\hline\n{}\\end{{tabular}}", wrapped(" ", "", " & ", " \\\\ \\hline")),
        format!("\\begin{{sudoku}}\n{}\\end{{sudoku}}", wrapped(" ", "|", "|", "|.")),
        format!("|A|B|C|D|E|F|G|H|I|\n|{}\n{}", "---|".repeat(9), wrapped("", "|", "|", "|")),
        wrapped(".", "", " ", "\\"),
        // Lists of clues, and one cell a line
        clues(1, |row, column, digit| format!("{row} {column} {digit}")).join("\n"),
        format!("row,column,value\n{}", clues(0, |row, column, digit| format!("{row},{column},{digit}")).join("\n")),
        clues(1, |row, column, digit| format!("{row}{column}{digit}")).join(" "),
        clues(1, |row, column, digit| format!("given({row},{column},{digit}).")).chunks(4).map(|line| line.join(" ") + "\n").collect(),
        clues(1, |row, column, digit| format!("r{row}c{column}={digit}")).join(", "),
        format!("clues = [{}]", clues(0, |row, column, digit| format!("({row}, {column}, {digit})")).join(", ")),
        each(&blank("0")).join("\n"),
        // Typed, printed and pasted
        format!("[25/12/2026, 09:50] Me: {}", rows(p, ".", "")),
        format!("{}\nRegards\n555-010-0199", rows(p, ".", " ")),
        format!("Try this one: {zeros}."),
        format!("9 3 3\n123456789\n\n{}", rows(p, "-", "")),
        format!("{}\n{}", rows(CLASSIC_SOLVED, "", " "), rows(p, "#", " ")),
        rows(p, "o", " "),
        rows(p, " ", " "),
        drawn(p, blank(" "), |_, cells| boxes(&cells, " ", " | ").trim_end().into()),
        format!("#############\n{}#############", drawn(p, blank(" "), |_, cells| format!("#{}#", boxes(&cells, "", "#")))),
        drawn(p, blank(""), |_, cells| cells.join("\t").trim_end().into()),
        beside(&rows(CLASSIC_SOLVED, "", " "), "     "),
        format!("{}\n{}", rows(p, "0", " "), rows(&regions(), "", " ")),
        rows(p, ".", " ").chars().map(|c| c.to_digit(10).and_then(|digit| char::from_u32(0x660 + digit)).unwrap_or(c)).collect(),
        format!(",{}\n0,{}", (0..81).map(|at| at.to_string()).collect::<Vec<_>>().join(","), each(&blank("0")).join(",")),
        format!("date,puzzle\n2026-01-01,\"[{}]\"", each(&blank("0")).join(", ")),
        format!("id,puzzle\n1,\"{}\"\n", grid(p).framed()),
        format!("<board>{}</board>", wrapped("", "<row><c>", "</c><c>", "</c></row>")),
        format!("{{{}}}", clues(0, |row, column, digit| format!("({row}, {column}): {digit}")).join(", ")),
        wrapped("", "\\setrow{", ",", "}"),
        wrapped(" ", "\\setrow {", "}{", "}"),
        wrapped("_", "% ", ",", ","),
        wrapped("0", "Row: ", ", ", ","),
        format!("%{}\n{}", "-".repeat(70), wrapped(".", "-- ", " ", "")),
        clues(1, |row, column, digit| format!("({digit}, {row}, {column}),")).join("\n"),
        format!("{{{}}}", clues(1, |row, column, digit| format!("\"{row},{column}\": {digit}")).join(", ")),
        format!("[![Build](https://example.org/{0}.svg)](https://example.org/{0})\n\n{1}", "a/".repeat(40), rows(p, ".", " ")),
        // Links and saves
        format!("https://example.org/play/?s={}", each(&blank("0")).join("%2C")),
        format!("[Play](https://example.org/solo.html#3x3:{})", run_lengths(b'a')),
        format!("https://example.org/p?sudoku/9/9/{}", run_lengths(b'g')),
        format!("<!DOCTYPE ksudoku>\n<ksudoku><game><puzzle><graph order=\"9\" specific-type=\"Plain\"/><values>{by_columns}</values></puzzle></game></ksudoku>"),
    ]
}

/// The usual boxes, as a map of regions.
pub fn regions() -> String {
    (0..81)
        .map(|at| (at / 27 * 3 + at % 9 / 3 + 1).to_string())
        .collect()
}

#[test]
fn entries_come_along() {
    let state = CLASSIC.replacen('.', "4", 1);
    let cells = |given: &str, entry: &str, empty: &str| {
        let cell = |(clue, digit): (char, char)| match (clue, digit) {
            (_, '.') => empty.to_owned(),
            ('.', _) => entry.replace('#', &digit.to_string()),
            _ => given.replace('#', &digit.to_string()),
        };
        CLASSIC
            .chars()
            .zip(state.chars())
            .map(cell)
            .collect::<Vec<_>>()
    };
    let solo = format!(
        "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nGAME    :4:Solo\nCPARAMS :5:3x3db\nDESC    :9:{}\n\
         NSTATES :1:3\nSTATEPOS:1:2\nMOVE    :6:R2,0,4\nMOVE    :6:R3,0,6\n",
        run_lengths(b'a')
    );
    for text in [
        solo,
        format!("{}\nI024\n", grid(CLASSIC).framed()),
        format!("{0}\n{0}\nI024\n", grid(CLASSIC).framed()),
        format!(
            r#"{{"boards": [{{"initialBoard": "{CLASSIC}"}}], "savedGames": [{{"currentBoard": "{state}"}}]}}"#
        ),
        format!(
            "[{}]",
            cells(
                r##"{"v": #, "fixed": true}"##,
                r##"{"v": #, "fixed": false}"##,
                r#"{"v": null}"#
            )
            .join(",")
        ),
        format!(
            "<div>{}</div>",
            cells(
                "<div class=\"cell given\">#</div>",
                "<div>#</div>",
                "<div></div>"
            )
            .concat()
        ),
    ] {
        let sheet = game(&text).sheet().clone();
        assert_eq!(read(text.as_bytes()), [CLASSIC], "{text}");
        assert_eq!(sheet.board(), grid(&state), "{text}");
    }
}

#[test]
fn eliminations_and_candidates_become_notes() {
    let noted = played(CLASSIC, [Move::CompleteNotes, toggle_note(at(1, 3, 2))])
        .sheet()
        .clone();
    let candidates = |cell: Cell| {
        noted[cell]
            .digit()
            .map_or(noted[cell].notes(), DigitSet::only)
    };
    let words: Vec<String> = Grid::cells()
        .map(|cell| candidates(cell).to_string())
        .collect();
    let table: String = words
        .chunks(9)
        .map(|row| format!("| {} |\n", boxes(row, "  ", " | ")))
        .collect();
    let framed = grid(CLASSIC).framed();
    for text in [
        format!("{CLASSIC}:213"),
        format!("{framed}\nE02002\n"),
        format!("{framed}\n{framed}\n{table}"),
    ] {
        assert_eq!(read(text.as_bytes()), [CLASSIC], "{text}");
        assert_eq!(game(&text).sheet().notes(), noted.notes(), "{text}");
    }
}

#[test]
fn a_count_of_solutions_is_no_elimination() {
    let sparse = format!("{:.<81}", &CLASSIC[..60]);
    assert!(!game(&format!("{sparse}:213")).sheet().is_begun());
}

#[test]
fn a_grid_in_a_comment_is_not_joined_to_the_facts_after_it() {
    let facts = clues(1, |row, column, digit| {
        format!("given({row},{column},{digit}).\n")
    });
    let text = wrapped(".", "% ", " ", "") + &facts.concat();
    assert!(read(text.as_bytes()).iter().all(|item| item == CLASSIC));
}

#[test]
fn a_title_is_kept_whatever_it_looks_like() {
    for title in [
        "Sudoku, Monday",
        "Dec 25",
        "Puzzle 7 (hard)",
        "No. 1204",
        "Level 3",
    ] {
        for body in [
            rows(CLASSIC, ".", " "),
            rows(CLASSIC, "", ","),
            CLASSIC.into(),
        ] {
            assert_eq!(game(&format!("{title}\n{body}")).title(), title, "{body}");
        }
    }
}

#[test]
fn a_run_may_have_headings_only_if_it_began_with_one() {
    let (a, b) = (CLASSIC, INKALA);
    assert_eq!(
        read(format!("Easy\n{a}\n{a}\nHard\n{b}").as_bytes()),
        [a, a, b]
    );
    assert_eq!(read(format!("{a}\n{a}\nHard\n{b}").as_bytes()).len(), 4);
}
