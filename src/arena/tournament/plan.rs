//! Writing a tournament file.

use std::path::MAIN_SEPARATOR;

use serde_json::json;

use super::candidates::Candidate;
use super::file::typed_game;
use super::setup::Setup;
use crate::base::format::FORMAT;
use crate::base::problem::Problem;
use crate::base::storage::Location;
use crate::base::{limits, yaml};
use crate::engine::strategy::{GAME_RULES, bundled};
use crate::games::catalog;

#[derive(Clone, Debug)]
pub struct Plan {
    pub setup: Setup,
    pub players: Vec<Listing>,
}

/// An item of `players`, wherever the file may be saved.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Listing {
    /// An engine or a bundled strategy.
    Name(String),
    Path(Location),
}

impl Listing {
    /// `folder` is where the candidate's path counts from.
    pub fn of(Candidate { file, .. }: &Candidate, folder: &Location) -> Self {
        if catalog::is_engine(file) || bundled::all().contains_key(file) {
            return Self::Name(file.clone());
        }
        Self::Path(folder.join(file).identity())
    }

    fn seen_from(&self, folder: &Location) -> String {
        let whole = match self {
            Self::Name(name) => return name.clone(),
            Self::Path(path) => path.identity(),
        };
        let near = pathdiff::diff_paths(&whole, folder.identity()).unwrap_or_else(|| whole.path().to_owned());
        match near.to_string_lossy().replace(MAIN_SEPARATOR, "/") {
            near if near.is_empty() => "./".to_owned(),
            near if whole.is_folder() => near + "/",
            near => near,
        }
    }
}

impl Plan {
    pub fn save(&self, path: &Location) -> Result<(), Problem> {
        let Setup { name, game, system, games, opening, seed, rules } = &self.setup;
        let folder = &path.folder();
        let is_this_game = |typed: &String| catalog::find_game(typed, folder).is_ok_and(|found| found == *game);
        let (named, game_rules) =
            match typed_game(path).filter(|typed| game.definition().is_some() && is_this_game(typed)) {
                Some(typed) => (typed, None),
                None => catalog::name_for(game, Some(folder)),
            };
        let mut form = json!({
            "format": FORMAT, "name": name, "game": named, "system": system.name(),
            "games": games, "opening": opening, "seed": seed.0,
        });
        if let Some(market) = game.market()
            && !market.scenario.in_short().is_empty()
        {
            form["scenario"] = market.scenario.to_json();
        }
        if !rules.forbid.is_empty() {
            form["forbid"] = json!(rules.forbid);
        }
        if rules.max_steps < limits::STEPS {
            form["max-steps"] = json!(rules.max_steps);
        }
        form["players"] = self.players.iter().map(|player| player.seen_from(&path.folder())).collect();
        if let Some(game_rules) = game_rules {
            form[GAME_RULES] = json!(game_rules);
        }
        path.write(yaml::write::to_string(&yaml::write::Texts(&form)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::arena::tournament::{System, load};
    use crate::base::chance::Seed;
    use crate::games::catalog::HouseRules;
    use crate::testing::{file, user_of};

    #[test]
    fn a_saved_plan_loads_the_same_from_any_folder() {
        let folder = Location::in_memory();
        let own = file(&folder, "my idea.yaml", &user_of("starter"));
        file(&folder, "in/a.yaml", &user_of("starter"));
        let rules = HouseRules { forbid: vec!["search".to_owned()], max_steps: 900 };
        let usual = Setup::new("No: 1 #cup", &catalog::default_game(), System::Knockout);
        let players = vec![Listing::Name("mcts:10".to_owned()), Listing::Path(own), Listing::Path(folder.join("in"))];
        let plan = Plan { setup: Setup { opening: 3, seed: Seed(u64::MAX), rules, ..usual }, players };
        for place in ["cup.yaml", "in/cup.yaml", "else/where/cup.yaml"] {
            plan.save(&folder.join(place)).unwrap();
            let (setup, candidates) = load(&folder.join(place)).unwrap();
            assert_eq!(setup, plan.setup);
            let entries = candidates.iter().filter(|candidate| !candidate.is_skipped);
            assert_eq!(entries.map(|candidate| candidate.spec.is_ok()).collect::<Vec<_>>(), [true; 3]);
        }
    }
}
