//! The part that luck has in a strategy's choice of move.

use crate::base::chance::Seed;
use crate::base::job::Job;
use crate::base::text::{Text, text};
use crate::engine::game::Move;
use crate::engine::interpreter::{Rating, best_moves, possible_moves};
use crate::engine::strategy::check::Checked;
use crate::games::catalog::AnyGame;

/// The position is rated again so often, with other tosses.
const RETRIES: u64 = 16;
/// A sentence counts more moves than these, and does not list them.
const MOST_NAMED: usize = 4;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Luck {
    /// Those among which the lot is drawn, or the only one.
    pub best: Vec<Move>,
    is_all_vetoed: bool,
    /// The moves that would be among the best if its `chance` blocks fell otherwise.
    pub with_other_tosses: Vec<Move>,
    /// Whether other tosses were seen to change the best moves.
    is_tossed: bool,
}

impl Luck {
    /// All that the scores tell by themselves.
    pub fn of_ties(ratings: &[Rating]) -> Self {
        Self { best: possible_moves(ratings), is_all_vetoed: best_moves(ratings).next().is_none(), ..Self::default() }
    }

    pub async fn of(
        game: &AnyGame,
        strategy: &Checked,
        moves: &[Move],
        ratings: &[Rating],
        max_steps: u64,
        job: &Job,
    ) -> Self {
        let mut luck = Self::of_ties(ratings);
        if !strategy.blocks().any(|block| block.declaration.uses_chance) {
            return luck;
        }
        for retry in 1..=RETRIES {
            job.pause().await;
            let Ok(other) = game.players.ratings(strategy, moves, Seed(retry), max_steps) else { break };
            let best = possible_moves(&other);
            luck.is_tossed |= best != luck.best;
            for candidate in best {
                if !luck.best.contains(&candidate) && !luck.with_other_tosses.contains(&candidate) {
                    luck.with_other_tosses.push(candidate);
                }
            }
        }
        luck
    }

    /// The moves that the strategy might play.
    pub fn possible(&self) -> impl Iterator<Item = Move> + Clone {
        self.best.iter().chain(&self.with_other_tosses).copied()
    }

    /// `played` is the move that was made in a game, if this position is from one.
    pub fn tie_in_words(&self, game: &AnyGame, played: Option<Move>) -> Option<Text> {
        let count = self.best.len();
        let tie = match count {
            0 | 1 => return None,
            _ if self.is_all_vetoed => text!("luck-all-vetoed"),
            2..=MOST_NAMED => {
                let names: Vec<String> = self.best.iter().map(|tied| game.move_in_brief(*tied)).collect();
                text!("luck-tie-named", count = count, moves = names.join(", "))
            }
            _ => text!("luck-tie", count = count),
        };
        Some(match played.filter(|played| self.best.contains(played)) {
            Some(played) => text!("luck-picked", tie = tie, named = super::story::move_in_sentence(game, played)),
            None => text!("luck-picks", tie = tie),
        })
    }

    pub fn toss_in_words(&self) -> Option<Text> {
        self.is_tossed.then(|| text!("luck-toss"))
    }
}
