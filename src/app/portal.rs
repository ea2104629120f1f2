//! What the desktop portal says on Linux, and winit does not.

use std::thread;

use egui::{Context, Theme};
use zbus::blocking::{Connection, Proxy};
use zbus::zvariant::OwnedValue;

const PORTAL: &str = "org.freedesktop.portal.Desktop";
const COLOUR_SCHEME: (&str, &str) = ("org.freedesktop.appearance", "color-scheme");
const PREFERS_DARK: u32 = 1;

fn settings() -> zbus::Result<Proxy<'static>> {
    let path = "/org/freedesktop/portal/desktop";
    Proxy::new(
        &Connection::session()?,
        PORTAL,
        path,
        "org.freedesktop.portal.Settings",
    )
}

/// Keeps the system's theme in step with the desktop's. With no portal it stays light.
pub fn follow_theme(ctx: Context) {
    let follow = move || -> zbus::Result<()> {
        let set = |scheme: OwnedValue| {
            let is_dark = scheme.downcast_ref::<u32>() == Ok(PREFERS_DARK);
            ctx.options_mut(|options| options.fallback_theme = Theme::from_dark_mode(is_dark));
            ctx.request_repaint();
        };
        let settings = settings()?;
        let changes = settings.receive_signal_with_args(
            "SettingChanged",
            &[(0, COLOUR_SCHEME.0), (1, COLOUR_SCHEME.1)],
        )?;
        set(settings.call("Read", &COLOUR_SCHEME)?);
        for change in changes {
            let (_, _, scheme): (String, String, OwnedValue) = change.body().deserialize()?;
            set(scheme);
        }
        Ok(())
    };
    let _ = thread::Builder::new().spawn(follow);
}

/// Calls `ended` whenever the portal goes away.
pub fn watch(ended: impl Fn() + Send + 'static) {
    let watch = move || -> zbus::Result<()> {
        let settings = settings()?;
        for owner in settings.receive_owner_changed()? {
            if owner.is_none() {
                ended();
            }
        }
        Ok(())
    };
    let _ = thread::Builder::new().spawn(watch);
}
