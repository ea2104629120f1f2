//! A picture that has been opened, and what was read in it, until the user accepts that.

use std::sync::Arc;
use std::time::Duration;

use super::Message;
use crate::board::{Candidate, Cell, CellSet};
use crate::game::{Game, Sheet, Square};
use crate::scan::{self, Corners, Picture, Reading};
use crate::solver::{self, Verdict};
use crate::text::counted;
use crate::worker::{Died, Task, Wake};

/// How far in from the picture's edges the corners start, as a share of its sides.
const CORNER_INSET: f32 = 0.1;

/// What the user can do to a reading.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mend {
    Select(Cell),
    Write(Candidate),
    Erase(Cell),
    /// Makes a clue an entry, or an entry a clue.
    Switch(Cell),
    AllClues,
    NextDoubt,
    /// Goes back to the whole picture, to say where the grid is.
    PlaceCorners,
    MoveCorner(usize, [f32; 2]),
    ReadWithinCorners,
}

pub struct Review {
    title: String,
    pub picture: Arc<Picture>,
    pub corners: Corners,
    /// With none, the corners are being placed.
    pub draft: Option<Draft>,
    failure: Option<scan::Error>,
    reading: Option<Task<Result<Reading, scan::Error>>>,
}

/// A reading, as the user has mended it so far.
pub struct Draft {
    pub straightened: Arc<Picture>,
    pub sheet: Sheet,
    /// The doubtful cells that have not been typed over.
    pub doubtful: CellSet,
    pub cell: Cell,
    /// Of the clues, and whether the entries fit them.
    verdict: Verdict,
    entries_fit: bool,
}

impl Review {
    pub fn new(title: &str, picture: Picture, reading: Result<Reading, scan::Error>) -> Self {
        let (width, height) = (picture.width() as f32, picture.height() as f32);
        let (near, far) = (CORNER_INSET, 1.0 - CORNER_INSET);
        let mut review = Self {
            title: title.into(),
            picture: picture.into(),
            corners: [(near, near), (far, near), (far, far), (near, far)]
                .map(|(x, y)| [x * width, y * height]),
            draft: None,
            failure: None,
            reading: None,
        };
        review.receive(reading);
        review
    }

    fn receive(&mut self, reading: Result<Reading, scan::Error>) {
        if let Ok(reading) = &reading {
            self.corners = reading.corners();
            self.draft = Some(Draft::of(reading));
        }
        self.failure = reading.err();
    }

    pub fn apply(&mut self, mend: Mend, wake: &Wake) {
        match (mend, &mut self.draft) {
            (Mend::PlaceCorners, _) => self.draft = None,
            (Mend::MoveCorner(index, [x, y]), _) => {
                let (width, height) = (self.picture.width() as f32, self.picture.height() as f32);
                self.corners[index] = [x.clamp(0.0, width), y.clamp(0.0, height)];
                self.reading = None;
            }
            (Mend::ReadWithinCorners, _) => {
                let (picture, corners) = (self.picture.clone(), self.corners);
                self.reading = Some(Task::spawn(wake, move |cancel| {
                    picture.read_within(corners, || cancel.is_set())
                }));
            }
            (_, Some(draft)) => draft.apply(mend),
            (_, None) => {}
        }
    }

    pub fn poll(&mut self) -> Result<(), Died> {
        if let Some(reading) = Task::take(&mut self.reading).transpose()? {
            self.receive(reading);
        }
        Ok(())
    }

    pub fn is_busy(&self) -> bool {
        self.reading.is_some()
    }

    pub fn game(&self) -> Option<Game> {
        Some(Game::resumed(
            &self.title,
            self.draft.as_ref()?.sheet,
            Duration::ZERO,
        ))
    }

    pub fn message(&self) -> Message {
        const DRAG: &str = "Drag the four handles to the grid's outer corners.";
        match (&self.draft, &self.failure) {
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

impl Draft {
    fn of(reading: &Reading) -> Self {
        let mut draft = Self {
            straightened: reading.straightened().clone().into(),
            sheet: crate::store::sheet_of(reading),
            doubtful: reading.doubtful(),
            cell: reading.doubtful().first().unwrap_or(Cell::at(0)),
            verdict: Verdict::Multiple,
            entries_fit: true,
        };
        draft.judge();
        draft
    }

    fn apply(&mut self, mend: Mend) {
        match mend {
            Mend::Select(cell) => self.cell = cell,
            Mend::Write(Candidate { cell, digit }) => self.write(
                cell,
                match self.sheet[cell] {
                    Square::Entry(_) => Square::Entry(digit),
                    _ => Square::Clue(digit),
                },
            ),
            Mend::Erase(cell) => self.write(cell, Square::EMPTY),
            Mend::Switch(cell) => {
                self.sheet[cell] = match self.sheet[cell] {
                    Square::Clue(digit) => Square::Entry(digit),
                    Square::Entry(digit) => Square::Clue(digit),
                    other => other,
                };
            }
            Mend::AllClues => self.sheet = Sheet::of(&self.sheet.board()),
            Mend::NextDoubt => {
                let later = self.doubtful.iter().find(|&cell| cell > self.cell);
                self.cell = later.or(self.doubtful.first()).unwrap_or(self.cell);
            }
            Mend::PlaceCorners | Mend::MoveCorner(..) | Mend::ReadWithinCorners => {}
        }
        self.judge();
    }

    fn write(&mut self, cell: Cell, square: Square) {
        self.sheet[cell] = square;
        self.doubtful = self.doubtful.without(cell);
    }

    fn judge(&mut self) {
        self.verdict = solver::solve(&self.sheet.clues());
        self.entries_fit = solver::solve(&self.sheet.board()).is_solvable();
    }

    fn message(&self) -> Message {
        let count = |cells: CellSet, noun| counted(cells.len() as u64, noun);
        let mut text = format!(
            "{}, {}.",
            count(self.sheet.clues().filled(), "clue"),
            self.verdict
        );
        let entries = self.sheet.entries().filled();
        if !entries.is_empty() {
            let fit = if self.entries_fit {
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
        match self.verdict.solution() {
            Some(_) if self.doubtful.is_empty() => Message::good(text),
            Some(_) => Message::plain(text),
            None => Message::bad(text),
        }
    }
}
