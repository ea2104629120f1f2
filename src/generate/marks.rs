//! Draws on a solved board as many of a family's marks as suit it.

use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::cages::{cages, telling_cages};
use super::cut::Cut;
use super::lines::lines;
use super::{Family, FamilyRule};
use crate::board::{Cell, Digit, Size};
use crate::logic::Level;
use crate::rules::{Clue, Difference, NegativeXv, Outside, Ratio, Rule, Sandwich, Xv};
use crate::variant::{Board, Variant};

/// The solution under its marks, and the cuts that would leave fewer of them, in random order. None if
/// some kind of mark found no room.
pub fn marked(
    solution: Board,
    family: Family,
    level: Option<Level>,
    random: &mut ChaCha8Rng,
) -> Option<(Board, Vec<Cut>)> {
    let kinds = family.rules().filter(|rule| rule.is_mark()).count();
    if kinds == 0 {
        return Some((solution, Vec::new()));
    }
    let mut marks = lines(&solution, family.rules(), random);
    marks.extend(between_neighbours(&solution, family));
    if family.has(FamilyRule::Sandwich) {
        marks.extend(sandwiches(&solution));
    }
    if family.has(FamilyRule::Killer) {
        let sizes = match level {
            Some(Level::Easy | Level::Medium) => 2..=3,
            _ => 2..=4,
        };
        // By custom a plain killer has no given digit.
        let cages = if kinds == 1 && family.size() <= Size::CLASSIC {
            telling_cages(
                &solution,
                sizes,
                level.unwrap_or(Level::Hard).min(Level::Hard),
                random,
            )?
        } else {
            cages(&solution, sizes, random)
        };
        marks.extend(cages.into_iter().map(Rule::from));
    }
    marks.shuffle(random);

    // One mark of each kind always stays.
    let mut titles = Vec::new();
    let mut cuts = Vec::new();
    for mark in &marks {
        match mark.title(family.size()) {
            title if titles.contains(&title) => cuts.push(Cut::Mark(mark.clone())),
            title => titles.push(title),
        }
    }
    // By custom a plain killer is all cages, and a plain XV shows every X and V, though that is
    // seldom more than hard.
    if kinds == 1 && family.has(FamilyRule::Killer) {
        cuts = neighbours(&solution).map(Cut::Wall).collect();
        cuts.shuffle(random);
    } else if kinds == 1 && family.has(FamilyRule::Xv) && level <= Some(Level::Hard) {
        cuts.clear();
        marks.push(NegativeXv.into());
    }
    marks.extend_from_slice(solution.variant().rules());
    let variant = Variant::new(solution.variant().regions().clone(), marks).ok()?;
    (titles.len() == kinds).then(|| (solution.under(&variant), cuts))
}

fn neighbours(solution: &Board) -> impl Iterator<Item = [Cell; 2]> {
    let size = solution.size();
    size.cells().iter().flat_map(move |cell| {
        let later = size.neighbours(cell).filter(move |&other| other > cell);
        later.map(move |other| [cell, other])
    })
}

/// Dots and letters.
fn between_neighbours(solution: &Board, family: Family) -> impl Iterator<Item = Rule> {
    let (has_letters, has_dots) = (family.has(FamilyRule::Xv), family.has(FamilyRule::Kropki));
    neighbours(solution).filter_map(move |cells| {
        let [one, other] = cells.map(|cell| solution.filling().value(cell));
        let (low, high) = (one.min(other)?, one.max(other)?);
        let letter = |letter| Xv {
            cells,
            value: Clue::new(letter),
        };
        let value = Clue::default();
        match low + high {
            5 if has_letters => Some(letter("V").into()),
            10 if has_letters => Some(letter("X").into()),
            _ if has_dots && high == 2 * low => Some(Ratio { cells, value }.into()),
            _ if has_dots && high == low + 1 => Some(Difference { cells, value }.into()),
            _ => None,
        }
    })
}

/// A clue above each column, and left of each row.
fn sandwiches(solution: &Board) -> impl Iterator<Item = Rule> {
    let size = solution.size();
    let places = (1..=size.get() as i8).flat_map(|index| [(0, index), (index, 0)]);
    places.map(move |(row, column)| {
        let cell = Outside { row, column };
        let digits = cell
            .facing(size)
            .into_iter()
            .filter_map(|cell| solution.get(cell));
        let is_filling = |digit: &Digit| digit.index() > 0 && *digit < size.highest();
        let between = digits.skip_while(is_filling).skip(1).take_while(is_filling);
        let value = between.map(Digit::value).sum::<i32>().into();
        Sandwich { cell, value }.into()
    })
}
