//! The commands: everything that a key, a menu item or a fixed button can ask for.
//!
//! `table` gives each its label, help, keys and conditions, as plain data. The menus, the buttons, the
//! list of keys and the model all read that table, so what a button may not do, its key may not either.

mod command;
mod condition;
mod design;
mod entry;
mod shortcut;
mod table;

pub use command::{Command, CopyForm, Tool};
pub use condition::{Condition, Scope};
pub use design::{Brush, DesignCommand};
pub use entry::Entry;
pub use shortcut::{Key, Shortcut};

/// One line of the list of keys.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyHelp {
    pub scope: Scope,
    pub keys: String,
    pub help: &'static str,
}

impl Command {
    /// Every key, for F1 and the manual, tab by tab. Commands with the same help share a line.
    pub fn key_help() -> Vec<KeyHelp> {
        let mut entries: Vec<Entry> = Self::all().map(Self::entry).collect();
        entries.retain(|entry| !entry.shortcuts.is_empty());
        entries.sort_by_key(|entry| entry.scope);
        let line = |entries: &[Entry]| {
            let shortcuts = entries.iter().flat_map(|entry| &entry.shortcuts);
            let names: Vec<String> = shortcuts.map(Shortcut::to_string).collect();
            let keys = match &names[..] {
                [one, _, _, _, _, _, _, _, nine] => format!("{one} to {nine}"),
                _ => names.join(", "),
            };
            KeyHelp {
                scope: entries[0].scope,
                keys,
                help: entries[0].help,
            }
        };
        entries
            .chunk_by(|a, b| a.help == b.help)
            .map(line)
            .collect()
    }
}
