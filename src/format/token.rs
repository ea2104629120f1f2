//! Tokens, and the rows and grids that they make.

use std::fmt;

use arrayvec::ArrayString;

use crate::board::{Cell, Digit, DigitSet, Grid};

/// A piece of the input that may be a cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Token {
    /// An empty cell, and the symbol for it.
    Blank(char),
    Digit(Digit),
    /// A digit that is marked as a clue. In a grid that has one, plain digits are the player's.
    Given(Digit),
    /// A digit that is marked as the player's.
    Entry(Digit),
    /// A digit with a bit for each other property of its cell, such as `"source": "solver"`.
    Flagged(Digit, u32),
    /// Digits that are marked as notes.
    Notes(DigitSet),
    /// Over 9: candidates, an index, a cage or a typo.
    Number(u32),
    /// Any other single character.
    Symbol(char),
    /// The start of any other text.
    Word(ArrayString<16>),
}

/// Whether a character is a digit, or one of those that always stand for an empty cell.
#[inline]
pub const fn is_cell(symbol: char) -> bool {
    matches!(symbol, '0'..='9' | '.' | '_' | 'x' | 'X' | '?' | '-' | '*')
}

/// Whether a byte is a cell as most files write them.
#[inline]
pub const fn is_digit_or_dot(byte: u8) -> bool {
    byte.is_ascii_digit() | (byte == b'.')
}

impl Token {
    /// An empty field, a space, or a word such as `null`.
    pub const EMPTY: Self = Self::Blank(' ');

    #[inline]
    pub fn of_symbol(symbol: char) -> Self {
        // Digits and blanks come in no order that a branch could predict.
        static ASCII: [Token; 128] = {
            let mut tokens = [Token::EMPTY; 128];
            let mut byte = 0_u8;
            while byte < 128 {
                tokens[byte as usize] =
                    match (Grid::SIZE.digit(byte.wrapping_sub(b'0')), byte as char) {
                        (Some(digit), _) => Token::Digit(digit),
                        (None, symbol) if is_cell(symbol) || symbol == ' ' => Token::Blank(symbol),
                        (None, symbol) => Token::Symbol(symbol),
                    };
                byte += 1;
            }
            tokens
        };
        *ASCII.get(symbol as usize).unwrap_or(&Self::Symbol(symbol))
    }

    #[inline]
    pub fn of(text: &str) -> Self {
        match *text.as_bytes() {
            [] => Self::EMPTY,
            [byte] if is_cell(byte.into()) => Self::of_symbol(byte.into()),
            _ => Self::of_longer(text),
        }
    }

    fn of_longer(text: &str) -> Self {
        const BLANKS: &str = "null none nil nan na nothing empty undefined";
        let text = text.trim_matches(|c: char| c.is_whitespace() || "[](){}'\"$".contains(c));
        let is = |word: &str| word.eq_ignore_ascii_case(text);
        let mut symbols = text.chars();
        if let (first, None) = (symbols.next(), symbols.next()) {
            return first.map_or(Self::EMPTY, Self::of_symbol);
        }
        match *text.as_bytes() {
            [b'*', b'*', digit, b'*', b'*'] | [b'0', digit @ b'0'..=b'9'] => {
                Self::of_symbol(digit.into())
            }
            [b'u', digit] if let Some(digit) = Digit::from_char(digit.into()) => Self::Entry(digit),
            [b'-', b'1'] | [b'-', b'-'] | [b'.', b'.'] | [b'_', b'_'] => Self::Blank('0'),
            // Spreadsheets and data frames write whole numbers as 5.0, 5,0, 5E+00 or 5.000e+00.
            [digit @ b'0'..=b'9', b'.' | b',' | b'e' | b'E', ..] if is_zero_suffix(&text[1..]) => {
                Self::of_symbol(digit.into())
            }
            [b'1'..=b'9', ..] if let Ok(number) = text.parse() => Self::Number(number),
            _ if BLANKS.split(' ').any(is) => Self::EMPTY,
            _ if is("true") => Self::of_symbol('1'),
            _ if is("false") => Self::of_symbol('0'),
            _ => {
                let start = &text[..text.floor_char_boundary(16)];
                Self::Word(ArrayString::from(start).unwrap_or_default())
            }
        }
    }

    /// Whether it is a digit, notes or a blank in any context.
    #[inline]
    pub fn is_cell(&self) -> bool {
        !matches!(self, Self::Number(_) | Self::Symbol(_) | Self::Word(_))
    }

    pub fn is_cell_or_candidates(&self) -> bool {
        self.is_cell() || self.candidates().is_some()
    }

    pub fn is_digit(&self) -> bool {
        matches!(self, Self::Digit(_))
    }

    pub fn is_word(&self) -> bool {
        matches!(self, Self::Word(_))
    }

    pub fn is_blank(&self) -> bool {
        matches!(self, Self::Blank(_))
    }

    /// Whether it is anything but an empty field or a word.
    #[inline]
    pub fn is_written(&self) -> bool {
        !matches!(self, Self::Blank(' ') | Self::Word(_))
    }

    pub fn number(&self) -> Option<u32> {
        match *self {
            Self::Blank('0') => Some(0),
            Self::Digit(digit) => Some(digit.get().into()),
            Self::Number(number) => Some(number),
            _ => None,
        }
    }

    /// Its digits, if they rise as candidates are written.
    pub fn candidates(&self) -> Option<DigitSet> {
        let mut rest = self.number().filter(|&number| number > 0)?;
        let mut digits = DigitSet::EMPTY;
        while rest > 0 {
            let digit = Grid::SIZE.digit((rest % 10) as u8)?;
            if digits.first().is_some_and(|least| least <= digit) {
                return None;
            }
            digits = digits.with(digit);
            rest /= 10;
        }
        Some(digits)
    }
}

/// Whether the text after a digit is a fraction of zero, an exponent of zero, or both.
fn is_zero_suffix(text: &str) -> bool {
    let fraction = text.strip_prefix(['.', ',']).unwrap_or(text);
    matches!(fraction.trim_start_matches('0'), "" | "e+00" | "E+00")
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Blank(symbol) | Self::Symbol(symbol) => symbol.fmt(f),
            Self::Digit(digit)
            | Self::Given(digit)
            | Self::Entry(digit)
            | Self::Flagged(digit, _) => digit.fmt(f),
            Self::Notes(digits) => digits.fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::Word(text) => text.fmt(f),
        }
    }
}

/// Tokens that stand in one line, one list or one row of a table.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Row {
    pub line: u64,
    pub cells: Vec<Token>,
    /// In a drawn row, a bit for each position in the line that has a token.
    pub positions: u128,
    /// Whether the line may be prose that ends in a number, such as `ID: 123456789`.
    pub may_be_prose: bool,
}

impl Row {
    pub fn new(line: u64, cells: Vec<Token>) -> Self {
        Self {
            line,
            cells,
            ..Self::default()
        }
    }

    pub fn width(&self) -> usize {
        self.cells.len()
    }

    pub fn written(&self) -> impl Iterator<Item = &Token> + Clone {
        self.cells.iter().filter(|token| token.is_written())
    }

    /// A filler is a row that may be a ruled line or a gap, as well as an empty row of a grid. This
    /// is the one token that it repeats.
    pub fn filler(&self) -> Option<Token> {
        let mut written = self.written();
        match written.next() {
            None => Some(Token::EMPTY),
            Some(Token::Blank('.' | '0')) => None,
            Some(first @ (Token::Blank(_) | Token::Symbol(_))) => {
                written.all(|token| token == first).then_some(*first)
            }
            Some(_) => None,
        }
    }

    pub fn is_filler(&self) -> bool {
        self.filler().is_some()
    }

    /// Whether the row may be a counter, a clock or a few of those, and so no row of a grid.
    pub fn is_number(&self) -> bool {
        /// A time in milliseconds since 1970.
        const LONGEST: usize = 13;
        let is_one_word =
            (self.positions >> self.positions.trailing_zeros().min(127)).trailing_ones() > 9;
        // A number may have a sign or a decimal point.
        let others = || self.cells.iter().filter(|token| token.number().is_none());
        ((1..=8).contains(&self.width()) || (is_one_word && self.width() <= LONGEST))
            && others().count() <= usize::from(self.width() > 1)
            && others().all(|token| matches!(token, Token::Blank('.' | '-')))
    }

    /// Whether the row counts from 0, 1 or A, as the headings of columns do.
    pub fn is_heading(&self) -> bool {
        let starts = matches!(self.written().next().and_then(rank), Some(0 | 1));
        starts && counts(self.written())
    }
}

/// The tokens of a grid, and the line of each of its rows. Unless it is of another size, they are 81.
#[derive(Clone, Debug, PartialEq)]
pub struct Cells {
    pub lines: [u64; 9],
    pub tokens: Vec<Token>,
}

impl Cells {
    pub fn on(line: u64, tokens: Vec<Token>) -> Self {
        let lines = [line; 9];
        Self { lines, tokens }
    }

    pub fn has_clash(&self) -> bool {
        let digit = |cell: Cell| match self.tokens[Grid::index(cell)] {
            Token::Digit(digit) | Token::Given(digit) | Token::Flagged(digit, _) => Some(digit),
            _ => None,
        };
        !Grid::from_fn(digit).clashes().is_empty()
    }
}

/// Whether nine or more tokens count up by one, as an index does.
pub fn counts<'a>(mut tokens: impl Iterator<Item = &'a Token>) -> bool {
    let Some(first) = tokens.next().and_then(rank) else {
        return false;
    };
    let mut count = 1;
    for token in tokens {
        // Rows are often lettered without an I.
        let skips_i = matches!(token, Token::Symbol('J' | 'j')) && count == 8;
        if rank(token) != first.checked_add(count) && !skips_i {
            return false;
        }
        count += 1;
    }
    count >= 9
}

fn rank(token: &Token) -> Option<u32> {
    match token {
        Token::Symbol(letter) => letter.to_digit(36).map(|value| value - 9),
        _ => token.number(),
    }
}
