//! A market's moves, played once more.

use super::core_rules::Game;
use super::market::MarketRound;
use super::moves::Move;

pub struct MarketReplay<State> {
    /// After the last move. It may hold sealed choices.
    pub now: State,
    /// After each round that the moves settle. A game with no market has none.
    pub settled: Vec<State>,
}

impl<State: Copy> MarketReplay<State> {
    /// Up to the first move that is not legal.
    pub fn of<G: Game<State = State>>(game: &G, moves: &[Move]) -> Self {
        let (mut now, mut settled) = (game.start(), Vec::new());
        let Some(market) = game.abilities().market else { return Self { now, settled } };
        for &next in moves {
            if !game.is_legal(&now, next) {
                break;
            }
            now = game.play(&now, next);
            if market.rounds_settled(&now) as usize > settled.len() {
                settled.push(now);
            }
        }
        Self { now, settled }
    }

    pub fn rounds<G: Game<State = State>>(&self, game: &G) -> Vec<MarketRound> {
        let Some(market) = game.abilities().market else { return Vec::new() };
        self.settled.iter().map(|state| market.last_round(state)).collect()
    }
}
