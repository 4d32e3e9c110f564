//! Fits players to one game, behind a handle that is not generic.

use std::sync::Arc;

use super::hunt::{Hunt, MOST_RUNS, hunt};
use super::referee::{Field, Fixture, SeatedField};
use super::{GraphPlayer, Halt, MctsPlayer, PerfectPlayer, Player, PlayerSpec, RandomPlayer, Workspace};
use crate::base::chance::{Chance, Seed};
use crate::base::job::Job;
use crate::base::limits;
use crate::base::text::{Text, text};
use crate::engine::blocks;
use crate::engine::game::{Game, Move, OpenGame, Playthrough, Seat};
use crate::engine::interpreter::{BlockMaker, Program, Rating, Scratch, Trace, Turn};
use crate::engine::search::mcts::{Advice, Evaluator, Judge};
use crate::engine::search::solver::Solver;
use crate::engine::strategy::check::Checked;

/// What a player makes of the legal moves.
#[derive(Clone, Debug, PartialEq)]
pub enum Opinion {
    None,
    Scores(Vec<Rating>),
    Chances(Advice),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Thought {
    pub choice: Result<Move, Halt>,
    pub opinion: Opinion,
}

/// The most that one move may cost to be worked out again.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    pub steps: u64,
    pub simulations: u32,
}

impl Effort {
    pub const ANY: Self = Self { steps: limits::STEPS, simulations: limits::SIMULATIONS };
}

/// Positions go by the moves that led to them.
pub trait Players: Send + Sync {
    /// Says why the player cannot play this game, if it cannot.
    fn admit(&self, spec: &PlayerSpec) -> Result<(), Text>;

    /// A finished game has no moves to rate.
    fn rate(&self, strategy: &Checked, moves: &[Move], seed: Seed) -> Result<Vec<Rating>, Text> {
        self.rate_within(strategy, moves, seed, limits::STEPS)
    }

    fn rate_within(&self, strategy: &Checked, moves: &[Move], seed: Seed, max_steps: u64) -> Result<Vec<Rating>, Text>;

    /// The moves that it might play, however its tosses fall and its ties are broken.
    fn possible_moves(&self, strategy: &Checked, moves: &[Move], max_steps: u64) -> Result<Vec<Move>, Text>;

    fn trace(&self, strategy: &Checked, moves: &[Move], rated: Move, seed: Seed) -> Result<Trace, Text>;

    /// One move, with the figures behind it.
    fn think(&self, spec: &PlayerSpec, moves: &[Move], seed: Seed, job: &Job) -> Result<Thought, Text> {
        self.think_within(spec, moves, seed, limits::STEPS, job)
    }

    fn think_within(
        &self,
        spec: &PlayerSpec,
        moves: &[Move],
        seed: Seed,
        max_steps: u64,
        job: &Job,
    ) -> Result<Thought, Text>;

    /// For each of a game's moves, what its player thought as it made it. `specs` are by seat.
    /// A player that takes too much effort has no opinions, and then neither has one that uses chance.
    fn opinions(
        &self,
        specs: [&PlayerSpec; 2],
        fixture: &Fixture,
        moves: &[Move],
        effort: Effort,
        job: &Job,
    ) -> Vec<Opinion>;

    /// Looks for a game that the strategy loses from this seat, among at most `budget` positions.
    fn hunt(&self, strategy: &Checked, seat: Seat, budget: usize, job: &Job) -> Result<Hunt, Text>;

    /// Readies players for many games against one another.
    fn field(&self, specs: &[PlayerSpec], max_steps: u64) -> Result<Box<dyn Field>, Text>;
}

/// Makes the net in a file's bytes, or else the game's bundled one.
pub type NetLoader<G> = fn(&G, Option<&[u8]>) -> Result<Arc<dyn Evaluator<G>>, Text>;

/// Makes the MCTS engine, which only a game with nothing hidden has.
type Engine<G> = fn(u32, Judge<G>) -> Box<dyn Player<G>>;

pub struct PlayerFactory<G: Game> {
    pub name: &'static str,
    pub game: Arc<G>,
    makers: [BlockMaker<G>; 2],
    engine: Option<Engine<G>>,
    net: Option<NetLoader<G>>,
    pub solver: Option<Arc<dyn Solver<G>>>,
}

impl<G: Game> PlayerFactory<G> {
    pub fn new(name: &'static str, game: Arc<G>, own_blocks: BlockMaker<G>) -> Self {
        Self { name, game, makers: [own_blocks, blocks::make], engine: None, net: None, solver: None }
    }

    pub fn with_engine(self) -> Self
    where
        G: OpenGame,
    {
        Self { engine: Some(|simulations, judge| Box::new(MctsPlayer { simulations, judge })), ..self }
    }

    pub fn with_net(self, net: NetLoader<G>) -> Self {
        Self { net: Some(net), ..self }
    }

    pub fn with_solver(self, solver: Option<Arc<dyn Solver<G>>>) -> Self {
        Self { solver, ..self }
    }

    fn engine(&self) -> Result<Engine<G>, Text> {
        self.engine.ok_or_else(|| text!("engine-needs-open-game", game = self.name))
    }

    /// How the engine judges positions.
    pub fn judge(&self, engine: &PlayerSpec) -> Result<Judge<G>, Text> {
        let PlayerSpec::Net(..) = engine else { return Ok(Judge::Playouts) };
        let load = self.net.ok_or_else(|| text!("no-net", game = self.name))?;
        load(&self.game, engine.net_file().map(|file| &file.bytes[..])).map(Judge::Trained)
    }

    fn compile(&self, strategy: &Checked, max_steps: u64) -> Result<Program<G>, Text> {
        let document = strategy.document();
        if !document.plays(self.name) {
            return Err(text!("wrong-game-strategy", name = &document.name, own = &document.game, game = self.name));
        }
        if let Some(block) = strategy.blocks().find(|block| block.declaration.is_refused_in(self.name)) {
            return Err(text!("block-needs-open-game", block = &block.declaration.name, game = self.name));
        }
        Program::compile(strategy, &self.makers, max_steps)
    }

    fn player(&self, spec: &PlayerSpec, max_steps: u64) -> Result<Box<dyn Player<G>>, Text> {
        Ok(match spec {
            PlayerSpec::Random => Box::new(RandomPlayer),
            PlayerSpec::Perfect => {
                self.engine().map_err(|_| text!("no-perfect-play", game = self.name))?;
                Box::new(PerfectPlayer(self.solver.clone().ok_or_else(|| text!("no-solver", game = self.name))?))
            }
            PlayerSpec::Mcts(simulations) | PlayerSpec::Net(simulations, _) => {
                self.engine()?(*simulations, self.judge(spec)?)
            }
            PlayerSpec::Graph(strategy) => Box::new(GraphPlayer {
                program: self.compile(strategy, max_steps)?,
                no_move: strategy.document().no_move,
            }),
        })
    }

    fn turn<'a>(&'a self, moves: &[Move], chance: &'a mut Chance) -> Result<Turn<'a, G>, Text> {
        let course = Playthrough::after(&*self.game, moves);
        match course.outcome() {
            Some(_) => Err(text!("game-is-over")),
            None => Ok(Turn::next_in(&self.game, &course, chance)),
        }
    }
}

impl<G: Game> Players for PlayerFactory<G> {
    fn admit(&self, spec: &PlayerSpec) -> Result<(), Text> {
        self.player(spec, limits::STEPS).map(drop)
    }

    fn rate_within(&self, strategy: &Checked, moves: &[Move], seed: Seed, max_steps: u64) -> Result<Vec<Rating>, Text> {
        let program = self.compile(strategy, max_steps)?;
        match self.turn(moves, &mut seed.chance()) {
            Ok(mut turn) => program.rate(&mut turn, &mut Scratch::default()).map(<[Rating]>::to_vec),
            Err(_) => Ok(Vec::new()),
        }
    }

    fn possible_moves(&self, strategy: &Checked, moves: &[Move], max_steps: u64) -> Result<Vec<Move>, Text> {
        let (mut chance, mut runs) = (Seed(0).chance(), 0..MOST_RUNS);
        let mut turn = self.turn(moves, &mut chance)?;
        let program = self.compile(strategy, max_steps)?;
        let mut options = program.options(&mut turn, &mut Scratch::default(), || runs.next().is_some())?;
        if options.is_cut_short {
            return Err(text!("too-many-tosses"));
        } else if options.can_veto_all {
            options.best.clear();
            self.game.legal_moves(&turn.state, &mut options.best);
        }
        Ok(options.best)
    }

    fn trace(&self, strategy: &Checked, moves: &[Move], rated: Move, seed: Seed) -> Result<Trace, Text> {
        let mut trace =
            self.compile(strategy, limits::STEPS)?.trace(&mut self.turn(moves, &mut seed.chance())?, rated)?;
        trace.mark_overruled(|step| strategy.graphs[step.graph].blocks[step.block].declaration.decides());
        Ok(trace)
    }

    fn think_within(
        &self,
        spec: &PlayerSpec,
        moves: &[Move],
        seed: Seed,
        max_steps: u64,
        job: &Job,
    ) -> Result<Thought, Text> {
        let mut chance = seed.chance();
        let mut turn = self.turn(moves, &mut chance)?;
        Ok(self.player(spec, max_steps)?.think(&mut turn, &mut Workspace::default(), job))
    }

    fn opinions(
        &self,
        specs: [&PlayerSpec; 2],
        fixture: &Fixture,
        moves: &[Move],
        effort: Effort,
        job: &Job,
    ) -> Vec<Opinion> {
        let is_slow = |spec: &PlayerSpec| match spec {
            PlayerSpec::Mcts(simulations) | PlayerSpec::Net(simulations, _) => *simulations > effort.simulations,
            PlayerSpec::Perfect => effort.simulations < Effort::ANY.simulations,
            _ => false,
        };
        let mut players = specs.map(|spec| self.player(spec, effort.steps).ok().filter(|_| !is_slow(spec)));
        let (game, mut workspace, mut chance) = (&*self.game, Workspace::default(), fixture.seed.chance());
        let mut course = Playthrough::new(game);
        // Once a move is skipped, the generator no longer gives what it gave in the game.
        let mut is_in_step = true;
        let opinion = |(ply, &played): (usize, &Move)| {
            let seat = game.mover(course.state()).index();
            let mut turn = Turn::next_in(game, &course, &mut chance);
            let mut opinion = Opinion::None;
            if ply >= fixture.opening as usize {
                let player = players[seat].as_ref().filter(|_| is_in_step || !specs[seat].uses_chance());
                match player.map(|player| (player, player.choose(&mut turn, &mut workspace, job))) {
                    Some((player, Ok(_))) => opinion = player.opinion(&turn, &mut workspace, played),
                    _ => (players[seat], is_in_step) = (None, false),
                }
            }
            course.play(game, played);
            opinion
        };
        moves.iter().enumerate().map(opinion).collect()
    }

    fn hunt(&self, strategy: &Checked, seat: Seat, budget: usize, job: &Job) -> Result<Hunt, Text> {
        Ok(hunt(&*self.game, &self.compile(strategy, limits::STEPS)?, strategy, seat, budget, job))
    }

    fn field(&self, specs: &[PlayerSpec], max_steps: u64) -> Result<Box<dyn Field>, Text> {
        let players = specs.iter().map(|spec| self.player(spec, max_steps)).collect::<Result<_, _>>()?;
        Ok(Box::new(SeatedField { game: self.game.clone(), players }))
    }
}
