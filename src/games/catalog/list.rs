//! The list of families. A new family needs one line here.

use std::sync::LazyLock;

use crate::games::achi::Achi;
use crate::games::breakthrough::Breakthrough;
use crate::games::business::Trade;
use crate::games::chess::Chess;
use crate::games::connect_four::ConnectFour;
use crate::games::defined::definition::OWN_GAME;
use crate::games::defined::{DefinedFamily, bundled};
use crate::games::dots_and_boxes::family::DotsAndBoxesFamily;
use crate::games::family::Registry;
use crate::games::tic_tac_toe::TicTacToe;

/// The first is the default.
pub static REGISTRY: LazyLock<Registry> = LazyLock::new(|| {
    let mut registry = Registry::default();
    registry.register(ConnectFour);
    registry.register(TicTacToe::Usual);
    registry.register(TicTacToe::Lose);
    registry.register(Achi);
    registry.register(DotsAndBoxesFamily);
    registry.register(Breakthrough);
    registry.register(Chess);
    for stem in ["hex", "reversi", "gomoku", "clobber", "yavalath"] {
        registry.register(DefinedFamily(stem));
    }
    registry.register_unlisted(DefinedFamily(OWN_GAME));
    for (stem, definition) in bundled::all().filter(|(stem, definition)| *stem != definition.family) {
        let game = registry.family(definition.family).and_then(|family| family.with_parameters(definition.clone()));
        registry.register_offshoot(stem, game.expect("each family of definitions is registered"));
    }
    registry.register(Trade::Prices);
    registry.register(Trade::Quantities);
    registry.register(Trade::Dilemma);
    registry.register(Trade::Venture);
    registry
});
