//! A puzzle's rules: the list of them in words, and the dialog that changes them.

mod list;
mod setup;
