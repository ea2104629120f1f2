//! How long a search may go on.

/// The budget ran out, or its watcher said to stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the solver gave up")]
pub struct GaveUp;

/// The nodes that searches may still visit. It never counts time, so the same board always gets the
/// same answer. A classic board spends none.
pub struct Budget<'a> {
    nodes: u64,
    go_on: Option<&'a dyn Fn() -> bool>,
}

impl<'a> Budget<'a> {
    /// Enough for the hardest puzzles that people set.
    pub const FULL: Self = Self::of(50_000_000);
    /// For an answer that someone is waiting on between two keys.
    pub const QUICK: Self = Self::of(20_000);

    /// This many nodes.
    pub const fn of(nodes: u64) -> Self {
        Self { nodes, go_on: None }
    }

    /// The same, but it also ends once `go_on` returns false. That is asked every few milliseconds.
    #[must_use]
    pub fn watched(self, go_on: &'a dyn Fn() -> bool) -> Self {
        let go_on = Some(go_on);
        Self { go_on, ..self }
    }

    pub(super) fn spend(&mut self) -> Result<(), GaveUp> {
        if self.nodes.is_multiple_of(64) && self.go_on.is_some_and(|go_on| !go_on()) {
            self.nodes = 0;
        }
        self.nodes = self.nodes.checked_sub(1).ok_or(GaveUp)?;
        Ok(())
    }
}
