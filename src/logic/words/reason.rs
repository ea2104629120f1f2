//! Why a step holds: a deduction's `Display`.
//!
//! A single or a trial is one whole sentence. Every other pattern gives its reason with no final
//! stop, and the conclusion is added to that.

use std::fmt;

use super::beside::{self, one_to_spare};
use super::chains::{chain, grouped_chain, ruled_chain};
use super::demands::Demand;
use super::phrases::{all_of, cells_in_full, cells_within, house_kinds, lines, one_of};
use super::proofs::argument;
use super::singles::{full_house, hidden_single, naked_single};
use super::variants;
use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, House};
use crate::logic::deduction::{Pattern, RectangleType, Subset};
use crate::logic::{Deduction, Technique};
use crate::text::{a_digit, and, capitalised, or};
use crate::variant::Variant;

impl fmt::Display for Deduction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let concluding =
            |reason: String| format!("{reason}. So {}.", self.conclusion(cells_in_full));
        // A reason with many cells calls them "r1c2", and its conclusion must not change the manner.
        let in_short = |reason: String| format!("{reason}. So {}.", self.conclusion(all_of));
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
            Pattern::Chain(ref nodes) => in_short(chain(nodes, &[])),
            Pattern::RuledChain {
                ref nodes,
                ref links,
                ref ends,
            } => in_short(ruled_chain(
                self.grid.variant(),
                nodes,
                links,
                ends,
                &self.eliminations,
            )),
            Pattern::Demand {
                ref source,
                cells,
                ref argument,
                ..
            } => {
                let (grid, lost) = (&self.grid, &self.eliminations);
                in_short(
                    Demand {
                        grid,
                        source,
                        cells,
                        lost,
                    }
                    .reason(argument),
                )
            }
            Pattern::Leftovers {
                ref lines,
                ref regions,
                sides,
                is_needed,
                digits,
            } => in_short(variants::leftovers(
                &self.grid, lines, regions, sides, is_needed, digits,
            )),
            Pattern::SeenByAll { house, ref cases } => in_short(variants::seen_by_all(
                self.grid.variant(),
                house,
                cases,
                &self.eliminations,
            )),
            Pattern::GroupedChain {
                ref nodes,
                ref sets,
                is_loop,
            } => in_short(grouped_chain(nodes, sets, is_loop)),
            Pattern::Colouring { digits, kind } => in_short(beside::colouring(digits, kind)),
            Pattern::Petals {
                centre,
                digits,
                ref petals,
            } => in_short(beside::petals(centre, digits, petals, &self.eliminations)),
            Pattern::SueDeCoq { core, wings } => in_short(beside::sue_de_coq(core, wings)),
            Pattern::Wing {
                pivot,
                pivot_digits,
                pincers,
                digit,
            } => in_short(wing(pivot, pivot_digits, pincers, digit)),
            Pattern::AlmostLockedSets {
                sets, restricted, ..
            } => in_short(almost_locked_sets(sets, restricted, &self.eliminations)),
            Pattern::UniqueRectangle {
                corners,
                digits,
                kind,
            } => in_short(unique_rectangle(corners, digits, kind)),
            Pattern::BugPlusOne(extra) => concluding(bug_plus_one(extra, self.grid.variant())),
            Pattern::Contradiction { .. } | Pattern::Refuted(_) => in_short(proved(None)),
            Pattern::Cases { house, .. } => in_short(proved(house)),
            Pattern::Trial {
                choice,
                options,
                is_unique,
            } => trial(choice, options, is_unique),
        };
        f.write_str(&text)
    }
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

fn wing(pivot: Cell, pivot_digits: DigitSet, pincers: [Candidate; 2], digit: Digit) -> String {
    let options = or(pivot_digits.iter());
    let [one, other] = pincers.map(|pincer| {
        format!(
            "it is {}, then {} is {digit}",
            pincer.digit,
            pincer.cell.name()
        )
    });
    let mut holders = CellSet::only(pincers[0].cell).with(pincers[1].cell);
    let mut third_case = String::new();
    if pivot_digits.contains(digit) {
        holders = holders.with(pivot);
        third_case = format!("; otherwise it is {digit} itself");
    }
    format!(
        "The cell {} is {options}. If {one}; if {other}{third_case}. In every case {} is {digit}",
        pivot.name(),
        one_of(holders)
    )
}

fn almost_locked_sets(
    sets: [Subset; 2],
    restricted: DigitSet,
    eliminations: &[Candidate],
) -> String {
    let [one, other] = sets.map(|set| one_to_spare(set.cells, set.digits));
    let outcome = if restricted.len() == 1 {
        let ruled_out: DigitSet = eliminations.iter().map(|target| target.digit).collect();
        let held = and(ruled_out.iter().map(a_digit));
        format!("The one that goes without needs all its other digits, so it has {held}")
    } else {
        "Each gets just one of those, and so needs all its other digits".into()
    };
    let restricted = or(restricted.iter().map(a_digit));
    format!(
        "On one side, {one}. On the other, {other}. The two sides cannot both have {restricted}, as those places see each other. {outcome}"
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
        RectangleType::Six { roof, line, locked } => format!(
            "In both their {line}s, the {locked} must be in one of those cells. In {} it would force just that pattern",
            one_of(roof)
        ),
        RectangleType::Hidden { corner, locked } => format!(
            "In the row and the column of {0}, the {locked} must be in one of those cells, so {1} in {0} would force just that pattern",
            corner.name(),
            or(digits.without(locked).iter().map(a_digit))
        ),
        RectangleType::Avoidable { roof, extra: None } => format!(
            "None of them is a clue, and only {} is still empty",
            all_of(roof)
        ),
        RectangleType::Avoidable {
            roof,
            extra: Some(extra),
        } => format!(
            "None of them is a clue. To avoid that, {} must be {extra}",
            one_of(roof)
        ),
    };
    let corners = all_of(corners);
    let digits = and(digits.iter());
    format!(
        "If {corners} held only {digits}, the two could be swapped, and the puzzle would have two \
         solutions. {way_out}"
    )
}

fn bug_plus_one(extra: Candidate, variant: &Variant) -> String {
    format!(
        "Without the {extra}, every empty cell would have two candidates, and every digit two \
         places in each {}. Such a board cannot have just one solution, so that \
         {} is right",
        and(house_kinds(variant)),
        extra.digit
    )
}

fn trial(Candidate { cell, digit }: Candidate, options: DigitSet, is_unique: bool) -> String {
    let cell = capitalised(cell);
    let options = or(options.iter());
    if is_unique {
        return format!(
            "No proof was found within the budget, so this is a trial, not logic. {cell} is \
             {options}; the one that leads to the solution is {digit}."
        );
    }
    format!(
        "The puzzle has several solutions, so this is a trial, not logic. {cell} is {options}; \
         one that leads to a solution is {digit}."
    )
}
