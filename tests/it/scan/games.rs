//! Games in progress: a player's digits, highlights, mistakes and smudges.

use image::imageops;
use kurbo::{Circle, Rect};
use ninefold::Variant;
use ninefold::board::{Cell, CellSet, Digit, Grid, Size};
use ninefold::solver::Verdict;

use super::draw::{BLACK, BLUE, Style, WHITE, fill, paint};
use super::read;
use crate::support::*;

/// The classic puzzle with every fourth blank filled in, and those cells.
fn in_progress() -> (Grid, CellSet) {
    let (clues, solution) = (grid(CLASSIC), grid(CLASSIC_SOLVED));
    let entries: CellSet = (Size::CLASSIC.cells() - clues.filled())
        .iter()
        .step_by(4)
        .collect();
    let enter = |board: Grid, cell| board.with(cell, solution.get(cell));
    (entries.iter().fold(clues, enter), entries)
}

fn places(board: &Grid, digit: u8) -> CellSet {
    Grid::cells()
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
            "tinted clues",
            Style {
                shaded: (clues, [222; 3]),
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

/// The solved classic puzzle without its 1s and every other cell of the rest of its blanks. No clue is a 1.
fn without_ones() -> Grid {
    let solution = grid(CLASSIC_SOLVED);
    let blanks: CellSet = (Size::CLASSIC.cells() - grid(CLASSIC).filled())
        .iter()
        .step_by(2)
        .collect();
    let blanks = blanks | places(&solution, 1);
    blanks
        .iter()
        .fold(solution, |clues, cell| clues.with(cell, None))
}

fn filled_in(clues: Grid, entries: CellSet) -> Grid {
    let solution = grid(CLASSIC_SOLVED);
    entries
        .iter()
        .fold(clues, |board, cell| board.with(cell, solution.get(cell)))
}

#[test]
fn entries_of_a_digit_that_no_clue_has_are_entries() {
    let clues = without_ones();
    let ones: CellSet = places(&grid(CLASSIC_SOLVED), 1).iter().take(3).collect();
    let others: CellSet = (Size::CLASSIC.cells() - clues.filled())
        .iter()
        .step_by(3)
        .collect();
    let blue = |entries| Style {
        cell: 40.0,
        inked: (entries, BLUE),
        ..Style::default()
    };
    let as_exported = |entries| Style {
        shaded: (clues.filled(), [232; 3]),
        ..blue(entries)
    };
    for style in [
        blue(ones | others),
        as_exported(ones | others),
        as_exported(ones),
    ] {
        let reading = read(&style.draw(&filled_in(clues, style.inked.0))).unwrap();
        assert_eq!((reading.clues(), reading.is_sure()), (clues, true));
    }
    // Blue alone could as well be a highlight of every 1.
    let reading = read(&blue(ones).draw(&filled_in(clues, ones))).unwrap();
    assert_eq!(reading.doubtful(), ones);
}

#[test]
fn a_margin_of_any_width_changes_nothing() {
    let (board, entries) = in_progress();
    for margin in [0.04, 0.15, 0.25, 0.36, 0.45, 0.6] {
        let style = Style {
            cell: 56.0,
            margin,
            inked: (entries, BLUE),
            ..Style::default()
        };
        let reading = read(&style.draw(&board)).unwrap();
        assert_eq!(
            (reading.clues(), reading.is_sure()),
            (grid(CLASSIC), true),
            "{margin}"
        );
        let corner = reading.corners()[2].map(f64::from);
        assert!(
            style.at(9.0, 9.0).distance((corner[0], corner[1]).into()) < 8.0,
            "{margin}"
        );
    }
}

#[test]
fn covered_cells_are_doubtful_though_the_rest_has_one_solution() {
    const SKIN: [u8; 3] = [205, 155, 135];
    let style = Style {
        cell: 40.0,
        ..Style::default()
    };
    let disc = |x, y, radius: f64, colour| {
        let mut image = style.draw(&without_ones());
        paint(
            &mut image,
            Circle::new(style.at(x, y), radius * style.cell),
            colour,
        );
        image
    };
    let mut slip = style.draw(&without_ones());
    fill(
        &mut slip,
        Rect::from_points(style.at(3.2, 3.2), style.at(4.8, 4.8)),
        WHITE,
    );
    let covers = [
        ("a thumb", disc(8.7, 8.5, 1.8, SKIN), &[70, 71, 79, 80][..]),
        ("a glove", disc(0.0, 4.5, 1.2, BLACK), &[36]),
        ("a coin", disc(1.5, 0.5, 0.42, SKIN), &[1]),
        ("a slip of paper", slip, &[30, 31, 39, 40]),
    ];
    for (name, image, hidden) in covers {
        let doubtful = read(&image).unwrap().doubtful();
        let hidden: CellSet = Grid::cells()
            .filter(|cell| hidden.contains(&Size::CLASSIC.index(*cell)))
            .collect();
        assert!(
            hidden.is_subset(doubtful) && doubtful.len() <= hidden.len() + 4,
            "{name}: {doubtful:?}"
        );
    }
}

#[test]
fn a_highlighted_blank_is_not_covered() {
    let selected = Cell::new(0, 2).unwrap();
    for cells in [
        CellSet::only(selected),
        Variant::classic().peers(selected).with(selected),
    ] {
        let style = Style {
            shaded: (cells, [150, 190, 240]),
            ..Style::default()
        };
        super::assert_reads(&style.draw(&grid(CLASSIC)), CLASSIC, "highlighted");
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
                shaded: (Variant::classic().peers(middle), [255, 225, 130]),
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
