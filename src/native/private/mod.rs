//! Files and folders that only this user can read, also inside a folder that others share.

#[cfg(unix)]
mod unix;
#[cfg(any(windows, test))]
mod windows;

#[cfg(unix)]
pub use unix::{is_private, restrict};
#[cfg(windows)]
pub use windows::{is_private, restrict};
