//! Palindromes.

use serde::{Deserialize, Serialize};

use super::parts::{Breach, Figure, Lines, Pen, Relation, Tint};
use super::{Context, Kind};
use crate::board::{Cell, Filling, Size};
use crate::constraint::Constraint;

/// A line reads the same from both ends.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Palindrome {
    /// Its paths.
    pub lines: Lines,
}

impl Palindrome {
    fn pairs(&self) -> impl Iterator<Item = [Cell; 2]> {
        self.lines.paths().flat_map(|path| {
            let mirrored = path.iter().zip(path.iter().rev());
            mirrored
                .take(path.len() / 2)
                .map(|(&one, &other)| [one, other])
        })
    }

    fn relation() -> Relation<impl Fn(i32, i32) -> bool> {
        Relation::new("read differently from its ends", |a, b| a == b)
    }
}

impl Kind for Palindrome {
    fn title(&self, _: Size) -> &'static str {
        "Palindrome"
    }

    fn name(&self, _: Size) -> String {
        "the palindrome".into()
    }

    fn meaning(&self, _: Size) -> String {
        "A narrow grey line with no bulb reads the same from both ends.".into()
    }

    fn demand(&self, _: Size) -> String {
        "It reads the same from both ends.".into()
    }

    fn lines(&self) -> Option<&Lines> {
        Some(&self.lines)
    }

    fn breach(&self, filling: &Filling, at: Cell, _: Context) -> Option<Breach> {
        Self::relation().breach(self.pairs(), filling, at)
    }

    fn constraints(&self, context: Context) -> Vec<Constraint> {
        Self::relation().constraints(self.pairs(), context.size())
    }

    fn figures(&self, _: Context) -> Vec<Figure> {
        self.lines.drawn(Pen::solid(0.18, Tint::Shade))
    }
}
