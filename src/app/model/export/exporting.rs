//! Making pages and pictures of what is on show.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::exporter::{Exported, Job};
use crate::app::commands::Condition;
use crate::app::model::{
    Dialog, Effect, Export, Message, Model, PrintState, RunExport, Theme, scenes, status,
};
use crate::draw::{Palette, Scene};
use crate::export::{Booklet, Kind, Picture, Puzzle, Report, Run, Style};
use crate::store::{self, Overwrite, Tab};
use crate::text::{counted, shortened};
use crate::worker::Died;

const USUAL_STEPS: u64 = 100;
/// Up to this step, a run is offered from its start.
const WHOLE_RUN: u64 = 300;
/// The most characters of a setter's name that stand beside a title.
const LONGEST_SETTER: usize = 30;

/// The board and the words that a picture is made of.
struct Shown {
    scene: Scene,
    title: String,
    /// The setter.
    label: String,
    caption: String,
}

impl Shown {
    fn picture(&self) -> Picture<'_> {
        Picture {
            scene: &self.scene,
            title: &self.title,
            label: &self.label,
            caption: &self.caption,
        }
    }
}

impl Model {
    pub(crate) fn show_print(&mut self) {
        let print = PrintState::new(self.game(), self.collection.as_ref(), &self.settings);
        self.dialog = Some(Dialog::Print(print.into()));
    }

    /// What the Print dialog has made, once it is ready.
    fn booklet(&self) -> Option<Arc<Booklet>> {
        match &self.dialog {
            Some(Dialog::Print(print)) => print.booklet(),
            _ => None,
        }
    }

    pub(crate) fn save_booklet(&mut self) {
        if let Some(booklet) = self.booklet() {
            self.choose_file_to_save(Some(Export::Booklet(booklet)));
        }
    }

    pub(crate) fn view_booklet(&mut self) {
        let Some(booklet) = self.booklet() else {
            return;
        };
        self.dialog = None;
        if self.may_export() {
            let job = self.job(Export::Booklet(booklet), Kind::Pdf);
            let data_folder = self.library.folder().into();
            self.exporter.write_and_view(data_folder, job, &self.wake);
        }
    }

    /// The steps follow the run, and the form is the one that was last chosen.
    pub(crate) fn show_run_export(&mut self) {
        let usual = self.usual_run_export();
        let RunExport { tree, kind, .. } = self.run_export.unwrap_or(usual);
        self.choose_run_export(RunExport {
            tree,
            kind,
            ..usual
        });
    }

    pub(crate) fn choose_run_export(&mut self, run: RunExport) {
        self.run_export = Some(run);
        self.dialog = Some(Dialog::ExportRun(run));
    }

    /// The steps that the timeline is zoomed in to or else, if there are any, those that led here.
    fn usual_run_export(&self) -> RunExport {
        let steps = match self.puzzle.runs.of(Tab::Solve) {
            Some(playback) if playback.is_zoomed() => playback.window(),
            Some(playback) if playback.run.position() > 0 => match playback.run.position() {
                here @ ..=WHOLE_RUN => 0..here,
                here => here - USUAL_STEPS..here,
            },
            _ => 0..USUAL_STEPS,
        };
        RunExport {
            first: steps.start,
            last: steps
                .end
                .min(steps.start.saturating_add(Run::MAX_FRAMES - 1)),
            tree: None,
            kind: Kind::Gif,
        }
    }

    /// What Save As means by a name with an export's extension.
    pub(crate) fn export_for(&self, path: &Path) -> Option<Export> {
        Some(match Kind::of(path).ok()? {
            Kind::Pdf => Export::Page,
            Kind::Png | Kind::Svg => Export::Picture,
            Kind::Gif => Export::Run(self.usual_run_export()),
        })
    }

    /// A name with no extension takes the usual one.
    pub(crate) fn export_to(&mut self, export: Export, mut path: PathBuf, overwrite: &Overwrite) {
        self.dialog = None;
        let kinds = export.kinds();
        if path.extension().is_none() {
            path.set_extension(kinds[0].extension());
        }
        let fits = |kind: &Kind| matches!(export, Export::Run(_)) || kinds.contains(kind);
        let Some(kind) = Kind::of(&path).ok().filter(fits) else {
            let extensions =
                crate::text::or(kinds.iter().map(|kind| format!(".{}", kind.extension())));
            let error = store::Error::new(
                "export to",
                &path,
                format_args!("the name must end in {extensions}"),
            );
            return self.say(Message::bad(format_args!("{error}.")));
        };
        let obstacles = [
            (self.puzzle.analysis.is_unknown(), Condition::RulesAreRead),
            (self.is_veiled(), Condition::Unveiled),
            (self.lacks_short_proof(), Condition::StepsPlanned),
        ];
        if let Export::Run(_) = export
            && let Some((_, obstacle)) = obstacles.into_iter().find(|&(stands, _)| stands)
        {
            let reason = obstacle.reason();
            let words = format!("{reason}, so there is no run to export.");
            self.say(Message::bad(words));
        } else if *overwrite != Overwrite::Allowed && path.is_file() {
            self.dialog = Some(Dialog::Overwrite(path, Some(export)));
        } else if self.may_export() {
            let job = self.job(export, kind);
            self.exporter.write(path, job, &self.wake);
        }
    }

    /// There is one export at a time. If one is under way, this tells the user.
    fn may_export(&mut self) -> bool {
        if self.exporter.is_busy() {
            let words = "Another export was under way, so this one was not made.";
            self.say(Message::bad(words));
        }
        !self.exporter.is_busy()
    }

    fn job(&mut self, export: Export, kind: Kind) -> Job {
        let solved = match &export {
            Export::Booklet(booklet) if booklet.solutions => booklet
                .puzzles
                .iter()
                .map(|puzzle| puzzle.sheet.clues())
                .collect(),
            Export::Page if self.settings.pages.solutions => vec![self.clues().clone()],
            Export::Run(_) => vec![self.clues().clone()],
            _ => Vec::new(),
        };
        self.solver_seen_on.extend(solved);
        match export {
            Export::Picture => {
                let shown = self.shown();
                let style = self.style(kind, false);
                Box::new(move |out, _| shown.picture().write(kind, &style, out))
            }
            Export::Page => {
                let this = Puzzle {
                    number: 1,
                    title: self.game().title().into(),
                    sheet: self.game().sheet().clone(),
                };
                let mut booklet = self.settings.pages.booklet(vec![this]);
                booklet.per_page = Default::default();
                Box::new(move |out, watch| booklet.write(out, watch))
            }
            Export::Chart => self.chart_job(kind, self.style(kind, true)),
            Export::Booklet(booklet) => Box::new(move |out, watch| booklet.write(out, watch)),
            Export::Run(RunExport {
                first, last, tree, ..
            }) => {
                let run = Run {
                    title: self.game().title().into(),
                    search: self.plan(Tab::Solve).sources[0].search(self.clues()),
                    steps: first..=last,
                    tree,
                    frame_time: Run::FRAME_TIME,
                };
                let style = self.style(kind, tree.is_some());
                Box::new(move |out, watch| run.write(kind, &style, out, watch))
            }
        }
    }

    pub(crate) fn copy_picture(&mut self) {
        if !self.may_export() {
            return;
        }
        let shown = self.shown();
        let style = self.style(Kind::Png, false);
        self.exporter
            .start(&self.wake, move |_| match shown.picture().pixels(&style) {
                Ok((pixels, report)) => Exported::Picture(pixels.into(), report),
                Err(cause) => Exported::Failed(cause.to_string()),
            });
    }

    /// Dark only if the user chose that, as most pictures end up on something white.
    fn style(&self, kind: Kind, has_tree: bool) -> Style {
        let palette = match self.settings.theme {
            Theme::Dark => Palette::DARK,
            Theme::Light | Theme::System => Palette::LIGHT,
        };
        Style {
            width: Style::usual_width(kind, has_tree, self.clues().size()),
            palette,
        }
    }

    fn shown(&self) -> Shown {
        let (scene, has_caption) = match self.tab {
            Tab::Play => (scenes::of_game(self), self.puzzle.hints.hint().is_some()),
            Tab::Solve => (scenes::of_search(self, 0), self.playback().is_some()),
            Tab::Compare | Tab::Design => (scenes::of_clues(self), false),
        };
        Shown {
            scene,
            title: self.game().title().into(),
            label: match self.game().variant().presentation().setter.as_str() {
                "" => String::new(),
                setter => format!("by {}", shortened(setter, LONGEST_SETTER)),
            },
            caption: if has_caption {
                status::of_board(self).text
            } else {
                String::new()
            },
        }
    }

    pub(crate) fn cancel_export(&mut self) {
        if self.exporter.cancel() {
            self.say(Message::plain(
                "The export was cancelled, and left no file.",
            ));
        }
    }

    pub(crate) fn poll_exports(&mut self) -> Result<(), Died> {
        if let Some((exported, is_viewed)) = self.exporter.poll(&self.wake)? {
            let message = match exported {
                Exported::File { path, report } if is_viewed => done(
                    &format!(
                        "{} is opening in your PDF viewer, which prints it",
                        path.display()
                    ),
                    &report,
                ),
                Exported::File { path, report } => {
                    let name = path.file_name().unwrap_or_default().display();
                    let part = if Kind::of(&path).is_ok_and(|kind| kind == Kind::Gif) {
                        "frame"
                    } else {
                        "page"
                    };
                    match report.pages {
                        1 => done(&format!("Exported {name}"), &report),
                        parts => done(
                            &format!("Exported {name}, with {}", counted(parts as u64, part)),
                            &report,
                        ),
                    }
                }
                Exported::Picture(pixels, report) => {
                    self.effects.push(Effect::CopyPicture(pixels));
                    done("Copied the board as a picture", &report)
                }
                Exported::Failed(cause) => Message::bad(format_args!("{cause}.")),
            };
            self.say(message);
        }
        if let Some(message) = self.exporter.poll_viewer()? {
            self.say(message);
        }
        Ok(())
    }
}

fn done(what: &str, report: &Report) -> Message {
    if report.missing.is_empty() {
        Message::good(format_args!("{what}."))
    } else {
        Message::bad(format_args!("{what}, but {}.", report.missing))
    }
}
