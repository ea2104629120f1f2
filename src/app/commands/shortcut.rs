//! Keys, as the table of commands names them.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// A capital letter, a digit or a sign.
    Symbol(char),
    Function(u8),
    Up,
    Down,
    Left,
    Right,
    Enter,
    Escape,
    Space,
    Delete,
    Backspace,
    PageUp,
    PageDown,
}

/// A key, and what is held with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shortcut {
    pub key: Key,
    /// Cmd, on macOS.
    pub ctrl: bool,
    pub shift: bool,
}

impl Key {
    /// Whether a control that has the keyboard needs this key for itself.
    pub fn works_controls(self) -> bool {
        use Key::{Down, Enter, Escape, Left, Right, Space, Up};
        matches!(self, Up | Down | Left | Right | Enter | Escape | Space)
    }
}

impl From<Key> for Shortcut {
    fn from(key: Key) -> Self {
        Self {
            key,
            ctrl: false,
            shift: false,
        }
    }
}

impl From<char> for Shortcut {
    fn from(symbol: char) -> Self {
        Key::Symbol(symbol).into()
    }
}

pub fn ctrl(key: impl Into<Shortcut>) -> Shortcut {
    Shortcut {
        ctrl: true,
        ..key.into()
    }
}

pub fn shift(key: impl Into<Shortcut>) -> Shortcut {
    Shortcut {
        shift: true,
        ..key.into()
    }
}

impl fmt::Display for Shortcut {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.ctrl {
            f.write_str(if cfg!(target_os = "macos") {
                "Cmd+"
            } else {
                "Ctrl+"
            })?;
        }
        if self.shift {
            f.write_str("Shift+")?;
        }
        f.write_str(match self.key {
            Key::Symbol('.') => "Full stop",
            Key::Symbol(symbol) => return write!(f, "{symbol}"),
            Key::Function(number) => return write!(f, "F{number}"),
            Key::Up => "Up",
            Key::Down => "Down",
            Key::Left => "Left",
            Key::Right => "Right",
            Key::Enter => "Enter",
            Key::Escape => "Esc",
            Key::Space => "Space",
            Key::Delete => "Delete",
            Key::Backspace => "Backspace",
            Key::PageUp => "Page Up",
            Key::PageDown => "Page Down",
        })
    }
}
