//! Exports. `read_back` is ignored by default, as it needs poppler-utils and xmllint.

mod boards;
mod command_line;
mod library;
mod read_back;

use std::path::PathBuf;

use serde_json::json;
use tempfile::TempDir;

use crate::support::{CLASSIC, Output, ninefold};

/// All that could be taken for markup in XML or in PDF, accents, and other scripts that Inter has.
const AWKWARD_TITLE: &str = r#"<b>&amp; ]]> "(a\) %/ Été Ωμέγα Привет"#;

/// A folder for one test's files.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn files(&self) -> usize {
        std::fs::read_dir(&self.0).unwrap().count()
    }

    /// Runs `ninefold export -o NAME` with more options, which have spaces between them.
    fn export(&self, name: &str, options: &str, input: &str) -> Output {
        let path = self.path(name);
        let mut arguments = vec!["export", "-o", path.to_str().unwrap()];
        arguments.extend(options.split_whitespace());
        ninefold(&arguments, input)
    }

    /// Exports with no warning, and returns the file's path.
    fn exported(&self, name: &str, options: &str, input: &str) -> PathBuf {
        let output = self.export(name, options, input);
        assert_eq!(
            (output.code, output.err.as_str()),
            (0, ""),
            "{name} {options}"
        );
        self.path(name)
    }
}

/// The classic puzzle as a saved game, with a 4 in r1c3 and the notes 2 and 6 in r1c4.
fn saved_game(title: &str) -> String {
    let rows =
        |cells: &str| -> Vec<String> { (0..9).map(|row| cells[row * 9..][..9].into()).collect() };
    let game = json!({
        "format": "ninefold",
        "version": 1,
        "title": title,
        "clues": rows(CLASSIC),
        "entries": rows(&format!("{:.<81}", "..4")),
        "notes": {"r1c4": "26"},
    });
    game.to_string()
}

/// The content of each of an SVG's `text` elements.
fn svg_texts(svg: &str) -> Vec<String> {
    let document = roxmltree::Document::parse(svg).unwrap();
    let texts = document.descendants().filter(|it| it.has_tag_name("text"));
    texts
        .map(|it| it.text().unwrap_or_default().into())
        .collect()
}
