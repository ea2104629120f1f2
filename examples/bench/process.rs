//! Running and measuring whole processes.

use std::process::{Command, Stdio};
use std::time::Duration;

use wait4::Wait4;

/// The program that `cargo build --release` left beside this example's folder.
pub fn ninefold(arguments: &str) -> std::io::Result<Command> {
    let mut command = Command::new(std::env::current_exe()?.with_file_name("../ninefold"));
    command.args(arguments.split(' '));
    Ok(command)
}

/// The processor time of a command, in its own code and in the system's. Its output is thrown away.
pub fn cpu_time(command: &mut Command) -> Duration {
    let ended = command.stdout(Stdio::null()).spawn().and_then(Wait4::wait4);
    let ended = ended.expect("it runs");
    // Status 1 only means a puzzle without exactly one solution. A usage error would look very fast.
    assert!(
        matches!(ended.status.code(), Some(0 | 1)),
        "{command:?} failed"
    );
    ended.rusage.utime + ended.rusage.stime
}

/// Runs several copies of a command side by side, and waits for them all.
pub fn run_at_once(command: &mut Command, copies: usize) {
    let children: Vec<_> = (0..copies)
        .map(|_| command.stdout(Stdio::null()).spawn().expect("it runs"))
        .collect();
    for mut child in children {
        child.wait().expect("it was started");
    }
}

/// The last high-water mark that Linux shows before the process ends.
pub fn peak_memory(command: &mut Command) -> std::io::Result<Option<String>> {
    let mut child = command.spawn()?;
    let status_file = format!("/proc/{}/status", child.id());
    let mut peak = None;
    while child.try_wait()?.is_none() {
        let status = std::fs::read_to_string(&status_file).unwrap_or_default();
        if let Some(mark) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
            peak = Some(mark.trim().into());
        }
        std::thread::sleep(Duration::from_millis(1));
    }
    Ok(peak)
}
