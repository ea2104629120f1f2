//! The classic puzzle, as people have it.

use super::*;

pub fn samples() -> Vec<String> {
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
        format!("Can you solve {p}?"),
        format!(
            "Puzzle of 14.03.2025;;;;;;;;\nA;B;C;D;E;F;G;H;I\n{}",
            rows(p, "", ";")
        ),
        format!(
            "┌{}───┐   Keys\n{}",
            "───┬".repeat(8),
            drawn(p, blank(" "), |index, cells| {
                format!(
                    "│ {} │   {index} - go\n├{}───┤   q - leave",
                    cells.join(" │ "),
                    "───┼".repeat(8)
                )
            })
        ),
        format!(
            "Time 3:12  +-------+-------+-------+\n{}",
            drawn(p, blank(" "), |index, cells| format!(
                "Left: {index}    | {} |",
                boxes(&cells, " ", " | ")
            ))
        ),
        format!(
            "{}\n{}",
            "-".repeat(25),
            drawn(p, blank(" "), |index, cells| format!(
                "| {} |  Key {index}",
                boxes(&cells, " ", " | ")
            ))
        ),
        format!(
            "A;B;C;D;E;F;G;H;I\n{}",
            rows(p, "", ";").replacen(";\n;9", ";\n \n;9", 1)
        ),
        format!(
            ",{},\n0,{},",
            (0..81)
                .map(|at| at.to_string())
                .collect::<Vec<_>>()
                .join(","),
            flat.join(",")
        ),
        format!("<pre>Für Oma\n{}</pre>", rows(p, "·", " │ ")),
        serde_json::json!({"text": format!("Für Oma\n{}", rows(p, ".", " "))}).to_string(),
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
        let utf16 = |bytes: fn(u16) -> [u8; 2]| {
            format!("\u{feff}{sample}")
                .encode_utf16()
                .flat_map(bytes)
                .collect()
        };
        let savings: [Vec<u8>; 7] = [
            sample.clone().into(),
            format!("\u{feff}{sample}").into(),
            format!("\n\n{sample}\n\n").into(),
            sample.replace('\n', "\r\n").into(),
            sample.replace('\n', "\r").into(),
            utf16(u16::to_le_bytes),
            utf16(u16::to_be_bytes),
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
fn the_digits_of_other_scripts_read_the_same_everywhere() {
    let (p, zeros) = (CLASSIC, CLASSIC.replace('.', "0"));
    let cells = |write: &dyn Fn(char) -> String| zeros.chars().map(write).collect::<String>();
    for text in [
        format!("id,puzzle\na,{p}"),
        format!(r#"{{"puzzle": "{p}"}}"#),
        nested(p, "0"),
        format!("[{}]", cells(&|cell| format!("\"{cell}\","))),
        format!("[{}]", cells(&|cell| format!("{{\"value\": \"{cell}\"}},"))),
        format!(
            "[{}]",
            drawn(p, blank("."), |_, cells| format!("\"{}\",", cells.concat()))
        ),
        format!(
            "<table>{}</table>",
            drawn(p, blank(""), |_, cells| format!(
                "<tr><td>{}",
                cells.join("<td>")
            ))
        ),
        format!(
            "<div>{}</div>",
            cells(&|cell| format!("<input value=\"{cell}\">"))
        ),
        format!("<div data-puzzle=\"{p}\"></div>"),
        format!("<opensudoku><game data=\"{zeros}\"/></opensudoku>"),
    ] {
        for zero in ['０', '٠', '०', '௦', '𝟬'] {
            let foreign = |symbol: char| match symbol.to_digit(10) {
                Some(digit) => char::from_u32(u32::from(zero) + digit).unwrap(),
                None => symbol,
            };
            let text: String = text.chars().map(foreign).collect();
            assert_eq!(read(text.as_bytes()), [CLASSIC], "{text}");
        }
    }
}

#[test]
fn an_sdk_title_may_start_in_lower_case() {
    let title = |header| {
        game(&format!("{header}\n{}", rows(CLASSIC, ".", "")))
            .title()
            .to_owned()
    };
    assert_eq!(title("#Dtuesday"), "tuesday");
    assert_eq!(title("#Difficulty: 3"), "");
}
