//! The system's file dialogs.

use std::pin::Pin;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use winit::window::Window;

use super::model::{Answer, FileDialogs, Request};

/// No person cancels a dialog sooner than this.
const QUICKEST_PERSON: Duration = Duration::from_millis(200);

/// Dialogs that belong to this window.
pub fn system(ctx: &egui::Context, window: Option<Arc<Window>>) -> FileDialogs {
    // rfd reports a failure as Cancel. The two are told apart by whether a dialog ever took the focus.
    let has_lost_focus = Arc::new(AtomicBool::new(false));
    let noted = has_lost_focus.clone();
    let note_focus = move |ui: &mut egui::Ui| {
        noted.fetch_or(!ui.input(|input| input.focused), Relaxed);
    };
    ctx.on_begin_pass("focus", Arc::new(note_focus));

    // rfd would wait for ever for a portal that has ended.
    let waiting = Arc::new(Mutex::new(None::<Sender<Answer>>));
    #[cfg(target_os = "linux")]
    {
        let waiting = waiting.clone();
        super::portal::watch(move || {
            if let Ok(Some(answer)) = waiting.lock().as_deref() {
                let _ = answer.send(Answer::Unavailable);
            }
        });
    }

    Box::new(move |request| {
        let began = Instant::now();
        let has_lost_focus = has_lost_focus.clone();
        has_lost_focus.store(false, Relaxed);
        let choice = show(request, window.as_deref());
        let (sender, answer) = mpsc::channel();
        if let Ok(mut waiting) = waiting.lock() {
            *waiting = Some(sender.clone());
        }
        let choose = move || {
            sender.send(match pollster::block_on(choice) {
                Some(file) => Answer::Chosen(file.path().into()),
                None if began.elapsed() > QUICKEST_PERSON && has_lost_focus.load(Relaxed) => {
                    Answer::Cancelled
                }
                None => Answer::Unavailable,
            })
        };
        Box::new(move || match thread::Builder::new().spawn(choose) {
            Ok(_) => answer.recv().unwrap_or(Answer::Unavailable),
            Err(_) => Answer::Unavailable,
        })
    })
}

fn show(
    request: &Request,
    parent: Option<&Window>,
) -> Pin<Box<dyn Future<Output = Option<rfd::FileHandle>> + Send>> {
    let mut dialog = rfd::AsyncFileDialog::new().set_title(request.title());
    if let Some(parent) = parent {
        dialog = dialog.set_parent(parent);
    }
    if let Some(folder) = &request.folder {
        dialog = dialog.set_directory(folder);
    }
    let Some(saving) = &request.saving else {
        // Files are read by content, so no filter hides any.
        return Box::pin(dialog.pick_file());
    };
    let dialog = dialog
        .add_filter(saving.file_type.label(), &[saving.file_type.extension()])
        .set_file_name(saving.suggestion());
    Box::pin(dialog.save_file())
}
