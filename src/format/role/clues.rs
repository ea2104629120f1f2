//! Which digits are the clues, given the grids of one game.
//!
//! The clues may be one of the grids, the part of a board that a mask picks out, or a board without a
//! grid of the player's entries. Every such option is listed, and then the less likely are struck out.

use super::content::{MOST_CLUES, could_be_clues, is_marking, is_sound, is_sparse, only};
use super::part::{Part, Role};
use crate::board::Grid;
use crate::format::label::{Label, Meaning, Origin, Scope};

/// One option for the clues.
#[derive(Clone, Copy)]
pub struct Clues<'a> {
    /// The grid that has the digits.
    pub part: &'a Part,
    /// The digits. A damaged grid has none.
    pub grid: Grid,
    /// The grid's label, unless these are only some of its digits.
    pub scope: Scope,
    /// Whether they come from a mask that could be either way round.
    pub is_ambiguous: bool,
}

impl Clues<'_> {
    /// Whether this is a full grid that is labelled or placed as a solution, or completes one of the grids.
    fn is_solution(&self, parts: &[&Part]) -> bool {
        let is_completed = |part: &&Part| {
            part.role == Role::Puzzle && part.clues().is_some_and(|it| it.is_part_of(&self.grid))
        };
        let is_marked = self.part.is_one_line || self.scope.means(Meaning::Solution);
        self.grid.is_full() && (is_marked || parts.iter().any(is_completed))
    }

    /// Whether its label or its digits show it to be a history, notes, colours or the like.
    fn is_other_data(&self) -> bool {
        let is_exempt = self.scope.states(Meaning::Clues)
            || self.part.role == Role::Candidates
            || self.part.board.is_err();
        let is_labelled = self.scope.is_auxiliary() || self.scope.states(Meaning::Notes);
        is_labelled || (!is_exempt && is_marking(&self.grid))
    }

    /// Whether it has all the digits of another option and more, as a board in play has.
    fn extends(&self, other: &Self) -> bool {
        other.part.board.is_ok() && other.grid != self.grid && other.grid.is_part_of(&self.grid)
    }
}

pub fn find<'a>(parts: &[&'a Part]) -> Option<Clues<'a>> {
    let options = &mut options(parts);
    // A solution loses even to a puzzle with few clues or many clashes, but a finished board does not.
    strike(options, |it, _| it.is_solution(parts));
    strike(options, |it, _| it.is_other_data());
    strike(options, |it, _| it.grid.is_full());
    strike(options, |it, all| all.iter().any(|other| it.extends(other)));
    strike(options, |it, _| it.scope.means(Meaning::Progress));
    strike(options, |it, _| !it.scope.states(Meaning::Clues));
    strike(options, |it, _| !could_be_clues(&it.grid));
    strike(options, |it, _| !is_sound(&it.grid));
    strike(options, |it, _| it.is_ambiguous);
    options.first().copied()
}

/// Removes the unlikely options, unless that is all of them.
fn strike<'a>(
    options: &mut Vec<Clues<'a>>,
    is_unlikely: impl Fn(&Clues<'a>, &[Clues<'a>]) -> bool,
) {
    if options.len() > 1 {
        let likely = options.iter().filter(|clues| !is_unlikely(clues, options));
        let likely: Vec<Clues> = likely.copied().collect();
        if !likely.is_empty() {
            *options = likely;
        }
    }
}

fn options<'a>(parts: &[&'a Part]) -> Vec<Clues<'a>> {
    let mut options = Vec::new();
    for &part in parts {
        // The `[Puzzle]` of an `.sdk` file has the clues even if it is empty.
        let is_puzzle_section =
            part.scope.is_from(Origin::Section) && !part.scope.is_later_section();
        if !(part.is_puzzle() || part.role == Role::Full || is_puzzle_section) {
            continue;
        }
        let whole = Clues {
            part,
            grid: part.clues().unwrap_or_default(),
            scope: part.scope,
            is_ambiguous: false,
        };
        options.push(whole);
        // A board with entries already tells them from its clues.
        for other in parts.iter().filter(|_| !part.has_entries()) {
            options.extend(match (part.role, other.role) {
                (_, Role::Mask) => masked(whole, other),
                (Role::Puzzle, Role::Puzzle) if !std::ptr::eq(part, *other) => {
                    without_entries(whole, other)
                }
                _ => None,
            });
        }
    }
    options
}

/// The rest of a board, if the digits of `entries` are on it and are more likely the player's.
fn without_entries<'a>(mut board: Clues<'a>, entries: &Part) -> Option<Clues<'a>> {
    let digits = entries.digits().filter(|it| it.is_part_of(&board.grid))?;
    let grid = only(&board.grid, Grid::CELLS - digits.filled());
    let is_labelled =
        entries.scope.means(Meaning::Progress) && !board.scope.means(Meaning::Progress);
    let may_be_entries = !entries.scope.states(Meaning::Clues) && !entries.scope.is_auxiliary();
    let is_likely = || may_be_entries && could_be_clues(&grid) && !could_be_clues(&digits);
    let is_option = !is_sparse(&grid) && (is_labelled || is_likely());
    (board.grid, board.scope) = (grid, Scope::default());
    is_option.then_some(board)
}

/// The digits under a mask's ones and under its zeros, for each that could be the clues. The ones mark
/// the clues, or the cells that are open to the player, or the cells that the player has filled.
fn mask_readings(board: &Grid, mask: &Grid) -> [Option<Grid>; 2] {
    let (filled, ones) = (board.filled(), mask.filled());
    [ones, Grid::CELLS - ones].map(|cells| {
        let fits = cells.is_subset(filled) || ones.is_subset(filled);
        Some(only(board, cells)).filter(|clues| fits && !is_sparse(clues))
    })
}

pub fn mask_fits(board: &Grid, mask: &Grid) -> bool {
    mask_readings(board, mask) != [None; 2]
}

fn masked<'a>(mut board: Clues<'a>, mask: &Part) -> Option<Clues<'a>> {
    // A label that is on the whole game, or on the board too, says nothing of the mask.
    let is_own = |label: &Label| !label.is_inherited && !board.scope.means(label.meaning);
    let label = mask.scope.label.filter(is_own);
    board.scope = Scope::default();
    board.grid = match mask_readings(&board.grid, &mask.digits()?) {
        [Some(by_ones), Some(by_zeros)] => {
            let by_label = label.and_then(|label| match label.meaning {
                Meaning::Clues => Some(by_ones),
                Meaning::Blanks | Meaning::Progress => Some(by_zeros),
                _ => None,
            });
            let by_content = match (could_be_clues(&by_ones), could_be_clues(&by_zeros)) {
                (true, false) => Some(by_ones),
                (false, true) => Some(by_zeros),
                _ => None,
            };
            // Some programs make puzzles with several solutions, so a plausible label goes first.
            let plausible = by_label.filter(|clues| clues.filled_count() <= MOST_CLUES);
            let chosen = plausible.or(by_content).or(by_label);
            board.is_ambiguous = chosen.is_none() && board.grid.is_full();
            chosen.unwrap_or(by_ones)
        }
        [by_ones, by_zeros] => by_ones.or(by_zeros)?,
    };
    Some(board)
}
