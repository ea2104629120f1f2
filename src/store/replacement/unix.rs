//! What replacing a file takes on Linux and macOS.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::os::unix::fs::{MetadataExt, OpenOptionsExt, fchown};
use std::path::Path;

use rustix::io::Errno;
use tempfile::NamedTempFile;
use xattr::FileExt;

/// Extended attributes that the system keeps about a file's content or its writer. They are not handed on.
const SYSTEM_ATTRIBUTES: [&str; 5] = [
    "security.capability",
    "security.evm",
    "security.ima",
    "com.apple.macl",
    "com.apple.provenance",
];

/// Makes a file that only its owner may open.
pub fn create_private(path: &Path) -> io::Result<File> {
    File::options()
        .write(true)
        .create_new(true)
        .mode(0o600)
        .open(path)
}

/// Gives the draft the owner, the access list, the extended attributes and the mode of the file at `path`.
///
/// It sets only what differs, as a share or a memory stick may give all files one owner and one mode,
/// and refuse any attempt to set them. The mode comes last, so that a failure leaves the draft private.
pub fn copy_access(file: &File, path: &Path, draft: &NamedTempFile) -> io::Result<()> {
    let wanted = file.metadata()?;
    let owner = |about: &fs::Metadata| (about.uid(), about.gid());
    if owner(&draft.as_file().metadata()?) != owner(&wanted) {
        fchown(draft, Some(wanted.uid()), Some(wanted.gid()))?;
    }
    copy_attributes(file, draft.as_file())?;
    copy_access_list(path, draft.path())?;
    if draft.as_file().metadata()?.mode() != wanted.mode() {
        draft.as_file().set_permissions(wanted.permissions())?;
    }
    Ok(())
}

fn copy_attributes(file: &File, draft: &File) -> io::Result<()> {
    let (wanted, present) = (attributes(file)?, attributes(draft)?);
    // A new file inherits its folder's default access list, which the old file may not have.
    for name in present.keys().filter(|name| !wanted.contains_key(*name)) {
        draft.remove_xattr(name)?;
    }
    for (name, value) in &wanted {
        if present.get(name) != Some(value) {
            draft.set_xattr(name, value)?;
        }
    }
    Ok(())
}

fn attributes(file: &File) -> io::Result<BTreeMap<OsString, Vec<u8>>> {
    let names = match file.list_xattr() {
        Err(error) if is_unsupported(&error) => return Ok(BTreeMap::new()),
        names => names?,
    };
    let mut attributes = BTreeMap::new();
    for name in names.filter(|name| SYSTEM_ATTRIBUTES.iter().all(|own| name != own)) {
        if let Some(value) = file.get_xattr(&name)? {
            attributes.insert(name, value);
        }
    }
    Ok(attributes)
}

#[cfg(target_os = "macos")]
fn copy_access_list(path: &Path, draft: &Path) -> io::Result<()> {
    let wanted = exacl::getfacl(path, None)?;
    if exacl::getfacl(draft, None)? != wanted {
        exacl::setfacl(&[draft], &wanted, None)?;
    }
    Ok(())
}

/// On Linux the access list is one of the extended attributes.
#[cfg(not(target_os = "macos"))]
fn copy_access_list(_: &Path, _: &Path) -> io::Result<()> {
    Ok(())
}

/// Waits until a file is on the disk, as far as its file system can tell.
pub fn sync(file: &File) -> io::Result<()> {
    // On macOS `sync_all` asks the drive to empty its cache, which a network share refuses.
    let synced = match file.sync_all() {
        Err(error) if is_unsupported(&error) => rustix::fs::fsync(file).map_err(io::Error::from),
        synced => synced,
    };
    match synced {
        Err(error) if is_unsupported(&error) => Ok(()),
        synced => synced,
    }
}

/// Whether a file system answered that it has no such operation.
fn is_unsupported(error: &io::Error) -> bool {
    let answers = [
        Errno::NOTSUP,
        Errno::OPNOTSUPP,
        Errno::NOSYS,
        Errno::NOTTY,
        Errno::INVAL,
    ];
    Errno::from_io_error(error).is_some_and(|answer| answers.contains(&answer))
}

/// Puts the draft in the place of a file.
pub fn swap(draft: &Path, target: &Path) -> io::Result<()> {
    fs::rename(draft, target)
}

pub fn has_other_names(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|about| about.nlink() > 1)
}

/// No program can hold a file against another here, so one attempt is enough.
pub fn retry_while_held<T>(attempt: impl Fn() -> io::Result<T>) -> io::Result<T> {
    attempt()
}
