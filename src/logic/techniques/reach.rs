//! All that each candidate rules out by chains, without the chains themselves.
//!
//! If a candidate is true, its rivals are false, and their partners in strong links are true. So it
//! rules out its rivals, and all that those partners do.

use super::graph::Graph;
use super::numbering::Numbering;
use crate::board::Candidate;

const WORD_BITS: usize = u64::BITS as usize;

pub struct Reach<'a> {
    numbering: &'a Numbering<'a>,
    /// For each word of a set of candidates, that word of what each candidate rules out.
    ruled_out: Vec<Vec<u64>>,
}

impl<'a> Reach<'a> {
    pub fn new(graph: &'a Graph) -> Self {
        let (numbering, count) = (&graph.numbering, graph.numbering.count());
        let mut ruled_out = vec![vec![0; count]; count.div_ceil(WORD_BITS)];
        let mut steps = Vec::new();
        for rival in 0..count {
            // Being rivals is mutual, so these are the candidates that rule this one out.
            let causes = graph.rivals(rival).iter().map(|&cause| usize::from(cause));
            for cause in causes.clone() {
                ruled_out[rival / WORD_BITS][cause] |= 1 << (rival % WORD_BITS);
            }
            for &group in graph.groups_of(rival) {
                if let [one, other] = *graph.members(group.into()) {
                    let partner = usize::from(one + other) - rival;
                    steps.extend(causes.clone().map(|cause| (cause, partner)));
                }
            }
        }
        for words in &mut ruled_out {
            let mut added = u64::MAX;
            while added != 0 {
                added = 0;
                for &(cause, effect) in &steps {
                    added |= words[effect] & !words[cause];
                    words[cause] |= words[effect];
                }
            }
        }
        Self {
            numbering,
            ruled_out,
        }
    }

    /// Whether some candidate is ruled out by every one of these cases.
    pub fn overlaps(&self, cases: &[Candidate]) -> bool {
        self.ruled_out.iter().any(|words| {
            let of_cases = cases.iter().map(|&case| words[self.numbering.of(case)]);
            of_cases.fold(u64::MAX, |common, word| common & word) != 0
        })
    }
}
