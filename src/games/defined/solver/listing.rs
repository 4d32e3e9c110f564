//! Lists every position and works back from the ends, for a game whose positions can come back.
//!
//! Only keys and links are kept, since a [`State`] has room for the largest board.

use std::collections::{HashMap, VecDeque};

use super::key::key_of;
use super::score::{Score, final_score, win_at};
use crate::base::job::Job;
use crate::engine::game::{Game, Outcome, Seat};
use crate::games::defined::rules::{DefinedGame, State};

const LINKS_PER_SLICE: u64 = 20_000;
const POSITIONS_PER_SLICE: usize = 8192;

#[derive(Default)]
pub struct Listing {
    numbers: HashMap<u64, u32>,
    /// For each position that is won: the winner, and how many plies it takes. Endless play is a draw.
    wins: Vec<Option<(Seat, u32)>>,
}

/// A position while the game is being solved.
struct Node {
    mover: Seat,
    /// Its moves that are not yet known to lose.
    hopes: u32,
    parents: Vec<u32>,
}

impl Listing {
    /// Each move that is listed counts against the budget. `None` if that runs out, or the job is cancelled.
    pub async fn of(game: &DefinedGame, budget: u64, job: &Job) -> Option<Self> {
        let mut listing = Self::default();
        let nodes = listing.list(game, budget, job).await?;
        listing.work_back(nodes, job).await?;
        Some(listing)
    }

    pub fn score(&self, game: &DefinedGame, state: &State) -> Score {
        if let Some(score) = final_score(game, state) {
            return score;
        }
        let number = self.numbers.get(&key_of(&state.without_clock()));
        let Some((winner, plies)) = number.and_then(|number| self.wins[*number as usize]) else { return 0 };
        match u32::from(state.plies()) + plies {
            end if end > game.rules.longest.into() => 0,
            end if winner == state.mover() => win_at(end as u16),
            end => -win_at(end as u16),
        }
    }

    async fn list(&mut self, game: &DefinedGame, budget: u64, job: &Job) -> Option<Vec<Node>> {
        let new_node = |state: &State| Node { mover: state.mover(), hopes: 0, parents: Vec::new() };
        let mut waiting = VecDeque::from([game.start()]);
        let mut nodes = vec![new_node(&game.start())];
        self.numbers.insert(key_of(&game.start().without_clock()), 0);
        let mut moves = Vec::new();
        let (mut links, mut paused_at) = (0, 0);
        while let Some(state) = waiting.pop_front() {
            let number = self.wins.len();
            self.wins.push(game.outcome(&state).and_then(Outcome::winner).map(|winner| (winner, 0)));
            moves.clear();
            game.legal_moves(&state, &mut moves);
            nodes[number].hopes = moves.len() as u32;
            for &legal in &moves {
                let child = game.play(&state, legal).without_clock();
                let known = *self.numbers.entry(key_of(&child)).or_insert_with(|| {
                    waiting.push_back(child);
                    nodes.push(new_node(&child));
                    nodes.len() as u32 - 1
                });
                nodes[known as usize].parents.push(number as u32);
            }
            links += moves.len() as u64;
            if links > budget || job.is_cancelled() {
                return None;
            }
            if links >= paused_at + LINKS_PER_SLICE {
                job.think(links - paused_at);
                paused_at = links;
                job.pause().await;
            }
        }
        Some(nodes)
    }

    /// Positions are settled in the order of their plies. So a winner takes the shortest way, and a loser the longest.
    async fn work_back(&mut self, mut nodes: Vec<Node>, job: &Job) -> Option<()> {
        let mut settled: Vec<usize> = (0..nodes.len()).filter(|number| self.wins[*number].is_some()).collect();
        let mut done = 0;
        while let Some(&number) = settled.get(done) {
            let (winner, plies) = self.wins[number]?;
            for parent in std::mem::take(&mut nodes[number].parents) {
                let (parent, node) = (parent as usize, &mut nodes[parent as usize]);
                node.hopes -= 1;
                if self.wins[parent].is_none() && (node.mover == winner || node.hopes == 0) {
                    self.wins[parent] = Some((winner, plies + 1));
                    settled.push(parent);
                }
            }
            done += 1;
            if done.is_multiple_of(POSITIONS_PER_SLICE) {
                job.pause().await;
            }
        }
        (!job.is_cancelled()).then_some(())
    }
}
