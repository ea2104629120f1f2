//! Keys, pastes and dropped files, as actions.

use std::sync::Arc;

use egui::{Context, Event};

use super::parts::key_names::{digit, digit_in_place, other_key};
use super::{KeyboardOwner, keyboard_owner};
use crate::app::commands::{Command, Key, Shortcut};
use crate::app::model::{Action, Model};
use crate::export::Pixels;
use crate::store::Origin;

/// Keys that were typed for a dialog whose own key was still in the model's queue.
#[derive(Default)]
pub struct EarlyKeys {
    events: Vec<Event>,
    frames_to_wait: u8,
}

impl EarlyKeys {
    /// A dialog is measured in its first frame, and takes the focus in its second.
    const FRAMES_TO_OPEN: u8 = 3;

    /// Takes the keys out of this frame's input or, once the dialog can take them, puts them back.
    pub fn hold_or_release(&mut self, ctx: &Context, model: &Model) {
        if model.is_dialog_queued() {
            self.frames_to_wait = Self::FRAMES_TO_OPEN;
        }
        if self.frames_to_wait == 0 {
            return;
        }
        self.frames_to_wait -= 1;
        ctx.request_repaint();
        let is_key = |event: &mut Event| {
            matches!(event, Event::Key { .. } | Event::Text(_) | Event::Paste(_))
        };
        ctx.input_mut(|input| {
            self.events.extend(input.events.extract_if(.., is_key));
            if self.frames_to_wait == 0 {
                input.events.append(&mut self.events);
            }
        });
    }
}

pub fn dropped_file(ctx: &Context) -> Option<Action> {
    let path = ctx.input(|input| Some(input.raw.dropped_files.first()?.path().to_owned()))?;
    Some(Action::Load(Origin::File(path)))
}

/// Takes the next event that means something here out of the input, so that no control sees it too.
/// A slow frame brings several keys, and what each means depends on what those before it did.
pub fn next(ctx: &Context, model: &Model) -> Option<Action> {
    let owner = keyboard_owner(ctx);
    let is_covered = model.dialog.is_some() || model.is_dialog_queued() || model.is_choosing_file();
    if is_covered || ctx.text_edit_focused() || owner == KeyboardOwner::Popup {
        return None;
    }
    ctx.input_mut(|input| {
        let events = &input.events;
        let (index, action) = (0..events.len()).find_map(|index| {
            let action = meaning(&events[index], events.get(index + 1), owner, model)?;
            Some((index, action))
        })?;
        input.events.remove(index);
        Some(action)
    })
}

/// The action that an event stands for. `follows` is the next event, which has the text that a key types.
fn meaning(
    event: &Event,
    follows: Option<&Event>,
    owner: KeyboardOwner,
    model: &Model,
) -> Option<Action> {
    match *event {
        // The clipboard's keys arrive as events of their own.
        Event::Copy => Some(Command::Copy.into()),
        Event::Paste(ref text) => Some(Action::Paste(text.clone())),
        Event::PasteImage(ref image) => Some(Action::PastePicture(Arc::new(Pixels {
            width: image.width(),
            height: image.height(),
            rgba: image
                .pixels()
                .iter()
                .flat_map(|pixel| pixel.to_srgba_unmultiplied())
                .collect(),
        }))),
        Event::Key {
            key,
            physical_key,
            pressed: true,
            modifiers,
            ..
        } if !modifiers.alt => {
            // On AZERTY a digit is typed with Shift, which must not make it a corner mark.
            let types_digit = matches!(follows, Some(Event::Text(text)) if text.starts_with(|symbol: char| symbol.is_ascii_digit()));
            let shortcut = |key| Shortcut {
                key,
                ctrl: modifiers.command,
                shift: modifiers.shift && !types_digit,
            };
            let has_command = |&key: &Key| model.command_for(shortcut(key)).is_some();
            // A key's own command comes first. A sign without one counts as the digit on the same key,
            // as AZERTY's top row gives digits only with Shift. There, minus slows a run if there is
            // one, and otherwise types 6.
            let meant = digit(key).or_else(|| other_key(key));
            let placed = digit_in_place(key, physical_key);
            let is_meant = digit(key).is_some() || modifiers.command || model.playback().is_some();
            let key = meant
                .filter(|key| is_meant && has_command(key))
                .or(placed)
                .or(meant)?;
            // A presenter's remote must go on working after a stray Tab. Enter still presses the control.
            let is_for_lecture = model.layout.lecture && key != Key::Enter;
            if key.works_controls() && owner == KeyboardOwner::Control && !is_for_lecture {
                return None;
            }
            // A queued key is taken even if it means nothing now, as the tab may change before its turn.
            (model.is_waiting() || has_command(&key)).then(|| Action::Key(shortcut(key)))
        }
        _ => None,
    }
}
