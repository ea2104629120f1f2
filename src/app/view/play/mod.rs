//! The Play tab, and the review of a game that is won.

mod panel;
mod review;
