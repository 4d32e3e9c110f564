//! Perfect play: what a solver offers, and one for games that are small enough to list.

use std::collections::HashMap;

use std::sync::{Arc, OnceLock};

use indexmap::IndexSet;

use crate::base::job::Job;
use crate::engine::game::{Game, Move, OpenGame, Outcome};

/// Every answer is for the side to move, and is `None` if the job was cancelled.
pub trait Solver<G: Game>: Send + Sync {
    /// 0 for a draw, more for a sooner win, and less for a sooner loss.
    fn score(&self, state: &G::State, job: &Job) -> Option<i32>;

    /// 1, 0 or -1: only who wins, which may be much quicker to find.
    fn sign(&self, state: &G::State, job: &Job) -> Option<i32> {
        self.score(state, job).map(i32::signum)
    }

    /// A move that keeps the position's [`Solver::sign`], which may be much quicker to find than a best one.
    fn good_move(&self, state: &G::State, job: &Job) -> Option<Move> {
        self.best_moves(state, job)?.first().copied()
    }

    /// Whether every position is answered in a moment.
    fn is_quick(&self) -> bool {
        false
    }

    /// Some or all of the moves with the best score, while the game goes on. They never depend on earlier calls.
    fn best_moves(&self, state: &G::State, job: &Job) -> Option<Vec<Move>>;
}

/// Lists every position when it is first asked, and works back from the ends. Endless play is a draw.
pub struct Exhaustive<G: Game> {
    game: Arc<G>,
    /// For each position that is won: the outcome, and how many plies it takes.
    wins: OnceLock<HashMap<G::State, (Outcome, i32)>>,
}

impl<G: OpenGame> Exhaustive<G> {
    pub fn new(game: Arc<G>) -> Self {
        Self { game, wins: OnceLock::new() }
    }

    fn children(&self, state: &G::State) -> Vec<(Move, G::State)> {
        let mut moves = Vec::new();
        self.game.legal_moves(state, &mut moves);
        moves.into_iter().map(|legal| (legal, self.game.play(state, legal))).collect()
    }

    fn solve(&self) -> HashMap<G::State, (Outcome, i32)> {
        let (mut states, mut listed) = (IndexSet::from([self.game.start()]), 0);
        while let Some(state) = states.get_index(listed).copied() {
            states.extend(self.children(&state).into_iter().map(|(_, child)| child));
            listed += 1;
        }
        let mut wins = HashMap::new();
        for plies in 0.. {
            let settle = |state: &G::State| {
                let mover = self.game.mover(state);
                let results: Vec<_> = self
                    .children(state)
                    .iter()
                    .map(|(_, child)| wins.get(child).map(|(outcome, _)| *outcome))
                    .collect();
                match self.game.outcome(state) {
                    Some(outcome) => outcome.winner(),
                    None if results.contains(&Some(Outcome::Won(mover))) => Some(mover),
                    None => results.iter().all(Option::is_some).then(|| mover.other()),
                }
            };
            let open = states.iter().filter(|state| !wins.contains_key(*state));
            let settled: Vec<_> =
                open.filter_map(|state| Some((*state, (Outcome::Won(settle(state)?), plies)))).collect();
            if settled.is_empty() {
                break;
            }
            wins.extend(settled);
        }
        wins
    }

    /// The score of `state` for whoever is to move in `judge`.
    fn score_for(&self, judge: &G::State, state: &G::State) -> i32 {
        let wins = self.wins.get_or_init(|| self.solve());
        wins.get(state).map_or(0, |(outcome, plies)| {
            let size = wins.len() as i32 - plies;
            if *outcome == Outcome::Won(self.game.mover(judge)) { size } else { -size }
        })
    }
}

impl<G: OpenGame> Solver<G> for Exhaustive<G> {
    fn score(&self, state: &G::State, _: &Job) -> Option<i32> {
        Some(self.score_for(state, state))
    }

    fn is_quick(&self) -> bool {
        true
    }

    fn best_moves(&self, state: &G::State, _: &Job) -> Option<Vec<Move>> {
        let children = self.children(state);
        let best = children.iter().map(|(_, child)| self.score_for(state, child)).max()?;
        Some(
            children
                .iter()
                .filter(|(_, child)| self.score_for(state, child) == best)
                .map(|(legal, _)| *legal)
                .collect(),
        )
    }
}
