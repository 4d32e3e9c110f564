//! All that a remote worker must know to play a tournament's games, as plain data.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::lineup::Lineup;
use super::setup::Setup;
use crate::base::chance::Seed;
use crate::engine::player::PlayerSpec;
use crate::engine::search::mcts::Tree;
use crate::engine::strategy::{self, check::Checked};
use crate::games::catalog;

/// A worker's stack, its own copy of the program's data, and the strategies.
const PLAIN_BYTES: u64 = 32 << 20;
/// The largest table that a solver sets aside.
const SOLVER_BYTES: u64 = 64 << 20;

#[derive(Deserialize, Serialize)]
pub struct Description {
    /// With its parameters.
    pub game: String,
    pub opening: u32,
    pub seed: u64,
    pub max_steps: u64,
    pub players: Vec<DescribedPlayer>,
}

#[derive(Deserialize, Serialize)]
pub enum DescribedPlayer {
    Engine {
        name: String,
        /// The bytes of a net's file.
        net: Option<Vec<u8>>,
    },
    Graph {
        /// With all that it uses inside.
        yaml: String,
        /// Packing reads files again, which may have changed since the strategy was checked.
        fingerprint: u64,
    },
}

impl Description {
    /// `None` if the text would not stand for this very tournament.
    pub fn of(setup: &Setup, lineup: &Lineup) -> Option<Self> {
        let game = setup.game.full_name();
        if catalog::game(&game).ok()? != setup.game {
            return None;
        }
        let players = lineup.entrants.iter().map(|entrant| describe(&entrant.spec)).collect::<Option<_>>()?;
        Some(Self { game, opening: setup.opening, seed: setup.seed.0, max_steps: setup.rules.max_steps, players })
    }
}

fn describe(spec: &PlayerSpec) -> Option<DescribedPlayer> {
    Some(match spec.checked() {
        Some(checked) => DescribedPlayer::Graph {
            yaml: strategy::to_yaml(&catalog::pack(&checked.source).ok()?),
            fingerprint: fingerprint(checked),
        },
        None => DescribedPlayer::Engine { name: spec.name(), net: spec.net_file().map(|file| file.bytes.clone()) },
    })
}

/// The blocks' names count too: packing may change one, and the reason for a forfeit quotes it.
pub fn fingerprint(strategy: &Checked) -> u64 {
    let names: BTreeSet<&str> = strategy.blocks().map(|block| block.declaration.name.as_str()).collect();
    names.into_iter().fold(strategy.fingerprint(), Seed::with_text).0
}

/// About the most memory that one worker needs.
pub fn bytes_for_worker(lineup: &Lineup) -> u64 {
    let specs = || lineup.entrants.iter().map(|entrant| &entrant.spec);
    let tree = specs().filter_map(PlayerSpec::simulations).max().map_or(0, Tree::bytes_for);
    let solver = if specs().any(|spec| matches!(spec, PlayerSpec::Perfect)) { SOLVER_BYTES } else { 0 };
    PLAIN_BYTES + tree + solver
}
