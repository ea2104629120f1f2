//! One list, object or element, and the cell or the rows that its members make.

use super::rules;
use crate::board::{Digit, DigitSet, Grid};
use crate::format::label::{Meaning, Member, Origin, Scope, VariantEvidence};
use crate::format::shape::WIDEST_ROW;
use crate::format::token::{Row, Token};

/// A branch with this many members makes no grid, so further ones are not kept.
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

/// The kind of key that a branch is under.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Key {
    #[default]
    Absent,
    /// A key such as `kind`, whose list says what kind of puzzle this is.
    Type,
    /// A label word, such as `moves`.
    Label,
    Other,
}

#[derive(Default)]
pub struct Branch {
    pub line: u64,
    pub form: Form,
    pub scope: Scope,
    pub key: Key,
    pub title: String,
    /// The variant that the branch's own key names.
    pub named: Option<VariantEvidence>,
    /// The variant that its members show.
    pub variant: Option<VariantEvidence>,
    pub has_keys: bool,
    pub has_branches: bool,
    /// How many parts the tree had when the branch opened.
    pub first_part: usize,
    /// Whether a member has several puzzles, so that the branch's grids are not one game.
    pub is_collection: bool,
    /// Whether one of its values is a cell's name.
    names_cell: bool,
    /// Whether a branch inside it refers to cells, by name or as a line.
    has_member_on_cells: bool,
    items: Vec<Item>,
    /// How many items there were at the last semicolon.
    row_start: usize,
    /// Whether its keys are pairs of a row and a column.
    is_keyed_by_place: bool,
    cell: CellMembers,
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
    /// A bit for each other property.
    flags: u32,
    /// Whether it has the name of a cell inside the grid.
    is_placed: bool,
    /// Whether it has a digit under an unknown key, which may be its value.
    has_unknown_digit: bool,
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

    /// Takes more words that describe the branch, such as an HTML class.
    pub fn label(&mut self, words: &str, origin: Origin) {
        self.scope = self.scope.under(words, origin);
        let is_given = |word| Member::of(word) == Some(Member::IsGiven);
        if words.split_whitespace().any(is_given) {
            self.cell.is_given = Some(true);
        }
    }

    /// Takes a value that may be a property of a cell, such as `given` or `solver`, and the bit for it.
    pub fn flag(&mut self, word: &str, bit: u32) {
        self.cell.flags |= bit;
        if Member::of(word) == Some(Member::IsGiven) {
            self.cell.is_given.get_or_insert(true);
        }
    }

    /// Takes a value that may be a cell's name.
    pub fn note_cell_name(&mut self, text: &str) {
        self.names_cell |= rules::names_cell(text);
        self.cell.is_placed |= matches!(text.as_bytes(), [b'R', b'1'..=b'9', b'C', b'1'..=b'9']);
    }

    /// The variant that a closed member without a grid shows. `rows` are the member's own.
    pub fn variant_in(
        &mut self,
        member: &Self,
        rows: &[Row],
        has_content: bool,
    ) -> Option<VariantEvidence> {
        // A cell with a digit is a move or a step, and a list under `moves` or `notes` is no rule either.
        let is_move = member.cell.is_placed && member.cell.value.is_some_and(|it| it.is_digit());
        let is_labelled = member.key == Key::Label || member.scope.is_auxiliary();
        let is_on_cells = member.names_cell || member.has_member_on_cells || rules::is_line(rows);
        let is_on_cells = is_on_cells && !is_move && !is_labelled;
        self.has_member_on_cells |= is_on_cells;

        let is_keyed_list = member.form == Form::List && member.key == Key::Other;
        let (variant, is_sure) = match member.named.filter(|_| has_content) {
            // A rule is on cells, or is a list of structures. A few numbers under a variant's name may count anything.
            Some(named) => (
                named,
                is_on_cells || (member.is_list() && member.has_branches),
            ),
            // A list of things on cells is a rule. A flat list of cells may be a selection.
            None if is_keyed_list && is_on_cells => {
                (VariantEvidence::UNNAMED, member.has_member_on_cells)
            }
            None => return None,
        };
        Some(VariantEvidence { is_sure, ..variant })
    }

    pub fn is_list(&self) -> bool {
        self.form == Form::List || (self.form == Form::Braces && !self.has_keys)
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

    #[inline(always)]
    fn push(&mut self, item: Item) {
        if self.items.capacity() == 0 {
            self.items.reserve(9);
        }
        if self.items.len() < MOST_ITEMS {
            self.items.push(item);
        }
    }

    /// Takes the last item as a key: a number as in `{0: [5, 3, 0]}`, or a place as in `{(0, 1): 3}`.
    pub fn take_as_key(&mut self) {
        self.items.pop_if(|item| matches!(item, Item::Cell(_)));
        self.is_keyed_by_place =
            matches!(self.items.last(), Some(Item::Row(row)) if row.width() == 2);
    }

    /// Makes a row of the cells since the last semicolon.
    pub fn end_row(&mut self, line: u64) {
        let since = self.items.get(self.row_start..).unwrap_or_default();
        // In F# and OCaml, a semicolon separates single cells.
        if since.len() > 1 && since.iter().all(|item| matches!(item, Item::Cell(_))) {
            let row = Row::new(line, cells_of(since));
            self.items.truncate(self.row_start);
            self.push_row(row);
        }
        self.row_start = self.items.len();
    }

    /// Takes a comma before the closing bracket. After eight fields with empty ones among them, it means a ninth.
    pub fn end_with_comma(&mut self) {
        if self.items.len() == 8 && cells_of(&self.items).contains(&Token::EMPTY) {
            self.push_cell(Token::EMPTY);
        }
    }

    pub fn take_only_rows(&mut self) -> Vec<Row> {
        rows_of(std::mem::take(&mut self.items)).collect()
    }

    /// Whether it has more than a lone `false`, `0` or `null`.
    pub fn has_content(&self) -> bool {
        let is_off = matches!(self.items[..], [] | [Item::Cell(Token::Blank(_))]);
        !is_off || self.has_keys || self.has_branches
    }

    /// Takes a short value under a key.
    pub fn keyed(&mut self, key: &str, member: Option<Member>, token: Token, line: u64) {
        match member {
            Some(Member::Row) => self.cell.row = Some(token),
            Some(Member::Column) => self.cell.column = Some(token),
            Some(Member::Value) => self.cell.value = Some(token),
            Some(Member::IsGiven) => self.cell.is_given = Some(token.is_digit()),
            Some(Member::IsEditable) => self.cell.is_given = Some(!token.is_digit()),
            Some(Member::Region) => {}
            _ if let Some([row, column]) = cell_name(key) => {
                self.push_row(Row::new(line, vec![row, column, token]));
            }
            _ => self.cell.has_unknown_digit |= token.is_digit(),
        }
    }

    /// Takes the rows of a closed member that make no whole grid.
    pub fn add(&mut self, rows: Vec<Row>, member: &Self) {
        let is_notes = member.scope.means(Meaning::Notes) && !self.scope.means(Meaning::Notes);
        // Metadata may hold the rows of a grid, but its moves are no list of clues.
        let is_metadata = member.scope.states(Meaning::Metadata)
            && (!self.scope.states(Meaning::Metadata) || rows.iter().any(|row| row.width() < 9));
        match &rows[..] {
            _ if is_metadata => {}
            [row] if is_notes => self.cell.notes = digits_of(&row.cells).unwrap_or_default(),
            [row] if row.width() == 1 => self.push(Item::Cell(row.cells[0])),
            _ => rows.into_iter().for_each(|row| self.push_row(row)),
        }
    }

    /// Its members as rows. A branch that is one cell gives a row of one.
    pub fn take_rows(&mut self, has_parts: bool) -> Vec<Row> {
        let items = std::mem::take(&mut self.items);
        let is_row = |item: &Item| matches!(item, Item::Row(_));
        let rows = items.iter().filter(|item| is_row(item)).count();
        let row = |cells| Row::new(self.line, cells);
        if items.len() == MOST_ITEMS {
            return Vec::new();
        }
        if has_parts && rows < 9 {
            // Among a list's grids, one may have lost its opening bracket.
            let is_grid = self.is_list() && items.len() - rows > WIDEST_ROW;
            return Vec::from_iter(is_grid.then(|| row(cells_of(&items))));
        }
        if rows > 0 {
            if let Some(cells) = candidates_of(&items) {
                return vec![row(cells)];
            }
            // MATLAB's last row has no semicolon.
            let last = cells_of(items.rsplit(is_row).next().unwrap_or_default());
            let last = (self.form == Form::List && last.len() > 3).then(|| row(last));
            return rows_of(items).chain(last).collect();
        }
        let mut cells = cells_of(&items);
        let is_one_cell = match self.form {
            Form::List => false,
            Form::Braces => self.has_keys || cells.is_empty(),
            Form::Element => cells.len() <= 2 || (cells.len() < 9 && self.cell.is_described()),
            Form::TableCell => true,
        };
        if is_one_cell {
            cells = self.as_cell(cells);
        }
        let words = cells.iter().filter(|token| token.is_word()).count();
        Vec::from_iter((cells.len() <= 1 || words * 2 < cells.len()).then(|| row(cells)))
    }

    /// The one cell that the branch describes, after its row and column if it has those.
    fn as_cell(&self, mut inside: Vec<Token>) -> Vec<Token> {
        let cell = &self.cell;
        inside.retain(|&token| token != Token::EMPTY);
        let content = match inside[..] {
            [] if cell.has_unknown_digit && self.form == Form::Braces => Token::of("an object"),
            [] => Token::EMPTY,
            [token] => token,
            _ => digits_of(&inside).map_or(Token::of("several values"), Token::Notes),
        };
        let token = match (cell.value.unwrap_or(content), cell.is_given) {
            (Token::Digit(digit), Some(true)) => Token::Given(digit),
            (Token::Digit(digit), Some(false)) => Token::Entry(digit),
            (Token::Digit(digit), None) if cell.flags != 0 => Token::Flagged(digit, cell.flags),
            (Token::Blank(_), _) if !cell.notes.is_empty() => Token::Notes(cell.notes),
            (token, _) => token,
        };
        match (cell.row, cell.column) {
            (Some(row), Some(column)) => vec![row, column, token],
            _ => vec![token],
        }
    }
}

impl CellMembers {
    fn is_described(&self) -> bool {
        self.is_given.is_some() || self.value.is_some() || self.row.and(self.column).is_some()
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
    let is_row_of = |item: &Item, width| matches!(item, Item::Row(row) if row.width() == width);
    let are_all = |width| items.iter().all(|item| is_row_of(item, width));
    if !matches!(items.len(), 9 | 81) || are_all(9) || are_all(3) {
        return None;
    }
    let cell = |item: &Item| match item {
        Item::Cell(token) => Some(*token),
        Item::Row(row) if row.cells.is_empty() => Some(Token::EMPTY),
        Item::Row(row) => digits_of(&row.cells).map(Token::Notes),
    };
    items.iter().map(cell).collect()
}

/// The tokens' digits, if they rise as candidates are written.
fn digits_of(tokens: &[Token]) -> Option<DigitSet> {
    let digit = |token: &Token| Grid::SIZE.digit(token.number()?.try_into().ok()?);
    let digits: Vec<Digit> = tokens.iter().map(digit).collect::<Option<_>>()?;
    let rise = digits.is_sorted_by(|a, b| a < b);
    rise.then(|| digits.into_iter().collect())
}

/// The row and the column in `A1`, `r1c1` or `1,1`.
fn cell_name(key: &str) -> Option<[Token; 2]> {
    let place = match *key.as_bytes() {
        [row @ b'A'..=b'I', column @ b'1'..=b'9'] => [row - b'A' + b'1', column],
        [b'r' | b'R', row, b'c' | b'C', column] | [row, b',', column] => [row, column],
        _ => return None,
    };
    let is_place = place.iter().all(u8::is_ascii_digit);
    is_place.then(|| place.map(|symbol| Token::of_symbol(symbol.into())))
}
