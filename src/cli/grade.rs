//! `grade`: how each solver's trace went.

use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde_json::json;

use super::arguments::{Grade, TableFormat};
use super::pipeline::{Pace, Page, Pipeline};
use super::progress::Progress;
use super::source::{or_standard_input, refuse_output_to_input};
use super::{Failure, Status, csv, json};
use crate::format::BYTE_ORDER_MARK;
use crate::search::{Algorithm, Departure, Trace};
use crate::store;
use crate::text::{and, capitalised, counted, grouped, printable};

/// The JSON's keys, and then the details that it has inside `fault` and `departure`.
const COLUMNS: [&str; 10] = [
    "file",
    "solved",
    "steps",
    "placements",
    "fault",
    "matches",
    "fault_step",
    "fault_text",
    "departure",
    "departure_text",
];

pub fn run(arguments: &Grade, out: &mut (impl Write + Send)) -> Result<Status, Failure> {
    let paths = or_standard_input(&arguments.traces).ok_or(Failure::NoTraceGiven)?;
    refuse_output_to_input(&paths)?;
    if arguments.format != TableFormat::Csv {
        return grade_all(&paths, arguments, out);
    }
    // Any file's name may call for a byte-order mark, so no row can go out before the last is known.
    let mut table = csv::headings(columns(arguments)).into_bytes();
    let status = grade_all(&paths, arguments, &mut table)?;
    if !table.is_ascii() {
        out.write_all(BYTE_ORDER_MARK.as_bytes())?;
    }
    out.write_all(&table)?;
    Ok(status)
}

fn columns(arguments: &Grade) -> &'static [&'static str] {
    match arguments.against {
        Some(_) => &COLUMNS,
        None => &COLUMNS[..COLUMNS.len() - 2],
    }
}

fn grade_all(
    paths: &[PathBuf],
    arguments: &Grade,
    out: &mut (impl Write + Send),
) -> Result<Status, Failure> {
    let page_of = |path: &Path| {
        let mut page = Page::default();
        let report = Report::of(path, arguments.against);
        if !report.solved || report.fault.is_some() {
            page.note(Status::Unsettled);
        }
        page.print(match arguments.format {
            TableFormat::Text => report.to_text(arguments.against),
            TableFormat::Json => json::line(&report),
            TableFormat::Csv => report.to_csv(columns(arguments)),
        });
        page
    };
    let page_of = &page_of;
    let progress = Progress::new(Some(paths.len() as u64));
    Pipeline::run(arguments.threads.count(), progress, out, |pipeline| {
        (1..)
            .zip(paths)
            .try_for_each(|(done, path)| pipeline.submit(Pace::Slow, done, move || page_of(path)))
    })
}

#[derive(Default, Serialize)]
struct Report {
    file: String,
    solved: bool,
    steps: u64,
    placements: u64,
    fault: Option<Remark>,
    matches: Vec<&'static str>,
    /// It is there only if it was asked for, and is null if the trace never departs.
    #[serde(skip_serializing_if = "Option::is_none")]
    departure: Option<Option<Remark>>,
    /// Where it leaves the search that it is most like.
    #[serde(skip)]
    nearest: Option<Departure>,
}

/// Something about one step.
#[derive(Serialize)]
struct Remark {
    step: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    kind: Option<&'static str>,
    text: String,
}

impl Remark {
    /// What kept the text from being read beyond this step.
    fn unreadable(step: u64, cause: impl std::fmt::Display) -> Self {
        Self {
            step,
            kind: Some("unreadable"),
            text: capitalised(format_args!("{cause}.")),
        }
    }
}

impl Report {
    fn of(path: &Path, against: Option<Algorithm>) -> Self {
        let blank = Self {
            file: path.display().to_string(),
            departure: against.map(|_| None),
            ..Self::default()
        };
        let read = |reader| Trace::read_until_error(reader, store::puzzle_of_trace);
        let (trace, error) = match open(path).and_then(|it| read(it).map_err(|it| it.to_string())) {
            Ok(read) => read,
            Err(cause) => {
                let fault = Some(Remark::unreadable(0, cause));
                return Self { fault, ..blank };
            }
        };
        let fault = trace.first_fault().map(|(step, fault)| Remark {
            step,
            kind: Some(fault.kind()),
            text: fault.sentence(trace.clues().variant()),
        });
        let departure = |algorithm| {
            trace.departure_from(algorithm).map(|departure| Remark {
                step: departure.step,
                kind: None,
                text: departure.to_string(),
            })
        };
        Self {
            solved: trace.is_solved(),
            steps: trace.steps(),
            placements: trace.placements(),
            fault: fault.or(error.map(|error| Remark::unreadable(trace.steps(), error))),
            matches: trace.matches().iter().map(|it| it.name()).collect(),
            departure: against.map(departure),
            nearest: trace.departure(),
            ..blank
        }
    }

    fn to_text(&self, against: Option<Algorithm>) -> String {
        let mut lines = vec![format!(
            "{}: {}, with {} and {}",
            self.file,
            if self.solved { "solved" } else { "not solved" },
            counted(self.steps, "step"),
            counted(self.placements, "placement"),
        )];
        if let Some(Remark { step, text, .. }) = &self.fault {
            lines.push(format!("Fault at step {}. {text}", grouped(*step)));
        }
        if !self.matches.is_empty() {
            lines.push(format!("It matches {}.", and(&self.matches)));
        } else if self.placements > 0 {
            lines.push("It matches no built-in search.".into());
        }
        let departs = |algorithm: Algorithm, step, text: &str| {
            let (name, step) = (algorithm.name(), grouped(step));
            format!("It departs from {name} at step {step}. {text}")
        };
        lines.extend(match (against, &self.departure) {
            (Some(algorithm), Some(Some(it))) => Some(departs(algorithm, it.step, &it.text)),
            (Some(algorithm), _) => (self.placements > 0)
                .then(|| format!("It never departs from {}.", algorithm.name())),
            (None, _) => (self.nearest.filter(|_| self.matches.is_empty()))
                .map(|it| departs(it.algorithm, it.step, &it.to_string())),
        });
        Vec::from_iter(lines.iter().map(|line| printable(line))).join("\n  ") + "\n"
    }

    fn to_csv(&self, columns: &[&str]) -> String {
        let mut fields = json!(self);
        for (column, [outer, inner]) in [
            ("fault_step", ["fault", "step"]),
            ("fault_text", ["fault", "text"]),
            ("fault", ["fault", "kind"]),
            ("departure_text", ["departure", "text"]),
            ("departure", ["departure", "step"]),
        ] {
            fields[column] = fields[outer][inner].clone();
        }
        csv::row(columns, &fields)
    }
}

fn open(path: &Path) -> Result<Box<dyn Read>, String> {
    if path == "-" {
        return Ok(Box::new(io::stdin()));
    }
    let (file, _) = store::open(path).map_err(|error| error.to_string())?;
    Ok(Box::new(file))
}
