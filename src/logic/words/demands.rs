//! The reasons of steps about one demand: where it comes from, and what it leaves.

use super::outcome::any_of;
use super::phrases::{all_of, one_of};
use super::variants::{houses, rules};
use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, House};
use crate::constraint::Sum;
use crate::logic::Contradiction;
use crate::logic::argument::{Argument, Bound, Choice, Source, Victim};
use crate::text::{a_digit, and, capitalised, in_words, or};
use crate::variant::{Board, RuleId, Variant};

/// The most ways that are listed after those that are blocked.
const MOST_LEFT: usize = 6;

/// The reason, with no final stop. `cells` are the demand's empty cells.
pub fn reason(
    grid: &Board,
    source: &Source,
    cells: CellSet,
    argument: &Argument,
    lost: &[Candidate],
) -> String {
    let variant = grid.variant();
    let (opening, is_stated) = match source {
        Source::Rule(rule) => (introduction(variant, *rule), false),
        Source::Balance {
            houses,
            added,
            taken,
            sum,
            ..
        } => (balance(variant, houses, added, taken, sum), true),
    };
    // A balance has just given its sum, and a rule has given that of all its cells.
    let is_whole =
        matches!(source, Source::Rule(rule) if variant.rule(*rule).cells(grid.size()) == cells);
    let held: DigitSet = match source {
        Source::Rule(rule) if !matches!(argument, Argument::Blocked { .. }) => {
            let marked = variant.rule(*rule).cells(grid.size());
            marked.iter().filter_map(|cell| grid.get(cell)).collect()
        }
        _ => DigitSet::EMPTY,
    };
    let needing = |total: Option<i32>| match total.filter(|_| !is_stated && !is_whole) {
        Some(total) => format!("{opening}. That leaves {total} for {}", all_of(cells)),
        None if total.is_none() && !held.is_empty() => {
            format!(
                "{opening}. It has {} already",
                and(held.iter().map(a_digit))
            )
        }
        None => opening.clone(),
    };
    let can_only_be = |ways: &[Choice], total| {
        let order = if matches!(ways[0], Choice::Digits(_)) {
            ", in that order"
        } else {
            ""
        };
        format!(
            "{}. From their candidates, {} can only be {}{order}",
            needing(total),
            all_of(cells),
            choices(ways, total)
        )
    };
    let rest = match *argument {
        Argument::Unpaired(digits) => format!(
            "No digit can go with {} here",
            or(digits.iter().map(a_digit))
        ),
        Argument::Partners {
            from,
            digits,
            partners,
        } => {
            let verb = if grid.get(from).is_some() {
                "is"
            } else {
                "can only be"
            };
            let unfit = variant.digits() - partners;
            let leaves = match unfit.len() < partners.len() || partners.is_empty() {
                true => format!("cannot be {}", or(unfit)),
                false => format!("must be {}", or(partners)),
            };
            format!(
                "As {} {verb} {}, its partner {leaves}",
                from.name(),
                or(digits)
            )
        }
        Argument::Slope {
            from,
            is_rising,
            ref bounds,
        } => slope(grid, from, is_rising, bounds),
        Argument::Alternation { from, sides, cells } => alternation(from, sides, cells),
        Argument::LastTerm(_) if is_stated => return opening,
        Argument::LastTerm(ref sum) => last_term(grid, sum),
        Argument::Bound(ref bound) if is_stated || is_whole && bound.is_plain() => limit(bound),
        Argument::Bound(ref bound) => format!("Here {}. {}", equation(&bound.sum), limit(bound)),
        Argument::Crusts(ref pairs) => {
            let pairs: Vec<_> = pairs.iter().map(|&pair| all_of(pair)).collect();
            format!(
                "For that sum, those two digits can only be in {}",
                pairs.join(", or ")
            )
        }
        Argument::Options { ref options, .. } if options.is_empty() => {
            format!("No candidates of {} can meet that", all_of(cells))
        }
        Argument::Options { ref options, .. } if cells.len() == 1 => {
            format!(
                "With its other digits, only {} fits in {}",
                choices(options, None),
                all_of(cells)
            )
        }
        Argument::Options { total, ref options } => return can_only_be(options, total),
        Argument::Unused => format!(
            "With {}, the candidates of its other cells could not meet that",
            any_of(lost)
        ),
        Argument::Required {
            digits,
            places,
            total,
            ref sets,
        } => {
            let held = format!(
                "{}, which can only be in {}",
                and(digits.iter().map(a_digit)),
                one_of(places)
            );
            if !sets.is_empty() {
                return format!("{}. They must hold {held}", can_only_be(sets, total));
            }
            format!("Every way to fill {} has {held}", all_of(cells))
        }
        Argument::Blocked {
            ref blocked,
            ref left,
            total,
        } => {
            let failures = blocked
                .chunk_by(|one, other| one.1 == other.1)
                .map(|alike| {
                    let ways: Vec<_> = alike.iter().map(|(way, _)| way.clone()).collect();
                    format!(
                        "{} would leave {}",
                        choices(&ways, total),
                        nothing_for(variant, alike[0].1)
                    )
                });
            let left = match left.len() {
                ..=MOST_LEFT => format!("They can only be {}", choices(left, total)),
                count => format!("None of the {count} other ways allows {}", any_of(lost)),
            };
            let failures = failures.collect::<Vec<_>>().join("; ");
            return format!(
                "{}. Filling {} with {failures}. {left}",
                needing(total),
                all_of(cells)
            );
        }
    };
    format!("{opening}. {rest}")
}

/// Where to look.
pub fn nudge(variant: &Variant, source: &Source, cells: CellSet, argument: &Argument) -> String {
    let name = match source {
        Source::Rule(rule) => variant.full_name(*rule),
        Source::Balance { houses: area, .. } if !area.is_empty() => {
            return format!(
                "Add up {}, and compare that with the sums that you know there.",
                houses(area)
            );
        }
        Source::Balance { added, taken, .. } => {
            return format!(
                "Look at the sums of {} together.",
                rules(variant, &[&added[..], taken].concat())
            );
        }
    };
    match *argument {
        Argument::Unpaired(_) => format!("Look at {name}: which digits can have no partner?"),
        Argument::Partners { from, .. } => {
            format!("Look at {} and {name}: what can go with it?", from.name())
        }
        Argument::Slope {
            is_rising: true, ..
        } => format!("Look at {name}: how low can its cells be?"),
        Argument::Slope { .. } => format!("Look at {name}: how high can its cells be?"),
        Argument::Alternation { from, .. } => format!(
            "Start at {} and {name}: two kinds of digit take turns.",
            from.name()
        ),
        Argument::LastTerm(_) => format!("Look at {name}: what is missing from its sum?"),
        Argument::Bound(_) => {
            format!("Look at {name}: how much, or how little, can its cells add to?")
        }
        Argument::Crusts(_) => format!("Look at {name}: where can its two ends be?"),
        Argument::Options { .. } | Argument::Unused => format!(
            "Look at {name}: in what ways can {} be filled?",
            all_of(cells)
        ),
        Argument::Required { .. } => format!("Look at {name}: which digit must it hold?"),
        Argument::Blocked { .. } => {
            format!("Look at {name}: which ways to fill it would leave nothing for other cells?")
        }
    }
}

/// "The 17 cage: its digits differ and add to 17".
fn introduction(variant: &Variant, rule: RuleId) -> String {
    let demand = variant.rule(rule).demand(variant.size());
    let demand = demand.trim_end_matches('.');
    // Some say what they are themselves.
    if demand.contains(':') {
        return demand.into();
    }
    let (first, rest) = demand.split_at(demand.ceil_char_boundary(1));
    format!(
        "{}: {}{rest}",
        capitalised(variant.full_name(rule)),
        first.to_lowercase()
    )
}

fn balance(
    variant: &Variant,
    area: &[House],
    added: &[RuleId],
    taken: &[RuleId],
    sum: &Sum,
) -> String {
    let equation = equation(sum);
    if area.is_empty() {
        return match taken {
            [] => format!(
                "Add the sums of {}, and count the filled cells: {equation}",
                rules(variant, added)
            ),
            _ if added.is_empty() => format!(
                "Add the sums of {}, and count the filled cells: {equation}",
                rules(variant, taken)
            ),
            _ => format!(
                "Take the sum of {} from that of {}, and count the filled cells: {equation}",
                rules(variant, taken),
                rules(variant, added)
            ),
        };
    }
    let total = area.len() as i32 * variant.digits().iter().map(Digit::value).sum::<i32>();
    format!(
        "The digits of {} add to {total}. Allow for the filled cells and for {}, and what is left is {equation}",
        houses(area),
        rules(variant, &[taken, added].concat())
    )
}

/// "r1c1 + r1c2 = r2c2 + 3", with no side negative.
fn equation(sum: &Sum) -> String {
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
fn last_term(grid: &Board, sum: &Sum) -> String {
    let written = |word: &str| Some(grid.get(Cell::named(word)?)?.to_string());
    let equation = equation(sum);
    let words = equation
        .split(' ')
        .map(|word| written(word).unwrap_or(word.into()));
    format!("Here {}", words.collect::<Vec<_>>().join(" "))
}

/// "The other two cells add to at least 11, so r1c1 is at most 6".
fn limit(bound: &Bound) -> String {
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
            "the cells that are added to any one of {} come to {other_way} {rest}",
            all_of(cells)
        )),
    };
    let far = (!opposites.is_empty())
        .then(|| format!("{} is {same_way} {opposite}", opposites.join(" + ")));
    let facts: Vec<_> = far.into_iter().chain(own).collect();
    format!("As {}, {who} is {same_way} {limit}", facts.join(", and "))
}

fn slope(grid: &Board, from: Candidate, is_rising: bool, bounds: &[Candidate]) -> String {
    let way = if is_rising { "at least" } else { "at most" };
    let start = match grid.get(from.cell) {
        Some(digit) => format!("Here {} is {digit}", from.cell.name()),
        None => format!("Here {} is {way} {}", from.cell.name(), from.digit),
    };
    let Some((first, later)) = bounds.split_first() else {
        return format!("{start}, which leaves no room for the next");
    };
    let first = format!("{} is {way} {}", first.cell.name(), first.digit);
    let later = later
        .iter()
        .map(|it| format!("{} {way} {}", it.cell.name(), it.digit));
    format!("{start}, so {}", and([first].into_iter().chain(later)))
}

fn alternation(from: Cell, sides: [DigitSet; 2], cells: [CellSet; 2]) -> String {
    let [own, other] = match sides {
        [own, other] if own.last() < other.first() => ["low", "high"],
        [own, other] if other.last() < own.first() => ["high", "low"],
        [own, _] if own.iter().all(|digit| digit.get() % 2 == 1) => ["odd", "even"],
        _ => ["even", "odd"],
    };
    let are = |cells: CellSet| {
        format!(
            "{} {}",
            all_of(cells),
            if cells.len() == 1 { "is" } else { "are" }
        )
    };
    format!(
        "Of two such neighbours one is {own} ({}) and the other {other} ({}). As {} is {own}, {} {other}, and {} {own}",
        or(sides[0]),
        or(sides[1]),
        from.name(),
        are(cells[1]),
        are(cells[0].without(from))
    )
}

/// Ways to fill cells: "1+8 or 2+7" for a sum's sets, "{1, 2, 3}" for others, and "(8, 1)" cell by cell.
fn choices(ways: &[Choice], total: Option<i32>) -> String {
    let joined = |digits: &mut dyn Iterator<Item = Digit>, joint| {
        digits
            .map(|it| it.to_string())
            .collect::<Vec<_>>()
            .join(joint)
    };
    or(ways.iter().map(|way| match way {
        Choice::Digits(digits) if digits.len() == 1 => digits[0].to_string(),
        Choice::Digits(digits) => format!("({})", joined(&mut digits.iter().copied(), ", ")),
        Choice::Set(digits) if total.is_some() => joined(&mut digits.iter(), "+"),
        Choice::Set(digits) => format!("{{{}}}", joined(&mut digits.iter(), ", ")),
    }))
}

fn nothing_for(variant: &Variant, victim: Victim) -> String {
    match victim {
        Victim::Plain(Contradiction::Cell(cell)) => format!("no digit for {}", cell.name()),
        Victim::Plain(Contradiction::House(house, digit)) => {
            format!("no place for {} in {house}", a_digit(digit))
        }
        Victim::Rule(rule, cells) => format!(
            "no way to fill {} for {}",
            all_of(cells),
            variant.full_name(rule)
        ),
    }
}
