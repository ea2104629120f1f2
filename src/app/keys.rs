//! Keys, pastes and dropped files, as actions.

use std::sync::Arc;

use egui::{Context, Event};

use super::Origin;
use super::commands::{Command, Key, Shortcut};
use super::model::{Action, Model};
use super::view::{KeyboardOwner, keyboard_owner};
use crate::board::Digit;
use crate::export::Pixels;

pub fn dropped_file(ctx: &Context) -> Option<Action> {
    let path = ctx.input(|input| Some(input.raw.dropped_files.first()?.path().to_owned()))?;
    Some(Action::Load(Origin::File(path)))
}

/// Takes the next event that means something here out of the input, so that no control sees it too.
/// A slow frame brings several keys, and what each means depends on what those before it did.
pub fn next(ctx: &Context, model: &Model) -> Option<Action> {
    let owner = keyboard_owner(ctx);
    let is_covered = model.dialog.is_some() || model.is_choosing_file();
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

/// The text that a key types, if any, is the event that `follows` it.
fn meaning(
    event: &Event,
    follows: Option<&Event>,
    owner: KeyboardOwner,
    model: &Model,
) -> Option<Action> {
    match *event {
        // The clipboard's keys arrive as events of their own.
        Event::Copy => Some(Command::Copy.into()),
        Event::Paste(ref text) => Some(Action::Load(Origin::Text(text.clone().into()))),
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
            // Where Shift is what makes a key a digit, as on AZERTY, it asks for nothing more.
            let types_digit = matches!(follows, Some(Event::Text(text)) if text.starts_with(|symbol: char| symbol.is_ascii_digit()));
            let shortcut = |key| Shortcut {
                key,
                ctrl: modifiers.command,
                shift: modifiers.shift && !types_digit,
            };
            let has_command = |&key: &Key| Command::for_key(shortcut(key), model).is_some();
            // What a key means comes first. Failing that, a sign counts as the digit in its place,
            // as AZERTY's top row gives digits only with Shift. Its minus slows a run, but with no
            // run it is a 6 like its neighbours.
            let meant = digit(key).or_else(|| other_key(key));
            let placed = digit_in_place(key, physical_key);
            let is_meant = digit(key).is_some() || modifiers.command || model.playback().is_some();
            let key = meant
                .filter(|key| is_meant && has_command(key))
                .or(placed)
                .or(meant)?;
            // A clicker must go on working after a stray Tab. Enter still presses the control.
            let is_for_lecture = model.layout.lecture && key != Key::Enter;
            if key.works_controls() && owner == KeyboardOwner::Control && !is_for_lecture {
                return None;
            }
            // A key that must wait its turn may meet another tab by then.
            (model.is_waiting() || has_command(&key)).then(|| Action::Key(shortcut(key)))
        }
        _ => None,
    }
}

/// The digit of a key, by its meaning or else by its place.
pub fn digit_of(key: egui::Key, physical_key: Option<egui::Key>) -> Option<Digit> {
    match digit(key).or_else(|| digit_in_place(key, physical_key))? {
        Key::Symbol(symbol) => Digit::from_char(symbol),
        _ => None,
    }
}

fn digit_in_place(key: egui::Key, physical_key: Option<egui::Key>) -> Option<Key> {
    // Without NumLock, the numpad's keys have names such as "Home", and are no digits.
    let is_sign = !matches!(
        key,
        egui::Key::Home
            | egui::Key::End
            | egui::Key::Insert
            | egui::Key::PageUp
            | egui::Key::PageDown
            | egui::Key::ArrowUp
            | egui::Key::ArrowDown
            | egui::Key::ArrowLeft
            | egui::Key::ArrowRight
    );
    if is_sign { digit(physical_key?) } else { None }
}

fn digit(key: egui::Key) -> Option<Key> {
    let symbol = key.name().parse().ok().filter(char::is_ascii_digit)?;
    Some(Key::Symbol(symbol))
}

fn other_key(key: egui::Key) -> Option<Key> {
    Some(match key {
        egui::Key::ArrowUp => Key::Up,
        egui::Key::ArrowDown => Key::Down,
        egui::Key::ArrowLeft => Key::Left,
        egui::Key::ArrowRight => Key::Right,
        egui::Key::Enter => Key::Enter,
        egui::Key::Escape => Key::Escape,
        egui::Key::Space => Key::Space,
        egui::Key::Delete => Key::Delete,
        egui::Key::Backspace => Key::Backspace,
        egui::Key::PageUp => Key::PageUp,
        egui::Key::PageDown => Key::PageDown,
        egui::Key::Period => Key::Symbol('.'),
        egui::Key::Minus => Key::Symbol('-'),
        // On many layouts `+` is Shift and `=`.
        egui::Key::Plus | egui::Key::Equals => Key::Symbol('+'),
        // egui names a letter "A", and a function key "F1".
        _ => match key.name().parse() {
            Ok(letter) => Key::Symbol(letter),
            Err(_) => Key::Function(key.name().strip_prefix('F')?.parse().ok()?),
        },
    })
}
