//! Rows of a table to grids: which rows and columns are the grid's, and where its blanks were.

use super::{Cells, Shaped};
use crate::board::FEWEST_CLUES;
use crate::format::Error;
use crate::format::token::{Row, Token, counts};
use crate::text::counted;

/// More than half of a grid's nine rows.
const MOST: usize = 5;

pub fn grids(mut rows: Vec<Row>) -> Vec<Shaped> {
    if let Err(error) = drop_fillers(&mut rows) {
        return vec![Err(error)];
    }
    if !rows.len().is_multiple_of(9) {
        let cause = format!(
            "starts a grid of {}; a puzzle has 9",
            counted(rows.len() as u64, "row")
        );
        let error = is_meant_as_grid(&rows).then(|| Error::damaged(rows[0].line, cause));
        return error.map(Err).into_iter().collect();
    }
    let mut grids = Vec::new();
    for rows in rows.chunks_mut(9) {
        match side_by_side(rows) {
            Ok(found) => grids.extend(found.into_iter().map(Ok)),
            Err(error) => grids.push(Err(error)),
        }
    }
    grids
}

/// Whether enough of the rows are like a grid's that they are a fault, and not some other table.
fn is_meant_as_grid(rows: &[Row]) -> bool {
    let is_like = |row: &&Row| {
        let cells = row
            .cells
            .iter()
            .filter(|token| token.is_cell() || token.candidates().is_some());
        let has_blanks = row.cells.iter().any(Token::is_blank);
        let is_wide = (8..=10).contains(&row.width()) || row.cells.contains(&Token::EMPTY);
        is_wide && cells.count() >= 8 && !row.is_filler() && (has_blanks || row.width() == 9)
    };
    let like = rows.iter().filter(is_like);
    like.clone().count() >= 4
        || like
            .filter(|row| !row.is_doubtful && row.width() == 9)
            .count()
            >= 2
}

/// Decides which of the rows that could be rules or gaps are empty rows of the grid.
fn drop_fillers(rows: &mut Vec<Row>) -> Result<(), Error> {
    if !rows.iter().any(Row::is_filler) {
        return Ok(());
    }
    // A symbol that no other row uses for an empty cell draws a rule.
    let firm_rows = rows.iter().filter(|row| !row.is_filler());
    let is_blank = |token: &&Token| matches!(token, Token::Blank(_) | Token::Symbol(_));
    let mut blanks: Vec<Token> = firm_rows
        .flat_map(|row| &row.cells)
        .filter(is_blank)
        .copied()
        .collect();
    blanks.dedup();
    if !blanks.is_empty() {
        rows.retain(|row| row.filler().is_none_or(|filler| blanks.contains(&filler)));
    }
    let firm: Vec<usize> = (0..rows.len())
        .filter(|&at| !rows[at].is_filler())
        .collect();
    let (Some(&first), Some(&last)) = (firm.first(), firm.last()) else {
        if rows.len() != 9 || rows.iter().any(|row| row.width() != 9) {
            rows.clear();
        }
        return Ok(());
    };
    let is_in_bands = firm
        .chunks(3)
        .all(|band| band[band.len() - 1] - band[0] == band.len() - 1);
    if firm.len() == 9 || (firm.len().is_multiple_of(9) && is_in_bands) {
        rows.retain(|row| !row.is_filler());
    } else if last - first <= 8 && rows.len() > 9 {
        let (earliest, latest) = (last.saturating_sub(8), first.min(rows.len() - 9));
        if earliest == latest {
            rows.truncate(latest + 9);
            rows.drain(..latest);
        } else if is_meant_as_grid(rows) {
            let from = |at: usize| format!("with line {} as its top row", rows[at].line);
            return Err(Error::ambiguous(
                rows[0].line,
                &from(earliest),
                &from(latest),
            ));
        } else {
            rows.clear();
        }
    }
    Ok(())
}

/// The grids in nine rows, from left to right. There are none if the rows are some other table.
fn side_by_side(rows: &mut [Row]) -> Result<Vec<Cells>, Error> {
    if rows.iter().all(|row| row.width() == 9) {
        return Ok(vec![window(rows, 0)]);
    }
    restore_trimmed_fields(rows);
    if let Some(aligned) = aligned(rows)? {
        return Ok(vec![aligned]);
    }
    spell_out_last_words(rows);
    let columns = without_box_gaps(rows);
    let is_sound = |row: &Row| row.width() >= 9 && !row.cells.iter().all(Token::is_word);
    let starts = match starts(rows, &columns) {
        Some(starts) if rows.iter().all(is_sound) => starts?,
        _ if !is_meant_as_grid(rows) => return Ok(Vec::new()),
        _ => return Err(wrong_width(rows, 9)),
    };
    // Where empty fields are the blanks, one delimiter too many moves every digit after it.
    let width = |row: &Row| {
        row.cells
            .iter()
            .rposition(|token| !token.is_word())
            .map_or(0, |at| at + 1)
    };
    let mut grids = Vec::new();
    for start in starts {
        if rows.iter().any(|row| row.width() < start + 9) {
            return Err(wrong_width(rows, rows[4].width()));
        }
        let grid = window(rows, start);
        let is_ragged = rows.iter().any(|row| row.width() != rows[4].width())
            && rows.iter().any(|row| width(row) != width(&rows[4]));
        if is_ragged && grid.tokens.contains(&Token::EMPTY) {
            return Err(wrong_width(rows, rows[4].width()));
        }
        grids.push(grid);
    }
    Ok(grids)
}

fn window(rows: &[Row], start: usize) -> Cells {
    let mut tokens = Vec::with_capacity(81);
    for row in rows {
        tokens.extend_from_slice(&row.cells[start..start + 9]);
    }
    let lines = std::array::from_fn(|index| rows[index].line);
    Cells { lines, tokens }
}

fn wrong_width(rows: &[Row], usual: usize) -> Error {
    let has_nine = rows.iter().any(|row| row.width() == 9);
    let usual = if has_nine { 9 } else { usual };
    let row = rows
        .iter()
        .find(|row| row.width() != usual)
        .unwrap_or(&rows[0]);
    let cells = counted(row.width() as u64, "cell");
    Error::damaged(row.line, format!("has {cells}; a row has {usual}"))
}

/// Puts back the empty fields at the ends of rows, if something took them off every row.
fn restore_trimmed_fields(rows: &mut [Row]) {
    let has_empty_fields = rows.iter().any(|row| row.cells.contains(&Token::EMPTY));
    let has_other_blanks = rows.iter().flat_map(Row::written).any(Token::is_blank);
    let is_trimmed = |row: &Row| row.cells.last() != Some(&Token::EMPTY);
    // A row that was drawn, and not delimited, has lost its empty cells wherever they were.
    let is_delimited = |row: &Row| row.positions <= 1;
    if has_empty_fields
        && !has_other_blanks
        && rows.iter().all(|row| is_trimmed(row) && is_delimited(row))
    {
        let width = rows.iter().map(Row::width).fold(9, usize::max);
        for row in rows {
            row.cells.resize(width, Token::EMPTY);
        }
    }
}

/// A drawn grid whose blanks are spaces, if its digits line up in nine columns.
fn aligned(rows: &[Row]) -> Result<Option<Cells>, Error> {
    let is_digits = |row: &Row| {
        row.positions.count_ones() as usize == row.width()
            && row
                .cells
                .iter()
                .all(|token| matches!(token, Token::Digit(_)))
    };
    let short_rows = rows.iter().filter(|row| row.width() < 9).count();
    let digits: usize = rows.iter().map(Row::width).sum();
    if !rows.iter().all(is_digits) || short_rows < MOST || digits < FEWEST_CLUES {
        return Ok(None);
    }
    let mut columns = rows.iter().fold(0, |all, row| all | row.positions);
    // Each row fills the columns from the left, so the spaces say nothing.
    let is_packed = |row: &Row| {
        columns & !row.positions == 0
            || (columns & !row.positions).trailing_zeros() > row.positions.ilog2()
    };
    if rows.iter().all(is_packed) {
        let has_repeat =
            |row: &Row| (1..row.width()).any(|at| row.cells[..at].contains(&row.cells[at]));
        if rows.iter().any(has_repeat) || rows.iter().all(|row| row.width() == rows[0].width()) {
            return Ok(None);
        }
        let cause = "starts nine rows that have only their clues: the blanks were lost, as in text \
                     copied from a PDF; type a dot for each, or take a screenshot";
        return Err(Error::damaged(rows[0].line, cause));
    }
    // A column without a clue shows as a gap in even spacing.
    let (first, span) = (
        columns.trailing_zeros(),
        columns.ilog2() - columns.trailing_zeros(),
    );
    if columns.count_ones() < 9 && span.is_multiple_of(8) {
        columns |= (0..9).fold(0, |even, column| even | 1 << (first + column * span / 8));
    }
    if columns.count_ones() != 9 {
        return Ok(None);
    }
    let mut tokens = vec![Token::EMPTY; 81];
    for (row, cells) in rows.iter().zip(tokens.chunks_mut(9)) {
        let positions = (0..128).filter(|position| row.positions >> position & 1 == 1);
        for (position, &token) in positions.zip(&row.cells) {
            cells[(columns & ((1 << position) - 1)).count_ones() as usize] = token;
        }
    }
    let lines = std::array::from_fn(|index| rows[index].line);
    Ok(Some(Cells { lines, tokens }))
}

/// A word of nine letters after every row is a second grid, such as a map of cages.
fn spell_out_last_words(rows: &mut [Row]) {
    let word = |row: &Row| match row.cells.last() {
        Some(&Token::Word(word)) if word.len() == 9 && word.is_ascii() => Some(word),
        _ => None,
    };
    if let Some(words) = rows.iter().map(word).collect::<Option<Vec<_>>>() {
        for (row, word) in rows.iter_mut().zip(words) {
            row.cells.pop();
            row.cells.extend(word.chars().map(Token::Symbol));
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Column {
    Cells,
    /// It may be inside a grid or outside.
    Empty,
    /// An index, or words.
    Margin,
}

/// What each column is, after the empty ones that part a grid's boxes have been taken out.
fn without_box_gaps(rows: &mut [Row]) -> Vec<Column> {
    use Column::{Cells as C, Empty as E};
    const SPACED_BOXES: [Column; 11] = [C, C, C, E, C, C, C, E, C, C, C];
    let mut columns = columns(rows);
    if let Some(start) = columns.windows(11).position(|some| some == SPACED_BOXES) {
        for gap in [start + 7, start + 3] {
            columns.remove(gap);
            for row in rows.iter_mut().filter(|row| row.width() > gap) {
                row.cells.remove(gap);
            }
        }
    }
    columns
}

fn columns(rows: &[Row]) -> Vec<Column> {
    let width = rows.iter().map(Row::width).max().unwrap_or(0);
    let column = |at: usize| rows.iter().filter_map(move |row| row.cells.get(at));
    // A solution's own column may count from 1 to 9.
    let written = || rows.iter().flat_map(Row::written);
    let is_solution =
        written().count() == 81 && written().all(|token| matches!(token, Token::Digit(_)));
    let kind = |at: usize| {
        let written = || column(at).filter(|token| token.is_written());
        if (counts(column(at)) && !is_solution)
            || column(at).filter(|token| token.is_word()).count() >= MOST
        {
            Column::Margin
        } else if written().any(Token::is_cell) || written().count() >= MOST {
            Column::Cells
        } else {
            Column::Empty
        }
    };
    (0..width).map(kind).collect()
}

/// The first column of each grid. `None` if the columns make no grids of nine.
fn starts(rows: &[Row], columns: &[Column]) -> Option<Result<Vec<usize>, Error>> {
    let mut starts = Vec::new();
    let mut free = 0;
    let find = |from: usize, kind| (from..columns.len()).find(|&at| columns[at] == kind);
    while let Some(first) = find(free, Column::Cells) {
        let end = find(first, Column::Margin).unwrap_or(columns.len());
        let last = (first..end.min(first + 9)).rfind(|&at| columns[at] == Column::Cells)?;
        let tokens = rows
            .iter()
            .flat_map(|row| row.cells.iter().take(last + 1).skip(first));
        // A number or two that stand apart, such as a level.
        let is_apart = (first > free || starts.is_empty())
            && find(last + 1, Column::Cells).is_none_or(|next| next > last + 1);
        if is_apart && last - first < 3 && tokens.filter(|token| token.is_written()).count() < MOST
        {
            free = last + 1;
            continue;
        }
        let margin = (free..first).rfind(|&at| columns[at] == Column::Margin);
        let earliest = margin.map_or(free, |at| at + 1).max(last.saturating_sub(8));
        let latest = first.min(end.checked_sub(9)?);
        if earliest > latest {
            return None;
        }
        if earliest < latest {
            let from = |at: usize| format!("with column {} as its first", at + 1);
            let error = Error::ambiguous(rows[0].line, &from(earliest), &from(latest));
            return is_meant_as_grid(rows).then_some(Err(error));
        }
        starts.push(latest);
        free = latest + 9;
    }
    Some(Ok(starts))
}
