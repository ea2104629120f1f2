//! Holds the imports in `src/` to the table of modules in `docs/architecture.md`, and keeps them free
//! of circles at every level.

use std::collections::{BTreeMap, BTreeSet};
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
        for used in imports(&tokens, module).iter().filter_map(Import::at_root) {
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

/// A module's path in the crate, such as `["app", "model"]`.
type Module<'a> = Vec<&'a str>;

/// A path that some code names, in a `use` or anywhere else.
struct Import<'a> {
    /// The module that the path starts from, once `crate` and `super` have been followed.
    start: Module<'a>,
    path: Vec<&'a str>,
    /// The name that a `use` gives to the item.
    name: Option<&'a str>,
    /// Whether the code is in an inline module, as unit tests are.
    is_inline: bool,
}

impl<'a> Import<'a> {
    /// What the path names at the root of the crate, if it starts there.
    fn at_root(&self) -> Option<&'a str> {
        self.path.first().copied().filter(|_| self.start.is_empty())
    }
}

/// Every path in the file of a module.
fn imports<'a>(mut tokens: &[&'a str], module: &[&'a str]) -> Vec<Import<'a>> {
    let mut imports = Vec::new();
    // For each open brace, the name of the inline module that it opens.
    let mut braces: Vec<Option<&str>> = Vec::new();
    loop {
        tokens = match *tokens {
            [] => return imports,
            ["mod", name, "{", ref rest @ ..] => {
                braces.push(Some(name));
                rest
            }
            ["{", ref rest @ ..] => {
                braces.push(None);
                rest
            }
            ["}", ref rest @ ..] => {
                braces.pop();
                rest
            }
            [first, second, ..] if first == "use" || second == "::" => {
                let is_use = first == "use";
                let mut rest = &tokens[usize::from(is_use)..];
                let inline = braces.iter().flatten();
                let own: Module = module.iter().chain(inline).copied().collect();
                for (mut path, name) in use_tree(&mut rest) {
                    let mut start = own.clone();
                    path.retain(|&segment| {
                        match segment {
                            "crate" => start.clear(),
                            "super" => _ = start.pop(),
                            _ => return segment != "self",
                        }
                        false
                    });
                    imports.push(Import {
                        name: name.or(path.last().copied()).filter(|_| is_use),
                        is_inline: own.len() > module.len(),
                        start,
                        path,
                    });
                }
                rest
            }
            [_, ref rest @ ..] => rest,
        };
    }
}

/// Takes `a::{b, c::d as e}` off the tokens, and gives each of its paths with any new name.
fn use_tree<'a>(tokens: &mut &[&'a str]) -> Vec<(Vec<&'a str>, Option<&'a str>)> {
    let first = *tokens.split_off_first().unwrap();
    match (first, *tokens) {
        ("{", _) => {
            let mut paths = Vec::new();
            loop {
                match tokens[0] {
                    "," => *tokens = &tokens[1..],
                    "}" => break *tokens = &tokens[1..],
                    _ => paths.extend(use_tree(tokens)),
                }
            }
            paths
        }
        (_, ["::", rest @ ..]) => {
            *tokens = rest;
            let mut paths = use_tree(tokens);
            paths.iter_mut().for_each(|(path, _)| path.insert(0, first));
            paths
        }
        (_, &["as", name, ref rest @ ..]) => {
            *tokens = rest;
            vec![(vec![first], Some(name))]
        }
        _ => vec![(vec![first], None)],
    }
}

/// The imports of every module, without those of unit tests.
struct Crate<'a>(BTreeMap<Module<'a>, Vec<Import<'a>>>);

impl<'a> Crate<'a> {
    /// Each file is given by its module's path, such as `app/model`, and its source.
    fn of(files: impl IntoIterator<Item = (&'a str, &'a str)>) -> Self {
        let parse = |(name, source): (&'a str, &'a str)| {
            let module: Module = name.split('/').collect();
            let mut imports = imports(&tokens(source), &module);
            imports.retain(|import| !import.is_inline);
            (module, imports)
        };
        Self(files.into_iter().map(parse).collect())
    }

    /// The module that defines what a path names, through any re-exports.
    fn resolve(&self, start: &[&'a str], path: &[&'a str]) -> Module<'a> {
        let Some((&first, rest)) = path.split_first() else {
            return start.into();
        };
        let child = [start, &[first]].concat();
        if self.0.contains_key(&child) {
            return self.resolve(&child, rest);
        }
        let mut imports = self.0.get(start).into_iter().flatten();
        // `use tempfile::tempfile` does not lead to itself.
        let is_external = |import: &Import| import.start == start && import.path[0] == first;
        match imports.find(|import| import.name == Some(first) && !is_external(import)) {
            Some(import) => self.resolve(&import.start, &[&import.path, rest].concat()),
            None => start.into(),
        }
    }

    /// The imports between sibling modules that lie on a circle, by the siblings' parent. A module
    /// counts with all that is inside it.
    fn circles(&self) -> BTreeMap<String, Vec<String>> {
        let mut edges: BTreeMap<Module, BTreeSet<Module>> = BTreeMap::new();
        for (module, imports) in &self.0 {
            for import in imports {
                let target = self.resolve(&import.start, &import.path);
                if let Some(level) = module.iter().zip(&target).position(|(a, b)| a != b) {
                    let targets = edges.entry(module[..=level].into()).or_default();
                    targets.insert(target[..=level].into());
                }
            }
        }
        let leads = |from: &Module, to: &Module| {
            let (mut seen, mut waiting) = (BTreeSet::new(), vec![from]);
            while let Some(module) = waiting.pop() {
                let targets = edges.get(module).into_iter().flatten();
                waiting.extend(targets.filter(|&target| seen.insert(target)));
            }
            seen.contains(to)
        };
        let mut circles: BTreeMap<String, Vec<String>> = BTreeMap::new();
        for (from, targets) in &edges {
            let (name, parent) = from.split_last().unwrap();
            for to in targets.iter().filter(|to| leads(to, from)) {
                let edge = format!("{name} -> {}", to[parent.len()]);
                circles.entry(parent.join("/")).or_default().push(edge);
            }
        }
        circles
    }
}

/// The library's files, each as its module's path, such as `app/model`, and its source.
fn sources() -> Vec<(String, String)> {
    let src = Path::new(ROOT).join("src");
    let source = |file: PathBuf| {
        let stem = file.strip_prefix(&src).unwrap().with_extension("");
        let parts = stem.iter().map(|part| part.to_str().unwrap());
        let module: Vec<_> = parts.filter(|&part| part != "mod").collect();
        let is_in_library = !["lib", "main", "desktop"].contains(&module[0]);
        is_in_library.then(|| (module.join("/"), fs::read_to_string(&file).unwrap()))
    };
    rust_files(src.clone())
        .into_iter()
        .filter_map(source)
        .collect()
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
    let mut faults = Vec::new();
    for (name, source) in sources() {
        for fault in table.faults(&name.split('/').collect::<Vec<_>>(), &source) {
            faults.push(format!("src/{name}: {fault}"));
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

#[test]
fn no_sibling_modules_import_each_other_in_a_circle() {
    let sources = sources();
    let files = sources.iter().map(|(name, source)| (&**name, &**source));
    let circles = Crate::of(files).circles();
    assert!(circles.is_empty(), "{circles:#?}");
}

#[test]
fn a_circle_is_found_however_it_is_written() {
    // What `a/z` says, where `a/x` uses `a/y` and that uses `a/z`, and whether it closes the circle.
    for (source, is_circle) in [
        ("use super::x::X;", true),
        ("use super::{Own, Renamed};", true),
        ("use crate::a; fn f(x: a::Renamed) {}", true),
        ("fn f() { crate::a::x::inner::g::<u8>() }", true),
        ("use super::Own; use x::x;", false),
        ("mod tests { use super::super::x::X; }", false),
    ] {
        let files = [
            ("a", "pub use x::{inner, X as Renamed}; pub struct Own;"),
            ("a/x", ""),
            ("a/x/inner", "use crate::a::y::{self, Y};"),
            ("a/y", "use super::z::Z;"),
            ("a/z", source),
        ];
        let circle = Crate::of(files).circles().remove("a").unwrap_or_default();
        let expected: &[&str] = match is_circle {
            true => &["x -> y", "y -> z", "z -> x"],
            false => &[],
        };
        assert_eq!(circle, expected, "{source}");
    }
}
