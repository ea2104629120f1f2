//! The reasons of the steps of variants that are about more than one demand. They have no final stop.

use super::outcome::any_of;
use super::phrases::{all_of, lines, one_of};
use crate::board::{Candidate, CellSet, DigitSet, House};
use crate::text::{a_digit, and, or};
use crate::variant::{Requirement, RuleId, Variant};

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
    let mut names: Vec<_> = rules
        .into_iter()
        .map(|rule| variant.full_name(rule))
        .collect();
    names.dedup();
    and(names)
}

/// What a link rests on, to follow its claim: ", given the 17 cage". With no rule it is nothing.
pub fn by_rules(used: &[RuleId], variant: &Variant) -> String {
    match used {
        [] => String::new(),
        _ => format!(", given {}", rules(variant, used)),
    }
}

pub fn leftovers(
    band: &[House],
    regions: &[House],
    [own, other]: [CellSet; 2],
    is_needed: bool,
    digits: DigitSet,
) -> String {
    let named = or(digits.iter().map(a_digit));
    let outcome = if is_needed {
        format!("The second lot has {named} that the first has just one place to match")
    } else {
        format!("The second lot has no room to match {named} in an empty cell of the first")
    };
    format!(
        "There are the same digits in {} as in {}. Leave out the cells that both have, and {} hold the same digits as {}. {outcome}",
        houses(band),
        houses(regions),
        all_of(own),
        all_of(other)
    )
}

pub fn seen_by_all(
    variant: &Variant,
    house: Option<House>,
    cases: &[(Candidate, Vec<RuleId>)],
    targets: &[Candidate],
) -> String {
    let cells: CellSet = cases.iter().map(|(case, _)| case.cell).collect();
    let digits: DigitSet = cases.iter().map(|(case, _)| case.digit).collect();
    let opening = match house {
        Some(house) => format!(
            "In {house}, the {} must go in {}",
            or(digits),
            one_of(cells)
        ),
        None => format!("The cell {} is {}", all_of(cells), or(digits)),
    };
    if cases.iter().all(|(_, used)| used.is_empty()) {
        let seen: CellSet = targets.iter().map(|target| target.cell).collect();
        let between = |cell| {
            seen.iter()
                .filter_map(move |target| variant.between(cell, target))
        };
        let rule = |requirement| match requirement {
            Requirement::Rule(rule) => Some(rule),
            _ => None,
        };
        let used: Vec<_> = cells.iter().flat_map(between).filter_map(rule).collect();
        return format!(
            "{opening}, and each of those sees {}{}",
            all_of(seen),
            by_rules(&used, variant)
        );
    }
    let mut groups: Vec<(&[RuleId], Vec<Candidate>)> = Vec::new();
    for (case, used) in cases {
        match groups.iter_mut().find(|(same, _)| same == used) {
            Some((_, alike)) => alike.push(*case),
            None => groups.push((used, vec![*case])),
        }
    }
    let clauses = groups.iter().map(|(used, alike)| match used {
        [] => format!("{} does so directly", any_of(alike)),
        _ => format!("{} does so by {}", any_of(alike), rules(variant, used)),
    });
    format!(
        "{opening}. Each case rules out {}: {}",
        any_of(targets),
        clauses.collect::<Vec<_>>().join("; ")
    )
}
