//! How well the Lab's machines learn, over 100 seeds. See `docs/lab.md`.

use std::process::Command;

use rayon::prelude::*;
use serde_json::Value;

const SEEDS: u64 = 100;

fn playgraph(line: &str) -> Value {
    let output = Command::new(env!("CARGO_BIN_EXE_playgraph")).args(line.split(' ')).arg("--json").output();
    output
        .ok()
        .and_then(|output| serde_json::from_slice(&output.stdout).ok())
        .unwrap_or_else(|| panic!("{line} failed"))
}

fn for_each_seed(line: impl Fn(u64) -> String + Sync) -> Vec<Value> {
    (0..SEEDS).into_par_iter().map(|seed| playgraph(&format!("{} --seed {seed}", line(seed)))).collect()
}

/// What is missing counts as endless.
fn median(runs: &[Value], key: &str) -> f64 {
    let mut figures: Vec<f64> = runs.iter().map(|run| run[key].as_f64().unwrap_or(f64::INFINITY)).collect();
    figures.sort_by(f64::total_cmp);
    (figures[figures.len() / 2] + figures[(figures.len() - 1) / 2]) / 2.0
}

fn hoyle() {
    for (game, flag) in
        ["tic-tac-toe", "achi", "lose-tic-tac-toe"].into_iter().flat_map(|game| [(game, ""), (game, " --no-learning")])
    {
        let runs = for_each_seed(|_| format!("learn hoyle --game {game} --contests 150{flag}"));
        let results: Vec<&Value> = runs.iter().filter_map(|run| run["results"].as_array()).flatten().collect();
        println!(
            "Hoyle, {game}{flag}: median {} contests, mean {:.1}; {} gave up; {:.1}% of all contests lost",
            median(&runs, "contests"),
            results.len() as f64 / SEEDS as f64,
            runs.iter().filter(|run| run["contests"].is_null()).count(),
            100.0 * results.iter().filter(|result| **result == "loss").count() as f64 / results.len() as f64,
        );
    }
}

fn evolution() {
    let runs = for_each_seed(|_| "learn evolve".to_owned());
    let better = runs.iter().filter(|run| run["last_fitness"].as_f64() > run["first_fitness"].as_f64()).count();
    println!(
        "Evolution: better in {better} seeds; median fitness {:.2}, then {:.2}",
        median(&runs, "first_fitness"),
        median(&runs, "last_fitness")
    );
    let runs = for_each_seed(|_| "learn evolve --classroom".to_owned());
    let died = runs.iter().filter(|run| run["died_out"] == true).count();
    println!("As in the classroom: {died} died out, after a median of {} generations", median(&runs, "generations"));
}

fn bags() -> std::io::Result<()> {
    let folder = tempfile::tempdir()?;
    for (slips, seats) in [("cards", &[1][..]), ("squares", &[1, 2])] {
        let file = |seed: u64| folder.path().join(format!("{slips}-{seed}.yaml")).display().to_string();
        let runs = for_each_seed(|seed| format!("learn bags --of {slips} --out {}", file(seed)));
        for seat in seats {
            let proofs = for_each_seed(|seed| format!("prove {} --seat {seat}", file(seed)));
            let safe = proofs.iter().filter(|proof| proof["verdict"] == "never-loses").count();
            println!(
                "Bags of {slips}, seat {seat}: {safe} never lose, after a median of {} games",
                median(&runs, "games")
            );
        }
    }
    Ok(())
}

fn main() -> std::io::Result<()> {
    evolution();
    bags()?;
    hoyle();
    Ok(())
}
