//! egui's keys, as the table of commands names them.

use crate::app::commands::Key;
use crate::board::Digit;

/// The digit of a key, by its meaning or else by its place.
pub fn digit_of(key: egui::Key, physical_key: Option<egui::Key>) -> Option<Digit> {
    match digit(key).or_else(|| digit_in_place(key, physical_key))? {
        Key::Symbol(symbol) => Digit::from_char(symbol),
        _ => None,
    }
}

pub fn digit_in_place(key: egui::Key, physical_key: Option<egui::Key>) -> Option<Key> {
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

pub fn digit(key: egui::Key) -> Option<Key> {
    let symbol = key.name().parse().ok().filter(char::is_ascii_digit)?;
    Some(Key::Symbol(symbol))
}

pub fn other_key(key: egui::Key) -> Option<Key> {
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
