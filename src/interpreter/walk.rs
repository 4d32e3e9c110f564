//! The runner that takes one move at a time.

use super::Turn;
use super::block::{Change, Cursor, DIRECTIONS, Run, Stop};
use super::program::{Action, Operation, Program, exit};
use crate::game::{Game, Move};

/// Watches a walk. The calls nest: a loop is left after all that ran inside it.
pub trait Observer<G: Game> {
    fn begin(&mut self, _rated: Move) {}
    fn enter(&mut self, _game: &G, _operation: usize, _at: &Cursor<G>, _score: f64) {}
    /// `exit` is `None` if the run stopped.
    fn leave(&mut self, _exit: Option<usize>, _score: f64) {}
    fn begin_pass(&mut self) {}
    fn imagine(&mut self, _played: Move) {}
}

pub struct Unobserved;

impl<G: Game> Observer<G> for Unobserved {}

pub struct Walker<'a, G: Game, O> {
    pub program: &'a Program<G>,
    pub game: &'a G,
    pub state: G::State,
    pub run: Run<'a>,
    pub observer: O,
}

impl<'a, G: Game, O: Observer<G>> Walker<'a, G, O> {
    pub fn new(program: &'a Program<G>, turn: &'a mut Turn<'_, G>, moves: &'a mut Vec<Move>, observer: O) -> Self {
        let run = Run { score: 0.0, chance: turn.chance, moves, steps_left: program.max_steps };
        Self { program, game: turn.game, state: turn.state, run, observer }
    }

    pub fn first_cursor(&self, current: Move) -> Cursor<G> {
        Cursor { state: self.state, current, direction: None }
    }

    pub fn rate(&mut self, candidate: Move) -> Result<f64, Stop> {
        self.run.score = 0.0;
        self.observer.begin(candidate);
        self.walk(self.program.main.first, self.first_cursor(candidate))?;
        Ok(self.run.score)
    }

    /// Follows the wires from an operation until an exit has none.
    pub fn walk(&mut self, mut next: usize, mut at: Cursor<G>) -> Result<(), Stop> {
        while let Some(Operation { action, targets }) = self.program.operations.get(next) {
            self.run.spend(1)?;
            self.observer.enter(self.game, next, &at, self.run.score);
            let exit = self.act(action, &mut at);
            self.observer.leave(exit.as_ref().ok().copied(), self.run.score);
            next = targets[exit?];
        }
        Ok(())
    }

    #[inline(always)]
    fn act(&mut self, action: &Action<G>, at: &mut Cursor<G>) -> Result<usize, Stop> {
        match action {
            Action::Change(change) => Ok(self.change(*change)),
            Action::Veto => Err(Stop::Veto),
            Action::Imagine if !self.game.is_legal(&at.state, at.current) => Ok(exit::BLOCKED),
            Action::Imagine => {
                at.state = self.game.play(&at.state, at.current);
                self.observer.imagine(at.current);
                Ok(if self.game.outcome(&at.state).is_some() { exit::GAME_OVER } else { exit::NEXT })
            }
            Action::EachDirection(pass) => {
                for direction in 0..DIRECTIONS.len() as u8 {
                    self.pass(pass.first, Cursor { direction: Some(direction), ..*at })?;
                }
                Ok(exit::DONE)
            }
            Action::EachMove(pass) => {
                let first = self.run.moves.len();
                self.game.legal_moves(&at.state, self.run.moves);
                let passes = (first..self.run.moves.len())
                    .try_for_each(|index| self.pass(pass.first, Cursor { current: self.run.moves[index], ..*at }));
                self.run.moves.truncate(first);
                passes.map(|()| exit::DONE)
            }
            Action::Use { graph, weight } => {
                let own = std::mem::take(&mut self.run.score);
                let walked = self.pass(graph.first, Cursor { direction: None, ..*at });
                let theirs = std::mem::replace(&mut self.run.score, own);
                walked.map(|()| self.change(Change::Add(weight * theirs)))
            }
            Action::Block(block) => block.run(self.game, at, &mut self.run),
        }
    }

    fn pass(&mut self, first: usize, at: Cursor<G>) -> Result<(), Stop> {
        self.observer.begin_pass();
        self.walk(first, at)
    }

    fn change(&mut self, change: Change) -> usize {
        if change.apply(&mut self.run.score) { exit::NEXT } else { exit::ERROR }
    }
}
