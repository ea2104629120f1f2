//! The commands: everything that a key, a menu item or a fixed button can ask for.
//!
//! `table` gives each its label, help, keys and conditions. The menus, the buttons, the list of
//! keys and [`Model::apply`] all read that, so what a button may not do, its key may not either.

mod condition;
mod shortcut;
mod table;

use strum::{EnumIter, IntoEnumIterator};

pub use condition::Condition;
pub use shortcut::{Key, Shortcut};
pub use table::{Entry, Tabs};

use super::model::{Model, Tab};
use crate::board::Digit;

/// The order is that of the list of keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter)]
pub enum Command {
    #[strum(disabled)]
    Digit(Digit),
    #[strum(disabled)]
    Note(Digit),
    Up,
    Down,
    Left,
    Right,
    Erase,
    Backspace,
    Skip,

    Solve,
    Step,
    StepBack,
    NextDeadEnd,
    PreviousDeadEnd,
    Finish,
    Reset,
    Faster,
    Slower,
    AddRacer,
    RemoveRacer(usize),

    ToggleNotes,
    Hint,
    Check,
    PauseGame,
    CloseHint,
    FillNotes,
    EraseNotes,
    RevealCell,
    RevealAll,
    BackToSolvable,
    Restart,

    TakeOffer,
    Undo,
    Redo,
    Copy,
    Paste,
    Clear,
    NewGame,
    MyGames,
    OpenChosen,
    RenameChosen,
    DeleteChosen,
    UndoDelete,
    Open,
    Save,
    SaveAs,
    Rename,
    NextPuzzle,
    PreviousPuzzle,
    ToggleList,
    CloseCollection,
    Keys,
    SolveTab,
    PlayTab,
    CompareTab,
    ZoomIn,
    ZoomOut,
    ZoomReset,
    About,
    Quit,
}

/// One line of the list of keys.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyHelp {
    pub tabs: Tabs,
    pub keys: String,
    pub help: &'static str,
}

impl Command {
    pub fn all() -> impl Iterator<Item = Self> {
        let digits = Digit::all().map(Self::Digit);
        let notes = Digit::all().map(Self::Note);
        digits.chain(notes).chain(Self::iter())
    }

    /// What a key means in a tab. Shift counts only where a command asks for it, as many layouts
    /// need it just to type `+` or a digit.
    pub fn for_key(pressed: Shortcut, tab: Tab) -> Option<Self> {
        let find = |shortcut: Shortcut| {
            Self::all().find(|command| {
                let entry = command.entry();
                entry.tabs.contains(tab) && entry.shortcuts.contains(&shortcut)
            })
        };
        find(pressed).or_else(|| {
            find(Shortcut {
                shift: false,
                ..pressed
            })
        })
    }

    /// The first of the command's conditions that does not hold now.
    pub fn obstacle(self, model: &Model) -> Option<Condition> {
        let entry = self.entry();
        let in_its_tab = Condition::InTabs(entry.tabs);
        let mut conditions = std::iter::once(in_its_tab).chain(entry.conditions);
        conditions.find(|condition| !condition.holds(model))
    }

    /// Every key, for F1 and the manual, tab by tab. Commands with the same help share a line.
    pub fn key_help() -> Vec<KeyHelp> {
        let mut entries: Vec<Entry> = Self::all().map(Self::entry).collect();
        entries.retain(|entry| !entry.shortcuts.is_empty());
        entries.sort_by_key(|entry| entry.tabs);
        let line = |entries: &[Entry]| {
            let shortcuts = entries.iter().flat_map(|entry| &entry.shortcuts);
            let names: Vec<String> = shortcuts.map(Shortcut::to_string).collect();
            let keys = match &names[..] {
                [one, _, _, _, _, _, _, _, nine] => format!("{one} to {nine}"),
                _ => names.join(", "),
            };
            KeyHelp {
                tabs: entries[0].tabs,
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

    #[test]
    fn no_key_has_two_meanings_in_one_tab() {
        for command in Command::all() {
            let entry = command.entry();
            for tab in Tab::ALL.into_iter().filter(|&tab| entry.tabs.contains(tab)) {
                for &shortcut in &entry.shortcuts {
                    assert_eq!(Command::for_key(shortcut, tab), Some(command));
                }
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
        let row = |line: KeyHelp| format!("| {} | {} | {} |", line.keys, line.tabs, line.help);
        let wanted: Vec<_> = Command::key_help().into_iter().map(row).collect();
        assert!(
            listed == wanted,
            "the table should read:\n{}",
            wanted.join("\n")
        );
    }
}
