//! One list, object or element, and the cell or the rows that its members make.

use super::rules;
use crate::board::{Digit, DigitSet};
use crate::format::label::{Kind, Meaning, Member, Scope, Sign};
use crate::format::shape::WIDEST_ROW;
use crate::format::token::{Row, Token};

/// More members than this make no grid, so they are not kept.
const MOST_ITEMS: usize = 1000;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Form {
    #[default]
    List,
    /// An object, or a list in C.
    Braces,
    Element,
    /// An element that is one cell, whatever is in it.
    TableCell,
}

#[derive(Default)]
pub struct Branch {
    pub line: u64,
    pub form: Form,
    pub scope: Scope,
    /// The variant that its own key names, if it turns out to have anything in it.
    pub named: Option<Sign>,
    /// The variant that something in it speaks of.
    pub sign: Option<Sign>,
    pub key: Key,
    /// How many cells are named in it.
    pub cells_named: usize,
    /// Whether a member under a key is a list of cells or a line.
    pub has_rule: bool,
    items: Vec<Item>,
    /// How many items there were at the last semicolon.
    row_start: usize,
    /// Whether its keys are pairs of a row and a column.
    is_keyed_by_place: bool,
    pub title: String,
    cell: CellMembers,
    pub has_keys: bool,
    pub has_branches: bool,
    /// How many parts there had been when it opened.
    pub first_part: usize,
    /// Whether a member had several parts, so that they are not all about one puzzle.
    pub is_collection: bool,
}

/// What a branch's own key says of it.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Key {
    #[default]
    Absent,
    /// It holds the kinds of puzzle that this is.
    Type,
    /// It is a label, such as `moves`, so the cells that are named under it make no rule.
    Label,
    Other,
}

enum Item {
    Cell(Token),
    Row(Row),
}

/// The members of an object that describes one cell.
#[derive(Default)]
struct CellMembers {
    row: Option<Token>,
    column: Option<Token>,
    value: Option<Token>,
    is_given: Option<bool>,
    notes: DigitSet,
    /// A bit for each of the other things that it says.
    flags: u32,
    /// Whether it names one cell of the grid.
    is_placed: bool,
    /// Whether it has a number under some other key, which may be its value.
    is_unclear: bool,
}

impl Branch {
    pub fn new(line: u64, form: Form, scope: Scope, first_part: usize) -> Self {
        Self {
            line,
            form,
            scope,
            first_part,
            ..Self::default()
        }
    }

    /// Adds what some more words, such as an HTML class, say of it.
    pub fn label(&mut self, words: &str, kind: Kind) {
        self.scope = self.scope.under(words, kind);
        let is_given = |word| Member::of(word) == Some(Member::IsGiven);
        if words.split_whitespace().any(is_given) {
            self.cell.is_given = Some(true);
        }
    }

    /// Takes a word that may be said of a cell, such as `given` or `solver`, and the bit for it.
    pub fn flag(&mut self, word: &str, bit: u32) {
        self.cell.flags |= bit;
        if Member::of(word) == Some(Member::IsGiven) {
            self.cell.is_given.get_or_insert(true);
        } else if Scope::default()
            .under(word, Kind::Key)
            .means(Meaning::Progress)
        {
            self.cell.is_given.get_or_insert(false);
        }
    }

    /// Takes a value that may be the names of cells.
    pub fn name_cells(&mut self, text: &str) {
        let count = rules::cells_named(text);
        self.cells_named += count;
        self.cell.is_placed |= count == 1 && rules::is_inside(text);
    }

    /// Whether it is one cell's name and a digit, as a move or a step is.
    pub fn is_placement(&self) -> bool {
        let has_digit = matches!(self.cell.value, Some(Token::Digit(_)));
        self.cells_named == 1 && self.cell.is_placed && has_digit
    }

    /// How many cells and rows it has so far.
    pub fn members(&self) -> usize {
        self.items.len()
    }

    #[inline(always)]
    pub fn push_cell(&mut self, token: Token) {
        match self.items.last_mut() {
            Some(Item::Row(place)) if self.is_keyed_by_place => place.cells.push(token),
            _ => self.push(Item::Cell(token)),
        }
    }

    pub fn push_row(&mut self, row: Row) {
        self.push(Item::Row(row));
    }

    /// The last item was a key: a number as in `{0: [5, 3, 0]}`, or a place as in `{(0, 1): 3}`.
    pub fn take_as_key(&mut self) {
        self.items.pop_if(|item| matches!(item, Item::Cell(_)));
        self.is_keyed_by_place =
            matches!(self.items.last(), Some(Item::Row(row)) if row.width() == 2);
    }

    /// Makes a row of the cells since the last semicolon.
    pub fn end_row(&mut self, line: u64) {
        let since = self.items.get(self.row_start..).unwrap_or_default();
        // In F# and OCaml, a semicolon parts single cells.
        if since.len() > 1 && since.iter().all(|item| matches!(item, Item::Cell(_))) {
            let row = Row::new(line, cells_of(since));
            self.items.truncate(self.row_start);
            self.push_row(row);
        }
        self.row_start = self.items.len();
    }

    /// After a last comma: in a row with empty fields that is one short, it parts one more.
    pub fn end_with_comma(&mut self) {
        if self.items.len() == 8 && cells_of(&self.items).contains(&Token::EMPTY) {
            self.push_cell(Token::EMPTY);
        }
    }

    pub fn take_only_rows(&mut self) -> Vec<Row> {
        rows_of(std::mem::take(&mut self.items)).collect()
    }

    #[inline(always)]
    fn push(&mut self, item: Item) {
        if self.items.capacity() == 0 {
            self.items.reserve(9);
        }
        if self.items.len() < MOST_ITEMS {
            self.items.push(item);
        }
    }

    pub fn has_content(&self) -> bool {
        let is_off = matches!(self.items[..], [] | [Item::Cell(Token::Blank(_))]);
        !is_off || self.has_keys || self.has_branches
    }

    /// Takes a short value under a key.
    pub fn keyed(&mut self, key: &str, member: Option<Member>, token: Token, line: u64) {
        let is_true = matches!(token, Token::Digit(_));
        match member {
            Some(Member::Row) => self.cell.row = Some(token),
            Some(Member::Column) => self.cell.column = Some(token),
            Some(Member::Value) => self.cell.value = Some(token),
            Some(Member::IsGiven) => self.cell.is_given = Some(is_true),
            Some(Member::IsEditable) => self.cell.is_given = Some(!is_true),
            Some(Member::Region) => {}
            _ if let Some([row, column]) = cell_name(key) => {
                self.push(Item::Row(Row::new(line, vec![row, column, token])));
            }
            _ => self.cell.is_unclear |= is_true,
        }
    }

    /// Takes what a closed branch under it amounts to, where that is no whole grid.
    pub fn add(&mut self, rows: Vec<Row>, child: &Branch) {
        let is_notes = child.scope.means(Meaning::Notes) && !self.scope.means(Meaning::Notes);
        if is_notes && rows.len() == 1 {
            self.cell.notes = digits_of(&rows[0]).unwrap_or_default();
            return;
        }
        if let [row] = &rows[..]
            && row.width() == 1
        {
            return self.push(Item::Cell(row.cells[0]));
        }
        for row in rows {
            self.push(Item::Row(row));
        }
    }

    /// Its members as rows. A branch that is one cell gives a row of one.
    pub fn take_rows(&mut self, has_parts: bool) -> Vec<Row> {
        let items = std::mem::take(&mut self.items);
        let is_row = |item: &Item| matches!(item, Item::Row(_));
        let rows = items.iter().filter(|item| is_row(item)).count();
        if items.len() == MOST_ITEMS {
            return Vec::new();
        }
        if has_parts && rows < 9 {
            // Among a list's grids, one may have lost its opening bracket.
            let is_grid = self.form == Form::List && items.len() - rows > WIDEST_ROW;
            return Vec::from_iter(is_grid.then(|| Row::new(self.line, cells_of(&items))));
        }
        if rows > 0 {
            if let Some(cells) = candidates_of(&items) {
                return vec![Row::new(self.line, cells)];
            }
            // MATLAB's last row has no semicolon.
            let last = items.iter().rev().take_while(|item| !is_row(item)).count();
            let last = cells_of(&items[items.len() - last..]);
            let last =
                (last.len() > 3 && self.form == Form::List).then(|| Row::new(self.line, last));
            return rows_of(items).chain(last).collect();
        }
        let cells = cells_of(&items);
        let is_one_cell = match self.form {
            Form::List => false,
            Form::Braces => self.has_keys || cells.is_empty(),
            Form::Element => cells.len() <= 2 || (cells.len() < 9 && self.cell.is_described()),
            Form::TableCell => true,
        };
        let cells = if is_one_cell {
            self.as_cell(&cells)
        } else {
            cells
        };
        let is_words = cells.len() > 1
            && cells.iter().filter(|token| token.is_word()).count() * 2 >= cells.len();
        if is_words {
            Vec::new()
        } else {
            vec![Row::new(self.line, cells)]
        }
    }

    /// The one cell that it describes, after its row and column if it has those.
    fn as_cell(&self, inside: &[Token]) -> Vec<Token> {
        let members = &self.cell;
        let written = Row::new(
            0,
            inside
                .iter()
                .filter(|&&token| token != Token::EMPTY)
                .copied()
                .collect(),
        );
        let content = match written.cells[..] {
            [] if members.is_unclear && self.form == Form::Braces => Token::of("an object"),
            [] => Token::EMPTY,
            [token] => token,
            _ => digits_of(&written).map_or(Token::of("several values"), Token::Notes),
        };
        let token = match (members.value.unwrap_or(content), members.is_given) {
            (Token::Digit(digit), Some(true)) => Token::Given(digit),
            (Token::Digit(digit), Some(false)) => Token::Entry(digit),
            (Token::Digit(digit), None) if members.flags != 0 => {
                Token::Flagged(digit, members.flags)
            }
            (Token::Blank(_), _) if !members.notes.is_empty() => Token::Notes(members.notes),
            (token, _) => token,
        };
        match (members.row, members.column) {
            (Some(row), Some(column)) => vec![row, column, token],
            _ => vec![token],
        }
    }
}

impl CellMembers {
    fn is_described(&self) -> bool {
        self.is_given.is_some()
            || self.value.is_some()
            || (self.row.is_some() && self.column.is_some())
    }
}

fn rows_of(items: Vec<Item>) -> impl Iterator<Item = Row> {
    items.into_iter().filter_map(|item| match item {
        Item::Row(row) => Some(row),
        Item::Cell(_) => None,
    })
}

fn cells_of(items: &[Item]) -> Vec<Token> {
    let mut cells = Vec::with_capacity(items.len());
    for item in items {
        if let Item::Cell(token) = item {
            cells.push(*token);
        }
    }
    cells
}

/// The cells of a row or a grid in which each cell is a list of its candidates.
fn candidates_of(items: &[Item]) -> Option<Vec<Token>> {
    let is_even = |width| {
        items
            .iter()
            .all(|item| matches!(item, Item::Row(row) if row.width() == width))
    };
    if !matches!(items.len(), 9 | 81) || is_even(9) || is_even(3) {
        return None;
    }
    let cell = |item: &Item| match item {
        Item::Cell(token) => Some(*token),
        Item::Row(row) if row.cells.is_empty() => Some(Token::EMPTY),
        Item::Row(row) => digits_of(row).map(Token::Notes),
    };
    items.iter().map(cell).collect()
}

/// A row's digits, if they rise as candidates are written.
fn digits_of(row: &Row) -> Option<DigitSet> {
    let digit = |token: &Token| Digit::new(token.number()?.try_into().ok()?);
    let digits: Vec<Digit> = row.cells.iter().map(digit).collect::<Option<_>>()?;
    digits
        .is_sorted_by(|a, b| a < b)
        .then(|| digits.into_iter().collect())
}

/// The row and the column in `A1`, `r1c1` or `1,1`.
fn cell_name(key: &str) -> Option<[Token; 2]> {
    let [row, column] = match *key.as_bytes() {
        [row @ b'A'..=b'I', column @ b'1'..=b'9'] => [row - b'A' + b'1', column],
        [
            b'r' | b'R',
            row @ b'0'..=b'9',
            b'c' | b'C',
            column @ b'0'..=b'9',
        ]
        | [row @ b'0'..=b'9', b',', column @ b'0'..=b'9'] => [row, column],
        _ => return None,
    };
    Some([row, column].map(|symbol| Token::of_symbol(symbol.into())))
}
