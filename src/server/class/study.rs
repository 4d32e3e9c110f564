//! The learning study's records: games without advice, with it, and without it again.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::team::TeamId;
use crate::base::text::Text;
use crate::server::{limits, secret};

/// The one of the three phases, from 0, in which the coach gives advice.
pub const ADVISED_PHASE: usize = 1;

#[derive(Clone, Debug, Default, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub struct Study {
    pub is_open: bool,
    pub game: String,
    pub opponent: String,
    /// How many games each phase has.
    pub phases: [usize; 3],
    /// Only while it is open. No page and no export shows it.
    pseudonyms: BTreeMap<TeamId, String>,
    /// Only while it is open, so that a game outlasts a restart.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    unfinished: BTreeMap<TeamId, UnfinishedGame>,
    /// By pseudonym, so that not even their order tells who finished first.
    pub games: BTreeMap<String, Vec<StudyGame>>,
}

/// As the person saw it.
#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
pub struct StudyGame {
    pub started: bool,
    /// 0 is a win, 1 a draw and 2 a loss.
    pub result: usize,
    /// The person's points and the opponent's, in a game that has them.
    pub score: Option<[f64; 2]>,
    pub moves: String,
    /// For each of the person's moves.
    pub milliseconds: Vec<u32>,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
struct UnfinishedGame {
    moves: String,
    milliseconds: Vec<u32>,
}

impl Study {
    pub fn new(game: String, opponent: String, phases: [usize; 3]) -> Self {
        Self { is_open: true, game, opponent, phases, ..Self::default() }
    }

    /// Whether a server could have stored it.
    pub(super) fn is_sound(&self) -> bool {
        self.phases.iter().all(|games| (1..=limits::STUDY_GAMES).contains(&(*games as u64)))
            && self.games.values().all(|games| games.len() <= self.length())
            && self.all_games().all(|(.., game)| game.result <= 2)
    }

    pub fn length(&self) -> usize {
        self.phases.iter().sum()
    }

    /// Of the game with this number, from 0.
    pub fn phase_of(&self, number: usize) -> usize {
        let [before, advised, _] = self.phases;
        if number < before {
            0
        } else if number < before + advised {
            ADVISED_PHASE
        } else {
            2
        }
    }

    /// The number of the game that the team is to play, while it has one left.
    pub fn next_game(&self, team: TeamId) -> Option<usize> {
        let played = self.games_of(team);
        (self.is_open && played < self.length()).then_some(played)
    }

    pub fn games_of(&self, team: TeamId) -> usize {
        self.pseudonyms.get(&team).and_then(|name| self.games.get(name)).map_or(0, Vec::len)
    }

    /// The moves of the team's game with this number, as far as it has come, and the person's time for each of theirs.
    pub fn progress_in(&self, team: TeamId, number: usize) -> (&str, &[u32]) {
        let finished = self.pseudonyms.get(&team).and_then(|name| self.games.get(name)?.get(number));
        match (finished, self.unfinished.get(&team)) {
            (Some(game), _) => (&game.moves, &game.milliseconds),
            (None, Some(game)) => (&game.moves, &game.milliseconds),
            (None, None) => ("", &[]),
        }
    }

    pub fn keep_unfinished(&mut self, team: TeamId, moves: String, milliseconds: Vec<u32>) {
        self.unfinished.insert(team, UnfinishedGame { moves, milliseconds });
    }

    /// Games that stay are nobody's from then on.
    pub fn forget(&mut self, team: TeamId, deletes_games: bool) {
        self.unfinished.remove(&team);
        if let Some(pseudonym) = self.pseudonyms.remove(&team)
            && deletes_games
        {
            self.games.remove(&pseudonym);
        }
    }

    pub fn record(&mut self, team: TeamId, game: StudyGame) -> Result<(), Text> {
        let name = self.pseudonyms.entry(team).or_insert(format!("P-{}", secret::code()?));
        self.games.entry(name.clone()).or_default().push(game);
        self.unfinished.remove(&team);
        Ok(())
    }

    /// Nobody can tell afterwards which team had which pseudonym.
    pub fn close(&mut self) {
        self.is_open = false;
        self.pseudonyms.clear();
        self.unfinished.clear();
    }

    /// Each with its pseudonym and its number.
    pub fn all_games(&self) -> impl Iterator<Item = (&str, usize, &StudyGame)> {
        self.games
            .iter()
            .flat_map(|(name, games)| games.iter().enumerate().map(move |(number, game)| (name.as_str(), number, game)))
    }
}
