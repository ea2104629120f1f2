//! Joins grids that only follow each other in the input, and gives out the puzzles.
//!
//! Some neighbours plainly go together, such as a puzzle and its solution or its mask, and are joined
//! at once. Two related boards may be one saved game or two puzzles of a list, so they wait until the
//! input shows which. That is when an unrelated grid comes, or the input pauses or ends.
//!
//! The two are one game if they are the whole file, or if one is in play and has no solution of its
//! own. Bare lines of 81 cells stay a list unless a mask, a solution, a line of counters or a
//! player's mistake shows a saved game. Full grids under a heading such as "Solutions" are passed
//! over.

use std::ops::ControlFlow;
use std::time::Duration;

use super::error::{Error, ErrorKind, InputFault, LineFault};
use super::found::{Flow, Found, Stop};
use super::label::{Meaning, Origin, words};
use super::limits::SkippedBytes;
use super::puzzle::{AnyPuzzle, Clues};
use super::role::content::{
    FEWEST_ENTRIES, agree, are_entries, clashes_all_over, extends, is_sound, is_sparse,
};
use super::role::{Classic, MOST_GRIDS, Part, Role, as_game, completed, mask_fits};
use crate::board::Grid;
use crate::game::Sheet;

/// The most boards that a save in plain text is taken to have.
const MOST_BOARDS: usize = 5;
/// The most lines of counters that such a save is taken to have.
const MOST_COUNTERS: usize = 16;
/// How many labelled puzzles are remembered, to tell their games in progress from new puzzles.
const MOST_REMEMBERED: usize = 1024;

pub type Each<'a> = &'a mut dyn FnMut(Result<AnyPuzzle, Error>) -> ControlFlow<()>;

pub struct Records<'a> {
    each: Each<'a>,
    skipped: &'a SkippedBytes,
    pending: Pending,
    /// Whether no record of this file has ended yet, so that the whole file may be one saved game.
    is_first: bool,
    /// The last clues before a pause or the end of a file. Their solution may come next.
    released: Option<Grid>,
    /// The puzzles that a key or a section has called the clues.
    named_clues: Vec<Grid>,
    /// How many puzzles have been given, less the labelled solutions that were passed over.
    unanswered: u64,
    has_puzzle: bool,
    has_given: bool,
    possible_cause: Option<Error>,
    member: Option<String>,
}

/// Grids that may be one saved game.
#[derive(Default)]
struct Pending {
    /// The grids as they came.
    grids: Vec<Part>,
    /// The same grids, with those that plainly go together joined.
    parts: Vec<Part>,
    /// The lines with just a number, as the errors that they would be in a list.
    counters: Vec<Error>,
}

impl<'a> Records<'a> {
    pub fn new(each: Each<'a>, skipped: &'a SkippedBytes) -> Self {
        Self {
            each,
            skipped,
            pending: Pending::default(),
            is_first: true,
            released: None,
            named_clues: Vec::new(),
            unanswered: 0,
            has_puzzle: false,
            has_given: false,
            possible_cause: None,
            member: None,
        }
    }

    pub fn take(&mut self, found: Found) -> Flow {
        match found {
            Found::Part(part) => self.add(part)?,
            Found::Plain(first_line, run) => {
                for (line, clues) in (first_line..).zip(&run) {
                    self.add_plain(line, clues)?;
                }
            }
            Found::Game(game) => {
                self.end_record(false)?;
                self.released = game.as_ref().ok().and_then(|it| it.clues.as_classic());
                self.give(game)?;
            }
            Found::Counter(error) => {
                self.pending.counters.push(error);
                if !self.is_first || self.pending.counters.len() > MOST_COUNTERS {
                    self.end_record(false)?;
                }
            }
            Found::Edit(edit) => {
                for Part { board, .. } in self.pending.last_mut() {
                    board.iter_mut().for_each(|board| board.edit(edit));
                }
            }
            Found::Variant(variant) => {
                for Part { scope, .. } in self.pending.last_mut() {
                    scope.variant.get_or_insert(variant);
                }
            }
            Found::PossibleCause(error) => {
                // A link is the least likely cause, as any text may have one.
                let is_link = |error: &Error| error.kind() == ErrorKind::Link;
                (self.possible_cause).take_if(|first| is_link(first) && !is_link(&error));
                self.possible_cause.get_or_insert(error);
            }
            Found::Pause => self.release()?,
            Found::Member(name) => {
                self.release()?;
                (self.member, self.is_first) = (Some(name), true);
            }
        }
        Ok(())
    }

    #[inline]
    fn add_plain(&mut self, line: u64, clues: &Grid) -> Flow {
        if !self.is_first && self.pending.parts.is_empty() {
            // This is `give`, without copying the large puzzle from call to call.
            self.has_given = true;
            self.count_puzzle();
            let flow = (self.each)(Ok(AnyPuzzle::plain(line, Clues::Classic(*clues))));
            return flow.continue_value().ok_or(Stop::Enough);
        }
        self.add(Part::plain(line, *clues, Default::default()))?;
        if !self.is_first {
            self.end_record(false)?;
        }
        Ok(())
    }

    fn add(&mut self, part: Part) -> Flow {
        let grids = self.released.take().zip(part.clues());
        if part.role == Role::Noise || grids.is_some_and(|(clues, full)| solves(&full, &clues)) {
            return Ok(());
        }
        self.has_puzzle |= part.role != Role::Full;
        if !self.pending.join(&part) {
            if part.role == Role::Notes {
                return Ok(());
            }
            if !self.pending.parts.is_empty() && !self.pending.may_include(&part, self.is_first) {
                self.end_record(false)?;
            }
            self.pending.parts.push(part.clone());
        }
        if self.pending.grids.len() < MOST_GRIDS {
            self.pending.grids.push(part);
        }
        Ok(())
    }

    /// Gives what is pending, as the input has paused or ended.
    pub fn release(&mut self) -> Flow {
        let last = self.pending.parts.last();
        self.released = last.and_then(Part::clues).or(self.released);
        self.end_record(self.is_first)
    }

    /// With `is_whole_file`, nothing came before the pending grids and nothing follows them.
    fn end_record(&mut self, is_whole_file: bool) -> Flow {
        let mut pending = std::mem::take(&mut self.pending);
        if let Some(game) = pending.as_saved_game(is_whole_file) {
            pending.parts = vec![game];
        }
        if is_whole_file && pending.parts.len() == 1 {
            pending.counters.clear();
        }
        for part in pending.parts {
            self.give_part(part)?;
        }
        (pending.counters.into_iter()).try_for_each(|error| self.give(Err(error)))
    }

    fn give_part(&mut self, part: Part) -> Flow {
        let is_solution = part.scope.means(Meaning::Solution) && part.role == Role::Full;
        if is_solution && (self.has_puzzle || part.scope.states(Meaning::Solution)) {
            // A long list of solutions may follow a long list of puzzles, and is within the limit.
            if self.unanswered > 0 {
                self.unanswered -= 1;
                self.skipped.reset();
            }
            return Ok(());
        }
        if self.has_lost_its_clues(&part) {
            return self.give(Err(LineFault::ProgressWithoutClues.at(part.line)));
        }
        if part.scope.states(Meaning::Clues) && self.named_clues.len() < MOST_REMEMBERED {
            self.named_clues.extend(part.clues());
        }
        self.give(puzzle_of(part))
    }

    /// Whether a grid is labelled as a game in progress, and is not plainly a puzzle of its own.
    fn has_lost_its_clues(&self, part: &Part) -> bool {
        let is_unjoined = part.scope.states(Meaning::Progress) && !part.has_entries();
        let Some(digits) = part.digits().filter(|_| is_unjoined) else {
            return false;
        };
        match self.named_clues.len() {
            0 => part.scope.is_from(Origin::Section) && !is_sound(&digits),
            MOST_REMEMBERED => true,
            _ => self.named_clues.iter().any(|clues| agree(clues, &digits)) || !is_sound(&digits),
        }
    }

    #[inline]
    fn give(&mut self, item: Result<AnyPuzzle, Error>) -> Flow {
        (self.has_given, self.is_first) = (true, false);
        if item.is_ok() {
            self.count_puzzle();
        }
        let item = match &self.member {
            Some(member) => item.map_err(|error| error.inside(member)),
            None => item,
        };
        (self.each)(item).continue_value().ok_or(Stop::Enough)
    }

    /// A puzzle may be answered by a solution further on, and ends a run of skipped text.
    fn count_puzzle(&mut self) {
        self.unanswered += 1;
        self.skipped.reset();
    }

    pub fn finish(&mut self) -> Flow {
        self.release()?;
        if self.has_given {
            return Ok(());
        }
        let error = self.possible_cause.take();
        Err(error.unwrap_or_else(|| InputFault::NoPuzzle.into()).into())
    }
}

impl Pending {
    /// The last grid, both as it came and as it was joined.
    fn last_mut(&mut self) -> impl Iterator<Item = &mut Part> {
        self.grids
            .last_mut()
            .into_iter()
            .chain(self.parts.last_mut())
    }

    /// Joins a grid to the last part, if the two plainly go together.
    fn join(&mut self, grid: &Part) -> bool {
        let last = self.parts.last_mut().filter(|last| go_together(last, grid));
        last.is_some_and(|last| as_game(&[last, grid]).map(|game| *last = game).is_some())
    }

    /// Whether a grid may be part of the same saved game as the pending ones.
    fn may_include(&self, part: &Part, is_first: bool) -> bool {
        // Candidates and maps come last in a save.
        let is_loose =
            |part: &Part| !part.is_enclosed && !matches!(part.role, Role::Candidates | Role::Map);
        let has_room = match is_first {
            true => self.parts.len() < MOST_BOARDS,
            // Further into a list, only a drawn board after its clues is considered.
            false => self.parts.len() == 1 && !part.is_one_line,
        };
        let is_related = |earlier: &Part| {
            let (Some(one), Some(other)) = (earlier.clues(), part.digits()) else {
                return false;
            };
            let goes_with = |grid: &Grid, board: &Grid| {
                let may_be_entries = grid.is_part_of(board) || (is_sparse(grid) && board.is_full());
                may_be_entries || clashes_all_over(grid) || are_entries(grid, board)
            };
            agree(&one, &other)
                || (is_first && (goes_with(&one, &other) || goes_with(&other, &one)))
        };
        // Titles that differ only in a number head the members of a list.
        let is_numbered =
            || !part.title.is_empty() && words(&part.title).eq(words(&self.parts[0].title));
        has_room
            && self.grids.len() < MOST_GRIDS
            && self.grids.iter().chain([part]).all(is_loose)
            && !part.scope.states(Meaning::Clues)
            && self.grids.iter().any(is_related)
            && !is_numbered()
    }

    /// The one game that several boards are, if something shows that they are a save and not a list.
    fn as_saved_game(&self, is_whole_file: bool) -> Option<Part> {
        let game = (self.parts.len() > 1).then(|| as_game(&Vec::from_iter(&self.grids)))??;
        let count = |role| self.grids.iter().filter(|grid| grid.role == role).count();
        let has_extras = count(Role::Mask) + count(Role::Candidates) > 0
            || (is_whole_file && (count(Role::Full) == 1 || !self.counters.is_empty()));
        if has_extras || !game.is_puzzle() {
            return Some(game).filter(Part::is_puzzle);
        }
        let Classic { clues, entries, .. } = game.board.as_ref().ok()?;
        // No list has a grid that is no puzzle, and is several digits on from its neighbour.
        let is_played = || {
            let mut grids = self.parts.iter().filter_map(Part::digits);
            entries.filled_count() >= FEWEST_ENTRIES && !grids.all(|grid| is_sound(&grid))
        };
        let first = self.parts[0].digits();
        let is_repeated = self.parts.iter().all(|part| part.digits() == first);
        // Bare lines of 81 cells are how lists are written.
        let is_bare = |part: &Part| part.is_one_line && part.title.is_empty();
        let is_list = is_repeated || self.parts.iter().all(is_bare);
        let is_drawn = self.parts.iter().any(|part| !part.is_one_line);
        let is_save = (is_whole_file && !is_list) || ((is_whole_file || is_drawn) && is_played());
        (is_save && is_sound(clues)).then_some(game)
    }
}

/// Whether two grids that follow each other are one game even in a list of puzzles.
fn go_together(earlier: &Part, later: &Part) -> bool {
    match (earlier.role, later.role) {
        _ if later.scope.is_later_section() => return true,
        (Role::Map, _) => return later.is_puzzle(),
        (_, Role::Map) => return !earlier.is_damaged(),
        (Role::Puzzle, Role::Full)
            if let (Some(clues), Some(full)) = (&earlier.other, &later.other) =>
        {
            let (clues, full) = (clues.clues(), full.clues());
            return clues.size() == full.size() && clues.is_part_of(&full.under(clues.variant()));
        }
        _ => {}
    }
    let (Some(first), Some(second)) = (earlier.clues(), later.digits()) else {
        return false;
    };
    let is_progress =
        later.scope.means(Meaning::Progress) && !earlier.scope.means(Meaning::Progress);
    match (earlier.role, later.role) {
        (Role::Mask, Role::Puzzle | Role::Full) => mask_fits(&second, &first),
        (Role::Puzzle | Role::Full, Role::Mask) => mask_fits(&first, &second),
        (Role::Puzzle, Role::Puzzle | Role::Full) if is_progress => extends(&second, &first),
        (Role::Puzzle, Role::Puzzle) => earlier.scope.is_auxiliary() || later.scope.is_auxiliary(),
        (Role::Puzzle, Role::Candidates) => !later.is_one_line && extends(&second, &first),
        (Role::Puzzle | Role::Candidates, Role::Full) => solves(&second, &first),
        (Role::Full, Role::Puzzle | Role::Candidates) => {
            !later.is_one_line && solves(&first, &second)
        }
        _ => false,
    }
}

fn solves(full: &Grid, clues: &Grid) -> bool {
    full.is_full() && !clues.is_full() && extends(full, clues) && full.clashes().is_empty()
}

fn puzzle_of(part: Part) -> Result<AnyPuzzle, Error> {
    let map = part.map.filter(|_| part.role != Role::Map).map(|map| *map);
    let map = map.transpose().map_err(|fault| fault.at(part.line))?;
    let (map, named) = (map.as_ref(), part.scope.variant);
    let of_sheet = |sheet: Result<Sheet, LineFault>| {
        let sheet = sheet.map_err(|fault| fault.at(part.line))?;
        Ok(AnyPuzzle::new(
            part.line,
            &part.title,
            sheet,
            Duration::ZERO,
        ))
    };
    if let Some(other) = part.other {
        return of_sheet(other.into_sheet(map, named));
    }
    let board = part.board?;
    if map.is_some() {
        return of_sheet(completed(board.sheet(), map, named));
    }
    match part.scope.variant {
        Some(variant) if variant.is_sure || !is_sound(&board.clues) => {
            Err(LineFault::Variant(variant.name).at(part.line))
        }
        _ if part.role == Role::Mask => Err(LineFault::MaskWithoutBoard.at(part.line)),
        _ if board == Classic::of(board.clues) => Ok(AnyPuzzle::titled(
            part.line,
            &part.title,
            board.clues.into(),
        )),
        _ => of_sheet(Ok(board.sheet())),
    }
}
