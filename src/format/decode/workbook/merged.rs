//! Grids whose cells are merged blocks of a sheet's cells. Each block is shrunk to one cell.

use std::collections::{BTreeMap, BTreeSet};

use super::worksheet::{Place, is_digit};
use crate::format::{Error, ErrorKind};

/// Blocks in fewer rows or columns than this are headings or labels, and no grid.
const FEWEST_LINES: usize = 5;

/// Cells that are merged into one.
pub struct Merge {
    /// The top left cell, which has the content.
    pub corner: Place,
    /// How many rows and columns it has.
    pub size: [u32; 2],
}

/// The merged cells that make up a sheet's grids.
pub struct Blocks {
    corners: BTreeSet<Place>,
    rows: Axis,
    columns: Axis,
}

impl Blocks {
    /// The merges of the size that most digits are in, if they spread as a grid's do.
    pub fn find(merges: &[Merge], cells: &[(Place, String)]) -> Option<Self> {
        let sizes: BTreeMap<Place, [u32; 2]> = merges
            .iter()
            .map(|merge| (merge.corner, merge.size))
            .collect();
        let mut digits_by_size = BTreeMap::new();
        for (place, text) in cells {
            if let Some(&size) = sizes.get(place).filter(|_| is_digit(text)) {
                *digits_by_size.entry(size).or_insert(0) += 1;
            }
        }
        let (size, _) = digits_by_size
            .into_iter()
            .max_by_key(|&(_, digits)| digits)?;
        let blocks = merges.iter().filter(|merge| merge.size == size);
        let corners: BTreeSet<Place> = blocks.map(|merge| merge.corner).collect();
        Some(Self {
            rows: Axis::of(corners.iter().map(|corner| corner.row).collect(), size[0])?,
            columns: Axis::of(
                corners.iter().map(|corner| corner.column).collect(),
                size[1],
            )?,
            corners,
        })
    }

    /// Where a cell's content is once the blocks are shrunk. `None` if a block covers it.
    pub fn shrunk(&self, place: Place, text: &str) -> Result<Option<Place>, Error> {
        let (row, top) = self.rows.locate(place.row);
        let Some(top) = top else {
            return Ok(Some(Place { row, ..place }));
        };
        let (column, left) = self.columns.locate(place.column);
        let is_in_block = left.is_some_and(|left| {
            self.corners.contains(&Place {
                row: top,
                column: left,
            })
        });
        if self.corners.contains(&place) {
            Ok(Some(Place { row, column }))
        } else if is_in_block {
            Ok(None)
        } else if text
            .trim()
            .bytes()
            .all(|byte| byte.is_ascii_digit() || byte == b'.')
            && (left.is_some() || place.row != top)
        {
            let cause = "has digits in cells that are not merged, beside a grid whose cells are; they may be \
                         clues or notes, so merge or delete them";
            Err(Error::at(
                ErrorKind::Ambiguous,
                u64::from(place.row) + 1,
                cause,
            ))
        } else {
            Ok(Some(Place { row, column }))
        }
    }
}

/// The rows, or the columns, that blocks lie in.
struct Axis {
    /// How many lines a block spans.
    size: u32,
    /// Where blocks start, and how many lines shrinking takes out before each.
    starts: Vec<(u32, u32)>,
}

impl Axis {
    fn of(starts: BTreeSet<u32>, size: u32) -> Option<Self> {
        let mut axis = Self {
            size,
            starts: Vec::new(),
        };
        for start in starts {
            // Whole blocks fit between two starts, merged or not. What is left over is a gap.
            let taken_out = axis.starts.last().map_or(0, |&(last, before)| {
                before + (start - last) / size * (size - 1)
            });
            axis.starts.push((start, taken_out));
        }
        (axis.starts.len() >= FEWEST_LINES).then_some(axis)
    }

    /// A line's number after shrinking, and the first line of its block if it is in one.
    fn locate(&self, line: u32) -> (u32, Option<u32>) {
        let next = self.starts.partition_point(|&(start, _)| start <= line);
        let Some(&(start, taken_out)) = self.starts[..next].last() else {
            return (line, None);
        };
        let blocks = self
            .starts
            .get(next)
            .map_or(1, |&(next, _)| (next - start) / self.size);
        let block = (line - start) / self.size;
        if block < blocks {
            (start - taken_out + block, Some(start + block * self.size))
        } else {
            (line - taken_out - blocks * (self.size - 1), None)
        }
    }
}
