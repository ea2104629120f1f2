//! Proofs on boards that are not classic.

use ninefold::board::{Cell, CellSet, Regions, Size};
use ninefold::constraint::Sum;
use ninefold::game::{Sheet, WhyWrong};
use ninefold::logic::proof::{Addend, Balance, Clause, Source};
use ninefold::solver::{Budget, solutions_within};
use ninefold::variant::RuleId;

use super::*;
use crate::support::INKALA_SOLVED;

fn variant(side: usize, rules: Value) -> Variant {
    let regions = Regions::boxes(Size::new(side).unwrap());
    Variant::new(regions, serde_json::from_value(rules).unwrap()).unwrap()
}

/// The first rule on a cell.
fn rule_on(variant: &Variant, row: usize, column: usize) -> RuleId {
    variant.rules_on(cell(row, column))[0]
}

fn cells(cells: &[(usize, usize)]) -> CellSet {
    cells
        .iter()
        .map(|&(row, column)| cell(row, column))
        .collect()
}

fn flaw(board: &Board, line: Line) -> Option<FlawKind> {
    let verdict = proof::check(board, &board.candidates(), &[line], None, &[]);
    verdict.err().map(|flaw| flaw.kind)
}

#[test]
fn a_line_about_a_rule_holds_only_if_every_filling_breaks_it() {
    let cage = json!({"killercage": {"cells": ["R1C1", "R1C2"], "value": 6}});
    let thermometer = json!({"thermometer": {"lines": [["R5C1", "R5C2", "R5C3"]]}});
    let variant = variant(6, json!([cage, thermometer]));
    let empty = Board::empty(&variant);
    let cage = Clause {
        source: Source::Rule(rule_on(&variant, 1, 1)),
        cells: cells(&[(1, 1), (1, 2)]),
    };
    let other_rule = Clause {
        source: Source::Rule(rule_on(&variant, 5, 1)),
        ..cage.clone()
    };
    let no_cells = Clause {
        cells: CellSet::EMPTY,
        ..cage.clone()
    };
    let rules_out = |clause: &Clause, gone: &[Candidate]| {
        flaw(&empty, Line::Rule(clause.clone(), gone.to_vec()))
    };

    // A 6 is too much, and a 3 would need another.
    assert_eq!(rules_out(&cage, &[at(1, 1, 3), at(1, 1, 6)]), None);
    let forged = [
        (&cage, vec![at(1, 1, 5)]),
        (&cage, vec![at(1, 1, 6), at(1, 2, 4)]),
        (&cage, vec![at(3, 3, 6)]),
        (&other_rule, vec![at(1, 1, 6)]),
        (&no_cells, vec![at(1, 1, 5)]),
    ];
    for (clause, gone) in forged {
        assert_eq!(
            rules_out(clause, &gone),
            Some(FlawKind::NotBroken),
            "{gone:?}"
        );
    }
    assert_eq!(rules_out(&cage, &[]), Some(FlawKind::NotStanding));

    let with = |value| empty.with(cell(1, 1), Some(digit(value)));
    assert_eq!(flaw(&with(3), Line::Broken(cage.clone())), None);
    for board in [
        empty.clone(),
        with(2),
        with(2).with(cell(1, 2), Some(digit(4))),
    ] {
        assert_eq!(
            flaw(&board, Line::Broken(cage.clone())),
            Some(FlawKind::NotBroken)
        );
    }
}

#[test]
fn a_digit_that_a_cage_must_hold_leaves_the_cells_that_see_it() {
    let cage = json!({"killercage": {"cells": ["R1C1", "R1C2", "R1C3"], "value": 8}});
    let board = Board::empty(&variant(9, json!([cage])));
    let clause = Clause {
        source: Source::Rule(rule_on(board.variant(), 1, 1)),
        cells: cells(&[(1, 1), (1, 2), (1, 3)]),
    };
    let rules_out = |gone| flaw(&board, Line::Rule(clause.clone(), vec![gone]));
    assert_eq!(rules_out(at(1, 9, 1)), None);
    assert_eq!(rules_out(at(1, 9, 2)), Some(FlawKind::NotBroken));
    assert_eq!(rules_out(at(4, 1, 1)), Some(FlawKind::NotBroken));
}

#[test]
fn a_balance_holds_only_if_its_sums_follow_from_their_rules() {
    let cage = json!({"killercage": {"cells": ["R1C1", "R1C2", "R1C3"], "value": 6}});
    let board = Board::empty(&variant(4, json!([cage])));
    let rules_out = |columns: usize, total, gone| {
        let addend = Addend {
            rule: rule_on(board.variant(), 1, 1),
            sum: Sum::new((1..=columns).map(|column| (cell(1, column), 1)), total).into(),
            is_taken: true,
        };
        let balance = Balance {
            houses: vec![board.variant().row(0)],
            addends: vec![addend],
        };
        let clause = Clause {
            source: Source::Balance(balance.into()),
            cells: cells(&[(1, 4)]),
        };
        flaw(&board, Line::Rule(clause, vec![gone]))
    };
    // The row adds to 10, which leaves 4.
    assert_eq!(rules_out(3, 6, at(1, 4, 3)), None);
    assert_eq!(rules_out(3, 6, at(1, 4, 4)), Some(FlawKind::NotBroken));
    assert_eq!(rules_out(3, 7, at(1, 4, 4)), Some(FlawKind::NotImplied));
    assert_eq!(rules_out(2, 3, at(1, 4, 1)), Some(FlawKind::NotImplied));
    assert_eq!(rules_out(5, 6, at(1, 4, 1)), Some(FlawKind::OffBoard));
}

#[test]
fn nothing_follows_from_what_the_board_lacks() {
    let odd = |cell| json!({"odd": {"cell": cell}});
    let (small, large) = (
        variant(4, json!([odd("R1C1")])),
        variant(9, json!([odd("R1C1"), odd("R2C2")])),
    );
    let broken = |rule, cell| {
        let cells = cells(&[cell]);
        Line::Broken(Clause {
            source: Source::Rule(rule),
            cells,
        })
    };
    let forged = [
        Line::DeadEnd(Contradiction::Cell(cell(5, 5))),
        Line::DeadEnd(Contradiction::House(small.row(0), digit(5))),
        Line::DeadEnd(Contradiction::House(large.row(8), digit(1))),
        Line::OnlyPlace(at(4, 4, 1), large.region_of(cell(4, 4)).unwrap()),
        broken(rule_on(&small, 1, 1), (5, 5)),
        broken(rule_on(&large, 2, 2), (1, 1)),
    ];
    for line in forged {
        assert_eq!(flaw(&Board::empty(&small), line), Some(FlawKind::OffBoard));
    }
}

#[test]
fn the_checker_gives_up_on_a_line_with_too_many_fillings() {
    // The rule marks the last cell, which can never be odd, so only that ends each of the fillings.
    let variant = variant(9, json!([{"odd": {"cell": "R9C9"}}]));
    let board = Board::empty(&variant);
    let mut candidates = board.candidates();
    candidates[cell(9, 9)] = [digit(2)].into_iter().collect();
    let line = Line::Broken(Clause {
        source: Source::Rule(rule_on(&variant, 9, 9)),
        cells: variant.row(0).cells() | variant.row(4).cells(),
    });
    let verdict = proof::check(&board, &candidates, &[line], None, &[]);
    assert_eq!(verdict.unwrap_err().kind, FlawKind::TooManyFillings);
}

#[test]
fn a_placed_digit_leaves_the_peers_that_share_no_house() {
    let holds = |rules| {
        let board = Board::empty(&variant(9, rules));
        let mut candidates = board.candidates();
        candidates[cell(4, 5)] = [digit(1)].into_iter().collect();
        let dead_end = Line::DeadEnd(Contradiction::Cell(cell(4, 5)));
        let lines = [Line::Suppose(Case::placing(at(3, 3, 1), vec![dead_end]))];
        proof::check(&board, &candidates, &lines, None, &[at(3, 3, 1)]).is_ok()
    };
    assert!(holds(json!([{"antiknight": null}])));
    assert!(!holds(json!([{"antiking": null}])));
}

/// Inkala's puzzle, with a few rules that its solution meets and that leave it hard.
fn hard_with_rules() -> Board {
    let rules = json!([
        {"killercage": {"cells": ["R1C5", "R1C6", "R2C6"], "value": 10}},
        {"thermometer": {"lines": [["R9C5", "R9C6"]]}},
        {"odd": {"cell": "R5C1"}},
    ]);
    Board::parse(&variant(9, rules), INKALA).unwrap()
}

#[test]
fn a_puzzle_with_rules_is_proved_by_cases_that_use_them() {
    let clues = hard_with_rules();
    let mut position = Position::new(&clues);
    let mut reasons = Vec::new();
    for step in logic::explain(&clues) {
        assert_ne!(step.technique, Technique::Trial);
        assert_proved(&step, &position);
        let rows = step.proof().map(|proof| proof.walk()).unwrap_or_default();
        reasons.extend(rows.into_iter().map(|row| row.reason));
        position.apply(&step);
    }
    assert_eq!(position.grid().to_string(), INKALA_SOLVED);
    let names_rule = |it: &String| it.starts_with("by the ") && it.contains(", as r");
    assert!(reasons.iter().any(names_rule));
}

#[test]
fn every_example_has_a_short_solution_whose_proofs_hold() {
    for example in ninefold::examples::VARIANTS {
        let clues = example.board();
        let mut watch = |_| ControlFlow::Continue(());
        let mut position = Position::new(&clues);
        for step in logic::explain_short_with(&clues, Effort::Quick, &mut watch).unwrap() {
            assert_proved(&step, &position);
            position.apply(&step);
        }
        assert!(position.grid().is_solved(), "{}", example.title);
    }
}

/// The checked proof that a digit is wrong, unless it is right or plainly breaks a rule.
fn refutation(clues: &Board, suspect: Candidate) -> Option<proof::Proof> {
    let why = Sheet::of(clues).why_wrong(suspect, &mut |_| ControlFlow::Continue(()));
    match why.unwrap() {
        WhyWrong::Refuted(step) => {
            assert_proved(&step, &Position::new(clues));
            step.proof().cloned()
        }
        WhyWrong::NotWrong | WhyWrong::Refused(_) => None,
        WhyWrong::TooDeep => panic!("{suspect:?} has no refutation on {clues:?}"),
    }
}

#[test]
fn a_proof_uses_the_innies_of_a_house() {
    let cage = |cells, value| json!({"killercage": {"cells": cells, "value": value}});
    let rules = json!([cage(["R1C1", "R1C4"], 5), cage(["R1C2", "R1C3"], 5)]);
    // Either cage could do without a 1, but the two cells that they leave add to 11.
    let proof = refutation(&Board::empty(&variant(6, rules)), at(1, 5, 1)).unwrap();
    let is_balance = |line: &Line| matches!(line, Line::Broken(it) if it.source.rule().is_none());
    assert!(
        matches!(&proof.lines()[0].cases()[0].lines[..], [only] if is_balance(only)),
        "{proof}"
    );
}

/// A 6x6 solution that meets the rule, with as few of its digits as leave no other.
fn puzzle_with(rule: Value) -> Board {
    let solution = "123456456123231564564231312645645312";
    let mut clues = Board::parse(&variant(6, json!([rule])), solution).unwrap();
    assert!(clues.is_solved(), "{clues:?}");
    for cell in clues.cells() {
        let fewer = clues.with(cell, None);
        let solutions = solutions_within(&fewer, 2, &mut Budget::full());
        if solutions.unwrap().len() == 1 {
            clues = fewer;
        }
    }
    clues
}

#[test]
fn every_kind_of_constraint_gives_lines_that_the_checker_accepts() {
    let line = |cells: &str| json!({"lines": [Vec::from_iter(cells.split(' '))]});
    let rules = [
        json!({"killercage": {"cells": ["R1C1", "R1C2", "R2C1"], "value": 7}}),
        json!({"thermometer": line("R1C1 R1C2 R1C3 R1C4 R1C5")}),
        json!({"renban": line("R2C1 R2C2 R2C3")}),
        json!({"betweenline": line("R1C1 R1C2 R1C3 R1C4")}),
        json!({"arrow": {"cells": ["R2C2"], "lines": [["R2C2", "R1C2", "R1C3"]]}}),
        json!({"quadruple": {"cells": ["R1C1", "R1C2", "R2C1", "R2C2"], "values": [1, 4, 5]}}),
        json!({"sandwichsum": {"cell": "R1C0", "value": 14}}),
        json!({"xsum": {"cell": "R0C2", "value": 7}}),
        json!({"skyscraper": {"cell": "R1C0", "value": 6}}),
        json!({"numberedroom": {"cell": "R2C0", "value": 1}}),
        json!({"rowindexer": {"cells": ["R1C1"]}}),
    ];
    for rule in rules {
        let clues = puzzle_with(rule);
        let (variant, candidates) = (clues.variant(), clues.candidates());
        let name = variant.full_name(variant.id_of(&variant.rules()[0]).unwrap());
        let suspects = |cell: Cell| {
            candidates[cell]
                .iter()
                .map(move |it| Candidate::new(cell, it))
        };
        let proofs = Vec::from_iter(
            (clues.open().iter().flat_map(suspects)).filter_map(|it| refutation(&clues, it)),
        );
        let names_rule = |proof: &proof::Proof| proof.to_string().contains(&name);
        assert!(proofs.iter().any(names_rule), "{clues:?}");
    }
}
