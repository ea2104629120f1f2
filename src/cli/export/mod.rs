//! `export`: puzzles, a run or a worked solution as PDF, SVG, PNG or GIF.

mod arguments;

use std::io::Write;
use std::ops::ControlFlow;
use std::time::Duration;

use super::frame::UNREADABLE_RULES;
use super::progress::Progress;
use super::source::{Event, Source};
use super::{Failure, Status, explain, target, warn};
use crate::draw::Scene;
use crate::export::{
    Booklet, Difficulty, Error, Kind, Picture, Puzzle, Report, Run, Watch, WorkedSolution,
};
use crate::game::Sheet;
use crate::search::Search;
use crate::solver::{Budget, Verdict, solve_within};
use crate::store;
use crate::text::grouped;
use crate::variant::Board;
pub use arguments::Arguments;
use arguments::{OPEN_END, Subject};

/// The length of the progress bar.
const PROGRESS_STEPS: u64 = 1000;

pub fn run(arguments: &Arguments) -> Result<Status, Failure> {
    let kind = Kind::of(&arguments.output).map_err(|error| refusal(arguments, error))?;
    let mut source = Source::open(&arguments.inputs)?;
    if source.has_file(&arguments.output) {
        return Err(refusal(arguments, "it is the input; choose another name"));
    }
    let trace = source.trace()?;
    let subject = arguments.subject(kind, trace.is_some());
    let subject = subject.map_err(|cause| refusal(arguments, cause))?;

    let export = Export { arguments, kind };
    if let Some(trace) = trace {
        let search = Search::replay(trace.into());
        export.run(arguments.title.clone().unwrap_or_default(), search)?;
        return Ok(Status::Success);
    }
    let puzzles = export.read(source, subject)?;
    let first = &puzzles[0];
    let faults: Vec<_> = puzzles.iter().map(fault_of).collect();
    if faults[0] == Some(Verdict::Unknown)
        && matches!(subject, Subject::Run | Subject::WorkedSolution)
    {
        warn(format_args!(
            "the puzzle has no steps to export. {UNREADABLE_RULES}"
        ));
        return Ok(Status::Unsettled);
    }
    match (subject, arguments.algorithm) {
        (Subject::Run, Some(algorithm)) => {
            let search = arguments.search.start(algorithm, &first.sheet.clues());
            export.run(first.title.clone(), search)?;
        }
        (Subject::WorkedSolution, _) => export.worked_solution(first)?,
        (Subject::Picture, _) => export.picture(first)?,
        _ => export.booklet(puzzles)?,
    }
    Ok(report(faults))
}

fn refusal(arguments: &Arguments, cause: impl ToString) -> Failure {
    store::Error::new("export to", &arguments.output, cause).into()
}

/// The verdict on a puzzle that lacks exactly one solution. A blank board is there to be filled in.
fn fault_of(puzzle: &Puzzle) -> Option<Verdict<Board>> {
    let clues = Some(puzzle.sheet.clues()).filter(|clues| !clues.is_blank())?;
    Some(solve_within(&clues, &mut Budget::full())).filter(|it| it.solution().is_none())
}

/// Warns of the first few such puzzles, as they were exported all the same.
fn report(faults: Vec<Option<Verdict<Board>>>) -> Status {
    const MOST_WARNINGS: usize = 10;
    let numbered = (1..).zip(faults);
    let mut faults = numbered.filter_map(|(number, fault)| Some((number, fault?)));
    let mut status = Status::Success;
    for (number, verdict) in faults.by_ref().take(MOST_WARNINGS) {
        let subject = if verdict == Verdict::Unknown {
            "it "
        } else {
            ""
        };
        warn(format_args!("puzzle {number}: {subject}{verdict}"));
        status = Status::Unsettled;
    }
    if let more @ 1.. = faults.count() {
        warn(format_args!(
            "and {} more without exactly one solution",
            grouped(more as u64)
        ));
    }
    status
}

struct Export<'a> {
    arguments: &'a Arguments,
    kind: Kind,
}

impl Export<'_> {
    /// At least one puzzle. It stops at the first that is damaged or one too many, so an endless
    /// input ends.
    fn read(&self, source: Source, subject: Subject) -> Result<Vec<Puzzle>, Failure> {
        let arguments = self.arguments;
        let mut puzzles = Vec::new();
        source.read(|event| {
            let Event::Puzzle(puzzle, _) = event else {
                return Ok(());
            };
            let Some(puzzle) = puzzle.cloned() else {
                return Err(refusal(arguments, "a puzzle in the input is damaged"));
            };
            if subject != Subject::Booklet && !puzzles.is_empty() {
                let cause =
                    "the input has several puzzles, and only a PDF of puzzles holds more than one";
                return Err(refusal(arguments, cause));
            }
            if puzzles.len() == Booklet::MAX_PUZZLES {
                let most = Booklet::MAX_PUZZLES;
                return Err(refusal(arguments, Error::TooManyPuzzles { most }));
            }
            let game = puzzle.into_game();
            puzzles.push(Puzzle {
                number: puzzles.len() as u64 + 1,
                title: arguments.title.as_deref().unwrap_or(game.title()).into(),
                sheet: if arguments.clues_only {
                    Sheet::of(game.sheet().clues())
                } else {
                    game.sheet().clone()
                },
            });
            Ok(())
        })?;
        if puzzles.is_empty() {
            return Err(refusal(arguments, Error::NoPuzzles));
        }
        Ok(puzzles)
    }

    fn booklet(&self, puzzles: Vec<Puzzle>) -> Result<(), Failure> {
        let booklet = Booklet {
            puzzles,
            per_page: self.arguments.per_page.unwrap_or_default(),
            paper: self.arguments.paper.unwrap_or_default(),
            solutions: self.arguments.solutions,
        };
        self.save(|out, watch| booklet.write(out, watch))?;
        Ok(())
    }

    fn picture(&self, puzzle: &Puzzle) -> Result<(), Failure> {
        // With no title it is the board alone.
        let label = match puzzle.title.as_str() {
            "" => String::new(),
            _ => Difficulty::of(puzzle.sheet.clues()).to_string(),
        };
        let picture = Picture {
            scene: &Scene::of_sheet(&puzzle.sheet),
            title: &puzzle.title,
            label: &label,
            caption: "",
        };
        let style = self
            .arguments
            .style(self.kind, puzzle.sheet.variant().size());
        self.save(|out, _| picture.write(self.kind, &style, out))?;
        Ok(())
    }

    fn worked_solution(&self, puzzle: &Puzzle) -> Result<(), Failure> {
        let solution = WorkedSolution {
            title: puzzle.title.clone(),
            start: explain::start_of(puzzle.sheet.clone()),
            short: self.arguments.short,
            paper: self.arguments.paper.unwrap_or_default(),
        };
        self.save(|out, watch| solution.write(out, watch))?;
        Ok(())
    }

    fn run(&self, title: String, search: Search) -> Result<(), Failure> {
        let arguments = self.arguments;
        let steps = arguments.steps.clone().unwrap_or(0..=OPEN_END);
        let (first, last) = (*steps.start(), *steps.end());
        if first > arguments.search.max_steps {
            let most = grouped(arguments.search.max_steps);
            let cause = format!("the range starts after step {most}; --max-steps allows more");
            return Err(refusal(arguments, cause));
        }
        let run = Run {
            title,
            search,
            steps,
            tree: arguments.tree(self.kind),
            frame_time: arguments
                .delay
                .map_or(Run::FRAME_TIME, Duration::from_millis),
        };
        let style = arguments.style(self.kind, run.search.snapshot().grid.size());
        let report = self.save(|out, watch| run.write(self.kind, &style, out, watch))?;
        let reached = first + report.pages as u64 - 1;
        if reached < last && last != OPEN_END {
            warn(format_args!(
                "the run ends at step {}, and so does the export",
                grouped(reached)
            ));
        }
        Ok(())
    }

    /// Does a job under a progress bar, into a file that appears only once it is complete.
    fn save(
        &self,
        job: impl FnOnce(&mut dyn Write, Watch) -> Result<Report, Error>,
    ) -> Result<Report, Failure> {
        let progress = Progress::new(Some(PROGRESS_STEPS));
        let mut watch = |share: f32| {
            progress.move_to((share * PROGRESS_STEPS as f32) as u64);
            ControlFlow::Continue(())
        };
        let report = target::write(&self.arguments.output, |out| job(out, &mut watch))
            .map_err(|error| refusal(self.arguments, error))?;
        if !report.missing.is_empty() {
            let remedy = match self.kind {
                Kind::Svg => "a viewer will look for another font",
                _ => "each is drawn as a box",
            };
            progress.warn(format_args!("{}; {remedy}", report.missing));
        }
        Ok(report)
    }
}
