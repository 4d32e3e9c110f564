//! The solver of a game that is sure to be small.

use std::sync::{Arc, OnceLock};

use super::listing::Listing;
use super::score::Score;
use super::search::Search;
use super::size;
use crate::base::job::Job;
use crate::engine::game::{Game, Move};
use crate::engine::search::Sliced;
use crate::engine::search::solver::Solver;
use crate::games::defined::rules::{DefinedGame, State};

struct SmallGame {
    game: Arc<DefinedGame>,
    method: Method,
}

enum Method {
    Search(Search),
    Listing(OnceLock<Listing>),
}

/// `None` if the game may be too large. Nothing is solved until the solver is asked.
pub fn solver_for(game: &Arc<DefinedGame>) -> Option<Arc<dyn Solver<DefinedGame>>> {
    if !size::is_small(game) {
        return None;
    }
    let method = if size::can_repeat(&game.rules) {
        Method::Listing(OnceLock::new())
    } else {
        Method::Search(Search::with_room_for(size::boards(game)))
    };
    Some(Arc::new(SmallGame { game: game.clone(), method }))
}

impl SmallGame {
    /// A result of `goal` or more is a lower bound on the score, and any other an upper bound.
    async fn test(&self, state: &State, goal: Score, job: &Job) -> Option<Score> {
        let mut no_limit = u64::MAX;
        match &self.method {
            Method::Search(search) => search.test(&self.game, state, goal, &mut no_limit, job).await,
            Method::Listing(listing) => {
                if listing.get().is_none() {
                    let listed = Listing::of(&self.game, no_limit, job).await?;
                    listing.get_or_init(|| listed);
                }
                Some(listing.get()?.score(&self.game, state))
            }
        }
    }

    async fn exact(&self, state: &State, job: &Job) -> Option<Score> {
        let (mut low, mut high) = (Score::MIN, Score::MAX);
        let mut goal = 1;
        while low < high {
            let bound = self.test(state, goal, job).await?;
            if bound >= goal {
                (low, goal) = (bound, bound + 1);
            } else {
                (high, goal) = (bound, bound);
            }
        }
        Some(low)
    }
}

impl Solver<DefinedGame> for SmallGame {
    fn score<'a>(&'a self, state: &'a State, job: &'a Job) -> Sliced<'a, Option<i32>> {
        Box::pin(async { self.exact(state, job).await.map(i32::from) })
    }

    fn optimal_moves<'a>(&'a self, state: &'a State, job: &'a Job) -> Sliced<'a, Option<Vec<Move>>> {
        Box::pin(async {
            let best = self.exact(state, job).await?;
            let (mut moves, mut optimal) = (Vec::new(), Vec::new());
            self.game.legal_moves(state, &mut moves);
            for legal in moves {
                if self.test(&self.game.play(state, legal), 1 - best, job).await? <= -best {
                    optimal.push(legal);
                }
            }
            Some(optimal)
        })
    }

    fn sign<'a>(&'a self, state: &'a State, job: &'a Job) -> Sliced<'a, Option<i32>> {
        Box::pin(async {
            if self.test(state, 1, job).await? >= 1 {
                return Some(1);
            }
            Some(if self.test(state, 0, job).await? >= 0 { 0 } else { -1 })
        })
    }

    fn is_quick(&self) -> bool {
        true
    }
}
