//! Why a step holds: a deduction's `Display`.
//!
//! A single or a trial is one whole sentence. Every other pattern gives its reason with no final
//! stop, and the conclusion is added to that.

use std::fmt;

use super::phrases::{
    all_of, cells_in_full, cells_within, lines, node_is_false, node_is_true, one_of,
};
use super::proofs::argument;
use crate::board::{Candidate, Candidates, Cell, CellSet, Digit, DigitSet, Grid, House};
use crate::logic::deduction::{Node, Pattern, RectangleType, Subset};
use crate::logic::{Deduction, Technique};
use crate::text::{a_digit, and, capitalised, or};

impl fmt::Display for Deduction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let concluding = |reason: String| format!("{reason}. So {}.", self.conclusion());
        let proved = |house| {
            let proof = self
                .proof()
                .expect("a chain has its proof before it is shown");
            argument(proof, house)
        };
        let text = match self.pattern {
            Pattern::HiddenSingle(single, house) => match self.technique {
                Technique::FullHouse => full_house(single, house),
                _ => hidden_single(&self.grid, single, house),
            },
            Pattern::NakedSingle(single) => naked_single(&self.grid, single),
            Pattern::LockedCandidates {
                digit, base, cover, ..
            } => concluding(locked_candidates(digit, base, cover)),
            Pattern::NakedSubset(subset) => concluding(naked_subset(subset)),
            Pattern::HiddenSubset(subset) => concluding(hidden_subset(subset)),
            Pattern::Fish {
                digit,
                ref base,
                ref cover,
                fins,
                ..
            } => concluding(fish(digit, base, cover, fins)),
            Pattern::Chain(ref nodes) => concluding(chain(nodes)),
            Pattern::Wing {
                pivot,
                pivot_digits,
                pincers,
                digit,
            } => concluding(wing(pivot, pivot_digits, pincers, digit)),
            Pattern::AlmostLockedSets {
                sets, restricted, ..
            } => concluding(almost_locked_sets(sets, restricted, &self.eliminations)),
            Pattern::UniqueRectangle {
                corners,
                digits,
                kind,
            } => concluding(unique_rectangle(corners, digits, kind)),
            Pattern::BugPlusOne(extra) => concluding(bug_plus_one(extra)),
            Pattern::Contradiction { .. } | Pattern::Refuted(_) => concluding(proved(None)),
            Pattern::Cases { house, .. } => concluding(proved(house)),
            Pattern::Trial { choice, options } => trial(choice, options),
        };
        f.write_str(&text)
    }
}

fn full_house(Candidate { cell, digit }: Candidate, house: House) -> String {
    let place = cells_within(house, CellSet::only(cell));
    format!("In {house}, only {place} is empty, and only the {digit} is missing.")
}

fn hidden_single(grid: &Grid, Candidate { cell, digit }: Candidate, house: House) -> String {
    let allowed = Candidates::of(grid);
    let others = house.cells().without(cell);
    let needs_earlier_steps = others.iter().any(|other| allowed[other].contains(digit));
    let why = if needs_earlier_steps {
        "it has been ruled out of the other empty cells".into()
    } else {
        format!("the other empty cells already see {}", a_digit(digit))
    };
    let place = cells_within(house, CellSet::only(cell));
    format!("In {house}, the {digit} can only go in {place}: {why}.")
}

fn naked_single(grid: &Grid, Candidate { cell, digit }: Candidate) -> String {
    let why = if Candidates::of(grid)[cell].len() == 1 {
        "its row, column and box already hold every other digit"
    } else {
        "every other digit is in its row, column or box, or has been ruled out"
    };
    format!("{} can only be {digit}: {why}.", capitalised(cell))
}

fn locked_candidates(digit: Digit, base: House, cover: House) -> String {
    format!(
        "In {base}, every place for the {digit} lies in {cover}, which can have no other {digit}"
    )
}

fn naked_subset(subset: Subset) -> String {
    let house = subset.house;
    let cells = cells_within(house, subset.cells);
    let digits = and(subset.digits.iter());
    format!("In {house}, {cells} can only hold the digits {digits}, and use them up between them")
}

fn hidden_subset(subset: Subset) -> String {
    let house = subset.house;
    let cells = cells_within(house, subset.cells);
    let digits = and(subset.digits.iter());
    format!(
        "In {house}, the digits {digits} fit only in {cells}, which leaves no room there for \
         anything else"
    )
}

fn fish(digit: Digit, base: &[House], cover: &[House], fins: CellSet) -> String {
    let base = lines(base);
    let cover = lines(cover);
    let body = format!("In {base}, the {digit} fits only in {cover}");
    if fins.is_empty() {
        return format!("{body}, which can then have no other {digit}");
    }
    format!(
        "{body}, but for the fin at {}. Either the fin holds {}, or {cover} can have no other \
         {digit}",
        cells_in_full(fins),
        a_digit(digit)
    )
}

fn chain(nodes: &[Node]) -> String {
    let mut steps = Vec::new();
    let (strong_links, _) = nodes.as_chunks();
    for &[off, on] in strong_links {
        // The first false node opens the sentence, and one in the true node's cell needs no saying.
        if steps.is_empty() || off.cells == on.cells {
            steps.push(node_is_true(on));
        } else {
            steps.push(format!("{}, so {}", node_is_false(off), node_is_true(on)));
        }
    }
    let first = nodes[0];
    let last = nodes[nodes.len() - 1];
    let ends = if first.digit == last.digit {
        format!("{} is {}", one_of(first.cells | last.cells), first.digit)
    } else {
        format!("{} or {}", node_is_true(first), node_is_true(last))
    };
    let assumption = node_is_false(first);
    let steps = steps.join("; then ");
    format!("If {assumption}, then {steps}. Either way, {ends}")
}

fn wing(pivot: Cell, pivot_digits: DigitSet, pincers: [Candidate; 2], digit: Digit) -> String {
    let pivot = capitalised(pivot);
    let options = or(pivot_digits.iter());
    let [one, other] = pincers.map(|pincer| {
        format!(
            "it is {}, then {} is {digit}",
            pincer.digit,
            pincer.cell.name()
        )
    });
    format!("{pivot} is {options}. If {one}; if {other}. In every case one of them is {digit}")
}

fn almost_locked_sets(
    sets: [Subset; 2],
    restricted: DigitSet,
    eliminations: &[Candidate],
) -> String {
    let [one, other] = sets.map(|set| format!("{} ({})", all_of(set.cells), or(set.digits.iter())));
    let outcome = if restricted.len() == 1 {
        let ruled_out: DigitSet = eliminations.iter().map(|target| target.digit).collect();
        let held = and(ruled_out.iter().map(a_digit));
        format!("one group goes without it, and must then hold {held}")
    } else {
        "each group takes one of them, and must hold all its other digits".into()
    };
    let restricted = and(restricted.iter());
    format!(
        "Two groups each have one digit more than cells: {one}, and {other}. Their places for \
         {restricted} all see each other: {outcome}"
    )
}

fn unique_rectangle(corners: CellSet, digits: DigitSet, kind: RectangleType) -> String {
    let way_out = match kind {
        RectangleType::One { roof } => format!("Only {} can be anything else", roof.name()),
        RectangleType::Two { roof, extra } => {
            format!("To avoid that, {} must be {extra}", one_of(roof))
        }
        RectangleType::Three { roof, subset } => format!(
            "To avoid that, {} takes another digit, and with {} uses up {} in {}",
            one_of(roof),
            all_of(subset.cells),
            and(subset.digits.iter()),
            subset.house
        ),
        RectangleType::Four {
            roof,
            house,
            locked,
        } => format!(
            "In {house}, the {locked} must be in {}, so the other digit must be in neither",
            one_of(roof)
        ),
    };
    let corners = cells_in_full(corners);
    let digits = and(digits.iter());
    format!(
        "If {corners} held only {digits}, the two could be swapped, and the puzzle would have two \
         solutions. {way_out}"
    )
}

fn bug_plus_one(extra: Candidate) -> String {
    format!(
        "Without the {extra}, every empty cell would have two candidates, and every digit two \
         places in each row, column and box. Such a board cannot have just one solution, so that \
         {} is right",
        extra.digit
    )
}

fn trial(Candidate { cell, digit }: Candidate, options: DigitSet) -> String {
    let cell = capitalised(cell);
    let options = or(options.iter());
    format!(
        "The puzzle has several solutions, so this is a trial, not logic. {cell} is {options}; \
         one that leads to a solution is {digit}."
    )
}
