//! The only place that joins neighbours: clues, progress and candidates make one game, a solution
//! goes with its puzzle, and a map or a constraint refuses the whole record as a variant.
//!
//! So a record is held until the next part shows that it is complete, or the input pauses or ends.

use std::ops::ControlFlow;

use super::decode::Gap;
use super::label::{Kind, Meaning, Scope, Sign};
use super::role::{Board, Part, Role};
use super::{Error, ErrorKind, Flow, Puzzle, Stop};
use crate::board::{Candidate, Candidates, Cell, Digit, DigitSet, FEWEST_CLUES, Grid};
use crate::solver;

/// What a syntax reports.
#[expect(clippy::large_enum_variant, reason = "it is passed on, never stored")]
pub enum Found {
    Part(Part),
    /// Clues on each line from this one, to which the next line is known to add nothing.
    Plain(u64, Vec<Grid>),
    /// A game in Ninefold's own format.
    Game(Result<Puzzle, Error>),
    /// A player's digit in the record before, or the erasing of one.
    Entry(Cell, Option<Digit>),
    /// A candidate that was taken out of the record before.
    Elimination(Candidate),
    /// A variant's name, after the record that it may be about.
    Sign(Sign),
    /// What to say if there turns out to be no puzzle.
    Doubt(Error),
    /// Nothing more is coming for now.
    Pause,
    /// Another file of an archive, or another sheet, begins.
    Member(String),
}

type Each<'a> = &'a mut dyn FnMut(Result<Puzzle, Error>) -> ControlFlow<()>;

pub struct Records<'a> {
    each: Each<'a>,
    gap: &'a Gap,
    held: Option<Part>,
    /// A board that carries the held puzzle further. It is progress only if candidates follow.
    sequel: Option<Part>,
    /// The last clues, until their solution has come.
    unsolved: Option<Grid>,
    /// How many puzzles there have been, less the solutions that were passed over.
    unanswered: u64,
    has_puzzle: bool,
    /// Whether a key has said which grid is the clues, so that the rest are not.
    has_named_clues: bool,
    has_given: bool,
    doubt: Option<Error>,
    member: Option<String>,
}

impl<'a> Records<'a> {
    pub fn new(each: Each<'a>, gap: &'a Gap) -> Self {
        Self {
            each,
            gap,
            held: None,
            sequel: None,
            unsolved: None,
            unanswered: 0,
            has_puzzle: false,
            has_named_clues: false,
            has_given: false,
            doubt: None,
            member: None,
        }
    }

    pub fn take(&mut self, found: Found) -> Flow {
        let board = self.held.as_mut().and_then(|held| held.board.as_mut().ok());
        match (found, board) {
            (Found::Part(part), _) => self.add(part)?,
            (Found::Plain(first_line, run), _) => {
                for (line, clues) in (first_line..).zip(&run) {
                    self.add_plain(line, clues)?;
                }
            }
            (Found::Game(game), _) => {
                self.release()?;
                self.give(game)?;
            }
            (Found::Entry(cell, digit), Some(board)) => board.entries.set(cell, digit),
            (Found::Elimination(at), Some(board)) => board.eliminate(at.cell, at.digit),
            (Found::Sign(sign), _) => {
                if let Some(held) = &mut self.held {
                    held.scope.sign.get_or_insert(sign);
                }
            }
            (Found::Doubt(doubt), _) => {
                // A link is the least telling, as any text may have one.
                let is_link = |doubt: &Error| doubt.kind() == ErrorKind::Link;
                self.doubt
                    .take_if(|first| is_link(first) && !is_link(&doubt));
                self.doubt.get_or_insert(doubt);
            }
            (Found::Pause, _) => self.release()?,
            (Found::Member(name), _) => {
                self.release()?;
                self.member = Some(name);
            }
            (Found::Entry(..) | Found::Elimination(_), _) => {}
        }
        Ok(())
    }

    #[inline]
    fn add_plain(&mut self, line: u64, clues: &Grid) -> Flow {
        if self.held.is_some() || !self.has_puzzle {
            self.add(Part::plain(line, *clues))?;
            self.unsolved = None;
            return self.release();
        }
        self.unsolved = None;
        self.give(Ok(Puzzle::plain(line, *clues)))
    }

    fn add(&mut self, part: Part) -> Flow {
        if part.role == Role::Noise {
            return Ok(());
        }
        if self.is_spare_solution(&part) {
            // A long list of solutions may follow as long a list of puzzles.
            if self.unanswered > 0 {
                self.unanswered -= 1;
                self.gap.close();
            }
            self.unsolved = None;
            return Ok(());
        }
        if let Some(sequel) = self.sequel.take_if(|_| part.role != Role::Candidates) {
            self.release()?;
            self.unsolved = sequel.board.as_ref().ok().map(|board| board.clues);
            self.held = Some(sequel);
        }
        let Some(mut part) = self.join(part) else {
            return Ok(());
        };
        if let Some(held) = self.held.take_if(|held| precedes(held, &part)) {
            if let Role::Map(Some(name)) = held.role {
                part.board = Err(Error::variant(part.line, name));
            }
        } else if part.role == Role::Notes {
            return Ok(());
        }
        if part.scope.insists_on(Meaning::Progress)
            && (self.has_named_clues || part.scope.is(Kind::Section))
        {
            let cause = "has a game in progress whose clues do not come just before it";
            part.board = part.board.and(Err(Error::damaged(part.line, cause)));
        }
        self.has_named_clues |= part.scope.insists_on(Meaning::Clues);
        self.release()?;
        self.has_puzzle |= part.role != Role::Full;
        self.unsolved = part.board.as_ref().ok().map(|board| board.clues);
        self.held = Some(part);
        Ok(())
    }

    fn is_spare_solution(&self, part: &Part) -> bool {
        let (Role::Full, Ok(board)) = (part.role, &part.board) else {
            return false;
        };
        let is_labelled = part.scope.means(Meaning::Solution) && self.has_puzzle;
        let completes = |clues: &Grid| solves(&board.clues, clues);
        let is_spare =
            part.is_beside || is_labelled || self.unsolved.as_ref().is_some_and(completes);
        is_spare && !part.scope.insists_on(Meaning::Progress)
    }

    /// Adds a part to the record that is held. It is given back if it does not belong there.
    fn join(&mut self, part: Part) -> Option<Part> {
        let Some(held) = self.held.as_mut().filter(|held| held.role != Role::Saved) else {
            return Some(part);
        };
        let is_section = part.scope.is(Kind::Section) && !part.scope.means(Meaning::Clues);
        let is_beside = part.is_beside || is_section;
        let Ok(game) = &mut held.board else {
            // What goes with a damaged puzzle goes with it.
            let is_attached = is_section || (is_beside && !part.is_puzzle());
            return (!is_attached).then_some(part);
        };
        if let Role::Map(variant) = part.role
            && !matches!(held.role, Role::Map(_))
        {
            if let Some(name) = variant {
                held.board = Err(Error::variant(held.line, name));
            }
            return None;
        }
        let board = match &part.board {
            Ok(board) => board,
            Err(_) if is_section => {
                held.board = part.board;
                return None;
            }
            Err(_) => return Some(part),
        };
        let digits = board.digits();
        let extends = game.clues.is_part_of(&digits);
        // Any board carries a nearly empty one further, so that proves nothing.
        let follows = extends && !part.is_one_line && game.clues.filled().len() >= FEWEST_CLUES;
        let is_progress =
            part.scope.means(Meaning::Progress) && !held.scope.means(Meaning::Progress);

        match part.role {
            Role::Empty if is_beside => {}
            Role::Notes if is_beside => add_notes(game, board),
            Role::Mask if is_beside || (part.scope.label.is_some() && held.role == Role::Full) => {
                match masked(game, &board.clues, part.scope, held.line) {
                    Ok(masked) => *game = masked,
                    Err(error) => held.board = Err(error),
                }
                held.role = Role::Puzzle;
                held.scope.label = None;
            }
            Role::Candidates
                if (follows || extends && is_beside) && game.notes == Candidates::EMPTY =>
            {
                let sequel = self.sequel.take().and_then(|sequel| sequel.board.ok());
                // A lone digit is a solved cell, unless the board was given apart.
                if let Some(progress) = sequel {
                    add_progress(game, &progress);
                } else if game.entries == Grid::EMPTY && !part.scope.insists_on(Meaning::Notes) {
                    add_progress(game, board);
                }
                add_notes(game, board);
            }
            Role::Puzzle | Role::Full if extends && is_beside || is_progress && follows => {
                add_progress(game, board);
            }
            Role::Puzzle if is_progress && part.is_one_line && extends => add_progress(game, board),
            Role::Puzzle if is_beside && !is_section && digits.is_part_of(&game.clues) => {
                let progress = std::mem::replace(game, *board);
                add_progress(game, &progress);
            }
            // The player's digits alone.
            Role::Puzzle
                if is_beside && is_progress && !digits.filled().meets(game.clues.filled()) =>
            {
                add_progress(game, board);
            }
            _ if is_section && is_progress => {
                let cause = "starts a game in progress that does not have the puzzle's clues";
                held.board = Err(Error::damaged(part.line, cause));
            }
            Role::Puzzle | Role::Full if follows && !part.scope.insists_on(Meaning::Clues) => {
                self.sequel = Some(part)
            }
            _ => return Some(part),
        }
        None
    }

    /// Gives what is held, as nothing more belongs to it.
    pub fn release(&mut self) -> Flow {
        for part in [self.held.take(), self.sequel.take()].into_iter().flatten() {
            if !(part.role == Role::Full && part.scope.insists_on(Meaning::Solution)) {
                self.give(puzzle_of(part))?;
            }
        }
        Ok(())
    }

    #[inline]
    fn give(&mut self, item: Result<Puzzle, Error>) -> Flow {
        self.has_given = true;
        if item.is_ok() {
            self.unanswered += 1;
            self.gap.close();
        }
        let item = match &self.member {
            Some(member) => item.map_err(|error| error.inside(member)),
            None => item,
        };
        (self.each)(item).continue_value().ok_or(Stop::Enough)
    }

    pub fn finish(&mut self) -> Flow {
        self.release()?;
        if self.has_given {
            return Ok(());
        }
        let cause = "no 9x9 puzzle was found in it; one layout that works is nine lines such as \
                     53..7.... with a dot for each empty cell";
        let unknown = || Error::whole(ErrorKind::NoPuzzle, cause);
        Err(self.doubt.take().unwrap_or_else(unknown).into())
    }
}

fn puzzle_of(part: Part) -> Result<Puzzle, Error> {
    let board = part.board?;
    if let Some(sign) = part.scope.sign
        && (sign.is_sure || solver::solve(&board.clues).solution().is_none())
    {
        return Err(Error::variant(part.line, sign.name));
    }
    Ok(
        if board == Board::of(board.clues) && part.elapsed.is_zero() {
            Puzzle::titled(part.line, &part.title, board.clues)
        } else {
            Puzzle::new(part.line, &part.title, board.sheet(), part.elapsed)
        },
    )
}

/// Whether `earlier` is the solution or the map of the puzzle after it.
fn precedes(earlier: &Part, puzzle: &Part) -> bool {
    match (earlier.role, &earlier.board, &puzzle.board) {
        _ if !puzzle.is_puzzle() || puzzle.role == Role::Saved => false,
        (Role::Map(_), ..) => true,
        (Role::Full, ..) if earlier.scope.means(Meaning::Solution) => true,
        (Role::Full, Ok(full), Ok(board)) => {
            !puzzle.is_one_line && solves(&full.clues, &board.clues)
        }
        _ => false,
    }
}

/// Any full grid completes a nearly empty board, so that proves nothing.
fn solves(full: &Grid, clues: &Grid) -> bool {
    clues.is_part_of(full)
        && (FEWEST_CLUES..81).contains(&clues.filled().len())
        && full.clashes().is_empty()
}

fn add_progress(game: &mut Board, progress: &Board) {
    for Candidate { cell, digit } in progress.digits().digits() {
        if game.clues.get(cell).is_none() {
            game.entries.set(cell, Some(digit));
        }
    }
}

/// In a grid of notes, a lone digit is a note too.
fn add_notes(game: &mut Board, notes: &Board) {
    let lone = notes.digits();
    game.notes =
        Candidates::from_fn(|cell| lone.get(cell).map_or(notes.notes[cell], DigitSet::only));
}

/// The game in which a mask picks out the clues. Of a solution, nothing else is kept.
fn masked(game: &Board, mask: &Grid, scope: Scope, line: u64) -> Result<Board, Error> {
    let clue_cells = if scope.means(Meaning::Clues) {
        mask.filled()
    } else if scope.means(Meaning::Blanks) {
        Grid::from_fn(|cell| mask.get(cell).xor(Digit::new(1))).filled()
    } else if game.clues.is_full() {
        let ones_are_clues = "with its mask's ones as the clues";
        return Err(Error::ambiguous(line, ones_are_clues, "with its zeros"));
    } else {
        return Ok(*game);
    };
    if !clue_cells.is_subset(game.clues.filled()) {
        return Ok(*game);
    }
    let clues = Grid::from_fn(|cell| game.clues.get(cell).filter(|_| clue_cells.contains(cell)));
    let mut masked = Board { clues, ..*game };
    if !game.clues.is_full() {
        add_progress(&mut masked, game);
    }
    Ok(masked)
}
