//! The widgets, painting and speech that the features share.

pub mod board_table;
pub mod canvas;
pub mod controls;
pub mod dialog_board;
pub mod key_names;
pub mod modal;
pub mod options;
pub mod speech;
pub mod texture;
pub mod theme;
pub mod widgets;
