//! Keys, pastes and dropped files, as actions.

use egui::{Context, Event, Key, Modifiers};

use super::Origin;
use super::model::{Action, Dialog, Edit, Model, Play, Tab, Transport};
use super::view::{Keyboard, keyboard};
use crate::board::Digit;
use crate::game::Move;

pub fn dropped_file(ctx: &Context) -> Option<Action> {
    ctx.input(|input| {
        input
            .raw
            .dropped_files
            .first()
            .map(|file| Action::Load(Origin::File(file.path().into())))
    })
}

/// Takes the next event that means something here out of the input, so that it has one meaning.
/// A slow frame brings several keys, and what each means depends on what those before it did.
pub fn next(ctx: &Context, model: &Model) -> Option<Action> {
    let owner = keyboard(ctx);
    if model.dialog.is_some() || ctx.text_edit_focused() || owner == Keyboard::Popup {
        return None;
    }
    // Arrows, Space, Enter and Escape belong to a control while the keyboard is on it.
    let on_board = owner == Keyboard::Board;
    let meaning = |event: &Event| match event {
        Event::Copy => Some(Action::Copy),
        Event::Paste(text) => Some(Action::Load(Origin::Text(text.clone().into()))),
        &Event::Key {
            key,
            physical_key,
            pressed: true,
            modifiers,
            ..
        } if !modifiers.alt => digit(key, physical_key, modifiers)
            .or_else(|| shortcut(key, modifiers, model.tab))
            .or_else(|| on_the_board(key, model.tab).filter(|_| on_board && !modifiers.command)),
        _ => None,
    };
    ctx.input_mut(|input| {
        let (index, action) = input
            .events
            .iter()
            .enumerate()
            .find_map(|(index, event)| Some((index, meaning(event)?)))?;
        input.events.remove(index);
        Some(action)
    })
}

/// By the key's place as well as its meaning, as AZERTY's top row gives digits only with Shift.
fn digit(key: Key, physical_key: Option<Key>, modifiers: Modifiers) -> Option<Action> {
    use Key::*;
    let value = |key| {
        [Num0, Num1, Num2, Num3, Num4, Num5, Num6, Num7, Num8, Num9]
            .iter()
            .position(|&other| other == key)
    };
    let digit = Digit::new(value(key).or_else(|| value(physical_key?))? as u8);
    Some(match (digit, modifiers.command) {
        (Some(digit), false) => Action::Edit(Edit::Digit(digit)),
        (Some(digit), true) => Action::Edit(Edit::Note(digit)),
        (None, false) => Action::Edit(Edit::Skip),
        (None, true) => Action::Zoom(0),
    })
}

fn shortcut(key: Key, modifiers: Modifiers, tab: Tab) -> Option<Action> {
    let (command, shift, playing) = (modifiers.command, modifiers.shift, tab == Tab::Play);
    Some(match key {
        Key::Z if command && shift => Action::Move(Move::Redo),
        Key::Z if command => Action::Move(Move::Undo),
        Key::Y if command => Action::Move(Move::Redo),
        Key::N if command => Action::Move(Move::Clear),
        Key::G if command => Action::Show(Dialog::NewGame),
        Key::O if command => Action::Open,
        Key::S if command && shift => Action::SaveAs,
        Key::S if command => Action::Save,
        Key::Q if command => Action::Quit,
        Key::Plus | Key::Equals if command => Action::Zoom(1),
        Key::Minus if command => Action::Zoom(-1),
        _ if command => return None,

        Key::F1 => Action::Show(Dialog::Keys),
        Key::F2 => Action::Tab(Tab::Solve),
        Key::F3 => Action::Tab(Tab::Play),
        Key::F4 => Action::Tab(Tab::Compare),
        Key::PageDown => Action::Turn(1),
        Key::PageUp => Action::Turn(-1),
        Key::Period => Action::Edit(Edit::Skip),
        Key::Delete => Action::Edit(Edit::Erase),
        Key::Backspace => Action::Edit(Edit::Backspace),
        Key::T => Action::TakeOffer,

        Key::N if playing => Action::Play(Play::ToggleNotes),
        Key::H if playing => Action::Play(Play::Hint),
        Key::C if playing => Action::Play(Play::Check),
        Key::P if playing => Action::Play(Play::TogglePause),
        _ if playing => return None,

        Key::S => Action::Transport(if shift {
            Transport::Back
        } else {
            Transport::Step
        }),
        Key::D => Action::Transport(if shift {
            Transport::PreviousDeadEnd
        } else {
            Transport::NextDeadEnd
        }),
        Key::F => Action::Transport(Transport::Finish),
        Key::Plus | Key::Equals => Action::Transport(Transport::Faster(1)),
        Key::Minus => Action::Transport(Transport::Faster(-1)),
        _ => return None,
    })
}

fn on_the_board(key: Key, tab: Tab) -> Option<Action> {
    Some(match key {
        Key::ArrowUp => Action::Edit(Edit::Shift(-1, 0)),
        Key::ArrowDown => Action::Edit(Edit::Shift(1, 0)),
        Key::ArrowLeft => Action::Edit(Edit::Shift(0, -1)),
        Key::ArrowRight => Action::Edit(Edit::Shift(0, 1)),
        Key::Space => Action::Edit(Edit::Skip),
        Key::Enter if tab != Tab::Play => Action::Transport(Transport::Toggle),
        Key::Escape if tab == Tab::Play => Action::Dismiss,
        Key::Escape => Action::Transport(Transport::Reset),
        _ => return None,
    })
}
