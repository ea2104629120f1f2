//! Draws pictures of puzzles, in fonts that come with the crates.

use std::io::Cursor;

use ab_glyph::{Font, FontRef};
use image::{DynamicImage, ImageFormat, Rgb, RgbImage};
use kurbo::{Point, Rect, Shape};
use ninefold::Grid;
use ninefold::board::{CellSet, Size};
use ninefold::scan::Picture;

pub type Colour = [u8; 3];

pub const BLACK: Colour = [20, 20, 20];
pub const BLUE: Colour = [40, 90, 200];
pub const WHITE: Colour = [250, 250, 250];

/// How a grid looks. Lengths other than `cell` are in cells.
#[derive(Clone)]
pub struct Style {
    /// The side of a cell, in pixels.
    pub cell: f64,
    pub margin: f64,
    /// The rows and columns of a box.
    pub boxes: (usize, usize),
    pub font: Vec<u8>,
    pub digit_height: f64,
    pub paper: Colour,
    pub ink: Colour,
    pub cell_lines: Option<Colour>,
    pub has_border: bool,
    pub has_pencil_marks: bool,
    /// Cells with their own ink, and cells with their own paper.
    pub inked: (CellSet, Colour),
    pub shaded: (CellSet, Colour),
    pub bold: CellSet,
}

impl Default for Style {
    fn default() -> Self {
        Self {
            cell: 32.0,
            margin: 0.8,
            boxes: (3, 3),
            font: ttf_inter::REGULAR.to_vec(),
            digit_height: 0.55,
            paper: WHITE,
            ink: BLACK,
            cell_lines: Some([150, 150, 150]),
            has_border: true,
            has_pencil_marks: false,
            inked: (CellSet::EMPTY, BLUE),
            shaded: (CellSet::EMPTY, [255, 225, 130]),
            bold: CellSet::EMPTY,
        }
    }
}

/// One of egui's fonts, none of which the classifier was trained on.
pub fn egui_font(name: &str) -> Vec<u8> {
    let fonts = eframe::egui::FontDefinitions::default().font_data;
    fonts[name].font.as_ref().as_ref().to_vec()
}

impl Style {
    pub fn draw(&self, grid: &Grid) -> RgbImage {
        self.draw_any(|row, column| {
            let digit = grid.get(Size::CLASSIC.cell(row, column)?)?;
            char::from_digit(digit.get().into(), 10)
        })
    }

    /// Draws a grid of any size, given the symbol at each row and column.
    pub fn draw_any(&self, symbol: impl Fn(usize, usize) -> Option<char>) -> RgbImage {
        let size = self.boxes.0 * self.boxes.1;
        let side = ((size as f64 + 2.0 * self.margin) * self.cell) as u32;
        let mut image = RgbImage::from_pixel(side, side, Rgb(self.paper));
        let font = FontRef::try_from_slice(&self.font).unwrap();
        for (row, column) in (0..size * size).map(|index| (index / size, index % size)) {
            let is_in = |cells: CellSet| {
                Size::CLASSIC
                    .cell(row, column)
                    .is_some_and(|one| cells.contains(one))
            };
            let at = |x: f64, y: f64| self.at(column as f64 + x, row as f64 + y);
            if is_in(self.shaded.0) {
                fill(
                    &mut image,
                    Rect::from_points(at(0.0, 0.0), at(1.0, 1.0)),
                    self.shaded.1,
                );
            }
            if let Some(symbol) = symbol(row, column) {
                let ink = if is_in(self.inked.0) {
                    self.inked.1
                } else {
                    self.ink
                };
                let smears: &[f64] = if is_in(self.bold) {
                    &[-0.025, 0.0, 0.025]
                } else {
                    &[0.0]
                };
                for (x, y) in smears
                    .iter()
                    .flat_map(|x| smears.iter().map(move |y| (x, y)))
                {
                    let height = self.digit_height * self.cell;
                    write(&mut image, &font, symbol, at(0.5 + x, 0.5 + y), height, ink);
                }
            } else if self.has_pencil_marks {
                let marks = ('1'..='9').enumerate();
                for (index, mark) in
                    marks.filter(|(index, _)| (index * 5 + row + column * 3) % 7 < 3)
                {
                    let place = at(
                        0.22 + 0.28 * (index % 3) as f64,
                        0.22 + 0.28 * (index / 3) as f64,
                    );
                    write(&mut image, &font, mark, place, 0.2 * self.cell, self.ink);
                }
            }
        }
        self.rule(&mut image, size);
        image
    }

    /// Draws a killer. `dash` is the share of each cage's outline that is drawn.
    pub fn draw_killer(&self, digits: &Grid, dash: f64) -> RgbImage {
        const INSET: f64 = 0.1;
        const PERIOD: f64 = 0.125;

        let mut image = self.draw(digits);
        let font = FontRef::try_from_slice(&self.font).unwrap();
        for (row, column) in (0..9_u8).flat_map(|row| [0, 2, 4, 6, 8].map(|it| (row, it))) {
            let (width, height) = match (column, row) {
                (8, _) => (1.0, 1.0),
                (2 | 6, 1 | 3 | 5 | 7) => continue,
                (2 | 6, ..8) => (2.0, 2.0),
                _ => (2.0, 1.0),
            };
            let cage = Rect::from_origin_size((f64::from(column), f64::from(row)), (width, height));
            let Rect { x0, y0, x1, y1 } = cage.inset(-INSET);
            let dashes = |from: f64, to: f64| {
                let starts = (0..).map(move |index| from + PERIOD * f64::from(index));
                let starts = starts.take_while(move |&start| dash > 0.0 && start < to);
                starts.map(move |start| (start, to.min(start + dash * PERIOD)))
            };
            let across = dashes(x0, x1).flat_map(|(a, b)| [(a, y0, b, y0), (a, y1, b, y1)]);
            let down = dashes(y0, y1).flat_map(|(a, b)| [(x0, a, x0, b), (x1, a, x1, b)]);
            for (x0, y0, x1, y1) in across.chain(down) {
                let line = Rect::from_points(self.at(x0, y0), self.at(x1, y1));
                fill(&mut image, line.inflate(0.5, 0.5), self.ink);
            }
            for (offset, symbol) in [(0.08, '1'), (0.2, '5')] {
                let centre = self.at(x0 + offset, y0 + 0.12);
                write(
                    &mut image,
                    &font,
                    symbol,
                    centre,
                    0.17 * self.cell,
                    self.ink,
                );
            }
        }
        image
    }

    fn rule(&self, image: &mut RgbImage, size: usize) {
        let lines = if self.has_border {
            0..size + 1
        } else {
            1..size
        };
        for line in lines {
            let (along, end) = (line as f64, size as f64);
            let across = Rect::from_points(self.at(0.0, along), self.at(end, along));
            let down = Rect::from_points(self.at(along, 0.0), self.at(along, end));
            for (rect, period) in [(across, self.boxes.0), (down, self.boxes.1)] {
                if line % period == 0 {
                    fill(image, rect.inflate(1.2, 1.2), self.ink);
                } else if let Some(colour) = self.cell_lines {
                    fill(image, rect.inflate(0.5, 0.5), colour);
                }
            }
        }
    }

    /// Where a point of the grid, in cells, is drawn.
    pub fn at(&self, x: f64, y: f64) -> Point {
        Point::new((self.margin + x) * self.cell, (self.margin + y) * self.cell)
    }
}

pub fn paint(image: &mut RgbImage, shape: impl Shape, colour: Colour) {
    for (x, y, pixel) in image.enumerate_pixels_mut() {
        if shape.contains(Point::new(x.into(), y.into())) {
            *pixel = Rgb(colour);
        }
    }
}

pub fn fill(image: &mut RgbImage, rect: Rect, colour: Colour) {
    let rect = rect.round();
    for y in rect.y0 as u32..image.height().min(rect.y1 as u32) {
        for x in rect.x0 as u32..image.width().min(rect.x1 as u32) {
            image.put_pixel(x, y, Rgb(colour));
        }
    }
}

fn write(
    image: &mut RgbImage,
    font: &FontRef,
    symbol: char,
    centre: Point,
    height: f64,
    ink: Colour,
) {
    let outline = |scale: f32| {
        font.outline_glyph(font.glyph_id(symbol).with_scale(scale))
            .unwrap()
    };
    let glyph = outline(100.0 * height as f32 / outline(100.0).px_bounds().height());
    let bounds = glyph.px_bounds();
    let left = (centre.x as f32 - bounds.width() / 2.0).round() as u32;
    let top = (centre.y as f32 - bounds.height() / 2.0).round() as u32;
    glyph.draw(|x, y, share| {
        let pixel = image.get_pixel_mut(left + x, top + y);
        for (value, ink) in pixel.0.iter_mut().zip(ink) {
            *value =
                (f32::from(*value) + (f32::from(ink) - f32::from(*value)) * share.min(1.0)) as u8;
        }
    });
}

pub fn picture(image: &RgbImage) -> Picture {
    let rgba: Vec<_> = image
        .pixels()
        .map(|&Rgb([r, g, b])| [r, g, b, 255])
        .collect();
    let (width, height) = (image.width() as usize, image.height() as usize);
    Picture::from_rgba(width, height, rgba.as_flattened()).unwrap()
}

pub fn encoded(image: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    let image = DynamicImage::from(image.clone());
    image.write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}
