//! How fast a room full of firms plays.

use super::measure::{Outcome, medians, number, playgraph};

const FIRMS: [&str; 7] =
    ["matcher", "cost-plus", "premium", "undercutter", "best-reply", "forgiving-punisher", "never-forgiving-punisher"];
const ENTRANTS: usize = 30;
const MARKETS_EACH: f64 = 1000.0;

/// Thirty entrants at tables of five: in the standard market, and in one with luck and three times as many prices.
pub fn tables_of_five() -> Outcome<()> {
    let players: Vec<&str> = FIRMS.into_iter().cycle().take(ENTRANTS).collect();
    for (title, more) in
        [("standard", ""), ("21 prices, noise and mistakes", ", price-step: 0.3, noise: 10, mistakes: 5")]
    {
        let folder = tempfile::tempdir()?;
        let [file, out] = ["room.yaml", "out"].map(|name| folder.path().join(name).to_string_lossy().into_owned());
        let scenario = format!("{{firms: 5{more}}}");
        let yaml = format!("game: price-war\nscenario: {scenario}\ngames: {MARKETS_EACH}\nplayers: {players:?}");
        std::fs::write(&file, yaml)?;
        let [played, saved] = medians(|_| {
            let (answer, played) = playgraph(&["tournament", &file], 2)?;
            if number(&answer, &format!("/standings/{}/played", ENTRANTS - 1))? != MARKETS_EACH {
                return Err("not every entrant played all its markets".into());
            }
            Ok([played, playgraph(&["tournament", &file, "--out", &out, "--overwrite"], 2)?.1])
        })?;
        println!(
            "{ENTRANTS} entrants at tables of five, {MARKETS_EACH} markets each, two threads, {title}: \
             {played:.2} s, and {saved:.2} s with all files written"
        );
    }
    Ok(())
}
