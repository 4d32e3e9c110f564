//! The study's games that are under way. After a restart of the server, each begins again.

use std::collections::HashMap;
use std::sync::Mutex;
use std::time::Instant;

use super::class::TeamId;
use super::secret;
use crate::base::chance::Seed;
use crate::base::text::Text;

pub struct OngoingGames {
    pub of_team: Mutex<HashMap<TeamId, OngoingGame>>,
    /// It is never stored. With it, the opponent's replies in a game would tell which team played that.
    pub seed: Seed,
}

impl OngoingGames {
    pub fn new() -> Result<Self, Text> {
        Ok(Self { of_team: Mutex::default(), seed: Seed(0).with_text(&secret::token()?) })
    }
}

#[derive(Clone)]
pub struct OngoingGame {
    /// Its study's number, from 1.
    pub study: usize,
    /// How many games the team has finished in that study.
    pub games_before: usize,
    pub moves: String,
    pub milliseconds: Vec<u32>,
    /// When the person first saw the position.
    pub shown_at: Option<Instant>,
}
