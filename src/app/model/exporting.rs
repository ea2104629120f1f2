//! Making pages and pictures of what is on show.

use std::path::{Path, PathBuf};

use super::exporter::{Exported, Job};
use super::printing::{Printing, puzzle};
use super::{Dialog, Effect, Message, Model, Tab, Theme, scenes};
use crate::app::commands::Condition;
use crate::draw::{Palette, Scene};
use crate::export::{Kind, Picture, Report, Run, Style};
use crate::store::{self, Overwrite};
use crate::text::counted;
use crate::worker::Died;

const USUAL_STEPS: u64 = 100;

/// What is to go in a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Export {
    /// The board as it is shown.
    Picture,
    /// The puzzle on a page, with the player's progress.
    Page,
    /// What the Print dialog has made.
    Booklet,
    Run(RunExport),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RunExport {
    pub first: u64,
    pub last: u64,
    pub tree: bool,
    pub kind: Kind,
}

impl Export {
    /// The kinds that it can be, the usual one first.
    pub fn kinds(self) -> Vec<Kind> {
        match self {
            Self::Picture => vec![Kind::Png, Kind::Svg, Kind::Pdf],
            Self::Page | Self::Booklet => vec![Kind::Pdf],
            Self::Run(run) => vec![run.kind],
        }
    }
}

impl RunExport {
    pub fn obstacle(self) -> Option<&'static str> {
        match self.last.checked_sub(self.first) {
            None => Some("The range ends before it starts"),
            Some(steps) if steps >= Run::MAX_FRAMES => Some("An export has at most 5,000 steps"),
            Some(_) => None,
        }
    }
}

/// The board and the words that a picture is made of.
struct Shown {
    scene: Scene,
    title: String,
    caption: String,
}

impl Shown {
    fn picture(&self) -> Picture<'_> {
        Picture {
            scene: &self.scene,
            title: &self.title,
            label: "",
            caption: &self.caption,
        }
    }
}

impl Model {
    pub(super) fn show_print(&mut self) {
        self.printing = Some(Printing::new(
            self.game(),
            self.collection.as_ref(),
            &self.settings,
        ));
        self.dialog = Some(Dialog::Print);
    }

    pub(super) fn view_booklet(&mut self) {
        self.dialog = None;
        if self.may_export()
            && let Some(job) = self.job(Export::Booklet, Kind::Pdf)
        {
            let data_folder = self.shelf.folder().into();
            self.exporter.write_and_view(data_folder, job, &self.wake);
        }
    }

    /// The steps that the timeline is zoomed in to or else, if there are any, those that led here.
    pub(super) fn usual_run_export(&self) -> RunExport {
        let steps = match self.runs.of(Tab::Solve) {
            Some(playback) if playback.is_zoomed() => playback.window(),
            Some(playback) if playback.run.position() > 0 => {
                playback.run.position().saturating_sub(USUAL_STEPS)..playback.run.position()
            }
            _ => 0..USUAL_STEPS,
        };
        RunExport {
            first: steps.start,
            last: steps
                .end
                .min(steps.start.saturating_add(Run::MAX_FRAMES - 1)),
            tree: false,
            kind: Kind::Gif,
        }
    }

    /// What Save As means by a name with an export's extension.
    pub(super) fn export_for(&self, path: &Path) -> Option<Export> {
        Some(match Kind::of(path).ok()? {
            Kind::Pdf => Export::Page,
            Kind::Png | Kind::Svg => Export::Picture,
            Kind::Gif => Export::Run(self.usual_run_export()),
        })
    }

    /// A name with no extension takes the usual one.
    pub(super) fn export_to(&mut self, export: Export, mut path: PathBuf, overwrite: &Overwrite) {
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
            return self.messages.say(Message::bad(format_args!("{error}.")));
        };
        if matches!(export, Export::Run(_)) && self.lacks_short_proof() {
            let reason = Condition::StepsPlanned.reason();
            let words = format!("{reason}, so there is no run to export.");
            self.messages.say(Message::bad(words));
        } else if *overwrite != Overwrite::Allowed && path.is_file() {
            self.dialog = Some(Dialog::Overwrite(path, Some(export)));
        } else if self.may_export()
            && let Some(job) = self.job(export, kind)
        {
            self.exporter.write(path, job, &self.wake);
            let has_solution = export == Export::Page && self.settings.pages.solutions;
            if has_solution || matches!(export, Export::Run(_)) {
                self.note_solver_seen();
            }
        }
    }

    /// There is one export at a time, and none is cut short unasked. If not now, it says so.
    fn may_export(&mut self) -> bool {
        if self.exporter.is_busy() {
            let words = "Another export was under way, so this one was not made.";
            self.messages.say(Message::bad(words));
        }
        !self.exporter.is_busy()
    }

    fn job(&self, export: Export, kind: Kind) -> Option<Job> {
        Some(match export {
            Export::Picture => {
                let shown = self.shown();
                let style = self.style(kind, false);
                Box::new(move |out, _| shown.picture().write(kind, &style, out))
            }
            Export::Page => {
                let this = puzzle(1, self.game().title(), *self.game().sheet());
                let mut booklet = self.settings.pages.booklet(vec![this]);
                booklet.per_page = Default::default();
                Box::new(move |out, watch| booklet.write(out, watch))
            }
            Export::Booklet => {
                let booklet = self.printing.as_ref()?.booklet()?;
                Box::new(move |out, watch| booklet.write(out, watch))
            }
            Export::Run(RunExport {
                first, last, tree, ..
            }) => {
                let run = Run {
                    title: self.game().title().into(),
                    search: self.plan(Tab::Solve).sources[0].search(&self.analysis.clues),
                    steps: first..=last,
                    tree,
                    frame_time: Run::FRAME_TIME,
                };
                let style = self.style(kind, tree);
                Box::new(move |out, watch| run.write(kind, &style, out, watch))
            }
        })
    }

    pub(super) fn copy_picture(&mut self) {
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
            width: Style::usual_width(kind, has_tree),
            palette,
        }
    }

    fn shown(&self) -> Shown {
        let (scene, has_caption) = match self.tab {
            Tab::Play => (scenes::of_game(self), self.advice.hint().is_some()),
            Tab::Solve => (scenes::of_search(self, 0), self.playback().is_some()),
            Tab::Compare => (Scene::of_clues(&self.analysis.clues), false),
        };
        Shown {
            scene,
            title: self.game().title().into(),
            caption: if has_caption {
                super::status::of_board(self).text
            } else {
                String::new()
            },
        }
    }

    pub(super) fn cancel_export(&mut self) {
        if self.exporter.cancel() {
            self.messages.say(Message::plain(
                "The export was cancelled, and left no file.",
            ));
        }
    }

    pub(super) fn poll_exports(&mut self) -> Result<(), Died> {
        if let Some(printing) = &mut self.printing {
            printing.follow(self.settings.pages, &self.wake)?;
        }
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
            self.messages.say(message);
        }
        if let Some(message) = self.exporter.poll_viewer()? {
            self.messages.say(message);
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
