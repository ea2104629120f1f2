//! A tournament that has been started: its thread, its results so far, and the chosen dot.

use std::sync::{Arc, Mutex};
use std::time::Instant;

use super::plan::{Plan, Puzzles};
use super::results::{MOST_DOTS, Race, Results, rank};
use crate::app::model::{Collection, Message, Place, SearchSetup};
use crate::draw::{Chart, Dot};
use crate::game::Game;
use crate::generate::Unmade;
use crate::search::{Measurement, Metric};
use crate::store::library::StoredGame;
use crate::text::{counted, grouped};
use crate::worker::{Task, Wake};

pub struct Tournament {
    plan: Plan,
    /// That of the new puzzles.
    seed: u64,
    results: Results,
    work: Option<Work>,
    /// Why it could not go on.
    failure: Option<Message>,
    chosen: Option<Place>,
}

struct Work {
    task: Option<Task<Result<Results, Unmade>>>,
    so_far: Arc<Latest>,
}

/// The newest results, unless the window has taken them.
type Latest = Mutex<Option<Results>>;

const NO_PANIC: &str = "nothing panics while results are handed over";

impl Tournament {
    pub(super) fn start(plan: Plan, wake: &Wake) -> Self {
        let mut tournament = Self {
            plan,
            seed: rand::random(),
            results: Results::default(),
            work: None,
            failure: None,
            chosen: None,
        };
        tournament.run(wake);
        tournament
    }

    /// Runs the races that it has no results of.
    pub(super) fn run(&mut self, wake: &Wake) {
        let (plan, seed, results) = (self.plan.clone(), self.seed, self.results.clone());
        let so_far = Arc::<Latest>::default();
        let latest = so_far.clone();
        let task = Task::spawn(wake, move |cancel| {
            run_races(&plan, seed, results, &latest, &|| !cancel.is_set())
        });
        self.work = Some(Work {
            task: Some(task),
            so_far,
        });
    }

    pub(super) fn stop(&mut self) {
        self.work = None;
    }

    pub(super) fn poll(&mut self) {
        let Some(work) = &mut self.work else { return };
        if let Some(results) = work.so_far.lock().expect(NO_PANIC).take() {
            self.results = results;
        }
        match Task::take(&mut work.task) {
            None => return,
            Some(Ok(Ok(results))) => self.results = results,
            Some(Ok(Err(unmade))) => self.failure = Some(Message::bad(format_args!("{unmade}."))),
            Some(Err(died)) => self.failure = Some(Message::bad(died)),
        }
        self.work = None;
    }

    pub(super) fn plan(&self) -> &Plan {
        &self.plan
    }

    pub fn is_running(&self) -> bool {
        self.work.is_some()
    }

    /// Whether it has puzzles left, and could go on with them.
    pub fn is_unfinished(&self) -> bool {
        self.results.done < self.plan.puzzles.count() && self.failure.is_none()
    }

    pub fn has_results(&self) -> bool {
        !self.results.races.is_empty()
    }

    /// The share of the puzzles that is done.
    pub fn progress(&self) -> f32 {
        self.results.done as f32 / self.plan.puzzles.count() as f32
    }

    pub fn failure(&self) -> Option<&Message> {
        self.failure.as_ref()
    }

    pub fn title(&self) -> String {
        self.plan.puzzles.title()
    }

    pub fn chart(&self, metric: Metric) -> Chart {
        self.results.chart(&self.plan, metric)
    }

    /// What a reader of the chart must know, beside its key.
    pub fn remark(&self) -> String {
        let Results { done, races, .. } = &self.results;
        let limit = counted(self.plan.max_steps, "step");
        let mut remark = format!("A search gives up after {limit}.");
        if let left_out @ 1.. = done - races.len() {
            let puzzles = counted(left_out as u64, "puzzle");
            remark += &format!(" Left out: {puzzles} whose cells or rules cannot be read.");
        }
        if races.len() > MOST_DOTS {
            let dots = grouped(MOST_DOTS as u64);
            remark += &format!(" A row shows {dots} dots, evenly from its least to its greatest.");
        }
        remark
    }

    pub fn chosen(&self) -> Option<Place> {
        self.chosen
    }

    /// A race's dot in each row.
    pub fn dots_of(&self, race: usize, metric: Metric) -> Vec<Dot> {
        let dot = |lane| self.results.dot(race, lane, metric);
        (0..self.plan.racers.len()).map(dot).collect()
    }

    /// "No. 4 of weekly. Backtracking: 4,208 placements".
    pub fn describe(&self, Place { race, lane }: Place, metric: Metric) -> String {
        let race = &self.results.races[race];
        let (puzzle, racer) = (self.plan.puzzles.title_of(race.index), self.plan.name(lane));
        let work = &race.work[lane];
        let end = if work.gave_up() { ", and gave up" } else { "" };
        format!("{puzzle}. {racer}: {}{end}.", metric.amount(work))
    }

    pub(super) fn choose(&mut self, place: Place) {
        if place.race < self.results.races.len() && place.lane < self.plan.racers.len() {
            self.chosen = Some(place);
        }
    }

    /// With no dot chosen yet, it starts from the middle of the first row.
    pub(super) fn go_along(&mut self, by: isize, metric: Metric) {
        let lane = self.chosen.map_or(0, |place| place.lane);
        let row = self.results.row(lane, metric);
        let Some(last) = row.len().checked_sub(1) else {
            return;
        };
        let index = match self.chosen {
            None if by.unsigned_abs() == 1 => last / 2,
            None => (last / 2).saturating_add_signed(by),
            Some(Place { race, .. }) => {
                let here = rank(&self.results.dot(race, lane, metric));
                // A race that has no dot in this row stands just before the index that is found.
                match row.binary_search_by_key(&here, rank) {
                    Err(next) if by > 0 => next.saturating_add_signed(by - 1),
                    Ok(index) | Err(index) => index.saturating_add_signed(by),
                }
            }
        };
        let race = row[index.min(last)].subject;
        self.chosen = Some(Place { race, lane });
    }

    pub(super) fn go_across(&mut self, by: isize) {
        self.choose(match self.chosen {
            None => Place { race: 0, lane: 0 },
            Some(Place { race, lane }) => Place {
                race,
                lane: lane.saturating_add_signed(by),
            },
        });
    }

    /// The chosen race's puzzle, and the collection that it is in, turned to it.
    pub(super) fn chosen_puzzle(&self) -> Option<(StoredGame, Option<Collection>)> {
        let race = &self.results.races[self.chosen?.race];
        if let Puzzles::Of(collection) = &self.plan.puzzles {
            let collection = collection.turned_to(race.index)?;
            return Some((collection.game().ok()?, Some(collection)));
        }
        let title = self.plan.puzzles.title_of(race.index);
        let game = Game::new(&title, race.new_puzzle.as_deref()?);
        Some((StoredGame::new(game), None))
    }
}

/// Races on each puzzle that `results` has not come to, one search at a time, so that none slows another.
fn run_races(
    plan: &Plan,
    seed: u64,
    results: Results,
    so_far: &Latest,
    go_on: &dyn Fn() -> bool,
) -> Result<Results, Unmade> {
    let mut races = results.races;
    let mut next_report = Instant::now();
    for index in results.done..plan.puzzles.count() {
        if let Some(clues) = plan.puzzles.clues(index, seed, go_on)? {
            let measure = |racer: &SearchSetup| {
                Measurement::take(&mut racer.search(&clues), plan.max_steps, go_on)
            };
            races.push(Arc::new(Race {
                index,
                work: plan.racers.iter().map(measure).collect(),
                new_puzzle: matches!(plan.puzzles, Puzzles::New(_)).then(|| clues.into()),
            }));
        }
        if !go_on() {
            return Ok(Results::default());
        }
        // Sorting takes a tenth of the time at most, however many races there are.
        if next_report <= Instant::now() {
            let began = Instant::now();
            let results = Results::new(index + 1, races.clone());
            *so_far.lock().expect(NO_PANIC) = Some(results);
            next_report = began + began.elapsed() * 10;
        }
    }
    Ok(Results::new(plan.puzzles.count(), races))
}
