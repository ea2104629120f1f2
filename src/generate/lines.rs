//! Thermometers, arrows, whispers and renbans that suit a solved board. No two share a cell or cross.

use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use super::FamilyRule;
use crate::board::{Cell, CellSet, Size};
use crate::rules::{Arrow, Clue, Lines, Renban, Rule, Thermometer, Whispers};
use crate::variant::Board;

const SHORTEST: usize = 3;

/// Straight steps come first, as they look tidier.
const STEPS: [(isize, isize); 8] = [
    (0, 1),
    (1, 0),
    (0, -1),
    (-1, 0),
    (1, 1),
    (1, -1),
    (-1, -1),
    (-1, 1),
];

#[derive(Clone, Copy)]
enum Kind {
    Thermo,
    Arrow,
    Whispers,
    Renban,
}

impl Kind {
    fn of(rule: FamilyRule) -> Option<Self> {
        match rule {
            FamilyRule::Thermo => Some(Self::Thermo),
            FamilyRule::Arrow => Some(Self::Arrow),
            FamilyRule::Whispers => Some(Self::Whispers),
            FamilyRule::Renban => Some(Self::Renban),
            _ => None,
        }
    }

    fn longest(self, size: Size) -> usize {
        let longest = match self {
            Self::Thermo | Self::Whispers => 7,
            Self::Arrow | Self::Renban => 5,
        };
        longest.min(size.get() - 1)
    }

    /// Whether a line of `length` cells can begin with these values, given that it can with all but the last.
    fn may_begin(self, values: &[i32], length: usize, size: Size) -> bool {
        let [first, .., last] = *values else {
            return true;
        };
        let before = values[values.len() - 2];
        match self {
            Self::Thermo => before < last,
            Self::Whispers => before.abs_diff(last) as usize >= size.get().div_ceil(2),
            Self::Arrow => match values[1..].iter().sum::<i32>() {
                shaft if values.len() == length => shaft == first,
                shaft => shaft < first,
            },
            Self::Renban => {
                let is_near = |other: &i32| (1..length).contains(&(other.abs_diff(last) as usize));
                values[..values.len() - 1].iter().all(is_near)
            }
        }
    }

    fn rule(self, path: Vec<Cell>) -> Rule {
        let bulb = CellSet::only(path[0]);
        let lines = Lines(vec![path]);
        let value = Clue::default();
        match self {
            Self::Thermo => Thermometer { lines }.into(),
            Self::Arrow => Arrow { bulb, lines }.into(),
            Self::Whispers => Whispers { lines, value }.into(),
            Self::Renban => Renban { lines }.into(),
        }
    }
}

/// Lines of these kinds, the longest first, until there is room for no more.
pub fn lines(
    solution: &Board,
    rules: impl Iterator<Item = FamilyRule>,
    random: &mut ChaCha8Rng,
) -> Vec<Rule> {
    let size = solution.size();
    let mut sketch = Sketch {
        solution,
        free: solution.cells(),
        crossings: CellSet::EMPTY,
    };
    let mut starts = Vec::from_iter(solution.cells());
    let mut lengths = Vec::from_iter(
        rules
            .filter_map(Kind::of)
            .map(|kind| (kind, kind.longest(size))),
    );
    let mut lines = Vec::new();
    // The kinds take turns, so that each has its share of the board.
    while !lengths.is_empty() {
        lengths.retain_mut(|(kind, length)| {
            starts.shuffle(random);
            while *length >= SHORTEST {
                if let Some(path) = starts
                    .iter()
                    .find_map(|&start| sketch.draw(*kind, start, *length))
                {
                    lines.push(kind.rule(path));
                    return true;
                }
                *length -= 1;
            }
            false
        });
    }
    lines
}

/// The lines so far.
struct Sketch<'a> {
    solution: &'a Board,
    free: CellSet,
    /// The cells through whose bottom right corner a line runs.
    crossings: CellSet,
}

impl Sketch<'_> {
    fn draw(&mut self, kind: Kind, start: Cell, length: usize) -> Option<Vec<Cell>> {
        let (mut path, mut values) = (Vec::new(), Vec::new());
        self.extend(kind, start, length, &mut path, &mut values)
            .then_some(path)
    }

    /// Takes the path on through `cell` to its full length or, failing that, leaves all as it was.
    fn extend(
        &mut self,
        kind: Kind,
        cell: Cell,
        length: usize,
        path: &mut Vec<Cell>,
        values: &mut Vec<i32>,
    ) -> bool {
        let size = self.solution.size();
        let crossing = path
            .last()
            .filter(|it| it.row() != cell.row() && it.column() != cell.column());
        let crossing =
            crossing.map(|it| Cell::at(it.row().min(cell.row()), it.column().min(cell.column())));
        let crossing: CellSet = crossing.into_iter().collect();
        let turns_sharply =
            matches!(path[..], [.., before, _] if size.neighbours(before).any(|it| it == cell));
        if !self.free.contains(cell) || self.crossings.meets(crossing) || turns_sharply {
            return false;
        }
        path.push(cell);
        values.extend(self.solution.filling().value(cell));
        self.free.remove(cell);
        self.crossings |= crossing;

        let mut onwards = STEPS.iter().filter_map(|&step| size.step(cell, step));
        let is_drawn = kind.may_begin(values, length, size)
            && (path.len() == length
                || onwards.any(|next| self.extend(kind, next, length, path, values)));
        if !is_drawn {
            path.pop();
            values.pop();
            self.free.insert(cell);
            self.crossings -= crossing;
        }
        is_drawn
    }
}
