//! Handing in through a folder.

use super::browser::Browser;
use super::message::Message;
use super::state::{Files, Question};
use crate::arena::workshop::{HandIn, Sender};
use crate::base::problem::Problem;
use crate::base::text::{say, text};
use crate::studio::build::Build;
use crate::studio::reply::Reply;
use crate::studio::view::Mood;

impl Files {
    pub(super) fn hand_in(&mut self, browser: Browser, build: &Build) -> Reply<Message> {
        let is_export = self.is_export(&browser);
        if is_export && let Err(error) = browser.folder.make_folder() {
            let cause = Problem::cannot_write(&browser.folder, &error).to_string();
            return self.complain(browser, say!("choose-other-folder", cause = cause));
        }
        let sender = Sender::working_in(&self.folder);
        match HandIn::prepare(&build.editor.source(), &browser.name, &browser.folder, sender) {
            Ok(hand_in) if hand_in.replaces => self.put(Question::ReplaceEntry(browser, hand_in)),
            Ok(hand_in) => self.deliver(browser, &hand_in),
            Err(error) => {
                let cause = error.problems.first().map(|problem| problem.message.to_string()).unwrap_or_default();
                self.complain(browser, say!("not-handed-in", cause = cause))
            }
        }
    }

    /// Outside a workshop, the folder on offer is the user's own, and nobody collects from it.
    fn is_export(&self, browser: &Browser) -> bool {
        !self.is_in_workshop && browser.is_in_offered_folder()
    }

    pub(super) fn deliver(&mut self, browser: Browser, hand_in: &HandIn) -> Reply<Message> {
        if let Err(problem) = hand_in.deliver() {
            return self.complain(browser, say!("not-handed-in", cause = problem.to_string()));
        }
        let name = hand_in.document.name.clone();
        let file = hand_in.path.to_string();
        self.entry_name = Some(name.clone());
        match hand_in.caution.clone() {
            Some(why) => Reply::tell(Mood::Warning, text!("saved-with-caution", file = file, caution = why)),
            None if self.is_export(&browser) => Reply::tell(Mood::Tip, text!("exported", file = file)),
            None => Reply::tell(Mood::Good, text!("handed-in-to-folder", name = name, file = file)),
        }
    }
}
