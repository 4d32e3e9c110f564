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

/// Those that Rhai has otherwise: there `1 / 2` is 0, `-1 % 7` is -1, and `2 ** -1` fails.
const OPERATORS: [Operator; 3] = [
    Operator { symbol: "/", whole: |a, b| a.checked_div(b).filter(|quotient| quotient * b == a), real: |a, b| a / b },
    Operator { symbol: "%", whole: i64::checked_rem_euclid, real: f64::rem_euclid },
    Operator { symbol: "**", whole: |a, b| a.checked_pow(b.try_into().ok()?), real: libm::pow },
];

pub fn register(engine: &mut Engine) {
    // Fast operators are Rhai's own, whatever is registered.
    engine.set_fast_operators(false);
    for operator in OPERATORS {
        let Operator { symbol, real, .. } = operator;
        engine.register_fn(symbol, move |a: i64, b: i64| operator.apply(&a.into(), &b.into()));
        engine.register_fn(symbol, move |a: i64, b: f64| real(a as f64, b));
        engine.register_fn(symbol, move |a: f64, b: i64| real(a, b as f64));
        engine.register_fn(symbol, real);
        engine.register_fn(format!("{symbol}="), move |a: &mut Dynamic, b: Dynamic| {
            operator.apply(a, &b).map(|result| *a = result)
        });
    }
    engine.register_fn("round", |number: f64| whole_if_it_fits(number.round()));
    engine.register_fn("floor", |number: f64| whole_if_it_fits(number.floor()));
    engine.register_fn("to_int", |number: f64| number as i64);
    for name in ["round", "floor", "to_int"] {
        engine.register_fn(name, |whole: i64| whole);
    }
    engine.register_fn("to_float", |whole: i64| whole as f64).register_fn("to_float", |number: f64| number);
    engine.register_fn("sqrt", |whole: i64| (whole as f64).sqrt()).register_fn("sqrt", f64::sqrt);
}

impl Operator {
    fn apply(self, a: &Dynamic, b: &Dynamic) -> Calculated {
        if let (Ok(a), Ok(b)) = (a.as_int(), b.as_int())
            && let Some(whole) = (self.whole)(a, b)
        {
            return Ok(whole.into());
        }
        match number(a).zip(number(b)).map(|(a, b)| (self.real)(a, b)) {
            Some(result) if result.is_finite() => Ok(result.into()),
            _ => Err(EvalAltResult::ErrorArithmetic(format!("{a} {} {b}", self.symbol), rhai::Position::NONE).into()),
        }
    }
}

pub fn number(value: &Dynamic) -> Option<f64> {
    value.as_float().ok().or(value.as_int().ok().map(|whole| whole as f64))
}

/// Only a whole number can count a loop or name a cell.
fn whole_if_it_fits(number: f64) -> Dynamic {
    if number.abs() < 1e15 { (number as i64).into() } else { number.into() }
}
