//! MCTS beside OpenSpiel's, and the solver beside BitBully.

use std::path::Path;
use std::process::Command;

use super::measure::{Outcome, PLAYGRAPH, medians, number, output, peer, playgraph, timed};

const SIMULATIONS: &str = "70000";
const OPEN_SPIEL: &str = "open_spiel_peer.py";

pub fn simulations() -> Outcome<()> {
    let [own, theirs] = medians(|round| {
        let seed = round.to_string();
        let (answer, seconds) = playgraph(&["advise", "--player", &format!("mcts:{SIMULATIONS}"), "--seed", &seed], 1)?;
        Ok([
            number(&answer, "/simulations")? / seconds,
            number(&peer(OPEN_SPIEL, &["speed", SIMULATIONS, &seed])?, "")?,
        ])
    })?;
    println!("mcts:{SIMULATIONS}: {own:.0} simulations/s, OpenSpiel {theirs:.0}: {:.1} times as fast", own / theirs);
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
