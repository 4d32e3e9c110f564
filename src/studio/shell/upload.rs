//! Passes on what the user has chosen or dropped in a browser.

use super::message::{Message, ShellDialog};
use super::state::Studio;
use crate::arena::tournament::WORKSHOP_FILE;
use crate::arena::workshop::Settings;
use crate::base::paths;
use crate::studio::files::Batch;
use crate::studio::game_chooser;
use crate::studio::host::UploadPiece;
use crate::studio::request::Screen;
use crate::studio::scenario;
use crate::studio::tournament::{self, CollectMessage};

impl Studio {
    pub(super) fn receive(&mut self, piece: UploadPiece) {
        self.toast = None;
        if self.scenario_form.is_some() {
            return self.update_scenario_form(scenario::Message::Change(scenario::Change::Upload(piece)));
        }
        if self.dialog == Some(ShellDialog::Games) {
            return self.update_chooser(game_chooser::Message::Change(game_chooser::Change::Upload(piece)));
        }
        let (reply, batch) = self.files.receive(piece);
        self.follow(reply, Message::Files);
        if let Some(batch) = batch {
            self.take_upload(batch);
        }
    }

    /// A whole workshop is imported on any screen.
    fn is_hand_ins(&self, batch: &Batch) -> bool {
        let is_collecting = self.screen == Screen::Tournament && self.tournament.takes_hand_ins();
        is_collecting
            && !self.files.has_dialog()
            && batch.files.iter().all(|file| paths::file_name(&file.path) != WORKSHOP_FILE)
    }

    fn take_upload(&mut self, batch: Batch) {
        if self.is_hand_ins(&batch) {
            let files = batch.files.into_iter().map(|file| (file.path, file.bytes)).collect();
            let message = CollectMessage::Files { files, refusals: batch.refusals };
            return self.handle(Message::Tournament(tournament::Message::Collect(message)));
        }
        let reply = self.files.import(batch, &mut self.build);
        self.settings.solved.extend(Settings::load(&self.files.folder).solved);
        self.follow(reply, Message::Files);
    }
}
