//! How each team's strategy grew from one saved tournament to the next.
//!
//! Points in a tournament cannot show it, since the rivals grow too. So each saved copy plays
//! the same opponents from the same openings, whatever limit on steps its day had.

use super::{Estimate, Gauntlet, Unit};
use crate::arena::tournament::{Entrant, Lineup, Setup, Today};
use crate::base::job::Job;
use crate::base::problem::Result;
use crate::base::text::{say, text};
use crate::engine::player::PlayerSpec;
use crate::games::catalog;

pub const GAMES_EACH: u64 = 100;

#[derive(Clone, Debug, PartialEq)]
pub struct Progress {
    pub tournaments: Vec<String>,
    pub opponents: Vec<String>,
    pub unit: Unit,
    /// The best in its latest tournament comes first.
    pub teams: Vec<Team>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Team {
    /// As in its latest tournament.
    pub name: String,
    file: String,
    /// For each tournament in which it took part: its result against the opponents.
    pub results: Vec<Option<Estimate>>,
}

/// `saved` are in their order in time. A business game is played in the last one's scenario.
/// `None` if the job was cancelled.
pub async fn measure(saved: &[(Setup, Lineup)], job: &Job) -> Result<Option<Progress>> {
    let game = saved.last().map_or(catalog::default_game(), |(setup, _)| setup.game.under_todays_rules());
    if let Some((other, _)) = saved.iter().find(|(setup, _)| setup.game.name_with_size() != game.name_with_size()) {
        return Err(text!("progress-two-games", name = &other.name, game = game.name_with_size()).into());
    }
    let own = |(day, (_, lineup)): (usize, &(Setup, Lineup))| -> Vec<(usize, Entrant)> {
        lineup
            .entrants
            .iter()
            .filter(|entrant| entrant.is_team() && entrant.past.today != Today::Refused)
            .map(|entrant| (day, entrant.clone()))
            .collect()
    };
    let entries: Vec<(usize, Entrant)> = saved.iter().enumerate().flat_map(own).collect();
    if entries.is_empty() {
        return Err(text!("progress-no-teams").into());
    }
    let gauntlet = Gauntlet { pairs: GAMES_EACH / 2, ..Gauntlet::usual(&game, &PlayerSpec::Random) };
    job.announce(entries.len() as u64 * gauntlet.games());
    let mut results = Vec::new();
    for (_, entrant) in &entries {
        let Some(result) = gauntlet.run(&entrant.spec, job)?.and_then(|passage| passage.marks.mean()) else {
            return Ok(None);
        };
        results.push(result);
    }
    let is_mixed = saved.iter().any(|(setup, _)| setup.game.under_todays_rules() != game);
    let title = |setup: &Setup| match setup.game.variant().filter(|_| is_mixed) {
        Some(scenario) => format!("{} ({scenario})", setup.name),
        None => setup.name.clone(),
    };
    let with_rules = |(setup, lineup): &(Setup, Lineup)| match lineup.change_of_rules(setup) {
        Some(_) => say!("under-todays-rules", name = title(setup)),
        None => title(setup),
    };
    Ok(Some(Progress {
        tournaments: saved.iter().map(with_rules).collect(),
        opponents: gauntlet.opponents.iter().map(PlayerSpec::name).collect(),
        unit: Unit::of(&game),
        teams: teams(&entries, results, saved.len()),
    }))
}

/// A team stays the same while it keeps its name, or else its file.
fn teams(entries: &[(usize, Entrant)], results: Vec<Estimate>, days: usize) -> Vec<Team> {
    let mut teams: Vec<Team> = Vec::new();
    for ((day, entrant), result) in entries.iter().zip(results) {
        let is_named_today = |team: &Team| entries.iter().any(|(when, other)| when == day && other.name == team.name);
        let by_file = || {
            teams
                .iter()
                .position(|team| team.file == entrant.file && team.results[*day].is_none() && !is_named_today(team))
        };
        let known = teams.iter().position(|team| team.name == entrant.name).or_else(by_file);
        let mut results = known.map_or_else(|| vec![None; days], |place| teams.remove(place).results);
        results[*day] = Some(result);
        teams.push(Team { name: entrant.name.clone(), file: entrant.file.clone(), results });
    }
    let latest = |team: &Team| team.results.iter().flatten().last().map_or(0.0, |result| result.value);
    teams.sort_by(|a, b| latest(b).total_cmp(&latest(a)));
    teams
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::storage::Location;
    use crate::testing::{file, user_of};

    fn day(files: &[(&str, &str, &str)]) -> (Setup, Lineup) {
        let folder = Location::in_memory();
        for (stem, name, used) in files {
            file(&folder, &format!("{stem}.yaml"), &format!("name: {name}\n{}", user_of(used)));
        }
        let (setup, candidates) = crate::arena::tournament::load(&folder).unwrap();
        let lineup = Lineup::new(&setup, candidates);
        (setup, lineup)
    }

    #[test]
    fn a_team_is_followed_through_a_new_name_or_file_and_only_a_change_changes_its_share() {
        let mut week = [
            day(&[("a", "Ants", "starter"), ("b", "Bees", "empathic-joe")]),
            day(&[("a", "Ants II", "chaos-ai"), ("b2", "Bees", "empathic-joe"), ("c", "Cats", "starter")]),
        ];
        week[1].0.rules.max_steps = 50;
        let teams = crate::base::job::finish(measure(&week, &Job::default())).unwrap().unwrap().teams;
        assert_eq!(teams.iter().map(|team| team.name.as_str()).collect::<Vec<_>>(), ["Ants II", "Bees", "Cats"]);
        assert!(teams[0].results[0].unwrap().ends()[1] < teams[0].results[1].unwrap().ends()[0]);
        assert_eq!(teams[1].results[0], teams[1].results[1]);
        assert_eq!(teams[2].results, [None, teams[0].results[0]]);
    }
}
