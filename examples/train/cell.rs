//! Draws one labelled cell, as a newspaper, a pen or a screen might, and spoils it as a camera does.
//!
//! Paper has the shade 0 and ink the shade 1. Lengths are in cells. The numbers are the ranges and
//! odds of the distribution that the classifier learns.

use std::f64::consts::{PI, TAU};
use std::ops::Range;

use kurbo::{Affine, Line, Point, Vec2};
use ninefold::scan::network::{BLANK, TURNED};
use ninefold::scan::patch::{Patch, Pixels, SIDE, SPAN};
use rand::RngExt;

use crate::Random;
use crate::canvas::{CLEAR, Canvas, blurred};
use crate::fonts::{Face, Fonts};
use crate::handwriting::{self, Sway, within};

const BLANK_SHARE: f64 = 0.22;
const TURNED_SHARE: f64 = 0.07;
const HANDWRITTEN_SHARE: f64 = 0.5;
const SCREEN_SHARE: f64 = 0.35;
/// The share of cells that are seen closer, as those of a grid with small digits are.
const ZOOMED_SHARE: f64 = 0.12;

const PRINT_HEIGHTS: Range<f64> = 0.32..0.84;
const PEN_HEIGHTS: Range<f64> = 0.27..0.86;
const MARK_HEIGHTS: Range<f64> = 0.12..0.27;

pub struct Sample {
    pub pixels: Pixels,
    pub class: usize,
    /// How an upright digit is written.
    pub style: Option<Style>,
}

#[derive(Clone, Copy)]
pub struct Style {
    /// As a share of the patch.
    pub height: f32,
    pub is_handwritten: bool,
}

pub fn draw(fonts: &Fonts, random: &mut Random) -> Sample {
    let mut scene = Scene::new(fonts, random);
    let ink = scene.background();
    let (class, style) = if scene.chance(BLANK_SHARE) {
        scene.blank(ink);
        (BLANK, None)
    } else if scene.chance(TURNED_SHARE) {
        scene.turned_digit(ink);
        (TURNED, None)
    } else {
        let digit = scene.any_digit();
        (digit, Some(scene.digit(digit, 0.0, ink)))
    };
    scene.clutter();
    let pixels = scene.photograph(class);
    Sample {
        pixels,
        class,
        style,
    }
}

struct Scene<'a> {
    canvas: Canvas,
    fonts: &'a Fonts,
    random: &'a mut Random,
    is_screen: bool,
    /// Digits and marks are drawn smaller by this factor, and the cell is seen larger.
    zoom: f64,
    /// The most blur, in pixels, that leaves what is drawn legible.
    max_blur: f64,
}

impl<'a> Scene<'a> {
    fn new(fonts: &'a Fonts, random: &'a mut Random) -> Self {
        let zoom = if random.random_bool(ZOOMED_SHARE) {
            random.random_range(1.0..1.7)
        } else {
            1.0
        };
        let scale = zoom * SIDE as f64 / f64::from(SPAN) * random.random_range(0.9..1.2);
        let misplacement = if random.random_bool(0.2) { 0.14 } else { 0.06 };
        let view = Affine::translate(Vec2::splat(SIDE as f64 / 2.0))
            * Affine::scale_non_uniform(scale * random.random_range(0.92..1.08), scale)
            * Affine::rotate(random.random_range(-0.05..0.05))
            * Affine::translate(within(misplacement / zoom, random));
        Self {
            canvas: Canvas::new(view),
            fonts,
            is_screen: random.random_bool(SCREEN_SHARE),
            random,
            zoom,
            max_blur: 1.7,
        }
    }

    fn chance(&mut self, share: f64) -> bool {
        self.random.random_bool(share)
    }

    fn any(&mut self, range: Range<f64>) -> f64 {
        self.random.random_range(range)
    }

    fn any_digit(&mut self) -> usize {
        self.random.random_range(1..=9)
    }

    /// Draws the shading, the highlight and the lines, and returns the shade for the digit.
    fn background(&mut self) -> f64 {
        let mut ink = 1.0;
        let edges = [(1.0, 0.0), (-1.0, 0.0), (0.0, 1.0), (0.0, -1.0)].map(Vec2::from);
        let is_shaded = self.chance(0.3);
        for edge in edges {
            if is_shaded && self.chance(0.6) {
                let shade = self.any(-0.7..1.0);
                self.canvas.region(shade, |at| 0.5 - at.to_vec2().dot(edge));
            }
        }
        if self.chance(if self.is_screen { 0.35 } else { 0.05 }) {
            let half = self.any(0.38..0.5);
            let radius = half.min(self.any(0.0..0.9));
            let tile = move |at: Point| {
                let beyond = |along: f64| (along.abs() - half + radius).max(0.0);
                Vec2::new(beyond(at.x), beyond(at.y)).length() - radius
            };
            if self.chance(0.3) {
                let (shade, width) = (self.any(0.2..1.2), self.any(0.01..0.04));
                self.canvas.region(shade, |at| tile(at).abs() - width);
            } else if self.chance(0.4) {
                let shade = self.any(0.7..1.3);
                self.canvas.region(shade, tile);
                ink = self.any(-0.3..0.1);
            } else {
                let shade = self.any(-0.5..0.5);
                self.canvas.region(shade, tile);
            }
        }
        let thin_shade = if self.chance(0.1) {
            0.0
        } else {
            self.any(-0.2..1.2)
        };
        for edge in edges {
            let (shade, width) = if self.chance(0.33) {
                (self.any(0.4..1.6), self.any(0.03..0.15))
            } else {
                (thin_shade, self.any(0.015..0.05))
            };
            let line = Line::new(
                (edge / 2.0 + edge.turn_90()).to_point(),
                (edge / 2.0 - edge.turn_90()).to_point(),
            );
            let coverage = self.canvas.stroked(&[line], Affine::IDENTITY, width);
            self.canvas.paint(&coverage, shade);
        }
        ink
    }

    fn turned_digit(&mut self, ink: f64) {
        let digit = self.any_digit();
        // Upside down, these are digits still, or nearly.
        let is_reversible = matches!(digit, 1 | 6 | 8 | 9);
        let quarters = if !is_reversible && self.chance(0.5) {
            2.0
        } else if self.chance(0.5) {
            1.0
        } else {
            3.0
        };
        self.digit(digit, quarters * PI / 2.0, ink);
    }

    fn digit(&mut self, digit: usize, angle: f64, ink: f64) -> Style {
        let is_handwritten =
            !self.is_screen && self.chance(HANDWRITTEN_SHARE / (1.0 - SCREEN_SHARE));
        let height = self.any(if is_handwritten {
            PEN_HEIGHTS
        } else {
            PRINT_HEIGHTS
        });
        let height = height / self.zoom;
        let stray = if is_handwritten { 0.14 } else { 0.06 } / self.zoom;
        let place = Affine::translate(within(stray, self.random))
            * Affine::rotate(angle)
            * Affine::scale(height);
        let coverage = if is_handwritten {
            self.written(digit, place, height)
        } else {
            let face = self.fonts.printed(self.random);
            let width = Affine::scale_non_uniform(self.any(0.82..1.18), 1.0);
            self.canvas.filled(face.digit(digit), place * width)
        };
        // A hairline is drawn as dark as any other stroke, or the lines and the noise would hide it.
        let darkest = coverage.into_iter().fold(0.1, f32::max);
        self.canvas
            .paint(&coverage.map(|share| share / darkest), ink);
        if !self.is_screen && height > 0.45 && self.chance(0.08) {
            self.jottings(ink, 0.3..0.38);
        }
        let pixels = height * self.canvas.scale();
        self.max_blur = pixels * if is_handwritten { 0.075 } else { 0.115 };
        Style {
            height: pixels as f32 / SIDE as f32,
            is_handwritten,
        }
    }

    fn written(&mut self, digit: usize, place: Affine, height: f64) -> Pixels {
        if self.chance(0.85) {
            let strokes = handwriting::digit(digit, self.random);
            let width = self.any(0.05..0.2);
            let within_height = place * Affine::scale(1.0 - width);
            return self.canvas.stroked(&strokes, within_height, width * height);
        }
        let sway = Sway::new(self.random);
        let swayed = |line: &Line| Line::new(sway.apply(line.p0), sway.apply(line.p1));
        let face = self.fonts.handwritten(self.random);
        let outline: Vec<Line> = face.digit(digit).iter().map(swayed).collect();
        let slant = Affine::skew(self.any(-0.3..0.15), 0.0);
        self.canvas.filled(&outline, place * slant)
    }

    fn blank(&mut self, ink: f64) {
        if self.chance(if self.is_screen { 0.75 } else { 0.15 }) {
            self.pencil_marks(ink);
        } else if self.chance(0.2) {
            self.jottings(ink, 0.24..0.38);
        } else if self.chance(0.12) {
            let dot = within(0.25, self.random).to_point();
            let radius = self.any(0.02..0.09);
            self.canvas.region(ink, |at| at.distance(dot) - radius);
        }
    }

    /// Candidates as a program sets them: on a pad of three by three, or in a row.
    fn pencil_marks(&mut self, ink: f64) {
        let face = self.fonts.printed(self.random);
        let height = self.any(MARK_HEIGHTS) / self.zoom;
        let shade = ink + self.any(-0.45..0.1) * (2.0 * ink - 1.0);
        if self.chance(0.7) {
            let pitch = self.any(0.24..0.34).max(height * 1.1);
            let (fullness, is_in_order) = (self.any(0.05..0.9), self.chance(0.7));
            for place in 0..9 {
                if self.chance(fullness) {
                    let digit = if is_in_order {
                        place + 1
                    } else {
                        self.any_digit()
                    };
                    let at = Vec2::new((place % 3) as f64 - 1.0, (place / 3) as f64 - 1.0);
                    self.mark(face, digit, at * pitch, height, shade);
                }
            }
        } else {
            let count = self.random.random_range(1..=5);
            let height = if count > 1 { height * 1.15 } else { height };
            let pitch = (0.8 * height).min(0.9 / f64::from(count));
            let y = if self.chance(0.5) {
                0.0
            } else {
                self.any(-0.33..0.33)
            };
            for place in 0..count {
                let x = (f64::from(place) - f64::from(count - 1) / 2.0) * pitch;
                let digit = self.any_digit();
                self.mark(face, digit, Vec2::new(x, y), height, shade);
            }
        }
    }

    fn mark(&mut self, face: &Face, digit: usize, at: Vec2, height: f64, shade: f64) {
        let place = Affine::translate(at) * Affine::scale(height);
        let coverage = self.canvas.filled(face.digit(digit), place);
        self.canvas.paint(&coverage, shade);
    }

    /// Candidates as a hand writes them, this far from the middle.
    fn jottings(&mut self, ink: f64, distances: Range<f64>) {
        for _ in 0..self.random.random_range(1..=4) {
            let direction = Vec2::from_angle(self.any(0.0..TAU));
            let at = direction / direction.x.abs().max(direction.y.abs());
            let place = Affine::translate(at * self.any(distances.clone()))
                * Affine::scale(self.any(0.13..0.25) / self.zoom);
            let strokes = handwriting::digit(self.any_digit(), self.random);
            let width = self.any(0.015..0.04);
            let coverage = self.canvas.stroked(&strokes, place, width);
            let shade = ink * self.any(0.4..1.0);
            self.canvas.paint(&coverage, shade);
        }
    }

    /// Creases, arrows, shadows and the other side of the page.
    fn clutter(&mut self) {
        if self.chance(0.08) {
            let through = within(0.45, self.random).to_point();
            let along = Vec2::from_angle(self.any(0.0..TAU));
            let line = Line::new(through - along, through + along);
            let (width, strength) = (self.any(0.01..0.05), self.any(0.2..0.9) as f32);
            let coverage = self.canvas.stroked(&[line], Affine::IDENTITY, width);
            let shade = self.any(-0.4..1.0);
            self.canvas
                .paint(&coverage.map(|share| share * strength), shade);
        }
        if self.is_screen {
            return;
        }
        if self.chance(0.3) {
            let mirrored = Affine::translate(within(0.35, self.random))
                * Affine::scale(self.any(0.3..0.9))
                * Affine::FLIP_X;
            let digit = self.any_digit();
            let outline = self.fonts.printed(self.random).digit(digit);
            let coverage = blurred(&self.canvas.filled(outline, mirrored), 0.8, 0.8);
            let strength = self.any(0.03..0.22) as f32;
            self.canvas
                .paint(&coverage.map(|share| share * strength), 1.0);
        }
        let across = Vec2::from_angle(self.any(0.0..TAU)) * self.any(0.5..6.0);
        let (start, depth) = (self.any(-1.0..1.0), self.any(0.0..0.68).powi(3));
        self.canvas
            .add(|at| depth * (at.to_vec2().dot(across) + start).clamp(-1.0, 1.0));
    }

    fn photograph(&mut self, class: usize) -> Pixels {
        let softness = self.any(0.0..1.0).powi(if self.is_screen { 3 } else { 1 });
        let blur = 0.2 + softness * self.max_blur.min(2.0) * 0.9;
        let (across, down) = (blur * self.any(0.7..1.2), blur * self.any(0.7..1.2));
        let mut pixels = blurred(&self.canvas.pixels, across, down);
        if self.chance(0.25) {
            let (soft, sharpening) = (blurred(&pixels, 1.5, 1.5), self.any(0.2..1.2) as f32);
            for (pixel, soft) in pixels.iter_mut().zip(soft) {
                *pixel += sharpening * (*pixel - soft);
            }
        }

        // What blur leaves of a digit's contrast.
        let contrast = (1.0 / (1.0 + 0.6 * blur * blur)) as f32;
        if !self.is_screen || self.chance(0.3) {
            let grain = self.any(0.3..1.4);
            let noise = CLEAR.map(|_| self.random.random_range(-1.0..1.0));
            let strength = (self.any(0.1..0.7).powi(2) * (0.2 + grain * 0.6)) as f32 * contrast;
            for (pixel, noise) in pixels.iter_mut().zip(blurred(&noise, grain, grain)) {
                *pixel += strength * noise;
            }
        }

        // The grid's other digits may be paler than this one, or far stronger.
        let patch = Patch::new(&pixels);
        let typical = if class == BLANK {
            contrast * self.any(0.55..1.6) as f32
        } else if self.chance(0.2) {
            patch.contrast * self.any(2.0..6.0) as f32
        } else {
            patch.contrast
        };
        patch.normalised(typical.max(0.05))
    }
}
