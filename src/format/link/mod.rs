//! The links of f-puzzles and SudokuPad, which hold a whole puzzle as packed JSON.

mod lz;
mod write;

pub use write::{for_fpuzzles, for_sudokupad};
