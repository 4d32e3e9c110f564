//! Lets `perfect` play from the start, and times each of its moves. See `docs/performance.md`.

use std::fs;
use std::process::Command;
use std::time::Instant;

use serde_json::Value;

type Outcome<T> = Result<T, Box<dyn std::error::Error>>;

const OPPONENTS: [&str; 11] = [
    "random",
    "starter",
    "average-joe",
    "empathic-joe",
    "watchdog",
    "chaos-ai",
    "fox",
    "owl",
    "champion",
    "dragon",
    "mcts:10000",
];
const GAMES: u32 = 20;
const TARGET_SECONDS: f64 = 2.0;

fn main() -> Outcome<()> {
    let (folder, mut seconds, mut starts) = (tempfile::tempdir()?, Vec::new(), [0, 0]);
    let [file, out] = ["duel.yaml", "out"].map(|name| folder.path().join(name).display().to_string());
    for opponent in OPPONENTS {
        fs::write(&file, format!("games: {GAMES}\nplayers: [perfect, '{opponent}']"))?;
        playgraph(&["tournament", &file, "--out", &out, "--overwrite"])?;
        for line in fs::read_to_string(format!("{out}/games.jsonl"))?.lines() {
            let game: Value = serde_json::from_str(line)?;
            let (moves, seat): (Vec<String>, _) =
                (serde_json::from_value(game["moves"].clone())?, usize::from(game["first"] != "perfect"));
            starts[usize::from(game["winner"] != 1)] += 1 - seat;
            for ply in (seat..moves.len()).step_by(2) {
                // A process of its own, so that no move gains from the search for the one before.
                let start = Instant::now();
                playgraph(&["advise", "--player", "perfect", "--moves", &moves[..ply].concat()])?;
                seconds.push(start.elapsed().as_secs_f64());
            }
        }
    }
    seconds.sort_by(f64::total_cmp);
    let [usual, slow, slowest] = [50, 99, 100].map(|percentile| seconds[(seconds.len() - 1) * percentile / 100]);
    println!("Of the games that it started, perfect won {} and failed to win {}", starts[0], starts[1]);
    println!("{} moves: median {usual:.3} s, slowest {slowest:.2} s", seconds.len());
    println!("99% within {slow:.2} s, {:.2} times the target", slow / TARGET_SECONDS);
    Ok(())
}

fn playgraph(arguments: &[&str]) -> Outcome<()> {
    let output = Command::new(env!("CARGO_BIN_EXE_playgraph")).args(arguments).output()?;
    if output.status.success() { Ok(()) } else { Err(String::from_utf8(output.stderr)?.into()) }
}
