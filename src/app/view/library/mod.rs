//! Choosing what to open: My games, a collection, or a grid in a picture.

mod daily;
mod list;
mod my_games;
mod pager;
mod scan_review;
mod statistics;
