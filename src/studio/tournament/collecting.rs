//! Takes pasted links and dropped files as hand-ins, and notes what became of each.

use super::form::Form;
use crate::arena::workshop::{Inbox, Receipt, SentEntry};
use crate::base::link::{self, Kind, Link};
use crate::base::storage::Location;
use crate::base::text::{Text, printable, text};
use crate::base::{encoding, limits, paths};
use crate::studio::reply::Reply;
use crate::studio::request::Request;
use crate::studio::view::{Mood, shortened};

/// Of one text. A chat may hold several versions from each team.
const MOST_LINKS: usize = 4 * limits::ENTRANTS;
const MOST_REMARKS: usize = 50;

#[derive(Clone, Debug)]
pub enum Message {
    Type(String),
    /// One choice or drop: each file with its path, and why others could not be taken.
    Files {
        files: Vec<(String, Vec<u8>)>,
        refusals: Vec<Text>,
    },
    /// The page opens its chooser by itself.
    ChooseFiles,
    TakeBack(SentEntry),
    Remove(Location),
    AskToRemoveAll(bool),
    RemoveAll,
    Close,
}

/// Why something did not simply become a hand-in.
#[derive(PartialEq)]
pub struct Remark {
    pub mood: Mood,
    pub words: Text,
    /// It can be taken back.
    pub removed: Option<SentEntry>,
}

/// What has come with the last paste or drop.
#[derive(Default)]
pub struct Tally {
    pub added: usize,
    pub replaced: usize,
    pub known: usize,
    pub remarks: Vec<Remark>,
}

#[derive(Default)]
pub struct Collecting {
    /// It stays only while it holds no link.
    pub typed: String,
    pub tally: Tally,
    pub asks_to_remove_all: bool,
}

impl Collecting {
    pub fn update(&mut self, message: Message, inbox: &Inbox, form: &Form) -> Reply<Message> {
        match message {
            Message::Type(typed) => {
                self.tally = Tally::default();
                if !self.take_links(&typed, inbox) {
                    self.typed = typed;
                    return Reply::none();
                }
                self.typed.clear();
            }
            Message::Files { files, refusals } => {
                self.tally = Tally::default();
                for refusal in refusals {
                    self.remark(Mood::Bad, refusal, None);
                }
                // A ZIP of a folder for hand-ins has the replaced ones in a hidden folder.
                for (path, bytes) in files.iter().filter(|(path, _)| !path.split('/').any(|step| step.starts_with('.')))
                {
                    self.take_file(path, bytes, inbox);
                }
            }
            Message::TakeBack(entry) => {
                self.tally.remarks.retain(|remark| remark.removed.as_ref() != Some(&entry));
                self.note(inbox.take_back(&entry).map_err(|problem| problem.message), entry);
            }
            Message::Remove(file) => {
                if let Err(problem) = inbox.remove(&file) {
                    return Reply::tell(Mood::Bad, problem);
                }
            }
            Message::AskToRemoveAll(asks) => {
                self.asks_to_remove_all = asks;
                return Reply::none();
            }
            Message::RemoveAll => {
                *self = Self::default();
                let removed = form.hand_ins().try_for_each(|(file, _)| inbox.remove(file));
                inbox.forget_removed();
                if let Err(problem) = removed {
                    return Reply::tell(Mood::Bad, problem).and(Request::Refresh);
                }
            }
            Message::ChooseFiles | Message::Close => return Reply::none(),
        }
        Request::Refresh.into()
    }

    /// Gives whether there were any.
    fn take_links(&mut self, text: &str, inbox: &Inbox) -> bool {
        let (mut count, mut class_links) = (0_usize, 0);
        for found in link::find(text).take(MOST_LINKS) {
            count += 1;
            match found {
                // A chat usually begins with the leader's own link.
                Ok(link) if link.kind == Kind::Class => class_links += 1,
                Ok(link) => self.take_link(&link, inbox),
                Err(cause) => self.refuse(text!("collect-link-number", number = count), cause),
            }
        }
        if count > 0 && count == class_links {
            self.remark(Mood::Tip, text!("collect-class-link"), None);
        }
        count > 0
    }

    /// A team that has shared its strategy, and not handed it in, takes part too.
    fn take_link(&mut self, link: &Link, inbox: &Inbox) {
        match SentEntry::read("", &link.yaml) {
            Ok(entry) => self.take(entry, inbox),
            Err(cause) => self.refuse(text!("collect-a-link"), cause),
        }
    }

    /// A strategy, or a saved chat or mail.
    fn take_file(&mut self, name: &str, bytes: &[u8], inbox: &Inbox) {
        let (name, content) = (paths::file_name(name), encoding::decoded(bytes));
        let is_strategy = paths::is_yaml(name.trim_end_matches(".txt"));
        if !is_strategy && self.take_links(&content, inbox) {
            return;
        }
        match SentEntry::read(name.trim_end_matches(".txt"), &content) {
            Ok(entry) => self.take(entry, inbox),
            Err(cause) => {
                let what = text!("collect-a-file", name = shortened(&printable(&name), 300.0));
                self.refuse(what, if is_strategy { cause } else { text!("collect-nothing-in-file") });
            }
        }
    }

    fn take(&mut self, entry: SentEntry, inbox: &Inbox) {
        self.note(inbox.take(&entry).map_err(|problem| problem.message), entry);
    }

    fn note(&mut self, receipt: Result<Receipt, Text>, entry: SentEntry) {
        let name = entry.document.name.clone();
        match receipt {
            Ok(Receipt::Added) => self.tally.added += 1,
            Ok(Receipt::AddedAs(given)) => {
                self.tally.added += 1;
                self.remark(Mood::Tip, text!("collect-namesake", name = name, given = given), None);
            }
            Ok(Receipt::Replaced) => self.tally.replaced += 1,
            Ok(Receipt::Known) => self.tally.known += 1,
            Ok(Receipt::WasRemoved) => self.remark(Mood::Tip, text!("collect-was-removed", name = name), Some(entry)),
            Err(cause) => self.refuse(text!("collect-a-file", name = name), cause),
        }
    }

    fn refuse(&mut self, what: Text, cause: Text) {
        self.remark(Mood::Bad, text!("collect-refused", what = what, cause = cause), None);
    }

    fn remark(&mut self, mood: Mood, words: Text, removed: Option<SentEntry>) {
        let remark = Remark { mood, words, removed };
        if self.tally.remarks.len() < MOST_REMARKS && !self.tally.remarks.contains(&remark) {
            self.tally.remarks.push(remark);
        }
    }
}
