//! A game as text, in each format that Ninefold writes.

use super::puzzle::{SavedGame, one_line_of};
use super::saves::{Save, rows};
use crate::board::{Candidates, Cell, Grid};
use crate::game::Game;

/// Without this mark, Excel reads a CSV file in the local code page. Some scripts trip on it, so it
/// is written only before text that goes beyond ASCII.
pub const BYTE_ORDER_MARK: &str = "\u{feff}";

/// A format that Ninefold writes. Each reads back as the same puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Ninefold's own: the whole game.
    Json,
    /// The clues as 81 characters.
    Line,
    /// The title, and the clues in a frame.
    Grid,
    /// SadMan Sudoku's: title, clues, entries and notes.
    Sdk,
    /// The title and the clues, for a spreadsheet.
    Csv,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[Self::Json, Self::Line, Self::Grid, Self::Sdk, Self::Csv];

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
        }
    }

    /// The part of the player's work that this format would leave out, such as "entries and notes".
    pub fn drops(self, game: &Game) -> Option<&'static str> {
        let has_marks = game.sheet().has_marks();
        match self {
            Self::Json => return None,
            Self::Sdk => return has_marks.then_some("corner marks and colours"),
            Self::Line | Self::Grid | Self::Csv => {}
        }
        let has_entries = game.sheet().entries() != Grid::EMPTY;
        let has_notes = has_marks || game.sheet().notes() != Candidates::EMPTY;
        match (has_entries, has_notes) {
            (true, true) => Some("entries and notes"),
            (true, false) => Some("entries"),
            (false, true) => Some("notes"),
            (false, false) => None,
        }
    }

    /// A file with this one game. For a bare grid, pass `&Game::new("", &grid)`.
    pub fn write(self, game: &Game) -> String {
        let clues = game.sheet().clues();
        let body = match self {
            Self::Json => Save::of(game).to_text(),
            Self::Line => format!("{clues}\n"),
            Self::Grid => clues.framed(),
            Self::Sdk => sdk(game),
            Self::Csv => csv_sheet(&clues),
        };
        let text = self.title_line(game).unwrap_or_default() + &body;
        if self == Self::Csv && !text.is_ascii() {
            return format!("{BYTE_ORDER_MARK}{text}");
        }
        text
    }

    /// Like [`write`](Self::write), but JSON also keeps the keys that stood beside the game.
    pub(crate) fn write_alone(self, saved: SavedGame) -> String {
        match self {
            Self::Json => Save::of(&saved.game).with_keys(saved.other_keys).to_text(),
            _ => self.write(&saved.game),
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
            Self::Json | Self::Line => None,
            Self::Grid => Some(format!("# {title}\n")),
            Self::Sdk => Some(format!("#D {title}\n")),
            // Eight empty fields make it as wide as the rows below.
            Self::Csv => Some(quoted(&format!("# {title}")) + ",,,,,,,,\n"),
        }
    }

    /// The first line of a file with several games.
    pub(crate) fn heading(self) -> &'static str {
        match self {
            Self::Csv => "puzzle,title\n",
            Self::Json | Self::Line | Self::Grid | Self::Sdk => "",
        }
    }

    /// The text between the games of a file with several.
    pub(crate) fn separator(self) -> &'static str {
        match self {
            Self::Grid | Self::Sdk => "\n",
            Self::Json | Self::Line | Self::Csv => "",
        }
    }

    /// One game's part of a file with several.
    pub(crate) fn write_among_others(self, saved: SavedGame) -> String {
        let SavedGame { game, other_keys } = saved;
        match self {
            Self::Json => Save::of(&game).with_keys(other_keys).to_line(),
            Self::Line | Self::Grid | Self::Sdk => self.write(&game),
            Self::Csv => csv_row(&game),
        }
    }

    /// The text that keeps the place of a damaged puzzle in a file with several games.
    pub(crate) fn placeholder(self) -> String {
        match self {
            Self::Json => Save::placeholder_line(),
            Self::Line => "invalid\n".into(),
            Self::Grid | Self::Sdk => "# invalid\n#\n".into(),
            Self::Csv => "invalid,\n".into(),
        }
    }
}

/// The clues alone or, once play has begun, sections for the clues, the board and the notes.
fn sdk(game: &Game) -> String {
    let sheet = game.sheet();
    let lines = |grid: &Grid| rows(grid).join("\n") + "\n";
    let clues = lines(&sheet.clues());
    if !sheet.is_begun() {
        return clues;
    }
    let board = lines(&sheet.board());
    let notes = table(|cell| sheet[cell].notes().to_string());
    format!("[Puzzle]\n{clues}[State]\n{board}[PencilMarks]\n{notes}")
}

/// The clues, with a field for each cell.
fn csv_sheet(clues: &Grid) -> String {
    table(|cell| match clues.get(cell) {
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

/// Nine lines of nine fields, with commas between them.
fn table(field: impl Fn(Cell) -> String) -> String {
    let mut text = String::new();
    for cell in Cell::all() {
        let ends_row = cell.column() == 8;
        text += &field(cell);
        text.push(if ends_row { '\n' } else { ',' });
    }
    text
}

/// A CSV field.
fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\"\""))
}
