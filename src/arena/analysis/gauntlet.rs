//! The same games against the same opponents, for one variant of a strategy after another.

use super::scorecard::{MEASURED, Scorecard};
use crate::base::chance::Seed;
use crate::base::job::Job;
use crate::base::limits;
use crate::base::problem::Result;
use crate::engine::game::Move;
use crate::engine::player::{Fixture, PlayerSpec, ReadyPlayers, Record, Referee};
use crate::games::catalog::{self, Ability, AnyGame};

#[derive(Clone, Debug)]
pub struct Gauntlet {
    pub game: AnyGame,
    pub opponents: Vec<PlayerSpec>,
    /// Against each opponent.
    pub pairs: u64,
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
        let pairs = if spec.searches() || game.has(Ability::Market) { 40 } else { 250 };
        Self { game: game.clone(), opponents, pairs, seed: Seed(0) }
    }

    pub fn games(&self) -> u64 {
        2 * self.pairs * self.opponents.len() as u64
    }

    /// The caller tells the job to expect [`Gauntlet::games`].
    pub async fn play(&self, spec: &PlayerSpec, job: &Job) -> Result<Option<GauntletResult>> {
        let players = self.prepare(spec)?;
        let tasks = (0..self.opponents.len()).flat_map(|opponent| (0..self.pairs).map(move |pair| (opponent, pair)));
        let new_worker = || {
            let mut referee = players.referee();
            async move |(opponent, pair): (usize, u64)| {
                Some((opponent, play_pair(&mut *referee, self.fixtures(opponent, pair), job).await?))
            }
        };
        let mut scorecard = Scorecard::new(&self.game, self.opponents.len());
        let mut games = Vec::new();
        let deliver = |played: Option<(usize, [Record; 2])>| {
            let Some((opponent, pair)) = played else { return false };
            scorecard.add(opponent, &pair);
            games.extend(pair);
            job.advance(2);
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

    pub(super) fn fixtures(&self, opponent: usize, pair: u64) -> [Fixture; 2] {
        let players = [MEASURED, 1 + opponent];
        let series = self.seed.with(opponent as u64);
        [2 * pair, 2 * pair + 1].map(|number| Fixture::in_pairs(players, self.opening(pair), series, number))
    }

    /// The plies of one of its games, counted from 0, in which the measured player chose the move.
    pub(super) fn own_plies(&self, record: &Record) -> Vec<usize> {
        let movers = self.game.rules.movers(&record.moves);
        let after_opening = self.opening(record.number / 2) as usize..record.moves.len();
        after_opening.filter(|ply| record.players[movers[*ply].index()] == MEASURED).collect()
    }

    /// Random moves make the games differ. One pair in four has none, or a strategy's first move would never count.
    /// In a market they would only start price wars.
    fn opening(&self, pair: u64) -> u32 {
        if pair % 4 == 3 || self.game.has(Ability::Market) { 0 } else { 2 }
    }
}

pub(super) async fn play_pair(
    referee: &mut dyn Referee,
    [first, second]: [Fixture; 2],
    job: &Job,
) -> Option<[Record; 2]> {
    Some([referee.play_in_slices(&first, job).await?, referee.play_in_slices(&second, job).await?])
}
