//! Many puzzles in one input.

use super::*;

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
fn a_saved_game_keeps_its_place_after_a_grid() {
    let text = grid(CLASSIC).framed() + &Format::Json.write(&played(INKALA, []));
    let puzzles = ninefold::format::parse(text).unwrap();
    let clues: Vec<_> = puzzles.iter().map(|puzzle| puzzle.clues).collect();
    assert_eq!(clues, [grid(CLASSIC), grid(INKALA)]);
}

#[test]
fn a_date_or_a_number_may_head_each_puzzle() {
    let puzzles = [CLASSIC, INKALA, CLASSIC];
    let titles = [
        "2026-01-0#",
        "1#.03.2025",
        "#.12.2025",
        "1#-03-25",
        "1#/03/2025",
        "2026010#",
        "#",
        "#.",
        "10#",
        "Puzzle of 1#.03.2025",
    ];
    for title in titles {
        for write in [
            |p| format!("{p}\n"),
            |p| rows(p, "0", ""),
            |p| rows(p, ".", " "),
            |p| rows(p, "", ";"),
        ] {
            for gap in ["", "\n"] {
                let member =
                    |(number, p)| format!("{}\n{}{gap}", title.replace('#', number), write(p));
                let text: String = ["1", "2", "3"]
                    .into_iter()
                    .zip(puzzles)
                    .map(member)
                    .collect();
                assert_eq!(read(text.as_bytes()), puzzles, "{text}");
            }
        }
    }
}

#[test]
fn a_puzzle_in_letters_keeps_its_place() {
    let large = "HF..DA...N...I.O".repeat(16);
    for (first, cause) in [
        (large.replace('.', "-"), "16x16"),
        (large.to_lowercase(), "16x16"),
        ("HF..DA...N...I.O\n".repeat(16), "16x16"),
        (large, "16x16"),
        ("EC..G....".repeat(9), "\"E\" in a cell"),
    ] {
        let items = read(format!("{first}\n{CLASSIC}\n{INKALA}").as_bytes());
        assert!(
            items[0].contains(cause) && items[1..] == [CLASSIC, INKALA],
            "{items:?}"
        );
    }
}

#[test]
fn a_list_that_has_lost_its_opening_bracket_is_still_read() {
    let [a, b] = [CLASSIC, INKALA].map(|p| rows(p, "0", ",").trim().replace('\n', ",\n"));
    let text = format!("[\n[{a}],\n{b}],\n[{a}]\n]");
    for text in [text.replace('[', "{").replace(']', "}"), text] {
        assert_eq!(read(text.as_bytes()), [CLASSIC, INKALA, CLASSIC]);
    }
}

#[test]
fn one_line_may_have_any_number_of_puzzles() {
    let text = format!("{CLASSIC},{INKALA},").repeat(5000);
    assert_eq!(read(text.as_bytes()), [CLASSIC, INKALA].repeat(5000));
}

#[test]
fn a_puzzle_may_be_the_key_of_its_solution() {
    let text = format!(r#"{{"{CLASSIC}": "{CLASSIC_SOLVED}", "{INKALA}": "{INKALA_SOLVED}"}}"#);
    assert_eq!(read(text.as_bytes()), [CLASSIC, INKALA]);
}
