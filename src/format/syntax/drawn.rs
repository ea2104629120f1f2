//! One row of a grid that is drawn or typed, however it is spaced, framed or labelled.

use chrono::{Datelike, NaiveDate};

use crate::format::token::{Row, Token, is_cell};

/// A word of a line, and where it starts.
type Word<'a> = (usize, &'a str);

const fn is_bar(byte: u8) -> bool {
    matches!(byte, b'|' | b'!')
}

const fn parts_words(byte: u8) -> bool {
    is_bar(byte)
        || matches!(
            byte,
            b' ' | b'\t' | b',' | b';' | b'+' | b':' | b'/' | b'\\' | b'='
        )
        || matches!(
            byte,
            b'[' | b']' | b'(' | b')' | b'{' | b'}' | b'\'' | b'"' | b'`'
        )
}

/// The row in a line, unless it is prose.
pub fn row(line: u64, text: &str) -> Option<Row> {
    if let Some(row) = between_bars(line, text) {
        return Some(row);
    }
    let mut words = words(text);
    if words.iter().all(|(_, word)| word.len() == 1) {
        let row = spaced(line, &words);
        return is_plausible(&row).then_some(without_bullets(row));
    }
    // "1. 53..7....", but not NumPy's "5. 3. 0."
    if let [(_, number), (_, next), ..] = words[..]
        && matches!(number.as_bytes(), [b'1'..=b'9', b'.'])
        && next.len() != 2
    {
        words.remove(0);
    }
    let mut runs = words.split(|(_, word)| is_prose(word));
    let slips = runs.clone().count() - 1;
    let Some(run) = runs.rfind(|run| slips > 0 && cells_in(run) >= 9) else {
        let has_slip = words.len() == 9 && slips == 1 && !is_prose(words[0].1);
        let row = (slips == 0 || has_slip).then(|| of_words(line, &words))?;
        return is_plausible(&row).then_some(without_bullets(row));
    };
    // The name in `String s = "53..7...."`.
    let is_name =
        |(_, word): &&Word| word.len() == 1 && word.starts_with(char::is_lowercase) && *word != "x";
    let run = &run[run
        .first()
        .filter(is_name)
        .map_or(0, |_| usize::from(cells_in(run) == 10))..];
    let mut row = Some(of_words(line, run)).filter(is_plausible)?;
    // Words before the cells may be a label, or a sentence that ends in a number.
    row.is_doubtful = run[0] != words[0];
    if let Some(&(_, last)) = words
        .last()
        .filter(|(_, last)| last.len() == 9 && is_prose(last))
    {
        row.cells.push(Token::of(last));
    }
    (row.width() >= 9).then_some(row)
}

fn words(text: &str) -> Vec<Word<'_>> {
    let mut words = Vec::with_capacity(9);
    let mut start = 0;
    for (at, byte) in text.bytes().chain([b' ']).enumerate() {
        if parts_words(byte) {
            // The plus in 5.0e+00 draws no frame.
            if byte == b'+' && text[start..at].ends_with("0e") {
                continue;
            }
            if at > start {
                words.push((start, &text[start..at]));
            }
            start = at + 1;
        }
    }
    words
}

fn cells_in(words: &[Word]) -> usize {
    words.iter().map(|(_, word)| word.chars().count()).sum()
}

/// Whether a word is neither one cell nor several, even with a slip or an unusual blank.
fn is_prose(word: &str) -> bool {
    if is_date(word) {
        return true;
    }
    let strays = || word.chars().filter(|&symbol| !is_cell(symbol));
    let Some(first) = strays().next() else {
        return false;
    };
    let length = word.chars().count();
    let is_packed = length.is_multiple_of(3) && strays().all(|symbol| symbol == first);
    let is_regions = length == 9 && word.chars().all(|symbol| matches!(symbol, 'A'..='I'));
    let has_slip = length >= 9 && strays().count() * 4 < length;
    let is_of_larger_grid = matches!(length, 16 | 25)
        && word.matches('.').count() > 1
        && strays().all(|symbol| symbol.is_ascii_uppercase());
    Token::of(word).is_word() && !is_packed && !is_regions && !has_slip && !is_of_larger_grid
}

fn is_date(word: &str) -> bool {
    const FORMS: [&str; 7] = [
        "%Y-%m-%d", "%Y.%m.%d", "%Y%m%d", "%d.%m.%Y", "%d-%m-%Y", "%m-%d-%Y", "%m.%d.%Y",
    ];
    // `23.5.1987` could be a row, but no row has zeros among its dots.
    let years = if word.len() == 9 {
        2000..2100
    } else {
        1900..2100
    };
    let parse = |form: &&str| NaiveDate::parse_from_str(word, form).ok();
    (8..=10).contains(&word.len())
        && (word.contains("20") || word.contains("19"))
        && (word.len() != 9 || word.matches(['.', '-']).count() == 2)
        && FORMS
            .iter()
            .filter_map(parse)
            .any(|date| years.contains(&date.year()))
}

/// A row of candidates in which a forum post flags the cells of a pattern: `*123`, `45#`, `a67`, `8-9`.
pub fn flagged_candidates(line: u64, text: &str) -> Option<Row> {
    const MOST_FLAGS: usize = 4;
    if text.contains([',', '.', '0']) {
        return None;
    }
    let words = || {
        text.split([' ', '\t', '|', ':'])
            .filter(|word| !word.is_empty())
    };
    let is_plain = |word: &&str| word.bytes().all(|byte| byte.is_ascii_digit());
    if !(3..9).contains(&words().filter(is_plain).count()) || words().count() != 9 {
        return None;
    }
    let cell = |word: &str| {
        if let entry @ Token::Entry(_) = Token::of(word) {
            return Some(entry);
        }
        let mut digits: Vec<char> = word.chars().filter(char::is_ascii_digit).collect();
        digits.sort_unstable();
        let token = Token::of(&digits.iter().collect::<String>());
        (word.len() - digits.len() <= MOST_FLAGS && token.candidates().is_some()).then_some(token)
    };
    let cells: Vec<Token> = words().map(cell).collect::<Option<_>>()?;
    let has_candidates = cells.iter().any(|token| matches!(token, Token::Number(_)));
    has_candidates.then(|| Row::new(line, cells))
}

fn of_words(line: u64, words: &[Word]) -> Row {
    let is_token = |&(_, word): &Word| {
        let token = Token::of(word);
        token.is_cell() || (words.len() >= 9 && words.len() <= 10 && token.candidates().is_some())
    };
    // An index may stand at either end.
    let inner = words
        .iter()
        .skip_while(|(_, word)| word.len() == 1 && words.len() < 7);
    let mut inner = inner.take_while(|&word| word.1.len() > 1 || Some(word) != words.last());
    let is_in_threes = inner.all(|(_, word)| word.chars().count().is_multiple_of(3));
    let has_dots = words.len() < 7 && words.iter().any(|(_, word)| word.contains('.'));
    let is_packed = words.len() == 1 || is_in_threes || has_dots;
    if is_packed && (words.len() < 7 || !words.iter().all(is_token)) {
        packed(line, words)
    } else {
        spaced(line, words)
    }
}

fn spaced(line: u64, words: &[Word]) -> Row {
    let mut row = Row::new(
        line,
        words.iter().map(|(_, word)| Token::of(word)).collect(),
    );
    row.positions = words.iter().fold(0, |all, &(at, _)| all | position(at));
    row
}

fn packed(line: u64, words: &[Word]) -> Row {
    let mut row = Row::new(line, Vec::with_capacity(9));
    for &(start, word) in words {
        for (at, symbol) in word.char_indices() {
            row.cells.push(Token::of_symbol(symbol));
            row.positions |= position(start + at);
        }
    }
    row
}

fn position(at: usize) -> u128 {
    if at < 128 { 1 << at } else { 0 }
}

/// A row with a slip in it is still a row, so that the slip can be named.
fn is_plausible(row: &Row) -> bool {
    let count = |is: fn(&&Token) -> bool| row.cells.iter().filter(is).count();
    let words = count(|token| token.is_word());
    let symbols = count(|token| matches!(token, Token::Symbol(_)));
    let is_clean = words + symbols == 0 && row.width() > 0;
    is_clean || (row.width() >= 9 && words * 4 < row.width())
}

/// Takes off the bullets of Markdown or YAML, where they cannot be empty cells.
fn without_bullets(mut row: Row) -> Row {
    if let Some(bullet @ Token::Blank('-' | '*')) = row.cells.first().copied() {
        let bullets = row
            .cells
            .iter()
            .take(2)
            .take_while(|&&token| token == bullet)
            .count();
        let rest = &row.cells[bullets..];
        let is_spaced = row.positions >> row.positions.trailing_zeros().min(127) & 2 == 0;
        if matches!(rest.len(), 1 | 9) && !rest.contains(&bullet) && is_spaced {
            row.cells.drain(..bullets);
        }
    }
    row
}

/// A row whose empty cells are spaces, with a bar between its cells or between its boxes.
fn between_bars(line: u64, text: &str) -> Option<Row> {
    let frame = text.trim();
    let is_hashed = frame.starts_with('#') && frame.ends_with('#') && frame.len() > 9;
    let is_bar = |byte: u8| is_bar(byte) || (is_hashed && byte == b'#');
    let mut bars = [0; 4];
    let mut count = 0;
    for (at, _) in text.bytes().enumerate().filter(|&(_, byte)| is_bar(byte)) {
        bars[count % 4] = at;
        count += 1;
    }
    let (left, right) = match (count, bars) {
        (2, [left, right, ..]) | (4, [_, left, right, _]) => (left, right),
        (8.., _) if !is_hashed => return between_cells(line, frame),
        _ => return None,
    };
    let width = right - left;
    let offsets = match width {
        4 => [1, 2, 3],
        8 => [2, 4, 6],
        10 => [2, 5, 8],
        _ => return None,
    };
    let place =
        |column: usize| (left + column / 3 * width + offsets[column % 3]).checked_sub(width);
    let byte = |column| {
        place(column)
            .and_then(|at| text.as_bytes().get(at))
            .map_or(b' ', |&byte| byte)
    };
    let cells: [u8; 9] = std::array::from_fn(byte);
    let written = |bytes: &[u8]| bytes.iter().filter(|&&byte| byte != b' ').count();
    let is_all = written(&cells) + count == written(text.as_bytes());
    let is_digits = cells
        .iter()
        .all(|&byte| byte == b' ' || is_cell(byte.into()) && byte != b'-');
    (is_all && is_digits)
        .then(|| Row::new(line, cells.map(|byte| Token::of_symbol(byte.into())).into()))
}

fn between_cells(line: u64, text: &str) -> Option<Row> {
    // LaTeX's sudoku package ends a row with a full stop.
    let text = text
        .strip_suffix('.')
        .filter(|rest| rest.ends_with('|') && rest.starts_with('|'))
        .unwrap_or(text);
    let mut fields: Vec<&str> = text.split(['|', '!']).collect();
    if let ["", inner @ .., ""] = &fields[..]
        && inner.len() >= 9
    {
        fields = inner.into();
    }
    // A double bar may part the boxes.
    if fields.len() > 10 {
        fields.retain(|field| !field.is_empty());
    }
    let is_one_cell = |field: &&str| !field.trim().contains(' ');
    let is_row = fields.len() >= 9 && fields[1..].iter().all(is_one_cell);
    super::fields::row(line, &fields).filter(|_| is_row)
}
