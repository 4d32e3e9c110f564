//! The same games against the same opponents, for one variant of a strategy after another.

use super::rotation::MEASURED;
use super::scorecard::Scorecard;
use crate::base::chance::Seed;
use crate::base::job::Job;
use crate::base::limits;
use crate::base::problem::Result;
use crate::engine::game::Move;
use crate::engine::player::{Fixture, PlayerSpec, ReadyPlayers, Record, Referee};
use crate::games::catalog::{self, Ability, AnyGame};

/// With more than two seats, the opponent takes one, and the rest are dealt among all opponents for each game.
#[derive(Clone, Debug)]
pub struct Gauntlet {
    pub game: AnyGame,
    pub opponents: Vec<PlayerSpec>,
    /// Against each opponent. In each, the measured player has every seat once.
    pub rotations: u64,
    pub seed: Seed,
}

/// How one variant did.
#[derive(Debug)]
pub struct GauntletResult {
    pub scorecard: Scorecard,
    pub games: Vec<Record>,
}

impl GauntletResult {
    pub fn moves(&self) -> impl Iterator<Item = &[Move]> {
        self.games.iter().map(|record| &record.moves[..])
    }
}

impl Gauntlet {
    /// Against the bundled strategies that do not search, and shorter where games are slow or much alike.
    pub fn usual(game: &AnyGame, spec: &PlayerSpec) -> Self {
        let opponents = catalog::rungs(game).filter(|rung| !rung.searches()).collect();
        let games = if spec.searches() || game.has(Ability::Market) { 80 } else { 500 };
        Self { game: game.clone(), opponents, rotations: 0, seed: Seed(0) }.with_games(games)
    }

    /// With so many games against each opponent, rounded up to whole rotations.
    pub fn with_games(self, games: u64) -> Self {
        Self { rotations: games.div_ceil(self.seats()), ..self }
    }

    fn seats(&self) -> u64 {
        self.game.rules.seats() as u64
    }

    pub fn games(&self) -> u64 {
        self.seats() * self.rotations * self.opponents.len() as u64
    }

    /// The caller tells the job to expect [`Gauntlet::games`].
    pub async fn play(&self, spec: &PlayerSpec, job: &Job) -> Result<Option<GauntletResult>> {
        let players = self.prepare(spec)?;
        let tasks = (0..self.opponents.len())
            .flat_map(|opponent| (0..self.rotations).map(move |rotation| (opponent, rotation)));
        let new_worker = || {
            let mut referee = players.referee();
            async move |(opponent, rotation): (usize, u64)| {
                Some((opponent, play_all(&mut *referee, &self.fixtures(opponent, rotation), job).await?))
            }
        };
        let mut scorecard = Scorecard::new(&self.game, self.opponents.len());
        let mut games = Vec::new();
        let deliver = |played: Option<(usize, Vec<Record>)>| {
            let Some((opponent, rotation)) = played else { return false };
            scorecard.add(opponent, &rotation);
            games.extend(rotation);
            job.advance(self.seats());
            true
        };
        job.run_in_order(tasks, new_worker, deliver).await;
        Ok(if job.is_cancelled() { None } else { Some(GauntletResult { scorecard, games }) })
    }

    pub(super) fn prepare(&self, spec: &PlayerSpec) -> Result<Box<dyn ReadyPlayers>> {
        let mut specs = self.opponents.clone();
        specs.insert(MEASURED, spec.clone());
        Ok(self.game.players.prepare(&specs, limits::STEPS)?)
    }

    pub(super) fn fixtures(&self, opponent: usize, rotation: u64) -> Vec<Fixture> {
        let series = self.seed.with(opponent as u64);
        let mut chance = series.with_text("company").with(rotation).chance();
        let mut fixtures = Vec::new();
        for number in rotation * self.seats()..(rotation + 1) * self.seats() {
            let mut table = vec![MEASURED, 1 + opponent];
            table.extend((2..self.seats()).map(|_| 1 + chance.below(self.opponents.len())));
            fixtures.push(Fixture::in_rotation(&table, self.opening(rotation), series, number));
        }
        fixtures
    }

    /// The plies of one of its games, counted from 0, in which the measured player chose the move.
    pub(super) fn own_plies(&self, record: &Record) -> Vec<usize> {
        let movers = self.game.rules.movers(&record.moves);
        let after_opening = self.opening(record.number / self.seats()) as usize..record.moves.len();
        after_opening.filter(|ply| record.players[movers[*ply].index()] == MEASURED).collect()
    }

    /// Random moves make the games differ. One pair in four has none, or a strategy's first move would never count.
    /// In a market they would only start price wars.
    fn opening(&self, rotation: u64) -> u32 {
        if rotation % 4 == 3 || self.game.has(Ability::Market) {
            0
        } else {
            self.game.rules.most_opening_plies().min(2)
        }
    }
}

pub(super) async fn play_all(referee: &mut dyn Referee, fixtures: &[Fixture], job: &Job) -> Option<Vec<Record>> {
    let mut records = Vec::new();
    for fixture in fixtures {
        records.push(referee.play_in_slices(fixture, job).await?);
    }
    Some(records)
}
