//! A picture that has been opened, and what was read in it, until the user accepts the reading.

use std::sync::Arc;
use std::time::Duration;

use crate::app::model::{BackgroundResult, Message, ScanEdit};
use crate::board::{Candidate, Cell, CellSet};
use crate::game::{Game, Sheet, Square};
use crate::scan::{self, Corners, Picture, Reading};
use crate::solver::{self, Budget, Verdict};
use crate::text::counted;
use crate::variant::Board;
use crate::worker::{Cancel, Died, Patience, Task, Wake};

/// How far in from the picture's edges the corners start, as a share of its sides.
const CORNER_INSET: f32 = 0.1;

pub struct ScanReview {
    pub title: String,
    pub picture: Arc<Picture>,
    /// In reading order. There is at least one.
    grids: Vec<ScannedGrid>,
    shown: usize,
    /// A new reading of the grid on show.
    reading: Option<Task<ScannedGrid>>,
}

pub struct ScannedGrid {
    pub corners: Corners,
    /// With none, the corners are being placed.
    pub draft: Option<Draft>,
    failure: Option<scan::Error>,
    /// Whether the reading is sure, or else the user has seen it.
    is_checked: bool,
}

/// A reading, with the user's corrections so far.
pub struct Draft {
    pub straightened: Arc<Picture>,
    pub sheet: Sheet,
    /// The doubtful cells that have not been typed over.
    pub doubtful: CellSet,
    pub cell: Cell,
    judgement: BackgroundResult<Judgement>,
}

struct Judgement {
    verdict: Verdict<Board>,
    entries_fit: bool,
}

impl ScanReview {
    /// Reads every grid of a picture. That is slow, and not for the window's thread.
    pub fn read(title: &str, picture: Picture, cancel: &Cancel) -> Self {
        let (width, height) = (picture.width() as f32, picture.height() as f32);
        let (near, far) = (CORNER_INSET, 1.0 - CORNER_INSET);
        let corners = [(near, near), (far, near), (far, far), (near, far)]
            .map(|(x, y)| [x * width, y * height]);
        let readings = picture.read_all(|| cancel.is_set());
        let readings = readings.unwrap_or_else(|error| vec![Err(error)]);
        let grids = readings.into_iter();
        Self {
            title: title.into(),
            picture: picture.into(),
            grids: grids.map(|it| ScannedGrid::of(it, corners)).collect(),
            shown: 0,
            reading: None,
        }
    }

    pub fn grid(&self) -> &ScannedGrid {
        &self.grids[self.shown]
    }

    /// The index of the grid on show, and the number of grids.
    pub fn place(&self) -> (usize, usize) {
        (self.shown, self.grids.len())
    }

    pub fn apply(&mut self, edit: ScanEdit, wake: &Wake) {
        let grid = &mut self.grids[self.shown];
        match edit {
            ScanEdit::ShowGrid(index) => {
                grid.is_checked = true;
                self.shown = index.min(self.grids.len() - 1);
                self.reading = None;
            }
            ScanEdit::PlaceCorners => grid.draft = None,
            ScanEdit::MoveCorner(index, [x, y]) => {
                let (width, height) = (self.picture.width() as f32, self.picture.height() as f32);
                grid.corners[index] = [x.clamp(0.0, width), y.clamp(0.0, height)];
                self.reading = None;
            }
            ScanEdit::ReadWithinCorners => {
                let (picture, corners) = (self.picture.clone(), grid.corners);
                self.reading = Some(Task::spawn(wake, move |cancel| {
                    ScannedGrid::of(picture.read_within(corners, || cancel.is_set()), corners)
                }));
            }
            _ => {
                if let Some(draft) = &mut grid.draft {
                    draft.apply(edit, wake);
                }
            }
        }
    }

    pub fn poll(&mut self) -> Result<(), Died> {
        if let Some(grid) = Task::take(&mut self.reading) {
            self.grids[self.shown] = grid?;
        }
        Ok(())
    }

    pub fn poll_verdict(&mut self, patience: Patience) -> Result<(), Died> {
        if let Some(draft) = &mut self.grids[self.shown].draft {
            draft.judgement.poll_with(patience)?;
        }
        Ok(())
    }

    pub fn is_busy(&self) -> bool {
        let draft = self.grid().draft.as_ref();
        self.reading.is_some() || draft.is_some_and(|draft| draft.judgement.is_busy())
    }

    /// The puzzle on show.
    pub fn game(&self) -> Option<Game> {
        self.game_at(self.shown)
    }

    /// Every puzzle that has been read.
    pub fn games(&self) -> impl Iterator<Item = Game> {
        (0..self.grids.len()).filter_map(|index| self.game_at(index))
    }

    /// The index of a grid that is doubtful or unreadable, and that the user has not seen.
    pub fn unchecked_grid(&self) -> Option<usize> {
        (0..self.grids.len()).find(|&index| index != self.shown && !self.grids[index].is_checked)
    }

    fn game_at(&self, index: usize) -> Option<Game> {
        let title = match self.grids.len() {
            1 => self.title.clone(),
            _ => format!("{}, grid {}", self.title, index + 1),
        };
        let sheet = self.grids[index].draft.as_ref()?.sheet.clone();
        Some(Game::resumed(&title, sheet, Duration::ZERO))
    }

    pub fn message(&self) -> Message {
        const DRAG: &str = "Drag the four handles to the grid's outer corners.";
        match (&self.grid().draft, &self.grid().failure) {
            (Some(draft), _) => draft.message(),
            _ if self.is_busy() => Message::plain("Reading…"),
            (None, Some(cause)) => {
                Message::bad(format_args!("{cause}. Or, if the puzzle is all there:"))
                    .followed_by(Message::plain(DRAG))
            }
            (None, None) => Message::plain(DRAG),
        }
    }
}

impl ScannedGrid {
    /// A failed reading has no corners of its own, and takes these.
    fn of(reading: Result<Reading, scan::Error>, corners: Corners) -> Self {
        Self {
            corners: reading.as_ref().map_or(corners, Reading::corners),
            draft: reading.as_ref().ok().map(Draft::of),
            is_checked: reading.as_ref().is_ok_and(Reading::is_sure),
            failure: reading.err(),
        }
    }
}

impl Judgement {
    fn of(sheet: &Sheet) -> Self {
        let mut budget = Budget::quick();
        let mut verdict = |board| solver::solve_within(&board, &mut budget);
        Self {
            verdict: verdict(sheet.clues()),
            entries_fit: verdict(sheet.board()).is_solvable(),
        }
    }
}

impl Draft {
    fn of(reading: &Reading) -> Self {
        let sheet = crate::store::sheet_of(reading);
        Self {
            straightened: reading.straightened().clone().into(),
            doubtful: reading.doubtful(),
            cell: reading.doubtful().first().unwrap_or(Cell::at(0, 0)),
            judgement: BackgroundResult::Found(Judgement::of(&sheet)),
            sheet,
        }
    }

    fn apply(&mut self, edit: ScanEdit, wake: &Wake) {
        let before = self.sheet.clone();
        match edit {
            ScanEdit::Select(cell) => self.cell = cell,
            ScanEdit::Write(Candidate { cell, digit }) => self.write(
                cell,
                match self.sheet[cell] {
                    Square::Entry(_) => Square::Entry(digit),
                    _ => Square::Clue(digit),
                },
            ),
            ScanEdit::Erase(cell) => self.write(cell, Square::EMPTY),
            ScanEdit::Switch(cell) => {
                self.sheet[cell] = match self.sheet[cell] {
                    Square::Clue(digit) => Square::Entry(digit),
                    Square::Entry(digit) => Square::Clue(digit),
                    other => other,
                };
            }
            ScanEdit::AllClues => self.sheet = Sheet::of(self.sheet.board()),
            ScanEdit::NextDoubt => {
                let later = self.doubtful.iter().find(|&cell| cell > self.cell);
                self.cell = later.or(self.doubtful.first()).unwrap_or(self.cell);
            }
            _ => {}
        }
        let sheet = self.sheet.clone();
        if sheet != before {
            self.judgement = BackgroundResult::of(wake, move || Judgement::of(&sheet));
        }
    }

    fn write(&mut self, cell: Cell, square: Square) {
        self.sheet[cell] = square;
        self.doubtful = self.doubtful.without(cell);
    }

    fn message(&self) -> Message {
        let count = |cells: CellSet, noun| counted(cells.len() as u64, noun);
        let clues = count(self.sheet.clues().filled(), "clue");
        let Some(judgement) = self.judgement.found() else {
            return Message::plain(format_args!("{clues}."));
        };
        let mut text = format!("{clues}, {}.", judgement.verdict);
        let entries = self.sheet.entries().filled();
        if !entries.is_empty() {
            let fit = if judgement.entries_fit {
                ""
            } else {
                ", not all right"
            };
            text += &format!(
                " In blue: {} taken as a player's{fit}.",
                count(entries, "digit")
            );
        }
        if self.doubtful.is_empty() {
            text += " Compare it with the picture.";
        } else {
            text += &format!(
                " Check {} against the picture.",
                count(self.doubtful, "ringed cell")
            );
        }
        match judgement.verdict.solution() {
            Some(_) if self.doubtful.is_empty() => Message::good(text),
            Some(_) => Message::plain(text),
            None => Message::bad(text),
        }
    }
}
