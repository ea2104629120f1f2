//! Puzzles in links. Nothing is ever fetched.

use percent_encoding::percent_decode_str;

use super::words;
use crate::format::label::{Scope, Sign};
use crate::format::role::{self, Part};
use crate::format::{Error, ErrorKind, saves};

/// The puzzles in a line's links and Solo game IDs, or why one cannot be read. `None` for any other line.
pub fn find(line: u64, text: &str, scope: Scope) -> Option<Result<Vec<Part>, Error>> {
    memchr::memchr(b':', text.as_bytes())?;
    if !text.contains("://") {
        let id = |word: &str| saves::solo_id(line, word.trim_end_matches(['.', ',', ';', '!']));
        let boards = text.split(ends_link).filter_map(id);
        let parts: Vec<Part> = boards
            .map(|board| Part::of_board(line, board, scope))
            .collect();
        return (!parts.is_empty()).then_some(Ok(parts));
    }
    let links = text
        .split(ends_link)
        .filter_map(|word| word.split_once("://"));
    let mut parts: Vec<Part> = Vec::new();
    let mut refusal = None;
    for (_, link) in links {
        let link = percent_decode_str(link).decode_utf8_lossy();
        let found = puzzles(line, link.trim_end_matches([',', ';']), scope);
        // Markdown writes a link twice.
        match found.first() {
            None => refusal = refusal.or_else(|| refused(line, &link)),
            Some(first)
                if parts
                    .iter()
                    .rev()
                    .take(2)
                    .any(|part| part.board == first.board) => {}
            Some(_) => parts.extend(found),
        }
    }
    if parts.is_empty() {
        refusal.map(Err)
    } else {
        Some(Ok(parts))
    }
}

fn ends_link(symbol: char) -> bool {
    symbol.is_whitespace() || "<>\"'`()[]".contains(symbol)
}

fn puzzles(line: u64, link: &str, mut scope: Scope) -> Vec<Part> {
    // The host is left out: a site for one variant has classic puzzles too.
    let pieces = || link.split(['/', '?', '&', '=', '#', ':']).skip(1);
    let names = |piece: &str| Sign::named(piece.split('.').next()?);
    scope.sign = pieces().find_map(names).or(scope.sign);
    if let Some(board) = saves::in_link(line, link) {
        return vec![Part::of_board(line, board, scope)];
    }
    let part = |piece| words::puzzle_in_field(line, piece, scope);
    let mut parts: Vec<Part> = pieces()
        .filter(|piece| piece.len() >= 40)
        .filter_map(part)
        .collect();
    if parts
        .iter()
        .any(|part| part.board.is_ok() && part.is_puzzle())
    {
        parts.retain(|part| part.board.is_ok());
    }
    role::group(&mut parts);
    parts
}

fn refused(line: u64, link: &str) -> Option<Error> {
    let lower = link.to_lowercase();
    let is_puzzle_site = ["sudoku", "puzz", "penpa", "solo"]
        .iter()
        .any(|name| lower.contains(name));
    let cause = "has a link that is in a site's own code, or only points to its puzzle; open it, and \
                 copy the 81 digits or take a screenshot";
    is_puzzle_site.then(|| Error::at(ErrorKind::Link, line, cause))
}
