//! Asks the browser for one piece after another, until a batch is whole.

use super::batch::{Batch, Uploaded};
use crate::base::text::{Text, text};
use crate::studio::host::{NextPiece, UploadLimits, UploadPiece};

/// A batch that has arrived in part.
#[derive(Default)]
pub struct Arrival {
    pub batch: Batch,
    /// Of the latest piece's file.
    pub path: String,
    size: u64,
    bytes: Vec<u8>,
    file_number: usize,
}

impl Arrival {
    /// Gives the piece that is to follow, or none if the batch is whole.
    pub fn add(&mut self, piece: UploadPiece, limits: UploadLimits) -> Option<NextPiece> {
        self.path.clone_from(&piece.path);
        match self.append(&piece, limits) {
            Ok(()) if (self.bytes.len() as u64) < self.size => {
                return Some(NextPiece { file_number: self.file_number, offset: self.bytes.len() });
            }
            Ok(()) => {
                let bytes = std::mem::take(&mut self.bytes);
                self.batch.add(Uploaded { path: piece.path, bytes, modified: piece.modified }, limits);
            }
            Err(cause) => {
                self.bytes.clear();
                self.batch.refuse(&piece.path, cause);
            }
        }
        self.file_number += 1;
        if !piece.has_more_files {
            return None;
        }
        if self.file_number.max(self.batch.files.len() + self.batch.refusals.len()) >= limits.files {
            // A part of a folder would pass for all of it.
            self.batch = Batch::default();
            self.batch.refusals.push(text!("upload-none", cause = text!("upload-too-many", count = limits.files)));
            return None;
        }
        Some(NextPiece { file_number: self.file_number, offset: 0 })
    }

    fn append(&mut self, piece: &UploadPiece, limits: UploadLimits) -> Result<(), Text> {
        if piece.offset == 0 {
            self.batch.admit(&piece.path, piece.file_size, limits)?;
            self.size = piece.file_size;
        }
        let arrived = self.bytes.len() as u64;
        let is_next = (piece.file_number, piece.offset, piece.file_size) == (self.file_number, arrived, self.size);
        let is_cut_off = piece.bytes.is_empty() && self.size > 0;
        if !is_next || is_cut_off || arrived + piece.bytes.len() as u64 > self.size {
            return Err(text!("upload-incomplete"));
        }
        self.bytes.extend(&piece.bytes);
        Ok(())
    }

    /// Of the latest file.
    pub fn share_done(&self) -> f32 {
        if self.bytes.is_empty() { 1.0 } else { self.bytes.len() as f32 / self.size as f32 }
    }
}
