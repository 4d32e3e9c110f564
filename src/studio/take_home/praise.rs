//! Something true and kind to say of a team, also of the last.

use super::team::Team;
use crate::arena::tournament::{Standing, Tally};
use crate::base::text::{Text, text};
use crate::teach::lessons::count_blocks;

/// The rarest feat that it has done.
pub fn praise(team: &Team<'_>) -> Text {
    let Standing { tally, rank, .. } = *team.standing;
    if team.results.ranks_by_profit() {
        return business_praise(team);
    }
    if tally.won > 0 && tally.lost == 0 {
        return text!("praise-unbeaten", games = tally.played());
    }
    let above: Vec<(&Standing, Tally)> = meetings(team).filter(|(other, _)| other.rank < rank).collect();
    let name = |other: &Standing| team.results.name(other.entrant);
    if let Some((other, _)) = above.iter().find(|(_, met)| met.won > met.lost) {
        return text!("praise-upset", name = name(other));
    }
    let has_one_winner = team.results.standings.iter().filter(|other| other.rank == Some(1)).count() == 1;
    if has_one_winner && let Some((other, met)) = above.iter().find(|(other, met)| other.rank == Some(1) && met.won > 0)
    {
        return text!("praise-against-winner", count = met.won, name = name(other));
    }
    if tally.won > 0 && is_smallest(team) {
        return text!("praise-smallest", blocks = blocks(team), won = tally.won);
    }
    if tally.won > 0 {
        return text!("praise-won", count = tally.won);
    }
    if tally.drawn > 0 {
        return text!("praise-drawn", count = tally.drawn);
    }
    text!("praise-took-part", games = tally.played())
}

/// A loss is not written on a certificate.
fn business_praise(team: &Team<'_>) -> Text {
    let Standing { tally, points, .. } = *team.standing;
    let has_tables = team.results.setup.has_tables();
    if has_tables && points > 0.0 {
        text!("tables-praise-profit", profit = team.results.show_points(points))
    } else if has_tables {
        text!("tables-praise-competed", count = tally.played())
    } else if points > 0.0 {
        text!("praise-profit", profit = team.results.show_points(points))
    } else {
        text!("praise-competed", games = tally.played())
    }
}

/// Each entrant that it has met, the best first, with the games as the team sees them.
pub fn meetings<'a>(team: &Team<'a>) -> impl Iterator<Item = (&'a Standing, Tally)> {
    let (results, own) = (team.results, team.standing.entrant);
    results.standings.iter().filter_map(move |other| {
        let pairing =
            results.pairings.get(results.meeting(own, other.entrant)?).filter(|met| met.tally.played() > 0)?;
        Some((other, if pairing.a == own { pairing.tally } else { pairing.tally.reversed() }))
    })
}

fn blocks(team: &Team<'_>) -> usize {
    count_blocks(team.strategy.document())
}

/// Whether every other team has more blocks.
fn is_smallest(team: &Team<'_>) -> bool {
    let teams = team.results.lineup.entrants.iter().filter(|entrant| entrant.is_team());
    let sizes: Vec<usize> =
        teams.filter_map(|entrant| Some(count_blocks(entrant.spec.checked()?.document()))).collect();
    let own = blocks(team);
    sizes.len() > 1 && sizes.iter().filter(|size| **size <= own).count() == 1
}
