//! A search's depth over time, for the plot under the board.

use std::ops::Range;

use super::Search;
use super::engine::DepthRange;

/// The most spans in a plot. A plot of that many steps or more has at least half as many.
const PLOT_SPANS: u64 = 2048;
/// The most spans that are kept of a whole run. With more than a plot has, zooming in replays steps
/// only once the window is a small part of the run.
const KEPT_SPANS: u64 = 16 * PLOT_SPANS;

/// A run's depth over some of its steps, in spans of equal length.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Profile {
    /// The step at which the first span starts. It is a multiple of the stride.
    pub first_step: u64,
    /// How many steps each span covers: a power of two.
    pub stride: u64,
    /// The least and greatest depth in each span or, for a local search, number of conflicts.
    pub spans: Vec<DepthRange>,
    /// The steps that began a restart, in order. Of several in one span, there is only one.
    pub restarts: Vec<u64>,
}

impl Profile {
    /// An empty profile, with the detail to plot these steps.
    pub(super) fn for_plot_of(steps: &Range<u64>) -> Self {
        let length = steps.end.saturating_sub(steps.start);
        let stride = length.div_ceil(PLOT_SPANS).next_power_of_two();
        Self {
            first_step: steps.start - steps.start % stride,
            stride,
            spans: Vec::new(),
            restarts: Vec::new(),
        }
    }

    /// Takes steps as far as `limit` or the end of the current span, and adds their depths.
    pub(super) fn follow(&mut self, search: &mut Search, limit: u64) {
        let from = search.counters().steps;
        if (from - self.first_step) / self.stride == KEPT_SPANS {
            self.spans = self.spans.chunks(2).map(merged).collect();
            self.stride *= 2;
            self.restarts = one_a_span(&self.restarts, self.stride);
        }
        let to = limit.min((from + 1).next_multiple_of(self.stride));
        let depths = search.advance_with_depths(to - from);
        match self
            .spans
            .get_mut(((from - self.first_step) / self.stride) as usize)
        {
            Some(span) => *span = merged(&[*span, depths]),
            None => self.spans.push(depths),
        }
        let span_start = from - from % self.stride;
        if self.restarts.last().is_none_or(|&last| last <= span_start) {
            (self.restarts).extend(search.last_restart().filter(|&step| step > from));
        }
    }

    /// The part of a whole run's profile that covers these steps, with no more detail than a plot.
    pub(super) fn excerpt(&self, steps: &Range<u64>) -> Self {
        let stride = self.stride.max(Self::for_plot_of(steps).stride);
        let first_step = steps.start - steps.start % stride;
        let skipped = (first_step / self.stride).min(self.spans.len() as u64);
        let groups = self.spans[skipped as usize..].chunks((stride / self.stride) as usize);
        let count = steps.end.saturating_sub(first_step).div_ceil(stride);
        let up_to = |step| self.restarts.partition_point(|&restart| restart <= step);
        let restarts = &self.restarts[up_to(first_step)..up_to(steps.end.max(first_step))];
        Self {
            first_step,
            stride,
            spans: groups.take(count as usize).map(merged).collect(),
            restarts: one_a_span(restarts, stride),
        }
    }
}

fn merged(spans: &[DepthRange]) -> DepthRange {
    spans.iter().fold([u16::MAX, 0], |[least, greatest], span| {
        [least.min(span[0]), greatest.max(span[1])]
    })
}

fn one_a_span(steps: &[u64], stride: u64) -> Vec<u64> {
    let mut steps = steps.to_vec();
    steps.dedup_by_key(|step| step.div_ceil(stride));
    steps
}
