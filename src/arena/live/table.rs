//! The firms of one market, and the rounds that they have settled.

use super::firm::{Firm, StandIn};
use crate::base::chance::Seed;
use crate::base::job::{self, Job};
use crate::base::text::Text;
use crate::engine::game::{MarketDecision, MarketRound, Move, Outcome, PerSeat, Takings};
use crate::engine::player::{Ending, PlayerSpec, Record};
use crate::games::catalog::AnyGame;

/// How a host lets stand-ins think.
pub struct Thinkers<'a> {
    /// `None` for a strategy that is gone.
    pub find: &'a dyn Fn(&StandIn) -> Option<PlayerSpec>,
    pub max_steps: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    /// By seat.
    pub firms: Vec<Firm>,
    /// Whole rounds only, so that nothing in them is sealed.
    moves: Vec<Move>,
    rounds: Vec<MarketRound>,
    takings: Takings,
    is_over: bool,
}

impl Table {
    pub(super) fn new(game: &AnyGame, firms: Vec<Firm>, moves: Vec<Move>) -> Self {
        let rounds = game.rules.market_rounds(&moves);
        let is_over = game.rules.position(&moves).outcome.is_some();
        // Before the end, the game's own takings are those after a forfeit.
        let at_end = if is_over { game.rules.takings_after(&moves) } else { None };
        let takings = at_end.unwrap_or_else(|| takings_in(&rounds, firms.len()));
        Self { firms, moves, rounds, takings, is_over }
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn rounds(&self) -> &[MarketRound] {
        &self.rounds
    }

    pub fn takings(&self) -> &Takings {
        &self.takings
    }

    pub fn is_over(&self) -> bool {
        self.is_over
    }

    /// Whether the firm has a part in the coming round.
    pub fn is_trading(&self, seat: usize) -> bool {
        !self.is_over && !self.takings.is_bust[seat]
    }

    /// Its game so far. `players` are by seat.
    pub fn record(&self, players: PerSeat<usize>, number: u64) -> Record {
        Record {
            players,
            moves: self.moves.clone(),
            outcome: Outcome::of_amounts(&self.takings.cents),
            ending: Ending::PlayedOut,
            takings: Some(Box::new(self.takings)),
            number,
            had_chance: true,
        }
    }

    /// Whether a choice of the firm's came out otherwise than it was meant, in the last round.
    pub fn has_slipped(&self, game: &AnyGame, seat: usize) -> bool {
        let Some(Some(trading)) = self.rounds.last().map(|round| &round[seat]) else { return false };
        let own =
            game.rules.movers(&self.moves).into_iter().zip(&self.moves).filter(|(mover, _)| mover.index() == seat);
        let meant = own.rev().map(|(_, played)| game.rules.without_luck(*played));
        let decisions = game.rules.market_decisions();
        let done =
            decisions.iter().zip(&trading.options).rev().map(|(decision, option)| decision.options[*option].stands_for);
        done.zip(meant).any(|(done, meant)| done != meant)
    }

    pub(super) fn outlook(&self, game: &AnyGame, seat: usize) -> Option<Text> {
        let decisions = game.rules.market_decisions();
        let choice = decisions.iter().zip(&self.firms[seat].choice);
        let own: Vec<Move> = choice.map(|(decision, option)| decision.options[*option].stands_for).collect();
        // The earlier seats need some move, which must not be their sealed one.
        let turns = (0..=seat).filter(|earlier| self.is_trading(*earlier)).count();
        let mut moves = [self.moves.clone(), own.repeat(turns)].concat();
        let candidate = moves.pop().filter(|_| self.is_trading(seat))?;
        game.artist.outlook(&moves, candidate)
    }

    /// `luck` is the market's, and `chance` the strategies'.
    pub(super) fn settle_round(&mut self, game: &AnyGame, luck: Seed, chance: Seed, thinkers: &Thinkers<'_>) {
        let decisions = game.rules.market_decisions();
        let mut moves = self.moves.clone();
        let mut firms = self.firms.clone();
        for (seat, firm) in firms.iter_mut().enumerate() {
            if !self.is_trading(seat) {
                continue;
            }
            let strategy = if firm.person().is_some() { None } else { (thinkers.find)(&firm.stand_in) };
            for (decision, choice) in decisions.iter().zip(&mut firm.choice) {
                // A strategy that fails keeps its last choice, since a forfeit would end the table for its people.
                if let Some(strategy) = &strategy
                    && let Some(option) = option_of(strategy, game, &moves, decision, chance, thinkers.max_steps)
                {
                    *choice = option;
                }
                moves.push(game.rules.with_luck(&moves, decision.options[*choice].stands_for, luck));
            }
        }
        *self = Self::new(game, firms, moves);
    }
}

/// The place of the option that the strategy takes after these moves. The game hides the sealed ones from it.
pub(super) fn option_of(
    strategy: &PlayerSpec,
    game: &AnyGame,
    moves: &[Move],
    decision: &MarketDecision,
    chance: Seed,
    max_steps: u64,
) -> Option<usize> {
    let seed = chance.with(moves.len() as u64);
    let chosen =
        job::finish(game.players.decide(strategy, moves, seed, max_steps, &Job::default())).ok()?.choice.ok()?;
    decision.options.iter().position(|option| option.stands_for == chosen)
}

fn takings_in(rounds: &[MarketRound], firms: usize) -> Takings {
    let of_firm = |seat: usize| rounds.iter().filter_map(move |round| round[seat].as_ref());
    Takings {
        cents: (0..firms).map(|seat| of_firm(seat).map(|trading| trading.cents).sum()).collect(),
        is_bust: (0..firms).map(|seat| of_firm(seat).any(|trading| trading.went_bust)).collect(),
    }
}
