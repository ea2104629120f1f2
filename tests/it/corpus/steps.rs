//! The steps of the public variant puzzles that are fully encoded and have one solution.

use ninefold::logic::{self, Position, Technique};
use ninefold::{Board, format};
use rayon::prelude::*;

use super::table;
use crate::logic::assert_sound;
use crate::proofs::assert_proved;

/// Checks every step, and returns whether one is a proof by cases, and whether one is a trial.
fn checked(clues: &Board, solution: &str) -> [bool; 2] {
    let solution = Board::parse(clues.variant(), solution).unwrap();
    let mut position = Position::new(clues);
    let mut techniques = Vec::new();
    for step in logic::explain(clues) {
        assert_sound(&step, &solution);
        assert_proved(&step, &position);
        position.apply(&step);
        techniques.push(step.technique);
    }
    assert_eq!(*position.grid(), solution);
    [Technique::ProofByCases, Technique::Trial].map(|it| techniques.contains(&it))
}

#[test]
#[ignore = "needs the corpus"]
fn no_step_is_false_and_few_variants_need_a_proof_by_cases() {
    let of_row = |row: &Vec<String>| {
        let [
            _,
            _,
            _,
            _,
            _,
            _,
            _,
            _,
            _,
            prose_only,
            count,
            solution,
            _,
            link,
        ] = &row[..]
        else {
            panic!("{row:?}");
        };
        let clues = format::parse_any(link).ok()?.remove(0).clues.board();
        let counts = prose_only != "yes" && count == "1" && !clues.variant().is_classic();
        counts.then(|| checked(&clues, solution))
    };
    let needs: Vec<_> = table("variants/puzzles.tsv")
        .par_iter()
        .filter_map(of_row)
        .collect();
    let all = needs.len();
    let on_ladder = needs.iter().filter(|&&it| it == [false; 2]).count();
    let proved = needs.iter().filter(|[_, trial]| !trial).count();
    println!("Of {all} variants, {proved} need no trial, and {on_ladder} no proof by cases either");
    assert!(100 * proved >= 99 * all && 100 * on_ladder >= 85 * all);
}
