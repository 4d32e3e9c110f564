//! Files on their way to and from the browser. They travel with the patches and events, in base64.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize};

use crate::base::storage::Location;
use crate::studio::host::UploadPiece;

const LARGEST_DOWNLOAD: usize = 32 << 20;

/// The page saves it as plain bytes, so that a report's scripts never run as a part of this site.
#[derive(Debug, PartialEq, Serialize)]
pub struct Download {
    name: String,
    content: String,
}

impl Download {
    /// `None` if it cannot be read, or is too large.
    pub fn of(file: &Location) -> Option<Self> {
        let bytes = file.read_up_to(LARGEST_DOWNLOAD).ok()??;
        Some(Self { name: file.file_name(), content: STANDARD.encode(bytes) })
    }
}

/// One piece of a file.
#[derive(Debug, Deserialize)]
pub struct Upload {
    name: String,
    size: u64,
    offset: u64,
    content: String,
}

impl Upload {
    /// A piece that cannot be decoded is empty, so the studio finds the file incomplete.
    pub fn into_piece(self) -> UploadPiece {
        let bytes = STANDARD.decode(self.content).unwrap_or_default();
        UploadPiece { file_name: self.name, file_size: self.size, offset: self.offset, bytes }
    }
}
