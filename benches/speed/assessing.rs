//! How soon "Is it a good game?" has something to show.

use super::measure::{Outcome, medians, number, playgraph};

const GAMES: [&str; 7] = ["gomoku", "hex", "reversi", "clobber", "yavalath", "connect-five", "hex:size=4"];

/// The first stage is what the designer shows first. It has one thread, as on the site.
pub fn first_figures() -> Outcome<()> {
    for game in GAMES {
        let mut games = 0.0;
        let [seconds] = medians(|seed| {
            let (answer, seconds) = playgraph(&["assess", game, "--stages", "1", "--seed", &seed.to_string()], 1)?;
            games = number(&answer, "/games")?;
            Ok([seconds])
        })?;
        let (answer, all) = playgraph(&["assess", game], 2)?;
        println!(
            "{game}: first figures from about {games} games after {seconds:.2} s on one thread; \
             all stages, with {} games, after {all:.1} s on two",
            number(&answer, "/games")?
        );
    }
    Ok(())
}
