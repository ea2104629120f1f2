//! The lessons: which one is open, the place in it, and its exercise. A lesson has a board of its own,
//! so the open game is never touched.

use crate::app::model::{BackgroundResult, LessonAction, Message};
use crate::board::{Candidate, Cell, CellSet, Digit};
use crate::draw::{HintStage, Ink, Scene};
use crate::learn::{Answer, Exercise, Judgement, Lesson, Practice, Slide};
use crate::logic::{Role, Technique};
use crate::worker::{Died, Wake};

#[derive(Default)]
pub struct LessonState {
    /// With none, the list of lessons is on show.
    pub lesson: Option<&'static Lesson>,
    slides: BackgroundResult<Vec<Slide>>,
    pub slide: usize,
    pub attempt: Option<Attempt>,
}

/// An exercise, and the player's work on it.
pub struct Attempt {
    number: u64,
    practice: BackgroundResult<Option<Practice>>,
    pub cell: Cell,
    lit: Option<Digit>,
    answer: Answer,
    judgement: Option<Judgement>,
    gave_up: bool,
}

impl LessonState {
    /// Returns the technique, if this has solved an exercise in it.
    pub fn apply(&mut self, action: LessonAction, wake: &Wake) -> Option<Technique> {
        match action {
            LessonAction::Contents => *self = Self::default(),
            LessonAction::Open(technique) => self.open(technique, wake),
            LessonAction::GoToSlide(slide) => {
                self.slide = slide.min(self.slides().len().saturating_sub(1))
            }
            LessonAction::Practise => {
                let technique = self
                    .lesson
                    .filter(|lesson| lesson.has_practice())?
                    .technique;
                let next = self.attempt.as_ref().map(|last| last.number + 1);
                let number = next.unwrap_or_else(|| rand::random::<u32>().into());
                self.attempt = Some(Attempt::new(technique, number, wake));
            }
            LessonAction::Select(cell) => self.attempt.as_mut()?.select(cell),
            LessonAction::Mark(candidate) => self.unfinished()?.mark(candidate),
            LessonAction::Erase(cell) => self.unfinished()?.erase(cell),
            LessonAction::GiveUp => self.unfinished()?.gave_up = true,
            LessonAction::Check => return self.unfinished()?.check(),
        }
        None
    }

    fn open(&mut self, technique: Technique, wake: &Wake) {
        *self = Self::default();
        self.lesson = Some(Lesson::of(technique));
        self.slides = BackgroundResult::of(wake, move || {
            let example = Exercise::bundled(technique).into_iter().next();
            example.map(|example| example.slides()).unwrap_or_default()
        });
    }

    fn unfinished(&mut self) -> Option<&mut Attempt> {
        self.attempt.as_mut().filter(|attempt| !attempt.is_over())
    }

    pub fn slides(&self) -> &[Slide] {
        self.slides.found().map_or(&[], Vec::as_slice)
    }

    pub fn poll(&mut self) -> Result<(), Died> {
        self.slides.poll()?;
        if let Some(attempt) = &mut self.attempt {
            attempt.practice.poll()?;
        }
        Ok(())
    }

    pub fn is_busy(&self) -> bool {
        let is_setting_up = |attempt: &Attempt| attempt.practice.is_busy();
        self.slides.is_busy() || self.attempt.as_ref().is_some_and(is_setting_up)
    }
}

impl Attempt {
    fn new(technique: Technique, number: u64, wake: &Wake) -> Self {
        let practice = BackgroundResult::of(wake, move || {
            Exercise::numbered(technique, number).and_then(Practice::of)
        });
        Self {
            number,
            practice,
            cell: Cell::at(0, 0),
            lit: None,
            answer: Answer::default(),
            judgement: None,
            gave_up: false,
        }
    }

    pub fn practice(&self) -> Option<&Practice> {
        self.practice.found()?.as_ref()
    }

    pub fn is_over(&self) -> bool {
        self.gave_up || matches!(self.judgement, Some(Judgement::Right(_)))
    }

    pub fn has_marks(&self) -> bool {
        !self.answer.is_empty()
    }

    fn digit_in(&self, cell: Cell) -> Option<Digit> {
        self.practice()?.exercise.board.get(cell)
    }

    fn select(&mut self, cell: Cell) {
        self.cell = cell;
        self.lit = self.digit_in(cell).or(self.lit);
    }

    /// A candidate goes from unmarked to ruled out to placed, as far as the technique does those.
    /// In a filled cell there is nothing to mark, so the digit is lit instead.
    fn mark(&mut self, candidate: Candidate) {
        self.cell = candidate.cell;
        if self.digit_in(candidate.cell).is_some() {
            self.lit = Some(candidate.digit).filter(|&digit| self.lit != Some(digit));
            return;
        }
        let Some(practice) = self.practice() else {
            return;
        };
        let is_markable = !practice.exercise.shows_candidates()
            || practice.position.candidates()[candidate.cell].contains(candidate.digit);
        let (can_rule_out, can_place) = (practice.can_rule_out(), practice.can_place());
        self.judgement = None;
        let Answer { placed, ruled_out } = &mut self.answer;
        if !is_markable || placed.remove(&candidate) {
            return;
        }
        let was_ruled_out = ruled_out.remove(&candidate);
        if can_rule_out && !was_ruled_out {
            ruled_out.insert(candidate);
        } else if can_place {
            placed.retain(|other| other.cell != candidate.cell);
            placed.insert(candidate);
        }
    }

    fn erase(&mut self, cell: Cell) {
        self.judgement = None;
        self.answer.placed.retain(|marked| marked.cell != cell);
        self.answer.ruled_out.retain(|marked| marked.cell != cell);
    }

    fn check(&mut self) -> Option<Technique> {
        let practice = self.practice()?;
        let technique = practice.exercise.technique;
        self.judgement = Some(practice.judge(&self.answer));
        self.is_over().then_some(technique)
    }

    /// The board and the words, once the exercise is set up.
    pub fn shown(&self) -> Option<(Scene, Message)> {
        let practice = self.practice()?;
        let Practice {
            exercise,
            position,
            step,
            ..
        } = practice;
        let mut scene = exercise.scene(position);
        let (explained, message) = match &self.judgement {
            _ if self.gave_up => (Some(step), Message::plain(step)),
            Some(Judgement::Right(step)) => {
                (Some(&**step), Message::good(format_args!("Right. {step}")))
            }
            Some(Judgement::Unfinished(words)) => (None, Message::plain(words)),
            Some(Judgement::Wrong(candidate, words)) => {
                scene.sketch.helpers = CellSet::only(candidate.cell);
                (None, Message::bad(words))
            }
            None => (
                None,
                Message::plain(practice.exercise.after_rules(task(practice))),
            ),
        };
        if let Some(step) = explained {
            scene.show_step(step, position.candidates(), HintStage::Reason);
            return Some((scene, message));
        }
        if let Some(digit) = self.lit {
            scene.light_digit(digit);
        }
        scene.struck = self.answer.ruled_out.iter().copied().collect();
        for &placed in &self.answer.placed {
            if exercise.shows_candidates() {
                scene.sketch.marks.push((placed, Role::Key));
            } else {
                scene.digits[placed.cell] = Some((placed.digit, Ink::Placed));
            }
        }
        Some((scene, message))
    }
}

fn task(practice: &Practice) -> String {
    let result = match (practice.can_rule_out(), practice.can_place()) {
        (true, true) => "Mark what it rules out, or mark twice the digit that it places",
        (true, false) => "Mark the candidates that it rules out",
        (false, _) => "Mark the digit that it places",
    };
    format!(
        "Find one {} here. {result}, and then check.",
        practice.exercise.technique
    )
}
