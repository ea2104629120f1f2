//! What `-o` writes to. It ends up as it would under `>`, but a regular file is never half written.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::store::Replacement;

/// What a shell reports for a program that Ctrl+C ended.
const INTERRUPTED: i32 = 130;

/// The unfinished file, for Ctrl+C to remove. The handler takes this lock, so it cannot run during a commit.
static DRAFT: Mutex<Option<PathBuf>> = Mutex::new(None);

fn draft() -> MutexGuard<'static, Option<PathBuf>> {
    DRAFT.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Writes what `fill` writes. If that fails, a regular file is left as it was.
pub fn write<T, E: From<io::Error>>(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> Result<T, E>,
) -> Result<T, E> {
    match fs::metadata(path) {
        Ok(about) if is_standard_output(&about) => buffered(io::stdout(), fill),
        Ok(about) if !about.is_file() && !about.is_dir() => {
            buffered(File::options().write(true).open(path)?, fill)
        }
        _ => {
            let replacement = begin(path)?;
            let value = buffered(replacement.file(), fill)?;
            let _held = draft();
            replacement.commit_to_same_file()?;
            Ok(value)
        }
    }
}

fn buffered<T, E: From<io::Error>>(
    out: impl Write,
    fill: impl FnOnce(&mut dyn Write) -> Result<T, E>,
) -> Result<T, E> {
    let mut out = BufWriter::new(out);
    let value = fill(&mut out)?;
    out.flush()?;
    Ok(value)
}

fn begin(path: &Path) -> io::Result<Replacement> {
    // This fails where a signal is ignored, as under nohup, and then it is to stay ignored.
    let _ = ctrlc::try_set_handler(|| {
        let draft = draft();
        if let Some(path) = &*draft {
            let _ = fs::remove_file(path);
        }
        std::process::exit(INTERRUPTED);
    });
    let mut draft = draft();
    let replacement = Replacement::begin(path)?;
    *draft = Some(replacement.draft_path().into());
    Ok(replacement)
}

/// It goes by metadata, as opening a pipe to find out would block or close it.
#[cfg(unix)]
fn is_standard_output(about: &fs::Metadata) -> bool {
    use std::os::unix::fs::MetadataExt;
    let out = same_file::Handle::stdout();
    out.is_ok_and(|out| (out.dev(), out.ino()) == (about.dev(), about.ino()))
}

#[cfg(not(unix))]
fn is_standard_output(_: &fs::Metadata) -> bool {
    false
}
