//! `convert --to cnf`: the clauses have exactly a puzzle's solutions.

use std::io::Write;
use std::process::Command;

use ninefold::board::{Cell, Regions, Size};
use ninefold::format::line_of;
use ninefold::rules::Rule;
use ninefold::solver::{Budget, solutions_within};
use ninefold::{Board, Variant, examples};
use serde_json::json;

use super::variants::killer;
use crate::support::*;

fn cnf(clues: &Board) -> String {
    let output = ninefold(&["convert", &line_of(clues, ""), "--to", "cnf"], "");
    assert!(!output.out.is_empty(), "{}", output.err);
    output.out
}

/// The variables that a board makes true.
fn variables(board: &Board) -> Vec<i32> {
    let side = board.size().get();
    let first = |cell: Cell| ((cell.row() * side + cell.column()) * side) as i32;
    let digits = board.digits();
    (digits.map(|it| first(it.cell) + i32::from(it.digit.get()))).collect()
}

fn solutions(clues: &Board) -> Vec<Board> {
    solutions_within(clues, 1000, &mut Budget::full()).unwrap()
}

#[test]
fn of_all_full_boards_only_the_solutions_meet_the_clauses() {
    let rules = [
        ("thermometer", json!({"lines": [["R1C1", "R2C2", "R3C2"]]})),
        ("ratio", json!({"cells": ["R4C3", "R4C4"]})),
        ("odd", json!({"cell": "R1C3"})),
    ];
    let rules = rules.map(|(key, fields)| Rule::from_fields(key, &fields).unwrap().unwrap());
    let variant = Variant::new(Regions::boxes(Size::SMALLEST), rules.into()).unwrap();
    let clues = Board::parse(&variant, "1...............").unwrap();
    let text = cnf(&clues);
    let mut lines = text.lines().filter(|line| !line.starts_with('c'));
    let heading = lines.next().unwrap();
    let numbers = |line: &str| line.split(' ').map(|it| it.parse().unwrap()).collect();
    let clauses: Vec<Vec<i32>> = lines.map(numbers).collect();
    assert_eq!(heading, format!("p cnf 64 {}", clauses.len()));

    let expected: Vec<_> = solutions(&clues).iter().map(variables).collect();
    let latin = Variant::new(
        Regions::labelled(Size::SMALLEST, |_| None::<u8>),
        Vec::new(),
    );
    let squares = solutions(&Board::empty(&latin.unwrap()));
    assert_eq!((squares.len(), expected.is_empty()), (576, false));
    for model in squares.iter().map(variables) {
        let is_true = |&literal: &i32| model.contains(&literal.abs()) == (literal > 0);
        let is_met = |clause: &Vec<i32>| match clause.split_last() {
            Some((0, literals)) => literals.iter().any(is_true),
            _ => panic!("{clause:?}"),
        };
        assert_eq!(clauses.iter().all(is_met), expected.contains(&model));
    }
}

#[test]
fn other_rules_and_several_puzzles_are_refused() {
    let in_words = r#"{"size":4,"ruleset":"Knights differ.","grid":[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],[{},{},{},{}]]}"#;
    for (input, words) in [
        (
            line_of(&killer(), ""),
            "pairs of cells, and not the 6 cage at r1c1",
        ),
        (in_words.into(), "not rules that are only in words"),
        (format!("{INKALA}\n{CLASSIC}\n"), "holds one puzzle"),
    ] {
        let output = ninefold(&["convert", "--to", "cnf"], input);
        assert!(output.err.contains(words), "{}", output.err);
        assert_eq!(output.out, "");
    }
}

/// The variables that CaDiCaL makes true, unless it finds that there is no solution.
fn cadical(text: &str) -> Option<Vec<i32>> {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(text.as_bytes()).unwrap();
    let mut command = Command::new("cadical");
    let output = command.args(["-q", "--strict"]).arg(file.path()).output();
    let answer = String::from_utf8(output.unwrap().stdout).unwrap();
    if answer.starts_with("s UNSATISFIABLE") {
        return None;
    }
    let model = answer.strip_prefix("s SATISFIABLE").expect(&answer);
    let literals = model.split_whitespace().filter_map(|it| it.parse().ok());
    Some(literals.filter(|&literal| literal > 0).collect())
}

#[test]
#[ignore = "needs the SAT solver cadical"]
fn a_sat_solver_finds_each_examples_solution_and_no_other() {
    for example in examples::ALL.iter().chain(examples::VARIANTS) {
        let clues = example.board();
        if example.title == "A killer" {
            continue;
        }
        let text = cnf(&clues);
        let model = cadical(&text);
        assert_eq!(model, solutions(&clues).first().map(variables));

        let heading = text.lines().find(|line| line.starts_with('p')).unwrap();
        let (start, count) = heading.rsplit_once(' ').unwrap();
        let longer = format!("{start} {}", count.parse::<u32>().unwrap() + 1);
        let other: String = model.iter().flatten().map(|it| format!("-{it} ")).collect();
        assert_eq!(
            cadical(&(text.replace(heading, &longer) + &other + "0\n")),
            None
        );
    }
}
