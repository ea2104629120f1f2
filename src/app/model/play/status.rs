//! The line under the board in Play.

use crate::app::commands::{Command, Tool};
use crate::app::model::{Action, Collection, Message, Model};
use crate::board::{CellSet, Digit};
use crate::draw::HintStage;
use crate::logic::Hint;
use crate::text::{capitalised, clock_face, counted, or};
use crate::variant::{Board, Variant};

pub fn play(model: &Model) -> Message {
    let board = model.game().sheet().seen();
    if model.game().is_won() {
        win(model)
    } else if let Some((hint, stage)) = model.puzzle.hints.hint() {
        lines_of_hint(model).unwrap_or_else(|| self::hint(hint, *stage, model.game().variant()))
    } else if !model.clashes().is_empty() {
        match model.puzzle.analysis.is_unknown() {
            true => {
                Message::plain("Some digits repeat in a row or column: they have a marked corner.")
            }
            false => Message::bad("Some digits clash: they have a marked corner.")
                .offering("Back to solvable", Command::BackToSolvable),
        }
    } else if model.clues().filled().is_empty() && is_bare(model.game().variant()) {
        Message::plain("There are no clues. Type them in Solve, or start a new game.")
            .offering("New game…", Command::NewGame)
    } else if let Some(message) = other_game(model) {
        message
    } else if let Some(words) = what_keys_do(model) {
        Message::plain(words)
    } else {
        let selected = model.puzzle.cursor.selected();
        let is_read = !model.puzzle.analysis.is_unknown();
        digit_sets(&board, selected)
            .filter(|_| is_read)
            .unwrap_or_else(|| to_go(model, &board))
    }
}

/// Whether there is nothing to start from but clues.
fn is_bare(variant: &Variant) -> bool {
    variant.constraints().is_empty() && !variant.presentation().may_hold_a_rule()
}

fn to_go(model: &Model, board: &Board) -> Message {
    let cells = counted(board.open().len() as u64, "cell");
    if !model.puzzle.analysis.is_unknown() {
        return Message::plain(format_args!("{cells} to go."));
    }
    let broken = || board.digits().find_map(|entry| board.conflict(entry));
    if board.is_full()
        && let Some(conflict) = broken()
    {
        let name = board.variant().name(conflict.requirement);
        return Message::plain(format_args!(
            "The board is full. As Ninefold reads the rules, it breaks {name}."
        ));
    }
    let checks = match model.game().variant().presentation().solution {
        Some(_) => "Digits are checked against the setter's solution",
        None => "Only repeats in a row or column are marked",
    };
    Message::plain(format_args!(
        "{cells} to go. {checks}, as Ninefold cannot read all the rules."
    ))
    .offering("Read the rules", Command::Rules)
}

/// The digits that can make the sum of each cage or arrow that holds the selected cells.
fn digit_sets(board: &Board, selected: CellSet) -> Option<Message> {
    const MOST_SETS: usize = 24;
    let variant = board.variant();
    let line = |id| {
        let (rule, size) = (variant.rule(id), board.size());
        let cells = rule.cells(size);
        let has_sums = !rule.addends(board.filling(), size).is_empty();
        if !has_sums || !selected.is_subset(cells) || !cells.meets(board.open()) {
            return None;
        }
        let added = |set: &Vec<Digit>| {
            set.iter()
                .map(Digit::to_string)
                .collect::<Vec<_>>()
                .join("+")
        };
        let mut sets: Vec<String> = board
            .digit_sets(id, MOST_SETS + 1)
            .iter()
            .map(added)
            .collect();
        if let Some(beyond) = sets.get_mut(MOST_SETS) {
            *beyond = "others".into();
        }
        let name = capitalised(rule.name(size));
        Some(match sets[..] {
            [] => format!("{name} cannot be made with these digits."),
            _ => format!("{name} can be {}.", or(sets)),
        })
    };
    let lines: Vec<String> = variant
        .marks_on(selected.first()?)
        .filter_map(line)
        .collect();
    (!lines.is_empty()).then(|| Message::plain(lines.join(" ")))
}

/// `None` while a digit key simply enters its digit.
fn what_keys_do(model: &Model) -> Option<String> {
    let cursor = &model.puzzle.cursor;
    let (colour, selected) = (model.pen.colour, cursor.selected().len());
    Some(
        match (model.pen.tool, model.is_digit_first(), model.picked()) {
            (Tool::Colour, true, _) => {
                format!("Click a cell to make it {colour}, or right-click a note.")
            }
            (Tool::Colour, false, _) => format!(
                "1 to 6 colour the selected cells. A right click, or Ctrl and its digit, makes a note {colour}."
            ),
            (_, true, None) => "Pick a digit, on the pad or on the board.".into(),
            (Tool::Digit, true, Some(digit)) => {
                format!("Click a cell to enter {digit}, or right-click it for a note.")
            }
            (Tool::Note, true, Some(digit)) => format!("Click or drag over cells to note {digit}."),
            (Tool::Corner, true, Some(digit)) => {
                format!("Click or drag over cells to mark {digit} in their corners.")
            }
            (Tool::Note, false, _) => "Digits go in as notes. N switches back.".into(),
            (Tool::Corner, false, _) => "Digits go in as corner marks. M switches back.".into(),
            (Tool::Digit, false, _) if selected > 1 => format!(
                "{selected} cells are selected. A digit goes in as a note, or with Shift as a corner mark."
            ),
            (Tool::Digit, false, _) => return None,
        },
    )
}

/// Offers the game in progress on clues that were typed in again.
pub fn other_game(model: &Model) -> Option<Message> {
    if model.game().sheet().is_begun() {
        return None;
    }
    let id = model
        .listing
        .in_progress_on(model.clues())
        .filter(|&id| id != model.puzzle.game.id())?;
    let message = Message::plain("You have a game in progress on this puzzle.");
    Some(message.offering("Resume that game", Action::OpenGame(id.clone())))
}

fn win(model: &Model) -> Message {
    let time = clock_face(model.game().elapsed());
    let came_solved = model.game().elapsed().is_zero() && !model.game().can_undo();
    let help = model.puzzle.game.record().help;
    let hints = counted(help.hints.into(), "hint");
    let reveals = counted(help.reveals.into(), "cell");
    let watched = if help.saw_solver {
        ", after seeing a solver's digits"
    } else {
        ""
    };
    let has_solution = model.game().variant().presentation().solution.is_some();
    let mut message = Message::good(match (help.hints, help.reveals) {
        _ if model.puzzle.analysis.is_unknown() && !has_solution => format!(
            "Filled in {time}, and no rule that Ninefold can read is broken. The setter's others are yours to check."
        ),
        (0, 0) if came_solved => "The board is full, and every digit is right.".into(),
        (0, 0) if help.saw_solver => format!("You solved it in {time}{watched}."),
        (0, 0) => format!("You solved it in {time}, with no hints. Well done!"),
        (_, 0) => format!("You solved it in {time}, with {hints}{watched}."),
        (0, _) => format!("Finished in {time}, with {reveals} revealed."),
        (_, _) => format!("Finished in {time}, with {reveals} revealed and {hints}."),
    });
    if model.collection.as_ref().is_some_and(Collection::has_next) {
        message = message.offering("Next puzzle", Command::NextPuzzle);
    }
    message.offering("New game…", Command::NewGame)
}

fn hint(hint: &Hint, stage: HintStage, variant: &Variant) -> Message {
    let (text, next) = match (hint, stage) {
        (Hint::WrongDigit(wrong), HintStage::Nudge) => (
            format!(
                "First, a mistake: a digit in {} is wrong.",
                variant
                    .region_of(wrong.cell)
                    .unwrap_or(variant.row(wrong.cell.row()))
            ),
            "Explain",
        ),
        (Hint::WrongDigit(wrong), HintStage::Reason) => {
            (format!("The {wrong} leads to no solution."), "Erase it")
        }
        (Hint::LostDigit(lost), HintStage::Nudge) => (
            format!(
                "First, a slip: the notes in {} have lost the right digit.",
                lost.cell
            ),
            "Explain",
        ),
        (Hint::LostDigit(lost), HintStage::Reason) => {
            (format!("Nothing rules out the {lost}."), "Put it back")
        }
        (Hint::Step(step, _), HintStage::Nudge) => {
            (format!("{}. {}", step.technique, step.nudge()), "Explain")
        }
        (Hint::Step(step, _), HintStage::Reason) => {
            (format!("{}. {step}", step.technique), "Apply")
        }
        // `HintState` keeps none of these.
        (Hint::Solved | Hint::Unsolvable | Hint::GaveUp, _) => return Message::default(),
    };
    let mut message = Message::plain(text).offering(next, Command::Hint);
    if matches!(hint, Hint::Step(..)) {
        message = message.offering("Lesson", Command::Lessons);
    }
    message.offering("Close", Command::CloseHint)
}

/// Play has no inspector, so the buttons for a hint's lines are offers.
fn lines_of_hint(model: &Model) -> Option<Message> {
    let proof = &model.puzzle.proof;
    if proof.rows().is_empty() {
        return None;
    }
    let step = proof.step()?;
    let mut message = match proof.row() {
        Some(row) => Message::of_line(row),
        None => Message::plain(format_args!("{}. {step}", step.technique)),
    };
    if proof.line().is_none() {
        let arrows = if proof.whole_chain {
            "Hide the arrows"
        } else {
            "Whole chain"
        };
        message = message
            .offering("Follow it line by line", Command::NextLine)
            .offering(arrows, Command::WholeChain);
    } else {
        if proof.has_next() {
            message = message.offering("Next line", Command::NextLine);
        }
        message = message.offering("Previous line", Command::PreviousLine);
    }
    Some(
        message
            .offering("Apply", Command::Hint)
            .offering("Lesson", Command::Lessons)
            .offering("Close", Command::CloseHint),
    )
}
