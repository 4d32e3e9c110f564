//! Measures playgraph beside its peers in one run, and prints the ratios. See `docs/performance.md`.

mod by_hand;

use std::error::Error;
use std::process::Command;
use std::time::Instant;

use serde_json::Value;

const ROUNDS: u64 = 5;
const GAMES: u64 = 400_000;
const OPENING: u32 = 4;
const SIMULATIONS: u32 = 70_000;

type Outcome<T> = Result<T, Box<dyn Error>>;

fn main() -> Outcome<()> {
    graphs()?;
    engine()
}

fn graphs() -> Outcome<()> {
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("joe.yaml");
    std::fs::write(&file, format!("games: {GAMES}\nopening: {OPENING}\nplayers: [empathic-joe, empathic-joe]"))?;
    let mut draws = [0, 0];
    let [graph, hand] = medians(|_| {
        let (answer, graph) = timed(|| playgraph(&["tournament", &file.to_string_lossy()]));
        let (drawn, hand) = timed(|| by_hand::play(GAMES, OPENING));
        draws = [answer?["pairings"][0]["drawn"].as_u64().ok_or("no pairing")?, drawn];
        Ok([graph, hand].map(|seconds| GAMES as f64 / seconds))
    })?;
    println!("Empathic Joe: graph {graph:.0} games/s, by hand {hand:.0} games/s: {:.2} times the time", hand / graph);
    println!("  (draws, as a sign that both play alike: {} and {} of {GAMES})", draws[0], draws[1]);
    Ok(())
}

fn engine() -> Outcome<()> {
    let python = std::env::var("PYTHON").unwrap_or_else(|_| "python3".to_owned());
    let [own, peer] = medians(|round| {
        let seed = round.to_string();
        let (answer, seconds) =
            timed(|| playgraph(&["advise", "--player", &format!("mcts:{SIMULATIONS}"), "--seed", &seed]));
        let script = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/open_spiel_mcts.py");
        let peer = output(Command::new(&python).args([script, &SIMULATIONS.to_string(), &seed]))
            .map_err(|error| format!("OpenSpiel did not run; `pip install open_spiel`, or set PYTHON. {error}"))?;
        Ok([answer?["simulations"].as_f64().ok_or("no simulations")? / seconds, peer.trim().parse()?])
    })?;
    println!("mcts:{SIMULATIONS}: {own:.0} simulations/s, OpenSpiel {peer:.0}: {:.1} times as fast", own / peer);
    Ok(())
}

/// Both sides take turns, so that a busy machine slows them alike.
fn medians(mut round: impl FnMut(u64) -> Outcome<[f64; 2]>) -> Outcome<[f64; 2]> {
    let mut rounds = (0..ROUNDS).map(&mut round).collect::<Outcome<Vec<_>>>()?;
    Ok([0, 1].map(|side| {
        rounds.sort_by(|a, b| a[side].total_cmp(&b[side]));
        rounds[rounds.len() / 2][side]
    }))
}

fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (std::hint::black_box(work()), start.elapsed().as_secs_f64())
}

/// The whole command on one thread, so its start-up counts against playgraph.
fn playgraph(arguments: &[&str]) -> Outcome<Value> {
    let answer =
        output(Command::new(env!("CARGO_BIN_EXE_playgraph")).args(arguments).args(["--json", "--threads", "1"]))?;
    Ok(serde_json::from_str(&answer)?)
}

fn output(command: &mut Command) -> Outcome<String> {
    let output = command.output()?;
    if output.status.success() {
        Ok(String::from_utf8(output.stdout)?)
    } else {
        Err(String::from_utf8(output.stderr)?.into())
    }
}
