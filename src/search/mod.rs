//! Algorithms that can be watched one step at a time, and rewound.
//!
//! ```
//! use ninefold::search::{Algorithm, Outcome, Search};
//!
//! let clues = ninefold::examples::INKALA_2012.clues();
//! let mut search = Search::new(Algorithm::default(), &clues);
//! search.step();
//! assert_eq!(search.snapshot().caption, "Row 1, column 2 takes 1, the lowest digit that fits.");
//!
//! search.advance(u64::MAX);
//! assert_eq!(search.outcome(), Some(Outcome::Solved));
//! assert_eq!(search.counters().placements, 49_558);
//! ```
//!
//! A [`Timeline`] goes to any step, forwards or back.
//!
//! ```
//! # use ninefold::search::{Algorithm, Search, Timeline};
//! # let clues = ninefold::examples::INKALA_2012.clues();
//! let mut timeline = Timeline::new(Search::new(Algorithm::named("mrv").unwrap(), &clues));
//! timeline.seek(5_000);
//! timeline.seek(40);
//! assert_eq!(timeline.search().counters().steps, 40);
//! ```

mod algorithms;
mod clause;
mod dead_end;
mod engine;
mod fault;
mod fit;
mod handle;
mod history;
mod implications;
mod matrix;
#[cfg(feature = "cli")]
mod measurement;
mod orientation;
mod pace;
mod profile;
mod pruning;
mod reason;
mod snapshot;
mod stack;
mod step;
#[cfg(feature = "cli")]
mod stopwatch;
mod switches;
mod timeline;
mod trace;
mod trail;
mod whole_tree;
mod workings;
mod wrong_row;
mod zoom;

pub use algorithms::{Algorithm, UnknownAlgorithm};
pub use clause::{Clause, Literal, Origin};
pub use dead_end::{DeadEnd, DeadEndKind};
pub use fault::Fault;
pub use handle::Search;
pub use implications::{Conflict, Implication, ImplicationGraph};
pub use orientation::{Corner, Direction, Orientation};
pub use profile::Profile;
pub use reason::{Reason, Status};
pub use snapshot::Snapshot;
pub use stack::{Branch, BranchState, StackRow, Subject};
pub use step::{Counters, Outcome, Step};
pub use switches::{Inference, Switches};
pub use timeline::Timeline;
pub use trace::{Departure, Trace, TraceError};
pub use whole_tree::{NoWholeTree, TreeJump, TreeNode, WholeTree};
pub use workings::{Arcs, Cover, Jump, QueuedArc, Repair, Workings};

#[cfg(feature = "cli")]
#[doc(hidden)]
pub use measurement::{Figure, Measurement, Metric, Summary};
#[cfg(feature = "cli")]
#[doc(hidden)]
pub use stopwatch::{Stopwatch, timed};
pub(crate) use wrong_row::WrongRowFinder;
pub(crate) use zoom::Zoom;
