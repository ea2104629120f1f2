//! Games that are saved as XML. The markup reader gathers a game's element, and its program reads that.

use std::str::FromStr;

use super::{hodoku, ksudoku, open_sudoku};
use crate::format::{Error, Puzzle};

/// An element, with all that is in it. Names and keys are in lower case.
#[derive(Default)]
pub struct Element {
    pub line: u64,
    pub name: String,
    pub attributes: Vec<(String, String)>,
    pub text: String,
    pub children: Vec<Element>,
}

impl Element {
    pub fn attribute(&self, wanted: &str) -> Option<&str> {
        let (_, value) = self.attributes.iter().find(|(key, _)| key == wanted)?;
        Some(value.trim())
    }

    pub fn number<T: FromStr>(&self, key: &str) -> Option<T> {
        self.attribute(key)?.parse().ok()
    }

    pub fn child(&self, name: &str) -> Option<&Self> {
        self.children.iter().find(|child| child.name == name)
    }
}

/// A program that saves its games as XML.
#[derive(Clone, Copy, PartialEq)]
pub enum XmlProgram {
    /// Its game is all in the start tag.
    OpenSudoku,
    KSudoku,
    HoDoKu,
}

impl XmlProgram {
    /// The program whose game an element is, under the `open` elements.
    pub fn of(open: &[String], element: &Element) -> Option<Self> {
        match (open.first()?.as_str(), element.name.as_str()) {
            ("opensudoku", "game") => Some(Self::OpenSudoku),
            ("ksudoku", "game") => Some(Self::KSudoku),
            ("java", "object") if open.len() == 1 && hodoku::is_board(element) => {
                Some(Self::HoDoKu)
            }
            _ => None,
        }
    }

    pub fn read(self, game: &Element) -> Result<Puzzle, Error> {
        match self {
            Self::OpenSudoku => open_sudoku::read(game),
            Self::KSudoku => ksudoku::read(game),
            Self::HoDoKu => hodoku::read(game),
        }
    }
}
