//! A board's digits as plain text.

use std::fmt;

use super::{Board, Variant};
use crate::board::{BoxShape, Cell, Digit, Grid, Size};

/// Why some text is not a board's cells.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BoardError {
    /// A board of this size does not have this many cells.
    #[error("a {0} board has {count} cells, and this has {1}", count = .0.cell_count())]
    Length(Size, usize),
    /// This cell holds something that is neither a digit of a board of this size nor a blank.
    #[error("{1} holds {2:?}, which is neither a digit of a {0} board nor a blank")]
    Symbol(Size, Cell, char),
}

impl Board {
    /// The board that displays as `cells`. A blank may also be `0`. For a file or a link, use
    /// [`format`](mod@crate::format).
    ///
    /// # Errors
    /// If the number of cells is wrong, or one holds something else.
    pub fn parse(variant: &Variant, cells: &str) -> Result<Self, BoardError> {
        let size = variant.size();
        let length = cells.chars().count();
        if length != size.cell_count() {
            return Err(BoardError::Length(size, length));
        }
        let mut board = Self::empty(variant);
        for (cell, symbol) in size.cells().iter().zip(cells.chars()) {
            let digit = Digit::from_symbol(symbol).filter(|&digit| digit <= size.highest());
            if digit.is_none() && !matches!(symbol, '.' | '0') {
                return Err(BoardError::Symbol(size, cell, symbol));
            }
            board.set(cell, digit);
        }
        Ok(board)
    }

    /// The rows as numbers, with 0 for empty.
    pub fn to_rows(&self) -> Vec<Vec<u8>> {
        let value = |cell| self.get(cell).map_or(0, Digit::get);
        let row = |row| self.size().row(row).iter().map(value).collect();
        (0..self.size().get()).map(row).collect()
    }

    /// The rows as lines of text, in a frame that shows the boxes, if the regions are boxes.
    pub fn framed(&self) -> String {
        let side = self.size().get();
        let whole = BoxShape {
            height: side,
            width: side,
        };
        let shape = self.variant().regions().box_shape().unwrap_or(whole);
        in_frame(&self.filling().symbols(self.size()), side, shape)
    }
}

impl Grid {
    /// Thirteen lines of text: the rows, in a frame that shows the boxes.
    pub fn framed(&self) -> String {
        in_frame(
            &self.to_ascii(),
            9,
            BoxShape {
                height: 3,
                width: 3,
            },
        )
    }
}

/// Inlined, a grid's frame has constant sizes.
#[inline(always)]
fn in_frame(symbols: &[u8], side: usize, BoxShape { height, width }: BoxShape) -> String {
    let box_length = 2 * width + 2;
    let line_length = side / width * box_length + 2;
    let mut text = vec![b' '; (side + side / height + 1) * line_length];
    let mut rows = symbols.chunks_exact(side);
    for (index, line) in text.chunks_exact_mut(line_length).enumerate() {
        let mut bar = b'+';
        if index.is_multiple_of(height + 1) {
            line.fill(b'-');
        } else {
            bar = b'|';
            for (column, &symbol) in rows.next().into_iter().flatten().enumerate() {
                line[2 * (column + column / width + 1)] = symbol;
            }
        }
        line.iter_mut().step_by(box_length).for_each(|at| *at = bar);
        line[line_length - 1] = b'\n';
    }
    String::from_utf8(text).expect("it is ASCII")
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbols = self.filling().symbols(self.size());
        f.pad(str::from_utf8(&symbols).expect("it is ASCII"))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.variant().is_plain() {
            write!(f, "{}: ", self.variant())?;
        }
        write!(f, "{self}")
    }
}
