//! Looking back on a game that is won: its replay, and its longest pauses.

use std::time::Duration;

use crate::app::model::{BackgroundResult, ReviewAction};
use crate::board::Candidate;
use crate::draw::Scene;
use crate::game::{Game, Pause, Replay, Sheet};
use crate::logic::proof::{Cancelled, Watch};
use crate::logic::{self, Deduction, Technique};
use crate::text::{clock_face, counted};
use crate::worker::{Died, Wake};

/// How many of the longest pauses are listed.
const PAUSES: usize = 3;
/// How long each move of a replay is on show.
const MOVE: Duration = Duration::from_millis(300);

pub struct Review {
    pub replay: Replay,
    /// Longest first, each with the digit that ended it, unless there were several.
    pub pauses: Vec<(Pause, Option<Candidate>)>,
    /// What each of them called for.
    needs: BackgroundResult<Vec<Need>>,
    playing: Option<Playing>,
}

/// What stood between a position and its next digit.
#[derive(Clone, Copy)]
pub enum Need {
    /// This is the hardest step on the easiest way there.
    Technique(Technique),
    /// An entry or a note had to be put right.
    Correction,
    /// A guess was being tried.
    WhatIf,
    Unknown,
}

enum Playing {
    Starting,
    NextMoveAt(Duration),
}

impl Review {
    /// It opens on the last move. Techniques are named only if the puzzle's rules `are_read`.
    pub fn of(game: &Game, are_read: bool, wake: &Wake) -> Self {
        let mut replay = Replay::of(game);
        let (mut pauses, mut sheets) = (Vec::new(), Vec::new());
        for pause in replay.pauses().into_iter().take(PAUSES) {
            replay.seek(pause.from);
            sheets.extend(are_read.then(|| replay.sheet().clone()));
            replay.seek(pause.to);
            pauses.push((pause, written(&replay)));
        }
        replay.seek(replay.length());
        let mut needs = BackgroundResult::NotAsked;
        needs.ask(wake, move |watch| {
            sheets.iter().map(|sheet| need(sheet, watch)).collect()
        });
        Self {
            replay,
            pauses,
            needs,
            playing: None,
        }
    }

    pub fn apply(&mut self, action: ReviewAction) {
        let was_playing = self.playing.take().is_some();
        match action {
            ReviewAction::Seek(position) => self.replay.seek(position),
            ReviewAction::PlayOrPause if was_playing => {}
            ReviewAction::PlayOrPause => {
                if self.is_at_end() {
                    self.replay.seek(0);
                }
                self.playing = Some(Playing::Starting);
            }
        }
    }

    /// Makes the next move if it is due. While it plays, returns the time until the one after.
    pub fn play_on(&mut self, now: Duration) -> Option<Duration> {
        match *self.playing.as_ref()? {
            Playing::NextMoveAt(due) if now < due => return Some(due - now),
            Playing::NextMoveAt(_) => self.replay.seek(self.replay.position() + 1),
            Playing::Starting => {}
        }
        self.playing = (!self.is_at_end()).then_some(Playing::NextMoveAt(now + MOVE));
        self.is_playing().then_some(MOVE)
    }

    pub fn is_playing(&self) -> bool {
        self.playing.is_some()
    }

    pub fn is_at_end(&self) -> bool {
        self.replay.position() == self.replay.length()
    }

    pub fn need(&self, pause: usize) -> Need {
        let found = self.needs.found().and_then(|needs| needs.get(pause));
        found.copied().unwrap_or(Need::Unknown)
    }

    /// The board, with the last digit outlined. At the start of a pause, the cell that ended it is shaded.
    pub fn scene(&self) -> Scene {
        let replay = &self.replay;
        let mut scene = Scene::of_sheet(replay.sheet());
        match self
            .pauses
            .iter()
            .find(|(it, _)| it.from == replay.position())
        {
            Some((pause, _)) => scene.sketch.area = replay.moments()[pause.to].written,
            None => scene.latest = written(replay).map(|entry| entry.cell),
        }
        scene
    }

    /// "Move 12 of 80, at 3:07: 4 in row 1, column 3".
    pub fn caption(&self) -> String {
        let replay = &self.replay;
        let (position, length) = (replay.position(), replay.length());
        if position == 0 {
            return format!("The start, with {} to come", counted(length as u64, "move"));
        }
        let moment = replay.moments()[position];
        let mut caption = format!("Move {position} of {length}");
        if !moment.time.is_zero() {
            caption += &format!(", at {}", clock_face(moment.time));
        }
        match (written(replay), moment.written.len()) {
            (Some(entry), _) => format!("{caption}: {entry}"),
            (None, 0) => caption,
            (None, digits) => format!("{caption}: {digits} digits"),
        }
    }

    pub fn poll(&mut self) -> Result<(), Died> {
        self.needs.poll().map(drop)
    }

    pub fn is_busy(&self) -> bool {
        self.needs.is_busy()
    }
}

/// The one digit that the last move wrote.
fn written(replay: &Replay) -> Option<Candidate> {
    let cell = replay.moments()[replay.position()].written.single()?;
    Some(Candidate::new(cell, replay.sheet()[cell].digit()?))
}

fn need(sheet: &Sheet, watch: Watch) -> Result<Need, Cancelled> {
    // The steps would use what the player could not see.
    if !sheet.fog().is_empty() {
        return Ok(Need::Unknown);
    }
    if sheet.guess().is_some() {
        return Ok(Need::WhatIf);
    }
    let Ok(mut path) = logic::explain_from(sheet.clues(), sheet.entries(), &sheet.candidates())
    else {
        return Ok(Need::Correction);
    };
    let mut steps: Vec<Deduction> = Vec::new();
    while steps.last().is_none_or(|step| step.placement.is_none())
        && let Some(step) = path.next_watched(watch)?
    {
        steps.push(step);
    }
    let hardest = steps.iter().max_by_key(|step| step.rating);
    Ok(hardest.map_or(Need::Unknown, |step| Need::Technique(step.technique)))
}
