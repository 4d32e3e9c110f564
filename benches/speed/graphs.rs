//! How fast strategies play, and how a tournament scales.

use tempfile::TempDir;

use super::by_hand;
use super::measure::{Outcome, medians, number, playgraph, timed};

const GAMES: u64 = 400_000;
const OPENING: u32 = 4;

/// A tournament of one strategy against itself, in a folder of its own.
fn mirror_match(folder: &TempDir, strategy: &str, games: u64) -> Outcome<String> {
    let file = folder.path().join("match.yaml");
    std::fs::write(&file, format!("games: {games}\nopening: {OPENING}\nplayers: [{strategy}, {strategy}]"))?;
    Ok(file.to_string_lossy().into_owned())
}

pub fn against_hand() -> Outcome<()> {
    against("empathic-joe", || by_hand::play(by_hand::empathic_joe, GAMES, OPENING))?;
    against("chaos-ai", || by_hand::play(by_hand::chaos_ai, GAMES, OPENING))
}

fn against(strategy: &str, by_hand: impl Fn() -> u64) -> Outcome<()> {
    let folder = tempfile::tempdir()?;
    let file = mirror_match(&folder, strategy, GAMES)?;
    let [graph, hand, graph_draws, hand_draws] = medians(|_| {
        let ((answer, graph), (drawn, hand)) = (playgraph(&["tournament", &file], 1)?, timed(|| Ok(by_hand()))?);
        Ok([GAMES as f64 / graph, GAMES as f64 / hand, number(&answer, "/pairings/0/drawn")?, drawn as f64])
    })?;
    println!("{strategy}: graph {graph:.0} games/s, by hand {hand:.0} games/s: {:.2} times the time", hand / graph);
    println!("  (draws, as a sign that both play alike: {graph_draws} and {hand_draws} of {GAMES})");
    Ok(())
}

/// Two strategies that differ only in whether their one question is a script.
pub fn script_against_built_in() -> Outcome<()> {
    const GAMES: u64 = 20_000;
    const SCRIPT: &str = "exits: ['yes', 'no']\nscript: 'if column == 4 { \"yes\" } else { \"no\" }'\n\
        wording:\n  en: |\n    name = Middle\n    sentence = In the middle?\n    help = Asks for the middle column.";
    let folder = tempfile::tempdir()?;
    std::fs::create_dir(folder.path().join("blocks"))?;
    std::fs::write(folder.path().join("blocks/middle.yaml"), SCRIPT)?;
    let run = |question: &str| {
        let nodes =
            format!("a: {{block: {question}, exits: {{yes: b}}}}, b: {{block: change-score, with: {{value: 1}}}}");
        std::fs::write(folder.path().join("asks.yaml"), format!("start: a\nnodes: {{{nodes}}}"))?;
        playgraph(&["tournament", &mirror_match(&folder, "asks.yaml", GAMES)?], 1)
    };
    let [script, built_in] = medians(|_| {
        let ((scripted, script), (native, built_in)) = (run("middle")?, run("column-is, with: {column: 4}")?);
        if scripted["pairings"] != native["pairings"] {
            return Err("the two strategies played differently".into());
        }
        Ok([script, built_in].map(|seconds| GAMES as f64 / seconds))
    })?;
    println!(
        "one question: rhai {script:.0} games/s, built in {built_in:.0} games/s: {:.0} times the time",
        built_in / script
    );
    Ok(())
}

pub fn two_threads() -> Outcome<()> {
    let folder = tempfile::tempdir()?;
    let file = mirror_match(&folder, "empathic-joe", GAMES)?;
    for (name, tournament) in [("empathic-joe", file.as_str()), ("the ladder", "ladder")] {
        let [one, two] = medians(|_| {
            Ok([playgraph(&["tournament", tournament], 1)?.1, playgraph(&["tournament", tournament], 2)?.1])
        })?;
        println!("{name}: one thread {one:.2} s, two {two:.2} s: {:.2} times as fast", one / two);
    }
    Ok(())
}

#[cfg(target_os = "linux")]
pub fn ten_times_the_games() -> Outcome<()> {
    use std::process::{Command, Stdio};

    let run = |games: u64| -> Outcome<[f64; 3]> {
        let folder = tempfile::tempdir()?;
        let (mut command, out) = (Command::new(super::measure::PLAYGRAPH), folder.path().join("out"));
        command
            .args(["tournament", &mirror_match(&folder, "empathic-joe", games)?, "--threads", "1", "--out"])
            .arg(&out);
        let (kilobytes, seconds) = timed(|| peak_kilobytes(command.stdout(Stdio::null()).spawn()?))?;
        let results = serde_json::from_slice(&std::fs::read(out.join("results.json"))?)?;
        Ok([seconds, kilobytes / 1024.0, number(&results, "/pairings/0/distinct")?])
    };
    let [time, memory, distinct, more_time, more_memory, more_distinct] = medians(|_| {
        let ([a, b, c], [d, e, f]) = (run(GAMES / 2)?, run(GAMES * 5)?);
        Ok([a, b, c, d, e, f])
    })?;
    println!(
        "{} games to disk {time:.2} s, ten times as many {more_time:.2} s: {:.1} times the time",
        GAMES / 2,
        more_time / time
    );
    println!("  ({memory:.1} MB with {distinct} distinct games, and {more_memory:.1} MB with {more_distinct})");
    Ok(())
}

#[cfg(target_os = "linux")]
fn peak_kilobytes(mut child: std::process::Child) -> Outcome<f64> {
    let mut peak = 0.0;
    loop {
        let status = std::fs::read_to_string(format!("/proc/{}/status", child.id()))?;
        let line =
            status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.trim_end_matches("kB").trim().parse().ok());
        peak = line.unwrap_or(peak);
        match child.try_wait()? {
            Some(ending) if ending.success() => return Ok(peak),
            Some(ending) => return Err(format!("the tournament ended with {ending}").into()),
            None => std::thread::sleep(std::time::Duration::from_millis(2)),
        }
    }
}
