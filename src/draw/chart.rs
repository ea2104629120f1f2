//! Distributions side by side: for each, a dot for every value on a log scale, over a box plot.

use super::{Canvas, Colour, Font, Paint, Palette, Point, Rect, Stroke, Vec2, Weight};

/// The height of a line of text.
const LINE: f64 = 18.0;
const NAME: Font = Font::new(Weight::Medium, 13.0);
const FIGURE: Font = Font::new(Weight::Regular, 13.0);
const SMALL: Font = Font::new(Weight::Regular, 11.0);
/// Room for half of a label at each end of the axis.
const AXIS_INSET: f64 = 22.0;
const COLUMN_GAP: f64 = 20.0;

#[derive(Clone, Debug)]
pub struct Chart {
    /// What the values are.
    pub heading: String,
    pub rows: Vec<ChartRow>,
    /// A round value on the axis, in words.
    pub label: fn(f64) -> String,
}

#[derive(Clone, Debug)]
pub struct ChartRow {
    pub name: String,
    /// What stands under [`Chart::COLUMNS`].
    pub figures: [String; 3],
    /// The lower quartile, the median and the upper quartile.
    pub quartiles: [f64; 3],
    pub dots: Vec<Dot>,
}

#[derive(Clone, Copy, Debug)]
pub struct Dot {
    pub value: f64,
    pub is_lower_bound: bool,
    /// Dots of the same subject stand equally high in their rows.
    pub subject: usize,
}

impl Chart {
    pub const COLUMNS: [&str; 3] = ["Median", "Total", "Gave up"];
    pub const KEY: &str =
        "Dot: a puzzle. Arrow: a search that gave up. Box: the middle half. Bar: the median.";

    /// The height that gives each row this much.
    pub fn height(rows: usize, row_height: f64) -> f64 {
        2.0 * LINE + rows as f64 * row_height
    }

    pub fn place(&self, room: Rect) -> PlacedChart<'_> {
        let dots = self.rows.iter().flat_map(|row| &row.dots);
        let values = dots.map(|dot| dot.value);
        let least = values.clone().reduce(f64::min).unwrap_or(0.0);
        PlacedChart {
            chart: self,
            room,
            ticks: ticks(least, values.fold(0.0, f64::max)),
        }
    }
}

/// At least two round values, which enclose these. A short range has 2s and 5s between its powers of ten.
fn ticks(least: f64, greatest: f64) -> Vec<f64> {
    let is_short = greatest < 100.0 * least.max(1.0);
    let leading: &[f64] = if is_short { &[1.0, 2.0, 5.0] } else { &[1.0] };
    let in_decade = |power| leading.iter().map(move |it| it * 10_f64.powi(power));
    let round = Vec::from_iter([0.0].into_iter().chain((0..21).flat_map(in_decade)));
    let first = round.partition_point(|&it| it <= least) - 1;
    let last = round.partition_point(|&it| it < greatest).max(first + 1);
    round[first..=last].into()
}

/// A chart in its room.
pub struct PlacedChart<'a> {
    chart: &'a Chart,
    room: Rect,
    ticks: Vec<f64>,
}

impl PlacedChart<'_> {
    /// A row's name, figures and dots.
    pub fn row(&self, row: usize) -> Rect {
        let height = (self.room.height() - 2.0 * LINE) / self.chart.rows.len() as f64;
        let top = self.room.y0 + LINE + height * row as f64;
        Rect::new(self.room.x0, top, self.room.x1, top + height)
    }

    fn band(&self, row: usize) -> Rect {
        let row = self.row(row);
        Rect::new(row.x0, row.y0 + LINE + 2.0, row.x1, row.y1 - 2.0)
    }

    /// The scale is that of one more than the value, so that it has a place for zero.
    fn x(&self, value: f64) -> f64 {
        let [low, high] = [self.ticks[0], self.ticks[self.ticks.len() - 1]].map(f64::ln_1p);
        let share = (value.ln_1p() - low) / (high - low);
        self.room.x0 + AXIS_INSET + share * (self.room.width() - 2.0 * AXIS_INSET)
    }

    pub fn position(&self, row: usize, dot: Dot) -> Point {
        /// Its multiples spread evenly, however many there are.
        const GOLDEN_RATIO: f64 = 1.618_033_988_749_895;
        let share = (0.5 + dot.subject as f64 * GOLDEN_RATIO).fract();
        let band = self.band(row).inflate(0.0, -5.0);
        Point::new(self.x(dot.value), band.y0 + share * band.height())
    }

    /// The dot that is nearest to a point, with its row, if any is within `reach`.
    pub fn dot_near(&self, point: Point, reach: f64) -> Option<(usize, Dot)> {
        let rows = self.chart.rows.iter().enumerate();
        let dots = rows.flat_map(|(index, row)| row.dots.iter().map(move |&dot| (index, dot)));
        let distance = |&(row, dot): &(usize, Dot)| self.position(row, dot).distance(point);
        dots.filter(|it| distance(it) <= reach)
            .min_by(|a, b| distance(a).total_cmp(&distance(b)))
    }

    pub fn paint(&self, canvas: &mut dyn Canvas, colours: &Palette) {
        self.table(canvas, colours);
        for row in 0..self.chart.rows.len() {
            self.distribution(canvas, row, colours);
        }
        if self.chart.rows.iter().any(|row| !row.dots.is_empty()) {
            for &tick in &self.ticks {
                let centre = Point::new(self.x(tick), self.room.y1 - LINE / 2.0);
                canvas.text(centre, &(self.chart.label)(tick), SMALL, colours.faint_ink);
            }
        }
    }

    /// Rings one subject's dot in each row, and that of the `chosen` row strongly.
    pub fn ring(&self, canvas: &mut dyn Canvas, dots: &[Dot], chosen: usize, colours: &Palette) {
        for (row, &dot) in dots.iter().enumerate() {
            let (centre, width) = (
                self.position(row, dot),
                if row == chosen { 2.5 } else { 1.0 },
            );
            let paint = Paint {
                fill: Some(colours.surface),
                outline: Some(Stroke::new(width, colours.ink)),
            };
            canvas.circle(centre, 5.5, paint);
            mark(canvas, centre, dot, 3.0, colours);
        }
    }

    fn table(&self, canvas: &mut dyn Canvas, colours: &Palette) {
        let Chart { heading, rows, .. } = self.chart;
        let top = self.room.y0 + LINE / 2.0;
        let middle = |row| self.row(row).y0 + LINE / 2.0 + 2.0;
        let mut right = self.room.x1;
        for (column, title) in Chart::COLUMNS.into_iter().enumerate().rev() {
            let mut width = write_to_left(canvas, (right, top), title, SMALL, colours.faint_ink);
            for (index, row) in rows.iter().enumerate() {
                let (end, text) = ((right, middle(index)), &row.figures[column]);
                width = width.max(write_to_left(canvas, end, text, FIGURE, colours.ink));
            }
            right -= width + COLUMN_GAP;
        }
        let mut write = |y, text: &str, font: Font, colour| {
            let font = font.fitted(canvas, text, right - self.room.x0);
            let centre = Point::new(self.room.x0 + canvas.text_width(text, font) / 2.0, y);
            canvas.text(centre, text, font, colour);
        };
        write(top, heading, SMALL, colours.faint_ink);
        for (index, row) in rows.iter().enumerate() {
            write(middle(index), &row.name, NAME, colours.ink);
        }
    }

    fn distribution(&self, canvas: &mut dyn Canvas, row: usize, colours: &Palette) {
        let (
            band,
            ChartRow {
                quartiles, dots, ..
            },
        ) = (self.band(row), &self.chart.rows[row]);
        canvas.rectangle(band, 4.0, Paint::fill(colours.ground));
        if dots.is_empty() {
            return;
        }
        let upright = |x| [Point::new(x, band.y0), Point::new(x, band.y1)];
        for &tick in &self.ticks {
            canvas.line(&upright(self.x(tick)), Stroke::new(1.0, colours.line), None);
        }
        let [lower, median, upper] = quartiles.map(|it| self.x(it));
        let middle_half = Rect::new(lower, band.y0, upper, band.y1);
        canvas.rectangle(middle_half, 0.0, Paint::fill(colours.accent_ground));
        let radius = if dots.len() > 150 { 1.8 } else { 2.8 };
        for &dot in dots {
            mark(canvas, self.position(row, dot), dot, radius, colours);
        }
        canvas.line(&upright(median), Stroke::new(2.0, colours.ink), None);
    }
}

/// A lower bound points to where its value would be.
fn mark(canvas: &mut dyn Canvas, centre: Point, dot: Dot, radius: f64, colours: &Palette) {
    if dot.is_lower_bound {
        let corners = [(-1.0, -1.3), (1.6, 0.0), (-1.0, 1.3)];
        canvas.polygon(
            &corners.map(|it| centre + radius * Vec2::from(it)),
            colours.bad,
        );
    } else {
        canvas.circle(centre, radius, Paint::fill(colours.accent.faded(0.75)));
    }
}

/// Writes a line that ends at a point, and returns its width.
fn write_to_left(
    canvas: &mut dyn Canvas,
    (right, middle): (f64, f64),
    text: &str,
    font: Font,
    colour: Colour,
) -> f64 {
    let width = canvas.text_width(text, font);
    canvas.text(Point::new(right - width / 2.0, middle), text, font, colour);
    width
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_axis_runs_between_round_values() {
        assert_eq!(ticks(0.0, 950.0), [0.0, 1.0, 10.0, 100.0, 1000.0]);
        assert_eq!(ticks(43.0, 5000.0), [10.0, 100.0, 1000.0, 10_000.0]);
        assert_eq!(ticks(43.0, 120.0), [20.0, 50.0, 100.0, 200.0]);
        assert_eq!(ticks(50.0, 50.0), [50.0, 100.0]);
        assert_eq!(ticks(0.0, 0.0), [0.0, 1.0]);
    }
}
