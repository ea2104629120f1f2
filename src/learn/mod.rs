//! Learning the techniques: a lesson for each, and exercises that are judged.

mod exercise;
mod judge;
mod lessons;
mod slides;

pub use exercise::Exercise;
pub use judge::{Answer, Judgement, Practice};
pub use lessons::{CHAPTERS, Chapter, Lesson};
pub use slides::Slide;
