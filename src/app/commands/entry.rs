//! What is known of each command.

use super::condition::{Condition, Scope};
use super::shortcut::Shortcut;

/// A command's row in the table.
pub struct Entry {
    pub label: String,
    pub help: &'static str,
    /// The first is the one that menus and tooltips show.
    pub shortcuts: Vec<Shortcut>,
    pub scope: Scope,
    /// The first that does not hold is the reason given.
    pub conditions: Vec<Condition>,
}

impl Entry {
    pub(super) fn new(scope: Scope, label: &str, help: &'static str) -> Self {
        Self {
            label: label.into(),
            help,
            shortcuts: Vec::new(),
            scope,
            conditions: Vec::new(),
        }
    }

    pub(super) fn key(self, shortcut: impl Into<Shortcut>) -> Self {
        self.keys([shortcut.into()])
    }

    pub(super) fn keys(mut self, shortcuts: impl IntoIterator<Item = Shortcut>) -> Self {
        self.shortcuts.extend(shortcuts);
        self
    }

    pub(super) fn needs(mut self, condition: Condition) -> Self {
        self.conditions.push(condition);
        self
    }
}
