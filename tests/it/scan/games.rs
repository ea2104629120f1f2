//! Games in progress: a player's digits, highlights, mistakes and smudges.

use image::imageops;
use ninefold::board::{Cell, CellSet, Digit, Grid};
use ninefold::solver::Verdict;

use super::draw::{BLUE, Style, WHITE};
use super::read;
use crate::support::*;

/// The classic puzzle with every fourth blank filled in, and those cells.
fn in_progress() -> (Grid, CellSet) {
    let (clues, solution) = (grid(CLASSIC), grid(CLASSIC_SOLVED));
    let entries: CellSet = (CellSet::ALL - clues.filled()).iter().step_by(4).collect();
    let enter = |board: Grid, cell| board.with(cell, solution.get(cell));
    (entries.iter().fold(clues, enter), entries)
}

fn places(board: &Grid, digit: u8) -> CellSet {
    Cell::all()
        .filter(|&cell| board.get(cell) == Digit::new(digit))
        .collect()
}

#[test]
fn entries_are_told_by_colour_shade_or_weight() {
    let (board, entries) = in_progress();
    let clues = board.filled() - entries;
    let plain = || Style {
        cell: 40.0,
        ..Style::default()
    };
    let styles = [
        (
            "blue entries",
            Style {
                inked: (entries, BLUE),
                ..plain()
            },
        ),
        (
            "blue clues",
            Style {
                inked: (clues, BLUE),
                ..plain()
            },
        ),
        (
            "grey entries",
            Style {
                inked: (entries, [130; 3]),
                ..plain()
            },
        ),
        (
            "bold clues",
            Style {
                bold: clues,
                ..plain()
            },
        ),
    ];
    for (name, style) in styles {
        let reading = read(&style.draw(&board)).unwrap();
        assert_eq!(
            (reading.grid(), reading.entries()),
            (&board, entries),
            "{name}"
        );
        assert_eq!(reading.clues(), grid(CLASSIC), "{name}");
        // A smeared 6 is nearly an 8, which is worth a ring.
        assert!(reading.doubtful().is_subset(style.bold), "{name}");
    }
}

#[test]
fn highlights_are_not_entries() {
    // Any few digits of a solved board can be spared, so only their looks can decide.
    let board = grid(CLASSIC_SOLVED);
    let fives = places(&board, 5);
    let middle = Cell::new(4, 4).unwrap();
    let selected = CellSet::only(middle);
    let plain = Style::default;
    let styles = [
        (
            "a digit",
            Style {
                inked: (fives, BLUE),
                ..plain()
            },
        ),
        (
            "a reversed digit",
            Style {
                inked: (fives, WHITE),
                shaded: (fives, BLUE),
                ..plain()
            },
        ),
        (
            "peers",
            Style {
                shaded: (middle.peers(), [255, 225, 130]),
                ..plain()
            },
        ),
        (
            "a cell",
            Style {
                inked: (selected, BLUE),
                shaded: (selected, [190, 220, 250]),
                ..plain()
            },
        ),
    ];
    for (name, style) in styles {
        let reading = read(&style.draw(&board)).unwrap();
        assert_eq!(
            (reading.grid(), reading.entries()),
            (&board, CellSet::EMPTY),
            "{name}"
        );
    }
}

#[test]
fn a_wrong_entry_is_kept_as_written_and_doubted() {
    let (board, entries) = in_progress();
    let mistake = entries.first().unwrap();
    let board = board.with(mistake, Digit::new(2));
    let style = Style {
        inked: (entries, BLUE),
        ..Style::default()
    };
    let reading = read(&style.draw(&board)).unwrap();
    assert_eq!((reading.grid(), reading.entries()), (&board, entries));
    assert_eq!(reading.doubtful(), CellSet::only(mistake));
    assert_eq!(*reading.verdict(), Verdict::Unsolvable);
    assert!(!reading.is_sure());
}

#[test]
fn a_digit_that_fades_into_another_is_never_sure_and_wrong() {
    // The first cell turns from an 8 into a 3, which leaves the puzzle without one solution.
    let (right, first) = (grid(INKALA), Cell::new(0, 0).unwrap());
    let eight = Style::default().draw(&right);
    let three = Style::default().draw(&right.with(first, Digit::new(3)));
    let mut mended = 0;
    for share in [0.5, 0.6, 0.7, 0.9] {
        let mut blend = eight.clone();
        for (value, &other) in blend.iter_mut().zip(three.iter()) {
            *value = (f32::from(*value) * (1.0 - share) + f32::from(other) * share) as u8;
        }
        let reading = read(&imageops::blur(&blend, 1.0)).unwrap();
        let is_right = *reading.grid() == right;
        assert!(is_right || !reading.is_sure(), "{share}");
        mended += u32::from(is_right && reading.doubtful() == CellSet::only(first));
    }
    assert!(mended > 0);
}
