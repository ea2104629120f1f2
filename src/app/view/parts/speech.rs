//! What a screen reader says without being asked.
//!
//! Each such text is a live region. Orca 43 ignores those, and a cell's new name too, but it does
//! say a new description of whatever has the focus. So on Linux the news also goes there.

use egui::accesskit::{Live, Role};
use egui::{Context, Id, IdMap, Rect, Sense, Ui, WidgetInfo};

use crate::app::model::Messages;

#[derive(Clone, Default)]
struct Speech {
    /// Each text, as it was in the last frame and as it is in this one.
    before: IdMap<String>,
    now: IdMap<String>,
    news: Vec<String>,
    /// The child that stands for the focused widget, as a cell does for its board.
    descendant: Option<Id>,
    /// The news that was last given, and the widget that carries it until the focus moves.
    carried: Option<(Id, String)>,
}

fn with<R>(ctx: &Context, work: impl FnOnce(&mut Speech) -> R) -> R {
    ctx.data_mut(|data| work(data.get_temp_mut_or_default(Id::unique("speech"))))
}

/// Has a label's text said when it appears or changes.
pub fn live(ctx: &Context, id: Id, text: &str, urgency: Live) {
    let is_heard = ctx.accesskit_node_builder(id, |node| node.set_live(urgency));
    if is_heard.is_some() && urgency != Live::Off {
        with(ctx, |speech| {
            if speech.before.get(&id).is_none_or(|before| before != text) {
                speech.news.push(text.into());
            }
            speech.now.insert(id, text.into());
        });
    }
}

/// Has the latest announcement said. Each has a label of its own, which takes no room.
pub fn announce(ui: &Ui, messages: &Messages) {
    if let Some(text) = &messages.announcement {
        let id = Id::unique("announcement").with(messages.announced);
        let label = ui.interact(Rect::ZERO, id, Sense::hover());
        label.widget_info(|| WidgetInfo::labeled(Role::Label, true, text));
        live(ui.ctx(), id, text, Live::Polite);
    }
}

/// Has a widget's name said when it changes.
pub fn on_change(ctx: &Context, id: Id, name: &str) {
    with(ctx, |speech| {
        if speech.before.get(&id).is_some_and(|before| before != name) {
            speech.news.push(name.into());
        }
    });
}

/// Notes the child of `parent` that has the cursor, and its name.
pub fn cursor_on(ctx: &Context, parent: Id, child: Id, name: impl FnOnce() -> String) {
    let is_heard = ctx.accesskit_node_builder(parent, |node| {
        node.set_active_descendant(child.accesskit_id());
    });
    if is_heard.is_some() && ctx.memory(|memory| memory.has_focus(parent)) {
        let name = name();
        with(ctx, |speech| {
            speech.descendant = Some(child);
            speech.now.insert(child, name);
        });
    }
}

/// Has a label's text said again, though it is the same.
pub fn repeat(ctx: &Context, id: Id) {
    with(ctx, |speech| speech.before.remove(&id));
}

/// Ends a frame, and hands its news to the widget that has the focus.
pub fn deliver(ctx: &Context) {
    let focused = ctx.memory(|memory| memory.focused());
    let carried = with(ctx, |speech| {
        speech.before = std::mem::take(&mut speech.now);
        let all = std::mem::take(&mut speech.news);
        // An announcement may say all that a cell's new name does.
        let is_within = |part: &str| all.iter().any(|it| it != part && it.contains(part));
        let news = Vec::from_iter(all.iter().map(String::as_str).filter(|it| !is_within(it)));
        let mut news = news.join(". ").replace(".. ", ". ");
        let focus = speech.descendant.take().or(focused)?;
        speech.carried.take_if(|(carrier, _)| *carrier != focus);
        if !news.is_empty() {
            // Only a change is spoken.
            if speech
                .carried
                .as_ref()
                .is_some_and(|(_, last)| *last == news)
            {
                news.push(' ');
            }
            speech.carried = Some((focus, news));
        }
        speech.carried.clone()
    });
    if cfg!(target_os = "linux")
        && let Some((carrier, news)) = carried
    {
        ctx.accesskit_node_builder(carrier, |node| node.set_description(news));
    }
}
