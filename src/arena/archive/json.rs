//! `results.json`.

use std::io::BufReader;

use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::{Value, json};

use super::edition;
use crate::arena::tournament::statistics::Interval;
use crate::arena::tournament::{Lineup, Pairing, Rejected, Results, Setup, Standing, Tally};
use crate::base::chance::Seed;
use crate::base::format::FORMAT;
use crate::base::number;
use crate::base::storage::Location;

pub const RESULTS: &str = "results.json";

/// What the run itself said when it ended.
pub(super) fn was_finished(folder: &Location) -> bool {
    #[derive(serde::Deserialize)]
    struct Head {
        complete: bool,
    }
    let Ok(file) = folder.join(RESULTS).open() else { return false };
    serde_json::from_reader(BufReader::new(file)).is_ok_and(|head: Head| head.complete)
}

/// Equal for two tournaments that play the same games.
pub fn fingerprint(setup: &Setup, lineup: &Lineup) -> String {
    let settings = [setup.system as u64, setup.games, setup.opening.into(), setup.rules.max_steps];
    let print = settings.into_iter().fold(setup.seed.with_text(&setup.game.full_name()), Seed::with);
    let print = lineup.entrants.iter().fold(print, |print, entrant| {
        let print =
            print.with_text(&entrant.name).with(entrant.spec.checked().map_or(0, |strategy| strategy.fingerprint().0));
        let print = entrant.past.seeds.iter().fold(print, |print, seed| print.with(seed.0));
        entrant
            .spec
            .net_file()
            .into_iter()
            .flat_map(|file| &file.bytes)
            .fold(print, |print, byte| print.with((*byte).into()))
    });
    format!("{:016x}", print.0)
}

/// What is known before the first game.
pub fn header_json(setup: &Setup, lineup: &Lineup) -> Value {
    let mut header = json!({
        "format": FORMAT,
        "edition": if lineup.change_of_rules(setup).is_some() { edition::FIRST } else { edition::CURRENT },
        "name": setup.name,
        "game": setup.game.name_in_files(),
        "system": setup.system.name(),
        "games": setup.games,
        "opening": setup.opening,
        "seed": setup.seed.0,
        "forbid": setup.rules.forbid,
        "max_steps": setup.rules.max_steps,
        "fingerprint": fingerprint(setup, lineup),
        "complete": false,
    });
    if let Some(market) = setup.game.market() {
        header["scenario"] = market.scenario.to_json();
    }
    header
}

/// The pairings are made one at a time as they are written, since there may be 130,000.
pub struct ResultsJson<'a>(pub &'a Results);

struct Pairings<'a>(&'a Results);

const PAIRINGS: &str = "pairings";

impl Serialize for ResultsJson<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(None)?;
        for (key, value) in without_pairings(self.0).as_object().into_iter().flatten() {
            if key == PAIRINGS {
                map.serialize_entry(key, &Pairings(self.0))?
            } else {
                map.serialize_entry(key, value)?
            }
        }
        map.end()
    }
}

impl Serialize for Pairings<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let results = self.0;
        if results.setup.has_tables() {
            let met = results.pairings.iter().filter(|pairing| pairing.tally.played() > 0);
            return serializer.collect_seq(met.map(|pairing| shared_tables_json(results, pairing)));
        }
        serializer.collect_seq(results.pairings.iter().map(|pairing| pairing_json(results, pairing)))
    }
}

fn shared_tables_json(results: &Results, pairing: &Pairing) -> Value {
    let Pairing { a, b, tally, distinct, .. } = pairing;
    json!({
        "a": results.name(*a), "b": results.name(*b),
        "won": tally.won, "drawn": tally.drawn, "lost": tally.lost, "distinct": distinct,
        "profit": pairing.profits().map(|profits| profits.map(number::json)),
    })
}

fn pairing_json(results: &Results, whole: &Pairing) -> Value {
    let Pairing { round, a, b, tally, distinct, winner, by_lot, .. } = whole;
    let counts = |Tally { won, drawn, lost }| [won, drawn, lost];
    let mut pairing = json!({
        "a": results.name(*a), "b": results.name(*b), "round": round + 1,
        "won": tally.won, "drawn": tally.drawn, "lost": tally.lost, "distinct": distinct,
        "by_seat": whole.by_seat.map(counts), "exact": whole.is_exact(), "interval": results.interval(whole).map(ends),
    });
    if let Some(profits) = whole.profits() {
        pairing["profit"] = json!(profits.map(number::json));
    }
    if let Some(winner) = winner {
        pairing["winner"] = json!(results.name(*winner));
        pairing["by_lot"] = json!(by_lot);
    }
    pairing
}

fn without_pairings(results: &Results) -> Value {
    let standing = |Standing { rank, entrant, points, tally }: &Standing| {
        let mut standing = json!({
            "rank": rank, "name": results.name(*entrant), "file": results.lineup.entrants[*entrant].file,
            "points": number::json(*points), "played": tally.played(), "won": tally.won, "drawn": tally.drawn,
            "lost": tally.lost,
        });
        if let Some(rating) = results.statistics.ratings.get(*entrant) {
            standing["rating"] = rounded(rating.elo, 10.0);
            standing["margin"] = json!(rating.margin.map(|margin| rounded(margin, 10.0)));
        }
        if let Some(margin) = results.statistics.profit_margins.get(*entrant) {
            standing["profit_margin"] = json!(margin.map(|margin| rounded(margin, 100.0)));
            standing["bust"] = json!(results.busts(*entrant));
        }
        standing
    };
    let mut all = header_json(&results.setup, &results.lineup);
    all["complete"] = json!(results.is_complete);
    all["standings"] = results.standings.iter().map(standing).collect();
    all[PAIRINGS] = Value::Null;
    all["byes"] = results.byes().map(|entrant| results.name(entrant)).collect();
    let rejected = |one: &Rejected| {
        let causes: Vec<String> = one.causes().map(|cause| cause.to_string()).collect();
        json!({"file": one.file, "error": causes.join("\n")})
    };
    all["rejected"] = results.lineup.rejected.iter().map(rejected).collect();
    if let Some(market) = results.setup.game.market() {
        let scenario = &market.scenario;
        for (key, yardstick) in [("equilibrium", scenario.equilibrium()), ("best_common", scenario.best_common())] {
            all[key] = json!(yardstick.map(|yardstick| rounded(yardstick.profit, 100.0)));
        }
    }
    all["lead_is_clear"] = json!(results.statistics.lead_is_clear);
    all["circle"] = json!(results.statistics.circle.map(|circle| circle.entrants.map(|entrant| results.name(entrant))));
    all["warnings"] = results.notes().iter().map(ToString::to_string).collect();
    all
}

fn ends(Interval { low, high }: Interval) -> [Value; 2] {
    [low, high].map(|end| rounded(end, 1e4))
}

fn rounded(figure: f64, steps_per_unit: f64) -> Value {
    number::json((figure * steps_per_unit).round() / steps_per_unit)
}
