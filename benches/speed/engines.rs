//! MCTS beside OpenSpiel's, and the solver beside BitBully.

use std::path::Path;
use std::process::Command;

use super::measure::{Outcome, PLAYGRAPH, medians, number, output, peer, playgraph, timed};

const SIMULATIONS: &str = "70000";
const DOTS: &str = "dots-and-boxes";
const OPEN_SPIEL: &str = "open_spiel_peer.py";

pub fn simulations() -> Outcome<()> {
    against_open_spiel(&["connect-four", DOTS])
}

pub fn files_against_open_spiel() -> Outcome<()> {
    against_open_spiel(&["hex", "reversi", "gomoku"])
}

fn against_open_spiel(games: &[&str]) -> Outcome<()> {
    for game in games {
        let [own, theirs] = medians(|round| {
            let theirs = peer(OPEN_SPIEL, &["speed", game, SIMULATIONS, &round.to_string()])?;
            // OpenSpiel's start-up is not counted either.
            Ok([SIMULATIONS.parse::<f64>()? / search_seconds(game, SIMULATIONS, round)?, number(&theirs, "")?])
        })?;
        println!(
            "{game}, mcts:{SIMULATIONS}: {own:.0} simulations/s, OpenSpiel {theirs:.0}: {:.1} times as fast",
            own / theirs
        );
    }
    Ok(())
}

/// Connect-four, played from its file and by the hand-written code.
pub fn file_against_hand() -> Outcome<()> {
    // The usual rules would get the hand-written code. No game lasts long enough for this change to matter.
    const FROM_FILE: &str = "connect-four:{longest: 499}";
    for simulations in [SIMULATIONS, "700000"] {
        let seconds = |game, round| search_seconds(game, simulations, round);
        let [file, hand] = medians(|round| Ok([seconds(FROM_FILE, round)?, seconds("connect-four", round)?]))?;
        println!(
            "connect-four, mcts:{simulations}: as a file {file:.3} s, by hand {hand:.3} s: {:.2} times the time",
            file / hand
        );
    }
    Ok(())
}

/// Without the program's start-up.
fn search_seconds(game: &str, simulations: &str, seed: u64) -> Outcome<f64> {
    let start_up = advice_seconds(game, "mcts", "1", seed)?;
    Ok(advice_seconds(game, "mcts", simulations, seed)? - start_up)
}

/// After a first move that leaves no symmetry, so that no moves are merged.
fn advice_seconds(game: &str, engine: &str, simulations: &str, seed: u64) -> Outcome<f64> {
    let moves = match game {
        DOTS => "a1-b1",
        "hex" | "gomoku" => "c1",
        "reversi" => "d3",
        _ => "3",
    };
    let player = format!("{engine}:{simulations}");
    Ok(playgraph(&["advise", "--game", game, "--moves", moves, "--player", &player, "--seed", &seed.to_string()], 1)?.1)
}

/// The net against playouts, at equal simulations and at equal time.
pub fn net() -> Outcome<()> {
    let seconds = |engine, round| advice_seconds(DOTS, engine, SIMULATIONS, round);
    let [net, playouts] = medians(|round| Ok([seconds("net", round)?, seconds("mcts", round)?]))?;
    println!(
        "advice at {SIMULATIONS} simulations: net {net:.3} s, playouts {playouts:.3} s: {:.2} times the time",
        net / playouts
    );
    let compare = |a: &str, b: &str, games| playgraph(&["compare", a, b, "--game", DOTS, "--games", games], 2);
    let [net, playouts] =
        medians(|_| Ok([compare("net:10000", "net:10000", "4")?.1, compare("mcts:10000", "mcts:10000", "4")?.1]))?;
    let in_equal_time = format!("mcts:{:.0}", 10_000.0 * net / playouts);
    for (a, b) in [("net:1000", "mcts:1000"), ("net:10000", "mcts:10000"), ("net:10000", &in_equal_time)] {
        let answer = compare(a, b, "400")?.0;
        println!("{a} against {b}: {:.1}% of the points in 400 games", 100.0 * number(&answer, "/share")?);
    }
    Ok(())
}

/// OpenSpiel needs over an hour for these games at 70,000 simulations, so fewer are usual.
pub fn strength() -> Outcome<()> {
    let simulations = std::env::var("SIMULATIONS").unwrap_or_else(|_| "2000".to_owned());
    let answer = peer(OPEN_SPIEL, &["match", &simulations, "400", PLAYGRAPH])?;
    let [won, drawn, lost] = [number(&answer, "/won")?, number(&answer, "/drawn")?, number(&answer, "/lost")?];
    let share = 100.0 * (won + drawn / 2.0) / (won + drawn + lost);
    println!(
        "mcts:{simulations} against OpenSpiel's: {won} won, {drawn} drawn, {lost} lost: {share:.1}% of the points"
    );
    Ok(())
}

pub fn solver() -> Outcome<()> {
    let folder = std::env::var("POSITIONS").map_err(|_| "set POSITIONS to the folder with Pascal Pons's test sets")?;
    for set in ["L2_R2", "L1_R1", "L1_R2"] {
        let path = Path::new(&folder).join(format!("Test_{set}"));
        let known = std::fs::read_to_string(&path)?;
        let mut command = Command::new(PLAYGRAPH);
        command.args(["solve", "--no-book", "--threads", "1"]).stdin(std::fs::File::open(&path)?);
        let (answers, own) = timed(|| output(&mut command))?;
        if !answers.lines().eq(known.lines()) {
            return Err(format!("a score in {set} is wrong").into());
        }
        let theirs = number(&peer("bitbully_peer.py", &[&path.to_string_lossy()])?, "")?;
        println!("{set}: solver {own:.2} s, BitBully {theirs:.2} s: {:.2} times as fast", theirs / own);
    }
    Ok(())
}
