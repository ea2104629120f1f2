//! The reasons of the steps of variants that are about more than one demand. They have no final stop.

use super::outcome::any_of;
use super::phrases::{all_of, among, lines, one_of};
use crate::board::{Candidate, CellSet, DigitSet, House};
use crate::logic::argument::Clash;
use crate::logic::grouping::by_key;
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
pub fn rules(variant: &Variant, rules: impl IntoIterator<Item = RuleId>) -> String {
    let mut rules = Vec::from_iter(rules);
    rules.sort_unstable();
    let mut names = Vec::from_iter(rules.into_iter().map(|rule| variant.full_name(rule)));
    names.dedup();
    and(names)
}

/// How some cases, which each clash in this way, rule out the targets.
fn clash(variant: &Variant, cases: &[Candidate], clash: Clash, targets: &[Candidate]) -> String {
    let cells = |of: &[Candidate]| all_of(of.iter().map(|it| it.cell).collect());
    let digits = |of: &[Candidate]| {
        of.iter()
            .map(|it| it.digit)
            .collect::<DigitSet>()
            .iter()
            .map(a_digit)
    };
    let name = clash
        .rule()
        .map(|rule| variant.full_name(rule))
        .unwrap_or_default();
    match clash {
        Clash::SameCell => "that cell is taken".into(),
        Clash::Sees => format!("that sees {}", cells(targets)),
        Clash::Leaves(_, left) => {
            format!("{name} leaves only {} for {}", among(left), cells(targets))
        }
        Clash::Puts(_, places) => {
            format!(
                "{name} puts {} in {}, in sight of {}",
                and(digits(targets)),
                one_of(places),
                cells(targets)
            )
        }
        Clash::Needs(_, places) => format!(
            "{name} cannot have {} in {}, as it must with {}",
            or(digits(cases)),
            one_of(places),
            any_of(targets)
        ),
    }
}

/// What a weak link rests on, to follow its claim: ", as the 17 cage leaves only 8 for r1c2". With no rule
/// it is nothing.
pub fn by_clash(variant: &Variant, [on, off]: [Candidate; 2], link: Clash) -> String {
    let reason = |_| format!(", as {}", clash(variant, &[on], link, &[off]));
    link.rule().map(reason).unwrap_or_default()
}

/// How each case rules out the targets, to follow "with".
pub fn each_case(variant: &Variant, cases: &[(Candidate, Clash)], targets: &[Candidate]) -> String {
    let groups = by_key(cases.iter().map(|&(case, how)| (how, case)));
    let clause = |(how, alike): &(Clash, Vec<_>)| {
        format!(
            "{}, {}",
            any_of(alike),
            clash(variant, alike, *how, targets)
        )
    };
    Vec::from_iter(groups.iter().map(clause)).join("; with ")
}

pub fn leftovers(
    grid: &Board,
    band: &[House],
    regions: &[House],
    [own, other]: [CellSet; 2],
    is_needed: bool,
    digits: DigitSet,
) -> String {
    let named = or(digits.iter().map(a_digit));
    let outcome = if is_needed {
        format!(
            "The second group has {named} that the first lacks, and the first has no place to spare for it"
        )
    } else if digits.iter().any(|digit| grid.places(digit).meets(own)) {
        let plural = or(digits.iter().map(|digit| format!("{digit}s")));
        format!("The second group has room for no more {plural} than the first has already")
    } else {
        format!("No cell of the second group can be {}", or(digits))
    };
    let hold = match own.len() {
        1 => "holds the same digit",
        _ => "hold the same digits",
    };
    format!(
        "There are the same digits in {} as in {}. Leave out the cells that both have, and {} {hold} as {}. {outcome}",
        houses(band),
        houses(regions),
        all_of(own),
        all_of(other)
    )
}

pub fn seen_by_all(
    variant: &Variant,
    house: Option<House>,
    cases: &[(Candidate, Clash)],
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
    if cases.iter().any(|&(_, clash)| clash != Clash::Sees) {
        return format!("{opening}. With {}", each_case(variant, cases, targets));
    }
    let seen: CellSet = targets.iter().map(|target| target.cell).collect();
    let between = |cell| {
        seen.iter()
            .filter_map(move |target| variant.between(cell, target))
    };
    let rule = |requirement| match requirement {
        Requirement::Rule(rule) => Some(rule),
        _ => None,
    };
    let how = match rules(variant, cells.iter().flat_map(between).filter_map(rule)) {
        rules if rules.is_empty() => rules,
        rules => format!(", through a house or through {rules}"),
    };
    format!("{opening}, and each of those sees {}{how}", all_of(seen))
}
