//! Steps that carry a proof, in a few sentences. The proof's own rows have the rest.

use super::outcome::{digits_in, ruled_out};
use super::phrases::{all_of, among, claim_in_short, facts, lines, one_of};
use super::sums::equation;
use super::variants::{houses, rules};
use crate::board::{Candidate, CellSet, DigitSet, House};
use crate::logic::deduction::{Claim, Pattern};
use crate::logic::proof_lines::{Case, Clause, Line, Proof};
use crate::logic::source::{Source, remainder};
use crate::logic::{Deduction, Position};
use crate::text::{a_digit, and, counted, in_words, or};
use crate::variant::Variant;

/// Of a list with more digits than this, only the first few are named.
const MOST_NAMED: usize = 8;
const FIRST_FEW: usize = 3;

/// A step's reason, from its proof. Its cases, if it has any, may be a digit's places in `house`.
pub fn argument(proof: &Proof, house: Option<House>) -> String {
    let variant = proof.position().variant();
    match &proof.lines()[0] {
        Line::Suppose(case) => refutation(variant, case, proof.length()),
        line => cases(variant, line.cases(), house),
    }
}

fn refutation(variant: &Variant, case: &Case, length: usize) -> String {
    let assumption = claim_in_short(Claim::of(case));
    let is_plain = |line: &Line| line.single().is_some() || line.is_dead_end();
    if case.lines.iter().all(is_plain) {
        return format!(
            "Suppose that {assumption}. Then {}",
            consequences(variant, case)
        );
    }
    let is_nested = case.lines.iter().any(|line| !line.cases().is_empty());
    let lines = counted(length as u64, "line");
    match failure(variant, case) {
        Some(contradiction) if !is_nested => {
            format!("Suppose that {assumption}. Then, in {lines}, {contradiction}")
        }
        _ => format!(
            "Suppose that {assumption}. Then every way on comes to a dead end, as {lines} show"
        ),
    }
}

fn cases(variant: &Variant, cases: &[Case], house: Option<House>) -> String {
    let Candidate { cell, digit } = cases[0].candidate;
    let mut sentences = Vec::new();
    if let Some(house) = house {
        let count = in_words(cases.len());
        sentences.push(format!("In {house}, the {digit} has {count} places"));
    } else if cases.iter().all(|case| case.holds) {
        let digits = cases.iter().map(|case| case.candidate.digit);
        sentences.push(format!("The cell {} is {}", cell.name(), or(digits)));
    } else {
        sentences.push(format!("Either {} is {digit} or it is not", cell.name()));
    }
    for case in cases {
        let assumption = claim_in_short(Claim::of(case));
        if case.lines.is_empty() {
            sentences.push(format!("It may be that {assumption}"));
        } else {
            sentences.push(format!(
                "If {assumption}, then {}",
                consequences(variant, case)
            ));
        }
    }
    if cases.iter().all(|case| !case.fails()) {
        sentences.push("Every case agrees".into());
    } else {
        sentences.push("Every case that is left agrees".into());
    }
    sentences.join(". ")
}

/// The digits that a case places, and its dead end.
fn consequences(variant: &Variant, case: &Case) -> String {
    let singles = case.lines.iter().filter_map(Line::single);
    let mut said: Vec<_> = singles.map(Claim::on).map(claim_in_short).collect();
    if said.len() > MOST_NAMED {
        let skipped = FIRST_FEW..said.len() - 1;
        let gist = format!("{} more digits follow", in_words(skipped.len()));
        said.splice(skipped, [gist]);
    }
    match failure(variant, case) {
        None => and(said),
        Some(contradiction) if said.is_empty() => contradiction,
        Some(contradiction) => format!("{}, and then {contradiction}", and(said)),
    }
}

/// How a case fails, as a clause.
fn failure(variant: &Variant, case: &Case) -> Option<String> {
    match case.lines.last()? {
        Line::DeadEnd(contradiction) => Some(contradiction.to_string()),
        Line::Broken(clause) => Some(format!(
            "{} cannot be met",
            name_of(variant, &clause.source)
        )),
        _ => None,
    }
}

/// Why a pattern inside a proof holds, as a clause.
pub fn lock_in_short(step: &Deduction) -> String {
    match step.pattern {
        Pattern::LockedCandidates {
            digit, base, cells, ..
        } => format!("the {digit} of {base} is in {}", one_of(cells)),
        Pattern::NakedSubset(set) => {
            let digits = and(set.digits.iter());
            format!("{} use up {digits} in {}", all_of(set.cells), set.house)
        }
        Pattern::HiddenSubset(set) => {
            let digits = and(set.digits.iter());
            format!("{} needs {} for {digits}", set.house, all_of(set.cells))
        }
        Pattern::Fish {
            digit,
            ref base,
            ref cover,
            ..
        } => format!("{} use up the {digit}s of {}", lines(base), lines(cover)),
        _ => step.technique.to_string(),
    }
}

/// What a rule takes out, as a clause. It names what is left of a cell, where that is less.
pub fn narrowed(position: &Position, eliminations: &[Candidate]) -> String {
    let (mut said, mut rest) = (Vec::new(), Vec::new());
    for of_cell in eliminations.chunk_by(|one, other| one.cell == other.cell) {
        let cell = of_cell[0].cell;
        let left = position.candidates()[cell] - digits_in(cell, of_cell);
        if (1..of_cell.len()).contains(&left.len()) {
            said.push(format!("{} can only be {}", cell.name(), among(left)));
        } else {
            rest.extend(of_cell);
        }
    }
    said.extend((!rest.is_empty()).then(|| ruled_out(&rest)));
    said.join(", and ")
}

/// "the 17 cage", or "the rule of 45 in row 1".
fn name_of(variant: &Variant, source: &Source) -> String {
    match source {
        Source::Rule(rule) => variant.full_name(*rule),
        Source::Balance(balance) if balance.houses.is_empty() => {
            format!(
                "the combined sum of {}",
                rules(variant, balance.addends.iter().map(|it| it.rule))
            )
        }
        Source::Balance(balance) => {
            format!(
                "the rule of {} in {}",
                variant.digits().total(),
                houses(&balance.houses)
            )
        }
    }
}

/// Why a clause rules out the `eliminations` or, with none, is broken: "by the 10 cage, as r1c1 is 5 and
/// r1c2 is at least 3".
pub fn by_clause(
    position: &Position,
    Clause { source, cells }: &Clause,
    eliminations: &[Candidate],
) -> String {
    let all = position.digits();
    let mut name = name_of(position.variant(), source);
    if let Source::Balance(balance) = source {
        let sum = remainder(&balance.sum(all), *cells, position.grid().filling());
        name += &format!(" ({})", equation(&sum));
    }
    let outside = eliminations.iter().filter(|it| !cells.contains(it.cell));
    let required: DigitSet = outside.map(|it| it.digit).collect();
    let reason = match eliminations {
        [] => format!("{name} cannot be met"),
        _ if required.is_empty() => format!("by {name}"),
        _ => format!(
            "{name} must hold {} in sight of that",
            and(required.iter().map(a_digit))
        ),
    };
    match &position.grounds(source, *cells, CellSet::EMPTY, eliminations)[..] {
        [] => reason,
        grounds => format!("{reason}, as {}", facts(grounds, all)),
    }
}
