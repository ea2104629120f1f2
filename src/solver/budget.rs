//! How long a search may go on.

const NODES_PER_WATCH: u64 = 64;
const FREE_NODES_PER_WATCH: u32 = 1024;

/// The budget ran out, or its watcher said to stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the solver gave up")]
pub struct GaveUp;

/// The nodes that searches may still visit. A node is a guess, a dead end, or a microsecond or two's
/// worth of pruning. It never counts time, so the same board always gets the same answer. A classic board
/// spends none, but heeds the watcher.
pub struct Budget<'a> {
    nodes: u64,
    /// Those of classic boards, which only tell when to ask the watcher.
    free_nodes: u32,
    go_on: Option<&'a dyn Fn() -> bool>,
}

impl<'a> Budget<'a> {
    /// Enough for the hardest puzzles that people set.
    pub const fn full() -> Self {
        Self::of(20_000_000)
    }

    /// For an answer that someone is waiting on between two keys.
    pub const fn quick() -> Self {
        Self::of(15_000)
    }

    /// This many nodes.
    pub const fn of(nodes: u64) -> Self {
        Self {
            nodes,
            free_nodes: 0,
            go_on: None,
        }
    }

    /// Enough for the hardest puzzles, and to go through this many solutions.
    pub const fn to_count(solutions: u64) -> Self {
        const NODES_A_SOLUTION: u64 = 50;
        Self::of(
            solutions
                .saturating_mul(NODES_A_SOLUTION)
                .saturating_add(Self::full().nodes),
        )
    }

    /// The same, but it also ends once `go_on` returns false. That is asked every few milliseconds.
    #[must_use]
    pub fn watched(self, go_on: &'a dyn Fn() -> bool) -> Self {
        let go_on = Some(go_on);
        Self { go_on, ..self }
    }

    /// How many nodes are left.
    pub fn left(&self) -> u64 {
        self.nodes
    }

    /// Counts a node that costs nothing.
    #[inline]
    pub(super) fn watch(&mut self) -> Result<(), GaveUp> {
        self.free_nodes = self.free_nodes.wrapping_add(1);
        let is_time = self.free_nodes.is_multiple_of(FREE_NODES_PER_WATCH);
        if is_time && !self.is_wanted() {
            return Err(GaveUp);
        }
        Ok(())
    }

    /// Whether its watcher, if it has one, wants the search to go on.
    pub(crate) fn is_wanted(&self) -> bool {
        self.go_on.is_none_or(|go_on| go_on())
    }

    /// Lets a search have at most `nodes` of it. `None` if that was too few, and there are more.
    pub(crate) fn spare<T>(
        &mut self,
        nodes: u64,
        search: impl FnOnce(&mut Budget) -> Result<T, GaveUp>,
    ) -> Result<Option<T>, GaveUp> {
        let nodes = nodes.min(self.nodes);
        let mut share = Self { nodes, ..*self };
        let found = search(&mut share).ok();
        self.spend(nodes - share.nodes)?;
        (found.is_some() || self.nodes > 0)
            .then_some(found)
            .ok_or(GaveUp)
    }

    #[inline]
    pub(super) fn spend(&mut self, nodes: u64) -> Result<(), GaveUp> {
        let left = self.nodes.checked_sub(nodes);
        let is_stopped = |left: &u64| {
            let is_time = left / NODES_PER_WATCH != self.nodes / NODES_PER_WATCH;
            is_time && !self.is_wanted()
        };
        let left = left.filter(|left| !is_stopped(left));
        self.nodes = left.unwrap_or(0);
        left.map(drop).ok_or(GaveUp)
    }
}
