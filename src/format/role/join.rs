//! Several grids as one game. Each must belong to the clues in a way that can be checked: as their
//! solution, a board in play, entries, notes, a mask, or numbers that cannot be a puzzle.

use super::classic::{Classic, Notes};
use super::clues;
use super::content::{agree, are_entries, are_one_game, clashes_all_over, is_marking};
use super::part::{Part, Role};
use crate::board::DigitSet;
use crate::format::error::{Ambiguity, Error, ErrorKind, LineFault};
use crate::format::label::{Label, Meaning, VariantEvidence};

/// More grids than this are a collection.
pub const MOST_GRIDS: usize = 16;

/// Joins the grids of one object, line or link. If they are not one game, they are a collection, in
/// which each puzzle keeps its place even if it is faulty or repeated.
pub fn join(parts: &mut Vec<Part>) {
    // If one grid is labelled as the puzzle, ignore unlabelled lists that fail to parse.
    let is_named = |part: &Part| part.scope.states(Meaning::Clues);
    let has_named = parts.iter().any(|it| is_named(it) && it.board.is_ok());
    let is_other_list = |part: &Part| {
        let is_labelled = |label: Label| !label.is_inherited && label.meaning == Meaning::Progress;
        let has_failed = |error: &Error| error.kind() != ErrorKind::Variant;
        part.board.as_ref().is_err_and(has_failed)
            && part.is_puzzle()
            && !is_named(part)
            && !part.scope.label.is_some_and(is_labelled)
    };
    parts.retain(|part| part.role != Role::Noise && !(has_named && is_other_list(part)));
    // A quick way for the commonest record of a large file, a puzzle and its solution.
    if let [puzzle, full] = &parts[..]
        && (puzzle.role, full.role) == (Role::Puzzle, Role::Full)
        && full.is_one_line
        && !full.scope.means(Meaning::Progress)
    {
        parts.pop();
    }
    if parts.len() < 2 {
        return;
    }
    if let Some(game) = as_game(&Vec::from_iter(&*parts)) {
        *parts = vec![game];
    } else if parts.iter().any(Part::is_puzzle) {
        // Full grids are the puzzles' solutions, unless masks may make puzzles of them.
        let has_mask = parts.iter().any(|part| part.role == Role::Mask);
        parts.retain(|part| part.role != Role::Empty && (part.role != Role::Full || has_mask));
    }
}

/// The one game that accounts for all of the grids, if there is one.
pub fn as_game(parts: &[&Part]) -> Option<Part> {
    let count = |fits: fn(&Part) -> bool| parts.iter().filter(|part| fits(part)).count();
    if parts.len() > MOST_GRIDS || count(|it| it.has_entries() && !it.scope.is_auxiliary()) > 1 {
        return None;
    }
    let clues = clues::find(parts)?;
    let mut others = (parts.iter().copied()).filter(|&part| !std::ptr::eq(part, clues.part));
    let mut game = clues.part.clone();
    let is_titled = |part: &&&Part| part.is_puzzle() && !part.title.is_empty();
    if let Some(titled) = parts.iter().find(is_titled) {
        game.title.clone_from(&titled.title);
    }
    let maps = || parts.iter().filter_map(|part| part.map.as_ref());
    game.map = maps().min_by_key(|map| map.is_ok()).cloned();
    // A second, different map is more houses, or belongs to another puzzle.
    if maps().all(|map| map.is_ok()) && maps().any(|map| Some(map) != game.map.as_ref()) {
        return None;
    }
    if game.board.is_err() {
        // Discard the notes and the solution of a damaged puzzle.
        let is_discarded = |part: &Part| !part.is_puzzle() || part.scope.is_later_section();
        return others.all(is_discarded).then_some(game);
    }

    let mut board = Classic::of(clues.grid);
    let ambiguity = || LineFault::Ambiguous(Ambiguity::Mask).at(game.line);
    let mut fault = clues.is_ambiguous.then(ambiguity);
    let has_board = count(|part| part.role == Role::Puzzle) > 1;
    add(&mut board, clues.part, has_board);
    for part in others {
        game.scope.variant = VariantEvidence::stronger(game.scope.variant, part.scope.variant);
        match (part.role, &part.board) {
            (Role::Map, _) => {}
            (_, Err(error)) if part.scope.is_later_section() => fault = Some(error.clone()),
            _ if add(&mut board, part, has_board) => {}
            _ => return None,
        }
    }
    if !clues.grid.is_full() && !game.is_puzzle() {
        game.role = Role::Puzzle;
    }
    game.scope.label = clues.scope.label;
    game.board = fault.map_or(Ok(board), Err);
    Some(game)
}

/// Adds what a grid says of the game. Returns false if the grid is no part of it. With `has_board`, one
/// of the grids besides the clues has the player's digits.
fn add(game: &mut Classic, part: &Part, has_board: bool) -> bool {
    let Ok(board) = &part.board else {
        return false;
    };
    let (clues, digits) = (game.clues, board.digits());
    let has_clues = clues.is_part_of(&digits);
    let avoids_clues = || !digits.filled().meets(clues.filled());
    let is_progress = part.scope.means(Meaning::Progress);
    let is_notes = part.scope.states(Meaning::Notes);
    // In a grid of notes, a lone digit is a note too.
    let note = |cell| digits.get(cell).map_or(board.notes[cell], DigitSet::only);
    match part.role {
        Role::Empty => {}
        Role::Mask => return !is_marking(&clues),
        Role::Notes => game.notes = Notes::from_fn(note),
        Role::Puzzle if is_notes && avoids_clues() => game.notes = Notes::from_fn(note),
        Role::Candidates if has_clues && !game.has_notes() => {
            // A lone candidate is a solved cell, unless another grid says which cells are solved.
            if !is_notes && !has_board && !game.has_entries() {
                game.add_entries(&digits);
            }
            game.add_entries(&board.entries);
            game.notes = Notes::from_fn(note);
        }
        Role::Full if !has_clues => return agree(&clues, &digits) || clashes_all_over(&digits),
        // A full grid is the solution, unless its label or its mistakes show it to be the player's.
        Role::Full if is_progress || (!part.is_one_line && !digits.clashes().is_empty()) => {
            game.add_entries(&digits)
        }
        Role::Full => {}
        // An earlier board of the history adds nothing.
        Role::Puzzle if part.scope.is_auxiliary() => return are_one_game(&clues, &digits),
        Role::Puzzle
            if has_clues || (is_progress && avoids_clues()) || are_entries(&digits, &clues) =>
        {
            if digits != clues {
                game.add_entries(&digits);
            }
            if board.has_notes() {
                game.notes = board.notes;
            }
        }
        Role::Puzzle if part.scope.states(Meaning::Clues) => return false,
        Role::Candidates if !is_notes => return false,
        _ => return is_marking(&digits) && !is_marking(&clues),
    }
    true
}
