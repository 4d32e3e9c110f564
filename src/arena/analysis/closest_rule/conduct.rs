//! What one person chose in a market.

use crate::engine::game::{MarketDecision, MarketRound, Move, Seat};
use crate::games::catalog::AnyGame;

/// One decision, as it was meant.
#[derive(Clone, Copy, Debug)]
pub struct Choice {
    pub ply: usize,
    /// From 0.
    pub round: usize,
    /// A place among the market's decisions.
    pub decision: usize,
    /// A place among that decision's options.
    pub option: usize,
}

pub struct Conduct<'a> {
    pub game: &'a AnyGame,
    pub moves: &'a [Move],
    pub seat: Seat,
    pub decisions: Vec<MarketDecision>,
    pub rounds: Vec<MarketRound>,
    /// Only from settled rounds, so that no rule gives a sealed choice away.
    pub choices: Vec<Choice>,
}

impl<'a> Conduct<'a> {
    pub fn of(game: &'a AnyGame, moves: &'a [Move], seat: Seat, chose_in: impl Fn(usize) -> bool) -> Self {
        let (decisions, rounds) = (game.rules.market_decisions(), game.rules.market_rounds(moves));
        let mut conduct = Self { game, moves, seat, decisions, rounds, choices: Vec::new() };
        let count = conduct.decisions.len();
        let movers = game.rules.movers(moves);
        let own_plies = (0..moves.len()).filter(|ply| movers[*ply] == seat);
        for (made, ply) in own_plies.take(count * conduct.rounds.len()).enumerate() {
            let (round, decision) = (made / count, made % count);
            if let Some(option) = conduct.option_for(decision, game.rules.without_luck(moves[ply]))
                && chose_in(round)
            {
                conduct.choices.push(Choice { ply, round, decision, option });
            }
        }
        conduct
    }

    pub fn option_for(&self, decision: usize, chosen: Move) -> Option<usize> {
        self.decisions[decision].options.iter().position(|option| option.stands_for == chosen)
    }

    pub fn rounds_chosen(&self) -> usize {
        self.choices.iter().filter(|choice| choice.decision == 0).count()
    }
}
