//! Handing in through a folder.

use super::browser::{Browser, Purpose};
use super::message::Message;
use super::state::{Files, Question};
use crate::arena::workshop::{HandIn, Sender};
use crate::base::problem::Problem;
use crate::base::text::{Text, say, text};
use crate::studio::build::Build;
use crate::studio::reply::Reply;
use crate::studio::running::Running;
use crate::studio::view::Mood;

impl Files {
    /// A team's name and its workshop are known, and so is where the open strategy went before. Anyone else is asked.
    pub(super) fn hand_in_at_once(&mut self, build: &Build) -> Reply<Message> {
        self.take_in_team_name();
        let is_repeat = self.entry_folder.is_some() && self.is_entry_open;
        if self.team.is_none() && !is_repeat {
            return self.browse(Purpose::HandIn, build);
        }
        self.hand_in(self.browser(Purpose::HandIn, &self.folder, build), build, true)
    }

    pub(super) fn hand_in(&mut self, browser: Browser, build: &Build, is_at_once: bool) -> Reply<Message> {
        let is_export = self.is_export(&browser);
        if is_export && let Err(error) = browser.folder.make_folder() {
            let cause = Problem::cannot_write(&browser.folder, &error).to_string();
            return self.complain(browser, say!("choose-other-folder", cause = cause));
        }
        let sender = Sender::working_in(&self.folder);
        let source = build.editor.source_to_send();
        let name = browser.name.clone();
        let folder = browser.folder.clone();
        self.hand_ins_begun += 1;
        let number = self.hand_ins_begun;
        let running = Running::default();
        let work = Reply::work(&running.job, move |job| async move {
            let checked = match HandIn::prepare(&source, &name, &folder, sender, &job).await {
                Ok(hand_in) => Ok(Box::new(hand_in)),
                Err(error) => {
                    let cause = error.problems.first().map(|problem| problem.message.to_string()).unwrap_or_default();
                    Err(text!("not-handed-in", cause = cause))
                }
            };
            Some(Message::Checked(number, checked))
        });
        self.put(Question::Checking { browser, is_at_once, _work: running }).and(work)
    }

    /// With `may_replace`, a sound entry takes the place of the team's own with no question.
    pub(super) fn finish_hand_in(
        &mut self,
        browser: Browser,
        checked: Result<Box<HandIn>, Text>,
        may_replace: bool,
    ) -> Reply<Message> {
        let is_plain = |hand_in: &HandIn| may_replace && hand_in.is_signed && hand_in.caution.is_none();
        match checked {
            Ok(hand_in) if hand_in.replaces && !is_plain(&hand_in) => {
                self.put(Question::ReplaceEntry(browser, *hand_in))
            }
            Ok(hand_in) => self.deliver(browser, &hand_in),
            Err(complaint) => self.complain(browser, complaint),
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
        if !self.is_in_workshop {
            self.entry_folder = (!self.is_export(&browser)).then(|| browser.folder.clone());
            self.is_entry_open = true;
        }
        match hand_in.caution.clone() {
            Some(why) => Reply::tell(Mood::Warning, text!("saved-with-caution", file = file, caution = why)),
            None if self.is_export(&browser) => Reply::tell(Mood::Tip, text!("exported", file = file)),
            None => Reply::tell(Mood::Good, text!("handed-in-to-folder", name = name, file = file)),
        }
    }
}
