//! Puzzles to solve on paper, and their solutions: what goes on which page.

mod panel;
mod puzzle;

use std::io::Write;
use std::ops::Range;

use super::drawing::Drawing;
use super::outcome::progress;
use super::pdf::Document;
use super::{Error, Paper, Pixels, Report, Style, Watch};
use crate::draw::Scene;
use crate::text::counted;
use panel::{PageLayout, Panel};
pub use puzzle::{Difficulty, Puzzle};

const RULES: &str = "Fill the grid so that every row, column and box has each of 1 to 9.";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PerPage {
    #[default]
    One,
    Two,
    Four,
    Six,
}

impl PerPage {
    pub const ALL: [Self; 4] = [Self::One, Self::Two, Self::Four, Self::Six];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::One => "1",
            Self::Two => "2",
            Self::Four => "4",
            Self::Six => "6",
        }
    }

    fn layout(self) -> PageLayout {
        match self {
            Self::One => PageLayout::new(1, 1, 24.0),
            Self::Two => PageLayout::new(1, 2, 15.0),
            Self::Four => PageLayout::new(2, 2, 13.0),
            Self::Six => PageLayout::new(2, 3, 11.5),
        }
    }
}

/// Solutions are only looked up, so they are small. Every other layout divides this one, so the
/// solutions to one page are on one page.
const SOLUTIONS: PageLayout = PageLayout::new(3, 4, 9.0);

/// A puzzle is rated and solved only when its page is drawn, so a preview costs one page.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Booklet {
    pub puzzles: Vec<Puzzle>,
    pub per_page: PerPage,
    pub paper: Paper,
    /// Whether the solutions follow, on pages of their own.
    pub solutions: bool,
}

impl Booklet {
    pub const MAX_PUZZLES: usize = 10_000;

    pub fn pages(&self) -> usize {
        Self::pages_for(self.puzzles.len(), self.per_page, self.solutions)
    }

    /// How many pages a booklet of so many puzzles would have.
    pub fn pages_for(puzzles: usize, per_page: PerPage, solutions: bool) -> usize {
        let solved = if solutions { puzzles } else { 0 };
        puzzles.div_ceil(per_page.layout().count()) + solved.div_ceil(SOLUTIONS.count())
    }

    /// Writes it as PDF.
    pub fn write(&self, out: &mut dyn Write, watch: Watch) -> Result<Report, Error> {
        let title = match &self.puzzles[..] {
            [] => return Err(Error::NoPuzzles),
            [only] => only.heading(true),
            many if many.len() > Self::MAX_PUZZLES => {
                return Err(Error::TooManyPuzzles {
                    most: Self::MAX_PUZZLES,
                });
            }
            many => counted(many.len() as u64, "Sudoku puzzle"),
        };
        let mut document = Document::new();
        for index in 0..self.pages() {
            progress(watch, index as f64 / self.pages() as f64)?;
            document.add(&self.page(index));
        }
        Ok(document.finish(&title, out)?)
    }

    /// One page, counted from 0, as large as fits in a width and a height in pixels.
    pub fn preview(&self, index: usize, room: [u32; 2]) -> Result<(Pixels, Report), Error> {
        let pages = self.pages();
        if index >= pages {
            return Err(Error::NoSuchPage { pages });
        }
        let [width, height] = room.map(|side| f64::from(side.clamp(1, *Style::WIDTHS.end())));
        let page = self.page(index);
        let scale = (width / page.size.width).min(height / page.size.height);
        Ok((Pixels::of(&page, scale), Report::of(&page)))
    }

    fn puzzle_pages(&self) -> usize {
        self.puzzles.len().div_ceil(self.per_page.layout().count())
    }

    fn page(&self, index: usize) -> Drawing {
        let mut page = self.paper.blank();
        let note = match index.checked_sub(self.puzzle_pages()) {
            None => self.draw_puzzles(&mut page, index),
            Some(index) => self.draw_solutions(&mut page, index),
        };
        self.paper.foot(&mut page, &note, index, self.pages());
        page
    }

    /// Which puzzles are on the page with this index among those of a layout.
    fn on_page(&self, layout: PageLayout, index: usize) -> Range<usize> {
        let start = index * layout.count();
        start..self.puzzles.len().min(start + layout.count())
    }

    /// Returns the note for the foot of the page.
    fn draw_puzzles(&self, page: &mut Drawing, index: usize) -> String {
        let layout = self.per_page.layout();
        let range = self.on_page(layout, index);
        for (place, puzzle) in self.puzzles[range.clone()].iter().enumerate() {
            let panel = Panel {
                heading: puzzle.heading(self.puzzles.len() == 1),
                difficulty: Some(Difficulty::of(&puzzle.sheet.clues())),
                scene: Scene::of_sheet(&puzzle.sheet),
            };
            panel.draw(page, self.paper.body(), layout, place);
        }
        if !self.solutions {
            return RULES.into();
        }
        let number = self.puzzle_pages() + range.start / SOLUTIONS.count() + 1;
        let subject = if range.len() == 1 {
            "The solution is"
        } else {
            "The solutions are"
        };
        format!("{RULES} {subject} on page {number}.")
    }

    fn draw_solutions(&self, page: &mut Drawing, index: usize) -> String {
        let room = panel::banner(page, self.paper.body(), "Solutions");
        for (place, puzzle) in self.puzzles[self.on_page(SOLUTIONS, index)]
            .iter()
            .enumerate()
        {
            let solved = puzzle.solved();
            let clues = puzzle.sheet.clues();
            let panel = Panel {
                heading: puzzle.heading(self.puzzles.len() == 1),
                // Where there is no one solution, this says why.
                difficulty: solved.is_none().then(|| Difficulty::of(&clues)),
                scene: solved.map_or_else(|| Scene::of_clues(&clues), |it| Scene::of_sheet(&it)),
            };
            panel.draw(page, room, SOLUTIONS, place);
        }
        "The clues are in bold.".into()
    }
}
