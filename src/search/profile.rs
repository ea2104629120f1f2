//! A search's depth over time, for the plot under the board.

/// The least and the greatest depth over some steps.
pub type DepthRange = [u8; 2];

/// A run's depth from start to end, in spans of steps that grow longer as the run does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Profile {
    /// How many steps each span covers.
    pub stride: u64,
    /// The least and greatest depth in each span.
    pub spans: Vec<DepthRange>,
}

impl Profile {
    const MAX_SPANS: u64 = 2048;

    pub(super) fn new() -> Self {
        Self {
            stride: 1,
            spans: Vec::new(),
        }
    }

    /// Adds the depths of some steps that follow step `from`, all within one span.
    pub(super) fn record(&mut self, from: u64, depths: DepthRange) {
        if from / self.stride == Self::MAX_SPANS {
            self.merge_spans_in_pairs();
        }
        match self.spans.get_mut((from / self.stride) as usize) {
            Some(span) => *span = merged(*span, depths),
            None => self.spans.push(depths),
        }
    }

    fn merge_spans_in_pairs(&mut self) {
        let pairs = self.spans.chunks(2);
        self.spans = pairs.map(|pair| merged(pair[0], pair[1])).collect();
        self.stride *= 2;
    }
}

fn merged([least_a, greatest_a]: DepthRange, [least_b, greatest_b]: DepthRange) -> DepthRange {
    [least_a.min(least_b), greatest_a.max(greatest_b)]
}
