//! A puzzle as a link. Both sites take the JSON of f-puzzles.

use serde_json::{Value, json};

use super::draft::UNREAD_CLUES;
use super::fpuzzles::{self, EXACT_DRAWINGS};
use super::{cosmetics, lz};
use crate::board::{Cell, Size};
use crate::rules::Rule;
use crate::variant::{Board, Presentation, Variant};

/// The rules with fields that the sites draw by themselves. Any other goes with a picture of it.
const DRAWN_BY_THE_SITES: [&str; 17] = [
    "extraregion",
    "clone",
    "minimum",
    "maximum",
    "odd",
    "even",
    "killercage",
    "thermometer",
    "palindrome",
    "betweenline",
    "arrow",
    "difference",
    "ratio",
    "xv",
    "quadruple",
    "littlekillersum",
    "sandwichsum",
];

pub fn for_fpuzzles(clues: &Board, title: &str) -> String {
    format!("https://www.f-puzzles.com/?load={}", payload(clues, title))
}

pub fn for_sudokupad(clues: &Board, title: &str) -> String {
    format!("https://sudokupad.app/fpuzzles{}", payload(clues, title))
}

fn payload(clues: &Board, title: &str) -> String {
    let (variant, presentation) = (clues.variant(), clues.variant().presentation());
    let mut json = json!({ "size": clues.size().get() });
    for (key, words) in [
        ("title", title),
        ("author", &presentation.setter),
        ("ruleset", &presentation.text),
    ] {
        if !words.is_empty() {
            json[key] = words.into();
        }
    }
    json["grid"] = grid(clues);
    for rule in variant.rules() {
        add_rule(&mut json, rule, variant);
    }
    add_presentation(&mut json, presentation, clues.size());
    lz::pack(&json.to_string())
}

fn grid(clues: &Board) -> Value {
    let (size, variant) = (clues.size(), clues.variant());
    let is_default = *variant.regions() == fpuzzles::default_regions(size, variant.rules());
    let cell = |cell: Cell| {
        let mut fields = match clues.get(cell) {
            Some(digit) => json!({ "value": digit, "given": true }),
            None => json!({}),
        };
        let region = variant.regions().index_of(cell);
        if !is_default && region != Some(fpuzzles::default_region(size, cell)) {
            fields["region"] = region.into();
        }
        fields
    };
    let row = |row| Value::from_iter(size.row(row).iter().map(cell));
    (0..size.get()).map(row).collect()
}

fn fields_of(json: &mut Value, cell: Cell) -> &mut Value {
    &mut json["grid"][cell.row()][cell.column()]
}

fn push(json: &mut Value, key: &str, item: Value) {
    match &mut json[key] {
        Value::Array(items) => items.push(item),
        absent => *absent = json!([item]),
    }
}

fn add_rule(json: &mut Value, rule: &Rule, variant: &Variant) {
    let key = rule.key();
    match rule {
        _ if let Some(name) = key.strip_prefix("negative-") => push(json, "negative", name.into()),
        _ if Rule::SWITCHES.contains(rule) => json[key] = true.into(),
        Rule::Limited(it) => {
            // A cell has one list, which is what all its rules allow.
            let digits = Some(variant.allowed(it.cell)).filter(|digits| !digits.is_empty());
            let marks = &mut fields_of(json, it.cell)["givenPencilMarks"];
            *marks = json!(digits.filter(|_| !marks.is_null()).unwrap_or(it.digits));
        }
        Rule::LittleKiller(it) => {
            // The sites want the diagonal's cells too.
            let mut fields = rule.fields();
            fields["cells"] = json!(it.diagonal(variant.size()));
            push(json, key, fields);
        }
        _ if DRAWN_BY_THE_SITES.contains(&key) => push(json, key, rule.fields()),
        _ => {
            push(json, key, rule.fields());
            for figure in rule.figures(variant.context()) {
                let (kind, mut fields) = cosmetics::write(&figure);
                fields[cosmetics::COPY_OF] = key.into();
                push(json, kind, fields);
            }
        }
    }
}

fn add_presentation(json: &mut Value, presentation: &Presentation, size: Size) {
    for figure in &presentation.drawings {
        match cosmetics::as_ground(figure).filter(|(cell, _)| size.contains(*cell)) {
            Some((cell, colour)) => fields_of(json, cell)["c"] = colour.into(),
            None => {
                let (kind, fields) = cosmetics::write(figure);
                push(json, kind, fields);
            }
        }
    }
    let reads_back = |json: &Value| {
        let is_same = |it: &Variant| it.presentation().drawings == presentation.drawings;
        fpuzzles::read(json).is_ok_and(|shared| is_same(shared.sheet.variant()))
    };
    if !presentation.drawings.is_empty() && !reads_back(json) {
        json[EXACT_DRAWINGS] = json!(presentation.drawings);
    }
    if let Some(solution) = presentation.solution {
        json["solution"] = solution.digits().map(|it| it.digit.get()).collect();
    }
    match presentation.fog {
        // An empty list would mean no fog.
        Some(clear) if clear.is_empty() => {
            push(json, "cage", json!({ "cells": [], "value": "FOGLIGHT" }))
        }
        Some(clear) => json["foglight"] = json!(clear),
        None => {}
    }
    for (key, value) in &presentation.unread {
        if !fpuzzles::is_known(key) && key != UNREAD_CLUES {
            json[key] = value.clone();
        }
    }
}
