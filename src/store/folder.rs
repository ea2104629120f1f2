//! The data folder, and how its files are read and written.

use std::fs::{self, DirBuilder, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::files::{self, Error};
use super::replacement::{self, DRAFT};
use crate::format::SaveError;
use crate::text::{self, cause_of};

const LARGEST_FILE: u64 = 64 << 20;

/// Where the platform keeps this user's data for Ninefold, if there is a home folder.
pub fn data_folder() -> Option<PathBuf> {
    let folders = directories::ProjectDirs::from("", "", "Ninefold")?;
    Some(folders.data_local_dir().into())
}

/// Whether a path leads into a folder, however deeply and by whatever links.
pub fn is_inside(path: &Path, folder: &Path) -> bool {
    // A file that is yet to be made has no real path, but its folder has.
    let real = path.ancestors().find_map(|part| part.canonicalize().ok());
    match (real, folder.canonicalize()) {
        (Some(path), Ok(folder)) => path.starts_with(folder),
        _ => false,
    }
}

/// Why one of the folder's files gave nothing. It displays as a sentence for the user.
#[derive(Debug, thiserror::Error)]
pub enum ReadFailure {
    #[error("There is no such file.")]
    Missing,
    /// The file may be sound, so it must not be replaced.
    #[error("{} cannot be read: {}. It was left as it is.", .0.display(), cause_of(.1))]
    Unreadable(PathBuf, io::Error),
    /// The file could not be moved either, so it must not be replaced.
    #[error("{} is {}. It was left as it is.", .0.display(), .1)]
    LeftAlone(PathBuf, ParseError),
    #[error("The file {name} is {cause}. It was set aside as {}.", aside.display())]
    SetAside {
        name: String,
        cause: ParseError,
        aside: PathBuf,
    },
}

#[derive(Debug, thiserror::Error)]
pub enum ParseError {
    #[error(transparent)]
    Save(#[from] SaveError),
    #[error("damaged: {0}")]
    Json(#[from] serde_json::Error),
}

pub fn read_bytes(path: &Path) -> io::Result<Vec<u8>> {
    // Opening a pipe would wait for ever.
    if !path.metadata()?.is_file() {
        return Err(io::Error::other("it is not an ordinary file"));
    }
    let mut bytes = Vec::new();
    File::open(path)?
        .take(LARGEST_FILE)
        .read_to_end(&mut bytes)?;
    Ok(bytes)
}

pub fn decode(bytes: &[u8]) -> String {
    io::read_to_string(text::decoded(bytes)).expect("decoding a slice gives UTF-8, and cannot fail")
}

/// Reads a file, and sets it aside if `parse` refuses it.
pub fn read<T>(
    path: &Path,
    parse: impl FnOnce(Vec<u8>) -> Result<T, ParseError>,
) -> Result<T, ReadFailure> {
    let bytes = match read_bytes(path) {
        Ok(bytes) => bytes,
        Err(error) if is_missing(&error) => return Err(ReadFailure::Missing),
        Err(error) => return Err(ReadFailure::Unreadable(path.into(), error)),
    };
    parse(bytes).map_err(|cause| match set_aside(path) {
        Ok(aside) => {
            let name = path.file_name().unwrap_or_default().display().to_string();
            ReadFailure::SetAside { name, cause, aside }
        }
        Err(error) if is_missing(&error) => ReadFailure::Missing,
        Err(_) => ReadFailure::LeftAlone(path.into(), cause),
    })
}

pub fn read_json<T: DeserializeOwned>(path: &Path) -> Result<T, ReadFailure> {
    read(path, |bytes| Ok(serde_json::from_str(&decode(&bytes))?))
}

pub fn is_missing(error: &io::Error) -> bool {
    matches!(
        error.kind(),
        io::ErrorKind::NotFound | io::ErrorKind::NotADirectory
    )
}

/// Moves a file into a folder `set-aside` beside it, under a name that is free there.
fn set_aside(path: &Path) -> io::Result<PathBuf> {
    let folder = path.with_file_name("set-aside");
    fs::create_dir_all(&folder)?;
    let name = path.file_name().unwrap_or_default();
    let mut aside = folder.join(name);
    for number in 2.. {
        if !aside.exists() {
            break;
        }
        aside = folder.join(format!("{number}-{}", name.display()));
    }
    replacement::rename(path, &aside)?;
    Ok(aside)
}

/// Writes a file atomically, and makes its folder if need be.
pub fn write(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    make_folder_of(path)?;
    files::write(path, bytes)
}

pub fn write_json(path: &Path, value: &impl Serialize) -> Result<(), Error> {
    let bytes = serde_json::to_vec(value).map_err(|error| Error::new("save", path, error))?;
    write(path, &bytes)
}

pub fn make_folder_of(path: &Path) -> Result<(), Error> {
    let folder = path.parent().unwrap_or(path);
    let mut builder = DirBuilder::new();
    // Games and the names of recent files are the user's own business.
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    let made = builder.recursive(true).create(folder);
    made.map_err(|error| Error::io("create", folder, &error))
}

/// The files in a folder. A folder that cannot be read has none.
pub fn files_in(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.map(|entry| entry.path())
}

pub fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().ok()?.modified().ok()
}

pub fn set_modified(path: &Path, time: SystemTime) -> io::Result<()> {
    File::options().write(true).open(path)?.set_modified(time)
}

/// Removes a file that has not been written for this long. A failure does no harm, and is ignored.
pub fn remove_if_older(path: &Path, age: Duration) {
    if modified(path).and_then(|time| time.elapsed().ok()) > Some(age) {
        let _ = fs::remove_file(path);
    }
}

/// Removes the drafts that a killed window left. A recent draft stays, as another window may be writing it.
pub fn sweep_drafts(folder: &Path) {
    for path in files_in(folder) {
        if path
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .starts_with(DRAFT)
        {
            remove_if_older(&path, Duration::from_secs(60));
        }
    }
}
