//! What only some games have.

use super::decisions::HasSeveralDecisions;
use super::grid::{Cell, Cells, HasGrid};
use super::lines::HasLines;
use super::market::{HasMarket, Takings};
use super::moves::{Batch, HasNumberedMoves, Move};
use super::payoffs::HasPayoffs;
use super::seat::PerSeat;
use super::symmetry::HasSymmetry;
use super::uncertainty::{HasHiddenInformation, HasLuck};
use crate::base::chance::Seed;

/// Each is the game itself, if it has that ability. The methods answer for any game.
///
/// Hot loops ask the game for this where they use it. The compiler then sees which game it is, and calls it directly.
pub struct Abilities<'a, State> {
    pub grid: Option<&'a dyn HasGrid<State>>,
    pub lines: Option<&'a dyn HasLines>,
    pub symmetry: Option<&'a dyn HasSymmetry<State>>,
    pub numbered_moves: Option<&'a dyn HasNumberedMoves<State>>,
    pub hidden_information: Option<&'a dyn HasHiddenInformation<State>>,
    pub luck: Option<&'a dyn HasLuck<State>>,
    pub payoffs: Option<&'a dyn HasPayoffs<State>>,
    pub market: Option<&'a dyn HasMarket<State>>,
    pub several_decisions: Option<&'a dyn HasSeveralDecisions<State>>,
}

impl<'a, State: Copy> Abilities<'a, State> {
    pub const NONE: Self = Self {
        grid: None,
        lines: None,
        symmetry: None,
        numbered_moves: None,
        hidden_information: None,
        luck: None,
        payoffs: None,
        market: None,
        several_decisions: None,
    };

    /// A game with no grid has no cells.
    pub fn all_cells(self, state: &State) -> Cells {
        self.grid.map(|grid| grid.all_cells(state)).unwrap_or_default()
    }

    #[inline(always)]
    pub fn landing(self, state: &State, candidate: Move) -> Option<Cell> {
        self.grid?.landing(state, candidate)
    }

    /// All legal moves, in notation order. There are no batches unless the moves are numbered.
    #[inline(always)]
    pub fn legal_batches(self, state: &'a State) -> impl Iterator<Item = Batch> {
        let numbered = self.numbered_moves;
        let count = numbered.map_or(0, |numbered| numbered.code_count().div_ceil(Batch::SIZE));
        (0..count).map_while(move |number| {
            let first = Move::at(number * Batch::SIZE);
            Some(Batch { first, places: numbered?.legal_from(state, first) })
        })
    }

    #[inline(always)]
    pub fn view(self, state: &State) -> State {
        match self.hidden_information {
            Some(game) => game.view(state),
            None => *state,
        }
    }

    #[inline(always)]
    pub fn with_luck(self, state: &State, chosen: Move, luck: Seed) -> Move {
        match self.luck {
            Some(game) => game.with_luck(state, chosen, luck),
            None => chosen,
        }
    }

    pub fn payoffs(self, state: &State) -> Option<PerSeat<f64>> {
        Some(self.payoffs?.payoffs(state))
    }

    #[inline(always)]
    pub fn takings(self, state: &State) -> Option<Takings> {
        Some(self.market?.takings(state))
    }

    #[inline(always)]
    pub fn mirrors(self) -> usize {
        self.symmetry.map_or(1, |game| game.mirrors())
    }

    #[inline(always)]
    pub fn mirrored(self, mirror: usize, original: Move) -> Move {
        self.symmetry.map_or(original, |game| game.mirrored(mirror, original))
    }

    /// The mirrors, from 1, in which the position looks the same.
    #[inline(always)]
    pub fn mirrors_of(self, state: &'a State) -> impl Iterator<Item = usize> {
        let symmetry = self.symmetry;
        (1..self.mirrors()).filter(move |mirror| symmetry.is_some_and(|game| game.is_symmetric(state, *mirror)))
    }

    /// The move and those that are the same but for a mirror, by their codes.
    pub fn twins(self, state: &'a State, original: Move) -> Vec<Move> {
        let mut twins = vec![original];
        if let Some(game) = self.symmetry {
            twins.extend(self.mirrors_of(state).map(|mirror| game.mirrored(mirror, original)));
        }
        twins.sort_unstable_by_key(|twin| twin.0);
        twins.dedup();
        twins
    }
}
