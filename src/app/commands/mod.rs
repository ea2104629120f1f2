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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::store::Tab;

    #[test]
    fn no_key_has_two_meanings_at_once() {
        let entries: Vec<Entry> = Command::all().map(Command::entry).collect();
        for (index, first) in entries.iter().enumerate() {
            for second in &entries[index + 1..] {
                let shares_key = first
                    .shortcuts
                    .iter()
                    .any(|key| second.shortcuts.contains(key));
                let shares_tab = Tab::ALL
                    .into_iter()
                    .any(|tab| first.scope.has_tab(tab) && second.scope.has_tab(tab));
                let one_overrides =
                    (first.scope == Scope::Lecture) != (second.scope == Scope::Lecture);
                let take_turns = first.conditions.contains(&Condition::NoRun)
                    && second.conditions.contains(&Condition::HasRun);
                assert!(
                    !(shares_key && shares_tab) || one_overrides || take_turns,
                    "{} and {}",
                    first.label,
                    second.label
                );
            }
        }
    }

    #[test]
    #[cfg(not(target_os = "macos"))]
    fn the_manual_lists_exactly_these_keys() {
        let manual = include_str!("../../../docs/window.md");
        let lines = manual
            .lines()
            .skip_while(|line| !line.starts_with("| Keys |"));
        let listed: Vec<_> = lines
            .skip(2)
            .take_while(|line| line.starts_with('|'))
            .collect();
        let row = |line: KeyHelp| format!("| {} | {} | {} |", line.keys, line.scope, line.help);
        let wanted: Vec<_> = Command::key_help().into_iter().map(row).collect();
        assert!(
            listed == wanted,
            "the table should read:\n{}",
            wanted.join("\n")
        );
    }
}
