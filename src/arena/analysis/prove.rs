//! Beat my strategy: a game that it loses, or a proof that there is none.

use std::sync::Arc;

use crate::base::chance::Seed;
use crate::base::job::Job;
use crate::base::limits;
use crate::base::problem::Result;
use crate::base::text::{Text, text};
use crate::engine::game::{Move, Outcome, Seat};
use crate::engine::player::{Fixture, LossSearch, PlayerSpec};
use crate::engine::strategy::check::Checked;
use crate::games::catalog::{Ability, AnyGame};

/// When the search runs out, so many games against a strong engine may still turn up a loss.
const SPARRING_GAMES: u64 = 30;
const SPARRING_PARTNER: PlayerSpec = PlayerSpec::Mcts(20_000);

#[derive(Clone, Debug, PartialEq)]
pub enum Proof {
    NeverLoses {
        positions: usize,
    },
    CanLose {
        moves: Vec<Move>,
        is_shortest: bool,
    },
    /// No game of up to `plies` plies is lost, unless other playouts allow one.
    Unknown {
        plies: usize,
        has_playouts: bool,
    },
}

/// How many positions take a few seconds.
pub fn usual_budget(strategy: &Arc<Checked>) -> usize {
    if PlayerSpec::Graph(strategy.clone()).searches() { 20_000 } else { 1_500_000 }
}

pub fn applies_to(game: &AnyGame) -> Result<(), Text> {
    if game.has(Ability::Market) { Err(text!("no-proof-in-business", game = game.name)) } else { Ok(()) }
}

pub async fn prove(
    game: &AnyGame,
    strategy: &Arc<Checked>,
    seat: Seat,
    budget: usize,
    job: &Job,
) -> Result<Option<Proof>> {
    applies_to(game)?;
    // The search sees just one outcome of each playout. A loss is real all the same, but no loss proves nothing.
    let has_playouts = strategy.blocks().any(|block| block.declaration.name == "playouts");
    let plies = match game.players.find_loss(strategy, seat, budget, job).await? {
        LossSearch::Cancelled => return Ok(None),
        // The search does not count repetitions, so its way may end in a draw first.
        LossSearch::Lost { moves, .. } if game.rules.position(&moves).outcome == Some(Outcome::Drawn) => 0,
        LossSearch::Lost { moves, is_shortest } => {
            return Ok(Some(Proof::CanLose { moves, is_shortest: is_shortest && !has_playouts }));
        }
        LossSearch::Exhausted { positions } if !has_playouts => return Ok(Some(Proof::NeverLoses { positions })),
        LossSearch::Exhausted { .. } => 0,
        LossSearch::OutOfBudget { plies } => plies,
    };
    let proof = match spar(game, strategy, seat, job).await? {
        Some(moves) => Proof::CanLose { moves, is_shortest: false },
        None => Proof::Unknown { plies, has_playouts },
    };
    Ok(if job.is_cancelled() { None } else { Some(proof) })
}

/// The first game that the strategy loses against one partner after another.
async fn spar(game: &AnyGame, strategy: &Arc<Checked>, seat: Seat, job: &Job) -> Result<Option<Vec<Move>>> {
    let mut specs = vec![PlayerSpec::Graph(strategy.clone())];
    for partner in [PlayerSpec::Perfect, SPARRING_PARTNER, PlayerSpec::Random] {
        if game.players.admit(&partner).is_ok() {
            specs.push(partner);
        }
    }
    let ready = game.players.prepare(&specs, limits::STEPS)?;
    let mut referee = ready.referee();
    let partners = (1..specs.len()).cycle();
    for (number, partner) in (0..SPARRING_GAMES).zip(partners) {
        let players = if seat == Seat::First { [0, partner] } else { [partner, 0] };
        let players = players.into_iter().collect();
        let fixture = Fixture { players, opening: 0, opening_seed: Seed(0), seed: Seed(number), luck: Seed(0), number };
        let Some(record) = referee.play_in_slices(&fixture, job).await else { break };
        if record.outcome == Outcome::Won(seat.other()) {
            return Ok(Some(record.moves));
        }
        job.pause().await;
    }
    Ok(None)
}

impl Proof {
    /// Whether the strategy loses by giving no move, before the game is played out.
    pub fn is_forfeit(&self, game: &AnyGame) -> bool {
        matches!(self, Self::CanLose { moves, .. } if game.rules.position(moves).outcome.is_none())
    }

    pub fn in_words(&self, game: &AnyGame) -> Text {
        match self {
            Self::NeverLoses { positions } => text!("proof-never", positions = *positions),
            Self::CanLose { moves, .. } if self.is_forfeit(game) => {
                text!("proof-forfeit", ply = moves.len() + 1)
            }
            Self::CanLose { moves, is_shortest: true } => text!("proof-shortest", plies = moves.len()),
            Self::CanLose { moves, .. } => text!("proof-loses", plies = moves.len()),
            Self::Unknown { has_playouts: true, .. } => text!("proof-playouts"),
            Self::Unknown { plies, .. } => text!("proof-unknown", plies = *plies),
        }
    }
}
