//! A strategy against the whole ladder, with figures at once that then sharpen.

use super::gauntlet::{Gauntlet, play_all};
use super::lost_game::{Duel, LostGame, MOST_GAMES, PlayedGame};
use super::rotation::MEASURED;
use super::scorecard::Scorecard;
use crate::base::job::Job;
use crate::base::problem::Result;
use crate::engine::player::{Effort, Fixture, PlayerSpec};
use crate::games::catalog::{self, Ability, AnyGame};

/// Against each opponent.
const PAIRS: u64 = 600;
/// Where either side searches, games take a hundred times as long. Games in a market are long too.
const SLOW_GAMES: u64 = 80;

/// Plays on one thread, and shows the results so far to `watch` after each rotation. Returns whether it finished.
pub async fn measure(game: &AnyGame, spec: &PlayerSpec, job: &Job, mut watch: impl FnMut(&Scorecard)) -> Result<bool> {
    let (ladder, quotas) = ladder(game, spec);
    let players = ladder.prepare(spec)?;
    let mut referee = players.referee();
    let mut scorecard = Scorecard::new(game, quotas.len());
    job.announce(quotas.iter().sum());
    for round in 0..PAIRS {
        for (opponent, quota) in quotas.iter().enumerate() {
            let rotation = scorecard.rotations(opponent);
            // A small quota is spread evenly over the rounds.
            if rotation * PAIRS > round * quota {
                continue;
            }
            let Some(games) = play_all(&mut *referee, &ladder.fixtures(opponent, rotation), job).await else {
                return Ok(false);
            };
            scorecard.add(opponent, &games);
            job.advance(1);
            watch(&scorecard);
            job.pause().await;
        }
    }
    Ok(true)
}

/// One of the meter's own games: against this rung, or else the lowest that wins any. It is a draw if none was lost.
/// `None` if all were won, or the job was cancelled.
pub async fn find_lost_game(
    game: &AnyGame,
    spec: &PlayerSpec,
    rung: Option<usize>,
    job: &Job,
) -> Result<Option<LostGame>> {
    let (ladder, quotas) = ladder(game, spec);
    let players = ladder.prepare(spec)?;
    let mut referee = players.referee();
    let (mut losses, mut draws) = (Vec::new(), Vec::new());
    for (place, opponent) in ladder.opponents.iter().enumerate() {
        if rung.is_some_and(|rung| rung != place) || !losses.is_empty() {
            continue;
        }
        for fixture in (0..quotas[place]).flat_map(|rotation| ladder.fixtures(place, rotation)) {
            let Some(record) = referee.play_in_slices(&fixture, job).await else { return Ok(None) };
            let played = PlayedGame::of(&record, &fixture, MEASURED);
            let list = if played.is_lost() { &mut losses } else { &mut draws };
            if !played.is_won() && list.len() < MOST_GAMES {
                list.push(Duel {
                    played,
                    own: spec.clone(),
                    opponent: opponent.clone(),
                    opponent_name: opponent.title(),
                });
            }
            if losses.len() == MOST_GAMES {
                break;
            }
            job.pause().await;
        }
    }
    losses.extend(draws);
    Ok(LostGame::most_telling(game, losses, None, Effort::ANY, job).await)
}

/// In a market: of the meter's own games against this rung, the one in which it earned least, with that profit.
pub async fn find_poorest_game(
    game: &AnyGame,
    spec: &PlayerSpec,
    rung: usize,
    job: &Job,
) -> Result<Option<(PlayedGame, f64)>> {
    let (ladder, quotas) = ladder(game, spec);
    let players = ladder.prepare(spec)?;
    let mut referee = players.referee();
    let rotations = quotas.get(rung).copied().unwrap_or(0);
    let fixtures: Vec<Fixture> = (0..rotations).flat_map(|rotation| ladder.fixtures(rung, rotation)).collect();
    let mut poorest: Option<(PlayedGame, f64)> = None;
    job.announce(fixtures.len() as u64);
    for fixture in &fixtures {
        let Some(record) = referee.play_in_slices(fixture, job).await else { return Ok(None) };
        let played = PlayedGame::of(&record, fixture, MEASURED);
        if let Some(profit) = record.takings().map(|takings| takings.profits()[played.seat.index()])
            && poorest.as_ref().is_none_or(|(_, least)| profit < *least)
        {
            poorest = Some((played, profit));
        }
        job.advance(1);
        job.pause().await;
    }
    Ok(poorest)
}

/// With the rotations to play against each rung.
fn ladder(game: &AnyGame, spec: &PlayerSpec) -> (Gauntlet, Vec<u64>) {
    let ladder = Gauntlet { opponents: catalog::rungs(game).collect(), ..Gauntlet::usual(game, spec) };
    let is_slow = spec.searches() || game.has(Ability::Market);
    let few = SLOW_GAMES.div_ceil(game.rules.seats() as u64);
    let quota = |rung: &PlayerSpec| if is_slow || rung.searches() { few } else { PAIRS };
    let quotas = ladder.opponents.iter().map(quota).collect();
    (ladder, quotas)
}
