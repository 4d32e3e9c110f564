//! Files and folders that only this user can read, also inside a folder that others share.

use std::fs;
use std::io::{self, Write};
use std::path::{Component, Path, Prefix};
use std::process::Command;

use super::problem::Problem;
use super::store;

/// Windows itself, administrators, and whoever owns the file. None of them can be kept out.
const TRUSTED: [&str; 6] = ["SY", "BA", "DA", "LA", "CO", "OW"];

/// Shuts other users out of a file or a folder. False if they can still read it, as on a drive without permissions.
pub fn restrict(path: &Path) -> bool {
    if cfg!(windows) { restrict_on_windows(path).unwrap_or(false) || is_stick(path) } else { restrict_on_unix(path) }
}

/// Whether it has rights of its own that shut others out, as [`restrict`] leaves them.
pub fn is_restricted(path: &Path) -> bool {
    if cfg!(windows) {
        let is_so = |rights: String| Some(rights.contains("D:P") && admits_only(&own_sid()?, &rights));
        rights_of(path).and_then(is_so).unwrap_or(false)
    } else {
        is_closed(path)
    }
}

/// Replaces a file in one step, with one that was never open to others. Its draft is named like any other.
pub fn write(path: &Path, content: &[u8]) -> Result<(), Problem> {
    let replace = || -> io::Result<()> {
        let folder = store::folder_of(path);
        store::make_folder(folder)?;
        let mut draft = tempfile::Builder::new().prefix(".saving-").tempfile_in(folder)?;
        restrict(draft.path());
        draft.write_all(content)?;
        draft.as_file().sync_all()?;
        draft.persist(path).map(drop).map_err(|failure| failure.error)
    };
    replace().map_err(|error| store::cannot_write(path, &error))
}

fn restrict_on_unix(path: &Path) -> bool {
    #[cfg(unix)]
    let _ = fs::set_permissions(
        path,
        std::os::unix::fs::PermissionsExt::from_mode(if path.is_dir() { 0o700 } else { 0o600 }),
    );
    // A memory stick keeps no permissions, but is mounted in a folder of its user's.
    let above = store::identity(path);
    is_closed(path) || above.ancestors().any(|folder| is_closed(folder) || is_users_mounts(folder))
}

/// `/media/NAME` and `/run/media/NAME` admit their user by an access list, which the mode does not show.
fn is_users_mounts(folder: &Path) -> bool {
    folder.parent().is_some_and(|above| above.ends_with("media")) && mode(folder) == Some(0o750)
}

fn is_closed(path: &Path) -> bool {
    mode(path).is_some_and(|mode| mode & 0o077 == 0)
}

#[cfg(unix)]
fn mode(path: &Path) -> Option<u32> {
    Some(std::os::unix::fs::MetadataExt::mode(&fs::metadata(path).ok()?) & 0o777)
}

#[cfg(not(unix))]
fn mode(_: &Path) -> Option<u32> {
    None
}

fn restrict_on_windows(path: &Path) -> Option<bool> {
    let sid = own_sid()?;
    let grant = format!("*{sid}:{}F", if path.is_dir() { "(OI)(CI)" } else { "" });
    // A share may refuse this and be the user's own all the same, so only the outcome counts.
    let _ = system_tool("icacls").arg(path).args(["/inheritance:r", "/grant:r", &grant]).output();
    Some(admits_only(&sid, &rights_of(path)?))
}

/// A drive in this computer that keeps no rights. Only whoever holds it can read it.
fn is_stick(path: &Path) -> bool {
    let whole = store::identity(path);
    let is_local = matches!(
        whole.components().next(),
        Some(Component::Prefix(drive)) if matches!(drive.kind(), Prefix::Disk(_) | Prefix::VerbatimDisk(_))
    );
    is_local && rights_of(path).is_none_or(|rights| !rights.contains("(A;"))
}

/// In the security descriptor language, which is the same in every language of Windows.
fn rights_of(path: &Path) -> Option<String> {
    let folder = tempfile::tempdir().ok()?;
    let list = folder.path().join("rights");
    system_tool("icacls").arg(path).arg("/save").arg(&list).output().ok()?;
    let content = encoding_rs::UTF_16LE.decode(&fs::read(list).ok()?).0.into_owned();
    content.lines().nth(1).map(str::to_owned)
}

fn own_sid() -> Option<String> {
    let answer = system_tool("whoami").args(["/user", "/fo", "csv", "/nh"]).output().ok()?;
    String::from_utf8_lossy(&answer.stdout).split('"').rfind(|cell| cell.starts_with("S-1-")).map(str::to_owned)
}

/// Each entry reads `(kind;flags;rights;;;who)`, and those of kind `A` allow something.
fn admits_only(sid: &str, rights: &str) -> bool {
    let entries = rights.split(['(', ')']).filter(|entry| entry.starts_with("A;"));
    let admitted: Vec<&str> = entries.filter_map(|entry| entry.rsplit(';').next()).collect();
    !admitted.is_empty() && admitted.iter().all(|who| *who == sid || TRUSTED.contains(who))
}

/// By its whole path, so that no program of that name in a shared folder is run.
fn system_tool(name: &str) -> Command {
    let windows = std::env::var_os("SystemRoot").unwrap_or_else(|| r"C:\Windows".into());
    #[allow(unused_mut)]
    let mut command = Command::new(Path::new(&windows).join("System32").join(name).with_extension("exe"));
    // CREATE_NO_WINDOW
    #[cfg(windows)]
    std::os::windows::process::CommandExt::creation_flags(&mut command, 0x0800_0000);
    command
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_private_file_stays_private_when_it_replaces_an_open_one() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.yaml");
        store::write(&path, b"old").unwrap();
        write(&path, b"new").unwrap();
        assert!(is_restricted(&path) && fs::read(&path).unwrap() == b"new");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn windows_rights_are_private_only_if_nobody_else_is_admitted() {
        let cases = [
            ("D:PAI(A;OICI;FA;;;S-1-5-21-7-1001)", true),
            ("D:AI(D;;FA;;;WD)(A;OICIID;FA;;;SY)(A;OICIID;FA;;;BA)(A;OICIID;FA;;;S-1-5-21-7-1001)", true),
            ("D:AI(A;OICI;FA;;;S-1-5-21-7-1001)(A;OICIID;0x1200a9;;;BU)", false),
            ("D:PAI(A;OICI;FA;;;S-1-5-21-7-10011)", false),
            ("D:NO_ACCESS_CONTROL", false),
        ];
        for (rights, is_private) in cases {
            assert_eq!(admits_only("S-1-5-21-7-1001", rights), is_private, "{rights}");
        }
    }
}
