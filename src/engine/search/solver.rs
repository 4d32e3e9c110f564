//! Perfect play: what a solver offers, and one for games that are small enough to list.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use indexmap::IndexSet;

use super::Sliced;
use crate::base::job::Job;
use crate::engine::game::{Game, Move, OpenGame, Seat};

const POSITIONS_PER_SLICE: usize = 8192;

/// Every answer is for the side to move, and is `None` if the job was cancelled.
pub trait Solver<G: Game>: Send + Sync {
    /// 0 for a draw, more for a sooner win, and less for a sooner loss.
    fn score<'a>(&'a self, state: &'a G::State, job: &'a Job) -> Sliced<'a, Option<i32>>;

    /// Some or all of the moves with the best score, while the game goes on. They never depend on earlier calls.
    fn optimal_moves<'a>(&'a self, state: &'a G::State, job: &'a Job) -> Sliced<'a, Option<Vec<Move>>>;

    /// 1, 0 or -1: only who wins, which may be much quicker to find.
    fn sign<'a>(&'a self, state: &'a G::State, job: &'a Job) -> Sliced<'a, Option<i32>> {
        Box::pin(async { self.score(state, job).await.map(i32::signum) })
    }

    /// A move that keeps the position's [`Solver::sign`], which may be much quicker to find than a best one.
    fn good_move<'a>(&'a self, state: &'a G::State, job: &'a Job) -> Sliced<'a, Option<Move>> {
        Box::pin(async { self.optimal_moves(state, job).await?.first().copied() })
    }

    /// Whether every position is answered in a moment.
    fn is_quick(&self) -> bool {
        false
    }
}

/// Lists every position when it is first asked, and works back from the ends. Endless play is a draw.
pub struct Exhaustive<G: Game> {
    game: Arc<G>,
    wins: OnceLock<Wins<G>>,
}

/// For each position that is won: the winner, and how many plies it takes.
type Wins<G> = HashMap<<G as Game>::State, (Seat, i32)>;

impl<G: OpenGame> Exhaustive<G> {
    pub fn new(game: Arc<G>) -> Self {
        Self { game, wins: OnceLock::new() }
    }

    async fn wins(&self, job: &Job) -> &Wins<G> {
        if let Some(wins) = self.wins.get() {
            return wins;
        }
        let wins = self.solve(job).await;
        self.wins.get_or_init(|| wins)
    }

    fn children(&self, state: &G::State) -> Vec<(Move, G::State)> {
        let mut moves = Vec::new();
        self.game.legal_moves(state, &mut moves);
        moves.into_iter().map(|legal| (legal, self.game.play(state, legal))).collect()
    }

    async fn all_positions(&self, job: &Job) -> Vec<G::State> {
        let mut states = IndexSet::from([self.game.start()]);
        let mut listed = 0;
        while let Some(&state) = states.get_index(listed) {
            states.extend(self.children(&state).into_iter().map(|(_, child)| child));
            listed += 1;
            if listed.is_multiple_of(POSITIONS_PER_SLICE) {
                job.pause().await;
            }
        }
        states.into_iter().collect()
    }

    async fn solve(&self, job: &Job) -> Wins<G> {
        let mut open = self.all_positions(job).await;
        let mut wins = Wins::<G>::new();
        for plies in 0.. {
            let mut settled = Vec::new();
            for slice in open.chunks(POSITIONS_PER_SLICE) {
                job.pause().await;
                for state in slice {
                    if let Some(winner) = self.sure_winner(state, &wins) {
                        settled.push((*state, (winner, plies)));
                    }
                }
            }
            if settled.is_empty() {
                break;
            }
            wins.extend(settled);
            open.retain(|state| !wins.contains_key(state));
        }
        wins
    }

    /// By the rules, or by what is known of the positions one move on.
    fn sure_winner(&self, state: &G::State, wins: &Wins<G>) -> Option<Seat> {
        if let Some(outcome) = self.game.outcome(state) {
            return outcome.winner();
        }
        let mover = self.game.mover(state);
        let mut winner = Some(mover.other());
        for (_, child) in self.children(state) {
            match wins.get(&child) {
                Some((seat, _)) if *seat == mover => return Some(mover),
                Some(_) => {}
                None => winner = None,
            }
        }
        winner
    }

    fn score_for(seat: Seat, state: &G::State, wins: &Wins<G>) -> i32 {
        let Some(&(winner, plies)) = wins.get(state) else { return 0 };
        let size = wins.len() as i32 - plies;
        if winner == seat { size } else { -size }
    }
}

impl<G: OpenGame> Solver<G> for Exhaustive<G> {
    fn score<'a>(&'a self, state: &'a G::State, job: &'a Job) -> Sliced<'a, Option<i32>> {
        Box::pin(async { Some(Self::score_for(self.game.mover(state), state, self.wins(job).await)) })
    }

    fn optimal_moves<'a>(&'a self, state: &'a G::State, job: &'a Job) -> Sliced<'a, Option<Vec<Move>>> {
        Box::pin(async {
            let wins = self.wins(job).await;
            let score = |child: &G::State| Self::score_for(self.game.mover(state), child, wins);
            let children = self.children(state);
            let best = children.iter().map(|(_, child)| score(child)).max()?;
            Some(children.iter().filter(|(_, child)| score(child) == best).map(|(legal, _)| *legal).collect())
        })
    }

    fn is_quick(&self) -> bool {
        true
    }
}
