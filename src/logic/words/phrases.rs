//! Cells, lines and claims as parts of a sentence.

use crate::board::{Candidate, Cell, CellSet, Digit, DigitSet, House, HouseKind};
use crate::logic::deduction::{Claim, Node};
use crate::logic::grouping::by_key;
use crate::logic::parts::Ground;
use crate::text::{and, or};
use crate::variant::Variant;

/// Cells by their short names: "r1c2 and r3c5".
pub fn all_of(cells: CellSet) -> String {
    and(cells.iter().map(Cell::name))
}

/// A choice of cells by their short names: "r1c2 or r3c5".
pub fn one_of(cells: CellSet) -> String {
    or(cells.iter().map(Cell::name))
}

/// Cells in words where that is short: "row 1, column 2", or "columns 2 and 5 of row 1". Scattered
/// ones are "r1c2 and r3c5".
pub fn cells_in_full(cells: CellSet) -> String {
    let Some(first) = cells.first() else {
        return String::new();
    };
    if cells.len() == 1 {
        first.to_string()
    } else if cells.iter().all(|cell| cell.row() == first.row()) {
        format!(
            "{} of row {}",
            across(HouseKind::Column, cells),
            first.row() + 1
        )
    } else if cells.iter().all(|cell| cell.column() == first.column()) {
        format!(
            "{} of column {}",
            across(HouseKind::Row, cells),
            first.column() + 1
        )
    } else {
        all_of(cells)
    }
}

/// Cells of a house that the sentence has just named: in a row, "columns 2 and 5".
pub fn cells_within(house: House, cells: CellSet) -> String {
    match house.kind().crossing() {
        Some(kind) => across(kind, cells),
        None => cells_in_full(cells),
    }
}

/// The rows, or the columns, that some cells are in.
fn across(kind: HouseKind, cells: CellSet) -> String {
    let index = if kind == HouseKind::Row {
        Cell::row
    } else {
        Cell::column
    };
    numbered(kind, cells.iter().map(|cell| index(cell) + 1).collect())
}

/// One or more parallel lines: "rows 2 and 7".
pub fn lines(lines: &[House]) -> String {
    numbered(
        lines[0].kind(),
        lines.iter().map(|line| line.number()).collect(),
    )
}

fn numbered(kind: HouseKind, numbers: Vec<usize>) -> String {
    let plural = if numbers.len() > 1 { "s" } else { "" };
    format!("{kind}{plural} {}", and(numbers))
}

/// The kinds of house that a board has: row, column and box.
pub fn house_kinds(variant: &Variant) -> Vec<HouseKind> {
    let mut kinds = Vec::new();
    for house in variant.houses() {
        if !kinds.contains(&house.kind()) {
            kinds.push(house.kind());
        }
    }
    kinds
}

/// A claim with its cell in words: "row 1, column 2 is not 5".
pub fn claim_in_full(claim: Claim) -> String {
    let Candidate { cell, digit } = claim.candidate;
    let verb = if claim.holds { "is" } else { "is not" };
    format!("{cell} {verb} {digit}")
}

/// A claim with its cell's short name: "r1c2 is not 5".
pub fn claim_in_short(claim: Claim) -> String {
    let node = Node::from(claim.candidate);
    if claim.holds {
        node_is_true(node)
    } else {
        node_is_false(node)
    }
}

/// That a chain's node holds: "r1c2 or r1c3 is 5".
pub fn node_is_true(node: Node) -> String {
    format!("{} is {}", one_of(node.cells), node.digit)
}

/// That a chain's node does not hold: "r1c2 and r1c3 are not 5".
pub fn node_is_false(node: Node) -> String {
    let verb = if node.cells.len() == 1 { "is" } else { "are" };
    format!("{} {verb} not {}", all_of(node.cells), node.digit)
}

/// A choice of digits, with a long run by its ends: "1 to 4, 6 or 7".
pub fn among(digits: DigitSet) -> String {
    let digits = Vec::from_iter(digits);
    let runs = digits.chunk_by(|one, next| one.value() + 1 == next.value());
    or(runs.flat_map(|run| match run {
        [first, _, _, .., last] => vec![format!("{first} to {last}")],
        _ => run.iter().map(Digit::to_string).collect(),
    }))
}

/// "at least" for a lower bound, and "at most" for an upper one.
pub fn at_extreme(is_lower: bool) -> &'static str {
    if is_lower { "at least" } else { "at most" }
}

/// What is known of some cells, of `all` the digits: "r1c1 is at least 3, r1c2 is 2 or 7 and r1c3 is not 5".
pub fn facts(grounds: &[Ground], all: DigitSet) -> String {
    let alike: Vec<(_, CellSet)> = by_key(grounds.iter().map(|&(cell, digits)| (digits, cell)));
    and(alike.into_iter().map(|(digits, cells)| {
        let absent = all - digits;
        let said = match (digits.first(), digits.last()) {
            (Some(least), Some(most)) if least == most => least.to_string(),
            (Some(least), _) if absent.last() < Some(least) => format!("at least {least}"),
            (_, Some(most)) if absent.first() > Some(most) => format!("at most {most}"),
            (Some(_), _) if digits.len() <= absent.len() => among(digits),
            _ => format!("not {}", among(absent)),
        };
        let verb = if cells.len() == 1 { "is" } else { "are" };
        format!("{} {verb} {said}", all_of(cells))
    }))
}
