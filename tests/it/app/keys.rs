//! The table of commands and their keys.

use ninefold::app::{Command, Condition, Scope, Tab};

#[test]
fn no_key_has_two_meanings_at_once() {
    let entries: Vec<_> = Command::all().map(Command::entry).collect();
    for (index, first) in entries.iter().enumerate() {
        for second in &entries[index + 1..] {
            let shares_key = first
                .shortcuts
                .iter()
                .any(|key| second.shortcuts.contains(key));
            let shares_tab = Tab::ALL
                .into_iter()
                .any(|tab| first.scope.has_tab(tab) && second.scope.has_tab(tab));
            let one_overrides = (first.scope == Scope::Lecture) != (second.scope == Scope::Lecture);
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
    let rows = Command::key_help().into_iter();
    let wanted =
        Vec::from_iter(rows.map(|it| format!("| {} | {} | {} |", it.keys, it.scope, it.help)));
    assert!(
        listed == wanted,
        "the table should read:\n{}",
        wanted.join("\n")
    );
}
