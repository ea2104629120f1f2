//! The tools that change a whole draft. Those that search run on a thread, and any move cancels them.

use rand::seq::SliceRandom;

use super::strokes::without_stale_solution;
use super::{DesignState, Shown, Words};
use crate::app::model::{Action, BackgroundResult, DesignAction, Dialog, Message, Model};
use crate::board::{CellSet, Digit, Turn};
use crate::design;
use crate::game::Move;
use crate::generate::{Symmetry, fill_pattern};
use crate::solver::{Budget, GaveUp};
use crate::store::Tab;
use crate::text::{and, counted};
use crate::variant::{Board, Bound, Presentation};
use crate::worker::Died;

pub struct ToolRun {
    /// "Filling the pattern".
    doing: &'static str,
    outcome: BackgroundResult<Outcome>,
}

/// The move to make with what to say of it, or why there is none.
type Outcome = Result<(Move, String), String>;

fn gave_up(_: GaveUp) -> String {
    "the solver gave up".into()
}

impl DesignState {
    pub fn is_busy(&self) -> bool {
        self.tool.is_some()
    }

    pub fn progress(&self) -> Option<Message> {
        let tool = self
            .tool
            .as_ref()
            .filter(|it| it.outcome.percent().is_some())?;
        Some(
            Message::plain(format_args!("{}…", tool.doing))
                .offering("Cancel", Action::Design(DesignAction::CancelTool)),
        )
    }
}

impl Model {
    pub(crate) fn poll_design_tool(&mut self) -> Result<(), Died> {
        let Some(mut tool) = self.puzzle.design.tool.take() else {
            return Ok(());
        };
        match tool.outcome.poll_and_take()? {
            Some(outcome) => self.conclude(outcome),
            None => self.puzzle.design.tool = Some(tool),
        }
        Ok(())
    }

    fn conclude(&mut self, outcome: Outcome) {
        match outcome {
            Ok((next_move, words)) => {
                self.change_draft(next_move);
                self.say(Message::plain(format_args!("{words}.")));
            }
            Err(cause) => self.say(Message::bad(format_args!("{cause}."))),
        }
    }

    fn run_tool(
        &mut self,
        doing: &'static str,
        work: impl FnOnce(&mut Budget) -> Outcome + Send + 'static,
    ) {
        let outcome = BackgroundResult::solving(&self.wake, work);
        self.puzzle.design.tool = Some(ToolRun { doing, outcome });
    }

    /// It goes in the pattern if there is one, and brings the rest of its symmetric set.
    pub(super) fn add_best_clue(&mut self) {
        let (mut clues, symmetry) = (self.clues().clone(), self.design.symmetry);
        let mut among = Some(self.pattern() & clues.open())
            .filter(|it| !it.is_empty())
            .unwrap_or(clues.open());
        self.run_tool("Looking for the best clue", move |budget| {
            let mut added = Vec::new();
            while !among.is_empty()
                && let Some(best) = design::best_clue(&clues, among, budget).map_err(gave_up)?
            {
                clues.set(best.clue.cell, Some(best.clue.digit));
                added.push(format!("the {}", best.clue));
                among = symmetry.orbit_on(clues.size(), best.clue.cell) & clues.open();
            }
            Ok((
                Move::SetPuzzle(without_stale_solution(clues)),
                format!("Added {}", and(added)),
            ))
        });
    }

    pub(super) fn minimise(&mut self) {
        let (clues, symmetry) = (self.clues().clone(), self.design.symmetry);
        let Some(solution) = self.shown_solution() else {
            return;
        };
        self.run_tool("Minimising", move |budget| {
            let minimal =
                design::minimised(&clues, &solution, symmetry, budget).map_err(gave_up)?;
            let sizes = |it: &Board| [it.filled().len(), it.variant().rules().len()];
            let (before, after) = (sizes(&clues), sizes(&minimal));
            let fewer = |kind: usize, noun| {
                (before[kind] > after[kind])
                    .then(|| counted((before[kind] - after[kind]) as u64, noun))
            };
            let words = match before == after {
                true if symmetry == Symmetry::None => "It is already minimal".into(),
                true => "It is as minimal as its symmetry allows".into(),
                false => format!(
                    "Took away {}",
                    and(fewer(0, "clue").into_iter().chain(fewer(1, "rule")))
                ),
            };
            Ok((Move::SetPuzzle(minimal), words))
        });
    }

    pub(super) fn fill_pattern(&mut self) {
        let (clues, aim) = (self.clues().clone(), self.design.aim);
        let pattern = Some(self.pattern())
            .filter(|it| !it.is_empty())
            .unwrap_or(clues.filled());
        if pattern == CellSet::EMPTY {
            return self.say(Message::plain(
                "First choose Pattern, and mark the cells that are to have clues.",
            ));
        }
        self.run_tool("Filling the pattern", move |budget| {
            let filled = fill_pattern(&clues, pattern, aim, &mut rand::rng(), &|| {
                budget.is_wanted()
            });
            let filled = without_stale_solution(filled.map_err(|it| it.to_string())?);
            Ok((
                Move::ReplacePuzzle(filled),
                format!("Filled {}", counted(pattern.len() as u64, "cell")),
            ))
        });
    }

    pub(super) fn reclue(&mut self) {
        let (clues, super::DesignChoices { symmetry, aim, .. }) =
            (self.clues().clone(), self.design);
        let Some(solution) = self.shown_solution() else {
            return;
        };
        self.run_tool("Looking for clues", move |budget| {
            match aim.reclue(&clues, &solution, symmetry, &mut rand::rng(), &|| budget.is_wanted()).map_err(gave_up)? {
                Some(puzzle) => Ok((Move::ReplacePuzzle(without_stale_solution(puzzle)), format!("Found clues with which it {aim}"))),
                None => Err(format!("Found no clues with which this puzzle {aim}. Try another solution, or other rules")),
            }
        });
    }

    /// The solution on the board, or else the first.
    fn shown_solution(&self) -> Option<Board> {
        let index = match self.puzzle.design.shown {
            Shown::Solution(index) => index,
            Shown::Draft | Shown::Step(_) => 0,
        };
        self.puzzle.analysis.findings.solution(self.clues(), index)
    }

    pub(super) fn turn(&mut self, turn: Turn) {
        let done = match turn {
            Turn::Quarter => "Turned it clockwise",
            Turn::Mirror => "Swapped left and right",
        };
        self.disguise(self.clues().turned(turn), done);
    }

    pub(super) fn relabel(&mut self) {
        let mut labels: Vec<Digit> = self.size().digits().iter().collect();
        let last = labels.len() - 1;
        let low_for_high = self.clues().relabelled(|it| labels[last - it.index()]);
        labels.shuffle(&mut rand::rng());
        match self.clues().relabelled(|it| labels[it.index()]) {
            Ok(puzzle) => self.disguise(Ok(puzzle), "Swapped the digits"),
            Err(_) => self.disguise(low_for_high, "Swapped low digits for high"),
        }
    }

    fn disguise(&mut self, puzzle: Result<Board, Bound>, done: &str) {
        let outcome = puzzle.map(|it| (Move::ReplacePuzzle(it), done.into()));
        self.conclude(outcome.map_err(|bound| format!("That cannot be done: {bound}")));
    }

    pub(super) fn ask_for_words(&mut self) {
        let presentation = self.game().variant().presentation();
        self.dialog = Some(Dialog::Words(Words {
            title: self.game().title().into(),
            setter: presentation.setter.clone(),
            rules: presentation.text.clone(),
        }));
    }

    pub(super) fn accept_words(&mut self) {
        let Some(Dialog::Words(words)) = &self.dialog else {
            return;
        };
        let (title, variant) = (words.title.trim().to_owned(), self.game().variant());
        let presentation = Presentation {
            setter: words.setter.trim().into(),
            text: words.rules.trim().into(),
            ..variant.presentation().clone()
        };
        match variant.with_presentation(presentation) {
            Ok(variant) => {
                self.dialog = None;
                self.change_draft(Move::SetVariant(variant));
                self.make(Move::Rename(title));
            }
            Err(invalid) => self.say(Message::bad(format_args!("{invalid}."))),
        }
    }

    pub(super) fn test_play(&mut self) {
        let was_begun = self.game().sheet().is_begun();
        self.make(Move::Restart);
        self.show_tab(Tab::Play);
        if was_begun {
            self.say(Message::plain(
                "Back at the start. Undo brings your entries and marks back.",
            ));
        }
    }
}
