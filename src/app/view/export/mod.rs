//! The dialogs that print and export.

mod print;
mod run;
