//! Asking the system for a file's name, without holding up the window.

use crate::app::model::{Answer, FileDialogs, Request};
use crate::worker::{Died, Task, Wake};

/// The most characters of a title that go into a suggested name.
const LONGEST_NAME: usize = 60;

pub struct Chooser {
    dialogs: FileDialogs,
    /// First the start folder is checked, as one that is gone makes zenity give up without a word.
    checking: Option<Task<Request>>,
    showing: Option<Task<(Request, Answer)>>,
}

impl Chooser {
    pub fn new(dialogs: FileDialogs) -> Self {
        Self {
            dialogs,
            checking: None,
            showing: None,
        }
    }

    pub fn is_busy(&self) -> bool {
        self.checking.is_some() || self.showing.is_some()
    }

    /// Stops waiting for an answer.
    pub fn give_up(&mut self) {
        self.checking = None;
        self.showing = None;
    }

    pub fn ask(&mut self, request: Request, wake: &Wake) {
        let check = move |_: &_| Request {
            folder: request.folder.filter(|folder| folder.is_dir()),
            ..request
        };
        self.checking = Some(Task::spawn(wake, check));
    }

    pub fn poll(&mut self, wake: &Wake) -> Result<Option<(Request, Answer)>, Died> {
        if let Some(request) = Task::take(&mut self.checking).transpose()? {
            let wait_for_answer = (self.dialogs)(&request);
            self.showing = Some(Task::spawn(wake, |_| (request, wait_for_answer())));
        }
        Task::take(&mut self.showing).transpose()
    }
}

/// A name that every file system takes.
pub fn file_stem(title: &str) -> String {
    let safe = |symbol: char| {
        if symbol.is_alphanumeric() || " -_,".contains(symbol) {
            symbol
        } else {
            '_'
        }
    };
    let stem: String = title.chars().take(LONGEST_NAME).map(safe).collect();
    stem.trim().into()
}
