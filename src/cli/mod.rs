//! The command line: one function for each subcommand, writing to any `Write`.

mod arguments;
mod check;
mod chunks;
mod command;
mod compare;
mod convert;
mod count;
mod csv;
mod explain;
#[cfg(feature = "export")]
mod export;
mod failure;
mod frame;
mod games;
mod generate;
mod grade;
mod json;
mod launch;
mod live;
mod marked_csv;
mod minimise;
mod pipeline;
mod progress;
mod rate;
#[cfg(feature = "scan")]
mod scan;
mod solve;
mod source;
mod target;
mod trace;

use std::error::Error;
use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::CommandFactory;

use crate::solver::Verdict;
use crate::store::Origin;
use crate::text::printable;
use command::{Arguments, Subcommand};
use failure::{Failure, Unreadable};

/// Less than a full job's page of solutions, which so goes out with no copy.
const OUTPUT_BUFFER_BYTES: usize = 32 * 1024;

/// How a subcommand went. The worst of its puzzles decides, and the number is the exit code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    #[default]
    Success = 0,
    /// Not exactly one solution, a search that gave up, rules that cannot be read, a reading that is not sure,
    /// or a trace that fails.
    Unsettled = 1,
    BadInput = 2,
}

impl Status {
    fn of<Solution>(verdict: &Verdict<Solution>) -> Self {
        if verdict.solution().is_some() {
            Self::Success
        } else {
            Self::Unsettled
        }
    }
}

/// Opens the window on a puzzle, or on the last game, and returns when it is closed.
pub type Window = fn(Option<Origin>) -> Result<(), Box<dyn Error + Send + Sync>>;

/// Runs the program. With no subcommand it calls `window`.
pub fn main(window: Window) -> ExitCode {
    let arguments = Arguments::of_this_process();
    let result = match arguments.subcommand {
        Some(subcommand) => {
            let mut out = BufWriter::with_capacity(OUTPUT_BUFFER_BYTES, io::stdout());
            run(subcommand, &mut out)
        }
        None => arguments
            .input
            .map(launch::origin)
            .transpose()
            .and_then(|origin| {
                window(origin).map_err(Failure::Window)?;
                Ok(Status::Success)
            }),
    };
    let status = match result {
        Ok(status) => status,
        // The reader has all that it wants, as in `ninefold generate --count 1000 | head`.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => Status::Success,
        Err(failure) => {
            warn(failure);
            Status::BadInput
        }
    };
    ExitCode::from(status as u8)
}

fn run(subcommand: Subcommand, out: &mut (impl Write + Send)) -> Result<Status, Failure> {
    let result = match subcommand {
        Subcommand::Solve(arguments) => solve::run(&arguments, out),
        Subcommand::Check(arguments) => check::run(&arguments, out),
        Subcommand::Count(arguments) => count::run(&arguments, out),
        Subcommand::Minimise(arguments) => minimise::run(&arguments, out),
        Subcommand::Compare(arguments) => compare::run(&arguments, out),
        Subcommand::Convert(arguments) => convert::run(&arguments, out),
        Subcommand::Explain(arguments) => explain::run(&arguments, out),
        Subcommand::Rate(arguments) => rate::run(&arguments, out),
        Subcommand::Generate(arguments) => generate::run(&arguments, out),
        Subcommand::Trace(arguments) => trace::run(&arguments, out),
        Subcommand::Grade(arguments) => grade::run(&arguments, out),
        #[cfg(feature = "scan")]
        Subcommand::Scan(arguments) => scan::run(&arguments, out),
        #[cfg(feature = "export")]
        Subcommand::Export(arguments) => export::run(&arguments),
        Subcommand::Games(arguments) => games::run(&arguments, out),
        Subcommand::Completions { shell } => completions(shell, out),
        Subcommand::Man { folder } => {
            clap_mangen::generate_to(Arguments::command(), folder)?;
            Ok(Status::Success)
        }
    };
    out.flush()?;
    result
}

fn completions(shell: clap_complete::Shell, out: &mut impl Write) -> Result<Status, Failure> {
    // The generator panics if a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "ninefold", &mut script);
    out.write_all(&script)?;
    Ok(Status::Success)
}

/// Prints to standard error. Unlike `eprintln!`, it does not panic when that is closed.
fn warn(message: impl std::fmt::Display) {
    // A message may quote a file's name or its text.
    let _ = writeln!(
        io::stderr(),
        "ninefold: {}",
        printable(&message.to_string())
    );
}
