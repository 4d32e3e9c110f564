//! How long a game can last.

use super::compiled::DefinedGame;
use crate::base::chance::Seed;
use crate::engine::game::{Game, Playthrough};
use crate::games::defined::definition::{Capture, Effect, Passing};

/// An opening may be as long as the `SURVIVORS` longest of `TRIALS` random games, and `LONGEST_OPENING` at most.
const TRIALS: usize = 64;
const SURVIVORS: usize = 8;
const LONGEST_OPENING: usize = 60;

impl DefinedGame {
    /// False where every move adds a piece for good.
    pub(super) fn frees_cells(&self) -> bool {
        self.moves_pieces || self.rules.takings.iter().any(|taking| taking.effect == Effect::Capture)
    }

    /// No game has more plies.
    pub(super) fn longest_game(&self) -> u32 {
        let longest = u32::from(self.rules.longest);
        let pieces = self.start.occupied().count();
        let moves = if !self.frees_cells() {
            self.layout.all.count() - pieces
        } else if self.rules.moves.iter().all(|rule| !rule.way.adds_piece() && rule.capture == Capture::Must) {
            pieces
        } else {
            longest
        };
        longest.min(if self.rules.passing == Passing::Never { moves } else { 2 * moves })
    }

    /// An opening is drawn again until it leaves the game open. Rules cannot tell how rare that is, so it is tried out.
    pub(super) fn try_openings(&self) -> u32 {
        let mut chance = Seed(0).chance();
        let mut playthrough = Playthrough::new(self);
        let (mut legal, mut lengths) = (Vec::new(), Vec::new());
        for _ in 0..TRIALS {
            playthrough.restart(self);
            while playthrough.outcome().is_none() && playthrough.moves().len() <= LONGEST_OPENING {
                legal.clear();
                self.legal_moves(playthrough.state(), &mut legal);
                let Some(next) = chance.pick(&legal) else { break };
                playthrough.play(self, next);
            }
            lengths.push(playthrough.moves().len().saturating_sub(1));
            if lengths.iter().filter(|length| **length == LONGEST_OPENING).count() == SURVIVORS {
                break;
            }
        }
        lengths.sort_unstable();
        lengths[lengths.len() - SURVIVORS] as u32
    }
}
