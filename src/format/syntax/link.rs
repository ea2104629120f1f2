//! Puzzles in links. Nothing is ever fetched.

use percent_encoding::percent_decode_str;

use super::words;
use crate::format::error::{Error, LineFault};
use crate::format::label::{Scope, VariantEvidence};
use crate::format::role::{self, Classic, Part};
use crate::format::saves;

/// The puzzles in a line's links and Solo game IDs, or why a link cannot be read. `None` for any other line.
pub fn find(line: u64, text: &str, scope: Scope) -> Option<Result<Vec<Part>, Error>> {
    memchr::memchr(b':', text.as_bytes())?;
    let mut parts: Vec<Part> = Vec::new();
    let mut has_puzzle_link = false;
    for word in text.split(|symbol: char| symbol.is_whitespace() || "<>\"'`()[]".contains(symbol)) {
        let Some((_, link)) = word.split_once("://") else {
            let game = saves::solo_id(word.trim_end_matches(['.', ',', ';', '!']));
            parts.extend(game.map(|game| part_of(line, game, scope)));
            continue;
        };
        let link = percent_decode_str(link).decode_utf8_lossy();
        let found = puzzles(line, link.trim_end_matches([',', ';']), scope);
        // Markdown writes a link twice.
        let is_repeat = |new: &Part| parts.iter().rev().take(2).any(|it| it.board == new.board);
        if !found.first().is_some_and(is_repeat) {
            parts.extend(found);
        }
        let is_in_link = |name| link.to_lowercase().contains(name);
        has_puzzle_link |= ["sudoku", "puzz", "penpa", "solo"]
            .into_iter()
            .any(is_in_link);
    }
    match parts.is_empty() {
        true => has_puzzle_link.then(|| Err(LineFault::Link.at(line))),
        false => Some(Ok(parts)),
    }
}

fn part_of(line: u64, game: Result<Classic, LineFault>, scope: Scope) -> Part {
    Part::new(line, game.map_err(|fault| fault.at(line)), scope)
}

fn puzzles(line: u64, link: &str, mut scope: Scope) -> Vec<Part> {
    // The host is left out: a site for one variant has classic puzzles too.
    let pieces = || link.split(['/', '?', '&', '=', '#', ':']).skip(1);
    let named = |piece: &str| VariantEvidence::named(piece.split('.').next()?);
    scope.variant = pieces().find_map(named).or(scope.variant);
    if let Some(game) = saves::in_link(link) {
        return vec![part_of(line, game, scope)];
    }
    let long_pieces = pieces().filter(|piece| piece.len() >= 40);
    let part = |piece| words::puzzle_in_field(line, piece, scope);
    let mut parts: Vec<Part> = long_pieces.filter_map(part).collect();
    // Beside a puzzle, another long number is an ID and not a damaged puzzle.
    if parts.iter().any(|it| it.board.is_ok() && it.is_puzzle()) {
        parts.retain(|part| part.board.is_ok());
    }
    role::join(&mut parts);
    parts
}
