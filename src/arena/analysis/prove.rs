//! Beat my strategy: a game that it loses, or a proof that there is none.

use std::sync::Arc;

use crate::base::chance::Seed;
use crate::base::job::Job;
use crate::base::limits;
use crate::base::problem::Result;
use crate::base::text::{Text, text};
use crate::engine::game::{Move, Outcome, Seat};
use crate::engine::player::{Fixture, Hunt, PlayerSpec};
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
    let spec = PlayerSpec::Graph(strategy.clone());
    // The search sees just one outcome of each playout. A loss is real all the same, but no loss proves nothing.
    let has_playouts = strategy.blocks().any(|block| block.declaration.name == "playouts");
    let plies = match game.players.hunt(strategy, seat, budget, job)? {
        Hunt::Cancelled => return Ok(None),
        // The hunt does not count repetitions, so its way may end in a draw first.
        Hunt::Lost { moves, .. } if game.rules.position(&moves).outcome == Some(Outcome::Drawn) => 0,
        Hunt::Lost { moves, is_shortest } => {
            return Ok(Some(Proof::CanLose { moves, is_shortest: is_shortest && !has_playouts }));
        }
        Hunt::Exhausted { positions } if !has_playouts => return Ok(Some(Proof::NeverLoses { positions })),
        Hunt::Exhausted { .. } => 0,
        Hunt::OutOfBudget { plies } => plies,
    };
    let loss = spar(game, spec, seat, job)?.map(|moves| Proof::CanLose { moves, is_shortest: false });
    Ok((!job.is_cancelled()).then(|| loss.unwrap_or(Proof::Unknown { plies, has_playouts })))
}

fn spar(game: &AnyGame, spec: PlayerSpec, seat: Seat, job: &Job) -> Result<Option<Vec<Move>>> {
    let partners =
        [PlayerSpec::Perfect, SPARRING_PARTNER].into_iter().filter(|partner| game.players.admit(partner).is_ok());
    let specs: Vec<PlayerSpec> = [spec].into_iter().chain(partners).chain([PlayerSpec::Random]).collect();
    let field = game.players.field(&specs, limits::STEPS)?;
    let mut referee = field.referee();
    let play = |number: u64| {
        let partner = 1 + number as usize % (specs.len() - 1);
        let players = if seat == Seat::First { [0, partner] } else { [partner, 0] };
        referee.play(
            &Fixture { players, opening: 0, opening_seed: Seed(0), seed: Seed(number), luck: Seed(0), number },
            job,
        )
    };
    Ok((0..SPARRING_GAMES)
        .map_while(play)
        .find(|record| record.outcome == Outcome::Won(seat.other()))
        .map(|record| record.moves))
}

impl Proof {
    pub fn in_words(&self, game: &AnyGame) -> Text {
        match self {
            Self::NeverLoses { positions } => text!("proof-never", positions = *positions),
            Self::CanLose { moves, .. } if game.rules.position(moves).outcome.is_none() => {
                text!("proof-forfeit", ply = moves.len() + 1)
            }
            Self::CanLose { moves, is_shortest: true } => text!("proof-shortest", plies = moves.len()),
            Self::CanLose { moves, .. } => text!("proof-loses", plies = moves.len()),
            Self::Unknown { has_playouts: true, .. } => text!("proof-playouts"),
            Self::Unknown { plies, .. } => text!("proof-unknown", plies = *plies),
        }
    }
}
