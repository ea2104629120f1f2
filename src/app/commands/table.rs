//! Each command's label, help, keys and conditions.

use super::command::{Command, CopyForm, Tool};
use super::condition::Condition::*;
use super::condition::Scope;
use super::entry::Entry;
use super::shortcut::{Key, Shortcut, ctrl, shift};
use crate::board::Digit;

impl Command {
    // A table is read by its rows, and rustfmt would spread each over up to six lines.
    #[rustfmt::skip]
    pub fn entry(self) -> Entry {
        let anywhere = |label: &str, help| Entry::new(Scope::All, label, help);
        let on_board = |label: &str, help| Entry::new(Scope::OneBoard, label, help).needs(BoardShown).needs(NoLecture).needs(Unveiled);
        let in_solve = |label: &str, help| Entry::new(Scope::Solve, label, help);
        let in_proof = |label: &str, help| Entry::new(Scope::SolveAndPlay, label, help).needs(BoardShown).needs(HasLines);
        let in_lecture = |label: &str, help| Entry::new(Scope::Lecture, label, help);
        let in_run = |label: &str, help| Entry::new(Scope::SolveAndCompare, label, help);
        let moving = |label: &str, help| in_run(label, help).needs(RulesAreRead).needs(Unveiled).needs(StepsPlanned);
        let in_race = |label: &str, help| Entry::new(Scope::Compare, label, help);
        let in_play = |label: &str, help| Entry::new(Scope::Play, label, help).needs(BoardShown);
        let aid = |label: &str, help| in_play(label, help).needs(Solvable).needs(NotWon);
        let symbol = |digit: Digit| char::from_digit(digit.get().into(), 10);

        match self {
            Self::Digit(digit) => on_board(&digit.to_string(), "Enter a digit. 10 to 16 are a 1 and another key")
                .keys(symbol(digit).map(Shortcut::from)).needs(OnThePad(digit)).needs(DigitOrColour(digit)),
            Self::Note(digit) => in_play(&digit.to_string(), "Add or remove a note or, with the Colour tool, colour it")
                .keys(symbol(digit).map(ctrl)).needs(OnTheBoard(digit)),
            Self::Corner(digit) => in_play(&digit.to_string(), "Add or remove a corner mark")
                .keys(symbol(digit).map(shift)).needs(OnTheBoard(digit)),
            Self::Up => on_board("Up", "Select a cell").key(Key::Up),
            Self::Down => on_board("Down", "Select a cell").key(Key::Down),
            Self::Left => on_board("Left", "Select a cell").key(Key::Left),
            Self::Right => on_board("Right", "Select a cell").key(Key::Right),
            Self::Erase => on_board("Erase", "Empty the selected cells")
                .key(Key::Delete),
            Self::Backspace => on_board("Backspace", "Erase. In Solve, an empty cell erases the one before")
                .key(Key::Backspace),
            Self::Skip => in_solve("Skip", "Leave the cell empty and move on")
                .key('0').key('.').needs(NoLecture).needs(Unveiled),
            Self::Pass => in_solve("Pass", "With no run on the board: move on, and erase nothing")
                .key(Key::Space).needs(NoRun),

            Self::Solve => moving("Solve", "Watch the search, or pause it")
                .key(Key::Enter),
            Self::PauseRun => in_run("Pause", "With a run on the board: pause it, or resume it")
                .key(Key::Space).needs(HasRun).needs(RunNotOver),
            Self::Step => moving("Step", "Make one step")
                .key('S').needs(RunNotOver),
            Self::StepBack => in_run("Back", "Go back one step")
                .key(shift('S')).needs(RunHasSteps),
            Self::NextDeadEnd => moving("Next dead end", "Go on to the next dead end")
                .key('D').needs(RunNotOver),
            Self::PreviousDeadEnd => in_run("Previous dead end", "Go back to the dead end before")
                .key(shift('D')).needs(RunHasSteps),
            Self::Finish => moving("Finish", "Run to the end at full speed")
                .key('F').needs(RunNotOver),
            Self::Reset => in_run("Reset", "Remove the solver's digits, and keep the clues. It can be undone")
                .key(Key::Escape).needs(HasRun),
            Self::GoToStep => moving("Go to step…", "Go to a step by its number")
                .key('G'),
            Self::Faster => in_run("Faster", "Go faster").key('+'),
            Self::Slower => in_run("Slower", "Go slower").key('-'),
            Self::ZoomTimelineIn => in_run("Zoom in", "Zoom into the timeline")
                .key('Z').needs(HasRun),
            Self::ZoomTimelineOut => in_run("Zoom out", "Zoom out of the timeline")
                .key(shift('Z')).needs(HasRun),
            Self::Lecture => in_run("Lecture", "Fill the screen with the board, the caption and the inspector")
                .key(Key::Function(11)),
            Self::ToggleInspector => in_solve("Inspector", "Show or hide the code, the search tree and the reasons")
                .key('I'),
            Self::WhySlow => in_solve("Why is it slow?", "Mark the first wrong digit, and the steps wasted under it")
                .key('W'),
            Self::SkipWaste => in_solve("Jump to where it is taken back", "Go on to where the first wrong digit is taken back")
                .key('J').needs(HasRun),
            Self::ManyPuzzles => in_race("Race on many puzzles…", "Run the racers on a whole collection, or on new puzzles, and chart their work")
                .key('M'),
            Self::AddRacer => in_race("Add a racer", "The same algorithm can race itself from another corner, under More")
                .needs(RoomForRacer),
            Self::RemoveRacer(_) => in_race("×", "Take it out of the race")
                .needs(RacerToSpare),

            Self::NextLine => in_proof("Next line", "Go to the next line of a proof or a chain")
                .key('L').needs(HasNextLine),
            Self::PreviousLine => in_proof("Previous line", "Go to the line before")
                .key(shift('L')).needs(OnALine),
            Self::WholeChain => in_proof("Whole chain", "Draw all of a chain's arrows at once, or put them away"),
            Self::EasiestSteps => in_solve("Easiest steps", "Always take the easiest step, as hints and ratings do"),
            Self::ShortProof => in_solve("Short proof", "Plan the whole solution for the fewest lines"),
            Self::AllStepsHere => in_solve("All steps here", "List every deduction of this position, by technique"),

            Self::LectureNext => in_lecture("Step", "Make one step, or go to a proof's next line")
                .key(Key::PageDown).key(Key::Right).key(Key::Down).needs(RulesAreRead).needs(Unveiled).needs(StepsPlanned),
            Self::LecturePrevious => in_lecture("Back", "Go back one step")
                .key(Key::PageUp).key(Key::Left).key(Key::Up).key(Key::Backspace).needs(RunHasSteps),
            Self::LecturePlay => in_lecture("Solve", "Play or pause")
                .key(Key::Space).key(Key::Function(5)).needs(RulesAreRead).needs(Unveiled).needs(StepsPlanned).needs(RunNotOver),
            Self::EndLecture => in_lecture("End the lecture", "Go back to the whole window")
                .key(Key::Escape),

            Self::Tool(tool @ Tool::Digit) => in_play(tool.name(), "Make digits go in as digits"),
            Self::Tool(tool @ Tool::Note) => in_play(tool.name(), "Make digits go in as notes, or as digits again")
                .key('N'),
            Self::Tool(tool @ Tool::Corner) => in_play(tool.name(), "Make digits go in as corner marks, or as digits again")
                .key('M'),
            Self::Tool(tool @ Tool::Colour) => in_play(tool.name(), "Make 1 to 6 stand for colours, or for digits again")
                .key('K'),
            Self::ExtendUp => in_play("Up", "Select one more cell").key(shift(Key::Up)),
            Self::ExtendDown => in_play("Down", "Select one more cell").key(shift(Key::Down)),
            Self::ExtendLeft => in_play("Left", "Select one more cell").key(shift(Key::Left)),
            Self::ExtendRight => in_play("Right", "Select one more cell").key(shift(Key::Right)),
            Self::SelectAlike => in_play("Select alike", "Select the cells with the same digit, colour or notes")
                .key('A'),
            Self::SelectAll => in_play("Select all", "Select every cell")
                .key(ctrl('A')),
            Self::DigitFirst => in_play("Digit first", "Pick a digit, and then the cells for it")
                .key('D'),
            Self::UsePicked => in_play("Use it", "With the digit first: put it in the selected cells")
                .key(Key::Space).needs(PicksDigitFirst),
            Self::Hint => aid("Hint", "Name a digit or a house, then the technique, then why, then make the step")
                .key('H').needs(RulesAreRead),
            Self::Check => aid("Check", "Mark the digits that lead to no solution")
                .key('C'),
            Self::PauseGame => Entry::new(Scope::Play, "Pause", "Stop or start the clock. A pause hides the board")
                .key('P').needs(NotWon),
            Self::CloseHint => Entry::new(Scope::Play, "Close", "Close the hint, or let go of the selection")
                .key(Key::Escape),
            Self::FillNotes => in_play("Fill notes", "Note every digit that each cell can still take, but for those that you took out")
                .key('F'),
            Self::FillSingles => aid("Fill singles", "Enter every digit that takes no thought. It counts as help")
                .key('S').needs(RulesAreRead),
            Self::WhatIf => in_play("What if", "Set a bookmark, to try a digit")
                .key('B').needs(NotWon),
            Self::KeepTried => in_play("Keep", "Keep what you have tried since the bookmark")
                .key(Key::Enter).needs(HasBookmark),
            Self::BackToBookmark => in_play("Go back", "Go back to the bookmark")
                .key(shift('B')).needs(HasBookmark),
            Self::StrikeOutGuess => in_play("Strike out", "Go back to the bookmark, and take the guess out of its cell's notes")
                .key('X').needs(HasGuess),
            Self::WhyWrong => aid("Why is it wrong?", "Follow a wrong digit to a dead end, line by line")
                .key('W').needs(RulesAreRead),
            Self::Review => in_play("Review", "After a win: see where the time went, and replay the game")
                .key('V').needs(Won),
            Self::EraseNotes => in_play("Erase notes", "Erase every note and corner mark"),
            Self::RevealCell => aid("Reveal cell", "Show the selected cell's digit")
                .needs(NotOnClue),
            Self::RevealAll => aid("Reveal all", "Show the solution. It can be undone"),
            Self::BackToSolvable => aid("Back to solvable", "Go back to the last position that can be solved"),
            Self::Restart => in_play("Restart", "Erase your work and the clock. It can be undone"),

            Self::Design(command) => command.entry(),

            Self::TakeOffer => anywhere("Take the offer", "Take the first offer under the board")
                .key('T'),
            Self::Undo => anywhere("Undo", "Take back the last change, or return to the game before")
                .key(ctrl('Z')).needs(BoardShown).needs(CanUndo).needs(UndoSparesClues).needs(NoLecture),
            Self::Redo => anywhere("Redo", "Make the undone change again")
                .key(ctrl(shift('Z'))).key(ctrl('Y')).needs(BoardShown).needs(CanRedo).needs(RedoSparesClues).needs(NoLecture),
            Self::Copy => anywhere("Copy", "Copy the board as shown, as its cells or, with further rules, as a link")
                .key(ctrl('C')).needs(BoardShown),
            Self::CopyAs(CopyForm::Clues) => anywhere("Clues", "Copy the puzzle as its cells or, with further rules, as a link")
                .needs(BoardShown),
            Self::CopyAs(CopyForm::Position) => anywhere("Position with marks", "Copy your entries, notes and colours too, to paste back whole")
                .needs(BoardShown),
            Self::CopyAs(CopyForm::Fpuzzles) => anywhere("f-puzzles link", "Copy a link with the rules, drawings, title and setter")
                .needs(BoardShown),
            Self::CopyAs(CopyForm::SudokuPad) => anywhere("SudokuPad link", "Copy a link to play this puzzle in SudokuPad")
                .needs(BoardShown),
            Self::CopyAs(CopyForm::SudokuWiki) => anywhere("SudokuWiki link", "Copy a link to this puzzle in SudokuWiki's solver")
                .needs(BoardShown).needs(Classic),
            Self::CopyAs(CopyForm::SudokuExchange) => anywhere("Sudoku Exchange link", "Copy a link to play this puzzle in Sudoku Exchange")
                .needs(BoardShown).needs(Classic),
            Self::CopyPicture => anywhere("Picture", "Copy the board as shown, as a picture")
                .needs(BoardShown),
            Self::Paste => anywhere("Paste", "Open the puzzle on the clipboard, as text or a picture")
                .key(ctrl('V')),
            Self::Clear => anywhere("Clear", "Empty the board, to type in a puzzle. It can be undone")
                .key(ctrl('N')).needs(NoLecture),
            Self::Rules => anywhere("Rules", "List this puzzle's rules in words")
                .key('R'),
            Self::SetUpBoard => anywhere("Size and rules…", "Choose the board's size, regions and switches")
                .key(ctrl('R')).needs(NoLecture).needs(NoFog),
            Self::NewGame => anywhere("New game…", "Make a new puzzle")
                .key(ctrl('G')),
            Self::MyGames => anywhere("My games", "List every game that you have typed in or begun")
                .key(ctrl('L')),
            Self::DailyPuzzles => anywhere("Daily puzzles…", "Play today's puzzles, or those of an earlier day")
                .key(ctrl('D')),
            Self::OpenChosen => anywhere("Open", "Put this game on the board")
                .needs(GameChosen),
            Self::RenameChosen => anywhere("Rename…", "Change this game's title")
                .needs(GameChosen),
            Self::DeleteChosen => anywhere("Delete", "Delete this game. It can be undone")
                .needs(GameChosen),
            Self::UndoDelete => anywhere("Undo delete", "Put back the game that was deleted last")
                .needs(HasDeleted),
            Self::Open => anywhere("Open…", "Open a puzzle, a picture of one, a saved game or a collection")
                .key(ctrl('O')),
            Self::Save => anywhere("Save", "Save the puzzle and the game")
                .key(ctrl('S')),
            Self::SaveAs => anywhere("Save as…", "Save under a new name. The extension picks the format")
                .key(ctrl(shift('S'))),
            Self::Print => anywhere("Print…", "Print this puzzle, some of a collection, or new ones")
                .key(ctrl('P')).needs(BoardShown),
            Self::ExportPicture => anywhere("Export picture…", "Save the board as shown, as PNG, SVG or PDF")
                .needs(BoardShown),
            Self::ExportRun => in_solve("Export run…", "Save steps of the search as a GIF, or as slides")
                .needs(RulesAreRead).needs(Unveiled).needs(StepsPlanned),
            Self::Rename => anywhere("Rename…", "Change this game's title"),
            Self::NextPuzzle => anywhere("Next", "Go to the next puzzle of a collection")
                .key(Key::PageDown).needs(HasCollection).needs(NotLastPuzzle),
            Self::PreviousPuzzle => anywhere("Previous", "Go to the puzzle before")
                .key(Key::PageUp).needs(HasCollection).needs(NotFirstPuzzle),
            Self::ToggleList => anywhere("List", "Show or hide the list")
                .needs(HasCollection),
            Self::CloseCollection => anywhere("Close", "Close the collection, and keep this puzzle")
                .needs(HasCollection),
            Self::Keys => anywhere("Keys", "List the keys")
                .key(Key::Function(1)),
            Self::SolveTab => anywhere("Solve tab", "Type in a puzzle, and watch an algorithm solve it")
                .key(Key::Function(2)),
            Self::PlayTab => anywhere("Play tab", "Solve it yourself")
                .key(Key::Function(3)),
            Self::CompareTab => anywhere("Compare tab", "Race the algorithms")
                .key(Key::Function(4)),
            Self::DesignTab => anywhere("Design tab", "Set a puzzle of your own")
                .key(Key::Function(5)),
            Self::Lessons => anywhere("Lessons", "Learn and practise the techniques, starting with that of a hint on show")
                .key(Key::Function(6)),
            Self::LargerControls => anywhere("Larger controls", "Make the controls larger").key(ctrl('+')),
            Self::SmallerControls => anywhere("Smaller controls", "Make the controls smaller").key(ctrl('-')),
            Self::NormalSize => anywhere("Normal size", "Give the controls their normal size").key(ctrl('0')),
            Self::HowToPlay => anywhere("How to play", "Read the rules of Sudoku"),
            Self::Manual => anywhere("Manual", "Read the manual").key(shift(Key::Function(1))),
            Self::Legend => anywhere("Legend", "Explain the marks on the board"),
            Self::About => anywhere("About Ninefold", "Show the version and the credits"),
            Self::Quit => anywhere("Quit", "Quit. The game is kept for next time")
                .key(ctrl('Q')),
        }
    }
}
