//! How rules look, and what setters draw, as data. Lengths are in cells, and `y` grows downwards.

use serde::{Deserialize, Serialize};

use crate::board::{Cell, CellSet};

/// Something drawn on a board or beside it, under the digits.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Figure {
    /// A line through points.
    Line {
        /// In order.
        points: Vec<Point>,
        /// What draws it.
        pen: Pen,
        /// The length of the barbs of an arrowhead at its end.
        head: Option<f64>,
        /// The colour of what it encloses.
        fill: Option<Tint>,
        /// Where it lies.
        layer: Layer,
    },
    /// A disc, a square or anything between.
    Shape(Shape),
    /// A dashed outline just inside some cells, with a small label in the first.
    Cage {
        /// What it encloses.
        cells: CellSet,
        /// It may be empty.
        label: String,
        /// The colour of both.
        tint: Tint,
    },
    /// Words or a number. Each line of it is centred.
    Text {
        /// Its middle.
        centre: Point,
        /// What it says.
        text: String,
        /// The size of its type.
        size: f64,
        /// Its colour.
        tint: Tint,
        /// How far it is turned clockwise, in degrees.
        angle: f64,
    },
}

/// A rectangle whose corners may be round.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Shape {
    /// Its middle.
    pub centre: Point,
    /// Its width before it is turned.
    pub width: f64,
    /// Its height before it is turned.
    pub height: f64,
    /// The radius of its corners. Half of its lesser side makes a disc or a pill.
    pub radius: f64,
    /// How far it is turned clockwise, in degrees.
    pub angle: f64,
    /// The colour inside.
    pub fill: Option<Tint>,
    /// What draws its edge.
    pub outline: Option<Pen>,
    /// Where it lies.
    pub layer: Layer,
}

/// Whether a figure is painted before the lines of the grid, or after.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Layer {
    Under,
    Over,
}

/// What draws a line.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Pen {
    /// How thick the line is.
    pub width: f64,
    /// Its colour.
    pub tint: Tint,
    /// What tells it from other lines where colour does not.
    pub pattern: Pattern,
}

/// The texture of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Pattern {
    Solid,
    Dashed,
    Dotted,
    /// Two thin lines side by side.
    Double,
    Zigzag,
    /// A thin line with a bead between each two cells.
    Beaded,
    /// A thin line with short strokes across it.
    Toothed,
}

/// A colour. The theme says what the named ones are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Tint {
    /// That of a clue.
    Ink,
    /// That of an empty cell.
    Paper,
    /// Between the two, for thin lines.
    Grey,
    /// Faint enough to read a digit on.
    Shade,
    /// Black in every theme, as a ratio's dot must be.
    Black,
    /// White in every theme.
    White,
    /// The customary colour of a kind of line.
    Hue(Hue),
    /// A setter's own red, green, blue and opacity, chosen for white paper.
    Rgba([u8; 4]),
}

/// The colours that setters give their lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs)]
pub enum Hue {
    Red,
    Orange,
    Gold,
    Green,
    Teal,
    Blue,
    Lavender,
    Purple,
}

impl Hue {
    /// In the order of the variants, so that a cast indexes a table that is made from it.
    pub const ALL: [Self; 8] = [
        Self::Red,
        Self::Orange,
        Self::Gold,
        Self::Green,
        Self::Teal,
        Self::Blue,
        Self::Lavender,
        Self::Purple,
    ];
}

/// A place, in cells from the board's top left corner.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct Point {
    pub x: f64,
    pub y: f64,
}

impl Point {
    /// The middle of a cell.
    pub fn of(cell: Cell) -> Self {
        Self {
            x: cell.column() as f64 + 0.5,
            y: cell.row() as f64 + 0.5,
        }
    }

    /// The middle of some cells, of which there is at least one.
    pub fn amid(cells: impl IntoIterator<Item = Cell>) -> Self {
        let points: Vec<Self> = cells.into_iter().map(Self::of).collect();
        let count = points.len().max(1) as f64;
        Self {
            x: points.iter().map(|point| point.x).sum::<f64>() / count,
            y: points.iter().map(|point| point.y).sum::<f64>() / count,
        }
    }

    /// The point this far to the right and down.
    #[must_use]
    pub fn offset(self, right: f64, down: f64) -> Self {
        Self {
            x: self.x + right,
            y: self.y + down,
        }
    }

    /// The point this far along the way to `other`.
    #[must_use]
    pub fn towards(self, other: Self, distance: f64) -> Self {
        let (right, down) = (other.x - self.x, other.y - self.y);
        let share = distance / right.hypot(down).max(f64::EPSILON);
        self.offset(right * share, down * share)
    }
}

impl Pen {
    /// An unbroken line.
    pub const fn solid(width: f64, tint: Tint) -> Self {
        Self::patterned(width, tint, Pattern::Solid)
    }

    /// A line with a texture.
    pub const fn patterned(width: f64, tint: Tint, pattern: Pattern) -> Self {
        Self {
            width,
            tint,
            pattern,
        }
    }
}

impl Shape {
    /// A filled square under the grid.
    pub fn square(centre: Point, side: f64, fill: Tint) -> Self {
        Self {
            centre,
            width: side,
            height: side,
            radius: 0.0,
            angle: 0.0,
            fill: Some(fill),
            outline: None,
            layer: Layer::Under,
        }
    }

    /// A filled disc under the grid.
    pub fn disc(centre: Point, diameter: f64, fill: Tint) -> Self {
        Self {
            radius: diameter / 2.0,
            ..Self::square(centre, diameter, fill)
        }
    }

    /// Whether it is the ground of a cell, or of several.
    pub fn is_shading(&self) -> bool {
        let is_upright = self.radius == 0.0 && self.angle == 0.0;
        is_upright && self.layer == Layer::Under && self.width.min(self.height) >= 0.95
    }

    /// The same with an edge.
    #[must_use]
    pub fn outlined(self, pen: Pen) -> Self {
        let outline = Some(pen);
        Self { outline, ..self }
    }

    /// The same, turned clockwise by so many degrees.
    #[must_use]
    pub fn turned(self, angle: f64) -> Self {
        Self { angle, ..self }
    }

    /// The same over the lines of the grid.
    #[must_use]
    pub fn over(self) -> Self {
        let layer = Layer::Over;
        Self { layer, ..self }
    }
}

impl Figure {
    /// A line under the grid.
    pub fn line(points: impl IntoIterator<Item = Point>, pen: Pen) -> Self {
        Self::Line {
            points: points.into_iter().collect(),
            pen,
            head: None,
            fill: None,
            layer: Layer::Under,
        }
    }

    /// A line under the grid, with a head whose barbs are this long.
    pub fn arrow(points: impl IntoIterator<Item = Point>, pen: Pen, barbs: f64) -> Self {
        Self::Line {
            points: points.into_iter().collect(),
            pen,
            head: Some(barbs),
            fill: None,
            layer: Layer::Under,
        }
    }

    /// Upright text.
    pub fn text(centre: Point, text: impl ToString, size: f64, tint: Tint) -> Self {
        Self::Text {
            centre,
            text: text.to_string(),
            size,
            tint,
            angle: 0.0,
        }
    }

    /// A letter or two in a bottom corner of a cell, this far to the right of its middle.
    pub(crate) fn tag(cell: Cell, text: impl ToString, right: f64) -> Self {
        Self::text(Point::of(cell).offset(right, 0.36), text, 0.2, Tint::Grey)
    }

    /// A tag in the bottom left corner, or beside those of the `earlier` areas that have the cell.
    pub(crate) fn tag_after(earlier: &[CellSet], cell: Cell, text: &str) -> Self {
        let taken = earlier.iter().filter(|area| area.contains(cell)).take(2);
        Self::tag(cell, text, 0.3 * (taken.count() as f64 - 1.0))
    }

    /// The ground of each of these cells.
    pub fn shading(cells: CellSet, tint: Tint) -> impl Iterator<Item = Self> {
        let ground = move |cell| Shape::square(Point::of(cell), 1.0, tint).into();
        cells.iter().map(ground)
    }

    /// Where it lies.
    pub fn layer(&self) -> Layer {
        match self {
            Self::Line { layer, .. } | Self::Shape(Shape { layer, .. }) => *layer,
            Self::Cage { .. } | Self::Text { .. } => Layer::Over,
        }
    }
}

impl From<Shape> for Figure {
    fn from(shape: Shape) -> Self {
        Self::Shape(shape)
    }
}
