//! Scripts calculate as pupils do at school, and get the same result on every machine.

use rhai::{Dynamic, Engine, EvalAltResult};

type Calculated = Result<Dynamic, Box<EvalAltResult>>;

#[derive(Clone, Copy)]
struct Operator {
    symbol: &'static str,
    /// `None` if the result is no whole number.
    whole: fn(i64, i64) -> Option<i64>,
    real: fn(f64, f64) -> f64,
}

/// To Rhai's own, `1 / 2` is 0, `-1 % 7` is -1, and `0.5 * 2` cannot name a column.
const OPERATORS: [Operator; 6] = [
    Operator { symbol: "+", whole: i64::checked_add, real: |a, b| a + b },
    Operator { symbol: "-", whole: i64::checked_sub, real: |a, b| a - b },
    Operator { symbol: "*", whole: i64::checked_mul, real: |a, b| a * b },
    Operator { symbol: "/", whole: |a, b| a.checked_div(b).filter(|quotient| quotient * b == a), real: |a, b| a / b },
    Operator { symbol: "%", whole: i64::checked_rem_euclid, real: f64::rem_euclid },
    Operator { symbol: "**", whole: |a, b| a.checked_pow(b.try_into().ok()?), real: libm::pow },
];

pub fn register(engine: &mut Engine) {
    // Fast operators are Rhai's own, whatever is registered.
    engine.set_fast_operators(false);
    for operator in OPERATORS {
        let symbol = operator.symbol;
        let assigning = format!("{}=", operator.symbol);
        engine.register_fn(symbol, move |a: i64, b: i64| operator.apply(&a.into(), &b.into()));
        engine.register_fn(symbol, move |a: i64, b: f64| operator.apply(&a.into(), &b.into()));
        engine.register_fn(symbol, move |a: f64, b: i64| operator.apply(&a.into(), &b.into()));
        engine.register_fn(symbol, move |a: f64, b: f64| operator.apply(&a.into(), &b.into()));
        engine.register_fn(&assigning, move |a: &mut Dynamic, b: i64| operator.apply(a, &b.into()).map(|new| *a = new));
        engine.register_fn(&assigning, move |a: &mut Dynamic, b: f64| operator.apply(a, &b.into()).map(|new| *a = new));
    }
    // Adding zero turns -0 into 0.
    engine.register_fn("round", |number: f64| whole_if_it_is(number.round() + 0.0));
    engine.register_fn("floor", |number: f64| whole_if_it_is(number.floor() + 0.0));
    engine.register_fn("to_int", |number: f64| number as i64);
    for name in ["round", "floor", "to_int"] {
        engine.register_fn(name, |whole: i64| whole);
    }
    engine.register_fn("to_float", |whole: i64| whole as f64).register_fn("to_float", |number: f64| number);
    engine.register_fn("sqrt", |whole: i64| whole_if_it_is((whole as f64).sqrt()));
    engine.register_fn("sqrt", |number: f64| whole_if_it_is(number.sqrt()));
}

impl Operator {
    fn apply(self, a: &Dynamic, b: &Dynamic) -> Calculated {
        if let (Ok(a), Ok(b)) = (a.as_int(), b.as_int())
            && let Some(whole) = (self.whole)(a, b)
        {
            return Ok(whole.into());
        }
        match number(a).zip(number(b)).map(|(a, b)| (self.real)(a, b)) {
            // `1.0 / 0.0` is how a script writes infinity.
            Some(result) if result.is_finite() || a.is_float() || b.is_float() => Ok(whole_if_it_is(result)),
            _ => Err(EvalAltResult::ErrorArithmetic(format!("{a} {} {b}", self.symbol), rhai::Position::NONE).into()),
        }
    }
}

pub fn number(value: &Dynamic) -> Option<f64> {
    value.as_float().ok().or(value.as_int().ok().map(|whole| whole as f64))
}

/// Only a whole number can count a loop or name a cell.
fn whole_if_it_is(number: f64) -> Dynamic {
    let whole = number as i64;
    if number.abs() < 1e15 && (whole as f64).to_bits() == number.to_bits() { whole.into() } else { number.into() }
}
