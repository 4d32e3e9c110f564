//! Runs programs and times them.

use std::process::Command;
use std::time::Instant;

use serde_json::Value;

pub type Outcome<T> = Result<T, Box<dyn std::error::Error>>;

const ROUNDS: u64 = 5;

/// The sides take turns, so that a busy machine slows them alike.
pub fn medians<const SIDES: usize>(round: impl FnMut(u64) -> Outcome<[f64; SIDES]>) -> Outcome<[f64; SIDES]> {
    let mut rounds = (0..ROUNDS).map(round).collect::<Outcome<Vec<_>>>()?;
    Ok(std::array::from_fn(|side| {
        rounds.sort_by(|a, b| a[side].total_cmp(&b[side]));
        rounds[rounds.len() / 2][side]
    }))
}

/// The result, and the seconds that it took.
pub fn timed<T>(work: impl FnOnce() -> Outcome<T>) -> Outcome<(T, f64)> {
    let start = Instant::now();
    Ok((std::hint::black_box(work()?), start.elapsed().as_secs_f64()))
}

pub const PLAYGRAPH: &str = env!("CARGO_BIN_EXE_playgraph");

/// The whole command is timed, so its start-up counts against playgraph.
pub fn playgraph(arguments: &[&str], threads: u32) -> Outcome<(Value, f64)> {
    let mut command = Command::new(PLAYGRAPH);
    command.args(arguments).args(["--json", "--threads", &threads.to_string()]);
    timed(|| Ok(serde_json::from_str(&output(&mut command)?)?))
}

/// Runs one of the scripts beside this file, which print JSON.
pub fn peer(script: &str, arguments: &[&str]) -> Outcome<Value> {
    let python = std::env::var("PYTHON").unwrap_or_else(|_| "python3".to_owned());
    let script = format!("{}/benches/speed/{script}", env!("CARGO_MANIFEST_DIR"));
    let answer = output(Command::new(python).arg(script).args(arguments))
        .map_err(|error| format!("`pip install open_spiel bitbully`, or set PYTHON. {error}"))?;
    Ok(serde_json::from_str(&answer)?)
}

pub fn number(answer: &Value, pointer: &str) -> Outcome<f64> {
    Ok(answer.pointer(pointer).and_then(Value::as_f64).ok_or(format!("no {pointer} in {answer}"))?)
}

pub fn output(command: &mut Command) -> Outcome<String> {
    let output = command.output()?;
    if output.status.success() {
        Ok(String::from_utf8(output.stdout)?)
    } else {
        Err(String::from_utf8(output.stderr)?.into())
    }
}
