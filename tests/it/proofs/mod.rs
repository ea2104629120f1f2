//! The proofs that steps carry, and short solutions.

mod checker;
mod printing;
mod variants;

use std::ops::ControlFlow;
use std::sync::LazyLock;

use ninefold::board::{Candidate, Candidates, Digit, Grid, House};
use ninefold::generate::Generator;
use ninefold::logic::proof::{self, Case, Flaw, FlawKind, Line, RowKind};
use ninefold::logic::{
    self, Contradiction, Deduction, Effort, Grade, Hint, Level, Position, Technique,
};
use ninefold::{Board, Variant};
use serde_json::{Value, json};

use crate::logic::{assert_sound, checked_path};
use crate::support::{CLASSIC, INKALA, at, cell, grid, ninefold};

const CHAINS: [Technique; 4] = [
    Technique::Nishio,
    Technique::CellForcingChain,
    Technique::HouseForcingChain,
    Technique::DynamicForcingChain,
];

static EASIEST: LazyLock<Vec<Deduction>> = LazyLock::new(|| checked_path(&grid(INKALA)));
static SHORT: LazyLock<Vec<Deduction>> = LazyLock::new(|| quick_short(&grid(INKALA)));

/// Checks `lines` as a proof of `step`.
fn check(position: &Position, lines: &[Line], step: &Deduction) -> Result<(), Flaw> {
    let candidates = position.candidates();
    proof::check(
        position.grid(),
        candidates,
        lines,
        step.placement,
        &step.eliminations,
    )
}

/// Checks that a step has a proof if its technique should, and that the proof holds in `position`.
pub fn assert_proved(step: &Deduction, position: &Position) {
    let needs_one = CHAINS.contains(&step.technique) || step.technique == Technique::ProofByCases;
    assert_eq!(step.proof().is_some(), needs_one, "{step:?}");
    if let Some(proof) = step.proof() {
        let verdict = check(position, proof.lines(), step);
        assert_eq!(verdict, Ok(()), "{}\n{proof}", position.grid());
    }
}

fn quick_short(clues: &Grid) -> Vec<Deduction> {
    checked_short(clues, Effort::Quick)
}

/// A short solution, with every step and every proof checked.
pub fn checked_short(clues: &Grid, effort: Effort) -> Vec<Deduction> {
    let solution = *ninefold::solve(clues).solution().unwrap();
    let mut watch = |_| ControlFlow::Continue(());
    let steps = logic::explain_short_with(clues, effort, &mut watch).unwrap();
    let mut position = Position::new(clues).assuming_unique();
    for step in &steps {
        assert_sound(step, solution);
        assert_proved(step, &position);
        if step.proof().is_none() {
            assert!(step.rating.value() < 5.4, "{step} may hide its length");
            let is_shown = |known: &Deduction| {
                let is_known = |gone| known.eliminations.contains(gone);
                known.placement == step.placement && step.eliminations.iter().all(is_known)
            };
            assert!(
                position.instances(step.technique).iter().any(is_shown),
                "{step}"
            );
        }
        position.apply(step);
    }
    assert_eq!(*position.grid(), solution);
    steps
}

pub fn length(steps: &[Deduction]) -> usize {
    steps.iter().map(Deduction::length).sum()
}

fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

#[test]
fn every_chain_is_proved_even_on_a_board_with_no_solution() {
    let mut checked = 0;
    for number in 0..6 {
        let clues = Generator::new(8).level(Level::Extreme).puzzle(number);
        let solution = *ninefold::solve(&clues).solution().unwrap();
        let mut path = logic::explain(clues);
        path.nth(12);
        let mut broken = path.position().clone();
        let lost = solution
            .digits()
            .find(|right| broken.candidates()[right.cell].len() > 2)
            .unwrap();
        broken.eliminate(lost);
        for position in [path.position(), &broken] {
            for step in CHAINS
                .into_iter()
                .flat_map(|chain| position.instances(chain))
            {
                assert_proved(&step, position);
                assert!(!step.proof().unwrap().walk().is_empty());
                let sentence = step.to_string();
                assert!(!sentence.contains("then ."), "{sentence}");
                checked += 1;
            }
        }
    }
    assert!(checked > 1000, "only {checked}");
}

#[test]
fn a_puzzle_beyond_the_ladder_is_proved_and_rated() {
    assert!(
        EASIEST
            .iter()
            .all(|step| step.technique != Technique::Trial)
    );
    let grade = logic::rate(&grid(INKALA)).unwrap();
    assert_eq!(grade, Grade::of(EASIEST.iter()));
    assert_eq!(grade.hardest, Some(Technique::ProofByCases));
    assert!(grade.rating().unwrap().value() > 10.0);
    assert_eq!(grade.level(), Level::Extreme);
}

#[test]
fn a_hint_is_the_step_that_explain_takes_from_the_same_position() {
    let clues = grid(INKALA);
    let by_cases = EASIEST
        .iter()
        .filter(|step| step.technique == Technique::ProofByCases);
    for step in by_cases.step_by(10) {
        let position = step.proof().unwrap().position();
        let Hint::Step(hint, _) = logic::hint(clues, position.grid(), position.candidates()) else {
            panic!("no hint for {step}");
        };
        assert_eq!(*hint, *step);
    }
}

#[test]
fn a_short_solution_is_short_and_always_the_same() {
    assert!(length(&SHORT) <= 270, "{}", length(&SHORT));
    assert_eq!(quick_short(&grid(INKALA)), *SHORT);
}

#[test]
fn a_short_solution_is_no_longer_than_an_easy_puzzle_s_patterns() {
    assert_eq!(length(&quick_short(&grid(CLASSIC))), 0);
    for number in 0..20 {
        let clues = Generator::new(9).level(Level::Hard).puzzle(number);
        assert!(
            length(&quick_short(&clues)) <= length(&checked_path(&clues)),
            "{clues}"
        );
        quick_short(&Generator::new(9).level(Level::Expert).puzzle(number));
    }
    let easiest: Vec<_> = logic::explain(Grid::EMPTY).collect();
    assert_eq!(logic::explain_short(Grid::EMPTY), easiest);
}

#[test]
fn a_search_reports_its_progress_and_stops_when_told() {
    let clues = grid(INKALA);
    let mut reports = Vec::new();
    let halfway = logic::explain_short_with(clues, Effort::Quick, &mut |done| {
        reports.push(done);
        if done < 0.5 {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    });
    assert!(halfway.is_err());
    assert!(reports.is_sorted() && reports.len() > 20);
    assert_eq!(reports.iter().filter(|&&done| done >= 0.5).count(), 1);

    let mut stop = |_| ControlFlow::Break(());
    assert!(logic::hint_watched(clues, Grid::EMPTY, &Candidates::EMPTY, &mut stop).is_err());
    let mut path = logic::explain(clues);
    assert!(path.next_watched(&mut stop).is_err());
    assert_eq!(path.next().as_ref(), EASIEST.first());
}
