//! The search with a trained evaluator in place of playouts.
//!
//! An average over some fifty replies would drown the one that matters: a move that gives a box away looks good,
//! since nearly every reply fails to take it. So all of a node's children are judged together, each for one
//! simulation, and it is the best one's guess that is backed up.

use super::evaluator::{Evaluator, Guess};
use super::tree::{ROOT, Tree};
use crate::base::chance::Chance;
use crate::engine::game::OpenGame;

impl Tree {
    /// Goes down to a node whose children have not been judged. It leaves the root with at most `simulations`.
    #[inline(always)]
    pub(super) fn judge_next<G: OpenGame>(
        &mut self,
        game: &G,
        evaluator: &dyn Evaluator<G>,
        mut state: G::State,
        simulations: u32,
        chance: &mut Chance,
    ) {
        self.path.clear();
        let mut at = ROOT;
        let exploration = evaluator.exploration();
        while self.nodes[self.nodes[at].children()].first().is_some_and(|child| child.visits > 0) {
            at = self.select(at, exploration);
            self.path.push((at, game.mover(&state)));
            state = game.play(&state, self.nodes[at].arrived_by);
            if self.nodes[at].proven.is_none()
                && self.nodes[at].child_count == 0
                && self.expand(game, at, &state, chance)
            {
                self.back_up_proof();
            }
            if let Some(outcome) = self.nodes[at].proven {
                return self.back_up(outcome.into(), 1);
            }
        }
        let mover = game.mover(&state);
        let children = self.nodes[at].children();
        let count = children.len().min((simulations - self.nodes[ROOT].visits) as usize);
        let is_whole = count == children.len();
        let guesses = self.nodes[children][..count].iter_mut().map(|child| {
            let guess =
                child.proven.map_or_else(|| evaluator.guess(game, &game.play(&state, child.arrived_by)), Guess::from);
            child.count(guess, mover, 1);
            guess
        });
        let best =
            guesses.max_by_key(|guess| guess.wins[mover.index()] + Guess::PARTS - guess.wins[mover.other().index()]);
        // The best of only some says less than the node's own guess.
        let guess = match best {
            Some(best) if is_whole => best,
            _ => evaluator.guess(game, &state),
        };
        self.back_up(guess, count.max(1) as u32);
    }
}
