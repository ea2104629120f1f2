//! Bytes that are not UTF-8.

use ninefold::format::ErrorKind;

use super::refusals::assert_refused;
use super::*;

fn windows_1252(text: &str) -> Vec<u8> {
    encoding_rs::WINDOWS_1252.encode(text).0.into()
}

#[test]
fn a_bad_byte_spoils_only_itself() {
    let grid = rows(CLASSIC, ".", "");
    let text = ["Café ".as_bytes(), b"\xff\n", grid.as_bytes()].concat();
    assert_eq!(&*format::parse(text).unwrap()[0].title, "Café \u{fffd}");
}

#[test]
fn a_windows_1252_file_gives_its_puzzle() {
    let mut texts = vec![
        format!("Für Oma\n{}", rows(CLASSIC, ".", " ")),
        format!("{CLASSIC} # très facile"),
        format!("puzzle;title\n{CLASSIC};Größe"),
        format!(r#"{{"title": "Été", "grid": {}}}"#, nested(CLASSIC, "0")),
        format!("<sudoku><title>Été</title><grid>{CLASSIC}</grid></sudoku>"),
    ];
    for empty in ["·", "•", "–"] {
        texts.push(CLASSIC.replace('.', empty));
        texts.extend(["", " ", ",", "\t"].map(|between| rows(CLASSIC, empty, between)));
    }
    for text in texts {
        assert_eq!(read(&windows_1252(&text)[..]), [CLASSIC], "{text}");
    }
}

#[test]
fn bad_bytes_between_cells_are_named_as_the_cause() {
    let mut texts = vec![
        format!("{CLASSIC}\u{a0}"),
        format!("1\u{a0}{CLASSIC}\u{a0}2.5"),
        format!("“{CLASSIC}”"),
        format!("{},{CLASSIC_SOLVED}", CLASSIC.replace("...", "…")),
        nested(CLASSIC, "0").replace(' ', "\u{a0}"),
        drawn(CLASSIC, blank("·"), |_, cells| {
            cells.join("\u{a0}") + "\u{a0}"
        }),
    ];
    for between in ["\u{a0}", "¦", " ¦ "] {
        texts.push(rows(CLASSIC, ".", between));
        texts.push(drawn(CLASSIC, blank("."), |_, cells| {
            boxes(&cells, "", between)
        }));
    }
    for text in texts {
        let items = read(&windows_1252(&text)[..]);
        assert!(
            items.len() == 1 && items[0].contains("not UTF-8"),
            "{items:?} for\n{text}"
        );
    }
}

#[test]
fn no_sample_is_misread_for_the_bytes_in_place_of_its_spaces_and_dots() {
    let changes = [
        (" ", "\u{a0}"),
        (".", "·"),
        ("...", "…"),
        ("|", "¦"),
        ("-", "–"),
    ];
    for sample in samples() {
        for chosen in 1..1 << changes.len() {
            let text = (changes.iter().enumerate().rev())
                .filter(|(index, _)| chosen >> index & 1 == 1)
                .fold(sample.clone(), |text, (_, (from, to))| {
                    text.replace(from, to)
                });
            if let Ok(puzzles) = format::parse(windows_1252(&text))
                && read(text.as_bytes()) == [CLASSIC]
            {
                let clues: Vec<_> = puzzles.iter().map(|puzzle| puzzle.clues).collect();
                assert_eq!(clues, [grid(CLASSIC)], "{text}");
            }
        }
    }
}

#[test]
fn utf_16_without_its_mark_is_refused_with_advice() {
    for text in [CLASSIC.into(), format!("数独\n{}", rows(CLASSIC, "0", ","))] {
        for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            let unmarked: Vec<u8> = text.encode_utf16().flat_map(bytes).collect();
            assert_refused(&unmarked[..], ErrorKind::NotText, "save text as UTF-8");
        }
    }
}

#[test]
fn a_title_in_another_alphabet_does_not_hide_the_puzzle() {
    for title in [
        "Судоку",
        "Судоку 5",
        "Судоку № 127, 12.05.2024",
        "Трудная задача",
    ] {
        let text = format!("{title}\n{}", rows(CLASSIC, ".", " "));
        assert_eq!(
            read(&encoding_rs::WINDOWS_1251.encode(&text).0[..]),
            [CLASSIC],
            "{title}"
        );
    }
}
