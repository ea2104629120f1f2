//! Steps that carry a proof, in a few sentences. The proof's own rows have the rest.

use super::outcome::ruled_out;
use super::phrases::{all_of, claim_in_short, lines, one_of};
use crate::board::{Candidate, Cell, CellSet, DigitSet, House};
use crate::logic::deduction::{Claim, Pattern};
use crate::logic::proof_lines::{Case, Clause, Line, Proof};
use crate::logic::{Deduction, Position};
use crate::text::{and, counted, in_words, or};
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
        Line::Broken(clause) => Some(format!("{} cannot be met", variant.full_name(clause.rule))),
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
            said.push(format!("{} can only be {}", cell.name(), or(left)));
        } else {
            rest.extend(of_cell);
        }
    }
    said.extend((!rest.is_empty()).then(|| ruled_out(&rest)));
    said.join(", and ")
}

/// What a clause needs in order to rule out the `eliminations` or, with none, to be broken: ", as r1c1
/// is 5 and r1c2 is at least 3". It is nothing if the rule alone is enough.
pub fn grounds(position: &Position, clause: Clause, eliminations: &[Candidate]) -> String {
    let variant = position.variant();
    let domains = position.grid().domains(position.candidates());
    let pruned: CellSet = eliminations.iter().map(|gone| gone.cell).collect();
    let mut removals = Vec::from_iter(
        pruned
            .iter()
            .map(|it| Some((it, digits_in(it, eliminations)))),
    );
    if removals.is_empty() {
        removals.push(None);
    }
    let constraints = variant.constraints().iter();
    let own = constraints.filter(|(rule, it)| *rule == clause.rule && it.cells() == clause.cells);
    // Of several constraints on the same cells, those that do nothing here rest on all that is absent.
    let whys = own.map(|(_, constraint)| {
        let absent = |&removed| constraint.explain(removed, &domains, variant.size()).absent;
        Vec::from_iter(removals.iter().flat_map(absent))
    });
    let absent = whys.min_by_key(Vec::len).unwrap_or_default();
    let cells: CellSet = absent.iter().map(|absent| absent.cell).collect();
    let fact = |cell: Cell| {
        let digits = match domains[cell].single() {
            Some(digit) => digit.to_string(),
            None => other_than(digits_in(cell, &absent), variant),
        };
        format!("{} is {digits}", cell.name())
    };
    if cells.is_empty() {
        return String::new();
    }
    format!(", as {}", and(cells.iter().map(fact)))
}

/// A cell's digit, when it is none of the `absent`: "at least 3", "2 or 7", "not 5".
fn other_than(absent: DigitSet, variant: &Variant) -> String {
    let left = variant.digits() - absent;
    match (left.first(), left.last()) {
        (Some(least), _) if absent.last() < Some(least) => format!("at least {least}"),
        (_, Some(most)) if absent.first() > Some(most) => format!("at most {most}"),
        (Some(_), _) if left.len() <= absent.len() => or(left),
        _ => format!("not {}", or(absent)),
    }
}

fn digits_in(cell: Cell, candidates: &[Candidate]) -> DigitSet {
    let own = candidates.iter().filter(|it| it.cell == cell);
    own.map(|it| it.digit).collect()
}
