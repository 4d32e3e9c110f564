//! Who takes part: leaving out what cannot play, and naming the rest.

use std::collections::{HashMap, HashSet};

use super::candidates::Candidate;
use super::entrant::{Entrant, Past, Rejected, Today};
use super::remarks;
use super::setup::{Setup, System};
use crate::base::text::{Language, Text, printable, text};
use crate::base::{limits, name, paths};
use crate::games::catalog::{HouseRules, Trial};

#[derive(Clone, Debug)]
pub struct Lineup {
    /// By name and then by file, so that the order of entry decides nothing.
    pub entrants: Vec<Entrant>,
    pub rejected: Vec<Rejected>,
    pub warnings: Vec<Text>,
    /// Who is like another entrant, or much like a forbidden strategy. It is for the leader alone, and so is in no saved results.
    pub likenesses: Vec<Text>,
    /// What the house rules of the entrants' folders forbid. The setup has only the tournament's own.
    pub folder_forbid: Vec<String>,
}

impl Lineup {
    pub fn new(setup: &Setup, candidates: Vec<Candidate>) -> Self {
        let mut entrants = Vec::new();
        let mut rejected = Vec::new();
        for candidate in candidates.iter().filter(|candidate| !candidate.is_skipped) {
            let file = candidate.file.clone();
            match candidate.admitted(setup) {
                Ok(spec) => entrants.push(Entrant { name: spec.name(), file, spec, past: Past::default() }),
                Err(error) => rejected.push(Rejected { file, error, team: None }),
            }
        }
        entrants.sort_by(|a, b| (&a.name, &a.file).cmp(&(&b.name, &b.file)));
        rejected.sort_by(|a, b| a.file.cmp(&b.file));
        let warnings = remarks::skipped_among(&candidates);
        let mut likenesses = Vec::new();
        // Too many will be refused, and that should be quick.
        if entrants.len() <= limits::ENTRANTS {
            tell_apart(&mut entrants);
            let trial = Trial::of(&setup.game);
            let listed: HashMap<&String, &Candidate> = candidates.iter().map(|one| (&one.file, one)).collect();
            for Entrant { name, file, .. } in &entrants {
                let near_copy = listed[file].near_copy(setup, &trial);
                likenesses.extend(near_copy.map(|message| text!("about-entrant", name = name, message = message)));
            }
            likenesses.extend(remarks::twins(&entrants, &trial));
            likenesses.extend(remarks::borrowings(&entrants));
        }
        let folder_forbid = candidates.iter().fold(HouseRules::default(), |all, one| all.and(&one.rules)).forbid;
        Self { entrants, rejected, warnings, likenesses, folder_forbid }
    }

    /// Says why this tournament cannot be played, if it cannot.
    pub fn check_playable(&self, setup: &Setup) -> Result<(), Text> {
        setup.check_opening()?;
        setup.check_games(setup.games)?;
        if setup.has_tables() && setup.system == System::Knockout {
            return Err(text!("tables-no-knockout", firms = setup.seats()));
        }
        match self.entrants.len() {
            count if setup.has_tables() && count < setup.seats() => {
                Err(text!("tables-too-few", firms = setup.seats(), count = count, missing = setup.seats() - count))
            }
            0 => Err(text!("no-entrants")),
            1 => Err(text!("one-entrant", name = &self.entrants[0].name)),
            count if count > limits::ENTRANTS => Err(text!("too-many-entrants", limit = limits::ENTRANTS)),
            count if setup.planned_games(count) > limits::GAMES => {
                Err(text!("too-many-games", games = setup.planned_games(count)))
            }
            _ => Ok(()),
        }
    }

    /// What is no longer as it was when these entrants played.
    pub fn change_of_rules(&self, setup: &Setup) -> Option<Text> {
        let changed = self.entrants.iter().filter(|entrant| entrant.past.today != Today::PlaysAsThen);
        let names: Vec<&str> = changed.map(|entrant| entrant.name.as_str()).collect();
        let market = setup.has_old_market().then(|| text!("earlier-market"));
        let players = (!names.is_empty()).then(|| text!("earlier-players", names = names.join(", ")));
        match (market, players) {
            (Some(market), Some(players)) => Some(Text::verbatim(
                Language::ALL.map(|spoken| format!("{} {}", market.in_language(spoken), players.in_language(spoken))),
            )),
            (market, players) => market.or(players),
        }
    }

    /// One table never holds games under two sets of rules.
    pub fn check_rules(&self, setup: &Setup) -> Result<(), Text> {
        self.change_of_rules(setup).map_or(Ok(()), |change| Err(text!("results-earlier-rules", change = change)))
    }

    /// The same tournament for a fresh start.
    pub fn under_todays_rules(&self, setup: &Setup) -> Result<(Setup, Self), Text> {
        let mut lineup = self.clone();
        for entrant in &mut lineup.entrants {
            if entrant.past.today == Today::Refused {
                return Err(text!("saved-copy-refused", name = &entrant.name));
            }
            entrant.past.today = Today::PlaysAsThen;
        }
        Ok((Setup { game: setup.game.under_todays_rules(), ..setup.clone() }, lineup))
    }
}

/// Names that look equal get their file as a suffix, and a number if that is equal too.
fn tell_apart(entrants: &mut [Entrant]) {
    let mut groups: HashMap<String, Vec<&mut Entrant>> = HashMap::new();
    for entrant in entrants.iter_mut() {
        groups.entry(name::tidy(&entrant.name)).or_default().push(entrant);
    }
    for group in groups.values_mut() {
        let files: HashSet<String> = group.iter().map(|entrant| entrant.file.clone()).collect();
        if files.len() == 1 {
            continue;
        }
        let short = |file: &str| paths::file_name(file);
        let needs_path = files.iter().map(|file| short(file)).collect::<HashSet<_>>().len() < files.len();
        for entrant in group {
            let file = if needs_path { entrant.file.clone() } else { short(&entrant.file) };
            entrant.name = format!("{} ({})", entrant.name, printable(&file));
        }
    }
    let given: HashSet<String> = entrants.iter().map(|entrant| entrant.name.clone()).collect();
    let mut taken = HashSet::new();
    for entrant in entrants {
        if !taken.insert(entrant.name.clone()) {
            let mut numbered = (2..).map(|number| format!("{} ({number})", entrant.name));
            entrant.name =
                numbered.find(|name| !given.contains(name) && taken.insert(name.clone())).unwrap_or_default();
        }
    }
}
