//! Whole puzzles in one word of 81 cells, wherever it stands in a line.

use super::grid::{bad_cell, other_size, wrong_length};
use super::row::{is_blank, is_cell};
use crate::board::{Candidates, Cell, Digit, Grid};
use crate::game::{Sheet, Square};

/// The puzzles in a line, and the words beside them. `None` if it has nothing like one.
pub fn find(line: &str) -> Option<Result<(Vec<Sheet>, String), String>> {
    let is_link = line.contains("://");
    // A `#` before the puzzle, as in "Daily #412", starts no comment.
    let comment_at = line
        .match_indices('#')
        .map(|(at, _)| at)
        .find(|&at| at >= 81 && !is_link);
    let (line, comment) = comment_at.map_or((line, ""), |at| (&line[..at], &line[at + 1..]));
    let separator = |c: char| match c {
        '.' | '0'..='9' => false,
        '?' => is_link,
        _ => c.is_whitespace() || ",;:|=&/#\"'`()[]{}<>".contains(c),
    };
    let (mut sheets, mut others) = (Vec::new(), Vec::new());
    for word in line.split(separator).filter(|word| !word.is_empty()) {
        match sheet(word) {
            Some(sheet) => sheets.push(sheet),
            None => others.push(word),
        }
    }
    // A damaged puzzle must not pass for sound because its solution stands beside it.
    let puzzles = sheets
        .iter()
        .filter(|sheet| !sheet.board().is_full())
        .count();
    let damage = match (puzzles, sheets.len()) {
        (0, 1..) if line.starts_with([',', ';']) => Some(missing("")),
        (0, 1..) => others
            .iter()
            .find_map(|word| near_miss(word, is_link).or_else(|| fragment(word))),
        (1, _) => None,
        _ => others.iter().find_map(|word| near_miss(word, is_link)),
    };
    if let Some(cause) = damage {
        return Some(Err(cause));
    }
    let mut sheets = without_solutions(sheets);
    if let (["", _, _, _, removed, ..], [sheet]) = (
        &line.trim().split(':').collect::<Vec<_>>()[..],
        &mut sheets[..],
    ) {
        return Some(remove_candidates(sheet, removed).map(|()| (sheets, String::new())));
    }
    let beside = if comment.is_empty() && !is_link {
        others.join(" ")
    } else {
        comment.into()
    };
    // A hash or a number is no title.
    let title =
        if beside.contains(|symbol: char| symbol.is_alphabetic() && !symbol.is_ascii_hexdigit()) {
            beside
        } else {
            String::new()
        };
    (!sheets.is_empty()).then_some(Ok((sheets, title)))
}

/// 81 cells, where `+` marks the next digit as the player's.
pub fn sheet(word: &str) -> Option<Sheet> {
    // Markdown's bold.
    let word = word
        .strip_prefix("**")
        .and_then(|rest| rest.strip_suffix("**"))
        .filter(|rest| rest.len() == 81)
        .unwrap_or(word);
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
    let exponent = word
        .split_once(['E', 'e'])
        .and_then(|(_, power)| power.parse::<u32>().ok());
    if exponent.is_some_and(|power| (40..=81).contains(&power))
        && word.contains(['+', '.'])
        && word.parse::<f64>().is_ok()
    {
        return Some(format!(
            "has the number {word}: a spreadsheet turned this puzzle into a number, and its digits are lost"
        ));
    }
    let length = word.chars().filter(|&symbol| symbol != '+').count();
    let strays: Vec<char> = word
        .chars()
        .filter(|&symbol| !is_cell(symbol) && symbol != '+')
        .take(200)
        .collect();
    if !word.contains(|symbol: char| symbol.is_ascii_digit())
        && !word.chars().all(|symbol| symbol == '.')
    {
        return None;
    }
    let small = |side: u32| {
        word.chars()
            .all(|c| c == '.' || c.to_digit(10).is_some_and(|digit| digit <= side))
    };
    match (length, &strays[..]) {
        (256 | 625, _) if word.contains(['.', '0']) => Some(other_size(length.isqrt())),
        (16 | 36, [])
            if small(length.isqrt() as u32) && word.matches(['.', '0']).count() * 2 >= length =>
        {
            Some(other_size(length.isqrt()))
        }
        (40.., []) => Some(wrong_length(length)),
        (81.., _) if in_link => {
            Some("has a link in a site's own code; Ninefold reads links that hold 81 digits".into())
        }
        (60.., [stray, ..]) if strays.len() * 5 < length || length == 81 => {
            Some(bad_cell(&stray.to_string()))
        }
        _ => None,
    }
}

/// The same for a short piece of one, where a puzzle is expected.
pub fn fragment(word: &str) -> Option<String> {
    let blanks = word.matches(['.', '0']).count();
    let is_cells = word.len() >= 16
        && word
            .chars()
            .all(|symbol| symbol == '.' || symbol.is_ascii_digit());
    (is_cells && blanks * 3 >= word.len()).then(|| wrong_length(word.len()))
}

pub fn missing(instead: &str) -> String {
    format!(
        "has {:?} where its puzzle should be",
        instead.chars().take(20).collect::<String>()
    )
}

/// Whether a heading or a key is that of solutions.
pub fn names_solutions(text: &str) -> bool {
    let text = text
        .trim_start_matches(|symbol: char| !symbol.is_alphabetic())
        .as_bytes();
    ["solution", "answer", "solved"].iter().any(|word| {
        text.get(..word.len())
            .is_some_and(|start| start.eq_ignore_ascii_case(word.as_bytes()))
    })
}

/// Of grids that stand together, full and empty ones go with the puzzle, and one that carries another
/// further is a game in progress.
pub fn without_solutions(mut sheets: Vec<Sheet>) -> Vec<Sheet> {
    // An empty grid, or a mask of ones and zeros, has no digit above 1.
    let is_puzzle = |sheet: &Sheet| {
        !sheet.clues().is_full() && sheet.clues().digits().any(|at| at.digit.get() > 1)
    };
    if sheets.len() < 2 {
        return sheets;
    }
    if !sheets.iter().any(is_puzzle) {
        sheets.truncate(1);
        return sheets;
    }
    sheets.retain(is_puzzle);
    sheets.dedup();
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
