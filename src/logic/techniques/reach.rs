//! All that each candidate rules out by chains, without the chains themselves.
//!
//! If a candidate is true, its rivals are false, and their partners in strong links are true. So it
//! rules out its rivals, and all that those partners do.

use super::numbering::Numbering;
use super::strong_links::StrongLinks;
use crate::board::Candidate;

const WORD_BITS: usize = u64::BITS as usize;

pub struct Reach<'a> {
    numbering: &'a Numbering<'a>,
    /// For each word of a set of candidates, that word of what each candidate rules out.
    ruled_out: Vec<Vec<u64>>,
}

impl<'a> Reach<'a> {
    pub fn new(numbering: &'a Numbering) -> Self {
        let (position, count) = (numbering.position, numbering.count());
        let strong = StrongLinks::none(numbering)
            .in_cells()
            .in_houses(position.digits());
        let mut ruled_out = vec![vec![0; count]; count.div_ceil(WORD_BITS)];
        let mut steps = Vec::new();
        for (cause, &candidate) in numbering.candidates.iter().enumerate() {
            position.rivals(candidate).for_each(|rival| {
                let number = numbering.of(rival);
                ruled_out[number / WORD_BITS][cause] |= 1 << (number % WORD_BITS);
                for &effect in strong.partners(rival) {
                    steps.push((cause, numbering.of(effect)));
                }
            });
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
