//! Tries a strategy out, since too many steps and a script's mistakes show only in play.

use std::sync::Arc;

use super::ladders::rungs;
use crate::base::chance::Seed;
use crate::base::job::Job;
use crate::base::limits;
use crate::base::text::{Text, text};
use crate::engine::game::{Move, PerSeat};
use crate::engine::interpreter::possible_moves;
use crate::engine::player::{Fixture, NoMoveMade, PlayerSpec};
use crate::engine::strategy::check::Checked;
use crate::games::family::AnyGame;

/// Most strategies need far fewer steps for a move.
const FEW_STEPS: u64 = 250_000;
/// For all the positions that need more than that, so that a slow strategy's trial ends soon too.
const STEPS_FOR_SLOW_POSITIONS: u64 = 4 * limits::STEPS;

/// Some positions of one game, always the same ones.
pub struct Trial {
    pub game: AnyGame,
    positions: Vec<Vec<Move>>,
}

impl Trial {
    pub const POSITIONS: usize = 40;

    /// The start, a first reply, and positions from random games.
    pub fn of(game: &AnyGame) -> Self {
        let first_move = game.rules.position(&[]).legal.into_iter().take(1).collect();
        let mut later = from_long_rounds(game).unwrap_or_default();
        for seed in later.len()..Self::POSITIONS - 2 {
            later.push(game.rules.random_position(&mut Seed(seed as u64).chance()));
        }
        Self {
            game: game.clone(),
            positions: [Vec::new(), first_move].into_iter().chain(later).take(Self::POSITIONS).collect(),
        }
    }

    /// Names a position in which the strategy would forfeit, and the cause. It must be able to play this game.
    pub async fn find_forfeit(&self, strategy: &Arc<Checked>, max_steps: u64, job: &Job) -> Option<Text> {
        let spec = PlayerSpec::Graph(strategy.clone());
        let mut steps_left = STEPS_FOR_SLOW_POSITIONS;
        for moves in &self.positions {
            job.pause().await;
            if self.failure(&spec, moves, max_steps.min(FEW_STEPS), job).await.is_none() {
                continue;
            }
            steps_left = steps_left.checked_sub(max_steps)?;
            if let Some(cause) = self.failure(&spec, moves, max_steps, job).await {
                if moves.is_empty() {
                    return Some(text!("would-forfeit-at-once", cause = cause));
                }
                return Some(text!("would-forfeit", moves = self.game.rules.names(moves).join(" "), cause = cause));
            }
        }
        None
    }

    async fn failure(&self, spec: &PlayerSpec, moves: &[Move], max_steps: u64, job: &Job) -> Option<Text> {
        match self.game.players.decide(spec, moves, Seed(0), max_steps, job).await.ok()?.choice {
            Err(NoMoveMade::Forfeit(cause)) => Some(cause.into()),
            _ => None,
        }
    }

    /// For each position, the moves that the strategy might play. `None` if it fails, or needs many steps.
    pub fn choices(&self, strategy: &Checked) -> Option<Vec<Vec<Move>>> {
        // A whole field is asked this before every tournament.
        const STEPS: u64 = 20_000;
        let rate = |moves: &Vec<Move>| self.game.players.ratings(strategy, moves, Seed(0), STEPS).ok();
        self.positions.iter().map(|moves| Some(possible_moves(&rate(moves)?))).collect()
    }
}

/// Positions for a market whose rounds have more than two moves, from games among bundled strategies.
///
/// A random position would hardly get past the first round, and among many random rivals one always undercuts.
fn from_long_rounds(game: &AnyGame) -> Option<Vec<Vec<Move>>> {
    const POSITIONS_OF_A_GAME: usize = 4;
    let seats = game.rules.seats();
    if seats * game.rules.market_decisions().len() <= 2 {
        return None;
    }
    let specs: Vec<PlayerSpec> = rungs(game).chain([PlayerSpec::Random]).collect();
    let players = game.players.prepare(&specs, limits::STEPS).ok()?;
    let mut referee = players.referee();
    let mut positions = Vec::new();
    for number in 0..Trial::POSITIONS / POSITIONS_OF_A_GAME {
        let seed = Seed(number as u64);
        let mut chance = seed.chance();
        // All are of one kind, but for a stranger in every second game.
        let mut table: PerSeat<usize> = (0..seats).map(|_| number % specs.len()).collect();
        if number % 2 == 1 {
            table[chance.below(seats)] = chance.below(specs.len());
        }
        let fixture = Fixture { players: table, opening: 0, opening_seed: seed, seed, luck: seed.with(1), number: 0 };
        let moves = referee.play(&fixture, &Job::default())?.moves;
        positions.extend((0..POSITIONS_OF_A_GAME).map(|_| moves[..chance.below(moves.len())].to_vec()));
    }
    Some(positions)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::job;
    use crate::games::catalog;
    use crate::testing::{checked, nested_loops};

    fn forfeit(yaml: &str, max_steps: u64) -> Option<String> {
        let trial = Trial::of(&catalog::default_game());
        job::finish(trial.find_forfeit(&checked(yaml), max_steps, &Job::default())).map(|words| words.to_string())
    }

    #[test]
    fn eight_direction_loops_would_forfeit_the_first_move() {
        let said = forfeit(&nested_loops(8).replace("for-each-move", "for-each-direction"), limits::STEPS).unwrap();
        assert!(said.starts_with("It would forfeit at its first move") && said.contains("10000000"), "{said}");
    }

    #[test]
    fn the_limit_that_counts_is_the_one_given() {
        assert_eq!([1, 3].map(|depth| forfeit(&nested_loops(depth), 200).is_some()), [false, true]);
        // Between 900,000 and a million steps at the start.
        assert_eq!([900_000, 1_000_000].map(|steps| forfeit(&nested_loops(6), steps).is_some()), [true, false]);
    }

    #[test]
    fn a_strategy_that_gives_up_would_forfeit_too() {
        let yaml = "start: a\nnodes:\n  a: {block: board-empty, exits: {no: b}}\n  b: {block: veto}";
        assert_eq!(forfeit(yaml, limits::STEPS), None);
        let said = forfeit(&format!("no-move: forfeit\n{yaml}"), limits::STEPS).unwrap();
        assert!(said.starts_with("It would forfeit after 1."), "{said}");
    }

    #[test]
    fn a_trial_at_a_large_table_reaches_late_rounds_and_tells_the_bundled_firms_apart() {
        let game = catalog::game("price-war:firms=12").unwrap();
        let trial = Trial::of(&game);
        assert!(trial.positions.iter().any(|moves| game.rules.market_rounds(moves).len() > 15));
        let choices: Vec<_> = rungs(&game).map(|rung| trial.choices(rung.checked().unwrap()).unwrap()).collect();
        assert!(choices.iter().all(|own| choices.iter().filter(|other| *other == own).count() == 1));
    }

    #[test]
    fn every_game_has_its_positions_and_its_weakest_strategy_passes() {
        for game in &catalog::usual_games() {
            let (trial, weakest) = (Trial::of(game), catalog::rungs(game).next().unwrap());
            let weakest = weakest.checked().unwrap();
            assert_eq!(job::finish(trial.find_forfeit(weakest, limits::STEPS, &Job::default())), None, "{game:?}");
            assert_eq!(trial.choices(weakest).unwrap().len(), Trial::POSITIONS);
        }
    }
}
