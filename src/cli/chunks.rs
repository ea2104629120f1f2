//! Cuts the input into chunks of puzzles, and gives each to the [`Pipeline`] as a job.

use std::io::Write;

use super::arguments::{PuzzleOptions, ReportFormat};
use super::pipeline::{Pace, Page, Pipeline};
use super::source::{Event, Source};
use super::{Failure, Status};
use crate::board::Grid;
use crate::format::{Clues, Puzzle};
use crate::game::Sheet;
use crate::variant::Board;

/// How a subcommand's output tells one puzzle from the next.
#[derive(Clone, Copy)]
pub enum Framing {
    /// One line for each puzzle.
    Lines {
        /// The line for a puzzle that could not be read.
        damaged: &'static str,
    },
    /// A paragraph for each puzzle, with a blank line between them.
    Paragraphs,
}

impl Framing {
    /// The room that a page starts with for each puzzle: a solution, or a framed board and its verdict.
    fn usual_bytes(self) -> usize {
        match self {
            Self::Lines { .. } => 81 + 1,
            Self::Paragraphs => 400,
        }
    }

    pub fn damaged_text(self) -> &'static str {
        match self {
            Self::Lines { damaged } => damaged,
            Self::Paragraphs => "Invalid: this puzzle could not be read.\n",
        }
    }
}

impl ReportFormat {
    pub fn framing(self) -> Framing {
        match self {
            Self::Text => Framing::Paragraphs,
            Self::Json => Framing::Lines {
                damaged: "{\"puzzle\":null,\"verdict\":\"invalid\"}\n",
            },
        }
    }
}

/// A sound puzzle of the input.
#[derive(Clone, Copy)]
pub enum Item<'a> {
    /// One of a chunk's `grids`.
    Packed(&'a Grid),
    Whole(&'a Puzzle<Clues>),
}

impl Item<'_> {
    pub fn clues(self) -> Board {
        match self {
            Self::Packed(grid) => grid.into(),
            Self::Whole(puzzle) => puzzle.clues.board(),
        }
    }

    pub fn sheet(self) -> Sheet {
        match self {
            Self::Packed(grid) => Sheet::of(grid),
            Self::Whole(puzzle) => puzzle.clone().into_game().sheet().clone(),
        }
    }
}

/// Consecutive puzzles of the input, sound or damaged.
#[derive(Default)]
pub struct Chunk {
    /// How many puzzles came before it.
    start: usize,
    /// The classic puzzles that are only clues.
    pub grids: Vec<Grid>,
    /// The rest, by their places from the start of the chunk. A damaged one is `None`.
    others: Vec<(usize, Option<Puzzle<Clues>>)>,
}

impl Chunk {
    fn len(&self) -> usize {
        self.grids.len() + self.others.len()
    }

    /// Adds a puzzle, and says how long it may take.
    #[inline]
    fn push(&mut self, item: Option<&Puzzle<Clues>>) -> Pace {
        /// No puzzle of this size or less is slow, unless it has rules.
        const SMALL: usize = 6;
        let is_quick = match item.map(|puzzle| (&puzzle.clues, puzzle.has_game())) {
            Some((Clues::Classic(grid), false)) => {
                self.grids.push(*grid);
                return Pace::Quick;
            }
            Some((Clues::Other(board), _)) => {
                board.variant().is_plain() && board.size().get() <= SMALL
            }
            _ => true,
        };
        self.others.push((self.len(), item.cloned()));
        if is_quick { Pace::Quick } else { Pace::Slow }
    }

    /// Hands over the puzzles so far, and becomes the empty chunk that follows them.
    fn take(&mut self) -> Self {
        let taken = Self {
            start: self.start,
            // Send a copy and keep this buffer, which stays in this core's cache.
            grids: self.grids.clone(),
            others: std::mem::take(&mut self.others),
        };
        self.start += taken.len();
        self.grids.clear();
        taken
    }

    /// The chunk's output. `print` is called with each sound puzzle, and the damaged ones keep their
    /// places between them.
    #[inline]
    pub fn page(&self, framing: Framing, mut print: impl FnMut(Item, &mut Page)) -> Page {
        let mut page = Page::with_capacity(self.len() * framing.usual_bytes());
        let mut others = self.others.iter().peekable();
        let mut grids = self.grids.iter();
        for place in 0..self.len() {
            if matches!(framing, Framing::Paragraphs) && self.start + place > 0 {
                page.print("\n");
            }
            let item = match others.next_if(|other| other.0 == place) {
                Some((_, other)) => other.as_ref().map(Item::Whole),
                None => grids.next().map(Item::Packed),
            };
            match item {
                Some(item) => print(item, &mut page),
                None => {
                    page.note(Status::BadInput);
                    page.print(framing.damaged_text());
                }
            }
        }
        page
    }
}

/// How many puzzles the next chunk gets. Chunks start small and grow with the input read so far, so
/// that every thread has a share of even a short file.
fn chunk_size(puzzles_so_far: usize, threads: usize, max_chunk: usize) -> usize {
    /// The first chunks are this many times smaller than the largest.
    const GROWTH: usize = 16;
    /// A chunk is small enough that the input so far would give each thread this many.
    const CHUNKS_PER_THREAD: usize = 8;

    if threads == 1 {
        return max_chunk;
    }
    let share = puzzles_so_far / (CHUNKS_PER_THREAD * threads);
    share.clamp(max_chunk.div_ceil(GROWTH), max_chunk)
}

/// glibc gives freed memory back to the system once there is 128 kB of it, which is after every job, and easy
/// puzzles then take half as long again. Freeing one large block raises that limit to twice its size, as
/// `mallopt(3)` says under `M_MMAP_THRESHOLD`. To call `mallopt` itself would be `unsafe`.
fn keep_freed_memory() {
    const MORE_THAN_A_JOB: usize = 1 << 20;
    drop(std::hint::black_box(Vec::<u8>::with_capacity(
        MORE_THAN_A_JOB,
    )));
}

/// Runs `work` on the input, in chunks of at most `max_chunk` puzzles. A puzzle that may be slow ends its chunk.
pub fn each_chunk(
    puzzles: &PuzzleOptions,
    max_chunk: usize,
    out: &mut (dyn Write + Send),
    work: &(dyn Fn(&Chunk) -> Page + Sync),
) -> Result<Status, Failure> {
    keep_freed_memory();
    let source = Source::open(&puzzles.inputs)?;
    let threads = puzzles.threads.count();
    Pipeline::run(threads, source.progress.clone(), out, |pipeline| {
        let mut chunk = Chunk::default();
        let mut last_position = 0;
        let mut full_size = chunk_size(0, threads, max_chunk);
        let read = source.read(|event| {
            let is_idle = matches!(event, Event::Idle);
            let mut pace = Pace::Quick;
            if let Event::Puzzle(item, position) = event {
                pace = chunk.push(item);
                last_position = position;
            }
            let enough = if is_idle || pace == Pace::Slow {
                1
            } else {
                full_size
            };
            if chunk.len() >= enough {
                let taken = chunk.take();
                full_size = chunk_size(chunk.start, threads, max_chunk);
                pipeline.submit(pace, last_position, move || work(&taken))?;
            }
            if is_idle { pipeline.catch_up() } else { Ok(()) }
        });
        // What came before a failure in the input is still worked on.
        pipeline.submit(Pace::Quick, last_position, move || work(&chunk))?;
        read
    })
}

/// Runs `print` on each puzzle of the input, in chunks of at most `max_chunk` puzzles.
pub fn each_puzzle(
    puzzles: &PuzzleOptions,
    framing: Framing,
    max_chunk: usize,
    out: &mut (dyn Write + Send),
    print: impl Fn(Item, &mut Page) + Sync,
) -> Result<Status, Failure> {
    each_chunk(puzzles, max_chunk, out, &|chunk| {
        chunk.page(framing, &print)
    })
}
