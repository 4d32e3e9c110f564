//! One market, replayed from its moves.

use super::subject::{Subject, main_decision};
use crate::engine::game::{MarketDecision, MarketRound, Move, Rules, Trading};

pub struct Market {
    pub rounds: Vec<MarketRound>,
    /// By round and seat. A firm that is bust, or offers nothing at any price, has none.
    pub choices: Vec<Vec<Option<Choice>>>,
}

/// A firm's main decision in one round, as places among its options.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Choice {
    pub meant: usize,
    /// After a slip it is not what was meant.
    pub done: usize,
}

impl Market {
    /// Moves after the last settled round are left out, since they may still be sealed.
    pub fn replay(rules: &dyn Rules, decisions: &[MarketDecision], moves: &[Move]) -> Self {
        let rounds = rules.market_rounds(moves);
        let main = main_decision(decisions);
        let is_venture = Subject::of(decisions) == Subject::Venture;
        let mut moves_by_firm = moves.chunks(decisions.len().max(1));
        let mut choice_of = |trading: &Option<Trading>| {
            let trading = trading.as_ref()?;
            let meant = rules.without_luck(*moves_by_firm.next()?.get(main)?);
            let done = trading.options[main];
            let options = &decisions[main].options;
            // A slip is one step off.
            let is_meant = |place: &usize| options.get(*place).is_some_and(|option| option.stands_for == meant);
            let meant = (done.saturating_sub(1)..=done + 1).find(is_meant).unwrap_or(done);
            (!is_venture || trading.price.is_some()).then_some(Choice { meant, done })
        };
        let choices = rounds.iter().map(|round| round.iter().map(&mut choice_of).collect()).collect();
        Self { rounds, choices }
    }

    pub fn cents_of(&self, seat: usize) -> i64 {
        self.rounds.iter().filter_map(|round| round[seat].as_ref()).map(|trading| trading.cents).sum()
    }

    pub fn has_ruined_all(&self) -> bool {
        self.rounds.last().is_some_and(|round| round.iter().flatten().all(|trading| trading.went_bust))
    }
}
