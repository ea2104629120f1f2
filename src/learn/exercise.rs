//! Positions that show a technique.
//!
//! `positions.txt` and `variant_positions.txt` have a few for each, all 9x9, which `examples/positions.rs`
//! found with the generator. A line is a technique's id, the clues (a link, if they have rules), the
//! board, and each candidate that has been ruled out, as its row, column and digit.

use std::fmt;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::disguise::Disguise;
use crate::board::{Candidate, Digit, Grid};
use crate::format;
use crate::logic::{self, Deduction, Hint, Position, Technique};
use crate::solver::{self, Budget};
use crate::variant::{Board, Variant};

const POSITIONS: &str = concat!(
    include_str!("positions.txt"),
    include_str!("variant_positions.txt")
);

/// A puzzle part of the way through, where a technique applies. It displays as its line of the file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    pub technique: Technique,
    pub clues: Board,
    pub board: Board,
    /// What earlier steps have ruled out, beyond what the board does.
    pub ruled_out: Vec<Candidate>,
}

impl Exercise {
    pub fn at(technique: Technique, clues: &Board, position: &Position) -> Self {
        let board = position.grid().clone();
        let allowed = board.candidates();
        let missing = |cell| Candidate::within(cell, allowed[cell] - position.candidates()[cell]);
        Self {
            technique,
            clues: clues.clone(),
            ruled_out: board.cells().iter().flat_map(missing).collect(),
            board,
        }
    }

    /// The bundled positions. The first, which is the plainest, is the lesson's own.
    pub fn bundled(technique: Technique) -> Vec<Self> {
        let parse = |line: &str| {
            let mut fields = line
                .strip_prefix(technique.id())?
                .strip_prefix(' ')?
                .split(' ');
            let clues = format::parse_any(fields.next()?).ok()?.pop()?.clues.board();
            Some(Self {
                technique,
                board: Board::parse(clues.variant(), fields.next()?).ok()?,
                clues,
                ruled_out: fields.map(candidate).collect::<Option<_>>()?,
            })
        };
        POSITIONS.lines().filter_map(parse).collect()
    }

    /// The exercise with this number: the bundled positions in turn, after the lesson's own, each in a
    /// new disguise.
    pub fn numbered(technique: Technique, number: u64) -> Option<Self> {
        let bundled = Self::bundled(technique);
        let index = number.wrapping_add(1).checked_rem(bundled.len() as u64)?;
        let exercise = &bundled[index as usize];
        let random = &mut ChaCha8Rng::seed_from_u64(number);
        let disguise = Disguise::random(exercise.clues.variant(), random)?;
        Some(Self {
            technique,
            clues: disguise.board(&exercise.clues),
            board: disguise.board(&exercise.board),
            ruled_out: exercise
                .ruled_out
                .iter()
                .map(|&it| disguise.candidate(it))
                .collect(),
        })
    }

    /// Words about this board, after its rules if it has any beyond the classic ones.
    pub fn after_rules(&self, words: String) -> String {
        let variant = self.clues.variant();
        let mut sentences = variant.statements();
        sentences.retain(|it| !Variant::classic().statements().contains(it));
        sentences.push(words);
        sentences.join(" ")
    }

    /// The solution, if there is just one.
    pub fn solution(&self) -> Option<Board> {
        solver::solve_within(&self.clues, &mut Budget::full())
            .solution()
            .cloned()
    }

    pub fn position(&self) -> Position {
        let mut position = Position::new(&self.board);
        if self.solution().is_some() {
            position = position.assuming_unique().with_clues(&self.clues);
        }
        for &candidate in &self.ruled_out {
            position.eliminate(candidate);
        }
        position
    }

    /// The step that a hint gives here.
    pub fn next_step(&self) -> Option<Deduction> {
        match logic::hint(&self.clues, &self.board, self.position().candidates()) {
            Hint::Step(step, _) => Some(*step),
            _ => None,
        }
    }

    /// The step to show: the next one or, where that is of another technique, as after a disguise has
    /// turned a tie, an instance of this.
    pub fn step(&self) -> Option<Deduction> {
        let next = self
            .next_step()
            .filter(|step| step.technique == self.technique);
        next.or_else(|| self.position().instances(self.technique).into_iter().next())
    }
}

impl fmt::Display for Exercise {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let clues = format::line_of(&self.clues, "");
        write!(f, "{} {clues} {}", self.technique.id(), self.board)?;
        for Candidate { cell, digit } in &self.ruled_out {
            write!(f, " {}{}{digit}", cell.row() + 1, cell.column() + 1)?;
        }
        Ok(())
    }
}

fn candidate(text: &str) -> Option<Candidate> {
    let digits: Vec<Digit> = text.chars().map(Digit::from_char).collect::<Option<_>>()?;
    let [row, column, digit] = digits[..] else {
        return None;
    };
    Some(Candidate::new(
        Grid::SIZE.cell(row.index(), column.index())?,
        digit,
    ))
}
