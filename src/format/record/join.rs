//! What one grid adds to the game of another: entries, notes, or which of its digits are clues.

use crate::board::{Candidate, Candidates, CellSet, DigitSet, Grid};
use crate::format::Error;
use crate::format::label::{Kind, Meaning, Scope};
use crate::format::role::content::{
    MOST_CLUES, agree, are_entries, are_one_game, clashes_all_over, could_be_clues, is_sound,
    is_sparse, only,
};
use crate::format::role::{Board, Part, Role};

/// Adds `part` to the game in `held`. Returns false, and changes nothing, if it does not belong there.
pub fn join(held: &mut Part, part: &Part) -> bool {
    if held.role == Role::Saved {
        return false;
    }
    let is_section = part.scope.is(Kind::Section) && !part.scope.means(Meaning::Clues);
    let is_beside = part.is_beside || is_section;
    let Ok(game) = &mut held.board else {
        // The notes and the solution of a damaged puzzle are discarded.
        return is_section || (is_beside && !part.is_puzzle());
    };
    if let Role::Map(variant) = part.role
        && !matches!(held.role, Role::Map(_))
    {
        if let Some(name) = variant {
            held.board = Err(Error::variant(held.line, name));
        }
        return true;
    }
    let board = match &part.board {
        Ok(board) => board,
        Err(_) if is_section => {
            held.board.clone_from(&part.board);
            return true;
        }
        Err(_) => return false,
    };
    let digits = board.digits();
    let extends = game.clues.is_part_of(&digits);
    // Any board carries a nearly empty one further, so that proves nothing.
    let follows = extends && !part.is_one_line && !is_sparse(&game.clues);
    let is_progress = part.scope.means(Meaning::Progress) && !held.scope.means(Meaning::Progress);

    match part.role {
        Role::Empty if is_beside => {}
        Role::Notes if is_beside => add_notes(game, board),
        Role::Mask if held.role == Role::Mask => return is_beside,
        Role::Mask => return apply_mask(held, part) || is_beside,
        Role::Candidates
            if (follows || extends && is_beside) && game.notes == Candidates::EMPTY =>
        {
            // A lone digit is a solved cell, unless the board was given apart.
            if game.entries == Grid::EMPTY && !part.scope.insists_on(Meaning::Notes) {
                add_entries(game, &digits);
            }
            add_notes(game, board);
        }
        Role::Puzzle
            if part.scope.insists_on(Meaning::Notes) && are_entries(&digits, &game.clues) =>
        {
            add_notes(game, board);
        }
        Role::Puzzle if part.scope.is_aside() => return are_one_game(&game.clues, &digits),
        // A solution, which a played board may differ from.
        Role::Full if is_beside && !is_progress && digits.clashes().is_empty() => {
            return agree(&game.digits(), &digits);
        }
        Role::Puzzle | Role::Full if extends && is_beside || is_progress && follows => {
            add_entries(game, &digits);
        }
        Role::Puzzle if is_progress && extends && part.is_one_line => add_entries(game, &digits),
        Role::Puzzle if is_beside && is_progress && !digits.filled().meets(game.clues.filled()) => {
            add_entries(game, &digits);
        }
        _ if is_section && is_progress => {
            let cause = "starts a game in progress that does not have the puzzle's clues";
            held.board = Err(Error::damaged(part.line, cause));
        }
        Role::Puzzle | Role::Full if is_beside => return join_by_content(held, part),
        _ => return false,
    }
    true
}

/// For a grid of the same record that does not carry the held one further: it may be the clues, the
/// entries alone, or numbers of another kind.
fn join_by_content(held: &mut Part, part: &Part) -> bool {
    let (Ok(game), Some(digits)) = (&mut held.board, part.digits()) else {
        return false;
    };
    let board = game.digits();
    let is_named = part.scope.insists_on(Meaning::Clues);
    let is_within = digits.is_part_of(&board);
    let rest = only(&board, board.filled() - digits.filled());
    let is_smaller = digits.filled_count() < board.filled_count();

    if is_within && is_sound(&rest) && (part.scope.means(Meaning::Progress) || !is_sound(&digits)) {
        game.clues = only(&game.clues, rest.filled());
        add_entries(game, &board);
    } else if is_within && (is_named || !is_sparse(&digits)) {
        game.clues = digits;
        game.entries = Grid::EMPTY;
        // Of a solution, nothing is kept.
        if !board.is_full() || !board.clashes().is_empty() {
            add_entries(game, &board);
        }
        held.role = Role::Puzzle;
    } else if are_entries(&digits, &game.clues) {
        let is_clues = held.scope.means(Meaning::Progress)
            || is_sound(&digits) && (is_smaller || !is_sound(&game.clues));
        if is_clues {
            game.clues = digits;
        }
        add_entries(game, &digits);
        add_entries(game, &board);
    } else {
        // Colours, highlights or counts.
        let is_marking = is_sparse(&digits) || clashes_all_over(&digits);
        return is_marking && !is_named && !is_sparse(&board);
    }
    true
}

/// Enters the digits that are in no clue's cell.
fn add_entries(game: &mut Board, digits: &Grid) {
    for Candidate { cell, digit } in digits.digits() {
        if game.clues.get(cell).is_none() {
            game.entries.set(cell, Some(digit));
        }
    }
}

/// In a grid of notes, a lone digit is a note too.
fn add_notes(game: &mut Board, notes: &Board) {
    let lone = notes.digits();
    game.notes =
        Candidates::from_fn(|cell| lone.get(cell).map_or(notes.notes[cell], DigitSet::only));
}

/// Tells the clues of a board from its entries by a mask. Returns false if the mask does not fit.
pub fn apply_mask(held: &mut Part, mask: &Part) -> bool {
    let (Ok(game), Some(ones)) = (&mut held.board, mask.digits()) else {
        return false;
    };
    let board = game.digits();
    let clues = match clues_by_mask(&board, ones.filled(), mask.scope) {
        Masked::Misfit => return false,
        _ if game.entries != Grid::EMPTY => return true,
        Masked::Either => {
            let by_ones = "with its mask's ones as the clues";
            held.board = Err(Error::ambiguous(held.line, by_ones, "with its zeros"));
            return true;
        }
        Masked::Clues(clues) => clues,
    };
    game.clues = clues;
    // Of a solution, nothing else is kept.
    if !board.is_full() || held.scope.means(Meaning::Progress) || !board.clashes().is_empty() {
        add_entries(game, &board);
    }
    held.role = Role::Puzzle;
    held.scope.label = None;
    true
}

enum Masked {
    Clues(Grid),
    /// The mask could be either way round.
    Either,
    Misfit,
}

/// A mask's ones are the clues, or else the cells that are open to the player or that they filled.
fn clues_by_mask(board: &Grid, ones: CellSet, scope: Scope) -> Masked {
    let (filled, zeros) = (board.filled(), CellSet::ALL - ones);
    let reading = |cells: CellSet| {
        let fits = cells.is_subset(filled) || ones.is_subset(filled);
        Some(only(board, cells)).filter(|clues| fits && !is_sparse(clues))
    };
    let (by_ones, by_zeros) = match (reading(ones), reading(zeros)) {
        (Some(by_ones), Some(by_zeros)) => (by_ones, by_zeros),
        (one, other) => return one.or(other).map_or(Masked::Misfit, Masked::Clues),
    };
    let labelled = scope.label.and_then(|label| match label.meaning {
        Meaning::Clues => Some(by_ones),
        Meaning::Blanks | Meaning::Progress => Some(by_zeros),
        _ => None,
    });
    // Some programs make puzzles with several solutions, so a label that could be true is believed.
    let believed = labelled.filter(|clues| clues.filled().len() <= MOST_CLUES);
    let by_content = match (could_be_clues(&by_ones), could_be_clues(&by_zeros)) {
        (true, false) => Some(by_ones),
        (false, true) => Some(by_zeros),
        _ => labelled.or((!board.is_full()).then_some(by_ones)),
    };
    believed
        .or(by_content)
        .map_or(Masked::Either, Masked::Clues)
}
