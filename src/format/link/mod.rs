//! The links of f-puzzles and SudokuPad, which hold a whole puzzle as packed JSON.
//!
//! | Module | Its job |
//! |---|---|
//! | [`payload`], [`lz`], [`shortened`] | From a link's characters to JSON, mending what chat and mail have done to them |
//! | [`fpuzzles`], [`cosmetics`] | The keys and the drawings of f-puzzles |
//! | [`sudokupad`], [`overlays`] | Those of SudokuPad |
//! | [`draft`], [`values`], [`colour`] | What the two have in common |
//! | [`write`](mod@write) | A puzzle as a link |

mod colour;
mod cosmetics;
mod draft;
mod fpuzzles;
mod lz;
mod overlays;
mod payload;
mod shortened;
mod sudokupad;
mod values;
mod write;

pub use draft::Shared;
pub use fpuzzles::{is_fpuzzles, read as read_fpuzzles};
pub use payload::{payload_in, starts_payload, unpack};
pub use write::{for_fpuzzles, for_sudokupad};

use serde_json::Value;

use super::error::LineFault;

/// The puzzle in a link's JSON, whichever site it is from.
pub fn read(json: &Value) -> Result<Shared, LineFault> {
    let has = |key| json.get(key).is_some();
    if has("grid") {
        fpuzzles::read(json)
    } else if has("cells") {
        sudokupad::read(json)
    } else if has("formatVersion") {
        Err(LineFault::SudokuMaker)
    } else {
        Err(LineFault::Link)
    }
}
