//! A player as files and commands name it.

use std::sync::Arc;

use super::characters::{self, Character};
use crate::base::face::Face;
use crate::base::text::{printable, say};
use crate::engine::strategy::Origin;
use crate::engine::strategy::check::Checked;

#[derive(Debug, PartialEq)]
pub struct NetFile {
    /// As it was typed.
    pub path: String,
    pub bytes: Vec<u8>,
}

/// A player, not yet fitted to a game.
#[derive(Clone, Debug)]
pub enum PlayerSpec {
    Random,
    /// With this many simulations a move.
    Mcts(u32),
    /// The same with a net in place of playouts: the one in the file, or else the bundled one.
    Net(u32, Option<Arc<NetFile>>),
    Perfect,
    Graph(Arc<Checked>),
}

impl PlayerSpec {
    /// The simulations a move at each level, from easy to hard.
    pub const LEVELS: [u32; 5] = [10, 100, 1000, 10_000, 70_000];

    /// What results call it.
    pub fn name(&self) -> String {
        match self {
            Self::Random => "random".to_owned(),
            Self::Perfect => "perfect".to_owned(),
            Self::Mcts(simulations) => format!("mcts:{simulations}"),
            Self::Net(simulations, None) => format!("net:{simulations}"),
            Self::Net(simulations, Some(file)) => format!("net:{simulations}:{}", printable(&file.path)),
            Self::Graph(checked) => checked.document().name.clone(),
        }
    }

    /// What screens call it, in every language.
    pub fn title(&self) -> String {
        match (self.character(), self) {
            (Some((name, _)), _) => name.to_owned(),
            (None, Self::Mcts(simulations)) => format!("Robo {simulations}"),
            (None, Self::Net(simulations, _)) => format!("Alien {simulations}"),
            (None, _) => self.name(),
        }
    }

    pub fn face(&self) -> Face {
        match (self.character(), self) {
            (Some((_, face)), _) => face,
            (None, Self::Graph(strategy)) => match &strategy.source.origin {
                Origin::Bundled(stem) if let Some(face) = characters::of_bundled(stem) => face,
                _ => strategy.document().face(),
            },
            (None, Self::Net(..)) => characters::OTHER_NET,
            (None, _) => characters::OTHER_SEARCH,
        }
    }

    /// One line on how it plays.
    pub fn about(&self) -> String {
        let about = match self {
            Self::Random => say!("about-random"),
            Self::Perfect => say!("about-perfect"),
            Self::Mcts(simulations) => say!("about-mcts", simulations = *simulations),
            Self::Net(simulations, _) => say!("about-net", simulations = *simulations),
            Self::Graph(strategy) => printable(&strategy.source.about().unwrap_or_default()),
        };
        match self.level() {
            Some(level) => say!("player-level-about", level = level + 1, about = about),
            None => about,
        }
    }

    fn character(&self) -> Option<Character> {
        match self {
            Self::Random => Some(characters::RANDOM),
            Self::Perfect => Some(characters::PERFECT),
            Self::Mcts(_) => Some(characters::SEARCHES[self.level()?]),
            Self::Net(_, None) => Some(characters::NETS[self.level()?]),
            Self::Net(_, Some(_)) | Self::Graph(_) => None,
        }
    }

    /// Its place in [`Self::LEVELS`].
    fn level(&self) -> Option<usize> {
        let simulations = self.simulations().filter(|_| self.net_file().is_none())?;
        Self::LEVELS.iter().position(|level| *level == simulations)
    }

    /// For each move, if it is a tree search.
    pub fn simulations(&self) -> Option<u32> {
        if let Self::Mcts(simulations) | Self::Net(simulations, _) = self { Some(*simulations) } else { None }
    }

    pub fn net_file(&self) -> Option<&NetFile> {
        if let Self::Net(_, file) = self { file.as_deref() } else { None }
    }

    /// Whether its games take long enough to be handed out one at a time.
    pub fn searches(&self) -> bool {
        match self {
            Self::Random => false,
            Self::Mcts(_) | Self::Net(..) | Self::Perfect => true,
            Self::Graph(strategy) => {
                strategy.blocks().any(|block| block.declaration.searches) || strategy.move_loops() >= 3
            }
        }
    }

    /// Whether its view of a position depends on the seed.
    pub fn uses_chance(&self) -> bool {
        self.checked().is_none_or(|strategy| strategy.blocks().any(|block| block.declaration.uses_chance))
    }

    pub fn checked(&self) -> Option<&Arc<Checked>> {
        match self {
            Self::Graph(checked) => Some(checked),
            _ => None,
        }
    }
}
