//! Replacing a file that has more than a mode, and on file systems that lack or fail system calls.

use std::fs::{self, Permissions};
use std::io;
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::path::{Path, PathBuf};
use std::process::Command;

use ninefold::store::Replacement;
use tempfile::TempDir;

use super::{convert_to, text};
use crate::support::{CLASSIC, PROGRAM};

const ACCESS_LIST: &str = "system.posix_acl_access";

/// A folder with one file, named `out`. It is on the disk, as one in memory may have no attributes.
struct Folder {
    folder: TempDir,
    file: PathBuf,
}

impl Folder {
    fn new(content: &str, mode: u32) -> Self {
        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let file = folder.path().join("out");
        fs::write(&file, content).unwrap();
        fs::set_permissions(&file, Permissions::from_mode(mode)).unwrap();
        Self { folder, file }
    }

    fn path(&self) -> &Path {
        self.folder.path()
    }

    fn files(&self) -> usize {
        fs::read_dir(self.path()).unwrap().count()
    }

    fn inode(&self) -> u64 {
        fs::metadata(&self.file).unwrap().ino()
    }

    /// The file's mode, access list and tags.
    fn access(&self) -> (u32, [Option<Vec<u8>>; 2]) {
        let attribute = |name| xattr::get(&self.file, name).unwrap();
        let mode = fs::metadata(&self.file).unwrap().mode();
        (mode, [ACCESS_LIST, "user.xdg.tags"].map(attribute))
    }

    fn share_and_tag(&self) {
        xattr::set(&self.file, ACCESS_LIST, &shared_with_one_user()).unwrap();
        xattr::set(&self.file, "user.xdg.tags", b"Sunday").unwrap();
    }

    /// Writes the file as the window does, and as the command line does.
    fn assert_both_keep_access(&self) {
        let (before, inode) = (self.access(), self.inode());
        Replacement::write::<_, io::Error>(&self.file, |out| out.write_all(b"saved")).unwrap();
        assert_eq!((&*text(&self.file), &self.access()), ("saved", &before));
        assert_ne!(self.inode(), inode, "it was renamed into place");
        assert!(convert_to(self.path(), "out").status().unwrap().success());
        assert_eq!(
            (text(&self.file).trim(), &self.access()),
            (CLASSIC, &before)
        );
    }

    /// Converts into the file while strace fails some system calls. Returns the error, if any.
    fn convert_with(&self, faults: &[&str]) -> Option<String> {
        let log = tempfile::NamedTempFile::new().unwrap();
        let output = Command::new("strace")
            .args(["-f", "-o"])
            .arg(log.path())
            .args(faults.iter().map(|fault| format!("--inject={fault}")))
            .args([PROGRAM, "convert", CLASSIC, "--to", "line", "-o", "out"])
            .current_dir(self.path())
            .output()
            .expect("strace is installed");
        assert!(text(log.path()).contains("(INJECTED)"), "{faults:?}");
        (!output.status.success()).then(|| String::from_utf8(output.stderr).unwrap())
    }
}

/// An access list as Linux stores it: the owner and user 4321 may read and write, and nobody else.
fn shared_with_one_user() -> Vec<u8> {
    const VERSION: u32 = 2;
    const NO_ID: u32 = u32::MAX;
    let (owner, user, group, mask, others) = (0x01, 0x02, 0x04, 0x10, 0x20);
    let entry = |kind: u32, rights: u32, id: u32| [kind | rights << 16, id];
    let entries = [
        entry(owner, 6, NO_ID),
        entry(user, 6, 4321),
        entry(group, 0, NO_ID),
        entry(mask, 6, NO_ID),
        entry(others, 0, NO_ID),
    ];
    let words = std::iter::once(VERSION).chain(entries.into_iter().flatten());
    words.flat_map(u32::to_le_bytes).collect()
}

#[test]
fn a_file_keeps_its_access_list_and_its_tags() {
    let folder = Folder::new("before", 0o600);
    folder.share_and_tag();
    folder.assert_both_keep_access();
}

#[test]
fn a_file_does_not_gain_the_default_access_list_of_its_folder() {
    let folder = Folder::new("before", 0o640);
    let default = "system.posix_acl_default";
    xattr::set(folder.path(), default, &shared_with_one_user()).unwrap();
    folder.assert_both_keep_access();
}

#[test]
#[ignore = "needs strace"]
fn a_file_is_replaced_where_system_calls_are_missing() {
    for fault in [
        "fsync:error=EOPNOTSUPP",
        "fsync:error=EOPNOTSUPP:when=1",
        "fsync:error=EINVAL",
        "fchmod:error=EPERM",
        "fchmod:error=ENOSYS",
        "fchmod:error=EOPNOTSUPP",
        "fchmod:error=EIO",
        "flistxattr:error=EOPNOTSUPP",
        "/^rename:error=EBUSY",
        "/^rename:error=EXDEV",
        "/^rename:error=EPERM",
    ] {
        for before in ["short", &"long".repeat(100)] {
            let folder = Folder::new(before, 0o640);
            let access = folder.access();
            assert_eq!(folder.convert_with(&[fault]), None, "{fault}");
            assert_eq!(text(&folder.file), format!("{CLASSIC}\n"), "{fault}");
            assert_eq!((folder.access(), folder.files()), (access, 1), "{fault}");
        }
    }
}

#[test]
#[ignore = "needs strace"]
fn a_file_keeps_attributes_that_cannot_be_copied() {
    for fault in ["fsetxattr:error=EPERM", "fgetxattr:error=EACCES"] {
        let folder = Folder::new("before", 0o600);
        folder.share_and_tag();
        let access = folder.access();
        assert_eq!(folder.convert_with(&[fault]), None, "{fault}");
        assert_eq!(text(&folder.file).trim(), CLASSIC);
        assert_eq!(folder.access(), access);
    }
}

const MOUNTED: &str = "/^rename:error=EBUSY";

#[test]
#[ignore = "needs strace"]
fn a_failure_leaves_the_old_file_and_no_draft() {
    for faults in [
        &["fsync:error=EIO"][..],
        &["fsync:error=ENOSPC"],
        &["/^rename:error=EIO"],
        &[MOUNTED, "copy_file_range:error=ENOSPC:when=1"],
    ] {
        let folder = Folder::new("short", 0o640);
        assert!(folder.convert_with(faults).is_some(), "{faults:?}");
        let after = text(&folder.file);
        assert_eq!((&*after, folder.files()), ("short", 1), "{faults:?}");
    }
}

#[test]
#[ignore = "needs strace"]
fn the_draft_is_kept_and_named_if_the_file_may_be_damaged() {
    for fault in [
        "copy_file_range:error=EIO",
        "ftruncate:error=EIO",
        "fsync:error=EIO:when=2",
    ] {
        let folder = Folder::new(&"long".repeat(100), 0o640);
        let error = folder.convert_with(&[MOUNTED, fault]).unwrap();
        let (_, draft) = error.split_once("the whole new file is at ").unwrap();
        assert_eq!(text(draft.trim()).trim(), CLASSIC, "{fault}");
    }
}
