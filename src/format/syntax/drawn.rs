//! One row of a grid that is drawn or typed, however it is spaced, framed or labelled.

use crate::format::token::{Row, Token, is_cell};

/// A word of a line, and where it starts.
type Word<'a> = (usize, &'a str);

const fn is_bar(byte: u8) -> bool {
    matches!(byte, b'|' | b'!')
}

const fn separates_words(byte: u8) -> bool {
    is_bar(byte)
        || matches!(byte, b' ' | b'\t' | b',' | b';' | b'+' | b':' | b'/')
        || matches!(byte, b'[' | b']' | b'(' | b')' | b'{' | b'}')
        || matches!(byte, b'\\' | b'=' | b'\'' | b'"' | b'`')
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
    // Skip the number in "1. 53..7....", but not in NumPy's "5. 3. 0."
    if let [(_, number), (_, next), ..] = words[..]
        && matches!(number.as_bytes(), [b'1'..=b'9', b'.'])
        && next.len() != 2
    {
        words.remove(0);
    }
    let mut runs = words.split(|(_, word)| is_prose(word));
    let prose_words = runs.clone().count() - 1;
    let Some(mut run) = runs.rfind(|run| prose_words > 0 && cells_in(run) >= 9) else {
        let has_typo = words.len() == 9 && prose_words == 1 && !is_prose(words[0].1);
        let row = (prose_words == 0 || has_typo).then(|| of_words(line, &words))?;
        return is_plausible(&row).then_some(without_bullets(row));
    };
    // Skip the name in `String s = "53..7...."`.
    if matches!(run[0].1.as_bytes(), [b'a'..=b'w' | b'y' | b'z']) && cells_in(run) == 10 {
        run = &run[1..];
    }
    let mut row = Some(of_words(line, run)).filter(is_plausible)?;
    // Words before the cells may be a label, or a sentence that ends in a number.
    row.may_be_prose = run[0] != words[0];
    // A last word of nine letters may be a row of a map of cages.
    let (_, last) = words[words.len() - 1];
    if last.len() == 9 && is_prose(last) {
        row.cells.push(Token::of(last));
    }
    (row.width() >= 9).then_some(row)
}

fn words(text: &str) -> Vec<Word<'_>> {
    let mut words = Vec::with_capacity(9);
    let mut start = 0;
    for (at, byte) in text.bytes().chain([b' ']).enumerate() {
        if separates_words(byte) {
            // The plus in 5.0e+00 is no part of a frame.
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

/// Whether a word is neither one cell nor several, even with a typo or an unusual blank.
fn is_prose(word: &str) -> bool {
    if matches!(word.len(), 8..=10) && is_date(word) {
        return true;
    }
    let others = || word.chars().filter(|&symbol| !is_cell(symbol));
    let Some(first) = others().next() else {
        return false;
    };
    let length = word.chars().count();
    let is_packed = length.is_multiple_of(3) && others().all(|symbol| symbol == first);
    let is_regions = length == 9 && word.chars().all(|symbol| matches!(symbol, 'A'..='I'));
    let has_typo = length >= 9 && others().count() * 4 < length;
    let is_of_larger_grid = matches!(length, 16 | 25)
        && word.matches('.').count() > 1
        && others().all(|symbol| symbol.is_ascii_uppercase());
    Token::of(word).is_word() && !is_packed && !is_regions && !has_typo && !is_of_larger_grid
}

/// Whether a word is like `2025-03-14` or `14.3.25`.
fn is_date(word: &str) -> bool {
    let digits = |number: &str| number.parse::<u16>().map_or(0, |_| number.len());
    let lengths: Vec<usize> = word.splitn(4, ['.', '-']).map(digits).collect();
    // `23.5.1987` could be a row, but no row has both zeros and dots as its blanks.
    matches!(lengths[..], [1 | 2, 1 | 2, 2 | 4] | [4, 1 | 2, 1 | 2])
        && (word.len() != 9 || word.contains('0'))
}

/// A row of candidates in which a forum post flags the cells of a pattern: `*123`, `45#`, `a67`, `8-9`.
pub fn flagged_candidates(line: u64, text: &str) -> Option<Row> {
    const MOST_FLAGS: usize = 4;
    if text.contains([',', '.', '0']) {
        return None;
    }
    let pieces = || text.split([' ', '\t', '|', ':']);
    let words = || pieces().filter(|word| !word.is_empty());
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
        token.is_cell() || (matches!(words.len(), 9 | 10) && token.candidates().is_some())
    };
    // An index may stand at either end.
    let is_index = |(_, word): &&Word| word.len() == 1 && words.len() < 7;
    let inner = words.iter().skip_while(is_index);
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
    let cells = words.iter().map(|(_, word)| Token::of(word));
    let mut row = Row::new(line, cells.collect());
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

/// A row with a typo counts, so that the error can name the typo.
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
        let bullets = 1 + usize::from(row.cells.get(1) == Some(&bullet));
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
    let byte = |column| place(column).and_then(|at| text.as_bytes().get(at).copied());
    let cells: [u8; 9] = std::array::from_fn(|column| byte(column).unwrap_or(b' '));
    let written = |bytes: &[u8]| bytes.iter().filter(|&&byte| byte != b' ').count();
    let is_all = written(&cells) + count == written(text.as_bytes());
    let fits = |byte: u8| byte == b' ' || (is_cell(byte.into()) && byte != b'-');
    let tokens = || cells.map(|byte| Token::of_symbol(byte.into())).into();
    (is_all && cells.into_iter().all(fits)).then(|| Row::new(line, tokens()))
}

fn between_cells(line: u64, text: &str) -> Option<Row> {
    // LaTeX's sudoku package ends a row with a full stop.
    let is_latex = text.starts_with('|') && text.ends_with("|.");
    let text = &text[..text.len() - usize::from(is_latex)];
    let mut fields: Vec<&str> = text.split(['|', '!']).collect();
    if let ["", inner @ .., ""] = &fields[..]
        && inner.len() >= 9
    {
        fields = inner.into();
    }
    // A double bar may separate the boxes.
    if fields.len() > 10 {
        fields.retain(|field| !field.is_empty());
    }
    let is_one_cell = |field: &&str| !field.trim().contains(' ');
    let is_row = fields.len() >= 9 && fields[1..].iter().all(is_one_cell);
    super::fields::row(line, &fields).filter(|_| is_row)
}
