//! The Play tab: what keys and clicks write, hints and other aids, and the line under the board.

mod aids;
mod hints;
mod marking;
pub mod status;

pub use hints::HintState;
pub use marking::Pen;
