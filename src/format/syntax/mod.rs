//! Text to rows of tokens, whatever it is written in.
//!
//! | Module | Its job |
//! |---|---|
//! | [`lines`], [`line`](mod@line), [`frame`] | Text line by line: what each line is, and which rows go together |
//! | [`row`], [`drawn`], [`fields`] | One row of a grid |
//! | [`words`], [`link`], [`headings`] | Whole puzzles on one line |
//! | [`square`] | The rows of a grid of another size |
//! | [`plain`] | The fast paths |
//! | [`brackets`], [`lexer`]; [`markup`] | JSON and the lists of programs; HTML and XML |
//! | [`tree`], [`branch`], [`rules`] | What those nested values add up to |

pub mod brackets;
mod branch;
mod drawn;
mod fields;
mod frame;
mod headings;
mod lexer;
mod line;
mod lines;
mod link;
pub mod markup;
pub mod plain;
mod row;
mod rules;
mod square;
mod tree;
mod words;

pub use lines::LineReader;

/// The shortest word that may be meant as a puzzle: the 16 cells of a 4x4 one.
const SHORTEST_PUZZLE_WORD: usize = 16;
