//! My games: the library as a list, to search, open, rename and delete in.

use egui::accesskit::{Live, Role};
use egui::{
    Align, Align2, Button, Event, Id, Key, Label, Layout, Rect, RichText, ScrollArea, Sense,
    TextEdit, Ui, WidgetInfo, vec2,
};

use crate::app::commands::Command;
use crate::app::model::{Action, MyGames, MyGamesAction, Page, Tone};
use crate::app::view::View;
use crate::app::view::parts::canvas::{EguiCanvas, fit_board};
use crate::app::view::parts::controls::Control;
use crate::app::view::parts::theme::{self, medium, regular};
use crate::app::view::parts::widgets::{
    button_size, choice, focused, label_text, name_for_screen_reader, within,
};
use crate::app::view::parts::{modal, speech};
use crate::draw::thumbnail;
use crate::store::library::{Stage, Summary};
use crate::text::{capitalised, clock_face, counted, date, printable, shortened};
use crate::variant::Variant;

const ROW: f32 = 68.0;
/// The height of all that stands above and below the list, with the dialog's margins.
const SURROUNDINGS: f32 = 230.0;
/// The most characters of a title that are laid out. No row has room for more.
const LONGEST_TITLE: usize = 120;

fn search_id() -> Id {
    Id::unique("search my games")
}

impl View<'_> {
    pub fn my_games(&mut self, ui: &mut Ui, state: &MyGames) {
        let screen = ui.ctx().content_rect().size();
        ui.set_width((screen.x - 80.0).min(720.0));
        let height = (screen.y - SURROUNDINGS).min(ROW * 7.5);
        self.page_tabs(ui, state);
        match state.page {
            Page::Games => self.games_page(ui, state, height),
            Page::Daily => modal::page(ui, "daily", |ui| self.daily_page(ui, state.day, height)),
            Page::Statistics => self.statistics(ui, height),
        }
    }

    fn page_tabs(&mut self, ui: &mut Ui, state: &MyGames) {
        ui.horizontal(|ui| {
            modal::heading(ui, "My games");
            ui.add_space(12.0);
            for (page, name) in [
                (Page::Games, "Games"),
                (Page::Daily, "Daily"),
                (Page::Statistics, "Statistics"),
            ] {
                let tab = Button::selectable(page == state.page, label_text(name));
                if ui.add(tab).clicked() {
                    self.act(Action::MyGames(MyGamesAction::Show(page)));
                }
            }
        });
    }

    fn games_page(&mut self, ui: &mut Ui, state: &MyGames, height: f32) {
        // The keys are taken before the search box sees them, and act after what was typed in it.
        let keyed = self.take_list_keys(ui, state, (height / ROW) as isize);
        ui.horizontal(|ui| self.search_and_order(ui, state));
        self.actions.extend(keyed);
        ui.allocate_ui(vec2(ui.available_width(), height), |ui| {
            ui.set_min_height(height);
            self.game_rows(ui, state, height);
        });
        self.list_status(ui, state);

        let size = button_size(ui, 5);
        ui.horizontal(|ui| {
            for command in [
                Command::RenameChosen,
                Command::DeleteChosen,
                Command::UndoDelete,
            ] {
                self.button(ui, command, size);
            }
            self.sized_button(ui, Control::new("Close", Action::CloseDialog), size);
            self.button(ui, Command::OpenChosen, size);
        });
    }

    /// The search box keeps the keyboard, and works the list as a combo box's field does.
    fn take_list_keys(&self, ui: &Ui, state: &MyGames, page: isize) -> Vec<Action> {
        if !ui.memory(|memory| memory.has_focus(search_id())) {
            return Vec::new();
        }
        // While there is text, Delete and Undo belong to it.
        let has_text = !state.query().is_empty();
        let step = |rows| Some(Action::MyGames(MyGamesAction::Step(rows)));
        let meaning = |event: &Event| {
            let &Event::Key {
                key,
                pressed: true,
                repeat,
                modifiers,
                ..
            } = event
            else {
                return None;
            };
            match key {
                Key::ArrowUp => step(-1),
                Key::ArrowDown => step(1),
                Key::PageUp => step(-page),
                Key::PageDown => step(page),
                Key::Enter => Some(Command::OpenChosen.into()),
                Key::F2 => Some(Command::RenameChosen.into()),
                _ if has_text => None,
                Key::Home => step(isize::MIN),
                Key::End => step(isize::MAX),
                Key::Delete if !repeat => Some(Command::DeleteChosen.into()),
                Key::Z if modifiers.command && !modifiers.shift => Some(Command::UndoDelete.into()),
                _ => None,
            }
        };
        ui.input_mut(|input| {
            let actions = input.events.iter().filter_map(meaning).collect();
            input.events.retain(|event| meaning(event).is_none());
            actions
        })
    }

    fn search_and_order(&mut self, ui: &mut Ui, state: &MyGames) {
        const ORDER_WIDTH: f32 = 150.0;
        let listing = &self.model.listing;
        let mut query = state.query().to_owned();
        let field = TextEdit::singleline(&mut query)
            .id(search_id())
            .hint_text("Search by title, kind, level or date")
            .char_limit(LONGEST_TITLE)
            .margin(vec2(8.0, 7.0));
        let field = ui.add_sized([ui.available_width() - ORDER_WIDTH - 8.0, 31.0], field);
        name_for_screen_reader(ui, search_id(), "Search");
        if let Some(game) = state.chosen() {
            let row = row_id(game).accesskit_id();
            ui.ctx()
                .accesskit_node_builder(search_id(), |node| node.set_active_descendant(row));
        }
        if field.changed() {
            self.act(Action::MyGames(MyGamesAction::Search(query)));
        }
        let is_elsewhere = focused(ui).is_none_or(|widget| widget.layer_id != ui.layer_id());
        if is_elsewhere
            && !ui.ctx().any_popup_open()
            && !ui.input(|input| input.key_pressed(Key::Tab))
        {
            field.request_focus();
        }

        let mut order = listing.order();
        choice(ui, "Order", ORDER_WIDTH, &mut order);
        if order != listing.order() {
            self.act(Action::MyGames(MyGamesAction::Sort(order)));
            field.request_focus();
        }
    }

    fn game_rows(&mut self, ui: &mut Ui, state: &MyGames, height: f32) {
        let listing = &self.model.listing;
        let rows = state.rows();
        if rows.is_empty() {
            let words = if !listing.is_listed() {
                "Reading your games…"
            } else if listing.games().is_empty() {
                "Every puzzle that you type in or begin to play is kept here."
            } else {
                "No game matches."
            };
            ui.centered_and_justified(|ui| ui.weak(words));
            return;
        }

        // The list follows the choice when that moves, and otherwise stays where it is scrolled.
        let id = search_id().with("scrolled");
        let (followed, mut offset) = ui
            .data(|data| data.get_temp(id))
            .unwrap_or((usize::MAX, 0.0_f32));
        let chosen = state.chosen_row();
        let mut area = ScrollArea::vertical().max_height(height).auto_shrink(false);
        if followed != chosen {
            let top = chosen as f32 * ROW;
            offset = offset.min(top).max(top + ROW - height);
            area = area.vertical_scroll_offset(offset);
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        let shown = area.show_rows(ui, ROW, rows.len(), |ui, visible| {
            for index in visible {
                let (_, rect) = ui.allocate_space(vec2(ui.available_width() - 10.0, ROW));
                self.game_row(ui, state, rect, index, &rows[index]);
            }
        });
        ui.data_mut(|data| data.insert_temp(id, (chosen, shown.state.clamped_offset().y)));
    }

    fn game_row(&mut self, ui: &mut Ui, state: &MyGames, rect: Rect, index: usize, game: &Summary) {
        let colours = self.colours;
        let is_chosen = index == state.chosen_row();
        let title = printable(&shortened(game.name(), LONGEST_TITLE));
        let facts = facts(game);
        let day = date(game.record.played);

        let response = ui.interact(rect, row_id(game), Sense::CLICK);
        response.widget_info(|| {
            WidgetInfo::selected(
                Role::ListItem,
                true,
                is_chosen,
                format!("{title}, {facts}, {day}"),
            )
        });
        if response.clicked() {
            self.act(Action::MyGames(MyGamesAction::Choose(index)));
            ui.memory_mut(|memory| memory.request_focus(search_id()));
        }
        if response.double_clicked() {
            self.act(Command::OpenChosen);
        }

        let painter = ui.painter().clone();
        if is_chosen {
            painter.rect_filled(rect, 8, colours.accent_ground);
        } else if response.hovered() {
            painter.rect_filled(rect, 8, colours.accent_wash);
        }
        let (picture, words) = rect.split_left_right_at_x(rect.left() + ROW + 8.0);
        let geometry = fit_board(ui, picture.shrink(7.0), Variant::plain(game.clues.size()));
        thumbnail(
            &mut EguiCanvas(&painter),
            geometry,
            theme::palette(ui.visuals()),
            &game.clues,
            &game.board(),
        );

        let (upper, lower) = words
            .shrink2(vec2(6.0, 12.0))
            .split_top_bottom_at_fraction(0.5);
        let small = |place, anchor, text: &str| {
            painter.text(place, anchor, text, regular(13.0), colours.faint_ink)
        };
        let day = small(upper.right_center(), Align2::RIGHT_CENTER, &day);
        small(lower.left_center(), Align2::LEFT_CENTER, &facts);
        if game.id == *self.model.puzzle.game.id() {
            small(lower.right_center(), Align2::RIGHT_CENTER, "On the board");
        }
        let mut job = egui::text::LayoutJob::simple_singleline(title, medium(15.0), colours.ink);
        job.wrap = egui::text::TextWrapping::truncate_at_width(day.left() - upper.left() - 12.0);
        let title = painter.layout_job(job);
        let corner = upper.left_center() - vec2(0.0, title.size().y / 2.0);
        painter.galley(corner, title, colours.ink);
    }

    /// What has just been done to a game or, failing that, how many there are.
    fn list_status(&self, ui: &mut Ui, state: &MyGames) {
        let listing = &self.model.listing;
        let all = counted(listing.games().len() as u64, "game");
        let (text, colour) = match self.model.messages.latest() {
            Some(message) if message.tone == Tone::Bad => (message.text.clone(), self.colours.bad),
            Some(message) => (message.text.clone(), self.colours.ink),
            None if state.rows().len() < listing.games().len() => (
                format!("{} of {all}", state.rows().len()),
                self.colours.faint_ink,
            ),
            None => (
                all + ". Enter opens one, F2 renames it, and Delete deletes it.",
                self.colours.faint_ink,
            ),
        };
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 18.0));
        within(
            ui,
            "list status",
            rect,
            Layout::left_to_right(Align::Center),
            |ui| {
                let label =
                    ui.add(Label::new(RichText::new(&text).size(13.0).color(colour)).truncate());
                speech::live(ui.ctx(), label.id, &text, Live::Polite);
            },
        );
    }
}

fn row_id(game: &Summary) -> Id {
    search_id().with(&game.id)
}

/// "Hard · 40% filled · 12:07 · 2 hints".
fn facts(game: &Summary) -> String {
    let clues = counted(game.clues.filled().len() as u64, "clue");
    let kind = (!game.clues.variant().is_classic()).then(|| game.kind());
    let mut facts = Vec::from_iter(kind);
    facts.extend([
        game.listed_level().map_or(clues, capitalised),
        game.progress(),
    ]);
    if game.stage != Stage::Unplayed {
        facts.push(clock_face(game.elapsed));
    }
    let help = game.record.help;
    if help.hints > 0 {
        facts.push(counted(help.hints.into(), "hint"));
    }
    if help.reveals > 0 {
        facts.push(format!("{} revealed", help.reveals));
    }
    if help.singles > 0 {
        facts.push("singles filled".into());
    }
    if help.saw_solver {
        facts.push("solver seen".into());
    }
    facts.join(" · ")
}
