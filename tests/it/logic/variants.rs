//! Steps on boards of other sizes and rules.

use std::collections::HashSet;

use ninefold::board::{Candidates, Cell, Regions, Size};
use ninefold::logic::{self, Deduction, Hint, Level, Position, Technique};
use ninefold::rules::Rule;
use ninefold::solver::{Budget, solutions_within};
use ninefold::{Board, Variant};
use rand::seq::SliceRandom;
use serde_json::{Value, json};

use super::checks::{assert_sound, assert_well_drawn, assert_well_said};
use crate::rules::random::rule_met_by;
use crate::support::{at, random};

const JIGSAW: &str = "AAABBBAACBBDACCBDDECCCDDEEEFFDEEFFFF";

fn boxes(side: usize) -> Regions {
    Regions::boxes(Size::new(side).unwrap())
}

fn jigsaw() -> Regions {
    let size = Size::new(6).unwrap();
    Regions::labelled(size, |cell| JIGSAW.chars().nth(size.index(cell)))
}

fn variant(regions: Regions, rules: Value) -> Variant {
    Variant::new(regions, serde_json::from_value(rules).unwrap()).unwrap()
}

fn solutions(board: &Board, limit: usize) -> Vec<Board> {
    solutions_within(board, limit, &mut Budget::full()).unwrap()
}

/// A puzzle on `base` with `count` more rules of these kinds, and its one solution. It tries to remove
/// `removals` of the digits.
fn puzzle(
    base: &Variant,
    keys: &[&str],
    count: usize,
    removals: usize,
    seed: u64,
) -> (Board, Board) {
    let mut random = random(seed);
    let mut cells: Vec<Cell> = base.cells().iter().collect();
    cells.shuffle(&mut random);
    let mut start = Board::empty(base);
    for (&cell, digit) in cells[..2].iter().zip(base.digits()) {
        start.set(cell, Some(digit));
    }
    let found = solutions(&start, 20)
        .pop()
        .unwrap_or_else(|| solutions(&Board::empty(base), 1).remove(0));
    let mut rules = base.rules().to_vec();
    for key in keys.iter().cycle().take(count) {
        rules.extend(rule_met_by(&found, key, &mut random));
    }
    let solution = found.under(&base.with_rules(rules).unwrap());
    let mut clues = solution.clone();
    for &cell in cells.iter().take(removals) {
        if solutions(&clues.with(cell, None), 2).len() == 1 {
            clues.set(cell, None);
        }
    }
    (clues, solution)
}

fn puzzles() -> Vec<(Board, Board)> {
    let plain = |side| variant(boxes(side), json!([]));
    let switched = |side, key: &str| variant(boxes(side), json!([{key: null}]));
    let lines = [
        "renban",
        "whispers",
        "betweenline",
        "regionsumline",
        "palindrome",
        "zipperline",
    ];
    let kinds: [(Variant, &[&str], usize, usize); 17] = [
        (plain(4), &["thermometer", "xv", "odd"], 3, 16),
        (plain(5), &["skyscraper", "maximum"], 4, 25),
        (plain(6), &["killercage"], 9, 36),
        (plain(6), &["arrow", "thermometer"], 6, 36),
        (plain(6), &["difference", "difference", "ratio"], 12, 36),
        (plain(6), &["sandwichsum", "xsum"], 5, 36),
        (plain(6), &lines, 6, 36),
        (plain(6), &["whispers"], 6, 36),
        (variant(jigsaw(), json!([])), &[], 0, 36),
        (variant(jigsaw(), json!([])), &["killercage"], 5, 36),
        (switched(6, "antiknight"), &[], 0, 36),
        (switched(6, "nonconsecutive"), &[], 0, 36),
        (switched(8, "diagonal+"), &[], 0, 64),
        (plain(9), &["killercage"], 22, 70),
        (plain(9), &["whispers", "arrow", "thermometer"], 12, 70),
        (plain(12), &[], 0, 100),
        (plain(16), &["killercage"], 6, 150),
    ];
    let mut puzzles = Vec::new();
    for (base, keys, count, removals) in kinds {
        let seeds = if base.size().get() <= 6 { 0..4 } else { 0..1 };
        puzzles.extend(seeds.map(|seed| puzzle(&base, keys, count, removals, seed)));
    }
    let of_one_kind = |key| puzzle(&plain(4), &[key], 3, 16, 0);
    puzzles.extend(Rule::STENCILS.iter().map(|it| of_one_kind(it.key)));
    puzzles
}

#[test]
#[ignore = "slow"]
fn every_step_on_any_board_is_sound_and_can_be_said_and_drawn() {
    let mut seen = HashSet::new();
    for (clues, solution) in puzzles() {
        let mut check = |step: &Deduction, position: &Position| {
            assert_sound(step, &solution);
            assert_well_said(step);
            assert_well_drawn(step, position);
            seen.insert(step.technique);
        };
        let mut position = Position::new(&clues).assuming_unique();
        let mut steps = Vec::new();
        for step in logic::explain(&clues) {
            check(&step, &position);
            if steps.len() % (2 * clues.size().get()) == 4 && position.grid().open().len() <= 70 {
                for &technique in Technique::ALL {
                    // A chain may have thousands of instances.
                    for instance in position.instances(technique).iter().take(30) {
                        check(instance, &position);
                    }
                }
            }
            position.apply(&step);
            steps.push(step);
        }
        assert_eq!(*position.grid(), solution);
        let grade = logic::grade(&clues).unwrap();
        assert_eq!(grade, logic::Grade::of(&steps));
        assert_eq!(grade.rating(), None);
    }
    assert!(!seen.contains(&Technique::Trial));
    let missing: Vec<_> = Technique::ALL
        .iter()
        .filter(|it| !it.is_classic() && !seen.contains(it))
        .collect();
    assert!(missing.is_empty(), "{missing:?}");
}

/// The technique's instances on a board with these rules and digits.
fn sentences(rules: Value, digits: &[(usize, usize, u8)], technique: Technique) -> Vec<String> {
    let mut board = Board::empty(&variant(boxes(9), rules));
    for &(row, column, digit) in digits {
        let written = at(row, column, digit);
        board.set(written.cell, Some(written.digit));
    }
    let steps = Position::new(board).instances(technique);
    steps.iter().map(Deduction::to_string).collect()
}

fn cage(cells: &[&str], sum: u32) -> Value {
    json!({"killercage": {"cells": cells, "value": sum.to_string()}})
}

#[test]
fn a_rule_gives_its_reason_with_its_numbers() {
    let line = |key: &str| json!([{key: {"lines": [["R1C1", "R1C2", "R1C3"]]}}]);
    let sandwich = |sum: u32| json!([{"sandwichsum": {"cell": "R1C0", "value": sum}}]);
    let cases = [
        (
            json!([cage(&["R1C1", "R1C2"], 17)]),
            vec![],
            Technique::Combinations,
            "The 17 cage: its digits differ and add to 17. From their candidates, r1c1 and r1c2 \
             can only be 8+9. So r1c1 and r1c2 can only be 8 or 9.",
        ),
        (
            json!([cage(&["R1C1", "R1C2", "R1C3"], 8)]),
            vec![],
            Technique::SumBounds,
            "The 8 cage: its digits differ and add to 8. As any two of r1c1, r1c2 and r1c3 add to \
             at least 3, each is at most 5. So r1c1, r1c2 and r1c3 can only be 1 to 5.",
        ),
        (
            json!([cage(&["R1C1", "R1C2", "R1C3"], 8)]),
            vec![],
            Technique::RequiredDigit,
            "The 8 cage: its digits differ and add to 8. From their candidates, r1c1, r1c2 and \
             r1c3 can only be 1+2+5 or 1+3+4. They must hold a 1. \
             So r1c4, r1c5, r1c6, r1c7, r1c8, r1c9, r2c1, r2c2, r2c3, r3c1, r3c2 and \
             r3c3 cannot be 1.",
        ),
        (
            json!([
                cage(&["R1C1", "R1C2", "R1C3", "R2C1"], 20),
                cage(&["R2C2", "R2C3", "R3C1", "R3C2"], 18)
            ]),
            vec![],
            Technique::InniesAndOuties,
            "The digits of the top left box add to 45, and those of the 20 cage and the 18 cage to \
             38. That leaves 7 for the other cells there: r3c3 = 7. So r3c3 is 7.",
        ),
        (
            line("thermometer"),
            vec![(1, 1, 6)],
            Technique::ThermometerBounds,
            "The thermometer: its digits rise from the bulb. Here r1c1 is 6. So r1c2 is at least \
             7 and r1c3 at least 8.",
        ),
        (
            line("whispers"),
            vec![(1, 1, 2)],
            Technique::WhisperSides,
            "The whisper: neighbours on it differ by at least 5. Of two such neighbours one is \
             low (1, 2, 3 or 4) and the other high (6, 7, 8 or 9). As r1c1 is low, r1c2 is high, \
             and r1c3 is low. So r1c2 can only be 6 to 9; r1c3 can only be 1, 3 or 4.",
        ),
        (
            json!([{"ratio": {"cells": ["R1C1", "R1C2"]}}]),
            vec![(1, 1, 4)],
            Technique::PairedCells,
            "The black dot: one of its two digits is twice the other. As r1c1 is 4, its partner \
             must be 2 or 8. So r1c2 can only be 2 or 8.",
        ),
        (
            json!([cage(&["R1C1", "R1C2"], 9)]),
            vec![(5, 1, 7)],
            Technique::WaysToFill,
            "The 9 cage: its digits differ and add to 9. A 2 or a 9 in r1c2 would need r1c1 to be 7, which \
             it cannot be. So r1c2 cannot be 2 or 9.",
        ),
        (
            line("whispers"),
            vec![],
            Technique::PairedCells,
            "The whisper: neighbours on it differ by at least 5. As r1c1 and r1c3 see each other they \
             differ, but a 4 in r1c2 would make both 9 and a 6 in r1c2 would make both 1. So r1c2 cannot \
             be 4 or 6.",
        ),
        (
            sandwich(33),
            vec![],
            Technique::SandwichEnds,
            "The sandwich left of row 1: the digits between its 1 and its 9 add to 33. That takes 6 cells \
             between them. From the candidates, they can only be in r1c1 and r1c8, or r1c2 and r1c9. So \
             r1c3, r1c4, r1c5, r1c6 and r1c7 cannot be 1 or 9.",
        ),
        (
            sandwich(7),
            vec![(1, 1, 1), (1, 4, 9)],
            Technique::Combinations,
            "The sandwich left of row 1: the digits between its 1 and its 9 add to 7. From the \
             candidates, those two can only be in r1c1 and r1c4 with 2+5 or 3+4 between, and the other \
             digits outside. So r1c2 and r1c3 can only be 2 to 5.",
        ),
        (
            json!([{"ratio": {"cells": ["R1C1", "R1C2"]}}]),
            vec![
                (5, 1, 1),
                (6, 1, 3),
                (7, 1, 6),
                (8, 1, 8),
                (9, 1, 5),
                (2, 3, 7),
                (3, 3, 9),
            ],
            Technique::CommonPeer,
            "The cell r1c1 is 2 or 4. With a 2 in r1c1, the black dot leaves only 1 or 4 for r1c2; with a \
             4 in r1c1, the black dot leaves only 2 or 8 for r1c2. So r1c2 cannot be 3, 5 or 6.",
        ),
    ];
    for (rules, digits, technique, wanted) in cases {
        let said = sentences(rules, &digits, technique);
        assert!(said.iter().any(|it| it == wanted), "{said:#?}");
    }
}

#[test]
fn a_rectangle_is_not_deadly_where_a_rule_tells_its_digits_apart() {
    let rectangles = |rules| {
        let mut position = Position::new(Board::empty(&variant(boxes(4), rules))).assuming_unique();
        for (row, column) in [(1, 1), (1, 2), (3, 1)] {
            position.eliminate(at(row, column, 3));
            position.eliminate(at(row, column, 4));
        }
        position.instances(Technique::UniqueRectangle1).len()
    };
    assert_eq!(rectangles(json!([])), 1);
    assert_eq!(rectangles(json!([{"diagonal-": null}])), 0);
    assert_eq!(rectangles(json!([{"antiknight": null}])), 0);
    assert_eq!(
        rectangles(json!([{"thermometer": {"lines": [["R3C2", "R3C3"]]}}])),
        0
    );
    assert_eq!(
        rectangles(json!([{"thermometer": {"lines": [["R4C3", "R4C4"]]}}])),
        1
    );
}

#[test]
fn a_hint_finds_an_entry_that_only_a_rule_makes_wrong() {
    let (clues, solution) = puzzle(&variant(boxes(6), json!([])), &["killercage"], 9, 36, 0);
    let cell = clues.open().first().unwrap();
    let wrong = clues.candidates()[cell]
        .iter()
        .find(|&digit| Some(digit) != solution.get(cell));
    let entries = Board::empty(clues.variant()).with(cell, wrong);
    let Hint::WrongDigit(entry) = logic::hint(&clues, entries, &Candidates::EMPTY) else {
        panic!("the mistake was not found");
    };
    assert_eq!((entry.cell, Some(entry.digit)), (cell, wrong));
}

#[test]
fn a_hint_on_an_empty_large_board_is_a_trial() {
    let empty = Board::empty(&variant(boxes(16), json!([])));
    let Hint::Step(step, _) = logic::hint(&empty, &empty, &Candidates::EMPTY) else {
        panic!("no step");
    };
    assert_eq!(step.technique, Technique::Trial);
}

#[test]
fn a_solver_that_gives_up_leads_to_no_claim_about_the_solutions() {
    let clues = Board::empty(&variant(boxes(6), json!([cage(&["R1C1", "R1C2"], 3)])));
    let path = logic::explain_within(&clues, &mut Budget::of(0));
    assert!(path.gave_up());
    let steps: Vec<_> = path.collect();
    assert!(
        !steps.is_empty()
            && steps
                .iter()
                .all(|step| step.rating.level() < Level::Extreme)
    );
}
