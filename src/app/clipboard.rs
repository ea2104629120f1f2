//! The pastes that egui does not deliver. It sends text, or else a picture that it can fetch at once,
//! which on Linux is only a PNG. If it gets neither, it sends nothing at all.

use egui::{Context, Event, Key, ViewportCommand};

use crate::scan::{self, Picture};

/// Notices a paste that came to nothing, and reports it as a paste of no text.
#[derive(Default)]
pub struct PasteWatch {
    /// Whether the menu asked for a paste in the last frame.
    is_requested: bool,
    /// Whether the key that is down has been reported, as a letter or as a paste.
    is_key_reported: bool,
}

impl PasteWatch {
    pub fn request(&mut self, ctx: &Context) {
        ctx.send_viewport_cmd(ViewportCommand::RequestPaste);
        ctx.request_repaint();
        self.is_requested = true;
    }

    /// egui swallows the press of Ctrl+V, so a V that is released without a press was such a paste.
    pub fn add_silent_pastes(&mut self, events: &mut Vec<Event>) {
        let mut is_owed = std::mem::take(&mut self.is_requested);
        for event in &*events {
            match *event {
                Event::Paste(_) | Event::PasteImage(_) if is_owed => is_owed = false,
                Event::Paste(_) | Event::PasteImage(_) => self.is_key_reported = true,
                Event::Key {
                    key: key @ (Key::V | Key::Insert | Key::Paste),
                    pressed,
                    ..
                } => {
                    is_owed |= !pressed && !self.is_key_reported && key != Key::Insert;
                    self.is_key_reported = pressed;
                }
                _ => {}
            }
        }
        if is_owed {
            events.push(Event::Paste(String::new()));
        }
    }
}

#[cfg(target_os = "linux")]
pub fn picture() -> Option<Result<Picture, scan::Error>> {
    const TYPES: [&str; 5] = [
        "image/png",
        "image/jpeg",
        "image/webp",
        "image/gif",
        "image/bmp",
    ];
    const TIMEOUT: std::time::Duration = std::time::Duration::from_secs(30);

    let clipboard = x11_clipboard::Clipboard::new().ok()?;
    let atoms = &clipboard.getter.atoms;
    let fetch = |name: &&str| {
        let target = clipboard.getter.get_atom(name).ok()?;
        let bytes = clipboard.load(atoms.clipboard, target, atoms.property, TIMEOUT);
        bytes.ok().filter(|bytes| scan::is_picture(bytes))
    };
    Some(Picture::decode(&TYPES.iter().find_map(fetch)?))
}

#[cfg(not(target_os = "linux"))]
pub fn picture() -> Option<Result<Picture, scan::Error>> {
    let image = arboard::Clipboard::new().ok()?.get_image().ok()?;
    Some(Picture::from_rgba(image.width, image.height, &image.bytes))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn v(pressed: bool) -> Event {
        Event::Key {
            key: Key::V,
            physical_key: None,
            pressed,
            repeat: false,
            modifiers: egui::Modifiers::NONE,
        }
    }

    #[test]
    fn only_a_paste_that_came_to_nothing_is_added() {
        let mut watch = PasteWatch::default();
        let mut is_added = |is_requested, mut events: Vec<Event>| {
            watch.is_requested = is_requested;
            let count = events.len();
            watch.add_silent_pastes(&mut events);
            events.len() > count
        };
        let text = || Event::Paste("text".into());
        assert!(!is_added(false, vec![v(true)]) && !is_added(false, vec![v(false)]));
        assert!(!is_added(false, vec![text(), v(false)]));
        assert!(!is_added(true, vec![text()]));
        assert!(is_added(false, vec![v(false)]));
        assert!(is_added(true, vec![]));
    }
}
