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
    /// The least and greatest depth in each span.
    pub spans: Vec<DepthRange>,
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
        }
    }

    /// Takes steps as far as `limit` or the end of the current span, and adds their depths.
    pub(super) fn follow(&mut self, search: &mut Search, limit: u64) {
        let from = search.counters().steps;
        if (from - self.first_step) / self.stride == KEPT_SPANS {
            self.spans = self.spans.chunks(2).map(merged).collect();
            self.stride *= 2;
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
    }

    /// The part of a whole run's profile that covers these steps, with no more detail than a plot.
    pub(super) fn excerpt(&self, steps: &Range<u64>) -> Self {
        let stride = self.stride.max(Self::for_plot_of(steps).stride);
        let first_step = steps.start - steps.start % stride;
        let skipped = (first_step / self.stride).min(self.spans.len() as u64);
        let groups = self.spans[skipped as usize..].chunks((stride / self.stride) as usize);
        let count = steps.end.saturating_sub(first_step).div_ceil(stride);
        Self {
            first_step,
            stride,
            spans: groups.take(count as usize).map(merged).collect(),
        }
    }
}

fn merged(spans: &[DepthRange]) -> DepthRange {
    spans.iter().fold([u16::MAX, 0], |[least, greatest], span| {
        [least.min(span[0]), greatest.max(span[1])]
    })
}
