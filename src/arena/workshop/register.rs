//! Who takes part in a workshop, as its folder tells: the teams, their entries, and what is wrong with those.

use std::sync::Arc;
use std::time::SystemTime;

use super::hand_in::{Sender, keep_replaced};
use super::naming;
use super::settings::Settings;
use super::teams::Team;
use crate::arena::tournament::{self, Candidate, HAND_INS, Lineup, Setup};
use crate::base::job::Job;
use crate::base::name;
use crate::base::problem::Problem;
use crate::base::storage::Location;
use crate::base::text::{Text, printable, text};
use crate::engine::strategy::{Document, Source, to_yaml};
use crate::games::catalog::{self, Snapshot};

#[derive(Clone, Debug, Default)]
pub struct Register {
    /// The teams in the order of their names, and then the entries that are no team's.
    pub participants: Vec<Participant>,
    /// For the leader alone.
    pub likenesses: Vec<Text>,
}

/// A team, an entry, or both.
#[derive(Clone, Debug)]
pub struct Participant {
    pub name: String,
    pub team: Option<Team>,
    pub entry: Option<Entry>,
    /// Its entry, or else what it has saved last.
    pub strategy: Option<Arc<Source>>,
    /// A team's, with the lessons that it has solved.
    pub settings: Option<Settings>,
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub file: Location,
    pub time: Option<SystemTime>,
    /// Why it cannot play.
    pub problems: Vec<Problem>,
}

impl Register {
    pub async fn read(workshop: &Location, setup: &Setup, job: &Job) -> Self {
        let mut participants = Vec::new();
        for team in Team::all(workshop) {
            let (name, settings) = (team.name.clone(), Some(Settings::load(&team.folder)));
            participants.push(Participant {
                name,
                strategy: saved_last(&team),
                team: Some(team),
                entry: None,
                settings,
            });
            job.pause().await;
        }
        let candidates = tournament::hand_ins(workshop);
        for candidate in candidates.iter().filter(|candidate| !candidate.is_skipped) {
            let entered = Participant::of_entry(candidate, workshop, setup);
            match participants.iter_mut().find(|known| known.entry.is_none() && known.has_sent(&entered)) {
                Some(sender) => (sender.entry, sender.strategy) = (entered.entry, entered.strategy),
                None => participants.push(entered),
            }
            job.pause().await;
        }
        Self { participants, likenesses: Lineup::new(setup, candidates).likenesses }
    }

    /// It differs from an earlier one whenever the register may.
    pub fn snapshot(workshop: &Location) -> Snapshot {
        let mut watched = vec![workshop.join(HAND_INS)];
        for team in Team::all(workshop) {
            watched.extend([team.name_file(), Settings::personal_file(&team.folder)]);
            watched.extend(team.folder.yaml_files().unwrap_or_default());
        }
        Snapshot::of(&watched)
    }

    /// The team keeps its folder and the entry its file, so a window that has either open goes on working.
    pub fn rename(&self, renamed: &Participant, typed: &str) -> Result<(), Problem> {
        let name = naming::accept(typed)?;
        let has_name = |other: &&Participant| other.place() != renamed.place() && other.is_called(&name);
        if let Some(other) = self.participants.iter().find(has_name) {
            return Err(text!("desk-name-taken", name = &other.name).into());
        }
        if let Some(entry) = &renamed.entry {
            entry.rename(&name)?;
        }
        renamed.team.as_ref().map_or(Ok(()), |team| team.rename(&name))
    }
}

impl Participant {
    fn of_entry(candidate: &Candidate, workshop: &Location, setup: &Setup) -> Self {
        let file = workshop.join(&candidate.file);
        let strategy = Source::load(&file).ok().map(Arc::new);
        let name = printable(&strategy.as_ref().map_or_else(|| file.stem(), |source| source.document.name.clone()));
        let problems = candidate.admitted(setup).err().map(|error| error.problems).unwrap_or_default();
        Self {
            name,
            team: None,
            strategy,
            settings: None,
            entry: Some(Entry { time: file.modified(), file, problems }),
        }
    }

    /// Its folder, or else its file. It stays the same under another name.
    pub fn place(&self) -> Option<&Location> {
        self.team.as_ref().map(|team| &team.folder).or(self.entry.as_ref().map(|entry| &entry.file))
    }

    fn is_called(&self, name: &str) -> bool {
        name::key(&self.name) == name::key(name)
    }

    /// An entry that cannot be read has no name, and is known by its mark.
    fn has_sent(&self, entered: &Self) -> bool {
        let (Some(team), Some(entry)) = (&self.team, &entered.entry) else { return false };
        let is_signed = || Sender::working_in(&team.folder).has_signed(&entry.file);
        self.is_called(&entered.name) || (entered.strategy.is_none() && is_signed())
    }
}

impl Entry {
    fn rename(&self, name: &str) -> Result<(), Problem> {
        // Writing it anew would lose what cannot be read.
        let readable = Source::load(&self.file).ok().filter(|source| source.problems.is_empty());
        let source = readable.ok_or_else(|| text!("desk-mend-first"))?;
        let content = self.file.read_text()?;
        // They may mark it as private.
        let comments: String = content.split_inclusive('\n').take_while(|line| line.starts_with('#')).collect();
        self.rewrite(
            &(comments + to_yaml(&Document { name: name.to_owned(), ..Document::clone(&source.document) }).as_str()),
        )
    }

    /// Replaces one line, counted from 1, unless the team has handed in again since it was `before`.
    pub fn mend(&self, number: usize, before: &str, after: &str) -> Result<(), Problem> {
        let content = self.file.read_text()?;
        let mut lines: Vec<&str> = content.lines().collect();
        let line = lines.get_mut(number.saturating_sub(1)).filter(|line| **line == before);
        *line.ok_or_else(|| text!("file-changed", file = self.file.file_name()))? = after;
        self.rewrite(&(lines.join("\n") + "\n"))
    }

    /// What the team handed in is kept, and so is its time.
    fn rewrite(&self, content: &str) -> Result<(), Problem> {
        let time = self.file.modified();
        let hand_ins = self.file.ancestors().find(|folder| folder.ends_with(HAND_INS));
        keep_replaced(&hand_ins.unwrap_or_else(|| self.file.folder()), &self.file)?;
        self.file.write(content)?;
        // Some drives keep no times.
        let _ = time.map(|time| self.file.set_modified(time));
        Ok(())
    }
}

fn saved_last(team: &Team) -> Option<Arc<Source>> {
    let mut files = catalog::strategy_files(&team.folder).unwrap_or_default();
    files.sort_by_cached_key(Location::modified);
    files.iter().rev().find_map(|file| Source::load(file).ok()).map(Arc::new)
}
