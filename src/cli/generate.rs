//! `generate`: new puzzles, one a line.

use std::io::Write;
use std::ops::Range;

use super::arguments::Generate;
use super::pipeline::{Page, Pipeline};
use super::progress::Progress;
use super::{Failure, Status};
use crate::generate::Generator;

const PUZZLES_PER_JOB: usize = 64;
/// A puzzle of a given level takes many tries, so a job holds fewer.
const LEVELLED_PUZZLES_PER_JOB: usize = 2;

pub fn run(arguments: &Generate, out: &mut (impl Write + Send)) -> Result<Status, Failure> {
    let seed = arguments.seed.unwrap_or_else(rand::random);
    let mut generator = Generator::new(seed).symmetry(arguments.symmetry);
    let mut per_job = PUZZLES_PER_JOB;
    if let Some(level) = arguments.level {
        generator = generator.level(level);
        per_job = LEVELLED_PUZZLES_PER_JOB;
    }
    let count = arguments.count;
    let progress = Progress::new(Some(count));
    Pipeline::run(arguments.threads.count(), progress, out, |pipeline| {
        for start in (0..count).step_by(per_job) {
            let end = count.min(start.saturating_add(per_job as u64));
            pipeline.submit(end, move || page_of(generator, start..end))?;
        }
        Ok(())
    })
}

/// The puzzles with these numbers in the generator's series.
fn page_of(generator: Generator, numbers: Range<u64>) -> Page {
    let mut page = Page::default();
    for number in numbers {
        page.print(format!("{}\n", generator.puzzle(number)));
    }
    page
}
