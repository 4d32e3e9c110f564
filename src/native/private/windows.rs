//! Rights on Windows, through its own `icacls`. The tests compile this on every system.

use std::fs;
use std::path::{Component, Path, Prefix};
use std::process::Command;
use std::sync::LazyLock;

/// Windows itself, administrators, and whoever owns the file. None of them can be kept out.
const TRUSTED: [&str; 6] = ["SY", "BA", "DA", "LA", "CO", "OW"];

/// The security identifier by which Windows knows this user.
static USER: LazyLock<Option<String>> = LazyLock::new(|| {
    let answer = system_tool("whoami").args(["/user", "/fo", "csv", "/nh"]).output().ok()?;
    String::from_utf8_lossy(&answer.stdout).split('"').rfind(|cell| cell.starts_with("S-1-")).map(str::to_owned)
});

pub fn restrict(path: &Path) {
    let Some(user) = USER.as_ref() else { return };
    let grant = format!("*{user}:{}F", if path.is_dir() { "(OI)(CI)" } else { "" });
    let _ = system_tool("icacls").arg(path).args(["/inheritance:r", "/grant:r", &grant]).output();
}

pub fn is_private(path: &Path) -> bool {
    match rights_of(path).zip(USER.as_ref()) {
        Some((rights, user)) if rights.contains("(A;") => admits_only(user, &rights),
        // A memory stick keeps no rights, and only whoever holds it can read it.
        Some(_) => is_on_this_computer(path),
        // A school may block the tools. Windows keeps others out of the user's profile by itself.
        None => is_in_profile(path),
    }
}

fn is_in_profile(path: &Path) -> bool {
    let profile = directories::BaseDirs::new().and_then(|folders| folders.home_dir().canonicalize().ok());
    profile.is_some_and(|profile| path.starts_with(profile))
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
    #[cfg(unix)]
    fn without_windows_tools_only_the_profile_counts_as_private() {
        let profile = directories::BaseDirs::new().unwrap().home_dir().canonicalize().unwrap();
        let [own, shared] = [profile.join("class"), "/no-such-share/class".into()];
        restrict(&shared);
        assert!(is_private(&own) && !is_private(&shared));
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
