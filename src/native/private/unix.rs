//! Rights on Linux and macOS.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

pub fn restrict(path: &Path) {
    let mode = if path.is_dir() { 0o700 } else { 0o600 };
    let _ = fs::set_permissions(path, Permissions::from_mode(mode));
}

pub fn is_private(path: &Path) -> bool {
    path.ancestors().any(is_closed)
}

fn is_closed(path: &Path) -> bool {
    let Ok(metadata) = fs::metadata(path) else { return false };
    let mode = metadata.permissions().mode() & 0o777;
    // Memory sticks are mounted in `/media/NAME`, which admits its user by a list that the mode does not show.
    let holds_sticks = mode == 0o750 && path.parent().is_some_and(|above| above.ends_with("media"));
    mode & 0o077 == 0 || holds_sticks
}
