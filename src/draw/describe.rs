//! A scene in words, for a screen reader.

use super::{Ink, Scene};
use crate::board::{Candidate, Cell, DigitSet};
use crate::logic::Role;
use crate::text::counted;

impl Scene {
    /// What a screen reader says of a cell, after its row and column.
    pub fn describe(&self, cell: Cell) -> String {
        let mut parts = vec![self.describe_content(cell)];
        parts.extend(self.marks[cell].colour.map(|colour| colour.to_string()));
        let states = [
            (self.dead_ends, "dead end"),
            (self.clashes, "clash"),
            (self.wrong, "wrong"),
            (self.sketch.helpers, "part of the reason"),
            (self.suspects, "suspect"),
            (self.differences, "differs between solutions"),
        ];
        for (cells, state) in states {
            if cells.contains(cell) {
                parts.push(state.into());
            }
        }
        if let Some(heat) = &self.heat {
            parts.push(format!("written {}", counted(heat.writes[cell], "time")));
        }
        parts.join(", ")
    }

    fn describe_content(&self, cell: Cell) -> String {
        if self.hidden {
            return "hidden".into();
        }
        if let Some((digit, ink)) = self.digits[cell] {
            let kind = match ink {
                Ink::Clue => "clue",
                Ink::Entry => "entry",
                Ink::Revealed => "revealed",
                Ink::Placed => "placed",
                Ink::Guess => "guess",
                Ink::Supposed { .. } => "supposed",
                Ink::Follows { .. } => "then",
            };
            return format!("{kind} {digit}");
        }
        let kinds = [
            ("candidates", self.candidates[cell]),
            ("corner", self.marks[cell].corner),
        ];
        let listed: Vec<String> = kinds
            .into_iter()
            .filter(|(_, digits)| !digits.is_empty())
            .map(|(kind, digits)| format!("{kind} {}", self.describe_digits(cell, digits)))
            .collect();
        if listed.is_empty() {
            "empty".into()
        } else {
            listed.join(", ")
        }
    }

    fn describe_digits(&self, cell: Cell, digits: DigitSet) -> String {
        let describe = |at: Candidate| {
            let digit = at.digit;
            match self.marks[cell].colour_of(digit) {
                _ if self.is_blocked(at) || self.struck.contains(&at) => {
                    format!("{digit} (ruled out)")
                }
                _ if self.role(at) == Some(Role::Key) => format!("{digit} (marked)"),
                Some(colour) => format!("{digit} ({colour})"),
                None => digit.to_string(),
            }
        };
        let described: Vec<String> = Candidate::within(cell, digits).map(describe).collect();
        described.join(" ")
    }
}
