//! Shows an upload's progress, and then what came of it.

use super::keeper::Page;
use super::message::News;
use super::upload::{self, arrival::Arrival, batch::Batch};
use crate::base::storage::Location;
use crate::studio::build::Build;
use crate::studio::files::message::Message;
use crate::studio::files::state::Files;
use crate::studio::host::UploadPiece;
use crate::studio::reply::{Effect, Reply};
use crate::studio::request::{Intent, Request};

impl Files {
    /// Asks for the next piece, or gives the batch once it is whole.
    pub fn receive(&mut self, piece: UploadPiece) -> (Reply<Message>, Option<Batch>) {
        if piece.file_number == 0 && piece.offset == 0 {
            self.keeper.upload = Some(Arrival::default());
        }
        // What is left of one that was cancelled.
        let Some(mut arrival) = self.keeper.upload.take() else { return (Reply::none(), None) };
        let Some(next) = arrival.add(piece, self.keeper.upload_limits) else {
            self.keeper.dialog.take_if(|dialog| matches!(dialog.page, Page::Uploading));
            return (Reply::none(), Some(arrival.batch));
        };
        if self.keeper.dialog.is_none() {
            self.show_list().page = Page::Uploading;
        }
        self.keeper.upload = Some(arrival);
        (Effect::ContinueUpload(next).into(), None)
    }

    /// Adds it to the user's own work. A single strategy opens.
    pub fn import(&mut self, batch: Batch, build: &mut Build) -> Reply<Message> {
        let untouched = self.untouched_steps(build);
        let summary = upload::import(batch, &self.folder, &untouched, self.keeper.is_in_class);
        self.note_copied(&summary.copied);
        self.keeper.news.push(News::Saved);
        let is_replaced = |file: &mut Location| {
            untouched.contains(file) && summary.strategies.iter().any(|taken| taken.is_new && taken.file == *file)
        };
        // The editor would go on with the empty step, and save it over the upload.
        let reopened = match self.filing.path.take_if(is_replaced) {
            Some(file) => self.open_with_its_lesson(&file, &build.editor.game.clone(), build),
            None => Reply::none(),
        };
        let opened = match &summary.strategies[..] {
            [one] => self.ask(Intent::OpenFile(one.file.clone()), build),
            _ => Reply::none(),
        };
        let mut lines = summary.lines().into_iter();
        let dialog = self.show_list();
        dialog.outcome = lines.next();
        dialog.details = lines.collect();
        reopened.and(opened).and(Request::Refresh)
    }
}
