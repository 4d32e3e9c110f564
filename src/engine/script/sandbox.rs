//! The engine that runs scripts. It offers no files, no network and no clock, and bounds time, stack and memory.

use std::cell::Cell;

use rhai::packages::{ArithmeticPackage, BasicIteratorPackage, LogicPackage, Package};
use rhai::{Dynamic, Engine, EvalAltResult, ImmutableString, OptimizationLevel, Position};

use super::{arithmetic, stack, tokens};
use crate::base::limits;
use crate::engine::game::{Cells, Seat};

thread_local! {
    pub static ENGINE: Engine = sandbox();
    pub static OPERATIONS_ALLOWED: Cell<u64> = const { Cell::new(0) };
    pub static OPERATIONS_DONE: Cell<u64> = const { Cell::new(0) };
    /// What using long lists has cost, beside the operations that Rhai counts.
    pub static SURCHARGE: Cell<u64> = const { Cell::new(0) };
}

/// A map's key takes as much memory as so many items of a list.
const ITEMS_PER_KEY: usize = 8;
/// Copying so many items takes about as long as one operation.
const ITEMS_PER_STEP: usize = 8;

#[derive(Clone)]
pub struct Board {
    pub cells: Cells,
    pub me: Seat,
}

/// Built from only the packages that scripts need, since the full engine can sleep and print.
fn sandbox() -> Engine {
    let mut engine = Engine::new_raw();
    ArithmeticPackage::new().register_into_engine(&mut engine);
    LogicPackage::new().register_into_engine(&mut engine);
    BasicIteratorPackage::new().register_into_engine(&mut engine);
    engine.disable_symbol("eval").set_strict_variables(true).set_fail_on_invalid_map_property(true);
    // The optimiser would calculate by Rhai's rules, and outside the limits.
    engine.set_optimization_level(OptimizationLevel::None);
    #[allow(deprecated, reason = "Rhai marks its newer hooks so")]
    engine.on_parse_token(|token, _, _| tokens::watch(token));
    arithmetic::register(&mut engine);
    engine.register_fn("len", |list: &mut rhai::Array| list.len() as i64);
    register_board(&mut engine);
    set_limits(&mut engine);
    engine
}

fn register_board(engine: &mut Engine) {
    engine.register_type_with_name::<Board>("board");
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
    engine.register_get("hexagons", |board: &mut Board| board.cells.has_hexagons);
}

/// Small values keep each operation cheap, and shallow nesting keeps the stack small.
fn set_limits(engine: &mut Engine) {
    engine.set_max_string_size(limits::SCRIPT_VALUE).set_max_array_size(limits::SCRIPT_VALUE);
    engine.set_max_map_size(limits::SCRIPT_VALUE / ITEMS_PER_KEY);
    engine.set_max_variables(limits::SCRIPT_VARIABLES);
    engine.set_max_call_levels(limits::SCRIPT_CALLS).set_max_expr_depths(48, 32);
    // Rhai does not measure a list after `list[0] = list`, so each variable is measured when it is used.
    // `this` is no variable, and would get past that.
    engine.disable_symbol("this");
    #[allow(deprecated, reason = "Rhai marks its newer hooks so")]
    engine.on_var(|name, _, context| {
        let items = context.scope().get(name).map_or(0, items_in);
        if items > limits::SCRIPT_VALUE {
            return Err(EvalAltResult::ErrorDataTooLarge(name.to_owned(), Position::NONE).into());
        }
        SURCHARGE.set(SURCHARGE.get() + (items / ITEMS_PER_STEP) as u64);
        Ok(None)
    });
    engine.on_progress(|done| {
        OPERATIONS_DONE.set(done + SURCHARGE.get());
        (OPERATIONS_DONE.get() > OPERATIONS_ALLOWED.get() || stack::is_full()).then_some(Dynamic::UNIT)
    });
}

fn items_in(value: &Dynamic) -> usize {
    if let Ok(list) = value.as_array_ref() {
        list.iter().map(|item| 1 + items_in(item)).sum()
    } else if let Ok(map) = value.as_map_ref() {
        map.values().map(|item| ITEMS_PER_KEY + items_in(item)).sum()
    } else {
        0
    }
}
