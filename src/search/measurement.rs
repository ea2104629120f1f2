//! The work of a whole search, and of many.

use std::time::Duration;

use super::stopwatch::timed;
use super::{Counters, Outcome, Search};
use crate::text::{brief, counted, grouped};

/// What a search took to end, or to use up its steps.
#[derive(Clone, Copy, Debug)]
pub struct Measurement {
    /// The work.
    pub counters: Counters,
    /// None if it gave up.
    pub outcome: Option<Outcome>,
    /// Its CPU time.
    pub time: Duration,
}

impl Measurement {
    /// Runs a search for at most this many steps, and no longer than `go_on` allows.
    pub fn take(search: &mut Search, max_steps: u64, go_on: &dyn Fn() -> bool) -> Self {
        let time = timed(|| {
            while let left @ 1.. = max_steps.saturating_sub(search.counters().steps)
                && !search.is_over()
                && go_on()
                && search.think(go_on)
            {
                search.advance(left.min(search.steps_per_millisecond()));
            }
        });
        Self {
            counters: search.counters(),
            outcome: search.outcome(),
            time,
        }
    }

    /// Whether it ended with no answer, so that its figures are only lower bounds.
    pub fn gave_up(&self) -> bool {
        self.outcome.is_none()
    }
}

/// One of the things that are measured.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Metric {
    /// Digits written.
    #[default]
    Placements,
    /// Digits taken back.
    Backtracks,
    /// Steps of every kind.
    Steps,
    /// CPU time, in microseconds.
    Time,
}

impl Metric {
    /// All of them.
    pub const ALL: [Self; 4] = [Self::Placements, Self::Backtracks, Self::Steps, Self::Time];

    /// Its name for people.
    pub fn title(self) -> &'static str {
        match self {
            Self::Placements => "Placements",
            Self::Backtracks => "Backtracks",
            Self::Steps => "Steps",
            Self::Time => "CPU time",
        }
    }

    /// Its value in a measurement.
    pub fn of(self, measurement: &Measurement) -> Figure {
        let value = match self {
            Self::Placements => measurement.counters.placements as f64,
            Self::Backtracks => measurement.counters.backtracks as f64,
            Self::Steps => measurement.counters.steps as f64,
            Self::Time => measurement.time.as_nanos() as f64 / 1e3,
        };
        Figure {
            value,
            is_lower_bound: measurement.gave_up(),
        }
    }

    /// A figure in full: "49,558", "60.5", ">10,000,000" or "1.2 ms".
    pub fn text(self, figure: Figure) -> String {
        let Figure {
            value,
            is_lower_bound,
        } = figure;
        let more = if is_lower_bound { ">" } else { "" };
        let half = if value.fract() > 0.0 { ".5" } else { "" };
        match self {
            Self::Time => format!("{more}{}", brief(Duration::from_secs_f64(value / 1e6))),
            _ => format!("{more}{}{half}", grouped(value as u64)),
        }
    }

    /// Its value in a measurement, with the unit: "49,558 placements" or "1.2 ms".
    pub fn amount(self, Measurement { counters, time, .. }: &Measurement) -> String {
        match self {
            Self::Placements => counted(counters.placements, "placement"),
            Self::Backtracks => counted(counters.backtracks, "backtrack"),
            Self::Steps => counted(counters.steps, "step"),
            Self::Time => brief(*time),
        }
    }
}

/// A value of a [`Metric`].
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Figure {
    /// The count, or the microseconds.
    pub value: f64,
    /// Whether it would be greater had no search given up.
    pub is_lower_bound: bool,
}

/// One metric of one algorithm, over many puzzles. A search that gave up counts with the work it had done.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Summary {
    /// The middle value, or the mean of the middle two.
    pub median: Figure,
    /// The sum.
    pub total: Figure,
    /// How many searches gave up.
    pub gave_up: u64,
}

impl Summary {
    /// All is zero for no figures.
    pub fn of(figures: impl IntoIterator<Item = Figure>) -> Self {
        let mut figures: Vec<Figure> = figures.into_iter().collect();
        figures.sort_by(Figure::order);
        let Some(last) = figures.len().checked_sub(1) else {
            return Self::default();
        };
        let (below, above) = (last / 2, last.div_ceil(2));
        let gave_up = figures.iter().filter(|it| it.is_lower_bound).count() as u64;
        Self {
            median: Figure {
                value: figures[below].value.midpoint(figures[above].value),
                // A give-up above the middle stays above it however long it would have run.
                is_lower_bound: figures[..=above].iter().any(|it| it.is_lower_bound),
            },
            total: Figure {
                value: figures.iter().map(|it| it.value).sum(),
                is_lower_bound: gave_up > 0,
            },
            gave_up,
        }
    }
}

impl Figure {
    /// By value, and a lower bound after an exact figure of the same value.
    fn order(&self, other: &Self) -> std::cmp::Ordering {
        let by_value = self.value.total_cmp(&other.value);
        by_value.then(self.is_lower_bound.cmp(&other.is_lower_bound))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn summary(exact: &[f64], bounds: &[f64]) -> [String; 2] {
        let figure = |is_lower_bound| {
            move |&value: &f64| Figure {
                value,
                is_lower_bound,
            }
        };
        let figures = bounds.iter().map(figure(true));
        let summary = Summary::of(figures.chain(exact.iter().map(figure(false))));
        [summary.median, summary.total].map(|it| Metric::Steps.text(it))
    }

    #[test]
    fn a_give_up_makes_the_median_a_bound_only_if_it_could_move_it() {
        assert_eq!(summary(&[9.0, 1.0, 2.0, 5.0], &[]), ["3.5", "17"]);
        assert_eq!(summary(&[1.0, 2000.0], &[2000.0]), ["2,000", ">4,001"]);
        assert_eq!(summary(&[1.0], &[9.0]), [">5", ">10"]);
        assert_eq!(summary(&[5.0, 7.0], &[1.0]), [">5", ">13"]);
        assert_eq!(summary(&[], &[]), ["0", "0"]);
    }
}
