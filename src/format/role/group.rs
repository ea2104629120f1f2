//! The grids of one line or one object: whether they are one game or a collection.

use super::content::{are_one_game, clashes_all_over, is_sparse, looks_like_puzzle};
use super::{Part, Role};
use crate::board::Grid;
use crate::format::label::Meaning;

/// Marks the parts that go with the one before them, and puts the puzzles first.
pub fn group(parts: &mut Vec<Part>) {
    // If one grid is labelled as the puzzle, unlabelled lists that make no grid are other data.
    let is_named = |part: &Part| part.scope.insists_on(Meaning::Clues);
    let has_named = parts
        .iter()
        .any(|part| is_named(part) && part.board.is_ok());
    let is_other_list = |part: &Part| {
        has_named && part.role == Role::Puzzle && part.board.is_err() && !is_named(part)
    };
    parts.retain(|part| part.role != Role::Noise && !is_other_list(part));
    if parts.len() > 1 && is_collection(parts) {
        keep_apart(parts);
    } else {
        keep_together(parts);
    }
}

/// Whether there are two puzzles, or two full grids and no puzzle, that have nothing to do with each
/// other.
fn is_collection(parts: &[Part]) -> bool {
    let count = |role| parts.iter().filter(|part| part.role == role).count();
    let is_member: fn(&Part, &Grid) -> bool = match (count(Role::Puzzle), count(Role::Full)) {
        (2.., _) => |part, digits| part.role == Role::Puzzle && looks_like_puzzle(digits),
        (0, 2..) => |part, digits| part.role == Role::Full && digits.clashes().is_empty(),
        _ => return false,
    };
    let member = |part: &Part| part.digits().filter(|digits| is_member(part, digits));
    let mut members = parts.iter().filter_map(member);
    let first = members.next();
    first.is_some_and(|first| members.any(|other| !are_one_game(&first, &other)))
}

/// In a collection a repeat or a faulty grid is a member too, and each keeps its place.
fn keep_apart(parts: &mut [Part]) {
    let has_puzzles = parts.iter().any(|part| part.role == Role::Puzzle);
    for part in parts.iter_mut() {
        part.is_beside = match part.role {
            Role::Puzzle => part.scope.means(Meaning::Progress),
            Role::Full => has_puzzles,
            Role::Mask => false,
            _ => true,
        };
    }
    parts.sort_by_key(|part| part.is_beside && !part.is_puzzle());
    parts[0].is_beside = false;
}

fn keep_together(parts: &mut [Part]) {
    let has_mask = parts.iter().any(|part| part.role == Role::Mask);
    let has_rivals = has_mask || parts.iter().filter(|part| part.is_puzzle()).count() > 1;
    let is_unfit = |part: &Part| {
        let cannot_be_clues = |digits| is_sparse(&digits) || clashes_all_over(&digits);
        !part.scope.insists_on(Meaning::Clues)
            && (part.scope.is_aside() && part.role == Role::Puzzle
                || part.digits().is_some_and(cannot_be_clues))
    };
    parts.sort_by_key(|part| match part.role {
        Role::Puzzle | Role::Full if has_rivals && is_unfit(part) => 3,
        Role::Puzzle | Role::Saved => 0,
        Role::Candidates => 1,
        Role::Full => 2,
        Role::Empty => 4,
        Role::Notes | Role::Mask | Role::Map(_) | Role::Noise => 5,
    });
    for (index, part) in parts.iter_mut().enumerate() {
        part.is_beside = index > 0;
        // With a mask, the solution is all the puzzle that there is.
        if index == 0 && has_mask && part.scope.means(Meaning::Solution) {
            part.scope.label = None;
        }
    }
}
