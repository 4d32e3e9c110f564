//! The edition of the rules that saved games were played under, and what has changed since.

use crate::arena::tournament::{Lineup, Setup, Today};
use crate::engine::player::PlayerSpec;
use crate::engine::strategy::check::CheckedBlock;
use crate::engine::strategy::declaration::Body;
use crate::games::catalog::AnyGame;

/// Results that name no edition are of the first.
pub const FIRST: u64 = 1;
/// Raise it whenever a strategy or a game comes to play differently, and say below for which.
pub const CURRENT: u64 = 2;

/// Takes a tournament back to the rules of an edition: its market, and which entrants have changed since.
pub fn go_back_to(edition: u64, setup: &mut Setup, lineup: &mut Lineup) {
    if edition >= CURRENT {
        return;
    }
    if let Some(market) = setup.game.market() {
        setup.game = setup.game.under(market.scenario.clone().with_old_loyalty());
    }
    for entrant in &mut lineup.entrants {
        if plays_differently(&entrant.spec, &setup.game) {
            entrant.past.today = Today::MayPlayDifferently;
        }
    }
}

/// The first edition tossed anew for each move, dropped the fractions in scripts, and overlooked some threats.
fn plays_differently(spec: &PlayerSpec, game: &AnyGame) -> bool {
    let has_changed = |block: &CheckedBlock| match block.declaration.name.as_str() {
        "chance" => true,
        "can-win" => ["chess", "achi"].contains(&game.name) && block.arguments.word("who") == "opponent",
        _ => matches!(block.declaration.body, Body::Script { .. }),
    };
    spec.checked().is_some_and(|strategy| strategy.blocks().any(has_changed))
}
