//! A tournament: Compare's racers on many puzzles.
//!
//! | Module | Its job |
//! |---|---|
//! | [`plan`] | Who races, on which puzzles and for how long |
//! | [`results`] | Each race's work, and each racer's distribution |
//! | [`tournament`] | The thread that runs the races, and the dot that is chosen |

mod plan;
mod results;
mod tournament;

pub use tournament::Tournament;

use super::export::Job;
use super::{Dialog, Message, Model, TournamentAction, TournamentOrder};
use crate::app::commands::Command;
use crate::draw::Chart;
use crate::export::{Kind, Style, write_chart};
use crate::search::Metric;
use crate::store::Tab;
use plan::Plan;
use results::Results;

/// What the dialog has, which outlasts it, so that a race can be watched in between.
#[derive(Default)]
pub struct ManyPuzzles {
    pub order: TournamentOrder,
    pub metric: Metric,
    /// The last that was started.
    pub tournament: Option<Tournament>,
}

impl ManyPuzzles {
    pub fn is_running(&self) -> bool {
        self.tournament.as_ref().is_some_and(Tournament::is_running)
    }
}

impl Model {
    fn tournament_plan(&self) -> Plan {
        let order = self.many_puzzles.order;
        Plan::new(order, &self.settings, self.collection.as_ref())
    }

    /// Whether Start would go on from where the tournament was stopped.
    pub fn can_resume_tournament(&self) -> bool {
        let tournament = self.many_puzzles.tournament.as_ref();
        tournament.is_some_and(|it| it.is_unfinished() && *it.plan() == self.tournament_plan())
    }

    /// Before any tournament, it has only the racers' names.
    pub fn chart(&self) -> Chart {
        let metric = self.many_puzzles.metric;
        match &self.many_puzzles.tournament {
            Some(tournament) => tournament.chart(metric),
            None => Results::default().chart(&self.tournament_plan(), metric),
        }
    }

    pub(super) fn chart_job(&self, kind: Kind, style: Style) -> Job {
        let (chart, tournament) = (self.chart(), self.many_puzzles.tournament.as_ref());
        let (title, remark) = tournament
            .map(|it| (it.title(), it.remark()))
            .unwrap_or_default();
        Box::new(move |out, _| write_chart(&chart, &title, &remark, kind, &style, out))
    }

    pub(super) fn act_in_tournament(&mut self, action: TournamentAction) {
        let metric = self.many_puzzles.metric;
        let resumes = self.can_resume_tournament();
        if action == TournamentAction::Start {
            // A race behind the dialog would only slow these.
            self.puzzle.runs.pause();
        }
        match (action, &mut self.many_puzzles.tournament) {
            (TournamentAction::Order(order), _) => self.many_puzzles.order = order,
            (TournamentAction::Show(metric), _) => self.many_puzzles.metric = metric,
            (TournamentAction::Start, Some(stopped)) if resumes => stopped.run(&self.wake),
            (TournamentAction::Start, _) => {
                let tournament = Tournament::start(self.tournament_plan(), &self.wake);
                self.many_puzzles.tournament = Some(tournament);
            }
            (_, None) => {}
            (TournamentAction::Stop, Some(tournament)) => tournament.stop(),
            (TournamentAction::Choose(place), Some(tournament)) => tournament.choose(place),
            (TournamentAction::Along(dots), Some(tournament)) => tournament.go_along(dots, metric),
            (TournamentAction::Across(rows), Some(tournament)) => tournament.go_across(rows),
            (TournamentAction::OpenRace, Some(_)) => self.open_chosen_race(),
        }
    }

    fn open_chosen_race(&mut self) {
        let Some(tournament) = &self.many_puzzles.tournament else {
            return;
        };
        let Some((stored, collection)) = tournament.chosen_puzzle() else {
            return;
        };
        let racers = tournament.plan().racers.clone();
        self.dialog = None;
        self.adjust(|settings| settings.racers = racers);
        self.open_for_race(stored, collection);
    }

    /// Shows the race of the puzzle that has just been opened from the chart.
    pub(super) fn show_race(&mut self) {
        self.show_tab(Tab::Compare);
        if let Some(open) = &mut self.trace {
            open.is_racing = false;
        }
        let message = Message::plain("Press Solve to watch this race.");
        self.say(message.offering("Back to the chart", Command::ManyPuzzles));
    }

    /// No races are run out of sight.
    pub(super) fn poll_tournament(&mut self) {
        if let Some(tournament) = &mut self.many_puzzles.tournament {
            tournament.poll();
            if !matches!(self.dialog, Some(Dialog::ManyPuzzles)) {
                tournament.stop();
            }
        }
    }
}
