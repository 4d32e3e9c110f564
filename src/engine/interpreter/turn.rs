//! What a strategy is asked, and what it answers.

use crate::base::chance::Chance;
use crate::engine::game::{Game, Move, Playthrough};

/// The position to rate, as its mover may see it.
pub struct Turn<'a, G: Game> {
    pub game: &'a G,
    pub state: G::State,
    pub last: Option<Move>,
    pub chance: &'a mut Chance,
}

impl<'a, G: Game> Turn<'a, G> {
    pub fn next_in(game: &'a G, playthrough: &Playthrough<G>, chance: &'a mut Chance) -> Self {
        let state = game.abilities().view(playthrough.state());
        // Where the view hides something, the last move would give it away.
        let last = if state == *playthrough.state() { playthrough.moves().last().copied() } else { None };
        Self { game, state, last, chance }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub candidate: Move,
    /// `None` is a veto.
    pub score: Option<f64>,
}

/// The moves with the highest score. There are none if all are vetoed.
pub fn best_moves(ratings: &[Rating]) -> impl Iterator<Item = Move> + Clone {
    let best = ratings
        .iter()
        .filter_map(|rating| rating.score)
        .fold(f64::NEG_INFINITY, |best, score| if score > best { score } else { best });
    ratings.iter().filter(move |rating| rating.score == Some(best)).map(|rating| rating.candidate)
}

/// The moves that a strategy might play: the best ones, or all if all are vetoed.
pub fn possible_moves(ratings: &[Rating]) -> Vec<Move> {
    let best: Vec<Move> = best_moves(ratings).collect();
    if best.is_empty() { ratings.iter().map(|rating| rating.candidate).collect() } else { best }
}
