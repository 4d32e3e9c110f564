//! The test positions for grading: taken from games between the bundled players, and solved.
//!
//! A line of an exam is the moves so far, a colon, and the moves that keep the game's value.

use std::collections::HashSet;

use super::mistake::followed_by;
use crate::base::chance::Seed;
use crate::base::job::Job;
use crate::base::limits;
use crate::base::problem::Result;
use crate::base::text::{Text, text};
use crate::engine::game::{Move, Outcome};
use crate::engine::player::{Fixture, Oracle, PlayerSpec};
use crate::games::catalog::{self, AnyGame};

/// So many games are played for each position that is wanted, before the search for more gives up.
const MOST_GAMES_EACH: u64 = 20;

#[derive(Clone, Debug, PartialEq)]
pub struct TestPosition {
    pub moves: Vec<Move>,
    /// Some of the legal moves, and never all.
    pub good: Vec<Move>,
}

/// Its bundled exam, or why it has none.
pub fn applies_to(game: &AnyGame) -> Result<&'static str, Text> {
    if game.coach.is_none() {
        return Err(text!("no-perfect-play", game = game.label()));
    }
    game.exam.ok_or_else(|| text!("no-exam", game = game.label()))
}

pub fn bundled(game: &AnyGame) -> Result<Vec<TestPosition>, Text> {
    from_lines(game, applies_to(game)?)
}

pub(super) fn from_lines(game: &AnyGame, lines: &str) -> Result<Vec<TestPosition>, Text> {
    let mut positions = Vec::new();
    for line in lines.lines() {
        let (moves, good_names) = line.split_once(':').unwrap_or((line, ""));
        let moves = game.rules.read_moves(moves)?;
        let mut good = game.rules.position(&moves).legal;
        good.retain(|legal| good_names.split(' ').any(|name| name == game.rules.name(*legal)));
        positions.push(TestPosition { moves, good });
    }
    Ok(positions)
}

pub fn to_lines(game: &AnyGame, positions: &[TestPosition]) -> String {
    let names = |moves: &[Move]| game.rules.names(moves).join(" ");
    positions.iter().map(|position| format!("{}: {}\n", names(&position.moves), names(&position.good))).collect()
}

/// One position from each game, past the first fifth of the longest. A small game may have fewer than `count`.
pub async fn generate(game: &AnyGame, count: usize, seed: Seed, job: &Job) -> Result<Option<Vec<TestPosition>>> {
    let oracle = game.solver()?;
    let mut specs: Vec<PlayerSpec> = catalog::rungs(game).filter(|rung| !rung.searches()).collect();
    specs.extend([PlayerSpec::Mcts(100), PlayerSpec::Mcts(1000)]);
    let players = game.players.prepare(&specs, limits::STEPS)?;
    let player_count = specs.len();
    let earliest = game.rules.most_plies().min(42) as usize / 5;
    let opening = ((earliest as u32).max(4) / 2).min(game.rules.most_opening_plies());
    let new_worker = || {
        let mut referee = players.referee();
        async move |number: u64| {
            let mut chance = seed.with(number).with_text("exam").chance();
            let pairing = [chance.below(player_count), chance.below(player_count)];
            let fixture = Fixture::in_rotation(&pairing, opening, seed, 2 * number);
            let moves = referee.play_in_slices(&fixture, job).await?.moves;
            if moves.len() <= earliest {
                return None;
            }
            let plies = earliest + chance.below(moves.len() - earliest);
            solve(game, oracle, &moves[..plies], job).await
        }
    };
    let mut positions = Vec::new();
    let mut seen = HashSet::new();
    let deliver = |solved: Option<TestPosition>| {
        if let Some(position) = solved
            && seen.insert(position.moves.clone())
        {
            positions.push(position);
            job.advance(1);
        }
        positions.len() < count && !job.is_cancelled()
    };
    job.announce(count as u64);
    job.run_in_order(0..MOST_GAMES_EACH * count as u64, new_worker, deliver).await;
    Ok(if job.is_cancelled() { None } else { Some(positions) })
}

/// `None` if the choice does not matter.
pub(super) async fn solve(game: &AnyGame, oracle: &dyn Oracle, moves: &[Move], job: &Job) -> Option<TestPosition> {
    let position = game.rules.position(moves);
    let value = oracle.perfect_outcome(moves, job).await?;
    if value == Outcome::Won(position.mover.other()) {
        return None;
    }
    let mut good = Vec::new();
    for legal in &position.legal {
        if oracle.perfect_outcome(&followed_by(moves, *legal), job).await? == value {
            good.push(*legal);
        }
    }
    if good.len() == position.legal.len() { None } else { Some(TestPosition { moves: moves.to_vec(), good }) }
}
