//! A puzzle as text for a person to read.

use crate::board::{Cell, Digit};
use crate::variant::{Board, Variant};

/// What is said in place of any answer to a puzzle whose verdict is unknown.
pub const UNREADABLE_RULES: &str =
    "It seems to have a rule that only a person can read. The window opens it for play.";

/// A line that names the rules, if there are any: "Killer · 6x6".
pub fn heading(variant: &Variant) -> String {
    if variant.titles().is_empty() {
        String::new()
    } else {
        format!("{variant}\n")
    }
}

/// The board under its [`heading`], in a frame that shows its boxes or its jigsaw pieces.
pub fn framed(board: &Board) -> String {
    let (variant, regions) = (board.variant(), board.variant().regions());
    if variant.is_plain() || regions.all().is_empty() || regions.box_shape().is_some() {
        heading(variant) + &board.framed()
    } else {
        heading(variant) + &jigsaw(board)
    }
}

fn jigsaw(board: &Board) -> String {
    let size = board.size();
    // Rows and columns count from 1 here, so that the board has places all round it.
    let cell = |row: usize, column: usize| size.cell(row.checked_sub(1)?, column.checked_sub(1)?);
    let region = |cell: Cell| board.variant().regions().index_of(cell);
    let side = |row, column| cell(row, column).map(region);
    let has_wall_below = |row, column| side(row, column) != side(row + 1, column);
    let has_wall_after = |row, column| side(row, column) != side(row, column + 1);

    let mut text = String::new();
    for row in 0..=size.get() {
        let (mut cells, mut walls) = (String::new(), String::new());
        for column in 0..=size.get() {
            if column > 0 {
                let digit = cell(row, column).and_then(|cell| board.get(cell));
                cells.extend([' ', digit.map_or('.', Digit::symbol), ' ']);
                walls += if has_wall_below(row, column) {
                    "---"
                } else {
                    "   "
                };
            }
            cells.push(if has_wall_after(row, column) {
                '|'
            } else {
                ' '
            });
            let across = has_wall_below(row, column) || has_wall_below(row, column + 1);
            let down = has_wall_after(row, column) || has_wall_after(row + 1, column);
            walls.push(match (across, down) {
                (true, true) => '+',
                (true, false) => '-',
                (false, true) => '|',
                (false, false) => ' ',
            });
        }
        if row > 0 {
            text += &(cells + "\n");
        }
        text += &(walls + "\n");
    }
    text
}
