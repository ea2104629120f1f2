//! Solo, from Simon Tatham's collection: its game IDs and its saves.

use std::time::Duration;

use super::{killer, run_length_board};
use crate::board::{BoxShape, Cell, DigitSet, Regions, Size};
use crate::format::error::{Error, InputFault, LineFault};
use crate::format::puzzle::AnyPuzzle;
use crate::format::sized;
use crate::game::{Sheet, Square};
use crate::rules::{FallingDiagonal, RisingDiagonal};
use crate::variant::{Board, Variant};

pub const SOLO_SIGNATURE: &[u8] = b"SAVEFILE:41:Simon Tatham";

/// The two halves of a game ID. The `parameters`, such as `3x3db`, `3` or `9jk`, are the sides of a box
/// and then letters for the variant, the symmetry and the difficulty. `None` if they are not.
pub fn game(parameters: &str, description: &str) -> Option<Result<Sheet, LineFault>> {
    fn number(text: &str) -> Option<(usize, &str)> {
        let rest = text.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
        let number: u8 = text[..text.len() - rest.len()].parse().ok()?;
        Some((number.into(), rest))
    }
    let (height, rest) = number(parameters)?;
    let (width, options) = match rest.strip_prefix('x') {
        Some(rest) => number(rest)?,
        None if rest.contains('j') => (1, rest),
        None => (height, rest),
    };
    let is_option = |symbol: char| symbol.is_ascii_digit() || "jkxrmadtbieu".contains(symbol);
    if !options.chars().all(is_option) {
        return None;
    }
    let Some(size) = Size::new(height * width) else {
        return Some(Err(LineFault::OtherSize(height * width)));
    };
    if (height, width) == (3, 3) && !options.contains(['j', 'k', 'x']) {
        return Some(run_length_board(description, 'a').map(|board| board.sheet()));
    }
    let boxes = (width > 1 && !options.contains('j')).then_some(BoxShape { height, width });
    let clues = clues(size, boxes, options, description);
    Some(
        clues
            .map(Sheet::of)
            .ok_or(LineFault::DamagedSave("Solo", "game ID")),
    )
}

/// A description has the clues, a jigsaw's regions, and a killer's cages and sums, with commas between them.
fn clues(size: Size, boxes: Option<BoxShape>, options: &str, description: &str) -> Option<Board> {
    let mut parts = description.split(',');
    let digits = numbers(parts.next()?, size)?;
    let regions = match boxes {
        Some(BoxShape { height: 1, .. }) => Regions::none(size),
        Some(shape) => Regions::tiled(size, shape),
        None => groups(parts.next()?, size).filter(|it| it.misfits().next().is_none())?,
    };
    let mut rules = Vec::new();
    if options.contains('k') {
        let (cages, sums) = (groups(parts.next()?, size)?, numbers(parts.next()?, size)?);
        rules = killer::cages(&cages, |cell| sums[size.index(cell)].into())?;
    }
    if options.contains('x') {
        rules.extend([RisingDiagonal.into(), FallingDiagonal.into()]);
    }
    let fits = parts.next().is_none() && digits.iter().all(|&it| usize::from(it) <= size.get());
    let variant = Variant::new(regions, rules).ok().filter(|_| fits)?;
    Some(Board::from_fn(&variant, |cell| {
        size.digit(digits[size.index(cell)])
    }))
}

/// A number for each cell. `a` to `z` are 1 to 26 zeros, and `_` stands between two numbers.
fn numbers(code: &str, size: Size) -> Option<Vec<u8>> {
    let mut numbers = Vec::new();
    let pieces = code
        .as_bytes()
        .chunk_by(|one, next| one.is_ascii_digit() && next.is_ascii_digit());
    for piece in pieces.take(2 * size.cell_count() + 1) {
        match *piece {
            [b'_'] => {}
            [letter @ b'a'..=b'z'] => numbers.extend((b'a'..=letter).map(|_| 0)),
            _ => numbers.push(str::from_utf8(piece).ok()?.parse().ok()?),
        }
    }
    (numbers.len() == size.cell_count()).then_some(numbers)
}

/// The groups of cells that a list of walls makes. It goes through the edges within each row, then those
/// within each column, and ends with a wall. `_` is a wall, and `a` to `y` are 1 to 25 open edges and a wall.
fn groups(code: &str, size: Size) -> Option<Regions> {
    let (side, per_line) = (size.get(), size.get() - 1);
    let edge_count = 2 * side * per_line;
    let open_edges = |z_length: usize| {
        let (mut open, mut at) = (Vec::new(), 0);
        for symbol in code.bytes().take(edge_count + 2) {
            let (length, walls) = match symbol {
                b'_' => (0, 1),
                b'a'..=b'y' => (usize::from(symbol - b'a') + 1, 1),
                b'z' => (z_length, 0),
                _ => return None,
            };
            open.extend(at..at + length);
            at += length + walls;
        }
        (at == edge_count + 1 && open.last() != Some(&edge_count)).then_some(open)
    };
    let pair = |edge: usize| match (edge / per_line, edge % per_line) {
        (row, column) if row < side => [Cell::at(row, column), Cell::at(row, column + 1)],
        (line, row) => [Cell::at(row, line - side), Cell::at(row + 1, line - side)],
    };
    // Solo writes `z` for 25 open edges, but reads it as 26.
    let open = open_edges(25).or_else(|| open_edges(26))?;
    Some(sized::joined(size, open.into_iter().map(pair)))
}

/// The game in a word that is a game ID, with no address before it.
pub fn solo_id(word: &str) -> Option<Result<Sheet, LineFault>> {
    /// A shorter description is more likely a time or a label.
    const SHORTEST: usize = 8;
    let (parameters, description) = word.split_once(':')?;
    let is_code = |symbol| matches!(symbol, 'a'..='z' | '0'..='9' | '_' | ',');
    // An `x` alone may be the blank of 81 plain cells.
    let has_runs = description.contains(|symbol| matches!(symbol, 'a'..='w' | 'y' | 'z'));
    let is_long = description.len() >= SHORTEST;
    let names_size = parameters.contains(['x', 'j']);
    if !has_runs || !(is_long || names_size) {
        return None;
    }
    // Without a size such as `3x3` or `9j`, only a whole puzzle shows that the word is an ID.
    let is_surely_id = names_size && is_long && description.chars().all(is_code);
    game(parameters, description).filter(|game| game.is_ok() || is_surely_id)
}

/// Each line of a save is a key, a length and a value.
pub fn solo_save(text: &str) -> Result<AnyPuzzle, Error> {
    let records = text.split(['\n', '\r']).filter_map(|line| {
        let (key, rest) = line.split_once(':')?;
        Some((key.trim_end(), rest.split_once(':')?.1.trim_end()))
    });
    let value = |wanted| {
        let record = records.clone().find(|&(key, _)| key == wanted);
        Ok(record.ok_or(InputFault::DamagedSolo)?.1)
    };
    if value("GAME") != Ok::<_, InputFault>("Solo") {
        return Err(InputFault::NotSolo.into());
    }
    let start = game(value("CPARAMS")?, value("DESC")?).ok_or(InputFault::DamagedSolo)?;
    let start = start.map_err(|fault| fault.at(1))?;
    // The moves after this position were undone.
    let position: usize = (value("STATEPOS")?.parse()).or(Err(InputFault::DamagedSolo))?;
    let moves = records.filter(|(key, _)| matches!(*key, "MOVE" | "SOLVE" | "RESTART"));
    let mut sheet = start.clone();
    for (key, text) in moves.take(position.saturating_sub(1)) {
        match key {
            "RESTART" => sheet = start.clone(),
            _ => make(&mut sheet, text).ok_or(InputFault::DamagedSolo)?,
        }
    }
    Ok(AnyPuzzle::new(1, "", sheet, Duration::ZERO))
}

/// `R` enters a digit, `P` toggles a pencil mark, `M` writes every mark in every empty cell, and `S` is
/// the solution.
fn make(sheet: &mut Sheet, text: &str) -> Option<()> {
    let size = sheet.variant().size();
    let (kind, rest) = text.split_at_checked(1)?;
    let numbers = rest
        .split_terminator(',')
        .map(|number| number.parse::<u8>().ok());
    let numbers: Vec<u8> = numbers.collect::<Option<_>>()?;
    let entry = |value| match value {
        0 => Some(Square::EMPTY),
        _ => size.digit(value).map(Square::Entry),
    };
    match (kind, &numbers[..]) {
        ("M", []) => {
            for cell in sheet.open() {
                sheet[cell] = Square::Notes(size.digits());
            }
        }
        ("S", _) if numbers.len() == size.cell_count() => {
            for cell in sheet.clues().open() {
                sheet[cell] = entry(numbers[size.index(cell)])?;
            }
        }
        ("R" | "P", &[column, row, value]) => {
            let cell = size.cell(row.into(), column.into())?;
            sheet[cell] = match (sheet[cell], size.digit(value).filter(|_| kind == "P")) {
                (Square::Notes(notes), Some(digit)) => {
                    Square::Notes(DigitSet(notes.0 ^ DigitSet::only(digit).0))
                }
                (filled, Some(_)) => filled,
                (Square::Clue(_), None) => return None,
                (_, None) => entry(value)?,
            };
        }
        _ => return None,
    }
    Some(())
}
