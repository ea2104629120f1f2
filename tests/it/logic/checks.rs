//! What every step must satisfy.

use ninefold::Board;
use ninefold::board::{Candidate, Cell, Digit};
use ninefold::logic::{Deduction, Position};

/// Checks that a step does something, and that the solution agrees with it.
pub fn assert_sound(step: &Deduction, solution: impl Into<Board>) {
    let solution = solution.into();
    let is_right = |candidate: &Candidate| solution.get(candidate.cell) == Some(candidate.digit);
    assert!(step.placement.iter().all(is_right), "{step:?}");
    assert!(!step.eliminations.iter().any(is_right), "{step:?}");
    assert!(step.placement.is_some() || !step.eliminations.is_empty());
}

/// Checks that a step's words agree with what it does, whatever its technique.
pub fn assert_well_said(step: &Deduction) {
    assert_eq!(said_in_summary(&step.summary()), changes(step), "{step:?}");

    let reason = step.to_string();
    let last_sentence = reason.rsplit(". ").next().unwrap();
    let limits = [" can only be ", " is at least ", " is at most "];
    let says_what_is_left =
        step.placement.is_none() && limits.iter().any(|it| last_sentence.contains(it));
    for change in changes(step) {
        let mut numbers = vec![change.cell.row() + 1, change.cell.column() + 1];
        numbers.extend((!says_what_is_left).then_some(usize::from(change.digit.get())));
        let said = numbers_in(last_sentence);
        assert!(numbers.iter().all(|it| said.contains(it)), "{reason}");
    }
    assert_eq!(
        last_sentence.contains(" cannot be ") || says_what_is_left,
        step.placement.is_none(),
        "{reason}"
    );

    // An empty list of cells or digits would leave one of these behind.
    for text in [reason, step.nudge()] {
        assert!(text.starts_with(char::is_uppercase), "{text}");
        assert!(
            !["  ", " ,", " .", "()"]
                .iter()
                .any(|gap| text.contains(gap)),
            "{text}"
        );
    }
}

/// Checks that a step's sketch is about the position that it was found in.
pub fn assert_well_drawn(step: &Deduction, position: &Position) {
    let sketch = step.sketch();
    assert!(
        !sketch.cells.is_empty() && sketch.cells.is_subset(sketch.area),
        "{step:?}"
    );
    assert!(!sketch.cells.meets(position.grid().filled()), "{step:?}");
    let rows = step.rows(position.candidates());
    let is_said = |row: &ninefold::logic::proof::Row| !row.words.is_empty() && !row.area.is_empty();
    assert!(
        step.proof().is_some() || rows.iter().all(is_said),
        "{step:?}"
    );
    for end in sketch
        .arrows
        .iter()
        .flat_map(|arrow| [arrow.from, arrow.to])
    {
        assert!(
            position.candidates()[end.cell].contains(end.digit),
            "{step:?}"
        );
        assert!(
            sketch.marks.iter().any(|&(marked, _)| marked == end),
            "{step:?}"
        );
    }
}

/// The candidates that a step places or rules out, in reading order.
fn changes(step: &Deduction) -> Vec<Candidate> {
    step.placement
        .iter()
        .chain(&step.eliminations)
        .copied()
        .collect()
}

/// The candidates in a summary such as `r1c2, r1c3 ≠ 5 or 6; r2c2 ≠ 7`, in reading order.
fn said_in_summary(summary: &str) -> Vec<Candidate> {
    let mut said = Vec::new();
    for part in summary.split("; ") {
        let (cells, digits) = part.split_once(['=', '≠']).unwrap();
        for &[row, column] in numbers_in(cells).as_chunks().0 {
            let cell = Cell::new(row - 1, column - 1).unwrap();
            for digit in numbers_in(digits) {
                said.push(Candidate::new(cell, Digit::new(digit as u8).unwrap()));
            }
        }
    }
    said.sort();
    said
}

fn numbers_in(text: &str) -> Vec<usize> {
    let runs = text.split(|symbol: char| !symbol.is_ascii_digit());
    runs.filter_map(|run| run.parse().ok()).collect()
}
