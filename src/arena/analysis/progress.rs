//! How each team's strategy grew from one saved tournament to the next.
//!
//! Points in a tournament cannot show it, since the rivals grow too. So each saved copy plays
//! the same opponents from the same openings, whatever limit on steps its day had.

use super::estimate::{Estimate, Unit};
use super::gauntlet::Gauntlet;
use crate::arena::tournament::{Entrant, Lineup, Setup, Today};
use crate::base::job::Job;
use crate::base::problem::Result;
use crate::base::text::{say, text};
use crate::engine::player::PlayerSpec;
use crate::games::catalog::{self, AnyGame};

pub const GAMES_EACH: u64 = 100;

#[derive(Clone, Debug, PartialEq)]
pub struct Progress {
    pub game: AnyGame,
    pub tournaments: Vec<String>,
    pub opponents: Vec<String>,
    pub unit: Unit,
    /// The best in its latest tournament comes first.
    pub teams: Vec<TeamProgress>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TeamProgress {
    /// As in its latest tournament.
    pub name: String,
    file: String,
    /// For each tournament in which it took part: its result against the opponents.
    pub results: Vec<Option<Estimate>>,
}

/// One team's strategy in one tournament.
struct Entry<'a> {
    /// The tournament's place in time.
    day: usize,
    entrant: &'a Entrant,
}

/// `saved` are in their order in time. A market is played in the last one's scenario.
pub async fn measure(saved: &[(Setup, Lineup)], job: &Job) -> Result<Option<Progress>> {
    let game = saved.last().map_or(catalog::default_game(), |(setup, _)| setup.game.under_todays_rules());
    if let Some((other, _)) = saved.iter().find(|(setup, _)| setup.game.name_in_files() != game.name_in_files()) {
        return Err(text!("progress-two-games", name = &other.name, game = game.label()).into());
    }
    let entries = entries(saved);
    if entries.is_empty() {
        return Err(text!("progress-no-teams").into());
    }
    let gauntlet = Gauntlet::usual(&game, &PlayerSpec::Random).with_games(GAMES_EACH);
    job.announce(entries.len() as u64 * gauntlet.games());
    let mut teams: Vec<TeamProgress> = Vec::new();
    for entry in &entries {
        let Some(played) = gauntlet.play(&entry.entrant.spec, job).await? else { return Ok(None) };
        let mut results = match find_team(&teams, entry, &entries) {
            Some(place) => teams.remove(place).results,
            None => vec![None; saved.len()],
        };
        results[entry.day] = played.scorecard.mean();
        teams.push(TeamProgress { name: entry.entrant.name.clone(), file: entry.entrant.file.clone(), results });
    }
    teams.sort_by(|a, b| b.latest().total_cmp(&a.latest()));
    let is_mixed = saved.iter().any(|(setup, _)| setup.game.under_todays_rules() != game);
    Ok(Some(Progress {
        tournaments: saved.iter().map(|(setup, lineup)| title(setup, lineup, is_mixed)).collect(),
        opponents: gauntlet.opponents.iter().map(PlayerSpec::name).collect(),
        unit: Unit::of(&game),
        game,
        teams,
    }))
}

fn entries(saved: &[(Setup, Lineup)]) -> Vec<Entry<'_>> {
    let mut entries = Vec::new();
    for (day, (_, lineup)) in saved.iter().enumerate() {
        for entrant in &lineup.entrants {
            if entrant.is_team() && entrant.past.today != Today::Refused {
                entries.push(Entry { day, entrant });
            }
        }
    }
    entries
}

/// A team stays the same while it keeps its name, or else its file.
fn find_team(teams: &[TeamProgress], entry: &Entry<'_>, all: &[Entry<'_>]) -> Option<usize> {
    if let Some(place) = teams.iter().position(|team| team.name == entry.entrant.name) {
        return Some(place);
    }
    teams.iter().position(|team| {
        let keeps_name = all.iter().any(|other| other.day == entry.day && other.entrant.name == team.name);
        team.file == entry.entrant.file && team.results[entry.day].is_none() && !keeps_name
    })
}

fn title(setup: &Setup, lineup: &Lineup, shows_parameters: bool) -> String {
    let title = match setup.game.subtitle() {
        Some(parameters) if shows_parameters => format!("{} ({parameters})", setup.name),
        _ => setup.name.clone(),
    };
    if lineup.change_of_rules(setup).is_some() { say!("under-todays-rules", name = title) } else { title }
}

impl TeamProgress {
    fn latest(&self) -> f64 {
        self.results.iter().flatten().last().map_or(0.0, |result| result.value)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::job::finish;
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
        let teams = finish(measure(&week, &Job::default())).unwrap().unwrap().teams;
        assert_eq!(teams.iter().map(|team| team.name.as_str()).collect::<Vec<_>>(), ["Ants II", "Bees", "Cats"]);
        assert!(teams[0].results[0].unwrap().ends()[1] < teams[0].results[1].unwrap().ends()[0]);
        assert_eq!(teams[1].results[0], teams[1].results[1]);
        assert_eq!(teams[2].results, [None, teams[0].results[0]]);
    }
}
