//! How a solver says that it searches, which decides what is a fault.

use crate::search::Algorithm;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Method {
    /// It takes a digit back only when something on the board is wrong.
    #[default]
    Backtracking,
    /// It may give up right digits too, as clause learning does when it jumps back or restarts.
    Restarts,
    /// It may also write digits that clash.
    LocalSearch,
}

impl Method {
    /// The words that may follow the puzzle in a first line.
    pub const WORDS: [(&str, Self); 2] = [
        ("local-search", Self::LocalSearch),
        ("restarts", Self::Restarts),
    ];

    pub fn of(algorithm: Algorithm) -> Self {
        match (algorithm.is_local(), algorithm.restarts()) {
            (true, _) => Self::LocalSearch,
            (false, true) => Self::Restarts,
            (false, false) => Self::Backtracking,
        }
    }

    pub fn named(word: &str) -> Option<Self> {
        let named = Self::WORDS.into_iter().find(|&(it, _)| it == word);
        named.map(|(_, method)| method)
    }

    pub fn word(self) -> Option<&'static str> {
        let named = Self::WORDS.into_iter().find(|&(_, it)| it == self);
        named.map(|(word, _)| word)
    }
}
