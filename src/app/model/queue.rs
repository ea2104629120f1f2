//! Keeping the user's actions in order while a thread owes a reply.
//!
//! The library and the solver are asked on other threads, and a reply may change the game. So every
//! action joins a queue, which stands still until the reply is in. Most puzzles are solved in
//! microseconds, and none is asked for more than a small budget, so the window waits a moment for the solver, and draws the answer in the same frame.

use std::collections::VecDeque;
use std::time::Duration;

use super::Model;
use super::action::Action;
use super::background::QUIET_START;
use super::messages::Message;
use crate::app::commands::Command;
use crate::worker::{Died, Patience, Task};

/// What the model does with a reply.
pub type OnReply = Box<dyn FnOnce(&mut Model) + Send>;

pub struct Queue {
    actions: VecDeque<Action>,
    /// What the solver has been asked.
    question: Option<Task<OnReply>>,
    patience: Patience,
}

impl Queue {
    pub fn new(patience: Duration) -> Self {
        Self {
            actions: VecDeque::new(),
            question: None,
            patience: Patience::new(patience),
        }
    }

    pub fn begin_frame(&mut self) {
        self.patience.renew();
    }

    /// Puts an action before all that are waiting.
    pub fn push_front(&mut self, action: Action) {
        self.actions.push_front(action);
    }

    pub fn awaits_solver(&self) -> bool {
        self.question.is_some()
    }

    /// Whether the solver is taking so long that the user should be told.
    pub fn is_solver_slow(&self) -> bool {
        let question = self.question.as_ref();
        question.is_some_and(|task| task.age() > QUIET_START)
    }
}

impl Model {
    /// The one way in which the user changes anything.
    pub fn apply(&mut self, action: impl Into<Action>) {
        self.queue.actions.push_back(action.into());
        self.work_through_queue();
    }

    /// Whether the queue stands still: for a reply, or for the moment that most loads take, so that
    /// keys typed straight after a paste go into the new game.
    pub fn is_waiting(&self) -> bool {
        self.awaits_reply() || self.loader.has_just_begun((self.now)())
    }

    /// Whether an action in the queue will open a dialog.
    pub fn is_dialog_queued(&self) -> bool {
        self.queue.actions.iter().any(|action| match *action {
            Action::Command(command) => command.opens_dialog(),
            Action::Key(key) => self.command_for(key).is_some_and(Command::opens_dialog),
            _ => false,
        })
    }

    pub(super) fn awaits_reply(&self) -> bool {
        self.queue.awaits_solver() || self.library.awaits_reply()
    }

    /// Runs `question` on a thread, and later gives its answer to `then` on this one.
    pub(super) fn ask_solver<T: Send + 'static>(
        &mut self,
        question: impl FnOnce() -> T + Send + 'static,
        then: impl FnOnce(&mut Model, T) + Send + 'static,
    ) {
        self.queue.question = Some(Task::spawn(&self.wake, |_| -> OnReply {
            let answer = question();
            Box::new(|model| then(model, answer))
        }));
    }

    pub(super) fn work_through_queue(&mut self) {
        loop {
            if let Err(died) = self.collect_solver_answers() {
                self.say(Message::bad(died));
            }
            if self.is_waiting() {
                return;
            }
            let next = self.queue.actions.front().cloned();
            if let Some(one) = self.release_held_one(next.as_ref()) {
                self.queue.push_front(one.into());
            }
            match self.queue.actions.pop_front() {
                Some(action) => self.perform(action),
                None => return,
            }
        }
    }

    fn collect_solver_answers(&mut self) -> Result<(), Died> {
        let patience = self.queue.patience;
        while let Some(on_reply) = Task::take_with(&mut self.queue.question, patience) {
            on_reply?(self);
            self.follow_up();
        }
        if self
            .puzzle
            .analysis
            .poll_verdict(self.tab, patience, &self.wake)?
        {
            self.follow_verdict();
        }
        match &mut self.dialog {
            Some(dialog) => dialog.poll_verdict(patience),
            None => Ok(()),
        }
    }
}
