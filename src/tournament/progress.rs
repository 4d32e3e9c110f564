//! How each team's strategy grew from one saved tournament to the next.
//!
//! Points in a tournament cannot show it, since the rivals grow too. So each saved copy plays
//! the same opponents from the same openings, whatever limit on steps its day had.

use super::statistics::Interval;
use super::{Entrant, Lineup, Pairing, Setup};
use crate::base::chance::Seed;
use crate::base::job::Job;
use crate::base::limits;
use crate::base::parallel::Workers;
use crate::base::problem::Result;
use crate::base::text::text;
use crate::catalog::{self, Entry};
use crate::player::{Fixture, Recipe};

const OPENING: u32 = 2;
pub const GAMES_EACH: u64 = 100;

#[derive(Clone, Debug, PartialEq)]
pub struct Progress {
    pub tournaments: Vec<String>,
    pub opponents: Vec<String>,
    /// The best in its latest tournament comes first.
    pub teams: Vec<Team>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Team {
    /// As in its latest tournament.
    pub name: String,
    file: String,
    /// For each tournament in which it took part: its share of the points against the opponents.
    pub shares: Vec<Option<(f64, Interval)>>,
}

/// `saved` are in their order in time. `None` if the job was cancelled.
pub fn measure(saved: &[(Setup, Lineup)], threads: Option<usize>, job: &Job) -> Result<Option<Progress>> {
    let game = saved.first().map_or(catalog::default_game(), |(setup, _)| setup.game);
    if let Some((other, _)) = saved.iter().find(|(setup, _)| setup.game != game) {
        return Err(text!("progress-two-games", name = &other.name, game = game.name).into());
    }
    let own = |(day, (_, lineup)): (usize, &(Setup, Lineup))| -> Vec<(usize, Entrant)> {
        lineup.entrants.iter().filter(|entrant| entrant.is_team()).map(|entrant| (day, entrant.clone())).collect()
    };
    let entries: Vec<(usize, Entrant)> = saved.iter().enumerate().flat_map(own).collect();
    if entries.is_empty() {
        return Err(text!("progress-no-teams").into());
    }
    let opponents: Vec<Recipe> = catalog::rungs(game).filter(|rung| !rung.searches()).collect();
    job.expect(entries.len() as u64);
    let mut shares = Vec::new();
    let hire = || |(_, entrant): &(usize, Entrant)| share_of(&entrant.recipe, &opponents, game, job);
    Workers::new(threads)?.run_in_order(entries.iter(), hire, |share| share.map(|share| shares.push(share)).is_some());
    Ok((shares.len() == entries.len()).then(|| Progress {
        tournaments: saved.iter().map(|(setup, _)| setup.name.clone()).collect(),
        opponents: opponents.iter().map(Recipe::name).collect(),
        teams: teams(&entries, shares, saved.len()),
    }))
}

fn share_of(own: &Recipe, opponents: &[Recipe], game: &Entry, job: &Job) -> Option<(f64, Interval)> {
    let field = game.players.field(&[std::slice::from_ref(own), opponents].concat(), limits::STEPS).ok()?;
    let (mut referee, mut all) = (field.referee(), Pairing::new(0, 0, 1));
    for (opponent, number) in
        (1..=opponents.len()).flat_map(|opponent| (0..GAMES_EACH).map(move |number| (opponent, number)))
    {
        all.count(
            &referee.play(&Fixture::in_pairs([0, opponent], OPENING, Seed(0).with(opponent as u64), number), job)?,
        );
    }
    job.advance(1);
    Some((all.tally.share(), Interval::of(&all, true)?))
}

/// A team stays the same while it keeps its name, or else its file.
fn teams(entries: &[(usize, Entrant)], shares: Vec<(f64, Interval)>, days: usize) -> Vec<Team> {
    let mut teams: Vec<Team> = Vec::new();
    for ((day, entrant), share) in entries.iter().zip(shares) {
        let is_named_today = |team: &Team| entries.iter().any(|(when, other)| when == day && other.name == team.name);
        let by_file = || {
            teams
                .iter()
                .position(|team| team.file == entrant.file && team.shares[*day].is_none() && !is_named_today(team))
        };
        let known = teams.iter().position(|team| team.name == entrant.name).or_else(by_file);
        let mut shares = known.map_or_else(|| vec![None; days], |place| teams.remove(place).shares);
        shares[*day] = Some(share);
        teams.push(Team { name: entrant.name.clone(), file: entrant.file.clone(), shares });
    }
    let latest = |team: &Team| team.shares.iter().flatten().last().map_or(0.0, |(share, _)| *share);
    teams.sort_by(|a, b| latest(b).total_cmp(&latest(a)));
    teams
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{file, user_of};

    fn day(files: &[(&str, &str, &str)]) -> (Setup, Lineup) {
        let folder = tempfile::tempdir().unwrap();
        for (stem, name, used) in files {
            file(folder.path(), &format!("{stem}.yaml"), &format!("name: {name}\n{}", user_of(used)));
        }
        let (setup, candidates) = crate::tournament::load(folder.path()).unwrap();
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
        let teams = measure(&week, Some(2), &Job::default()).unwrap().unwrap().teams;
        assert_eq!(teams.iter().map(|team| team.name.as_str()).collect::<Vec<_>>(), ["Ants II", "Bees", "Cats"]);
        assert!(teams[0].shares[0].unwrap().1.high < teams[0].shares[1].unwrap().1.low);
        assert_eq!(teams[1].shares[0], teams[1].shares[1]);
        assert_eq!(teams[2].shares, [None, teams[0].shares[0]]);
    }
}
