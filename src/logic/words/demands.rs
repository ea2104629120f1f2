//! The reasons of steps about one demand: where it comes from, and what it leaves.

use std::ops::RangeInclusive;

use super::outcome::any_of;
use super::phrases::{all_of, among, at_extreme, facts, one_of};
use super::sums::{self, equation};
use super::variants::{houses, rules};
use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet};
use crate::constraint::Sum;
use crate::logic::Contradiction;
use crate::logic::argument::{Argument, Choice, Placing, Victim};
use crate::logic::parts::Ground;
use crate::logic::source::Source;
use crate::text::{a_digit, and, capitalised, counted, or};
use crate::variant::{Board, RuleId, Variant};

/// The most ways that are listed after those that are blocked.
const MOST_LEFT: usize = 6;

/// A step about a demand on some empty `cells`, which rules out what is `lost`.
pub struct Demand<'a> {
    pub grid: &'a Board,
    pub source: &'a Source,
    pub cells: CellSet,
    pub lost: &'a [Candidate],
}

impl Demand<'_> {
    /// The reason, with no final stop.
    pub fn reason(&self, argument: &Argument) -> String {
        let opening = match self.source {
            Source::Rule(rule) => introduction(self.grid.variant(), *rule),
            Source::Balance(balance) => sums::balance(self.grid, balance),
        };
        match (self.source, argument) {
            (Source::Balance(_), Argument::LastTerm(_)) => opening,
            _ => format!("{opening}. {}", self.argument(argument)),
        }
    }

    fn argument(&self, argument: &Argument) -> String {
        let (grid, cells) = (self.grid, self.cells);
        match *argument {
            Argument::Unpaired(digits) => {
                format!(
                    "No digit can go with {} here",
                    or(digits.iter().map(a_digit))
                )
            }
            Argument::Partners {
                from,
                digits,
                partners,
            } => self.partners(from, digits, partners),
            Argument::Crowded {
                partners,
                ref needs,
            } => {
                let need = |&(own, other): &(Digit, Digit)| {
                    format!(
                        "{} in {} would make both {other}",
                        a_digit(own),
                        all_of(cells)
                    )
                };
                format!(
                    "As {} see each other they differ, but {}",
                    all_of(partners),
                    and(needs.iter().map(need))
                )
            }
            Argument::Slope {
                from, is_rising, ..
            } => match grid.get(from.cell) {
                Some(digit) => format!("Here {} is {digit}", from.cell.name()),
                None => format!(
                    "Here {} is {} {}",
                    from.cell.name(),
                    at_extreme(is_rising),
                    from.digit
                ),
            },
            Argument::Alternation { from, sides, cells } => alternation(from, sides, cells),
            Argument::LastTerm(ref sum) => sums::last_term(grid, sum),
            Argument::Bound(ref bound) => self.stating(&bound.sum) + &sums::limit(bound),
            Argument::SandwichEnds {
                ref lengths,
                ref pairs,
            } => self.sandwich_ends(lengths, pairs),
            Argument::Sandwiches(ref placings) => sandwiches(placings),
            Argument::Options { ref options, .. } if options.is_empty() => {
                format!("No candidates of {} can meet that", all_of(cells))
            }
            Argument::Options { total, ref options } => self.can_only_be(options, total),
            Argument::Unused {
                ref sum,
                ref grounds,
            } => {
                let stated = sum.as_ref().map(|sum| self.stating(sum));
                stated.unwrap_or_default() + &self.unused(sum.as_ref(), grounds)
            }
            Argument::Required {
                digits,
                places,
                total,
                ref sets,
                ref excess,
            } => {
                let named = and(digits.iter().map(a_digit));
                let why = match excess {
                    _ if !sets.is_empty() => {
                        format!("{}. They must hold", self.can_only_be(sets, total))
                    }
                    Some(excess) => format!(
                        "{}Without {named}, {}. They must hold",
                        self.stating(&excess.sum),
                        sums::excess(excess)
                    ),
                    None => format!(
                        "{}Every way to fill {} from their candidates has",
                        self.leaving(total),
                        all_of(cells)
                    ),
                };
                match places == cells {
                    true => format!("{why} {named}"),
                    false => format!("{why} {named}, which can only be in {}", one_of(places)),
                }
            }
            Argument::Blocked {
                ref blocked,
                ref left,
                total,
            } => self.blocked(blocked, left, total),
        }
    }

    /// The cells that its rule marks. A balance has none.
    fn marked(&self) -> Option<CellSet> {
        let rule = self.grid.variant().rule(self.source.rule()?);
        Some(rule.cells(self.grid.size()))
    }

    /// A sentence with the equation, unless the opening has just given it.
    fn stating(&self, sum: &Sum) -> String {
        let is_plain = sum.terms().iter().all(|term| term.1 == sum.terms()[0].1);
        match self.marked() {
            Some(marked) if marked != self.cells || !is_plain => {
                format!("Here {}. ", equation(sum))
            }
            _ => String::new(),
        }
    }

    /// A sentence on what its rule's filled cells have, if there are any.
    fn leaving(&self, total: Option<i32>) -> String {
        let Some(marked) = self.marked().filter(|&it| it != self.cells) else {
            return String::new();
        };
        let held: DigitSet = marked
            .iter()
            .filter_map(|cell| self.grid.get(cell))
            .collect();
        match total {
            Some(total) => format!("That leaves {total} for {}. ", all_of(self.cells)),
            None if held.is_empty() => String::new(),
            None => format!("It has {} already. ", and(held.iter().map(a_digit))),
        }
    }

    fn can_only_be(&self, ways: &[Choice], total: Option<i32>) -> String {
        let (leaving, cells) = (self.leaving(total), all_of(self.cells));
        let choices = choices(ways, total);
        match ways[0] {
            _ if self.cells.len() == 1 => format!("{leaving}Only {choices} fits in {cells}"),
            Choice::Digits(_) => format!(
                "{leaving}From their candidates, {cells} can only be {choices}, in that order"
            ),
            Choice::Set(_) => {
                format!("{leaving}From their candidates, {cells} can only be {choices}")
            }
        }
    }

    fn partners(&self, from: Cell, digits: DigitSet, partners: DigitSet) -> String {
        let verb = if self.grid.get(from).is_some() {
            "is"
        } else {
            "can only be"
        };
        let unfit = self.grid.variant().digits() - partners;
        let leaves = match unfit.len() < partners.len() || partners.is_empty() {
            true => format!("cannot be {}", among(unfit)),
            false => format!("must be {}", among(partners)),
        };
        format!(
            "As {} {verb} {}, its partner {leaves}",
            from.name(),
            among(digits)
        )
    }

    /// The last of the grounds is turned round: it is what the lost candidates would need, and lack.
    fn unused(&self, sum: Option<&Sum>, grounds: &[Ground]) -> String {
        let (all, lost) = (self.grid.variant().digits(), any_of(self.lost));
        let is_other = |&(cell, _): &Ground| {
            self.cells.contains(cell) && self.lost.iter().all(|it| it.cell != cell)
        };
        let mut grounds = grounds.to_vec();
        let widest = (0..grounds.len())
            .filter(|&index| is_other(&grounds[index]))
            .max_by_key(|&index| grounds[index].1.len());
        let outcome = match widest.map(|index| grounds.remove(index)) {
            Some((cell, digits)) => format!(
                "{lost} would need {} to be {}, which it cannot be",
                cell.name(),
                among(all - digits)
            ),
            None if sum.is_some_and(|sum| sums::is_lopsided(sum, self.lost)) => {
                format!(
                    "doubled digits are even, so {lost} would make one side odd and the other even"
                )
            }
            None if grounds.is_empty() => format!(
                "with {lost}, no digits at all could meet that, given that cells which see each other differ"
            ),
            None => format!("it cannot be met with {lost}"),
        };
        match grounds[..] {
            [] => capitalised(outcome),
            _ => format!("As {}, {outcome}", facts(&grounds, all)),
        }
    }

    fn sandwich_ends(&self, lengths: &RangeInclusive<usize>, pairs: &[CellSet]) -> String {
        let (&fewest, &most) = (lengths.start(), lengths.end());
        let takes = match most - fewest {
            _ if most == 0 => "That puts them side by side".into(),
            0 => format!("That takes {} between them", counted(most as u64, "cell")),
            1 => format!("That takes {fewest} or {most} cells between them"),
            _ => format!("That takes {fewest} to {most} cells between them"),
        };
        if pairs.is_empty() {
            let cells: CellSet = self.lost.iter().map(|it| it.cell).collect();
            return format!(
                "{takes}. No cell that far from {} can be the other end and make the sum",
                one_of(cells)
            );
        }
        let pairs = Vec::from_iter(pairs.iter().map(|&pair| all_of(pair)));
        format!(
            "{takes}. From the candidates, they can only be in {}",
            pairs.join(", or ")
        )
    }

    fn blocked(&self, blocked: &[(Choice, Victim)], left: &[Choice], total: Option<i32>) -> String {
        let failures = blocked
            .chunk_by(|one, other| one.1 == other.1)
            .map(|alike| {
                let ways: Vec<_> = alike.iter().map(|(way, _)| way.clone()).collect();
                format!(
                    "{} would leave {}",
                    choices(&ways, total),
                    nothing_for(self.grid.variant(), alike[0].1)
                )
            });
        let (leaving, cells) = (self.leaving(total), all_of(self.cells));
        let failures = Vec::from_iter(failures).join("; ");
        if left.len() <= MOST_LEFT {
            return format!(
                "{leaving}Filling {cells} with {failures}. They can only be {}",
                choices(left, total)
            );
        }
        format!(
            "{leaving}Try each way to fill {cells} that allows {}: {failures}",
            any_of(self.lost)
        )
    }
}

/// Where to look.
pub fn nudge(variant: &Variant, source: &Source, cells: CellSet, argument: &Argument) -> String {
    let name = match source {
        Source::Rule(rule) => variant.full_name(*rule),
        Source::Balance(balance) if balance.houses.is_empty() => {
            let used = balance.addends.iter().map(|it| it.rule);
            return format!("Look at the sums of {} together.", rules(variant, used));
        }
        Source::Balance(balance) => {
            let area = houses(&balance.houses);
            return format!("Add up {area}, and compare that with the sums that you know there.");
        }
    };
    let question = match *argument {
        Argument::Partners { from, .. } => {
            return format!("Look at {} and {name}: what can go with it?", from.name());
        }
        Argument::Alternation { from, .. } => {
            return format!(
                "Start at {} and {name}: two kinds of digit take turns.",
                from.name()
            );
        }
        Argument::Unpaired(_) => "which digits can have no partner",
        Argument::Crowded { .. } => "which digits cannot have two different partners",
        Argument::Slope {
            is_rising: true, ..
        } => "how low can its cells be",
        Argument::Slope { .. } => "how high can its cells be",
        Argument::LastTerm(_) => "what is missing from its sum",
        Argument::Bound(_) => "how much, or how little, can its cells add to",
        Argument::SandwichEnds { .. } => "where can its two ends be",
        Argument::Sandwiches(_) => "which digits can be between its ends",
        Argument::Options { .. } | Argument::Unused { .. } => {
            &format!("in what ways can {} be filled", all_of(cells))
        }
        Argument::Required { .. } => "which digit must it hold",
        Argument::Blocked { .. } => "which ways to fill it would leave nothing for other cells",
    };
    format!("Look at {name}: {question}?")
}

fn sandwiches(placings: &[Placing]) -> String {
    let placing = |Placing { ends, sets, .. }: &Placing| {
        let sets = Vec::from_iter(sets.iter().copied().map(Choice::Set));
        format!("{} with {} between", all_of(*ends), choices(&sets, Some(0)))
    };
    format!(
        "From the candidates, those two can only be in {}, and the other digits outside",
        Vec::from_iter(placings.iter().map(placing)).join(", or in ")
    )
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
