//! Typing 10 to 16, as a 1 and then another key. Letters cannot stand for them, as those are commands.

use std::time::Duration;

use crate::app::commands::{Command, Key, Shortcut};
use crate::app::model::{Action, Message, Model};
use crate::board::Digit;

/// After this long without a second key, a 1 is a 1.
const WAIT: Duration = Duration::from_secs(1);
const ONE: Digit = Digit::at(0);

/// A 1 that may be the start of a longer number.
#[derive(Clone, Copy)]
pub struct HeldOne {
    /// What the number is for: a digit, a note or a corner mark.
    command: fn(Digit) -> Command,
    due: Duration,
}

impl Model {
    /// Carries out a key's command, unless it must wait for the next key.
    pub(crate) fn press(&mut self, shortcut: Shortcut) {
        let Some(command) = self.command_for(shortcut) else {
            return;
        };
        let was_held = self.puzzle.cursor.held_one.take().is_some();
        let may_go_on = !was_held
            && self.size().get() >= 10
            && !self.is_colouring(command)
            && !self.types_numbers();
        let mut kinds = Command::WITH_A_DIGIT.into_iter();
        match kinds.find(|kind| kind(ONE) == command) {
            Some(kind) if may_go_on && self.obstacle(command).is_none() => {
                let due = (self.now)() + WAIT;
                self.puzzle.cursor.held_one = Some(HeldOne { command: kind, due });
            }
            _ => self.perform(command),
        }
    }

    /// The command that a key makes together with a held 1. Space makes it a plain 1.
    pub(crate) fn completion(&self, pressed: Shortcut) -> Option<Command> {
        let held = self.puzzle.cursor.held_one?;
        let digit = match pressed.key {
            Key::Space => ONE,
            Key::Symbol(symbol) => self.size().digit(10 + symbol.to_digit(10)? as u8)?,
            _ => return None,
        };
        Some((held.command)(digit))
    }

    /// The held 1 as a command of its own, if `next` does not complete it or, with none, its time is up.
    pub(crate) fn release_held_one(&mut self, next: Option<&Action>) -> Option<Command> {
        let stays = match next {
            Some(&Action::Key(key)) => self.completion(key).is_some(),
            Some(_) => false,
            None => self.time_until_one_is_due() != Some(Duration::ZERO),
        };
        let held = self.puzzle.cursor.held_one.take_if(|_| !stays)?;
        Some((held.command)(ONE))
    }

    pub(crate) fn time_until_one_is_due(&self) -> Option<Duration> {
        let held = self.puzzle.cursor.held_one?;
        Some(held.due.saturating_sub((self.now)()))
    }

    pub(crate) fn held_one_message(&self) -> Option<Message> {
        self.puzzle.cursor.held_one?;
        let highest = self.size().get();
        Some(Message::plain(match highest - 10 {
            0 => "1… Type 0 for 10, or Space for 1.".into(),
            last => format!("1… Type 0 to {last} for 10 to {highest}, or Space for 1."),
        }))
    }
}
