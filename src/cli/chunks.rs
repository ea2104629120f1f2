//! Cuts the input into chunks of puzzles, and gives each to the [`Pipeline`] as a job.

use std::io::Write;

use super::arguments::{PuzzleOptions, ReportFormat};
use super::pipeline::{Page, Pipeline};
use super::source::{Event, Source};
use super::{Failure, Status};
use crate::board::Grid;
use crate::format::Puzzle;
use crate::game::Sheet;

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

    fn damaged_text(self) -> &'static str {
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

/// As much of a puzzle as a subcommand needs.
pub trait FromPuzzle: Copy + Send {
    fn from_puzzle(puzzle: &Puzzle) -> Self;
}

impl FromPuzzle for Grid {
    #[inline]
    fn from_puzzle(puzzle: &Puzzle) -> Self {
        puzzle.clues
    }
}

impl FromPuzzle for Sheet {
    fn from_puzzle(puzzle: &Puzzle) -> Self {
        *puzzle.clone().into_game().sheet()
    }
}

/// Consecutive puzzles of the input, sound or damaged.
#[derive(Clone)]
pub struct Chunk<T> {
    /// How many puzzles came before it.
    start: usize,
    /// The sound puzzles.
    pub grids: Vec<T>,
    /// The places of the damaged puzzles, rising, counted from the start of the chunk.
    damaged: Vec<usize>,
}

impl<T: FromPuzzle> Chunk<T> {
    fn len(&self) -> usize {
        self.grids.len() + self.damaged.len()
    }

    /// Hands over the puzzles so far, and becomes the empty chunk that follows them.
    fn take(&mut self) -> Self {
        // Send a copy and keep this buffer, which stays in this core's cache.
        let taken = self.clone();
        self.start += self.len();
        self.grids.clear();
        self.damaged.clear();
        taken
    }

    /// The chunk's output. `print` is called with the index of each grid, and the damaged puzzles
    /// keep their places between them.
    #[inline]
    pub fn page(&self, framing: Framing, mut print: impl FnMut(usize, &mut Page)) -> Page {
        let mut page = Page::with_capacity(self.len() * framing.usual_bytes());
        let mut damaged_so_far = 0;
        for place in 0..self.len() {
            if matches!(framing, Framing::Paragraphs) && self.start + place > 0 {
                page.print("\n");
            }
            if self.damaged.get(damaged_so_far) == Some(&place) {
                damaged_so_far += 1;
                page.note(Status::BadInput);
                page.print(framing.damaged_text());
            } else {
                print(place - damaged_so_far, &mut page);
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

/// Runs `work` on the input, in chunks of at most `max_chunk` puzzles.
pub fn each_chunk<T: FromPuzzle>(
    puzzles: &PuzzleOptions,
    max_chunk: usize,
    out: &mut (impl Write + Send),
    work: impl Fn(&Chunk<T>) -> Page + Sync,
) -> Result<Status, Failure> {
    let source = Source::open(&puzzles.inputs)?;
    let threads = puzzles.threads.count();
    let work = &work;
    Pipeline::run(threads, source.progress.clone(), out, |pipeline| {
        let mut chunk = Chunk {
            start: 0,
            grids: Vec::new(),
            damaged: Vec::new(),
        };
        let mut last_position = 0;
        let mut full_size = chunk_size(0, threads, max_chunk);
        let read = source.read(|event| {
            let is_idle = matches!(event, Event::Idle);
            if let Event::Puzzle(item, position) = event {
                match item {
                    Some(puzzle) => chunk.grids.push(T::from_puzzle(puzzle)),
                    None => chunk.damaged.push(chunk.len()),
                }
                last_position = position;
            }
            let enough = if is_idle { 1 } else { full_size };
            if chunk.len() >= enough {
                let taken = chunk.take();
                full_size = chunk_size(chunk.start, threads, max_chunk);
                pipeline.submit(last_position, move || work(&taken))?;
            }
            if is_idle { pipeline.catch_up() } else { Ok(()) }
        });
        // What came before a failure in the input is still worked on.
        pipeline.submit(last_position, move || work(&chunk))?;
        read
    })
}

/// Runs `print` on each puzzle of the input, in chunks of at most `max_chunk` puzzles.
pub fn each_puzzle<T: FromPuzzle>(
    puzzles: &PuzzleOptions,
    framing: Framing,
    max_chunk: usize,
    out: &mut (impl Write + Send),
    print: impl Fn(&T, &mut Page) + Sync,
) -> Result<Status, Failure> {
    each_chunk(puzzles, max_chunk, out, |chunk| {
        chunk.page(framing, |index, page| print(&chunk.grids[index], page))
    })
}
