//! The steps that a position allows, each with its proof.

use super::proof::find::with_proof;
use super::{Deduction, Level, Position, Technique, techniques};

impl Position {
    /// The easiest step, if any technique of the ladder, up to dynamic forcing chains, applies.
    pub fn easiest(&self) -> Option<Deduction> {
        techniques::easiest(self, None).map(|step| with_proof(self, step))
    }

    /// Every instance of one technique. Where several chains join the same two ends, only the
    /// shortest counts. Trials and proofs by cases are not listed: they come only from a [`Path`].
    ///
    /// [`Path`]: super::Path
    pub fn instances(&self, technique: Technique) -> Vec<Deduction> {
        let steps = techniques::instances(self, technique).into_iter();
        steps.map(|step| with_proof(self, step)).collect()
    }

    /// Takes the easiest step for as long as one is within a level.
    pub(crate) fn deduce(&mut self, level: Level) {
        while !self.open.is_empty()
            && let Some(step) = techniques::easiest(self, level.ceiling())
        {
            self.apply(&step);
        }
    }

    /// Every instance of the techniques that are easier than any chain.
    pub(crate) fn small_patterns(&self) -> Vec<Deduction> {
        techniques::small_patterns(self)
    }
}
