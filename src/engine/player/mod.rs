//! Whatever chooses moves: chance, the MCTS engine, or a strategy.

mod factory;
mod hunt;
mod oracle;
mod referee;
#[cfg(test)]
mod tests;

use std::sync::Arc;

pub use factory::{Effort, Opinion, PlayerFactory, Players, Thought};
pub use hunt::Hunt;
pub use oracle::{Consulted, Oracle};
pub use referee::{Ending, Field, Fixture, Record, Referee};

use crate::base::job::Job;
use crate::base::text::{Text, printable, text};
use crate::engine::game::{Game, Move, OpenGame};
use crate::engine::interpreter::{Program, Scratch, Turn, best_moves};
use crate::engine::search::mcts::{Judge, Search, Tree};
use crate::engine::search::solver::Solver;
use crate::engine::strategy::NoMove;
use crate::engine::strategy::check::Checked;

#[derive(Debug, PartialEq)]
pub struct NetFile {
    /// As it was typed.
    pub path: String,
    pub bytes: Vec<u8>,
}

/// A player, not yet fitted to a game.
#[derive(Clone, Debug)]
pub enum PlayerSpec {
    Random,
    /// With this many simulations a move.
    Mcts(u32),
    /// The same with a net in place of playouts: the one in the file, or else the bundled one.
    Net(u32, Option<Arc<NetFile>>),
    Perfect,
    Graph(Arc<Checked>),
}

impl PlayerSpec {
    /// What results call it.
    pub fn name(&self) -> String {
        match self {
            Self::Random => "random".to_owned(),
            Self::Perfect => "perfect".to_owned(),
            Self::Mcts(simulations) => format!("mcts:{simulations}"),
            Self::Net(simulations, None) => format!("net:{simulations}"),
            Self::Net(simulations, Some(file)) => format!("net:{simulations}:{}", printable(&file.path)),
            Self::Graph(checked) => checked.document().name.clone(),
        }
    }

    /// For each move, if it is a tree search.
    pub fn simulations(&self) -> Option<u32> {
        if let Self::Mcts(simulations) | Self::Net(simulations, _) = self { Some(*simulations) } else { None }
    }

    pub fn net_file(&self) -> Option<&NetFile> {
        if let Self::Net(_, file) = self { file.as_deref() } else { None }
    }

    /// Whether its games take long enough to be handed out one at a time.
    pub fn searches(&self) -> bool {
        match self {
            Self::Random => false,
            Self::Mcts(_) | Self::Net(..) | Self::Perfect => true,
            Self::Graph(strategy) => {
                strategy.blocks().any(|block| block.declaration.searches) || strategy.move_loops() >= 3
            }
        }
    }

    /// Whether its view of a position depends on the seed.
    pub fn uses_chance(&self) -> bool {
        self.checked().is_none_or(|strategy| strategy.blocks().any(|block| block.declaration.uses_chance))
    }

    pub fn checked(&self) -> Option<&Arc<Checked>> {
        match self {
            Self::Graph(checked) => Some(checked),
            _ => None,
        }
    }
}

/// Why a player gives no move.
#[derive(Clone, Debug, PartialEq)]
pub enum Halt {
    Cancelled,
    Forfeit(Text),
}

/// One thread's working memory. Players hold none, so that threads can share them.
struct Workspace<G: Game> {
    tree: Tree,
    scratch: Scratch<G>,
    moves: Vec<Move>,
}

impl<G: Game> Default for Workspace<G> {
    fn default() -> Self {
        Self { tree: Tree::default(), scratch: Scratch::default(), moves: Vec::new() }
    }
}

trait Player<G: Game>: Send + Sync {
    /// Called only while the game goes on.
    fn choose(&self, turn: &mut Turn<'_, G>, workspace: &mut Workspace<G>, job: &Job) -> Result<Move, Halt>;

    /// The figures behind the move that it has just chosen at this workspace.
    fn opinion(&self, _: &Turn<'_, G>, _: &mut Workspace<G>, _chosen: Move) -> Opinion {
        Opinion::None
    }

    /// A move together with its figures.
    fn think(&self, turn: &mut Turn<'_, G>, workspace: &mut Workspace<G>, job: &Job) -> Thought {
        let choice = self.choose(turn, workspace, job);
        let opinion = choice.as_ref().map_or(Opinion::None, |chosen| self.opinion(turn, workspace, *chosen));
        Thought { choice, opinion }
    }
}

struct RandomPlayer;

impl<G: Game> Player<G> for RandomPlayer {
    fn choose(&self, turn: &mut Turn<'_, G>, workspace: &mut Workspace<G>, _: &Job) -> Result<Move, Halt> {
        workspace.moves.clear();
        turn.game.legal_moves(&turn.state, &mut workspace.moves);
        turn.chance.pick(&workspace.moves).ok_or(Halt::Cancelled)
    }
}

struct MctsPlayer<G: Game> {
    simulations: u32,
    judge: Judge<G>,
}

impl<G: OpenGame> MctsPlayer<G> {
    fn search<'a>(&'a self, game: &'a G, state: G::State) -> Search<'a, G> {
        Search { game, judge: &self.judge, state, simulations: self.simulations }
    }
}

impl<G: OpenGame> Player<G> for MctsPlayer<G> {
    fn choose(&self, turn: &mut Turn<'_, G>, workspace: &mut Workspace<G>, job: &Job) -> Result<Move, Halt> {
        workspace.tree.choose(&self.search(turn.game, turn.state), turn.chance, job).ok_or(Halt::Cancelled)
    }

    fn opinion(&self, turn: &Turn<'_, G>, workspace: &mut Workspace<G>, chosen: Move) -> Opinion {
        Opinion::Chances(workspace.tree.figures(turn.game, &turn.state, chosen))
    }

    fn think(&self, turn: &mut Turn<'_, G>, workspace: &mut Workspace<G>, job: &Job) -> Thought {
        let advice = workspace.tree.advise(&self.search(turn.game, turn.state), turn.chance, job);
        let choice = advice.as_ref().map(|advice| advice.best).ok_or(Halt::Cancelled);
        Thought { choice, opinion: advice.map_or(Opinion::None, Opinion::Chances) }
    }
}

struct PerfectPlayer<G: Game>(Arc<dyn Solver<G>>);

impl<G: Game> Player<G> for PerfectPlayer<G> {
    fn choose(&self, turn: &mut Turn<'_, G>, _: &mut Workspace<G>, job: &Job) -> Result<Move, Halt> {
        match self.0.best_moves(&turn.state, job).as_deref() {
            Some([only]) => Ok(*only),
            best => best.and_then(|best| turn.chance.pick(best)).ok_or(Halt::Cancelled),
        }
    }
}

struct GraphPlayer<G: Game> {
    program: Program<G>,
    no_move: NoMove,
}

impl<G: Game> Player<G> for GraphPlayer<G> {
    fn choose(&self, turn: &mut Turn<'_, G>, workspace: &mut Workspace<G>, job: &Job) -> Result<Move, Halt> {
        let ratings = self.program.rate(turn, &mut workspace.scratch).map_err(Halt::Forfeit)?;
        workspace.moves.clear();
        workspace.moves.extend(best_moves(ratings));
        match (&workspace.moves[..], self.no_move) {
            // No draw, so that a game that left the generator untouched is known to have had no chance in it.
            ([only], _) => Ok(*only),
            ([_, ..], _) => turn.chance.pick(&workspace.moves).ok_or(Halt::Cancelled),
            ([], NoMove::Random) => RandomPlayer.choose(turn, workspace, job),
            ([], NoMove::Forfeit) => Err(Halt::Forfeit(text!("all-vetoed"))),
        }
    }

    fn opinion(&self, _: &Turn<'_, G>, workspace: &mut Workspace<G>, _: Move) -> Opinion {
        Opinion::Scores(workspace.scratch.ratings().to_vec())
    }
}
