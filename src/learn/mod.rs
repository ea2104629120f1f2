//! Learning the techniques: a lesson for each, and exercises that are judged.

mod disguise;
mod exercise;
mod judge;
mod lessons;
mod puzzles;
mod slides;

pub use exercise::Exercise;
pub use judge::{Answer, Judgement, Practice};
pub use lessons::Lesson;
pub use puzzles::{TAUGHT, puzzle_using};
pub use slides::Slide;
