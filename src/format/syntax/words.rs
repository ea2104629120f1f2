//! Whole puzzles in one word of 81 cells, wherever it stands in a line.

use super::ascii::in_ascii;
use super::line::Line;
use super::{SHORTEST_PUZZLE_WORD, drawn};
use crate::board::{Candidate, Candidates, Cell, Digit, Grid};
use crate::format::label::{Kind, Scope, Sign};
use crate::format::role::{self, Board, Part, Role, content};
use crate::format::token::{Row, Token, is_cell, is_digit_or_dot};
use crate::format::{Error, bounded, shape};
use crate::solver;

/// The puzzles in a line, with the words beside them as their title.
pub fn find(line: u64, text: &str, scope: Scope) -> Option<Vec<Part>> {
    if let Some(part) = with_eliminations(line, text.trim(), scope) {
        return Some(vec![part]);
    }
    // A `#` before the puzzle, as in "Daily #412", starts no comment.
    let comment_at = text.bytes().skip(81).position(|byte| byte == b'#');
    let (text, comment) = comment_at.map_or((text, ""), |at| (&text[..81 + at], &text[82 + at..]));

    let mut parts = quoted_with_spaces(line, text, scope);
    let (mut others, mut label) = (Vec::new(), "");
    for word in text.split(parts_words).filter(|word| !word.is_empty()) {
        let scope = if word.len() < 81 {
            scope
        } else {
            scope.under(label, Kind::Heading)
        };
        match puzzle_in_word(line, word, scope) {
            Some(part) => parts.push(part),
            None => others.push(word),
        }
        label = if word.len() < 24 { word } else { "" };
    }
    // A damaged puzzle must not pass for sound because its solution stands beside it.
    let puzzles = parts.iter().filter(|part| part.is_puzzle()).count();
    let damage = match (puzzles, parts.len()) {
        (0, 1..) if text.starts_with([',', ';']) => Some(Error::missing(line, "")),
        (0, 1..) => others
            .iter()
            .find_map(|word| near_miss(line, word).or_else(|| fragment(line, word))),
        (1, _) => None,
        _ => others.iter().find_map(|word| near_miss(line, word)),
    };
    if let Some(error) = damage {
        return Some(vec![Part::damaged(error, scope)]);
    }
    role::group(&mut parts);
    let first = parts.first_mut()?;
    others.truncate(MOST_TITLE_WORDS);
    let is_titled_by_words = comment.is_empty() && !text.contains("://");
    let beside = if is_titled_by_words {
        &others.join(" ")
    } else {
        comment
    };
    // A hash or a number is no title.
    if beside.contains(|symbol: char| symbol.is_alphabetic() && !symbol.is_ascii_hexdigit()) {
        first.title = bounded(beside).into();
        first.scope.sign = scope
            .sign
            .or_else(|| Sign::mentioned(beside).filter(|_| comment.is_empty()));
    }
    Some(parts)
}

/// More than a title has room for.
const MOST_TITLE_WORDS: usize = 4096;

fn parts_words(symbol: char) -> bool {
    !matches!(symbol, '.' | '0'..='9')
        && (symbol.is_whitespace() || ",;:|=&/#\"'`()[]{}<>!".contains(symbol))
}

/// 81 cells, where `+` marks the next digit as the player's, or 729 places for candidates.
pub fn puzzle_in_word(line: u64, word: &str, scope: Scope) -> Option<Part> {
    if word.len() < 81 {
        return None;
    }
    let word = &*in_ascii(word);
    let bold = word
        .strip_prefix("**")
        .and_then(|rest| rest.strip_suffix("**"));
    let word = bold.filter(|rest| rest.len() == 81).unwrap_or(word);
    let plain = |word: &str| Grid::from_ascii(word.as_bytes().try_into().ok()?);
    // A full stop may end the sentence, or be one empty cell too many.
    let sentence = || {
        if word.ends_with('?') {
            return plain(word.trim_end_matches('?'));
        }
        let cells = word.strip_suffix('.')?;
        plain(cells).filter(|clues| {
            cells.contains('0') && !cells.contains('.') || solver::solve(clues).solution().is_some()
        })
    };
    let mut part = match plain(word).or_else(sentence) {
        Some(clues) if !role::may_be_map(&clues) => {
            Part::of_board(line, Ok(Board::of(clues)), scope)
        }
        _ => {
            let tokens = tokens(word).filter(|tokens| matches!(tokens.len(), 81 | 729))?;
            let [Ok(cells)] = &shape::grids(vec![Row::new(line, tokens)])[..] else {
                return None;
            };
            Some(Part::of_cells(cells, scope))
                .filter(|part| part.board.is_ok() || matches!(part.role, Role::Map(_)))?
        }
    };
    part.is_one_line = true;
    Some(part)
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
    let is_rule = tokens
        .iter()
        .all(|token| *token == tokens[0] && token.number().is_none());
    (!is_rule).then_some(tokens)
}

/// What a field or a string holds if it is all one puzzle, sound or damaged.
pub fn puzzle_in_field(line: u64, text: &str, scope: Scope) -> Option<Part> {
    let text = &*in_ascii(text);
    let damaged = |error| Part::damaged(error, scope);
    if let Some(part) = puzzle_in_word(line, text, scope) {
        return Some(part);
    }
    if !text.contains(parts_words) {
        return near_miss(line, text)
            .or_else(|| fragment(line, text))
            .map(damaged);
    }
    let rows = if text.contains(['\n', '\r']) {
        let row = |text| Line::of(line, text, None, scope).into_row();
        text.split(['\n', '\r']).filter_map(row).collect()
    } else {
        vec![drawn::row(line, text).filter(|row| row.width() > shape::WIDEST_ROW)?]
    };
    let [shaped] = shape::grids(rows).try_into().ok()?;
    Some(Part::of_shaped(shaped, scope)).filter(|part| part.role != Role::Noise)
}

/// The puzzle in a field that should hold words, such as a title, if it has a solution of its own. An
/// apostrophe before it says that it is text.
pub fn sound_puzzle(line: u64, text: &str, scope: Scope) -> Option<Part> {
    if text.len() < 81 || text.starts_with('\'') {
        return None;
    }
    let is_sound = |part: &Part| {
        part.digits()
            .is_some_and(|digits| content::is_sound(&digits))
    };
    puzzle_in_field(line, text.trim(), scope).filter(is_sound)
}

/// Between quotes, a space can be an empty cell.
fn quoted_with_spaces(line: u64, text: &str, scope: Scope) -> Vec<Part> {
    let is_spaced = |string: &&str| {
        let is_cell = |byte: u8| byte == b' ' || byte.is_ascii_digit();
        string.len() == 81 && string.contains("  ") && string.bytes().all(is_cell)
    };
    if memchr::memchr2(b'"', b'\'', text.as_bytes()).is_none() {
        return Vec::new();
    }
    let strings = text.split(['"', '\'']).skip(1).step_by(2).filter(is_spaced);
    strings
        .filter_map(|string| puzzle_in_word(line, string, scope))
        .collect()
}

/// HoDoKu's `:technique:digits:grid:removed:`, and Sudoku Studio's `grid:removed`. The candidates
/// that are gone are each a digit, a row and a column.
fn with_eliminations(line: u64, text: &str, scope: Scope) -> Option<Part> {
    memchr::memchr(b':', text.as_bytes())?;
    let (word, removed, is_certain) = match text.splitn(6, ':').collect::<Vec<_>>()[..] {
        ["", _, _, word, removed, ..] => (word, removed, true),
        [word, removed] => (word, removed, false),
        _ => return None,
    };
    let mut part = puzzle_in_word(line, word, scope)?;
    let board = part.board.as_mut().ok()?;
    // One number after a board with several solutions is how many it has.
    let is_alone = !is_certain && !removed.contains(' ');
    if is_alone && solver::solve(&board.clues).solution().is_none() {
        return None;
    }
    let open = Candidates::of(&board.digits());
    for item in removed.split_whitespace() {
        match candidate(item) {
            Some(at) if is_certain || open[at.cell].contains(at.digit) => {
                board.eliminate(at.cell, at.digit)
            }
            _ if is_certain => {
                let cause = format!(
                    "has {:?} among its removed candidates, which is not a digit, a row and a column",
                    &item[..item.floor_char_boundary(20)]
                );
                return Some(Part::damaged(Error::damaged(line, cause), scope));
            }
            _ => return None,
        }
    }
    Some(part)
}

fn candidate(item: &str) -> Option<Candidate> {
    let symbols: [u8; 3] = item.as_bytes().try_into().ok()?;
    let [digit, row, column] = symbols.map(|symbol| Digit::from_char(symbol.into()));
    Some(Candidate {
        cell: Cell::new(row?.index(), column?.index())?,
        digit: digit?,
    })
}

pub fn made_a_number(line: u64, what: &str) -> Error {
    let cause = format!(
        "has a number: a spreadsheet {what}, and its digits are lost; keep the column as text"
    );
    Error::damaged(line, cause)
}

/// What is wrong with a word that was plainly meant as a puzzle.
pub fn near_miss(line: u64, word: &str) -> Option<Error> {
    if let Some((digits, power)) = word.split_once(['E', 'e'])
        && power
            .parse()
            .is_ok_and(|power: u32| (40..=81).contains(&power))
        && word.contains(['+', '.'])
        && digits.len() < 20
        && digits.parse::<f64>().is_ok()
    {
        return Some(made_a_number(
            line,
            &format!("turned this puzzle into {word}"),
        ));
    }
    if word.len() < SHORTEST_PUZZLE_WORD
        || (word.len() < 144
            && !word.contains(|symbol: char| symbol.is_ascii_digit() || symbol == '.'))
    {
        return None;
    }
    let cells = || word.chars().filter(|&symbol| symbol != '+');
    let mut strays = cells().filter(|&symbol| !is_cell(symbol));
    let length = cells().count();
    let blanks = word.matches(['.', '0']).count();
    let is_small = |symbol: char| symbol == '.' || symbol.is_digit(length.isqrt() as u32 + 1);
    let has_digit = word.contains(|symbol: char| symbol.is_ascii_digit());
    let is_written = word.contains(char::is_alphanumeric);
    let is_in_letters =
        length == 81 && blanks > 20 && word.matches(char::is_alphabetic).count() + blanks == 81;
    match (length, strays.next()) {
        (144 | 256 | 625, _)
            if is_written && word.matches(['.', '0', '-', '_']).count() * 4 >= length =>
        {
            Some(Error::other_size(line, length.isqrt()))
        }
        _ if !has_digit && blanks < length && !is_in_letters => None,
        (16 | 36, None) if cells().all(is_small) && blanks * 2 >= length => {
            Some(Error::other_size(line, length.isqrt()))
        }
        (40.., None) => Some(Error::wrong_length(line, length)),
        (60.., Some(stray)) if strays.count() * 5 < length || (length == 81 && blanks > 20) => {
            Some(Error::bad_cell(line, stray))
        }
        _ => None,
    }
}

/// The error for a short piece of a puzzle, where a puzzle is expected.
fn fragment(line: u64, word: &str) -> Option<Error> {
    let blanks = word.matches(['.', '0']).count();
    let is_cells = word.len() >= SHORTEST_PUZZLE_WORD && word.bytes().all(is_digit_or_dot);
    (is_cells && blanks * 3 >= word.len()).then(|| Error::wrong_length(line, word.len()))
}
