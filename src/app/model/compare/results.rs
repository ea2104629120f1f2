//! The races of a tournament so far, and each racer's distribution over them.

use std::sync::Arc;
use std::time::Duration;

use super::plan::Plan;
use crate::draw::{Chart, ChartRow, Dot};
use crate::search::{Figure, Measurement, Metric, Summary};
use crate::text::{brief, compact, counted, grouped};
use crate::variant::Board;

/// More could not be told apart, and would slow every frame.
pub const MOST_DOTS: usize = 1000;

/// Every racer's work on one puzzle.
pub struct Race {
    /// The puzzle's place among all, some of which may have been left out.
    pub index: usize,
    /// A new puzzle, which nothing else holds.
    pub new_puzzle: Option<Box<Board>>,
    pub work: Vec<Measurement>,
}

#[derive(Clone, Default)]
pub struct Results {
    /// How many puzzles have been raced or left out.
    pub done: usize,
    pub races: Vec<Arc<Race>>,
    /// For each metric, each racer's.
    distributions: [Vec<Distribution>; Metric::ALL.len()],
}

#[derive(Clone)]
struct Distribution {
    summary: Summary,
    quartiles: [f64; 3],
    /// In rising order. Of too many, those at even steps from the least to the greatest.
    dots: Vec<Dot>,
}

impl Results {
    /// It sorts every racer's figures, so it is not for the window's thread.
    pub fn new(done: usize, races: Vec<Arc<Race>>) -> Self {
        let lanes = races.first().map_or(0, |race| race.work.len());
        let of_metric = |metric| {
            let of_lane = |lane| Distribution::of(&races, lane, metric);
            (0..lanes).map(of_lane).collect()
        };
        Self {
            done,
            distributions: Metric::ALL.map(of_metric),
            races,
        }
    }

    /// The dots of a racer's row, in the order of [`rank`]. A dot's subject is its race.
    pub fn row(&self, lane: usize, metric: Metric) -> &[Dot] {
        let distribution = self.distributions[metric as usize].get(lane);
        distribution.map_or(&[], |it| &it.dots)
    }

    pub fn dot(&self, race: usize, lane: usize, metric: Metric) -> Dot {
        dot(race, metric.of(&self.races[race].work[lane]))
    }

    pub fn chart(&self, plan: &Plan, metric: Metric) -> Chart {
        let row = |lane| {
            let name = plan.name(lane);
            let Some(distribution) = self.distributions[metric as usize].get(lane) else {
                return ChartRow {
                    name,
                    figures: ["–"; 3].map(String::from),
                    quartiles: [0.0; 3],
                    dots: Vec::new(),
                };
            };
            let Summary {
                median,
                total,
                gave_up,
            } = distribution.summary;
            ChartRow {
                name,
                figures: [metric.text(median), metric.text(total), grouped(gave_up)],
                quartiles: distribution.quartiles,
                dots: distribution.dots.clone(),
            }
        };
        let (raced, all) = (self.races.len() as u64, plan.puzzles.count() as u64);
        let puzzles = match raced == all {
            true => counted(all, "puzzle"),
            false => format!("{} of {}", grouped(raced), counted(all, "puzzle")),
        };
        Chart {
            heading: format!("{} on {puzzles}, log scale", metric.title()),
            rows: (0..plan.racers.len()).map(row).collect(),
            label: match metric {
                Metric::Time => |it| brief(Duration::from_micros(it as u64)).replace(".0", ""),
                _ => |it| compact(it as u64).replace(".0", ""),
            },
        }
    }
}

impl Distribution {
    /// There is at least one race.
    fn of(races: &[Arc<Race>], lane: usize, metric: Metric) -> Self {
        let figures = races.iter().map(|race| metric.of(&race.work[lane]));
        let mut dots = Vec::from_iter((0..).zip(figures.clone()).map(|(at, it)| dot(at, it)));
        dots.sort_unstable_by_key(rank);
        let last = dots.len() - 1;
        let summary = Summary::of(figures);
        let (lower, upper) = (dots[last / 4].value, dots[last - last / 4].value);
        if dots.len() > MOST_DOTS {
            dots = Vec::from_iter((0..MOST_DOTS).map(|at| dots[at * last / (MOST_DOTS - 1)]));
        }
        Self {
            summary,
            quartiles: [lower, summary.median.value, upper],
            dots,
        }
    }
}

fn dot(race: usize, figure: Figure) -> Dot {
    Dot {
        value: figure.value,
        is_lower_bound: figure.is_lower_bound,
        subject: race,
    }
}

/// What a row is sorted by. No value is negative, so the bits of two are in the same order as they.
pub fn rank(dot: &Dot) -> (u64, usize) {
    (dot.value.to_bits(), dot.subject)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::search::{Counters, Outcome};

    #[test]
    fn of_many_races_the_figures_count_all_and_the_dots_keep_the_ends() {
        let race = |index: usize| {
            let counters = Counters {
                steps: (index * 7919 % 5001) as u64,
                ..Counters::default()
            };
            let work = vec![Measurement {
                counters,
                outcome: Some(Outcome::Solved),
                time: Duration::ZERO,
            }];
            Arc::new(Race {
                index,
                new_puzzle: None,
                work,
            })
        };
        let races = Vec::from_iter((0..5001).map(race));
        let Distribution {
            summary,
            quartiles,
            dots,
        } = Distribution::of(&races, 0, Metric::Steps);
        assert_eq!(summary.total.value, 2500.0 * 5001.0);
        assert_eq!(quartiles, [1250.0, 2500.0, 3750.0]);
        assert_eq!(dots.len(), MOST_DOTS);
        assert_eq!([dots[0].value, dots[MOST_DOTS - 1].value], [0.0, 5000.0]);
    }
}
