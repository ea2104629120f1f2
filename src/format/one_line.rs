//! Whole puzzles in one word of 81 cells, wherever it stands in a line.

use super::grid::{bad_cell, other_size};
use super::row::{is_blank, is_cell};
use crate::board::{Candidates, Cell, Digit, Grid};
use crate::game::{Sheet, Square};

/// The puzzles in a line, and the words beside them. `None` if it has nothing like one.
pub fn find(line: &str) -> Option<Result<(Vec<Sheet>, String), String>> {
    let is_link = line.contains("://");
    let (line, comment) = line.split_once('#').filter(|_| !is_link).unwrap_or((line, ""));
    let separator =
        |c: char| c.is_whitespace() || ",;:|=&/#\"'`()[]{}<>".contains(c) || (is_link && c == '?');
    let (mut sheets, mut others) = (Vec::new(), Vec::new());
    for word in line.split(separator).filter(|word| !word.is_empty()) {
        match sheet(word) {
            Some(sheet) => sheets.push(sheet),
            None => others.push(word),
        }
    }
    // A damaged puzzle must not pass for sound because its solution stands beside it.
    if sheets.iter().all(|sheet| sheet.board().is_full())
        && let Some(cause) = others.iter().find_map(|word| near_miss(word, is_link))
    {
        return Some(Err(cause));
    }
    let mut sheets = without_solutions(sheets);
    if let (["", _, _, _, removed, ..], [sheet]) =
        (&line.trim().split(':').collect::<Vec<_>>()[..], &mut sheets[..])
    {
        return Some(remove_candidates(sheet, removed).map(|()| (sheets, String::new())));
    }
    let beside = if comment.is_empty() && !is_link { others.join(" ") } else { comment.into() };
    let title = if beside.contains(char::is_alphabetic) { beside } else { String::new() };
    (!sheets.is_empty()).then_some(Ok((sheets, title)))
}

/// 81 cells, where `+` marks the next digit as the player's.
pub fn sheet(word: &str) -> Option<Sheet> {
    if let Ok(cells) = word.as_bytes().try_into()
        && let Some(grid) = Grid::from_ascii(cells)
    {
        return Some(Sheet::of(&grid));
    }
    if !(81..=162).contains(&word.len()) || !word.contains(|c| Digit::from_char(c).is_some()) {
        return None;
    }
    let (mut sheet, mut symbols) = (Sheet::default(), word.chars());
    for cell in Cell::all() {
        sheet[cell] = match symbols.next()? {
            '+' => Square::Entry(Digit::from_char(symbols.next()?)?),
            symbol if is_blank(symbol) => Square::EMPTY,
            symbol => Square::Clue(Digit::from_char(symbol)?),
        };
    }
    symbols.next().is_none().then_some(sheet)
}

/// What is wrong with a word that was plainly meant as a puzzle.
pub fn near_miss(word: &str, in_link: bool) -> Option<String> {
    let exponent = word.split_once(['E', 'e']).and_then(|(_, power)| power.parse::<u32>().ok());
    if exponent.is_some_and(|power| (40..=81).contains(&power))
        && word.contains(['+', '.'])
        && word.parse::<f64>().is_ok()
    {
        return Some(format!(
            "has the number {word}: a spreadsheet turned this puzzle into a number, and its digits are lost"
        ));
    }
    let length = word.chars().filter(|&symbol| symbol != '+').count();
    let strays: Vec<char> =
        word.chars().filter(|&symbol| !is_cell(symbol) && symbol != '+').take(200).collect();
    if !word.contains(|symbol: char| symbol.is_ascii_digit()) && !word.chars().all(|symbol| symbol == '.') {
        return None;
    }
    let small =
        |side: u32| word.chars().all(|c| c == '.' || c.to_digit(10).is_some_and(|digit| digit <= side));
    match (length, &strays[..]) {
        (256 | 625, _) if word.contains(['.', '0']) => Some(other_size(length.isqrt())),
        (16 | 36, []) if small(length.isqrt() as u32) => Some(other_size(length.isqrt())),
        (40.., []) => Some(format!("has {length} cells; a puzzle has 81")),
        (81.., _) if in_link => {
            Some("has a link in a site's own code; Ninefold reads links that hold 81 digits".into())
        }
        (60.., [stray, ..]) if strays.len() * 5 < length || length == 81 => {
            Some(bad_cell(&stray.to_string()))
        }
        _ => None,
    }
}

/// Of grids that stand together, full and empty ones go with the puzzle, and one that carries another
/// further is a game in progress.
pub fn without_solutions(mut sheets: Vec<Sheet>) -> Vec<Sheet> {
    let is_puzzle = |sheet: &Sheet| !sheet.clues().is_full() && sheet.clues() != Grid::EMPTY;
    if sheets.len() < 2 {
        return sheets;
    }
    if !sheets.iter().any(is_puzzle) {
        sheets.truncate(1);
        return sheets;
    }
    sheets.retain(is_puzzle);
    if let [a, b] = sheets[..] {
        for (start, state) in [(a.clues(), b.board()), (b.clues(), a.board())] {
            if start.is_part_of(&state) {
                return vec![in_progress(&start, &state)];
            }
        }
    }
    sheets
}

pub fn in_progress(clues: &Grid, state: &Grid) -> Sheet {
    Sheet::from_fn(|cell| {
        let entry = state.get(cell).map_or(Square::EMPTY, Square::Entry);
        clues.get(cell).map_or(entry, Square::Clue)
    })
}

/// HoDoKu lists the candidates that are gone, each as digit, row and column. The rest become notes.
fn remove_candidates(sheet: &mut Sheet, removed: &str) -> Result<(), String> {
    let mut notes = Candidates::of(&sheet.board());
    for item in removed.split_whitespace() {
        let digits: Option<Vec<Digit>> = item.chars().map(Digit::from_char).collect();
        let Some(&[digit, row, column]) = digits.as_deref() else {
            return Err(format!(
                "has {item:?} among its removed candidates, which is not a digit, a row and a column"
            ));
        };
        notes[Cell::at(row.index() * 9 + column.index())].0 &= !(1 << digit.index());
    }
    for cell in Cell::all().filter(|&cell| !removed.trim().is_empty() && !notes[cell].is_empty()) {
        sheet[cell] = Square::Notes(notes[cell]);
    }
    Ok(())
}
