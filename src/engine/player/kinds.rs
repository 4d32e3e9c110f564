//! The four kinds of player, each fitted to one game.

use std::sync::Arc;

use super::decision::{Forfeit, NoMoveMade, Opinion};
use crate::base::job::Job;
use crate::engine::game::{Game, Move, OpenGame};
use crate::engine::interpreter::{Program, Scratch, Turn, best_moves};
use crate::engine::search::Sliced;
use crate::engine::search::mcts::{Judge, Search, Tree};
use crate::engine::search::solver::Solver;
use crate::engine::strategy::NoMove;

pub type Choice = Result<Move, NoMoveMade>;

/// One thread's working memory. Players hold none, so that threads can share them.
pub struct Workspace<G: Game> {
    tree: Tree,
    scratch: Scratch<G>,
    moves: Vec<Move>,
}

impl<G: Game> Default for Workspace<G> {
    fn default() -> Self {
        Self { tree: Tree::default(), scratch: Scratch::default(), moves: Vec::new() }
    }
}

/// It is asked only while the game goes on.
pub enum Player<G: Game> {
    Random,
    Graph {
        program: Program<G>,
        no_move: NoMove,
    },
    /// MCTS or a solver, whose moves can take many slices.
    Searching(Box<dyn Searcher<G>>),
}

/// What a move is chosen for.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Playing,
    /// A search goes on after a proof, so that every move gets its figures.
    Showing,
}

impl<G: Game> Player<G> {
    pub async fn choose(
        &self,
        turn: &mut Turn<'_, G>,
        workspace: &mut Workspace<G>,
        purpose: Purpose,
        job: &Job,
    ) -> Choice {
        match self {
            Self::Random => random_move(turn, workspace),
            Self::Graph { program, no_move } => graph_move(program, *no_move, turn, workspace),
            Self::Searching(searcher) => {
                searcher.search(turn, &mut workspace.tree, purpose, job).await.ok_or(NoMoveMade::Cancelled)
            }
        }
    }

    /// The figures behind the move that it has just chosen in this workspace.
    pub fn opinion(&self, turn: &Turn<'_, G>, workspace: &Workspace<G>, chosen: Move) -> Opinion {
        match self {
            Self::Random => Opinion::None,
            Self::Graph { .. } => Opinion::Scores(workspace.scratch.ratings().to_vec()),
            Self::Searching(searcher) => searcher.opinion(turn, &workspace.tree, chosen),
        }
    }
}

pub fn random_move<G: Game>(turn: &mut Turn<'_, G>, workspace: &mut Workspace<G>) -> Choice {
    workspace.moves.clear();
    turn.game.legal_moves(&turn.state, &mut workspace.moves);
    turn.chance.pick(&workspace.moves).ok_or(NoMoveMade::Cancelled)
}

pub fn graph_move<G: Game>(
    program: &Program<G>,
    no_move: NoMove,
    turn: &mut Turn<'_, G>,
    workspace: &mut Workspace<G>,
) -> Choice {
    let ratings =
        program.rate(turn, &mut workspace.scratch).map_err(|error| NoMoveMade::Forfeit(Forfeit::Failed(error)))?;
    workspace.moves.clear();
    workspace.moves.extend(best_moves(ratings));
    match (&workspace.moves[..], no_move) {
        // No draw, so that a game that left the generator untouched is known to have had no chance in it.
        ([only], _) => Ok(*only),
        ([_, ..], _) => turn.chance.pick(&workspace.moves).ok_or(NoMoveMade::Cancelled),
        ([], NoMove::Random) => random_move(turn, workspace),
        ([], NoMove::Forfeit) => Err(NoMoveMade::Forfeit(Forfeit::AllVetoed)),
    }
}

pub trait Searcher<G: Game>: Send + Sync {
    /// `None` if the job was cancelled.
    fn search<'a>(
        &'a self,
        turn: &'a mut Turn<'_, G>,
        tree: &'a mut Tree,
        purpose: Purpose,
        job: &'a Job,
    ) -> Sliced<'a, Option<Move>>;

    fn opinion(&self, turn: &Turn<'_, G>, tree: &Tree, chosen: Move) -> Opinion;
}

pub struct Mcts<G: Game> {
    pub simulations: u32,
    pub judge: Judge<G>,
}

impl<G: OpenGame> Searcher<G> for Mcts<G> {
    fn search<'a>(
        &'a self,
        turn: &'a mut Turn<'_, G>,
        tree: &'a mut Tree,
        purpose: Purpose,
        job: &'a Job,
    ) -> Sliced<'a, Option<Move>> {
        let search = Search { game: turn.game, judge: &self.judge, state: turn.state, simulations: self.simulations };
        let chance = &mut *turn.chance;
        Box::pin(async move {
            match purpose {
                Purpose::Playing => tree.choose(&search, chance, job).await,
                Purpose::Showing => Some(tree.advise(&search, chance, job).await?.best),
            }
        })
    }

    fn opinion(&self, turn: &Turn<'_, G>, tree: &Tree, chosen: Move) -> Opinion {
        Opinion::Chances(tree.figures(turn.game, &turn.state, chosen))
    }
}

pub struct Perfect<G: Game>(pub Arc<dyn Solver<G>>);

impl<G: Game> Searcher<G> for Perfect<G> {
    fn search<'a>(
        &'a self,
        turn: &'a mut Turn<'_, G>,
        _: &'a mut Tree,
        _: Purpose,
        job: &'a Job,
    ) -> Sliced<'a, Option<Move>> {
        let state = &turn.state;
        let chance = &mut *turn.chance;
        Box::pin(async move {
            match self.0.optimal_moves(state, job).await?[..] {
                [only] => Some(only),
                ref several => chance.pick(several),
            }
        })
    }

    fn opinion(&self, _: &Turn<'_, G>, _: &Tree, _: Move) -> Opinion {
        Opinion::None
    }
}
