//! Takes a message about files to the question that it answers.

use super::browser::{self, Browser, Purpose};
use super::message::Message;
use super::own::list;
use super::state::{Content, Files, Question, Saving};
use super::{own, who};
use crate::arena::workshop;
use crate::base::storage::Location;
use crate::base::text::say;
use crate::studio::build::Build;
use crate::studio::reply::{Focus, Reply};
use crate::studio::request::Request;
use crate::studio::view::{DIALOG_FIELD, Mood};

impl Files {
    /// Each message closes the question that is open, unless it asks it again.
    pub fn update(&mut self, message: Message, build: &mut Build) -> Reply<Message> {
        match (message, self.question.take()) {
            (Message::Own(message), question) => {
                self.question = question;
                self.update_own(message, build)
            }
            (Message::Cancel, None) if self.is_in_browser => {
                self.close_list();
                Reply::none()
            }
            (Message::Save, _) if self.is_in_browser => Reply::tell(Mood::Tip, say!("saved-by-itself")),
            (Message::Browse(_) | Message::BrowseTournaments, _) if self.is_in_browser => {
                self.update_own(own::message::Message::ShowList, build)
            }
            (Message::HandIn, _) => self.hand_in_at_once(build),
            (Message::Do(intent), _) => self.ask(intent, build),
            (Message::Who(message), _) => self.answer_who(message, build),
            (Message::Cancel, None) => self.answer_who(who::Message::Close, build),
            (Message::OpenTournament(path), _) => Request::OpenTournament(path).into(),
            (Message::Save, _) => self.save(build),
            (Message::Share, _) => Request::Share.into(),
            (Message::JoinClass, _) => Request::JoinClass.into(),
            (Message::Poster, _) => {
                self.close_list();
                Request::Poster.into()
            }
            (Message::More, _) => self.put(Question::More),
            (Message::Browse(purpose), _) => self.browse(purpose, build),
            (Message::BrowseTournaments, _) => {
                let mut browser = self.browser(Purpose::Open, &self.folder, build);
                browser.prefers_tournaments = true;
                self.put(Question::Browse(browser))
            }
            (
                Message::Browser(message),
                Some(Question::Browse(mut browser) | Question::Checking { mut browser, .. }),
            ) => {
                browser.update(message);
                self.put(Question::Browse(browser))
            }
            (Message::Checked(number, checked), Some(Question::Checking { browser, is_at_once, .. }))
                if number == self.hand_ins_begun =>
            {
                // A child may well take "Hand in" for the way to finish a lesson.
                self.finish_hand_in(browser, checked, is_at_once && build.lesson().is_none())
            }
            (Message::Checked(..), question) => {
                self.question = question;
                Reply::none()
            }
            (Message::Accept, Some(question)) => self.accept(question, build),
            (Message::Decline, Some(question)) => self.decline(question, build),
            (Message::Cancel | Message::Browser(_) | Message::Accept | Message::Decline, _) => self.cancel(),
        }
    }

    fn accept(&mut self, question: Question, build: &mut Build) -> Reply<Message> {
        match question {
            Question::Browse(browser) => self.finish_browsing(browser, build),
            Question::SaveFirst => self.save(build),
            Question::Replace(saving, _) => self.replace(saving, build),
            Question::ReplaceEntry(browser, hand_in) => self.deliver(browser, &hand_in),
            Question::Rescue { rescued, .. } => self.restore(&rescued, build),
            Question::Restore(unsaved) => self.bring_back(unsaved, build),
            Question::Checking { .. } => self.put(question),
            Question::More => self.cancel(),
        }
    }

    fn decline(&mut self, question: Question, build: &mut Build) -> Reply<Message> {
        match question {
            Question::SaveFirst => self.go_on(build),
            Question::Replace(saving, _) => self.browse(saving.content.purpose(), build),
            Question::ReplaceEntry(browser, _) => self.put(Question::Browse(browser)).and(Focus::Field(DIALOG_FIELD)),
            Question::Restore(unsaved) => {
                unsaved.discard();
                // There may be more.
                self.is_searched = false;
                Reply::none()
            }
            Question::Browse(_) | Question::Checking { .. } | Question::More | Question::Rescue { .. } => self.cancel(),
        }
    }

    fn cancel(&mut self) -> Reply<Message> {
        self.waiting = None;
        Reply::none()
    }

    pub(super) fn put(&mut self, question: Question) -> Reply<Message> {
        self.question = Some(question);
        Reply::none()
    }

    pub(super) fn browse(&mut self, purpose: Purpose, build: &Build) -> Reply<Message> {
        self.take_in_team_name();
        let browser = self.browser(purpose, &self.folder, build);
        self.put(Question::Browse(browser)).and(Focus::Field(DIALOG_FIELD))
    }

    pub(super) fn browser(&self, purpose: Purpose, folder: &Location, build: &Build) -> Browser {
        let mut browser = Browser::new(purpose, folder, &build.editor);
        let is_of_lesson = build.lesson().is_some() || self.filing.path.as_ref().is_some_and(list::is_lesson);
        let known_name = match purpose {
            Purpose::Tournament => self.plan.as_ref().map(|plan| plan.setup.name.as_str()),
            // All who hand in from a lesson would have its title as their name.
            Purpose::HandIn => self.team_name().or(is_of_lesson.then_some("")),
            _ => None,
        };
        if let Some(name) = known_name {
            browser.name = name.to_owned();
        }
        if let Some(shared) = self.entry_folder.as_ref().filter(|_| purpose == Purpose::HandIn) {
            browser.update(browser::Message::Enter(shared.clone()));
        }
        browser
    }

    fn finish_browsing(&mut self, browser: Browser, build: &mut Build) -> Reply<Message> {
        if browser.purpose == Purpose::Open {
            return Request::OpenTournament(browser.folder).into();
        }
        let path = match browser.target() {
            Ok(path) => path,
            Err(complaint) => return self.complain(browser, complaint),
        };
        let content = match browser.purpose {
            Purpose::HandIn => return self.hand_in(browser, build, false),
            Purpose::Workshop => return self.make_workshop(browser, build),
            Purpose::Picture => Content::Picture,
            Purpose::Tournament => Content::Tournament,
            Purpose::Open | Purpose::SaveAs => Content::Strategy { new_name: browser.accepted_name().ok() },
        };
        if workshop::is_anothers(&path, &self.folder) {
            return self.complain(browser, say!("folder-is-anothers", own = self.folder.to_string()));
        }
        self.write(Saving { path, content }, build)
    }

    /// Keeps the browser open.
    pub(super) fn complain(&mut self, mut browser: Browser, complaint: impl ToString) -> Reply<Message> {
        browser.complaint = Some(complaint.to_string());
        self.put(Question::Browse(browser))
    }
}
