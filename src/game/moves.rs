//! Every way to change a game.

use super::guard::{Refusal, judge};
use super::{Game, Patch, Score, Sheet, Square, State};
use crate::board::{Candidate, Candidates, Cell, CellSet, Digit, Grid};
use crate::solver;

/// A change to a game. Each can be undone in one go.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Writes a clue, over whatever the cell held.
    SetClue(Candidate),
    /// Writes clues, whatever the guard would say.
    Repair(Vec<Candidate>),
    /// Takes a clue away. An entry or notes in the cell stay.
    RemoveClue(Cell),
    /// Writes the player's digit.
    Enter(Candidate),
    /// Erases the player's digit or notes.
    Erase(Cell),
    /// Adds or removes one pencil mark.
    ToggleNote(Candidate),
    /// Takes these out of the notes. A cell without notes is given its other candidates.
    RuleOut(Vec<Candidate>),
    /// Gives every empty cell the notes that its row, column and box allow.
    FillNotes,
    /// Erases every note.
    ClearNotes,
    /// Shows the right digits for these cells.
    Reveal(CellSet),
    /// Goes back to the last position that had a solution.
    BackToSolvable,
    /// Erases all play and sets the clock to zero.
    Restart,
    /// Empties the board.
    Clear,
    /// Changes the title.
    Rename(String),
    /// Goes over to another game.
    Open(Box<Game>),
    /// Takes the last change back.
    Undo,
    /// Makes the last undone change again.
    Redo,
}

/// The player's choices about how moves are made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rules {
    /// Refuse a digit that clashes or leaves no solution.
    pub guard: bool,
    /// When a digit is entered, remove it from the notes of its row, column and box.
    pub tidy_notes: bool,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            guard: true,
            tidy_notes: true,
        }
    }
}

impl Game {
    /// Makes a move, or says why not. A refused move changes nothing but the count of refusals.
    pub fn apply(&mut self, action: Move, rules: Rules) -> Result<(), Refusal> {
        let Self { state, history } = self;
        match action {
            Move::Undo => history.undo(state),
            Move::Redo => history.redo(state),
            Move::Open(other) => history.open(state, *other),
            Move::Rename(title) => history.commit(
                state,
                Patch::between(
                    state,
                    &State {
                        title,
                        ..state.clone()
                    },
                ),
            ),
            Move::Clear => history.commit(
                state,
                Patch {
                    other_puzzle: true,
                    ..afresh(state, &State::default())
                },
            ),
            Move::Restart => {
                let sheet = Sheet::of(&state.sheet.clues());
                history.commit(
                    state,
                    afresh(
                        state,
                        &State {
                            sheet,
                            ..state.clone()
                        },
                    ),
                );
            }
            edit => {
                let next = State {
                    sheet: self.edited(edit, rules)?,
                    ..self.state.clone()
                };
                let patch = Patch::between(&self.state, &next);
                self.history.commit(&mut self.state, patch);
            }
        }
        Ok(())
    }

    /// The sheet after a move that changes only squares.
    fn edited(&mut self, edit: Move, rules: Rules) -> Result<Sheet, Refusal> {
        let mut next = self.state.sheet;
        let sheet = &mut next;
        match edit {
            Move::SetClue(at) => {
                if rules.guard && sheet[at.cell] != Square::Clue(at.digit) {
                    judge(at, &sheet.clues(), &sheet.clues())?;
                }
                sheet[at.cell] = Square::Clue(at.digit);
            }
            Move::Repair(clues) => clues
                .iter()
                .for_each(|at| sheet[at.cell] = Square::Clue(at.digit)),
            Move::RemoveClue(cell) if sheet[cell].is_clue() => sheet[cell] = Square::EMPTY,
            Move::Enter(Candidate { cell, .. })
            | Move::ToggleNote(Candidate { cell, .. })
            | Move::Erase(cell)
                if sheet[cell].is_clue() =>
            {
                return Err(Refusal::Locked(cell));
            }
            Move::Enter(at) if sheet[at.cell].digit() == Some(at.digit) => {}
            Move::Enter(at) => {
                if rules.guard {
                    let refusals = &mut self.state.score.refusals;
                    judge(at, &sheet.board(), &sheet.clues())
                        .inspect_err(|_| *refusals = refusals.saturating_add(1))?;
                }
                write(sheet, at, Square::Entry, rules);
            }
            Move::Erase(cell) => sheet[cell] = Square::EMPTY,
            Move::ToggleNote(Candidate { cell, digit }) => {
                let Square::Notes(notes) = sheet[cell] else {
                    return Err(Refusal::Filled(cell));
                };
                sheet[cell] = Square::Notes(if notes.contains(digit) {
                    notes.without(digit)
                } else {
                    notes.with(digit)
                });
            }
            Move::RuleOut(candidates) => rule_out(sheet, &candidates),
            Move::FillNotes => set_notes(sheet, &Candidates::of(&sheet.board())),
            Move::ClearNotes => set_notes(sheet, &Candidates::EMPTY),
            Move::Reveal(cells) => reveal(sheet, cells, rules)?,
            Move::BackToSolvable => *sheet = self.last_solvable()?,
            _ => {}
        }
        Ok(next)
    }

    /// Looks back through the history of these clues. Failing that, it erases the wrong entries.
    fn last_solvable(&self) -> Result<Sheet, Refusal> {
        let (clues, wrong) = (
            self.sheet().clues(),
            self.wrong_entries().ok_or(Refusal::NoSolution)?,
        );
        let mut state = self.state.clone();
        let mut earlier = self
            .history
            .undo
            .iter()
            .rev()
            .take_while(|patch| !patch.other_puzzle);
        while state.sheet.clues() == clues {
            if solver::is_solvable(&state.sheet.board()) {
                return Ok(state.sheet);
            }
            let Some(patch) = earlier.next() else { break };
            patch.clone().apply(&mut state);
        }
        Ok(Sheet::from_fn(|cell| {
            if wrong.contains(cell) {
                Square::EMPTY
            } else {
                self.sheet()[cell]
            }
        }))
    }
}

/// A change that also sets the clock to zero.
fn afresh(from: &State, to: &State) -> Patch {
    Patch {
        score: Some(Score::default()),
        ..Patch::between(from, to)
    }
}

/// A digit that clashes is plainly a slip, so it tidies no notes.
fn write(
    sheet: &mut Sheet,
    Candidate { cell, digit }: Candidate,
    square: fn(Digit) -> Square,
    rules: Rules,
) {
    sheet[cell] = square(digit);
    if rules.tidy_notes
        && cell
            .peers()
            .iter()
            .all(|peer| sheet[peer].digit() != Some(digit))
    {
        for peer in cell.peers().iter() {
            if let Square::Notes(notes) = &mut sheet[peer] {
                *notes = notes.without(digit);
            }
        }
    }
}

fn set_notes(sheet: &mut Sheet, notes: &Candidates) {
    for cell in (CellSet::ALL - sheet.board().filled()).iter() {
        sheet[cell] = Square::Notes(notes[cell]);
    }
}

fn rule_out(sheet: &mut Sheet, candidates: &[Candidate]) {
    let (allowed, mut notes) = (Candidates::of(&sheet.board()), sheet.notes());
    for at in candidates
        .iter()
        .filter(|at| sheet[at.cell].notes().is_empty())
    {
        notes[at.cell] = allowed[at.cell];
    }
    for at in candidates {
        notes[at.cell] = notes[at.cell].without(at.digit);
    }
    set_notes(sheet, &notes);
}

/// Of several solutions, it shows one that keeps the player's good entries.
fn reveal(sheet: &mut Sheet, cells: CellSet, rules: Rules) -> Result<(), Refusal> {
    let wrong = solver::misfits(&sheet.clues(), &sheet.entries()).ok_or(Refusal::NoSolution)?;
    let good = Grid::from_fn(|cell| sheet[cell].digit().filter(|_| !wrong.contains(cell)));
    let solution = solver::solutions(&good, 1)
        .pop()
        .ok_or(Refusal::NoSolution)?;
    for at in solution
        .digits()
        .filter(|at| cells.contains(at.cell) && good.get(at.cell).is_none())
    {
        write(sheet, at, Square::Revealed, rules);
    }
    Ok(())
}
