use super::fields::quoted;
use super::one_line_of;
use super::save::{Save, rows};
use crate::board::{Candidates, Cell, Grid};
use crate::game::Game;

/// A format that Ninefold writes. Each reads back as the same puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
        ["json", "line", "grid", "sdk", "csv"][self as usize]
    }

    /// Its file extension.
    pub fn extension(self) -> &'static str {
        ["json", "sdm", "txt", "sdk", "csv"][self as usize]
    }

    /// The part of the player's work that this format would leave out, such as "entries and notes".
    pub fn drops(self, game: &Game) -> Option<&'static str> {
        let sheet = game.sheet();
        match (
            self,
            sheet.entries() != Grid::EMPTY,
            sheet.notes() != Candidates::EMPTY,
        ) {
            (Self::Json | Self::Sdk, ..) | (_, false, false) => None,
            (_, true, true) => Some("entries and notes"),
            (_, true, false) => Some("entries"),
            (_, false, true) => Some("notes"),
        }
    }

    /// A file with this one game.
    pub fn write(self, game: &Game) -> String {
        let (title, clues) = (one_line_of(game.title()), game.sheet().clues());
        // Behind `#` a title is text to every reader: never a row, and never a spreadsheet's formula.
        let titled = |line: String, body: String| {
            if title.is_empty() {
                body
            } else {
                line + "\n" + &body
            }
        };
        match self {
            Self::Json => Save::of(game).to_text(),
            Self::Line => format!("{clues}\n"),
            Self::Grid => titled(format!("# {title}"), clues.framed()),
            Self::Sdk => titled(format!("#D {title}"), sdk(game)),
            Self::Csv => {
                let cells = table(|cell| {
                    clues
                        .get(cell)
                        .map(|digit| digit.to_string())
                        .unwrap_or_default()
                });
                titled(quoted(&format!("# {title}")) + ",,,,,,,,", cells)
            }
        }
    }

    /// One game's part of a file with several. `first` says whether it starts the file.
    pub(crate) fn write_among_others(self, game: &Game, first: bool) -> String {
        let text = match self {
            Self::Json => Save::of(game).to_line(),
            Self::Line | Self::Grid | Self::Sdk => self.write(game),
            Self::Csv => {
                // An apostrophe keeps a spreadsheet from taking the title for a formula or a number.
                let title = one_line_of(game.title());
                let guard = if title.starts_with(|c: char| !c.is_alphabetic()) {
                    "'"
                } else {
                    ""
                };
                format!(
                    "{},{}\n",
                    game.sheet().clues(),
                    quoted(&format!("{guard}{title}"))
                )
            }
        };
        self.lead(first).to_owned() + &text
    }

    /// What keeps the place of a damaged puzzle in a file with several.
    pub(crate) fn placeholder(self, first: bool) -> String {
        let text = match self {
            Self::Json => "{\"format\":\"ninefold\",\"version\":1,\"invalid\":true}\n",
            Self::Line => "invalid\n",
            Self::Grid | Self::Sdk => "# invalid\n#\n",
            Self::Csv => "invalid,\n",
        };
        self.lead(first).to_owned() + text
    }

    fn lead(self, first: bool) -> &'static str {
        match (self, first) {
            (Self::Csv, true) => "puzzle,title\n",
            (Self::Grid | Self::Sdk, false) => "\n",
            _ => "",
        }
    }
}

fn sdk(game: &Game) -> String {
    let sheet = game.sheet();
    let lines = |grid: &Grid| rows(grid).join("\n") + "\n";
    if !sheet.is_begun() {
        return lines(&sheet.clues());
    }
    let marks = table(|cell| sheet[cell].notes().to_string());
    format!(
        "[Puzzle]\n{}[State]\n{}[PencilMarks]\n{marks}",
        lines(&sheet.clues()),
        lines(&sheet.board())
    )
}

/// Nine lines of nine fields.
fn table(field: impl Fn(Cell) -> String) -> String {
    Cell::all()
        .map(|cell| field(cell) + if cell.column() == 8 { "\n" } else { "," })
        .collect()
}
