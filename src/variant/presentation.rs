//! What a setter gives a puzzle besides its clues and the rules that can be read.

use serde_json::{Map, Value};

use super::Invalid;
use crate::board::{CellSet, Filling, Size};
use crate::rules::{Figure, Point, Shape, Unfit};

/// The setter's name, words, drawings, solution and fog. No solver goes by any of them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Presentation {
    /// Who set the puzzle.
    pub setter: String,
    /// The rules in the setter's words.
    pub text: String,
    /// What is drawn besides the rules' own figures.
    pub drawings: Vec<Figure>,
    /// The setter's solution, with a digit in every cell.
    pub solution: Option<Filling>,
    /// If the board starts in fog, the cells that are clear.
    pub fog: Option<CellSet>,
    /// The keys of its link that may be rules, and could not be read.
    pub unread: Map<String, Value>,
}

impl Presentation {
    /// The most drawings that a puzzle may have.
    pub const MOST_DRAWINGS: usize = 5_000;
    /// The most points that their lines may pass through, all told.
    pub const MOST_POINTS: usize = 50_000;
    /// The most bytes of words, in the name, the text, the drawings and the unread keys together.
    pub const MOST_TEXT_BYTES: usize = 100_000;
    /// No coordinate or length of a drawing is greater, in cells.
    pub const FARTHEST: f64 = 100.0;

    /// Whether there is nothing.
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Whether the puzzle may have a rule that only a person can read.
    pub fn may_hold_a_rule(&self) -> bool {
        !self.text.is_empty()
            || !self.drawings.is_empty()
            || !self.unread.is_empty()
            || self.solution.is_some()
    }

    pub(super) fn validate(&self, size: Size) -> Result<(), Invalid> {
        let total =
            |measure: fn(&Figure) -> usize| self.drawings.iter().map(measure).sum::<usize>();
        let unread = self
            .unread
            .iter()
            .map(|(key, value)| key.len() + value.to_string().len());
        let words = self.setter.len() + self.text.len() + total(text_bytes) + unread.sum::<usize>();
        for (count, most, things) in [
            (self.drawings.len(), Self::MOST_DRAWINGS, "drawings"),
            (total(point_count), Self::MOST_POINTS, "points on lines"),
            (words, Self::MOST_TEXT_BYTES, "bytes of text"),
        ] {
            if count > most {
                return Err(Invalid::TooMany(most, things));
            }
        }
        let is_whole = |solution: Filling| {
            solution.filled() == size.cells()
                && solution.digits().all(|it| it.digit <= size.highest())
        };
        for (name, fits) in [
            (
                "a drawing",
                self.drawings.iter().all(|it| is_near(it, size)),
            ),
            ("the solution", self.solution.is_none_or(is_whole)),
            (
                "the fog",
                self.fog.is_none_or(|it| it.is_subset(size.cells())),
            ),
        ] {
            if !fits {
                return Err(Invalid::Unfit(
                    name.into(),
                    Unfit::Malformed("does not fit the grid"),
                ));
            }
        }
        Ok(())
    }
}

fn point_count(figure: &Figure) -> usize {
    match figure {
        Figure::Line { points, .. } => points.len(),
        _ => 0,
    }
}

fn text_bytes(figure: &Figure) -> usize {
    match figure {
        Figure::Text { text, .. } | Figure::Cage { label: text, .. } => text.len(),
        _ => 0,
    }
}

fn is_near(figure: &Figure, board: Size) -> bool {
    let is_length = |length: f64| (0.0..=Presentation::FARTHEST).contains(&length);
    let is_place = |point: &Point| is_length(point.x.abs()) && is_length(point.y.abs());
    match figure {
        Figure::Line {
            points, pen, head, ..
        } => points.iter().all(is_place) && is_length(pen.width) && head.is_none_or(is_length),
        Figure::Shape(Shape {
            centre,
            width,
            height,
            radius,
            angle,
            outline,
            ..
        }) => {
            is_place(centre)
                && [*width, *height, *radius].into_iter().all(is_length)
                && angle.is_finite()
                && outline.is_none_or(|pen| is_length(pen.width))
        }
        Figure::Cage { cells, .. } => cells.is_subset(board.cells()),
        Figure::Text {
            centre,
            size,
            angle,
            ..
        } => is_place(centre) && is_length(*size) && angle.is_finite(),
    }
}
