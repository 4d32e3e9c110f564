//! `playgraph prove`

use serde_json::json;

use crate::arena::analysis::prove::{self, Proof};
use crate::base::problem::Result;
use crate::cli::arguments::{GameArgument, Options, find_player};
use crate::cli::terminal::finish_with_progress;
use crate::engine::game::Seat;
use crate::engine::player::PlayerSpec;

pub fn run(name: &str, game: &GameArgument, seat: Seat, positions: Option<u32>, options: &Options) -> Result<()> {
    let strategy = find_player(name)?.checked()?;
    let game = game.read_for(&[PlayerSpec::Graph(strategy.clone())])?;
    let budget = positions.map_or(prove::usual_budget(&strategy), |positions| positions as usize);
    let proof = finish_with_progress(options, async |job| prove::prove(&game, &strategy, seat, budget, job).await)?;
    let Some(proof) = proof else { return Ok(()) };
    let (verdict, moves, is_shortest) = match &proof {
        Proof::NeverLoses { .. } => ("never-loses", Vec::new(), false),
        Proof::CanLose { moves, is_shortest } => ("can-lose", game.rules.names(moves), *is_shortest),
        Proof::Unknown { .. } => ("unknown", Vec::new(), false),
    };
    options.answer(
        || json!({"verdict": verdict, "moves": moves, "shortest": is_shortest, "forfeits": proof.is_forfeit(&game)}),
        || format!("{}\n{}", proof.in_words(&game), moves.join(" ")),
    )
}
