//! The command line: one function for each subcommand, writing to any `Write`.

mod arguments;
mod check;
mod compare;
mod convert;
mod explain;
mod generate;
mod json;
mod pipeline;
mod progress;
mod solve;
mod source;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use crate::store::Origin;
use crate::text::cause_of;
use arguments::{Arguments, Command};

/// How a command went. The worst of its puzzles decides, and the number is the exit code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    #[default]
    Success = 0,
    NotUnique = 1,
    BadInput = 2,
}

impl Status {
    fn of(verdict: &crate::solver::Verdict) -> Self {
        if verdict.solution().is_some() {
            Self::Success
        } else {
            Self::NotUnique
        }
    }
}

/// Why a command could not go on.
#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("cannot write the output: {}", cause_of(.0))]
    Output(#[from] io::Error),
    #[error(transparent)]
    File(#[from] crate::store::Error),
    #[error("{0}")]
    Other(String),
}

type Outcome = Result<Status, Failure>;

/// Runs the program. With no subcommand it calls `window`, whose error is a sentence for the user.
pub fn main(window: impl FnOnce(Option<Origin>) -> Result<(), String>) -> ExitCode {
    let Arguments { input, command } = Arguments::parse();
    let outcome = match command {
        Some(command) => run(
            command,
            &mut BufWriter::with_capacity(1 << 16, io::stdout()),
        ),
        None => source::launch(input)
            .and_then(|launch| window(launch).map_err(Failure::Other))
            .map(|()| Status::Success),
    };
    ExitCode::from(match outcome {
        Ok(status) => status as u8,
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => 0,
        Err(failure) => {
            warn(failure);
            Status::BadInput as u8
        }
    })
}

fn run(command: Command, out: &mut (impl Write + Send)) -> Outcome {
    let outcome = match command {
        Command::Solve(arguments) => solve::run(&arguments, out),
        Command::Check(arguments) => check::run(&arguments, out),
        Command::Compare(arguments) => compare::run(&arguments, out),
        Command::Convert(arguments) => convert::run(&arguments, out),
        Command::Explain(arguments) => explain::explain(&arguments, out),
        Command::Rate(arguments) => explain::rate(&arguments, out),
        Command::Generate(arguments) => generate::run(&arguments, out),
        Command::Completions { shell } => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "ninefold", &mut script);
            out.write_all(&script)
                .map(|()| Status::Success)
                .map_err(Failure::from)
        }
    };
    out.flush()?;
    outcome
}

/// Unlike `eprintln!`, this does not panic when standard error is closed.
fn warn(message: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "ninefold: {message}");
}
