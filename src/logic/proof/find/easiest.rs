//! The easiest proof by cases in a position.

use std::rc::Rc;

use super::board::Board;
use super::cover::{Choice, Cover};
use super::draft::Refutation;
use super::edit::Lead;
use super::prover::{Prover, within_limit};
use super::split::{LINE, Probe};
use super::steps::proof_by_cases;
use crate::logic::proof::{Cancelled, Watch};
use crate::logic::{Deduction, Position};

/// How many of the most promising candidates are refuted in full.
const TRIES: usize = 8;

/// Hardly any refutation is shorter. Candidates that would need a shorter one to win are not tried.
const FEW_LINES: u64 = 6;

/// How many splits the prover weighs at each turn.
const BREADTH: usize = 3;

/// The shortest refutation that it finds of any candidate, and one without nesting if there is one.
/// The position must have just this one solution, and no single or lock. A classic board always has a
/// proof. On another there is none if the budget is spent first.
pub fn easiest(
    position: &Position,
    solution: &crate::variant::Board,
    watch: Watch,
) -> Result<Option<Deduction>, Cancelled> {
    let cover = Cover::new(position.variant());
    let mut prover = Prover::new(&cover, position, solution.filling(), BREADTH, watch);
    let board = Board::new(&cover, position);
    let weight = |choice| weight(&board, choice);
    let mut choices = prover.false_choices();
    choices.sort_by_key(|&choice| weight(choice));
    let mut probes: Vec<(Probe, Choice)> = Vec::new();
    for alike in choices.chunk_by(|&one, &other| weight(one) == weight(other)) {
        let factor = weight(alike[0]) as u64;
        let hoped_for = Probe::Measured(FEW_LINES * LINE).times(factor);
        if probes.iter().any(|&(probe, _)| probe <= hoped_for) {
            break;
        }
        for &choice in alike {
            if probes.is_empty() || !prover.is_half_spent() {
                probes.push((prover.probe_at_start(choice).times(factor), choice));
            }
        }
    }
    probes.sort_by_key(|&(probe, _)| probe);
    if let Some((Probe::Measured(_), _)) = probes.first() {
        probes.retain(|(probe, _)| matches!(probe, Probe::Measured(_)));
    }
    probes.truncate(TRIES);

    let mut best: Option<Rc<Refutation>> = None;
    for (index, &(_, choice)) in probes.iter().enumerate() {
        if best.is_some() && prover.is_half_spent() {
            break;
        }
        prover.progress = index as f32 / probes.len() as f32;
        let limit = best.as_ref().map_or(usize::MAX, |best| {
            (best.length * weight(best.choice)).div_ceil(weight(choice))
        });
        if let Some(found) = within_limit(prover.refute_at_start(&Lead::about(choice, 0), limit))?
            && found.length < limit
        {
            best = Some(found);
        }
    }
    Ok(best.map(|best| proof_by_cases(&cover, position, &best)))
}

/// How many times a line counts in the refutation of a choice.
///
/// Other boards can have hundreds of false candidates that are quick to refute, and lead nowhere. One
/// that leaves its cell or a house with few choices is worth a longer proof.
fn weight(board: &Board, choice: Choice) -> usize {
    if board.cover.variant().is_classic() {
        return 1;
    }
    let constraints = board.cover.constraints(choice).iter();
    let rivals = constraints.map(|&(it, _)| board.size(it) - 1).min();
    rivals.unwrap_or(0).max(1).pow(2)
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::board::{Candidate, Cell, Digit, Regions, Size};
    use crate::logic::proof::find::refutation;
    use crate::logic::proof::{Line, check, unwatched};
    use crate::logic::techniques;
    use crate::solver::{self, Budget};
    use crate::variant::{Board, Variant};

    const SOLVED: &str = "123456456123231564564231312645645312";

    /// A 6x6 solution that meets the rule, and as few of its digits as leave no other.
    fn puzzle(rule: Value) -> (Board, Board) {
        let regions = Regions::boxes(Size::new(6).unwrap());
        let variant = Variant::new(regions, vec![serde_json::from_value(rule).unwrap()]).unwrap();
        let solution = Board::parse(&variant, SOLVED).unwrap();
        assert!(solution.is_solved(), "{variant}");
        let mut clues = solution.clone();
        for cell in variant.cells() {
            let fewer = clues.with(cell, None);
            if solver::solutions_within(&fewer, 2, &mut Budget::full())
                .unwrap()
                .len()
                == 1
            {
                clues = fewer;
            }
        }
        (clues, solution)
    }

    #[test]
    fn a_proof_uses_the_innies_of_a_house() {
        let cage = |cells, value| json!({"killercage": {"cells": cells, "value": value}});
        let rules = json!([cage(["R1C1", "R1C4"], 5), cage(["R1C2", "R1C3"], 5)]);
        let regions = Regions::boxes(Size::new(6).unwrap());
        let variant = Variant::new(regions, serde_json::from_value(rules).unwrap()).unwrap();
        let position = Position::new(Board::empty(&variant));
        let solution = Board::parse(&variant, SOLVED).unwrap();
        // Either cage could do without a 1, but the two cells that they leave add to 11.
        let wrong = Candidate::new(Cell::at(0, 4), Digit::at(0));
        let step = unwatched(|watch| refutation(&position, &solution, wrong, watch)).unwrap();
        let proof = step.proof().unwrap();
        let (board, marks) = (position.grid(), position.candidates());
        assert_eq!(check(board, marks, proof.lines(), None, &[wrong]), Ok(()));
        let is_balance =
            |line: &Line| matches!(line, Line::Broken(it) if it.source.rule().is_none());
        assert!(
            matches!(&proof.lines()[0].cases()[0].lines[..], [only] if is_balance(only)),
            "{proof}"
        );
    }

    /// The ladder would leave these puzzles nothing to prove, so here only singles help.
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
            let (clues, solution) = puzzle(rule);
            let name = clues.variant().full_name(crate::variant::RuleId::at(0));
            let mut position = Position::new(&clues);
            let mut names_rule = false;
            while !position.grid().is_full() {
                let prove = || unwatched(|watch| easiest(&position, &solution, watch));
                let step = techniques::single(&position).or_else(prove).unwrap();
                if let Some(proof) = step.proof() {
                    let (board, marks) = (position.grid(), position.candidates());
                    let verdict = check(board, marks, proof.lines(), None, &step.eliminations);
                    assert_eq!(verdict, Ok(()), "{clues:?}\n{proof}");
                    names_rule |= proof.to_string().contains(&name);
                }
                position.apply(&step);
            }
            assert_eq!(*position.grid(), solution);
            assert!(names_rule, "{clues:?}");
        }
    }
}
