//! Runs a block whose body is a script.

use std::sync::Arc;

use super::block::{Block, Cursor, Run, Stop};
use crate::base::text::{Text, text};
use crate::engine::game::Tactics;
use crate::engine::script::{Answer, Failure, Script, Situation, Value};
use crate::engine::strategy::declaration::{Argument, Arguments, Declaration, Kind};

pub struct Scripted {
    declaration: Arc<Declaration>,
    script: Arc<Script>,
    parameters: Vec<(String, Value)>,
}

impl Scripted {
    pub fn new(declaration: &Arc<Declaration>, script: &Arc<Script>, arguments: &Arguments) -> Self {
        let parameter = |(name, argument): (&String, &Argument)| {
            let is_whole =
                declaration.parameters.iter().any(|own| own.name == *name && matches!(own.kind, Kind::Whole { .. }));
            let value = match argument {
                Argument::Number(number) if is_whole => Value::Whole(*number as i64),
                Argument::Number(number) => Value::Number(*number),
                Argument::Word(word) => Value::Word(word.clone()),
                Argument::Knowledge(_) => Value::Word(String::new()),
            };
            (name.replace('-', "_"), value)
        };
        Self {
            declaration: declaration.clone(),
            script: script.clone(),
            parameters: arguments.0.iter().map(parameter).collect(),
        }
    }

    fn failed(&self, cause: Text) -> Stop {
        Stop::Failed(Box::new(text!("block-failed", name = &self.declaration.name, cause = cause)))
    }
}

impl<G: Tactics> Block<G> for Scripted {
    fn run(&self, game: &G, at: &Cursor<G>, run: &mut Run<'_>) -> Result<usize, Stop> {
        let me = game.mover(&at.state);
        let situation = Situation {
            cells: self.script.reads_board().then(|| game.abilities().all_cells(&at.state)),
            landing: game.abilities().landing(&at.state, at.current),
            figures: game.abilities().market.map(|market| market.figures(&at.state, at.current)).unwrap_or_default(),
            me,
            turn: game.moves_made(&at.state, me) + 1,
            is_legal: game.is_legal(&at.state, at.current),
            would_win: [me, me.other()].map(|seat| game.would_win(&at.state, seat, at.current)),
        };
        match self.script.run(situation, &self.parameters, &mut run.score, &mut run.steps_left) {
            Ok(Answer::Nothing) => Ok(0),
            Ok(Answer::Word(word)) => self.declaration.exit_index(&word).ok_or_else(|| {
                self.failed(text!("script-exit", word = word, exits = self.declaration.exits.join(", ")))
            }),
            Err(Failure::OutOfSteps) => Err(Stop::OutOfSteps),
            Err(Failure::Error(cause)) => Err(self.failed(cause)),
        }
    }

    fn is_simple(&self) -> bool {
        false
    }
}
