//! The table of commands, read against the window's state.

use super::Model;
use super::settings::Settings;
use crate::app::commands::Condition::{self, *};
use crate::app::commands::{Command, Entry, Scope, Shortcut, Tool};
use crate::draw::HintStage;
use crate::game::Colour;
use crate::store::Tab;

impl Model {
    /// What a key means now. Shift counts only where a command asks for it, as many layouts need it
    /// just to type `+` or a digit.
    pub fn command_for(&self, pressed: Shortcut) -> Option<Command> {
        let find = |shortcut: Shortcut| {
            let commands = Command::all().filter(|command| {
                let entry = command.entry();
                self.is_in(entry.scope) && entry.shortcuts.contains(&shortcut)
            });
            // A lecture's own keys come first. Of two others, the one that is enabled does.
            commands.min_by_key(|&command| {
                let is_for_lecture = command.entry().scope == Scope::Lecture;
                (!is_for_lecture, self.obstacle(command).is_some())
            })
        };
        let unshifted = Shortcut {
            shift: false,
            ..pressed
        };
        let completion = self.completion(pressed);
        completion
            .or_else(|| find(pressed))
            .or_else(|| find(unshifted))
    }

    /// The first of a command's conditions that does not hold now.
    pub fn obstacle(&self, command: Command) -> Option<Condition> {
        let entry = command.entry();
        let mut conditions = std::iter::once(InScope(entry.scope)).chain(entry.conditions);
        conditions.find(|&condition| !self.holds(condition))
    }

    /// The entry, in the words that suit the moment: while a search plays, Solve reads Pause.
    pub fn entry_now(&self, command: Command) -> Entry {
        let entry = command.entry();
        let run = self.playback().map(|playback| &playback.run);
        let hint_stage = self.puzzle.hints.hint().map(|&(_, stage)| stage);
        let (label, help) = match command {
            Command::Solve => match run {
                _ if self.is_playing() => ("Pause", "Stop on this step"),
                Some(run) if run.is_over() => ("Solve", "Watch it again from the start"),
                Some(run) if run.position() > 0 => ("Resume", "Go on from this step"),
                _ => ("Solve", "Watch the search, at the speed below"),
            },
            Command::Hint => match hint_stage {
                _ if self.puzzle.hints.refuted().is_some() => {
                    ("Rule it out", "Take the wrong digit out of its cell")
                }
                None => ("Hint", "Name a digit or a house to look at"),
                Some(HintStage::Focus) => (
                    "More of the hint",
                    "Name the technique, and say where to look",
                ),
                Some(HintStage::Nudge) => ("Explain the hint", "Show the technique and its reason"),
                Some(HintStage::Reason) => ("Apply the hint", "Make this step. It can be undone"),
            },
            Command::PauseGame if self.puzzle.clock.paused => ("Resume", entry.help),
            _ => return entry,
        };
        Entry {
            label: label.into(),
            help,
            ..entry
        }
    }

    fn is_in(&self, scope: Scope) -> bool {
        scope.has_tab(self.tab) && (scope != Scope::Lecture || self.layout.lecture)
    }

    pub(super) fn holds(&self, condition: Condition) -> bool {
        let run = self.playback().map(|playback| &playback.run);
        let collection = self.collection.as_ref();
        let findings = &self.puzzle.analysis.findings;
        let in_play = self.tab == Tab::Play;
        let leads_back = self.is_just_reset() || self.history.undo_leads_back();
        let leads_forward = self.history.redo_leads_forward();
        match condition {
            InScope(scope) => self.is_in(scope),
            BoardShown => !(in_play && self.puzzle.clock.paused),
            CanUndo => leads_back || self.game().can_undo(),
            CanRedo => leads_forward || self.game().can_redo(),
            UndoSparesClues => leads_back || !(in_play && self.game().undo_changes_clues()),
            RedoSparesClues => leads_forward || !(in_play && self.game().redo_changes_clues()),
            GameChosen => self.chosen_game().is_some(),
            HasDeleted => self.listing.has_deleted,
            Solvable => !self.puzzle.analysis.is_unsolvable(),
            RulesAreRead => !self.puzzle.analysis.is_unknown(),
            Unveiled => in_play || !self.is_veiled(),
            NoFog => !self.is_veiled(),
            Classic => {
                let variant = self.game().variant();
                variant.is_classic()
                    && variant.presentation().fog.is_none()
                    && self.holds(RulesAreRead)
            }
            OnTheBoard(digit) => self.size().digits().contains(digit),
            DigitOrColour(digit) => {
                self.is_colouring(Command::Digit(digit))
                    || self.types_numbers()
                    || self.holds(OnTheBoard(digit))
            }
            NotWon => !self.game().is_won(),
            Won => self.game().is_won(),
            HasBookmark => self.game().sheet().is_trying(),
            HasGuess => self.game().sheet().guess().is_some(),
            NotOnClue => !self.game().sheet().in_play()[self.puzzle.cursor.cell].is_clue(),
            OnThePad(digit) => {
                !in_play || self.pen.tool != Tool::Colour || digit.index() < Colour::ALL.len()
            }
            PicksDigitFirst => self.is_digit_first(),
            NoLecture => !self.layout.lecture,
            NoRun => run.is_none(),
            HasRun => run.is_some(),
            RunHasSteps => run.is_some_and(|run| run.position() > 0),
            RunNotOver => run.is_none_or(|run| !run.is_over()),
            StepsPlanned => !self.awaits_short_proof(),
            HasLines => !self.puzzle.proof.rows().is_empty(),
            HasNextLine => self.puzzle.proof.has_next(),
            OnALine => self.puzzle.proof.line().is_some(),

            HasSolution => !findings.kept().is_empty(),
            HasOneSolution => findings.is_unique(),
            HasSeveralSolutions => findings.kept().len() > 1,
            RoomForRacer => self.sources().len() < Settings::MOST_RACERS,
            RacerToSpare => self.settings.racers.len() > Settings::FEWEST_RACERS,
            HasCollection => collection.is_some(),
            NotFirstPuzzle => collection.is_some_and(|it| it.index() > 0),
            NotLastPuzzle => collection.is_some_and(|it| it.has_next()),
        }
    }
}
