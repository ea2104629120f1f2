//! The same puzzle, turned or with other digits.

use super::{Board, Presentation, Variant};
use crate::board::{Candidate, Digit, DigitSet, Turn};
use crate::constraint::Constraint;

/// What of a puzzle would mean something else: "the row indexer".
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} would not mean the same")]
pub struct Bound(String);

impl Board {
    /// The same puzzle, turned or mirrored.
    ///
    /// # Errors
    /// If it has a rule that goes by reading order, or drawings.
    pub fn turned(&self, turn: Turn) -> Result<Self, Bound> {
        let (variant, size) = (self.variant(), self.size());
        let rules = variant.rules().iter().map(|rule| {
            let turned = rule.turned(turn, variant.context());
            turned.ok_or_else(|| Bound(rule.name(size)))
        });
        let rules = rules.collect::<Result<_, _>>()?;
        let moved = |it: Candidate| Candidate::new(turn.cell(it.cell, size), it.digit);
        let mut presentation = presented(variant, moved)?;
        presentation.fog = presentation.fog.map(|clear| turn.cells(clear, size));
        let turned = Variant::presented(variant.regions().turned(turn), rules, presentation);
        Ok(self.mapped(&turned.expect("it fitted before"), moved))
    }

    /// The same puzzle, with `label(digit)` for each digit.
    ///
    /// # Errors
    /// If it has a rule that tells those digits apart, or drawings.
    ///
    /// # Panics
    /// If `label` is no permutation of the board's digits.
    pub fn relabelled(&self, label: impl Fn(Digit) -> Digit) -> Result<Self, Bound> {
        let variant = self.variant();
        let digits = variant.digits();
        let labels = |digits: DigitSet| digits.iter().map(&label).collect::<DigitSet>();
        assert!(
            labels(digits) == digits,
            "each digit needs a label of its own"
        );
        let is_kept = |constraint: &Constraint| match constraint {
            Constraint::House(..) | Constraint::Different(_) => true,
            Constraint::Allowed(_, allowed) => labels(*allowed & digits) == *allowed & digits,
            Constraint::Pair(pair) => digits
                .iter()
                .all(|it| labels(pair.partners(it)) == pair.partners(label(it))),
            _ => false,
        };
        for rule in variant.rules() {
            if !rule.constraints(variant.context()).iter().all(is_kept) {
                return Err(Bound(rule.name(self.size())));
            }
        }
        let renamed = |it: Candidate| Candidate::new(it.cell, label(it.digit));
        let (regions, rules) = (variant.regions().clone(), variant.rules().to_vec());
        let relabelled = Variant::presented(regions, rules, presented(variant, renamed)?);
        Ok(self.mapped(&relabelled.expect("it fitted before"), renamed))
    }

    fn mapped(&self, variant: &Variant, map: impl Fn(Candidate) -> Candidate) -> Self {
        Self::from_filling(variant, &self.digits().map(map).collect())
    }
}

/// The presentation, with each digit of the setter's solution mapped.
fn presented(
    variant: &Variant,
    map: impl Fn(Candidate) -> Candidate,
) -> Result<Presentation, Bound> {
    let mut presentation = variant.presentation().clone();
    if !presentation.drawings.is_empty() || !presentation.unread.is_empty() {
        return Err(Bound("the setter's drawings".into()));
    }
    presentation.solution = presentation
        .solution
        .map(|it| it.digits().map(map).collect());
    Ok(presentation)
}
