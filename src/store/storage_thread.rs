//! The thread that does a window's work in the data folder, so that the window never waits for a disk.
//!
//! Jobs run in the order given. A job that saves only marks its data as unwritten, and the writing
//! follows when no job is left, so a burst of moves is one write. What cannot be written stays in
//! memory, where the library still finds it, and is tried again.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, TryRecvError, channel};
use std::thread::JoinHandle;
use std::time::{Duration, SystemTime};

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::folder;
use super::library::{Checkout, Fork, Library, Summary};
use super::session::{self, Session, SessionFile};
use super::settings_file::{SettingsChange, SettingsFile};
use super::{Error, open_library, pasted};

const RETRY_AFTER: Duration = Duration::from_secs(5);

/// Something for the library to do.
pub type StorageJob = Box<dyn FnOnce(&mut Library) + Send>;

/// A window's handle on the thread. Dropping it waits for what is still to be written.
/// `A` is the type of the answers to its questions.
pub struct StorageThread<A> {
    jobs: Option<Sender<Job<A>>>,
    reports: Receiver<Report<A>>,
    /// Each job holds a copy until its work is on disk and reported.
    ticket: Arc<()>,
    thread: Option<JoinHandle<()>>,
}

/// What the last window left. `S` is the type of the settings.
pub struct Restored<S> {
    pub settings: S,
    pub session: Option<Session>,
    /// The session's game, unless it is gone or another window has it.
    pub game: Option<Checkout>,
    /// How many games of 1.0 have just been imported.
    pub imported: usize,
}

pub enum Report<A> {
    Answer(A),
    Listing {
        games: Vec<Arc<Summary>>,
        has_deleted: bool,
    },
    /// A file that could not be read, and what became of it.
    Trouble(String),
    Forked(Fork),
    /// The first of a series of failures to write.
    Failing(Error),
    /// All that had failed is written.
    Recovered,
}

struct Job<A> {
    work: Work<A>,
    ticket: Arc<()>,
}

enum Work<A> {
    Tell(StorageJob),
    Ask(Box<dyn FnOnce(&mut Library) -> A + Send>),
    List,
    Session(Box<Session>),
    Settings(SettingsChange),
}

impl<A: Send + 'static> StorageThread<A> {
    /// Starts the thread, and waits for it to read what the first frame needs.
    pub fn start<S>(data_folder: PathBuf, wake: impl Fn() + Send + 'static) -> (Self, Restored<S>)
    where
        S: DeserializeOwned + Default + Send + 'static,
    {
        let (jobs, inbox) = channel();
        let (outbox, reports) = channel();
        let (hand_over, restored) = channel();
        let work = move || {
            let report = move |report| {
                let _ = outbox.send(report);
                wake();
            };
            let (thread, restored) = Worker::open(data_folder, Box::new(report));
            let _ = hand_over.send(restored);
            thread.serve(&inbox);
        };
        // If the thread cannot start, its channels close, and `next_report` says so.
        let thread = std::thread::Builder::new()
            .name("storage".into())
            .spawn(work)
            .ok();
        let restored = restored.recv().unwrap_or_else(|_| Restored {
            settings: S::default(),
            session: None,
            game: None,
            imported: 0,
        });
        (
            Self {
                jobs: Some(jobs),
                reports,
                ticket: Arc::new(()),
                thread,
            },
            restored,
        )
    }

    /// Does something in the library.
    pub fn tell(&self, work: impl FnOnce(&mut Library) + Send + 'static) {
        self.send(Work::Tell(Box::new(work)));
    }

    /// Does something in the library, and reports the answer.
    pub fn ask(&self, question: impl FnOnce(&mut Library) -> A + Send + 'static) {
        self.send(Work::Ask(Box::new(question)));
    }

    /// Asks for a listing of the library. Saving goes on while it is being made.
    pub fn list(&self) {
        self.send(Work::List);
    }

    pub fn save_session(&self, session: Session) {
        self.send(Work::Session(session.into()));
    }

    /// Changes the settings in their file, which another window may have changed too.
    pub fn change_settings(&self, change: impl Fn(&mut Map<String, Value>) + Send + 'static) {
        self.send(Work::Settings(Box::new(change)));
    }

    fn send(&self, work: Work<A>) {
        if let Some(jobs) = &self.jobs {
            let _ = jobs.send(Job {
                work,
                ticket: self.ticket.clone(),
            });
        }
    }

    /// # Errors
    /// If there is none yet, or the thread has died.
    pub fn next_report(&self) -> Result<Report<A>, TryRecvError> {
        self.reports.try_recv()
    }

    /// Whether any job is still to be done.
    pub fn is_busy(&self) -> bool {
        Arc::strong_count(&self.ticket) > 1
    }
}

impl<A> Drop for StorageThread<A> {
    fn drop(&mut self) {
        self.jobs = None;
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}

/// The thread's own state.
struct Worker<A> {
    library: Library,
    slot: Option<SessionFile>,
    settings_file: SettingsFile,
    unwritten_session: Option<Box<Session>>,
    unwritten_settings: Vec<SettingsChange>,
    /// The ticket of a request for a listing that is still being made.
    listing_due: Option<Arc<()>>,
    is_failing: bool,
    report: Box<dyn Fn(Report<A>)>,
}

impl<A> Worker<A> {
    fn open<S: DeserializeOwned + Default>(
        data_folder: PathBuf,
        report: Box<dyn Fn(Report<A>)>,
    ) -> (Self, Restored<S>) {
        let (mut library, imported) = open_library(data_folder.clone());
        let mut settings_file = SettingsFile::in_folder(&data_folder);
        let settings = settings_file.read(&mut library);

        let sessions = session::all(&mut library);
        pasted::sweep(&data_folder, |path| {
            sessions.iter().any(|(_, session)| session.refers_to(path))
        });
        let (session, slot) = session::resume(sessions).unzip();
        let game = session
            .as_ref()
            .and_then(|session| library.resume(&session.here));
        let mut thread = Self {
            library,
            slot: slot.flatten(),
            settings_file,
            unwritten_session: None,
            unwritten_settings: Vec::new(),
            listing_due: None,
            is_failing: false,
            report,
        };
        thread.write_all();
        (
            thread,
            Restored {
                settings,
                session,
                game,
                imported,
            },
        )
    }

    fn serve(mut self, inbox: &Receiver<Job<A>>) {
        folder::sweep_drafts(self.library.folder());
        folder::sweep_drafts(&session::windows_folder(self.library.folder()));
        self.library.tidy();
        // The catalogue is brought up to date in idle moments, so that it is ready when wanted.
        self.library.look_for_changes();
        loop {
            let first = if self.library.has_unread_changes() || self.listing_due.is_some() {
                inbox.recv_timeout(Duration::ZERO)
            } else if self.is_failing {
                inbox.recv_timeout(RETRY_AFTER)
            } else {
                inbox.recv().map_err(RecvTimeoutError::from)
            };
            match first {
                Ok(first) => self.do_jobs(std::iter::once(first).chain(inbox.try_iter())),
                Err(RecvTimeoutError::Timeout) => self.use_idle_moment(),
                Err(RecvTimeoutError::Disconnected) => return self.write_all(),
            }
        }
    }

    fn do_jobs(&mut self, jobs: impl Iterator<Item = Job<A>>) {
        let mut tickets = Vec::new();
        for Job { work, ticket } in jobs {
            match work {
                Work::Tell(work) => work(&mut self.library),
                Work::Ask(question) => {
                    // A question may take a while, and a move must not wait for it.
                    self.write_all();
                    (self.report)(Report::Answer(question(&mut self.library)));
                }
                Work::List => self.listing_due = Some(ticket.clone()),
                Work::Session(session) => self.unwritten_session = Some(session),
                Work::Settings(change) => self.unwritten_settings.push(change),
            }
            tickets.push(ticket);
        }
        self.write_all();
        if self.listing_due.is_some() {
            self.library.look_for_changes();
        }
    }

    fn use_idle_moment(&mut self) {
        if self.library.has_unread_changes() {
            self.library.read_one_change();
            self.report_troubles();
        } else if let Some(_ticket) = self.listing_due.take() {
            (self.report)(Report::Listing {
                games: self.library.summaries(),
                has_deleted: self.library.last_deleted().is_some(),
            });
        } else {
            self.write_all();
        }
    }

    fn write_all(&mut self) {
        // The game goes first, so that a session never names one that is not there yet.
        let results = [
            self.library.flush(),
            self.write_session(),
            self.write_settings(),
        ];
        let failure = results.into_iter().find_map(Result::err);
        let was_failing = std::mem::replace(&mut self.is_failing, failure.is_some());
        match (was_failing, failure) {
            (false, Some(error)) => (self.report)(Report::Failing(error)),
            (true, None) => (self.report)(Report::Recovered),
            _ => {}
        }
        self.report_troubles();
    }

    fn write_session(&mut self) -> Result<(), Error> {
        let Some(session) = &mut self.unwritten_session else {
            return Ok(());
        };
        // A window that is closing does not hear of a fork.
        session.here.id = self.library.current_id(&session.here.id);
        let slot = match self.slot.take() {
            Some(slot) => slot,
            None => SessionFile::unused(self.library.folder())?,
        };
        self.slot.insert(slot).write(session, SystemTime::now())?;
        self.unwritten_session = None;
        Ok(())
    }

    fn write_settings(&mut self) -> Result<(), Error> {
        if self.unwritten_settings.is_empty() {
            return Ok(());
        }
        self.settings_file
            .change(&self.unwritten_settings, &mut self.library)?;
        self.unwritten_settings.clear();
        Ok(())
    }

    fn report_troubles(&mut self) {
        for fork in self.library.take_forks() {
            (self.report)(Report::Forked(fork));
        }
        for trouble in self.library.take_troubles() {
            (self.report)(Report::Trouble(trouble));
        }
    }
}
