//! Deductions in plain sentences: where to look, why the step holds, and what it does.

mod nudge;
mod outcome;
mod phrases;
mod reason;
