//! The outermost lines of a draft, as steps.

use std::rc::Rc;

use super::board::Board;
use super::cover::{Cover, Lock};
use super::draft::{Draft, Refutation, eliminations, prune, write};
use crate::board::{CellSet, DigitSet};
use crate::logic::deduction::{Pattern, Subset};
use crate::logic::proof::Proof;
use crate::logic::{Contradiction, Deduction, Position, Rating, Technique, scale};

/// The step that rules out a refuted choice.
pub fn proof_by_cases(
    cover: &Cover,
    position: &Position,
    refutation: &Rc<Refutation>,
) -> Deduction {
    let board = Board::new(cover, position);
    let mut drafts = vec![Draft::Suppose(Rc::clone(refutation))];
    prune(&board, &mut drafts, &|board| {
        !board.stands(refutation.choice)
    });
    let proof = Proof::new(position, write(&board, &drafts));
    let refuted = refutation.choice.candidate();
    Deduction {
        technique: Technique::ProofByCases,
        rating: Rating::of_proof(proof.depth(), proof.length()),
        placement: None,
        eliminations: vec![refuted],
        pattern: Pattern::Refuted(refuted),
        grid: position.grid().clone(),
        proof: Some(proof),
    }
}

/// The step that applies a lock.
pub fn lock_step(cover: &Cover, position: &Position, lock: Lock) -> Deduction {
    let board = Board::new(cover, position);
    let choices = lock.bases.iter().flat_map(|&base| board.choices(base));
    let candidates = choices.map(|choice| choice.candidate());
    let cells: CellSet = candidates.clone().map(|candidate| candidate.cell).collect();
    let digits: DigitSet = candidates.map(|candidate| candidate.digit).collect();
    let subset = |house| Subset {
        house,
        cells,
        digits,
    };

    let bases = lock.bases.map(|base| cover.contradiction(base));
    let covers = lock.covers.map(|it| cover.contradiction(it));
    let (rating, pattern) = match (bases, covers) {
        ([Contradiction::Cell(_), _], [Contradiction::House(house, _), _]) => {
            (scale::NAKED_PAIR, Pattern::NakedSubset(subset(house)))
        }
        ([Contradiction::House(house, _), _], [Contradiction::Cell(_), _]) => {
            (scale::HIDDEN_PAIR, Pattern::HiddenSubset(subset(house)))
        }
        ([Contradiction::House(base, digit), other], [Contradiction::House(cover, _), _])
            if other == bases[0] =>
        {
            let rating = if base.is_line() {
                scale::CLAIMING
            } else {
                scale::POINTING
            };
            (
                rating,
                Pattern::LockedCandidates {
                    digit,
                    base,
                    cover,
                    cells,
                },
            )
        }
        (
            [
                Contradiction::House(one, digit),
                Contradiction::House(other, _),
            ],
            [
                Contradiction::House(first, _),
                Contradiction::House(last, _),
            ],
        ) => {
            let fish = Pattern::Fish {
                digit,
                base: vec![one.min(other), one.max(other)],
                cover: vec![first, last],
                body: cells,
                fins: CellSet::EMPTY,
            };
            (scale::X_WING, fish)
        }
        _ => unreachable!("a lock's bases are of one kind, and its covers of another"),
    };
    Deduction {
        technique: cover.technique(lock),
        rating,
        placement: None,
        eliminations: eliminations(&board, &Draft::Lock(lock)),
        pattern,
        grid: position.grid().clone(),
        proof: None,
    }
}
