//! A link's puzzle, while its parts are being gathered.

use serde_json::Value;

use super::values::{is_set, list, objects, switch, text};
use crate::board::{Candidates, Cell, CellSet, Digit, DigitSet, Filling, Regions, Size};
use crate::format::error::{Damage, LineFault};
use crate::format::puzzle::bounded;
use crate::game::{Sheet, Square};
use crate::rules::{
    AntiKing, AntiKnight, Clue, Context, Figure, Point, Rule, Stencil, Tint, Writing,
};
use crate::solver::{self, Budget, Verdict};
use crate::variant::{Board, Invalid, Presentation, Variant};

/// The key, among the unread ones, of the rules' clues that are no numbers, such as `>3`.
pub const UNREAD_CLUES: &str = "clues that are no numbers";

/// Each cell, and its object in a link's grid.
type CellFields<'a> = Vec<(Cell, &'a Value)>;

/// A puzzle as its setter shared it.
pub struct Shared {
    pub title: String,
    pub sheet: Sheet,
}

pub struct Draft {
    pub size: Size,
    pub title: String,
    pub regions: Regions,
    pub clues: Filling,
    pub entries: Filling,
    pub notes: Candidates,
    pub corner_marks: Candidates,
    pub presentation: Presentation,
    rules: Vec<Rule>,
}

impl Draft {
    /// An empty draft for the grid under `key`, and what that grid says of each cell.
    pub fn of_grid<'a>(json: &'a Value, key: &str) -> Result<(Self, CellFields<'a>), LineFault> {
        let rows = list(&json[key], key)?.iter().map(|row| objects(row, key));
        let rows: Vec<&[Value]> = rows.collect::<Result<_, _>>()?;
        if let Some(row) = rows.iter().find(|row| row.len() != rows.len()) {
            return Err(LineFault::NotSquare(rows.len(), row.len()));
        }
        let size = Size::new(rows.len()).ok_or(LineFault::OtherSize(rows.len()))?;
        let draft = Self {
            size,
            title: String::new(),
            regions: Regions::none(size),
            clues: Filling::EMPTY,
            entries: Filling::EMPTY,
            notes: Candidates::EMPTY,
            corner_marks: Candidates::EMPTY,
            presentation: Presentation::default(),
            rules: Vec::new(),
        };
        let cells = size.cells().iter().zip(rows.into_iter().flatten());
        Ok((draft, cells.collect()))
    }

    pub fn rules(&self) -> &[Rule] {
        &self.rules
    }

    /// The digit that a text is, if the board has it.
    pub fn digit(&self, text: &str) -> Option<Digit> {
        self.size.digit(text.trim().parse().ok()?)
    }

    /// The digits in the list under `key`. What is no digit of the board is left out.
    pub fn digits(&self, cell: &Value, key: &str) -> Result<DigitSet, Damage> {
        let digit = |value| Ok(self.digit(&text(value, key)?));
        list(&cell[key], key)?
            .iter()
            .filter_map(|it| digit(it).transpose())
            .collect()
    }

    /// Adds a clue. One that is no digit of the board is only drawn.
    pub fn give(&mut self, cell: Cell, clue: &str) -> Result<(), LineFault> {
        self.clues.set(cell, self.digit(clue));
        match self.clues.get(cell) {
            Some(_) => Ok(()),
            None => self.draw([Figure::text(Point::of(cell), clue, 0.6, Tint::Ink)]),
        }
    }

    /// Adds a rule. One that demands nothing, or does not fit the board, is only drawn.
    pub fn add(&mut self, rule: impl Into<Rule>) -> Result<(), LineFault> {
        let rule = rule.into();
        if rule.fits(self.size).is_err() {
            return self.draw(self.figures_of(&rule));
        }
        self.rules.push(rule);
        within(self.rules.len(), Variant::MOST_RULES, "rules")
    }

    pub fn figures_of(&self, rule: &Rule) -> Vec<Figure> {
        let regions = &self.regions;
        rule.figures(Context {
            regions,
            rules: &[],
        })
    }

    /// Adds those of the figures that can be seen.
    pub fn draw(&mut self, figures: impl IntoIterator<Item = Figure>) -> Result<(), LineFault> {
        for mut figure in figures {
            let is_seen = match &mut figure {
                Figure::Line {
                    points, pen, fill, ..
                } => points.len() > 1 && (pen.width > 0.0 || fill.is_some()),
                Figure::Shape(it) => {
                    it.width.min(it.height) > 0.0 && (it.fill.is_some() || it.outline.is_some())
                }
                Figure::Text { text, size, .. } => !text.is_empty() && *size > 0.0,
                Figure::Cage { cells, .. } => {
                    *cells &= self.size.cells();
                    !cells.is_empty()
                }
            };
            self.presentation.drawings.extend(is_seen.then_some(figure));
        }
        let count = self.presentation.drawings.len();
        within(count, Presentation::MOST_DRAWINGS, "drawings")
    }

    /// Notes something that may be a rule.
    pub fn leave_unread(&mut self, key: &str, value: &Value) {
        if is_set(value) {
            self.presentation.unread.insert(key.into(), value.clone());
        }
    }

    /// Puts the board in fog, but for these cells and those that are within `reach` of them.
    pub fn light(&mut self, lamps: CellSet, reach: usize) {
        let is_lit = |cell: Cell| {
            let distance = |lamp: Cell| {
                lamp.row()
                    .abs_diff(cell.row())
                    .max(lamp.column().abs_diff(cell.column()))
            };
            lamps.iter().any(|lamp| distance(lamp) <= reach)
        };
        *self.presentation.fog.get_or_insert_default() |= self.size.cells().filter(is_lit);
    }

    /// Takes a cage whose label makes it a lamp in the fog or, as in `title: Dawn`, metadata. Returns
    /// false for any other.
    pub fn take_special_cage(&mut self, cells: CellSet, label: &str) -> Result<bool, LineFault> {
        let is_name =
            |name: &str| name.len() > 2 && name.bytes().all(|it| it.is_ascii_alphabetic());
        match label.split_once(':') {
            Some((name, value)) if is_name(name) => self.metadata(name, &value.into())?,
            _ if label.eq_ignore_ascii_case("fow") => self.light(cells, 1),
            _ if label.eq_ignore_ascii_case("foglight") => self.light(cells, 0),
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// Takes each key of a `metadata` object.
    pub fn all_metadata(&mut self, object: &Value) -> Result<(), LineFault> {
        let mut keys = object.as_object().into_iter().flatten();
        keys.try_for_each(|(name, value)| self.metadata(name, value))
    }

    pub fn metadata(&mut self, name: &str, value: &Value) -> Result<(), LineFault> {
        let is_on = || {
            Ok::<_, Damage>(value.as_str().map(str::trim) == Some("true") || switch(value, name)?)
        };
        match name {
            "title" => self.title = bounded(&text(value, name)?).into(),
            "author" => self.presentation.setter = text(value, name)?.replace('\n', " "),
            "rules" | "ruleset" => {
                for paragraph in value
                    .as_array()
                    .map_or(std::slice::from_ref(value), |all| all)
                {
                    self.add_words(&text(paragraph, name)?);
                }
            }
            "solution" => self.set_solution(value)?,
            "antiknight" if is_on() == Ok(true) => self.add(AntiKnight)?,
            "antiking" if is_on() == Ok(true) => self.add(AntiKing)?,
            // A picture behind the grid, and rows that may repeat a digit.
            "bgimage" | "norowcol" => self.leave_unread(name, &is_set(value).into()),
            _ => {}
        }
        Ok(())
    }

    fn add_words(&mut self, paragraph: &str) {
        let words = &mut self.presentation.text;
        if !words.is_empty() && !paragraph.is_empty() {
            words.push('\n');
        }
        // SudokuPad shows these two characters as a line end.
        *words += paragraph.replace("\\n", "\n").trim();
    }

    /// Takes a list of numbers, or a text with a character or a number for each cell.
    fn set_solution(&mut self, value: &Value) -> Result<(), Damage> {
        let fitting = |digit: &Digit| self.size.digits().contains(*digit);
        let of_item = |item| self.digit(&text(item, "").ok()?);
        let digits: Vec<Option<Digit>> = match value {
            Value::Array(items) => items.iter().map(of_item).collect(),
            _ => match text(value, "solution")? {
                cells if cells.contains(',') => cells.split(',').map(|it| self.digit(it)).collect(),
                cells => cells
                    .chars()
                    .map(|it| Digit::from_symbol(it).filter(fitting))
                    .collect(),
            },
        };
        if digits.len() == self.size.cell_count() && digits.iter().all(Option::is_some) {
            let mut solution = Filling::EMPTY;
            for (cell, digit) in self.size.cells().iter().zip(digits) {
                solution.set(cell, digit);
            }
            self.presentation.solution.get_or_insert(solution);
        } else if digits.iter().any(Option::is_some) {
            self.leave_unread("partial solution", &true.into());
        }
        Ok(())
    }

    /// Some setters leave the answer in the grid. One that breaks a rule is a player's attempt, unless
    /// words or drawings may alter that rule.
    fn take_answer_from_grid(&mut self) -> Result<(), Invalid> {
        let digits: Filling = self.clues.digits().chain(self.entries.digits()).collect();
        if digits == self.clues || digits.filled() != self.size.cells() {
            return Ok(());
        }
        let variant = Variant::new(self.regions.clone(), self.rules.clone())?;
        let may_be_altered =
            !self.presentation.text.is_empty() || !self.presentation.drawings.is_empty();
        if may_be_altered || Board::from_filling(&variant, &digits).is_solved() {
            self.presentation.solution.get_or_insert(digits);
            self.entries = Filling::EMPTY;
        }
        Ok(())
    }

    pub fn finish(mut self) -> Result<Shared, LineFault> {
        let mut unread: Vec<String> = self.rules.iter().filter_map(unread_clue).collect();
        unread.sort_unstable();
        unread.dedup();
        self.leave_unread(UNREAD_CLUES, &unread.into());

        self.take_answer_from_grid()?;

        let is_plain = self.rules.is_empty() && self.regions == Regions::boxes(self.size);
        let variant = match is_plain && self.presentation.is_empty() {
            true => Variant::plain(self.size).clone(),
            false => Variant::presented(self.regions, self.rules, self.presentation)?,
        };
        let clues = Board::from_filling(&variant, &self.clues);
        let variant = with_solution_for_fog(&clues)?;
        let square = |cell| match (self.clues.get(cell), self.entries.get(cell)) {
            (Some(digit), _) => Square::Clue(digit),
            (None, Some(digit)) => Square::Entry(digit),
            (None, None) => Square::Notes(self.notes[cell]),
        };
        let mut sheet = Sheet::from_fn(&variant, square);
        for cell in sheet.open() {
            sheet.marks_mut(cell).corner = self.corner_marks[cell];
        }
        let title = self.title;
        Ok(Shared { title, sheet })
    }
}

/// Right digits lift fog, so a puzzle in fog that came with no solution gets the only one that it has.
fn with_solution_for_fog(clues: &Board) -> Result<Variant, Invalid> {
    let (variant, presentation) = (clues.variant(), clues.variant().presentation());
    if presentation.fog.is_some()
        && presentation.solution.is_none()
        && let Verdict::Unique(only) = solver::solve_within(clues, &mut Budget::quick())
    {
        let solution = Some(*only.filling());
        let presentation = Presentation {
            solution,
            ..presentation.clone()
        };
        return Variant::presented(
            variant.regions().clone(),
            variant.rules().into(),
            presentation,
        );
    }
    Ok(variant.clone())
}

/// A clue that a rule shows, but holds without.
fn unread_clue(rule: &Rule) -> Option<String> {
    Stencil::of(rule.key()).filter(|it| it.writing == Writing::Number)?;
    let clue = Clue::new(rule.fields()["value"].as_str()?);
    (!clue.is_empty() && clue.number().is_none()).then(|| clue.to_string())
}

fn within(count: usize, most: usize, things: &'static str) -> Result<(), LineFault> {
    (count <= most)
        .then_some(())
        .ok_or_else(|| Invalid::TooMany(most, things).into())
}
