//! A tournament's settings and entrants.

#[cfg(test)]
mod tests;
mod view;

use std::collections::{HashMap, HashSet};
use std::path::Path;

use crate::arena::tournament::{self, Candidate, HAND_INS, Lineup, Listing, Plan, Setup, System, WORKSHOP_FILE};
use crate::arena::workshop::{Group, Listed};
use crate::base::chance::Seed;
use crate::base::problem::{Error, Result};
use crate::base::storage::Location;
use crate::base::text::{Text, printable, text};
use crate::base::{limits, number};
use crate::games::catalog::{AnyGame, HouseRules, Trial};

#[derive(Clone, Debug)]
pub enum Message {
    System(System),
    Name(String),
    Type(Field, String),
    Tick(usize, bool),
    TickAll(Group, bool),
}

#[derive(Clone, Copy, Debug)]
pub enum Field {
    Games,
    Opening,
    Seed,
}

pub struct Form {
    /// The typed fields replace its numbers.
    pub setup: Setup,
    typed: [String; 3],
    /// The tournament file or folder that was opened.
    source: Option<Location>,
    /// The folders that the file names and that hold no strategy yet.
    empty_folders: Vec<Location>,
    /// The files and folders that the list of players is read from.
    watched: Vec<Location>,
    /// Why the folder's tournament file or house rules cannot be used.
    trouble: Option<Error>,
    /// Those of the folder that is being worked in.
    folder_rules: HouseRules,
    /// The players that a file named, and then the roster.
    players: Vec<Player>,
    /// What the user chose.
    ticks: HashMap<Key, bool>,
    /// Groups of which the user chose all or none. That holds for those who come later too.
    group_ticks: HashMap<Group, bool>,
    /// Until the user changes it, it follows the folder's own tournament file.
    follows_folder: bool,
    /// Who else takes part. `None` is the strategy in the editor.
    usual: Option<Group>,
}

/// Who it is, and how often it was listed before.
type Key = (Listing, usize);

struct Player {
    listed: Listed,
    key: Key,
    /// The folder through which it is listed.
    folder: Option<Location>,
    /// Why it cannot take part.
    refusal: Option<String>,
    /// How much it has of a forbidden strategy. It takes part unless the leader unticks it.
    near_copy: Option<String>,
}

impl Form {
    pub fn new(game: &AnyGame) -> Self {
        Self::of(Setup::new("", game, System::AllVsAll), None)
    }

    pub fn following_folder(game: &AnyGame) -> Self {
        Self { follows_folder: true, ..Self::new(game) }
    }

    fn of_folder(folder: &Location, game: &AnyGame) -> Self {
        let file = folder.join(WORKSHOP_FILE);
        let form = match file.exists().then(|| Self::open(&file)) {
            Some(Ok(own)) if own.setup.game.name == game.name => Self::of(own.setup.moved_to(game), own.source),
            other => Self { trouble: other.and_then(Result::err), ..Self::new(game) },
        };
        Self { follows_folder: true, ..form }
    }

    pub fn open(path: &Location) -> Result<Self> {
        tournament::load(path).map(|(setup, _)| Self::of(setup, Some(tournament::locate(path))))
    }

    fn of(setup: Setup, source: Option<Location>) -> Self {
        let typed = [setup.games, setup.opening.into(), setup.seed.0].map(|number| number.to_string());
        Self {
            setup,
            typed,
            source,
            empty_folders: Vec::new(),
            watched: Vec::new(),
            trouble: None,
            folder_rules: HouseRules::default(),
            players: Vec::new(),
            ticks: HashMap::new(),
            group_ticks: HashMap::new(),
            follows_folder: false,
            usual: None,
        }
    }

    pub fn file(&self) -> Option<Location> {
        self.source.clone().filter(|path| path.is_file())
    }

    pub fn watched(&self) -> &[Location] {
        &self.watched
    }

    /// Also reads the opened file's players again, so that late hand-ins turn up.
    pub fn offer(&mut self, folder: &Location, mut roster: Vec<Listed>) {
        if self.follows_folder {
            *self = Self::of_folder(folder, &self.setup.game);
        }
        let rules = HouseRules::of_folder(folder);
        self.trouble = self.trouble.take().filter(|_| self.follows_folder).or(rules.clone().err());
        self.folder_rules = rules.unwrap_or_default();
        // A roster has only those for this game, and here every hand-in must be accounted for.
        roster.retain(|listed| listed.group != Group::HandIns);
        let hand_ins = tournament::hand_ins(folder);
        let has_hand_ins = hand_ins.iter().any(|candidate| !candidate.is_skipped);
        let place = roster.iter().take_while(|listed| listed.group == Group::Own).count();
        roster.splice(place..place, hand_ins.into_iter().map(|candidate| Listed::new(Group::HandIns, candidate)));
        self.usual = if self.source.is_some() { Some(Group::Listed) } else { has_hand_ins.then_some(Group::HandIns) };

        self.watched = [folder.join(HAND_INS)].into_iter().filter(|hand_ins| hand_ins.is_folder()).collect();
        let mut offered = self.read_source();
        offered.extend(roster.into_iter().map(|listed| (listed, folder.to_owned())));
        self.watched.sort();
        self.watched.dedup();

        self.players.clear();
        let (mut counts, trial) = (HashMap::<Listing, usize>::new(), Trial::of(&self.setup.game));
        for (listed, base) in offered {
            let listing = Listing::of(&listed.candidate, &base);
            let count = counts.entry(listing.clone()).or_default();
            if listed.group == Group::Listed || *count == 0 {
                let candidate = &listed.candidate;
                self.players.push(Player {
                    key: (listing, *count),
                    folder: candidate.folder.as_ref().map(|inner| base.join(inner.replace('\\', "/"))),
                    refusal: candidate.admitted(&self.setup).err().map(|error| first_causes(&error)),
                    near_copy: candidate.near_copy(&self.setup, &trial).map(|words| words.to_string()),
                    listed,
                });
                *count += 1;
            }
        }
    }

    /// The players of the opened file or folder as they are now, each with the folder that its path counts from.
    fn read_source(&mut self) -> Vec<(Listed, Location)> {
        let Some(path) = &self.source else { return Vec::new() };
        let base = if path.is_folder() { path } else { &path.folder() };
        let candidates = match tournament::load(path) {
            Ok((_, candidates)) => candidates,
            Err(error) => {
                self.trouble = Some(error);
                Vec::new()
            }
        };
        self.empty_folders = tournament::folders_in(path);
        self.watched.push(path.clone());
        self.watched.extend(self.empty_folders.iter().cloned());
        let lone_files = candidates.iter().filter(|candidate| candidate.folder.is_none());
        self.watched.extend(lone_files.map(|candidate| base.join(&candidate.file)));
        let entries = candidates.iter().filter(|candidate| !candidate.is_skipped);
        let filled: HashSet<&Path> = entries.flat_map(|candidate| Path::new(&candidate.file).ancestors()).collect();
        self.empty_folders.retain(|inner| !filled.contains(inner.path_from(base).unwrap_or(inner.path())));
        candidates.into_iter().map(|candidate| (Listed::new(Group::Listed, candidate), base.to_owned())).collect()
    }

    fn is_ticked(&self, Player { listed, key, .. }: &Player) -> bool {
        let chosen = self.ticks.get(key).or(self.group_ticks.get(&listed.group));
        chosen.copied().unwrap_or(self.usual.map_or(listed.is_edited, |group| listed.group == group))
    }

    pub fn set_rules(&mut self, rules: HouseRules) {
        self.follows_folder &= rules == self.setup.rules;
        self.setup.rules = rules;
    }

    pub fn update(&mut self, message: Message) {
        self.follows_folder = false;
        match message {
            Message::System(system) => {
                if self.typed[Field::Games as usize] == self.setup.system.usual_games().to_string() {
                    self.typed[Field::Games as usize] = system.usual_games().to_string();
                }
                self.setup.system = system;
            }
            Message::Name(name) => self.setup.name = name,
            Message::Type(field, typed) => self.typed[field as usize] = typed,
            Message::Tick(index, is_ticked) => {
                let player = self.players.get(index).filter(|player| player.refusal.is_none());
                self.ticks.extend(player.map(|player| (player.key.clone(), is_ticked)))
            }
            Message::TickAll(group, is_ticked) => {
                let members = self.players.iter().filter(|player| player.listed.group == group);
                self.ticks.extend(members.map(|player| (player.key.clone(), is_ticked)));
                self.group_ticks.insert(group, is_ticked);
            }
        }
    }

    fn number(&self, field: Field) -> Result<u64, Text> {
        let typed = &self.typed[field as usize];
        match field {
            Field::Games => number::parse_whole(typed, 1, limits::GAMES).and_then(Setup::even_games),
            Field::Opening => self.setup.read_opening(typed).map(u64::from),
            Field::Seed => number::parse_whole(typed, 0, u64::MAX),
        }
    }

    fn settings(&self) -> Result<Setup, Text> {
        let name = printable(&self.setup.name).trim().to_owned();
        Ok(Setup {
            name: if name.is_empty() { self.setup.system.title().to_string() } else { name },
            games: self.number(Field::Games)?,
            opening: self.number(Field::Opening)? as u32,
            seed: Seed(self.number(Field::Seed)?),
            ..self.setup.clone()
        })
    }

    fn ticked(&self) -> impl Iterator<Item = &Player> {
        self.players.iter().filter(|player| self.is_ticked(player))
    }

    /// Those who are ticked. Where some hand-ins play, the others are there too, to be listed as left out.
    fn candidates(&self) -> Vec<Candidate> {
        let playing: HashSet<Group> = self.ticked().map(|player| player.listed.group).collect();
        let mut candidates = Vec::new();
        for player in &self.players {
            let Listed { group, candidate, .. } = &player.listed;
            let is_hand_in = player.folder.is_some() && playing.contains(group);
            if self.is_ticked(player) || (is_hand_in && player.refusal.is_some()) {
                candidates.push(candidate.clone());
            } else if is_hand_in {
                candidates.push(candidate.left_out(text!("unticked")));
            }
        }
        candidates
    }

    pub fn tournament(&self) -> Result<(Setup, Lineup), Text> {
        let mut setup = self.settings()?;
        setup.rules.max_steps = setup.rules.max_steps.min(self.folder_rules.max_steps);
        let lineup = Lineup::new(&setup, self.candidates());
        lineup.check_playable(&setup).map(|()| (setup, lineup))
    }

    /// A folder whose strategies are all ticked is named as a folder, so that later ones take part too.
    pub fn plan(&self) -> Result<Plan, Text> {
        let mut players: Vec<Listing> = self.empty_folders.iter().cloned().map(Listing::Path).collect();
        let unticked = self.players.iter().filter(|player| player.refusal.is_none() && !self.is_ticked(player));
        let split: HashSet<&Location> = unticked.filter_map(|player| player.folder.as_ref()).collect();
        for player in self.ticked().filter(|player| !player.listed.candidate.is_skipped) {
            let whole_folder = player.folder.as_ref().filter(|folder| !split.contains(folder));
            match whole_folder.map(|folder| Listing::Path(folder.clone())) {
                _ if player.listed.candidate.file == Listed::UNSAVED => {
                    return Err(text!("save-entrant-first", name = &player.listed.title));
                }
                Some(folder) if players.contains(&folder) => {}
                Some(folder) => players.push(folder),
                None => players.push(player.key.0.clone()),
            }
        }
        if players.is_empty() { Err(text!("tick-two")) } else { Ok(Plan { setup: self.settings()?, players }) }
    }
}

fn first_causes(error: &Error) -> String {
    error.problems.iter().take(3).map(|problem| problem.message.to_string()).collect::<Vec<_>>().join(" ")
}
