//! Passes on what the user has chosen or dropped in a browser.

use super::message::Message;
use super::state::Studio;
use crate::arena::workshop::Settings;
use crate::studio::files::Batch;
use crate::studio::host::UploadPiece;

impl Studio {
    pub(super) fn receive(&mut self, piece: UploadPiece) {
        self.toast = None;
        let (reply, batch) = self.files.receive(piece);
        self.follow(reply, Message::Files);
        if let Some(batch) = batch {
            self.take_upload(batch);
        }
    }

    fn take_upload(&mut self, batch: Batch) {
        let reply = self.files.import(batch, &mut self.build);
        self.settings.solved.extend(Settings::load(&self.files.folder).solved);
        self.follow(reply, Message::Files);
    }
}
