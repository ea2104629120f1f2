//! Why some input, or one puzzle in it, cannot be read.

use std::{fmt, io};

use crate::text::{cause_of, counted};

/// Why some input, or one puzzle in it, cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    /// The file in an archive, or the sheet of a workbook.
    member: Option<String>,
    line: Option<u64>,
    /// With a line, the rest of a sentence that starts with it: "has 10 cells".
    cause: String,
}

/// The kinds of [`Error`] that a program may treat differently.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The reader failed.
    Io,
    /// It is a picture, a PDF or other binary data.
    NotText,
    /// It is empty, or holds nothing like a puzzle.
    NoPuzzle,
    /// A puzzle, a saved game or an archive has a fault, or is cut short.
    Damaged,
    /// It can be read in two ways.
    Ambiguous,
    /// The puzzle is not nine by nine.
    OtherSize,
    /// The puzzle is a jigsaw, a killer or another variant.
    Variant,
    /// A link holds its puzzle in a site's own code, or only points to it.
    Link,
    /// A later Ninefold saved it, in a format that this one does not know.
    NewerVersion,
    /// It is past a limit on size or depth.
    Limit,
}

impl Error {
    pub(super) fn whole(kind: ErrorKind, cause: impl Into<String>) -> Self {
        Self(Box::new(Details {
            kind,
            member: None,
            line: None,
            cause: cause.into(),
        }))
    }

    pub(super) fn at(kind: ErrorKind, line: u64, cause: impl Into<String>) -> Self {
        let mut error = Self::whole(kind, cause);
        error.0.line = Some(line);
        error
    }

    pub(super) fn damaged(line: u64, cause: impl Into<String>) -> Self {
        Self::at(ErrorKind::Damaged, line, cause)
    }

    pub(super) fn wrong_length(line: u64, cells: usize) -> Self {
        let cells = counted(cells as u64, "cell");
        Self::damaged(line, format!("has {cells}; a puzzle has 81"))
    }

    pub(super) fn bad_cell(line: u64, text: impl ToString) -> Self {
        let text = text.to_string();
        let cause =
            format!("has {text:?} in a cell, which is neither a digit from 1 to 9 nor a blank");
        Self::damaged(line, cause)
    }

    /// For a column or a key that says "puzzle", and holds none.
    pub(super) fn missing(line: u64, instead: &str) -> Self {
        let instead: String = instead.chars().take(20).collect();
        Self::damaged(line, format!("has {instead:?} where its puzzle should be"))
    }

    pub(super) fn other_size(line: u64, side: usize) -> Self {
        let cause = format!("has a {side}x{side} puzzle; Ninefold reads 9x9");
        Self::at(ErrorKind::OtherSize, line, cause)
    }

    pub(super) fn variant(line: u64, name: &str) -> Self {
        let cause = format!("has {name} Sudoku; Ninefold reads only classic Sudoku");
        Self::at(ErrorKind::Variant, line, cause)
    }

    pub(super) fn ambiguous(line: u64, one: &str, other: &str) -> Self {
        let cause = format!("starts a grid that can be read in two ways: {one}, or {other}");
        Self::at(ErrorKind::Ambiguous, line, cause)
    }

    pub(super) fn on(mut self, line: u64) -> Self {
        self.0.line = self.0.line.and(Some(line));
        self
    }

    pub(super) fn inside(mut self, member: &str) -> Self {
        self.0.member.get_or_insert_with(|| member.into());
        self
    }

    /// What kind of fault it is.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The line at fault, from 1, if it is one line's fault. In a workbook it is the row.
    pub fn line(&self) -> Option<u64> {
        self.0.line
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(member) = &self.0.member {
            write!(f, "in {member:?}, ")?;
        }
        if let Some(line) = self.0.line {
            write!(f, "line {line} ")?;
        }
        f.write_str(&self.0.cause)
    }
}

impl std::error::Error for Error {}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        // A limit that is passed under a decoder comes up through it.
        error
            .downcast()
            .unwrap_or_else(|error| Self::whole(ErrorKind::Io, cause_of(&error)))
    }
}
