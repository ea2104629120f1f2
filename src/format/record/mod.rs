//! The only place that joins neighbours: clues, progress and candidates make one game, a solution
//! goes with its puzzle, and a map or a constraint refuses the whole record as a variant.
//!
//! So a record is held until the next part shows that it is complete, or the input pauses or ends.

mod join;

use std::ops::ControlFlow;

use super::decode::Gap;
use super::label::{Kind, Label, Meaning, Sign, words};
use super::role::content::{agree, are_entries, are_one_game, clashes_all_over, is_sound, solves};
use super::role::{self, Board, FEWEST_ENTRIES, Part, Role};
use super::{Error, ErrorKind, Flow, Puzzle, Stop};
use crate::board::{Candidate, Cell, Digit, Grid};
use crate::solver;
use join::{apply_mask, join};

/// A save in plain text has no more grids than this after its first, besides its solution.
const MOST_SEQUELS: usize = 3;
/// Nor has it more lines of counters.
const MOST_COUNTERS: usize = 16;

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
    /// A number on a line after a puzzle: a save's clock or score, or else this fault in a list.
    Counter(Error),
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
    /// The grids after the held one that have to do with it. What follows them shows whether they are
    /// one saved game or more puzzles of a list.
    sequels: Vec<Part>,
    counters: Vec<Error>,
    /// How many solutions and masks have stood apart in the text, as those of a save do.
    extras: usize,
    /// Whether nothing of this file has been given yet, so that all of it may be one saved game.
    is_first: bool,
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
            sequels: Vec::new(),
            counters: Vec::new(),
            extras: 0,
            is_first: true,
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
                self.end_record(false)?;
                self.give(game)?;
            }
            (Found::Counter(error), _) => {
                self.counters.push(error);
                if !self.is_first || self.counters.len() > MOST_COUNTERS {
                    self.end_record(false)?;
                }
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
                (self.is_first, self.extras) = (true, 0);
            }
            (Found::Entry(..) | Found::Elimination(_), _) => {}
        }
        Ok(())
    }

    #[inline]
    fn add_plain(&mut self, line: u64, clues: &Grid) -> Flow {
        if self.held.is_some() || !self.has_puzzle {
            self.add(Part::plain(line, *clues))?;
            if self.is_first {
                return Ok(());
            }
            self.unsolved = None;
            return self.end_record(false);
        }
        self.unsolved = None;
        self.give(Ok(Puzzle::plain(line, *clues)))
    }

    fn add(&mut self, mut part: Part) -> Flow {
        if part.role == Role::Noise {
            return Ok(());
        }
        if part.is_beside {
            self.settle_sequels(false)?;
        }
        if self.is_spare_solution(&part) {
            // A long list of solutions may follow as long a list of puzzles.
            if self.unanswered > 0 {
                self.unanswered -= 1;
                self.gap.close();
            }
            self.extras += usize::from(!part.is_beside);
            self.unsolved = None;
            return Ok(());
        }
        if !self.sequels.is_empty() {
            if self.ends_save(&part) {
                return Ok(());
            }
            if self.is_sequel(&part) {
                self.sequels.push(part);
                return Ok(());
            }
            self.settle_sequels(false)?;
        }
        if self.held.as_mut().is_some_and(|held| join(held, &part)) {
            self.extras += usize::from(part.role == Role::Mask && !part.is_beside);
            return Ok(());
        }
        if let Some(earlier) = self.held.take_if(|held| absorb(&mut part, held)) {
            self.extras += 1;
            if part.title.is_empty() && earlier.role == Role::Puzzle {
                part.title = earlier.title;
            }
        } else if part.role == Role::Notes {
            return Ok(());
        } else if self.is_sequel(&part) {
            self.sequels.push(part);
            return Ok(());
        } else if self.held.is_some() {
            self.end_record(false)?;
        }
        let has_lost_clues =
            (self.has_named_clues && !part.is_beside) || part.scope.is(Kind::Section);
        if part.scope.insists_on(Meaning::Progress) && has_lost_clues {
            let cause = "has a game in progress whose clues do not come just before it";
            part.board = part.board.and(Err(Error::damaged(part.line, cause)));
        }
        self.hold(part);
        Ok(())
    }

    fn hold(&mut self, part: Part) {
        self.has_named_clues |= part.scope.insists_on(Meaning::Clues);
        self.has_puzzle |= part.role != Role::Full;
        self.unsolved = part.board.as_ref().ok().map(|board| board.clues);
        self.held = Some(part);
    }

    fn is_spare_solution(&self, part: &Part) -> bool {
        let (Role::Full, Ok(board)) = (part.role, &part.board) else {
            return false;
        };
        let last = self.sequels.last().or(self.held.as_ref());
        if part.scope.insists_on(Meaning::Progress)
            || last.is_some_and(|last| last.role == Role::Mask)
        {
            return false;
        }
        let is_labelled = part.scope.means(Meaning::Solution) && self.has_puzzle;
        let sequels = self.sequels.iter().filter_map(Part::digits);
        let mut unsolved = self.unsolved.into_iter().chain(sequels);
        part.is_beside || is_labelled || unsolved.any(|clues| solves(&board.clues, &clues))
    }

    /// Whether a grid that only follows the held one in the text may be part of the same saved game.
    fn is_sequel(&self, part: &Part) -> bool {
        let Some(held) = &self.held else {
            return false;
        };
        let is_board = |part: &Part| matches!(part.role, Role::Puzzle | Role::Full | Role::Empty);
        let is_apart = part.is_beside || part.is_enclosed || part.scope.insists_on(Meaning::Clues);
        let may_follow = is_board(held) && (is_board(part) || part.role == Role::Mask);
        // Far into a list, only a drawn board after its clues is worth the wait.
        let has_room = match self.is_first {
            true => self.sequels.len() < MOST_SEQUELS,
            false => self.sequels.is_empty() && !part.is_one_line,
        };
        if is_apart || !may_follow || !has_room {
            return false;
        }
        let (Some(first), Some(next)) = (held.digits(), part.digits()) else {
            return false;
        };
        let is_marking = |grid: &Grid| *grid == Grid::EMPTY || clashes_all_over(grid);
        let is_related = agree(&first, &next)
            || self.is_first
                && (are_entries(&next, &first)
                    || are_entries(&first, &next)
                    || !part.is_one_line && (is_marking(&first) || is_marking(&next)));
        // Titles that differ only in a number head the members of a list.
        is_related && (part.title.is_empty() || !words(&part.title).eq(words(&held.title)))
    }

    /// The held grid and its sequels as one game, if they make one.
    fn as_one_game(&self) -> Option<Part> {
        let mut parts: Vec<Part> = self.held.iter().chain(&self.sequels).cloned().collect();
        let (line, title) = (parts[0].line, parts[0].title.clone());
        role::group(&mut parts);
        let mut parts = parts.into_iter();
        let mut game = Part {
            line,
            title,
            ..parts.next()?
        };
        parts.all(|part| join(&mut game, &part)).then_some(game)
    }

    /// Takes a mask or candidates, if they show that the held grid and its sequels are one game.
    fn ends_save(&mut self, part: &Part) -> bool {
        let mut part = match part.role {
            Role::Mask | Role::Candidates => part.clone(),
            _ => return false,
        };
        // As the board was given apart, a lone candidate is no entry.
        if part.role == Role::Candidates {
            part.scope.label = Some(Label {
                meaning: Meaning::Notes,
                kind: Kind::Key,
            });
        }
        let Some(mut game) = self.as_one_game() else {
            return false;
        };
        if !join(&mut game, &part) {
            return false;
        }
        self.sequels.clear();
        self.held = Some(game);
        true
    }

    /// The one game that the held grid and its sequels are, where there is reason to take them for a
    /// save and not for a list. They are `is_whole_file` if nothing came before them or will follow.
    fn saved_game(&self, is_whole_file: bool) -> Option<Part> {
        let parts = || self.held.iter().chain(&self.sequels);
        let grids = || parts().filter_map(Part::digits);
        let is_drawn = parts().any(|part| !part.is_one_line);
        let first = grids().next()?;
        let is_repeated = grids().all(|grid| grid == first);
        if !is_whole_file && (is_repeated || !is_drawn) {
            return None;
        }
        let game = self
            .as_one_game()
            .filter(|game| game.role == Role::Puzzle)?;
        let Board { clues, entries, .. } = game.board.as_ref().ok()?;
        let solutions = parts().filter(|part| part.role == Role::Full).count();
        let has_extras = self.extras + solutions == 1 || !self.counters.is_empty();
        // No list would have a grid that is no puzzle, and is several digits on from its neighbour.
        let is_played =
            entries.filled_count() >= FEWEST_ENTRIES && !grids().all(|grid| is_sound(&grid));
        let is_save = (is_whole_file && has_extras)
            || is_sound(clues) && (is_played || is_whole_file && is_drawn && !is_repeated);
        is_save.then_some(game)
    }

    /// Joins the sequels to the held game, or else gives all but the last, which is then held.
    fn settle_sequels(&mut self, is_whole_file: bool) -> Flow {
        if self.sequels.is_empty() {
            return Ok(());
        }
        if let Some(game) = self.saved_game(is_whole_file) {
            self.sequels.clear();
            self.held = Some(game);
        }
        for sequel in std::mem::take(&mut self.sequels) {
            self.give_held()?;
            self.hold(sequel);
        }
        Ok(())
    }

    /// Gives what is held, as the input has paused or ended.
    pub fn release(&mut self) -> Flow {
        self.end_record(true)
    }

    fn end_record(&mut self, is_last: bool) -> Flow {
        self.settle_sequels(is_last && self.is_first)?;
        if is_last && self.is_first && self.held.is_some() {
            self.counters.clear();
        }
        self.give_held()?;
        if self.counters.is_empty() {
            return Ok(());
        }
        let mut faults = std::mem::take(&mut self.counters).into_iter();
        faults.try_for_each(|fault| self.give(Err(fault)))
    }

    fn give_held(&mut self) -> Flow {
        match self.held.take() {
            Some(part) if part.role != Role::Full || !part.scope.insists_on(Meaning::Solution) => {
                self.give(puzzle_of(part))
            }
            _ => Ok(()),
        }
    }

    #[inline]
    fn give(&mut self, item: Result<Puzzle, Error>) -> Flow {
        self.has_given = true;
        self.is_first = false;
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
    if part.role == Role::Mask {
        let cause = "has a grid of zeros and ones, which is no puzzle and fits no board beside it";
        return Err(Error::damaged(part.line, cause));
    }
    Ok(
        if board == Board::of(board.clues) && part.elapsed.is_zero() {
            Puzzle::titled(part.line, &part.title, board.clues)
        } else {
            Puzzle::new(part.line, &part.title, board.sheet(), part.elapsed)
        },
    )
}

/// Takes in the grid before a puzzle, if that is its mask, its map, its solution or its history.
fn absorb(puzzle: &mut Part, earlier: &Part) -> bool {
    let boards = || earlier.digits().zip(puzzle.digits());
    match earlier.role {
        Role::Mask if matches!(puzzle.role, Role::Puzzle | Role::Full) => {
            apply_mask(puzzle, earlier)
        }
        _ if !puzzle.is_puzzle() || puzzle.role == Role::Saved => false,
        Role::Map(variant) => {
            if let Some(name) = variant {
                puzzle.board = Err(Error::variant(puzzle.line, name));
            }
            true
        }
        Role::Full if earlier.scope.means(Meaning::Solution) => true,
        Role::Full if !puzzle.is_one_line => {
            boards().is_some_and(|(full, clues)| solves(&full, &clues))
        }
        Role::Puzzle if earlier.scope.is_aside() => {
            boards().is_some_and(|(one, other)| are_one_game(&one, &other))
        }
        _ => false,
    }
}
