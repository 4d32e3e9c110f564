//! What a finished search says about the moves.

use super::node::{Estimate, Node};
use super::tree::{ROOT, Search, Tree, Until};
use crate::base::chance::Chance;
use crate::base::job::Job;
use crate::engine::game::{Move, OpenGame, Seat};

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub best: Move,
    pub simulations: u32,
    /// In notation order.
    pub estimates: Vec<Estimate>,
}

impl Advice {
    pub fn of(&self, candidate: Move) -> Option<&Estimate> {
        self.estimates.iter().find(|estimate| estimate.candidate == candidate)
    }
}

impl Tree {
    /// Like [`Tree::choose`], but spends all simulations, so that every move gets its figures.
    pub async fn advise<G: OpenGame>(
        &mut self,
        search: &Search<'_, G>,
        chance: &mut Chance,
        job: &Job,
    ) -> Option<Advice> {
        let best = self.choose(search, chance, job).await?;
        self.grow(search, chance, job, Until::End).await?;
        Some(self.figures(search.game, &search.state, best))
    }

    /// The root is the first.
    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    pub fn child(&self, parent: usize, played: Move) -> Option<usize> {
        self.nodes[parent].children().find(|child| self.nodes[*child].arrived_by == played)
    }

    pub fn best_child(&self, parent: usize, mover: Seat) -> Option<usize> {
        self.nodes[parent].children().max_by_key(|child| self.nodes[*child].rank(mover, self.has_steady_guesses))
    }

    /// Of the last search, which was of this state. Merged moves share their visits out.
    pub fn figures<G: OpenGame>(&self, game: &G, state: &G::State, best: Move) -> Advice {
        let mut estimates = Vec::new();
        for child in &self.nodes[self.nodes[ROOT].children()] {
            let twins =
                if self.merges { game.abilities().twins(state, child.arrived_by) } else { vec![child.arrived_by] };
            let whole = child.estimate(game.mover(state));
            let count = twins.len() as u32;
            let part = |(candidate, place)| Estimate {
                candidate,
                visits: (whole.visits + count - 1 - place) / count,
                ..whole
            };
            estimates.extend(twins.into_iter().zip(0..).map(part));
        }
        let mut legal = Vec::new();
        game.legal_moves(state, &mut legal);
        estimates.sort_by_key(|estimate| legal.iter().position(|legal| *legal == estimate.candidate));
        Advice { best, simulations: self.nodes[ROOT].visits, estimates }
    }
}
