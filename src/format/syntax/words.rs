//! Whole puzzles in one word of 81 cells, wherever it stands in a line.

use super::{SHORTEST_PUZZLE_WORD, drawn, row};
use crate::board::{Candidate, Digit, Grid, Size};
use crate::format::error::LineFault;
use crate::format::label::{Origin, Scope, VariantEvidence};
use crate::format::puzzle::{LONGEST_TITLE, bounded};
use crate::format::role::content::is_sound;
use crate::format::role::{self, Edit, Part, Role};
use crate::format::shape;
use crate::format::token::{Row, Token, is_cell, is_digit_or_dot};
use crate::text::in_ascii;

/// The puzzles in a line, with the words beside them as their title.
pub fn find(line: u64, text: &str, scope: Scope) -> Option<Vec<Part>> {
    if !may_have_puzzle(text) {
        return None;
    }
    if let Some(part) = with_eliminations(line, text.trim(), scope) {
        return Some(vec![part]);
    }
    // A `#` before the puzzle, as in "Daily #412", starts no comment.
    let comment_at = text.bytes().skip(81).position(|byte| byte == b'#');
    let (text, comment) = comment_at.map_or((text, ""), |at| (&text[..81 + at], &text[82 + at..]));

    let mut parts = quoted_with_spaces(line, text, scope);
    let (mut others, mut label) = (Vec::new(), "");
    for word in text.split(separates_words).filter(|word| !word.is_empty()) {
        let labelled = || puzzle_in_word(line, word, scope.under(label, Origin::Heading));
        match (word.len() >= 81).then(labelled).flatten() {
            Some(part) => parts.push(part),
            None => others.push(word),
        }
        label = if word.len() < 24 { word } else { "" };
    }
    // Beside a classic puzzle, a word of another length is a number or a hash.
    if parts.is_empty() {
        others.retain(|word| {
            let count = parts.len();
            parts.extend(other_size_in_word(line, word, scope));
            parts.len() == count
        });
    }
    // A solution must not pass for the damaged puzzle beside it.
    let puzzles = parts.iter().filter(|part| part.is_puzzle()).count();
    let fault = match (puzzles, parts.len()) {
        (0, 1..) if text.starts_with([',', ';']) => Some(LineFault::Missing(String::new())),
        (0, 1..) => others.iter().find_map(|word| fault_in_field(word)),
        (1, _) => None,
        _ => others.iter().find_map(|word| fault_in_word(word)),
    };
    if let Some(fault) = fault {
        return Some(vec![Part::damaged(fault.at(line), scope)]);
    }
    role::join(&mut parts);
    let first = parts.first_mut()?;
    others.truncate(LONGEST_TITLE);
    let title = match comment.is_empty() && !text.contains("://") {
        true => &others.join(" "),
        false => comment,
    };
    // A hash or a number is no title.
    if title.contains(|symbol: char| symbol.is_alphabetic() && !symbol.is_ascii_hexdigit()) {
        first.title = bounded(title).into();
        let mention = || VariantEvidence::mentioned(title).filter(|_| comment.is_empty());
        first.scope.variant = scope.variant.or_else(mention);
    }
    Some(parts)
}

/// Whether a line has a long word, a quote or the exponent of a number. It is quick.
fn may_have_puzzle(text: &str) -> bool {
    let mut length = 0;
    text.bytes().any(|byte| {
        let is_gap = matches!(byte, b' ' | b',' | b';' | b'\t' | b'|');
        length = if is_gap { 0 } else { length + 1 };
        length >= SHORTEST_PUZZLE_WORD || matches!(byte, b'E' | b'e' | b'"' | b'\'')
    })
}

fn separates_words(symbol: char) -> bool {
    !matches!(symbol, '.' | '0'..='9')
        && (symbol.is_whitespace() || ",;:|=&/#\"'`()[]{}<>!".contains(symbol))
}

/// Reads 81 cells, where `+` marks the next digit as the player's, or 729 places for candidates.
fn puzzle_in_word(line: u64, word: &str, scope: Scope) -> Option<Part> {
    let word = without_question_marks(word);
    let plain = word.as_bytes().try_into().ok().and_then(Grid::from_ascii);
    if let Some(clues) = plain.filter(|clues| !role::may_be_map(clues)) {
        return Some(Part::plain(line, clues, scope));
    }
    // A mark after 81 cells may end a sentence, or be one empty cell too many.
    let is_cells = |text: &&str| text.len() == 81 && !text.contains('+');
    if let Some(cells) = word.strip_suffix(['.', '?']).filter(is_cells) {
        let has_other_blanks = cells.contains('0') && !cells.contains(['.', '?']);
        let is_whole =
            |part: &Part| has_other_blanks || part.clues().is_some_and(|it| is_sound(&it));
        return puzzle_in_word(line, cells, scope).filter(is_whole);
    }
    let bold = word.strip_prefix("**").and_then(|it| it.strip_suffix("**"));
    let tokens = tokens(bold.filter(|cells| cells.len() == 81).unwrap_or(word))?;
    let [grid] = shape::grids(vec![Row::new(line, tokens)]).try_into().ok()?;
    let mut part = Part::of_grid(grid, scope);
    part.is_one_line = true;
    (part.board.is_ok() || part.role == Role::Map).then_some(part)
}

/// Reads the cells of another size, a map of regions, or the cells of any size and then their map.
fn other_size_in_word(line: u64, word: &str, scope: Scope) -> Option<Part> {
    let is_square = |length| Size::with_cell_count(length).is_some();
    let read = |word: &str| {
        let tokens: Vec<Token> = word.chars().map(Token::of_symbol).collect();
        match word.len() {
            81 => puzzle_in_word(line, word, scope),
            _ => Part::of_other_size(line, &tokens, true, scope),
        }
    };
    let mut part = if is_square(word.len()) {
        read(word)?
    } else if word.len().is_multiple_of(2) && is_square(word.len() / 2) {
        let (cells, map) = word.split_at_checked(word.len() / 2)?;
        let map = read(map).filter(|map| map.role == Role::Map)?;
        role::as_game(&[&read(cells)?, &map])?
    } else {
        return None;
    };
    part.is_one_line = true;
    Some(part)
}

/// A word without the question marks that end its sentence, unless those may be its blanks.
fn without_question_marks(word: &str) -> &str {
    let rest = word.trim_end_matches('?');
    let has_other_blanks = || !rest.contains('?') && rest.contains(['.', '0', '_', '-', 'x']);
    if rest.len() < word.len() && has_other_blanks() {
        rest
    } else {
        word
    }
}

fn tokens(word: &str) -> Option<Vec<Token>> {
    let marks_entries = word.len() != 81;
    let mut symbols = word.chars();
    let mut tokens = Vec::with_capacity(81);
    while let Some(symbol) = symbols.next().filter(|_| tokens.len() <= 729) {
        tokens.push(match symbol {
            '+' if marks_entries => Token::Entry(Digit::from_char(symbols.next()?)?),
            _ => Token::of_symbol(symbol),
        });
    }
    let is_rule = (tokens.iter()).all(|token| *token == tokens[0] && token.number().is_none());
    (matches!(tokens.len(), 81 | 729) && !is_rule).then_some(tokens)
}

/// The puzzle, sound or damaged, that is the whole of a field or a string.
pub fn puzzle_in_field(line: u64, text: &str, scope: Scope) -> Option<Part> {
    let text = &*in_ascii(text);
    if text.len() >= 81
        && let Some(part) = puzzle_in_word(line, text, scope)
    {
        return Some(part);
    }
    if !text.contains(separates_words) {
        let damaged = || fault_in_field(text).map(|fault| Part::damaged(fault.at(line), scope));
        return other_size_in_word(line, text, scope).or_else(damaged);
    }
    let rows = if text.contains(['\n', '\r']) {
        let lines = text.split(['\n', '\r']).filter(|it| !it.trim().is_empty());
        let rows = lines.filter_map(|text| row::of(line, text).filter(|_| !row::is_rule(text)));
        rows.filter(|row| !row::draws_rule(row)).collect()
    } else {
        vec![drawn::row(line, text).filter(|row| row.width() > shape::WIDEST_ROW)?]
    };
    let [grid] = shape::grids(rows).try_into().ok()?;
    Some(Part::of_grid(grid, scope)).filter(|part| part.role != Role::Noise)
}

/// A puzzle with one solution in a field that should hold words, such as a title. An apostrophe before
/// it marks it as text.
pub fn sound_puzzle(line: u64, text: &str, scope: Scope) -> Option<Part> {
    if text.len() < 81 || text.starts_with('\'') {
        return None;
    }
    let part = puzzle_in_field(line, text.trim(), scope)?;
    is_sound(&part.digits()?).then_some(part)
}

/// The quoted puzzles of a line whose empty cells are spaces.
fn quoted_with_spaces(line: u64, text: &str, scope: Scope) -> Vec<Part> {
    let is_spaced = |string: &&str| {
        let is_cell = |byte: u8| byte == b' ' || byte.is_ascii_digit();
        string.len() == 81 && string.contains("  ") && string.bytes().all(is_cell)
    };
    if memchr::memchr2(b'"', b'\'', text.as_bytes()).is_none() {
        return Vec::new();
    }
    let strings = text.split(['"', '\'']).skip(1).step_by(2).filter(is_spaced);
    let puzzle = |string| puzzle_in_word(line, string, scope);
    strings.filter_map(puzzle).collect()
}

/// Reads HoDoKu's `:technique:digits:grid:removed:`, and Sudoku Studio's `grid:removed`. Each removed
/// candidate is a digit, a row and a column.
fn with_eliminations(line: u64, text: &str, scope: Scope) -> Option<Part> {
    memchr::memchr(b':', text.as_bytes())?;
    let (word, removed, is_hodoku) = match text.splitn(6, ':').collect::<Vec<_>>()[..] {
        ["", _, _, word, removed, ..] => (word, removed, true),
        [word, removed] => (word, removed, false),
        _ => return None,
    };
    let mut part = puzzle_in_word(line, word, scope)?;
    let board = part.board.as_mut().ok()?;
    // One number after a board with several solutions is the count of those.
    if !is_hodoku && !removed.contains(' ') && !is_sound(&board.clues) {
        return None;
    }
    let open = board.allowed();
    for item in removed.split_whitespace() {
        match candidate(item) {
            Some(at) if is_hodoku || open[at.cell].contains(at.digit) => {
                board.edit(Edit::Eliminate(at))
            }
            _ => {
                let fault = LineFault::BadElimination(item.into());
                return is_hodoku.then(|| Part::damaged(fault.at(line), scope));
            }
        }
    }
    Some(part)
}

fn candidate(item: &str) -> Option<Candidate> {
    let symbols: [u8; 3] = item.as_bytes().try_into().ok()?;
    let [digit, row, column] = symbols.map(|symbol| Digit::from_char(symbol.into()));
    Some(Candidate {
        cell: Grid::SIZE.cell(row?.index(), column?.index())?,
        digit: digit?,
    })
}

/// What is wrong with a word that was plainly meant as a puzzle.
fn fault_in_word(word: &str) -> Option<LineFault> {
    if let Some((digits, power)) = word.split_once(['E', 'e'])
        && matches!(power.parse(), Ok(40..=81_u32))
        && word.contains(['+', '.'])
        && digits.len() < 20
        && digits.parse::<f64>().is_ok()
    {
        return Some(LineFault::Scientific(word.into()));
    }
    let word = Some(without_question_marks(word)).filter(|it| it.len() >= SHORTEST_PUZZLE_WORD)?;
    let cells = || word.chars().filter(|&symbol| symbol != '+');
    let mut others = cells().filter(|&symbol| !is_cell(symbol));
    let length = cells().count();
    let side = length.isqrt();
    let blanks = word.matches(['.', '0']).count();
    let has_large_blanks = word.matches(['.', '0', '-', '_']).count() * 4 >= length;
    let fits_side = |symbol: char| symbol == '.' || symbol.is_digit(side as u32 + 1);
    let has_digit = word.contains(|symbol: char| symbol.is_ascii_digit());
    let is_in_letters = word.matches(char::is_alphabetic).count() + blanks == 81 && blanks > 20;
    Some(match (length, others.next()) {
        (144 | 256 | 625, _) if has_large_blanks && word.contains(char::is_alphanumeric) => {
            LineFault::OtherSize(side)
        }
        _ if !has_digit && blanks < length && !is_in_letters => return None,
        (16 | 36, None) if cells().all(fits_side) && blanks * 2 >= length => {
            LineFault::OtherSize(side)
        }
        (40.., None) => LineFault::CellCount(length),
        (60.., Some(other)) if others.count() * 5 < length || (length == 81 && blanks > 20) => {
            LineFault::bad_cell(other)
        }
        _ => return None,
    })
}

/// What is wrong with a word where a puzzle is expected. There, even a short piece of one counts.
fn fault_in_field(word: &str) -> Option<LineFault> {
    let is_cells = word.len() >= SHORTEST_PUZZLE_WORD && word.bytes().all(is_digit_or_dot);
    let is_piece = is_cells && word.matches(['.', '0']).count() * 3 >= word.len();
    fault_in_word(word).or(is_piece.then_some(LineFault::CellCount(word.len())))
}
