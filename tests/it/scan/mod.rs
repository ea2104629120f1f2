//! Reading puzzles from pictures that the tests draw and distort themselves.

mod cli;
mod corpus;
mod distort;
pub mod draw;
mod files;
mod games;
mod pages;

use std::cell::Cell as Counter;

use image::{Rgb, RgbImage, imageops};
use ninefold::board::{Cell, CellSet, Grid, Size};
use ninefold::scan::{Error, ErrorKind, Reading};
use ninefold::solver::Verdict;
use rand::RngExt;

use crate::support::*;
use distort::Distortion;
use draw::{BLACK, Style, WHITE, egui_font, picture};

fn read(image: &RgbImage) -> Result<Reading, Error> {
    picture(image).read(|| false)
}

fn classic() -> RgbImage {
    Style::default().draw(&grid(CLASSIC))
}

#[track_caller]
fn assert_reads(image: &RgbImage, clues: &str, name: &str) {
    let reading = read(image).unwrap_or_else(|error| panic!("{name}: {error}"));
    assert_eq!(*reading.grid(), grid(clues), "{name}");
    assert_eq!(reading.doubtful(), CellSet::EMPTY, "{name}");
    assert_eq!(reading.entries(), CellSet::EMPTY, "{name}");
    assert!(reading.is_sure(), "{name}");
}

#[test]
fn screenshots_are_read_in_many_styles() {
    let plain = Style::default;
    let styles = [
        (
            "dark",
            Style {
                paper: [25, 28, 36],
                ink: [220, 220, 230],
                cell_lines: Some([60, 64, 76]),
                font: egui_font("Ubuntu-Light"),
                ..plain()
            },
        ),
        (
            "only box lines",
            Style {
                has_border: false,
                cell_lines: None,
                font: egui_font("Hack"),
                ..plain()
            },
        ),
        (
            "cropped to the cells",
            Style {
                has_border: false,
                margin: 0.0,
                ..plain()
            },
        ),
        (
            "pencil marks",
            Style {
                cell: 44.0,
                has_pencil_marks: true,
                ..plain()
            },
        ),
        (
            "small digits",
            Style {
                cell: 50.0,
                digit_height: 0.27,
                ..plain()
            },
        ),
        (
            "tiny",
            Style {
                cell: 16.0,
                digit_height: 0.65,
                ..plain()
            },
        ),
    ];
    for (name, style) in styles {
        assert_reads(&style.draw(&grid(INKALA)), INKALA, name);
    }
}

#[test]
fn photos_are_read_however_they_are_distorted() {
    for (seed, distortion) in (0..).zip(Distortion::ALL) {
        let mut random = random(seed);
        let mut photo = distortion.apply(&classic(), &mut random);
        for value in photo.iter_mut() {
            *value = value.saturating_add_signed(random.random_range(-6..=6));
        }
        assert_reads(&photo, CLASSIC, &format!("{distortion:?}"));
    }
}

#[test]
fn a_grid_on_its_side_is_straightened_upright_and_its_corners_follow() {
    let style = Style {
        shaded: (CellSet::only(Cell::new(0, 2).unwrap()), [255, 200, 0]),
        ..Style::default()
    };
    let reading = read(&imageops::rotate90(&style.draw(&grid(CLASSIC)))).unwrap();
    assert_eq!(*reading.grid(), grid(CLASSIC));

    let expected = [(9.0, 0.0), (9.0, 9.0), (0.0, 9.0), (0.0, 0.0)];
    for ([x, y], (column, row)) in reading.corners().into_iter().zip(expected) {
        let distance = style.at(column, row).distance((x, y).into());
        assert!(distance < 5.0, "{:?}", reading.corners());
    }
    let straight = reading.straightened();
    assert_eq!((straight.width(), straight.height()), (540, 540));
    assert_eq!(straight.rgb().as_chunks().0[30 * 540 + 150], [255, 200, 0]);
}

#[test]
fn digits_with_no_lines_are_read_within_corners_given_in_any_order() {
    let style = Style {
        ink: WHITE,
        cell_lines: None,
        inked: (Size::CLASSIC.cells(), BLACK),
        ..Style::default()
    };
    let picture = picture(&style.draw(&grid(CLASSIC)));
    assert_eq!(
        picture.read(|| false).unwrap_err().kind(),
        ErrorKind::NoGrid
    );

    let rough = [(9.05, 9.0), (0.0, -0.05), (-0.05, 9.05), (8.95, 0.05)];
    let corners = rough
        .map(|(x, y)| style.at(x, y))
        .map(|at| [at.x as f32, at.y as f32]);
    let reading = picture.read_within(corners, || false).unwrap();
    assert_eq!(*reading.grid(), grid(CLASSIC));
}

#[test]
fn corners_that_enclose_nothing_are_refused() {
    let picture = picture(&classic());
    let dented = [[0.0, 0.0], [300.0, 0.0], [60.0, 60.0], [0.0, 300.0]];
    let far_off = [[0.0, 0.0], [1e30, 0.0], [1e30, 1e30], [0.0, 1e30]];
    for corners in [[[5.0; 2]; 4], [[f32::NAN; 2]; 4], dented, far_off] {
        let error = picture.read_within(corners, || false).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::NoGrid, "{corners:?}");
    }
}

#[test]
fn a_grid_with_too_few_digits_is_read_but_is_not_sure() {
    for digits in [
        Grid::EMPTY,
        grid(&format!("{}{}", &CLASSIC[..45], ".".repeat(36))),
    ] {
        let reading = read(&Style::default().draw(&digits)).unwrap();
        assert_eq!(
            (reading.grid(), reading.verdict()),
            (&digits, &Verdict::Multiple)
        );
        assert!(!reading.is_sure());
    }
}

/// A Sudoku whose boxes have so many rows and columns.
fn of_size(rows: usize, columns: usize, style: Style) -> RgbImage {
    let style = Style {
        boxes: (rows, columns),
        ..style
    };
    style.draw_any(|row, column| {
        let value = (row * columns + row / rows + column) % (rows * columns);
        "123456789ABCDEFG"
            .chars()
            .nth(value)
            .filter(|_| (row * 3 + column * 5) % 7 < 3)
    })
}

#[test]
fn grids_of_other_sizes_are_named() {
    for (rows, columns) in [(2, 2), (2, 3), (2, 4), (2, 5), (3, 4), (4, 4)] {
        let size = rows * columns;
        let style = Style {
            cell: 26.0,
            ..Style::default()
        };
        let image = of_size(rows, columns, style);
        let error = read(&image).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::OtherSize, "{size}: {error}");
        assert!(
            error.to_string().contains(&format!("{size}x{size}")),
            "{size}: {error}"
        );
    }
}

#[test]
fn nine_rows_are_not_bent_on_to_a_grid_of_eight_or_ten() {
    for (rows, columns, margin) in [(2, 4, 0.1), (2, 4, 0.45), (2, 5, 0.4)] {
        let style = Style {
            cell: 44.0,
            margin,
            ..Style::default()
        };
        let error = read(&of_size(rows, columns, style)).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::OtherSize, "{columns} {margin}");
    }
}

#[test]
fn a_killer_is_refused_by_its_cages() {
    let light = Style {
        cell: 48.0,
        ..Style::default()
    };
    let dark = Style {
        paper: BLACK,
        ink: WHITE,
        ..light.clone()
    };
    let killers = [
        ("dashed", light.draw_killer(&Grid::EMPTY, 0.5)),
        ("with clues", light.draw_killer(&grid(CLASSIC), 0.5)),
        ("solid and dark", dark.draw_killer(&grid(INKALA), 1.0)),
        ("only sums", light.draw_killer(&Grid::EMPTY, 0.0)),
    ];
    for (name, image) in killers {
        let error = read(&image).expect_err(name);
        assert_eq!(error.kind(), ErrorKind::Variant, "{name}");
        assert!(error.to_string().contains("cages"), "{error}");
    }
}

#[test]
fn a_grid_that_runs_off_the_picture_is_cut_off() {
    let whole = classic();
    for (x, y, width, height) in [
        (0, 0, 339, 285),
        (110, 0, 229, 339),
        (0, 0, 339, 170),
        (0, 0, 222, 222),
    ] {
        let part = imageops::crop_imm(&whole, x, y, width, height).to_image();
        let error = read(&part).unwrap_err();
        assert_eq!(error.kind(), ErrorKind::CutOff, "{width}x{height}: {error}");
    }
}

#[test]
fn pictures_of_nothing_have_no_grid() {
    let mut random = random(1);
    for (width, height) in [(1, 1), (2, 900), (900, 3), (200, 150)] {
        let blank = RgbImage::from_pixel(width, height, Rgb(WHITE));
        let noise = RgbImage::from_fn(width, height, |_, _| Rgb(random.random()));
        for image in [blank, noise] {
            assert_eq!(
                read(&image).unwrap_err().kind(),
                ErrorKind::NoGrid,
                "{width}x{height}"
            );
        }
    }
}

#[test]
fn reading_stops_as_soon_as_it_is_cancelled() {
    let picture = picture(&classic());
    for patience in [1, 5, 12] {
        let asked = Counter::new(0);
        let result = picture.read(|| {
            asked.set(asked.get() + 1);
            asked.get() >= patience
        });
        assert_eq!(result.unwrap_err().kind(), ErrorKind::Cancelled);
        assert_eq!(asked.get(), patience);
    }
}
