//! Puzzles to solve on paper, and their solutions: what goes on which page.
//!
//! Solutions go twelve to a page, or fewer from 10x10. A drawing that reaches more than 8 cells
//! from the board is left out.

mod layout;
mod panel;
mod puzzle;

use std::cell::RefCell;
use std::io::Write;

use super::drawing::Drawing;
use super::outcome::progress;
use super::pdf::Document;
use super::rules::Rules;
use super::{Error, Paper, Pixels, Report, Style, Watch};
use crate::solver::{self, Budget};
use crate::text::counted;
use layout::{Page, PageLayout, paginate};
use panel::Panel;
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

/// Solutions are only looked up, so they are small. Every other layout divides the first, so the
/// solutions to one page of classic puzzles are on one page.
const SOLUTIONS: [PageLayout; 3] = [
    PageLayout::new(3, 4, 9.0),
    PageLayout::new(2, 3, 10.0),
    PageLayout::new(2, 2, 11.0),
];

/// The least side of a cell that is written in, and of one that is only read, in points.
const SMALLEST_CELL: f64 = 19.0;
const SMALLEST_SOLVED_CELL: f64 = 13.5;

/// The pages of a booklet.
pub struct Plan {
    puzzles: Vec<Page>,
    solutions: Vec<Page>,
}

impl Plan {
    /// A page has fewer puzzles than are asked for if their cells would be too small.
    pub fn new(puzzles: &[Puzzle], per_page: PerPage, paper: Paper, solutions: bool) -> Self {
        let body = paper.body();
        let allowed = PerPage::ALL[..=per_page as usize].iter().rev();
        let layouts: Vec<PageLayout> = allowed.map(|it| it.layout()).collect();
        let solved = if solutions { puzzles } else { &[] };
        Self {
            puzzles: paginate(puzzles, &layouts, |layout, variant| {
                layout.cell_side(body, variant, true) >= SMALLEST_CELL
            }),
            solutions: paginate(solved, &SOLUTIONS, |layout, variant| {
                layout.cell_side(body, variant, false) >= SMALLEST_SOLVED_CELL
            }),
        }
    }

    pub fn pages(&self) -> usize {
        self.puzzles.len() + self.solutions.len()
    }

    /// How many pages come before the solutions.
    pub fn puzzle_pages(&self) -> usize {
        self.puzzles.len()
    }

    /// The sentence that says where the solutions to a page are, if there are any.
    fn pointer_from(&self, page: &Page) -> Option<String> {
        let number = |puzzle: usize| {
            let index = self
                .solutions
                .partition_point(|it| it.puzzles.end <= puzzle);
            self.puzzle_pages() + index + 1
        };
        let (first, last) = (number(page.puzzles.start), number(page.puzzles.end - 1));
        (!self.solutions.is_empty()).then(|| match page.puzzles.len() {
            1 => format!("The solution is on page {first}."),
            _ if first == last => format!("The solutions are on page {first}."),
            _ => format!("The solutions are on pages {first} to {last}."),
        })
    }
}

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
        self.plan().pages()
    }

    fn plan(&self) -> Plan {
        Plan::new(&self.puzzles, self.per_page, self.paper, self.solutions)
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
        let (plan, watch) = (self.plan(), RefCell::new(watch));
        for index in 0..plan.pages() {
            let tell = || progress(*watch.borrow_mut(), index as f64 / plan.pages() as f64);
            let page = self.page(&plan, index, &|| tell().is_ok());
            // A solver that was stopped has left its page unfinished.
            tell()?;
            document.add(&page);
        }
        Ok(document.finish(&title, out)?)
    }

    /// One page, counted from 0, as large as fits in a width and a height in pixels.
    pub fn preview(&self, index: usize, room: [u32; 2]) -> Result<(Pixels, Report), Error> {
        let plan = self.plan();
        let pages = plan.pages();
        if index >= pages {
            return Err(Error::NoSuchPage { pages });
        }
        let [width, height] = room.map(|side| f64::from(side.clamp(1, *Style::WIDTHS.end())));
        let page = self.page(&plan, index, &|| true);
        let scale = (width / page.size.width).min(height / page.size.height);
        Ok((Pixels::of(&page, scale), Report::of(&page)))
    }

    /// Solving stops once `go_on` returns false.
    fn page(&self, plan: &Plan, index: usize, go_on: &dyn Fn() -> bool) -> Drawing {
        let mut drawing = self.paper.blank();
        let (page, room, note, panel): (_, _, _, fn(_, _, _) -> _) =
            match index.checked_sub(plan.puzzle_pages()) {
                None => {
                    let page = &plan.puzzles[index];
                    (
                        page,
                        self.paper.body(),
                        self.note(plan, page),
                        Panel::of_puzzle,
                    )
                }
                Some(index) => {
                    let room = panel::banner(&mut drawing, self.paper.body(), "Solutions");
                    let note = "The clues are in bold.".into();
                    (&plan.solutions[index], room, note, Panel::of_solution)
                }
            };
        for (place, puzzle) in self.puzzles[page.puzzles.clone()].iter().enumerate() {
            let verdict =
                solver::solve_within(&puzzle.sheet.clues(), &mut Budget::full().watched(go_on));
            let heading = puzzle.heading(self.puzzles.len() == 1);
            panel(heading, puzzle, verdict).draw(&mut drawing, room, page.layout, place);
        }
        self.paper.foot(&mut drawing, &note, index, plan.pages());
        drawing
    }

    /// What stands at the foot of a page of puzzles.
    fn note(&self, plan: &Plan, page: &Page) -> String {
        let mut puzzles = self.puzzles[page.puzzles.clone()].iter();
        let are_classic = puzzles.all(|it| !Rules::are_needed(it.sheet.variant()));
        let rules = are_classic.then(|| RULES.to_owned());
        let sentences: Vec<String> = rules.into_iter().chain(plan.pointer_from(page)).collect();
        sentences.join(" ")
    }
}
