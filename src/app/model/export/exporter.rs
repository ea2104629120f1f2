//! An export that is under way, off the window's thread.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use crate::app::model::platform::Viewer;
use crate::app::model::{BackgroundResult, Message};
use crate::export::{Error, Pixels, Report, Watch};
use crate::store::{self, Replacement};
use crate::worker::{Died, Task, Wake};

/// Writes a file's bytes.
pub type Job = Box<dyn FnOnce(&mut dyn Write, Watch) -> Result<Report, Error> + Send>;

/// What an export came to.
pub enum Exported {
    File { path: PathBuf, report: Report },
    Picture(Arc<Pixels>, Report),
    Failed(String),
}

pub struct Exporter {
    work: BackgroundResult<Exported>,
    /// Whether the file is to be shown once it is written.
    is_for_viewing: bool,
    viewer: Viewer,
    downloads: Option<PathBuf>,
    /// Some systems answer only when the viewer is closed, so nothing waits for this.
    viewing: Option<Task<Option<Message>>>,
    /// A job holds this while it has a draft on the disk.
    writing: Arc<Mutex<()>>,
}

impl Exporter {
    pub fn new(viewer: Viewer, downloads: Option<PathBuf>) -> Self {
        Self {
            work: BackgroundResult::NotAsked,
            is_for_viewing: false,
            viewer,
            downloads,
            viewing: None,
            writing: Arc::default(),
        }
    }

    pub fn write(&mut self, path: PathBuf, job: Job, wake: &Wake) {
        self.write_to(|| path, job, wake);
    }

    /// Writes pages for the system's viewer. They go where a browser puts them, since a viewer in a
    /// sandbox may read no hidden folder, and under a new name, since a viewer may lock its file.
    pub fn write_and_view(&mut self, data_folder: PathBuf, job: Job, wake: &Wake) {
        let downloads = self.downloads.clone().filter(|folder| folder.is_dir());
        let path = move || store::printout_path(downloads, &data_folder);
        self.write_to(path, job, wake);
        self.is_for_viewing = true;
    }

    fn write_to(&mut self, path: impl FnOnce() -> PathBuf + Send + 'static, job: Job, wake: &Wake) {
        let writing = self.writing.clone();
        self.start(wake, move |watch| {
            let _guard = writing.lock();
            let path = path();
            match Replacement::write(&path, |out| job(out, watch)) {
                Ok(report) => Exported::File { path, report },
                Err(cause) => {
                    Exported::Failed(store::Error::new("export to", &path, cause).to_string())
                }
            }
        });
    }

    pub fn start(&mut self, wake: &Wake, work: impl FnOnce(Watch) -> Exported + Send + 'static) {
        self.cancel();
        self.work.ask(wake, |watch| Ok(work(watch)));
    }

    /// Returns whether there was an export to cancel.
    pub fn cancel(&mut self) -> bool {
        self.is_for_viewing = false;
        std::mem::take(&mut self.work).is_busy()
    }

    pub fn is_busy(&self) -> bool {
        self.work.is_busy()
    }

    /// How far a slow export has come.
    pub fn percent(&self) -> Option<u8> {
        self.work.percent()
    }

    /// The export that has just ended, and whether it went to the viewer.
    pub fn poll(&mut self, wake: &Wake) -> Result<Option<(Exported, bool)>, Died> {
        let exported = self.work.poll_and_take()?;
        if let (Some(Exported::File { path, .. }), true) = (&exported, self.is_for_viewing) {
            let (viewer, path) = (self.viewer.clone(), path.clone());
            self.viewing = Some(Task::spawn(wake, move |_| {
                viewer(&path).err().map(|_| no_viewer(&path))
            }));
        }
        Ok(exported.map(|exported| (exported, self.is_for_viewing)))
    }

    /// Says so, if the system could not show a file.
    pub fn poll_viewer(&mut self) -> Result<Option<Message>, Died> {
        Ok(Task::take(&mut self.viewing).transpose()?.flatten())
    }
}

fn no_viewer(path: &Path) -> Message {
    Message::bad(format_args!(
        "No program here opens a PDF. The pages are in {}.",
        path.display()
    ))
}

/// A job that is cancelled removes its draft, and must be given the moment to do so.
impl Drop for Exporter {
    fn drop(&mut self) {
        self.cancel();
        drop(self.writing.lock());
    }
}
