//! Whole puzzles on which to practise a technique.

use super::Exercise;
use crate::board::Size;
use crate::generate::{Family, FamilyRule, Generator, Request, Symmetry};
use crate::logic::Technique;
use crate::variant::Board;

/// Each rule, with the techniques that are taught on its boards.
pub const TAUGHT: &[(FamilyRule, &[Technique])] = {
    use Technique::*;
    &[
        (
            FamilyRule::Killer,
            &[
                Combinations,
                InniesAndOuties,
                CombinedSums,
                RequiredDigit,
                BlockedCombination,
            ],
        ),
        (FamilyRule::Arrow, &[SumBounds, WaysToFill]),
        (FamilyRule::Kropki, &[PairedCells, Parity, RuleChain]),
        (FamilyRule::Thermo, &[ThermometerBounds]),
        (FamilyRule::Whispers, &[WhisperSides]),
        (FamilyRule::Sandwich, &[SandwichEnds]),
        (FamilyRule::Jigsaw, &[Leftovers]),
        (FamilyRule::AntiKnight, &[CommonPeer]),
    ]
};

/// A puzzle whose steps use a technique. Where the generator would take long to meet one, it is that
/// of an exercise. A trial has none, as its board has several solutions.
pub fn puzzle_using(technique: Technique, seed: u64, go_on: &dyn Fn() -> bool) -> Option<Board> {
    let generator = Generator::new(seed).symmetry(Symmetry::Rotational);
    let taught = TAUGHT
        .iter()
        .find(|(_, taught)| taught.contains(&technique));
    let family = Family::new(Size::CLASSIC, taught.map(|&(rule, _)| rule));
    let request = Request::new(generator, family, Some(technique), 0).ok();
    let made = request
        .filter(|it| !it.is_rare())
        .and_then(|it| it.puzzle(0, go_on).ok());
    made.or_else(|| {
        let exercise = Exercise::numbered(technique, seed)?;
        exercise.solution().and(Some(exercise.clues))
    })
}
