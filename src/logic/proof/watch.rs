//! Following a long search, and stopping it.

use std::ops::ControlFlow;

/// Is told, at least every few milliseconds, what share of a search is done, from 0 to 1. It answers `Break`
/// to cancel the search.
pub type Watch<'a> = &'a mut dyn FnMut(f32) -> ControlFlow<()>;

/// A search was stopped by its [`Watch`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the search for a proof was cancelled")]
pub struct Cancelled;

/// Runs a search to its end.
pub fn unwatched<T>(search: impl FnOnce(Watch) -> Result<T, Cancelled>) -> T {
    search(&mut |_| ControlFlow::Continue(())).expect("only a watch cancels a search")
}
