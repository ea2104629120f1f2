//! `ninefold convert` loses nothing, and takes no more memory than it must.

use std::fs;

use ninefold::format::{self, ErrorKind, Format};
use ninefold::game::Game;
use serde_json::{Value, json};

use crate::support::*;

const MARK: &str = "\u{feff}";

fn save(title: &str) -> Value {
    serde_json::from_str(&Format::Json.write(&Game::new(title, grid(CLASSIC)))).unwrap()
}

#[test]
fn json_keeps_every_key_of_a_save() {
    let mut game = save("Mine");
    game["library"] = json!({"started": "2026-01-02T03:04:05Z", "hints": 3});
    game["run"] = json!({"algorithm": "backtrack", "start": "top left, by rows", "step": 40});
    game["comment"] = json!(["mine", 1.5]);
    for count in [1, 2] {
        let out = ninefold(
            &["convert", "--to", "json"],
            format!("{game}\n").repeat(count),
        )
        .out;
        let games = serde_json::Deserializer::from_str(&out).into_iter::<Value>();
        assert_eq!(
            games.map(Result::unwrap).collect::<Vec<_>>(),
            vec![game.clone(); count]
        );
    }
}

#[test]
fn an_input_that_cannot_be_read_leaves_the_output_file_alone() {
    let folder = quick_folder();
    let path = |name| folder.path().join(name).to_str().unwrap().to_owned();
    fs::write(path("cut.gz"), b"\x1f\x8b\x08\0\0\0\0\0\0\x03\x33").unwrap();
    fs::write(path("out.txt"), "before").unwrap();
    fs::write(path("cut.txt"), &CLASSIC[..70]).unwrap();
    for bad in ["cut.gz", "cut.txt", "mistyped.txt"].map(path) {
        for inputs in [[&bad, CLASSIC], [CLASSIC, &bad]] {
            let output = ninefold(
                &[
                    "convert",
                    inputs[0],
                    inputs[1],
                    "--to",
                    "line",
                    "-o",
                    &path("out.txt"),
                ],
                "",
            );
            assert!(
                output.code == 2 && output.err.contains(&bad),
                "{}",
                output.err
            );
            assert_eq!(fs::read_to_string(path("out.txt")).unwrap(), "before");
        }
    }
}

#[test]
fn csv_has_a_byte_order_mark_only_for_text_beyond_ascii() {
    let folder = quick_folder();
    let [input, output] =
        ["in.json", "out.csv"].map(|name| folder.path().join(name).to_str().unwrap().to_owned());
    for plain_ones in [0, 1, 300] {
        for (last, marks) in [("For Oma", 0), ("Für Oma", 1)] {
            let games = format!("{}\n", save("Plain")).repeat(plain_ones) + &save(last).to_string();
            fs::write(&input, games).unwrap();
            let printed = ninefold(&["convert", &input, "--to", "csv"], "").out;
            assert_eq!(printed.matches(MARK).count(), marks);
            assert_eq!(printed.starts_with(MARK), marks == 1);
            assert_eq!(&*format::parse(&printed).unwrap()[plain_ones].title, last);
            ninefold(&["convert", &input, "--to", "csv", "-o", &output], "");
            assert_eq!(fs::read_to_string(&output).unwrap(), printed);
        }
    }
}

#[test]
fn a_save_with_too_many_values_is_refused_before_they_are_built() {
    let with = |key: &str, item: &str, count: usize| {
        let list = vec![item; count].join(",");
        let text = save("")
            .to_string()
            .replace('}', &format!(r#","{key}":[{list}]}}"#));
        format::parse(text)
            .map(|_| ())
            .map_err(|error| error.kind())
    };
    let change = r#"{"cells":{"r1c3":"empty"}}"#;
    assert_eq!(with("undo", change, 2 * Game::UNDO_LIMIT), Ok(()));
    for (key, item) in [
        ("undo", change),
        ("redo", change),
        ("revealed", r#""r1c3""#),
        ("mine", "{}"),
    ] {
        assert_eq!(with(key, item, 100_001), Err(ErrorKind::Limit), "{key}");
    }
}
