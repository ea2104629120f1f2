//! `ninefoldw`: opens the window on Windows with no console.
//!
//! A Windows program is either for a console or for the desktop. A shell waits only for the first
//! kind, so `ninefold` must be that, and this is the other.

#![windows_subsystem = "windows"]

use std::env;
use std::process::Command;

fn main() -> std::io::Result<()> {
    let name = format!("ninefold{}", env::consts::EXE_SUFFIX);
    let mut command = Command::new(env::current_exe()?.with_file_name(name));
    #[cfg(windows)]
    {
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        std::os::windows::process::CommandExt::creation_flags(&mut command, CREATE_NO_WINDOW);
    }
    command.args(env::args_os().skip(1)).spawn().map(drop)
}
