//! The Play tab: what keys and clicks write, hints, and the line under the board.

mod hints;
mod marking;
pub mod status;

pub use hints::HintState;
pub use marking::Pen;
