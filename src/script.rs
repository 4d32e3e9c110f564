//! The sandbox for home-made blocks. A script sees its variables and nothing else: no files,
//! no network, no clock. Its operations count as steps.

use std::cell::Cell;

use rhai::packages::{ArithmeticPackage, BasicIteratorPackage, LogicPackage, Package};
use rhai::{AST, Dynamic, Engine, EvalAltResult, ImmutableString, Scope};

use crate::base::text::{Text, text};
use crate::game::{Cells, Seat};

/// The variables that every script gets. No parameter may take these names.
pub const VARIABLES: [&str; 9] =
    ["score", "board", "market", "column", "row", "legal", "turn", "i_would_win", "they_would_win"];

thread_local! {
    static ENGINE: Engine = sandbox();
    static OPERATIONS_ALLOWED: Cell<u64> = const { Cell::new(0) };
    static OPERATIONS_DONE: Cell<u64> = const { Cell::new(0) };
}

#[derive(Clone, Debug)]
pub struct Script(AST);

/// What a script is told about the current move.
pub struct Situation {
    pub cells: Cells,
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

#[derive(Clone)]
struct Board {
    cells: Cells,
    me: Seat,
}

/// Built from only the packages that scripts need, since the full engine can sleep and print.
fn sandbox() -> Engine {
    let mut engine = Engine::new_raw();
    ArithmeticPackage::new().register_into_engine(&mut engine);
    LogicPackage::new().register_into_engine(&mut engine);
    BasicIteratorPackage::new().register_into_engine(&mut engine);
    engine.disable_symbol("eval").set_strict_variables(true).set_fail_on_invalid_map_property(true);
    // Only what gives the same result on every machine.
    engine.register_fn("to_float", |whole: i64| whole as f64).register_fn("to_int", |number: f64| number as i64);
    engine.register_fn("round", f64::round).register_fn("floor", f64::floor).register_fn("sqrt", f64::sqrt);
    engine.register_fn("len", |list: &mut rhai::Array| list.len() as i64);
    // Small values keep each operation cheap, and shallow nesting keeps the stack small.
    engine.set_max_string_size(256).set_max_array_size(256).set_max_map_size(64).set_max_variables(256);
    engine.set_max_call_levels(8).set_max_expr_depths(48, 32);
    engine.on_progress(|done| {
        OPERATIONS_DONE.set(done);
        (done > OPERATIONS_ALLOWED.get()).then_some(Dynamic::UNIT)
    });
    engine.register_fn("at", |board: &mut Board, column: i64, row: i64| -> ImmutableString {
        match board.cells.owner(column.saturating_sub(1), row.saturating_sub(1)) {
            None => "outside",
            Some(None) => "empty",
            Some(Some(seat)) if seat == board.me => "me",
            Some(Some(_)) => "opponent",
        }
        .into()
    });
    engine.register_get("columns", |board: &mut Board| i64::from(board.cells.columns));
    engine.register_get("rows", |board: &mut Board| i64::from(board.cells.rows));
    engine
}

impl Script {
    /// A mistake comes with its line in the script.
    pub fn compile<'a>(source: &str, parameters: impl Iterator<Item = &'a str>) -> Result<Self, Text> {
        let mut known = Scope::new();
        for name in parameters.chain(VARIABLES) {
            known.push_dynamic(name.replace('-', "_"), Dynamic::UNIT);
        }
        ENGINE
            .with(|engine| engine.compile_with_scope(&known, source))
            .map(Self)
            .map_err(|error| text!("script-syntax", detail = error.to_string()))
    }

    /// Changes `score`, and takes the operations that it did from `steps_left`.
    pub fn run(
        &self,
        situation: &Situation,
        parameters: &[(String, Value)],
        score: &mut f64,
        steps_left: &mut u64,
    ) -> Result<Answer, Failure> {
        let mut scope = scope(situation, parameters, *score);
        OPERATIONS_ALLOWED.set(*steps_left);
        OPERATIONS_DONE.set(0);
        let result = ENGINE.with(|engine| engine.eval_ast_with_scope::<Dynamic>(&mut scope, &self.0));
        *steps_left = steps_left.checked_sub(OPERATIONS_DONE.get()).ok_or(Failure::OutOfSteps)?;
        let value = result
            .map_err(|error: Box<EvalAltResult>| Failure::Error(text!("script-error", detail = error.to_string())))?;
        let new_score = scope
            .get("score")
            .and_then(|score| score.as_float().ok().or(score.as_int().ok().map(|whole| whole as f64)));
        *score = new_score.filter(|score| score.is_finite()).ok_or(Failure::Error(text!("script-score")))?;
        Ok(match value.as_bool() {
            Ok(holds) => Answer::Word(if holds { "yes" } else { "no" }.to_owned()),
            Err(_) if value.is_unit() => Answer::Nothing,
            Err(_) => Answer::Word(value.to_string()),
        })
    }
}

fn scope(situation: &Situation, parameters: &[(String, Value)], score: f64) -> Scope<'static> {
    let (column, row) =
        situation.cells.landing.map_or((0, 0), |(column, row)| (i64::from(column) + 1, i64::from(row) + 1));
    let board = Dynamic::from(Board { cells: situation.cells, me: situation.me });
    let market =
        Dynamic::from_map(situation.figures.iter().map(|&(name, figure)| (name.into(), figure.into())).collect());
    let [i_win, they_win] = situation.would_win;
    let turn = i64::from(situation.turn);
    let values = [
        score.into(),
        board,
        market,
        column.into(),
        row.into(),
        situation.is_legal.into(),
        turn.into(),
        i_win.into(),
        they_win.into(),
    ];
    let mut scope = Scope::new();
    for (name, value) in VARIABLES.into_iter().zip(values) {
        scope.push_dynamic(name, value);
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

#[cfg(test)]
mod tests {
    use super::*;

    fn run(source: &str) -> Result<(Answer, f64), Failure> {
        let cells = Cells { columns: 3, rows: 3, tokens: [1, 2], landing: Some((2, 0)) };
        let situation = Situation {
            cells,
            figures: Vec::new(),
            me: Seat::Second,
            turn: 2,
            is_legal: true,
            would_win: [false, true],
        };
        let (mut score, script) = (1.0, Script::compile(source, ["points"].into_iter()).map_err(Failure::Error)?);
        script
            .run(&situation, &[("points".to_owned(), Value::Number(5.0))], &mut score, &mut 10_000)
            .map(|answer| (answer, score))
    }

    #[test]
    fn a_script_reads_the_board_and_changes_the_score() {
        assert_eq!(run("score += points * column; board.at(1, 1)"), Ok((Answer::Word("opponent".into()), 16.0)));
        assert_eq!(run("score = turn; they_would_win"), Ok((Answer::Word("yes".into()), 2.0)));
        assert_eq!(run("board.at(0, 9)"), Ok((Answer::Word("outside".into()), 1.0)));
    }

    #[test]
    fn a_misspelt_variable_is_found_before_any_move_and_the_small_library_works() {
        assert!(Script::compile("score += colum;", [].into_iter()).unwrap_err().to_string().contains("colum"));
        let sum = "score = abs(-2) + min(1, 3) + max(0, 1) + [7, 8].len() + round(1.6).to_int() + sqrt(floor(9.5)) + row.to_float();";
        assert_eq!(run(sum), Ok((Answer::Nothing, 12.0)));
    }

    #[test]
    fn an_endless_script_runs_out_of_steps_even_if_it_catches_errors() {
        for source in ["loop {}", "loop { try { loop {} } catch {} }"] {
            assert_eq!(run(source), Err(Failure::OutOfSteps));
        }
    }

    #[test]
    fn nothing_outside_the_sandbox_is_within_reach() {
        let sources = [
            "import \"notes\" as notes;",
            "eval(\"1\")",
            "sleep(1)",
            "timestamp()",
            "let s = \"x\"; loop { s += s; }",
            "fn down() { down() } down()",
            "score = 1.0 / 0.0;",
            "score = \"many\";",
        ];
        for source in sources {
            assert!(matches!(run(source), Err(Failure::Error(_))), "{source}");
        }
    }
}
