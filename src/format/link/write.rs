//! A puzzle as a link.

use serde_json::{Map, Value, json};

use super::lz;
use crate::board::Cell;
use crate::rules::Rule;
use crate::variant::Board;

pub fn for_fpuzzles(clues: &Board, title: &str) -> String {
    format!("https://www.f-puzzles.com/?load={}", payload(clues, title))
}

pub fn for_sudokupad(clues: &Board, title: &str) -> String {
    format!("https://sudokupad.app/fpuzzles{}", payload(clues, title))
}

fn payload(clues: &Board, title: &str) -> String {
    lz::pack(&json(clues, title).to_string())
}

fn json(clues: &Board, title: &str) -> Value {
    let (variant, size) = (clues.variant(), clues.size());
    let mut keys = Map::new();
    keys.insert("size".into(), size.get().into());
    if !title.is_empty() {
        keys.insert("title".into(), title.into());
    }
    let cell = |cell: Cell| match (clues.get(cell), variant.regions().index_of(cell)) {
        (Some(digit), region) => json!({ "value": digit, "given": true, "region": region }),
        (None, region) => json!({ "region": region }),
    };
    let row = |row| Value::from_iter(size.row(row).iter().map(cell));
    keys.insert("grid".into(), (0..size.get()).map(row).collect());
    for rule in variant.rules() {
        match (rule, rule.key().strip_prefix("negative-")) {
            (Rule::Limited(it), _) => {
                keys["grid"][it.cell.row()][it.cell.column()]["givenPencilMarks"] = json!(it.digits)
            }
            (_, Some(name)) => push(&mut keys, "negative", name.into()),
            _ if Rule::SWITCHES.contains(rule) => drop(keys.insert(rule.key().into(), true.into())),
            _ => push(&mut keys, rule.key(), rule.fields()),
        }
    }
    keys.into()
}

fn push(keys: &mut Map<String, Value>, key: &str, item: Value) {
    if let Value::Array(items) = keys.entry(key).or_insert(json!([])) {
        items.push(item);
    }
}
