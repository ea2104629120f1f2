//! The dialog that races on many puzzles, and its chart.

use egui::accesskit::{Live, Role};
use egui::{
    Align, CursorIcon, Event, EventFilter, Id, Key, Layout, Modifiers, ProgressBar, Rect, RichText,
    Sense, Ui, WidgetInfo, vec2,
};

use crate::app::model::{
    Action, Export, ManyPuzzles, Message, Place, Tournament, TournamentAction, TournamentOrder,
};
use crate::app::view::View;
use crate::app::view::parts::canvas::{EguiCanvas, draw_rect, egui_rect};
use crate::app::view::parts::controls::Control;
use crate::app::view::parts::theme::{self, regular};
use crate::app::view::parts::widgets::{
    BUTTON_HEIGHT, button_size, choice, drop_down, focus_by_default, number, within,
};
use crate::app::view::parts::{modal, options, speech};
use crate::draw::{Chart, PlacedChart, Point};
use crate::search::Metric;
use crate::text::{counted, printable};

const WIDEST: f32 = 960.0;
const TALLEST_ROW: f64 = 110.0;
/// The dialog's own margins, and those of the window round it.
const SURROUNDINGS: f32 = 56.0;
/// Two lines of words under the chart.
const WORDS: f32 = 34.0;
/// How near to a dot a click must be.
const REACH: f64 = 12.0;

impl From<TournamentAction> for Action {
    fn from(action: TournamentAction) -> Self {
        Self::Tournament(action)
    }
}

fn chart_id() -> Id {
    Id::unique("chart")
}

impl View<'_> {
    pub fn many_puzzles(&mut self, ui: &mut Ui) {
        let window = ui.ctx().content_rect().size();
        ui.set_width((window.x - SURROUNDINGS).min(WIDEST));
        let gap = if window.y < 600.0 { 4.0 } else { 8.0 };
        ui.spacing_mut().item_spacing.y = gap;
        let top = ui.cursor().top();
        ui.horizontal(|ui| {
            ui.set_min_height(BUTTON_HEIGHT);
            modal::heading(ui, "Race on many puzzles");
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| self.metric(ui));
        });
        self.tournament_order(ui);

        let mut chart = self.model.chart();
        // The controls may have been set for other puzzles since.
        if let Some(tournament) = &self.model.many_puzzles.tournament {
            chart.heading = format!("{} · {}", printable(&tournament.title()), chart.heading);
        }
        let others = ui.cursor().top() - top + WORDS + BUTTON_HEIGHT + 2.0 * gap;
        let tallest = Chart::height(chart.rows.len(), TALLEST_ROW) as f32;
        let height = (window.y - SURROUNDINGS - others).min(tallest);
        let (_, room) = ui.allocate_space(vec2(ui.available_width(), height));
        let pointed = self.chart(ui, room, &chart);
        let (_, room) = ui.allocate_space(vec2(ui.available_width(), WORDS));
        self.chart_words(ui, room, pointed);
        self.tournament_buttons(ui);
    }

    fn metric(&mut self, ui: &mut Ui) {
        let mut metric = self.model.many_puzzles.metric;
        let title = |metric: Metric| metric.title().into();
        drop_down(ui, "Chart of", 140.0, &mut metric, &Metric::ALL, title);
        if metric != self.model.many_puzzles.metric {
            self.act(TournamentAction::Show(metric));
        }
    }

    fn tournament_order(&mut self, ui: &mut Ui) {
        let (mut order, collection) = (self.model.many_puzzles.order, &self.model.collection);
        let puzzles = |takes_collection| match collection {
            Some(open) if takes_collection => {
                let puzzles = counted(open.items().len() as u64, "puzzle");
                format!("The {puzzles} of {}", printable(open.name()))
            }
            _ => "New puzzles".into(),
        };
        let limit = |steps| format!("Give up after {}", counted(steps, "step"));
        let half = button_size(ui, 2).x;
        ui.horizontal(|ui| {
            let source = ui.add_enabled_ui(collection.is_some(), |ui| {
                let takes = &mut order.takes_collection;
                drop_down(ui, "Puzzles", half, takes, &[true, false], puzzles)
            });
            (source.inner).on_disabled_hover_text("Open a file of puzzles to race on those");
            let limits = &TournamentOrder::STEP_LIMITS;
            drop_down(ui, "Step limit", half, &mut order.max_steps, limits, limit);
        });
        if collection.is_none() || !order.takes_collection {
            ui.horizontal_top(|ui| {
                ui.horizontal(|ui| {
                    let right = ui.cursor().left() + half;
                    let counts = 1..=TournamentOrder::MOST_NEW_PUZZLES;
                    number(ui, "How many", &mut order.count, counts);
                    choice(ui, "Level", right - ui.cursor().left(), &mut order.level);
                });
                options::family(ui, &mut order.family);
            });
        }
        if order != self.model.many_puzzles.order {
            self.act(TournamentAction::Order(order));
        }
    }

    /// Returns the dot that the pointer is on.
    fn chart(&mut self, ui: &mut Ui, room: Rect, chart: &Chart) -> Option<Place> {
        let ManyPuzzles {
            metric, tournament, ..
        } = &self.model.many_puzzles;
        let placed = chart.place(draw_rect(room));
        let colours = theme::palette(ui.visuals());
        placed.paint(&mut EguiCanvas(ui.painter()), colours);
        for (lane, row) in chart.rows.iter().enumerate() {
            let id = chart_id().with(lane);
            let response = ui.interact(egui_rect(placed.row(lane)), id, Sense::hover());
            response.widget_info(|| {
                let [median, total, gave_up] = &row.figures;
                let figures = format!("median {median}, total {total}, gave up {gave_up}");
                WidgetInfo::labeled(Role::Row, true, format!("{}: {figures}", row.name))
            });
        }
        let tournament = tournament.as_ref().filter(|it| it.has_results())?;
        let pointed = self.point_at_dots(ui, room, &placed, &chart.heading);
        if let Some(Place { race, lane }) = pointed.or(tournament.chosen()) {
            let dots = tournament.dots_of(race, *metric);
            placed.ring(&mut EguiCanvas(ui.painter()), &dots, lane, colours);
        }
        pointed
    }

    /// Lets the pointer and the keys choose a dot, and open its race.
    fn point_at_dots(
        &mut self,
        ui: &Ui,
        room: Rect,
        chart: &PlacedChart,
        name: &str,
    ) -> Option<Place> {
        let response = ui.interact(room.expand2(vec2(6.0, 0.0)), chart_id(), Sense::click());
        response.widget_info(|| {
            let help = "The arrow keys choose a puzzle, and Enter opens its race";
            WidgetInfo::labeled(Role::Image, true, format!("{name}. {help}"))
        });
        if response.has_focus() {
            self.keys_in_chart(ui);
        }
        // A pointer that merely lies there must not hide what the keys have chosen.
        let is_of_pointer =
            |it: &Event| matches!(it, Event::PointerMoved(_) | Event::PointerButton { .. });
        let is_pointing = ui.data_mut(|data| *data.get_temp_mut_or(chart_id(), true))
            || ui.input(|input| input.events.iter().any(is_of_pointer));
        ui.data_mut(|data| data.insert_temp(chart_id(), is_pointing));
        let pointed = response.hover_pos().filter(|_| is_pointing).and_then(|it| {
            let (lane, dot) = chart.dot_near(Point::new(it.x.into(), it.y.into()), REACH)?;
            let race = dot.subject;
            Some(Place { race, lane })
        });
        if let Some(place) = pointed {
            ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
            if response.clicked() {
                self.act(TournamentAction::Choose(place));
            }
        }
        let is_key = !ui.input(|input| input.pointer.any_click());
        if response.clicked() && (pointed.is_some() || is_key) {
            self.act(TournamentAction::OpenRace);
        }
        pointed
    }

    fn keys_in_chart(&mut self, ui: &Ui) {
        let arrows = EventFilter {
            horizontal_arrows: true,
            vertical_arrows: true,
            ..EventFilter::default()
        };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(chart_id(), arrows));
        for (key, action) in [
            (Key::ArrowLeft, TournamentAction::Along(-1)),
            (Key::ArrowRight, TournamentAction::Along(1)),
            (Key::Home, TournamentAction::Along(isize::MIN)),
            (Key::End, TournamentAction::Along(isize::MAX)),
            (Key::ArrowUp, TournamentAction::Across(-1)),
            (Key::ArrowDown, TournamentAction::Across(1)),
        ] {
            for _ in 0..ui.input_mut(|input| input.count_and_consume_key(Modifiers::NONE, key)) {
                ui.data_mut(|data| data.insert_temp(chart_id(), false));
                self.act(action);
            }
        }
    }

    fn chart_words(&self, ui: &mut Ui, room: Rect, pointed: Option<Place>) {
        let state = &self.model.many_puzzles;
        let words = match &state.tournament {
            Some(tournament) => words_of(tournament, pointed, state.metric),
            None => Message::plain(
                "Start runs each of Compare's racers on every puzzle. A click on a dot then opens that race.",
            ),
        };
        within(ui, "words", room, Layout::top_down(Align::Min), |ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            if let Some(tournament) = state.tournament.as_ref().filter(|it| it.is_running()) {
                ui.add(ProgressBar::new(tournament.progress()).desired_height(6.0));
            }
            let (colour, width) = (self.colour_of(words.tone), room.width());
            let fits = |&size: &f32| {
                let text = ui
                    .painter()
                    .layout(words.text.clone(), regular(size), colour, width);
                text.size().y <= ui.available_height()
            };
            let font = regular([13.0, 12.0, 11.0].into_iter().find(fits).unwrap_or(10.0));
            let label = ui.label(RichText::new(&words.text).font(font).color(colour));
            speech::live(ui.ctx(), label.id, &words.text, Live::Polite);
        });
    }

    fn tournament_buttons(&mut self, ui: &mut Ui) {
        let state = &self.model.many_puzzles;
        let has_results = state.tournament.as_ref().is_some_and(|it| it.has_results());
        let export = Control {
            help: "Save the chart as PNG, SVG or PDF",
            disabled: (!has_results).then_some("No race has been run yet"),
            ..Control::new("Export the chart…", Action::ChooseFileFor(Export::Chart))
        };
        let can_resume = self.model.can_resume_tournament();
        let (label, action) = match (state.is_running(), can_resume) {
            (true, _) => ("Cancel", TournamentAction::Stop),
            (false, true) => ("Go on", TournamentAction::Start),
            (false, false) => ("Start", TournamentAction::Start),
        };
        let close = Control::new("Close", Action::CloseDialog);
        let [.., start] = self.row_of(ui, [close, export, Control::new(label, action.into())]);
        // A few races may be over before any frame has seen them run, so this goes by the click.
        let chart = ui.ctx().read_response(chart_id()).filter(|_| has_results);
        let was_started = ui.data(|data| data.get_temp(start.id)).unwrap_or(false);
        let has_ended = was_started && !state.is_running() && chart.is_some();
        let is_awaited = start.clicked() || was_started && !has_ended;
        ui.data_mut(|data| data.insert_temp(start.id, is_awaited));
        // After the last race, and on coming back from one, the next thing is to choose a dot.
        match chart {
            _ if !has_results => focus_by_default(ui, &start),
            Some(chart) if has_ended && !can_resume && start.has_focus() => chart.request_focus(),
            Some(chart) => focus_by_default(ui, &chart),
            None => {}
        }
    }
}

fn words_of(tournament: &Tournament, pointed: Option<Place>, metric: Metric) -> Message {
    let about = |place, how| {
        let dot = tournament.describe(place, metric);
        Message::plain(format_args!("{dot} {how} opens this race."))
    };
    match (pointed, tournament.failure(), tournament.chosen()) {
        (Some(place), ..) => about(place, "A click"),
        (None, Some(failure), _) => failure.clone(),
        (None, None, Some(place)) => about(place, "Enter"),
        _ if tournament.is_running() => Message::plain("Racing… Cancel keeps the races so far."),
        _ => {
            let (key, remark) = (Chart::KEY, tournament.remark());
            Message::plain(format_args!("Click a dot for its race. {key} {remark}"))
        }
    }
}
