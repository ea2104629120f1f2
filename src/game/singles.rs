//! Filling in what takes no thought: a cell's last digit, and a digit's last place in a house.

use super::{Guard, Refusal, Rules, Sheet, edits};
use crate::board::{Candidate, Candidates, CellSet};
use crate::logic::Contradiction;
use crate::variant::Board;

impl Sheet {
    /// A cell with no digit left, or a house with no place for one, as far as the player can see.
    pub fn dead_end(&self) -> Option<Contradiction> {
        singles(&self.in_play()).err()
    }
}

/// Enters singles until there are none, or until they lead to a dead end, as those of a guess may.
pub fn fill(mut sheet: Sheet, rules: Rules, guard: &mut Guard) -> Result<Sheet, Refusal> {
    let mut found = singles(&sheet.in_play()).map_err(Refusal::DeadEnd)?;
    if found.is_empty() {
        return Err(Refusal::NoSingle);
    }
    while !found.is_empty() {
        for single in found {
            // An entry may lift fog, so each is made on the sheet as it is seen by then.
            let played = sheet.in_play();
            let seen = played.seen();
            if seen.get(single.cell).is_none() && seen.conflict(single).is_none() {
                let entered = edits::enter(played, single, rules, guard);
                sheet = sheet.under(entered.map_err(|_| Refusal::WrongSingle)?);
            }
        }
        found = singles(&sheet.in_play()).unwrap_or_default();
    }
    Ok(sheet)
}

/// The singles among the player's candidates that break no rule. So a cage's last cell is one too.
fn singles(sheet: &Sheet) -> Result<Vec<Candidate>, Contradiction> {
    let seen = sheet.seen();
    let candidates = lawful(&seen, &sheet.candidates());
    let mut singles = Vec::new();
    for cell in seen.open() {
        if candidates[cell].is_empty() {
            return Err(Contradiction::Cell(cell));
        }
        singles.extend(candidates[cell].single().map(|it| Candidate::new(cell, it)));
    }
    let places = candidates.places(seen.open());
    for &house in seen.variant().houses() {
        let is_missing = |digit| !seen.places(digit).meets(house.cells());
        for digit in seen.variant().digits().filter(is_missing) {
            let left: CellSet = places[digit.index()] & house.cells();
            if left.is_empty() {
                return Err(Contradiction::House(house, digit));
            }
            singles.extend(left.single().map(|cell| Candidate::new(cell, digit)));
        }
    }
    Ok(singles)
}

fn lawful(board: &Board, candidates: &Candidates) -> Candidates {
    Candidates::from_fn(board.open(), |cell| {
        candidates[cell].filter(|digit| board.conflict(Candidate::new(cell, digit)).is_none())
    })
}
