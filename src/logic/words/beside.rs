//! The reasons of the techniques beside the ladder. Like the others, they have no final stop.

use super::phrases::{all_of, one_of};
use crate::board::{Candidate, CellSet, DigitSet};
use crate::logic::deduction::{Colouring, Colours, Petal, Subset};
use crate::text::{a_digit, and, capitalised, in_words, or};

pub fn colouring(digits: DigitSet, kind: Colouring) -> String {
    let digit = or(digits.iter());
    let either =
        |[one, other]: Colours| format!("either in {} or in {}", all_of(one), all_of(other));
    let opening = |colours| {
        format!(
            "Go by the houses that have just two places for {digit}: it is {}",
            either(colours)
        )
    };
    match kind {
        Colouring::Trap(colours) => format!(
            "{}. A cell that sees one of each kind cannot have it",
            opening(colours)
        ),
        Colouring::Wrap(colours) => format!(
            "{}. Two of the first kind see each other, which rules that kind out",
            opening(colours)
        ),
        Colouring::SeesBoth(first, second) => format!(
            "{}. Likewise it is {}. {} in {} would rule out both of those",
            opening(first),
            either(second),
            capitalised(or(digits.iter().map(a_digit))),
            all_of(first[0])
        ),
        Colouring::Bridge(first, second) => format!(
            "{}. Likewise it is {}. The two first choices see each other, so a second choice holds: {digit} is in {}, or else in {}",
            opening(first),
            either(second),
            all_of(first[1]),
            all_of(second[1])
        ),
        Colouring::RemotePair([one, other]) => format!(
            "Each of {} is {digit}, and differs from those that it sees. That puts one digit in {}, and the other in {}. A cell that sees one of each kind can have neither",
            all_of(one | other),
            all_of(one),
            all_of(other)
        ),
    }
}

/// Why an almost locked set can lose only one digit.
pub fn one_to_spare(cells: CellSet, digits: DigitSet) -> String {
    if cells.len() == 1 {
        format!("{} is {}", all_of(cells), or(digits.iter()))
    } else {
        format!(
            "{} must take {} of the digits {}",
            all_of(cells),
            in_words(cells.len()),
            and(digits.iter())
        )
    }
}

pub fn petals(
    centre: CellSet,
    digits: DigitSet,
    petals: &[Petal],
    eliminations: &[Candidate],
) -> String {
    let ruled_out: DigitSet = eliminations.iter().map(|target| target.digit).collect();
    let mut text = one_to_spare(centre, digits);
    if centre.len() > 1 {
        let links = or(petals.iter().map(|petal| a_digit(petal.link)));
        text += &format!(", so they hold {links}");
    }
    text = format!("Start where {text}");
    for &Petal { link, set } in petals {
        let rest = and(set.digits.without(link).iter());
        text += &format!(
            ". With {} there, {} can hold only {rest}",
            a_digit(link),
            all_of(set.cells)
        );
    }
    let mut cells: CellSet = petals
        .iter()
        .flat_map(|petal| petal.set.cells.iter())
        .collect();
    if centre.len() == 1 && ruled_out.is_subset(digits) {
        cells |= centre;
        text += &format!(
            ". Otherwise {} is {} itself",
            all_of(centre),
            or(ruled_out.iter())
        );
    }
    format!(
        "{text}. In every case there is {} in {}",
        and(ruled_out.iter().map(a_digit)),
        one_of(cells)
    )
}

pub fn sue_de_coq(core: CellSet, wings: [Subset; 2]) -> String {
    let cells = core | wings[0].cells | wings[1].cells;
    let [in_line, in_box] =
        wings.map(|wing| format!("{} once each in {}", and(wing.digits.iter()), wing.house));
    format!(
        "The {} cells {} can take only {in_line}, and {in_box}. That is just enough to fill them, so they use every one",
        cells.len(),
        all_of(cells)
    )
}
