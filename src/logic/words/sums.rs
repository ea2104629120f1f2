//! Sums in words: where a balance comes from, equations, and the limits that they set.

use super::phrases::all_of;
use super::variants::{houses, rules};
use crate::board::{Candidate, Cell, CellSet};
use crate::constraint::Sum;
use crate::logic::argument::{Bound, Excess};
use crate::logic::source::{Addend, Balance, remainder};
use crate::rules::Rule;
use crate::text::in_words;
use crate::variant::{Board, Variant};

/// More rules than this are counted, and not named.
const MOST_NAMED: usize = 4;
/// A longer equation is given only once its filled cells are counted.
const MOST_TERMS: usize = 10;

/// How a balance leads to a sum of empty cells, which ends the sentence.
pub fn balance(grid: &Board, balance: &Balance) -> String {
    let variant = grid.variant();
    let whole = balance.sum(variant.digits());
    let open = remainder(&whole, grid.open(), grid.filling());
    let is_all_open = open.terms().len() == whole.terms().len();
    let with_filled = |said: String| match is_all_open {
        true => format!("{said}: {}", equation(&open)),
        false => format!(
            "{said}. With the filled cells' digits, that is {}",
            equation(&open)
        ),
    };
    let spelled_out = |said: String| match whole.terms().len() {
        ..=MOST_TERMS if !is_all_open => with_filled(format!("{said}: {}", equation(&whole))),
        _ => with_filled(said),
    };
    let (taken, added): (Vec<_>, Vec<_>) = balance.addends.iter().partition(|it| it.is_taken);
    let named = |addends: &[&Addend]| rules(variant, addends.iter().map(|it| it.rule));
    let all = [&taken[..], &added].concat();
    if balance.houses.is_empty() {
        return spelled_out(match taken.is_empty() || added.is_empty() {
            true => format!("Add the sums of {}", named(&all)),
            false => format!(
                "Take the sum of {} from that of {}",
                named(&taken),
                named(&added)
            ),
        });
    }

    let total = balance.houses.len() as i32 * variant.digits().total();
    let opening = format!("The digits of {} add to {total}", houses(&balance.houses));
    let terms = || taken.iter().flat_map(|it| it.sum.terms());
    let covered: CellSet = terms().map(|term| term.0).collect();
    if !added.is_empty() || terms().any(|term| term.1 != 1) || terms().count() > covered.len() {
        return spelled_out(format!("{opening}. Put in the sums of {}", named(&all)));
    }

    let opening = format!("{opening}, and those of {}", totals(variant, &taken));
    let (left, filled) = (whole.total(), (whole.total() - open.total()).abs());
    let (innies, outies) = ("the other cells there", "the cells that stick out");
    let said = match (
        balance.area().is_subset(covered),
        covered.is_subset(balance.area()),
    ) {
        (_, true) => format!("{opening}. That leaves {left} for {innies}"),
        (true, _) => format!("{opening}. That leaves {} for {outies}", -left),
        _ => {
            return with_filled(match left {
                0 => format!("{opening}. So {innies} add to as much as {outies}"),
                1.. => format!("{opening}. So {innies} add to {left} more than {outies}"),
                _ => format!("{opening}. So {outies} add to {} more than {innies}", -left),
            });
        }
    };
    match is_all_open {
        true => format!("{said}: {}", equation(&open)),
        false => format!(
            "{said}, and the filled ones have {filled} of it: {}",
            equation(&open)
        ),
    }
}

/// "the 20 cage and the 18 cage to 38", or "five cages to 3 + 17 + 9 + 12 + 8 = 49".
fn totals(variant: &Variant, addends: &[&Addend]) -> String {
    let total: i32 = addends.iter().map(|it| it.sum.total()).sum();
    if addends.len() <= MOST_NAMED {
        return format!(
            "{} to {total}",
            rules(variant, addends.iter().map(|it| it.rule))
        );
    }
    let mut addends = addends.to_vec();
    addends.sort_by_key(|it| it.sum.cells().first());
    let is_cage = |it: &&Addend| matches!(variant.rule(it.rule), Rule::Cage(_));
    let kind = if addends.iter().all(is_cage) {
        "cages"
    } else {
        "sums"
    };
    let each = Vec::from_iter(addends.iter().map(|it| it.sum.total().to_string()));
    format!(
        "{} {kind} to {} = {total}",
        in_words(addends.len()),
        each.join(" + ")
    )
}

/// Whether each of the candidates would leave an odd total for terms that are all even.
pub fn is_lopsided(sum: &Sum, candidates: &[Candidate]) -> bool {
    let odd = Vec::from_iter(sum.terms().iter().filter(|term| term.1 % 2 != 0));
    let leaves_odd = |it: &Candidate| {
        matches!(odd[..], [&(cell, _)] if cell == it.cell)
            && (sum.total() - it.digit.value()) % 2 != 0
    };
    candidates.iter().all(leaves_odd)
}

/// "r1c2 + r1c3 would be at least 11, and r1c1 at most 9".
pub fn excess(Excess { sum, least, most }: &Excess) -> String {
    match [1, -1].map(|sign| terms(sum, sign).join(" + ")) {
        [high, low] if low.is_empty() => format!("{high} would be at least {least}"),
        [high, low] if high.is_empty() => format!("{low} would be at most {most}"),
        [high, low] => format!("{high} would be at least {least}, and {low} at most {most}"),
    }
}

/// "r1c1 + r1c2 = r2c2 + 3", with no side negative.
pub fn equation(sum: &Sum) -> String {
    let sign = if terms(sum, 1).is_empty() { -1 } else { 1 };
    let (mut left, mut right) = (terms(sum, sign), terms(sum, -sign));
    match sign * sum.total() {
        total if right.is_empty() || total > 0 => right.push(total.to_string()),
        0 => {}
        total => left.push((-total).to_string()),
    }
    format!("{} = {}", left.join(" + "), right.join(" + "))
}

/// The terms with one sign: "r1c1", "2 × r1c2".
fn terms(sum: &Sum, sign: i32) -> Vec<String> {
    let of_side = sum.terms().iter().filter(|&&(_, weight)| sign * weight > 0);
    of_side
        .map(|&(cell, weight)| term(cell, weight.abs()))
        .collect()
}

fn term(cell: Cell, weight: i32) -> String {
    match weight {
        1 => cell.name(),
        _ => format!("{weight} × {}", cell.name()),
    }
}

/// The sum with its filled cells' digits written in: "Here 3 + 5 + r1c3 = 17".
pub fn last_term(grid: &Board, sum: &Sum) -> String {
    let written = |word: &str| Some(grid.get(Cell::named(word)?)?.to_string());
    let equation = equation(sum);
    let words = equation
        .split(' ')
        .map(|word| written(word).unwrap_or(word.into()));
    format!("Here {}", words.collect::<Vec<_>>().join(" "))
}

/// "The other two cells add to at least 11, so r1c1 is at most 6".
pub fn limit(bound: &Bound) -> String {
    let Bound {
        ref sum,
        cells,
        is_upper,
        rest,
        opposite,
        limit,
    } = *bound;
    let [same_way, other_way] = if is_upper {
        ["at most", "at least"]
    } else {
        ["at least", "at most"]
    };
    let own_side: Vec<_> = sum
        .terms()
        .iter()
        .filter(|&&(_, weight)| weight > 0)
        .collect();
    let others = own_side.iter().filter(|it| !cells.contains(it.0));
    let others: Vec<_> = others.map(|&&(cell, weight)| term(cell, weight)).collect();
    let (count, opposites) = (in_words(own_side.len() - 1), terms(sum, -1));
    let who = if cells.len() == 1 {
        all_of(cells)
    } else {
        "each".into()
    };
    let own = match (cells.len(), own_side.len() - 1) {
        (_, 0) => None,
        (1, 2..) if bound.is_plain() => {
            return format!(
                "The other {count} cells add to {other_way} {rest}, so {who} is {same_way} {limit}"
            );
        }
        (1, _) => Some(format!("{} is {other_way} {rest}", others.join(" + "))),
        (_, 1) => Some(format!("each of {} is {other_way} {rest}", all_of(cells))),
        _ if others.is_empty() => Some(format!(
            "any {count} of {} add to {other_way} {rest}",
            all_of(cells)
        )),
        _ => Some(format!(
            "the cells besides any one of {} add to {other_way} {rest}",
            all_of(cells)
        )),
    };
    let far = (!opposites.is_empty())
        .then(|| format!("{} is {same_way} {opposite}", opposites.join(" + ")));
    let facts: Vec<_> = far.into_iter().chain(own).collect();
    format!("As {}, {who} is {same_way} {limit}", facts.join(", and "))
}
