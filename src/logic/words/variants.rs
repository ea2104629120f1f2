//! The reasons of the steps of variants that are about more than one demand. They have no final stop.

use super::phrases::{all_of, lines, one_of};
use crate::board::{Candidate, CellSet, DigitSet, House};
use crate::text::{a_digit, and, or};
use crate::variant::{Board, Requirement, RuleId, Variant};

/// Some houses: "rows 1 and 2", or "the top left box and the top middle box".
pub fn houses(houses: &[House]) -> String {
    match houses {
        [first, _, _, .., last] if first.is_line() => {
            format!("{}s {} to {}", first.kind(), first.number(), last.number())
        }
        [first, ..] if first.is_line() => lines(houses),
        _ => and(houses),
    }
}

/// Some rules, each told from its namesakes.
pub fn rules(variant: &Variant, rules: &[RuleId]) -> String {
    let mut rules = rules.to_vec();
    rules.sort_unstable();
    rules.dedup();
    and(rules.into_iter().map(|rule| variant.full_name(rule)))
}

/// What a link rests on, to follow its claim: ", given the 17 cage". With no rule it is nothing.
pub fn by_rules(used: &[RuleId], variant: &Variant) -> String {
    match used {
        [] => String::new(),
        _ => format!(", given {}", rules(variant, used)),
    }
}

pub fn leftovers(
    grid: &Board,
    band: &[House],
    regions: &[House],
    [own, other]: [CellSet; 2],
) -> String {
    let written = |cells: CellSet| {
        cells
            .iter()
            .filter_map(|cell| grid.get(cell))
            .collect::<Vec<_>>()
    };
    let holds = match &written(other)[..] {
        [] => String::new(),
        digits => format!(" (among them {})", and(digits)),
    };
    format!(
        "There are the same digits in {} as in {}. Leave out the cells that both have, and each digit is as often in {} as in {}{holds}",
        houses(band),
        houses(regions),
        all_of(own),
        all_of(other)
    )
}

pub fn seen_by_all(
    variant: &Variant,
    house: Option<House>,
    cases: &[Candidate],
    used: &[RuleId],
    targets: CellSet,
) -> String {
    let cells: CellSet = cases.iter().map(|case| case.cell).collect();
    let digits: DigitSet = cases.iter().map(|case| case.digit).collect();
    let opening = match house {
        Some(house) => format!(
            "In {house}, {} must go in {}",
            or(digits.iter().map(a_digit)),
            one_of(cells)
        ),
        None => format!("The cell {} is {}", all_of(cells), or(digits)),
    };
    if used.is_empty() {
        let mut ways = Vec::new();
        for (cell, target) in cells
            .iter()
            .flat_map(|cell| targets.iter().map(move |target| (cell, target)))
        {
            if let Some(Requirement::Rule(rule)) = variant.between(cell, target) {
                ways.push(rule);
            }
        }
        return format!(
            "{opening}, and each of those sees {}{}",
            all_of(targets),
            by_rules(&ways, variant)
        );
    }
    format!(
        "{opening}. Try each{}: they all rule out the same",
        by_rules(used, variant)
    )
}
