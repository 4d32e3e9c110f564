//! The number that every stored file carries. `docs/formats.md` says how a format may change.

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::encoding;
use super::text::{Text, text};

/// The newest format that this version reads, and the one it writes.
pub const FORMAT: u64 = 1;

/// Why a JSON file cannot be read.
#[derive(Debug, PartialEq, Eq)]
pub enum JsonError {
    /// A newer version wrote it, so it must not be replaced.
    TooNew {
        found: u64,
    },
    Damaged {
        detail: String,
    },
}

impl JsonError {
    /// `damaged` words the damage to this kind of file.
    pub fn into_text(self, damaged: impl FnOnce(String) -> Text) -> Text {
        match self {
            Self::TooNew { found } => too_new(found),
            Self::Damaged { detail } => damaged(detail),
        }
    }
}

impl From<serde_json::Error> for JsonError {
    fn from(error: serde_json::Error) -> Self {
        Self::Damaged { detail: error.to_string() }
    }
}

/// Refuses a newer format. A file without a number is of the first.
pub fn check(found: Option<u64>) -> Result<(), Text> {
    match found {
        Some(found) if found > FORMAT => Err(too_new(found)),
        _ => Ok(()),
    }
}

fn too_new(found: u64) -> Text {
    text!("format-too-new", found = found, known = FORMAT)
}

/// The number is checked first, since a newer file need not fit `T`.
pub fn read_json<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, JsonError> {
    let form: Value = serde_json::from_str(&encoding::decoded(bytes))?;
    match form["format"].as_u64() {
        Some(found) if found > FORMAT => Err(JsonError::TooNew { found }),
        _ => Ok(serde_json::from_value(form)?),
    }
}
