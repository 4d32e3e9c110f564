//! A tournament's settings and entrants.

#[cfg(test)]
mod tests;

use std::collections::{HashMap, HashSet};
use std::path::Path;

use crate::arena::tournament::{
    self, Candidate, HAND_INS, Lineup, Listing, Plan, Setup, System, WORKSHOP_FILE, remarks,
};
use crate::arena::workshop::{Group, Listed};
use crate::base::chance::Seed;
use crate::base::problem::{Error, Problem, Result};
use crate::base::storage::Location;
use crate::base::text::{Text, printable, text};
use crate::base::{limits, number};
use crate::engine::strategy::Source;
use crate::games::catalog::{AnyGame, HouseRules};

#[derive(Clone, Debug)]
pub enum Message {
    System(System),
    Name(String),
    Type(NumberField, String),
    Tick(usize, bool),
    TickAll(Group, bool),
    FillUp(bool),
}

#[derive(Clone, Copy, Debug)]
pub enum NumberField {
    Games,
    Opening,
    Seed,
}

pub struct Form {
    /// The typed fields replace its numbers.
    pub setup: Setup,
    typed_games: String,
    typed_opening: String,
    typed_seed: String,
    /// The tournament file or folder that was opened.
    pub source: Option<Location>,
    /// The folders that the file names and that hold no strategy yet.
    pub empty_folders: Vec<Location>,
    /// The files and folders that the list of players is read from.
    watched: Vec<Location>,
    /// Why the folder's tournament file or house rules cannot be used.
    pub error: Option<Error>,
    /// Those of the folder that is being worked in.
    pub folder_rules: HouseRules,
    /// The players that a file named, and then the roster.
    pub players: Vec<Player>,
    /// What the user chose.
    ticks: HashMap<Key, bool>,
    /// Groups of which the user chose all or none. That holds for those who come later too.
    group_ticks: HashMap<Group, bool>,
    /// Whether bundled firms take the seats that the ticked players would leave empty.
    pub fills_up: bool,
    /// Until the user changes it, it follows the folder's own tournament file.
    follows_folder: bool,
    /// Who else takes part. `None` is the strategy in the editor.
    usual: Option<Group>,
}

/// Who it is, and how often it was listed before.
type Key = (Listing, usize);

pub struct Player {
    pub listed: Listed,
    key: Key,
    /// The folder through which it is listed.
    folder: Option<Location>,
    /// Its file, if that is among the workshop's hand-ins.
    pub hand_in: Option<Location>,
    /// Why it cannot take part.
    pub refusal: Option<String>,
}

impl Form {
    pub fn new(game: &AnyGame) -> Self {
        // With no random moves, most strategies would play the same two games over and over.
        let opening = if game.market().is_some() { 0 } else { 2 };
        Self::of(Setup { opening, ..Setup::new("", game, System::AllVsAll) }.moved_to(game), None)
    }

    pub fn following_folder(game: &AnyGame) -> Self {
        Self { follows_folder: true, ..Self::new(game) }
    }

    fn of_folder(folder: &Location, game: &AnyGame) -> Self {
        let file = folder.join(WORKSHOP_FILE);
        let form = match file.exists().then(|| Self::open(&file)) {
            Some(Ok(own)) if own.setup.game.is_version_of(game) => Self::of(own.setup.moved_to(game), own.source),
            other => Self { error: other.and_then(Result::err), ..Self::new(game) },
        };
        Self { follows_folder: true, ..form }
    }

    pub fn open(path: &Location) -> Result<Self> {
        tournament::load(path).map(|(setup, _)| Self::of(setup, Some(tournament::locate(path))))
    }

    fn of(setup: Setup, source: Option<Location>) -> Self {
        Self {
            typed_games: setup.games.to_string(),
            typed_opening: setup.opening.to_string(),
            typed_seed: setup.seed.0.to_string(),
            setup,
            source,
            empty_folders: Vec::new(),
            watched: Vec::new(),
            error: None,
            folder_rules: HouseRules::default(),
            players: Vec::new(),
            ticks: HashMap::new(),
            group_ticks: HashMap::new(),
            fills_up: false,
            follows_folder: false,
            usual: None,
        }
    }

    /// To another scenario. The two games of a league or a knockout would be too few markets.
    pub fn move_to(&mut self, game: &AnyGame) {
        self.setup.game = game.clone();
        if self.setup.has_tables() {
            self.set_system(System::AllVsAll);
        }
    }

    fn set_system(&mut self, system: System) {
        if self.typed_games == self.setup.system.usual_games().to_string() {
            self.typed_games = system.usual_games().to_string();
        }
        self.setup.system = system;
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
        } else {
            self.error = None;
        }
        self.folder_rules = match HouseRules::of_folder(folder) {
            Ok(rules) => rules,
            Err(error) => {
                self.error.get_or_insert(error);
                HouseRules::default()
            }
        };
        // A roster has only those for this game, and here every hand-in must be accounted for.
        roster.retain(|listed| listed.group != Group::HandIns);
        let hand_ins = tournament::hand_ins(folder);
        let has_hand_ins = hand_ins.iter().any(|candidate| !candidate.is_skipped);
        let place = roster.iter().take_while(|listed| listed.group == Group::Own).count();
        roster.splice(place..place, hand_ins.into_iter().map(|candidate| Listed::new(Group::HandIns, candidate)));
        self.usual = if self.source.is_some() { Some(Group::Listed) } else { has_hand_ins.then_some(Group::HandIns) };

        self.watched.clear();
        if folder.join(HAND_INS).is_folder() {
            self.watched.push(folder.join(HAND_INS));
        }
        let mut offered = self.read_source();
        offered.extend(roster.into_iter().map(|listed| (listed, folder.to_owned())));
        self.watched.sort();
        self.watched.dedup();

        self.players.clear();
        let mut counts: HashMap<Listing, usize> = HashMap::new();
        for (listed, base) in offered {
            let listing = Listing::of(&listed.candidate, &base);
            let count = counts.entry(listing.clone()).or_default();
            if listed.group == Group::Listed || *count == 0 {
                let candidate = &listed.candidate;
                let file = base.join(&candidate.file);
                let is_hand_in = file.starts_with(&folder.join(HAND_INS)) && file.is_file() && !candidate.is_skipped;
                self.players.push(Player {
                    hand_in: is_hand_in.then_some(file),
                    key: (listing, *count),
                    folder: candidate.folder.as_ref().map(|inner| base.join(inner.replace('\\', "/"))),
                    refusal: candidate.admitted(&self.setup).err().map(|error| first_causes(&error, is_hand_in)),
                    listed,
                });
                *count += 1;
            }
        }
    }

    /// Each with its file.
    pub fn hand_ins(&self) -> impl Iterator<Item = (&Location, &Player)> {
        self.players.iter().filter_map(|player| Some((player.hand_in.as_ref()?, player)))
    }

    /// Hand-ins go by their teams' names and ideas. Only a file that cannot be read goes by its own name.
    pub fn name_hand_ins(&mut self) {
        for player in &mut self.players {
            let Some(Ok(source)) = player.hand_in.as_ref().map(Source::load) else { continue };
            player.listed.title = printable(&source.document.name);
            player.listed.about = printable(&source.about().unwrap_or_default());
        }
    }

    /// The players of the opened file or folder as they are now, each with the folder that its path counts from.
    fn read_source(&mut self) -> Vec<(Listed, Location)> {
        let Some(path) = &self.source else { return Vec::new() };
        let base = if path.is_folder() { path } else { &path.folder() };
        let candidates = match tournament::load(path) {
            Ok((_, candidates)) => candidates,
            Err(error) => {
                self.error = Some(error);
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

    pub fn is_ticked(&self, Player { listed, key, .. }: &Player) -> bool {
        let chosen = self.ticks.get(key).or(self.group_ticks.get(&listed.group));
        chosen.copied().unwrap_or(self.usual.map_or(listed.is_edited, |group| listed.group == group))
    }

    /// The folder's and its own.
    pub fn all_rules(&self) -> HouseRules {
        self.folder_rules.clone().and(&self.setup.rules)
    }

    pub fn set_rules(&mut self, rules: HouseRules) {
        self.follows_folder &= rules == self.setup.rules;
        self.setup.rules = rules;
    }

    pub fn update(&mut self, message: Message) {
        self.follows_folder = false;
        match message {
            Message::System(system) => self.set_system(system),
            Message::FillUp(fills_up) => self.fills_up = fills_up,
            Message::Name(name) => self.setup.name = name,
            Message::Type(NumberField::Games, typed) => self.typed_games = typed,
            Message::Type(NumberField::Opening, typed) => self.typed_opening = typed,
            Message::Type(NumberField::Seed, typed) => self.typed_seed = typed,
            Message::Tick(index, is_ticked) => {
                if let Some(player) = self.players.get(index)
                    && player.refusal.is_none()
                {
                    self.ticks.insert(player.key.clone(), is_ticked);
                }
            }
            Message::TickAll(group, is_ticked) => {
                let members = self.players.iter().filter(|player| player.listed.group == group);
                self.ticks.extend(members.map(|player| (player.key.clone(), is_ticked)));
                self.group_ticks.insert(group, is_ticked);
            }
        }
    }

    pub fn typed(&self, field: NumberField) -> &str {
        match field {
            NumberField::Games => &self.typed_games,
            NumberField::Opening => &self.typed_opening,
            NumberField::Seed => &self.typed_seed,
        }
    }

    pub fn number(&self, field: NumberField) -> Result<u64, Text> {
        let typed = self.typed(field);
        match field {
            NumberField::Games => {
                number::parse_whole(typed, 1, limits::GAMES).and_then(|games| self.setup.check_games(games))
            }
            NumberField::Opening => self.setup.read_opening(typed).map(u64::from),
            NumberField::Seed => number::parse_whole(typed, 0, u64::MAX),
        }
    }

    pub fn settings(&self) -> Result<Setup, Text> {
        let name = printable(&self.setup.name).trim().to_owned();
        Ok(Setup {
            name: if name.is_empty() { self.setup.system_title().to_string() } else { name },
            // At tables the form offers no other.
            system: if self.setup.has_tables() { System::AllVsAll } else { self.setup.system },
            games: self.number(NumberField::Games)?,
            opening: self.number(NumberField::Opening)? as u32,
            seed: Seed(self.number(NumberField::Seed)?),
            ..self.setup.clone()
        })
    }

    pub fn ticked(&self) -> impl Iterator<Item = &Player> {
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

    fn fillers(&self) -> Vec<Candidate> {
        if self.fills_up { tournament::fillers(&self.setup, &self.candidates()) } else { Vec::new() }
    }

    pub fn tournament(&self) -> Result<(Setup, Lineup), Text> {
        let mut setup = self.settings()?;
        setup.rules.max_steps = setup.rules.max_steps.min(self.folder_rules.max_steps);
        let mut candidates = self.candidates();
        candidates.extend(self.fillers());
        let lineup = Lineup::new(&setup, candidates);
        lineup.check_playable(&setup).map(|()| (setup, lineup))
    }

    /// A folder whose strategies are all ticked is named as a folder, so that later ones take part too.
    pub fn plan(&self) -> Result<Plan, Text> {
        let mut players: Vec<Listing> = self.empty_folders.iter().cloned().map(Listing::Path).collect();
        let unticked = self.players.iter().filter(|player| player.refusal.is_none() && !self.is_ticked(player));
        let split: HashSet<&Location> = unticked.filter_map(|player| player.folder.as_ref()).collect();
        for player in self.ticked().filter(|player| !player.listed.candidate.is_skipped) {
            if player.listed.candidate.file == Listed::UNSAVED {
                return Err(text!("save-entrant-first", name = &player.listed.title));
            }
            match &player.folder {
                Some(folder) if !split.contains(folder) => {
                    let whole_folder = Listing::Path(folder.clone());
                    if !players.contains(&whole_folder) {
                        players.push(whole_folder);
                    }
                }
                _ => players.push(player.key.0.clone()),
            }
        }
        players.extend(self.fillers().into_iter().map(|firm| Listing::Name(firm.file)));
        if players.is_empty() { Err(text!("tick-two")) } else { Ok(Plan { setup: self.settings()?, players }) }
    }
}

/// The whole class may see the list of hand-ins.
fn first_causes(error: &Error, is_hand_in: bool) -> String {
    let in_words = |problem: &Problem| {
        if is_hand_in { remarks::for_class(&problem.message).to_string() } else { problem.message.to_string() }
    };
    error.problems.iter().take(3).map(in_words).collect::<Vec<_>>().join(" ")
}
