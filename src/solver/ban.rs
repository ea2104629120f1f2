//! Keeps the solver off a thread that must stay responsive. Only a debug build checks, so every test of
//! the window does.

use std::cell::Cell;

thread_local! {
    static IS_BANNED: Cell<bool> = const { Cell::new(false) };
}

/// Runs `work`, which must not solve.
#[cfg(feature = "gui")]
pub fn without_solving<T>(work: impl FnOnce() -> T) -> T {
    IS_BANNED.set(true);
    let result = work();
    IS_BANNED.set(false);
    result
}

pub fn check() {
    debug_assert!(!IS_BANNED.get(), "the window's thread must not solve");
}
