//! Files and folders that only this user can read, also inside a folder that others share.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Component, Path, Prefix};
use std::process::Command;
use std::sync::LazyLock;

use super::problem::Problem;
use super::store;

/// A YAML file that begins so is a secret, and a copy of what it holds must be kept private too.
pub const MARK: &str = "# Private";

/// Windows itself, administrators, and whoever owns the file. None of them can be kept out.
const TRUSTED: [&str; 6] = ["SY", "BA", "DA", "LA", "CO", "OW"];

/// Shuts other users out of a file or a folder, as far as its drive can.
pub fn restrict(path: &Path) {
    #[cfg(unix)]
    {
        let mode = if path.is_dir() { 0o700 } else { 0o600 };
        let _ = fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(mode));
    }
    #[cfg(windows)]
    if let Some(user) = USER.as_ref() {
        let grant = format!("*{user}:{}F", if path.is_dir() { "(OI)(CI)" } else { "" });
        let _ = system_tool("icacls").arg(path).args(["/inheritance:r", "/grant:r", &grant]).output();
    }
}

/// Whether other users are shut out, by its own rights or by where it lies.
pub fn is_private(path: &Path) -> bool {
    let path = store::identity(path);
    if !cfg!(windows) {
        return path.ancestors().any(is_closed);
    }
    match (rights_of(&path), USER.as_ref()) {
        (Some(rights), Some(user)) if rights.contains("(A;") => admits_only(user, &rights),
        // A memory stick keeps no rights, and only whoever holds it can read it.
        _ => is_on_this_computer(&path),
    }
}

/// Replaces a file in one step, with one that was never open to others.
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

pub fn is_marked(path: &Path) -> bool {
    begins_with(path, MARK)
}

pub fn begins_with(path: &Path, words: &str) -> bool {
    let mut start = vec![0; words.len()];
    path.is_file()
        && File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok()
        && start == words.as_bytes()
}

#[cfg(unix)]
fn is_closed(path: &Path) -> bool {
    let Ok(metadata) = fs::metadata(path) else { return false };
    let mode = std::os::unix::fs::MetadataExt::mode(&metadata) & 0o777;
    // Memory sticks are mounted in `/media/NAME`, which admits its user by a list that the mode does not show.
    let holds_sticks = mode == 0o750 && path.parent().is_some_and(|above| above.ends_with("media"));
    mode & 0o077 == 0 || holds_sticks
}

#[cfg(not(unix))]
fn is_closed(_: &Path) -> bool {
    false
}

fn is_on_this_computer(path: &Path) -> bool {
    let Some(Component::Prefix(drive)) = path.components().next() else { return false };
    matches!(drive.kind(), Prefix::Disk(_) | Prefix::VerbatimDisk(_))
}

/// In the security descriptor language, which is the same in every language of Windows.
fn rights_of(path: &Path) -> Option<String> {
    let folder = tempfile::tempdir().ok()?;
    let list = folder.path().join("rights");
    system_tool("icacls").arg(path).arg("/save").arg(&list).output().ok()?;
    let content = encoding_rs::UTF_16LE.decode(&fs::read(list).ok()?).0.into_owned();
    content.lines().nth(1).map(str::to_owned)
}

/// The security identifier by which Windows knows this user.
static USER: LazyLock<Option<String>> = LazyLock::new(|| {
    let answer = system_tool("whoami").args(["/user", "/fo", "csv", "/nh"]).output().ok()?;
    String::from_utf8_lossy(&answer.stdout).split('"').rfind(|cell| cell.starts_with("S-1-")).map(str::to_owned)
});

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
        assert!(is_private(&path) && fs::read(&path).unwrap() == b"new");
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
        for (rights, expected) in cases {
            assert_eq!(admits_only("S-1-5-21-7-1001", rights), expected, "{rights}");
        }
    }
}
