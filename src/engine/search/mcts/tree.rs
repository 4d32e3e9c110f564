//! The tree, and how one simulation after another grows it.

use super::evaluator::{Guess, Judge};
use super::node::Node;
use crate::base::chance::Chance;
use crate::base::job::Job;
use crate::base::processor::Processor;
use crate::engine::game::{Move, OpenGame, Outcome, Seat};

/// At 32 bytes each, the arena stays within 256 MB even while it is copied to grow.
pub(super) const MOST_NODES: usize = 1 << 22;
/// About what a search needs.
const NODES_PER_SIMULATION: usize = 3;
/// In chess, whose simulations are the slowest, they take some milliseconds.
const SIMULATIONS_PER_SLICE: u32 = 256;
/// UCT's constant with playouts, for results between 0 and 1.
const EXPLORATION: f32 = 1.0;
pub const ROOT: usize = 0;

/// What is searched, and how.
pub struct Search<'a, G: OpenGame> {
    pub game: &'a G,
    pub judge: &'a Judge<G>,
    pub state: G::State,
    pub simulations: u32,
}

/// One simulation, for whoever wants to watch.
#[derive(Clone, Debug, PartialEq)]
pub struct Simulation {
    /// The nodes below the root.
    pub path: Vec<usize>,
    /// The random moves from the last of them on. There are none if its result was known.
    pub playout: Vec<Move>,
    pub outcome: Outcome,
}

/// The arena. One tree serves search after search without allocating again.
#[derive(Clone)]
pub struct Tree {
    pub(super) nodes: Vec<Node>,
    pub(super) most_nodes: usize,
    /// Of moves that mirror one another, only the first gets a node.
    pub(super) merges: bool,
    /// A trained evaluator made them, so that a move is chosen by its worth and not by its visits.
    pub(super) has_steady_guesses: bool,
    /// The nodes below the root on the current way down, each with the seat that moved there.
    pub(super) path: Vec<(usize, Seat)>,
    pub(super) moves: Vec<Move>,
    pub(super) processor: Processor,
}

impl Default for Tree {
    fn default() -> Self {
        Self {
            nodes: Vec::new(),
            most_nodes: MOST_NODES,
            merges: false,
            has_steady_guesses: false,
            path: Vec::new(),
            moves: Vec::new(),
            processor: Processor::detect(),
        }
    }
}

impl std::fmt::Debug for Tree {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "a tree of {} nodes", self.nodes.len())
    }
}

impl Tree {
    pub fn merging() -> Self {
        Self { merges: true, ..Self::default() }
    }

    /// About the most memory that such a search takes, in a game with many moves and while the arena is copied.
    pub fn bytes_for(simulations: u32) -> u64 {
        let nodes = (4 * NODES_PER_SIMULATION as u64 * u64::from(simulations)).min(MOST_NODES as u64);
        2 * nodes * size_of::<Node>() as u64
    }

    /// Begins anew, with the root and its children. `None` if the game is over.
    pub fn plant<G: OpenGame>(&mut self, game: &G, state: &G::State, chance: &mut Chance) -> Option<()> {
        self.nodes.clear();
        self.nodes.push(Node::new(Move(0), None));
        self.expand(game, ROOT, state, chance);
        (self.nodes[ROOT].child_count > 0).then_some(())
    }

    /// The best move. A proof ends the search early. `None` if the game is over or the job was cancelled.
    pub async fn choose<G: OpenGame>(
        &mut self,
        search: &Search<'_, G>,
        chance: &mut Chance,
        job: &Job,
    ) -> Option<Move> {
        self.plant(search.game, &search.state, chance)?;
        self.has_steady_guesses = matches!(search.judge, Judge::Trained(_));
        // Room that is never touched costs nothing, and growing would copy.
        let room = (NODES_PER_SIMULATION * search.simulations as usize).next_power_of_two().min(self.most_nodes);
        self.nodes.reserve_exact(room.saturating_sub(self.nodes.len()));
        self.grow(search, chance, job, Until::Proof).await?;
        Some(self.nodes[self.best_child(ROOT, search.game.mover(&search.state))?].arrived_by)
    }

    /// One more simulation with a playout, in a tree that was planted at `state`.
    pub fn step<G: OpenGame>(&mut self, game: &G, state: &G::State, chance: &mut Chance) -> Simulation {
        let (leaf, mut state) = self.descend(game, *state, chance);
        let known = self.nodes[leaf].proven;
        let mut playout = Vec::new();
        while known.is_none() && playout.len() < game.most_plies() as usize {
            self.moves.clear();
            game.legal_moves(&state, &mut self.moves);
            let Some(next) = chance.pick(&self.moves) else { break };
            state = game.play(&state, next);
            playout.push(next);
        }
        let outcome = known.or(game.outcome(&state)).unwrap_or(Outcome::Drawn);
        self.back_up(outcome.into(), 1);
        Simulation { path: self.path.iter().map(|(node, _)| *node).collect(), playout, outcome }
    }

    /// `None` if the job was cancelled.
    pub(super) async fn grow<G: OpenGame>(
        &mut self,
        search: &Search<'_, G>,
        chance: &mut Chance,
        job: &Job,
        until: Until,
    ) -> Option<()> {
        while self.is_short_of(search.simulations, until) {
            if job.is_cancelled() {
                return None;
            }
            let slice_end = search.simulations.min(self.nodes[ROOT].visits + SIMULATIONS_PER_SLICE);
            self.simulate(search, chance, slice_end, until);
            job.pause().await;
        }
        Some(())
    }

    #[inline(always)]
    fn is_short_of(&self, visits: u32, until: Until) -> bool {
        self.nodes[ROOT].visits < visits && (until == Until::End || self.nodes[ROOT].proven.is_none())
    }

    /// One slice. Where it ends makes no difference to the search.
    fn simulate<G: OpenGame>(&mut self, search: &Search<'_, G>, chance: &mut Chance, slice_end: u32, until: Until) {
        let &Search { game, judge, state, simulations } = search;
        self.processor.run(
            #[inline(always)]
            || {
                while self.is_short_of(slice_end, until) {
                    match judge {
                        Judge::Playouts => {
                            let (leaf, reached) = self.descend(game, state, chance);
                            let outcome = match self.nodes[leaf].proven {
                                Some(outcome) => outcome,
                                None => game.playout(reached, chance, &mut self.moves),
                            };
                            self.back_up(outcome.into(), 1);
                        }
                        Judge::Trained(evaluator) => self.judge_next(game, &**evaluator, state, simulations, chance),
                    }
                }
            },
        );
    }

    /// Goes down to a node that is new or proven. A node gets its children on its second visit.
    #[inline(always)]
    fn descend<G: OpenGame>(&mut self, game: &G, mut state: G::State, chance: &mut Chance) -> (usize, G::State) {
        self.path.clear();
        let mut at = ROOT;
        loop {
            at = self.select(at, EXPLORATION);
            self.path.push((at, game.mover(&state)));
            let node = self.nodes[at];
            state = game.play(&state, node.arrived_by);
            if node.proven.is_none()
                && node.child_count == 0
                && node.visits > 0
                && self.expand(game, at, &state, chance)
            {
                self.back_up_proof();
            }
            if self.nodes[at].proven.is_some() || self.nodes[at].child_count == 0 {
                return (at, state);
            }
        }
    }

    #[inline(always)]
    pub(super) fn back_up(&mut self, guess: Guess, times: u32) {
        self.nodes[ROOT].count(guess, Seat::First, times);
        for &(at, mover) in &self.path {
            self.nodes[at].count(guess, mover, times);
        }
    }

    #[inline(always)]
    pub(super) fn select(&self, parent: usize, exploration: f32) -> usize {
        let parent = &self.nodes[parent];
        let curiosity = exploration * parent.curiosity;
        // Positive numbers sort as their bits do, so one whole number holds the hope and the place, and no branch is
        // needed.
        let mut best = 0;
        for (offset, child) in self.nodes[parent.children()].iter().enumerate() {
            best = u64::max(best, u64::from(child.hope(curiosity).to_bits()) << 16 | u64::from(!(offset as u16)));
        }
        parent.children().start + usize::from(!(best as u16))
    }

    /// Gives a node its children, if there is room. True if that proves its result.
    #[inline(always)]
    pub(super) fn expand<G: OpenGame>(&mut self, game: &G, at: usize, state: &G::State, chance: &mut Chance) -> bool {
        self.moves.clear();
        game.legal_moves(state, &mut self.moves);
        if self.merges {
            for mirror in game.abilities().mirrors_of(state) {
                self.moves.retain(|legal| game.abilities().mirrored(mirror, *legal).0 >= legal.0);
            }
        }
        let (first, end) = (self.nodes.len(), self.nodes.len() + self.moves.len());
        let Ok(count) = u16::try_from(self.moves.len()) else { return false };
        if end > self.most_nodes {
            return false;
        }
        // Ties go to the earlier child, so the order must favour no move.
        chance.shuffle(&mut self.moves);
        self.nodes[at].set_children(first, count);
        if end > self.nodes.capacity() {
            self.nodes.reserve_exact(end.next_power_of_two() - first);
        }
        for &legal in &self.moves {
            self.nodes.push(Node::new(legal, game.outcome(&game.play(state, legal))));
        }
        self.prove(at, game.mover(state))
    }

    /// A node is won if one move wins, and otherwise settled once all its moves are.
    fn prove(&mut self, at: usize, mover: Seat) -> bool {
        let results = self.nodes[self.nodes[at].children()].iter().map(|child| child.proven);
        let offers = |result| results.clone().any(|proven| proven == result);
        self.nodes[at].proven = if offers(Some(Outcome::Won(mover))) {
            Some(Outcome::Won(mover))
        } else if offers(None) {
            None
        } else if offers(Some(Outcome::Drawn)) {
            Some(Outcome::Drawn)
        } else {
            Some(Outcome::Won(mover.other()))
        };
        self.nodes[at].proven.is_some()
    }

    pub(super) fn back_up_proof(&mut self) {
        for step in (0..self.path.len()).rev() {
            let parent = step.checked_sub(1).map_or(ROOT, |above| self.path[above].0);
            if !self.prove(parent, self.path[step].1) {
                break;
            }
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Until {
    Proof,
    End,
}
