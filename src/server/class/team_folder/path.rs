//! Paths inside a team's folder, and the real ones behind them.

use std::io::{self, ErrorKind};
use std::path::{Component, Path, PathBuf};

use crate::base::storage::Location;

/// What a team sees its folder as.
pub const ROOT: &str = "/";

const DEVICES: [&str; 6] = ["con", "prn", "aux", "nul", "conin$", "conout$"];

/// The steps from the team's folder, with no `.` or `..`. What would lead out of it is not found.
pub fn inside(path: &Path) -> io::Result<PathBuf> {
    if path.as_os_str().is_empty() {
        return Err(ErrorKind::NotFound.into());
    }
    let mut steps = PathBuf::new();
    for step in path.components() {
        match step {
            Component::RootDir | Component::CurDir => {}
            Component::Normal(name) if name.to_str().is_some_and(is_plain) => steps.push(name),
            Component::ParentDir if steps.pop() => {}
            _ => return Err(ErrorKind::NotFound.into()),
        }
    }
    Ok(steps)
}

/// Whether every system takes it for the name of an ordinary file. Windows drops a dot or a blank at the end.
fn is_plain(name: &str) -> bool {
    let first_word = name.split('.').next().unwrap_or_default().trim_end().to_lowercase();
    let port = first_word.strip_prefix("com").or(first_word.strip_prefix("lpt"));
    let is_port = port.is_some_and(|number| number.chars().count() == 1 && number.chars().all(char::is_numeric));
    let is_device = is_port || DEVICES.contains(&first_word.as_str());
    !is_device && !name.contains([':', '\\', '\0']) && !name.ends_with(['.', ' '])
}

/// No link is followed, wherever it leads.
pub fn real(folder: &Location, steps: &Path) -> io::Result<Location> {
    let mut real = folder.clone();
    for step in steps {
        real = real.join(step);
        if real.path().is_symlink() {
            return Err(ErrorKind::NotFound.into());
        }
    }
    Ok(real)
}

/// What a real folder holds at any depth, each folder after its content. Links are not followed.
pub fn all_below(folder: &Location) -> Vec<Location> {
    let mut all = Vec::new();
    if folder.path().is_symlink() {
        return all;
    }
    for entry in folder.entries().unwrap_or_default() {
        all.extend(all_below(&entry));
        all.push(entry);
    }
    all
}

/// A real file, or a folder with all that it holds.
pub fn remove_all(real: &Location) -> io::Result<()> {
    for entry in all_below(real).iter().chain([real]) {
        let is_folder = entry.is_folder() && !entry.path().is_symlink();
        let removed = if is_folder { entry.remove_folder() } else { entry.remove_file() };
        match removed {
            Err(error) if error.kind() != ErrorKind::NotFound => return Err(error),
            _ => {}
        }
    }
    Ok(())
}
