/// A run's depth from start to end, thinned as it grows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Profile {
    /// How many steps each span covers.
    pub stride: u64,
    /// The least and greatest depth in each span.
    pub spans: Vec<[u8; 2]>,
}

impl Profile {
    const MOST_SPANS: usize = 2048;

    pub(super) fn new() -> Self {
        Self {
            stride: 1,
            spans: Vec::new(),
        }
    }

    /// Adds the depths of some steps that follow step `from`, all within one span.
    pub(super) fn record(&mut self, from: u64, depths: [u8; 2]) {
        let merge = |a: [u8; 2], b: [u8; 2]| [a[0].min(b[0]), a[1].max(b[1])];
        if from / self.stride == Self::MOST_SPANS as u64 {
            self.spans = self
                .spans
                .chunks(2)
                .map(|pair| merge(pair[0], pair[1]))
                .collect();
            self.stride *= 2;
        }
        match self.spans.get_mut((from / self.stride) as usize) {
            Some(span) => *span = merge(*span, depths),
            None => self.spans.push(depths),
        }
    }
}
