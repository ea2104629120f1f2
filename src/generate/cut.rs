//! The ways to make a puzzle tell less.

use super::cages::cage;
use crate::board::{Cell, CellSet};
use crate::rules::Rule;
use crate::variant::{Board, Variant};

#[derive(Clone)]
pub enum Cut {
    /// These cells lose their given digits.
    Givens(CellSet),
    /// A cage, line, dot or outside clue goes.
    Mark(Rule),
    /// The cages of two neighbours become one.
    Wall([Cell; 2]),
}

/// The puzzle after some cuts, unless that would be no change or one of them cannot be made.
pub fn after(cuts: &[Cut], puzzle: &Board, solution: &Board) -> Option<Board> {
    let variant = puzzle.variant();
    let mut fewer = puzzle.clone();
    let mut rules = std::borrow::Cow::from(variant.rules());
    for cut in cuts {
        match cut {
            Cut::Givens(cells) => cells.iter().for_each(|cell| fewer.set(cell, None)),
            Cut::Mark(mark) => rules.to_mut().retain(|rule| rule != mark),
            Cut::Wall(sides) => {
                let mut take_cage = |cell| {
                    let has_it =
                        |rule: &Rule| matches!(rule, Rule::Cage(it) if it.cells.contains(cell));
                    let index = rules.iter().position(has_it)?;
                    Some(rules.to_mut().remove(index).cells(variant.size()))
                };
                let cells = take_cage(sides[0])? | take_cage(sides[1])?;
                rules.to_mut().push(cage(cells, solution)?.into());
            }
        }
    }
    if rules.len() < variant.rules().len() {
        let variant = Variant::new(variant.regions().clone(), rules.into_owned()).ok()?;
        return Some(fewer.under(&variant));
    }
    (fewer.filled() != puzzle.filled()).then_some(fewer)
}
