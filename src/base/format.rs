//! The number that every stored file carries. `docs/formats.md` says how a format may change.

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::encoding;
use super::text::{Text, text};

/// The newest format that this version reads, and the one it writes.
pub const FORMAT: u64 = 1;

/// Refuses a newer format. A file without a number is of the first.
pub fn check(found: Option<u64>) -> Result<(), Text> {
    match found {
        Some(found) if found > FORMAT => Err(text!("format-too-new", found = found, known = FORMAT)),
        _ => Ok(()),
    }
}

pub fn is_too_new(complaint: &Text) -> bool {
    complaint.key() == "format-too-new"
}

/// The number is checked first, since a newer file need not fit `T`. `damaged` words any other fault.
pub fn read_json<T: DeserializeOwned>(bytes: &[u8], damaged: impl Fn(String) -> Text) -> Result<T, Text> {
    let form: Value = serde_json::from_str(&encoding::decoded(bytes)).map_err(|error| damaged(error.to_string()))?;
    check(form["format"].as_u64())?;
    serde_json::from_value(form).map_err(|error| damaged(error.to_string()))
}
