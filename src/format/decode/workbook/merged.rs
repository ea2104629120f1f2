//! Grids whose cells are merged blocks of a sheet's cells. Each block is shrunk to one cell.

use std::collections::{BTreeMap, BTreeSet};

use crate::format::error::LineFault;
use crate::format::token::Token;
use crate::text::in_ascii;

/// Blocks in fewer rows or columns than this are headings or labels, and no grid.
const FEWEST_LINES: usize = 5;

/// A cell's row and column, from 0.
pub type Place = [u32; 2];

/// For the top left cell of each merged block, how many rows and columns the block has.
pub type Merges = BTreeMap<Place, [u32; 2]>;

pub fn is_digit(text: &str) -> bool {
    matches!(Token::of(&in_ascii(text)), Token::Digit(_))
}

/// The merged cells that make up a sheet's grids.
pub struct Blocks {
    corners: BTreeSet<Place>,
    rows: Axis,
    columns: Axis,
}

impl Blocks {
    /// The merges of the size that most digits are in, if they are spread like a grid's cells.
    pub fn find(merges: &Merges, cells: &[(Place, String)]) -> Option<Self> {
        let mut digits_by_size = BTreeMap::new();
        for (place, text) in cells {
            if let Some(&size) = merges.get(place).filter(|_| is_digit(text)) {
                *digits_by_size.entry(size).or_insert(0) += 1;
            }
        }
        let (size, _) = digits_by_size.into_iter().max_by_key(|pair| pair.1)?;
        let blocks = merges.iter().filter(|(_, other)| **other == size);
        let corners: BTreeSet<Place> = blocks.map(|(&corner, _)| corner).collect();
        let axis = |at: usize| Axis::of(corners.iter().map(|place| place[at]).collect(), size[at]);
        let (rows, columns) = (axis(0)?, axis(1)?);
        Some(Self {
            corners,
            rows,
            columns,
        })
    }

    /// Where a cell is once the blocks are shrunk.
    pub fn shrunk(&self, place: Place, text: &str) -> Result<Place, LineFault> {
        let (row, top) = self.rows.locate(place[0]);
        let Some(top) = top else {
            return Ok([row, place[1]]);
        };
        let (column, left) = self.columns.locate(place[1]);
        // An index or a label may stand beside a block's top row.
        let is_beside = left.is_none() && place[0] == top;
        if is_beside || self.corners.contains(&place) || Token::of(&in_ascii(text)).is_word() {
            Ok([row, column])
        } else {
            Err(LineFault::UnmergedDigits)
        }
    }
}

/// The rows, or the columns, that blocks lie in.
struct Axis {
    /// How many lines a block spans.
    size: u32,
    /// The first line of each block, and how many lines before it are removed by shrinking.
    starts: Vec<(u32, u32)>,
}

impl Axis {
    fn of(first_lines: BTreeSet<u32>, size: u32) -> Option<Self> {
        let mut starts: Vec<(u32, u32)> = Vec::new();
        for start in first_lines {
            // Whole blocks fit between two starts, merged or not. Any lines left over are a gap.
            let removed =
                |&(last, before): &(u32, u32)| before + (start - last) / size * (size - 1);
            starts.push((start, starts.last().map_or(0, removed)));
        }
        (starts.len() >= FEWEST_LINES).then_some(Self { size, starts })
    }

    /// A line's number after shrinking, and the first line of its block if it is in one.
    fn locate(&self, line: u32) -> (u32, Option<u32>) {
        let next = self.starts.partition_point(|&(start, _)| start <= line);
        let Some(&(start, removed)) = self.starts[..next].last() else {
            return (line, None);
        };
        let blocks = (self.starts.get(next)).map_or(1, |&(next, _)| (next - start) / self.size);
        match (line - start) / self.size {
            block if block < blocks => (start - removed + block, Some(start + block * self.size)),
            _ => (line - removed - blocks * (self.size - 1), None),
        }
    }
}
