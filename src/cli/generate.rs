//! `generate`: new puzzles, one a line.

use std::io::Write;
use std::ops::Range;
use std::sync::OnceLock;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use super::arguments::Generate;
use super::pipeline::{Pace, Page, Pipeline};
use super::progress::Progress;
use super::{Failure, Status};
use crate::format;
use crate::generate::{Daily, DailyKind, Family, Generator, Pattern, Request, Unmade};
use crate::text::grouped;

const PUZZLES_PER_JOB: usize = 64;
/// A puzzle of a given level takes many tries, so a job holds fewer.
const LEVELLED_PUZZLES_PER_JOB: usize = 2;
const ATTEMPTS_PER_REPORT: u64 = 100;

pub fn run(arguments: &Generate, out: &mut (impl Write + Send)) -> Result<Status, Failure> {
    if let Some(date) = arguments.daily {
        let kind = DailyKind::Classic;
        let clues = Daily { date, kind }.puzzle(&|| true)?;
        writeln!(out, "{clues}")?;
        return Ok(Status::Success);
    }
    let seed = arguments.seed.unwrap_or_else(rand::random);
    let mut generator = Generator::new(seed).symmetry(arguments.symmetry);
    let mut per_job = PUZZLES_PER_JOB;
    if let Some(level) = arguments.level {
        generator = generator.level(level);
        per_job = LEVELLED_PUZZLES_PER_JOB;
    }
    let fewest_clues = arguments.clues.unwrap_or(0).into();
    let pattern = arguments.pattern;
    let size = pattern.map_or(arguments.size, |it| it.size);
    let family = Family::new(size, arguments.rules.iter().copied());
    if !family.is_classic() || pattern.is_some() {
        per_job = 1;
    }
    let request = Request::new(generator, family, arguments.technique, fewest_clues)?;
    let count = arguments.count;
    let progress = Progress::new(Some(count));
    if let Some(technique) = arguments.technique {
        per_job = 1;
        if request.is_rare() {
            progress.warn(format_args!(
                "few puzzles need {technique}, so each takes seconds or longer"
            ));
        }
    }
    let pace = if per_job == 1 {
        Pace::Slow
    } else {
        Pace::Quick
    };
    let attempts = &Attempts {
        progress: progress.clone(),
        count: AtomicU64::new(0),
        given_up: OnceLock::new(),
        is_unwanted: AtomicBool::new(false),
    };
    let status = Pipeline::run(arguments.threads.count(), progress, out, |pipeline| {
        let starts = (0..count).step_by(per_job);
        for start in starts.take_while(|_| attempts.given_up.get().is_none()) {
            let end = count.min(start.saturating_add(per_job as u64));
            let submitted = pipeline.submit(pace, end, move || {
                page_of(request, pattern, start..end, attempts)
            });
            submitted.inspect_err(|_| attempts.is_unwanted.store(true, Relaxed))?;
        }
        let written = pipeline.catch_up();
        written.inspect_err(|_| attempts.is_unwanted.store(true, Relaxed))
    })?;
    match attempts.given_up.get() {
        Some(&cause) => Err(cause.into()),
        None => Ok(status),
    }
}

/// What the jobs share.
struct Attempts {
    progress: Progress,
    count: AtomicU64,
    given_up: OnceLock<Unmade>,
    /// Set once the output is closed.
    is_unwanted: AtomicBool,
}

impl Attempts {
    /// Counts one, and says whether to make it.
    fn begin(&self) -> bool {
        let count = self.count.fetch_add(1, Relaxed) + 1;
        if count.is_multiple_of(ATTEMPTS_PER_REPORT) {
            self.progress
                .describe(format!(", {} tried", grouped(count)));
        }
        self.given_up.get().is_none() && !self.is_unwanted.load(Relaxed)
    }
}

/// The puzzles with these numbers in the series.
fn page_of(
    request: Request,
    pattern: Option<Pattern>,
    numbers: Range<u64>,
    attempts: &Attempts,
) -> Page {
    let mut page = Page::default();
    for number in numbers {
        let made = match pattern {
            Some(pattern) => request.puzzle_on(pattern.cells, number, &|| attempts.begin()),
            None => request.puzzle(number, || attempts.begin()),
        };
        match made {
            Ok(clues) => page.print(format::line_of(&clues, "") + "\n"),
            Err(cause) => {
                attempts.given_up.get_or_init(|| cause);
            }
        }
    }
    page
}
