//! A game as text, in each format that Ninefold writes.

use super::error::{Error, InputFault};
use super::puzzle::{SavedGame, is_just_cells, one_line_of};
use super::saves::Save;
use super::{cnf, link};
use crate::board::{Candidates, Cell, Digit, Size};
use crate::game::{Game, Sheet};
use crate::variant::Board;

/// Without this mark, Excel reads a CSV file in the local code page. Some scripts trip on it, so it
/// is written only before text that goes beyond ASCII.
pub const BYTE_ORDER_MARK: &str = "\u{feff}";

/// A puzzle as one line, without a line end: its cells, or its f-puzzles link if it has any rule beyond
/// ordinary boxes. Only a link has the title.
pub fn line_of(clues: &Board, title: &str) -> String {
    match is_just_cells(clues) {
        true => clues.to_string(),
        false => link::for_fpuzzles(clues, title),
    }
}

/// A format that Ninefold writes. Each but [`Cnf`](Self::Cnf) reads back as the same puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Ninefold's own: the whole game.
    Json,
    /// The puzzle as [one line](line_of).
    Line,
    /// The title, and the clues in a frame.
    Grid,
    /// SadMan Sudoku's: title, clues, entries and notes.
    Sdk,
    /// The title and the clues, for a spreadsheet.
    Csv,
    /// A link to f-puzzles, with the rules, the drawings, the title and the setter's name and words.
    Fpuzzles,
    /// The same as a link to SudokuPad.
    SudokuPad,
    /// DIMACS, for a SAT solver: one puzzle whose rules are houses and pairs of cells.
    Cnf,
}

impl Format {
    /// Every format that reads back.
    pub const ALL: &[Self] = &[
        Self::Json,
        Self::Line,
        Self::Grid,
        Self::Sdk,
        Self::Csv,
        Self::Fpuzzles,
        Self::SudokuPad,
    ];

    /// Its name in lower case.
    pub fn name(self) -> &'static str {
        self.names().0
    }

    /// Its file extension.
    pub fn extension(self) -> &'static str {
        self.names().1
    }

    /// What a file dialog and the help call it.
    pub(crate) fn description(self) -> &'static str {
        self.names().2
    }

    fn names(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Self::Json => ("json", "json", "Ninefold game"),
            Self::Line => ("line", "sdm", "One line"),
            Self::Grid => ("grid", "txt", "Text grid"),
            Self::Sdk => ("sdk", "sdk", "SadMan Sudoku"),
            Self::Csv => ("csv", "csv", "Spreadsheet"),
            Self::Fpuzzles => ("fpuzzles", "fpuzzles", "f-puzzles link"),
            Self::SudokuPad => ("sudokupad", "sudokupad", "SudokuPad link"),
            Self::Cnf => ("cnf", "cnf", "DIMACS clauses, for a SAT solver"),
        }
    }

    /// The part of the player's work that this format would leave out, such as "entries and notes".
    pub fn drops(self, game: &Game) -> Option<&'static str> {
        let has_marks = game.sheet().has_marks();
        match self {
            Self::Json => return None,
            Self::Sdk => return has_marks.then_some("corner marks and colours"),
            _ => {}
        }
        let has_entries = !game.sheet().entries().filled().is_empty();
        let has_notes = has_marks || game.sheet().notes() != Candidates::EMPTY;
        match (has_entries, has_notes) {
            (true, true) => Some("entries and notes"),
            (true, false) => Some("entries"),
            (false, true) => Some("notes"),
            (false, false) => None,
        }
    }

    /// Whether this format holds a puzzle's size and rules.
    ///
    /// # Errors
    /// If it does not. The error names a format that does.
    pub fn holds(self, clues: &Board) -> Result<(), Error> {
        let fault = match self {
            Self::Json | Self::Line | Self::Fpuzzles | Self::SudokuPad => return Ok(()),
            Self::Cnf => return Ok(cnf::holds(clues)?),
            _ if !is_just_cells(clues) => InputFault::DropsRules(self.name()),
            Self::Sdk if clues.size() != Size::CLASSIC => InputFault::DropsSize(self.name()),
            Self::Grid | Self::Sdk | Self::Csv => return Ok(()),
        };
        Err(fault.into())
    }

    /// A file with this one game. For a bare grid, pass `&Game::new("", &grid)`.
    ///
    /// Every format holds a classic game. Any other that this format does not [hold](Self::holds) is
    /// written as [one line](line_of), so that no rule is lost. To be told, use
    /// [`try_write`](Self::try_write).
    pub fn write(self, game: &Game) -> String {
        self.try_write(game)
            .unwrap_or_else(|_| Self::Line.text(game))
    }

    /// A file with this one game, of any size and rules.
    ///
    /// # Errors
    /// If this format does not [hold](Self::holds) its puzzle.
    pub fn try_write(self, game: &Game) -> Result<String, Error> {
        self.holds(&game.sheet().clues())?;
        Ok(self.text(game))
    }

    fn text(self, game: &Game) -> String {
        let (clues, title) = (game.sheet().clues(), game.title());
        let body = match self {
            Self::Json => Save::of(game).to_text(),
            Self::Line => line_of(&clues, title) + "\n",
            Self::Grid => clues.framed(),
            Self::Sdk => sdk(game.sheet()),
            Self::Csv => csv_sheet(&clues),
            Self::Fpuzzles => link::for_fpuzzles(&clues, title) + "\n",
            Self::SudokuPad => link::for_sudokupad(&clues, title) + "\n",
            Self::Cnf => cnf::text(&clues),
        };
        let text = self.title_line(game).unwrap_or_default() + &body;
        if self == Self::Csv && !text.is_ascii() {
            return format!("{BYTE_ORDER_MARK}{text}");
        }
        text
    }

    /// Like [`try_write`](Self::try_write), but JSON also keeps the keys that stood beside the game.
    pub(crate) fn write_alone(self, saved: SavedGame) -> Result<String, Error> {
        match self {
            Self::Json => Ok(Save::of(&saved.game).with_keys(saved.other_keys).to_text()),
            _ => self.try_write(&saved.game),
        }
    }

    /// The line above the board that holds the title. It starts with `#`, so that no reader takes
    /// the title for a row, and no spreadsheet takes it for a formula.
    fn title_line(self, game: &Game) -> Option<String> {
        let title = one_line_of(game.title());
        if title.is_empty() {
            return None;
        }
        match self {
            Self::Json | Self::Line | Self::Fpuzzles | Self::SudokuPad => None,
            Self::Cnf => Some(format!("c {title}\n")),
            Self::Grid => Some(format!("# {title}\n")),
            Self::Sdk => Some(format!("#D {title}\n")),
            Self::Csv => {
                // Empty fields make it as wide as the rows below.
                let padding = ",".repeat(game.sheet().variant().size().get() - 1);
                Some(quoted(&format!("# {title}")) + &padding + "\n")
            }
        }
    }

    /// The first line of a file with several games.
    pub(crate) fn heading(self) -> &'static str {
        match self {
            Self::Csv => "puzzle,title\n",
            _ => "",
        }
    }

    /// The text between the games of a file with several.
    pub(crate) fn separator(self) -> &'static str {
        match self {
            Self::Grid | Self::Sdk => "\n",
            _ => "",
        }
    }

    /// One game's part of a file with several.
    pub(crate) fn write_among_others(self, saved: SavedGame) -> Result<String, Error> {
        let SavedGame { game, other_keys } = saved;
        self.holds(&game.sheet().clues())?;
        Ok(match self {
            Self::Json => Save::of(&game).with_keys(other_keys).to_line(),
            Self::Csv => csv_row(&game),
            Self::Cnf => return Err(InputFault::SeveralFormulas.into()),
            _ => self.text(&game),
        })
    }

    /// The text that keeps the place of a damaged puzzle in a file with several games.
    pub(crate) fn placeholder(self) -> String {
        match self {
            Self::Json => Save::placeholder_line(),
            Self::Line | Self::Fpuzzles | Self::SudokuPad => "invalid\n".into(),
            Self::Grid | Self::Sdk => "# invalid\n#\n".into(),
            Self::Csv => "invalid,\n".into(),
            Self::Cnf => String::new(),
        }
    }
}

/// The clues alone or, once play has begun, sections for the clues, the board and the notes.
fn sdk(sheet: &Sheet) -> String {
    let symbol = |board: &Board, cell| board.get(cell).map_or('.', Digit::symbol).to_string();
    let lines = |board: Board| table(board.size(), "", |cell| symbol(&board, cell));
    let clues = lines(sheet.clues());
    if !sheet.is_begun() {
        return clues;
    }
    let board = lines(sheet.board());
    let notes = table(Size::CLASSIC, ",", |cell| sheet[cell].notes().to_string());
    format!("[Puzzle]\n{clues}[State]\n{board}[PencilMarks]\n{notes}")
}

/// The clues, with a field for each cell.
fn csv_sheet(clues: &Board) -> String {
    table(clues.size(), ",", |cell| match clues.get(cell) {
        Some(digit) => digit.to_string(),
        None => String::new(),
    })
}

/// The clues in one field, and the title in another.
fn csv_row(game: &Game) -> String {
    let mut title = one_line_of(game.title());
    // An apostrophe keeps a spreadsheet from taking the title for a formula or a number.
    if title.starts_with(|first: char| !first.is_alphabetic()) {
        title.insert(0, '\'');
    }
    format!("{},{}\n", game.sheet().clues(), quoted(&title))
}

/// A line for each row, with `separator` between its fields.
fn table(size: Size, separator: &str, field: impl Fn(Cell) -> String) -> String {
    let mut text = String::new();
    for cell in size.cells() {
        let ends_row = cell.column() + 1 == size.get();
        text += &field(cell);
        text += if ends_row { "\n" } else { separator };
    }
    text
}

/// A CSV field.
fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\"\""))
}
