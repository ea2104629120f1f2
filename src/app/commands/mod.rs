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
pub use table::{Entry, Scope};

use super::model::{CopyForm, Model, Tool};
use crate::board::Digit;

/// The order is that of the list of keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter)]
pub enum Command {
    #[strum(disabled)]
    Digit(Digit),
    #[strum(disabled)]
    Note(Digit),
    #[strum(disabled)]
    Corner(Digit),
    #[strum(disabled)]
    Tool(Tool),
    #[strum(disabled)]
    CopyAs(CopyForm),
    Up,
    Down,
    Left,
    Right,
    Erase,
    Backspace,
    Skip,
    Pass,

    Solve,
    PauseRun,
    Step,
    StepBack,
    NextDeadEnd,
    PreviousDeadEnd,
    Finish,
    Reset,
    GoToStep,
    Faster,
    Slower,
    ZoomTimelineIn,
    ZoomTimelineOut,
    Lecture,
    ToggleInspector,
    WhySlow,
    SkipWaste,
    AddRacer,
    RemoveRacer(usize),

    NextLine,
    PreviousLine,
    WholeChain,
    EasiestSteps,
    ShortProof,
    AllStepsHere,

    LectureNext,
    LecturePrevious,
    LecturePlay,
    EndLecture,

    ExtendUp,
    ExtendDown,
    ExtendLeft,
    ExtendRight,
    SelectAlike,
    SelectAll,
    DigitFirst,
    UsePicked,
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
    CopyPicture,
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
    Print,
    ExportPicture,
    ExportRun,
    Rename,
    NextPuzzle,
    PreviousPuzzle,
    ToggleList,
    CloseCollection,
    Keys,
    SolveTab,
    PlayTab,
    CompareTab,
    Lessons,
    LargerControls,
    SmallerControls,
    NormalSize,
    Legend,
    About,
    Quit,
}

/// One line of the list of keys.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyHelp {
    pub scope: Scope,
    pub keys: String,
    pub help: &'static str,
}

impl Command {
    pub fn all() -> impl Iterator<Item = Self> {
        let digit_keys = [Self::Digit, Self::Note, Self::Corner];
        digit_keys
            .into_iter()
            .flat_map(|command| Digit::all().map(command))
            .chain(Tool::iter().map(Self::Tool))
            .chain(CopyForm::iter().map(Self::CopyAs))
            .chain(Self::iter())
    }

    /// What a key means now. Shift counts only where a command asks for it, as many layouts need it
    /// just to type `+` or a digit.
    pub fn for_key(pressed: Shortcut, model: &Model) -> Option<Self> {
        let find = |shortcut: Shortcut| {
            let commands = Self::all().filter(|command| {
                let entry = command.entry();
                entry.scope.includes(model) && entry.shortcuts.contains(&shortcut)
            });
            // A lecture's own keys come first. Of two others, the one that is enabled does.
            commands.min_by_key(|command| {
                (
                    command.entry().scope != Scope::Lecture,
                    command.obstacle(model).is_some(),
                )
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
        let in_scope = Condition::InScope(entry.scope);
        let mut conditions = std::iter::once(in_scope).chain(entry.conditions);
        conditions.find(|condition| !condition.holds(model))
    }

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
    use crate::app::Tab;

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
