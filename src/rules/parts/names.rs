//! What tells a rule from others of its name.

use crate::board::{Cell, CellSet};

/// "the 17 cage at r1c1", by the first of its cells.
pub fn at_first(name: &str, cells: CellSet) -> String {
    match cells.first() {
        Some(cell) => format!("{name} at {}", cell.name()),
        None => name.into(),
    }
}

/// "the white dot with r1c2", as seen from its other cell.
pub fn with_other(name: &str, [one, other]: [Cell; 2], from: Cell) -> String {
    let partner = if from == one { other } else { one };
    format!("{name} with {}", partner.name())
}

/// "A" to "Z" from 0, and then "AA" and so on.
pub fn letter(index: usize) -> String {
    let last = char::from(b'A' + (index % 26) as u8);
    match (index / 26).checked_sub(1) {
        Some(before) => format!("{}{last}", letter(before)),
        None => last.into(),
    }
}
