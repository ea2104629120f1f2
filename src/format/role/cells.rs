//! What 81 tokens hold: a board, a map of regions or cages, or no grid at all.

use super::classic::Classic;
use super::content::{FEWEST_ENTRIES, could_be_clues, only};
use crate::board::{CellSet, Grid};
use crate::format::error::{Error, LineFault};
use crate::format::token::{Cells, Token};

/// The grid, if every token is a plain digit or a blank. It is quick.
pub fn plain_grid(tokens: &[Token]) -> Option<Grid> {
    let value = |token: &Token| match *token {
        Token::Digit(digit) => digit.get(),
        _ => 0,
    };
    let grid = Grid(tokens.first_chunk()?.each_ref().map(value));
    let blanks = tokens.iter().filter(|token| token.is_blank()).count();
    (blanks + usize::from(grid.filled_count()) == 81).then_some(grid)
}

/// With `are_notes`, a label has said that the cells are notes.
pub fn board(Cells { lines, tokens }: &Cells, are_notes: bool) -> Result<Classic, Error> {
    let has_blanks = tokens.iter().any(Token::is_blank);
    let has_givens = tokens.iter().any(|token| matches!(token, Token::Given(_)));
    let blank = custom_blank(tokens).filter(|_| !has_blanks);
    // In a grid of candidates no cell is blank. Elsewhere, 12 is a typo and not two notes.
    let takes_notes = are_notes || (!has_blanks && blank.is_none());

    let mut board = Classic::of(Grid::EMPTY);
    for (cell, token) in Grid::cells().zip(tokens) {
        match *token {
            Token::Blank(_) => {}
            Token::Given(digit) => board.clues.set(cell, Some(digit)),
            Token::Digit(digit) | Token::Flagged(digit, _) if !has_givens => {
                board.clues.set(cell, Some(digit));
            }
            Token::Digit(digit) | Token::Flagged(digit, _) | Token::Entry(digit) => {
                board.entries.set(cell, Some(digit));
            }
            Token::Notes(notes) => board.notes[cell] = notes,
            _ if Some(token) == blank => {}
            _ if let Some(notes) = token.candidates().filter(|_| takes_notes) => {
                board.notes[cell] = notes
            }
            _ => return Err(LineFault::bad_cell(token).at(lines[cell.row()])),
        }
    }
    if let Some(clues) = flagged_clues(tokens, &board.clues).filter(|_| !board.has_entries()) {
        let digits = std::mem::replace(&mut board.clues, clues);
        board.add_entries(&digits);
    }
    Ok(board)
}

/// The clues of a board, if the cells with one of the flags, or those without it, make a puzzle.
fn flagged_clues(tokens: &[Token], board: &Grid) -> Option<Grid> {
    let flags = |token: &Token| match token {
        Token::Flagged(_, flags) => *flags,
        _ => 0,
    };
    let in_use = tokens.iter().fold(0, |all, token| all | flags(token));
    let with_and_without = |bit: u32| {
        let has_flag = |cell| flags(&tokens[Grid::index(cell)]) >> bit & 1 == 1;
        let flagged = Grid::CELLS.filter(has_flag);
        [flagged, Grid::CELLS - flagged]
    };
    // A flag on a cell or two is a cursor, and a flag on one digit is a highlight.
    let leaves_entries = |&cells: &CellSet| {
        let entries = only(board, Grid::CELLS - cells);
        let digits = || entries.digits().map(|entry| entry.digit);
        entries.filled_count() >= FEWEST_ENTRIES && digits().min() != digits().max()
    };
    (0..u32::BITS)
        .filter(|bit| in_use >> bit & 1 == 1)
        .flat_map(with_and_without)
        .filter(leaves_entries)
        .map(|cells| only(board, cells))
        .filter(could_be_clues)
        .min_by_key(Grid::filled_count)
}

/// The symbol or word that a grid uses for an empty cell, in place of the usual ones.
fn custom_blank(tokens: &[Token]) -> Option<&Token> {
    let others = || tokens.iter().filter(|token| !token.is_cell());
    // Up to nine could be one digit, mistyped throughout.
    let is_common = |token: &&Token| others().filter(|other| other == token).count() > 9;
    let first_two = others().take(2);
    let blank = first_two
        .filter(|token| token.number().is_none())
        .find(is_common);
    blank.filter(|_| tokens.iter().any(Token::is_cell))
}

/// Whether so few of the tokens are cells that they are some other table, and not a damaged puzzle.
pub fn is_other_data(tokens: &[Token]) -> bool {
    let count = |fits: fn(&&Token) -> bool| tokens.iter().filter(fits).count();
    // A grid of candidates may have a few typos.
    count(|token| !token.is_cell()) > 40
        && count(|token| token.is_cell_or_candidates()) < 72
        && !tokens.contains(&Token::Blank('.'))
        && custom_blank(tokens).is_none()
}

/// Whether equal tokens form patches of at most nine cells, as cages do.
pub fn is_map_of_cages(tokens: &[Token]) -> bool {
    /// A cage may be a single cell, but most are not.
    const FEWEST_IN_PATCHES: usize = 54;
    if tokens.iter().filter(|token| token.is_blank()).count() > 9 {
        return false;
    }
    let joins_right = |at: usize| at % 9 < 8 && tokens[at] == tokens[at + 1];
    let joins_down = |at: usize| at < 72 && tokens[at] == tokens[at + 9];
    // Stripes of digits are a test pattern.
    let is_striped = !(0..81).any(joins_right) || !(0..81).any(joins_down);
    let is_in_patch = |&at: &usize| {
        let joins_back = (at > 0 && joins_right(at - 1)) || (at >= 9 && joins_down(at - 9));
        joins_right(at) || joins_down(at) || joins_back
    };
    let size = |token: &Token| tokens.iter().filter(|&other| other == token).count();
    !(is_striped && tokens.iter().all(Token::is_cell))
        && (0..81).filter(is_in_patch).count() >= FEWEST_IN_PATCHES
        && tokens.iter().all(|token| size(token) <= 9)
}

/// False for a grid of digits that is certainly no map. It is quick.
#[inline]
pub fn may_be_map(grid: &Grid) -> bool {
    let has_pair = |row: &[u8]| row.windows(2).any(|pair| pair[0] == pair[1]);
    grid.filled_count() >= 72 && grid.0.chunks(9).any(has_pair)
}
