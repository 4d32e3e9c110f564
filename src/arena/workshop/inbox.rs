//! Puts entries that came as links or files into a workshop's hand-ins, in any order and any number of times.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Deserialize;

use super::folders::own_folder;
use super::hand_in::{Sender, keep_replaced};
use super::sent_entry::{SentEntry, Stamp};
use crate::arena::tournament::HAND_INS;
use crate::base::chance::Seed;
use crate::base::format::{self, FORMAT};
use crate::base::problem::Problem;
use crate::base::storage::Location;
use crate::base::text::text;
use crate::base::{limits, name, paths};
use crate::engine::strategy::{Document, Source, free_name, to_yaml};
use crate::games::catalog;

const ROOM_FOR_NUMBER: usize = 5;

/// What became of an entry.
#[derive(Clone, Debug, PartialEq)]
pub enum Receipt {
    Added,
    /// Another team has its name, so it has this one.
    AddedAs(String),
    Replaced,
    /// It is there already, or a newer one is.
    Known,
    /// The leader has removed this very entry.
    WasRemoved,
}

/// A [`Sender`]'s mark with more in it. It outlasts its entry, so that a removed one is known again.
#[derive(Deserialize)]
struct Mark {
    team: String,
    /// As the team has it, with no number.
    name: String,
    time: u64,
}

pub struct Inbox {
    folder: Location,
    /// Each file's text and strategy as they were last read, so that a whole class's links need not parse all again.
    parsed: RefCell<BTreeMap<Location, (String, Arc<Document>)>>,
}

impl Inbox {
    pub fn of(workshop: &Location) -> Self {
        Self { folder: workshop.join(HAND_INS), parsed: RefCell::default() }
    }

    /// A team is a sender together with a name, so teams that share a name or a device keep their own entries.
    pub fn take(&self, entry: &SentEntry) -> Result<Receipt, Problem> {
        let Some((file, mark)) = self.earlier(entry) else {
            let is_there = entry.stamp.is_none() && self.documents().contains(&entry.document);
            return if is_there { Ok(Receipt::Known) } else { self.add(entry, &self.free_file(&entry.document.name)) };
        };
        let time = stamp_of(entry).time;
        if time == mark.time && !file.exists() {
            Ok(Receipt::WasRemoved)
        } else if time <= mark.time {
            Ok(Receipt::Known)
        } else if file.exists() {
            self.replace(entry, &file)
        } else {
            self.add(entry, &file)
        }
    }

    /// Also if it was removed.
    pub fn take_back(&self, entry: &SentEntry) -> Result<Receipt, Problem> {
        match self.earlier(entry) {
            Some((file, _)) if !file.exists() => self.add(entry, &file),
            _ => self.take(entry),
        }
    }

    /// It is kept with the replaced ones.
    pub fn remove(&self, file: &Location) -> Result<(), Problem> {
        keep_replaced(&self.folder, file)?;
        file.remove_file().map_err(|error| Problem::cannot_write(file, &error))
    }

    /// For a fresh start, in which any of them can be added again.
    pub fn forget_removed(&self) {
        for (file, _) in self.marks().filter(|(file, _)| !file.exists()) {
            // With its mark, an entry only needs one more press to come back.
            let _ = Sender::file_for(&file).remove_file();
        }
    }

    fn add(&self, entry: &SentEntry, file: &Location) -> Result<Receipt, Problem> {
        let others = self.documents();
        if others.len() >= limits::ENTRANTS {
            return Err(text!("too-many-entrants", limit = limits::ENTRANTS).into());
        }
        let wanted = &entry.document.name;
        let short: String = wanted.chars().take(limits::NAME - ROOM_FOR_NUMBER).collect();
        let mut names = [wanted.clone()].into_iter().chain((2..).map(|number| format!("{short} {number}")));
        let is_free = |free: &String| others.iter().all(|other| name::key(&other.name) != name::key(free));
        let given = names.find(is_free).unwrap_or_default();
        file.write(under_name(entry, &given))?;
        if let Err(problem) = sign(file, entry) {
            // With no mark, the next try would add it twice.
            let _ = file.remove_file();
            return Err(problem);
        }
        Ok(if given == *wanted { Receipt::Added } else { Receipt::AddedAs(given) })
    }

    fn replace(&self, entry: &SentEntry, file: &Location) -> Result<Receipt, Problem> {
        let given = Source::load(file).map_or(entry.document.name.clone(), |earlier| earlier.document.name.clone());
        let content = under_name(entry, &given);
        let is_same = file.read_text().is_ok_and(|earlier| earlier == content);
        if !is_same {
            keep_replaced(&self.folder, file)?;
            file.write(content)?;
        }
        sign(file, entry)?;
        Ok(if is_same { Receipt::Known } else { Receipt::Replaced })
    }

    /// The file of the team's entry, which may have been removed.
    fn earlier(&self, entry: &SentEntry) -> Option<(Location, Mark)> {
        let (sender, team) = (stamp_of(entry).sender, name::key(&entry.document.name));
        self.marks().find(|(_, mark)| mark.team == sender && name::key(&mark.name) == team)
    }

    /// Each with the file that it is for.
    fn marks(&self) -> impl Iterator<Item = (Location, Mark)> {
        let files = own_folder(&self.folder).entries().unwrap_or_default();
        files.into_iter().filter_map(|file| {
            let mark = format::read_json(&file.read_bytes().ok()?).ok()?;
            Some((self.folder.join(file.stem()), mark))
        })
    }

    fn documents(&self) -> Vec<Arc<Document>> {
        let files = self.folder.visible_entries().unwrap_or_default();
        files.iter().filter_map(|file| self.document_in(file)).collect()
    }

    fn document_in(&self, file: &Location) -> Option<Arc<Document>> {
        let content = file.read_text().ok()?;
        if let Some((earlier, document)) = self.parsed.borrow().get(file)
            && *earlier == content
        {
            return Some(document.clone());
        }
        if !catalog::is_strategy_file(file) {
            return None;
        }
        let document = Source::load(file).ok()?.document.clone();
        self.parsed.borrow_mut().insert(file.clone(), (content, document.clone()));
        Some(document)
    }

    /// It hides no bundled strategy, which other entries may use.
    fn free_file(&self, team: &str) -> Location {
        let file = |stem: &str| self.folder.join(format!("{stem}.yaml"));
        let is_taken = |stem: &str| {
            catalog::is_reserved_stem(stem)
                || file(stem).in_any_case().is_some()
                || Sender::file_for(&file(stem)).exists()
        };
        file(&free_name(&paths::safe_stem(team), is_taken))
    }
}

/// Nothing tells whose a plain strategy is, so it replaces none.
fn stamp_of(entry: &SentEntry) -> Stamp {
    let of_content = || Stamp { sender: format!("file-{:x}", Seed(0).with_text(&entry.to_yaml()).0), time: 0 };
    entry.stamp.clone().unwrap_or_else(of_content)
}

fn under_name(entry: &SentEntry, name: &str) -> String {
    to_yaml(&Document { name: name.to_owned(), ..Document::clone(&entry.document) })
}

fn sign(file: &Location, entry: &SentEntry) -> Result<(), Problem> {
    let Stamp { sender, time } = stamp_of(entry);
    let form = serde_json::json!({"format": FORMAT, "team": sender, "name": entry.document.name, "time": time});
    Sender::file_for(file).write(form.to_string())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::adding;

    /// It adds as many points as its time is.
    fn entry(sender: &str, team: &str, time: u32) -> SentEntry {
        SentEntry::read("", &format!("# hand-in: {sender} {time}\nname: {team}\n{}", adding(time))).unwrap()
    }

    fn points(inbox: &Inbox) -> Vec<String> {
        let line = |one: &Arc<Document>| format!("{} {}", one.name, one.main.nodes["a"].with["value"]);
        let mut lines: Vec<_> = inbox.documents().iter().map(line).collect();
        lines.sort();
        lines
    }

    proptest! {
        #[test]
        fn each_teams_newest_counts_whatever_the_order(order in Just(vec![1, 2, 3, 4, 1, 2, 3, 4]).prop_shuffle()) {
            let inbox = Inbox::of(&Location::in_memory());
            for time in order {
                inbox.take(&entry("tablet", ["Ants", "Bees"][time as usize % 2], time)).unwrap();
            }
            prop_assert_eq!(points(&inbox), ["Ants 4", "Bees 3"]);
        }
    }

    #[test]
    fn two_teams_of_one_name_keep_their_own_entries() {
        let inbox = Inbox::of(&Location::in_memory());
        let receipts = [("one", 1), ("two", 2), ("two", 3), ("two", 3)]
            .map(|(sender, time)| inbox.take(&entry(sender, "Owls", time)).unwrap());
        assert_eq!(receipts, [Receipt::Added, Receipt::AddedAs("Owls 2".into()), Receipt::Replaced, Receipt::Known]);
        assert_eq!(points(&inbox), ["Owls 1", "Owls 2 3"]);
        assert!(inbox.folder.join(".playgraph/replaced/owls-2.yaml").exists());
    }

    #[test]
    fn a_plain_strategy_replaces_none_and_comes_once() {
        let inbox = Inbox::of(&Location::in_memory());
        inbox.take(&entry("one", "Owls", 1)).unwrap();
        for time in [1, 2, 2] {
            inbox.take(&SentEntry { stamp: None, ..entry("one", "Owls", time) }).unwrap();
        }
        assert_eq!(points(&inbox), ["Owls 1", "Owls 2 2"]);
    }

    #[test]
    fn a_removed_entry_stays_out_until_it_is_taken_back_or_a_newer_one_comes() {
        let inbox = Inbox::of(&Location::in_memory());
        let file = inbox.folder.join("owls.yaml");
        inbox.take(&entry("one", "Owls", 2)).unwrap();
        inbox.remove(&file).unwrap();
        let receipts = [1, 2].map(|time| inbox.take(&entry("one", "Owls", time)).unwrap());
        assert_eq!((receipts, file.exists()), ([Receipt::Known, Receipt::WasRemoved], false));
        assert_eq!(inbox.take_back(&entry("one", "Owls", 2)), Ok(Receipt::Added));
        inbox.remove(&file).unwrap();
        assert_eq!(inbox.take(&entry("one", "Owls", 3)), Ok(Receipt::Added));
        inbox.remove(&file).unwrap();
        inbox.forget_removed();
        assert_eq!(inbox.take(&entry("one", "Owls", 3)), Ok(Receipt::Added));
    }

    #[test]
    fn no_name_makes_a_file_that_means_something_else() {
        let workshop = Location::in_memory();
        for team in ["Fox", "House rules", "../../x"] {
            Inbox::of(&workshop).take(&entry("one", team, 1)).unwrap();
        }
        let files: Vec<_> = crate::arena::tournament::hand_ins(&workshop).into_iter().map(|one| one.file).collect();
        assert_eq!(files, ["hand-ins/fox-2.yaml", "hand-ins/house-rules-2.yaml", "hand-ins/x.yaml"]);
    }
}
