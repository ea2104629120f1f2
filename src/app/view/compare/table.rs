//! The Compare tab's table, with bars on a log scale.

use egui::accesskit::Role;
use egui::{
    Align, Align2, Label, Layout, Rect, RichText, Sense, StrokeKind, Ui, WidgetInfo, pos2, vec2,
};

use crate::app::model::SearchSource;
use crate::app::view::View;
use crate::app::view::parts::theme::{medium, regular};
use crate::app::view::parts::widgets::within;
use crate::search::{Outcome, Snapshot};
use crate::text::{brief, compact, grouped};

const ROW: f32 = 26.0;
const HEADINGS: [&str; 6] = [
    "Bars: log scale",
    "Placements",
    "Backtracks",
    "CPU time",
    "Work",
    "Result",
];
/// Where each column starts and the last one ends, as shares of the width.
const EDGES: [f32; 7] = [0.0, 0.27, 0.44, 0.61, 0.755, 0.87, 1.0];
/// A table narrower than this has short numbers, and no room for the work.
const NARROW: f32 = 400.0;
const NARROW_EDGES: [f32; 7] = [0.0, 0.26, 0.455, 0.645, 0.81, 0.81, 1.0];

/// One racer's line of the table.
struct SaveState {
    name: String,
    /// Placements, backtracks and CPU time.
    figures: [Figure; 3],
    /// How many times as many steps it has taken as the winner.
    work: Option<f64>,
    state: State,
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
    Ended(Outcome),
}

impl State {
    fn text(self) -> &'static str {
        match self {
            Self::Ready => "ready",
            Self::Running => "running",
            Self::Stopped => "stopped",
            Self::CutShort => "just stops",
            Self::Ended(Outcome::Solved) => "solved",
            Self::Ended(Outcome::NoSolution) => "no solution",
        }
    }
}

pub fn height(racers: usize) -> f32 {
    ROW * (racers + 1) as f32 + 8.0
}

impl View<'_> {
    pub fn race_table(&self, ui: &mut Ui, rect: Rect) {
        let painter = ui.painter().clone();
        let colours = &self.colours;
        painter.rect(
            rect,
            8,
            colours.surface,
            (1.0, colours.line),
            StrokeKind::Inside,
        );
        let inner = rect.shrink2(vec2(10.0, 4.0));
        let is_narrow = rect.width() < NARROW;
        let edges = if is_narrow { NARROW_EDGES } else { EDGES };
        let field = |row: usize, column: usize| {
            let [left, right] =
                [column, column + 1].map(|edge| inner.left() + inner.width() * edges[edge]);
            Rect::from_min_size(
                pos2(left, inner.top() + ROW * row as f32),
                vec2(right - left - 8.0, ROW),
            )
        };
        let write = |room: Rect, text: &str, font, colour| {
            if room.width() > 0.0 {
                painter.text(room.left_center(), Align2::LEFT_CENTER, text, font, colour);
            }
        };
        let size = (rect.width() / 42.0).clamp(10.0, 13.0);

        for (column, heading) in HEADINGS.into_iter().enumerate() {
            let font = if column == 0 { regular } else { medium };
            write(
                field(0, column),
                heading,
                font(size - 1.0),
                colours.faint_ink,
            );
        }
        let standings = self.standings(if is_narrow { compact } else { grouped });
        for (
            row,
            SaveState {
                name,
                figures,
                work,
                state,
            },
        ) in (1..).zip(&standings)
        {
            within(
                ui,
                &format!("standing {row}"),
                field(row, 0),
                Layout::left_to_right(Align::Center),
                |ui| {
                    ui.add(Label::new(RichText::new(name).font(medium(size))).truncate());
                },
            );
            for (index, figure) in figures.iter().enumerate() {
                let most = standings
                    .iter()
                    .map(|other| other.figures[index].value)
                    .fold(1.0, f64::max);
                let share = (figure.value.ln_1p() / most.ln_1p()) as f32;
                let room = field(row, index + 1).shrink2(vec2(0.0, 3.0));
                let bar = room.with_max_x(room.left() + room.width() * share);
                painter.rect_filled(bar, 3, colours.accent_ground);
                write(
                    room.translate(vec2(4.0, 0.0)),
                    &figure.text,
                    regular(size),
                    colours.ink,
                );
            }
            let is_solved = *state == State::Ended(Outcome::Solved);
            let colour = if is_solved {
                colours.good
            } else {
                colours.faint_ink
            };
            // An unfinished racer's count is only a lower bound.
            let more = if matches!(state, State::Ended(_)) {
                ""
            } else {
                ">"
            };
            let work = work.map(|ratio| format!("{more}{}", times_as_much(ratio)));
            write(
                field(row, 4),
                work.as_deref().unwrap_or("–"),
                regular(size),
                colours.ink,
            );
            write(field(row, 5), state.text(), medium(size), colour);

            let line = ui.interact(
                field(row, 1).union(field(row, 5)),
                ui.scope_id().with(row),
                Sense::hover(),
            );
            line.widget_info(|| {
                let [placements, backtracks, time] = figures.each_ref().map(|figure| &figure.text);
                let state = state.text();
                let work = work.as_ref().map(|work| format!(", {work} the winner's work")).unwrap_or_default();
                let spoken = format!(
                    "{name}: {placements} placements, {backtracks} backtracks, {time}, {state}{work}"
                );
                WidgetInfo::labeled(Role::Row, true, spoken)
            });
        }
    }

    fn standings(&self, write: fn(u64) -> String) -> Vec<SaveState> {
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
                (Some(Snapshot { stopped: true, .. }), _) => State::CutShort,
                (_, Some(run)) if run.is_playing() => State::Running,
                (_, Some(_)) => State::Stopped,
                (_, None) => State::Ready,
            };
            let work = fewest_steps.map(|fewest| counters.steps as f64 / fewest as f64);
            SaveState {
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
