//! Carries out what is asked for in "My blocks".

use super::home_made::{self, HomeMade, Loss};
use super::keeper::{ListDialog, Page};
use super::message::{BlockMessage, News};
use crate::base::paths;
use crate::base::problem::Problem;
use crate::base::storage::Location;
use crate::base::text::text;
use crate::studio::build::Build;
use crate::studio::files::message::Message;
use crate::studio::files::state::Files;
use crate::studio::reply::{Effect, Focus, Reply};
use crate::studio::request::{Request, Screen};
use crate::studio::view::{DIALOG_FIELD, Mood};

impl Files {
    pub(super) fn update_blocks(
        &mut self,
        message: BlockMessage,
        build: &mut Build,
    ) -> Result<Reply<Message>, Problem> {
        match message {
            BlockMessage::ShowList => self.show_blocks(),
            BlockMessage::Open(block) => {
                self.close_list();
                build.open_block_form(block);
                return Ok(Reply::from(Request::Go(Screen::Build)).and(Focus::Field(DIALOG_FIELD)));
            }
            BlockMessage::AskDelete(block) => match self.loss_of(&block, build) {
                Some(loss) => self.show_list().page = Page::DeleteBlock(block, loss),
                None => self.show_blocks(),
            },
            BlockMessage::Download => {
                if let Some(ListDialog { page: Page::DeleteBlock(block, loss), .. }) = &self.keeper.dialog {
                    let file = Location::in_memory().join(format!("{}.yaml", paths::safe_stem(&block.name)));
                    file.write(&loss.content)?;
                    let told = self.report(Mood::Good, text!("downloading", file = file.file_name()));
                    return Ok(told.and(Effect::OpenFile(file, None)));
                }
            }
            BlockMessage::Delete => return self.delete_block(build),
        }
        Ok(Reply::none())
    }

    fn show_blocks(&mut self) {
        self.show_list().page = Page::Blocks(home_made::all(&self.folder, self.filing.path.as_ref()));
    }

    fn loss_of(&self, block: &HomeMade, build: &Build) -> Option<Loss> {
        block.loss(&self.folder, self.has_changes(build).then(|| build.editor.source()))
    }

    fn delete_block(&mut self, build: &mut Build) -> Result<Reply<Message>, Problem> {
        let Some(ListDialog { page: Page::DeleteBlock(block, told), .. }) = &self.keeper.dialog else {
            return Ok(Reply::none());
        };
        let block = block.clone();
        match self.loss_of(&block, build) {
            // Another device has changed it, or has begun to use it.
            Some(loss) if loss != *told => {
                self.show_list().page = Page::DeleteBlock(block, loss);
                return Ok(self.report(Mood::Warning, text!("delete-block-again")));
            }
            Some(loss) => block.delete(&self.folder, &loss)?,
            None => {}
        }
        // There may be room now.
        self.keeper.failure = None;
        self.keeper.news.push(News::Saved);
        self.take_in_file(build);
        self.show_blocks();
        Ok(self.report(Mood::Good, text!("block-deleted", name = &block.name)).and(Request::Refresh))
    }
}
