//! The runner that takes one move at a time.

use super::block::{Change, Cursor, DIRECTIONS, Run, Stop, yes_or_no};
use super::error::RunError;
use super::program::{Action, Operation, Program, exit};
use super::turn::Turn;
use crate::engine::game::{Game, Move};

/// Watches a walk. The calls nest: a loop is left after all that ran inside it.
pub trait Observer<G: Game> {
    fn begin(&mut self, _rated: Move) {}
    fn enter(&mut self, _game: &G, _operation: usize, _at: &Cursor<G>, _mocks: &[Cursor<G>], _score: f64) {}
    /// `exit` is `None` if the run stopped.
    fn leave(&mut self, _exit: Option<usize>, _score: f64) {}
    /// How a toss falls. `None` leaves it to chance.
    fn toss(&mut self, _percent: usize, _is_for_turn: bool) -> Option<bool> {
        None
    }
}

pub struct Unobserved;

impl<G: Game> Observer<G> for Unobserved {}

pub struct Stacks<G: Game> {
    pub moves: Vec<Move>,
    pub mocks: Vec<Cursor<G>>,
    pub tosses: Vec<Option<bool>>,
}

pub struct Walker<'a, G: Game, O> {
    pub program: &'a Program<G>,
    pub game: &'a G,
    /// Where every run begins, but for its current move.
    pub start: Cursor<G>,
    pub run: Run<'a>,
    /// The cursor from before each mock throw-in. Each links to the one before it.
    mocks: &'a mut Vec<Cursor<G>>,
    /// How each toss for the whole turn fell, once a move has reached it.
    pub tosses: &'a mut [Option<bool>],
    pub observer: O,
}

impl<'a, G: Game, O: Observer<G>> Walker<'a, G, O> {
    pub fn new(program: &'a Program<G>, turn: &'a mut Turn<'_, G>, stacks: &'a mut Stacks<G>, observer: O) -> Self {
        stacks.moves.clear();
        stacks.mocks.clear();
        stacks.tosses.clear();
        stacks.tosses.resize(program.turn_tosses, None);
        let start = Cursor { state: turn.state, current: Move(0), direction: None, last: turn.last, before_mock: None };
        let run = Run {
            score: 0.0,
            memory: [0.0; 4],
            chance: turn.chance,
            moves: &mut stacks.moves,
            steps_left: program.max_steps,
        };
        Self { program, game: turn.game, start, run, mocks: &mut stacks.mocks, tosses: &mut stacks.tosses, observer }
    }

    /// `None` is a veto. An error says why the strategy failed.
    pub fn rate(&mut self, current: Move) -> Result<Option<f64>, RunError> {
        self.observer.begin(current);
        // A veto leaves its mock throw-ins behind.
        self.mocks.clear();
        match self.on_its_own(self.program.main.first, &Cursor { current, ..self.start }) {
            Ok(score) => Ok(Some(score)),
            Err(Stop::Veto) => Ok(None),
            Err(Stop::Failed(cause)) => Err(RunError::BlockFailed(cause)),
            Err(Stop::OutOfSteps) => Err(RunError::TooManySteps { limit: self.program.max_steps }),
        }
    }

    /// Runs a graph on a copy, with a score and a memory of its own, and returns that score.
    fn on_its_own(&mut self, first: usize, at: &Cursor<G>) -> Result<f64, Stop> {
        let score = std::mem::take(&mut self.run.score);
        let memory = std::mem::take(&mut self.run.memory);
        let walked = self.walk(first, Cursor { direction: None, ..*at });
        self.run.memory = memory;
        let theirs = std::mem::replace(&mut self.run.score, score);
        walked.map(|()| theirs)
    }

    /// Follows the wires from an operation until an exit has none.
    pub fn walk(&mut self, mut next: usize, mut at: Cursor<G>) -> Result<(), Stop> {
        let mocks_before = self.mocks.len();
        while let Some(Operation { action, targets, .. }) = self.program.operations.get(next) {
            self.run.spend(1)?;
            self.observer.enter(self.game, next, &at, self.mocks, self.run.score);
            let exit = self.act(action, &mut at);
            self.observer.leave(exit.as_ref().ok().copied(), self.run.score);
            next = targets[exit?];
        }
        self.mocks.truncate(mocks_before);
        Ok(())
    }

    #[inline(always)]
    fn act(&mut self, action: &Action<G>, at: &mut Cursor<G>) -> Result<usize, Stop> {
        match action {
            Action::Change(change) => Ok(self.change(*change)),
            Action::Veto => Err(Stop::Veto),
            Action::Toss { percent, of_turn } => Ok(yes_or_no(self.toss(*percent, *of_turn))),
            Action::Imagine if !self.game.is_legal(&at.state, at.current) => Ok(exit::BLOCKED),
            Action::Imagine => {
                let before_mock = Some(self.mocks.len() as u32);
                self.mocks.push(*at);
                *at =
                    Cursor { state: self.game.play(&at.state, at.current), last: Some(at.current), before_mock, ..*at };
                Ok(if self.game.outcome(&at.state).is_some() { exit::GAME_OVER } else { exit::NEXT })
            }
            Action::TakeBack => {
                let Some(before) = at.before_mock else { return Ok(exit::NOTHING) };
                *at = Cursor { current: at.current, direction: at.direction, ..self.mocks[before as usize] };
                Ok(exit::NEXT)
            }
            Action::InTurn(passes) => {
                for pass in passes {
                    self.walk(pass.first, *at)?;
                }
                Ok(passes.len())
            }
            Action::EachDirection(pass) => {
                for direction in 0..DIRECTIONS.len() as u8 {
                    self.walk(pass.first, Cursor { direction: Some(direction), ..*at })?;
                }
                Ok(exit::DONE)
            }
            Action::EachMove(pass) => {
                let first = self.run.moves.len();
                self.game.legal_moves(&at.state, self.run.moves);
                let mut passes = Ok(());
                for index in first..self.run.moves.len() {
                    passes = self.walk(pass.first, Cursor { current: self.run.moves[index], ..*at });
                    if passes.is_err() {
                        break;
                    }
                }
                self.run.moves.truncate(first);
                passes.map(|()| exit::DONE)
            }
            Action::Use { graph, weight } => {
                self.on_its_own(graph.first, at).map(|theirs| self.change(Change::Add(weight * theirs)))
            }
            Action::Ask { graph, answer } => self.on_its_own(graph.first, at).map(|score| answer.exit(score)),
            Action::Block(block) => block.run(self.game, at, &mut self.run),
        }
    }

    fn toss(&mut self, percent: usize, of_turn: Option<usize>) -> bool {
        if let Some(earlier) = of_turn.and_then(|number| self.tosses[number]) {
            return earlier;
        }
        let is_yes =
            self.observer.toss(percent, of_turn.is_some()).unwrap_or_else(|| self.run.chance.below(100) < percent);
        if let Some(number) = of_turn {
            self.tosses[number] = Some(is_yes);
        }
        is_yes
    }

    fn change(&mut self, change: Change) -> usize {
        if change.apply(&mut self.run.score) { exit::NEXT } else { exit::ERROR }
    }
}
