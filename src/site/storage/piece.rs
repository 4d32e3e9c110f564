//! One change to one file or folder, as the browser keeps it.

use std::time::SystemTime;

/// It takes the place of the earlier pieces of its path from its offset on. So a growing file is not written again.
#[derive(Clone, Debug, PartialEq)]
pub struct Piece {
    pub path: String,
    pub kind: PieceKind,
    /// The file is cut to so many bytes, and then gets those of the piece.
    pub offset: u64,
    pub bytes: Vec<u8>,
    pub modified: SystemTime,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PieceKind {
    File,
    Folder,
    Removed,
}

/// These names are stored.
impl PieceKind {
    pub fn name(self) -> &'static str {
        match self {
            Self::File => "file",
            Self::Folder => "folder",
            Self::Removed => "removed",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        [Self::File, Self::Folder, Self::Removed].into_iter().find(|kind| kind.name() == name)
    }
}
