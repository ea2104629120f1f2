//! Holds the imports in `src/` to the table of modules in `docs/architecture.md`.

use std::fs;
use std::path::{Path, PathBuf};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// The modules in the first column of the table, row by row.
struct Table(Vec<Vec<String>>);

impl Table {
    fn parse(page: &str) -> Self {
        let rows = page
            .lines()
            .skip_while(|line| !line.starts_with("| Module |"))
            .take_while(|line| line.starts_with('|'));
        let modules = |row: &str| {
            let column = row.split('|').nth(1).unwrap();
            let quoted = column.split('`').skip(1).step_by(2);
            quoted.map(String::from).collect()
        };
        Self(rows.map(modules).collect())
    }

    fn row(&self, module: &str) -> Option<usize> {
        self.0
            .iter()
            .position(|row| row.iter().any(|name| name == module))
    }

    /// The rules that a file breaks. `module` is its path in the crate, such as `["app", "model"]`.
    fn faults(&self, module: &[&str], source: &str) -> Vec<String> {
        let own = module[0];
        let Some(own_row) = self.row(own) else {
            return vec![format!("`{own}` is missing from the table")];
        };
        let tokens = tokens(source);
        let mut faults = Vec::new();
        for used in uses(&tokens, module.len()) {
            let fault = match self.row(used) {
                None => "which is no module in the table",
                Some(_) if (own, used) == ("app", "cli") => "which the window must do without",
                Some(row) if row >= own_row && used != own => "which is not above it",
                Some(_) => continue,
            };
            faults.push(format!("uses `{used}`, {fault}"));
        }
        if own != "app" || module.starts_with(&["app", "model"]) {
            let named = tokens.iter().filter(|token| is_gui_crate(token));
            faults.extend(named.map(|name| format!("names `{name}`")));
        }
        faults
    }
}

fn is_gui_crate(name: &str) -> bool {
    ["egui", "eframe", "rfd"].contains(&name) || name.starts_with("egui_")
}

/// The words and punctuation of Rust source, without its comments and literals.
fn tokens(mut source: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    while let Some(first) = source.chars().next() {
        if let Some(rest) = after_comment_or_literal(source) {
            source = rest;
            continue;
        }
        let rest = source.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_');
        let length = match source.len() - rest.len() {
            0 if source.starts_with("::") => "::".len(),
            0 => first.len_utf8(),
            word => word,
        };
        if !first.is_whitespace() {
            tokens.push(&source[..length]);
        }
        source = &source[length..];
    }
    tokens
}

/// What follows the comment, string or character that `source` starts with, if it starts with one.
fn after_comment_or_literal(source: &str) -> Option<&str> {
    let after = |start: usize, end: &str| Some(source[start..].split_once(end)?.1);
    let raw = source.strip_prefix('r').or(source.strip_prefix("br"));
    if let Some(raw) = raw
        && let Some(text) = raw.trim_start_matches('#').strip_prefix('"')
    {
        let hashes = &raw[..raw.find('"')?];
        return after(source.len() - text.len(), &format!("\"{hashes}"));
    }
    let mut symbols = source.chars();
    match (symbols.next()?, symbols.clone().next()?) {
        ('/', '/') => after(2, "\n"),
        ('/', '*') => after(2, "*/"),
        ('\'', '\\') => after(3, "'"),
        // With no closing quote, it is a lifetime.
        ('\'', symbol) => symbols.as_str()[symbol.len_utf8()..].strip_prefix('\''),
        ('"', _) => loop {
            match symbols.next()? {
                '"' => return Some(symbols.as_str()),
                '\\' => _ = symbols.next(),
                _ => {}
            }
        },
        _ => None,
    }
}

/// What a file names at the root of the crate. `depth` is how many modules lie between the two.
fn uses<'a>(tokens: &[&'a str], depth: usize) -> Vec<&'a str> {
    let mut used = Vec::new();
    // For each open brace, whether it is that of an inline module.
    let mut braces = Vec::new();
    for (index, &token) in tokens.iter().enumerate() {
        match token {
            "{" => braces.push(matches!(tokens[..index], [.., "mod", _])),
            "}" => _ = braces.pop(),
            "crate" | "super" => {
                let inline = braces.iter().filter(|&&is_module| is_module).count();
                used.extend(follow(&tokens[index..], depth + inline));
            }
            _ => {}
        }
    }
    used
}

/// What the path at the start of `tokens` names at the root of the crate, if it climbs that far.
fn follow<'a>(tokens: &[&'a str], depth: usize) -> Vec<&'a str> {
    match tokens {
        ["crate", "::", rest @ ..] => follow(rest, 0),
        ["super", "::", rest @ ..] => follow(rest, depth - 1),
        ["{", rest @ ..] => {
            let mut used = follow(rest, depth);
            let mut nesting = 0;
            for (index, &token) in rest.iter().enumerate() {
                match (token, nesting) {
                    ("}", 0) => break,
                    (",", 0) => used.extend(follow(&rest[index + 1..], depth)),
                    ("{", _) => nesting += 1,
                    ("}", _) => nesting -= 1,
                    _ => {}
                }
            }
            used
        }
        [name, ..] if depth == 0 && *name != "}" => vec![name],
        _ => Vec::new(),
    }
}

fn rust_files(path: PathBuf) -> Vec<PathBuf> {
    if path.is_dir() {
        let entries = fs::read_dir(path).unwrap();
        entries
            .flat_map(|entry| rust_files(entry.unwrap().path()))
            .collect()
    } else if path.extension().is_some_and(|extension| extension == "rs") {
        vec![path]
    } else {
        Vec::new()
    }
}

#[test]
fn imports_follow_the_table_of_modules() {
    let page = fs::read_to_string(Path::new(ROOT).join("docs/architecture.md")).unwrap();
    let table = Table::parse(&page);
    let src = Path::new(ROOT).join("src");
    let mut faults = Vec::new();
    for file in rust_files(src.clone()) {
        let stem = file.strip_prefix(&src).unwrap().with_extension("");
        let parts = stem.iter().map(|part| part.to_str().unwrap());
        let module: Vec<_> = parts.filter(|&part| part != "mod").collect();
        if module == ["lib"] || module == ["main"] || module[0] == "desktop" {
            continue;
        }
        for fault in table.faults(&module, &fs::read_to_string(&file).unwrap()) {
            faults.push(format!("src/{}.rs: {fault}", stem.display()));
        }
    }
    assert!(
        faults.is_empty(),
        "against docs/architecture.md:\n{}",
        faults.join("\n")
    );
}

#[test]
fn a_forbidden_import_is_found_however_it_is_written() {
    let table = Table::parse(
        "| Module | Job |\n|---|---|\n| `board` | Not `cli` |\n| `text`, `game` | |\n| `cli` | |\n| `app` | |",
    );
    // The file, its source, and the names that are at fault.
    let cases: &[(&str, &str, &[&str])] = &[
        ("game", "use crate::{board::{A, cli}, game::B,};", &[]),
        ("game", "use crate::{board::{A, B}, cli::C};", &["cli"]),
        ("game", "fn f<'a>(x: &'a crate::text::A) {}", &["text"]),
        ("game", "use super::cli;", &["cli"]),
        ("game", "mod tests { use super::*; } use super::*;", &["*"]),
        ("game", "mod tests { use super::super::app; }", &["app"]),
        ("game/moves", "use super::cli; pub(super) fn f() {}", &[]),
        ("game/moves", "use super::super::{board, cli};", &["cli"]),
        ("game", "use crate::Grid;", &["Grid"]),
        ("game", "// crate::cli\n/* egui */ f(\"\\\" rfd\");", &[]),
        ("game", r##"f('"', '\'', r#"" rfd\"#, egui::A)"##, &["egui"]),
        ("cli", "use eframe::App;", &["eframe"]),
        ("app/view", "use {crate::cli, egui, rfd};", &["cli"]),
        ("app/model/action", "use rfd::FileDialog;", &["rfd"]),
        ("stray", "", &["stray"]),
    ];
    for &(file, source, expected) in cases {
        let faults = table.faults(&file.split('/').collect::<Vec<_>>(), source);
        let names: Vec<_> = faults
            .iter()
            .map(|fault| fault.split('`').nth(1).unwrap())
            .collect();
        assert_eq!(names, expected, "in {file}: {source}");
    }
}
