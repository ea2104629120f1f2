//! The Compare tab's table, with bars on a log scale.

use egui::accesskit::Role;
use egui::{
    Align, Align2, Color32, Label, Layout, Rect, Response, RichText, Sense, StrokeKind, Ui, Vec2,
    WidgetInfo, vec2,
};

use crate::app::model::SearchSource;
use crate::app::view::View;
use crate::app::view::parts::theme::{medium, regular};
use crate::app::view::parts::widgets::within;
use crate::search::{Outcome, Snapshot};
use crate::text::{brief, compact, grouped};

const ROW: f32 = 26.0;
/// A row that is this high has the name and the result on a line of their own, over the bars.
const TALL_ROW: f32 = 44.0;
const PADDING: Vec2 = vec2(10.0, 4.0);
const HEADINGS: [&str; 5] = [
    "Bars: log scale",
    "Placements",
    "Backtracks",
    "CPU time",
    "Work",
];
/// Where each column starts and ends, as shares of the width. The result stands at the right edge.
const COLUMNS: [[f32; 2]; 5] = [
    [0.0, 0.27],
    [0.27, 0.44],
    [0.44, 0.61],
    [0.61, 0.755],
    [0.755, 0.87],
];
const TALL_COLUMNS: [[f32; 2]; 5] = [
    [0.0, 0.76],
    [0.0, 0.3],
    [0.3, 0.6],
    [0.6, 0.86],
    [0.86, 1.0],
];
/// A table narrower than this has short numbers, unless its rows are tall.
const NARROW: f32 = 480.0;

/// One racer's line of the table.
struct Standing {
    name: String,
    /// Placements, backtracks and CPU time.
    figures: [Figure; 3],
    /// How many times as many steps it has taken as the winner.
    work: Option<String>,
    state: State,
}

impl Standing {
    fn sentence(&self) -> String {
        let [placements, backtracks, time] = self.figures.each_ref().map(|it| &it.text);
        let (name, state) = (&self.name, self.state.text());
        let work = self
            .work
            .as_ref()
            .map(|it| format!(", {it} the winner's work"));
        let work = work.unwrap_or_default();
        format!("{name}: {placements} placements, {backtracks} backtracks, {time}, {state}{work}")
    }

    /// Gives a screen reader the whole line, as a widget in this place.
    fn announce(&self, ui: &Ui, place: Rect, lane: usize) -> Response {
        let line = ui.interact(place, ui.scope_id().with(lane), Sense::hover());
        line.widget_info(|| WidgetInfo::labeled(Role::Row, true, self.sentence()));
        line
    }
}

struct Figure {
    value: f64,
    text: String,
}

#[derive(Clone, Copy, PartialEq)]
enum State {
    Ready,
    Running,
    Stopped,
    /// A trace has no more steps, and has not solved the puzzle.
    CutShort,
    /// One of our own searches has no more steps, and no answer.
    GaveUp,
    Ended(Outcome),
}

impl State {
    fn text(self) -> &'static str {
        match self {
            Self::Ready => "ready",
            Self::Running => "running",
            Self::Stopped => "stopped",
            Self::CutShort => "just stops",
            Self::GaveUp => "gave up",
            Self::Ended(Outcome::Solved) => "solved",
            Self::Ended(Outcome::NoSolution) => "no solution",
        }
    }
}

pub fn least_height(racers: usize) -> f32 {
    ROW * (racers + 1) as f32 + 2.0 * PADDING.y
}

impl View<'_> {
    pub fn race_table(&self, ui: &mut Ui, rect: Rect) {
        let (painter, colours) = (ui.painter().clone(), &self.colours);
        let outline = (1.0, colours.line);
        painter.rect(rect, 8, colours.surface, outline, StrokeKind::Inside);
        let inner = rect.shrink2(PADDING);
        let (headings, body) = inner.split_top_bottom_at_y(inner.top() + ROW);
        let height = body.height() / self.model.sources().len() as f32;
        let is_tall = height >= TALL_ROW;
        let is_roomy = is_tall || rect.width() >= NARROW;
        let columns = if is_tall { TALL_COLUMNS } else { COLUMNS };
        let field = |line: Rect, column: usize| {
            let [left, right] = columns[column].map(|it| line.left() + line.width() * it);
            line.with_min_x(left).with_max_x(right - 6.0)
        };
        let write = |room: Rect, text: &str, font, colour| {
            painter.text(room.left_center(), Align2::LEFT_CENTER, text, font, colour);
        };
        let size = if is_roomy { 13.0 } else { 10.0 };

        for (column, heading) in HEADINGS.into_iter().enumerate() {
            let font = if column == 0 { regular } else { medium };
            if !is_tall || column > 0 {
                write(
                    field(headings, column),
                    heading,
                    font(size - 1.0),
                    colours.faint_ink,
                );
            }
        }
        let standings = self.standings(if is_roomy { grouped } else { compact });
        for (lane, standing) in standings.iter().enumerate() {
            let middle = body.top() + height * (lane as f32 + 0.5);
            let line = |centre: f32| body.with_min_y(centre - 10.0).with_max_y(centre + 10.0);
            let offset = if is_tall { 10.0 } else { 0.0 };
            let (words, bars) = (line(middle - offset), line(middle + offset));
            let name = RichText::new(&standing.name).font(medium(size));
            let from_left = Layout::left_to_right(Align::Center);
            within(
                ui,
                &format!("standing {lane}"),
                field(words, 0),
                from_left,
                |ui| {
                    ui.add(Label::new(name).truncate());
                },
            );
            for (index, figure) in standing.figures.iter().enumerate() {
                let values = standings.iter().map(|other| other.figures[index].value);
                let share = (figure.value.ln_1p() / values.fold(1.0, f64::max).ln_1p()) as f32;
                let room = field(bars, index + 1);
                let bar = room.with_max_x(room.left() + room.width() * share);
                painter.rect_filled(bar, 3, colours.accent_ground);
                write(
                    room.translate(vec2(4.0, 0.0)),
                    &figure.text,
                    regular(size),
                    colours.ink,
                );
            }
            let work = standing.work.as_deref().unwrap_or("–");
            write(field(bars, 4), work, regular(size), colours.ink);
            let (state, colour) = (standing.state.text(), self.colour_of_state(standing.state));
            painter.text(
                words.right_center(),
                Align2::RIGHT_CENTER,
                state,
                medium(size),
                colour,
            );
            standing.announce(ui, bars.with_min_x(field(bars, 1).left()), lane);
        }
    }

    /// A racer's placements and result on one line, for a window with no room for the table.
    pub fn racer_figures(&self, ui: &Ui, rect: Rect, lane: usize) {
        let standing = &self.standings(compact)[lane];
        let (placements, state) = (&standing.figures[0].text, standing.state.text());
        ui.painter().text(
            rect.center(),
            Align2::CENTER_CENTER,
            format!("{placements} placed, {state}"),
            regular(11.0),
            self.colour_of_state(standing.state),
        );
        (standing.announce(ui, rect, lane)).on_hover_text(standing.sentence());
    }

    fn colour_of_state(&self, state: State) -> Color32 {
        match state {
            State::Ended(Outcome::Solved) => self.colours.good,
            _ => self.colours.faint_ink,
        }
    }

    fn standings(&self, write: fn(u64) -> String) -> Vec<Standing> {
        let sources = self.model.sources();
        let run = self.model.playback().map(|playback| &playback.run);
        let lanes = run.map_or(&[][..], |run| &run.batch().lanes);
        let finishers = lanes.iter().filter(|lane| lane.snapshot.outcome.is_some());
        let fewest_steps = finishers
            .map(|lane| lane.snapshot.counters.steps)
            .min()
            .filter(|&steps| steps > 0);
        let standing = |(index, source): (usize, &SearchSource)| {
            let lane = lanes.get(index);
            let counters = lane.map(|lane| lane.snapshot.counters).unwrap_or_default();
            let time = lane.map(|lane| lane.time).unwrap_or_default();
            let count = |count: u64| Figure {
                value: count as f64,
                text: write(count),
            };
            let microseconds = Figure {
                value: time.as_secs_f64() * 1e6,
                text: brief(time),
            };
            let state = match (lane.map(|lane| &lane.snapshot), run) {
                (
                    Some(Snapshot {
                        outcome: Some(outcome),
                        ..
                    }),
                    _,
                ) => State::Ended(*outcome),
                (Some(Snapshot { stopped: true, .. }), _) => match source.setup() {
                    Some(_) => State::GaveUp,
                    None => State::CutShort,
                },
                (_, Some(run)) if run.is_playing() => State::Running,
                (_, Some(_)) => State::Stopped,
                (_, None) => State::Ready,
            };
            // An unfinished racer's count is only a lower bound.
            let more = if matches!(state, State::Ended(_)) {
                ""
            } else {
                ">"
            };
            let ratio = fewest_steps.map(|fewest| counters.steps as f64 / fewest as f64);
            let work = ratio.map(|ratio| format!("{more}{}", times_as_much(ratio)));
            Standing {
                name: source.name_among(&sources, self.model.clues()),
                figures: [
                    count(counters.placements),
                    count(counters.backtracks),
                    microseconds,
                ],
                work: if state == State::CutShort { None } else { work },
                state,
            }
        };
        sources.iter().enumerate().map(standing).collect()
    }
}

/// "1×", "6.9×", "34×" or "2.7M×".
fn times_as_much(ratio: f64) -> String {
    if ratio > 1.0 && ratio < 9.95 {
        format!("{ratio:.1}×")
    } else {
        format!("{}×", compact(ratio.round() as u64))
    }
}
