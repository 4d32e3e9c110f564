//! A game's rules for callers that are not generic. They name a position by the moves that led to it.

use std::pin::Pin;

use super::core_rules::Game;
use super::market::{MarketDecision, MarketRound, Takings};
use super::market_replay::MarketReplay;
use super::moves::Move;
use super::notation::{self, Notation};
use super::perft::perft;
use super::playthrough::Playthrough;
use super::seat::{Outcome, PerSeat, Seat};
use crate::base::chance::{Chance, Seed};
use crate::base::job::Job;
use crate::base::text::Text;

#[derive(Clone, Debug, PartialEq)]
pub struct Position {
    pub legal: Vec<Move>,
    pub mover: Seat,
    pub outcome: Option<Outcome>,
    pub payoffs: Option<PerSeat<f64>>,
    /// The number of the mover's coming move, from 1.
    pub turn: u32,
    /// The last move is still hidden from the mover.
    pub is_sealed: bool,
}

pub trait Rules: Send + Sync {
    fn position(&self, moves: &[Move]) -> Position;

    fn name(&self, named: Move) -> String;

    fn seats(&self) -> usize;

    /// The most plies that a game can last.
    fn most_plies(&self) -> u32;

    fn most_opening_plies(&self) -> u32;

    /// See [`HasMarket::takings`](super::HasMarket::takings).
    fn takings_after(&self, moves: &[Move]) -> Option<Takings>;

    /// See [`HasMarket::decisions`](super::HasMarket::decisions). A game with no market has none.
    fn market_decisions(&self) -> Vec<MarketDecision>;

    /// The rounds that these moves settle. A game with no market has none.
    fn market_rounds(&self, moves: &[Move]) -> Vec<MarketRound>;

    /// See [`HasSeveralDecisions::first_offer`](super::HasSeveralDecisions::first_offer).
    fn first_offer(&self) -> Option<Vec<usize>>;

    /// See [`HasLuck::with_luck`](super::HasLuck::with_luck).
    fn with_luck(&self, moves: &[Move], chosen: Move, luck: Seed) -> Move;

    fn without_luck(&self, played: Move) -> Move;

    /// The numbers of plies, from 0 to all, after which no move is hidden or none follows.
    fn open_stages(&self, moves: &[Move]) -> Vec<usize>;

    /// Who made each of the moves.
    fn movers(&self, moves: &[Move]) -> Vec<Seat>;

    /// Perft: how many ways there are to play 1, 2, … `depth` plies on from `moves`.
    fn count_continuations<'a>(
        &'a self,
        moves: &'a [Move],
        depth: usize,
        job: &'a Job,
    ) -> Pin<Box<dyn Future<Output = Vec<u64>> + Send + 'a>>;

    /// Reads moves set apart by spaces or commas, or run together where each is one character.
    fn read_moves(&self, typed: &str) -> Result<Vec<Move>, Text>;

    /// Moves to a position from the middle of a random game.
    fn random_position(&self, chance: &mut Chance) -> Vec<Move> {
        let mut moves = Vec::new();
        for _ in 0..2 + chance.below(self.most_plies().min(80) as usize / 2) {
            moves.extend(chance.pick(&self.position(&moves).legal));
            if self.position(&moves).outcome.is_some() {
                moves.pop();
            }
        }
        moves
    }

    /// How many of the moves everyone may know: in a market, those of the settled rounds.
    fn open_plies(&self, moves: &[Move]) -> usize {
        match self.market_decisions().len() {
            0 => moves.len(),
            decisions => decisions * self.market_rounds(moves).iter().flatten().flatten().count(),
        }
    }

    fn names(&self, moves: &[Move]) -> Vec<String> {
        moves.iter().map(|named| self.name(*named)).collect()
    }
}

impl<G: Notation> Rules for G {
    fn position(&self, moves: &[Move]) -> Position {
        let playthrough = Playthrough::after(self, moves);
        let state = playthrough.state();
        let mover = self.mover(state);
        Position {
            legal: playthrough.legal_moves(self),
            mover,
            outcome: playthrough.outcome(),
            payoffs: self.abilities().payoffs(state),
            turn: self.moves_made(state, mover) + 1,
            is_sealed: self.abilities().view(state) != *state,
        }
    }

    fn name(&self, named: Move) -> String {
        Notation::name(self, named)
    }

    fn read_moves(&self, typed: &str) -> Result<Vec<Move>, Text> {
        notation::read_moves(self, typed)
    }

    fn movers(&self, moves: &[Move]) -> Vec<Seat> {
        let mut state = self.start();
        let mut movers = Vec::new();
        for &next in moves {
            movers.push(self.mover(&state));
            state = self.play(&state, next);
        }
        movers
    }

    fn most_plies(&self) -> u32 {
        Game::most_plies(self)
    }

    fn takings_after(&self, moves: &[Move]) -> Option<Takings> {
        self.abilities().takings(&moves.iter().fold(self.start(), |state, next| self.play(&state, *next)))
    }

    fn seats(&self) -> usize {
        Game::seats(self)
    }

    fn market_decisions(&self) -> Vec<MarketDecision> {
        self.abilities().market.map(|market| market.decisions()).unwrap_or_default()
    }

    fn market_rounds(&self, moves: &[Move]) -> Vec<MarketRound> {
        MarketReplay::of(self, moves).rounds(self)
    }

    fn first_offer(&self) -> Option<Vec<usize>> {
        Some(self.abilities().several_decisions?.first_offer())
    }

    fn most_opening_plies(&self) -> u32 {
        Game::most_opening_plies(self)
    }

    fn with_luck(&self, moves: &[Move], chosen: Move, luck: Seed) -> Move {
        self.abilities().with_luck(Playthrough::after(self, moves).state(), chosen, luck)
    }

    fn without_luck(&self, played: Move) -> Move {
        self.abilities().luck.map_or(played, |luck| luck.without_luck(played))
    }

    fn open_stages(&self, moves: &[Move]) -> Vec<usize> {
        let mut state = self.start();
        let mut stages = Vec::new();
        for (plies, next) in moves.iter().enumerate() {
            if self.abilities().view(&state) == state {
                stages.push(plies);
            }
            state = self.play(&state, *next);
        }
        stages.push(moves.len());
        stages
    }

    fn count_continuations<'a>(
        &'a self,
        moves: &'a [Move],
        depth: usize,
        job: &'a Job,
    ) -> Pin<Box<dyn Future<Output = Vec<u64>> + Send + 'a>> {
        Box::pin(perft(self, Playthrough::after(self, moves), depth, job))
    }
}
