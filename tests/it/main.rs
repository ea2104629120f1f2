//! All the integration tests, in one binary so that the window's libraries link once.
//!
//! `corpus` and `desktop` are ignored by default: one needs public data, the other an X server. So are
//! the few tests that take over three seconds.

mod any_board;
#[cfg(feature = "gui")]
mod app;
mod cli;
mod convert;
mod corpus;
mod daily;
mod design;
#[cfg(all(feature = "gui", target_os = "linux"))]
mod desktop;
mod documented_api;
mod draw;
#[cfg(feature = "export")]
mod export;
mod format;
mod game;
#[cfg(target_os = "linux")]
mod games;
mod generate;
#[cfg(all(feature = "gui", unix))]
mod golden;
mod grade;
mod imports;
mod learn;
mod logic;
mod marks;
mod proofs;
mod rules;
mod saved;
#[cfg(feature = "scan")]
mod scan;
mod search;
#[cfg(target_os = "linux")]
mod shell;
mod solver;
mod support;
mod tables;
mod trace;
mod why;
mod worker;
