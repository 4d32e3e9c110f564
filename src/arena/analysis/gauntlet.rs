//! The same games against the same opponents, for one variant of a strategy after another.

use super::Marks;
use crate::base::chance::Seed;
use crate::base::job::{self, Job};
use crate::base::limits;
use crate::base::problem::Result;
use crate::engine::game::Move;
use crate::engine::player::{Field, Fixture, PlayerSpec, Record, Referee};
use crate::games::catalog::{self, Ability, AnyGame};

#[derive(Clone, Debug)]
pub struct Gauntlet {
    pub game: AnyGame,
    pub opponents: Vec<PlayerSpec>,
    /// Against each opponent.
    pub pairs: u64,
    pub seed: Seed,
}

/// One variant's way through a gauntlet.
pub struct Passage {
    pub marks: Marks,
    pub games: Vec<Record>,
}

impl Passage {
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

    /// Random moves make the games differ. One pair in four has none, or a strategy's first move would never count.
    /// In a business game they would only start price wars.
    pub fn opening_of(&self, game_number: u64) -> u32 {
        if game_number / 2 % 4 == 3 || self.game.has(Ability::Market) { 0 } else { 2 }
    }

    pub fn games(&self) -> u64 {
        2 * self.pairs * self.opponents.len() as u64
    }

    /// The player is the field's first, and the opponents follow.
    pub(super) fn field(&self, spec: &PlayerSpec) -> Result<Box<dyn Field>> {
        Ok(self.game.players.field(&[std::slice::from_ref(spec), &self.opponents].concat(), limits::STEPS)?)
    }

    pub(super) fn play_pair(
        &self,
        referee: &mut dyn Referee,
        opponent: usize,
        pair: u64,
        job: &Job,
    ) -> Option<[Record; 2]> {
        let fixture = |number| {
            Fixture::in_pairs([0, 1 + opponent], self.opening_of(number), self.seed.with(opponent as u64), number)
        };
        Some([referee.play(&fixture(2 * pair), job)?, referee.play(&fixture(2 * pair + 1), job)?])
    }

    /// The caller tells the job to expect [`Gauntlet::games`].
    pub fn run(&self, spec: &PlayerSpec, job: &Job) -> Result<Option<Passage>> {
        let field = self.field(spec)?;
        let mut passage = Passage { marks: Marks::new(&self.game, self.opponents.len()), games: Vec::new() };
        let hire = || {
            let mut referee = field.referee();
            move |(opponent, pair): (usize, u64)| (opponent, self.play_pair(&mut *referee, opponent, pair, job))
        };
        let tasks = (0..self.opponents.len()).flat_map(|opponent| (0..self.pairs).map(move |pair| (opponent, pair)));
        job::finish(job.run_in_order(tasks, hire, |(opponent, played): (usize, Option<[Record; 2]>)| {
            let Some(games) = played else { return false };
            passage.marks.add(opponent, &games);
            passage.games.extend(games);
            job.advance(2);
            true
        }));
        Ok((!job.is_cancelled()).then_some(passage))
    }
}
