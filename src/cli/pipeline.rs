//! Work on all cores, with output in input order and a bounded amount in flight.

use std::collections::VecDeque;
use std::io::Write;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{Receiver, sync_channel};

use rayon::{ScopeFifo, ThreadPoolBuilder, Yield};

use super::progress::Progress;
use super::{Failure, Status};

/// How many jobs may be in flight for each thread: enough that none runs out of work.
const JOBS_PER_THREAD: usize = 3;
/// The same for slow jobs, of which one may take as long as hundreds of others.
const SLOW_JOBS_PER_THREAD: usize = 64;

static IS_OUTPUT_CLOSED: AtomicBool = AtomicBool::new(false);

/// False once a page could not be written, so that a long job can end early.
pub fn is_output_open() -> bool {
    !IS_OUTPUT_CLOSED.load(Relaxed)
}

/// How long a job may take.
#[derive(Clone, Copy, PartialEq)]
pub enum Pace {
    /// The thread that reads and writes does such jobs too, while it waits.
    Quick,
    /// Perhaps minutes, for which the pages that are ready must not wait.
    Slow,
}

/// What one job prints, and the worst status among its puzzles.
#[derive(Default)]
pub struct Page {
    text: Vec<u8>,
    status: Status,
}

impl Page {
    pub fn with_capacity(bytes: usize) -> Self {
        Self {
            text: Vec::with_capacity(bytes),
            status: Status::Success,
        }
    }

    pub fn print(&mut self, text: impl AsRef<[u8]>) {
        self.text.extend_from_slice(text.as_ref());
    }

    /// Records how a puzzle went.
    #[inline]
    pub fn note(&mut self, status: Status) {
        self.status = self.status.max(status);
    }
}

/// Takes jobs one after another, and writes their pages in the same order.
pub struct Pipeline<'a, 'scope> {
    /// Where jobs are spawned. With one thread there is no pool, and jobs run on the spot.
    pools: Option<Pools<'a, 'scope>>,
    /// The jobs whose pages have not been written, oldest first.
    in_flight: VecDeque<Job>,
    threads: usize,
    out: &'a mut (dyn Write + Send),
    progress: Progress,
    status: Status,
}

/// A pool for each [`Pace`]. The pipeline itself runs in the quick one.
#[derive(Clone, Copy)]
struct Pools<'a, 'scope> {
    quick: &'a ScopeFifo<'scope>,
    slow: &'a ScopeFifo<'scope>,
}

struct Job {
    page: Receiver<Page>,
    /// Where the progress bar stands once the page is written.
    position: u64,
    /// Once this is dropped, the job does not begin.
    _wanted: Arc<()>,
}

impl<'scope> Pipeline<'_, 'scope> {
    /// Lets `feed` submit jobs, writes all their pages, and returns the worst status among them.
    pub fn run(
        threads: usize,
        progress: Progress,
        out: &mut (dyn Write + Send),
        feed: impl FnOnce(&mut Pipeline<'_, 'scope>) -> Result<(), Failure> + Send,
    ) -> Result<Status, Failure> {
        let work = |pools: Option<Pools<'_, 'scope>>| {
            let mut pipeline = Pipeline {
                pools,
                in_flight: VecDeque::new(),
                threads,
                out,
                progress,
                status: Status::Success,
            };
            // What came before a failure in the input is still written.
            let fed = feed(&mut pipeline);
            let written = pipeline.catch_up();
            fed.and(written)?;
            Ok(pipeline.status)
        };
        if threads == 1 {
            return work(None);
        }
        let pool = || {
            let built = ThreadPoolBuilder::new().num_threads(threads).build();
            built.map_err(|error| Failure::Threads(threads, error))
        };
        let (quick, slow) = (pool()?, pool()?);
        slow.in_place_scope_fifo(|slow| quick.scope_fifo(|quick| work(Some(Pools { quick, slow }))))
    }

    /// Adds a job. `position` is where the progress bar stands once it is done.
    pub fn submit(
        &mut self,
        pace: Pace,
        position: u64,
        job: impl FnOnce() -> Page + Send + 'scope,
    ) -> Result<(), Failure> {
        let Some(pools) = self.pools else {
            return self.write(&job(), position);
        };
        let (scope, jobs_per_thread) = match pace {
            Pace::Quick => (pools.quick, JOBS_PER_THREAD),
            Pace::Slow => (pools.slow, SLOW_JOBS_PER_THREAD),
        };
        let (sender, page) = sync_channel(1);
        let wanted = Arc::new(());
        let is_wanted = Arc::downgrade(&wanted);
        scope.spawn_fifo(move |_| {
            if is_wanted.strong_count() > 0 {
                // Sending fails only if the pipeline has given up, and then nobody wants the page.
                let _ = sender.send(job());
            }
        });
        self.in_flight.push_back(Job {
            page,
            position,
            _wanted: wanted,
        });
        self.write_all_but(jobs_per_thread * self.threads)
    }

    /// Writes the pages of all the jobs so far.
    pub fn catch_up(&mut self) -> Result<(), Failure> {
        self.write_all_but(0)
    }

    /// Waits for the oldest jobs and writes their pages, until at most `newest` are in flight.
    fn write_all_but(&mut self, newest: usize) -> Result<(), Failure> {
        while self.in_flight.len() > newest
            && let Some(job) = self.in_flight.pop_front()
        {
            self.write(&job.wait()?, job.position)?;
        }
        Ok(())
    }

    fn write(&mut self, page: &Page, position: u64) -> Result<(), Failure> {
        self.status = self.status.max(page.status);
        let written = self.progress.write(self.out, &page.text, position);
        written.and_then(|()| self.out.flush()).map_err(|error| {
            // Nobody can read the rest, so the jobs that have not begun never do.
            self.in_flight.clear();
            IS_OUTPUT_CLOSED.store(true, Relaxed);
            error.into()
        })
    }
}

impl Job {
    /// The job's page. The thread that waits is one of the quick pool, so it runs quick jobs meanwhile,
    /// and blocks only when there are none.
    fn wait(&self) -> Result<Page, Failure> {
        loop {
            if let Ok(page) = self.page.try_recv() {
                return Ok(page);
            }
            if rayon::yield_now() != Some(Yield::Executed) {
                return self.page.recv().map_err(|_| Failure::WorkerDied);
            }
        }
    }
}
