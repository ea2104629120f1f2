//! A table with a puzzle in each row, under headings that name the column of puzzles.

use super::{fields, words};
use crate::format::error::LineFault;
use crate::format::label::{Meaning, Origin, Scope, VariantEvidence};
use crate::format::puzzle::bounded;
use crate::format::role::{self, Part, Role};
use crate::text::in_ascii;

pub struct Headings {
    delimiter: u8,
    /// What each heading says of its column.
    columns: Vec<Scope>,
    puzzle: usize,
    title: Option<usize>,
    variant: Option<usize>,
}

impl Headings {
    pub fn of(line: &str) -> Option<Self> {
        let delimiter = fields::delimiter(line).map_or(b',', |(delimiter, _)| delimiter);
        let fields = fields::split(line, delimiter);
        let position = |name| (fields.iter()).position(|it| it.trim().eq_ignore_ascii_case(name));
        let find = |names: &'static str| names.split(' ').find_map(position);
        let scope = |field| Scope::default().under(field, Origin::Key);
        // A spreadsheet pads a title with empty fields.
        let is_title = fields.len() > 1 && fields[1..].iter().all(|field| field.is_empty());
        let puzzle = find("puzzle puzzles quiz quizzes question clues sudoku grid board");
        Some(Self {
            delimiter,
            puzzle: puzzle.filter(|_| !is_title)?,
            title: find("title name"),
            variant: find("type variant"),
            columns: fields.iter().map(|field| scope(field)).collect(),
        })
    }

    /// Whether a puzzle and its solution mean the same under these headings as under none.
    pub fn are_plain(&self) -> bool {
        let is_solution = |column: &Scope| column.means(Meaning::Solution);
        self.puzzle == 0 && self.columns[1..].iter().all(is_solution)
    }

    /// The puzzles in a line under the headings. `None` if the line is no row of this table.
    pub fn record(&self, line: u64, text: &str, scope: Scope) -> Option<Vec<Part>> {
        let fields = fields::split(text, self.delimiter);
        let field = |column: usize| fields.get(column).map_or("", |field| field.trim());
        let puzzle = field(self.puzzle);
        if fields::is_rounded(in_ascii(puzzle).as_bytes()) {
            return Some(vec![Part::damaged(LineFault::Rounded.at(line), scope)]);
        }
        // One word alone may be a title, and not a heading.
        if self.columns.len() == 1 || fields.len() != self.columns.len() {
            return None;
        }
        let mut parts: Vec<Option<Part>> = (self.columns.iter().enumerate())
            .map(|(column, &label)| match column {
                _ if column == self.puzzle => words::puzzle_in_field(line, puzzle, scope),
                _ if Some(column) == self.title => words::sound_puzzle(line, field(column), label),
                _ => {
                    let part = words::puzzle_in_field(line, field(column), label);
                    part.filter(|it| it.board.is_ok() || it.role == Role::Map)
                }
            })
            .collect();
        if parts[self.puzzle].is_none() {
            // A solution or a title does not pass for the puzzle that is missing beside it.
            let mut others = parts.iter().flatten();
            let is_record = others.clone().count() > 0
                || (puzzle.is_empty() && fields::row(line, &fields).is_none());
            if !is_record || others.any(Part::is_puzzle) {
                return None;
            }
        }
        let missing = || Part::damaged(LineFault::Missing(puzzle.into()).at(line), scope);
        let part = parts[self.puzzle].get_or_insert_with(missing);
        let title = self.title.map_or("", field);
        part.title = bounded(title.strip_prefix('\'').unwrap_or(title)).into();
        let variant = self.variant.map(field).and_then(VariantEvidence::named);
        part.scope.variant = variant.or(scope.variant);
        part.is_enclosed = true;
        let mut parts = parts.into_iter().flatten().collect();
        role::join(&mut parts);
        Some(parts)
    }
}
