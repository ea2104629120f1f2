//! The line under the board in Play.

use crate::app::commands::{Command, Tool};
use crate::app::model::{Action, Collection, Message, Model};
use crate::board::{Candidate, CellSet, Digit};
use crate::draw::HintStage;
use crate::generate::{Daily, DailyKind};
use crate::logic::{Focus, Hint};
use crate::store::library::Stage;
use crate::text::{and, capitalised, clock_face, counted, or};
use crate::variant::{Board, Variant};

/// What the first screen says.
pub fn welcome() -> Message {
    Message::plain(
        "Press Solve to watch this puzzle being solved, Clear to type in your own, or Play to try it, with lessons to help.",
    )
    .offering("Play it", Command::PlayTab)
    .offering("Lessons", Command::Lessons)
}

pub fn play(model: &Model) -> Message {
    let board = model.game().sheet().seen();
    if model.game().is_won() {
        win(model)
    } else if let Some((hint, stage)) = model.puzzle.hints.hint() {
        lines_of_hint(model).unwrap_or_else(|| self::hint(model, hint, *stage))
    } else if model.game().sheet().is_trying() {
        what_if(model, &board)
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
    } else {
        about_selection(model, &board).unwrap_or_else(|| to_go(model, &board))
    }
}

fn about_selection(model: &Model, board: &Board) -> Option<Message> {
    what_keys_do(model).map(Message::plain).or_else(|| {
        let is_read = !model.puzzle.analysis.is_unknown();
        digit_sets(board, model.puzzle.cursor.selected()).filter(|_| is_read)
    })
}

fn what_if(model: &Model, board: &Board) -> Message {
    let sheet = model.game().sheet();
    let bookmark = match sheet.bookmarks().len() {
        1 => "A bookmark".into(),
        depth => format!("Bookmark {depth}"),
    };
    let Some(guess) = sheet.guess() else {
        return Message::plain(format_args!(
            "{bookmark} is set. Enter a digit to try: none will be refused."
        ))
        .offering("Go back", Command::BackToBookmark);
    };
    // A dead end shows before any digit has to clash, so a clash says nothing about the guess.
    if !model.clashes().is_empty() {
        return Message::bad(format_args!(
            "Some digits clash: they have a marked corner. You are trying the {guess}."
        ))
        .offering("Undo", Command::Undo)
        .offering("Go back", Command::BackToBookmark);
    }
    let trying = Message::plain(format_args!("Trying the {guess}."));
    let message = match (model.dead_end(), about_selection(model, board)) {
        (Some(trouble), _) => Message::bad(format_args!(
            "Dead end: {trouble}. The guess was the {guess}."
        )),
        (None, Some(about)) => trying
            .followed_by(about)
            .offering("Keep these digits", Command::KeepTried),
        (None, None) => trying.offering("Keep these digits", Command::KeepTried),
    };
    message
        .offering(
            format_args!("Strike the {} out", guess.digit),
            Command::StrikeOutGuess,
        )
        .offering("Only go back", Command::BackToBookmark)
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
    let aids = [
        (help.reveals, "cell", " revealed"),
        (help.singles, "single", " filled for you"),
        (help.hints, "hint", ""),
    ];
    let aids = aids.into_iter().filter(|&(count, ..)| count > 0);
    let aids = and(aids.map(|(count, noun, how)| counted(count.into(), noun) + how));
    let watched = if help.saw_solver {
        ", after seeing a solver's digits"
    } else {
        ""
    };
    let has_solution = model.game().variant().presentation().solution.is_some();
    let mut message = Message::good(match (aids.is_empty(), help.reveals) {
        _ if model.puzzle.analysis.is_unknown() && !has_solution => format!(
            "Filled in {time}, and no rule that Ninefold can read is broken. The setter's others are yours to check."
        ),
        (true, _) if came_solved => "The board is full, and every digit is right.".into(),
        (true, _) if help.saw_solver => format!("You solved it in {time}{watched}."),
        (true, _) => format!("You solved it in {time}, with no hints. Well done!"),
        (false, 0) => format!("You solved it in {time}, with {aids}{watched}."),
        (false, _) => format!("Finished in {time}, with {aids}."),
    });
    if model.collection.as_ref().is_some_and(Collection::has_next) {
        message = message.offering("Next puzzle", Command::NextPuzzle);
    }
    if let Some(won) = model.puzzle.game.record().daily {
        let is_to_do = |it: &Daily| *it != won && model.listing.days.stage(*it) != Stage::Solved;
        let of_that_day = DailyKind::ALL.map(|kind| Daily { kind, ..won });
        message = match of_that_day.into_iter().find(is_to_do) {
            Some(other) => message.offering(
                format_args!("The day's {}", other.kind),
                Action::OpenDaily(other),
            ),
            None => message.offering("Daily puzzles…", Command::DailyPuzzles),
        };
    }
    message = message.offering("New game…", Command::NewGame);
    match came_solved {
        true => message,
        false => message.offering("Review the game", Command::Review),
    }
}

fn hint(model: &Model, hint: &Hint, stage: HintStage) -> Message {
    let sheet = model.game().sheet();
    let house = |at: &Candidate| sheet.variant().house_in_sight(at.cell, sheet.fog());
    let (text, next) = match (hint, stage) {
        (Hint::WrongDigit(wrong), HintStage::Reason) => {
            (format!("The {wrong} leads to no solution."), "Erase it")
        }
        (Hint::WrongDigit(wrong), _) => (
            format!("First, a mistake: a digit in {} is wrong.", house(wrong)),
            "Explain",
        ),
        (Hint::LostDigit(lost), HintStage::Focus) => (
            format!("First, a slip in the notes. {}", Focus::House(house(lost))),
            "Tell me more",
        ),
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
        (Hint::Step(step, _), HintStage::Focus) => (step.focus().to_string(), "Tell me more"),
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
    if model.puzzle.hints.technique().is_some() {
        message = message.offering("Lesson", Command::Lessons);
    } else if matches!((hint, stage), (Hint::WrongDigit(_), HintStage::Reason)) {
        message = model.offering_why(message);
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
    let refuted = model.puzzle.hints.refuted();
    let mut message = match (proof.row(), refuted) {
        (Some(row), _) => Message::of_line(row),
        (None, Some(wrong)) => Message::plain(format_args!(
            "The {wrong} leads to a dead end, in {}.",
            counted(step.length() as u64, "line")
        )),
        (None, None) => Message::plain(format_args!("{}. {step}", step.technique)),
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
    message = match refuted {
        Some(_) => message.offering("Rule it out", Command::Hint),
        None => message
            .offering("Apply", Command::Hint)
            .offering("Lesson", Command::Lessons),
    };
    Some(message.offering("Close", Command::CloseHint))
}
