//! The propagators that are waiting to run.

const WORDS: usize = 4;

/// A bit for each propagator, so that a cell wakes all of its own at once. If there are more of them
/// than bits, they share.
#[derive(Clone, Copy, Default)]
pub struct Queue([u64; WORDS]);

impl Queue {
    pub const BITS: usize = 64 * WORDS;

    pub fn insert(&mut self, propagator: usize) {
        self.0[propagator / 64 % WORDS] |= 1 << (propagator % 64);
    }

    #[inline(always)]
    pub fn add_all(&mut self, other: &Self) {
        for (own, other) in self.0.iter_mut().zip(other.0) {
            *own |= other;
        }
    }

    /// Takes out the lowest bit.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<usize> {
        let (index, word) = self
            .0
            .iter_mut()
            .enumerate()
            .find(|(_, word)| **word != 0)?;
        let bit = word.trailing_zeros() as usize;
        *word &= *word - 1;
        Some(64 * index + bit)
    }
}
