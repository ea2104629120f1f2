//! Pictures with several grids.

use image::{Rgb, RgbImage, imageops};
use ninefold::board::{CellSet, Digit, Grid};
use ninefold::scan::ErrorKind;

use super::distort::Distortion;
use super::draw::{BLACK, Style, WHITE, picture};
use super::{assert_reads, classic, of_size};
use crate::support::*;

/// Pictures on one sheet, each with its left and its top.
pub fn page(parts: &[(&RgbImage, u32, u32)]) -> RgbImage {
    let width = parts.iter().map(|(part, x, _)| x + part.width()).max();
    let height = parts.iter().map(|(part, _, y)| y + part.height()).max();
    let mut page = RgbImage::from_pixel(width.unwrap(), height.unwrap(), Rgb(WHITE));
    for &(part, x, y) in parts {
        imageops::replace(&mut page, part, x.into(), y.into());
    }
    page
}

fn read_all(image: &RgbImage) -> Vec<Result<Grid, ErrorKind>> {
    let grids = picture(image).read_all(|| false).unwrap().into_iter();
    let grids = grids.map(|grid| grid.map(|one| *one.grid()).map_err(|error| error.kind()));
    grids.collect()
}

/// Different puzzles: the classic one, with its digits moved on by one each time.
fn puzzles(count: u8) -> Vec<Grid> {
    let renamed = |shift: u8| {
        let rename = |digit: Digit| Digit::new((digit.get() + shift) % 9 + 1);
        let clues = grid(CLASSIC);
        Grid::cells().fold(clues, |all, cell| {
            all.with(cell, clues.get(cell).and_then(rename))
        })
    };
    (0..count).map(renamed).collect()
}

fn sized(cell: f64) -> Style {
    Style {
        cell,
        ..Style::default()
    }
}

#[test]
fn grids_come_row_by_row_however_close_they_stand_and_the_page_is_turned() {
    let puzzles = puzzles(4);
    let expected: Vec<_> = puzzles.iter().copied().map(Ok).collect();
    let sheet = |margin| {
        let style = Style {
            margin,
            ..sized(26.0)
        };
        let [a, b, c, d] = [0, 1, 2, 3].map(|index| style.draw(&puzzles[index]));
        let side = a.width();
        page(&[(&a, 0, 0), (&b, side, 0), (&c, 0, side), (&d, side, side)])
    };
    for margin in [0.12, 0.15, 0.5] {
        assert_eq!(read_all(&sheet(margin)), expected, "{margin}");
    }
    let turned = Distortion::Turned.apply(&sheet(1.0), &mut random(3));
    assert_eq!(read_all(&imageops::rotate180(&turned)), expected);
}

#[test]
fn grids_of_different_sizes_are_all_read() {
    let puzzles = puzzles(3);
    let [large, upper, lower] =
        [(0, 48.0), (1, 22.0), (2, 22.0)].map(|(index, cell)| sized(cell).draw(&puzzles[index]));
    let sheet = page(&[(&large, 0, 0), (&upper, 520, 20), (&lower, 510, 260)]);
    assert_eq!(
        read_all(&sheet),
        Vec::from_iter(puzzles.into_iter().map(Ok))
    );
}

#[test]
fn a_grid_that_cannot_be_read_is_an_error_in_its_place() {
    for (rows, columns) in [(2, 2), (2, 4), (4, 4)] {
        let other = of_size(rows, columns, Style::default());
        let sheet = page(&[(&other, 0, 0), (&classic(), other.width(), 0)]);
        let expected = [Err(ErrorKind::OtherSize), Ok(grid(CLASSIC))];
        assert_eq!(read_all(&sheet), expected, "{rows}x{columns}");
    }
}

#[test]
fn a_killer_beside_a_puzzle_is_an_error_in_its_place() {
    let killer = sized(40.0).draw_killer(&Grid::EMPTY, 0.5);
    let puzzle = sized(40.0).draw(&grid(CLASSIC));
    let sheet = page(&[(&puzzle, 0, 0), (&killer, puzzle.width(), 0)]);
    assert_eq!(
        read_all(&sheet),
        [Ok(grid(CLASSIC)), Err(ErrorKind::Variant)]
    );
}

#[test]
fn what_lies_beside_a_puzzle_is_left_out() {
    let neighbour = Style::default().draw(&grid(INKALA));
    let cut = |width, height| imageops::crop_imm(&neighbour, 0, 0, width, height).to_image();
    let crossword = Style {
        boxes: (1, 13),
        shaded: (Grid::cells().step_by(7).collect::<CellSet>(), BLACK),
        ..sized(24.0)
    };
    let others = [
        (
            "a small solution",
            sized(18.0).draw(&grid(INKALA_SOLVED)),
            60,
        ),
        ("a blank grid", Style::default().draw(&Grid::EMPTY), 0),
        ("a crossword", crossword.draw_any(|_, _| None), 0),
        ("most of a puzzle", cut(275, 339), 0),
        ("two thirds of a puzzle", cut(222, 339), 0),
        ("a corner of a puzzle", cut(222, 222), 117),
    ];
    for (name, other, top) in others {
        let sheet = page(&[(&classic(), 0, 0), (&other, 440, top)]);
        assert_eq!(read_all(&sheet), [Ok(grid(CLASSIC))], "{name}");
        assert_reads(&sheet, CLASSIC, name);
    }
}

#[test]
fn solutions_of_one_size_are_all_read() {
    let solutions = [CLASSIC_SOLVED, INKALA_SOLVED].map(grid);
    let [first, second] = solutions.map(|solution| sized(20.0).draw(&solution));
    let sheet = page(&[(&first, 0, 0), (&second, 0, 220)]);
    assert_eq!(read_all(&sheet), solutions.map(Ok));
}
