//! Tries every way to play the next few moves. What it finds is proven, and it says nothing of what lies beyond.

use crate::engine::game::{Move, Seat, Walk};
use crate::games::catalog::AnyGame;

pub struct Lookahead<'a>(Box<dyn Walk + 'a>);

impl<'a> Lookahead<'a> {
    /// Only in a board game that is won at a stroke, and not on points. The moves must be legal.
    pub fn after(game: &'a AnyGame, moves: &[Move]) -> Option<Self> {
        if game.rules.position(&[]).payoffs.is_some() {
            return None;
        }
        let mut walk = game.pieces.as_ref()?.walk();
        for &next in moves {
            walk.play(next);
        }
        Some(Self(walk))
    }

    /// As many plies as take some thousands of positions to try.
    pub fn usual_plies(game: &AnyGame) -> u32 {
        // Where a game file's pieces move, the few moves at the start say little about those to come.
        let may_grow = game.definition().is_some_and(|definition| definition.rules.moves_pieces());
        match game.rules.position(&[]).legal.len() {
            ..=9 if !may_grow => 7,
            ..=80 => 3,
            _ => 2,
        }
    }

    pub fn mover(&self) -> Seat {
        self.0.mover()
    }

    pub fn play(&mut self, legal: Move) {
        self.0.play(legal);
    }

    /// Whether `seat` has won after so many more plies at most, whatever the other does.
    pub fn wins_within(&mut self, seat: Seat, plies: u32) -> bool {
        if let Some(outcome) = self.0.outcome() {
            return outcome.winner() == Some(seat);
        }
        if plies == 0 {
            return false;
        }
        let chooses = self.mover() == seat;
        // A look at the next few plies first spares most of a deep search.
        if plies > 2 && self.wins_within(seat, plies - 2) {
            return true;
        }
        for next in self.0.legal() {
            self.0.play(next);
            let wins = self.wins_within(seat, plies - 1);
            self.0.take_back();
            if wins == chooses {
                return wins;
            }
        }
        !chooses
    }

    /// For the mover: above 0 for a win within `plies` after the move, below 0 for a loss, and more so the sooner.
    pub fn score(&mut self, legal: Move, plies: u32) -> i32 {
        let mover = self.mover();
        self.0.play(legal);
        let mut score = 0;
        for depth in 0..=plies {
            let size = (1 + plies - depth) as i32;
            if self.wins_within(mover, depth) {
                score = size;
            } else if self.wins_within(mover.other(), depth) {
                score = -size;
            }
            if score != 0 {
                break;
            }
        }
        self.0.take_back();
        score
    }
}
