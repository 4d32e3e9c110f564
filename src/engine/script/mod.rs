//! The scripts of home-made blocks. A script sees its variables and nothing else, and its operations count as steps.

mod arithmetic;
mod sandbox;
mod stack;
#[cfg(test)]
mod tests;
mod tokens;

use rhai::{AST, Dynamic, EvalAltResult, Scope};

use crate::base::limits;
use crate::base::spelling::false_punctuation;
use crate::base::text::{Text, text};
use crate::engine::game::{Cell, Cells, Seat};
use sandbox::{Board, ENGINE, OPERATIONS_ALLOWED, OPERATIONS_DONE, SURCHARGE};
#[cfg(any(test, target_family = "wasm"))]
pub use stack::watch_stack;

/// The variables that every script gets. No parameter may take these names.
pub const VARIABLES: [&str; 9] =
    ["score", "board", "market", "column", "row", "legal", "turn", "i_would_win", "they_would_win"];

#[derive(Clone, Debug)]
pub struct Script {
    tree: AST,
    /// Those of [`VARIABLES`] that it names. Setting up all would take longer than most scripts do.
    variables: Vec<&'static str>,
}

/// What a script is told about the current move.
pub struct Situation {
    /// Needed only if the script [reads the board](Script::reads_board).
    pub cells: Option<Cells>,
    pub landing: Option<Cell>,
    pub figures: Vec<(&'static str, f64)>,
    pub me: Seat,
    pub turn: u32,
    pub is_legal: bool,
    /// For me, then for the opponent.
    pub would_win: [bool; 2],
}

#[derive(Clone)]
pub enum Value {
    Number(f64),
    Whole(i64),
    Word(String),
}

/// A script's last value.
#[derive(Debug, PartialEq)]
pub enum Answer {
    Nothing,
    Word(String),
}

#[derive(Debug, PartialEq)]
pub enum Failure {
    OutOfSteps,
    Error(Text),
}

impl Script {
    /// A mistake comes with its line in the script.
    pub fn compile<'a>(source: &str, parameters: impl Iterator<Item = &'a str>) -> Result<Self, Text> {
        if source.len() > limits::CODE_BYTES {
            return Err(text!("code-too-long"));
        }
        let mut known = Scope::new();
        for name in parameters.chain(VARIABLES) {
            known.push_dynamic(name.replace('-', "_"), Dynamic::UNIT);
        }
        let compiled = ENGINE.with(|engine| engine.compile_with_scope(&known, source));
        let tokens = tokens::take_seen();
        let tree = compiled.map_err(|error| {
            let detail = error.to_string();
            false_punctuation(&detail).unwrap_or_else(|| text!("script-syntax", detail = detail))
        })?;
        tokens::check(&tokens)?;
        let variables = VARIABLES.into_iter().filter(|name| *name == "score" || source.contains(name)).collect();
        Ok(Self { tree, variables })
    }

    pub fn reads_board(&self) -> bool {
        self.variables.contains(&"board")
    }

    /// Changes `score`, and takes the operations that it did from `steps_left`.
    pub fn run(
        &self,
        situation: Situation,
        parameters: &[(String, Value)],
        score: &mut f64,
        steps_left: &mut u64,
    ) -> Result<Answer, Failure> {
        let mut scope = self.scope(situation, parameters, *score);
        OPERATIONS_ALLOWED.set(*steps_left);
        OPERATIONS_DONE.set(0);
        SURCHARGE.set(0);
        stack::count_from_here();
        let result = ENGINE.with(|engine| engine.eval_ast_with_scope::<Dynamic>(&mut scope, &self.tree));
        *steps_left = steps_left.checked_sub(OPERATIONS_DONE.get()).ok_or(Failure::OutOfSteps)?;
        let value = result.map_err(|error| Failure::Error(in_words(error.unwrap_inner())))?;
        let new_score = scope.get("score").and_then(arithmetic::number);
        *score = new_score.filter(|score| score.is_finite()).ok_or(Failure::Error(text!("script-score")))?;
        Ok(match value.as_bool() {
            Ok(holds) => Answer::Word(if holds { "yes" } else { "no" }.to_owned()),
            Err(_) if value.is_unit() => Answer::Nothing,
            Err(_) => Answer::Word(value.to_string()),
        })
    }

    fn scope(&self, mut situation: Situation, parameters: &[(String, Value)], score: f64) -> Scope<'static> {
        let mut scope = Scope::new();
        for &name in &self.variables {
            if let Some(value) = situation.value_of(name, score) {
                scope.push_dynamic(name, value);
            }
        }
        for (name, value) in parameters {
            let value = match value {
                Value::Number(number) => Dynamic::from(*number),
                Value::Whole(whole) => Dynamic::from(*whole),
                Value::Word(word) => Dynamic::from(word.clone()),
            };
            scope.push_dynamic(name.as_str(), value);
        }
        scope
    }
}

fn in_words(error: &EvalAltResult) -> Text {
    match error {
        EvalAltResult::ErrorStackOverflow(_) => text!("script-too-deep", limit = limits::SCRIPT_CALLS),
        // One that was ended for its steps does not get here.
        EvalAltResult::ErrorTerminated(..) => text!("script-too-deep-here"),
        EvalAltResult::ErrorDataTooLarge(..) | EvalAltResult::ErrorTooManyVariables(_) => {
            text!("script-too-large", items = limits::SCRIPT_VALUE, variables = limits::SCRIPT_VARIABLES)
        }
        EvalAltResult::ErrorArithmetic(..) => text!("script-arithmetic", detail = error.to_string()),
        EvalAltResult::ErrorFunctionNotFound(call, _) if call.starts_with("curry") => text!("script-curry"),
        EvalAltResult::ErrorFunctionNotFound(call, _)
            if (call.starts_with("at ") || call.starts_with("..")) && call.contains("f64") =>
        {
            text!("script-needs-whole", line = error.position().line().unwrap_or(1))
        }
        _ => text!("script-error", detail = error.to_string()),
    }
}

impl Situation {
    /// `None` for a name that is not among the [`VARIABLES`].
    fn value_of(&mut self, variable: &str, score: f64) -> Option<Dynamic> {
        Some(match variable {
            "score" => score.into(),
            "board" => self.cells.take().map_or(Dynamic::UNIT, |cells| Dynamic::from(Board { cells, me: self.me })),
            "market" => {
                Dynamic::from_map(self.figures.iter().map(|&(name, figure)| (name.into(), figure.into())).collect())
            }
            "column" => self.landing.map_or(0, |cell| i64::from(cell.column) + 1).into(),
            "row" => self.landing.map_or(0, |cell| i64::from(cell.row) + 1).into(),
            "legal" => self.is_legal.into(),
            "turn" => i64::from(self.turn).into(),
            "i_would_win" => self.would_win[0].into(),
            "they_would_win" => self.would_win[1].into(),
            _ => return None,
        })
    }
}
