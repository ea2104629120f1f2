//! One row of a grid, however it is spaced, framed or delimited.

use crate::board::{Digit, DigitSet};

/// What stands in one cell.
#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    /// An empty cell, and the symbol for it. An empty field is a space.
    Blank(char),
    Digit(Digit),
    /// `u5`: the player's digit.
    Entry(Digit),
    /// Several digits, rising: candidates.
    Marks(DigitSet),
    Other(String),
}

pub const fn is_blank(symbol: char) -> bool {
    matches!(symbol, '.' | '0' | '_' | 'x' | 'X' | '?' | '-' | '*')
}

pub const fn is_cell(symbol: char) -> bool {
    symbol.is_ascii_digit() || is_blank(symbol)
}

const fn is_bar(symbol: char) -> bool {
    matches!(symbol, '|' | '!' | '¦' | '│' | '┃' | '║')
}

const fn is_frame(symbol: char) -> bool {
    is_bar(symbol)
        || matches!(
            symbol,
            '+' | ':' | '/' | '=' | '[' | ']' | '(' | ')' | '\'' | '"' | '`' | '\u{2500}'
                ..='\u{257f}'
        )
}

impl Token {
    pub fn of_symbol(symbol: char) -> Self {
        match Digit::from_char(symbol) {
            Some(digit) => Self::Digit(digit),
            None if is_blank(symbol) || symbol == ' ' => Self::Blank(symbol),
            None => Self::Other(symbol.into()),
        }
    }

    /// A digit or a dot, as nearly every cell is.
    pub fn of_plain(byte: u8) -> Option<Self> {
        matches!(byte, b'0'..=b'9' | b'.').then(|| Self::of_symbol(byte.into()))
    }

    pub fn of(text: &str) -> Self {
        if let &[byte] = text.as_bytes()
            && let Some(token) = Self::of_plain(byte)
        {
            return token;
        }
        let text = text.trim_matches(|c: char| c.is_whitespace() || "[]{}'\"".contains(c));
        // Spreadsheets and data frames write whole numbers as 5.0, or 5.0E+00.
        let whole = match text
            .trim_end_matches("E+00")
            .trim_end_matches("e+00")
            .as_bytes()
        {
            [b'0'..=b'9'] => &text[..1],
            [b'0'..=b'9', b'.' | b',', zeros @ ..] if zeros.iter().all(|&byte| byte == b'0') => {
                &text[..1]
            }
            _ => text,
        };
        let mut symbols = whole.chars();
        let marks: DigitSet = whole.chars().filter_map(Digit::from_char).collect();
        match (symbols.next(), symbols.next(), symbols.next()) {
            (None, ..) => Self::Blank(' '),
            (Some(symbol), None, _) => Self::of_symbol(symbol),
            (Some('u'), Some(digit), None) if let Some(digit) = Digit::from_char(digit) => {
                Self::Entry(digit)
            }
            _ if marks.to_string() == whole => Self::Marks(marks),
            _ if ["null", "none", "nil", "nan", "na", "-1"]
                .iter()
                .any(|word| word.eq_ignore_ascii_case(whole)) =>
            {
                Self::Blank('0')
            }
            _ => Self::Other(text.chars().take(20).collect()),
        }
    }

    pub fn is_other(&self) -> bool {
        matches!(self, Self::Other(_))
    }

    /// Whether it has digits, or a symbol that stands for none.
    pub fn is_written(&self) -> bool {
        !matches!(self, Self::Blank(' ') | Self::Other(_))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub line: u64,
    pub cells: Vec<Token>,
}

impl Row {
    /// The row that a spreadsheet's fields make, unless they are a title or headings.
    pub fn of_fields(fields: &[impl AsRef<str>]) -> Option<Self> {
        let cells: Vec<_> = fields
            .iter()
            .map(|field| Token::of(field.as_ref()))
            .collect();
        let numeric =
            |token: &&Token| matches!(token, Token::Other(text) if text.parse::<f64>().is_ok());
        let numbers = cells.iter().filter(numeric).count();
        let words = cells.iter().filter(|token| token.is_other()).count() - numbers;
        let written = cells.iter().filter(|token| token.is_written()).count();
        let labelled = words == 1 && cells.len() >= 10 && is_label(fields[0].as_ref());
        let one_slip = words == 1 && written > 0 && cells.len() >= 9 && !cells[0].is_other();
        let plausible = (words == 0 && (numbers == 0 || written > 0))
            || written > words + 1
            || labelled
            || one_slip;
        (plausible && cells.len() > 3).then_some(Self { line: 0, cells })
    }

    /// The row that a line of a drawn grid makes, unless it is prose or part of the frame.
    pub fn of_drawing(line: &str) -> Option<Self> {
        if let Some(row) = Self::between_bars(line) {
            return Some(row);
        }
        let bare = line.replace(is_frame, " ").replace([',', ';'], " ");
        let mut words: Vec<&str> = bare.split_whitespace().collect();
        let cells_in =
            |words: &[&str]| words.iter().map(|word| word.chars().count()).sum::<usize>();
        // A label may stand before the row or after it, and a note after it.
        if words.len() > 1
            && matches!(words[0].as_bytes(), [b'1'..=b'9', b'.'])
            && cells_in(&words[1..]) == 9
        {
            words.remove(0);
        }
        for label in [1, 2] {
            if words.len() > label
                && is_label(&words[..label].join(" "))
                && cells_in(&words[label..]) >= 9
            {
                words.drain(..label);
            }
        }
        let cells_end = words
            .iter()
            .position(|word| !word.chars().all(is_cell))
            .unwrap_or(words.len());
        if cells_in(&words[..cells_end]) == 9
            && !words[cells_end..]
                .iter()
                .any(|word| word.starts_with('u') && word.len() == 2)
        {
            words.truncate(cells_end);
        }

        let tokens: Vec<_> = words.iter().map(|word| Token::of(word)).collect();
        let numbers = words
            .iter()
            .all(|word| word.trim_start_matches('u').parse::<u32>().is_ok() || word.len() == 1);
        let packed = cells_in(&words);
        let cells = match words.len() >= 7
            && packed != 81
            && (numbers || tokens.iter().all(Token::is_written))
        {
            true => tokens,
            false
                if words.len() == 9
                    && tokens.iter().all(|token| matches!(token, Token::Marks(_))) =>
            {
                tokens
            }
            false => words.concat().chars().map(Token::of_symbol).collect(),
        };
        // A row with a slip in it is still a row, so that the slip can be named.
        let slips = cells.iter().filter(|token| token.is_other()).count();
        let spaced = words.len() == cells.len() && cells.len() >= 9 && slips < cells.len();
        let plausible = slips == 0
            || spaced
            || (cells.len() >= 9
                && slips * 4 < cells.len()
                && words.len() <= 3
                && !line.starts_with(char::is_alphabetic));
        let row = Self { line: 0, cells };
        (plausible && !row.cells.is_empty()).then_some(row)
    }

    /// A grid whose empty cells are spaces, with a bar round each cell or each box.
    fn between_bars(line: &str) -> Option<Self> {
        let inner = line.trim().strip_prefix(is_bar)?.strip_suffix(is_bar)?;
        let parts: Vec<&str> = inner
            .split(is_bar)
            .filter(|part| !part.is_empty())
            .collect();
        if parts.len() >= 9 {
            return Self::of_fields(&parts);
        }
        let width = parts.first()?.len();
        let places = match width {
            3 => [0, 1, 2],
            7 => [1, 3, 5],
            9 => [1, 4, 7],
            _ => return None,
        };
        let fits = |part: &&str| {
            part.len() == width
                && part.bytes().enumerate().all(|(at, byte)| {
                    byte == b' ' || (places.contains(&at) && byte.is_ascii_digit())
                })
        };
        let cells = parts
            .iter()
            .flat_map(|part| places.map(|at| Token::of_symbol(part.as_bytes()[at].into())));
        (parts.len() == 3 && parts.iter().all(fits)).then(|| Self {
            line: 0,
            cells: cells.collect(),
        })
    }

    /// The one blank symbol that the row consists of.
    pub fn sole_blank(&self) -> Option<char> {
        match self.cells.first()? {
            &Token::Blank(symbol)
                if self
                    .cells
                    .iter()
                    .all(|token| *token == Token::Blank(symbol)) =>
            {
                Some(symbol)
            }
            _ => None,
        }
    }

    /// Whether it could as well be a rule or a gap as an empty row: all dashes, say, or all empty fields.
    pub fn is_filler(&self) -> bool {
        self.sole_blank()
            .is_some_and(|symbol| !matches!(symbol, '.' | '0'))
    }

    /// Whether it has no digit, and is no empty row either: `.---.---.`, or thirty dashes.
    pub fn is_rule(&self) -> bool {
        let drawn = |token: &Token| match token {
            Token::Other(text) => text.chars().all(|symbol| matches!(symbol, '-' | ':' | '=')),
            token => matches!(token, Token::Blank('-' | '*' | '_' | '.')),
        };
        let dashed = self
            .cells
            .iter()
            .any(|token| !matches!(token, Token::Blank('.')));
        self.cells.iter().all(drawn)
            && dashed
            && (self.cells.len() != 9 || self.sole_blank().is_none())
    }

    /// Whether it counts from 1 to 9, or from 0 to 8, as column headings do.
    pub fn is_heading(&self) -> bool {
        counts(self.cells.iter().filter(|token| token.is_written()))
    }
}

pub fn counts<'a>(tokens: impl Iterator<Item = &'a Token> + Clone) -> bool {
    ["123456789", "012345678"].iter().any(|run| {
        tokens
            .clone()
            .cloned()
            .eq(run.chars().map(Token::of_symbol))
    })
}

/// "A", "r1", "Row 1".
fn is_label(text: &str) -> bool {
    let text = text.trim().to_ascii_lowercase();
    let number = text
        .strip_prefix("row")
        .or(text.strip_prefix('r'))
        .map(str::trim);
    matches!(text.as_bytes(), [b'a'..=b'j'])
        || number.is_some_and(|number| number.parse::<u8>().is_ok())
}
