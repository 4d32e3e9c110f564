//! Reading files however they were saved, and writing them so that a crash loses nothing.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use super::problem::Problem;
use super::text::{Text, text};
use super::{limits, name};

/// Reads UTF-8, UTF-16 with a byte order mark, or else Windows-1252.
pub fn read_text(path: &Path) -> Result<String, Problem> {
    text_of(&read_bytes(path)?).map_err(|message| Problem::with_file(path, message))
}

pub fn read_bytes(path: &Path) -> Result<Vec<u8>, Problem> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(limits::FILE_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| cannot_read(path, &error))?;
    if bytes.len() > limits::FILE_BYTES { Err(Problem::with_file(path, text!("file-too-large"))) } else { Ok(bytes) }
}

pub fn text_of(bytes: &[u8]) -> Result<String, Text> {
    if bytes.len() > limits::FILE_BYTES {
        return Err(text!("file-too-large"));
    }
    match decoded(bytes) {
        content if !content.contains('\0') => Ok(content),
        _ if bytes.iter().all(|byte| *byte == 0) => Err(text!("file-wiped")),
        _ => Err(text!("file-not-text")),
    }
}

pub fn decoded(bytes: &[u8]) -> String {
    let encoding = if str::from_utf8(bytes).is_ok() { encoding_rs::UTF_8 } else { encoding_rs::WINDOWS_1252 };
    encoding.decode(bytes).0.into_owned()
}

/// Replaces a file in one step: it holds the old content or the new, never a part.
pub fn write(path: &Path, content: &[u8]) -> Result<(), Problem> {
    write_with(path, |file| file.write_all(content))
}

/// The same, for content that is too large to hold in memory.
pub fn write_with(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Problem> {
    replace(path, fill).map_err(|error| cannot_write(path, &error))
}

fn replace(path: &Path, fill: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    // Follow a link, or the rename would replace the link itself.
    let path = &identity(path);
    let folder = folder_of(path);
    make_folder(folder)?;
    let before = fs::metadata(path).ok().map(|metadata| metadata.permissions());
    if before.as_ref().is_some_and(fs::Permissions::readonly) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    // Made like any other file, so that a shared folder's users can read it.
    let mut draft = tempfile::Builder::new().prefix(".saving-").make_in(folder, |path| File::create_new(path))?;
    let mut buffered = io::BufWriter::new(&mut draft);
    fill(&mut buffered)?;
    buffered.into_inner()?;
    if let Some(permissions) = before {
        // Some drives keep no permissions; the content matters more.
        let _ = draft.as_file().set_permissions(permissions);
    }
    draft.as_file().sync_all()?;
    draft.persist(path).map(drop).map_err(|failure| failure.error)
}

/// Makes it with any that are missing above it. In a folder that a class shares, the new ones are shared too.
pub fn make_folder(folder: &Path) -> io::Result<()> {
    let missing: Vec<&Path> =
        folder.ancestors().take_while(|above| !above.as_os_str().is_empty() && !above.exists()).collect();
    fs::create_dir_all(folder)?;
    // Windows passes rights on by itself. Some drives keep none, and are used all the same.
    let _ = missing.into_iter().rev().try_for_each(share_like_its_parent);
    Ok(())
}

/// Only with those who could replace it anyway, which a sticky folder such as `/tmp` prevents.
#[cfg(unix)]
fn share_like_its_parent(folder: &Path) -> io::Result<()> {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    let (own, parent) = (fs::metadata(folder)?, fs::metadata(folder_of(folder))?);
    let shared = match parent.mode() {
        mode if mode & 0o1000 != 0 => return Ok(()),
        mode if mode & 0o002 != 0 => mode & 0o077,
        mode if mode & 0o020 != 0 && own.gid() == parent.gid() => mode & 0o070,
        _ => return Ok(()),
    };
    fs::set_permissions(folder, fs::Permissions::from_mode(own.mode() | shared))
}

#[cfg(not(unix))]
fn share_like_its_parent(_: &Path) -> io::Result<()> {
    Ok(())
}

pub fn cannot_read(path: &Path, error: &io::Error) -> Problem {
    Problem::with_file(path, text!("cannot-read", cause = cause(error)))
}

pub fn cannot_write(path: &Path, error: &io::Error) -> Problem {
    Problem::with_file(path, text!("cannot-write", cause = cause(error)))
}

fn cause(error: &io::Error) -> Text {
    use io::ErrorKind::*;
    match error.kind() {
        NotFound => text!("io-not-found"),
        PermissionDenied | ReadOnlyFilesystem => text!("io-denied"),
        StorageFull | QuotaExceeded => text!("io-full"),
        IsADirectory => text!("io-is-folder"),
        NotADirectory | AlreadyExists => text!("io-not-folder"),
        _ => text!("io-other", detail = error.to_string()),
    }
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Equal for two paths to the same file.
pub fn identity(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}

/// The file that Windows or macOS would find under this path, whatever its letter case and however its accents are stored.
pub fn in_any_case(path: &Path) -> Option<PathBuf> {
    if path.exists() || path.as_os_str().is_empty() {
        return Some(path.to_owned());
    }
    let folder = in_any_case(path.parent()?)?;
    let wanted = name::composed(&file_name(path).to_lowercase());
    let entries = visible_entries(&Path::new(".").join(&folder)).ok()?;
    entries
        .iter()
        .map(|entry| file_name(entry))
        .find(|found| name::composed(&found.to_lowercase()) == wanted)
        .map(|found| folder.join(found))
}

pub fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

pub fn is_yaml(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("yaml") || ending.eq_ignore_ascii_case("yml"))
}

/// The stem of a YAML file, also if Notepad has added `.txt` to its name.
pub fn yaml_stem(path: &Path) -> Option<String> {
    let is_text = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("txt"));
    Some(if is_text { path.with_extension("") } else { path.to_owned() })
        .filter(|path| is_yaml(path))
        .map(|path| stem(&path))
}

/// Whether the file is there, and this user may not add to it.
pub fn is_protected(path: &Path) -> bool {
    fs::metadata(path)
        .is_ok_and(|file| file.permissions().readonly() || File::options().append(true).open(path).is_err())
}

/// False if another program holds the file's lock. A drive that knows no locks is used all the same.
pub fn claim(file: &File) -> bool {
    !matches!(file.try_lock(), Err(fs::TryLockError::WouldBlock))
}

/// A folder's entries by name, without hidden files and editors' lock files.
pub fn visible_entries(folder: &Path) -> Result<Vec<PathBuf>, Problem> {
    let entries = fs::read_dir(folder).map_err(|error| cannot_read(folder, &error))?;
    let mut paths: Vec<PathBuf> =
        entries.flatten().map(|entry| entry.path()).filter(|path| !file_name(path).starts_with(['.', '~'])).collect();
    paths.sort();
    #[cfg(test)]
    ENTRIES_LISTED.set(ENTRIES_LISTED.get() + paths.len());
    Ok(paths)
}

#[cfg(test)]
thread_local! {
    /// Lets a test show that work grows in step with a folder.
    pub static ENTRIES_LISTED: std::cell::Cell<usize> = const { std::cell::Cell::new(0) };
}

pub fn yaml_files(folder: &Path) -> Result<Vec<PathBuf>, Problem> {
    Ok(visible_entries(folder)?.into_iter().filter(|path| is_yaml(path) && !path.is_dir()).collect())
}

/// A file stem for `name` that Windows, macOS and Linux all accept.
pub fn safe_stem(name: &str) -> String {
    const LONGEST: usize = 50;
    let lower = name.to_lowercase();
    let words: Vec<&str> =
        lower.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let stem: String = words.join("-").chars().take(LONGEST).collect();
    let is_port = (stem.starts_with("com") || stem.starts_with("lpt"))
        && stem.chars().count() == 4
        && stem.ends_with(char::is_numeric);
    match stem.as_str() {
        "" => "strategy".to_owned(),
        _ if is_port || ["con", "prn", "aux", "nul"].contains(&stem.as_str()) => stem + "-strategy",
        _ => stem,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read_back(bytes: &[u8]) -> Result<String, Problem> {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("a.yaml");
        write(&path, bytes).unwrap();
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1, "no draft is left behind");
        read_text(&path)
    }

    #[test]
    fn notepads_encodings_all_read_the_same() {
        let utf16: Vec<u8> = "\u{feff}Jörg".encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in ["Jörg".as_bytes(), "\u{feff}Jörg".as_bytes(), b"J\xf6rg", &utf16] {
            assert_eq!(read_back(bytes).unwrap(), "Jörg");
        }
    }

    #[test]
    fn the_size_limit_is_exact() {
        assert!(read_back(&vec![b'#'; limits::FILE_BYTES]).is_ok());
        assert_eq!(read_back(&vec![b'#'; limits::FILE_BYTES + 1]).unwrap_err().message.key(), "file-too-large");
    }

    #[test]
    fn a_file_of_zero_bytes_is_called_damaged() {
        assert_eq!(read_back(&[0; 300]).unwrap_err().message.key(), "file-wiped");
    }

    #[test]
    fn a_read_only_file_is_kept_and_named() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("kept.yaml");
        write(&path, b"old").unwrap();
        let mut permissions = fs::metadata(&path).unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&path, permissions).unwrap();
        assert!(write(&path, b"new").unwrap_err().to_string().contains("kept.yaml"));
        assert_eq!(fs::read(&path).unwrap(), b"old");
    }

    #[test]
    #[cfg(unix)]
    fn new_folders_are_open_to_those_who_share_the_one_above() {
        use std::os::unix::fs::PermissionsExt;
        let writers = |folder: &Path| fs::metadata(folder).unwrap().permissions().mode() & 0o022;
        let inside = |mode| {
            let folder = tempfile::tempdir().unwrap();
            fs::set_permissions(folder.path(), fs::Permissions::from_mode(mode)).unwrap();
            fs::create_dir(folder.path().join("plain")).unwrap();
            write(&folder.path().join("a/b/c.yaml"), b"").unwrap();
            ["plain", "a", "a/b"].map(|name| writers(&folder.path().join(name)))
        };
        for (mode, added) in [(0o777, 0o022), (0o2770, 0o020), (0o755, 0), (0o1777, 0)] {
            let [plain, outer, inner] = inside(mode);
            assert_eq!([outer, inner], [plain | added; 2], "{mode:o}");
        }
    }

    #[test]
    fn any_team_name_gives_a_safe_file_name() {
        let stems = ["CON", "a:b", "../../x", "Größte Füchse", "???", "LPT1"].map(safe_stem);
        assert_eq!(stems, ["con-strategy", "a-b", "x", "größte-füchse", "strategy", "lpt1-strategy"]);
    }
}
