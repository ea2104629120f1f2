//! Work on all cores, with output in input order and a bounded amount in flight.

use std::collections::VecDeque;
use std::io::Write;
use std::sync::mpsc::{Receiver, sync_channel};

use super::arguments::Batch;
use super::progress::Progress;
use super::source::Source;
use super::{Failure, Outcome, Status};
use crate::board::Grid;

/// What some puzzles print, and the worst that befell them.
#[derive(Default)]
pub struct Page {
    pub text: Vec<u8>,
    status: Status,
}

impl Page {
    pub fn print(&mut self, text: impl AsRef<[u8]>) {
        self.text.extend_from_slice(text.as_ref());
    }

    pub fn note(&mut self, status: Status) {
        self.status = self.status.max(status);
    }
}

/// Takes jobs one after another, and writes their pages in the same order.
pub struct Pipeline<'a, 'scope, W> {
    /// With one thread there is none, and jobs run on the spot.
    scope: Option<&'a rayon::ScopeFifo<'scope>>,
    in_flight: VecDeque<(Receiver<Page>, u64)>,
    most_in_flight: usize,
    out: &'a mut W,
    progress: Progress,
    status: Status,
}

impl<'scope, W: Write + Send> Pipeline<'_, 'scope, W> {
    pub fn run(
        threads: usize,
        progress: Progress,
        out: &mut W,
        feed: impl FnOnce(&mut Pipeline<'_, 'scope, W>) -> Result<(), Failure> + Send,
    ) -> Outcome {
        let work = |scope: Option<&rayon::ScopeFifo<'scope>>| {
            let in_flight = VecDeque::new();
            let mut pipeline = Pipeline {
                scope,
                in_flight,
                most_in_flight: 3 * threads,
                out,
                progress,
                status: Status::Success,
            };
            // What came before a failure in the input is still written.
            let fed = feed(&mut pipeline);
            pipeline.drain(0).and(fed).map(|()| pipeline.status)
        };
        if threads == 1 {
            return work(None);
        }
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        let pool = pool
            .map_err(|error| Failure::Other(format!("cannot start {threads} threads: {error}")))?;
        pool.scope_fifo(|scope| work(Some(scope)))
    }

    /// `position` is where the progress bar stands once this job is done.
    pub fn submit(
        &mut self,
        position: u64,
        job: impl FnOnce() -> Page + Send + 'scope,
    ) -> Result<(), Failure> {
        let Some(scope) = self.scope else {
            return self.write(&job(), position);
        };
        let (sender, receiver) = sync_channel(1);
        scope.spawn_fifo(move |_| drop(sender.send(job())));
        self.in_flight.push_back((receiver, position));
        self.drain(self.most_in_flight)
    }

    fn drain(&mut self, leave: usize) -> Result<(), Failure> {
        while self.in_flight.len() > leave
            && let Some((receiver, position)) = self.in_flight.pop_front()
        {
            // The thread that reads and writes is one of the pool, and works on jobs while it would wait.
            let mut ready = receiver.try_recv().ok();
            while ready.is_none() && rayon::yield_now() == Some(rayon::Yield::Executed) {
                ready = receiver.try_recv().ok();
            }
            let page = ready
                .map_or_else(|| receiver.recv(), Ok)
                .map_err(|_| Failure::Other("a worker thread died".into()))?;
            self.write(&page, position)?;
        }
        Ok(())
    }

    fn write(&mut self, page: &Page, position: u64) -> Result<(), Failure> {
        self.status = self.status.max(page.status);
        Ok(self.progress.write(self.out, &page.text, position)?)
    }
}

/// Consecutive puzzles of the input.
#[derive(Clone, Default)]
pub struct Chunk {
    /// How many places of the input came before.
    start: usize,
    pub grids: Vec<Grid>,
    /// The places in the chunk, rising, where a puzzle was damaged.
    damaged: Vec<usize>,
}

/// How a command's output is laid out.
#[derive(Clone, Copy)]
pub enum Layout {
    /// One line for each puzzle, and this one for a damaged puzzle.
    Lines(&'static str),
    /// Paragraphs, with a blank line between them.
    Paragraphs,
}

impl Layout {
    pub const JSON: Self = Self::Lines("{\"puzzle\":null,\"verdict\":\"invalid\"}\n");
}

impl Chunk {
    fn len(&self) -> usize {
        self.grids.len() + self.damaged.len()
    }

    /// Calls `print` with the index of each grid, and keeps the places of damaged puzzles between them.
    #[inline]
    pub fn page(&self, layout: Layout, mut print: impl FnMut(usize, &mut Page)) -> Page {
        // Room for framed boards, the usual output at its largest.
        let mut page = Page {
            text: Vec::with_capacity(self.len() * 400),
            status: Status::Success,
        };
        let mut skipped = 0;
        for place in 0..self.len() {
            if matches!(layout, Layout::Paragraphs) && self.start + place > 0 {
                page.print("\n");
            }
            if self.damaged.get(skipped) == Some(&place) {
                skipped += 1;
                page.note(Status::BadInput);
                page.print(if let Layout::Lines(invalid) = layout {
                    invalid
                } else {
                    "Invalid: this puzzle could not be read.\n"
                });
            } else {
                print(place - skipped, &mut page);
            }
        }
        page
    }
}

/// Runs `work` on the input, in chunks of at most `largest` puzzles.
pub fn each_chunk(
    batch: &Batch,
    largest: usize,
    out: &mut (impl Write + Send),
    work: impl Fn(&Chunk) -> Page + Sync,
) -> Outcome {
    let (source, threads, work) = (
        Source::open(batch.input.as_deref())?,
        batch.threads.count(),
        &work,
    );
    Pipeline::run(threads, source.progress.clone(), out, |pipeline| {
        let mut chunk = Chunk::default();
        let mut submit = |chunk: &mut Chunk, position| {
            // The job gets a copy. Memory that another core last read is slow to fill a puzzle at a time.
            let full = chunk.clone();
            chunk.start += chunk.len();
            chunk.grids.clear();
            chunk.damaged.clear();
            pipeline.submit(position, move || work(&full))
        };
        let mut position = 0;
        let read = source.read(|puzzle, bytes| {
            match puzzle {
                Some(puzzle) => chunk.grids.push(puzzle.clues),
                None => chunk.damaged.push(chunk.len()),
            }
            position = bytes;
            // Chunks start small, so that every thread has a share of even a short file.
            let size = if threads == 1 {
                largest
            } else {
                (chunk.start / (8 * threads)).clamp(largest.div_ceil(16), largest)
            };
            if chunk.len() >= size {
                submit(&mut chunk, position)
            } else {
                Ok(())
            }
        });
        submit(&mut chunk, position).and(read)
    })
}

/// Runs `print` on each puzzle of the input.
pub fn each_puzzle(
    batch: &Batch,
    layout: Layout,
    largest: usize,
    out: &mut (impl Write + Send),
    print: impl Fn(&Grid, &mut Page) + Sync,
) -> Outcome {
    each_chunk(batch, largest, out, |chunk| {
        chunk.page(layout, |index, page| print(&chunk.grids[index], page))
    })
}
