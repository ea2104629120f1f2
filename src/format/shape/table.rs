//! Rows of a table to grids: which rows and columns are the grid's, and where its blanks were.

use crate::board::FEWEST_CLUES;
use crate::format::error::{Ambiguity, Error, LineFault};
use crate::format::token::{Cells, Row, Token, counts};

/// More than half of a grid's nine rows.
const MOST_ROWS: usize = 5;

pub fn grids(mut rows: Vec<Row>) -> Vec<Result<Cells, Error>> {
    if let Err(error) = drop_fillers(&mut rows) {
        return vec![Err(error)];
    }
    if !rows.len().is_multiple_of(9) {
        let error =
            is_meant_as_grid(&rows).then(|| LineFault::RowCount(rows.len()).at(rows[0].line));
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

/// Whether the rows look enough like a grid to be reported as a damaged one.
fn is_meant_as_grid(rows: &[Row]) -> bool {
    let is_like = |row: &&Row| {
        let cells = row.cells.iter().filter(|it| it.is_cell_or_candidates());
        let has_blanks = row.cells.iter().any(Token::is_blank);
        let is_wide = (8..=10).contains(&row.width()) || row.cells.contains(&Token::EMPTY);
        is_wide && cells.count() >= 8 && !row.is_filler() && (has_blanks || row.width() == 9)
    };
    let like = rows.iter().filter(is_like);
    let is_certain = |row: &&Row| !row.may_be_prose && row.width() == 9;
    like.clone().count() >= 4 || like.filter(is_certain).count() >= 2
}

/// Removes the fillers that are ruled lines or gaps, and keeps those that are empty rows of the grid.
fn drop_fillers(rows: &mut Vec<Row>) -> Result<(), Error> {
    if !rows.iter().any(Row::is_filler) {
        return Ok(());
    }
    // A row of a symbol that no other row uses for an empty cell is a ruled line.
    let other_rows = rows.iter().filter(|row| !row.is_filler());
    let is_blank = |token: &Token| matches!(token, Token::Blank(_) | Token::Symbol(_));
    let tokens = other_rows.flat_map(|row| &row.cells).copied();
    let mut blanks: Vec<Token> = tokens.filter(is_blank).collect();
    blanks.dedup();
    if !blanks.is_empty() {
        rows.retain(|row| row.filler().is_none_or(|filler| blanks.contains(&filler)));
    }
    let certain: Vec<usize> = (0..rows.len())
        .filter(|&at| !rows[at].is_filler())
        .collect();
    let (Some(&first), Some(&last)) = (certain.first(), certain.last()) else {
        if rows.len() != 9 || rows.iter().any(|row| row.width() != 9) {
            rows.clear();
        }
        return Ok(());
    };
    let is_in_bands = certain
        .chunks(3)
        .all(|band| band[band.len() - 1] - band[0] == band.len() - 1);
    if certain.len() == 9 || (certain.len().is_multiple_of(9) && is_in_bands) {
        rows.retain(|row| !row.is_filler());
    } else if last - first <= 8 && rows.len() > 9 {
        let (earliest, latest) = (last.saturating_sub(8), first.min(rows.len() - 9));
        if earliest == latest {
            rows.truncate(latest + 9);
            rows.drain(..latest);
        } else if is_meant_as_grid(rows) {
            let ambiguity = Ambiguity::TopRow(rows[earliest].line, rows[latest].line);
            return Err(LineFault::Ambiguous(ambiguity).at(rows[0].line));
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
    let last_cell = |row: &Row| row.cells.iter().rposition(|token| !token.is_word());
    let mut grids = Vec::new();
    for start in starts {
        if rows.iter().any(|row| row.width() < start + 9) {
            return Err(wrong_width(rows, rows[4].width()));
        }
        let grid = window(rows, start);
        let is_ragged = rows.iter().any(|row| row.width() != rows[4].width())
            && rows.iter().any(|row| last_cell(row) != last_cell(&rows[4]));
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
    let wrong = rows.iter().find(|row| row.width() != usual);
    let row = wrong.unwrap_or(&rows[0]);
    let cells = row.width();
    LineFault::RowWidth { cells, usual }.at(row.line)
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
        row.positions.count_ones() as usize == row.width() && row.cells.iter().all(Token::is_digit)
    };
    let short_rows = rows.iter().filter(|row| row.width() < 9).count();
    let digits: usize = rows.iter().map(Row::width).sum();
    if !rows.iter().all(is_digits) || short_rows < MOST_ROWS || digits < FEWEST_CLUES {
        return Ok(None);
    }
    let mut columns = rows.iter().fold(0, |all, row| all | row.positions);
    // If each row fills the columns from the left, the spaces do not show where the blanks were.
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
        return Err(LineFault::LostBlanks.at(rows[0].line));
    }
    // A column without a clue shows as a gap in even spacing.
    let first = columns.trailing_zeros();
    let span = columns.ilog2() - first;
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
    /// An empty column, which may be inside a grid or outside.
    Empty,
    /// An index, or words.
    Margin,
}

/// Removes the empty columns between a grid's boxes, and returns the kind of each other column.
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
    let is_solution = written().count() == 81 && written().all(Token::is_digit);
    let kind = |at: usize| {
        let written = || column(at).filter(|token| token.is_written());
        if (counts(column(at)) && !is_solution)
            || column(at).filter(|token| token.is_word()).count() >= MOST_ROWS
        {
            Column::Margin
        } else if written().any(Token::is_cell) || written().count() >= MOST_ROWS {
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
        // Skip a number or two that stand apart from the grid, such as a level.
        let is_apart = (first > free || starts.is_empty())
            && find(last + 1, Column::Cells).is_none_or(|next| next > last + 1);
        if is_apart
            && last - first < 3
            && tokens.filter(|token| token.is_written()).count() < MOST_ROWS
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
            let ambiguity = Ambiguity::FirstColumn(earliest + 1, latest + 1);
            let error = LineFault::Ambiguous(ambiguity).at(rows[0].line);
            return is_meant_as_grid(rows).then_some(Err(error));
        }
        starts.push(latest);
        free = latest + 9;
    }
    Some(Ok(starts))
}
