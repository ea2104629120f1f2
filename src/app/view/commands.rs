//! Each action's label, keys and help, and the reason when it cannot be used. Menus and buttons share them.

use crate::app::model::{Action, Dialog, Edit, HintStage, Model, Play, Tab, Transport};
use crate::board::CellSet;
use crate::game::Move;

pub struct Command {
    pub label: String,
    pub keys: String,
    pub help: &'static str,
    pub action: Action,
    pub blocked: Option<&'static str>,
}

impl Command {
    pub fn new(label: impl Into<String>, keys: &str, help: &'static str, action: Action) -> Self {
        Self {
            label: label.into(),
            keys: local_keys(keys),
            help,
            action,
            blocked: None,
        }
    }

    /// The first reason that holds is the one given.
    pub fn unless(self, condition: bool, reason: &'static str) -> Self {
        Self {
            blocked: self.blocked.or(condition.then_some(reason)),
            ..self
        }
    }

    pub fn labelled(self, label: &str) -> Self {
        Self {
            label: label.into(),
            ..self
        }
    }
}

pub fn local_keys(keys: &str) -> String {
    if cfg!(target_os = "macos") {
        keys.replace("Ctrl", "Cmd")
    } else {
        keys.into()
    }
}

/// Each tab's name, key and help.
pub const TABS: [(Tab, &str, &str, &str); 3] = [
    (
        Tab::Solve,
        "Solve",
        "F2",
        "Type in a puzzle, and watch an algorithm solve it",
    ),
    (Tab::Play, "Play", "F3", "Solve it yourself"),
    (Tab::Compare, "Compare", "F4", "Race the algorithms"),
];

pub fn open() -> Command {
    Command::new(
        "Open…",
        "Ctrl+O",
        "Open a puzzle, a saved game or a collection",
        Action::Open,
    )
}

pub fn save() -> Command {
    Command::new(
        "Save",
        "Ctrl+S",
        "Save the puzzle and the game",
        Action::Save,
    )
}

pub fn new_game() -> Command {
    Command::new(
        "New game…",
        "Ctrl+G",
        "Make a new puzzle",
        Action::Show(Dialog::NewGame),
    )
}

pub fn clear() -> Command {
    Command::new(
        "Clear",
        "Ctrl+N",
        "Empty the board, to type in a puzzle. It can be undone",
        Action::Move(Move::Clear),
    )
}

pub fn undo(model: &Model) -> [Command; 2] {
    [
        Command::new(
            "Undo",
            "Ctrl+Z",
            "Take back the last change",
            Action::Move(Move::Undo),
        )
        .unless(!model.game.can_undo(), "There is nothing to undo"),
        Command::new(
            "Redo",
            "Ctrl+Shift+Z",
            "Make the undone change again",
            Action::Move(Move::Redo),
        )
        .unless(!model.game.can_redo(), "There is nothing to redo"),
    ]
}

pub struct Transports {
    pub solve: Command,
    pub back: Command,
    pub step: Command,
    pub finish: Command,
    pub reset: Command,
    pub dead_ends: [Command; 2],
}

pub fn transports(model: &Model) -> Transports {
    let run = model.watch().map(|watch| &watch.run);
    let (at_start, over) = (
        run.is_none_or(|run| run.position() == 0),
        run.is_some_and(|run| run.is_over()),
    );
    let command = |label, keys, help, transport| {
        Command::new(label, keys, help, Action::Transport(transport))
    };
    let forward = |command: Command| command.unless(over, "The search has ended");
    let backward = |command: Command| command.unless(at_start, "No step has been made yet");
    Transports {
        solve: match run.is_some_and(|run| run.is_playing()) {
            true => command("Pause", "Enter", "Stop on this step", Transport::Toggle),
            false if over => command(
                "Solve",
                "Enter",
                "Watch it again from the start",
                Transport::Toggle,
            ),
            false => command(
                "Solve",
                "Enter",
                "Watch the search, at the speed below",
                Transport::Toggle,
            ),
        },
        back: backward(command(
            "Back",
            "Shift+S",
            "Go back one step",
            Transport::Back,
        )),
        step: forward(command("Step", "S", "Make one step", Transport::Step)),
        finish: forward(command(
            "Finish",
            "F",
            "Run to the end at full speed",
            Transport::Finish,
        )),
        reset: command(
            "Reset",
            "Esc",
            "Remove the solver's digits",
            Transport::Reset,
        )
        .unless(run.is_none(), "The solver has not begun"),
        dead_ends: [
            backward(command(
                "Last dead end",
                "Shift+D",
                "Go back to the last dead end",
                Transport::PreviousDeadEnd,
            )),
            forward(command(
                "Next dead end",
                "D",
                "Go on to the next dead end",
                Transport::NextDeadEnd,
            )),
        ],
    }
}

/// A command that works on the player's board.
pub fn in_play(
    model: &Model,
    label: &str,
    keys: &str,
    help: &'static str,
    action: Action,
) -> Command {
    Command::new(label, keys, help, action).unless(model.playing.paused, "The game is paused")
}

fn needing_solution(
    model: &Model,
    label: &str,
    keys: &str,
    help: &'static str,
    action: Action,
) -> Command {
    in_play(model, label, keys, help, action)
        .unless(
            !model.analysis.diagnosis.verdict.is_solvable(),
            "The clues have no solution",
        )
        .unless(model.game.is_won(), "The puzzle is solved")
}

pub fn hint(model: &Model) -> Command {
    let (label, help) = match model.playing.hint {
        None => ("Hint", "Say where to look"),
        Some((_, HintStage::Nudge)) => ("Explain the hint", "Show the technique and its reason"),
        Some((_, HintStage::Reason)) => ("Apply the hint", "Make this step. It can be undone"),
    };
    needing_solution(model, label, "H", help, Action::Play(Play::Hint))
}

pub fn check(model: &Model) -> Command {
    needing_solution(
        model,
        "Check",
        "C",
        "Mark the digits that lead to no solution",
        Action::Play(Play::Check),
    )
}

pub fn notes(model: &Model) -> [Command; 2] {
    [
        in_play(
            model,
            "Fill notes",
            "",
            "Note every digit that each cell can still take",
            Action::Move(Move::FillNotes),
        ),
        in_play(
            model,
            "Erase notes",
            "",
            "Erase every note",
            Action::Move(Move::ClearNotes),
        ),
    ]
}

pub fn reveal(model: &Model) -> [Command; 2] {
    let reveal = |label, help, cells| {
        needing_solution(model, label, "", help, Action::Move(Move::Reveal(cells)))
    };
    [
        reveal(
            "Reveal cell",
            "Show the selected cell's digit",
            CellSet::only(model.selected),
        )
        .unless(
            model.game.sheet()[model.selected].is_clue(),
            "The selected cell is a clue",
        ),
        reveal(
            "Reveal all",
            "Show the solution. It can be undone",
            CellSet::ALL,
        ),
    ]
}

pub fn start_over(model: &Model) -> [Command; 2] {
    [
        needing_solution(
            model,
            "Back to solvable",
            "",
            "Go back to the last position that can be solved",
            Action::Move(Move::BackToSolvable),
        ),
        in_play(
            model,
            "Restart",
            "",
            "Erase your work and the clock. It can be undone",
            Action::Move(Move::Restart),
        ),
    ]
}

pub fn on_pad(model: &Model, label: &str, keys: &str, help: &'static str, edit: Edit) -> Command {
    Command::new(label, keys, help, Action::Edit(edit)).unless(
        model.tab == Tab::Play && model.playing.paused,
        "The game is paused",
    )
}
