//! A scene in words, for a screen reader.

use super::{Ink, Scene, extent};
use crate::board::{Candidate, Cell, DigitSet, HouseKind};
use crate::logic::Role;
use crate::rules::{Figure, Point, Rule};
use crate::text::{counted, printable, shortened};
use crate::variant::Requirement;

impl Scene {
    /// What a screen reader says of a cell, after its row and column.
    pub fn describe(&self, cell: Cell) -> String {
        let mut parts = vec![self.describe_content(cell)];
        parts.extend(self.marks[cell].colour.map(|colour| colour.to_string()));
        let states = [
            (self.fog, "in fog"),
            (self.misfits - self.fog, "region of the wrong size"),
            (self.dead_ends, "dead end"),
            (self.clashes, "clash"),
            (self.wrong, "wrong"),
            (self.sketch.helpers, "part of the reason"),
            (self.suspects, "suspect"),
            (self.differences, "differs between solutions"),
            (self.spare, "can be spared"),
        ];
        for (cells, state) in states {
            if cells.contains(cell) {
                parts.push(state.into());
            }
        }
        if let Some(heat) = &self.heat {
            parts.push(format!("written {}", counted(heat.writes[cell], "time")));
        }
        if !self.hidden && !self.fog.contains(cell) {
            parts.extend(self.describe_region(cell));
            parts.extend(self.describe_rules(cell));
            parts.extend(self.describe_drawings(cell));
        }
        parts.join(", ")
    }

    /// A jigsaw's region. A box goes without saying.
    fn describe_region(&self, cell: Cell) -> Option<String> {
        let variant = &self.variant;
        if variant
            .region_of(cell)
            .is_some_and(|it| it.kind() == HouseKind::Box)
        {
            return None;
        }
        let region = variant.regions().of(cell)?;
        Some(if region.meets(self.fog) {
            "a region that runs into the fog".into()
        } else {
            variant.name(Requirement::Region(region))
        })
    }

    /// Of a rule that is partly in fog, it says no more than can be seen.
    fn describe_rules(&self, cell: Cell) -> impl Iterator<Item = String> {
        let size = self.variant.size();
        self.variant.marks_on(cell).map(move |id| {
            let rule = self.variant.rule(id);
            match rule {
                _ if self.stressed.contains(&id) => {
                    format!("{} (marked)", rule.seen_from(cell, size))
                }
                _ if self.variant.is_in_sight(rule, self.fog) => rule.seen_from(cell, size),
                Rule::Cage(cage) if cage.cells.first().is_some_and(|it| self.fog.contains(it)) => {
                    "a cage that runs into the fog".into()
                }
                Rule::Quadruple(_) => "a quadruple at the edge of the fog".into(),
                _ if rule.lines().is_some() => "a line that runs into the fog".into(),
                _ => rule.name(size),
            }
        })
    }

    /// The words that the setter drew in a cell, and the cages that are no rule.
    fn describe_drawings(&self, cell: Cell) -> impl Iterator<Item = String> {
        const LONGEST: usize = 40;
        let quoted = |text: &str| format!("\"{}\"", printable(&shortened(text, LONGEST)));
        let drawings = self.variant.presentation().drawings.iter();
        drawings.filter_map(move |drawing| match drawing {
            Figure::Cage { cells, label, .. } if cells.contains(cell) => {
                let is_labelled = !label.is_empty() && !self.fog.contains(cells.first()?);
                let label = is_labelled.then(|| format!(" marked {}", quoted(label)));
                Some(format!("a drawn cage{}", label.unwrap_or_default()))
            }
            Figure::Text { centre, text, .. } => {
                let middle = Point::of(cell);
                let is_here = (centre.x - middle.x).abs().max((centre.y - middle.y).abs()) <= 0.5;
                let is_hidden = || {
                    let extent = extent::of_figure(drawing, self.variant.size());
                    let meets = |cell| extent.is_some_and(|it| it.overlaps(extent::of_cell(cell)));
                    self.fog.iter().any(meets)
                };
                (is_here && !is_hidden()).then(|| format!("marked {}", quoted(text)))
            }
            _ => None,
        })
    }

    fn describe_content(&self, cell: Cell) -> String {
        if self.hidden {
            return "hidden".into();
        }
        if let Some((digit, ink)) = self.written(cell) {
            let kind = match ink {
                Ink::Clue => "clue",
                Ink::Entry => "entry",
                Ink::Revealed => "revealed",
                Ink::Forced => "forced",
                Ink::Placed => "placed",
                Ink::Guess | Ink::Tried { is_guess: true, .. } => "guess",
                Ink::Tried { .. } => "tried",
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
