//! Fits players to one game, behind a handle that is not generic.

use std::sync::Arc;

use super::decision::{Decision, Opinion, Thought};
use super::handle::{Effort, PlayerError, Players};
use super::kinds::{Mcts, Perfect, Player, Purpose, Searcher, Workspace};
use super::loss_search::{LossSearch, MOST_RUNS, find_loss};
use super::record::Fixture;
use super::referee::{ReadyGamePlayers, ReadyPlayers};
use super::spec::PlayerSpec;
use crate::base::chance::{Chance, Seed};
use crate::base::job::Job;
use crate::base::limits;
use crate::base::text::{Text, text};
use crate::engine::ability::GameProfile;
use crate::engine::blocks;
use crate::engine::game::{Game, Move, OpenGame, Playthrough, Seat, Tactics};
use crate::engine::interpreter::{BlockMaker, Program, Rating, Scratch, Trace, Turn};
use crate::engine::search::Sliced;
use crate::engine::search::mcts::{Evaluator, Judge};
use crate::engine::search::solver::Solver;
use crate::engine::strategy::check::Checked;

/// Makes the net in a file's bytes, or else the game's bundled one.
pub type NetLoader<G> = fn(&G, Option<&[u8]>) -> Result<Arc<dyn Evaluator<G>>, Text>;

/// Makes the MCTS engine, which only a game with nothing hidden has.
type Engine<G> = fn(u32, Judge<G>) -> Box<dyn Searcher<G>>;

pub struct PlayerFactory<G: Game> {
    pub profile: GameProfile,
    pub game: Arc<G>,
    makers: [BlockMaker<G>; 2],
    engine: Option<Engine<G>>,
    net: Option<NetLoader<G>>,
    pub solver: Option<Arc<dyn Solver<G>>>,
}

impl<G: Tactics> PlayerFactory<G> {
    pub fn new(profile: impl Into<GameProfile>, game: Arc<G>, own_blocks: BlockMaker<G>) -> Self {
        Self {
            profile: profile.into(),
            game,
            makers: [own_blocks, blocks::make],
            engine: None,
            net: None,
            solver: None,
        }
    }

    pub fn with_engine(self) -> Self
    where
        G: OpenGame,
    {
        Self { engine: Some(|simulations, judge| Box::new(Mcts { simulations, judge })), ..self }
    }

    pub fn with_net(self, net: NetLoader<G>) -> Self {
        Self { net: Some(net), ..self }
    }

    pub fn with_solver(self, solver: Option<Arc<dyn Solver<G>>>) -> Self {
        Self { solver, ..self }
    }

    fn engine(&self) -> Result<Engine<G>, Text> {
        self.engine.ok_or_else(|| text!("engine-needs-open-game", game = &self.profile.label))
    }

    /// How the engine judges positions.
    pub fn judge(&self, engine: &PlayerSpec) -> Result<Judge<G>, Text> {
        let PlayerSpec::Net(..) = engine else { return Ok(Judge::Playouts) };
        let load = self.net.ok_or_else(|| text!("no-net", game = &self.profile.label))?;
        load(&self.game, engine.net_file().map(|file| &file.bytes[..])).map(Judge::Trained)
    }

    fn compile(&self, strategy: &Checked, max_steps: u64) -> Result<Program<G>, Text> {
        strategy.check_game(&self.profile)?;
        Program::compile(&*self.game, strategy, &self.makers, max_steps)
    }

    fn player(&self, spec: &PlayerSpec, max_steps: u64) -> Result<Player<G>, Text> {
        Ok(match spec {
            PlayerSpec::Random => Player::Random,
            PlayerSpec::Perfect if self.engine.is_none() => {
                return Err(text!("no-perfect-play", game = &self.profile.label));
            }
            PlayerSpec::Perfect => {
                let solver = self.solver.clone().ok_or_else(|| text!("no-solver"))?;
                Player::Searching(Box::new(Perfect(solver)))
            }
            PlayerSpec::Mcts(simulations) | PlayerSpec::Net(simulations, _) => {
                Player::Searching(self.engine()?(*simulations, self.judge(spec)?))
            }
            PlayerSpec::Graph(strategy) => {
                Player::Graph { program: self.compile(strategy, max_steps)?, no_move: strategy.document().no_move }
            }
        })
    }

    fn player_within(&self, spec: &PlayerSpec, effort: Effort) -> Option<Player<G>> {
        let is_slow = match spec {
            PlayerSpec::Mcts(simulations) | PlayerSpec::Net(simulations, _) => *simulations > effort.simulations,
            PlayerSpec::Perfect => effort.simulations < Effort::ANY.simulations,
            PlayerSpec::Random | PlayerSpec::Graph(_) => false,
        };
        if is_slow { None } else { self.player(spec, effort.steps).ok() }
    }

    fn turn<'a>(&'a self, moves: &[Move], chance: &'a mut Chance) -> Result<Turn<'a, G>, PlayerError> {
        let playthrough = Playthrough::after(&*self.game, moves);
        match playthrough.outcome() {
            Some(_) => Err(PlayerError::GameOver),
            None => Ok(Turn::next_in(&self.game, &playthrough, chance)),
        }
    }
}

impl<G: Tactics> Players for PlayerFactory<G> {
    fn admit(&self, spec: &PlayerSpec) -> Result<(), Text> {
        self.player(spec, limits::STEPS).map(drop)
    }

    fn ratings_with(
        &self,
        strategy: &Checked,
        moves: &[Move],
        mut chance: Chance,
        max_steps: u64,
    ) -> Result<Vec<Rating>, PlayerError> {
        let program = self.compile(strategy, max_steps).map_err(PlayerError::NotAdmitted)?;
        let Ok(mut turn) = self.turn(moves, &mut chance) else { return Ok(Vec::new()) };
        Ok(program.rate(&mut turn, &mut Scratch::default())?.to_vec())
    }

    fn options(&self, strategy: &Checked, moves: &[Move], max_steps: u64) -> Result<Vec<Move>, PlayerError> {
        let mut chance = Seed(0).chance();
        let mut turn = self.turn(moves, &mut chance)?;
        let program = self.compile(strategy, max_steps).map_err(PlayerError::NotAdmitted)?;
        let mut runs = 0..MOST_RUNS;
        let mut options = program.options(&mut turn, &mut Scratch::default(), || runs.next().is_some())?;
        if options.is_cut_short {
            return Err(PlayerError::TooManyTosses);
        }
        if options.can_veto_all {
            options.best.clear();
            self.game.legal_moves(&turn.state, &mut options.best);
        }
        Ok(options.best)
    }

    fn trace_with(&self, strategy: &Checked, moves: &[Move], rated: Move, mut chance: Chance) -> Result<Trace, Text> {
        let program = self.compile(strategy, limits::STEPS)?;
        let mut turn = self.turn(moves, &mut chance)?;
        let mut trace = program.trace(&mut turn, rated)?;
        let due = self.game.abilities().several_decisions.map(|game| game.decision_due(&turn.state));
        for step in &mut trace.steps {
            let decision = strategy.graphs[step.graph].blocks[step.block].declaration.decision.as_deref();
            step.is_idle = decision.is_some() && decision != due;
        }
        trace.mark_overruled(|step| {
            !step.is_idle && strategy.graphs[step.graph].blocks[step.block].declaration.decides()
        });
        Ok(trace)
    }

    fn decide<'a>(
        &'a self,
        spec: &'a PlayerSpec,
        moves: &'a [Move],
        seed: Seed,
        max_steps: u64,
        job: &'a Job,
    ) -> Sliced<'a, Result<Decision, Text>> {
        Box::pin(async move {
            let mut chance = seed.chance();
            let mut turn = self.turn(moves, &mut chance)?;
            let player = self.player(spec, max_steps)?;
            let mut workspace = Workspace::default();
            let choice = player.choose(&mut turn, &mut workspace, Purpose::Showing, job).await;
            let opinion = match choice {
                Ok(chosen) => player.opinion(&turn, &workspace, chosen),
                Err(_) => Opinion::None,
            };
            Ok(Decision { choice, opinion })
        })
    }

    fn replay<'a>(
        &'a self,
        specs: Vec<&'a PlayerSpec>,
        fixture: &'a Fixture,
        moves: &'a [Move],
        effort: Effort,
        job: &'a Job,
    ) -> Sliced<'a, Vec<Thought>> {
        Box::pin(async move {
            let game = &*self.game;
            let mut players: Vec<_> = specs.iter().map(|spec| self.player_within(spec, effort)).collect();
            let mut workspace = Workspace::default();
            let mut chance = fixture.seed.chance();
            let mut playthrough = Playthrough::new(game);
            let mut thoughts = vec![Thought::NONE; moves.len()];
            // Once a move is skipped, the generator no longer gives what it gave in the game.
            let mut is_in_step = true;
            for (ply, &played) in moves.iter().enumerate() {
                if job.is_cancelled() {
                    break;
                }
                if ply >= fixture.opening as usize {
                    let seat = game.mover(playthrough.state()).index();
                    thoughts[ply].chance = is_in_step.then(|| chance.clone());
                    let mut turn = Turn::next_in(game, &playthrough, &mut chance);
                    if let Some(player) = &players[seat]
                        && (is_in_step || !specs[seat].uses_chance())
                        && player.choose(&mut turn, &mut workspace, Purpose::Playing, job).await.is_ok()
                    {
                        thoughts[ply].opinion = player.opinion(&turn, &workspace, played);
                        job.pause().await;
                    } else {
                        players[seat] = None;
                        is_in_step = false;
                    }
                }
                playthrough.play(game, played);
            }
            thoughts
        })
    }

    fn find_loss<'a>(
        &'a self,
        strategy: &'a Checked,
        seat: Seat,
        budget: usize,
        job: &'a Job,
    ) -> Sliced<'a, Result<LossSearch, Text>> {
        Box::pin(async move {
            let program = self.compile(strategy, limits::STEPS)?;
            Ok(find_loss(&*self.game, &program, strategy, seat, budget, job).await)
        })
    }

    fn prepare(&self, specs: &[PlayerSpec], max_steps: u64) -> Result<Box<dyn ReadyPlayers>, Text> {
        let players = specs.iter().map(|spec| self.player(spec, max_steps)).collect::<Result<_, _>>()?;
        Ok(Box::new(ReadyGamePlayers { game: self.game.clone(), players }))
    }
}
