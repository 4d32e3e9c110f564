//! Files on their way to and from the browser. They travel with the patches and events, in base64.

use std::time::{Duration, UNIX_EPOCH};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize};

use crate::base::limits;
use crate::base::storage::Location;
use crate::studio::host::UploadPiece;

/// The page saves it as plain bytes, so that a report's scripts never run as a part of this site.
#[derive(Debug, PartialEq, Serialize)]
pub struct Download {
    name: String,
    content: String,
}

impl Download {
    /// `None` if it cannot be read, or is too large.
    pub fn of(file: &Location) -> Option<Self> {
        let bytes = file.read_up_to(limits::TRANSFER_BYTES).ok()??;
        Some(Self { name: file.file_name(), content: STANDARD.encode(bytes) })
    }
}

/// One piece of a file.
#[derive(Debug, Deserialize)]
pub struct Upload {
    name: String,
    size: u64,
    /// In milliseconds since 1970.
    modified: Option<u64>,
    #[serde(default)]
    file_number: usize,
    #[serde(default)]
    has_more_files: bool,
    offset: u64,
    content: String,
}

impl Upload {
    /// A piece that cannot be decoded is empty, so the studio finds the file incomplete.
    pub fn into_piece(self) -> UploadPiece {
        UploadPiece {
            path: self.name,
            file_size: self.size,
            modified: self.modified.and_then(|time| UNIX_EPOCH.checked_add(Duration::from_millis(time))),
            file_number: self.file_number,
            has_more_files: self.has_more_files,
            offset: self.offset,
            bytes: STANDARD.decode(self.content).unwrap_or_default(),
        }
    }
}
